"""Turns the values of `model.picture` into PNG and GIF files. Its caches expect one thread."""

from hashlib import sha256

from niuniu.game.cards import NATURALS
from niuniu.model.picture import (
    ExamplePicture,
    FixedPicture,
    FlourishPicture,
    HandPicture,
    HundredPicture,
    Image,
    Picture,
    PodiumPicture,
    ResultPicture,
    RoadChartPicture,
)
from niuniu.views.pictures import hand
from niuniu.views.pictures.canvas import Canvas, gif, png
from niuniu.views.pictures.deck import card
from niuniu.views.pictures.example import draw_example
from niuniu.views.pictures.flourish import draw_flourish, flourish_frames
from niuniu.views.pictures.hundred import draw_hundred
from niuniu.views.pictures.podium import draw_podium
from niuniu.views.pictures.road import draw_road
from niuniu.views.pictures.showdown import draw_showdown
from niuniu.views.pictures.table import CARD_WIDTH

__all__ = ["draw", "warm_up"]


def draw(picture: Picture, animated: bool = False) -> Image:
    """A GIF for a flourish that is `animated`, and otherwise a PNG."""
    if animated and isinstance(picture, FlourishPicture):
        data, suffix = gif(flourish_frames(picture)), ".gif"
    else:
        data, suffix = png(_still(picture)), ".png"
    # A hash of the file changes with the art, and tells nothing about who or what is in the picture.
    name = sha256(data).hexdigest()[:16] + suffix
    return Image(name, data, animated=suffix == ".gif", fixed=isinstance(picture, FixedPicture))


def warm_up() -> None:
    """Draw the deck ahead, so that the first result does not wait for it."""
    for code in NATURALS:
        card(code, CARD_WIDTH, "")
        card(code, hand.CARD_WIDTH, "")


def _still(picture: Picture) -> Canvas:
    match picture:
        case FlourishPicture():
            return draw_flourish(picture)
        case ExamplePicture():
            return draw_example(picture.hand)
        case HandPicture():
            return hand.draw_hand(picture)
        case ResultPicture():
            return draw_showdown(picture)
        case HundredPicture():
            return draw_hundred(picture)
        case RoadChartPicture():
            return draw_road(picture)
        case PodiumPicture():
            return draw_podium(picture)
