"""Everything that can happen to a table."""

from dataclasses import dataclass, field

from niuniu.game.payout import Pile
from niuniu.game.record import Ending
from niuniu.game.table import Phase
from niuniu.model.ids import PlayerId, RoundId
from niuniu.model.plans import ScheduledMatch


@dataclass(frozen=True, slots=True)
class Move:
    """Something that a person does."""

    player: PlayerId


@dataclass(frozen=True, slots=True)
class Directive(Move):
    """A move that is for the table's opener, or for a moderator."""

    by_moderator: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Open(Directive):
    mode: str | None = None


@dataclass(frozen=True, slots=True)
class StartMatch(Directive):
    rounds: int | None = None
    """None for the `match_rounds` setting."""
    mode: str | None = None
    seats: int | None = None
    pace: str | None = None
    """With `seats`, as they were in the match that is being played again."""


@dataclass(frozen=True, slots=True)
class Setup(Directive):
    """A table's choices. None leaves one as it is."""

    mode: str | None = None
    match: int | None = None
    """Rounds, or 0 to play for chips."""
    seats: int | None = None
    pace: str | None = None


class Finish(Directive): ...


class Pause(Directive): ...


@dataclass(frozen=True, slots=True)
class SetSeats(Move):
    count: int


class Join(Move): ...


class Leave(Move): ...


class Away(Move): ...


class Deal(Directive):
    """Anyone's move, except before a scheduled match's time."""


@dataclass(frozen=True, slots=True)
class Bet(Move):
    stakes: tuple[tuple[Pile | None, int | None], ...]
    """Piles and chips, all placed or none. No chips means the most that is allowed."""


class PushBet(Move): ...


@dataclass(frozen=True, slots=True)
class Back(Move):
    """A bet from the line (搭注), on the hand of a seated player."""

    backs: PlayerId
    chips: int


@dataclass(frozen=True, slots=True)
class Bid(Move):
    times: int


class Look(Move): ...


@dataclass(frozen=True, slots=True)
class Pick(Move):
    index: int


@dataclass(frozen=True, slots=True)
class Arrange(Move):
    picks: tuple[int, ...]
    """The indexes of three cards; empty for "no bull"."""


class Confirm(Move):
    """Declare a special hand, or the cards picked so far."""


class Auto(Move): ...


@dataclass(frozen=True, slots=True)
class Cut(Move):
    word: str


@dataclass(frozen=True, slots=True)
class AddRobot(Move):
    robots: tuple[PlayerId, ...]
    """The community's robots."""


class RemoveRobot(Move): ...


class TakeBank(Move): ...


class LeaveBank(Move): ...


@dataclass(frozen=True, slots=True)
class Remove:
    """A moderator stands someone up."""

    player: PlayerId
    barred: bool = False


@dataclass(frozen=True, slots=True)
class Late:
    """Someone's bet came after the last round's betting had closed."""

    player: PlayerId


@dataclass(frozen=True, slots=True)
class ArrangeFor:
    """The cards are dealt, and these players have asked to have every hand declared for them."""

    players: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class Grace:
    """A player has lost sight of their hand, and gets the grace as if they had begun to pick."""

    player: PlayerId


@dataclass(frozen=True, slots=True)
class Delivered:
    """Everyone has been shown the phase, so its clock starts."""

    round: RoundId
    phase: Phase


@dataclass(frozen=True, slots=True)
class TimeUp:
    """Only this ends a phase, never the time alone: a move that an outage held up must still count."""

    round: RoundId
    phase: Phase


@dataclass(frozen=True, slots=True)
class Resume:
    """Play was interrupted, and the phase gets a fresh clock."""


@dataclass(frozen=True, slots=True)
class Refresh:
    """The settings or a wallet have changed, and the table should offer what is now possible."""


@dataclass(frozen=True, slots=True)
class End:
    """End the round from outside, and close the table."""

    ending: Ending


@dataclass(frozen=True, slots=True)
class Schedule:
    """Open a scheduled match's table. Once it is `due`, a table that is in its way finishes first."""

    match: ScheduledMatch
    due: bool


@dataclass(frozen=True, slots=True)
class Due:
    """The time has come for the scheduled match whose table this is."""


SystemEvent = Remove | Late | ArrangeFor | Grace | Delivered | TimeUp | Resume | Refresh | End | Due
Event = Move | SystemEvent | Schedule
