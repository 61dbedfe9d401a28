"""Every screen by axe-core and at every size, and a round by keyboard."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.party import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
MISFITS = Path(__file__).with_name("misfits.js")
SIZES = ((320, 480), (390, 750), (750, 360), (1280, 720), (1920, 1080), PHONE)
LONG_NAMES = (
    "欧阳娜娜的大舅妈的二表哥",
    "สมศักดิ์ ศรีสุวรรณรัตน์",
    "Alexandria Montgomery",
    "Raj",
    "阿强",
    "Ana 🌸",
)
TEN = (*LONG_NAMES, "Tom", "婷婷", "Zoë", "Gus")


async def audit(phone):
    await phone.rests()
    if not await phone.page.evaluate("'axe' in window"):
        await phone.page.evaluate(AXE.read_text())
    found = await phone.page.evaluate("axe.run({resultTypes: ['violations']}).then(it => it.violations)")
    grave = [it for it in found if it["impact"] in ("serious", "critical")]
    nodes = [(it["id"], node["html"], node["failureSummary"]) for it in grave for node in it["nodes"]]
    assert not nodes, str(nodes)


async def inspect(phone):
    await audit(phone)
    found = {}
    for size in SIZES:
        await phone.resize(*size)
        if misfits := await phone.page.evaluate(MISFITS.read_text()):
            found[size] = misfits
    assert not found, str(found)


@pytest.mark.parametrize(
    ("names", "mode", "language"), [(TEN, "supreme", "en"), (TEN[:2], "classic", "zh-Hans")]
)
async def test_a_seated_table_fits_in_every_phase(party, names, mode, language):
    await party.restart(starting_chips=8_765_432, max_bet=20_000)
    tabs = await party.gather(*names, mode=mode, seats=len(names) if len(names) > 5 else 0)
    await tabs[1].says(f"language {language}")
    phone = await party.watch_as(tabs[1])
    await expect(phone["html"]).to_have_attribute("lang", language)
    await inspect(phone)

    await tabs[0].says("deal")
    if mode == "supreme":
        await phone.cards(4)
        await inspect(phone)
        for tab in tabs:
            await tab.says("bid 4" if tab is tabs[0] else "bid 1")
    for tab in tabs[2:]:
        await tab.says("bet 20000")
    await expect(phone["#chip-row button"].first).to_be_visible()
    await inspect(phone)

    await tabs[1].says("bet 20000")
    for tab in tabs[3:]:
        await tab.says("no-bull")
    await phone.cards()
    await phone.picks(0, 1, 2)
    await inspect(phone)

    for tab in tabs[:3]:
        await tab.says("auto")
    await phone.sees_the_chips_paid()
    await inspect(phone)
    await tabs[0].says("finish")
    await expect(phone["#podium"]).to_be_visible()
    await inspect(phone)


async def test_hundred_and_the_big_screen_fit(party):
    await party.restart(starting_chips=8_765_432, max_bet=1_000_000, house_bank=90_000_000)
    tabs = await party.gather(*LONG_NAMES, mode="hundred")
    phones = [await party.watch_as(tabs[1]), await party.watch_as(tabs[2], "?view=public")]
    for tab, pile in zip(tabs, ("east", "south", "west", "north", "east", "south"), strict=True):
        assert (await tab.says(f"bet {pile} 1000000"))["ok"]
    await phones[0].sees("2,000,000")
    for phone in phones:
        await inspect(phone)
    while tabs[0].table["phase"] != "result":
        await party.wait(2)
    await phones[0].sees_the_chips_paid()
    await inspect(phones[0])
    await phones[0].taps("The road")
    await audit(phones[0])


async def test_the_other_pages_and_the_sheets_pass_axe(party):
    mei = await party.host("Mei")
    for path, ready in (
        ("/", ".door"),
        ("/judge", "#deck .card"),
        (f"/t/{party.address}", "form"),
        ("/t/x", "#gate a"),
    ):
        stranger = await party.phone(path=path, size=SIZES[0])
        await expect(stranger[ready].first).to_be_visible()
        await audit(stranger)
        assert await stranger.page.evaluate("document.documentElement.scrollWidth") == 320

    await mei.taps("Menu")
    await audit(mei)
    for sheet in ("Invite", "Set up", "How to play", "My choices", "Manage room"):
        await mei["dialog"].get_by_role("button", name=sheet).click()
        await expect(mei["dialog"]).not_to_contain_text("One moment")
        await audit(mei)
        await mei.taps("Close", "Menu")


async def test_a_whole_round_by_keyboard_is_read_aloud(party):
    mei, raj, ana = await party.gather("Mei", "Raj", "Ana", kinds=("bull-2", "bull-9", "bull-4"))
    phone = await party.watch_as(raj)
    keyboard = phone.page.keyboard
    await keyboard.press("Tab")
    await keyboard.press("Enter")
    await phone.sees("How to play", "dialog")
    await keyboard.press("Escape")
    await expect(phone.button("Menu")).to_be_focused()
    for _ in range(20):
        if await phone.page.evaluate("document.activeElement.textContent") != "Deal":
            await keyboard.press("Tab")
    await keyboard.press("Enter")

    await expect(phone.button("Bet 10")).to_be_focused()
    await keyboard.press("Enter")
    await ana.says("bet 10")
    await expect(phone["#hand .card"].first).to_be_focused()
    await party.settle()
    for index in next(hint["picks"] for hint in raj.table["hints"] if hint["kind"] == "bull-9"):
        await keyboard.press(str(index + 1))
    await keyboard.press("Enter")
    await phone.sees("Bull 9", "#hand")
    for tab in (ana, mei):
        await tab.says("auto")

    heard = "Mei is the banker.*Your turn! Place your bet.* of .*Raj: Bull 9.*Mei: Bull 2.*You win 20"
    await expect(phone.page.get_by_role("log")).to_contain_text(re.compile(heard))
