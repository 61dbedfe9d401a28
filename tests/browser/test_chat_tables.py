"""A match on each platform's stand-in, with two people in Chromium and two in the chat."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.async_api import expect

from niuniu.model.clock import SystemClock
from tests.players import Bot, DiscordSite, TelegramSite
from tests.players.browser_player import links_in
from tests.simulator.secrecy import cards_in

pytestmark = pytest.mark.asyncio(loop_scope="session")

SITES = {
    "Discord": lambda: DiscordSite(0, clock=SystemClock()),
    "Telegram": lambda: TelegramSite(0, now=time.time),
}
RULES = {"pictures": "off", "pause_seconds": 2, "bet_seconds": 120, "arrange_seconds": 120}


class Member:
    """Someone in the chat, who taps only when the test says so."""

    def __init__(self, site, place, name):
        self.site, self.place, self.user, self.shown = site, place, site.user(name, place), []
        for subject in (place, self.user):
            site.watchers[subject].append(self.shown.append)

    async def says(self, text):
        await self.site.say(self.user, self.place, text)

    async def finds(self, wanted):
        """The newest message that is `wanted`, as it now stands."""
        async with asyncio.timeout(60):
            while True:
                standing = {shown.id: shown for shown in self.shown if shown.id}.values()
                if found := [shown for shown in standing if shown.kind != "deleted" and wanted(shown)]:
                    return found[-1]
                await asyncio.sleep(0.05)

    def offer(self, shown, action):
        return next((b for b in shown.buttons if f"{b.command} {b.text}".strip() == action), None)

    async def taps(self, action, private=False):
        shown = await self.finds(lambda it: self.offer(it, action) and bool(it.only_for) == private)
        answered = self.site.press(self.user, shown, self.offer(shown, action).data)
        await self.finds(lambda _: answered())

    async def link(self):
        await self.taps("web")
        return links_in(await self.finds(links_in))[0]

    async def hand(self):
        panel = await self.finds(lambda shown: shown.only_for and self.offer(shown, "auto"))
        lines = [" ".join(label for row in panel.rows for label, _ in row), *panel.text.splitlines()]
        return next(cards for line in lines if len(cards := cards_in(line)) == 5)

    def was_sent_cards(self):
        return any(shown.only_for and self.offer(shown, "auto") for shown in self.shown)


async def opens(phones, link, name):
    phone = await phones.phone(name)
    await phone.page.goto(link)
    await phone.taps("Continue")
    return phone


async def bets(round_number, in_chat, on_pages):
    """Everyone but the banker bets 2."""
    table = await in_chat[0].finds(
        lambda it: (
            not it.only_for and f"Round {round_number} of 2" in it.text and in_chat[0].offer(it, "bet 2")
        )
    )
    [crowned] = [line for line in table.text.splitlines() if "👑" in line]
    for member in in_chat:
        if member.user.name not in crowned:
            await member.taps("bet 2")
    for phone in on_pages:
        if phone.name not in crowned:
            await phone.taps("Bet 2")


@pytest.mark.parametrize("platform", SITES)
async def test_two_in_browsers_and_two_in_the_chat_play_a_match_and_change_over(party, tmp_path, platform):
    site, database = SITES[platform](), tmp_path / "chat.db"
    async with site, Bot(database, RULES, site, web=True, clock=SystemClock()):
        place = await site.place()
        mei, raj, ana, tom = (Member(site, place, name) for name in ("Mei", "Raj", "Ana", "Tom"))
        await mei.says("open classic")
        await tom.taps("join")
        links = [await raj.link(), await ana.link()]
        rajs, anas = await opens(party, links[0], "Raj"), await opens(party, links[1], "Ana")
        for phone in (rajs, anas):
            await phone.taps("Take a seat")
            await expect(phone[".seat.own .name"]).to_have_text(phone.name)
        stranger = await opens(party, links[0], "Stranger")
        await stranger.sees("For a new one, tap Open the table in the chat", "#gate")
        await mei.says("match 2")
        await mei.finds(lambda shown: not shown.only_for and "Match of 2" in shown.text)
        await mei.taps("deal")

        await bets(1, (mei, tom), (rajs, anas))
        await rajs.taps("Arrange for me")
        await anas.taps("Arrange for me")
        await rajs.sees("Waiting for \u2068Mei\u2069, \u2068Tom\u2069", "#prompt")
        assert await mei.hand() and not (raj.was_sent_cards() or ana.was_sent_cards())
        await mei.taps("auto", private=True)
        await anas.sees("Waiting for \u2068Tom\u2069", "#prompt")
        await tom.taps("auto", private=True)

        await bets(2, (mei, tom), (rajs, anas))
        await mei.taps("auto", private=True)
        await rajs.taps("Arrange for me")
        anas_cards = await anas.cards()
        await anas.page.close()
        assert await ana.hand() == anas_cards
        await ana.taps("auto", private=True)
        toms_cards, toms = await tom.hand(), await opens(party, await tom.link(), "Tom")
        assert await toms.cards() == toms_cards
        await toms.taps("Arrange for me")

        await mei.finds(
            lambda shown: not shown.only_for and any(b.command == "score" and b.text for b in shown.buttons)
        )
        for phone in (rajs, toms):
            for name in ("Mei", "Raj", "Ana", "Tom"):
                await phone.sees(name, ".tally")

    with closing(sqlite3.connect(database)) as db:
        records = [json.loads(text) for (text,) in db.execute("SELECT record FROM rounds")]
    assert [[hand["played"].get("how", "auto") for hand in record["hands"]] for record in records] == [
        ["auto"] * 4
    ] * 2
