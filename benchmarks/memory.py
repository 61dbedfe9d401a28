"""Memory as rounds are played by ever new people in ever new communities, and the bytes that each stores."""

import asyncio
import sqlite3
from contextlib import closing

from benchmarks.bench import bot, everyone, not_the_banker, peak_mb, report, request, run, scratch
from tests.support import advance

AT_ONCE = 200


async def duels(app, tables):
    await everyone(app, tables, [0], "open duel")
    await everyone(app, tables, [1], "join")
    await run(app, [request(table, not_the_banker(app, table), "bet 10") for table in tables])
    await everyone(app, tables, [0, 1], "auto")
    await everyone(app, tables, [0, 1], "leave")
    await advance(app, app.clock, 61)


def stored(path):
    """Bytes, and rounds that were settled."""
    settled = "SELECT count(*) FROM rounds WHERE record LIKE '%\"settled\"%'"
    with closing(sqlite3.connect(path)) as db:
        return db.execute(
            f"SELECT page_count * page_size, ({settled}) FROM pragma_page_count, pragma_page_size"
        ).fetchone()


async def bytes_per_round(path, mode, people, bet, rounds):
    async with bot(path) as app:
        await everyone(app, [0], [0], f"open {mode}")
        await everyone(app, [0], people, "join")
        await everyone(app, [0], people, "daily")
        before, _ = stored(path)
        for _ in range(rounds):
            for text in (bet, "auto") if mode == "classic" else (bet,):
                await asyncio.gather(*(app.handle(request(0, person, text)) for person in people))
            await advance(app, app.clock, 5 if mode == "classic" else 35)
    after, settled = stored(path)
    return (after - before) / settled


async def main(folder):
    peaks = {}
    async with bot(folder / "bot.db") as app:
        for first in range(0, 20_000, AT_ONCE):
            await duels(app, range(first, first + AT_ONCE))
            peaks[first + AT_ONCE] = peak_mb()
    assert stored(folder / "bot.db")[1] == 20_000
    report(
        "Peak memory after 20,000 rounds, and after 2,000", peaks[20_000], peaks[2_000], "MB", "at most 1.2x"
    )
    five = await bytes_per_round(folder / "five.db", "classic", range(5), "bet 10", 200)
    full = await bytes_per_round(folder / "full.db", "hundred", range(180), "bet east 10", 30)
    print(f"  Bytes stored for a round: {five:,.0f} at five seats, {full:,.0f} with 180 people")


with scratch() as scratch_folder:
    asyncio.run(main(scratch_folder))
