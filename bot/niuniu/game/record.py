"""The record of a finished round."""

from dataclasses import dataclass, field
from enum import StrEnum

from niuniu.game.hands import Declaration, DeclaredHow, Hand, Kind
from niuniu.game.modes import MODES, Mode
from niuniu.game.payout import Pile, Wager
from niuniu.game.settings import Rules
from niuniu.model.ids import PlayerId, RoundId

Road = tuple[tuple[bool, ...], ...]
"""Up to 20 rounds, oldest first: whether east, south, west and north beat the banker."""


class RoundOutcome(StrEnum):
    SETTLED = "settled"
    FLED = "fled"
    VOID = "void"


class Ending(StrEnum):
    PLAYED = "played"
    NO_BETS = "no-bets"
    TOO_FEW = "too-few"
    BANKER_LEFT = "banker-left"
    BANKER_REMOVED = "banker-removed"
    RESET = "reset"
    CHANNEL_LOST = "channel-lost"
    OUTAGE = "outage"
    FAULT = "fault"


class BankChange(StrEnum):
    """Why the next banker is who it is."""

    STAYS = "stays"
    WON = "won"
    ROTATED = "rotated"
    NO_BULL = "no-bull"
    STEPPED_DOWN = "stepped-down"
    PASSED = "passed"
    """The one due has gone, or cannot cover the least bets."""
    QUEUED = "queued"


@dataclass(frozen=True, slots=True)
class MatchRound:
    id: RoundId
    round: int
    rounds: int


@dataclass(frozen=True, slots=True)
class DealtHand:
    """A dealt hand, and either the player and seat or the pile that held it."""

    played: Declaration
    player: PlayerId | None = None
    seat: int = 0
    pile: Pile | None = None


@dataclass(frozen=True, slots=True)
class Leaving:
    player: PlayerId
    phase: str
    fine: int = 0
    removed: bool = False
    """By a moderator."""


@dataclass(frozen=True, slots=True)
class Record:
    round: RoundId
    rules: Rules
    outcome: RoundOutcome
    ending: Ending
    ended_at: float
    seed: str = field(repr=False)
    cuts: tuple[str, ...] = ()
    banker: PlayerId | None = None
    """`HOUSE` when the house banks."""
    bid: int = 1
    bids: dict[PlayerId, int] = field(default_factory=dict)
    die: int | None = None
    hands: tuple[DealtHand, ...] = ()
    """In dealing order, with those of players who left."""
    bets: tuple[Wager, ...] = ()
    """Those that stood at the end."""
    left: tuple[Leaving, ...] = ()
    net: dict[PlayerId, int] = field(default_factory=dict)
    fee: int = 0
    match: MatchRound | None = None
    """Set if its amounts are points, which never reach the ledger."""

    # What the result message tells besides.
    number: int = 0
    """Its place among the settled rounds of its table or match; 0 if it has none."""
    balances: dict[PlayerId, int] = field(default_factory=dict)
    running_nets: dict[PlayerId, int] = field(default_factory=dict)
    bank_filled: bool = False
    next_banker: PlayerId | None = None
    bank_change: BankChange = BankChange.STAYS
    to_line: tuple[PlayerId, ...] = ()
    """Those who went from a seat to the back of the line."""
    gone_away: tuple[PlayerId, ...] = ()
    """Those whom this round's silence made away."""
    newly_seated: tuple[PlayerId, ...] = ()
    road: Road = ()
    plays_on: bool = False
    """Whether the next round follows after the pause."""
    next_round: RoundId | None = None
    next_commitment: str = ""
    awaits_ready: bool = False
    """Whether that pause lasts until people ask for the next round."""
    tally_id: str = ""
    """Of the tally that it counts in."""

    # Only releases 1.0 and 1.1 wrote these.
    stood_up: tuple[PlayerId, ...] = ()
    turn_over: PlayerId | None = None

    @property
    def ends_match(self) -> bool:
        """Whether it is the last round of a match that went the distance."""
        return self.match is not None and self.match.round == self.match.rounds and bool(self.net)

    @property
    def mode(self) -> Mode:
        return MODES[self.rules.mode]

    def hand(self, dealt: DealtHand) -> Hand:
        """A dealt hand in the arrangement that counted."""
        return self.mode.ranking.as_played(dealt.played, self.rules.strict)

    def mark(self, dealt: DealtHand) -> DeclaredHow:
        """As the lasting result shows it: with no bull to find, neither a time-out nor a mistake counts."""
        how, best = dealt.played.how, self.mode.ranking.kind_of(dealt.played.cards)
        return DeclaredHow.AUTO if how.oops and best is Kind.NO_BULL else how

    def arranged(self) -> dict[PlayerId | Pile | None, Hand]:
        """Every hand as it counted, by its holder."""
        return {dealt.pile or dealt.player: self.hand(dealt) for dealt in self.hands}

    def hand_of(self, holder: PlayerId | Pile) -> DealtHand | None:
        return next((hand for hand in self.hands if holder in (hand.player, hand.pile)), None)
