"""Turning `Changes` into a few bulk statements.

Each statement carries many rows, because SQLite must win back Python's global lock after every statement,
and in a burst the event loop is slow to give it up.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import chain

from niuniu.model.clock import DAY, HOUR
from niuniu.store import codec
from niuniu.store.access import SESSION_SECONDS
from niuniu.store.rows import COMMUNITY_COLUMNS, COMMUNITY_JSON, Changes, Community, Player, Posted

REQUEST_SECONDS = 48 * HOUR
TOMBSTONE_SECONDS = 30 * DAY
_CHECKPOINT_SECONDS = 8 * DAY
_ROWS_PER_STATEMENT = 256
_PRUNED_AT_ONCE = 20_000

Statement = tuple[str, Sequence[object]]


def _bulk(sql: str, rows: Sequence[Sequence[object]]) -> Iterator[Statement]:
    for start in range(0, len(rows), _ROWS_PER_STATEMENT):
        part = rows[start : start + _ROWS_PER_STATEMENT]
        row = f"({','.join('?' * len(part[0]))})"
        yield sql.format(",".join([row] * len(part))), list(chain.from_iterable(part))


def _upsert(table: str, key: str, columns: str, rows: Sequence[Sequence[object]]) -> Iterator[Statement]:
    if rows:
        updates = ", ".join(f"{column} = excluded.{column}" for column in columns.split(", "))
        sql = (
            f"INSERT INTO {table} ({key}, {columns}) VALUES {{}} ON CONFLICT ({key}) DO UPDATE SET {updates}"
        )
        yield from _bulk(sql, rows)


def _delete(table: str, key: str, rows: Sequence[Sequence[object]]) -> Iterator[Statement]:
    # Through a SELECT, since SQLite scans the whole table for a bare VALUES list of rows.
    return _bulk(f"DELETE FROM {table} WHERE ({key}) IN (SELECT * FROM (VALUES {{}}))", rows)


_COMMUNITY = ", ".join(COMMUNITY_COLUMNS[1:])
_PLAYER = (
    "community, key, name, balance, ranked, profile, "
    "handle, listed, barred_until, winnings, season, season_winnings, match_wins"
)


def _community(community: Community) -> list[object]:
    values = {name: getattr(community, name) for name in COMMUNITY_COLUMNS}
    values["plans"] = codec.PLANS.dump(community.plans)
    return [json.dumps(value) if name in COMMUNITY_JSON else value for name, value in values.items()]


def _player(p: Player) -> tuple[object, ...]:
    profile, standing = p.profile, p.profile.standing
    ranked = p.key is not None and not p.robot
    stored = p.id, p.community, p.key, p.name, p.wallet.balance, ranked, codec.PROFILE.dump(profile)
    scores = standing.winnings, standing.season, standing.season_winnings, standing.match_wins
    return *stored, profile.handle, p.listed, profile.barred_until, *scores


def _post(post: Posted) -> tuple[object, ...]:
    return post.key.round, post.key.viewer or 0, *post.table, post.message, post.image, post.dm_channel


def statements(c: Changes) -> list[Statement]:
    parts = _identities, _chips, _play, _panels, _standings, _access, _bookkeeping
    return [*(statement for part in parts for statement in part(c)), *c.erasures]


def _identities(c: Changes) -> Iterator[Statement]:
    yield from _upsert("communities", "id", _COMMUNITY, [_community(it) for it in c.communities])
    yield from _upsert("people", "key", "prefs", [(k, codec.PREFS.dump(v)) for k, v in c.prefs.items() if v])
    yield from _delete("people", "key", [(k,) for k, v in c.prefs.items() if v is None])
    yield from _upsert("players", "id", _PLAYER, [_player(player) for player in c.players])
    tombstones = [(k, int(v.at), codec.TOMBSTONE.dump(v)) for k, v in c.tombstones.items() if v]
    yield from _upsert("carried", "hash", "at, state", tombstones)
    yield from _delete("carried", "hash", [(k,) for k, v in c.tombstones.items() if v is None])


def _chips(c: Changes) -> Iterator[Statement]:
    yield from _upsert("holds", "player, round", "chips", [hold for hold in c.holds if hold[2]])
    yield from _delete("holds", "player, round", [hold[:2] for hold in c.holds if not hold[2]])
    entries = [(e.community, e.account, e.cause.value, e.round, e.chips, int(e.at)) for e in c.entries]
    yield from _bulk("INSERT INTO entries (community, account, cause, round, chips, at) VALUES {}", entries)


def _play(c: Changes) -> Iterator[Statement]:
    tables = [(*key, table.round_id, codec.TABLE.dump(table)) for key, table in c.tables.items() if table]
    yield from _upsert("tables", "community, channel", "round, state", tables)
    yield from _delete("tables", "community, channel", [key for key, table in c.tables.items() if not table])
    records = [(record.round, *key, codec.RECORD.dump(record)) for key, record in c.records]
    yield from _bulk("INSERT INTO rounds (round, community, channel, record) VALUES {}", records)
    for record in (record for _, record in c.records if record.match):
        sql = "INSERT INTO match_rounds SELECT value, r.id FROM json_each(?), rounds r WHERE round = ?"
        yield sql, (json.dumps([player for player in record.net if player > 0]), record.round)
    tallies = [(tally.id, *key, codec.TALLY.dump(tally)) for key, tally in c.tallies]
    yield from _bulk("INSERT INTO tallies (tally, community, channel, state) VALUES {}", tallies)
    yield from _bulk("INSERT OR IGNORE INTO posts VALUES {}", [_post(post) for post in c.owed])
    columns = "community, channel, message, image, inbox"
    yield from _upsert("posts", "round, viewer", columns, [_post(post) for post in c.posts.values() if post])
    yield from _delete(
        "posts", "round, viewer", [(k.round, k.viewer or 0) for k, v in c.posts.items() if not v]
    )
    for community in c.unposted:
        yield "UPDATE posts SET message = '', image = '' WHERE community = ? AND viewer = 0", (community,)


def _panels(c: Changes) -> Iterator[Statement]:
    key, kept, dropped = "player, channel, ephemeral", [], []
    for (table, player, ephemeral), panel in c.panels.items():
        where = player, table.channel, ephemeral
        if panel:
            kept.append((*where, table.community, panel.message, panel.image, panel.dm_channel))
        else:
            dropped.append(where)
    yield from _upsert("panels", key, "community, message, image, dm_channel", kept)
    yield from _delete("panels", key, dropped)
    for community in c.unposted:
        yield "DELETE FROM panels WHERE community = ? AND ephemeral", (community,)


def _standings(c: Changes) -> Iterator[Statement]:
    yield from _bulk("INSERT OR IGNORE INTO checkpoints VALUES {}", c.checkpoints)
    seasons = [(s.community, s.number, int(s.ended_at), json.dumps(s.podium)) for s in c.seasons]
    yield from _bulk("INSERT INTO seasons VALUES {}", seasons)


def _access(changes: Changes) -> Iterator[Statement]:
    c = changes.access
    if c.rooms:
        yield from _upsert(
            "rooms", "community", "moderator, used_at", [(k, *v) for k, v in c.rooms.items() if v]
        )
    if c.addresses:
        addresses = [(address, *it.table, it.current) for address, it in c.addresses.items() if it]
        yield from _upsert("addresses", "address", "community, channel, current", addresses)
    for hashed, session in c.sessions.items():
        yield "DELETE FROM sessions WHERE hash = ?", (hashed,)
        if session:
            rows = [
                (hashed, *key, id_, session.browser, int(session.used_at))
                for key, id_ in session.tables.items()
            ]
            yield from _bulk("INSERT INTO sessions VALUES {}", rows)
    for hashed, ticket in c.tickets.items():
        if ticket:
            yield "INSERT INTO tickets VALUES (?, ?, ?, ?, ?, ?)", (hashed, *ticket.table, *ticket[1:])
        else:
            yield "DELETE FROM tickets WHERE hash = ?", (hashed,)
    for revocation in c.revocations:
        theirs = "community = ?1 AND player = coalesce(?2, player)"
        yield f"DELETE FROM sessions WHERE {theirs} AND browser != ?3", revocation
        yield f"DELETE FROM tickets WHERE {theirs}", revocation[:2]


def _bookkeeping(c: Changes) -> Iterator[Statement]:
    yield from _bulk("INSERT INTO requests (hash, at) VALUES {}", [(id_, int(at)) for id_, at in c.requests])
    mod_log = [
        (d.community, int(d.at), d.moderator, d.command, d.target, d.detail, d.reason) for d in c.mod_log
    ]
    yield from _bulk(
        "INSERT INTO deeds (community, at, moderator, command, target, detail, reason) VALUES {}", mod_log
    )
    errands = [(id_, it.community, codec.ERRAND.dump(it)) for id_, it in c.errands.items() if it]
    yield from _bulk("INSERT INTO errands VALUES {}", errands)
    yield from _delete("errands", "id", [(id_,) for id_, it in c.errands.items() if it is None])
    for forgotten in (player for player in c.players if player.key is None):
        yield (
            "UPDATE deeds SET reason = '' WHERE community = ? AND target = ?",
            (forgotten.community, forgotten.id),
        )
    if c.status is not None:
        yield from _upsert("meta", "key", "value", [("status", c.status)])
    yield from _upsert(
        "meta", "key", "value", [(f"heartbeat:{name}", at) for name, at in c.heartbeats.items()]
    )
    if c.prune_at is not None:
        oldest = "SELECT id FROM requests ORDER BY id LIMIT ?"
        yield (
            f"DELETE FROM requests WHERE id IN ({oldest}) AND at < ?",
            (_PRUNED_AT_ONCE, c.prune_at - REQUEST_SECONDS),
        )
        yield "DELETE FROM carried WHERE at < ?", (c.prune_at - TOMBSTONE_SECONDS,)
        yield "DELETE FROM checkpoints WHERE hour < ?", ((c.prune_at - _CHECKPOINT_SECONDS) // HOUR,)
        yield "DELETE FROM sessions WHERE used_at < ?", (c.prune_at - SESSION_SECONDS,)
        yield "DELETE FROM tickets WHERE expires_at < ?", (c.prune_at,)
