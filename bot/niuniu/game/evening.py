"""What spans rounds, in every mode: setting up, matches, pausing, and finishing with a tally."""

from dataclasses import replace
from typing import Any

from niuniu.game import pace
from niuniu.game.directing import check_match, check_seat_count, may_direct, require_director
from niuniu.game.events import Directive, Finish, Open, Pause, Setup, StartMatch
from niuniu.game.flows import flow_of
from niuniu.game.match import Match, rules_for_points
from niuniu.game.modes import MODES
from niuniu.game.options import passes
from niuniu.game.settings import MOST_MATCH_ROUNDS
from niuniu.game.table import Phase
from niuniu.game.tally import FinalTally
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId, RoundId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome

_ROUNDS_WORTH_A_TALLY = 3
_MATCHES_REMEMBERED = 10


def _require_director(t: Transition[Any], move: Directive) -> None:
    require_director(t.table, move.player, t.world.now, move.by_moderator)


def _require_no_match_under_way(t: Transition[Any]) -> None:
    if t.table.match_under_way:
        raise Refused(Refusal.MATCH_ON)


def _require_match_length(rounds: int) -> None:
    if not 1 <= rounds <= MOST_MATCH_ROUNDS:
        raise Refused(Refusal.MATCH_RANGE, high=MOST_MATCH_ROUNDS)


def change_mode(t: Transition[Any], move: Open) -> Outcome:
    table = t.table
    unchanged = move.mode in (None, table.coming_mode or t.rules.mode)
    may = move.by_moderator or may_direct(table, move.player, t.world.now)
    if move.mode is None or unchanged or not may:
        raise Refused(Refusal.TABLE_OPEN, mode=table.mode.term)
    _choose_mode(t, move.mode, move.player)
    opened = t.table.phase is Phase.WAITING
    return outcome(Confirmation.OPENED if opened else Confirmation.MODE_NEXT, mode=MODES[move.mode].term)


def _choose_mode(t: Transition[Any], mode: str, chooser: PlayerId) -> None:
    _require_no_match_under_way(t)
    if t.table.in_play:
        _switch_later(t, mode, chooser)
        return
    _switch_to(t, mode)
    if not t.table.play.humans or t.table.opener == chooser:
        flow_of(t.rules).welcome(t, chooser)


def _switch_later(t: Transition[Any], mode: str, chooser: PlayerId) -> None:
    t.set(coming_mode=None if mode == t.rules.mode else mode)
    # Where nobody is seated the chooser waits first in line, or the new mode would close for want of people.
    if t.table.coming_mode and not t.table.play.humans:
        t.set(line=(chooser, *(player for player in t.table.line if player != chooser)))


def _switch_to(t: Transition[Any], mode: str) -> None:
    """People keep their seats as far as the mode has them. The others go to the head of the line."""
    table, rules = t.table, t.world.rules(mode)
    play = flow_of(rules).new_play(rules, table)
    unseated = (player for player in table.play.humans if player not in play.humans)
    t.set(rules=rules, play=play, line=(*unseated, *table.line), coming_mode=None, last_match_rounds=0)
    if table.match:  # It has not begun, so it is played in the new mode.
        t.set(match=None, coming_match=table.match.rounds)
    # Friends who are in full swing play on. One person alone is setting up, and is not hurried.
    if len(table.play.humans) < 2 or table.phase is Phase.WAITING:
        t.enter(Phase.WAITING)


def set_up(t: Transition[Any], move: Setup) -> Outcome:
    _require_director(t, move)
    if move.mode and move.mode != (t.table.coming_mode or t.rules.mode):
        again = t.table.last_match_rounds
        _choose_mode(t, move.mode, move.player)
        if again:  # Those who have just played for points are not put on chips unasked.
            t.set(coming_match=again)
    if move.seats is not None:
        check_seat_count(t.table, move.seats)
        t.set(seat_count=move.seats)
    if move.pace:
        t.set(chosen_pace=move.pace)
    if move.match is not None:
        _choose_stakes(t, move.match)
    return outcome(Confirmation.SET_UP)


def _choose_stakes(t: Transition[Any], match_rounds: int) -> None:
    _require_no_match_under_way(t)
    if t.table.match:
        t.set(match=None, rules=t.world.rules(t.rules.mode))
        flow_of(t.rules).start_afresh(t)
    t.set(coming_match=0, last_match_rounds=0)
    if match_rounds:
        _require_match_length(match_rounds)
        check_match(t.table)
        _play_match(t, match_rounds)
    else:
        t.set(scheduled=False, before_its_time=False, deals_itself=False)


def start_match(t: Transition[Any], move: StartMatch) -> Outcome:
    rounds = t.world.rules(move.mode or t.rules.mode).match_rounds if move.rounds is None else move.rounds
    _require_match_length(rounds)
    check_match(t.table)
    _require_director(t, move)
    if move.mode and move.mode != t.rules.mode:
        _switch_later(t, move.mode, move.player)
    if move.seats and passes(check_seat_count, t.table, move.seats):
        t.set(seat_count=move.seats)
    if move.pace:
        t.set(chosen_pace=move.pace)
    _play_match(t, rounds)
    waiting = t.table.phase is Phase.WAITING
    return outcome(Confirmation.MATCH_READY if waiting else Confirmation.MATCH_NEXT, rounds=rounds)


def _play_match(t: Transition[Any], rounds: int) -> None:
    t.set(coming_match=rounds)
    if flow_of(t.rules).take_back_empty_round(t):
        between_rounds(t)
        if not t.table.paused:
            t.begin_or_wait(flow_of(t.rules).begin)


def pause(t: Transition[Any], move: Pause) -> Outcome:
    _require_director(t, move)
    t.set(paused=True)
    return outcome(Confirmation.PAUSING if t.table.in_play else Confirmation.PAUSED)


def finish(t: Transition[Any], move: Finish) -> Outcome:
    _require_director(t, move)
    t.set(finishing=True)
    flow_of(t.rules).take_back_empty_round(t)
    return outcome(Confirmation.FINISHING if t.table.in_play else Confirmation.FINISHED)


def between_rounds(t: Transition[Any]) -> None:
    """Carry out all that waited for the round to end."""
    if t.table.finishing:
        t.closed = True
        return
    if t.table.coming_mode:
        _switch_to(t, t.table.coming_mode)
    pace.adopt_pace(t)
    if t.table.paused and t.table.phase is Phase.PAUSE:
        t.enter(Phase.WAITING)
    flow_of(t.rules).between_rounds(t)
    if t.closed:
        return
    if (match := t.table.match) and match.over:
        flow_of(t.rules).after_match(t)
        _end_match(t, match)
        t.set(rules=t.world.rules(t.rules.mode), active_at=t.world.now, paused=False)
        t.enter(Phase.WAITING)
    if t.table.coming_match:
        match = Match(RoundId(f"m{t.table.round_id}"), t.table.coming_match, rules_for_points(t.rules))
        t.set(match=match, rules=match.rules, coming_match=0, last_match_rounds=0, stall=None)
        flow_of(t.rules).start_afresh(t)


def _end_match(t: Transition[Any], match: Match) -> None:
    table = t.table
    if match.tally.scores:
        absences = match.absences(table.away)
        final = FinalTally(match.id, t.rules.mode, match.tally, match.rounds, tuple(absences), t.closed)
        final = replace(final, absences=absences, seats=table.seat_count, pace=table.pace)
        t.tallies.append(replace(final, scheduled=table.scheduled))
        winners = tuple(place.player for place in final.places if place.big_winner)
        t.set(match_winners=(*table.match_winners, winners)[-_MATCHES_REMEMBERED:])
    t.set(match=None, last_match_rounds=match.rounds, scheduled=False)
    flow_of(t.rules).start_afresh(t)


def close(t: Transition[Any]) -> None:
    """Post what the closing table owes: the tally of any match, and then its own."""
    if t.table.match:
        _end_match(t, t.table.match)
    table = t.table
    worth_it = table.tally.scores and (table.finishing or table.tally.rounds >= _ROUNDS_WORTH_A_TALLY)
    if worth_it or len(table.match_winners) > 1:  # A single match has been told by its own tally.
        id_ = RoundId(table.tally_id or f"t{table.round_id}")
        t.tallies.append(
            FinalTally(id_, t.rules.mode, table.tally, table_closed=True, match_winners=table.match_winners)
        )
