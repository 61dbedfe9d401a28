"""Chips outside a round, bars, languages and privacy."""

import json

import pytest

from niuniu.model.clock import DAY, HOUR
from niuniu.model.outcomes import Wait
from niuniu.model.request import Account
from niuniu.records.verify import verify_record
from tests.coordinator.test_requests import OTHER
from tests.coordinator.test_seated import bet_and_show
from tests.room import done, refused


async def test_daily_comes_every_twenty_hours(room):
    raj = room.person("Raj")
    await raj.says("balance")
    assert await raj.presses("daily", raj.reply.screen) == done("DAILY", balance=11_000)
    await room.wait(19 * HOUR)
    assert await raj.says("daily") == refused("DAILY_LATER", wait=Wait(HOUR))
    await room.wait(HOUR)
    assert await raj.says("签到") == done("DAILY", balance=12_000)


async def test_only_free_chips_are_given_or_bet_elsewhere(room):
    mei, raj = await room.seat("Mei", "Raj", kinds=["no-bull", "niu-niu"])
    assert await mei.says("give raj 2001") == refused("GIVE_RANGE", high=2_000)
    await mei.says("give raj all")
    await mei.at("8").says("open hundred")
    assert await mei.at("8").says("bet east 10") == refused("SHORT", free=0)
    assert await room.moderator.says("grant mei -1") == refused("GRANT_OVERDRAWS", balance=8_000)
    await bet_and_show([raj, mei], 1000)

    assert room.balances() == {"Mei": 5_000, "Raj": 15_000}


async def test_gifts_stay_within_the_limit_of_a_sliding_day(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("give 3k", to=raj)
    await room.wait(12 * HOUR)
    assert await mei.says("give 3k", to=raj) == refused("GIVE_RANGE", high=2_000)
    await mei.says("give 2k", to=raj)
    assert await mei.says("give 1", to=raj) == refused("GIVE_NOTHING")
    await room.wait(12 * HOUR)
    assert await mei.says("give 1.5", to=raj) == refused("GIVE_RANGE", high=3_000)
    await room.moderator.says("set give_limit 0")
    assert await mei.says("give 1", to=raj) == refused("GIVING_OFF")


async def test_a_gift_to_oneself_a_bot_or_a_full_wallet_is_refused_whole(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    await room.moderator.says(f"grant {10**15 - 10_005}", to=raj)
    await mei.says("join")
    await mei.says("robot add")
    [(robot,)] = room.sql("SELECT id FROM players WHERE key = 'robot:1'")

    assert await mei.says("give 5", to=mei) == refused("GIVE_TO_SELF")
    assert await mei.says("give 5", to=room.person("Helper", account=Account.BOT)) == refused("NOT_A_PERSON")
    assert await mei.says(f"give #{robot} 5") == refused("NOT_A_PERSON")
    assert await mei.says("give 6", to=raj) == refused("WALLET_FULL")
    assert await room.moderator.says("grant 6", to=raj) == refused("GRANT_RANGE", add=5)
    assert room.balances() == {"Mei": 10_000, "Raj": 10**15 - 5}


async def test_a_gift_is_made_by_buttons_and_two_people_with_one_name_are_told_apart(room):
    mei, raj, twin = room.person("Mei"), room.person("Raj"), room.person("raj")
    await raj.says("balance")
    await twin.says("balance")
    await twin.at(group=OTHER).says("balance")
    assert await mei.says(f"give #{twin.at(group=OTHER).id} 5") == refused("UNKNOWN_PLAYER")
    await mei.says("give raj")
    await mei.presses(f"raj #{twin.id}", mei.reply.screen)
    amounts = mei.reply.screen

    assert await raj.presses(f"give #{twin.id} 500", amounts) == refused("NOT_YOUR_BUTTON")
    await mei.presses(f"give #{twin.id} 500", amounts)
    assert room.balances()["Mei"] == 9_500 and "10,500" in await twin.says("balance")


async def test_history_and_balance_explain_past_rounds(room):
    await room.restart(fee_percent=2.5)
    people = mei, raj = await room.seat("Mei", "Raj", kinds=["bull-8", "bull-8"])
    await bet_and_show(people)

    assert "you win 200 (100 × 2) · a tie goes to the banker\n− 5 fee" in await mei.says("history")
    assert await mei.says("history me") == await mei.says("history 我的") == await mei.says("history")
    assert "Rounds: 1 · won: 0 · best hand: Bull 8" in await raj.at(group=None).says("balance")


async def test_someone_at_zero_is_told_how_to_get_back_in(room):
    raj = room.person("Raj")
    await room.moderator.says("grant -10000", to=raj)
    await raj.says("open hundred")

    assert "daily brings 1,000" in await raj.says("balance")
    assert "daily brings 1,000" in await raj.says("bet east 10")


async def test_verify_hands_over_a_record_that_checks_out_but_only_in_its_own_community(room):
    people = _, raj = await room.seat("Mei", "Raj")
    await raj.says("cut lucky8")
    await bet_and_show(people)
    result = room.message()
    await room.wait(700)
    text = await raj.presses(f"verify {result.result_of}", result)
    record = json.loads(raj.reply.screen.file.data)

    verify_record(record)
    assert all(part in text for part in (record["seed"], record["commitment"], "lucky8"))
    assert record["bets"] == [{"player": raj.person.key, "pile": None, "chips": 100}]
    assert await raj.at(group=OTHER).says(f"verify {record['round']}") == refused("UNKNOWN_ROUND")


async def test_a_round_keeps_its_rules_when_a_moderator_changes_them(room):
    mei, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await room.moderator.says("set pays bull-9 20")
    await room.moderator.says("set min_bet 200")
    assert "Bets are 10 to" in await raj.says("rules")
    await bet_and_show([raj, mei])
    assert room.balances()["Raj"] == 10_200
    await room.wait(5)

    assert await raj.says("bet 10") == refused("BET_RANGE", low=200, high=490)
    await raj.says("bet 200")
    assert room.held()["Raj"] == 4_000


async def test_jokers_can_be_dealt_at_a_seated_table(room):
    await room.moderator.says("set jokers on")
    room.rigged.append(bytes(range(32)).hex())
    mei, raj = room.person("Mei"), room.person("Raj")
    for person, text in ((mei, "join"), (raj, "join"), (mei, "cut lucky8"), (raj, "cut 发财"), (mei, "deal")):
        await person.says(text)
    await bet_and_show([mei, raj])
    assert "🃏BJ" in room.message().text


async def test_a_barred_player_is_refused_on_every_route_until_it_ends(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("join")
    await raj.says("join")
    await room.moderator.says("bar raj 2h")

    assert room.seated() == ["Mei"]
    assert await raj.presses("join") == refused("BARRED_UNTIL")
    for text in ("join", "open hundred", "daily", "give mei 5"):
        assert await raj.at("8").says(text) == refused("BARRED_UNTIL", wait=Wait(2 * HOUR))
    assert await raj.at(group=None).says("daily") == refused("BARRED_UNTIL")
    await room.moderator.says("unbar")
    await room.moderator.presses("Raj", room.moderator.reply.screen)
    assert await raj.says("join") == done("JOINED", seat=2)


async def test_a_disabled_channel_loses_its_table_and_others_play_on(room):
    _, raj = await room.seat("Mei", "Raj")
    assert "1. #7 · Classic · Place your bets · people: 2" in await room.moderator.says("tables")
    await room.moderator.says("disable")

    assert room.phase() is None and await raj.says("join") == refused("DISABLED")
    assert await raj.at("8").says("join") == done("OPENED")
    await room.moderator.at("8").says("enable <#7>")
    assert await raj.says("join") == done("OPENED")


async def test_a_break_holds_everywhere_and_cannot_be_shortened(room):
    raj = room.person("Raj")
    await raj.says("join")
    await raj.at(group=None).says("break 5")
    await raj.says("break 1")

    assert room.phase() is None
    assert await raj.at(group=OTHER).says("join") == refused("ON_BREAK", wait=Wait(5 * HOUR))
    await room.wait(5 * HOUR)
    assert await raj.says("join") == done("OPENED")


async def test_forgetme_asks_first_waits_for_holds_and_leaves_no_name_or_id(room):
    mei, raj = await room.seat("Mei", "Rajesh")
    await raj.says("bet 100")
    await raj.says("forgetme")
    assert await raj.presses("forgetme yes", raj.reply.screen) == done("FORGETTING")
    assert "Rajesh" in room.balances()
    await room.wait(10)

    tables = [name for (name,) in room.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    stored = repr([room.sql(f"SELECT * FROM {table}") for table in tables])
    assert "Rajesh" not in stored and raj.person.key not in stored
    await mei.says("verify")
    assert "forgotten:2" in json.loads(mei.reply.screen.file.data)["net"]
    assert list(room.balances()) == ["Mei"] and room.seated() == ["Mei"]


async def test_coming_back_after_forgetme_resets_no_limit_for_thirty_days(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    await raj.says("daily")
    await raj.says("give 5000", to=mei)
    await raj.says("forgetme yes")
    assert "Raj: 0 chips" in await raj.says("balance")
    assert await raj.says("daily") == refused("DAILY_LATER")
    await room.moderator.says("grant 100", to=raj)
    assert await raj.says("give 1", to=mei) == refused("GIVE_NOTHING", left=0)

    await room.moderator.says("bar", to=raj)
    await raj.says("forgetme yes")
    assert await raj.says("join") == refused("BARRED")
    await mei.presses("break 100 yes", await mei.says("break 100"))
    await mei.says("forgetme yes")
    assert await mei.says("join") == refused("ON_BREAK")
    assert await mei.at(group=OTHER).says("join") == refused("ON_BREAK")

    await raj.says("forgetme yes")
    await room.restart(down=31 * DAY)
    assert room.sql("SELECT * FROM carried") == []
    assert "10,000" in await raj.says("balance")


async def test_a_group_speaks_its_first_users_language_and_a_person_may_choose_their_own(room):
    mei, raj = room.person("Mei", locale="zh-TW"), room.person("Raj", locale="en-GB")
    await mei.says("加入")
    assert "鬥牛" in room.message().text
    await raj.says("language english")

    assert await raj.says("join") == "You are in seat 2."
    assert "鬥牛" in room.message().text
    await room.moderator.says("set language 简体")
    assert "斗牛" in room.message().text


@pytest.mark.parametrize(("locale", "taps"), [("zh-TW", ""), ("en-US", "start zh-Hant")])
async def test_an_english_greeting_leaves_the_language_to_the_first_player(room, locale, taps):
    mei, raj = room.person("Mei", locale=locale), room.person("Raj", locale="zh-CN")
    await room.app.greet(mei.group, "7", "en-US")
    await room.app.idle()
    greeting = room.message().screen
    if taps:
        await mei.presses(taps, greeting)
    await mei.presses("join", greeting)
    await raj.presses("start zh-Hans", greeting)
    await raj.says("join")

    assert "鬥牛" in room.message().text and room.seated() == ["Mei", "Raj"]


async def test_someone_who_opens_the_dm_from_a_table_is_not_told_to_join_one(room):
    raj = room.person("Raj")
    assert "join" in await raj.at(group=None).says("start")
    await raj.says("join")
    assert "You are at the table" in await raj.at(group=None).says("start hand")
