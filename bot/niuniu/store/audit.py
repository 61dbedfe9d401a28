"""Proving that the ledger balances, and that holds match live rounds. Each check yields its findings."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from niuniu.game.table import Table
from niuniu.model.ids import HOUSE, MINT, PlayerId
from niuniu.store.codec import RECORD, TABLE, Unreadable
from niuniu.store.expected_holds import expected_holds
from niuniu.store.snapshot import Progress, count

_PLAYER = "coalesce(p.key, 'forgotten:' || p.id)"
_WALLETS = f"""
    SELECT c.key, {_PLAYER}, p.balance, (SELECT coalesce(sum(chips), 0) FROM holds WHERE player = p.id)
    FROM players p LEFT JOIN communities c ON c.id = p.community ORDER BY p.id
"""
_WRONG_BALANCES = f"""
    SELECT community, account, sum(stated), sum(entered) FROM (
        SELECT community, account, 0 AS stated, chips AS entered FROM entries
        UNION ALL SELECT community, id, balance, 0 FROM players
        UNION ALL SELECT id, {HOUSE}, house, 0 FROM communities
        UNION ALL SELECT id, {MINT}, mint, 0 FROM communities
    ) GROUP BY community, account HAVING sum(stated) != sum(entered)
"""
_ROUNDS = """
    SELECT r.round, r.community, r.record, coalesce(e.entries, '[]') FROM rounds r LEFT JOIN (
        SELECT round, json_group_array(json_array(account, chips)) AS entries
        FROM entries WHERE round IS NOT NULL GROUP BY round
    ) e USING (round)
"""


class Account(NamedTuple):
    community: str
    player: str
    balance: int
    """Held chips included."""
    held: int


def wallets(db: sqlite3.Connection) -> Iterator[Account]:
    """Those of people and robots. The house and the mint have none."""
    return map(Account._make, db.execute(_WALLETS))


def findings(db: sqlite3.Connection, progress: Progress) -> Iterator[str]:
    checks = {
        "the file": damage(db),
        "the ledger": _ledger(db),
        "the balances": _balances(db),
        "the rounds": _rounds(db, progress),
        "the holds": _holds(db),
    }
    for done, (name, check) in enumerate(checks.items()):
        progress(f"Checking {name}", done, len(checks))
        try:
            yield from check
        except (sqlite3.Error, TypeError) as error:  # SQLite lets any column be given any type.
            yield f"Could not finish checking {name}: {error}."


def damage(db: sqlite3.Connection) -> Iterator[str]:
    for (line,) in db.execute("PRAGMA integrity_check(10)"):
        if line != "ok":
            yield f"SQLite finds the file damaged: {' '.join(line.split())}."


def _community(db: sqlite3.Connection, community: int) -> str:
    found = db.execute("SELECT key FROM communities WHERE id = ?", [community]).fetchone()
    return str(found[0]) if found else f"unknown community {community}"


def _who(db: sqlite3.Connection, community: int, account: int) -> str:
    found = db.execute(f"SELECT {_PLAYER} FROM players p WHERE id = ?", [account]).fetchone()
    own: dict[int, str] = {HOUSE: "the house", MINT: "the mint"}
    name = found[0] if found else own.get(account, f"unknown player {account}")
    return f"{name} in {_community(db, community)}"


def _ledger(db: sqlite3.Connection) -> Iterator[str]:
    for community, off in db.execute("SELECT community, sum(chips) off FROM entries GROUP BY 1 HAVING off"):
        yield f"The entries of {_community(db, community)} add up to {off}, not to 0."
    by_round = "SELECT round, sum(chips) off FROM entries WHERE round IS NOT NULL GROUP BY 1 HAVING off"
    for round_id, off in db.execute(by_round):
        yield f"The entries of round {round_id} add up to {off}, not to 0."


def _balances(db: sqlite3.Connection) -> Iterator[str]:
    for community, account, stated, entered in db.execute(_WRONG_BALANCES):
        yield f"The balance of {_who(db, community, account)} is {stated}, but its entries come to {entered}."
    for wallet in wallets(db):
        if not 0 <= wallet.held <= wallet.balance:
            yield f"{wallet.player} in {wallet.community} has {wallet.balance} chips, and {wallet.held} held."


def _rounds(db: sqlite3.Connection, progress: Progress) -> Iterator[str]:
    total = count(db, "rounds")
    for done, (round_id, community, stored, entries) in enumerate(db.execute(_ROUNDS)):
        progress("Checking the rounds", done, total)
        try:
            record = RECORD.load(stored)
        except Unreadable:
            yield f"The record of round {round_id} is damaged."
            continue
        recorded = Counter({} if record.match else record.net)  # Points never reach the ledger.
        recorded[HOUSE] += record.fee
        entered = _totals(json.loads(entries))
        for account in sorted({*recorded, *entered}):
            if entered[account] != recorded[account]:
                yield (
                    f"Round {round_id} entered {entered[account]} for {_who(db, community, account)}, "
                    f"but its record says {recorded[account]}."
                )
    # A fine is paid at once, so its round may be in play still, or have been voided without a record.
    paid = "SELECT DISTINCT round FROM entries WHERE cause = 'round'"
    for (round_id,) in db.execute(f"{paid} EXCEPT SELECT round FROM rounds"):
        yield f"Round {round_id} was paid, but has no record."


def _totals(entries: Iterable[tuple[PlayerId, int]]) -> Counter[PlayerId]:
    totals: Counter[PlayerId] = Counter()
    for account, chips in entries:
        totals[account] += chips
    return totals


def _holds(db: sqlite3.Connection) -> Iterator[str]:
    held: dict[str, dict[PlayerId, int]] = {}
    for player, round_id, chips in db.execute("SELECT player, round, chips FROM holds"):
        held.setdefault(round_id, {})[player] = chips
    for community, round_id, state in db.execute("SELECT community, round, state FROM tables"):
        holds = held.pop(round_id, {})
        try:
            yield from _table(db, community, TABLE.load(state), holds)
        except Unreadable:
            yield f"The table of round {round_id} is damaged. The bot will void it when it next starts."
    for round_id, holds in held.items():
        for player, chips in holds.items():
            home = db.execute("SELECT community FROM players WHERE id = ?", [player]).fetchone()
            who = _who(db, home[0] if home else 0, player)
            yield f"An orphan hold: round {round_id} is not in play, but holds {chips} chips of {who}."


def _table(
    db: sqlite3.Connection, community: int, table: Table, holds: Mapping[PlayerId, int]
) -> Iterator[str]:
    due = expected_holds(table)
    for player in sorted({*due, *holds}):
        chips, (least, most) = holds.get(player, 0), due.get(player, (0, 0))
        if not least <= chips <= most:
            needed = least if least == most else f"{least} to {most}"
            who = _who(db, community, player)
            yield f"Round {table.round_id} holds {chips} chips of {who}, but should hold {needed}."
