"""180 presses at once, 100 ms from the platform: the time to the last private answer.

The stand-in runs here. `niuniu run`, with its default pictures, and then the bare library each run in a
process of their own, and are sent the same presses on the same table message.
"""

import asyncio
import os
import statistics
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.bench import report, scratch
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram

PEOPLE, TURNS, ROUND_TRIP = 180, 9, 0.1
REST_SECONDS = 2


@asynccontextmanager
async def process(folder, settings, *arguments):
    checkout = Path(__file__).parent.parent
    ours = {"PATH": os.environ["PATH"], "PYTHONPATH": str(checkout), "NIUNIU_LOG_LEVEL": "warning"}
    child = await asyncio.create_subprocess_exec(*arguments, cwd=folder, env=ours | settings)
    try:
        yield
    finally:
        child.terminate()
        await child.wait()


def the_bot(folder, name, settings):
    (folder / "rules.toml").write_text("bet_seconds = 600\n")
    files = {"NIUNIU_RULES": "rules.toml", "NIUNIU_DATABASE": f"{name}.db"}
    return process(folder, settings | files, Path(sys.executable).with_name("niuniu"), "run")


def the_library(folder, name, settings):
    return process(folder, settings, sys.executable, "-m", "benchmarks.acknowledge", name)


async def timed(burst):
    """The first burst, which opens connections and wallets, and the median of the rest."""
    times = []
    for _ in range(TURNS):
        await asyncio.sleep(REST_SECONDS)
        began = time.perf_counter()
        answers = await burst()
        times.append(time.perf_counter() - began)
        assert all("Your bets" in answer for answer in answers), set(answers)
    return times[0], statistics.median(times[1:])


async def on_telegram(folder):
    async with FakeTelegram(delay=ROUND_TRIP) as fake:
        settings = {"TELEGRAM_TOKEN": fake.token, "TELEGRAM_API_URL": fake.url}
        group, people = fake.group(), [fake.user(f"Player {n}") for n in range(PEOPLE)]

        async def burst():
            return [(await press).toast for press in [person.presses(group, "East") for person in people]]

        async with the_bot(folder, "telegram", settings):
            for text in ("/open hundred", "/deal"):
                people[0].says(group, text)
            await fake.until(lambda: group.offering("My bets"))
            ours = await timed(burst)
        async with the_library(folder, "telegram", settings):
            await fake.until(lambda: fake.polling)
            return ours, await timed(burst)


async def on_discord(folder):
    async with FakeDiscord(round_trip=ROUND_TRIP) as fake:
        people = [fake.person(f"Player {n}") for n in range(PEOPLE)]

        async def burst():
            table = fake.general.last
            presses = await asyncio.gather(*(person.press("East", table) for person in people))
            return [(await press.reply()).text for press in presses]

        async with the_bot(folder, "discord", fake.environment):
            await fake.connected()
            await people[0].slash("open", mode="hundred")
            await people[0].slash("deal")
            await fake.until(lambda: fake.general.offers("My bets"))
            ours = await timed(burst)
        await fake.until(lambda: not fake.online)
        async with the_library(folder, "discord", fake.environment):
            await fake.connected()
            return ours, await timed(burst)


with scratch() as scratch_folder:
    for platform, measure in (("Telegram", on_telegram), ("Discord", on_discord)):
        (first, usual), (bare_first, bare) = asyncio.run(measure(scratch_folder))
        report(f"{platform}, to the last answer", usual, bare, "s", "at most 1.3x")
        report(f"{platform}, the first burst, of 180 newcomers", first, bare_first, "s", "at most 1.3x")
