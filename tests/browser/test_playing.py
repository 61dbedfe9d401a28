"""Rounds, as their players see them."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from niuniu.game.modes import MODES

pytestmark = pytest.mark.asyncio(loop_scope="session")

TWELVE = ("Mei", "Raj", "Ana", "Tom", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
DEAL = {"en": "Deal", "zh-CN": "开始", "zh-TW": "開始"}
AUTO = {"en": "Arrange for me", "zh-CN": "帮我配", "zh-TW": "幫我配"}


def signed(net):
    return f"{net:+,}".replace("-", "−") if net else "0"


def nets_of(tab):
    return {entry["name"]: entry["net"] for entry in tab.table["result"]["nets"]}


async def dealt(party, *kinds, **options):
    """Raj's page, and the sockets of Mei (who banks), Raj and Ana, with the cards out."""
    tabs = await party.gather("Mei", "Raj", "Ana", kinds=kinds)
    phone = await party.watch_as(tabs[1], **options)
    await tabs[0].says("deal")
    await tabs[2].says("bet 50")
    await phone.taps("Bet 100")
    await phone.cards()
    await party.settle()
    return phone, *tabs


async def test_the_lamp_lights_for_a_bull_and_confirms_it(party):
    phone, mei, raj, _ = await dealt(party, "bull-2", "bull-9", "bull-4")
    bull, none = (next(h for h in raj.table["hints"] if h["kind"] == kind) for kind in ("bull-9", "no-bull"))
    assert await phone.cards() == raj.table["cards"]
    await phone.sees("Raj", ".seat.own")

    await phone.picks(*none["picks"])
    await phone.sees(none["sum"], "#prompt")
    await expect(phone["#lamp"]).to_be_disabled()
    await phone.picks(*none["picks"], *bull["picks"])
    await phone.sees(f"{bull['sum']} Bull 9", "#prompt")
    await phone["#lamp"].click()

    await phone.sees("Bull 9", "#hand")
    await phone.sees("Waiting for \u2068Mei\u2069, \u2068Ana\u2069", "#prompt")
    assert mei.seats["Raj"]["hand"]["how"] == "right"


async def test_hands_turn_as_declared_a_mistake_says_oops_and_the_banker_is_last(party):
    phone, mei, _, ana = await dealt(party, "bull-9", "bull-7", "niu-niu", motion=True)
    await phone.page.evaluate(
        """() => {
            window.shown = [];
            const note = text => text && !shown.includes(text) && shown.push(text);
            new MutationObserver(() => {
                for (const it of document.querySelectorAll(".oops, .grand-title, .seat .kind, .own .net"))
                    note(`${it.className.split(" ")[0]} ${it.textContent}`.replace(/^net $/, ""));
                if (game.dataset.stage === "beat") note("beat");
            }).observe(document.body, {subtree: true, childList: true, attributes: true});
        }"""
    )

    await mei.says("auto")
    await phone.sees("Ready", ".seat:has(.banks)")
    await phone.taps("No bull")
    await phone.sees("Oops", "#hand")
    await ana.says("auto")
    await phone.sees("You lose 200", "#prompt")

    assert await phone.page.evaluate("shown") == [
        "oops Oops!",
        "kind Niu niu",
        "grand-title Niu niu",
        "beat",
        "kind Bull 9",
        "net −200",
    ]
    await party.wait(6)
    await expect(phone[".seat:has(.banks) .name"]).to_have_text("Ana")
    await expect(phone.seat("Ana").locator(".net")).to_have_text("+150")


async def test_a_special_hand_is_named_at_once(party):
    phone, *_ = await dealt(party, None, "silver", "niu-niu")
    await phone.sees("Silver bull", "#prompt")
    await expect(phone["#moves button"]).to_have_text(["Confirm"])
    await phone.taps("Confirm")
    await phone.sees("Silver bull", "#hand")


async def test_any_amount_in_range_can_be_bet(party):
    mei, raj, _ = await party.gather("Mei", "Raj", "Ana")
    phone = await party.watch_as(raj)
    await mei.says("deal")
    await phone.taps("Other")
    await phone["dialog .figure"].fill("137")
    await phone.taps("Confirm")
    await expect(phone[".own .bet"]).to_have_text("137")


async def test_the_fifth_card_can_be_squeezed(party):
    mei, raj = await party.gather("Mei", "Raj")
    phone = await party.watch_as(raj)
    await phone.taps("Menu", "My choices")
    await phone["dialog .switch"].check()
    await phone.taps("Close")
    await mei.says("deal")
    await phone.taps("Bet 10")

    for distance, covered in ((20, 1), (120, 0)):
        await phone.button("Face-down card").hover(position={"x": 8, "y": 8})
        box = await phone.button("Face-down card").bounding_box()
        await phone.page.mouse.down()
        await phone.page.mouse.move(box["x"] + 8, box["y"] + 8 + distance, steps=3)
        await expect(phone[".bent"]).to_have_count(1)
        await phone.page.mouse.up()
        await expect(phone.button("Face-down card")).to_have_count(covered)
    await expect(phone['#hand [aria-pressed="true"]']).to_have_count(0)


@pytest.mark.parametrize(
    ("mode", "locale"),
    list(zip([mode for mode in MODES if mode != "hundred"], [*DEAL] * 3, strict=False)),
)
async def test_every_seated_mode_is_played_and_checked(party, mode, locale):
    names = TWELVE[: {"duel": 2, "four": 4}.get(mode, 3)]
    party.rig(*[None] * len(names), mode=mode, banker=1)
    phone = await party.host("Mei", locale=locale)
    others = [await party.guest(name) for name in names[1:]]
    await (await party.socket_of(phone)).says(f"open {mode}")
    for tab in others:
        await tab.says("join")
    if others[0].table["phase"] == "waiting":
        await phone.taps(DEAL[locale])
    if mode == "supreme":
        assert all(await phone.cards(4))
        await phone["#moves .blue"].click()
        for tab, bid in zip(others, (2, 1), strict=True):
            await tab.says(f"bid {bid}")
        await phone.sees("×2", "#banner")

    await phone["#chip-row button"].first.click()
    await expect(phone[".own .bet"]).to_have_text("10")
    for tab in others:
        await tab.says("bet 10")
    await phone.taps(AUTO[locale])
    for tab in others:
        await tab.says("auto")

    await phone.sees_the_chips_paid()
    for name, net in nets_of(others[0]).items():
        await expect(phone.seat(name).locator(".net")).to_have_text(signed(net))
    await expect(phone["#check"]).to_have_attribute("data-verdict", "fair")


async def test_twelve_people_play_a_match_with_two_backing(party):
    tabs = await party.gather(*TWELVE, seats=10, match=2)
    phones = {tab.table["me"]["name"]: await party.watch_as(tab) for tab in tabs}
    mei, backers = phones["Mei"], [phones["Hal"], phones["Ivy"]]
    for tab in tabs[1:]:
        await tab.close()
    await backers[1].sees("No. 2 in line", ".bar")
    await mei.taps("Deal")

    for number in (1, 2):
        await mei.sees(f"Round {number}/2", ".bar")
        await mei.reaches("betting")
        banker = await mei[".banks .name"].inner_text()
        bettors = [name for name in TWELVE[:10] if name != banker]
        for backer in backers:
            await backer.seat(bettors[0]).click()
            await backer.taps("Bet 3")
        await expect(mei.seat(bettors[0]).locator(".bet")).to_contain_text("+6")
        await asyncio.gather(*(phones[name].taps("Bet 2") for name in bettors))
        await asyncio.gather(*(phones[name].taps("Arrange for me") for name in TWELVE[:10]))
        await backers[0].sees(re.compile("You (win|lose)|Final tally"))
        await party.wait(5)

    places = tabs[0].table["tally"]["places"]
    assert len(places) == 12 and sum(place["net"] for place in places) == 0
    for phone in (mei, backers[1]):
        await expect(phone[".tally .name"]).to_have_text([place["name"] for place in places])
        await expect(phone[".tally .net"]).to_have_text([signed(place["net"]) for place in places])
    await mei.taps("Again")
    await backers[0].reaches("betting")
    await backers[0].sees("Round 1/2", ".bar")


async def test_after_a_match_a_tap_asks_before_it_plays_for_chips(party):
    mei, raj = await party.gather("Mei", "Raj", match=1)
    phone = await party.watch_as(raj)
    for tab, text in ((mei, "deal"), (raj, "bet 1"), (mei, "bet 1"), (raj, "auto"), (mei, "auto")):
        await tab.says(text)

    await phone.taps("To the table", "Play for chips")

    await phone.sees("come out of everyone's wallet", "dialog[open]")
    assert party.held() == {} and mei.table["phase"] == "waiting"


async def test_a_hundred_round_is_played_through(party):
    tabs = await party.gather("Mei", "Raj", "Ana", mode="hundred")
    mei, raj = await party.watch_as(tabs[0], motion=True), await party.watch_as(tabs[1])
    screen = await party.watch_as(tabs[2], "?view=public", size=(1280, 720))

    await mei.taps("Chip of 100", re.compile("^East"), re.compile("^East"))
    await raj.taps("Chip of 50", re.compile("^East"), re.compile("^North"))
    await expect(screen[".pile-total"]).to_have_text(["250", "0", "0", "50"])
    await expect(mei[".pile-mine"]).to_have_text(["You 200", "", "", ""])
    await expect(screen[".pile .chip"].first).to_be_visible()
    while tabs[0].table["phase"] != "result":
        await party.wait(2)

    result = tabs[0].table["result"]
    await expect(mei[".viewer .net"]).to_have_text(signed(result["mine"]["net"]))
    await expect(screen[".die"]).to_have_attribute("data-face", str(result["die"]))
    titles = {hand["pile"]: hand["title"] for hand in result["hands"]}
    await expect(screen["#hundred .kind"]).to_have_text([titles[it] for it in ("banker", *result["piles"])])
    await expect(raj["#check"]).to_have_attribute("data-verdict", "fair")
    await raj.taps("The road")
    await expect(raj[".road .beat"]).to_have_count(sum(pile["won"] for pile in result["piles"].values()))
    await raj.taps("Close")
    await raj[".bank"].click()
    await raj.taps("Take the bank", "Close")
    await party.wait(6)
    await expect(screen[".bank .name"]).to_have_text("Raj")


async def test_the_big_screen_shows_the_code_and_no_hidden_card(party):
    mei, raj = await party.gather("Mei", "Raj")
    screen = await party.watch_as(raj, "?view=public", size=(1920, 1080))
    await mei.says("deal")
    await raj.says("bet 10")

    await expect(screen[".seat .card:not(.absent)"]).to_have_count(10)
    await expect(screen['.card:not([data-card=""])']).to_have_count(0)
    await expect(screen["#welcome .qr"]).to_be_visible()
    await raj.says("auto")
    await expect(screen['.card:not([data-card=""])']).to_have_count(5)


async def test_a_relaxed_table_is_set_up_in_its_sheet_and_waits_for_next_round(party):
    mei, raj = await party.gather("Mei", "Raj")
    phone = await party.watch_as(mei)
    await phone.taps("Set up", re.compile("Relaxed"))
    await expect(phone.page.get_by_role("button", name="Relaxed", pressed=True)).to_be_focused()
    await phone.taps("Done", "Deal")
    await phone.reaches("betting")
    await raj.says("bet 10")
    await raj.says("auto")
    await phone.taps("Arrange for me")
    await phone.reaches("result")

    await party.wait(30)
    await phone.taps("Next round")

    await phone.reaches("betting")
    await phone.taps("Menu", "Step away")
    await phone.taps("I'm back")
    await expect(phone[".own .says"]).to_be_empty()


async def test_a_hand_is_judged_and_then_two(party):
    phone = await party.phone(path="/judge")
    await phone.taps("7 of spades", "8 of hearts", "5 of diamonds", "K of clubs", "10 of clubs")
    await phone.sees("7 + 8 + 5 = 20", "#hands")
    await phone.taps(*(f"{rank} of hearts" for rank in "A2346"))
    await phone.sees("Banker wins", "#verdict")
    await phone["select"].select_option("supreme")
    await phone.sees("Player wins", "#verdict")
    await expect(phone[".kind"]).to_have_text(["Niu niu", "Flush"])


async def test_the_judges_answer_stays_in_view_on_a_small_phone(party):
    phone = await party.phone(path="/judge", motion=True, is_mobile=True)
    for card in ("7S", "8H", "5D", "KC", "10C"):
        await phone[f'#deck [data-card="{card}"]'].click()
    await phone.sees("Niu niu", "#hands")

    widest = await phone.page.evaluate(
        """async () => {
            let widest = 0;
            for (const end = performance.now() + 1500; performance.now() < end; ) {
                await new Promise(requestAnimationFrame);
                widest = Math.max(widest, innerWidth);
            }
            return widest;
        }"""
    )
    assert widest == 360


async def test_a_table_that_waits_for_backers_names_them(party):
    names = ("Mei", "Raj", "Cy", "Di", "Ed", "Ana", "Bo")
    mei, *bettors, ana, _ = await party.gather(*names, kinds=[None] * 5, match=5)
    await mei.says("setup pace relaxed")
    phone = await party.watch_as(ana)
    await mei.says("deal")
    for tab in bettors:
        await tab.says("bet 1")
    await phone.sees("Tap a player", "#prompt")

    await phone.seat("Raj").click()
    await expect(phone.button("Your turn!")).to_be_hidden()
    await phone.taps("Bet 2")

    await phone.sees("You back \u2068Raj\u2069 with 2", "#prompt")
    await phone.sees("Waiting for \u2068Bo", "#prompt")


async def test_being_done_with_the_piles_is_acknowledged(party):
    mei, _ = await party.gather("Mei", "Raj", mode="hundred")
    phone = await party.watch_as(mei)
    await phone[".pile"].first.click()

    await phone.taps("I'm done")

    await phone.sees("Your bets are in", "#prompt")


async def test_a_robot_keeps_its_number_at_a_small_seat_and_its_face_on_the_podium(party):
    [mei] = await party.gather("Mei", kinds=[None] * 2)
    for command in ("language zh-Hans", "robot add", "match 1"):
        await mei.says(command)
    phone = await party.watch_as(mei)
    assert await phone.seat("机器人1号").locator(".name").evaluate("it => it.scrollWidth <= it.clientWidth")

    for command in ("deal", "bet 1", "auto"):
        await mei.says(command)
        await party.settle()

    await expect(phone['.tally img[src*="robot"]']).to_have_count(1)
