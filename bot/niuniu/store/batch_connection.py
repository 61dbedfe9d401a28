"""The batch loop's own connection.

A trip to another thread costs more than a look-up by key, and a move needs five of those. So they are made on
the event loop, from a cache that this connection's own commits keep warm. Only what waits for the disk goes
to the thread, a whole transaction at a time. The batch loop never does both at once.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class BatchConnection:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._thread = ThreadPoolExecutor(1, "commits")

    async def execute_fetchall(self, sql: str, parameters: Sequence[object]) -> list[Any]:
        return self.db.execute(sql, parameters).fetchall()

    async def in_thread(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, self.db)

    def close(self) -> None:
        self._thread.shutdown()
        self.db.close()
