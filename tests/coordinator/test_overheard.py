"""Text with no slash in a group is talk, unless it is plainly a move."""

from dataclasses import replace

import pytest

from niuniu.commands.parser import read_command
from niuniu.model.request import Heard, Sent
from niuniu.model.screen import ReplyKind


async def utters(room, person, text, under=None):
    request = replace(person.request(read_command(text)), heard=Heard.ELSEWHERE)
    reply = await room.app.handle(replace(request, on=under and Sent(under.id)))
    await room.app.idle()
    return reply


async def test_a_bare_number_bets_under_the_live_table_and_is_applause_under_a_result(room):
    people = _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    assert (await utters(room, raj, "666")).kind is ReplyKind.IGNORED
    await utters(room, raj, "666", room.message())
    assert room.bets() == {"Raj": 666}
    for person in people:
        await person.says("auto")
    result = room.message()
    await room.wait(5)

    assert (await utters(room, raj, "666", result)).kind is ReplyKind.IGNORED and room.bets() == {}


@pytest.mark.parametrize(
    "text", ["休息一天", "forgetme yes", "散桌", "reset", "送 Raj 100", "没牛", "开始", "上庄"]
)
async def test_what_is_drastic_or_impossible_now_is_ignored_under_the_table(room, text):
    await room.person("Mei", moderator=True).says("balance")
    mei, _ = await room.seat("Mei", "Raj")
    assert (await utters(room, mei, text, room.message())).kind is ReplyKind.IGNORED
    assert room.phase() == "betting" and room.balances() == {"Mei": 10_000, "Raj": 10_000}


async def test_leaving_with_a_fine_waits_for_a_tap(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana")
    await raj.says("bet 100")
    question = await utters(room, raj, "离桌", room.message())
    assert room.balances()["Raj"] == 10_000 and "Raj" in room.seated()
    await raj.presses("leave yes", question.screen)
    assert room.balances()["Raj"] == 9_900


async def test_bets_that_name_their_piles_count_anywhere_all_or_none(room):
    raj = room.person("Raj")
    assert (await utters(room, raj, "东100")).kind is ReplyKind.IGNORED
    await room.person("Mei").says("open hundred")
    for text in ("东100 南200", "东西各10"):
        await utters(room, raj, text)
    assert (await utters(room, raj, "北100 东1000")).kind is ReplyKind.REFUSED
    assert room.bets() == {"Raj": (110, 200, 10, 0)}


async def test_daily_counts_anywhere_only_while_a_table_is_open(room):
    raj = room.person("Raj")
    assert (await utters(room, raj, "签到")).kind is ReplyKind.IGNORED
    await room.person("Mei").says("join")
    await utters(room, raj, "签到")
    assert room.balances()["Raj"] == 11_000
