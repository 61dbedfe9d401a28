"""Changing a table's size or mode, and waiting for a seat."""

from tests.coordinator.evening import PAUSE, line, play_round, start_match
from tests.room import done, refused


async def joins(room, *names):
    return [await room.person(name).says("join") for name in names]


async def test_a_new_table_has_the_seats_of_the_setting_where_its_mode_allows_a_choice(room):
    await room.moderator.says("set seats 3")
    await joins(room, "Mei", "Raj", "Ana", "Kim")
    assert (room.phase(), room.seated(), line(room)) == ("waiting", ["Mei", "Raj", "Ana"], ["Kim"])

    await room.moderator.says("reset")
    mei, *_ = await room.seat("Mei", "Raj", "Ana", "Kim", mode="four")

    assert len(room.seated()) == 4
    assert await mei.says("seats 6") == refused("SEATS_FIXED")


async def test_seats_go_from_the_number_seated_to_ten_and_only_the_seated_may_say(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana")

    assert await raj.says("seats 2") == refused("SEATS_RANGE", low=3, high=10)
    assert await room.person("Kim").says("seats 6") == refused("NOT_SEATED")
    assert await raj.says("seats 3") == done("SEATS", count=3)
    assert await joins(room, "Kim") == [done("IN_LINE", place=1)]


async def test_more_seats_go_to_the_line_in_order_from_the_next_round_even_in_a_match(room):
    await room.restart(seats=2)
    mei, _ = await start_match(room, 5, "Mei", "Raj")
    await joins(room, "Ana", "Kim", "Bo")

    await mei.says("seats 4")
    assert room.seated() == ["Mei", "Raj"]
    assert await mei.says("seats 3") == refused("PEOPLE_WAITING")
    await play_round(room, bet=1)

    assert (room.seated(), line(room)) == (["Mei", "Raj", "Ana", "Kim"], ["Bo"])


async def test_the_line_holds_fifty_keeps_its_order_over_a_restart_and_leave_gives_a_place_up(room):
    await room.seat("Mei", "Raj", mode="duel")
    waiting = [f"Guest {number}" for number in range(50)]
    await joins(room, *waiting)
    assert await joins(room, "Late", "Guest 1") == [refused("LINE_FULL"), done("IN_LINE", place=2)]

    assert await room.person("Guest 0").says("leave") == done("LEFT_LINE")
    await room.restart()

    assert await joins(room, "Late") == [done("IN_LINE", place=50)]
    assert line(room) == [*waiting[1:], "Late"]


async def test_a_seat_freed_in_mid_round_is_the_lines_and_not_a_newcomers(room):
    await room.restart(seats=3)
    _, _, ana = await room.seat("Mei", "Raj", "Ana")
    await joins(room, "Kim")
    await ana.says("leave")

    assert await joins(room, "Bo") == [done("IN_LINE", place=2)]
    await play_round(room)

    assert (room.seated(), line(room)) == (["Mei", "Raj", "Kim"], ["Bo"])


async def test_the_table_offers_more_seats_only_while_it_has_fewer_than_ten(room):
    await joins(room, *"ABCDEF")
    await room.wait(PAUSE)
    assert "seats 10" in room.message().commands

    await room.person("A").presses("seats 10")
    await joins(room, *"GHIJK")
    await play_round(room)
    await room.wait(PAUSE)

    assert line(room) == ["K"]
    assert "K" in room.message().text and "seats 10" not in room.message().commands


async def test_nine_robots_fill_ten_seats_and_make_way_for_a_person(room):
    mei = room.person("Mei")
    for words in ("join", "seats 10", *["robot add"] * 9):
        await mei.says(words)
    assert room.seated() == ["Mei", *(f"robot:{number}" for number in range(1, 10))]

    await joins(room, "Raj")
    await play_round(room)

    assert len(room.records()[-1]["hands"]) == 10
    assert (room.seated()[-1], line(room)) == ("Raj", [])


async def test_nobody_gives_way_before_their_turn_is_up_or_during_a_match(room):
    await room.restart(seats=2, turn_rounds=2, banker="keep")
    mei, _ = await room.seat("Mei", "Raj")
    await joins(room, "Ana")
    await mei.says("match 3")

    for bet in (10, 1, 1):
        await play_round(room, bet)
        assert line(room) == ["Ana"]
    await play_round(room, 1)

    assert (room.seated(), line(room)) == (["Mei", "Ana"], ["Raj"])


async def test_those_whom_a_smaller_mode_unseats_go_ahead_of_the_line_and_return_with_a_larger(room):
    await room.restart(seats=4)
    mei, *_ = await room.seat("Mei", "Raj", "Ana", "Kim")
    await joins(room, "Bo")

    await mei.says("open duel")
    await play_round(room)
    assert (room.mode(), room.seated(), line(room)) == ("duel", ["Mei", "Raj"], ["Ana", "Kim", "Bo"])

    await mei.says("open ngau")
    assert (room.seated(), line(room)) == (["Mei", "Raj", "Ana", "Kim"], ["Bo"])


async def test_a_seated_mode_chosen_during_a_round_of_hundred_seats_whoever_chose_it(room):
    mei = room.person("Mei")
    await mei.says("open hundred")
    await mei.says("bet east 10")

    assert await mei.says("open classic") == done("MODE_NEXT")
    await room.wait(30)

    assert room.phase() == "waiting"
    assert (room.mode(), room.seated()) == ("classic", ["Mei"])
