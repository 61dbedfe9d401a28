"""Bringing a database up to date, after keeping a copy that the release before can still open."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from niuniu.store import schema
from niuniu.store.drafts import copy_pages, dated_name, draft_of, publish, writing
from niuniu.store.schema import StoreError

log = logging.getLogger(__name__)


def upgrade(db: sqlite3.Connection, path: Path) -> None:
    """The caller holds the writer's lock, so the copy is of exactly what is migrated."""
    if 0 < schema.version_of(db, str(path)) < schema.VERSION:
        copy = dated_name(path.absolute(), "before-upgrade")
        try:
            _keep_copy(db, copy)
        except (StoreError, sqlite3.Error) as error:
            raise StoreError(
                f"{path} is from an earlier release, and was not upgraded, because no sound copy of it "
                f"could be kept. {str(error).removesuffix('.')}. Nothing was changed."
            ) from None
        log.warning("Upgrading the database. A copy from before the upgrade is kept at %s", copy)
    schema.migrate(db, str(path))


def _keep_copy(db: sqlite3.Connection, target: Path) -> None:
    with writing(target), draft_of(target) as draft:
        copy_pages(db, draft, lambda *_: None)
        with closing(sqlite3.connect(draft)) as copy:
            [verdict] = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise StoreError(f"SQLite finds it damaged: {' '.join(verdict.split())}.")
        publish(draft, target)
