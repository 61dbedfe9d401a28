"""What spans rounds, in every mode: changing the mode, matches, and finishing with a tally."""

from typing import Any

from niuniu.game.directing import check_match, may_direct, require_director
from niuniu.game.events import Finish, Open, StartMatch
from niuniu.game.flows import flow_of
from niuniu.game.match import Match, rules_for_points
from niuniu.game.modes import MODES
from niuniu.game.settings import MOST_MATCH_ROUNDS
from niuniu.game.table import Phase
from niuniu.game.tally import FinalTally
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId, RoundId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome

_ROUNDS_WORTH_A_TALLY = 3


def change_mode(t: Transition[Any], move: Open) -> Outcome:
    table = t.table
    unchanged = move.mode in (None, table.coming_mode or t.rules.mode)
    if move.mode is None or unchanged or not (move.by_moderator or may_direct(table, move.player)):
        raise Refused(Refusal.TABLE_OPEN, mode=table.mode.term)
    if table.match and (table.match.begun or table.in_play):
        raise Refused(Refusal.MATCH_ON)
    mode = MODES[move.mode].term
    if table.in_play:
        _switch_later(t, move.mode, move.player)
        return outcome(Confirmation.MODE_NEXT, mode=mode)
    _switch_to(t, move.mode)
    if not t.table.play.humans or table.opener == move.player:
        flow_of(t.rules).welcome(t, move.player)
    return outcome(
        Confirmation.OPENED if t.table.phase is Phase.WAITING else Confirmation.MODE_NEXT, mode=mode
    )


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


def start_match(t: Transition[Any], move: StartMatch) -> Outcome:
    rounds = t.world.rules(move.mode or t.rules.mode).match_rounds if move.rounds is None else move.rounds
    if not 1 <= rounds <= MOST_MATCH_ROUNDS:
        raise Refused(Refusal.MATCH_RANGE, high=MOST_MATCH_ROUNDS)
    check_match(t.table)
    require_director(t.table, move.player, move.by_moderator)
    t.set(coming_match=rounds)
    if move.mode and move.mode != t.rules.mode:
        _switch_later(t, move.mode, move.player)
    if flow_of(t.rules).take_back_empty_round(t):
        between_rounds(t)
        t.begin_or_wait(flow_of(t.rules).begin)
    waiting = t.table.phase is Phase.WAITING
    return outcome(Confirmation.MATCH_READY if waiting else Confirmation.MATCH_NEXT, rounds=rounds)


def finish(t: Transition[Any], move: Finish) -> Outcome:
    require_director(t.table, move.player, move.by_moderator)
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
    flow_of(t.rules).between_rounds(t)
    if t.closed:
        return
    match = t.table.match
    # Once a match has begun, its table waits only for want of players or of bets.
    if match and match.begun and (match.over or t.table.phase is Phase.WAITING):
        _end_match(t, match)
        t.set(rules=t.world.rules(t.rules.mode), active_at=t.world.now)
        t.enter(Phase.WAITING)
    if t.table.coming_match:
        match = Match(RoundId(f"m{t.table.round_id}"), t.table.coming_match, rules_for_points(t.rules))
        t.set(match=match, rules=match.rules, coming_match=0, last_match_rounds=0, stall=None)
        flow_of(t.rules).start_afresh(t)


def _end_match(t: Transition[Any], match: Match) -> None:
    flow, tally = flow_of(t.rules), match.tally
    if tally.scores:
        unranked = flow.unranked(t.table, tally)
        t.tallies.append(FinalTally(match.id, t.rules.mode, tally, match.rounds, unranked, t.closed))
    t.set(match=None, last_match_rounds=match.rounds)
    flow.start_afresh(t)


def close(t: Transition[Any]) -> None:
    """Post what the closing table owes: the tally of any match, and then that of its chips."""
    table = t.table
    asked_for = table.finishing and not (table.match or table.last_match_rounds)
    if table.match:
        _end_match(t, table.match)
    if table.tally.scores and (asked_for or table.tally.rounds >= _ROUNDS_WORTH_A_TALLY):
        t.tallies.append(
            FinalTally(RoundId(f"t{table.round_id}"), t.rules.mode, table.tally, table_closed=True)
        )
