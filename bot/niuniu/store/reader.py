"""Every question that is put to the database while the bot runs."""

import json
from collections.abc import Collection
from functools import lru_cache
from typing import Any

import aiosqlite

from niuniu.economy.standing import Board
from niuniu.economy.wallet import StatementLine, Wallet
from niuniu.game.record import Record
from niuniu.game.tally import FinalTally
from niuniu.model.ids import CommunityId, Identity, PlayerId, PostKey, RoundId, TableKey
from niuniu.model.plans import Errand, ModLogEntry
from niuniu.store import codec
from niuniu.store.access import AccessReader
from niuniu.store.batch_connection import BatchConnection
from niuniu.store.boards import Leaderboard, past_seasons
from niuniu.store.erasing import OWNED_TABLES
from niuniu.store.rows import (
    COMMUNITY_COLUMNS,
    COMMUNITY_JSON,
    Community,
    PanelKey,
    Player,
    Posted,
    Prefs,
    Season,
    StoredPanel,
    Tombstone,
)
from niuniu.store.statements import statement

_COMMUNITY = ", ".join(f"json(c.{it})" if it in COMMUNITY_JSON else f"c.{it}" for it in COMMUNITY_COLUMNS)
_HOLDS = "json((SELECT json_group_object(round, chips) FROM holds WHERE player = p.id))"
_PLAYER = f"p.id, p.community, p.key, p.name, p.balance, {_HOLDS}, p.profile"


def _community(row: list[Any]) -> Community:
    stored = dict(zip(COMMUNITY_COLUMNS, row, strict=True))
    stored["disabled"], stored["enabled"] = tuple(stored["disabled"]), tuple(stored["enabled"])
    stored["plans"] = _plans(stored["plans"])
    return Community(**stored)


_plans = lru_cache(maxsize=1024)(codec.PLANS.load)
# By its stored text, so never stale. A profile changes about once a round, and is read for every move.
_profile = lru_cache(maxsize=4096)(codec.PROFILE.load)


def _player(row: list[Any]) -> Player:
    id_, community, key, name, balance, holds, profile = row
    return Player(id_, community, key, name, Wallet(balance, holds), _profile(profile))


class Reader:
    def __init__(self, db: aiosqlite.Connection | BatchConnection) -> None:
        self._db = db
        self.access = AccessReader(self._each, self._rows)

    async def _rows(self, sql: str, *arguments: object) -> list[Any]:
        return list(await self._db.execute_fetchall(sql, arguments))

    async def _each(self, columns: str, join: str, wanted: Collection[object]) -> list[Any]:
        """Look up many values, each as `w.value`. They come back in one row: see `writer` for the reason."""
        sql = f"SELECT json_group_array(json_array({columns})) FROM json_each(?) w CROSS JOIN {join}"
        rows: list[Any] = json.loads((await self._rows(sql, json.dumps(wanted, default=list)))[0][0])
        return rows

    # By id or key

    async def communities(self, ids: Collection[CommunityId]) -> dict[CommunityId, Community]:
        return {
            row[0]: _community(row)
            for row in await self._each(_COMMUNITY, "communities c ON c.id = w.value", ids)
        }

    async def communities_by_key(self, keys: Collection[str]) -> dict[str, Community]:
        join = "communities c ON c.key = w.value OR c.former_key = w.value"
        return {row[0]: _community(row[1:]) for row in await self._each(f"w.value, {_COMMUNITY}", join, keys)}

    async def players(self, ids: Collection[PlayerId]) -> dict[PlayerId, Player]:
        return {row[0]: _player(row) for row in await self._each(_PLAYER, "players p ON p.id = w.value", ids)}

    async def members(self, keys: Collection[tuple[CommunityId, str]]) -> list[Player]:
        by_community: dict[CommunityId, list[str]] = {}
        for community, key in keys:
            by_community.setdefault(community, []).append(key)
        join = "json_each(w.value) k CROSS JOIN players p ON p.key = k.value AND p.community = w.key + 0"
        return [_player(row) for row in await self._each(_PLAYER, join, by_community)]

    async def wallets_of(self, key: str) -> list[PlayerId]:
        return [row[0] for row in await self._rows("SELECT id FROM players WHERE key = ? ORDER BY id", key)]

    async def identities(self, ids: Collection[PlayerId]) -> dict[PlayerId, Identity]:
        rows = await self._each("p.id, p.key, p.name", "players p ON p.id = w.value", ids) if ids else []
        return {id_: Identity(key, name) for id_, key, name in rows}

    async def prefs(self, keys: Collection[str]) -> dict[str, Prefs]:
        rows = await self._each("p.key, p.prefs", "people p ON p.key = w.value", keys)
        return {key: codec.PREFS.load(prefs) for key, prefs in rows}

    async def tombstones(self, hashes: Collection[str]) -> dict[str, Tombstone]:
        rows = await self._each("c.hash, c.state", "carried c ON c.hash = w.value", hashes)
        return {key: codec.TOMBSTONE.load(state) for key, state in rows}

    async def requests(self, hashes: Collection[int]) -> dict[int, float]:
        return dict(await self._each("r.hash, r.at", "requests r ON r.hash = w.value", hashes))

    # Rounds

    async def has_round(self, round_id: RoundId) -> bool:
        return bool(await self._rows("SELECT 1 FROM rounds WHERE round = ?", round_id))

    async def _records(self, sql: str, *arguments: object) -> list[Record]:
        return [
            codec.RECORD.load(row[0]) for row in await self._rows(f"SELECT record FROM {sql}", *arguments)
        ]

    async def record(self, community: CommunityId, round_id: str) -> Record | None:
        found = await self._records("rounds WHERE round = ? AND community = ?", round_id, community)
        return found[0] if found else None

    async def records(self, ids: Collection[RoundId]) -> dict[RoundId, Record]:
        rows = await self._each("r.round, r.record", "rounds r ON r.round = w.value", ids)
        return {round_id: codec.RECORD.load(record) for round_id, record in rows}

    async def latest_record(self, key: TableKey) -> Record | None:
        found = await self._records(
            "rounds WHERE community = ? AND channel = ? ORDER BY id DESC LIMIT 1", *key
        )
        return found[0] if found else None

    async def numbered_record(self, key: TableKey, number: int) -> Record | None:
        """The latest round with that number in a channel, where each table and match counts from 1."""
        recent = "SELECT * FROM rounds WHERE community = ? AND channel = ? ORDER BY id DESC LIMIT 2000"
        found = await self._records(
            f"({recent}) WHERE json_extract(record, '$.number') = ? ORDER BY id DESC LIMIT 1", *key, number
        )
        return found[0] if found else None

    async def _tally(self, where: str, *arguments: object) -> FinalTally | None:
        found = await self._rows(
            f"SELECT state FROM tallies WHERE {where} ORDER BY id DESC LIMIT 1", *arguments
        )
        return codec.TALLY.load(found[0][0]) if found else None

    async def tally(self, community: CommunityId, tally_id: str) -> FinalTally | None:
        return await self._tally("tally = ? AND community = ?", tally_id, community)

    async def latest_tally(self, key: TableKey) -> FinalTally | None:
        return await self._tally("community = ? AND channel = ?", *key)

    async def latest_tallies(self, keys: Collection[TableKey]) -> dict[TableKey, FinalTally]:
        return {key: tally for key in keys if (tally := await self.latest_tally(key))}

    async def history(self, player: PlayerId, skip: int, count: int) -> list[Record]:
        """A player's rounds, newest first."""
        paid = "SELECT round FROM entries WHERE cause = 'round' AND account > 0 AND account = ?1"
        for_chips = f"SELECT id FROM ({paid} ORDER BY id DESC LIMIT ?2 + ?3) CROSS JOIN rounds USING (round)"
        for_points = "SELECT round FROM match_rounds WHERE player = ?1 ORDER BY round DESC LIMIT ?2 + ?3"
        mine = f"{for_chips} UNION ALL SELECT * FROM ({for_points})"
        return await self._records(
            f"rounds WHERE id IN ({mine}) ORDER BY id DESC LIMIT ?2 OFFSET ?3", player, count, skip
        )

    # A community's people

    def leaderboard(self, board: Board, community: Community, now: float) -> Leaderboard:
        return Leaderboard(self._rows, board, community, now)

    async def seasons(self, community: CommunityId, skip: int, count: int) -> list[Season]:
        return await past_seasons(self._rows, community, skip, count)

    async def statement(
        self, player: PlayerId, skip: int, count: int, *, rounds: bool
    ) -> list[StatementLine]:
        return await statement(self._rows, player, skip, count, rounds=rounds)

    async def _ids(self, condition: str, *arguments: object) -> list[PlayerId]:
        rows = await self._rows(f"SELECT id FROM players WHERE community = ? AND {condition}", *arguments)
        return [row[0] for row in rows]

    async def players_in(self, community: CommunityId) -> list[PlayerId]:
        return await self._ids("key IS NOT NULL", community)

    async def regulars(self, community: CommunityId, count: int) -> list[PlayerId]:
        """People to offer as buttons: those who have played first, and the richest of them."""
        return await self._ids("ranked ORDER BY listed DESC, balance DESC, id LIMIT ?", community, count)

    async def named(self, community: CommunityId, name: str, count: int) -> list[PlayerId]:
        return await self._ids("ranked AND name = ? COLLATE NOCASE LIMIT ?", community, name, count)

    async def with_handle(self, community: CommunityId, handle: str, count: int) -> list[PlayerId]:
        return await self._ids("handle != '' AND handle = ? LIMIT ?", community, handle.lower(), count)

    async def barred(self, community: CommunityId, now: float, count: int) -> list[PlayerId]:
        return await self._ids("ranked AND barred_until > ? LIMIT ?", community, now, count)

    async def mod_log(
        self, community: CommunityId, player: PlayerId | None, skip: int, count: int
    ) -> list[ModLogEntry]:
        """Newest first. With a player, only what they did or had done to them."""
        sql = (
            "SELECT community, at, moderator, command, target, detail, reason FROM deeds "
            "WHERE community = ?1 AND (?2 IS NULL OR ?2 IN (moderator, target)) "
            "ORDER BY id DESC LIMIT ?3 OFFSET ?4"
        )
        return [ModLogEntry(*row) for row in await self._rows(sql, community, player, count, skip)]

    async def wanting_reminders(
        self, community: CommunityId, called_before: float, count: int
    ) -> list[PlayerId]:
        """Those who asked for a DM when a table opens, least recently called first."""
        sql = (
            "SELECT id, coalesce(json_extract(profile, '$.called_at'), 0) AS called_at FROM players "
            "WHERE community = ? AND ranked AND json_extract(profile, '$.wants_call') AND called_at <= ? "
            "ORDER BY called_at, id LIMIT ?"
        )
        return [row[0] for row in await self._rows(sql, community, called_before, count)]

    # At start-up

    async def tables(self) -> list[tuple[TableKey, RoundId, str]]:
        """Every table, with its state still encoded, so that one which will not load costs no other."""
        rows = await self._rows("SELECT community, channel, round, state FROM tables")
        return [
            (TableKey(community, channel), round_id, state) for community, channel, round_id, state in rows
        ]

    async def holders(self, round_id: RoundId) -> list[PlayerId]:
        return [row[0] for row in await self._rows("SELECT player FROM holds WHERE round = ?", round_id)]

    async def posts(self) -> list[Posted]:
        """In the order of a chat: results, then tallies, and last the live tables."""
        sql = (
            "SELECT * FROM posts "
            "ORDER BY round IN (SELECT round FROM tables), round IN (SELECT tally FROM tallies)"
        )
        return [
            Posted(PostKey(round_id, viewer or None), TableKey(community, channel), *message)
            for round_id, viewer, community, channel, *message in await self._rows(sql)
        ]

    async def errands(self) -> list[Errand]:
        return [
            codec.ERRAND.load(row[0]) for row in await self._rows("SELECT state FROM errands ORDER BY rowid")
        ]

    async def with_plans(self) -> list[Community]:
        ids = [row[0] for row in await self._rows("SELECT id FROM communities WHERE plans != '{}'")]
        return list((await self.communities(ids)).values())

    async def panels(self) -> dict[PanelKey, StoredPanel]:
        sql = "SELECT community, channel, player, ephemeral, message, image, dm_channel FROM panels"
        return {
            PanelKey(TableKey(community, channel), player, bool(ephemeral)): StoredPanel(*message)
            for community, channel, player, ephemeral, *message in await self._rows(sql)
        }

    async def community_keys(self, platform: str) -> list[str]:
        """The communities on a platform that have not removed the bot."""
        sql = "SELECT key FROM communities WHERE key GLOB ? AND removed_at IS NULL"
        return [row[0] for row in await self._rows(sql, f"{platform}:*")]

    async def owned_tables(self) -> list[tuple[str, str]]:
        return await self._rows(OWNED_TABLES)

    async def meta(self) -> dict[str, Any]:
        return dict(await self._rows("SELECT key, value FROM meta"))

    async def last_ids(self) -> tuple[int, int]:
        """The highest community id and player id in use."""
        [(community, player)] = await self._rows(
            "SELECT (SELECT max(id) FROM communities), max(id) FROM players"
        )
        return community or 0, player or 0
