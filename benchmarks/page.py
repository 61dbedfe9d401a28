"""The page in Chromium: its first load, the deal on a slow phone, and coming back from a killed server."""

import asyncio
import json
import statistics
import time

from playwright.async_api import expect

from benchmarks.bench import scratch
from tests.browser.chromium import chromium
from tests.browser.party import Party
from tests.browser.server import Server

THROTTLE = 4
REPEATS = 5
FETCHED = """[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .map(it => [it.encodedBodySize, it.transferSize])"""
MARK_THE_DEAL = """() => new Promise(done => new MutationObserver(async (_, observer) => {
    const flights = document.getAnimations().filter(it => it.effect.target.matches(".card"));
    if (!flights.length) return;
    observer.disconnect();
    await flights[0].ready;
    const began = performance.mark("deal-began").startTime;
    await Promise.all(flights.map(it => it.finished));
    done(performance.mark("deal-ended").startTime - began);
}).observe(document.getElementById("hand"), {attributes: true}))"""
LINK_IS_BACK = """new Promise(done => {
    const look = () => document.getElementById("link-down").textContent ? setTimeout(look, 10) : done();
    look();
})"""


async def first_load(party):
    """From the home page to a first hand against robots, which fetches every card."""
    party.rig(None, None, None, None, banker=1)
    phone = await party.phone(path="/", motion=True)
    await expect(phone[".door.gold"]).to_be_visible()
    await phone.rests()
    fetched = await phone.page.evaluate(FETCHED)
    await phone[".door.gold"].click()
    await phone.taps("Bet 10")
    await phone.cards()
    await phone.rests()
    fetched = [entry for entry in fetched + await phone.page.evaluate(FETCHED) if entry[1]]
    await phone.page.reload()
    await phone.cards()
    again = [entry for entry in await phone.page.evaluate(FETCHED) if entry[1]]
    for label, entries in (("First load", fetched), ("A reload", again)):
        target = " (target 200 KB)" if entries is fetched else ""
        print(
            f"  {label}: {sum(body for body, _ in entries) / 1000:.0f} KB in {len(entries)} requests{target}"
        )
    await phone.page.close()


async def deal(party, seats):
    """Frames as Chromium's own trace counts them, from the first card's flight to the last one's landing."""
    tabs = await party.gather(*(f"Player {seat}" for seat in range(seats)), seats=seats)
    phone = await party.watch_as(tabs[1], size=(390, 750), motion=True)
    session = await phone.page.context.new_cdp_session(phone.page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    await tabs[0].says("deal")
    counts, lengths = [], []
    for _ in range(REPEATS):
        await party.settle()
        last, *others = [tab for tab in tabs if tab.table["bets"]]
        for tab in others:
            await tab.says("bet 10")
        await expect(phone["#pot-total"]).to_have_text(str(10 * len(others)))
        await phone.rests()
        categories = ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"]
        await party.chromium.start_tracing(page=phone.page, categories=categories)
        dealing = await phone.page.evaluate_handle(f"({{ended: ({MARK_THE_DEAL})()}})")
        await last.says("bet 10")
        lengths.append(await dealing.evaluate("it => it.ended"))
        counts.append(frames_in(json.loads(await party.chromium.stop_tracing())["traceEvents"]))
        for tab in tabs:
            await tab.says("auto")
        await phone.sees_the_chips_paid()
        await party.wait(6)
    drawn, dropped = zip(*counts, strict=True)
    print(
        f"  The deal to {seats} seats, CPU throttled {THROTTLE} times: {statistics.median(lengths):.0f} ms, "
        f"{statistics.median(drawn)} frames drawn; dropped in each of {REPEATS} deals: {dropped} (target 0)"
    )
    await phone.page.close()


def frames_in(events):
    began, ended = (
        next(it["ts"] for it in events if it["name"] == name) for name in ("deal-began", "deal-ended")
    )
    during = [it for it in events if began <= it["ts"] <= ended]
    # In a partial frame the compositor moved the cards, and only the main thread had nothing new in time.
    dropped = [it for it in during if it["name"] == "DroppedFrame" and not it["args"].get("hasPartialUpdate")]
    return sum(it["name"] == "DrawFrame" for it in during), len(dropped)


async def return_from_a_kill(party, folder):
    async with Server(folder) as server:
        party.origin = server.origin
        mei, raj = await party.host("Mei"), await party.visitor("Raj")
        await mei.taps("Deal")
        await mei.reaches("betting")
        await (raj if await mei[".own .banks"].count() else mei).taps("Bet 100")
        cards, waits = await mei.cards(), []
        for _ in range(REPEATS):
            await server.kill()
            await mei.sees("Connection lost")
            await server.start()
            reachable = time.perf_counter()
            await mei.page.evaluate(LINK_IS_BACK)
            assert await mei.cards() == cards
            waits.append(time.perf_counter() - reachable)
    print(
        f"  The same cards, after a killed server answers again: {statistics.median(waits):.2f} s, "
        f"at most {max(waits):.2f} s (target 2 s)"
    )


async def main():
    with scratch() as folder:
        async with chromium() as browser:
            party = Party(folder / "niuniu.db", browser)
            await party.start()
            await first_load(party)
            for seats in (5, 10):
                await deal(party, seats)
            await return_from_a_kill(party, folder)
            await party.close()


asyncio.run(main())
