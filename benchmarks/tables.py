"""Moves, start-up, memory and stalls with many live tables of five people."""

import asyncio
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from statistics import median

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

FEW, MANY = 1_000, 10_000


async def measure(folder):
    for platform in ("discord", "telegram"):  # Their libraries count towards the memory.
        import_module(f"niuniu_adapters.{platform}")
    async with bot(folder / f"{FEW}.db") as few, bot(folder / f"{MANY}.db") as many:
        await many.warm_up()
        await everyone(few, range(FEW), range(5), "join")
        await everyone(many, range(MANY), range(5), "join")
        await everyone(few, range(FEW), [0], "deal")
        await everyone(many, range(MANY), [0], "deal")
        times = {few: [], many: []}
        for turn in range(10):
            for app, count in ((few, FEW), (many, MANY)):
                tables = range(turn, count, count // 50)
                bets = [request(table, not_the_banker(app, table), "bet 10") for table in tables]
                times[app].append(await median_ms(app, bets))
        with stalls() as stall:
            await everyone(many, range(MANY), [0], "cut lucky", at_once=180)
    return median(times[many]), median(times[few]), stall[0], peak_mb()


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
    with scratch() as scratch_folder:
        move, baseline, longest, memory = apart(measure, scratch_folder)
        paths = [scratch_folder / f"{count}.db" for count in (FEW, MANY)]
        soon, late = (min(apart(restart, path) for _ in range(2)) for path in paths)
    report("A move with 10,000 tables, and with 1,000", move, baseline, "ms", "at most 1.5x")
    report("Start-up until every table is redrawn", late[0], soon[0], "s", "at most 12x")
    print(f"  Peak memory with all 11,000 tables: {max(memory, late[1]):.0f} MB (target 300)")
    print(f"  Longest stall under a move at each of 10,000 tables, 180 at a time: {longest:.0f} ms")
