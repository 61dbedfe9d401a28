"""What a `hundred` table keeps: the queue for the bank, the road, and the bets on the piles."""

from dataclasses import dataclass, field

from niuniu.game.record import Leaving, Road
from niuniu.model.ids import HOUSE, PlayerId


@dataclass(frozen=True)
class Piles:
    bank_queue: tuple[PlayerId, ...] = ()
    """Applicants for the bank in order; the first is the banker."""
    rounds_banked: int = 0
    """By the first in the queue."""
    road: Road = ()
    filled: bool = False
    """Whether the last round closed early, because the bank was full."""
    free_chips: dict[PlayerId, int] = field(default_factory=dict)
    """What each applicant could risk as of the last step between rounds, so a view knows who would bank."""

    # The round in play
    banker: PlayerId | None = None
    capacity: int = 0
    """The most that all bets together may come to."""
    bets: dict[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    """Each player's totals on east, south, west and north."""
    wagered: int = 0
    """The sum of `bets`, kept so that one more bet need not add up 180."""
    left: tuple[Leaving, ...] = ()

    @property
    def dealt(self) -> bool:
        """Never, since the piles are dealt and settled in one step."""
        return False

    @property
    def seated(self) -> tuple[PlayerId, ...]:
        return ()

    humans = seated

    @property
    def staked(self) -> set[PlayerId]:
        """Everyone whose chips the round holds."""
        return {*self.bets, self.banker or HOUSE} - {HOUSE}

    @property
    def people(self) -> set[PlayerId]:
        return {*self.staked, *self.bank_queue}

    def between_rounds(self, *, filled: bool = False) -> "Piles":
        return Piles(self.bank_queue, self.rounds_banked, self.road, filled)

    def last_known_free(self, player: PlayerId) -> int:
        return self.free_chips.get(player, 0)

    def has(self, player: PlayerId) -> bool:
        return player in self.bets or player == self.banker or player in self.bank_queue
