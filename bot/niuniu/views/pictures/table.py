"""What the pictures of a table share: the felt, its heading, and a row of five cards."""

from functools import lru_cache

from PIL import Image

from niuniu.model.picture import FaceUpHand
from niuniu.views.pictures.badges import tag
from niuniu.views.pictures.canvas import LEFT, RIGHT, Canvas, Sprite, bake
from niuniu.views.pictures.deck import back, face, height_of
from niuniu.views.pictures.lettering import plain
from niuniu.views.pictures.palette import BARK, CREAM, FELT, GOLD, MINT, PANEL, Colour, indexed, mix
from niuniu.views.pictures.shapes import slab

WIDTH = 800
"""A phone shows a picture about 360 points wide, so text under 24 pixels is hard to read."""
MARGIN = 8
HEADING_HEIGHT = 58
CARD_WIDTH = 64

_CLOTH = mix(PANEL, FELT, 0.625)
_CORNER = 16


def felt(height: int, width: int = WIDTH, colour: Colour = _CLOTH) -> Canvas:
    """Plain cloth: any shading would double the size of the file."""
    return Canvas(_cloth(width, height, colour))


@lru_cache(maxsize=8)
def _cloth(width: int, height: int, colour: Colour) -> Image.Image:
    return indexed(Image.new("RGB", (1, 1), colour)).resize((width, height))


@lru_cache(maxsize=16)
def panel(width: int, height: int, rim: Colour = PANEL) -> Sprite:
    return bake(slab(width, height, _CORNER, PANEL, rim, 3))


def write_heading(canvas: Canvas, heading: str, unit: str) -> None:
    y = HEADING_HEIGHT // 2 + 1
    canvas.blend(plain(heading, 30, CREAM, 610), 24, y, LEFT)
    canvas.blend(plain(unit, 26, MINT, 130), WIDTH - 24, y, RIGHT)


def row_width(card_width: int) -> int:
    return 5 * card_width + 4 * _gap(card_width) + _bull_gap(card_width)


def lay_cards(canvas: Canvas, hand: FaceUpHand, left: int, top: int, width: int = CARD_WIDTH) -> None:
    """The three cards of the bull come first, underlined, and stand apart from the other two."""
    for slot, index in enumerate(sorted(range(5), key=lambda index: index not in hand.bull)):
        x = left + _offset(slot, width)
        canvas.put(face(hand.cards[index], width, hand.jokers), x, top)
        if hand.counted_as and (mark := hand.counted_as[index]):
            canvas.blend(tag(mark, width // 2, GOLD, BARK), x + width / 2, top + height_of(width) * 0.74)
    if hand.bull:
        canvas.put(_underline(width), left + 4, top + height_of(width) + _gap(width))


def lay_backs(canvas: Canvas, left: int, top: int) -> None:
    for slot in range(5):
        canvas.put(back(CARD_WIDTH), left + _offset(slot, CARD_WIDTH), top)


def _offset(slot: int, card_width: int) -> int:
    """It is the same with or without a bull, so that the hands of a picture stand in columns."""
    return slot * (card_width + _gap(card_width)) + _bull_gap(card_width) * (slot >= 3)


def _gap(card_width: int) -> int:
    return card_width // 32


def _bull_gap(card_width: int) -> int:
    return card_width // 5


@lru_cache(maxsize=4)
def _underline(card_width: int) -> Sprite:
    thickness = card_width // 16
    return bake(slab(3 * card_width + 2 * _gap(card_width) - 8, thickness, thickness // 2, GOLD))
