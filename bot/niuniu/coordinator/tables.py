"""Stepping a table within a unit of work, and all that follows from a step outside the table."""

import logging
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from niuniu.coordinator.privacy import erase
from niuniu.coordinator.statistics import count_match_win, update_statistics
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.economy.allowance import claim_daily
from niuniu.economy.wallet import Cause
from niuniu.game import events
from niuniu.game.record import Ending, Record, RoundOutcome
from niuniu.game.seated.bidding import most_held
from niuniu.game.settings import WINNER_ROLE
from niuniu.game.step import Step, step, wallets_needed
from niuniu.game.table import Phase, Table
from niuniu.game.tally import FinalTally
from niuniu.game.transition import World
from niuniu.model.clock import MINUTE
from niuniu.model.ids import ROBOT_KEYS, CommunityId, PlayerId, PostKey, RoundId, TableKey
from niuniu.model.outcomes import Refused
from niuniu.store.rows import Player, Posted

log = logging.getLogger(__name__)

_RANKED_MATCH_ROUNDS = 10
_RANKED_MATCH_PEOPLE = 3
"""A match counts for `top matches` if so many people played so many rounds to the end."""
_ROBOT_RESERVE_BETS = 20
"""A robot collects its daily chips once it could not cover this many of the least bets."""


async def step_table(uow: UnitOfWork, key: TableKey, event: events.Event) -> Step:
    table = uow.tables.get(key)
    if key.community not in uow.communities:
        await uow.communities.load([key.community])
    if needed := wallets_needed(table, event):
        await uow.players.load(needed)
    rules, skew = partial(uow.rules, key.community), uow.skew
    awaits_season = uow.communities[key.community].plans.season is not None
    world = World(
        uow.now - skew,
        lambda id_: uow.players[id_].wallet,
        rules,
        uow.host.seeds,
        skew,
        awaits_season,
        _hidden_bids(uow, key),
    )
    while True:
        result = step(table, event, world)
        coming = result.table.round_id if result.table else None
        if not (
            coming
            and (table is None or result.records or coming != table.round_id)
            and await _taken(uow, coming)
        ):
            break
    uow.tables[key] = result.table and await _with_spare_robot(uow, key, result.table)
    for player, wallet in result.wallets.items():
        uow.set_wallet(player, wallet)
    for transfer in result.transfers:
        uow.book(key.community, transfer)
    for player in result.folded:
        assert table is not None
        uow.set_profile(player, fled_until=uow.now + table.rules.flee_minutes * MINUTE)
    for record in result.records:
        _finished(uow, key, record)
    for tally in result.tallies:
        await _tallied(uow, key, tally)
    if (
        result.table
        and result.table.phase is Phase.ARRANGING
        and not (table and table.phase is Phase.ARRANGING)
    ):
        await _arrange_for_those_who_asked(uow, key, result.table)
    if result.folded or result.records:
        await _stand_up_the_fled(
            uow, [at for at, _ in uow.tables_in(key.community)] if result.folded else [key]
        )
    if result.records:
        await refresh_offers(uow, key.community, but=key)
    if table:
        await _forget_those_waiting(uow, result.wallets, table.round_id)
    return result


def _hidden_bids(uow: UnitOfWork, key: TableKey) -> dict[RoundId, int]:
    live = uow.state.live.get(key.community)
    if live is None or live.channels == {key.channel}:
        return {}
    tables = (table for _, table in uow.tables_in(key.community))
    return {table.round_id: most_held(table) for table in tables if table.phase is Phase.BIDDING}


async def _with_spare_robot(uow: UnitOfWork, key: TableKey, table: Table) -> Table:
    """Note what a robot could bring to a waiting table, so that none is offered who could not sit."""
    if table.phase is not Phase.WAITING or not (table.rules.robots and table.play.seated) or table.match:
        return table
    await uow.members.load((key.community, robot) for robot in ROBOT_KEYS)
    rules, chips = table.rules, [0]
    for robot in [await uow.member(key.community, robot) for robot in ROBOT_KEYS]:
        if robot is None:
            chips.append(rules.starting_chips + rules.daily_chips)
        elif robot.id not in table.play.seated:
            chips.append(
                robot.wallet.free + (0 if robot.profile.allowance.daily_wait(uow.now) else rules.daily_chips)
            )
    return replace(table, spare_robot_chips=max(chips))


async def _taken(uow: UnitOfWork, round_id: RoundId) -> bool:
    in_batch = any(table and table.round_id == round_id for table in uow.tables.changed.values())
    in_batch = in_batch or any(record.round == round_id for _, record in uow.records)
    return in_batch or round_id in uow.state.rounds or await uow.reader.has_round(round_id)


def _finished(uow: UnitOfWork, key: TableKey, record: Record) -> None:
    uow.undo_log.append(uow.records, (key, record))
    uow.undo_log.append(uow.owed, Posted(PostKey(record.round), key))
    if record.outcome is RoundOutcome.SETTLED:
        update_statistics(uow, record)
    for player in table.play.seated if (table := uow.tables.get(key)) and not record.match else ():
        if uow.players[player].robot:
            refill_robot(uow, key, player)


async def _tallied(uow: UnitOfWork, key: TableKey, tally: FinalTally) -> None:
    uow.undo_log.append(uow.tallies, (key, tally))
    uow.undo_log.append(uow.owed, Posted(PostKey(tally.id), key))
    if tally.scheduled and tally.tally.rounds == tally.match_rounds:
        winners = tuple(place.player for place in tally.places if place.big_winner)
        if winners and uow.server_setting(key.community, WINNER_ROLE):
            uow.owe(key, winners=winners)
    if tally.tally.rounds == tally.match_rounds >= _RANKED_MATCH_ROUNDS:
        await uow.players.load(tally.tally.scores)
        people = [place for place in tally.places if place.number and not uow.players[place.player].robot]
        for place in people if len(people) >= _RANKED_MATCH_PEOPLE else ():
            if place.big_winner and uow.players[place.player].key:
                count_match_win(uow, place.player)


async def _arrange_for_those_who_asked(uow: UnitOfWork, key: TableKey, table: Table) -> None:
    people = {player: person for player in table.play.humans if (person := uow.players[player].key)}
    await uow.prefs.load(people.values())
    if asking := tuple(player for player, person in people.items() if uow.prefs_of(person).auto_arrange):
        await step_table(uow, key, events.ArrangeFor(asking))


async def refresh_offers(uow: UnitOfWork, community: CommunityId, but: TableKey | None = None) -> None:
    """Let each table where a wallet has just changed offer what its owner can now cover."""
    for key, table in uow.tables_in(community):
        watched = table.play.seated if table.in_play else {*table.people, *table.line}
        if key != but and uow.tables.get(key) and not uow.players.changed.keys().isdisjoint(watched):
            await step_table(uow, key, events.Refresh())


def bid_is_hidden(uow: UnitOfWork, player: Player) -> bool:
    """While it is, no message may say what they hold or have free: a group may read it, and subtract."""
    tables = (table for _, table in uow.tables_in(player.community))
    return any(table.phase is Phase.BIDDING and table.round_id in player.wallet.holds for table in tables)


async def _stand_up_the_fled(uow: UnitOfWork, keys: list[TableKey]) -> None:
    """A free fold costs a player their other seats too, each as soon as it is between rounds."""
    for key in keys:
        table = uow.tables.get(key)
        if table and not table.in_play:
            await uow.players.load(table.play.seated)
            for player in table.play.seated:
                if uow.players[player].profile.fled_until > uow.now and uow.tables.get(key):
                    await step_table(uow, key, events.Remove(player))


async def _forget_those_waiting(uow: UnitOfWork, players: Iterable[PlayerId], round_id: RoundId) -> None:
    """Go on with the `forgetme` of any of them whose chips that round no longer holds."""
    for id_ in sorted(players):
        player = uow.players[id_]
        if player.profile.forgetting and player.key and round_id not in player.wallet.holds:
            await forget(uow, player.key)


def collect_daily(uow: UnitOfWork, player: Player, chips: int) -> None:
    uow.set_profile(player.id, allowance=claim_daily(player.profile.allowance, player.wallet, chips, uow.now))
    uow.mint(player.id, chips, Cause.DAILY)


def refill_robot(uow: UnitOfWork, key: TableKey, id_: PlayerId) -> None:
    robot, rules = uow.players[id_], uow.rules_at(key)
    short = robot.wallet.balance < _ROBOT_RESERVE_BETS * rules.min_bet * rules.top_pay
    if short and rules.daily_chips and not robot.profile.allowance.daily_wait(uow.now):
        collect_daily(uow, robot, rules.daily_chips)


async def end_table(uow: UnitOfWork, key: TableKey, ending: Ending) -> Record | None:
    """End a table from outside. This never fails: what cannot be settled is voided."""
    table = uow.tables.get(key)
    if table is None:
        return None
    for reason in dict.fromkeys((ending, Ending.FAULT)):
        mark = uow.undo_log.mark()
        try:
            records = (await step_table(uow, key, events.End(reason))).records
            return records[0] if records else None
        except sqlite3.Error:  # The database, not the round: try again later.
            raise
        except Exception:
            log.exception("Round %s could not be ended (%s)", table.round_id, reason)
            uow.undo_log.roll_back(mark)
    await discard(uow, key, table.round_id)
    return None


async def discard(uow: UnitOfWork, key: TableKey, round_id: RoundId) -> None:
    """Void a round from its hold rows alone."""
    await uow.communities.find(key.community)
    await uow.players.load(holders := await uow.reader.holders(round_id))
    for player in {*holders, *uow.players.changed}:
        uow.set_wallet(player, uow.players[player].wallet.holding(round_id, 0))
    table = uow.tables.get(key)
    if table is None or table.round_id == round_id:  # By a later try, another may have opened there.
        uow.tables[key] = None
        uow.undo_log.append(uow.discarded, key)
    await _forget_those_waiting(uow, {*holders, *uow.players.changed}, round_id)


def _has_to_do_with(table: Table, player: PlayerId) -> bool:
    in_match = table.match is not None and player in table.match.tally.scores
    return table.has(player) or table.opener == player or player in table.play.regulars or in_match


async def leave_every_table(uow: UnitOfWork, player: Player, event: events.Leave | events.Remove) -> None:
    for key, table in uow.tables_in(player.community):
        if _has_to_do_with(table, player.id):
            with suppress(Refused):  # They have left already, and their hand plays on.
                await step_table(uow, key, event)


async def forget(uow: UnitOfWork, person: str) -> bool:
    """Stand a person up wherever they have nothing at stake, and erase them if that was everywhere."""
    for player in await uow.wallets_of(person):
        for key, table in uow.tables_in(player.community):
            at_stake = table.round_id in uow.players[player.id].wallet.holds
            if _has_to_do_with(table, player.id) and not at_stake:
                with suppress(Refused):  # They have left already, and their hand plays on for points.
                    await step_table(uow, key, events.Remove(player.id))
    return await erase(uow, person)
