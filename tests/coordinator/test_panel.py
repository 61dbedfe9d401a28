"""A round in one place: the story that results tell, bets made in the pause, and a person's own choices."""

from tests.room import commands_on, done, refused


async def play(people, chips=100):
    for person in people:
        await person.says(f"bet {chips}")
    for person in people:
        await person.says("auto")


async def test_a_result_numbers_its_round_and_says_who_banks_next_and_why(room):
    await play(await room.seat("Mei", "Raj", "Ana", kinds=["bull-1", "no-bull", "niu-niu"]))
    result = room.message().text
    assert "Round 1" in result and "Ana wins the bank with Niu niu" in result
    await room.wait(5)
    assert "Round 2" in room.message().text


async def test_a_banker_who_beats_everyone_has_a_sweep(room):
    people = await room.seat("Mei", "Raj", "Ana", "Bo", kinds=["bull-1", "no-bull", "no-bull", "no-bull"])
    await play(people)
    assert "Sweep" in room.message().text
    await people[0].says("finish")
    assert "swept 1" in room.message().text


async def test_running_nets_add_up_across_rounds_and_a_restart(room):
    await room.restart(banker="keep")
    people = _, raj = await room.seat("Mei", "Raj")
    for _ in range(3):
        await play(people)
        await room.restart()
        await room.wait(5)
    net = room.balances()["Raj"] - 10_000
    assert f"Raj {net:+,}".replace("-", "−").replace("+0", "0") in await raj.says("score")


async def test_a_bet_in_the_pause_holds_nothing_until_its_round_opens(room):
    people = _, raj, ana = await room.seat("Mei", "Raj", "Ana", kinds=["bull-1", "no-bull", "no-bull"])
    await play(people)
    assert await raj.presses("bet 50", raj.panel) == done("BET", chips=50)
    assert await raj.says("bet 10") == refused("BET_ALREADY", chips=50)
    assert room.held() == {}
    await room.restart()
    await room.wait(5)

    assert room.bets() == {"Raj": 50} and room.held()["Raj"] == 400
    await ana.says("bet 10")
    assert room.phase() == "arranging"


async def test_an_early_bet_that_can_no_longer_be_covered_lapses(room):
    people = _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    await play(people)
    await raj.says("bet 1000")
    await room.moderator.says("grant -9800", to=raj)
    await room.wait(5)
    assert room.bets() == {} and "bet 12" in raj.panel.commands


async def test_leaving_in_the_pause_takes_an_early_bet_back_for_free(room):
    people = _, raj, _ = await room.seat("Mei", "Raj", "Ana", kinds=["bull-1", "no-bull", "no-bull"])
    await play(people)
    await raj.says("bet 1000")
    assert await raj.says("leave") == done("LEFT")
    await raj.says("join")
    await room.wait(5)
    assert room.bets() == {} and room.balances()["Raj"] == 9_900


async def test_three_positions_typed_too_late_are_no_early_bet(room):
    people = _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    await play(people)
    assert await raj.says("134") == refused("BETWEEN_ROUNDS")


async def test_with_arrange_auto_a_round_takes_one_tap(room):
    people = _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    for person in people:
        assert await person.says("me arrange auto") == done("CHOSEN")
    await raj.presses("bet 100")
    assert room.showdown() == {"Mei": ("bull-1", "auto"), "Raj": ("bull-9", "auto")}


async def test_under_strict_no_hand_arranges_itself(room):
    await room.person("Raj").says("me arrange auto")
    await room.restart(strict=True)
    _, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    assert room.declared() == {} and await raj.says("me arrange auto") == refused("NO_AUTO")


async def test_a_banker_whose_hands_arrange_themselves_keeps_no_table_of_robots_awake(room):
    await room.restart(banker="keep")
    mei = room.person("Mei")
    room.rig(None, None)
    for text in ("me arrange auto", "join", "robot", "deal"):
        await mei.says(text)
    await room.wait(300)
    assert room.phase() == "waiting" and len(room.records()) == 3 and "three rounds" in room.message().text
    await room.wait(310)
    assert room.phase() is None


async def test_a_time_out_says_that_nothing_was_lost(room):
    mei, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await raj.says("bet 100")
    await mei.says("auto")
    await room.wait(10)
    for text in (room.message().text, raj.panel.text):
        assert (
            ("Oops!" in text or "⏰" in text)
            and "at its best" in text.replace("at best", "at its best")
            and "nothing" in text
        )


async def test_daily_chips_bring_back_a_short_players_bet_buttons(room):
    await room.moderator.says("grant -9990", to=room.person("Ana"))
    *_, ana = await room.seat("Mei", "Raj", "Ana")
    assert "bet 10" not in (await ana.says("hand")).commands
    await ana.says("daily")
    assert "bet 10" in (await ana.says("hand")).commands


async def test_the_screen_of_choices_is_all_buttons(room):
    mei = room.person("Mei")
    screen = await mei.says("me")
    for choice in ("me hands here", "me arrange auto", "me call on", "me language zh-Hans"):
        screen = await mei.presses(choice, screen)
    ticked = [button.label for row in screen.screen.buttons for button in row if "✓" in button.label]
    assert ticked == ["✓ 只在群里", "✓ 自动配", "✓ 开桌叫我", "✓ 简体中文"]


async def test_a_panel_says_who_pays_whom_beside_the_opponents_name(room):
    people = mei, raj = await room.seat("Mei", "Raj", kinds=["no-bull", "bull-1"])
    await play(people)
    assert "you win 100" in raj.panel.text and "you pay 100" in mei.panel.text


async def test_a_second_tap_on_a_bet_cannot_land_on_leave(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana")
    await raj.says("hand")
    assert "leave ask" in commands_on(raj.reply.screen)
    await raj.says("bet 10")
    await raj.says("hand")
    assert "leave ask" not in commands_on(raj.reply.screen)


async def test_someone_who_is_short_is_shown_as_such_and_offered_the_daily_chips(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana")
    await room.moderator.says("grant -9995", to=raj)
    await room.wait(2)
    await raj.says("hand")
    assert "Raj · short of chips" in room.message().text
    assert (await raj.presses("daily", raj.reply.screen)) == done("DAILY")


async def test_my_hand_under_a_result_offers_the_next_bet(room):
    people = _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    await play(people)
    await raj.presses("hand", room.message())
    assert await raj.presses("bet 50", raj.reply.screen) == done("BET", chips=50)
