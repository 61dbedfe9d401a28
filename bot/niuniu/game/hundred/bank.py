"""The queue for the bank. Whoever is first in it banks each round as it opens."""

from niuniu.game.draft import Draft, Stalled
from niuniu.game.table import Stall
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.notes import Did, Note, Refused, Why, note


def _minimum(d: Draft) -> int:
    return max(d.rules.bank_minimum, d.rules.min_bet * d.rules.top_pay)


def apply(d: Draft, player: PlayerId) -> Note:
    queue = d.table.queue
    if player in queue:
        raise Refused(Why.QUEUED_ALREADY, place=queue.index(player) + 1)
    if d.free(player) < _minimum(d):
        raise Refused(Why.BANK_MINIMUM, need=_minimum(d), free=d.free(player))
    if len(queue) >= d.table.mode.most:
        raise Refused(Why.QUEUE_FULL)
    d.set(queue=(*queue, player), stall=None)
    return note(Did.QUEUED, place=len(queue) + 1)


def withdraw(d: Draft, player: PlayerId) -> None:
    term = 0 if d.table.queue[:1] == (player,) else d.table.term
    d.set(queue=tuple(other for other in d.table.queue if other != player), term=term)


def step_down(d: Draft, player: PlayerId) -> Note:
    if player not in d.table.queue:
        raise Refused(Why.NOT_QUEUED)
    withdraw(d, player)
    return note(Did.UNBANKED if player == d.round.banker else Did.UNQUEUED)


def _drop_the_short(d: Draft) -> None:
    while d.table.queue and d.free(d.table.queue[0]) < _minimum(d):
        withdraw(d, d.table.queue[0])


def take(d: Draft) -> tuple[PlayerId, int]:
    """The banker of the round that is opening, and the chips that back it."""
    _drop_the_short(d)
    if d.table.queue:
        banker = d.table.queue[0]
        d.hold(banker, d.free(banker))
        return banker, d.free(banker)
    if d.rules.house_bank < d.rules.min_bet * d.rules.top_pay:
        raise Stalled(Stall.WANTS_BANKER)
    return HOUSE, d.rules.house_bank


def count_round(d: Draft, banker: PlayerId | None) -> None:
    if d.table.queue[:1] == (banker,):
        d.set(term=d.table.term + 1)
        if d.table.term >= d.rules.bank_rounds:
            withdraw(d, d.table.queue[0])
    _drop_the_short(d)
