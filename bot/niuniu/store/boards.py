"""The leaderboards and past seasons of a community. No query here reads the ledger."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from niuniu.economy.standing import Board, Place, ranked
from niuniu.model.clock import DAY, HOUR
from niuniu.model.ids import CommunityId, PlayerId
from niuniu.store.rows import Community, Season

Query = Callable[..., Awaitable[list[Any]]]

_SHOWN = "FROM players p WHERE listed AND community = ?1 AND barred_until <= ?2"
_WEEK_AGO = "SELECT winnings FROM checkpoints WHERE player = p.id AND hour >= ?3 ORDER BY hour LIMIT 1"
_SCORES = {
    Board.SEASON: f"SELECT id, season_winnings AS score {_SHOWN} AND season = ?4 {{}}",
    # The LIMIT keeps SQLite from merging the two queries, and then seeking each checkpoint twice.
    Board.WEEK: f"SELECT * FROM (SELECT id, winnings - ({_WEEK_AGO}) AS score {_SHOWN} {{}} LIMIT -1) "
    "WHERE score IS NOT NULL",
    Board.MATCHES: f"SELECT id, match_wins AS score {_SHOWN} AND match_wins > 0 {{}}",
    Board.CHIPS: f"SELECT id, balance AS score {_SHOWN} {{}}",
}
"""The players and scores of each board, with a gap for one more condition."""


class Leaderboard:
    """One board at one moment."""

    def __init__(self, query: Query, board: Board, community: Community, now: float) -> None:
        self._query = query
        self._everyone, self._one = _SCORES[board].format(""), _SCORES[board].format("AND id = ?5")
        self._arguments = community.id, now, int((now - 7 * DAY) // HOUR), community.season

    async def page(self, skip: int, count: int) -> list[Place]:
        sql = f"{self._everyone} ORDER BY score DESC, id LIMIT ?5 OFFSET ?6"
        rows = await self._query(sql, *self._arguments, count, skip)
        first = await self.place_of(rows[0][0]) if rows and skip else None
        return ranked(rows, skip, first[0].rank if first else 1)

    async def first(self, count: int) -> list[Place]:
        """Cut by place, so with everyone who ties for the last of them."""
        if not (places := await self.page(0, count)):
            return []
        sql = f"SELECT * FROM ({self._everyone}) WHERE score >= ?5 ORDER BY score DESC, id"
        return ranked(await self._query(sql, *self._arguments, places[-1].score))

    async def place_of(self, player: PlayerId) -> tuple[Place, int] | None:
        """A player's place, and how many are on the board."""
        mine = f"(SELECT score FROM ({self._one}))"
        sql = f"SELECT {mine}, sum(score > {mine}), count(*) FROM ({self._everyone})"
        [(score, ahead, size)] = await self._query(sql, *self._arguments, player)
        return None if score is None else (Place(ahead + 1, player, score), size)


async def past_seasons(query: Query, community: CommunityId, skip: int, count: int) -> list[Season]:
    """Newest first."""
    sql = "SELECT number, ended_at, podium FROM seasons WHERE community = ? ORDER BY number DESC"
    return [
        Season(community, number, ended_at, tuple(map(tuple, json.loads(podium))))
        for number, ended_at, podium in await query(f"{sql} LIMIT ? OFFSET ?", community, count, skip)
    ]
