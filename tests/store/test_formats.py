"""Each stored value, as release 1 wrote it with every field off its default. These files are never edited."""

import json
from dataclasses import fields, replace

import pytest

from niuniu.economy.allowance import Allowance
from niuniu.game.hands import Declaration
from niuniu.game.hundred.state import Piles
from niuniu.game.payout import Wager
from niuniu.game.record import DealtHand, Leaving, Record
from niuniu.game.seated.state import Participant, Round, Seat, Seats
from niuniu.game.settings import rules_for
from niuniu.game.shuffle import RoundSeed
from niuniu.game.table import Table
from niuniu.store import codec
from niuniu.store.rows import Prefs, Profile, Tombstone
from tests.store.make_released import RELEASED

SETTINGS = (
    {"min_bet": 11, "max_bet": 1001, "bet_seconds": 21, "arrange_seconds": 12, "grace_seconds": 13}
    | {"bid_seconds": 14, "pause_seconds": 6, "idle_minutes": 7, "flee_minutes": 8, "pays.bull-9": 9}
    | {"fee_percent": 2.5, "starting_chips": 10_001, "daily_chips": 1002, "give_limit": 5001}
    | {"bank_minimum": 5002, "bank_rounds": 15, "house_bank": 1_000_001, "banker": "rotate", "jokers": True}
    | {"strict": True, "robots": False, "pictures": "still", "language": "zh-Hant"}
)
CARDS, SEED = ("4S", "6H", "QD", "9C", "9D"), "ab" * 32
DECLARED = Declaration(CARDS, "bull-8", "wrong", (0, 1, 3))
LEFT, ROAD = (Leaving(5, "betting", 40, True),), ((True, False, False, True),)
ALLOWANCE, LAST_BETS = Allowance(90.5, ((80.5, 70),)), (("east", 10), (None, 20))
PROFILE = Profile(ALLOWANCE, 200.5, 300.5, 12, 4, "gold", 500, LAST_BETS, True)


def table(mode, phase, play, in_grace=False):
    return Table(
        rules=rules_for(mode, SETTINGS),
        round_seed=RoundSeed("k3x9q2a", SEED),
        opener=1,
        active_at=100.5,
        phase=phase,
        deadline=110.5,
        clock_started=False,
        stall="too-poor",
        cuts=((2, "发财"),),
        last_round="j2w8p9b",
        play=play,
        in_grace=in_grace,
    )


PARTICIPANT = Participant(3, 2, True, CARDS, 4, 50, (1, 2), DECLARED, 5, True, True, True, True, True)
SEATS = Seats((Seat(3, 2, True),), (4, 6), Round(7, 312, (PARTICIPANT,), 2, 20, LEFT))
SEATED = replace(table("supreme", "arranging", SEATS, in_grace=True), missed={2: 1})
HUNDRED = table(
    "hundred",
    "betting",
    Piles(
        (7, 8),
        3,
        ROAD,
        regulars=frozenset({2}),
        banker=7,
        capacity=2000,
        bets={2: (10, 20, 30, 40)},
        wagered=100,
        left=LEFT,
    ),
)
RECORD = Record(
    round="k3x9q2a",
    rules=rules_for("supreme", SETTINGS),
    outcome="fled",
    ending="banker-left",
    ended_at=120.5,
    seed=SEED,
    cuts=("发财",),
    banker=7,
    bid=2,
    bids={2: 4},
    die=3,
    hands=(DealtHand(DECLARED, 2, 3, "west"),),
    bets=(Wager(2, 50, "west"),),
    left=LEFT,
    net={2: 95, 7: -100},
    fee=5,
    balances={2: 10_095},
    road=ROAD,
    stood_up=(6,),
    next_round="m4y2r3c",
    next_commitment="cd" * 32,
)
GOLDEN = {
    "seated-table": (codec.TABLE, SEATED),
    "hundred-table": (codec.TABLE, HUNDRED),
    "record": (codec.RECORD, RECORD),
    "profile": (codec.PROFILE, PROFILE),
    "prefs": (codec.PREFS, Prefs("zh-Hans", "closed", "991", 60.5, True, True, 400.5)),
    "tombstone": (codec.TOMBSTONE, Tombstone(50.5, PROFILE, 400.5)),
}


def golden(name):
    return (RELEASED / "1" / f"{name}.json").read_text("utf-8")


def objects_in(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(inner)


@pytest.mark.parametrize("name", GOLDEN)
def test_every_released_field_loads_and_is_stored_again(name):
    stored, expected = GOLDEN[name]
    loaded = stored.load(golden(name))
    assert loaded == expected
    assert stored.load(stored.dump(loaded)) == expected


@pytest.mark.parametrize("name", GOLDEN)
def test_an_unknown_key_is_refused_at_any_depth_without_showing_the_seed(name):
    whole = json.loads(golden(name))
    for inner in objects_in(whole):
        inner["renamed"] = 8
        with pytest.raises(codec.Unreadable) as refused:
            GOLDEN[name][0].load(json.dumps(whole))
        assert SEED[:8] not in str(refused.value)
        del inner["renamed"]


def test_no_stored_name_has_lost_its_field():
    for stored_class, names in codec.STORED_NAMES.items():
        assert {entry.partition("=")[0] for entry in names.split()} == {f.name for f in fields(stored_class)}


def test_a_match_of_release_1_1_keeps_who_was_silent_and_who_has_played():
    seated = replace(codec.TABLE.load(golden("seated-table")), missed={})
    [(tag, stored)] = json.loads(codec.TABLE.dump(seated)).items()
    stored["play"]["seats"] = [{"number": 1, "player": 2, "missed": 2}, {"number": 2, "player": 7}]
    tally = {"rounds": 4, "scores": {"2": {"rounds": 1}, "7": {"net": 3, "rounds": 4}}}
    stored["match"] = {"id": "m1", "rounds": 9, "rules": stored["rules"], "tally": tally, "silent_rounds": 1}

    loaded = codec.TABLE.load(json.dumps({tag: stored}))

    assert (loaded.away, loaded.unattended) == ({2: False}, 1)
    assert loaded.match.absences(loaded.away) == {2: "away"}
    assert codec.TABLE.load(codec.TABLE.dump(loaded)) == loaded
