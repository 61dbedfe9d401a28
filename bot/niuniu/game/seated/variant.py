"""The few functions in which seated modes differ, and the pieces from which they are built."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from niuniu.game.draft import Draft
from niuniu.game.record import Ending, Record
from niuniu.game.shuffle import deal
from niuniu.game.table import Hand, Phase, Seat
from niuniu.model.notes import Did


@dataclass(frozen=True, slots=True)
class Departure:
    did: Did = Did.LEFT
    fine: int = 0
    ending: Ending | None = None
    """Set if the round cannot go on."""


def _round_limit(d: Draft) -> int:
    return d.round.limit


def _nothing(d: Draft, record: Record) -> None:
    return


@dataclass(frozen=True, slots=True)
class Variant:
    open: Callable[[Draft], None]
    """Begin a round, or raise `Stalled`."""
    close_betting: Callable[[Draft], None]
    """Decide who plays: those who do not are marked `out`."""
    walk_out: Callable[[Draft, Hand, bool], Departure]
    """Someone leaves, or is removed (the flag), before arranging."""
    limit: Callable[[Draft], int] = _round_limit
    after: Callable[[Draft, Record], None] = _nothing


def hands_for(seats: Iterable[Seat]) -> tuple[Hand, ...]:
    return tuple(Hand(seat.number, seat.player, seat.robot) for seat in seats)


def deal_to(d: Draft, hands: Sequence[Hand]) -> None:
    """Deal in this order. Everyone else in the round gets no cards."""
    cards = deal(d.table.draw.seed, d.table.words, d.rules.jokers, len(hands))
    dealt = [replace(hand, cards=five) for hand, five in zip(hands, cards, strict=True)]
    d.set_round(hands=(*dealt, *(hand for hand in d.round.hands if hand not in hands)))


def drop(d: Draft, hand: Hand) -> None:
    """Take a player and their bet out of the round. A bid that was in the draw stays on record."""
    d.hold(hand.player, 0)
    d.set_hand(hand, out=True, bet=0, bid=None if d.table.phase is Phase.BIDDING else hand.bid)


def drop_those_without_a_bet(d: Draft) -> None:
    for hand in d.round.playing:
        if not hand.bet and hand.player != d.round.banker:
            drop(d, hand)
