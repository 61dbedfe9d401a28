"""What a community arranges for a table from outside: a scheduled match, and the wait for a new season."""

from typing import Any

from niuniu.game.events import Deal, Schedule
from niuniu.game.flows import flow_of
from niuniu.game.modes import MOST_SEATS
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Transition, World
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome
from niuniu.model.plans import ScheduledMatch


def scheduled_table(match: ScheduledMatch, world: World, line: tuple[PlayerId, ...] = ()) -> Table:
    """It has no opener, and every seat that its mode allows."""
    rules, seed = world.rules(match.mode), world.fresh_seed()
    play = flow_of(rules).new_play(rules, None)
    return Table(
        rules,
        seed,
        None,
        world.now,
        play,
        seat_count=MOST_SEATS,
        line=line,
        tally_id=f"t{seed.round}",
        coming_match=match.rounds,
        scheduled=True,
        before_its_time=True,
        awaits_season=world.awaits_season,
    )


def fall_due(t: Transition[Any]) -> None:
    if t.table.before_its_time:
        t.set(before_its_time=False, deals_itself=True, stall=None, active_at=t.world.now)


def deal_early(t: Transition[Any], move: Deal) -> Outcome:
    if not move.by_moderator:
        raise Refused(Refusal.NOT_YET)
    fall_due(t)
    flow_of(t.rules).begin(t)
    if not t.table.in_play:
        raise Refused(Refusal.TOO_FEW, least=t.table.mode.least)
    return outcome(Confirmation.STARTED)


def make_way(t: Transition[Any], event: Schedule) -> None:
    """As by `finish`."""
    t.set(finishing=True, coming_scheduled=event.match)
    flow_of(t.rules).take_back_empty_round(t)


def reopen(t: Transition[Any], match: ScheduledMatch) -> None:
    """The table has closed. Those who were at it go on to the scheduled match's, in the same order."""
    old = t.table
    present = tuple(player for player in (*old.play.humans, *old.line) if player not in old.away)
    t.closed, t.table = False, scheduled_table(match, t.world, present)
    fall_due(t)


def follow_season(t: Transition[Any]) -> None:
    """Time spent waiting for a season is not idle time."""
    if t.table.awaits_season != t.world.awaits_season:
        t.set(awaits_season=t.world.awaits_season)
        if t.table.stall and not t.table.held_back:
            t.set(stall=None, active_at=t.world.now)


def open_by_itself(t: Transition[Any]) -> bool:
    """At a waiting table: show what holds it back, or open the round that was held. True if one opened."""
    table = t.table
    if table.phase is not Phase.WAITING:
        return False
    if table.held_back:
        t.set(stall=table.held_back)
    elif table.deals_itself and not table.paused:
        t.set(deals_itself=table.scheduled)  # A scheduled match goes on trying as people sit down.
        t.begin_or_wait(flow_of(t.rules).begin)
    return t.table.in_play
