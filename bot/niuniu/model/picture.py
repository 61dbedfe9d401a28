"""What a picture shows. It holds only what its viewers may see.

The views supply every word and figure as text, from the locale files. Cards are codes such as `10H` and `SJ`.
"""

from dataclasses import dataclass

OOPS = "oops"
"""Stands for a kind in the flourish of a wrong arrangement."""

Road = tuple[tuple[bool, ...], ...]
"""Up to 20 rounds, oldest first: whether east, south, west and north beat the banker."""


@dataclass(frozen=True, slots=True)
class Name:
    """A person's name, which the drawing shortens to fit."""

    text: str
    fallback: str
    """Drawn instead when the font lacks the name's letters, as in "Player #3"."""


@dataclass(frozen=True, slots=True)
class Net:
    """Chips or points won or lost."""

    amount: int
    """Only its sign is used, to choose the colour."""
    text: str


@dataclass(frozen=True, slots=True)
class FaceUpHand:
    cards: tuple[str, ...]
    bull: tuple[int, ...]
    """The indexes of the three cards that make the bull; empty if the hand has or needs none."""
    kind: str
    """The kind's public name, which chooses the colours."""
    title: str
    """What this mode calls the kind."""
    pays: str
    """Such as "×2", or empty for a hand that pays only the bet."""
    jokers: tuple[str, str]
    """The words printed on the small joker and on the big one."""
    counted_as: tuple[str, ...] = ()
    """For each card that is added up as another number, a mark such as "=6"; else empty."""


@dataclass(frozen=True, slots=True)
class HandPicture:
    """The cards that a player holds, by position. Only they may see it."""

    cards: tuple[str, ...]
    """Four, while the fifth is still to come."""
    jokers: tuple[str, str]


@dataclass(frozen=True, slots=True)
class FlourishPicture:
    """The animation of one kind of hand, or of a wrong arrangement."""

    kind: str
    """A kind's public name, or OOPS."""
    title: str


@dataclass(frozen=True, slots=True)
class ExamplePicture:
    """A hand in a tutorial. It stays in memory once drawn, so it must never be a hand that was dealt."""

    hand: FaceUpHand


@dataclass(frozen=True, slots=True)
class SeatResult:
    """Each mark is the word to show, or empty where it does not apply."""

    name: Name
    hand: FaceUpHand
    net: Net
    banker: str = ""
    next_banker: str = ""
    sweep: str = ""
    """通杀 or 通赔, on the banker's seat."""
    remark: str = ""
    """配错啦~, a draw or a push."""
    bet: str = ""


@dataclass(frozen=True, slots=True)
class ResultPicture:
    """The showdown of a seated round."""

    heading: str
    """The mode and the round."""
    unit: str
    """Whether the nets are chips or points."""
    seats: tuple[SeatResult, ...]
    """Two to ten, drawn from the top down."""
    turning: bool = False
    """The banker's cards are still face down, so nobody's net is drawn."""


@dataclass(frozen=True, slots=True)
class PileResult:
    name: str
    hand: FaceUpHand
    total: str
    """What was bet on the pile."""
    won: bool
    verdict: str
    """The word for `won`."""


@dataclass(frozen=True, slots=True)
class HundredPicture:
    """The showdown of a `hundred` round."""

    heading: str
    unit: str
    bank: SeatResult
    piles: tuple[PileResult, ...]
    """East, south, west and north."""
    die: int
    road: Road
    winners: tuple[tuple[Name, Net], ...] = ()
    """Those who won most, best first. The first three are drawn."""


@dataclass(frozen=True, slots=True)
class RoadChartPicture:
    """The road (走势). It changes once a round, so it also suits a table that is taking bets."""

    heading: str
    piles: tuple[str, ...]
    """The names of east, south, west and north."""
    road: Road
    won: str
    lost: str
    """The two words of the legend."""


@dataclass(frozen=True, slots=True)
class PodiumPlace:
    place: int
    """Equal nets share a place. It is 0 for someone who is listed but not ranked."""
    name: Name
    net: Net
    award: str = ""
    """大赢家 or 土豪."""
    detail: str = ""
    """A few words, such as the rounds won and the best hand."""


@dataclass(frozen=True, slots=True)
class PodiumPicture:
    """The tally of an evening or a match."""

    title: str
    heading: str
    """The mode, the number of rounds, and whether the nets are chips or points."""
    top: tuple[PodiumPlace, ...]
    """Best first. With `bottom`, about a dozen are as many as a phone shows at once."""
    omitted: str = ""
    """Where not everyone fits, says how many stand between `top` and `bottom`."""
    bottom: tuple[PodiumPlace, ...] = ()


FixedPicture = FlourishPicture | ExamplePicture
"""The pictures that are the same for everyone, and so are drawn once and uploaded once."""

Picture = FixedPicture | HandPicture | ResultPicture | HundredPicture | RoadChartPicture | PodiumPicture


@dataclass(frozen=True, slots=True)
class Image:
    """A drawn picture."""

    name: str
    """A file name ending in .png or .gif, the same whenever the same picture is drawn the same way."""
    data: bytes
    animated: bool
    fixed: bool
    """Drawn from a `FixedPicture`, and so worth remembering once uploaded."""
