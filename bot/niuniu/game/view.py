"""What may be seen of a table. Messages are built from these, so none can reach a hidden card or seed.

Two views are equal when their messages would say the same, which is how redraws are decided.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, Protocol

from typing_extensions import TypeVar

from niuniu.economy.wallet import MOST_BALANCE, Wallet
from niuniu.game.attendance import is_unattended
from niuniu.game.cards import Card
from niuniu.game.modes import MODES, Mode
from niuniu.game.options import Offer, Options
from niuniu.game.payout import Pile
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
    relaxed: bool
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
    offers: frozenset[Offer]
    """The moves about the table itself, such as Join and Deal, that are open to somebody."""
    play: D
    commitment: str
    cuts: tuple[str, ...]
    stall: Stall | None
    coming_mode: str | None
    coming_match: int
    finishing: bool
    last_match_rounds: int
    opener: PlayerId | None
    match_under_way: bool
    paused: bool
    short_handed: bool
    """Enough are seated, but too many of them are away."""
    unattended: bool
    """The table waits because no person has acted for some rounds."""
    scheduled: bool
    """Its match is a scheduled one, which only moderators direct."""
    pace: str
    """That of the next round."""
    seat_count: int
    """As the players have set it, for a mode that allows a choice."""
    ready: tuple[PlayerId, ...]
    """Those who have asked for the next round, at the relaxed pace."""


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
    balance: int | None = field(default=None, compare=False)
    """Their chips, in a view that was given their wallet."""
    free: int = field(default=0, compare=False, repr=False)
    """What they can put at risk in this round, in such a view."""
    away: bool = False

    def offer(self) -> object:
        """All that the player's buttons depend on. A pause that turns into betting need not change it."""
        return self.status.round, self.status.banker, self.options, self.away


LastBets = tuple[tuple[Pile | None, int], ...]
"""What `repeat` would bet for someone."""
PlayerViews = Callable[[PlayerId], PlayerView | None]
"""Each player's view of one table. None for someone who would need a seat, and has no part there."""
ViewerViews = Callable[[PlayerId, Wallet], PlayerView]
"""Anyone's view of one table, with the ranges that their wallet allows."""


def free_in(table: Table, wallet: Wallet) -> int:
    """What the owner of a wallet can put at risk in the table's round."""
    return MOST_BALANCE if table.match else wallet.free_for(table.round_id)


def status_of(table: Table, banker: PlayerId | None) -> RoundStatus:
    return RoundStatus(
        table.round_id,
        table.current_tally.rounds + 1,
        table.match.rounds if table.match else 0,
        table.phase,
        table.rules,
        banker,
        table.in_grace,
        table.relaxed,
        table.seconds,
        table.deadline if table.clock_started else None,
    )


def _short_handed(table: Table) -> bool:
    seated, away = table.play.seated, table.away
    if not away or len(seated) < table.mode.least:
        return False
    return sum(p not in away for p in seated) < table.mode.least or all(p in away for p in table.play.humans)


def table_view(table: Table, options: Options, offers: Iterable[Offer], play: T) -> TableView[T]:
    return TableView(
        status_of(table, table.play.banker),
        options,
        frozenset(offers),
        play,
        commitment(table.round_seed.seed),
        table.cut_words,
        table.stall,
        table.coming_mode,
        table.coming_match,
        table.finishing,
        table.last_match_rounds,
        table.opener,
        table.match_under_way,
        table.paused,
        _short_handed(table),
        table.phase is Phase.WAITING and is_unattended(table),
        table.scheduled,
        table.pace,
        table.seat_count,
        table.ready,
    )
