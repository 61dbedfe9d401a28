"""180 presses at once, 100 ms from the platform: the time to the last private answer, and the CPU it takes.

The stand-in runs here. `niuniu run`, with its default pictures, and then the bare library each run in a
process of their own, and are sent the same presses on the same messages. CPU time is read from /proc.
On Discord a press on the table is answered with a new panel, and the CPU time includes deleting the old one.

    python -m benchmarks.presses [discord | telegram] [another checkout, to measure its bot]
"""

import asyncio
import os
import statistics
import sys
import time
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from benchmarks.bench import report, scratch
from benchmarks.pictures import cpu_seconds
from niuniu.store.audit import wallets
from niuniu.store.snapshot import snapshot
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram

PEOPLE, BURSTS, ROUND_TRIP = 180, 5, 0.1
REST_SECONDS = 1.5
FIRST = "the first burst, of 180 newcomers"
CHECKOUT = Path(__file__).parent.parent


@asynccontextmanager
async def process(folder, settings, source, *arguments):
    paths = os.pathsep.join(map(str, (source / "bot", source / "adapters", source)))
    ours = {"PATH": os.environ["PATH"], "PYTHONPATH": paths, "NIUNIU_LOG_LEVEL": "warning"}
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", *arguments, cwd=folder, env=ours | settings
    )
    try:
        yield child
    finally:
        child.terminate()
        await child.wait()


@asynccontextmanager
async def the_bot(folder, settings, source):
    (folder / "rules.toml").write_text("bet_seconds = 600\n")
    files = {"NIUNIU_RULES": "rules.toml", "NIUNIU_DATABASE": "niuniu.db"}
    async with process(folder, settings | files, source, "niuniu_adapters", "run") as child:
        yield child
        with snapshot(folder / "niuniu.db") as db:
            held = [wallet.held for wallet in wallets(db) if wallet.held]
        assert len(held) == PEOPLE and len(set(held)) == 1, "some bets were refused"


def the_library(folder, settings, name):
    return process(folder, settings, CHECKOUT, "benchmarks.acknowledge", name)


async def timed(child, bursts):
    """By name, the median seconds and the mean CPU seconds of each kind of burst."""
    figures = {}
    await asyncio.sleep(REST_SECONDS)
    for name, burst in bursts.items():
        times, used = [], cpu_seconds(child)
        for _ in range(1 if name == FIRST else BURSTS):
            began = time.time()
            times.append(await burst() - began)
        figures[name] = statistics.median(times), (cpu_seconds(child) - used) / len(times)
    return figures


async def on_telegram(folder, source):
    async with FakeTelegram(delay=ROUND_TRIP, keeps_history=False) as fake:
        settings = {"TELEGRAM_TOKEN": fake.token, "TELEGRAM_API_URL": fake.url}
        group, people = fake.group(), [fake.user(f"Player {n}") for n in range(PEOPLE)]

        async def burst():
            table = group.offering("pile east")
            presses = [await press for press in [person.presses(table, "pile east") for person in people]]
            await asyncio.sleep(REST_SECONDS)
            return max(press.answered_at for press in presses)

        bursts = {FIRST: burst, "on the table": burst}
        async with the_bot(folder, settings, source) as bot:
            for text in ("/open hundred", "/deal"):
                people[0].says(group, text)
            await fake.until(lambda: group.offering("pile east"))
            ours = await timed(bot, bursts)
        async with the_library(folder, settings, "telegram") as library:
            await fake.until(lambda: fake.polling)
            return ours, await timed(library, bursts)


def panel_press(person):
    """None with a bot that has no panels."""
    return next(filter(None, (person.button("pile east", message) for message in person.ephemerals)), None)


async def on_discord(folder, source):
    async with FakeDiscord(round_trip=ROUND_TRIP) as fake:
        people = [fake.person(f"Player {n}") for n in range(PEOPLE)]

        async def burst(on_panel):
            fake.events.clear()
            presses = [
                (on_panel and panel_press(p)) or p.button("pile east", fake.general.last) for p in people
            ]
            await asyncio.gather(*(press.send() for press in presses))
            await asyncio.sleep(REST_SECONDS)
            shown = {e.only_for: e.at for e in reversed(fake.events) if e.kind in ("new", "edited")}
            return max(shown[person] for person in people)

        on_table = partial(burst, on_panel=False)
        bursts = {FIRST: on_table, "on their panels": partial(burst, on_panel=True), "on the table": on_table}
        async with the_bot(folder, fake.environment, source) as bot:
            await fake.connected()
            await people[0].slash("open", mode="hundred")
            await people[0].slash("deal")
            await fake.until(lambda: people[0].button("pile east"))
            ours = await timed(bot, bursts)
        await fake.until(lambda: not fake.online)
        async with the_library(folder, fake.environment, "discord") as library:
            await fake.connected()
            return ours, await timed(library, bursts)


def main(platform="", source=CHECKOUT):
    for name, measure, target in (
        ("Telegram", on_telegram, "at most 1.3x"),
        ("Discord", on_discord, "at most 1.5x"),
    ):
        if platform in ("", name.lower()):
            with scratch() as folder:
                ours, bare = asyncio.run(measure(folder, Path(source).resolve()))
            for burst, (seconds, cpu) in ours.items():
                report(f"{name}, {burst}, to the last answer", seconds, bare[burst][0], "s", target)
                report(f"{name}, {burst}, CPU", cpu, bare[burst][1], "s", "none")


main(*sys.argv[1:])
