"""A table: an immutable value, and all that must be stored to resume its round.

    waiting ──> [bidding ──>] betting ──> [arranging ──>] pause ──> the next round, or waiting

`supreme` alone bids, and `hundred` does not arrange. While a table waits or pauses, its seed is that of
the coming round, so that the commitment is known before any bet.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, Protocol

from typing_extensions import TypeVar

from niuniu.game.match import Match
from niuniu.game.modes import MODES, Mode
from niuniu.game.settings import Rules
from niuniu.game.shuffle import RoundSeed
from niuniu.game.tally import Tally
from niuniu.model.clock import HOUR, MINUTE
from niuniu.model.ids import PlayerId, RoundId
from niuniu.model.outcomes import Refusal, Refused
from niuniu.model.plans import ScheduledMatch


class Phase(StrEnum):
    WAITING = "waiting"
    BIDDING = "bidding"
    BETTING = "betting"
    ARRANGING = "arranging"
    PAUSE = "pause"


_BETWEEN_ROUNDS = frozenset({Phase.WAITING, Phase.PAUSE})

_RELAXED_MOVE_SECONDS = 60
_RELAXED_PAUSE_SECONDS = 2 * MINUTE


def seconds_of(phase: Phase, rules: Rules, relaxed: bool) -> int:
    """How long the clock of a phase in a round, or of the pause after it, runs at this pace."""
    seconds = {
        Phase.BIDDING: rules.bid_seconds,
        Phase.BETTING: rules.bet_seconds,
        Phase.ARRANGING: rules.arrange_seconds,
        Phase.PAUSE: rules.pause_seconds,
    }[phase]
    least = _RELAXED_PAUSE_SECONDS if phase is Phase.PAUSE else _RELAXED_MOVE_SECONDS
    return max(seconds, least) if relaxed else seconds


class Stall(StrEnum):
    """Why a table that should have begun a round waits instead. Each is named after its `Refusal`."""

    NO_BANKER = "no-banker"
    TOO_POOR = "too-poor"
    WANTS_BANKER = "wants-banker"
    NOT_YET = "not-yet"
    NEW_SEASON = "new-season"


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
    def regulars(self) -> Collection[PlayerId]:
        """The people whose table it is: those with a seat, or where there are none, those who have bet."""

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

    tally_id: str = ""
    """The id that `tally` will be posted under. Empty at a table that an earlier release opened."""
    match_winners: tuple[tuple[PlayerId, ...], ...] = ()
    """For each match played here, its 大赢家: none, one, or all who tied."""

    # The pace
    chosen_pace: str = ""
    """Empty while the table follows the `pace` setting."""
    relaxed: bool = False
    """The pace of this round, or of this pause."""
    last_players: tuple[PlayerId, ...] = ()
    """The people who played the last round, and so decide when a relaxed table goes on."""
    ready: tuple[PlayerId, ...] = ()
    """Those who have asked for the next round."""

    # Who is here
    away: dict[PlayerId, bool] = field(default_factory=dict)
    """Those who are away: True if they said so, and False if they fell silent."""
    missed: dict[PlayerId, int] = field(default_factory=dict)
    """Rounds running in which someone had a move and made none."""
    unattended: int = 0
    """Rounds opened since any person acted."""
    opener_active_at: float | None = None

    # What waits for the end of the round
    coming_mode: str | None = None
    coming_match: int = 0
    finishing: bool = False
    paused: bool = False
    coming_scheduled: ScheduledMatch | None = None
    """Its time has come, and its table takes the place of this one."""

    # What the community has arranged
    scheduled: bool = False
    """The match is a scheduled one, which only moderators direct."""
    before_its_time: bool = False
    awaits_season: bool = False
    """A new season is about to begin, so no round for chips may open."""
    deals_itself: bool = False
    """The next round opens as soon as it can, with no `deal`."""
    spare_robot_chips: int | None = None
    """The most that a robot without a seat could bring, as last seen while the table waited."""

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
        if self.phase is Phase.WAITING:
            return self.idle_seconds
        return self.rules.grace_seconds if self.in_grace else seconds_of(self.phase, self.rules, self.relaxed)

    @property
    def idle_seconds(self) -> int:
        """How long the table may stand with nobody acting, or out of reach, before it closes."""
        patient = self.paused or self.match_under_way or self.held_back
        return max(self.rules.idle_minutes * MINUTE, HOUR if patient else 0)

    @property
    def held_back(self) -> Stall | None:
        """Why no round may open, whoever is at the table."""
        if self.before_its_time:
            return Stall.NOT_YET
        return Stall.NEW_SEASON if self.awaits_season and not self.match else None

    @property
    def awaits_players(self) -> bool:
        """Whether it stays open with nobody at it, as a scheduled match's does until that has begun."""
        return self.scheduled and not self.match_under_way

    @property
    def match_under_way(self) -> bool:
        return self.match is not None and (self.match.begun or self.in_play)

    @property
    def pace(self) -> str:
        """That of the next round."""
        return self.chosen_pace or self.rules.pace

    @property
    def takes_backers(self) -> bool:
        """Whether those in line play too."""
        return self.match is not None and self.mode.payout.has_banker and not self.mode.piles

    def between_rounds_refusal(self) -> Refused:
        return Refused(Refusal.AWAITS_NEXT_ROUND if self.relaxed else Refusal.BETWEEN_ROUNDS)

    def has(self, player: PlayerId) -> bool:
        return self.play.has(player) or player in self.line

    def gives_a_part_to(self, player: PlayerId) -> bool:
        """Whether they play here, which someone in line does only by backing."""
        return self.play.has(player) or (self.takes_backers and player in self.line)
