"""Moves, start-up, memory and stalls with many live tables of five people."""

import asyncio
import random
import time
from concurrent.futures import ProcessPoolExecutor

from benchmarks.bench import (
    bot,
    everyone,
    median_ms,
    not_the_banker,
    peak_mb,
    report,
    request,
    scratch,
    stalls,
)


async def measure(path, count):
    tables = range(count)
    async with bot(path) as app:
        await everyone(app, tables, range(5), "join")
        movers = random.Random(0).sample(tables, 500)
        move = await median_ms(
            app, [request(table, not_the_banker(app, table), "bet 10") for table in movers]
        )
        with stalls() as stall:
            await everyone(app, tables, range(5), "cut lucky", at_once=180)
    return move, stall[0], peak_mb()


async def restart(path):
    began = time.perf_counter()
    async with bot(path):
        return time.perf_counter() - began, peak_mb()


def _run(work, *arguments):
    return asyncio.run(work(*arguments))


def apart(work, *arguments):
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_run, work, *arguments).result()


if __name__ == "__main__":
    with scratch() as folder:
        few, many = (apart(measure, folder / f"{count}.db", count) for count in (1_000, 10_000))
        soon, late = (min(apart(restart, folder / f"{n}.db") for _ in range(2)) for n in (1_000, 10_000))
    report("A move with 10,000 tables, and with 1,000", many[0], few[0], "ms", "at most 1.5x")
    report("Start-up until every table is redrawn", late[0], soon[0], "s", "at most 12x")
    print(f"  Peak memory with 10,000 tables: {max(many[2], late[1]):.0f} MB (target 300)")
    print(f"  Longest stall under 50,000 moves at 10,000 tables, 180 at a time: {many[1]:.0f} ms")
