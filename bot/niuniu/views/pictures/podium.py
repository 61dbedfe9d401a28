"""The tally: the first three on pedestals, and a row for each of the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from PIL import Image, ImageDraw

from niuniu.model.picture import PodiumPicture, PodiumPlace
from niuniu.views.pictures import mascot, props
from niuniu.views.pictures.badges import medallion, net_label, side_by_side, tag, title
from niuniu.views.pictures.canvas import LEFT, RIGHT, Canvas
from niuniu.views.pictures.lettering import plain
from niuniu.views.pictures.names import legible, name_label
from niuniu.views.pictures.palette import (
    AMBER,
    BARK,
    CREAM,
    GOLD,
    HIDE,
    INK,
    PAPER,
    RED,
    SILVER,
    SKIN,
    VIOLET,
    WINE,
    Colour,
    indexed,
    mix,
)
from niuniu.views.pictures.shapes import Figure, paint, slab, sunburst, tilted
from niuniu.views.pictures.table import WIDTH

_FLOOR = 716
_PEDESTAL_WIDTH, _PEDESTAL_PITCH = 240, 250
_ROW_WIDTH, _ROW_HEIGHT, _ROW_PITCH = 740, 72, 78
_OMITTED_HEIGHT = 44
_SHADOW = mix(WINE, BARK, 0.5)
_HALL = mix(WINE, RED, 0.2)
_CONFETTI = (
    *((props.COIN, 52, 70, 66, 20), (props.INGOT, 56, 150, 128, -18), (props.SPARKLE, 30, 168, 48, 0)),
    *((props.STAR, 32, 52, 176, 14), (props.SPARKLE, 22, 112, 214, 0)),
)
"""The left half: each figure, its size, x, y and tilt. The right half mirrors it."""


@dataclass(frozen=True, slots=True)
class _Step:
    height: int
    metal: Colour
    shine: Colour
    bull: Figure
    bull_size: int


_STEPS = {
    1: _Step(300, GOLD, CREAM, mascot.GOLD_BULL, 190),
    2: _Step(256, SILVER, PAPER, mascot.SILVER_BULL, 150),
    3: _Step(228, mix(HIDE, SKIN, 0.25), SKIN, mascot.GRINNING, 138),
}


def draw_podium(picture: PodiumPicture) -> Canvas:
    everyone = (*picture.top, *picture.bottom)
    names = legible(standing.name for standing in everyone)
    entries = list(zip(everyone, names, strict=True))
    leaders = list(takewhile(lambda entry: entry[0].place in _STEPS, entries[: min(3, len(picture.top))]))
    upper, lower = entries[len(leaders) : len(picture.top)], entries[len(picture.top) :]
    floor = _FLOOR if leaders else 250
    list_height = _ROW_PITCH * (len(upper) + len(lower)) + (_OMITTED_HEIGHT if picture.omitted else 0)
    canvas = _stage(picture, floor, floor + (list_height + 46 if list_height else 34))
    # The winner stands in the middle, with the second on the left.
    for column, (standing, name) in enumerate([*leaders[1:2], *leaders[:1], *leaders[2:]]):
        _pedestal(canvas, standing, name, WIDTH / 2 + (column - (len(leaders) - 1) / 2) * _PEDESTAL_PITCH)
    top = _rows(canvas, upper, floor + 22)
    if picture.omitted:
        canvas.blend(plain(f"· · ·  {picture.omitted}  · · ·", 26, SKIN, _ROW_WIDTH), WIDTH / 2, top + 19)
        top += _OMITTED_HEIGHT
    _rows(canvas, lower, top)
    return canvas


def _stage(picture: PodiumPicture, floor: int, height: int) -> Canvas:
    backdrop = Image.new("RGB", (WIDTH, height), _HALL)
    backdrop.paste(sunburst(WIDTH, floor, RED, WINE, 18, complex(WIDTH / 2, 330)))
    pen = ImageDraw.Draw(backdrop)
    pen.rectangle((10, floor, WIDTH - 11, floor + 5), GOLD)
    canvas = Canvas(indexed(backdrop))
    canvas.blend(slab(WIDTH - 20, height - 20, 22, None, GOLD, 4), WIDTH / 2, height / 2)
    for figure, size, x, y, tilt in _CONFETTI:
        canvas.blend(tilted(paint(figure, size), tilt), x, y)
        canvas.blend(tilted(paint(figure, size), -tilt), WIDTH - x, y)
    canvas.blend(title(picture.title, 96, 420), WIDTH / 2, 84)
    canvas.blend(tag(picture.heading, 40, WINE, CREAM, 640), WIDTH / 2, 174)
    return canvas


def _pedestal(canvas: Canvas, standing: PodiumPlace, name: str, x: float) -> None:
    step = _STEPS[standing.place]
    top, room = _FLOOR - step.height, _PEDESTAL_WIDTH - 24
    canvas.blend(paint(_bull(standing), step.bull_size), x, top - step.bull_size * 0.46)
    block = slab(_PEDESTAL_WIDTH, step.height + 20, 18, _SHADOW, step.metal, 4)
    canvas.blend(block.crop((0, 0, _PEDESTAL_WIDTH, step.height)), x, top + step.height / 2)
    if not standing.award:
        canvas.blend(medallion(str(standing.place), 52, step.metal, step.shine, INK), x, top + 42)
    elif _is_big_winner(standing):
        canvas.blend(title(standing.award, 62, room), x, top + 54)
    else:
        canvas.blend(_award_tag(standing, room), x, top + 44)
    y = (top + 76 + _FLOOR) / 2 + (10 if standing.detail else 26)
    spread = step.height / 5.5
    canvas.blend(name_label(name, 50 if standing.place == 1 else 36, PAPER, room), x, y - spread - 6)
    canvas.blend(net_label(standing.net, 56 if standing.place == 1 else 44, room), x, y)
    canvas.blend(plain(standing.detail, 24, SKIN, room), x, y + spread + 2)


def _rows(canvas: Canvas, entries: Sequence[tuple[PodiumPlace, str]], top: int) -> int:
    """Draws a row for each entry, and returns the height at which the next would start."""
    left, right = (WIDTH - _ROW_WIDTH) // 2, (WIDTH + _ROW_WIDTH) // 2
    for standing, name in entries:
        y = top + _ROW_HEIGHT // 2
        rim = AMBER if standing.award else _SHADOW
        canvas.blend(slab(_ROW_WIDTH, _ROW_HEIGHT, 16, _SHADOW, rim), WIDTH / 2, y)
        canvas.blend(plain(str(standing.place or "-"), 32, SKIN, 60), left + 40, y)
        canvas.blend(name_label(name, 34, PAPER, 226), left + 80, y, LEFT)
        if standing.award:
            canvas.blend(_award_tag(standing, 220), left + 316, y, LEFT)
        else:
            canvas.blend(plain(standing.detail, 24, SKIN, 220), left + 316, y, LEFT)
        canvas.blend(net_label(standing.net, 40, 176), right - 18, y, RIGHT)
        top += _ROW_PITCH
    return top


def _bull(standing: PodiumPlace) -> Figure:
    if standing.award:
        return mascot.CROWNED if _is_big_winner(standing) else mascot.DIZZY
    return mascot.GLUM if standing.net.amount < 0 else _STEPS[standing.place].bull


def _is_big_winner(standing: PodiumPlace) -> bool:
    return bool(standing.award) and standing.net.amount > 0


def _award_tag(standing: PodiumPlace, widest: int) -> Image.Image:
    if _is_big_winner(standing):
        return tag(standing.award, 42, GOLD, BARK, widest)
    return side_by_side([paint(props.INGOT, 44), tag(standing.award, 42, VIOLET, PAPER, widest - 48)], gap=4)
