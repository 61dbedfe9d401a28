"""The 180-player table: the banker's pile and the die above, and the four piles that people bet on."""

from functools import lru_cache

from PIL import Image

from niuniu.model.picture import PilesPicture, Script, ShownPile
from niuniu.views.pictures.badges import chip, die, medallion, pay_tag, tag, title
from niuniu.views.pictures.canvas import Canvas
from niuniu.views.pictures.lettering import plain
from niuniu.views.pictures.palette import BARK, CREAM, GOLD, PAPER, RED, SILVER, SLATE
from niuniu.views.pictures.road import pile_mark, string_beads
from niuniu.views.pictures.shapes import slab, tilted
from niuniu.views.pictures.table import ROW_WIDTH, WIDTH, CardRow, announce, felt
from niuniu.views.pictures.words import amount, word

_PANEL_WIDTH, _PANEL_HEIGHT = 391, 226
_BANK = (6, 6, WIDTH - 6, 130)
_PANELS = [(x, y, x + _PANEL_WIDTH, y + _PANEL_HEIGHT) for y in (136, 368) for x in (6, 403)]
_DIE_AT, _DIE_SIZE = (738, 68), 72
_FIRST_DEALT = {1: 0, 2: 1, 3: 2, 4: 3, 5: 0, 6: 0}
"""By the die. A 5 deals the banker first, whose cards are still turned last."""


@lru_cache(maxsize=1)
def backdrop() -> Image.Image:
    return felt(600, [_BANK, *_PANELS], _BANK)


def draw_piles(picture: PilesPicture, animated: bool) -> Canvas:
    script = picture.script
    *piles, bank = picture.piles
    canvas = Canvas(backdrop(), animated and picture.die is not None)
    inset = (_PANEL_WIDTH - ROW_WIDTH + 1) // 2
    rows = [CardRow(canvas, backdrop(), script, left + inset, top + 70) for left, top, _, _ in _PANELS]
    bank_row = CardRow(canvas, backdrop(), script, 108, 17)
    canvas.blend(medallion(word("banker", script), 80, RED, GOLD, CREAM), 57, 68)
    for row in (*rows, bank_row):
        row.lay_face_down()
    for index, pile in enumerate(piles):
        left, top, _, _ = _PANELS[index]
        canvas.blend(pile_mark(pile.name, script), left + 37, top + 36)
        canvas.blend(chip(32), left + 30, top + 200)
        total = plain(amount(pile.total, script), 34, CREAM if pile.total else SILVER, 130)
        canvas.blend(total, left + 52, top + 200, anchor=0)
        string_beads(canvas, [outcomes[index] for outcomes in picture.road], 7, 28, left + 184, top + 200)
    if picture.die is None:
        return canvas
    _roll(canvas, picture.die)
    for turn in range(4):
        index = (_FIRST_DEALT[picture.die] + turn) % 4
        left, top, _, _ = _PANELS[index]
        _show(canvas, rows[index], piles[index], script, left + 152, top + 36)
    canvas.hold(350)
    _show(canvas, bank_row, bank, script, 564, 68)
    for pile, box in zip(piles, _PANELS, strict=True):
        if pile.won is not None:
            _verdict(canvas, pile.won, script, box[0], box[1])
    return canvas


def _roll(canvas: Canvas, number: int) -> None:
    for step in canvas.fleeting(range(5, 0, -1), 80):
        canvas.blend(tilted(die((number + step) % 6 + 1, _DIE_SIZE), step * 34), *_DIE_AT)
    canvas.blend(die(number, _DIE_SIZE), *_DIE_AT)
    canvas.hold(350)


def _show(canvas: Canvas, row: CardRow, pile: ShownPile, script: Script, x: int, y: int) -> None:
    if pile.kind is None:
        return
    row.turn_over(pile.cards, pile.bull, 80 if pile.name == "banker" else 40)
    name = title(pile.kind, script, 56, 156)
    announce(canvas, name, pile.kind, x - 4, y)
    canvas.blend(pay_tag(pile.pays, 30), x + name.width // 2, y, anchor=0)
    canvas.hold(220)


def _verdict(canvas: Canvas, won: bool, script: Script, left: int, top: int) -> None:
    if won:
        rim = slab(_PANEL_WIDTH, _PANEL_HEIGHT, 16, None, GOLD, 3)
        canvas.blend(rim, left, top + _PANEL_HEIGHT // 2, anchor=0)
    text = word("won" if won else "lost", script)
    fill, ink = (GOLD, BARK) if won else (SLATE, PAPER)
    mark = tag(text, 34, fill, ink) if script == "latin" else medallion(text, 54, fill, fill, ink)
    canvas.blend(mark, left + _PANEL_WIDTH - 10, top + 36, anchor=1)
