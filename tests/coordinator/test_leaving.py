"""Leaving a round, and ending one from outside."""

import pytest

from niuniu.game.seated import rounds
from tests.room import GROUP, done

EVEN = {"Mei": 10_000, "Raj": 10_000, "Ana": 10_000}
PLAYED = {"Mei": 9_910, "Raj": 10_100, "Ana": 9_990}


@pytest.fixture
async def people(room):
    """Mei banks, and Raj has bet 50. Once Ana bets 10, he wins double and she loses."""
    people = await room.seat("Mei", "Raj", "Ana", kinds=["bull-1", "bull-9", "no-bull"])
    await people[1].says("bet 50")
    return people


async def test_a_player_with_no_bet_leaves_for_nothing(room, people):
    assert await people[2].says("leave") == done("LEFT")
    assert room.balances() == EVEN


async def test_a_player_who_leaves_before_the_deal_loses_the_bet_once_with_no_fee(room, people):
    await room.moderator.says("set fee_percent 10")
    assert await people[1].says("leave") == done("LEFT_FINED", chips=50)
    assert room.balances() == {"Mei": 10_050, "Raj": 9_950, "Ana": 10_000}
    await room.wait(20)

    [record] = room.records()
    assert (record["outcome"], sorted(record["net"].values())) == ("fled", [-50, 50])
    assert room.balances() == {"Mei": 10_050, "Raj": 9_950, "Ana": 10_000} and room.held() == {}


async def test_a_banker_who_leaves_before_the_deal_pays_each_bet(room, people):
    await room.restart()
    await people[0].says("leave")

    assert room.balances() == {"Mei": 9_950, "Raj": 10_050, "Ana": 10_000}
    assert room.held() == {}
    assert room.ending() == "banker-left"


@pytest.mark.parametrize("leaver", [0, 1])
async def test_after_the_deal_a_leaver_is_settled_as_usual_at_their_best(room, people, leaver):
    await people[2].says("bet 10")
    await people[leaver].says("leave")
    for person in people:
        await person.says("auto")

    assert room.balances() == PLAYED
    assert room.showdown()[people[leaver].name][1] == "absent" and "Oops" not in room.message().text


async def test_leaving_the_group_counts_as_leaving(room, people):
    await room.app.person_left(GROUP.key, people[1].person.key)
    assert room.balances()["Raj"] == 9_950


async def test_a_reset_before_the_deal_is_void_and_says_so(room, people):
    answer = await room.moderator.says("reset")

    assert "void" in answer and "50 chips" in answer
    assert (room.balances(), room.held(), room.phase()) == (EVEN, {}, None)
    assert "reset" in await room.moderator.says("log")


async def test_a_moderator_who_is_about_to_lose_cannot_reset_it_away(room, people):
    await people[2].says("bet 10")
    people[0].moderator = True
    answer = await people[0].at("8").says("reset 7")

    assert "Raj +100" in answer and "Mei −90" in answer
    assert (room.balances(), room.held(), room.phase()) == (PLAYED, {}, None)


async def test_a_round_that_cannot_be_settled_is_voided_by_a_reset(room, people, monkeypatch, expect_errors):
    await people[2].says("bet 10")
    monkeypatch.setattr(rounds, "_finish", lambda *args, **kwargs: 1 / 0)

    assert "is reset" in await room.moderator.says("reset")
    assert (room.balances(), room.held(), room.phase()) == (EVEN, {}, None)


async def test_a_round_whose_deadline_keeps_raising_is_voided(room, people, monkeypatch, expect_errors):
    monkeypatch.setattr(rounds, "time_up", lambda draft: 1 / 0)
    await room.wait(30)

    assert (room.balances(), room.held(), room.phase()) == (EVEN, {}, None)
    assert room.ending() == "fault"


async def test_a_round_whose_record_cannot_be_stored_still_ends_its_holds(room, people, expect_errors):
    room.sql("INSERT INTO rounds VALUES (1, ?, 99, '', '{}')", room.round_id())
    await room.wait(60)
    assert (room.balances(), room.held(), room.phase()) == (EVEN, {}, None)


async def test_a_table_that_will_not_load_is_voided_from_its_holds(room, people, expect_errors):
    seed = room.seed()
    room.sql("UPDATE tables SET state = replace(state, '\"betting\"', '\"dancing\"')")
    await room.restart()

    assert (room.balances(), room.held(), room.sql("SELECT * FROM tables")) == (EVEN, {}, [])
    assert room.message().commands == ["join"]
    assert expect_errors and seed not in "".join(expect_errors)


async def test_unseating_before_the_deal_releases_the_bet_and_voids_a_bankers_round(room, people):
    await room.moderator.says("unseat Raj")
    assert "Raj" not in room.held()
    await room.moderator.says("unseat", to=people[0])

    assert (room.balances(), room.held()) == (EVEN, {})
    assert room.records()[0]["outcome"] == "void"


async def test_someone_barred_after_the_deal_stays_in_silent(room, people):
    mei, raj, ana = people
    await ana.says("bet 10")
    await room.moderator.says("bar", to=raj)
    await ana.says("auto")
    await mei.says("auto")

    assert room.balances() == PLAYED


async def test_a_lost_channel_ends_the_round_and_is_not_tried_again(room, people):
    room.chat.closed.add(GROUP.key)
    await people[2].says("bet 10")
    assert (room.balances(), room.held(), room.phase()) == (PLAYED, {}, None)
    calls = room.chat.calls
    await room.wait(3_600)

    assert room.chat.calls == calls


async def test_a_restart_resumes_with_the_same_cards_and_a_fresh_clock(room, people):
    await people[2].says("bet 10")
    cards = people[1].cards
    await room.wait(9)
    await room.restart(down=300)
    await room.wait(9)

    assert people[1].cards == cards and len(people[1].dms) == 1 and len(room.public) == 1
    await room.wait(1)
    assert room.balances() == PLAYED


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_long_outage_ends_the_round_from_outside(room, people, dealt):
    if dealt:
        await people[2].says("bet 10")
    await room.restart(down=601)

    assert (room.balances(), room.held(), room.phase()) == (PLAYED if dealt else EVEN, {}, None)
    assert room.ending() == "outage"


async def test_tables_pause_while_their_platform_is_down(room, people):
    room.app.platform_down("chat")
    await room.wait(300)
    await room.app.platform_up("chat")
    await room.wait(19)

    assert await people[2].says("bet 10") == done("BET", chips=10)
