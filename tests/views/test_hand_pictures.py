"""Five cards in a picture: their marks, their columns, and the size of a player's own."""

from dataclasses import replace
from io import BytesIO

from PIL import Image, ImageChops

from niuniu.game.modes import MODES
from niuniu.game.settings import rules_for
from niuniu.model.picture import ExamplePicture, HandPicture
from niuniu.views.localizer import Localizer
from niuniu.views.pictures import draw
from niuniu.views.showing import face_up, joker_names

LOC = Localizer("zh-Hans")


def shown(mode, cards):
    return face_up(LOC, rules_for(mode, {}), MODES[mode].ranking.best(tuple(cards.split())))


def difference(*hands):
    first, second = (Image.open(BytesIO(draw(ExamplePicture(it)).data)).convert("RGB") for it in hands)
    return ImageChops.difference(first, second).getbbox()


def test_a_three_that_is_read_as_a_six_is_marked_on_its_card():
    hand = shown("ngau", "KS QH 10D 3C 4D")
    assert (hand.title, hand.counted_as) == ("牛十", ("", "", "", "=6", ""))
    left, _, right, _ = difference(hand, replace(hand, counted_as=()))
    assert 475 < left < right < 615 and shown("classic", "KS QH 10D 3C 4D").counted_as == ()


def test_a_hand_with_no_bull_stands_in_the_same_columns_and_lacks_only_the_underline():
    hand = shown("classic", "KS QH 10D 3C 4D")
    _, top, _, bottom = difference(hand, replace(hand, bull=()))
    assert bottom - top < 12


def test_the_busiest_own_hand_is_within_its_share_of_the_uploads():
    picture = HandPicture(("KS", "QH", "JD", "SJ", "BJ"), joker_names(LOC))
    assert len(draw(picture).data) < 18_000
