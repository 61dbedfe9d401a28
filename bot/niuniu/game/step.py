"""The one way in which a table changes: what every mode shares, and the hand-over to its flow."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from niuniu.economy.wallet import Transfer, Wallet
from niuniu.game import appointments, attendance, evening, events, pace
from niuniu.game.events import Event, Move
from niuniu.game.flows import flow_of
from niuniu.game.record import Record
from niuniu.game.table import Phase, Table
from niuniu.game.tally import FinalTally
from niuniu.game.transition import Stalled, Transition, World
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome

_TOO_SOON = (Refusal.NOT_IN_ROUND, Refusal.ROUND_IN_PLAY, Refusal.BETWEEN_ROUNDS, Refusal.AWAITS_NEXT_ROUND)
"""A move that is refused only for these reasons still brings back someone who was away."""


class Step(NamedTuple):
    table: Table | None
    """None once it has closed."""
    outcome: Outcome | None
    """What to tell whoever moved. None where the answer is their own view of the table.

    It is a refusal where a move was not made, but still brought its maker back or opened the round.
    """
    wallets: Mapping[PlayerId, Wallet]
    """Those that changed."""
    transfers: Sequence[Transfer]
    records: Sequence[Record]
    tallies: Sequence[FinalTally]
    folded: Sequence[PlayerId]
    """Those who left a dealt round for free."""


def step(table: Table | None, event: Event, world: World) -> Step:
    """Apply an event, or raise `Refused`. Either way the arguments are left as they were."""
    t = Transition(table or _new_table(event, world), world)
    appointments.follow_season(t)
    if not t.table.in_play:
        t.set(rules=t.coming_rules)
        pace.adopt_pace(t)
    told = None
    if isinstance(event, events.Schedule):
        if table:
            appointments.make_way(t, event)
        elif event.due:
            appointments.fall_due(t)
    elif not isinstance(event, Move):
        _happen(t, event)
    elif table:
        t.set(active_at=world.now)
        told = _move(t, event)
    else:
        told = _opened(t, event)
    _carry_on(t)
    after = None if t.closed else t.table
    return Step(after, told, t.wallets.changed, t.wallets.transfers, t.records, t.tallies, t.folded)


def wallets_needed(table: Table | None, event: Event) -> set[PlayerId]:
    """Whose wallets the step may read, besides the mover's."""
    return flow_of(table.rules).wallets_needed(table, event) if table else set()


def _happen(t: Transition[Any], event: events.SystemEvent) -> None:
    table, now, flow = t.table, t.world.now, flow_of(t.rules)
    match event:
        case events.Remove(player, barred=True) if table.match and player in table.match.tally.scores:
            t.set(match=replace(table.match, barred=table.match.barred | {player}))
            with suppress(Refused):  # They may have left already.
                _leave(t, player, removed=True)
        case events.Remove(player):
            _leave(t, player, removed=True)
        case events.Late(player):
            flow.note_late(t, player)
        case events.ArrangeFor(players):
            for player in players:
                flow.arrange_for(t, player)
        case events.Grace(player):
            flow.grant_grace(t, player)
        case events.Due():
            appointments.fall_due(t)
        case events.End(ending):
            t.set(coming_scheduled=None)
            if table.in_play:
                flow.end(t, ending)
            t.closed = True
        case events.Resume():
            if not table.in_play:
                t.set(active_at=now)
            if table.phase is not Phase.WAITING:
                t.enter(table.phase)
        case events.Refresh():
            t.set(stall=None)  # Settings and wallets are read afresh by every step.
        case _ if (event.round, event.phase) != (table.round_id, table.phase):
            pass
        case events.Delivered():
            if not table.clock_started:
                t.set(clock_started=True, deadline=now + table.seconds)
        case events.TimeUp() if now >= table.deadline:
            _time_up(t)


def _time_up(t: Transition[Any]) -> None:
    table, flow = t.table, flow_of(t.rules)
    if not table.clock_started:
        t.set(clock_started=True, deadline=t.world.now + table.seconds)
    elif table.in_play:
        flow.time_up(t)
    elif table.phase is Phase.PAUSE and t.world.now < table.active_at + table.idle_seconds:
        t.begin_or_wait(flow.begin)
    elif table.before_its_time:  # The wall clock has been set back.
        t.set(active_at=t.world.now)
    else:  # Robots and hands that arrange themselves keep no table awake.
        t.closed = True


def _new_table(event: Event, world: World) -> Table:
    if isinstance(event, events.Schedule):
        return appointments.scheduled_table(event.match, world)
    if not isinstance(event, events.Open | events.Join | events.StartMatch | events.Setup):
        raise Refused(Refusal.NO_TABLE)
    rules = world.rules(None if isinstance(event, events.Join) else event.mode)
    play = flow_of(rules).new_play(rules, None)
    seed, now = world.fresh_seed(), world.now
    table = Table(rules, seed, event.player, now, play, seat_count=rules.seats)
    return replace(table, tally_id=f"t{seed.round}", opener_active_at=now)


def _opened(t: Transition[Any], move: Move) -> Outcome:
    flow_of(t.rules).welcome(t, move.player)
    if isinstance(move, events.StartMatch):
        return evening.start_match(t, move)
    if isinstance(move, events.Setup):
        return evening.set_up(t, move)
    return outcome(Confirmation.OPENED, mode=t.table.mode.term)


def _move(t: Transition[Any], move: Move) -> Outcome | None:
    player = move.player
    if isinstance(move, events.Leave):
        return _leave(t, player, removed=False)
    if isinstance(move, events.Away):
        flow_of(t.rules).go_away(t, player)
        attendance.say_away(t, player)
        return outcome(Confirmation.AWAY)
    was_away = player in t.table.away
    if not (was_away and isinstance(move, events.Look)):  # A look from afar is not yet a return.
        attendance.note_act(t, player)
    try:
        told = _act(t, move)
    except Stalled as stalled:
        raise Refused(Refusal[stalled.stall.name]) from None
    except Refused as refused:
        if was_away and refused.reason in _TOO_SOON:
            return outcome(Refusal.BACK_NEXT_ROUND)
        raise
    return outcome(Confirmation.RETURNED) if was_away and isinstance(move, events.Join) else told


def _act(t: Transition[Any], move: Move) -> Outcome | None:
    match move:
        case events.Open():
            return evening.change_mode(t, move)
        case events.Setup():
            return evening.set_up(t, move)
        case events.StartMatch():
            return evening.start_match(t, move)
        case events.Pause():
            return evening.pause(t, move)
        case events.Finish():
            return evening.finish(t, move)
        case events.Deal() if t.table.before_its_time:
            return appointments.deal_early(t, move)
        case events.Deal() if t.table.phase is Phase.PAUSE:
            return pace.ask_for_next_round(t, move.player)
    told = flow_of(t.rules).move(t, move)
    if isinstance(move, events.Bet | events.PushBet | events.Back):
        pace.note_ready(t, move.player)
    return told


def _leave(t: Transition[Any], player: PlayerId, removed: bool) -> Outcome:
    attendance.start_afresh(t, [player])
    if player in t.table.line:
        t.set(line=tuple(other for other in t.table.line if other != player))
        with suppress(Refused):  # They may be betting in `hundred` while their place in line is kept.
            return flow_of(t.rules).leave(t, player, removed)
        return outcome(Confirmation.LEFT_LINE if t.play.seated else Confirmation.LEFT)
    return flow_of(t.rules).leave(t, player, removed)


def _carry_on(t: Transition[Any]) -> None:
    """Do all that follows from the event and waits for nobody."""
    if not t.closed:
        flow_of(t.rules).play_on(t)
    if not (t.closed or t.table.in_play):
        evening.between_rounds(t)
    if not t.closed and pace.awaits_ready(t.table) and pace.still_needed(t.table) <= 0:
        t.begin_or_wait(flow_of(t.rules).begin)
        _carry_on(t)
        return
    if t.closed:
        evening.close(t)
        if match := t.table.coming_scheduled:
            appointments.reopen(t, match)
            _carry_on(t)
        return
    if appointments.open_by_itself(t):
        _carry_on(t)
        return
    flow_of(t.rules).publish(t)
    if t.records:
        t.announce_next_round()
    if t.table.phase is Phase.WAITING:
        t.set(deadline=t.table.active_at + t.table.seconds)
