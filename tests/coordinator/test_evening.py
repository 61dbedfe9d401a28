"""An evening: seats and the line, matches, and the tally at the end."""

import pytest

from niuniu.store.audit import findings
from niuniu.store.snapshot import snapshot
from tests.coordinator.evening import play_round, start_match
from tests.room import done, refused


async def play(room, people, bet="bet 1"):
    for text in (bet, "auto"):
        for person in people:
            await person.says(text)
    await room.wait(5)


def tally_messages(room):
    return [message for message in room.public if "Final tally" in message.text]


async def test_twelve_friends_fill_ten_seats_with_one_tap_and_are_offered_a_hundred_match(room):
    friends = [room.person(f"P{number}") for number in range(12)]
    for friend in friends:
        await friend.says("join")
    assert len(room.seated()) == 5 and "In line (7)" in room.message().text
    await friends[3].presses("seats 10")
    await play(room, friends, "bet 10")

    assert room.seated() == [friend.name for friend in friends[:10]]
    await friends[0].presses("match hundred")
    await play(room, friends, "bet 10")
    assert room.mode() == "hundred" and "Round 1 of 10" in room.message().text


async def test_while_people_wait_the_longest_seated_who_is_not_due_to_bank_gives_way(room):
    await room.restart(turn_rounds=2, banker="keep")
    people = await room.seat("Mei", "Raj", mode="duel")
    await room.person("Ana").says("join")
    await play(room, people, "bet 10")
    assert room.seated() == ["Mei", "Raj"]
    await play(room, people, "bet 10")
    assert room.seated() == ["Mei", "Ana"] and await people[1].says("join") == done("IN_LINE", place=1)


async def test_a_moderator_changes_the_mode_in_mid_round_and_nobody_is_thrown_out(room):
    people = await room.seat("Mei", "Raj", "Ana")
    assert await room.moderator.says("open duel") == done("MODE_NEXT")
    assert room.mode() == "classic"
    await play(room, people, "bet 10")
    assert (room.mode(), room.seated()) == ("duel", ["Mei", "Raj"])
    assert await people[2].says("join") == done("IN_LINE", place=1)


async def test_a_match_is_for_points_ends_with_a_tally_and_is_offered_again(room):
    await room.restart(starting_chips=0)
    people = mei, raj, ana = [room.person(name) for name in ("Mei", "Raj", "Ana")]
    for person, text in ((mei, "match 3"), (raj, "join"), (ana, "join"), (mei, "deal")):
        await person.says(text)
    for number in (1, 2, 3):
        assert f"Round {number} of 3" in room.message().text and room.held() == {}
        await room.restart()
        with snapshot(room.path) as db:
            assert list(findings(db, lambda *_: None)) == []
        await play(room, people, "bet 5")

    [tally] = tally_messages(room)
    nets = {p.name: sum(record["net"][str(p.id)] for record in room.records()) for p in people}
    podium = [line.split()[1] for line in tally.text.split("\n") if line[0].isdigit()]
    assert [nets[name] for name in podium] == sorted(nets.values(), reverse=True)
    assert set(room.balances().values()) == {0} and room.phase() == "waiting"
    assert "The match is over" in raj.panel.text
    await mei.presses("match 3 classic 5 brisk", tally)
    assert "Round 1 of 3" in room.message().text


async def test_a_push_is_the_match_bet_and_the_last_win_once(room):
    await room.restart(banker="keep")
    people = mei, raj = room.person("Mei"), room.person("Raj")
    room.rig("bull-1", "bull-9")
    room.rig("bull-1", "bull-9")
    for person, text in ((mei, "match"), (raj, "join"), (mei, "deal")):
        await person.says(text)
    assert await raj.says("bet push") == refused("NO_PUSH")
    await play(room, people, "bet 5")

    assert await raj.presses("bet push", raj.panel) == done("BET", chips=15)
    await play(room, people)
    assert await raj.says("bet push") == refused("NO_PUSH")


@pytest.mark.parametrize(
    ("who", "text", "refusal"),
    [
        ("Mei", "match 0", "MATCH_RANGE"),
        ("Mei", "match 1000", "MATCH_RANGE"),
        ("Mei", "seats 11", "SEATS_RANGE"),
        ("Mei", "match 5", "MATCH_ON"),
        ("Mei", "open ngau", "MATCH_ON"),
        ("Raj", "finish", "OPENER_ONLY"),
        ("Bo", "finish", "OPENER_ONLY"),
        ("Bo", "seats 7", "NOT_SEATED"),
    ],
)
async def test_what_a_match_refuses_changes_nothing(room, who, text, refusal):
    for name, said in (("Mei", "match"), ("Raj", "join"), ("Mei", "deal")):
        await room.person(name).says(said)
    before = room.table()
    assert await room.person(who).says(text) == refused(refusal)
    assert room.table() == before


async def test_finish_waits_for_the_round_and_then_posts_the_tally(room):
    people = mei, _ = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    assert await mei.says("finish") == done("FINISHING")
    await play(room, people, "bet 100")

    [tally] = tally_messages(room)
    assert "1. Raj +200 👑" in tally.text and "2. Mei −200 💸" in tally.text
    assert room.phase() is None and room.message() is tally
    assert "number 2 of 2" in await mei.presses("My place", tally)


@pytest.mark.parametrize(
    ("kinds", "next_banker"), [(["no-bull", "niu-niu"], "Raj"), (["bull-1", "niu-niu"], "Mei")]
)
async def test_with_no_bull_the_bank_passes_only_when_the_banker_has_none(room, kinds, next_banker):
    await room.restart(banker="no-bull")
    await play(room, await room.seat("Mei", "Raj", kinds=kinds), "bet 10")
    assert room.banker() == next_banker


@pytest.mark.parametrize(
    ("kinds", "next_banker"),
    [(["bull-1", "no-bull", "no-bull"], "Raj"), (["bull-1", "no-bull", "niu-niu"], "Ana")],
)
async def test_unbank_passes_the_bank_to_the_next_seat_unless_someone_wins_it(room, kinds, next_banker):
    people = mei, raj, _ = await room.seat("Mei", "Raj", "Ana", kinds=kinds)
    assert await raj.says("unbank") == refused("NOT_BANKER")
    assert await mei.says("unbank") == done("UNBANKED")
    await play(room, people, "bet 10")
    assert room.banker() == next_banker


async def test_in_winner_takes_all_everyone_pays_the_best_hand(room):
    kinds = ["bull-9", "bull-5", "niu-niu", "no-bull"]
    people = await room.seat("A", "B", "C", "D", mode="winner-takes-all", kinds=kinds)
    await people[0].says("bet 10")
    assert room.held() == {"A": 80}
    await play(room, people, "bet 10")
    assert room.balances() == {"A": 9_970, "B": 9_970, "C": 10_090, "D": 9_970}


async def test_in_ngau_hands_of_one_kind_draw(room):
    await play(room, await room.seat("Mei", "Raj", mode="ngau", kinds=["bull-8", "bull-8"]), "bet 100")
    assert room.balances() == {"Mei": 10_000, "Raj": 10_000} and room.ending() == "played"


async def test_again_deals_though_the_opener_is_waiting_in_line(room):
    await room.restart(turn_rounds=1)
    mei, _ = await start_match(room, 1, "Mei", "Raj", mode="duel", kinds=["no-bull", "niu-niu"])
    await room.person("Ana").says("join")
    await play_round(room, bet=1)
    assert "Mei" not in room.seated() and room.phase() == "waiting"

    await mei.presses("match 1 duel 5 brisk", tally_messages(room)[0])
    assert room.phase() == "betting"
