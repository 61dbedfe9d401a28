"""Refusals and confirmations. They carry facts; the views choose the words."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from niuniu.model.ids import PlayerId


class Refusal(Enum):
    """Why nothing changed. Each has the message `refusal-<name>`."""

    # What was typed or pressed
    TOO_LONG = auto()
    UNKNOWN_COMMAND = auto()
    MISSPELT_COMMAND = auto()
    BAD_BUTTON = auto()
    OLD_BUTTON = auto()
    NOT_YOUR_BUTTON = auto()
    NOT_AN_AMOUNT = auto()
    AMBIGUOUS_AMOUNT = auto()
    SEVERAL_PILES = auto()
    NOT_CARDS = auto()
    NEED_THREE = auto()
    CARD_TWICE = auto()
    CARD_NOT_HELD = auto()
    WHICH_CARD = auto()
    RANKS_OR_POSITIONS = auto()
    UNKNOWN_MODE = auto()
    UNKNOWN_LANGUAGE = auto()
    BAD_HOURS = auto()
    BAD_BID = auto()
    BAD_CUT = auto()
    BAD_ROBOT = auto()
    # Settings
    UNKNOWN_SETTING = auto()
    NO_SUCH_SETTING = auto()
    SETTING_RANGE = auto()
    SETTING_FEE = auto()
    SETTING_CHOICE = auto()
    SETTING_NOT_HERE = auto()
    MIN_ABOVE_MAX = auto()
    ROLE_LOCKED = auto()
    BAD_ROLE = auto()
    NO_ROLES = auto()
    ROLE_UNKNOWN = auto()
    ROLE_MANAGED = auto()
    ROLE_HAS_PERMISSIONS = auto()
    ROLE_MODERATES = auto()
    ROLE_CANNOT_MANAGE = auto()
    ROLE_TOO_HIGH = auto()
    BAD_CHANNEL = auto()
    BAD_LOG_CHANNEL = auto()
    NO_LOG_CHANNEL = auto()
    # Who and where
    TOO_FAST = auto()
    FAILED = auto()
    NOT_SERVED = auto()
    GROUP_ONLY = auto()
    MODERATORS_ONLY = auto()
    OUTRANKED = auto()
    ANONYMOUS = auto()
    DISABLED = auto()
    PLAY_ELSEWHERE = auto()
    CANNOT_POST = auto()
    NOT_IN_THREAD = auto()
    NOT_A_MEMBER = auto()
    PROVE_MEMBERSHIP = auto()
    BARRED = auto()
    BARRED_UNTIL = auto()
    ON_BREAK = auto()
    FLED = auto()
    FORGETTING = auto()
    UNKNOWN_PLAYER = auto()
    UNKNOWN_CHANNEL = auto()
    NOT_A_PERSON = auto()
    # The table
    NO_TABLE = auto()
    TABLE_OPEN = auto()
    TABLE_FULL = auto()
    NOT_SEATED = auto()
    NOT_AT_TABLE = auto()
    NOT_THERE = auto()
    TOO_FEW = auto()
    TOO_FEW_HERE = auto()
    PAUSED = auto()
    AWAITS_NEXT_ROUND = auto()
    BACK_NEXT_ROUND = auto()
    BAD_SETUP = auto()
    NO_BANKER = auto()
    TOO_POOR = auto()
    ROUND_IN_PLAY = auto()
    NOT_STARTED = auto()
    BETWEEN_ROUNDS = auto()
    NOT_IN_ROUND = auto()
    LEFT_ALREADY = auto()
    NOT_IN_THIS_MODE = auto()
    IN_LINE = auto()
    LINE_FULL = auto()
    SEATS_FIXED = auto()
    SEATS_RANGE = auto()
    SEATS_MOST = auto()
    PEOPLE_WAITING = auto()
    OPENER_ONLY = auto()
    PLAYERS_ONLY = auto()
    MATCH_ON = auto()
    MATCH_RANGE = auto()
    FINISHING = auto()
    NO_SCORE = auto()
    NOT_BANKER = auto()
    ROBOTS_OFF = auto()
    NO_ROBOT_FREE = auto()
    NO_ROBOT_SEATED = auto()
    CUT_ALREADY = auto()
    TOO_MANY_CUTS = auto()
    CUT_TOO_LATE = auto()
    # Bids and bets
    BIDDING_FIRST = auto()
    BIDDING_CLOSED = auto()
    BID_ALREADY = auto()
    BID_TOO_HIGH = auto()
    BID_HIDDEN = auto()
    BETTING_CLOSED = auto()
    BET_ALREADY = auto()
    BANKER_CANNOT_BET = auto()
    BET_RANGE = auto()
    BET_CAPPED = auto()
    NO_PUSH = auto()
    BET_STAKE = auto()
    CANNOT_COVER = auto()
    SHORT = auto()
    NO_PILES = auto()
    WHICH_PILE = auto()
    PILE_LIMIT = auto()
    PILE_FULL = auto()
    SHARE_LIMIT = auto()
    BANK_FULL = auto()
    BANK_FILLED = auto()
    NOTHING_TO_REPEAT = auto()
    BET_FIRST = auto()
    # Backing
    NO_BACKING = auto()
    BACKERS_ONLY = auto()
    CANNOT_BACK = auto()
    BACKED_ALREADY = auto()
    # Arranging
    NO_HAND = auto()
    NOT_ARRANGING = auto()
    TOO_LATE = auto()
    DECLARED_ALREADY = auto()
    THREE_PICKED = auto()
    NO_AUTO = auto()
    # The bank of `hundred`
    BANK_MINIMUM = auto()
    QUEUED_ALREADY = auto()
    QUEUE_FULL = auto()
    NOT_QUEUED = auto()
    WANTS_BANKER = auto()
    HOUSE_BANKS = auto()
    # Chips and records
    DAILY_LATER = auto()
    DAILY_OFF = auto()
    GIVING_OFF = auto()
    GIVE_TO_SELF = auto()
    GIVE_RANGE = auto()
    GIVE_NOTHING = auto()
    WALLET_FULL = auto()
    GRANT_RANGE = auto()
    GRANT_OVERDRAWS = auto()
    GRANT_BIDDING = auto()
    BAR_SELF = auto()
    NOT_BARRED = auto()
    UNKNOWN_ROUND = auto()
    NO_ROUNDS = auto()
    OWN_HISTORY = auto()
    NEVER_PLAYED = auto()
    # Standings and seasons
    BAD_BOARD = auto()
    BAD_SEASON = auto()
    OLD_SEASON = auto()
    NEW_SEASON = auto()
    # Scheduled matches
    NOT_YET = auto()
    SCHEDULED = auto()
    NO_SCHEDULES_HERE = auto()
    BAD_SCHEDULE = auto()
    SCHEDULE_WORD = auto()
    SCHEDULE_TAKEN = auto()
    SCHEDULES_FULL = auto()
    UNKNOWN_SCHEDULE = auto()


class Confirmation(Enum):
    """What was done. Each has the message `done-<name>`."""

    ALREADY = auto()
    OPENED = auto()
    JOINED = auto()
    JOINED_NEXT = auto()
    IN_LINE = auto()
    LEFT_LINE = auto()
    AWAY = auto()
    RETURNED = auto()
    SET_UP = auto()
    PAUSING = auto()
    PAUSED = auto()
    READY = auto()
    SEATS = auto()
    MODE_NEXT = auto()
    MATCH_READY = auto()
    MATCH_NEXT = auto()
    FINISHING = auto()
    FINISHED = auto()
    CHOSEN = auto()
    JUST_BET = auto()
    LEFT = auto()
    LEFT_FINED = auto()
    LEFT_FOLDED = auto()
    LEFT_PLAYING = auto()
    STARTED = auto()
    BET = auto()
    BACKED = auto()
    BACK_WHOM = auto()
    BETS_DONE = auto()
    BETS_DONE_FIRST = auto()
    CHIP = auto()
    BID = auto()
    PASSED = auto()
    CUT = auto()
    DECLARED = auto()
    ROBOT_ADDED = auto()
    ROBOT_REMOVED = auto()
    ROBOT_LEAVING = auto()
    QUEUED = auto()
    UNQUEUED = auto()
    UNBANKED = auto()
    TABLE_BELOW = auto()
    DAILY = auto()
    GAVE = auto()
    LANGUAGE = auto()
    BREAK = auto()
    FORGOTTEN = auto()
    FORGETTING = auto()
    NOTHING_TO_RESET = auto()
    UNSEATED = auto()
    BARRED = auto()
    BARRED_UNTIL = auto()
    UNBARRED = auto()
    GRANTED = auto()
    TOOK = auto()
    ENABLED = auto()
    DISABLED = auto()
    ENABLED_ALL = auto()
    DISABLED_ALL = auto()
    POSTED = auto()
    SCHEDULED = auto()
    UNSCHEDULED = auto()
    SEASON_WAITS = auto()
    NO_BREAK = auto()
    NEW_SEASON = auto()


@dataclass(frozen=True, slots=True)
class Who:
    """A player, to be shown by name."""

    id: PlayerId


@dataclass(frozen=True, slots=True)
class Term:
    """A word of the game, by its message id, such as `mode-duel`."""

    key: str


@dataclass(frozen=True, slots=True)
class Wait:
    seconds: float


@dataclass(frozen=True, slots=True)
class Code:
    """Our own text, to be shown as it is written: a setting's name, a value, a round's id."""

    text: str


@dataclass(frozen=True, slots=True)
class CommandHint:
    """A command to suggest, as in `bet 100`."""

    text: str


@dataclass(frozen=True, slots=True)
class Cards:
    codes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Channels:
    ids: tuple[str, ...]


Fact = int | str | Who | Term | Wait | Code | CommandHint | Cards | Channels
"""A bare `str` is a user's text, and is treated with the same care as a name."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a request, with the facts that its message needs."""

    code: Refusal | Confirmation
    facts: Mapping[str, Fact]


def outcome(code: Refusal | Confirmation, /, **facts: Fact) -> Outcome:
    return Outcome(code, facts)


class Refused(Exception):
    """Unwinds a request that must change nothing."""

    def __init__(self, reason: Refusal, /, **facts: Fact) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.outcome = Outcome(reason, facts)
