"""The keys of a record and their types. Unknown keys are ignored, so that later releases may add some.

Every range and choice here is part of the record format, and does not follow the game's settings.
"""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from niuniu.records.mismatch import ABSENT, either, path_of, wrong

HOUSE = "house"
MOST_CHIPS = 10**12
TOP_BID = 4

_NEVER_IN_A_WORD = ("Cc", "Cf", "Cs", "P", "S", "Z")
"""Unicode categories. They say what is forbidden, since a newer Python knows letters that this may not."""
_EXPECTED = {
    "model_type": "an object",
    "dict_type": "an object",
    "list_type": "a list",
    "too_long": "a list of at most {max_length}",
    "string_type": "text",
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
    "value_error": "{error}",
    "missing": "a value",
}
"""Our words for pydantic's types of error."""


def _only(holds: Callable[[Any], object], expected: str) -> AfterValidator:
    def check(value: object) -> object:
        if not holds(value):
            raise ValueError(expected)
        return value

    return AfterValidator(check)


def _between(low: int, high: int) -> AfterValidator:
    return _only(lambda number: low <= number <= high, f"a whole number from {low} to {high}")


def _one_of(*choices: str) -> AfterValidator:
    return _only(choices.__contains__, either(choices))


def _is_word(text: str) -> bool:
    return len(text) <= 32 and not any(unicodedata.category(c).startswith(_NEVER_IN_A_WORD) for c in text)


def _is_percent(number: float) -> bool:
    return 0 <= number <= 100 and Decimal(str(number)) * 100 % 1 == 0


T = TypeVar("T")
Entries = Annotated[list[T], Field(max_length=100_000, fail_fast=True)]
Text = Annotated[str, _only(bool, "text")]
Player = Annotated[Text, _only(HOUSE.__ne__, "a player")]
Chips = Annotated[int, _between(1, MOST_CHIPS)]
Seconds = Annotated[int, _between(1, 600)]


class Shape(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    def states(self, key: str) -> bool:
        """Whether the record has this optional key, which otherwise holds its default."""
        return key in self.model_fields_set


S = TypeVar("S", bound=Shape)


def read(shape: type[S], document: object) -> S:
    try:
        return shape.model_validate(document)
    except ValidationError as errors:
        error = errors.errors(include_url=False)[0]
    expected = _EXPECTED.get(error["type"], "something else").format_map(error.get("ctx", {}))
    raise wrong(path_of(*error["loc"]), ABSENT if error["type"] == "missing" else error["input"], expected)


# What every record has


class Header(Shape):
    format: int


class Rules(Shape):
    min_bet: Chips = 0
    max_bet: Chips = 0
    """These two are 0 if not stated, since their defaults differ in a match."""
    pays: dict[Any, object] = Field(default_factory=dict)
    """Read only for the kinds that the mode plays."""
    fee_percent: Annotated[float, _only(_is_percent, "a number with at most two decimals from 0 to 100")] = 0
    house_bank: Annotated[int, _between(0, MOST_CHIPS)] = 1_000_000
    banker: str = "succession"
    jokers: bool = False
    strict: bool = False

    # These change no card or payment, and need only be in range.
    bet_seconds: Seconds = 20
    arrange_seconds: Seconds = 10
    grace_seconds: Annotated[int, _between(0, 600)] = 10
    bid_seconds: Seconds = 15
    pause_seconds: Seconds = 5
    idle_minutes: Annotated[int, _between(1, 1_440)] = 10
    flee_minutes: Annotated[int, _between(0, 1_440)] = 5
    starting_chips: Annotated[int, _between(0, MOST_CHIPS)] = 10_000
    daily_chips: Annotated[int, _between(0, MOST_CHIPS)] = 1_000
    give_limit: Annotated[int, _between(0, 10**15)] = 5_000
    bank_minimum: Chips = 5_000
    bank_rounds: Annotated[int, _between(1, 1_000)] = 10
    robots: bool = True
    pictures: Annotated[str, _one_of("animated", "still", "off")] = "animated"


class StatedHand(Shape):
    holder: Player
    cards: Entries[str]
    kind: str


class Bet(Shape):
    player: Player
    pile: str | None = None
    chips: int


class Leaver(Shape):
    player: Player
    phase: str
    fine: int
    removed: bool


class Round(Shape):
    round: Text
    community: Text
    mode: str
    seed: Annotated[str, _only(re.compile("[0-9a-fA-F]{64}").fullmatch, "64 hexadecimal digits")]
    commitment: str
    cuts: Entries[Annotated[Text, _only(_is_word, "a word of up to 32 letters or digits")]]
    jokers: bool
    rules: Rules = Field(default_factory=Rules)
    outcome: Annotated[str, _one_of("settled", "fled", "void")]
    ending: str = ""
    banker: Text | None
    die: int | None
    hands: Entries[StatedHand]
    left: Entries[Leaver] = Field(default_factory=list)
    bid: int
    bets: Entries[Bet]
    net: dict[Text, int]
    fee: int


# What only some rounds have. Each of these reads the same record again, for its own keys.


class Declared(Shape):
    how: Annotated[str, _one_of("right", "auto", "wrong", "timed-out", "absent")]
    three: Entries[str]


class Seat(Shape):
    seat: object = ABSENT
    """Read only if the first hand has one."""
    declared: Declared = Field(default_factory=lambda: Declared(how="auto", three=[]))


class Seats(Shape):
    hands: list[Seat]


class MatchRound(Shape):
    id: Text
    round: int
    rounds: Annotated[int, _between(1, 100)]


class Push(Shape):
    """The win that allowed a pushed bet."""

    round: Text
    won: Annotated[int, _between(1, 10**18)]


class MatchBet(Shape):
    push: Push | None = None


class MatchRules(Shape):
    push: Annotated[int, _between(0, MOST_CHIPS)] = 5


class MatchKeys(Shape):
    match: MatchRound | None = None
    rules: MatchRules = Field(default_factory=MatchRules)
    bets: list[MatchBet] = Field(default_factory=list)

    @property
    def pushes(self) -> dict[int, Push]:
        """By the index of the bet."""
        return {at: bet.push for at, bet in enumerate(self.bets) if bet.push}


class BackingBet(Shape):
    backs: Player | None = None


class BackingKeys(Shape):
    bets: list[BackingBet] = Field(default_factory=list)

    @property
    def backings(self) -> dict[int, str]:
        """Whose hand each bet from the line is on, by the index of the bet."""
        return {at: bet.backs for at, bet in enumerate(self.bets) if bet.backs}


class Bids(Shape):
    bids: dict[Text, Annotated[int, _between(0, TOP_BID)]] = Field(default_factory=dict)
