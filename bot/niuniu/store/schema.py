"""The numbered migrations. A released one never changes: add another."""

import secrets
import sqlite3

from niuniu.store.backfill import STANDINGS_FROM_ROUNDS

APPLICATION_ID = 0x4E49554E  # "NIUN"

MIGRATIONS = (
    """
    CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

    -- The mapping. Only these three hold a platform's names, or its ids for people and communities.
    CREATE TABLE communities (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, language TEXT NOT NULL,
        former_key TEXT, settings TEXT NOT NULL, disabled TEXT NOT NULL,
        mint INTEGER NOT NULL, house INTEGER NOT NULL
    );
    CREATE INDEX communities_moved ON communities (former_key) WHERE former_key IS NOT NULL;
    CREATE TABLE people (key TEXT PRIMARY KEY, prefs TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE players (
        id INTEGER PRIMARY KEY, community INTEGER NOT NULL, key TEXT, name TEXT NOT NULL,
        balance INTEGER NOT NULL CHECK (balance >= 0), ranked INTEGER NOT NULL, profile TEXT NOT NULL,
        UNIQUE (key, community)
    );
    CREATE INDEX players_ranked ON players (community, balance DESC, id) WHERE ranked;

    CREATE TABLE holds (
        player INTEGER NOT NULL, round TEXT NOT NULL, chips INTEGER NOT NULL CHECK (chips > 0),
        PRIMARY KEY (player, round)
    ) WITHOUT ROWID;
    -- `account` is a player, or 0 for the community's house and -1 for its mint.
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY, community INTEGER NOT NULL, account INTEGER NOT NULL, cause TEXT NOT NULL,
        round TEXT, chips INTEGER NOT NULL, at INTEGER NOT NULL
    );
    CREATE INDEX entries_history ON entries (account, id) WHERE cause = 'round' AND account > 0;

    CREATE TABLE tables (
        community INTEGER NOT NULL, channel TEXT NOT NULL, round TEXT NOT NULL UNIQUE, state TEXT NOT NULL,
        PRIMARY KEY (community, channel)
    );
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, round TEXT NOT NULL UNIQUE, community INTEGER NOT NULL, channel TEXT NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX rounds_latest ON rounds (community, channel);
    -- `viewer` is a player, or 0 for the table's own message.
    CREATE TABLE posts (
        round TEXT NOT NULL, viewer INTEGER NOT NULL, community INTEGER NOT NULL, channel TEXT NOT NULL,
        message TEXT NOT NULL, image TEXT NOT NULL, inbox TEXT NOT NULL,
        PRIMARY KEY (round, viewer)
    ) WITHOUT ROWID;

    CREATE TABLE requests (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL UNIQUE, at INTEGER NOT NULL);
    CREATE TABLE deeds (
        id INTEGER PRIMARY KEY, community INTEGER NOT NULL, at INTEGER NOT NULL, moderator INTEGER,
        command TEXT NOT NULL, target INTEGER, detail TEXT NOT NULL
    );
    CREATE INDEX deeds_latest ON deeds (community);
    CREATE TABLE carried (hash TEXT PRIMARY KEY, at INTEGER NOT NULL, state TEXT NOT NULL) WITHOUT ROWID;
    CREATE INDEX carried_age ON carried (at);
    """,
    """
    ALTER TABLE communities ADD COLUMN removed_at INTEGER;
    ALTER TABLE communities ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE communities ADD COLUMN enabled TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE communities ADD COLUMN parents TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE deeds ADD COLUMN reason TEXT NOT NULL DEFAULT '';

    -- These columns repeat parts of `profile`, so that a board is one walk along an index.
    ALTER TABLE players ADD COLUMN handle TEXT NOT NULL DEFAULT '';
    ALTER TABLE players ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN barred_until REAL NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN winnings INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN season_winnings INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN match_wins INTEGER NOT NULL DEFAULT 0;
    DROP INDEX players_ranked;
    CREATE INDEX players_named ON players (community, name COLLATE NOCASE);
    CREATE INDEX players_handle ON players (community, handle) WHERE handle != '';
    CREATE INDEX board_chips ON players (community, balance DESC, id, barred_until) WHERE listed;
    CREATE INDEX board_season ON players (community, season, season_winnings DESC, id, barred_until)
        WHERE listed;
    CREATE INDEX board_matches ON players (community, match_wins DESC, id, barred_until)
        WHERE listed AND match_wins > 0;
    CREATE INDEX entries_transfers ON entries (account, id)
        WHERE cause IN ('gift', 'fine', 'grant') AND account > 0;

    -- A player's lifetime winnings before their first round in an hour. Their week's winnings are then
    -- one subtraction, however many rounds they played.
    CREATE TABLE checkpoints (
        player INTEGER NOT NULL, hour INTEGER NOT NULL, winnings INTEGER NOT NULL, PRIMARY KEY (player, hour)
    ) WITHOUT ROWID;
    -- `podium` is a JSON list of [player, winnings].
    CREATE TABLE seasons (
        community INTEGER NOT NULL, number INTEGER NOT NULL, ended_at INTEGER NOT NULL, podium TEXT NOT NULL,
        PRIMARY KEY (community, number)
    ) WITHOUT ROWID;

    CREATE TABLE tallies (
        id INTEGER PRIMARY KEY, tally TEXT NOT NULL UNIQUE, community INTEGER NOT NULL, channel TEXT NOT NULL,
        state TEXT NOT NULL
    );
    CREATE INDEX tallies_latest ON tallies (community, channel);
    CREATE TABLE panels (
        player INTEGER NOT NULL, channel TEXT NOT NULL, ephemeral INTEGER NOT NULL,
        community INTEGER NOT NULL, message TEXT NOT NULL, image TEXT NOT NULL, dm_channel TEXT NOT NULL,
        PRIMARY KEY (player, channel, ephemeral)
    ) WITHOUT ROWID;
    """
    + STANDINGS_FROM_ROUNDS,
    """
    CREATE TABLE rooms (community INTEGER PRIMARY KEY, moderator INTEGER NOT NULL, used_at INTEGER NOT NULL);
    CREATE TABLE addresses (
        address TEXT PRIMARY KEY, community INTEGER NOT NULL, channel TEXT NOT NULL, current INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX addresses_current ON addresses (community, channel) WHERE current;
    -- One row for each table that a browser may open. `browser` outlasts the renewal of its cookie.
    CREATE TABLE sessions (
        hash TEXT NOT NULL, community INTEGER NOT NULL, channel TEXT NOT NULL, player INTEGER NOT NULL,
        browser TEXT NOT NULL, used_at INTEGER NOT NULL, PRIMARY KEY (hash, community, channel)
    ) WITHOUT ROWID;
    CREATE INDEX sessions_player ON sessions (community, player);
    CREATE INDEX sessions_age ON sessions (used_at);
    CREATE TABLE tickets (
        hash TEXT PRIMARY KEY, community INTEGER NOT NULL, channel TEXT NOT NULL, player INTEGER NOT NULL,
        expires_at REAL NOT NULL, takes_over INTEGER NOT NULL
    ) WITHOUT ROWID;

    -- Points never reach the ledger, by which a player's other rounds are found. `round` is `rounds.id`.
    CREATE TABLE match_rounds (
        player INTEGER NOT NULL, round INTEGER NOT NULL, PRIMARY KEY (player, round)
    ) WITHOUT ROWID;
    INSERT INTO match_rounds SELECT net.key + 0, r.id FROM (
        SELECT id, record FROM rounds WHERE instr(record, '"match":') AND json_valid(record)
    ) r, json_each(r.record, '$.net') net WHERE net.key + 0 > 0;
    ALTER TABLE communities ADD COLUMN plans TEXT NOT NULL DEFAULT '{}';
    CREATE TABLE errands (id TEXT NOT NULL UNIQUE, community INTEGER NOT NULL, state TEXT NOT NULL);
    DROP INDEX entries_transfers;
    CREATE INDEX entries_transfers ON entries (account, id)
        WHERE cause IN ('gift', 'fine', 'grant', 'season') AND account > 0;
    """,
)
VERSION = len(MIGRATIONS)


class StoreError(Exception):
    """Why a database cannot be used, in words for the host."""


def version_of(db: sqlite3.Connection, name: str) -> int:
    """A database's version, 0 if it is empty. One that is not ours, or is too new, is refused untouched."""
    application, version, objects = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if objects and application != APPLICATION_ID:
        raise StoreError(f"{name} is another program's database. Choose another file.")
    if version > VERSION:
        raise StoreError(
            f"{name} is from a newer release (format {version}; this one reads up to {VERSION}). "
            "Upgrade the bot, or restore an older backup."
        )
    return int(version)


def migrate(db: sqlite3.Connection, name: str) -> None:
    """Bring a database up to date, one transaction for each migration."""
    version = version_of(db, name)
    db.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(
            f"""BEGIN IMMEDIATE; {script}
            INSERT OR IGNORE INTO meta VALUES ('secret', '{secrets.token_hex(32)}');
            PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"""
        )
