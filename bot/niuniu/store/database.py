"""Opening the database, and committing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from niuniu.store.batch_connection import BatchConnection
from niuniu.store.reader import Reader
from niuniu.store.rows import Changes
from niuniu.store.schema import StoreError
from niuniu.store.upgrade import upgrade
from niuniu.store.writer import Statement, statements

LOG_LIMIT_BYTES = 4 * 1024 * 1024
"""The write-ahead log is cut back to this size after a long read has made it grow."""
WRITER_SETTINGS = f"""
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;  -- On macOS, a plain fsync leaves the data in the drive's cache.
    PRAGMA secure_delete = ON;  -- A forgotten name is overwritten, not just unlinked.
    PRAGMA journal_size_limit = {LOG_LIMIT_BYTES};
"""

_READER_CACHE_KB = 8_000
"""`top week` seeks a checkpoint for each player, and a busy week's do not fit SQLite's usual 2 MB."""
_BUSY_MS = 250
"""How long a commit waits for another program's write. It is short because players are waiting."""
_LOCK_SECONDS = 0.2
"""Long enough to outlast `has_writer`, which takes the writer's lock for an instant."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what the system and SQLite say about a file into a `StoreError`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        raise StoreError(f"Cannot use the database {path}: {cause}.") from None


def _lock_of(path: Path) -> BaseFileLock:
    return FileLock(f"{path.resolve()}.lock", timeout=_LOCK_SECONDS, thread_local=False)


def has_writer(path: Path) -> bool:
    """Whether a bot is running on this database. The system frees a dead one's lock, however it died."""
    lock = _lock_of(path)
    with explained(path):
        if not Path(lock.lock_file).exists():  # Made here by root, it would shut the bot's own user out.
            return False
        try:
            with lock.acquire(blocking=False):
                return False
        except Timeout:
            return True


@contextmanager
def writer_lock(path: Path) -> Iterator[None]:
    """Allows one writer for each database, under whatever name it is reached."""
    lock = _lock_of(path)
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
        db.executescript(WRITER_SETTINGS)
        upgrade(db, path)


def _forgets_someone(changes: Changes) -> bool:
    return None in changes.prefs.values() or any(player.key is None for player in changes.players)


class Store:
    def __init__(self, writer: BatchConnection, reader: aiosqlite.Connection, exits: AsyncExitStack) -> None:
        self._writer = writer
        self._exits = exits
        self.batch_reader = Reader(writer)
        """For the batch loop, which no slow query may delay."""
        self.reader = Reader(reader)
        self._log_has_erased_data = True
        """Whether the write-ahead log may hold a forgotten name. At first it may, if the bot crashed."""

    @classmethod
    async def open(cls, path: Path) -> "Store":
        async with AsyncExitStack() as exits:
            exits.enter_context(writer_lock(path))
            with explained(path):
                _prepare(path)
                db = sqlite3.connect(
                    path, timeout=_BUSY_MS / 1000, isolation_level="IMMEDIATE", check_same_thread=False
                )
                exits.callback((writer := BatchConnection(db)).close)
                db.executescript(WRITER_SETTINGS)
                reader = await exits.enter_async_context(aiosqlite.connect(read_only_uri(path), uri=True))
                await reader.executescript(f"PRAGMA cache_size = -{_READER_CACHE_KB}")
            return cls(writer, reader, exits.pop_all())

    async def close(self) -> None:
        await self._exits.aclose()

    async def commit(self, changes: Changes) -> None:
        """Stores all of the changes durably, or none of them."""
        work = statements(changes)
        if not work:
            return
        await self._writer.in_thread(partial(_write, work))
        self._log_has_erased_data |= _forgets_someone(changes)
        if self._log_has_erased_data:
            with suppress(sqlite3.Error):  # The commit stands, and the next one tries again.
                self._log_has_erased_data = not await self._writer.in_thread(_empty_log)


def _write(work: list[Statement], db: sqlite3.Connection) -> None:
    try:
        for sql, values in work:
            db.execute(sql, values)
        db.commit()
    except Exception:
        db.rollback()
        raise


def _empty_log(db: sqlite3.Connection) -> bool:
    """Gives up at once if a backup or an audit is reading the log, rather than keep players waiting."""
    db.executescript("PRAGMA busy_timeout = 0")
    try:
        return not any(busy for busy, *_ in db.execute("PRAGMA wal_checkpoint(TRUNCATE)"))
    finally:
        db.executescript(f"PRAGMA busy_timeout = {_BUSY_MS}")
