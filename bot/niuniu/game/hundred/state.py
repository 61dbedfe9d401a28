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
    regulars: frozenset[PlayerId] = frozenset()
    """Those who have bet here, and have not left since."""
    expected: frozenset[PlayerId] = frozenset()
    """Those who bet in the last round, or tried to and were late. Betting does not close early on them."""
    early_bets: dict[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    """As `bets`, made in a relaxed pause for the coming round. They hold nothing until it opens."""

    # The round in play
    banker: PlayerId | None = None
    capacity: int = 0
    """The most that all bets together may come to."""
    bets: dict[PlayerId, tuple[int, ...]] = field(default_factory=dict)
    """Each player's totals on east, south, west and north."""
    wagered: int = 0
    """The sum of `bets`, kept so that one more bet need not add up 180."""
    left: tuple[Leaving, ...] = ()
    done: frozenset[PlayerId] = frozenset()
    """Those who have said that they will bet no more (买定离手)."""
    runs_in_full: bool = False
    """The first brisk round after waiting, when nobody knows yet who wants to bet."""
    hurried: bool = False
    """Everyone is done, and the deadline has been brought forward."""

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
        return {*self.staked, *self.bank_queue, *self.early_bets}

    def between_rounds(self, *, filled: bool = False) -> "Piles":
        expected = self.regulars.intersection(self.bets)
        return Piles(self.bank_queue, self.rounds_banked, self.road, filled, {}, self.regulars, expected)

    def totals_of(self, player: PlayerId) -> tuple[int, ...]:
        return self.bets.get(player) or self.early_bets.get(player, (0, 0, 0, 0))

    def last_known_free(self, player: PlayerId) -> int:
        return self.free_chips.get(player, 0)

    def has(self, player: PlayerId) -> bool:
        return player in self.bets or player == self.banker or player in (*self.bank_queue, *self.early_bets)
