"""Reloads, sleep, lost answers and a killed server lose no seat, card or move."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.server import Server

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Wire:
    """Stands between a page and the server, to lose or alter what passes."""

    def __init__(self):
        self.sent, self.deaf, self.mute, self.alter = [], False, False, lambda frame: None

    def __call__(self, page):
        self.page, server = page, page.connect_to_server()
        page.on_message(lambda text: self._up(server, text))
        server.on_message(lambda text: self._down(page, text))

    def _up(self, server, text):
        self.sent.append(json.loads(text))
        if not self.mute:
            server.send(text)

    def _down(self, page, text):
        self.alter(frame := json.loads(text))
        if not self.deaf:
            page.send(json.dumps(frame))

    async def onto(self, phone):
        await phone.page.route_web_socket("**/live*", self)
        await phone.page.reload()
        await expect(phone["#game"]).to_be_visible()
        return self

    def bets(self):
        return [frame for frame in self.sent if frame.get("command") == "bet"]


async def test_a_reload_and_a_second_tab_give_back_the_seat_and_cards(party):
    mei, raj = await party.gather("Mei", "Raj")
    phone = await party.watch_as(raj)
    await mei.says("deal")
    await phone.taps("Bet 100")
    cards = await phone.cards()

    await phone.page.reload()
    other = await phone.second_tab()

    assert await phone.cards() == await other.cards() == cards
    await other.taps("Arrange for me")
    await expect(phone["#hand .ribbon"]).to_be_visible()
    await expect(phone[".own .bet"]).to_have_text("100")


async def test_a_move_made_offline_lands_on_waking(party):
    mei, raj = await party.gather("Mei", "Raj")
    phone = await party.watch_as(raj)
    await mei.says("deal")
    await phone.reaches("betting")

    await phone.page.context.set_offline(True)
    await phone.sees("Connection lost")
    await phone.taps("Bet 100", "Bet 50")
    await phone.page.context.set_offline(False)

    assert all(await phone.cards())
    await expect(phone["#link-down"]).to_be_empty()
    await expect(phone[".own .bet"]).to_have_text("100")


async def test_a_page_that_slept_through_a_round_skips_to_the_present(party):
    mei, raj = await party.sit_down("Mei", "Raj")
    await raj.says("bet 10")
    phone = await party.watch_as(raj, motion=True)
    await phone.picks(0, 1)
    await phone.page.context.set_offline(True)
    await phone.sees("Connection lost")
    await phone.taps("No bull")
    for tab in (mei, raj):
        await tab.says("auto")
    await party.wait(6)
    for tab in (mei, raj):
        await tab.says("bet 20")
    await party.settle()

    await phone.page.context.set_offline(False)

    await phone.sees("Round 2", ".bar")
    assert await phone.cards() == raj.table["cards"]
    await expect(phone["#toasts"]).not_to_be_empty()
    await expect(phone["#moves"].get_by_text("No bull")).to_be_visible()
    await expect(phone['#hand [aria-pressed="true"], .ribbon']).to_have_count(0)


@pytest.mark.parametrize("lost", ["deaf", "mute"])
async def test_a_bet_whose_answer_or_self_was_lost_counts_once_across_a_reload(party, lost):
    mei, _ = await party.gather("Mei", "Raj", mode="hundred")
    phone = await party.watch_as(mei)
    wire = await Wire().onto(phone)

    setattr(wire, lost, True)
    await phone[".pile"].first.click()
    await phone.sees("Connection lost")
    setattr(wire, lost, False)
    await phone.page.reload()

    await expect(phone[".pile-mine"].first).to_have_text("You 10")
    await phone[".pile"].last.click()
    await expect(phone[".pile-mine"]).to_have_text(["You 10", "", "", "You 10"])
    first, *again, _ = wire.bets()
    assert again and all(bet == first for bet in again) and first["round"] == mei.table["round"]


async def test_a_killed_server_gives_back_the_same_cards(party, tmp_path):
    async with Server(tmp_path) as server:
        party.origin = server.origin
        mei, raj = await party.host("Mei"), await party.visitor("Raj")
        await mei.taps("Deal")
        await mei.reaches("betting")
        bettor, banker = (raj, mei) if await mei[".own .banks"].count() else (mei, raj)
        await bettor.taps("Bet 100")
        cards = await bettor.cards()

        await server.kill()
        await bettor.sees("Connection lost")
        await banker.taps("Arrange for me")
        await server.start()

        await expect(bettor["#link-down"]).to_be_empty()
        assert await bettor.cards() == cards
        await bettor.sees("Ready", ".seat:has(.banks)")
        await bettor.taps("Arrange for me")
        await expect(banker[".own .net"]).to_contain_text("00")


def swap_two_cards(result):
    first, second = (hand["cards"] for hand in result["hands"][:2])
    first[0], second[0] = second[0], first[0]


def commit_to_another_seed(frame):
    frame["table"]["commitment"] = "0" * 64


@pytest.mark.parametrize(
    "cheat",
    [commit_to_another_seed, lambda frame: frame["result"] and swap_two_cards(frame["result"])],
    ids=["seed", "cards"],
)
async def test_a_deal_that_does_not_follow_from_its_commitment_gets_a_warning(party, cheat):
    mei, ana, raj = await party.gather("Mei", "Ana", "Raj")
    phone, wire = await party.watch_as(raj), Wire()
    wire.alter = lambda frame: frame["type"] == "table" and cheat(frame)
    await phone.page.evaluate("sessionStorage.clear()")
    await wire.onto(phone)

    for tab, move in (
        (mei, "deal"),
        (ana, "bet 10"),
        (raj, "bet 10"),
        (mei, "auto"),
        (ana, "auto"),
        (raj, "auto"),
    ):
        await tab.says(move)

    await phone.sees("do not follow from the shuffle", "#warning")
    await expect(phone.button("The deal does not check out")).to_be_visible()


async def test_only_a_page_that_saw_the_commitment_in_time_shows_the_tick(party):
    mei, raj = await party.gather("Mei", "Raj")
    early = await party.watch_as(mei)
    for tab, move in ((raj, "cut 发财"), (mei, "deal"), (raj, "bet 10")):
        await tab.says(move)
    late = await party.watch_as(raj)
    for tab in (mei, raj):
        await tab.says("auto")

    await early.taps("The deal checks out")
    await early.sees("发财", "dialog")
    await late.sees_the_chips_paid()
    await expect(late["#check"]).to_be_hidden()


async def test_a_session_that_is_ended_says_so(party):
    mei, raj = await party.gather("Mei", "Raj")
    phone = await party.watch_as(raj)
    moderator = await party.watch_as(mei)
    await moderator.taps("Menu", "Manage room", "Bar", "Raj")
    await phone.sees("No way in", "#gate")
