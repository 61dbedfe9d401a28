"""The most five-seat tables at which the median round stays within 10% of a lone table's.

    python -m benchmarks.capacity [telegram | discord | browser [TABLES ...]]

Players stay in one panel, bet in 8 s and declare in 8 s, through the real adapters and the stand-ins' limits,
with default pictures and a round trip of 0.1 s. The clock is simulated, so this finds what the platform's
limits allow; `overload` runs the real process. With no counts given, it tries the target.

`browser` is Telegram with every player on a page, over a real socket. It takes minutes, and so is run only
when named.
"""

import asyncio
import resource
import statistics
import sys
from typing import NamedTuple

from benchmarks.bench import scratch
from benchmarks.evening import (
    SITES,
    TARGET_TABLES,
    calls_made,
    deal_on_pages,
    fill,
    lost_turns,
    paces,
    rate_limited,
    simulated,
)
from tests.players import Bot

_OPENING_SECONDS = 33
_SETTLING_SECONDS = 25
_MEASURED_SECONDS = 25
_BROWSER_ROUND_SECONDS = 21
_BROWSER_ROUNDS = 15
"""Enough for everyone's membership to be looked up again."""
_SLOWEST = 1.1
_TARGETS = TARGET_TABLES | {"browser": 300}


class Load(NamedTuple):
    median_round: float
    slowest_round: float
    calls_a_second: float
    calls_a_round: float
    rate_limited: int
    lost_turns: int
    rounds: int


async def measure(database, platform, count):
    async with SITES[platform](transcripts=False) as site, Bot(database, {}, site):
        tables = await fill(site, count, _OPENING_SECONDS)
        slowness = max(1, count / TARGET_TABLES[platform])  # An overloaded bot needs longer to play as much.
        await asyncio.sleep(_SETTLING_SECONDS * slowness)
        return await watch(database, site, tables, _MEASURED_SECONDS * slowness)


async def measure_browsers(database, count):
    """The tables have spare seats and long patience, so that all can open before any plays."""
    rules = {"seats": 10, "idle_minutes": 60}
    async with SITES["telegram"](transcripts=False) as site, Bot(database, rules, site, web=True) as bot:
        tables = await fill(site, count, count, bot.origin)
        await deal_on_pages(tables, _BROWSER_ROUND_SECONDS)
        await asyncio.sleep(2 * _BROWSER_ROUND_SECONDS)
        return await watch(database, site, tables, _BROWSER_ROUNDS * _BROWSER_ROUND_SECONDS)


async def watch(database, site, tables, seconds):
    began, calls = site.now(), calls_made(site)
    await asyncio.sleep(seconds)
    pace, rounds = (calls_made(site) - calls) / seconds, paces(tables, began)
    calls_a_round = pace / sum(1 / length for length in rounds)
    lengths = statistics.median(rounds), max(rounds)
    return Load(*lengths, pace, calls_a_round, rate_limited(site), *lost_turns(database))


def report(folder, platform, count, lone=None):
    database = folder / f"{platform}-{count}.db"
    load = simulated(
        measure_browsers(database, count) if platform == "browser" else measure(database, platform, count)
    )
    slower = load.median_round / (lone or load.median_round)
    print(
        f"  {platform}, {count} tables: a round takes {load.median_round:.1f} s ({slower:.2f}x), "
        f"{load.slowest_round:.1f} s at the slowest table, "
        f"{load.calls_a_second:.0f} calls a second, {load.calls_a_round:.1f} a round, "
        f"{load.rate_limited} 429s, "
        f"{load.lost_turns} turns lost in {load.rounds} rounds",
        flush=True,
    )
    return load.median_round


def main(platforms, counts):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # Each page takes two.
    with scratch() as folder:
        for platform in platforms:
            target, lone = _TARGETS[platform], report(folder, platform, 1)
            tried = counts or [target]
            kept = [count for count in tried if report(folder, platform, count, lone) <= _SLOWEST * lone]
            most = max(kept, default=1)
            print(f"  {platform}: of those tried, the most that kept the pace was {most} (target {target})")


if __name__ == "__main__":
    main(sys.argv[1:2] or SITES, [int(count) for count in sys.argv[2:]])
