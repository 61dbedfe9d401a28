"""Durable bets a second, and the cost of one bet as a round fills."""

import asyncio
import statistics
import time

import aiosqlite

from benchmarks.bench import bot, everyone, median_ms, report, request, run, scratch

TABLES, PEOPLE, TURNS = range(10), range(180), 15


async def bare_bets_a_second(path, count=500):
    async with aiosqlite.connect(path) as db:
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "CREATE TABLE IF NOT EXISTS bets (player, chips)"
        )
        began = time.perf_counter()
        for player in range(count):
            await db.execute("INSERT INTO bets VALUES (?, 10)", (player,))
            await db.commit()
        return count / (time.perf_counter() - began)


async def main(folder):
    async with bot(folder / "bot.db") as app:
        await everyone(app, [*TABLES, "small"], [0], "open hundred")
        await everyone(app, TABLES, PEOPLE, "bet east 10")
        await everyone(app, ["small"], range(18), "bet east 10")
        ours, bare, small, large = [], [], [], []
        for _ in range(TURNS):
            burst = [request(table, person, "bet west 10") for table in TABLES for person in PEOPLE]
            began = time.perf_counter()
            await run(app, burst)
            ours.append(len(burst) / (time.perf_counter() - began))
            await app.idle()
            bare.append(await bare_bets_a_second(folder / "bare.db"))
        for _ in range(5):
            small.append(await median_ms(app, [request("small", n % 18, "bet north 10") for n in PEOPLE]))
            large.append(await median_ms(app, [request(0, n, "bet north 10") for n in PEOPLE]))
    median = statistics.median
    report("A burst of 1,800 bets", median(ours), median(bare), "bets/s", "at least 4x")
    report("One bet among 180, and among 18", median(large), median(small), "ms", "at most 1.5x")


with scratch() as scratch_folder:
    asyncio.run(main(scratch_folder))
