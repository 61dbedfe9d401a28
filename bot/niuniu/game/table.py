"""A table: an immutable value, and all that must be stored to resume its round.

    waiting ──> [bidding ──>] betting ──> [arranging ──>] pause ──> the next round, or waiting

`supreme` alone bids, and `hundred` does not arrange. While a table waits or pauses, its seed is that of
the coming round, so that the commitment is known before any bet.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, Protocol

from typing_extensions import TypeVar

from niuniu.game.match import Match
from niuniu.game.modes import MODES, Mode
from niuniu.game.settings import Rules
from niuniu.game.shuffle import RoundSeed
from niuniu.game.tally import Tally
from niuniu.model.clock import MINUTE
from niuniu.model.ids import PlayerId, RoundId
from niuniu.model.outcomes import Refusal, Refused


class Phase(StrEnum):
    WAITING = "waiting"
    BIDDING = "bidding"
    BETTING = "betting"
    ARRANGING = "arranging"
    PAUSE = "pause"


_BETWEEN_ROUNDS = frozenset({Phase.WAITING, Phase.PAUSE})


class Stall(StrEnum):
    """Why a table that should have begun a round waits instead. Each is named after its `Refusal`."""

    NO_BANKER = "no-banker"
    TOO_POOR = "too-poor"
    WANTS_BANKER = "wants-banker"


class Play(Protocol):
    """The state that is particular to a family of modes: `Seats` or `Piles`."""

    @property
    def banker(self) -> PlayerId | None: ...

    @property
    def dealt(self) -> bool:
        """Whether the round in play has given anyone a card."""

    @property
    def seated(self) -> tuple[PlayerId, ...]:
        """Those who have a seat, robots included."""

    @property
    def humans(self) -> tuple[PlayerId, ...]:
        """The people who have a seat."""

    @property
    def people(self) -> set[PlayerId]:
        """Everyone whose wallet a step may need."""

    def has(self, player: PlayerId) -> bool:
        """Whether they have a seat, a place in the bank's queue, or a stake in the round."""


P = TypeVar("P", bound=Play, covariant=True, default=Play)


@dataclass(frozen=True)
class Table(Generic[P]):
    rules: Rules
    round_seed: RoundSeed
    opener: PlayerId | None
    """None once they have gone."""
    active_at: float
    """When a person last made a move."""
    play: P
    phase: Phase = Phase.WAITING
    deadline: float = 0
    clock_started: bool = True
    """False until the phase's messages are out; the deadline is then only a backstop."""
    in_grace: bool = False
    """The time to arrange is up, and those who had begun have a little longer."""
    stall: Stall | None = None
    cuts: tuple[tuple[PlayerId, str], ...] = ()
    last_round: RoundId | None = None

    # The evening, which outlasts a change of mode
    seat_count: int = 5
    """As the players have set it. A mode may allow fewer."""
    line: tuple[PlayerId, ...] = ()
    """Those who wait for a seat, in order."""
    tally: Tally = field(default_factory=Tally)
    """Of the rounds played for chips."""
    match: Match | None = None
    last_match_rounds: int = 0
    """The length of the match that has just ended, which the waiting table offers again."""

    # What waits for the end of the round
    coming_mode: str | None = None
    coming_match: int = 0
    finishing: bool = False

    @property
    def mode(self) -> Mode:
        return MODES[self.rules.mode]

    @property
    def round_id(self) -> RoundId:
        return self.round_seed.round

    @property
    def in_play(self) -> bool:
        return self.phase not in _BETWEEN_ROUNDS

    @property
    def dealt(self) -> bool:
        return self.play.dealt

    @property
    def people(self) -> set[PlayerId]:
        return self.play.people

    @property
    def seat_limit(self) -> int:
        return self.mode.seat_limit(self.seat_count)

    @property
    def current_tally(self) -> Tally:
        return self.match.tally if self.match else self.tally

    @property
    def cut_words(self) -> tuple[str, ...]:
        return tuple(word for _, word in self.cuts)

    @property
    def seconds(self) -> int:
        """How long this phase's clock runs."""
        return {
            Phase.WAITING: self.rules.idle_minutes * MINUTE,
            Phase.BIDDING: self.rules.bid_seconds,
            Phase.BETTING: self.rules.bet_seconds,
            Phase.ARRANGING: self.rules.grace_seconds if self.in_grace else self.rules.arrange_seconds,
            Phase.PAUSE: self.rules.pause_seconds,
        }[self.phase]

    def require_waiting(self) -> None:
        if self.phase is not Phase.WAITING:
            raise Refused(Refusal.ROUND_IN_PLAY if self.in_play else Refusal.BETWEEN_ROUNDS)

    def has(self, player: PlayerId) -> bool:
        return self.play.has(player) or player in self.line
