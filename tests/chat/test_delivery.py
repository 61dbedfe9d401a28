"""Pacing, merging, and what becomes of a message when the platform says no."""

import asyncio

import pytest

from niuniu.chat.platform import Address, Limits, Rate, Rejected, SlowDown, Unavailable
from niuniu.model.request import Group
from niuniu.model.screen import Screen, Span
from niuniu.views import painter
from tests.coordinator.test_seated import bet_and_show
from tests.room import GROUP

THRIFTY = Limits(
    (Rate(20, 60), Rate(1, 1)), (Rate(1, 1),), Rate(30, 1), True, 4, 4, ephemeral=False, floods=False
)


async def limit(room, limits):
    room.chat.limits = limits
    await room.restart()


def say(room, text, by, viewer=""):
    room.app.say(Address(GROUP.key, "7"), Screen(((Span(text),),), viewer=viewer), by)


async def test_the_clock_starts_only_once_the_hands_are_out(room):
    _, raj = await room.seat("Mei", "Raj")
    room.chat.faults = [SlowDown(30)] * 3
    await raj.says("bet 10")
    await room.wait(39)

    assert raj.dms and room.table().phase == "arranging"
    await room.wait(1)
    assert room.table().phase == "pause"


async def test_a_round_goes_on_by_its_backstop_and_its_result_arrives_in_the_end(room):
    _, raj = await room.seat("Mei", "Raj")
    room.chat.faults = [Unavailable()] * 40
    await raj.says("bet 10")
    await room.wait(70)
    assert len(room.records()) == 1
    await room.wait(1_800)

    assert "Showdown" in room.public[0].text


async def test_a_result_that_was_committed_but_not_posted_is_posted_after_a_restart(room):
    mei, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    room.chat.faults = [SlowDown(500)] * 3
    await bet_and_show([mei, raj])
    assert "Showdown" not in room.message().text
    await room.restart()

    assert "Showdown" in room.public[0].text and "balance" in raj.dms[0].text


async def test_a_deleted_table_is_posted_again_and_a_buried_one_is_brought_down(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana")
    room.message().deleted = True
    await raj.says("bet 10")
    reposted = room.message()
    await raj.says("table")

    assert reposted.deleted and len(room.public) == 1 and "bet 10" in room.message().text


async def test_a_message_that_is_rejected_does_not_hold_up_the_round(room, expect_errors):
    _, raj = await room.seat("Mei", "Raj")
    room.chat.faults = [Rejected()] * 3
    await raj.says("bet 10")
    await room.wait(10)
    assert "Showdown" in room.message().text


async def test_a_picture_that_fails_is_left_out(room, monkeypatch, expect_errors):
    monkeypatch.setattr(painter, "draw", lambda *_: 1 / 0)
    await room.restart(pictures="animated")
    await bet_and_show(await room.seat("Mei", "Raj"))
    assert "Showdown" in room.message().text and expect_errors


@pytest.mark.parametrize(("setting", "expected"), [("still", (True, False)), ("off", (False, False))])
async def test_the_pictures_setting(room, setting, expected):
    await room.moderator.says(f"set pictures {setting}")
    await bet_and_show(await room.seat("Mei", "Raj"))
    assert (room.message().screen.picture is not None, room.message().screen.animated) == expected


async def test_where_calls_are_scarce_the_table_is_brought_down_soon_but_not_often(room):
    await limit(room, THRIFTY)
    mei = room.person("Mei")
    await mei.says("join")
    for _ in range(4):
        await mei.says("table")
        await room.wait(4)

    assert [message.deleted for message in room.chat.messages] == [True, False]


async def test_answers_merge_under_their_askers_names_and_a_flood_leaves_the_budget_to_others(room):
    await limit(room, THRIFTY)
    for n in range(3):
        say(room, f"answer {n}", f"chat:{n}", f"P{n}")
    await room.wait(2)
    assert [m.text for m in room.public] == ["P0: answer 0\n\nP1: answer 1\n\nP2: answer 2"]

    for n in range(50):
        say(room, f"flood {n}", "chat:9")
        await room.wait(1)
    assert room.chat.calls <= 12
    say(room, "mine", "chat:1")
    await room.wait(1)
    assert "mine" in room.message().text


async def test_the_bots_own_budget_is_kept_and_a_hanging_chat_delays_no_other(room, monkeypatch):
    await limit(room, Limits(overall=Rate(5, 1), floods=False))
    stuck, send = asyncio.Event(), room.chat.send

    async def slow(to, message):
        if to.chat == "chat:10":
            await stuck.wait()
        return await send(to, message)

    monkeypatch.setattr(room.chat, "send", slow)
    for n in range(10, 18):
        room.app.say(Address(Group(f"chat:{n}").key), Screen(((Span("hello"),),)), "chat:1")
    for expected in (4, 7):
        for _ in range(10):
            await asyncio.sleep(0)
        assert len(room.public) == expected
        room.clock.tick(room.clock.now() + 1)
    stuck.set()
