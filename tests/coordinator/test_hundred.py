"""The 180-player table."""

import asyncio
from itertools import count

import pytest

from niuniu.commands.parser import read_command
from niuniu.game import shuffle
from niuniu.game.hands import best_kind


def rig(room, **kinds):
    for number in count():
        seed = f"{number:064x}"
        dealt = zip(shuffle.pile_order(shuffle.die(seed, ())), shuffle.deal(seed, (), True, 5), strict=True)
        if all(kinds.get(pile, made := best_kind(cards, frozenset())) == made for pile, cards in dealt):
            room.rigged.append(seed)
            return


async def open_with_banker(room, **kinds):
    rig(room, **kinds)
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("open hundred")
    await mei.says("bank")
    return mei, raj


async def all_at_once(room, people, text):
    replies = await asyncio.gather(*(room.app.handle(p.request(read_command(text))) for p in people))
    await room.app.idle()
    return [reply.screen.text for reply in replies]


async def test_100_on_a_winning_niu_niu_brings_495_and_costs_the_banker_500(room):
    _, raj = await open_with_banker(room, west="niu-niu", banker="bull-3")
    await raj.says("西100")
    assert room.held() == {"Mei": 10_000, "Raj": 500}
    await room.wait(30)

    assert room.balances() == {"Mei": 9_500, "Raj": 10_495}
    assert room.sql("SELECT house FROM communities") == [(5,)]
    assert "100 × 5 → +500\n− 5 fee" in await raj.presses("My result")


async def test_each_pile_settles_alone_and_each_position_pays_its_own_fee(room):
    _, raj = await open_with_banker(room, east="bull-9", south="no-bull", banker="bull-8")
    for bet in ("east 30", "east 45", "south 300"):
        await raj.says(f"bet {bet}")
    assert "East 75 · South 300" in await raj.presses("My bets")
    await room.wait(30)

    assert room.balances() == {"Raj": 10_000 + 297 - 900, "Mei": 10_000 + 594}


async def test_the_house_banks_when_nobody_does_and_pays_itself_no_fee(room):
    rig(room, east="no-bull", banker="bull-9")
    raj = room.person("Raj")
    await raj.says("open hundred")
    await raj.presses("🪙100")
    await raj.presses("East")
    await room.wait(30)

    assert room.balances() == {"Raj": 9_600}
    assert room.sql("SELECT house FROM communities") == [(400,)]


async def test_with_no_house_bank_the_table_waits_for_a_banker(room):
    await room.restart(house_bank=0)
    raj = room.person("Raj")
    await raj.says("open hundred")
    assert "needs a banker" in await raj.says("bet east 10")
    await room.person("Mei").says("bank")
    assert "East 10" in await raj.says("bet east 10")


async def test_bets_are_taken_on_four_piles_during_the_countdown_and_no_later(room):
    mei, raj = await open_with_banker(room)
    await raj.says("bet north 10")
    assert "You are the banker" in await mei.says("bet east 10")
    assert "Name a pile" in await raj.says("bet 10")
    await raj.says("bet banker 10")
    await room.wait(29.9)
    await raj.says("bet north 10")
    await room.wait(0.1)

    assert "opens in a moment" in await raj.says("bet north 10")
    assert [bet["chips"] for bet in room.records()[0]["bets"]] == [20]
    assert len(room.records()[0]["hands"]) == 5 and room.records()[0]["rules"]["jokers"]


async def test_a_players_bets_times_five_may_not_exceed_their_chips(room):
    raj = room.person("Raj")
    await raj.says("open hundred")
    await raj.says("bet east 1000")
    assert "You can add 0 to East" in await raj.says("bet east 10")
    await raj.says("bet west 990")

    assert "You can cover up to 10" in await raj.says("bet south 11")
    assert "South 10" in await raj.says("bet south max")


async def test_all_bets_times_five_may_not_exceed_the_bankers_and_exactly_one_gets_the_last(room):
    await open_with_banker(room)
    crowd = [room.person(f"P{n}") for n in range(11)]
    assert "share of the bank is 400" in await crowd[0].says("bet east 401")
    await all_at_once(room, crowd[:4], "east 400")
    answers = await all_at_once(room, crowd[4:], "west 400")

    assert sorted("only 0 more" in answer for answer in answers) == [False] + [True] * 6
    assert "room for 0 more" in room.message().text


@pytest.mark.parametrize("human_banker", [False, True])
async def test_the_181st_person_is_told_that_the_table_is_full(room, human_banker):
    mei = room.person("Mei")
    await mei.says("open hundred")
    if human_banker:
        await mei.says("bank")
    crowd = [room.person(f"{n} " + "長" * 60) for n in range(181 - human_banker)]
    answers = await all_at_once(room, crowd, "east 10")

    assert ["full (180 people)" in answer for answer in answers] == [False] * (len(crowd) - 1) + [True]
    await room.wait(30)
    assert len(room.records()[0]["bets"]) == len(crowd) - 1 and room.held() == {}


async def test_people_queue_for_the_bank_in_order_and_the_queue_is_stored(room):
    await room.restart(bank_rounds=2)
    mei, raj = await open_with_banker(room)
    ana, bo = room.person("Ana"), room.person("Bo")
    await room.moderator.says("grant -5001", to=bo)
    assert "needs 5,000" in await bo.says("bank")
    assert "number 2" in await ana.says("bank")
    await room.restart()
    for _ in range(5):
        await raj.says("bet east 10")
        await room.wait(35)

    assert [record["banker"] for record in room.records()] == [mei.id, mei.id, ana.id, ana.id, 0]


@pytest.mark.parametrize("command", ["unbank", "leave"])
async def test_a_banker_steps_down_freely_but_only_between_rounds(room, command):
    mei, raj = await open_with_banker(room, east="bull-7", banker="no-bull")
    await raj.says("bet east 100")
    await mei.says(command)
    await raj.says("leave")
    await room.wait(35)

    assert room.balances() == {"Mei": 9_800, "Raj": 10_198}
    assert "The house banks" in room.message().text


async def test_a_banker_who_falls_below_the_minimum_steps_down(room):
    await room.restart(bank_minimum=9_900)
    mei, raj = await open_with_banker(room, east="bull-7", banker="no-bull")
    await raj.says("bet east 100")
    await room.wait(30)
    assert "neither banking nor in line" in await mei.says("unbank")


async def test_repeat_places_all_of_the_last_bets_or_none(room):
    raj = room.person("Raj")
    await raj.says("open hundred")
    assert "no earlier bet" in await raj.says("repeat")
    await raj.says("bet east 10")
    await raj.says("bet north 600")
    await room.wait(35)

    assert "East 10 · North 600" in await raj.presses("Repeat")
    assert "at most 1,000" in await raj.presses("Repeat")
    assert "East 10 · North 600" in await raj.says("bets")


async def test_rounds_follow_until_one_has_no_bet_and_the_road_keeps_twenty(room):
    raj = room.person("Raj")
    await raj.says("open hundred")
    for _ in range(21):
        await raj.says("bet east 10")
        await room.wait(35)
    await room.wait(30)

    wins = ["●" if record["net"][str(raj.id)] > 0 else "×" for record in room.records()[1:21]]
    assert f"{''.join(wins)} East" in await raj.says("road")
    assert "Waiting" in room.message().text
    await raj.says("deal")
    assert "Place your bets" in room.message().text


async def test_removing_a_bettor_releases_the_bet_and_a_reset_clears_the_queue(room):
    _, raj = await open_with_banker(room)
    await raj.says("bet east 100")
    await room.moderator.says("bar 2", to=raj)
    assert room.held() == {"Mei": 10_000}
    await room.moderator.says("reset")
    await room.person("Ana").says("open hundred")

    assert room.held() == {} and "Mei" not in room.message().text
