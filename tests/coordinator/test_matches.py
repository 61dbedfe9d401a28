"""Matches for points: silence, pushes, coming and going, endings, and the `hundred` tournament."""

import pytest

from tests.coordinator.evening import PAUSE, last_nets, play_round, standings, start_match, tallies
from tests.room import done, refused


async def test_anyone_starts_one_where_there_is_no_table_and_it_waits_for_the_deal(room):
    await room.moderator.says("set match_rounds 3")
    mei = room.person("Mei")

    assert await mei.says("match") == done("MATCH_READY", rounds=3)
    await room.person("Raj").says("join")

    assert (room.phase(), room.seated()) == ("waiting", ["Mei", "Raj"])


async def test_a_round_under_way_is_for_chips_and_the_match_has_a_tally_of_its_own(room):
    mei, _ = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    room.rig("bull-5", "no-bull")
    await mei.says("match 1")
    await play_round(room, bet=100)
    await play_round(room, bet=2)

    assert standings(tallies(room)[0]) == [(1, "Mei", 2), (2, "Raj", -2)]
    assert room.balances() == {"Mei": 9_800, "Raj": 10_200}


@pytest.mark.parametrize("mode", ["classic", "supreme", "free-for-all"])
async def test_it_needs_no_chips_holds_none_and_charges_no_fee(room, mode):
    await room.restart(starting_chips=0, fee_percent=50)
    people = await start_match(room, 1, "Mei", "Raj", mode=mode)
    for person in people:
        await person.says("bid 4")
    for person in people:
        await person.says("bet 5")
    assert (room.phase(), room.held()) == ("arranging", {})

    await room.wait(10)

    won, lost = (place.score.net for place in tallies(room)[0].values())
    assert won == -lost >= 5
    assert not room.sql("SELECT 1 FROM players WHERE balance != 0")


async def test_its_mode_and_rules_stay_as_they_began(room):
    mei, raj = await start_match(room, 2, "Mei", "Raj", kinds=["bull-5", "no-bull"])
    await room.moderator.says("set match_bet 50")
    await play_round(room, bet=1)
    await room.wait(PAUSE)

    assert await mei.says("open ngau") == refused("MATCH_ON")
    assert await raj.says("bet 6") == refused("BET_RANGE", low=1, high=5)


@pytest.mark.parametrize(
    ("mode", "named", "bets"),
    [
        ("classic", 4, {"Raj": 4, "Ana": 1}),
        ("free-for-all", 4, {"Mei": 4, "Raj": 4, "Ana": 4}),
        ("winner-takes-all", None, {"Mei": 1, "Raj": 1, "Ana": 1}),
    ],
)
async def test_silence_bets_one_or_matches_the_stake(room, mode, named, bets):
    _, raj, _ = await start_match(room, 2, "Mei", "Raj", "Ana", mode=mode)
    if named:
        await raj.says(f"bet {named}")

    await room.wait(20)

    assert room.bets() == bets


async def test_a_fine_is_paid_in_points_and_its_round_does_not_count(room):
    mei, raj, _ = await start_match(room, 1, "Mei", "Raj", "Ana")
    room.rig("no-bull", "bull-1")
    await raj.says("bet 4")
    await mei.says("leave")
    assert not tallies(room)

    await play_round(room, bet=1)

    assert standings(tallies(room)[0]) == [(1, "Raj", 3), (2, "Ana", 1), (0, "Mei", -4)]
    assert not room.sql("SELECT 1 FROM players WHERE balance != 10000")


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [({}, 15), ({"pays.bull-9": 3}, 20), ({"pays.bull-9": 8}, 25), ({"push": 2}, 10), ({"push": 0}, None)],
)
async def test_a_push_is_the_match_bet_and_the_win_up_to_the_cap(room, rules, allowed):
    await room.restart(**rules)
    _, raj = await start_match(room, 3, "Mei", "Raj", kinds=["bull-1", "bull-9"])
    await play_round(room, bet=5)
    await room.wait(PAUSE)

    assert await raj.says("bet push") == (done("BET", chips=allowed) if allowed else refused("NO_PUSH"))


async def test_neither_a_loser_nor_a_banker_past_or_present_may_push(room):
    await room.restart(banker="rotate")
    mei, raj, ana = await start_match(room, 3, "Mei", "Raj", "Ana", kinds=["bull-5", "bull-6", "no-bull"])
    await raj.says("bet 1")
    await play_round(room, bet=5)
    await room.wait(PAUSE)
    assert (last_nets(room), room.banker()) == ({"Mei": 4, "Raj": 1, "Ana": -5}, "Raj")

    answers = [await person.says("bet push") for person in (mei, raj, ana)]

    assert answers == [refused("NO_PUSH"), refused("BANKER_CANNOT_BET"), refused("NO_PUSH")]


@pytest.mark.parametrize("for_points", [True, False])
async def test_there_is_no_push_without_a_banker_or_for_chips(room, for_points):
    if for_points:
        await start_match(room, 3, "Mei", "Raj", mode="free-for-all", kinds=["bull-1", "bull-9"])
    else:
        await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await play_round(room, bet=5 if for_points else 10)
    await room.wait(PAUSE)

    assert await room.person("Raj").says("bet push") == refused("NO_PUSH")


async def test_after_two_silent_rounds_a_person_is_not_dealt_in_until_they_act(room):
    await room.restart(banker="keep")
    mei, raj, ana = await start_match(room, 9, "Mei", "Raj", "Ana")
    for _ in range(2):
        await play_round(room, bet=2, silent=["Ana"])
    await room.wait(PAUSE)

    await raj.says("bet 2")
    assert (room.bets(), "Ana" in room.seated()) == ({"Raj": 2}, True)
    assert await ana.says("bet 3") == refused("BACK_NEXT_ROUND")
    for person in (mei, raj):
        await person.says("auto")
    await play_round(room, bet=2)

    assert "Ana" in last_nets(room)


async def test_two_rounds_in_which_nobody_acts_make_it_wait(room):
    await start_match(room, 9, "Mei", "Raj")

    await room.wait(5 * 60)

    assert (len(room.records()), len(tallies(room)), room.phase()) == (2, 0, "waiting")
    await room.wait(50 * 60)
    await room.restart(down=60)
    await room.person("Raj").presses("deal")
    assert "Round 3 of 9" in room.message().text


async def test_someone_who_returns_keeps_their_points_and_a_latecomer_is_listed_after_the_rest(room):
    await room.restart(banker="keep")
    _, raj = await start_match(room, 3, "Mei", "Raj", kinds=["no-bull", "bull-1"])
    room.rig("no-bull", "bull-1")
    room.rig("bull-5", "no-bull", "bull-9")
    await play_round(room, bet=3)
    await raj.says("leave")
    await raj.says("join")
    await play_round(room, bet=3)
    await room.person("Ana").says("join")
    await play_round(room, bet=5)

    [places] = tallies(room)
    assert standings(places) == [(1, "Raj", 1), (2, "Mei", -11), (0, "Ana", 10)]
    assert [name for name, place in places.items() if place.big_winner] == ["Raj"]


async def test_too_few_players_make_it_wait_and_whoever_has_gone_cannot_win(room):
    _, raj = await start_match(room, 9, "Mei", "Raj", kinds=["bull-1", "bull-9"])
    await play_round(room, bet=5)

    await raj.says("leave")
    await room.wait(PAUSE)
    assert (room.phase(), tallies(room)) == ("waiting", [])
    await room.person("Mei").says("robot add")
    await room.person("Mei").says("deal")
    await room.person("Mei").says("finish")
    await room.wait(30)

    [places] = tallies(room)
    assert (places["Raj"].number, places["Raj"].score.net) == (0, 10)
    assert not any(place.big_winner for place in places.values())
    assert "left before the last deal" in room.message().text


@pytest.mark.parametrize("ending", ["finish", "reset"])
async def test_finish_or_a_reset_ends_it_after_the_dealt_round_and_closes_the_table(room, ending):
    _, raj = await start_match(room, 9, "Mei", "Raj", kinds=["bull-1", "bull-9"])
    await raj.says("bet 5")

    await room.moderator.says(ending)
    await room.wait(10)

    assert [standings(places) for places in tallies(room)] == [[(1, "Raj", 10), (2, "Mei", -10)]]
    assert room.phase() is None


async def test_it_survives_a_restart_with_its_scores_and_pushes(room):
    _, raj = await start_match(room, 2, "Mei", "Raj", kinds=["bull-1", "bull-9"])
    room.rig("bull-5", "no-bull")
    await play_round(room, bet=5)
    await room.restart()
    await room.wait(PAUSE)
    await raj.says("bet push")
    await room.restart()

    await room.wait(10)

    assert standings(tallies(room)[0]) == [(1, "Mei", 5), (2, "Raj", -5)]


async def test_a_hundred_match_begins_at_once_with_the_house_banking_without_limit(room):
    await room.restart(house_bank=0)
    mei, raj = room.person("Mei"), room.person("Raj")
    for words in ("open hundred", "bank", "deal", "match 2"):
        await mei.says(words)
    assert (room.phase(), room.banker(), room.held()) == ("betting", "house", {})

    for person in (mei, raj):
        await person.says("bet east 5")
    await raj.says("bet west 5")

    assert await raj.says("bet east 1") == refused("PILE_FULL")
    assert room.bets() == {"Mei": (5, 0, 0, 0), "Raj": (5, 0, 5, 0)}


async def test_a_hundred_match_waits_for_staked_chips_and_ranks_those_who_bet_in_half_of_it(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    for words in ("open hundred", "bet east 10", "match 9"):
        await mei.says(words)
    await room.wait(30 + PAUSE)
    balance = room.balances()["Mei"]
    assert balance != 10_000

    for person in (raj, mei, mei):
        await person.says("bet east 5")
        await room.wait(30 + PAUSE)
    await room.wait(30)
    assert (room.phase(), tallies(room)) == ("waiting", [])
    await mei.says("finish")

    places, _ = tallies(room)
    assert {name: (it.number > 0, it.score.rounds) for name, it in places.items()} == {
        "Mei": (True, 2),
        "Raj": (False, 1),
    }
    assert room.balances()["Mei"] == balance


async def test_a_robot_that_is_short_of_chips_collects_none_in_a_match(room):
    await room.restart(starting_chips=0)
    for words in ("match 1", "robot add", "deal"):
        await room.person("Mei").says(words)

    await room.wait(60)

    assert len(tallies(room)) == 1
    assert not room.sql("SELECT 1 FROM players WHERE balance != 0")
