"""The cards. Each shows one large index and one large suit, since chat shrinks pictures to thumbnails."""

from functools import lru_cache

from PIL import Image

from niuniu.game.cards import BIG_JOKER, JOKERS
from niuniu.views.pictures.canvas import Sprite, bake
from niuniu.views.pictures.court import SUITS, jack, jester, king, queen
from niuniu.views.pictures.lettering import plain
from niuniu.views.pictures.palette import BLUE, GOLD, INK, PAPER, RED, SILVER, WINE
from niuniu.views.pictures.shapes import paint, place, slab

_COURT = {"J": jack, "Q": queen, "K": king}


def height_of(width: int) -> int:
    return round(width * 1.4)


def face(code: str, width: int, joker_names: tuple[str, str]) -> Sprite:
    return card(code, width, joker_names[code == BIG_JOKER] if code in JOKERS else "")


@lru_cache(maxsize=4)
def back(width: int) -> Sprite:
    height, rim = height_of(width), width // 14
    image = slab(width, height, width // 9, RED, PAPER, rim).copy()
    place(image, slab(width - 4 * rim, height - 4 * rim, rim, WINE, GOLD, 1), width / 2, height / 2)
    place(image, plain("牛", width // 2, GOLD), width / 2, height / 2)
    return bake(image)


@lru_cache(maxsize=256)
def card(code: str, width: int, joker_name: str) -> Sprite:
    blank = slab(width, height_of(width), width // 9, PAPER)
    image = blank.copy()
    if code in JOKERS:
        _joker(image, joker_name, big=code == BIG_JOKER)
    else:
        _natural(image, code[:-1], code[-1])
    image.alpha_composite(slab(*image.size, width // 9, None, SILVER, 1))
    image.putalpha(blank.getchannel("A"))
    return bake(image)


def _natural(image: Image.Image, rank: str, suit: str) -> None:
    unit = image.width / 100
    red = suit in "HD"
    if rank in _COURT:
        place(image, paint(_COURT[rank](RED if red else BLUE), round(80 * unit)), 56 * unit, 101 * unit)
        place(image, paint(SUITS[suit], round(36 * unit)), 76 * unit, 29 * unit)
    else:
        place(image, paint(SUITS[suit], round(24 * unit)), 82 * unit, 21 * unit)
        place(image, paint(SUITS[suit], round(66 * unit)), 50 * unit, 100 * unit)
    index = plain(rank, round(60 * unit), RED if red else INK)
    index = index.crop(index.getbbox())
    # The tails of J and Q, and the two digits of 10, are pressed into the room that the other ranks take.
    size = min(index.width, round(58 * unit)), min(index.height, round(54 * unit))
    image.alpha_composite(index.resize(size), (round(8 * unit), round(8 * unit)))


def _joker(image: Image.Image, name: str, big: bool) -> None:
    unit = image.width / 100
    lines = name.upper().split() or [""]
    size = 42 if len(lines) == 1 else 25
    for row, line in enumerate(lines):
        text = plain(line, round(size * unit), RED if big else INK, round(88 * unit))
        place(image, text, 50 * unit, (5 + 46 / len(lines) * (row + 0.5)) * unit)
    place(image, paint(jester(big), round(84 * unit)), 50 * unit, 94 * unit)
