"""What a newcomer types and taps, and whether the answer is true."""

from dataclasses import replace

import pytest

from niuniu.commands.parser import heard_in_reply, overheard
from niuniu.model.request import Heard, Sent
from tests.chat.service import panels_of, serve, table_of, tap
from tests.room import done, refused


async def replies(room, person, text):
    """With no slash, in reply to the table."""
    request = replace(person.request(heard_in_reply(text)), heard=Heard.ELSEWHERE, on=Sent(room.message().id))
    return await person.sends(request)


@pytest.mark.parametrize("text", ["我押东门一百", "我要押東門100", "我压东100"])
async def test_a_bet_may_be_a_sentence(room, text):
    await (mei := room.person("Mei")).says("open hundred")
    await mei.sends(replace(mei.request(overheard(text)), heard=Heard.ELSEWHERE))
    assert room.bets() == {"Mei": (100, 0, 0, 0)}


@pytest.mark.parametrize("text", ["我押东门一百吗", "我在东门", "你抢庄吧", "三倍太多了", "快开牌啊", "牛牛"])
def test_talk_that_is_nearly_a_move_is_left_alone(text):
    assert heard_in_reply(text) is None and overheard(text) is None


async def test_the_games_name_sits_down_and_tuoguan_arranges_every_hand(room):
    mei = room.person("Mei")
    await mei.says("斗牛")
    assert room.seated() == ["Mei"]
    assert "Automatic" in await mei.says("託管") and "Myself" in await mei.says("取消托管")


async def test_a_supreme_round_is_played_by_replies(room):
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana", mode="supreme")
    for person, text in ((mei, "抢庄"), (raj, "三倍"), (ana, "不抢")):
        await replies(room, person, text)
    assert room.bids() == {"Mei": 1, "Raj": 3, "Ana": 0}
    for person, text in ((mei, "10"), (ana, "10"), (mei, "开牌"), (ana, "亮牌！")):
        await replies(room, person, text)
    assert room.declared().keys() == {"Mei", "Ana"}


async def test_under_strict_liangpai_shows_only_what_was_picked(room):
    await room.restart(strict=True)
    _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await raj.says("bet 10")
    assert await replies(room, raj, "亮牌") == refused("NEED_THREE")
    for position in "123":
        await raj.says(f"pick {position}")
    await replies(room, raj, "亮牌")
    assert "Raj" in room.declared()


async def test_kaipai_at_hundred_says_that_one_is_done(room):
    await (mei := room.person("Mei")).says("open hundred")
    await mei.says("bet east 10")
    assert await replies(room, mei, "开牌") == done("BETS_DONE_FIRST")


@pytest.mark.parametrize(("mode", "robots"), [("classic", 1), ("four", 3)])
async def test_one_tap_on_the_greeting_starts_a_round_against_robots(room, mode, robots):
    await room.restart(mode=mode)
    mei = room.person("Mei")
    await mei.presses("join robot", await mei.says("start"))
    assert len(room.seated()) == 1 + robots and room.phase() != "waiting"


@pytest.mark.parametrize("rules", [{"robots": False}, {"mode": "hundred"}])
async def test_the_greeting_promises_no_robot_where_none_can_play(room, rules):
    await room.restart(**rules)
    greeting = await room.person("Mei").says("start")
    assert "robot" not in greeting and "join robot" not in greeting.commands


async def test_a_broke_players_refusal_has_a_collect_button(room):
    _, raj = await room.seat("Mei", "Raj")
    await room.moderator.says("grant Raj -10000")
    refusal = await raj.says("bet 10")

    assert not refusal.reply.brief
    await raj.presses("daily", refusal)
    assert await raj.says("bet 10") != refused("SHORT") and room.balances()["Raj"] == 1_000


@pytest.mark.parametrize("mode", ["classic", "hundred"])
async def test_a_waiting_table_offers_a_reminder(room, mode):
    await room.person("Mei").says(f"open {mode}")
    raj = room.person("Raj")

    assert "DMs reach you only if" in await raj.presses("🔔 Remind me")
    assert "Remind me when a table opens: On" in await raj.says("me")


async def test_hundred_offers_no_chip_above_the_limit_and_promises_no_bet_below_the_least(room):
    await serve(room, house_bank=2_600)
    await (mei := room.person("Mei")).says("open hundred")
    await mei.says("bet east 10")
    await room.wait(1)
    assert [it for it in table_of(room).commands if "chip" in it][-1] == "chip 100"

    await mei.says("bet east 50")
    [panel] = panels_of(mei, True)
    assert [it for it in panel.commands if "chip" in it] == ["chip 10", "chip 20", "chip 30"]
    await mei.says("bet east 40")

    refusal = await tap(mei, "pile", table_of(room))
    assert refusal == refused("SHARE_LIMIT", high=104) and "You have bet your share" in refusal
    [panel] = panels_of(mei, True)
    assert "no more" in panel.text and not any("pile" in it for it in panel.commands)


async def test_the_rules_name_the_limit_that_the_bankers_cover_really_sets(room):
    mei, *_ = await room.seat("Mei", "Raj", "Ana", "Bob", "Kim")
    assert "Bet 10 to 312" in room.message().text and "at 312, not 1,000" in await mei.says("rules")
    assert "400 a round in all" in await mei.says("rules hundred")
    assert "must cover" not in await mei.says("rules duel") + await mei.says("rules free-for-all")


async def test_how_to_play_explains_the_seal(room):
    assert "I seal each deck" in await room.person("Mei").says("how 9")


async def test_a_time_out_is_not_called_a_mistake(room):
    await room.restart(language="zh-Hans")
    _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await raj.says("bet 10")
    await room.wait(10)
    for text in (room.message().text, raj.panel.text):
        assert "⏰ 超时，已自动配牌" in text and "配错" not in text
