"""Closing the bets early, once everyone has said "I am done" (买定离手)."""

from niuniu.game.hundred.state import Piles
from niuniu.game.table import Table
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome

_LEAST_SECONDS = 10
"""Betting stays open this long whatever anyone says, so that a newcomer has a chance."""


def yet_to_finish(table: Table[Piles]) -> set[PlayerId]:
    play = table.play
    left = {leaving.player for leaving in play.left} - play.regulars
    bettors = {*play.expected, *play.bets} - left - play.done - table.away.keys()
    return {player for player in bettors if player != play.banker}


def check_bettor(table: Table[Piles], player: PlayerId) -> None:
    if player == table.play.banker:
        raise Refused(Refusal.BANKER_CANNOT_BET)
    if player not in table.play.bets and player not in table.play.expected:
        raise Refused(Refusal.BET_FIRST)


def say_done(t: Transition[Piles], player: PlayerId) -> Outcome:
    check_bettor(t.table, player)
    t.set_play(done=t.play.done | {player})
    return outcome(Confirmation.BETS_DONE_FIRST if t.play.runs_in_full else Confirmation.BETS_DONE)


def closes_now(t: Transition[Piles]) -> bool:
    """Bring the deadline forward while everyone is done, and put it back when another bet undoes that."""
    table, play = t.table, t.play
    all_done = bool(play.done) and table.clock_started and not play.runs_in_full and not yet_to_finish(table)
    if all_done == play.hurried:
        return False
    spare = max(0, table.seconds - _LEAST_SECONDS) if table.clock_started else 0
    t.set_play(hurried=all_done)
    t.set(deadline=table.deadline + (-spare if all_done else spare))
    return all_done and t.world.now >= t.table.deadline
