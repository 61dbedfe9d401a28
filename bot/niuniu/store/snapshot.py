"""One unchanging view of a database, for the host's tools. It neither waits for the bot nor delays it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from niuniu.model.ids import WEB
from niuniu.store.database import explained, read_only_uri
from niuniu.store.drafts import Progress as Progress
from niuniu.store.drafts import is_write_fault
from niuniu.store.schema import StoreError, version_of


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """Raises `StoreError` for whatever SQLite says, in the caller's queries too."""
    with explained(path):
        if not path.is_file():
            raise StoreError(f"There is no database at {path}.")
        db = sqlite3.connect(read_only_uri(path), uri=True, isolation_level=None)
    with closing(db):
        try:
            db.execute("BEGIN")
            if not version_of(db, str(path)):
                raise StoreError(f"{path} is empty: the bot has never run on it.")
            yield db
        except sqlite3.Error as error:  # Not `explained`, which would blame it for the caller's files too.
            if is_write_fault(error):  # Even a reader needs a -shm file, and room to sort.
                raise StoreError(
                    f"Cannot write SQLite's working files for {path}: {error}. That is no sign of damage. "
                    "Check that the disk has room, and that this user may write to that folder."
                ) from None
            raise StoreError(f"Cannot read the database {path}: {error}.") from None


def count(db: sqlite3.Connection, table: str) -> int:
    return int(db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def count_rooms(db: sqlite3.Connection) -> int:
    """By their keys, since a database that has not been upgraded has no table of rooms."""
    return int(db.execute("SELECT count(*) FROM communities WHERE key GLOB ?", [f"{WEB}:*"]).fetchone()[0])
