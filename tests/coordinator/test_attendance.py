"""Who is here: being away, giving way to the line, the opener's rights, and who is ranked."""

import pytest

from niuniu.model.request import Action
from tests.coordinator.evening import PAUSE, last_nets, line, play_round, start_match, tallies
from tests.room import done, refused


async def match_wins(room):
    return room.sql("SELECT sum(match_wins) FROM players")[0][0]


def last_tally_message(room):
    return [message for message in room.public if "Final tally" in message.text][-1]


async def test_someone_with_no_chips_gives_their_seat_to_the_line_after_this_round(room):
    await room.restart(seats=3)
    await room.person("Bo").says("join")
    await room.moderator.says("grant Bo -10000")
    for name in ("Mei", "Raj"):
        await room.person(name).says("join")
    await room.person("Mei").says("deal")
    await room.person("Ana").says("join")

    await play_round(room)

    assert (set(room.seated()), line(room)) == ({"Mei", "Raj", "Ana"}, ["Bo"])
    assert "Your seat is ready: Ana" in room.message().text and "line: Bo" in room.message().text


async def test_when_a_duel_goes_quiet_the_two_in_line_deal_and_play(room):
    await room.seat("Mei", "Raj", mode="duel")
    for name in ("Ana", "Kim"):
        await room.person(name).says("join")
    await room.wait(25)

    await room.person("Ana").presses("deal")

    assert (room.phase(), set(room.seated()), line(room)) == ("betting", {"Ana", "Kim"}, ["Mei", "Raj"])
    assert any("ready: Kim" in m.text and "line: Mei, Raj" in m.text for m in room.public)


@pytest.mark.parametrize("words", ["Again", "finish", "open ngau"])
async def test_the_others_have_the_rights_of_an_opener_who_never_acts(room, words):
    _, raj, _ = await start_match(room, 3, "Mei", "Raj", "Ana")
    for _ in range(3):
        await play_round(room, bet=1, silent=["Mei"])

    if words == "Again":
        await raj.presses("🏆 Again", last_tally_message(room))
        assert "Round 1 of 3" in room.message().text
    else:
        assert await raj.says(words) in (done("FINISHED"), done("OPENED"))


async def test_an_opener_keeps_a_waiting_table_to_themselves_for_a_minute(room):
    await room.person("Mei").says("join")
    await (raj := room.person("Raj")).says("join")
    await room.wait(59)
    assert await raj.says("setup pace relaxed") == refused("OPENER_ONLY")
    await room.wait(1)
    assert await raj.says("setup pace relaxed") == done("SET_UP")
    assert await room.person("Zed").says("finish") == refused("PLAYERS_ONLY")


@pytest.mark.parametrize("rounds", [2, 10])
async def test_players_who_never_move_are_listed_after_the_rest_and_not_counted(room, rounds):
    await start_match(room, rounds, "Mei", "Raj", "Ana", "Kim")
    for _ in range(rounds):
        await play_round(room, bet=1, silent=["Ana", "Kim"])

    [places] = tallies(room)
    assert {name for name, place in places.items() if not place.number} == {"Ana", "Kim"}
    assert await match_wins(room) == 0


@pytest.mark.parametrize("rounds", [10, 11])
async def test_being_brought_back_by_anothers_deal_is_no_move(room, rounds):
    mei, *_ = await start_match(room, rounds, "Mei", "Raj", "Ana")
    while not room.table().last_match_rounds:
        await mei.says(
            {"waiting": "deal", "betting": "bet 5", "arranging": "auto"}.get(room.phase(), "score")
        )
        await room.wait(8)

    [places] = tallies(room)
    assert {name for name, place in places.items() if not place.number} == {"Raj", "Ana"}


async def test_whoever_waited_through_a_duel_match_is_seated_for_the_next(room):
    mei, _ = await start_match(room, 10, "Mei", "Raj", mode="duel")
    await room.person("Ana").says("join")
    for _ in range(10):
        await play_round(room, bet=1)

    await mei.presses("🏆 Again", last_tally_message(room))

    assert "Ana" in room.seated() and room.phase() == "betting"


async def test_time_in_line_counts_as_being_there(room):
    await room.restart(seats=3)
    _, _, kim = await start_match(room, 5, "Mei", "Raj", "Kim")
    await room.person("Ana").says("join")
    for _ in range(3):
        await play_round(room, bet=1)
    await kim.says("leave")
    for _ in range(2):
        await play_round(room, bet=1)

    [places] = tallies(room)
    assert places["Ana"].number and places["Ana"].score.rounds == 2 and not places["Kim"].number
    assert any(message.text == "🪑 Your seat is ready: Ana" for message in room.public)


async def test_one_win_in_a_hundred_match_and_then_leaving_takes_no_place(room):
    room.rig("bull-1", "bull-1", None, None, None, mode="hundred")
    mei, raj = room.person("Mei"), room.person("Raj")
    for words in ("open hundred", "match 2"):
        await mei.says(words)
    await raj.says("bet east south west north 5 each")
    for _ in range(2):
        await mei.says("bet east 1")
        await room.wait(30 + PAUSE)
        await raj.says("leave")

    [places] = tallies(room)
    assert (places["Mei"].number, places["Raj"].number, places["Raj"].big_winner) == (1, 0, False)


async def test_the_barred_are_listed_after_the_rest_and_robots_take_no_title(room):
    mei = room.person("Mei")
    room.rig("no-bull", "bull-9")
    for words in ("match 1", "robot add", "deal"):
        await mei.says(words)
    assert await mei.says("robot remove") == done("ROBOT_LEAVING")
    await room.person("Raj").says("join")
    await play_round(room, bet=1)
    assert not tallies(room)[0]["robot:1"].big_winner and room.seated() == ["Mei", "Raj"]

    await mei.says("match 2")
    await mei.says("deal")
    await play_round(room, bet=1)
    await room.moderator.says("bar Raj")
    await mei.says("finish")
    assert "(barred)" in room.public[-2].text and "Match 2" in room.message().text


async def test_someone_who_says_away_keeps_their_seat_and_is_not_waited_for(room):
    await room.restart(banker="rotate")
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana")
    for person in (raj, ana):
        await person.says("bet 10")
    assert await raj.says("away") == done("AWAY")
    for person in (mei, ana):
        await person.says("auto")
    assert "Raj" in last_nets(room) and "⏰" not in room.message().text
    await room.wait(PAUSE)

    assert room.banker() == "Ana" and room.held() == {"Ana": 8_000}
    assert await raj.says("back") == done("RETURNED")
    await play_round(room)
    await play_round(room)
    assert "Raj" in last_nets(room)


async def test_again_means_what_it_meant_when_it_was_posted_as_score_does(room):
    mei, _ = await start_match(room, 3, "Mei", "Raj", mode="ngau")
    await mei.says("setup pace relaxed")
    await play_round(room, bet=1)
    result = room.message()
    await mei.says("finish")

    await mei.presses("🏆 Again", last_tally_message(room))
    assert (room.mode(), room.table().match.rounds, room.table().pace) == ("ngau", 3, "relaxed")
    assert "Ngau · 1 of 3" in await mei.presses("Score", result)

    await mei.says("finish")
    await mei.sends(mei.request(Action("match", "3"), pressed=True))  # As release 1.1 wrote the button.
    assert room.mode() == "ngau"


async def test_all_who_tie_for_a_season_are_kept(room):
    names = ("Mei", "Raj", "Ana", "Kim", "Bo")
    await room.person("Mei").says("open hundred")
    for name in names:
        await room.person(name).says("bet east 10")
    await room.wait(30)
    await room.moderator.says("reset")
    now = await room.moderator.says("season")
    await room.moderator.says("season new confirm 1")

    past = await room.moderator.says("season")
    assert all(name in now and name in past for name in names)


async def test_a_line_for_the_house_makes_a_tally_add_up_to_zero(room):
    mei = room.person("Mei")
    await mei.says("open hundred")
    for _ in range(3):
        await mei.says("bet east south west north 1000 each" if not room.records() else "bet east 100")
        await mei.says("bet north 100")
        await room.wait(30 + PAUSE)
    await mei.says("finish")

    nets = [span.text for row in room.message().screen.lines for span in row if span.text[:1] in "+−"]
    assert "The house" in room.message().text
    assert sum(int(net.replace("−", "-").replace(",", "")) for net in nets if net) == 0


async def test_a_pile_that_nobody_bet_on_still_spoils_a_sweep(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("open hundred")
    while True:
        for person in (mei, raj):
            await person.says("bet east 10")
        await room.wait(30)
        beat_the_banker = room.records()[-1]["road"][-1]
        assert ("Sweep!" in room.message().text) == (not any(beat_the_banker))
        if not beat_the_banker[0] and beat_the_banker[3]:
            break
        await room.wait(PAUSE)


async def test_an_opener_of_hundred_who_only_watches_leaves_their_rights_to_the_bettors(room):
    await room.person("Mei").says("open hundred")
    for _ in range(2):
        await (raj := room.person("Raj")).says("bet east 10")
        assert await raj.says("pause") == refused("OPENER_ONLY")
        await room.wait(30)
        assert "Away" not in room.message().text
        await room.wait(PAUSE)

    assert await raj.says("pause") == done("PAUSING")
