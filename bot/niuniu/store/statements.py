"""One wallet's lines of the ledger, with the people on the other side of each gift and fine."""

import json

from niuniu.economy.wallet import Cause, StatementLine
from niuniu.model.ids import PlayerId
from niuniu.store.boards import Query

_MINE = "SELECT id, account, cause, round, chips, at FROM entries WHERE account = ?1 AND account > 0"
_TRANSFERS = f"{_MINE} AND cause IN ('gift', 'fine', 'grant', 'season')"
_ROUNDS = f"{_MINE} AND cause = 'round'"

# The entries of one transfer have consecutive ids. A gift or a player's fine is the payer, then the payee.
# A banker's fine is up to nine payees, then the banker.
_SAME_CAUSE = "FROM entries o WHERE o.cause = e.cause AND o.round IS e.round AND o.account != e.account"
_OTHER_SIDE = f"""CASE WHEN e.cause IN ('gift', 'fine') THEN coalesce(
    (SELECT json_array(o.account) {_SAME_CAUSE}
        AND o.id = e.id + CASE WHEN e.chips < 0 THEN 1 ELSE -1 END AND o.chips = -e.chips),
    (SELECT json_group_array(o.account) {_SAME_CAUSE} AND o.id BETWEEN e.id - 9 AND e.id + 9
        AND (o.chips < 0) != (e.chips < 0) AND (o.chips < 0) = (o.id > e.id))
) ELSE '[]' END"""


async def statement(
    query: Query, player: PlayerId, skip: int, count: int, *, rounds: bool
) -> list[StatementLine]:
    """A player's gifts, fines, grants and seasons' resets, with their `rounds` if asked, newest first."""
    wanted = f"{_TRANSFERS} UNION ALL {_ROUNDS}" if rounds else _TRANSFERS
    sql = (
        f"SELECT cause, chips, at, round, {_OTHER_SIDE} "
        f"FROM ({wanted} ORDER BY id DESC LIMIT ?2 OFFSET ?3) e ORDER BY id DESC"
    )
    return [
        StatementLine(Cause(cause), chips, at, round_id, tuple(json.loads(others)))
        for cause, chips, at, round_id, others in await query(sql, player, count, skip)
    ]
