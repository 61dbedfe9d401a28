"""What the benchmarks of the beat and of capacity share: tables of five, and what can be read off them."""

import asyncio
import itertools
import json
import math
import sqlite3
import statistics
from contextlib import closing
from functools import partial

from tests.fast_loop import FastLoop
from tests.players import BrowserPlayer, DiscordSite, Player, TelegramSite, seat

NAMES = ("Mei", "Raj", "Ana", "Bob", "Kim")
SITES = {"telegram": TelegramSite, "discord": DiscordSite}
TARGET_TABLES = {"telegram": 30, "discord": 100}
_ONE_PANEL = {"telegram": {"in_dm": True}, "discord": {}}
"""Telegram players stay in their DM. Discord players stay in the channel, and get their hands by DM too."""
_LEISURELY_SECONDS = 8


def simulated(main):
    """Run a coroutine on a clock that jumps over every wait."""
    with asyncio.Runner(loop_factory=FastLoop) as runner:
        return runner.run(main)


def round_starts(players):
    """When each round first offered anyone a bet."""
    first = {}
    for player in players:
        for (round_id, stage), at in player.offered.items():
            if stage == "bet":
                first[round_id] = min(at, first.get(round_id, at))
    return sorted(first.values())


def rate_limited(site):
    return site.fake.rate_limited if site.name == "discord" else site.fake.floods


def calls_made(site):
    """All but polls and the answers to presses, which neither platform limits."""
    if site.name == "discord":
        return site.fake.calls
    free = ("getUpdates", "answerCallbackQuery")
    return sum(count for method, count in site.fake.calls.items() if method not in free)


async def fill(site, count, seconds, origin=""):
    """Open so many tables, each in a community of its own, evenly over some seconds.

    With an `origin`, everyone asks for their link there, and waits on the page for `deal_on_pages`.
    """
    kind = partial(BrowserPlayer, origin=origin) if origin else Player
    pace = {"bet_seconds": _LEISURELY_SECONDS, "declare_seconds": _LEISURELY_SECONDS}
    places, tables = [await site.place() for _ in range(count)], []
    for place in places:
        tables.append([kind(site, place, name, **pace, **_ONE_PANEL[site.name]) for name in NAMES])
        site.spawn(seat(tables[-1]))
        for player in tables[-1] if origin else ():
            player.deals = False
            site.spawn(player.opens_the_table())
        await asyncio.sleep(seconds / count)
    return tables


async def deal_on_pages(tables, seconds):
    """Start the tables evenly over some seconds, once everyone has a seat and a page."""
    for player in itertools.chain(*tables):
        while not (player.page.in_sight and player.page.table["table"]["seats"][len(NAMES) - 1 :]):  # noqa: ASYNC110
            await asyncio.sleep(1)
    for host, *_ in tables:
        host.page.move(None, "deal", "")
        await asyncio.sleep(seconds / len(tables))


def paces(tables, since):
    """Each table's mean round, over those that ended after a time. It is infinite where none did."""

    def pace(players):
        lengths = [end - start for start, end in itertools.pairwise(round_starts(players)) if end >= since]
        return statistics.mean(lengths) if lengths else math.inf

    return [pace(players) for players in tables]


def lost_turns(database):
    """How many hands timed out or seats did not bet, and in how many rounds."""
    with closing(sqlite3.connect(database)) as db:
        records = [json.loads(text) for (text,) in db.execute("SELECT record FROM rounds")]
    hands = [hand for record in records for hand in record.get("hands", ())]
    timed_out = sum(hand["played"].get("how") == "timed-out" for hand in hands)
    return timed_out + len(NAMES) * len(records) - len(hands), len(records)
