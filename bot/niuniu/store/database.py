"""Opening the database, and committing to it."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from niuniu.store.reader import Reader
from niuniu.store.rows import Changes
from niuniu.store.schema import StoreError, migrate
from niuniu.store.writer import statements

_BUSY_SECONDS = 0.25
"""Short, because players are waiting: only a stranger to the writer's lock can be in our way."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what the system and SQLite say about a file into a `StoreError`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        raise StoreError(f"Cannot use the database {path}: {cause}.") from None


@contextmanager
def writer_lock(path: Path) -> Iterator[None]:
    """One writer for each database, under whatever name it is reached."""
    lock = FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False)
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise StoreError(
                f"Another copy of the bot is already using {path}. Stop it first, or choose another database."
            ) from None
    try:
        yield
    finally:
        lock.release()


def read_only_uri(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def _prepare(path: Path) -> None:
    if not path.exists():
        path.touch(0o600)  # It holds the seeds of live rounds.
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        migrate(db, str(path))


class Store:
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, exits: AsyncExitStack
    ) -> None:
        self._writer = writer
        self._exits = exits
        self.batch_reader = Reader(writer)
        """For the batch loop, which no slow query may delay."""
        self.reader = Reader(reader)

    @classmethod
    async def open(cls, path: Path) -> "Store":
        async with AsyncExitStack() as exits:
            exits.enter_context(writer_lock(path))
            with explained(path):
                _prepare(path)
                writer = await exits.enter_async_context(
                    aiosqlite.connect(path, isolation_level="IMMEDIATE", timeout=_BUSY_SECONDS)
                )
                # Forgotten names are overwritten where that costs no further write.
                await writer.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST")
                reader = await exits.enter_async_context(aiosqlite.connect(read_only_uri(path), uri=True))
            return cls(writer, reader, exits.pop_all())

    async def close(self) -> None:
        await self._exits.aclose()

    async def commit(self, changes: Changes) -> None:
        """All of it, durably, or none of it."""
        work = statements(changes)
        if not work:
            return
        try:
            # Queued together, to spare a trip through the event loop for each. If one fails and SQLite rolls
            # back, the next opens a new transaction (`isolation_level`), which is rolled back below.
            queued = (self._writer.execute_fetchall(sql, values) for sql, values in work)
            for outcome in await asyncio.gather(*queued, return_exceptions=True):
                if isinstance(outcome, BaseException):
                    raise outcome
            await self._writer.commit()
        except Exception:
            await self._writer.rollback()
            raise
