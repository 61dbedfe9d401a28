"""The end of a seated round: a row for each seat, with its name, cards, hand and net."""

from functools import lru_cache

from PIL import Image

from niuniu.model.picture import ResultPicture, SeatResult
from niuniu.views.pictures import props
from niuniu.views.pictures.badges import GILT, PEWTER, chip, hand_caption, net_label, side_by_side, tag, title
from niuniu.views.pictures.canvas import LEFT, RIGHT, Canvas, Sprite, bake
from niuniu.views.pictures.lettering import plain
from niuniu.views.pictures.mascot import COOL, GLUM
from niuniu.views.pictures.names import legible, name_label
from niuniu.views.pictures.palette import BARK, CORAL, CREAM, GOLD, INK, MINT, PANEL, PAPER, RED, SLATE, WINE
from niuniu.views.pictures.shapes import paint, place, slab, sunburst
from niuniu.views.pictures.table import (
    HEADING_HEIGHT,
    MARGIN,
    WIDTH,
    felt,
    lay_backs,
    lay_cards,
    panel,
    write_heading,
)

_ROW_WIDTH, _ROW_HEIGHT = WIDTH - 2 * MARGIN, 108
_MARK_HEIGHT = 34
_SWEEP_HEIGHT = 76
_GAP = 5
_NAME_LEFT, _NAME_WIDTH = 22, 208
_CARDS_LEFT = 238
_NET_RIGHT, _NET_WIDTH = 780, 194


def draw_showdown(picture: ResultPicture) -> Canvas:
    seats = picture.seats
    canvas = felt(HEADING_HEIGHT + sum(map(seat_height, seats)) + MARGIN - _GAP)
    write_heading(canvas, picture.heading, picture.unit)
    top = HEADING_HEIGHT
    for seat, name in zip(seats, legible(seat.name for seat in seats), strict=True):
        draw_seat(canvas, seat, name, top, picture.turning)
        top += seat_height(seat)
    return canvas


def seat_height(seat: SeatResult) -> int:
    return _ROW_HEIGHT + _GAP + (_SWEEP_HEIGHT + _GAP if seat.sweep else 0)


def draw_seat(canvas: Canvas, seat: SeatResult, name: str, top: int, turning: bool = False) -> None:
    canvas.put(panel(_ROW_WIDTH, _ROW_HEIGHT, GOLD if seat.banker else PANEL), MARGIN, top)
    marks = _marks(seat)
    name_y = top + (33 if marks else _ROW_HEIGHT // 2)
    canvas.blend(name_label(name, 36, PAPER, _NAME_WIDTH), _NAME_LEFT, name_y, LEFT)
    if marks:
        canvas.blend(side_by_side(marks, gap=4), _NAME_LEFT, top + 77, LEFT)
    if turning and seat.banker:
        lay_backs(canvas, _CARDS_LEFT, top + 7)
        return
    lay_cards(canvas, seat.hand, _CARDS_LEFT, top + 7)
    caption = hand_caption(seat.hand, 42, _NET_WIDTH, won=turning or seat.net.amount > 0)
    canvas.blend(caption, _NET_RIGHT, top + 31, RIGHT)
    if not turning:
        canvas.blend(net_label(seat.net, 42, _NET_WIDTH), _NET_RIGHT, top + 78, RIGHT)
    if seat.sweep:
        canvas.put(_sweep_banner(seat.sweep, seat.net.amount > 0), MARGIN, top + _ROW_HEIGHT + _GAP)


def _marks(seat: SeatResult) -> list[Image.Image]:
    """What stands under a name: the bet or the banker's tag, and then the one other tag that has room."""
    every = ((seat.banker, GOLD, BARK), (seat.next_banker, MINT, PANEL), (seat.remark, CORAL, WINE))
    bet = [side_by_side([chip(26), plain(seat.bet, 28, CREAM, 84)], gap=4)] if seat.bet else []
    wanted = [(text, fill, ink) for text, fill, ink in every if text][: 2 - len(bet)]
    widths = [tag(text, _MARK_HEIGHT, fill, ink).width for text, fill, ink in wanted]
    room = _NAME_WIDTH - 4 - sum(image.width for image in bet)
    share = room / max(room, sum(widths))
    return bet + [
        tag(text, _MARK_HEIGHT, fill, ink, round(width * share))
        for (text, fill, ink), width in zip(wanted, widths, strict=True)
    ]


@lru_cache(maxsize=8)
def _sweep_banner(text: str, won: bool) -> Sprite:
    """A banner under the banker's row: coins for beating everyone, and rain for paying everyone."""
    middle = complex(_ROW_WIDTH / 2, _SWEEP_HEIGHT / 2)
    light, dark = (RED, WINE) if won else (SLATE, INK)
    banner = sunburst(_ROW_WIDTH, _SWEEP_HEIGHT, light, dark, 24 if won else 0, middle).convert("RGBA")
    bull, words = paint(COOL if won else GLUM, 68), title(text, 60, 280, GILT if won else PEWTER)
    place(banner, side_by_side([bull, words], gap=12), middle.real, middle.imag)
    for step, size in enumerate((40, 32, 26)):
        for side in (-1, 1):
            x, y = middle.real + side * (226 + 58 * step), middle.imag + (-8, 10, -6)[step]
            place(banner, paint(props.COIN if won else props.DROP, size), x, y)
    banner.putalpha(slab(_ROW_WIDTH, _SWEEP_HEIGHT, 16, PANEL).getchannel("A"))
    return bake(banner)
