"""Records come from real play, fetched with `verify` as a player would fetch them."""

import asyncio
import copy
import json
import random
import re

import pytest

from niuniu import Mismatch, verify_record
from niuniu.game.hands import Kind
from niuniu.game.modes import MODES
from niuniu.game.rankings.standard import Standard
from tests.room import Room

ESSENTIAL = (
    "format round community mode outcome commitment seed cuts jokers die banker bid hands bets net fee"
)
MEI, RAJ, ANA = "chat:100", "chat:101", "chat:102"


async def fetched(room, round_id=""):
    page = await room.moderator.says(f"verify {round_id}")
    while page.commands:
        page = await room.moderator.presses(page.commands[0], page)
    return json.loads(room.moderator.reply.screen.file.data)


async def verified(room):
    record = await fetched(room)
    verify_record(record)
    return record


def bare(record):
    hands = [{key: hand[key] for key in ("holder", "cards", "kind")} for hand in record["hands"]]
    return {key: record[key] for key in ESSENTIAL.split()} | {"hands": hands}


async def classic(room):
    mei, raj, ana, kim = await room.seat("Mei", "Raj", "Ana", "Kim")
    await raj.says("cut 发财")
    await kim.says("bet 30")
    await kim.says("leave")
    await kim.says("join")
    await raj.says("bet 100")
    await ana.says("bet 50")
    for player in (mei, raj, ana):
        await player.says("auto")


async def strict(room):
    await room.restart(strict=True)
    mei, raj = await room.seat("Mei", "Raj", kinds=[Kind.BULL_1, Kind.BULL_9])
    await raj.says("bet 100")
    await raj.says("no-bull")
    await mei.says("leave")


async def supreme(room):
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana", mode="supreme")
    for player, bid in ((mei, 3), (raj, 3), (ana, 1)):
        await player.says(f"bid {bid}")
    await room.wait(30)


async def free_for_all(room):
    for player in await room.seat("Mei", "Raj", "Ana", mode="free-for-all"):
        await player.says("bet 20")
    await room.wait(10)


async def hundred(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("open hundred")
    for pile in ("east", "south", "west", "north"):
        await raj.says(f"bet {pile} 200")
    await mei.says("bet west 100")
    await room.wait(30)


async def fled(room):
    mei, raj, _ = await room.seat("Mei", "Raj", "Ana")
    await raj.says("bet 70")
    await mei.says("leave")


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    async def record_of(story):
        room = Room(tmp_path_factory.mktemp("verify") / "niuniu.db")
        await room.start()
        try:
            await story(room)
            return await verified(room)
        finally:
            await room.stop()

    stories = (classic, strict, supreme, free_for_all, hundred, fled)
    return {story.__name__: asyncio.run(record_of(story)) for story in stories}


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def changed(record, path, change):
    record = inner = copy.deepcopy(record)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = change(inner[path[-1]]) if callable(change) else change
    return record


@pytest.mark.parametrize("story", ["supreme", "free_for_all", "hundred", "fled"])
def test_the_essential_keys_are_enough_and_extra_keys_do_no_harm(records, story):
    verify_record(bare(records[story]) | {"signed": {"by": None}})


def test_without_its_rules_a_record_is_held_to_the_defaults(records):
    with pytest.raises(
        Mismatch, match=r'hands\[1\].kind: expected "bull-9" \(by its cards\), found "no-bull"'
    ):
        verify_record(bare(records["strict"]))


@pytest.mark.parametrize(
    ("story", "path", "change", "named"),
    [
        ("classic", ["format"], 4, "format: expected 1 or 2 or 3, found 4"),
        ("classic", ["format"], True, "format: expected a whole number, found true"),
        ("classic", ["seed"], "ab" * 32, "commitment: expected"),
        ("classic", ["seed"], "ab", "seed: expected 64 hexadecimal digits"),
        ("classic", ["cuts"], [], "hands[0].cards[0]: expected"),
        (
            "classic",
            ["cuts", 0],
            "a\nb",
            r'cuts[0]: expected a word of up to 32 letters or digits, found "a\nb"',
        ),
        ("classic", ["jokers"], True, "jokers: expected false (by the rules), found true"),
        ("classic", ["die"], 3, "die: expected null"),
        ("classic", ["mode"], "duel", "hands: expected a list of 2, found a list of 3"),
        ("classic", ["banker"], RAJ, f'hands[0].holder: expected "{RAJ}" (the banker is dealt to first)'),
        ("classic", ["banker"], "house", "banker: expected a player"),
        ("classic", ["bid"], 2, "bid: expected 1"),
        ("classic", ["hands", 1, "cards", 4], "BJ", "hands[1].cards[4]: expected"),
        ("classic", ["hands", 1, "kind"], "bomb", "hands[1].kind: expected"),
        ("classic", ["hands", 1, "seat"], 5, "hands[2].seat: expected a seat that is dealt to after seat 5"),
        ("classic", ["hands", 2, "holder"], RAJ, "hands[2].holder: expected a player with no other hand"),
        ("classic", ["bets", 0, "player"], MEI, "bets[0].player: expected a player other than the banker"),
        ("classic", ["bets", 0, "player"], "chat:9", "bets[0].player: expected a player with a hand"),
        ("classic", ["bets", 1, "player"], RAJ, "bets[1].player: expected one bet for each player"),
        ("classic", ["bets", 0, "pile"], "east", "bets[0].pile: expected no pile"),
        ("classic", ["bets", 0, "chips"], 1001, "bets[0].chips: expected a whole number from 10 to 1000"),
        ("classic", ["bets", 0, "chips"], 101, f'net["{MEI}"]: expected'),
        ("classic", ["bets"], lambda bets: bets[:1], f'bets: expected a bet by "{ANA}", found none'),
        ("classic", ["left", 0, "fine"], 31, 'net["chat:103"]: expected -31'),
        ("classic", ["left", 0, "fine"], 5, "left[0].fine: expected a whole number from 10 to 1000"),
        ("classic", ["left", 0, "removed"], True, "left[0].fine: expected 0"),
        ("classic", ["left", 0, "player"], RAJ, "left[0].player: expected a player with no hand"),
        ("classic", ["net", RAJ], lambda chips: chips + 1, f'net["{RAJ}"]: expected'),
        ("classic", ["net", RAJ], float, f'net["{RAJ}"]: expected'),
        ("classic", ["net"], lambda net: net | {"chat:9": 5}, 'net["chat:9"]: expected 0, found 5'),
        ("classic", ["net"], {}, "found nothing"),
        ("classic", ["fee"], 1, "fee: expected 0, found 1"),
        ("classic", ["outcome"], "void", 'ending: expected "no-bets" or'),
        ("classic", ["rules", "pays", "bomb"], 0, "rules.pays.bomb: expected a whole number from 1 to 100"),
        ("classic", ["rules", "max_bet"], 5, "rules.max_bet: expected at least min_bet"),
        ("strict", ["hands", 1, "kind"], "bull-9", 'hands[1].kind: expected "no-bull" (as declared)'),
        ("strict", ["hands", 1, "declared", "how"], "right", 'declared.how: expected "wrong"'),
        ("strict", ["hands", 1, "declared", "three"], ["BJ"], "hands[1].declared.three[0]: expected"),
        ("strict", ["rules", "strict"], False, 'hands[1].kind: expected "bull-9"'),
        ("supreme", ["bid"], 4, "bid: expected 3 (by the highest bid), found 4"),
        ("supreme", ["bids", ANA], 4, "bid: expected 4"),
        ("supreme", ["banker"], ANA, f'(by the bids and the seed), found "{ANA}"'),
        ("supreme", ["banker"], {MEI: RAJ, RAJ: MEI}.get, "(by the bids and the seed)"),
        ("supreme", ["banker"], None, "banker: expected a player, found null"),
        ("free_for_all", ["banker"], MEI, "banker: expected null"),
        ("free_for_all", ["bets", 2, "chips"], 30, "bets[2].chips: expected 20 (the round's stake)"),
        ("hundred", ["die"], lambda die: die % 6 + 1, "die: expected"),
        ("hundred", ["jokers"], False, "jokers: expected true"),
        ("hundred", ["hands"], lambda hands: hands[::-1], "hands[0].holder: expected"),
        ("hundred", ["bets", 0, "pile"], "banker", 'bets[0].pile: expected "east" or'),
        ("hundred", ["bets"], lambda bets: bets[:1] * 6, "bets[5].chips: expected"),
        ("hundred", ["rules", "house_bank"], 4000, "bets: expected at most 800 in all against the house"),
        ("hundred", ["rules", "house_bank"], 5000, "bets: expected at most 200 from one player, found 800"),
        ("hundred", ["rules", "fee_percent"], 50, "net["),
        ("hundred", ["fee"], lambda fee: fee + 1, "fee: expected"),
        ("fled", ["left", 0, "fine"], 10, "left[0].fine: expected 70 (a banker pays every bet), found 10"),
        ("fled", ["left"], [], 'outcome: expected "void" (by who left), found "fled"'),
        ("fled", ["ending"], "reset", 'ending: expected "banker-left", found "reset"'),
        ("fled", ["net", RAJ], 0, f'net["{RAJ}"]: expected 70, found 0'),
    ],
)
def test_each_single_change_is_named(records, story, path, change, named):
    with pytest.raises(Mismatch, match=re.escape(named)):
        verify_record(changed(records[story], path, change))


@pytest.mark.parametrize("key", ESSENTIAL.split())
def test_a_missing_key_is_named(records, key):
    with pytest.raises(Mismatch, match=f"^{key}: expected .*, found nothing$"):
        verify_record({name: value for name, value in records["hundred"].items() if name != key})


@pytest.mark.parametrize("story", ["classic", "supreme", "hundred"])
def test_junk_anywhere_is_at_worst_a_short_harmless_mismatch(records, story):
    hostile = "\x1b[2J\u202e\ud800\n" * 500
    for path in list(places(records[story]))[1:]:
        for junk in (None, True, 10**5000, float("nan"), hostile, [[]], {hostile: hostile}):
            try:
                verify_record(changed(records[story], path, junk))
            except Mismatch as mismatch:
                assert str(mismatch).isprintable() and len(str(mismatch)) < 800


async def test_a_forgotten_players_round_still_verifies(room):
    await classic(room)
    await room.person("Raj").says("forgetme yes")

    assert (await verified(room))["hands"][1]["holder"].startswith("forgotten:")


async def test_a_bid_that_was_in_the_draw_stays_on_record_after_a_fold(room):
    people = await room.seat("Mei", "Raj", "Ana", "Kim", mode="supreme")
    for player in people:
        await player.says("bid 2")
    await next(player for player in people if player.id != room.table().play.banker).says("leave")
    await room.moderator.says("reset")

    record = await verified(room)
    assert (len(record["hands"]), len(record["bids"]), record["ending"]) == (4, 4, "reset")


async def test_a_dealt_round_that_a_fault_voided_verifies(room, monkeypatch, expect_errors):
    _, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 100")
    monkeypatch.setattr(Standard, "compare", lambda *_, **__: 1 / 0)
    await room.moderator.says("reset")

    record = await verified(room)
    assert (record["outcome"], record["ending"], len(record["hands"])) == ("void", "fault", 2)


async def play_at_random(room, mode, seed, moves):
    rng = random.Random(seed)
    await room.restart(
        mode=mode, flee_minutes=0, fee_percent=2.5, strict=rng.random() < 0.5, jokers=rng.random() < 0.5
    )
    people = [room.person(name) for name in ("Mei", "Raj", "Ana", "Kim", "Bo")][: MODES[mode].most]
    seated = ["bet 20", "bet 20", "bid 0", "bid 2", "arrange #1 #2 #3", "no-bull", "auto", "join", "robot"]
    said = ["bet east 20", "bet west max", "bank", "unbank"] if MODES[mode].piles else seated
    for opening in ("join", said[0]):
        for someone in people:
            await someone.says(opening)
    for _ in range(moves):
        chance, someone = rng.random(), rng.choice(people)
        if chance < 0.07:
            await room.wait(20)
        elif chance < 0.1:
            await room.moderator.says(rng.choice(["reset", f"unseat {someone.name}"]))
        else:
            await someone.says(rng.choice([*said, *said, "join", "join", "deal", "leave", "cut 8"]))
    return [await fetched(room, record["round"]) for record in room.records()]


@pytest.mark.parametrize("mode", MODES)
async def test_whatever_people_do_the_records_verify(room, mode):
    played = await play_at_random(room, mode, seed=1, moves=60)

    for record in played:
        verify_record(record)
    assert "settled" in {record["outcome"] for record in played}


@pytest.mark.parametrize("mode", MODES)
async def test_a_round_called_off_verifies(room, mode):
    people = await room.seat(
        *["Mei", "Raj", "Ana", "Kim"][: 2 if mode in ("duel", "supreme") else 4], mode=mode
    )
    if mode != "duel":  # There, one bet brings the deal.
        await people[1].says("bet east 20" if MODES[mode].piles else "bet 20")
    await (people[1].says("leave") if mode == "supreme" else room.moderator.says("reset"))

    record = await verified(room)
    assert record["outcome"] == "void"
    verify_record(bare(record))
