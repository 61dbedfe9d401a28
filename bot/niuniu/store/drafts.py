"""Writing a file so that it appears under its name whole, or not at all, and only its owner can read it."""

import os
import secrets
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from filelock import FileLock

from niuniu.store.schema import StoreError

Progress = Callable[[str, int, int], None]
"""Called with the task in hand, the amount done and the total."""

SQLITE_FILES = ("-wal", "-shm", "-journal")

_PAGES_PER_STEP = 2048
_WRITE_FAULTS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")
_READ_FAULTS = ("SQLITE_IOERR_READ", "SQLITE_IOERR_SHORT_READ", "SQLITE_IOERR_CORRUPTFS")


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")


def stamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}"


def dated_name(path: Path, label: str) -> Path:
    """An unused name beside a file, such as niuniu.db.LABEL-20261201-050000."""
    suffix = f".{label}-{stamp()}"
    names = (beside(path, f"{suffix}-{number}" if number else suffix) for number in count())
    return next(name for name in names if not name.exists())


def is_write_fault(error: sqlite3.Error) -> bool:
    """Whether the disk refused a write. That says nothing against the database being read."""
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(_WRITE_FAULTS) and name not in _READ_FAULTS


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write into a `StoreError`. SQLite's failures to read are left to the caller."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror or error}.") from None
    except sqlite3.Error as error:
        if not is_write_fault(error):
            raise
        raise StoreError(f"Cannot write {path}: {error}.") from None


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty, private file beside the target, to fill and `publish`. Clears what killed runs left there."""
    target.parent.stat()  # Fails for a mistyped folder, which the lock would make.
    for other in target.parent.glob(".niuniu-*.part"):
        with suppress(OSError), _claimed(other):  # The claim fails if it is in use, or another user's.
            pass
    with _claimed(target.parent / f".niuniu-{secrets.token_hex(8)}.part") as draft:
        draft.touch(0o600, exist_ok=False)
        yield draft


@contextmanager
def _claimed(draft: Path) -> Iterator[Path]:
    """Holds a draft's lock, and deletes the draft afterwards. The system frees a killed process's lock."""
    lock = FileLock(beside(draft, ".lock"), blocking=False)
    try:
        lock.acquire()
        yield draft
    finally:
        if lock.is_locked:
            try:
                for suffix in (*SQLITE_FILES, ""):
                    beside(draft, suffix).unlink(missing_ok=True)
            finally:
                lock.release()
                beside(draft, ".lock").unlink(missing_ok=True)


def copy_pages(db: sqlite3.Connection, draft: Path, progress: Progress) -> None:
    with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        db.backup(
            copy,
            pages=_PAGES_PER_STEP,
            progress=lambda _, left, pages: progress("Copying", pages - left, pages),
        )
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, which can be read on a read-only disk.


def publish(draft: Path, target: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # There, a plain fsync leaves the data in the drive's cache.
            import fcntl

            with suppress(OSError):  # A network share may not support it.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    draft.replace(target)
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot flush one.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
