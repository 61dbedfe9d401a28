"""Erasing the communities that removed the bot, and the rooms that nobody uses."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from niuniu.store.codec import PREFS, Unreadable
from niuniu.store.database import WRITER_SETTINGS, explained, writer_lock
from niuniu.store.erasing import OWNED_TABLES, erasure
from niuniu.store.rows import SET_ASIDE
from niuniu.store.schema import version_of

_REMOVED = """
    SELECT id, key, name, {0},
        (SELECT count(*) FROM players WHERE community = c.id),
        (SELECT count(*) FROM rounds WHERE community = c.id)
    FROM communities c WHERE {0} <= ? ORDER BY 4
"""
_LAST_USED = "coalesce(removed_at, (SELECT used_at FROM rooms WHERE community = c.id))"
# With each goes any false start that was set aside when it became a supergroup.
_DOOMED = f"""
    SELECT c.id FROM json_each(?) JOIN communities c
    ON c.key = value OR instr(c.key, value || '{SET_ASIDE}') = 1
"""
_PEOPLE_LEFT_WITH_NO_WALLET = """
    SELECT key, prefs FROM people WHERE key IN (
        SELECT key FROM players WHERE community IN doomed
        EXCEPT SELECT key FROM players WHERE community NOT IN doomed
    )
"""


class RemovedCommunity(NamedTuple):
    id: int
    key: str
    name: str
    removed_at: float
    """For a room, when it was last used."""
    wallets: int
    rounds: int


def removed_communities(db: sqlite3.Connection, before: float) -> list[RemovedCommunity]:
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version < 2:  # The first release did not record removals, and the second had no rooms.
        return []
    sql = _REMOVED.format("removed_at" if version == 2 else _LAST_USED)
    return list(map(RemovedCommunity._make, db.execute(sql, [before])))


def erase_removed(database: Path, before: float, now: float) -> list[RemovedCommunity]:
    """In one transaction. It needs the writer's lock, because a running bot keeps communities in memory."""
    with writer_lock(database), explained(database), closing(sqlite3.connect(database)) as db:
        version_of(db, str(database))
        db.executescript(WRITER_SETTINGS)
        with db:
            db.execute("BEGIN IMMEDIATE")
            removed = removed_communities(db, before)
            keys = json.dumps([community.key for community in removed])
            db.execute(f"CREATE TEMP TABLE doomed AS {_DOOMED}", [keys])
            _erase_people(db, now)
            doomed = [id_ for (id_,) in db.execute("SELECT id FROM doomed")]
            for statement in erasure(db.execute(OWNED_TABLES).fetchall(), doomed):
                db.execute(*statement)
        with suppress(sqlite3.OperationalError):  # With no room for a copy, later rounds reuse the space.
            db.execute("VACUUM")
        db.execute("PRAGMA main.wal_checkpoint(TRUNCATE)")
    return removed


def _erase_people(db: sqlite3.Connection, now: float) -> None:
    """Someone who played nowhere else goes too, unless that would end a break that they asked for."""
    for key, prefs in db.execute(_PEOPLE_LEFT_WITH_NO_WALLET).fetchall():
        try:
            on_a_break = PREFS.load(prefs).break_until > now
        except Unreadable:
            on_a_break = False
        if not on_a_break:
            db.execute("DELETE FROM people WHERE key = ?", [key])
