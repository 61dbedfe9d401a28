"""The bot's threads, replaced by calls on the loop, so that a seed fixes the order of events."""

import asyncio
import sqlite3

from tests.fast_loop import FastLoop

_DRAWING_SECONDS = 0.15


class InlineLoop(FastLoop):
    def run_in_executor(self, executor, func, *args):
        """Unlike a real thread's work, this takes simulated time, so a picture can come too late."""
        result, done = func(*args), self.create_future()
        self.call_later(_DRAWING_SECONDS, lambda: done.cancelled() or done.set_result(result))
        return done


class InlineConnection:
    """As much of aiosqlite's connection as the store uses."""

    def __init__(self, *arguments, **options):
        self._db = sqlite3.connect(*arguments, **options)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        self._db.close()

    async def executescript(self, sql):
        self._db.executescript(sql)

    async def execute_fetchall(self, sql, values=()):
        rows = self._db.execute(sql, values).fetchall()
        await asyncio.sleep(0)
        return rows


async def on_the_loop(connection, work):
    await asyncio.sleep(0)
    return work(connection.db)
