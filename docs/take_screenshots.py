"""Take docs/pictures/web-*.png again, in Chromium, while people play at the real server from fixed seeds."""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import expect

from tests.browser.chromium import PLAIN_HOST, chromium
from tests.browser.party import Party

FOLDER = Path(__file__).parent / "pictures"
NAMES = {
    "en": ("Mei", "Raj", "Ana", "Tom", "Xiuying", "Bo", "Flo"),
    "zh-Hans": ("小美", "阿强", "老王", "婷婷", "陈大文", "二姨", "表哥"),
}
PILES = ("east", "south", "west", "north")
PHONE = {"size": (360, 640), "motion": True, "device_scale_factor": 1.25}
GAP = 14


async def shot(phone):
    await phone.rests()
    return Image.open(BytesIO(await phone.page.screenshot())).convert("RGBA")


async def table_of(party, language, count, **options):
    tabs = await party.gather(*NAMES[language][:count], **options)
    for tab in tabs:
        await tab.says(f"language {language}")
    return tabs


async def a_round(party, language):
    """Arranging, and then the showdown."""
    tabs = await table_of(party, language, 5, kinds=("bull-7", "niu-niu", "no-bull", None, None))
    await tabs[0].says("deal")
    phone = await party.watch_as(tabs[1], locale=language, **PHONE)
    for tab, chips in zip(tabs[1:], (200, 50, 100, 150), strict=True):
        await tab.says(f"bet {chips}")
    await phone.cards()
    for tab in tabs[3:]:
        await tab.says("auto")
    await party.settle()
    await phone.picks(*next(hint["picks"] for hint in tabs[1].table["hints"] if hint["kind"] == "niu-niu"))
    yield await shot(phone)
    for tab in tabs[:3]:
        await tab.says("auto")
    await expect(phone["#game"]).to_have_attribute("data-stage", "over")
    yield await shot(phone)


async def hundred(party, language):
    tabs = await table_of(party, language, 7, mode="hundred")
    for number in range(7):
        for seat, tab in enumerate(tabs):
            await tab.says(f"bet {PILES[seat % 4]} {60 + 10 * seat} {PILES[(seat + number + 1) % 4]} 50")
        while number < 6 and (tabs[0].table["phase"] != "betting" or any(tabs[0].table["stakes"].values())):
            await party.wait(3)
        if number == 5:
            phone = await party.watch_as(tabs[1], locale=language, **PHONE)
    await party.settle()
    await phone["#chip-row button"].nth(2).click()
    return await shot(phone)


async def television(party, language):
    tabs = await table_of(party, language, 7, seats=8, match=10)
    screen = await party.watch_as(tabs[0], "?view=public", size=(1280, 720), motion=True, locale=language)
    await tabs[0].says("deal")
    for seat, tab in enumerate(tabs[1:]):
        await tab.says(f"bet {1 + seat % 5}")
    for tab in tabs[2:]:
        await tab.says("auto")
    await expect(screen[".seat .ribbon"]).to_have_count(5)
    return await shot(screen)


def save(name, shots):
    """Side by side, in 256 colours, which makes the file a fifth of the size."""
    sheet = Image.new("RGBA", (sum(it.width + GAP for it in shots) - GAP, shots[0].height))
    for i, it in enumerate(shots):
        sheet.paste(it, (i * (it.width + GAP), 0))
    small = sheet.convert("RGB").quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    small.paste(255, mask=sheet.getchannel("A").point(lambda alpha: 255 - alpha))
    small.save(FOLDER / name, optimize=True, transparency=255)
    print(f"{name}: {(FOLDER / name).stat().st_size // 1000} KB")


async def main():
    async with chromium() as browser:
        for language, suffix in (("en", ""), ("zh-Hans", "-zh")):
            with tempfile.TemporaryDirectory() as folder:
                party = Party(Path(folder) / "niuniu.db", browser)
                party.origin = f"http://{PLAIN_HOST}:{party.port}"
                await party.start()
                phones = [it async for it in a_round(party, language)]
                save(f"web-phones{suffix}.png", [*phones, await hundred(party, language)])
                save(f"web-screen{suffix}.png", [await television(party, language)])
                await party.close()


if __name__ == "__main__":
    asyncio.run(main())
