"""A player's own cards, each above its position. It is uploaded for every hand, so it is kept small."""

from niuniu.model.picture import HandPicture
from niuniu.views.pictures.badges import medallion
from niuniu.views.pictures.canvas import Canvas
from niuniu.views.pictures.deck import back, face, height_of
from niuniu.views.pictures.palette import CREAM, FELT, PANEL
from niuniu.views.pictures.table import felt

CARD_WIDTH = 104
_GAP, _MARGIN = 8, 16
_MARK = 34


def draw_hand(picture: HandPicture) -> Canvas:
    marks_y = _MARGIN + height_of(CARD_WIDTH) + _GAP + _MARK // 2
    canvas = felt(marks_y + _MARK // 2 + _GAP, 5 * CARD_WIDTH + 4 * _GAP + 2 * _MARGIN, PANEL)
    sprites = [face(code, CARD_WIDTH, picture.jokers) for code in picture.cards]
    for index, sprite in enumerate([*sprites, back(CARD_WIDTH)][:5]):
        left = _MARGIN + index * (CARD_WIDTH + _GAP)
        canvas.put(sprite, left, _MARGIN)
        canvas.blend(medallion(str(index + 1), _MARK, FELT, FELT, CREAM), left + CARD_WIDTH / 2, marks_y)
    return canvas
