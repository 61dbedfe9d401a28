"""Setting up, the relaxed pace, pausing, "I am done", backing, and taps that ask first."""

from niuniu.model.request import Action
from tests.coordinator.evening import PAUSE, last_nets, line, play_round, start_match
from tests.room import done, refused


async def test_the_fifth_join_deals_nothing_but_a_bet_at_the_full_table_does(room):
    room.rig(*[None] * 5)
    people = [room.person(name) for name in ("Mei", "Raj", "Ana", "Kim", "Bo")]
    for person in people:
        await person.says("join")
    assert room.phase() == "waiting"

    assert await people[0].says("bet 10") == refused("BANKER_CANNOT_BET")
    assert room.phase() == "betting"


async def test_setup_is_typed_too_and_says_what_is_wrong(room):
    mei = room.person("Mei")
    for words in ("创建房间 玩法 明牌抢庄", "setup 局数 八局", "setup seats 8", "建房 节奏 家庭局"):
        assert await mei.says(words) == done("SET_UP")
    table = room.table()
    assert (room.mode(), table.match.rounds, table.seat_count, table.relaxed) == ("supreme", 8, 8, True)

    assert await mei.says("setup colour red") == refused("BAD_SETUP")
    assert await mei.says("setup match lots") == refused("MATCH_RANGE")
    assert await mei.says("setup seats 11") == refused("SEATS_RANGE")
    await mei.says("setup match off")
    assert room.table().match is None and room.table().rules.min_bet == 10


async def test_at_the_relaxed_pace_the_next_round_waits_for_the_opener_or_for_most(room):
    await room.restart(pace="relaxed", banker="keep")
    mei, raj, ana, kim = await room.seat("Mei", "Raj", "Ana", "Kim")
    await room.wait(59)
    await play_round(room)
    await room.wait(100)

    assert await raj.presses("deal next") == done("READY", count=2)
    await ana.says("bet 50")
    assert room.phase() == "pause"
    result = room.message()
    await kim.presses("deal next")
    assert (room.phase(), room.bets()) == ("betting", {"Ana": 50})
    assert await mei.presses("deal next", result) == done("STARTED")

    await play_round(room)
    assert await mei.says("deal") == done("STARTED") and room.phase() == "betting"
    await play_round(room)
    await room.wait(120)
    assert room.phase() == "betting"


async def test_a_paused_table_waits_an_hour_for_deal_across_an_outage(room):
    mei, raj = await room.seat("Mei", "Raj")
    assert await raj.says("pause") == refused("OPENER_ONLY")
    assert await mei.says("pause") == done("PAUSING")
    await play_round(room)
    await room.restart(down=50 * 60)

    assert room.phase() == "waiting" and "Paused" in room.message().text
    await raj.presses("deal")
    await play_round(room)
    assert room.phase() == "pause"


async def test_hundred_closes_once_all_are_done_but_not_on_the_late_nor_within_ten_seconds(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("open hundred")
    await mei.says("bet east 10")
    assert await mei.says("deal") == done("BETS_DONE_FIRST")
    await room.wait(29)
    assert room.phase() == "betting"
    await room.wait(1)
    assert await raj.says("bet west 10") == refused("BETWEEN_ROUNDS")
    await room.wait(PAUSE)

    await mei.says("bet east 10")
    await mei.presses("deal")
    await room.wait(15)
    await raj.says("bet west 10")
    await raj.says("deal")
    assert set(last_nets(room)) == {"Mei", "Raj", "house"}

    await room.wait(PAUSE)
    for person, words in ((mei, "repeat"), (raj, "deal"), (mei, "deal"), (mei, "bet north 10")):
        await person.says(words)
    await room.wait(12)
    assert room.phase() == "betting"
    await mei.says("deal")
    await room.wait(PAUSE)
    await mei.says("repeat")
    await mei.says("deal")
    await room.wait(9)
    assert room.phase() == "betting"
    await room.wait(1)
    assert room.phase() == "pause"


async def test_a_bet_in_a_relaxed_pause_of_hundred_stands_when_the_round_opens(room):
    await room.restart(pace="relaxed")
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("open hundred")
    for person in (mei, raj):
        await person.says("bet east 10")
    await room.wait(60)

    await mei.says("bet west 20")
    assert (room.phase(), room.held()) == ("pause", {})
    await raj.says("deal")
    assert (room.bets(), room.held()) == ({"Mei": (0, 0, 20, 0)}, {"Mei": 100})


async def test_a_backer_wins_and_loses_as_the_seat_does_and_earns_no_push(room):
    await room.restart(seats=2, banker="keep")
    mei, raj = await start_match(room, 5, "Mei", "Raj", kinds=["bull-1", "bull-9"])
    await (ana := room.person("Ana")).says("join")
    await raj.says("bet 2")

    assert await raj.says("back Mei 1") == refused("BACKERS_ONLY")
    assert await ana.says("back Mei 1") == refused("CANNOT_BACK")
    assert await ana.says("back Raj 6") == refused("BET_RANGE", low=1, high=5)
    await ana.presses(f"back #{raj.id} 4", await ana.says("搭注 Raj"))
    for person in (mei, raj):
        await person.says("auto")
    assert last_nets(room) == {"Raj": 4, "Ana": 8, "Mei": -12} and "Ana on Raj +8" in room.message().text
    assert "You backed Raj" in await ana.says("result") and "Ana backs Raj (4)" in await mei.says("result")
    assert not room.table().match.push_for(ana.id)

    await room.wait(PAUSE)
    assert await ana.says("repeat") == done("BACKED", chips=4)
    assert await ana.says("back Raj 1") == refused("BACKED_ALREADY")
    await raj.says("bet 1")
    await mei.says("auto")
    await raj.says("auto")
    await room.wait(PAUSE)
    await ana.presses("bet 3")
    assert await ana.presses(f"back #{raj.id}") == done("BACKED", chips=3)
    await mei.says("leave")
    assert not {"net", "bets"} & room.records()[-1].keys()


async def test_betting_stops_waiting_for_someone_in_line_who_let_two_rounds_pass(room):
    await room.restart(seats=2, banker="keep")
    _, raj = await start_match(room, 5, "Mei", "Raj")
    await room.person("Ana").says("join")
    for waits in (True, True, False):
        await raj.says("bet 1")
        assert (room.phase() == "betting") == waits
        await room.wait(20 if waits else 0)
        for name in ("Mei", "Raj"):
            await room.person(name).says("auto")
        await room.wait(PAUSE)

    assert line(room) == ["Ana"] and not room.table().away


async def test_a_leave_button_old_or_new_asks_before_a_fine(room):
    _, raj, ana, kim = await room.seat("Mei", "Raj", "Ana", "Kim")
    await raj.says("bet 50")

    assert "costs you 50" in await raj.sends(raj.request(Action("leave"), pressed=True))
    question = await raj.presses("leave ask")
    assert "Raj" in room.seated() and room.balances()["Raj"] == 10_000
    assert await ana.presses("leave yes", question) == refused("NOT_YOUR_BUTTON")
    assert await raj.presses("leave yes", question) == done("LEFT_FINED", chips=50)
    assert await kim.presses("leave ask") == done("LEFT")


async def test_play_for_chips_asks_first(room):
    _, raj = await start_match(room, 1, "Mei", "Raj")
    await play_round(room, bet=1)

    question = await raj.presses("deal ask")
    assert room.phase() == "waiting"
    await raj.presses("deal yes", question)
    assert room.phase() == "betting" and room.held()


async def test_the_result_marks_no_time_out_on_a_hand_with_no_bull(room):
    _, raj = await room.seat("Mei", "Raj", kinds=["no-bull", "bull-9"])
    await raj.says("bet 10")
    await raj.says("no-bull")
    await room.wait(10)

    assert "⏰" not in room.message().text and "Oops! Raj" in room.message().text
