import random

import pytest

from niuniu import judge, winner
from niuniu.game.cards import deck
from niuniu.game.modes import MODES

BULL_8 = "4S 6H QD 9C 9D"
HIGHER_BULL_8 = "4H 6S KD 9H 9S"


def test_a_hand_is_named_with_its_best_arrangement(niuniu):
    assert niuniu("hand", "9C 4S 9D 6H QD").out == "4S 6H QD + 9C 9D  Bull 8, pays ×2\n"
    assert niuniu("hand", "--json", BULL_8).json == {
        "hands": [{"kind": "bull-8", "pays": 2, "cards": BULL_8.split(), "bull": ["4S", "6H", "QD"]}]
    }


@pytest.mark.parametrize(
    "words", [BULL_8.split(), ["4s,6h,qd,9c,9d"], ["♠4 ♥6 ♦Q ♣9 ♦9"], ["4S 6H QD", "9C", " 9D"]]
)
def test_cards_are_read_as_people_type_them(niuniu, words):
    assert niuniu("hand", "--json", *words).json["hands"][0]["cards"] == BULL_8.split()


@pytest.mark.parametrize(
    ("mode", "won"),
    [("classic", 0), ("supreme", 0), ("hundred", 1), ("winner-takes-all", 1), ("百人牛牛", 1)],
)
def test_only_a_seated_banker_takes_the_tie(niuniu, mode, won):
    assert niuniu("hand", "--json", "--mode", mode, BULL_8, HIGHER_BULL_8).json["winner"] == won


def test_the_verdict_says_why(niuniu):
    assert "Banker wins ×2: the banker takes this tie." in niuniu("hand", BULL_8, "vs", HIGHER_BULL_8).out


def test_of_two_equal_bulls_the_command_names_the_one_that_the_library_does(niuniu):
    cards = "KS QH 10D 5C 5D"
    assert niuniu("hand", "--json", cards).json["hands"][0]["bull"] == ["KS", "QH", "10D"]
    assert judge(cards).bull == ("KS", "QH", "10D")


def test_a_draw_in_ngau_has_no_winner(niuniu):
    nines = ["--mode", "ngau", "9S 9H 2D KC 8S", "9D 9C 2S KD 8H"]
    assert niuniu("hand", "--json", *nines).json["winner"] is None
    assert niuniu("hand", *nines).out.endswith("Pair, pays ×3\nA draw: nothing is paid.\n")


def test_jokers_are_wild_where_a_mode_can_have_them(niuniu):
    assert "Bull 7" in niuniu("hand", "SJ AS 2H 3C 4D").out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["4S 6H QD 9C"], "five cards, not 4"),
        ([BULL_8, "4S 6H"], "five cards, not 2"),
        ([""], "five cards, not 0"),
        (["4S 6H QD 9C 1X"], "1X"),
        (["4S 6H QD 9C 4s"], "twice"),
        ([BULL_8, "9D KS KH KC 2D"], '"9D" is in both hands'),
        ([BULL_8, HIGHER_BULL_8, "AS 2S 3S 5S 7S"], "one hand or two, not 3"),
        (["--mode", "poker", BULL_8], "no mode “poker”"),
        (["--mode", "ngau", "SJ KH 3D 3C 4S"], "no jokers in ngau"),
        (["4S " * 200], "over 500 characters"),
        (["4S 6H QD 9C \x1b[2J"], "not a card"),
    ],
)
def test_a_bad_hand_is_told_its_fault(niuniu, words, cause):
    result = niuniu("hand", *words)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
    assert "\x1b" not in result.err


@pytest.mark.parametrize("mode", ["supreme", "hundred"])
def test_a_long_stream_agrees_with_the_library(niuniu, mode):
    rng = random.Random(1)
    jobs = [(ten[:5], ten[5:]) for ten in (rng.sample(deck(True), 10) for _ in range(2_000))]
    lines = "".join(f"{' '.join(first)} vs {' '.join(second)}\n" for first, second in jobs)

    answers = niuniu("hand", "--json", "--mode", mode, "-", stdin=lines).lines

    for job, answer in list(zip(jobs, answers, strict=True))[::10]:
        assert answer["winner"] == winner(*job, mode)
        assert [hand["kind"] for hand in answer["hands"]] == [judge(cards, mode).kind for cards in job]


def test_a_stream_stops_at_a_bad_line_and_names_it(niuniu):
    lines = f"{BULL_8}\r\n\r\n{BULL_8} VS {HIGHER_BULL_8}\r\nrubbish\r\n{BULL_8}"
    result = niuniu("hand", "--json", "-", stdin=lines.encode("utf-16"))
    assert [len(answer["hands"]) for answer in result.lines] == [1, 2]
    assert result.code == 2
    assert result.err.startswith("Line 4: ")


def test_a_stream_with_no_line_breaks_is_refused(niuniu):
    assert "Line 1: That is over 500" in niuniu("hand", "-", stdin=" " * 200_000 + BULL_8).err


@pytest.mark.parametrize(
    ("mode", "niu_niu"), [("classic", 189_008), ("supreme", 186_328), ("hundred", 590_094), ("ngau", 243_120)]
)
def test_the_odds_are_exact(niuniu, mode, niu_niu):
    odds = niuniu("odds", "--json", "--mode", mode).json
    assert odds["counts"]["niu-niu"] == niu_niu
    assert list(odds["counts"]) == list(MODES[mode].pays)
    assert f"{niu_niu:,}" in niuniu("odds", "--mode", mode).out


def test_hand_and_odds_follow_the_rules_file(niuniu, rules):
    rules('mode = "duel"\njokers = true\n[duel]\npays = { bull-8 = 7 }')
    assert "pays ×7" in niuniu("hand", BULL_8).out
    assert "pays ×2" in niuniu("hand", "--mode", "four", BULL_8).out
    odds = niuniu("odds", "--json").json
    assert (odds["total"], odds["pays"]["bull-8"]) == (3_162_510, 7)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_an_empty_file_with_a_byte_order_mark_has_no_jobs(niuniu, encoding):
    result = niuniu("hand", "-", stdin="".encode(encoding))
    assert (result.code, result.out) == (0, "")
