"""What a picture shows. These hold only what its viewer may see, and no user's text.

Cards are codes such as `10H`, `SJ` and `BJ`. Kinds and piles go by their public names.
"""

from dataclasses import dataclass
from typing import Literal

Script = Literal["latin", "hans", "hant"]
"""The writing in which a picture's few words are drawn."""

Road = tuple[tuple[bool, ...], ...]
"""Up to 20 rounds, oldest first: whether east, south, west and north beat the banker."""


@dataclass(frozen=True, slots=True)
class HandPicture:
    """One private hand, its positions numbered from 1."""

    script: Script
    cards: tuple[str, ...]
    """Five cards, or four while the fifth is still face down."""
    bull: tuple[int, ...] = ()
    """The indexes of the three cards that make the bull, once declared."""
    kind: str | None = None
    """Set once declared, or at once for a special hand."""
    oops: bool = False


@dataclass(frozen=True, slots=True)
class KindPicture:
    """The flourish of one kind of hand. It holds no cards, so it is drawn once."""

    script: Script
    kind: str


@dataclass(frozen=True, slots=True)
class OopsPicture:
    """配错啦~"""

    script: Script


@dataclass(frozen=True, slots=True)
class ShownHand:
    seat: int
    cards: tuple[str, ...]
    bull: tuple[int, ...]
    kind: str
    pays: int
    net: int
    banker: bool = False
    oops: bool = False


@dataclass(frozen=True, slots=True)
class ShowdownPicture:
    script: Script
    hands: tuple[ShownHand, ...]
    """Two to five, in the order in which they are turned over: the banker's, if any, last."""


@dataclass(frozen=True, slots=True)
class ShownPile:
    name: str
    total: int = 0
    """Chips bet on it; 0 for the banker's."""
    cards: tuple[str, ...] = ()
    """Empty while face down."""
    bull: tuple[int, ...] = ()
    kind: str | None = None
    pays: int = 0
    won: bool | None = None
    """None while face down, and for the banker's."""


@dataclass(frozen=True, slots=True)
class PilesPicture:
    script: Script
    piles: tuple[ShownPile, ...]
    """East, south, west, north, banker."""
    die: int | None
    """None until the deal."""
    road: Road


@dataclass(frozen=True, slots=True)
class RoadPicture:
    script: Script
    road: Road


Picture = HandPicture | KindPicture | OopsPicture | ShowdownPicture | PilesPicture | RoadPicture


@dataclass(frozen=True, slots=True)
class Image:
    """A drawn picture."""

    name: str
    """A file name ending in .png or .gif, the same whenever the same picture is drawn the same way."""
    data: bytes
    animated: bool
    fixed: bool
    """One of the few that never change, and so worth remembering once uploaded."""
