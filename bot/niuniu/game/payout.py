"""Who settles with whom. Each bet that is paired off is then won or lost at the winner's pay."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import combinations

from niuniu.model.ids import PlayerId, RoundId


class Pile(StrEnum):
    """In dealing order."""

    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    NORTH = "north"
    BANKER = "banker"


BETTING_PILES = (Pile.EAST, Pile.SOUTH, Pile.WEST, Pile.NORTH)


@dataclass(frozen=True, slots=True)
class Push:
    """The win that allows a push (推注)."""

    round: RoundId
    won: int


@dataclass(frozen=True, slots=True)
class Wager:
    player: PlayerId
    chips: int
    pile: Pile | None = None
    push: Push | None = None
    backs: PlayerId | None = None
    """Whose hand it is on, if it was made from the line (搭注)."""

    @property
    def holder(self) -> PlayerId | Pile:
        """Of the hand that wins or loses it."""
        return self.pile or self.backs or self.player


Pairings = Iterable[tuple[Wager, PlayerId]]
"""Each bet, with someone against whom it is settled."""
Beats = Callable[[PlayerId, PlayerId], bool]
"""Whether the first player's hand beats the second's."""


class Payout(ABC):
    has_banker = False
    banker_takes_ties = False

    @abstractmethod
    def pairings(self, bets: Sequence[Wager], banker: PlayerId | None, beats: Beats) -> Pairings: ...

    def bets_at_risk(self, players: int) -> int:
        """How many times over a player can lose their bet in one round of so many."""
        return 1


class AgainstTheBanker(Payout):
    has_banker = True

    def __init__(self, *, takes_ties: bool) -> None:
        self.banker_takes_ties = takes_ties

    def pairings(self, bets: Sequence[Wager], banker: PlayerId | None, beats: Beats) -> Pairings:
        assert banker is not None
        return ((bet, banker) for bet in bets)


class EveryPair(Payout):
    def pairings(self, bets: Sequence[Wager], banker: PlayerId | None, beats: Beats) -> Pairings:
        return ((bet, other.player) for bet, other in combinations(bets, 2))

    def bets_at_risk(self, players: int) -> int:
        return max(1, players - 1)


class WinnerTakesAll(Payout):
    def pairings(self, bets: Sequence[Wager], banker: PlayerId | None, beats: Beats) -> Pairings:
        best = reduce(lambda best, bet: bet if beats(bet.player, best.player) else best, bets)
        return ((bet, best.player) for bet in bets if bet is not best)
