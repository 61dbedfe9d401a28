"""The end of a `hundred` round: the banker's hand above the four piles, and the biggest winners below."""

from niuniu.model.picture import HundredPicture, Net
from niuniu.views.pictures.badges import chip, die, hand_caption, medallion, net_label, tag
from niuniu.views.pictures.canvas import LEFT, RIGHT, Canvas
from niuniu.views.pictures.lettering import plain
from niuniu.views.pictures.names import legible, name_label
from niuniu.views.pictures.palette import BARK, CREAM, GOLD, PANEL, PAPER, SLATE
from niuniu.views.pictures.road import pile_label, string_beads
from niuniu.views.pictures.showdown import draw_seat, seat_height
from niuniu.views.pictures.table import (
    HEADING_HEIGHT,
    MARGIN,
    WIDTH,
    felt,
    lay_cards,
    panel,
    row_width,
    write_heading,
)

_GAP = 6
_PILE_WIDTH, _PILE_HEIGHT = (WIDTH - 2 * MARGIN - _GAP) // 2, 220
_CARD_WIDTH = 68
_WINNERS = 3
_WINNERS_HEIGHT = 100


def draw_hundred(picture: HundredPicture) -> Canvas:
    winners = picture.winners[:_WINNERS]
    banker, *names = legible([picture.bank.name, *(name for name, _ in winners)])
    piles_top = HEADING_HEIGHT + seat_height(picture.bank)
    winners_top = piles_top + 2 * (_PILE_HEIGHT + _GAP)
    canvas = felt(winners_top + (_WINNERS_HEIGHT if winners else -_GAP) + MARGIN)
    write_heading(canvas, picture.heading, picture.unit)
    canvas.blend(die(picture.die, 44), 654, HEADING_HEIGHT // 2)
    draw_seat(canvas, picture.bank, banker, HEADING_HEIGHT)
    for index in range(len(picture.piles)):
        row, column = divmod(index, 2)
        left, top = MARGIN + column * (_PILE_WIDTH + _GAP), piles_top + row * (_PILE_HEIGHT + _GAP)
        _draw_pile(canvas, picture, index, left, top)
    if winners:
        _draw_winners(canvas, names, [net for _, net in winners], winners_top)
    return canvas


def _draw_pile(canvas: Canvas, picture: HundredPicture, index: int, left: int, top: int) -> None:
    pile = picture.piles[index]
    canvas.put(panel(_PILE_WIDTH, _PILE_HEIGHT, GOLD if pile.won else PANEL), left, top)
    label = pile_label(pile.name)
    verdict = tag(pile.verdict, 40, GOLD, BARK, 80) if pile.won else tag(pile.verdict, 40, SLATE, PAPER, 80)
    caption = hand_caption(pile.hand, 42, _PILE_WIDTH - label.width - verdict.width - 44, won=pile.won)
    canvas.blend(label, left + 14, top + 35, LEFT)
    canvas.blend(caption, left + 22 + label.width, top + 35, LEFT)
    canvas.blend(verdict, left + _PILE_WIDTH - 14, top + 35, RIGHT)
    lay_cards(canvas, pile.hand, left + (_PILE_WIDTH - row_width(_CARD_WIDTH)) // 2, top + 66, _CARD_WIDTH)
    canvas.blend(chip(30), left + 30, top + 193)
    canvas.blend(plain(pile.total, 30, CREAM, 124), left + 52, top + 193, LEFT)
    string_beads(canvas, picture.road, index, 7, 28, left + 182, top + 193)


def _draw_winners(canvas: Canvas, names: list[str], nets: list[Net], top: int) -> None:
    canvas.put(panel(WIDTH - 2 * MARGIN, _WINNERS_HEIGHT), MARGIN, top)
    pitch = 256
    for index, (name, net) in enumerate(zip(names, nets, strict=True)):
        left = (WIDTH - pitch * len(names)) // 2 + index * pitch + 6
        place = 1 + sum(other.amount > net.amount for other in nets)
        canvas.blend(medallion(str(place), 48, GOLD, CREAM, BARK), left, top + _WINNERS_HEIGHT // 2, LEFT)
        canvas.blend(name_label(name, 30, PAPER, 178), left + 58, top + 30, LEFT)
        canvas.blend(net_label(net, 34, 178), left + 58, top + 70, LEFT)
