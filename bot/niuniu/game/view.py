"""What may be seen of a table. Messages are built from these, so none can reach a hidden card or seed.

Two views are equal when their messages would say the same, which is how redraws are decided.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, Protocol

from typing_extensions import TypeVar

from niuniu.game.cards import Card
from niuniu.game.modes import MODES, Mode
from niuniu.game.options import Options
from niuniu.game.settings import Rules
from niuniu.game.shuffle import commitment
from niuniu.game.table import Phase, Stall, Table
from niuniu.model.ids import PlayerId, RoundId


@dataclass(frozen=True, slots=True)
class RoundStatus:
    """Where a table is. Between rounds, it describes the coming one."""

    round: RoundId
    number: int
    match_rounds: int
    """The length of the match that is being played; 0 when the table plays for chips."""
    phase: Phase
    rules: Rules
    banker: PlayerId | None
    in_grace: bool
    seconds: int = field(compare=False)
    deadline: float | None = field(compare=False)
    """None until the clock starts."""

    @property
    def mode(self) -> Mode:
        return MODES[self.rules.mode]


class Detail(Protocol):
    """The part of a view that is particular to a family of modes."""

    @property
    def named(self) -> set[PlayerId]: ...


D = TypeVar("D", bound=Detail, covariant=True, default=Detail)
T = TypeVar("T", bound=Detail)


@dataclass(frozen=True, slots=True)
class TableView(Generic[D]):
    """What everyone sees."""

    status: RoundStatus
    options: Options
    """The moves that at least one player has."""
    play: D
    commitment: str
    cuts: tuple[str, ...]
    stall: Stall | None
    coming_mode: str | None
    coming_match: int
    finishing: bool
    last_match_rounds: int


@dataclass(frozen=True, slots=True)
class PlayerView(Generic[D]):
    """What one player sees besides."""

    status: RoundStatus
    player: PlayerId
    options: Options
    play: D
    cards: tuple[Card, ...] = field(default=(), repr=False)
    offers_leave: bool = False
    """Not between a bet and the deal, when a second tap on the same spot would cost a fine."""

    def offer(self) -> object:
        """All that the player's buttons depend on. A pause that turns into betting need not change it."""
        return self.status.round, self.status.banker, self.options


PlayerViews = Callable[[PlayerId], PlayerView | None]
"""Each player's view of one table. None for someone who would need a seat, and has no part there."""


def status_of(table: Table, banker: PlayerId | None) -> RoundStatus:
    return RoundStatus(
        table.round_id,
        table.current_tally.rounds + 1,
        table.match.rounds if table.match else 0,
        table.phase,
        table.rules,
        banker,
        table.in_grace,
        table.seconds,
        table.deadline if table.clock_started else None,
    )


def table_view(table: Table, options: Options, play: T) -> TableView[T]:
    return TableView(
        status_of(table, table.play.banker),
        options,
        play,
        commitment(table.round_seed.seed),
        table.cut_words,
        table.stall,
        table.coming_mode,
        table.coming_match,
        table.finishing,
        table.last_match_rounds,
    )
