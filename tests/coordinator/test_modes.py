"""`supreme` and `free-for-all`."""

from collections import Counter
from itertools import combinations

import pytest

from niuniu.game import player_view
from niuniu.game.cards import deck
from niuniu.game.modes import MODES
from niuniu.game.seated.robots import chance_of_a_good_hand, choose_bid
from niuniu.model.outcomes import Wait
from tests.coordinator.test_seated import text_of
from tests.room import done, refused


@pytest.fixture
async def supreme(room):
    return await room.seat("Mei", "Raj", "Ana", mode="supreme", kinds=["bull-9", "bull-7", "niu-niu"])


async def test_four_cards_a_secret_bid_the_bets_and_then_the_fifth(room, supreme):
    mei, raj, ana = supreme
    *four, fifth = text_of(raj.cards)
    assert all(card in raj.panel.text for card in four)
    assert room.held() == {"Mei": 400, "Raj": 400, "Ana": 400}

    await raj.says("bid 3")
    assert room.held()["Raj"] == 600
    assert await raj.says("bid 4") == refused("BID_ALREADY")
    assert await mei.says("bet 10") == refused("BIDDING_FIRST")
    await mei.says("bid 1")
    await room.wait(15)
    assert room.banker() == "Raj" and "×3" in room.message().text
    assert await mei.says("bet 167") == refused("BET_CAPPED", low=10, high=166)
    await mei.says("bet 100")
    assert not any(fifth in screen.text for screen in [*raj.panel.versions, raj.reply.screen])
    assert fifth not in await raj.says("hand")
    await room.wait(20)
    assert fifth in raj.panel.text
    await room.wait(10)

    assert room.balances() == {"Mei": 10_600, "Ana": 10_090, "Raj": 9_310}
    assert "10,090" in ana.panel.text


async def test_a_bid_shows_nowhere_until_bidding_closes(room, supreme):
    """Two tables that differ only in what was bid look the same to everyone else."""
    room.rig(None, None, None)
    mei, raj, ana = [person.at("8") for person in supreme]
    for person, text in ((mei, "open supreme"), (raj, "join"), (ana, "join"), (mei, "deal")):
        await person.says(text)
    await supreme[1].says("bid 1")
    await raj.says("bid 4")

    one, four = (player_view.public_view(room.table(channel)) for channel in "78")
    assert one.play == four.play and one.options == four.options and room.bids()["Raj"] == 1


async def test_if_all_pass_one_is_drawn_and_the_bid_is_one(room, supreme):
    for person in supreme:
        await person.says("bid 0")
    assert room.banker() == "Mei"
    await room.wait(30)
    assert room.balances() == {"Mei": 9_990, "Raj": 9_980, "Ana": 10_030}


async def test_a_bid_needs_its_hold_and_the_poor_are_not_dealt_in(room):
    await room.restart(starting_chips=450)
    await room.moderator.says("grant -51", to=room.person("Bo"))
    mei, *_, bo = await room.seat("Mei", "Raj", "Ana", "Bo", mode="supreme")

    assert await mei.says("bid 3") == refused("BID_TOO_HIGH", high=2)
    assert list(room.bids()) == ["Mei", "Raj", "Ana"] and await bo.says("bid 0") == refused("SHORT", need=400)


async def test_a_player_who_leaves_after_the_deal_gets_the_bet_back_but_cannot_sit_for_a_while(room, supreme):
    mei, raj, _ = supreme
    await mei.says("bid 2")
    await room.wait(15)
    await raj.says("bet 100")
    await raj.says("leave")

    assert "Raj" not in room.held()
    assert await raj.at("8").says("join") == refused("FLED", wait=Wait(300))
    await room.wait(300)
    assert room.balances()["Raj"] == 10_000
    assert len(room.records()[0]["hands"]) == 3
    assert await raj.at("8").says("join") == done("OPENED")


async def test_whoever_has_won_the_bank_keeps_it_even_if_they_leave(room, supreme):
    await supreme[1].says("bid 2")
    await room.wait(15)
    await supreme[1].says("leave")
    await room.wait(30)
    assert room.balances() == {"Mei": 10_040, "Ana": 10_060, "Raj": 9_900}


async def test_the_round_is_void_when_fewer_than_two_remain(room, supreme):
    await supreme[0].says("leave")
    await supreme[1].says("leave")
    assert room.records()[0]["outcome"] == "void" and room.held() == {}


async def test_a_reset_while_bidding_plays_the_round_out(room, supreme):
    await supreme[2].says("bid 4")
    await room.moderator.says("reset")
    assert room.balances() == {"Mei": 9_880, "Raj": 9_880, "Ana": 10_240}


def test_robots_bid_by_the_exact_chances_of_their_four_cards():
    mode = MODES["supreme"].ranking
    # Any ten, picture, seven, eight or nine makes bull 7 or better: 12 + 12 of the 48 cards.
    assert chance_of_a_good_hand(["KS", "QH", "10D", "10C"], mode, False) == 24 / 48
    assert choose_bid(["9S", "9H", "9D", "9C"], mode, False, range(5)) == 4
    assert choose_bid(["9S", "9H", "9D", "9C"], mode, False, range(3)) == 2
    bids = Counter(choose_bid(four, mode, False, range(5)) for four in combinations(deck(False)[::3], 4))
    assert set(bids) == {0, 1, 2, 3, 4}


async def test_a_robot_bids_without_seeing_its_fifth_card(room):
    mei = room.person("Mei")
    for command in ("open supreme", *["robot add"] * 3, "deal"):
        await mei.says(command)
    for _ in range(5):
        await mei.says("bid 0")
        await room.wait(20)
        await mei.says("auto")
        await room.wait(5)

    robots = [(r, hand) for r in room.records() for hand in r["hands"] if hand["player"] != mei.id]
    bids = [record["bids"][str(hand["player"])] for record, hand in robots]
    assert bids == [
        choose_bid(hand["played"]["cards"][:4], MODES["supreme"].ranking, False, range(5))
        for _, hand in robots
    ]
    assert len(set(bids)) > 2


async def test_every_pair_settles(room):
    await room.restart(min_bet=1)
    people = await room.seat(
        "A", "B", "C", "D", mode="free-for-all", kinds=["bull-9", "bull-5", "niu-niu", "no-bull"]
    )
    for person in people:
        await person.says("bet 1")
    assert room.held() == dict.fromkeys("ABCD", 24)
    await room.wait(10)

    assert room.balances() == {"A": 10_001, "B": 9_996, "C": 10_009, "D": 9_994}


async def test_the_first_bet_names_a_stake_that_the_second_richest_can_hold(room):
    await room.moderator.says("grant 90000", to=room.person("Mei"))
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana", mode="free-for-all")

    assert await mei.says("bet 626") == refused("BET_CAPPED", low=10, high=625)
    await mei.says("bet 600")
    assert await raj.says("bet 10") == refused("BET_STAKE", chips=600)
    await mei.says("leave")
    assert room.held() == {}
    await raj.says("bet 20")
    await ana.presses("bet 20")
    assert room.phase() == "arranging"


async def test_robots_wait_for_a_person_to_name_the_stake(room):
    mei = room.person("Mei")
    for command in ("open free-for-all", "robot add", "robot add", "deal"):
        await mei.says(command)
    assert (room.phase(), room.bets()) == ("betting", {})
    await mei.says("bet 30")

    assert room.bets() == {"Mei": 30, "robot:1": 30, "robot:2": 30}


async def test_no_message_gives_away_a_hidden_bid_by_arithmetic(room):
    mei, raj, _ = await room.seat("Mei", "Raj", "Ana", mode="supreme")
    await room.moderator.says("balance")

    async def told():
        return [
            await raj.says("balance Mei"),
            await mei.says("balance"),
            await mei.says("give Raj 99999"),
            await room.moderator.says("grant Mei -9999"),
        ]

    before = await told()
    await mei.says("bid 4")

    assert room.held()["Mei"] == 800 and await told() == before
    await room.wait(16)
    assert "held" in await mei.says("balance") and "held" not in await raj.says("balance Mei")
