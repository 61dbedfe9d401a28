"""Copying a database out, and putting a copy back."""

import re
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from niuniu.store import audit
from niuniu.store.database import explained, writer_lock
from niuniu.store.drafts import (
    SQLITE_FILES,
    Progress,
    beside,
    copy_pages,
    dated_name,
    draft_of,
    publish,
    stamp,
    writing,
)
from niuniu.store.schema import StoreError, migrate
from niuniu.store.snapshot import snapshot


def back_up(database: Path, target: Path, progress: Progress, *, overwrite: bool = False) -> None:
    with snapshot(database) as db, writing(target):
        own = (beside(database.resolve(), suffix) for suffix in ("", ".lock", *SQLITE_FILES))
        if any(_same(target, file) for file in own):
            raise StoreError(f"{target} is part of the live database. Choose another name.")
        if target.exists() and not target.is_file():
            raise StoreError(f"{target} is not a file. Name a file, or add --keep N for dated copies there.")
        if target.exists() and not overwrite:
            raise StoreError(f"{target} exists. Choose another name, or add --force to replace it.")
        if beside(target, "-wal").exists():  # SQLite would apply that log to the new file.
            raise StoreError(f"{target} is a database in use, with a -wal file. Choose another name.")
        with draft_of(target) as draft:
            copy_pages(db, draft, progress)
            publish(draft, target)


def back_up_dated(database: Path, folder: Path, keep: int, progress: Progress) -> tuple[Path, list[Path]]:
    """Makes a dated copy, and deletes all but the newest `keep`. Returns the copy and those deleted."""
    with writing(folder):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        while (copy := folder / f"{database.stem}-backup-{stamp()}.db").exists():
            time.sleep(0.1)
    with snapshot(database) as db:
        # Otherwise a few nights of copying a damaged file would delete every sound copy.
        if damage := next(audit.damage(db), None):
            raise StoreError(f"{database} was not copied, and no backup was deleted. {damage}")
        with writing(copy), draft_of(copy) as draft:
            copy_pages(db, draft, progress)
            publish(draft, copy)
    ours = re.compile(rf"{re.escape(database.stem)}-backup-\d{{8}}-\d{{6}}\.db")
    try:
        # The new copy is left out, so that it stays even if the machine's clock has gone back.
        older = [file for file in folder.iterdir() if ours.fullmatch(file.name) and file.is_file()]
        surplus = sorted(set(older) - {copy}, reverse=True)[keep - 1 :]
        for file in surplus:
            file.unlink(missing_ok=True)
    except OSError as error:
        raise StoreError(
            f"Made {copy}, but cannot delete older copies: {error.strerror} ({error.filename})."
        ) from None
    return copy, surplus


def restore(database: Path, source: Path, progress: Progress, *, force: bool = False) -> Path | None:
    """Returns where the database that was replaced is now, if there was one."""
    with snapshot(source) as db:
        if damage := next(audit.damage(db), None):
            raise StoreError(f"{source} cannot be restored. {damage}")
        with explained(database):
            database = database.resolve()
            if _same(source, database):
                raise StoreError(f"{source} is the database itself. Name a backup of it.")
        with writer_lock(database), writing(database), draft_of(database) as draft:
            copy_pages(db, draft, progress)
            with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
                migrate(copy, str(source))
                copy.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # Closing would too, but hides a full disk.
                finding = None if force else next(audit.findings(copy, progress), None)
            if finding:
                raise StoreError(
                    f"{source} fails its audit. {finding} Add --force to restore it all the same."
                )
            kept = _keep(database) if database.exists() else None
            for suffix in SQLITE_FILES:
                beside(database, suffix).unlink(missing_ok=True)
            publish(draft, database)
            return kept


def _keep(database: Path) -> Path:
    """Copies the old database byte for byte, as it may not open, with the -wal that a crash leaves."""
    kept = dated_name(database, "replaced")
    for suffix in ("-wal", ""):
        if (file := beside(database, suffix)).exists():
            try:
                with draft_of(kept) as draft:
                    shutil.copyfile(file, draft)
                    publish(draft, beside(kept, suffix))
            except OSError as error:
                raise StoreError(
                    f"Cannot keep a copy of {file}, so nothing was restored: {error.strerror or error}."
                ) from None
    return kept


def _same(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()
