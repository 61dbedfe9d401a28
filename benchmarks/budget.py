"""Calls for each round, by the stand-ins' own count, and so how many tables one token can keep playing.

Ten rounds of each are played by buttons, with pictures. At five seats, someone moves every two seconds and
arranges in their DM; in `hundred`, someone bets every second.
"""

import asyncio
import itertools

from benchmarks.bench import scratch
from tests.adapters.discord.wired import wired
from tests.adapters.telegram.stage import Stage
from tests.fakes.telegram import WRITES

ROUNDS = 10
SIZES = {"classic": (5, 2), "hundred": (30, 1)}
"""People, and seconds between their moves."""


async def rounds(mode, people, table, press, wait, now):
    """Plays until the table has dealt ten more rounds, and returns the seconds that took."""
    began, played = now(), set()
    for person in itertools.cycle(people):
        live = table()
        played.add(live.last_round)
        if len(played) > ROUNDS and live.phase == "betting":
            return now() - began
        if live.phase == "betting":
            await press(person, "10" if mode == "classic" else "East", in_dm=False)
        elif live.phase == "arranging":
            await press(person, "Arrange for me", in_dm=True)
        await wait(SIZES[mode][1])
    raise AssertionError


async def on_telegram(path, mode):
    stage = Stage(path)
    stage.rules = {}
    async with stage.telegram as fake:
        await stage.start()
        people = [fake.user(f"Player {n}") for n in range(SIZES[mode][0])]
        await stage.seat(people[:5], mode)

        async def press(person, label, in_dm):
            messages = (person.dm if in_dm else stage.group).messages
            if messages and messages[-1].button(label):
                await person.presses(messages[-1], label)

        before = sum(fake.calls[method] for method in WRITES)
        seconds = await rounds(mode, people, stage.table, press, stage.wait, stage.clock.now)
        calls = sum(fake.calls[method] for method in WRITES) - before
        await stage.stop()
    in_play = [version.id for version in stage.group.history if "Waiting" not in version.text]
    most = max(map(in_play.count, in_play))
    target = 6 if mode == "classic" else 8
    print(
        f"  Telegram, {mode}: at most {most} calls a round in the group (target {target}), {fake.floods} 429s"
    )
    return calls, seconds


async def on_discord(path, mode):
    async with wired(path, {}) as bot:
        people = [bot.person(f"Player {n}") for n in range(SIZES[mode][0])]
        await people[0].slash("open", mode=mode)
        for person in people[1:5]:
            await person.slash("join")
        await people[0].slash("deal")
        await bot.wait(2)

        async def press(person, label, in_dm):
            messages = (person.dm if in_dm else bot.channel).messages
            if messages and label in messages[-1].buttons:
                await person.press(label, messages[-1])

        def table():
            return bot.app.table(f"discord:{bot.channel.server.id}", bot.channel.id)

        before = bot.discord.calls
        seconds = await rounds(mode, people, table, press, bot.wait, bot.clock.now)
        assert not bot.discord.rate_limited
        return bot.discord.calls - before, seconds


with scratch() as folder:
    for name, measure, limit in (("Telegram", on_telegram, 30), ("Discord", on_discord, 50)):
        for game in SIZES:
            spent, took = asyncio.run(measure(folder / f"{name}-{game}.db", game))
            each = f"{spent / ROUNDS:.1f} counted calls in a round of {took / ROUNDS:.0f} s"
            print(f"  {name}, {game}: {each}, so {limit * took / spent:.0f} tables at {limit} a second")
