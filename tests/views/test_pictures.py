"""The pictures, judged by their pixels."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence

from niuniu.game.cards import NATURALS, RANKS, deck
from niuniu.game.hands import KINDS
from niuniu.game.modes import Pile
from niuniu.model.picture import (
    HandPicture,
    KindPicture,
    OopsPicture,
    PilesPicture,
    RoadPicture,
    ShowdownPicture,
    ShownHand,
    ShownPile,
)
from niuniu.views.pictures import draw, warm_up
from niuniu.views.pictures.court import SUITS
from niuniu.views.pictures.deck import BACK, LARGE, SMALL, card
from niuniu.views.pictures.lettering import plain
from niuniu.views.pictures.palette import INK, RED
from niuniu.views.pictures.shapes import paint
from niuniu.views.pictures.words import signed

SCRIPTS = ("latin", "hans", "hant")
DECK = deck(jokers=True)
HANDS = [(DECK * 2)[start : start + 5] for start in range(0, 75, 5)]
"""Fifteen hands, which between them hold every card."""
BULL_8 = ("9C", "4S", "6H", "9D", "QD")
ROAD = tuple((n % 2 == 0, n % 3 == 0, True, False) for n in range(20))


def showdown(hands, script="latin", kind="bull-8", bull=(0, 1, 2)):
    shown = [ShownHand(seat, cards, bull, kind, 2, 200) for seat, cards in enumerate(hands, 1)]
    return ShowdownPicture(script, (*shown[:-1], replace(shown[-1], banker=True, net=-800)))


def piles(hands, die=1, script="latin", kind="bull-8"):
    shown = (
        ShownPile(pile, 100, cards, (0, 1, 2), kind, 3, None if pile is Pile.BANKER else True)
        for pile, cards in zip(Pile, hands, strict=True)
    )
    return PilesPicture(script, tuple(shown), die, ROAD)


def betting(total=0, road=(), script="latin"):
    return PilesPicture(script, tuple(ShownPile(pile, total) for pile in Pile), None, road)


def still(picture):
    return Image.open(BytesIO(draw(picture, animated=False).data))


def frames(picture):
    film = Image.open(BytesIO(draw(picture, animated=True).data))
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(film)]


def red_channel(image):
    return image.convert("RGB").getchannel("R").tobytes()


@cache
def likeness(code, width, script):
    """A card's rows of pixels, inside its rounded corners, and the most telling of them."""
    pixels = card(code, width, script).pixels
    inner = pixels.crop((6, 6, pixels.width - 6, pixels.height - 6))
    data = red_channel(inner)
    rows = [data[start : start + inner.width] for start in range(0, len(data), inner.width)]
    return rows, max(range(len(rows)), key=lambda y: len(set(rows[y])))


def spots(image, width, script="latin", among=(*DECK, BACK)):
    """Every whole card that can be found anywhere in an image, as (top, left, code) in reading order."""
    data, found = red_channel(image), []
    for code in among:
        rows, key = likeness(code, width, script)
        at = -1
        while (at := data.find(rows[key], at + 1)) >= 0:
            corner = at - key * image.width
            if all(data.startswith(row, corner + y * image.width) for y, row in enumerate(rows)):
                found.append((*divmod(corner, image.width), code))
    return sorted(found)


def read(image, width, script="latin"):
    return tuple(code for _, _, code in spots(image, width, script))


def order_of_turning(picture, hands):
    """The hands, by when their last card can first be read."""
    last_cards = {hand[-1]: hand for hand in hands}
    seen = [code for frame in frames(picture)[::4] for *_, code in spots(frame, SMALL, among=last_cards)]
    return [last_cards[code] for code in dict.fromkeys(seen)]


def test_a_private_hand_shows_the_cards_that_were_dealt():
    for cards in HANDS[:11]:
        assert read(still(HandPicture("latin", cards)), LARGE) == cards


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_showdown_shows_the_cards_that_were_dealt(script):
    for hands in (HANDS[:5], HANDS[5:9], HANDS[9:11]):
        assert read(still(showdown(hands, script)), SMALL, script) == sum(hands, ())


def test_the_piles_show_the_cards_that_were_dealt_with_the_bankers_on_top():
    for hands in (HANDS[:5], HANDS[5:10], HANDS[10:]):
        assert read(still(piles(hands)), SMALL) == sum(hands[:4], hands[4])


def test_every_card_bears_its_own_rank_and_suit():
    def outline(mask):
        mask = mask.point(lambda level: 255 * (level > 127))
        return mask.crop(mask.getbbox()).resize((24, 24))

    def nearest(image, models):
        ink = outline(ImageChops.invert(image.getchannel("G")))
        return max(models, key=lambda name: sum(ImageChops.difference(ink, models[name]).histogram()[:64]))

    ranks = {rank: outline(plain(rank, 80, INK).getchannel("A")) for rank in RANKS}
    suits = {suit: outline(paint(figure, 80).getchannel("A")) for suit, figure in SUITS.items()}
    for code in NATURALS:
        face = card(code, LARGE, "latin").pixels.convert("RGB")
        divide = 90 if code[:-1] == "10" else 74
        index, pip = face.crop((6, 6, divide, 80)), face.crop((divide, 6, 130, 68))
        assert nearest(index, ranks) + nearest(pip, suits) == code
        assert (RED in {colour for _, colour in index.getcolors()}) == (code[-1] in "HD")


@pytest.mark.parametrize(
    ("picture", "width"),
    [
        (HandPicture("latin", BULL_8, (1, 2, 4), "bull-8"), LARGE),
        (showdown([BULL_8, HANDS[0]], bull=(1, 2, 4)), SMALL),
    ],
)
def test_the_three_cards_of_the_bull_stand_apart_from_the_two(picture, width):
    row = spots(still(picture), width)[:5]
    gaps = [right[1] - left[1] for left, right in pairwise(row)]

    assert [code for *_, code in row] == ["4S", "6H", "QD", "9C", "9D"]
    assert gaps[2] > gaps[0] + 10
    assert gaps[0] == gaps[1] == gaps[3]


def test_the_fifth_card_and_the_piles_lie_face_down_until_they_are_dealt():
    assert read(still(HandPicture("latin", BULL_8[:4])), LARGE) == (*BULL_8[:4], BACK)
    assert read(still(betting()), SMALL) == (BACK,) * 25


def test_cards_that_are_face_down_look_the_same_whatever_they_are():
    def opening(picture):
        return Image.open(BytesIO(draw(picture, animated=True).data)).tobytes()

    assert opening(showdown(HANDS[:2])) == opening(showdown(HANDS[9:11], kind="bomb", bull=()))
    assert opening(piles(HANDS[:5])) == opening(replace(piles(HANDS[5:10], kind="niu-niu"), road=()))
    undealt = replace(piles(HANDS[:5]), die=None)
    assert draw(undealt, animated=False) == draw(betting(100, ROAD), animated=False)


def test_hands_are_turned_in_order_and_the_bankers_last():
    assert order_of_turning(showdown(HANDS[:3]), HANDS[:3]) == HANDS[:3]


def test_piles_are_turned_from_the_one_that_the_die_picks_and_the_bankers_last():
    east, south, west, north, banker = hands = HANDS[:5]

    assert order_of_turning(piles(hands, die=3), hands) == [west, north, east, south, banker]


@pytest.mark.parametrize(
    "picture",
    [
        showdown(HANDS[8:13], "hant", "straight-flush", ()),
        piles(HANDS[8:13], 5, "hans", "niu-niu"),
        HandPicture("hans", BULL_8, (1, 2, 4), "bull-8", oops=True),
        KindPicture("latin", "five-small"),
        OopsPicture("hant"),
    ],
    ids=lambda picture: type(picture).__name__,
)
def test_an_animation_is_small_plays_once_and_rests_on_the_still_picture(picture):
    image = draw(picture, animated=True)
    film = Image.open(BytesIO(image.data))
    resting = still(picture).convert("RGB")

    assert image.animated and image.name.endswith(".gif")
    assert len(image.data) < 300_000
    assert film.width <= 800 and film.height <= 610
    assert "loop" not in film.info
    assert film.convert("RGB") != resting
    for last in (film.n_frames - 2, film.n_frames - 1):
        film.seek(last)
        assert film.convert("RGB").tobytes() == resting.tobytes()
        assert film.info["duration"] >= 10_000


@pytest.mark.parametrize("picture", [HandPicture("latin", BULL_8), betting(), RoadPicture("latin", ())])
def test_a_picture_with_nothing_to_animate_is_still(picture):
    image = draw(picture, animated=True)

    assert (image.animated, image.fixed, image.name[-4:]) == (False, False, ".png")
    assert Image.open(BytesIO(image.data)).format == "PNG"


@pytest.mark.parametrize("script", SCRIPTS)
def test_every_kind_has_a_flourish_of_its_own(script):
    pictures = [*(KindPicture(script, kind) for kind in KINDS), OopsPicture(script)]
    images = [draw(picture, animated=False) for picture in pictures]

    assert len({image.data for image in images}) == 20
    assert all(image.fixed for image in images)


def test_a_grander_kind_has_a_longer_flourish():
    lengths = [len(frames(KindPicture("latin", kind))) for kind in ("no-bull", "bull-8", "five-small")]

    assert lengths == sorted(set(lengths))


def test_a_flourish_is_drawn_once():
    assert draw(OopsPicture("hant"), animated=True) is draw(OopsPicture("hant"), animated=True)


def test_equal_pictures_have_one_name_before_and_after_warming_up():
    before = draw(showdown(HANDS[:2], kind="bull-8"), animated=False)
    warm_up()

    assert draw(showdown(HANDS[:2], kind=KINDS[8]), animated=False) == before


def test_each_fact_of_a_hand_shows_in_the_showdown():
    first, banker = showdown(HANDS[:2]).hands
    changes = [{}, {"seat": 4}, {"kind": "bull-9"}, {"pays": 100}, {"net": -200}, {"net": 0}, {"oops": True}]
    tables = [(replace(first, **change), banker) for change in changes]
    tables.append((first, replace(banker, banker=False)))

    assert len({draw(ShowdownPicture("hans", hands), animated=False).name for hands in tables}) == len(tables)


def test_each_fact_of_a_pile_shows():
    dealt = piles(HANDS[:5])
    east, *others = dealt.piles
    changes = [{"total": 101}, {"kind": "bull-9"}, {"pays": 4}, {"won": False}]
    pictures = [replace(dealt, piles=(replace(east, **change), *others)) for change in changes]
    pictures += [replace(dealt, die=die) for die in range(1, 7)]
    pictures += [replace(dealt, road=ROAD[:-1]), betting(), betting(5), betting(road=ROAD)]

    assert len({draw(picture, animated=False).name for picture in pictures}) == len(pictures)


def test_the_road_can_be_read_without_colour():
    def bright_pixels(road):
        return sum(still(RoadPicture("latin", road)).convert("L").histogram()[128:])

    empty, lost, won = (bright_pixels(road) for road in ((), ((False,) * 4,) * 20, ((True,) * 4,) * 20))

    assert won - empty > 3 * (lost - empty) > 0


@pytest.mark.parametrize(
    ("net", "latin", "hans"),
    [
        (0, "0", "0"),
        (-999_999, "-999,999", "-999,999"),
        (1_000_000, "+1M", "+100万"),
        (1_059_999, "+1.05M", "+105万"),
        (-999_999_999, "-999M", "-9.99亿"),
        (10**15, "+1000T", "+1000万亿"),
    ],
)
def test_large_sums_are_cut_short_and_never_rounded_up(net, latin, hans):
    assert (signed(net, "latin"), signed(net, "hans")) == (latin, hans)


@pytest.mark.parametrize("script", SCRIPTS)
def test_sums_of_every_length_stay_in_their_column(script):
    first, banker = showdown(HANDS[:2]).hands

    def winning(net):
        return still(ShowdownPicture(script, (replace(first, net=net, oops=True), banker))).convert("RGB")

    nothing = winning(0)
    for net in (-456_780, 1_230_000, -(10**9), 10**16 - 1, -(2**63)):
        left, _, right, _ = ImageChops.difference(winning(net), nothing).getbbox()
        assert 630 < left < right < 790


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_piles_and_the_road_have_their_words_in_every_script(script):
    dealt = piles(HANDS[:5], script=script)
    mixed = replace(dealt, piles=(replace(dealt.piles[0], won=False), *dealt.piles[1:]))

    assert still(mixed).size == still(betting(10**15, ROAD, script)).size == (800, 600)
    assert still(RoadPicture(script, ROAD)).width == 800
