"""The pictures, judged by their pixels."""

import re
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence

from niuniu.game.cards import NATURALS, RANKS, deck
from niuniu.game.hands import Kind
from niuniu.model.languages import LOCALES, languages
from niuniu.model.picture import (
    OOPS,
    ExamplePicture,
    FaceUpHand,
    FlourishPicture,
    HundredPicture,
    Name,
    Net,
    PileResult,
    PodiumPicture,
    PodiumPlace,
    ResultPicture,
    RoadChartPicture,
    SeatResult,
)
from niuniu.views.pictures import draw
from niuniu.views.pictures.court import SUITS
from niuniu.views.pictures.deck import card
from niuniu.views.pictures.lettering import plain
from niuniu.views.pictures.names import in_font
from niuniu.views.pictures.palette import INK, RED
from niuniu.views.pictures.shapes import paint
from niuniu.views.pictures.table import CARD_WIDTH

DECK = deck(jokers=True)
HANDS = [(DECK * 2)[start : start + 5] for start in range(0, 75, 5)]
"""Fifteen hands, which between them hold every card."""
BULL_8 = ("9C", "4S", "6H", "9D", "QD")
JOKER_NAMES = {"SJ": "小王", "BJ": "大王"}
ROAD = tuple((n % 2 == 0, n % 3 == 0, True, False) for n in range(20))
PILES = ("East", "South", "West", "North")


def hand(cards=BULL_8, bull=(0, 1, 2)):
    return FaceUpHand(cards, bull, "bull-8", "Bull 8", "×2", tuple(JOKER_NAMES.values()))


def net(amount):
    return Net(amount, f"{amount:+,}")


def seat(number, cards=BULL_8):
    return SeatResult(Name(f"Mei {number}", f"Seat {number}"), hand(cards), net(200))


def showdown(*seats):
    return ResultPicture("Classic", "Chips", seats)


def hundred(hands=HANDS[:5]):
    piles = (
        PileResult(name, hand(cards), "100", True, "Win")
        for name, cards in zip(PILES, hands[1:], strict=True)
    )
    return HundredPicture("Hundred", "Chips", seat(1, hands[0]), tuple(piles), 1, ROAD)


def standings(*places):
    return tuple(
        PodiumPlace(place, Name(f"Mei {n}", f"Player {n}"), net(-place)) for n, place in enumerate(places)
    )


def pixels(picture):
    return Image.open(BytesIO(draw(picture).data))


def changed_area(one, other):
    return ImageChops.difference(pixels(one).convert("RGB"), pixels(other).convert("RGB")).getbbox()


def all_differ(pictures):
    return len({draw(picture).data for picture in pictures}) == len(pictures)


def red_channel(image):
    return image.convert("RGB").getchannel("R").tobytes()


@cache
def likeness(code, width):
    """A card's rows of pixels, inside its rounded corners, and the index of the most telling row."""
    face = card(code, width, JOKER_NAMES.get(code, "")).pixels
    inner = face.crop((6, 6, face.width - 6, face.height - 6))
    data = red_channel(inner)
    rows = [data[start : start + inner.width] for start in range(0, len(data), inner.width)]
    return rows, max(range(len(rows)), key=lambda y: len(set(rows[y])))


def find_cards(picture, width=CARD_WIDTH):
    """Every whole card that can be found anywhere in a picture, as (top, left, code) in reading order."""
    image = pixels(picture)
    data, found = red_channel(image), []
    for code in DECK:
        rows, key = likeness(code, width)
        at = -1
        while (at := data.find(rows[key], at + 1)) >= 0:
            corner = at - key * image.width
            if all(data.startswith(row, corner + y * image.width) for y, row in enumerate(rows)):
                found.append((*divmod(corner, image.width), code))
    return sorted(found)


def read(picture, width=CARD_WIDTH):
    return tuple(code for _, _, code in find_cards(picture, width))


@pytest.mark.parametrize("hands", [HANDS[:10], HANDS[9:11]], ids=["ten seats", "two seats"])
def test_a_showdown_is_a_still_of_the_cards_that_were_dealt(hands):
    picture = showdown(*(seat(number, cards) for number, cards in enumerate(hands)))
    image = draw(picture, animated=True)

    assert read(picture) == sum(hands, ())
    assert (image.animated, image.fixed, Image.open(BytesIO(image.data)).format) == (False, False, "PNG")
    assert len(image.data) < 120_000


def test_a_hundred_round_shows_the_bankers_cards_and_then_each_piles():
    assert read(hundred(HANDS[6:11])) == HANDS[6]
    assert read(hundred(HANDS[6:11]), width=68) == sum(HANDS[7:11], ())


def test_an_example_shows_its_cards():
    assert read(ExamplePicture(hand()), width=136) == BULL_8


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
        face = card(code, 136, "").pixels.convert("RGB")
        divide = 92 if code[:-1] == "10" else 77
        index, pip = face.crop((6, 6, divide, 82)), face.crop((divide, 6, 130, 68))
        assert nearest(index, ranks) + nearest(pip, suits) == code
        assert (RED in {colour for _, colour in index.getcolors()}) == (code[-1] in "HD")


def test_the_three_cards_of_the_bull_stand_apart_from_the_two():
    row = find_cards(showdown(replace(seat(1), hand=hand(bull=(1, 2, 4))), seat(2)))[:5]
    gaps = [right[1] - left[1] for left, right in pairwise(row)]

    assert [code for *_, code in row] == ["4S", "6H", "QD", "9C", "9D"]
    assert gaps[2] > gaps[0] + 10
    assert gaps[0] == gaps[1] == gaps[3]


def test_each_fact_of_a_seat_shows():
    changes = [{}, {"name": Name("Raj", "")}, {"net": net(201)}, {"net": Net(-200, "+200")}]
    changes += [{mark: word} for mark in ("banker", "next_banker", "sweep", "remark") for word in "AB"]
    changes += [{"sweep": "A", "net": Net(-200, "+200")}, {"banker": "A", "next_banker": "A"}]
    changes += [
        {"hand": replace(hand(), **it)}
        for it in ({"title": "牛十"}, {"pays": "×3"}, {"pays": ""}, {"bull": ()})
    ]
    pictures = [showdown(replace(seat(1), **change), seat(2)) for change in changes]

    assert all_differ([*pictures, replace(pictures[0], heading="Duel"), replace(pictures[0], unit="Points")])


def test_marks_cover_no_card():
    marked = replace(seat(1), banker="Banker ×4", next_banker="Banks next", remark="配错啦~")

    assert read(showdown(marked, replace(seat(2), remark="Push"))) == BULL_8 * 2


def test_each_fact_of_a_hundred_round_shows():
    dealt = hundred()
    east, *others = dealt.piles
    changes = [{"name": "东"}, {"total": "101"}, {"won": False}, {"verdict": "赢"}]
    pictures = [replace(dealt, piles=(replace(east, **change), *others)) for change in changes]
    pictures += [replace(dealt, die=die) for die in range(1, 7)]
    pictures += [replace(dealt, road=ROAD[:-1])]
    pictures += [replace(dealt, winners=((Name(name, ""), net(5)),)) for name in ("Raj", "Ana")]

    assert all_differ(pictures)


def test_sums_of_every_length_stay_in_their_column():
    for amount in (-456_780, 10**9, -(2**63)):
        rich = replace(seat(1), net=net(amount))
        left, _, right, _ = changed_area(showdown(rich, seat(2)), showdown(seat(1), seat(2)))
        assert 580 < left < right < 790


@pytest.mark.parametrize("language", languages())
def test_the_font_has_every_letter_of_the_words_in_pictures(language):
    source = (LOCALES / f"{language}.ftl").read_text("utf-8")
    ids = r"(?:picture|kind|pile|mode|round)-[\w-]+|tally-(?:match|chips|wins)"
    words = re.findall(rf"^(?:{ids}) = (.*)", source, re.MULTILINE)

    assert len(words) > 50
    assert {letter for letter in "".join(words) if not in_font(letter)} == set()


def named(*names):
    return showdown(*(replace(seat(n), name=Name(name, f"Seat {n}")) for n, name in enumerate(names, 1)))


@pytest.mark.parametrize("name", ["Cyz Xu", "王堃喆", "김민수", "さくら", "Дмитрий", "Nguyễn", "★", "<b>$x"])
def test_a_name_is_drawn_in_its_own_letters(name):
    assert all_differ([named(name), named("Seat 1"), named(name[:-1] + "o")])


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("🌸 Mei 🔥", "Mei"),
        ("小明👨‍👩‍👧❤️", "小明"),
        ("𝓜𝓮𝓲", "Mei"),
        ("Zoe\u0308\n\u202e", "Zoë"),
        ("😀😀", "Seat 1"),
        ("😀!", "Seat 1"),
        ("สมชาย", "Seat 1"),
        ("Ali علي", "Seat 1"),
        ("𠮷田", "Seat 1"),
        ("\u3164", "Seat 1"),
        ("", "Seat 1"),
    ],
)
def test_what_the_font_lacks_is_never_drawn_as_a_box(name, drawn):
    assert draw(named(name)) == draw(named(drawn))


@pytest.mark.parametrize("name", ["W" * 64, "赢" * 64, "i" * 64, "Z" + "\u0301" * 63])
def test_a_long_name_stays_in_its_column(name):
    left, top, right, bottom = changed_area(named(name, "Raj"), named(".", "Raj"))

    assert 20 < left < right < 236 and 60 < top < bottom < 164


@pytest.mark.parametrize(
    "twins", [("Mei 🌸", "Mei 🔥"), ("A very long name indeed 1", "A very long name indeed 2")]
)
def test_names_that_would_look_alike_give_way_to_their_seats(twins):
    assert draw(named(*twins, "Raj")) == draw(named("Seat 1", "Seat 2", "Raj"))


@pytest.mark.parametrize("places", [(1,), (1, 2), (1, 1, 1, 1, 5), (1, 0, 0), (0, 0)], ids=str)
def test_everyone_in_a_tally_is_on_its_podium(places):
    podium = PodiumPicture("总结算", "斗牛", standings(*places))
    renamed = [
        replace(
            podium, top=tuple(replace(it, name=Name("Raj", "")) if it is one else it for it in podium.top)
        )
        for one in podium.top
    ]

    assert all_differ([podium, *renamed])


@pytest.mark.parametrize("index", [0, 9], ids=["on a pedestal", "in a row"])
def test_each_fact_of_a_standing_shows_in_a_tally_of_180(index):
    changes = [{}, {"place": 2}, {"net": net(7)}, {"award": "土豪"}, {"detail": "Won 3"}]
    changes += [{"award": "大赢家", "net": net(7)}]
    pictures = []
    for change in changes:
        ten = list(standings(*range(1, 8), 178, 179, 180))
        ten[index] = replace(ten[index], **change)
        pictures.append(PodiumPicture("Tally", "Hundred", tuple(ten[:7]), "170 more", tuple(ten[7:])))

    assert all_differ([*pictures, replace(pictures[0], omitted="171 more")])


def test_the_road_can_be_read_without_colour():
    def bright_pixels(road):
        return sum(
            pixels(RoadChartPicture("Road", PILES, road, "Win", "Lose")).convert("L").histogram()[128:]
        )

    empty, lost, won = (bright_pixels(road) for road in ((), ((False,) * 4,) * 20, ((True,) * 4,) * 20))

    assert won - empty > 3 * (lost - empty) > 0


def test_every_kind_has_a_flourish_of_its_own():
    assert all_differ([FlourishPicture(kind, "牛") for kind in (*Kind, OOPS)])


@pytest.mark.parametrize("kind", [*Kind, OOPS])
def test_a_flourish_is_a_small_even_loop_that_starts_on_its_still(kind):
    picture = FlourishPicture(kind, "五小牛")
    image = draw(picture, animated=True)
    film = Image.open(BytesIO(image.data))

    assert image.animated and image.fixed and image.name.endswith(".gif")
    assert len(image.data) < 64_000
    assert film.convert("RGB").tobytes() == pixels(picture).convert("RGB").tobytes()
    assert film.n_frames >= 6
    assert max(frame.info["duration"] for frame in ImageSequence.Iterator(film)) <= 250


@pytest.mark.parametrize("kind", ["no-bull", "bull-8", "bomb", OOPS])
def test_the_whole_title_is_in_every_frame_of_a_flourish(kind):
    def frames(title):
        film = Image.open(BytesIO(draw(FlourishPicture(kind, title), animated=True).data))
        return [frame.convert("L") for frame in ImageSequence.Iterator(film)]

    titles = [ImageChops.difference(*pair) for pair in zip(frames("牛八"), frames("."), strict=True)]
    inks = [sum(title.histogram()[40:]) for title in titles]

    assert min(inks) > 0.95 * max(inks) > 3_000
