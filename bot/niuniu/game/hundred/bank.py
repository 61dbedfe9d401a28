"""The queue for the bank. Whoever is first in it banks each round as it opens."""

from collections.abc import Callable
from dataclasses import replace

from niuniu.game.hundred.state import Piles
from niuniu.game.settings import Rules
from niuniu.game.table import Stall, Table
from niuniu.game.transition import Stalled, Transition, check_not_held_back
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome


def _minimum(rules: Rules) -> int:
    return max(rules.bank_minimum, rules.min_bet * rules.top_pay)


def check_applicant(table: Table[Piles], player: PlayerId, free: int) -> None:
    queue = table.play.bank_queue
    if table.match:
        raise Refused(Refusal.HOUSE_BANKS)
    if player in queue:
        raise Refused(Refusal.QUEUED_ALREADY, place=queue.index(player) + 1)
    if free < _minimum(table.rules):
        raise Refused(Refusal.BANK_MINIMUM, need=_minimum(table.rules), free=free)
    if len(queue) >= table.mode.most:
        raise Refused(Refusal.QUEUE_FULL)


def apply(t: Transition[Piles], player: PlayerId) -> Outcome:
    queue = t.play.bank_queue
    check_applicant(t.table, player, t.free(player))
    t.set_play(bank_queue=(*queue, player))
    t.set(stall=None)
    return outcome(Confirmation.QUEUED, place=len(queue) + 1)


def withdraw(t: Transition[Piles], player: PlayerId) -> None:
    queue = t.play.bank_queue
    rounds_banked = 0 if queue[:1] == (player,) else t.play.rounds_banked
    t.set_play(bank_queue=tuple(other for other in queue if other != player), rounds_banked=rounds_banked)


def step_down(t: Transition[Piles], player: PlayerId) -> Outcome:
    if player not in t.play.bank_queue:
        raise Refused(Refusal.NOT_QUEUED)
    withdraw(t, player)
    return outcome(Confirmation.UNBANKED if player == t.play.banker else Confirmation.UNQUEUED)


def _drop_those_short_of_chips(t: Transition[Piles]) -> None:
    while t.play.bank_queue and t.free(t.play.bank_queue[0]) < _minimum(t.rules):
        withdraw(t, t.play.bank_queue[0])


def opened(table: Table[Piles], free: Callable[[PlayerId], int]) -> Table[Piles]:
    """The table with its next round's banker and capacity. Raises `Stalled` if nobody can bank."""
    check_not_held_back(table)
    rules = table.rules
    able = (
        player
        for player in table.play.bank_queue
        if player not in table.away and free(player) >= _minimum(rules)
    )
    banker = HOUSE if table.match else next(able, HOUSE)
    chips = rules.house_bank if banker == HOUSE else free(banker)
    if chips < rules.min_bet * rules.top_pay:
        raise Stalled(Stall.WANTS_BANKER)
    return replace(table, play=replace(table.play, banker=banker, capacity=chips // rules.top_pay))


def _put_first(t: Transition[Piles], banker: PlayerId | None) -> None:
    """Those ahead of the banker are short of chips, and lose their place, or are away, and keep it."""
    _drop_those_short_of_chips(t)
    queue = t.play.bank_queue
    if banker in queue[1:]:
        t.set_play(bank_queue=(banker, *(other for other in queue if other != banker)), rounds_banked=0)


def take(t: Transition[Piles]) -> None:
    """Give the round that is opening its banker, and hold the chips that back it."""
    t.table = opened(t.table, t.free)
    if not t.table.match:
        _put_first(t, t.play.banker)
    for banker in t.play.staked:
        t.hold(banker, t.free(banker))


def count_round(t: Transition[Piles], banker: PlayerId | None) -> None:
    """Add a settled round to the banker's term, which it may end."""
    if t.play.bank_queue[:1] == (banker,):
        t.set_play(rounds_banked=t.play.rounds_banked + 1)
        if t.play.rounds_banked >= t.rules.bank_rounds:
            withdraw(t, t.play.bank_queue[0])
    _drop_those_short_of_chips(t)
