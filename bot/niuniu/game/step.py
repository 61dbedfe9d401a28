"""The one way in which a table changes: what every mode shares, and the hand-over to its flow."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from niuniu.economy.wallet import Transfer, Wallet
from niuniu.game import evening, events
from niuniu.game.events import Event, Move
from niuniu.game.flows import flow_of
from niuniu.game.record import Record
from niuniu.game.table import Phase, Table
from niuniu.game.tally import FinalTally
from niuniu.game.transition import Stalled, Transition, World
from niuniu.model.clock import MINUTE
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome


class Step(NamedTuple):
    table: Table | None
    """None once it has closed."""
    outcome: Outcome | None
    """What to tell whoever moved. None where the answer is their own view of the table."""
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
    if not t.table.in_play:
        t.set(rules=t.coming_rules)
    told = None
    if not isinstance(event, Move):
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
        case events.Remove(player):
            _leave(t, player, removed=True)
        case events.ArrangeFor(players):
            for player in players:
                flow.arrange_for(t, player)
        case events.Grace(player):
            flow.grant_grace(t, player)
        case events.End(ending):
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
    elif table.phase is Phase.PAUSE and t.world.now < table.active_at + table.rules.idle_minutes * MINUTE:
        t.begin_or_wait(flow.begin)
    else:  # Robots and hands that arrange themselves keep no table awake.
        t.closed = True


def _new_table(event: Event, world: World) -> Table:
    if not isinstance(event, events.Open | events.Join | events.StartMatch):
        raise Refused(Refusal.NO_TABLE)
    rules = world.rules(None if isinstance(event, events.Join) else event.mode)
    play = flow_of(rules).new_play(rules, None)
    return Table(rules, world.fresh_seed(), event.player, world.now, play, seat_count=rules.seats)


def _opened(t: Transition[Any], move: Move) -> Outcome:
    flow_of(t.rules).welcome(t, move.player)
    if isinstance(move, events.StartMatch):
        return evening.start_match(t, move)
    return outcome(Confirmation.OPENED, mode=t.table.mode.term)


def _move(t: Transition[Any], move: Move) -> Outcome | None:
    match move:
        case events.Open():
            return evening.change_mode(t, move)
        case events.StartMatch():
            return evening.start_match(t, move)
        case events.Finish():
            return evening.finish(t, move)
        case events.Leave():
            return _leave(t, move.player, removed=False)
    try:
        return flow_of(t.rules).move(t, move)
    except Stalled as stalled:
        raise Refused(Refusal[stalled.stall.name]) from None


def _leave(t: Transition[Any], player: PlayerId, removed: bool) -> Outcome:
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
    if t.closed:
        evening.close(t)
        return
    flow_of(t.rules).publish(t)
    if t.records:
        t.announce_next_round()
    if t.table.phase is Phase.WAITING:
        t.set(deadline=t.table.active_at + t.table.seconds)
