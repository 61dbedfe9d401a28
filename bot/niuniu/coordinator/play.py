"""Stepping a table within a unit of work, and all that follows from a step outside the table."""

import logging
import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from niuniu.coordinator.work import Work
from niuniu.economy.allowance import claim_daily
from niuniu.economy.wallet import Cause
from niuniu.game import moves
from niuniu.game.draft import World
from niuniu.game.hands import STRENGTH
from niuniu.game.modes import Pile
from niuniu.game.record import Ending, Outcome, Record
from niuniu.game.step import Step, step, wallets_needed
from niuniu.model.clock import MINUTE
from niuniu.model.ids import HOUSE, PlayerId, PostKey, RoundId, TableKey
from niuniu.store.rows import EVERYWHERE, Carried, Player, Posted, Profile

log = logging.getLogger(__name__)

_ROBOT_RESERVE_BETS = 20
"""A robot collects its daily chips once it could not cover this many of the least bets."""


async def play(work: Work, key: TableKey, event: moves.Event) -> Step:
    table = work.tables.get(key)
    await work.communities.find(key.community)
    if needed := wallets_needed(table, event):
        await work.players.load(needed)
    world = World(
        work.now, lambda id_: work.players[id_].wallet, partial(work.rules, key.community), work.host.draws
    )
    while True:
        result = step(table, event, world)
        coming = result.table.draw.round if result.table else None
        if not (coming and (table is None or result.records) and await _taken(work, coming)):
            break
    work.tables[key] = result.table
    for player, wallet in result.wallets.items():
        work.set_wallet(player, wallet)
    for transfer in result.transfers:
        work.book(key.community, transfer)
    for player in result.folded:
        assert table is not None
        work.set_profile(player, fled_until=work.now + table.rules.flee_minutes * MINUTE)
    for record in result.records:
        _finished(work, key, record)
    if result.folded or result.records:
        await _stand_up_the_fled(
            work, [at for at, _ in work.tables_in(key.community)] if result.folded else [key]
        )
    if table:
        await _forget_those_waiting(work, result.wallets, table.draw.round)
    return result


async def _taken(work: Work, round_id: RoundId) -> bool:
    in_batch = any(table and table.draw.round == round_id for table in work.tables.changed.values())
    in_batch = in_batch or any(record.round == round_id for _, record in work.records)
    return in_batch or round_id in work.state.rounds or await work.reader.has_round(round_id)


def _finished(work: Work, key: TableKey, record: Record) -> None:
    work.journal.append(work.records, (key, record))
    holders = [hand.player for hand in record.hands if hand.player and not work.players[hand.player].robot]
    for viewer in (None, *holders):
        work.journal.append(work.owed, Posted(PostKey(record.round, viewer), key))
    if record.outcome is Outcome.SETTLED:
        _keep_figures(work, record)
    for seat in table.seats if (table := work.tables.get(key)) else ():
        if seat.robot:
            refill_robot(work, key, seat.player)


async def _stand_up_the_fled(work: Work, keys: list[TableKey]) -> None:
    """A free fold costs a player their other seats too, each as soon as it is between rounds."""
    for key in keys:
        table = work.tables.get(key)
        if table and not table.in_play:
            await work.players.load(seat.player for seat in table.seats)
            for seat in table.seats:
                if work.players[seat.player].profile.fled_until > work.now and work.tables.get(key):
                    await play(work, key, moves.Remove(seat.player))


async def _forget_those_waiting(work: Work, players: Iterable[PlayerId], round_id: RoundId) -> None:
    """Go on with the `forgetme` of any of them whose chips that round no longer holds."""
    for id_ in sorted(players):
        player = work.players[id_]
        if player.profile.forgetting and player.key and round_id not in player.wallet.holds:
            await forget(work, player.key)


def _keep_figures(work: Work, record: Record) -> None:
    bets: dict[PlayerId, list[tuple[Pile | None, int]]] = {}
    for bet in record.bets:
        bets.setdefault(bet.player, []).append((bet.pile, bet.chips))
    for player in {*bets, record.banker or HOUSE} - {HOUSE}:
        old, hand = work.players[player].profile, record.hand_of(player)
        kinds = [kind for kind in (old.best, hand.played.kind if hand else None) if kind]
        work.set_profile(
            player,
            rounds=old.rounds + 1,
            wins=old.wins + (record.net[player] > 0),
            best=max(kinds, key=STRENGTH.__getitem__, default=None),
            last_bets=tuple(bets.get(player, old.last_bets)),
        )


def collect_daily(work: Work, player: Player, chips: int) -> None:
    work.set_profile(
        player.id, allowance=claim_daily(player.profile.allowance, player.wallet, chips, work.now)
    )
    work.mint(player.id, chips, Cause.DAILY)


def refill_robot(work: Work, key: TableKey, id_: PlayerId) -> None:
    robot, rules = work.players[id_], work.rules_at(key)
    short = robot.wallet.balance < _ROBOT_RESERVE_BETS * rules.min_bet * rules.top_pay
    if short and rules.daily_chips and not robot.profile.allowance.daily_wait(work.now):
        collect_daily(work, robot, rules.daily_chips)


async def end(work: Work, key: TableKey, ending: Ending) -> Record | None:
    """End a table from outside. This never fails: what cannot be settled is voided."""
    table = work.tables.get(key)
    if table is None:
        return None
    for reason in dict.fromkeys((ending, Ending.FAULT)):
        mark = work.journal.mark()
        try:
            records = (await play(work, key, moves.End(reason))).records
            return records[0] if records else None
        except sqlite3.Error:  # The database, not the round: try again later.
            raise
        except Exception:
            log.exception("Round %s could not be ended (%s)", table.draw.round, reason)
            work.journal.roll_back(mark)
    await discard(work, key, table.draw.round)
    return None


async def discard(work: Work, key: TableKey, round_id: RoundId) -> None:
    """Void a round from its hold rows alone."""
    await work.communities.find(key.community)
    await work.players.load(holders := await work.reader.holders(round_id))
    for player in {*holders, *work.players.changed}:
        work.set_wallet(player, work.players[player].wallet.holding(round_id, 0))
    table = work.tables.get(key)
    if table is None or table.draw.round == round_id:  # By a later try, another may have opened there.
        work.tables[key] = None
        work.journal.append(work.discarded, key)
    await _forget_those_waiting(work, {*holders, *work.players.changed}, round_id)


async def leave_every_table(work: Work, player: Player, event: moves.Leave | moves.Remove) -> None:
    for key, table in work.tables_in(player.community):
        if table.seat_of(player.id) or (
            not table.mode.seated and (table.has(player.id) or table.opener == player.id)
        ):
            await play(work, key, event)


async def forget(work: Work, person: str) -> bool:
    """Erase a person everywhere. While a round holds their chips, only mark them, and say False."""
    for player in await work.wallets_of(person):
        for key, table in work.tables_in(player.community):
            if (table.has(player.id) or table.opener == player.id) and table.draw.round not in work.players[
                player.id
            ].wallet.holds:
                await play(work, key, moves.Remove(player.id))
    players = await work.wallets_of(person)
    if any(player.wallet.holds for player in players):
        for player in players:
            work.set_profile(player.id, forgetting=True)
        return False
    prefs = await work.prefs.find(person)
    everywhere = work.carried_hash((EVERYWHERE, person))
    earlier = await work.carried.find(everywhere)
    if prefs and prefs.break_until > max(work.now, earlier.break_until if earlier else 0):
        work.carried[everywhere] = Carried(work.now, break_until=prefs.break_until)
    for player in players:
        old = player.profile
        limits = Profile(old.allowance, old.barred_until, old.fled_until)
        work.carried[work.carried_hash((player.community, person))] = Carried(work.now, limits)
        work.mint(player.id, -player.wallet.balance, Cause.CLOSE)
        work.players[player.id] = replace(work.players[player.id], key=None, name="", profile=Profile())
        work.members[player.community, person] = None
    work.prefs[person] = None
    return True
