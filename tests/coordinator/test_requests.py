"""What every request goes through: repeats, races, stale buttons, bad input and a failing database."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from niuniu.chat.platform import Limits
from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import COMMANDS, Role
from niuniu.commands.parser import read_command
from niuniu.coordinator.handlers import QUERIES, WRITERS
from niuniu.game.shuffle import RoundSeed
from niuniu.model.outcomes import CommandHint
from niuniu.model.request import Account, Action, Group
from niuniu.model.screen import ReplyKind
from tests.coordinator.test_hundred import all_at_once
from tests.room import GROUP, Heard, done, refused

OTHER = Group("chat:2", "The Other Group")


def everything(room):
    return [
        room.sql(f"SELECT * FROM {table}") for table in ("tables", "holds", "entries", "players", "deeds")
    ]


def test_every_command_has_exactly_one_handler():
    assert sorted([*WRITERS, *QUERIES]) == sorted(COMMANDS)


async def test_the_same_request_counts_once_also_across_a_restart(room):
    raj = room.person("Raj")
    await raj.says("open hundred")
    bet = raj.request(read_command("east 100"))
    await asyncio.gather(room.app.handle(bet), room.app.handle(bet))
    await room.restart()
    await raj.sends(bet)

    assert room.held() == {"Raj": 500}


async def test_request_ids_expire_after_two_days(room):
    await room.person("Raj").says("daily")
    await room.restart(down=47 * 3600)
    assert len(room.sql("SELECT * FROM requests")) == 1
    await room.wait(2 * 3600)
    assert room.sql("SELECT * FROM requests") == []


async def test_seven_race_for_the_last_seat_and_one_gets_it(room):
    await room.person("Mei").says("open duel")
    answers = await all_at_once(room, [room.person(f"P{n}") for n in range(7)], "/join")
    assert answers == [done("JOINED"), *(done("IN_LINE", place=place) for place in range(1, 7))]
    assert len(room.seated()) == 2


async def test_a_caller_who_gives_up_cancels_nothing(room):
    waiting = asyncio.create_task(room.app.handle(room.person("Raj").request(Action("daily"))))
    await asyncio.sleep(0)
    waiting.cancel()
    await room.app.idle()
    assert room.balances() == {"Raj": 11_000}


async def test_a_request_that_raises_fails_alone(room, monkeypatch, expect_errors):
    async def half_done(call):
        await WRITERS["daily"](call)
        raise RuntimeError("secret detail")

    monkeypatch.setitem(WRITERS, "cut", half_done)
    requests = [room.person("Mei").request(Action("cut")), room.person("Raj").request(Action("daily"))]
    failed, _ = await asyncio.gather(*map(room.app.handle, requests))

    assert Heard(failed) == refused("FAILED") and "secret" not in failed.screen.text
    assert room.balances() == {"Raj": 11_000}


async def test_a_locked_database_refuses_moves_but_not_reading_and_play_resumes(room):
    mei, raj = await room.seat("Mei", "Raj")
    await raj.says("balance")
    with closing(sqlite3.connect(room.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert await raj.says("bet 50") == refused("FAILED")
        assert "10,000" in await mei.says("balance")

    assert room.held() == {"Mei": 8_000}
    assert await raj.says("bet 50") == done("BET", chips=50)


async def test_a_round_id_that_is_taken_is_drawn_again(room, monkeypatch):
    ids = iter(["aaaaaaa", "aaaaaaa", "bbbbbbb", "aaaaaaa", "bbbbbbb", "ccccccc"])
    monkeypatch.setattr(room, "_seeds", lambda: RoundSeed(next(ids), "00" * 32))
    await room.person("Mei").says("join")
    await room.person("Mei").at("8").says("join")
    assert room.round_id("8") == "bbbbbbb"
    await room.person("Raj").says("join")
    await room.person("Raj").says("deal")
    await room.wait(20)
    assert room.round_id() == "ccccccc"


async def test_old_borrowed_and_made_up_buttons_change_nothing_and_show_nothing(room):
    mei, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    first_bets = room.message().screen
    await raj.says("bet 10")
    await room.wait(15)
    await raj.says("bet 10")
    before, live = everything(room), room.round_id()

    assert await raj.presses("bet 100", first_bets) == refused("OLD_BUTTON")
    assert await raj.presses("leave ask", first_bets) == refused("OLD_BUTTON")
    assert await raj.presses("no-bull", mei.panel.screen) == refused("NOT_YOUR_BUTTON")
    assert await raj.presses("no-bull", mei.panel) == refused("NOT_YOUR_BUTTON")
    junk = [
        "",
        "9:x",
        "1:::nothing",
        f"1:{live}::pick 9",
        f"1:{live}:{mei.id}:hand",
        "1:::grant #2 5",
        f"1:::verify {live}",
    ]
    for data in junk:
        for presser in (raj, raj.at(group=None)):
            await presser.sends(presser.request(decode(data), pressed=True))
            assert presser.reply.kind is ReplyKind.REFUSED, data
    assert everything(room) == before


@pytest.mark.parametrize("mode", ["classic", "hundred"])
async def test_what_is_no_amount_is_refused_with_the_range(room, mode):
    _, raj = await room.seat("Mei", "Raj", mode=mode)
    for amount in ["-5", "-5x", "0", "1.5", "1e9", "NaN", "²", "9" * 400, "9", "1001"]:
        for pile in {"", "east " * (mode == "hundred")}:
            assert await raj.says(f"bet {pile}{amount}") == refused("BET_RANGE", low=10, high=1_000), amount
    assert await raj.says("bet 1.000") == refused("AMBIGUOUS_AMOUNT")
    assert await raj.says("bet " + "1" * 600) == refused("TOO_LONG", high=500)
    assert "Raj" not in room.held()


async def test_a_misspelt_command_gets_a_suggestion(room):
    assert await room.person("Raj").says("balanse") == refused(
        "MISSPELT_COMMAND", command=CommandHint("balance")
    )


async def test_every_moderators_command_is_refused_to_others_typed_or_pressed(room):
    mei, raj = await room.seat("Mei", "Raj")
    before = everything(room)
    for name in (name for name, command in COMMANDS.items() if command.role is Role.MODERATOR):
        for pressed in (False, True):
            assert await raj.sends(raj.request(Action(name, "5"), to=mei, pressed=pressed)) == refused(
                "MODERATORS_ONLY"
            )
    assert everything(room) == before


async def test_an_anonymous_admin_moderates_but_gets_no_wallet(room):
    await room.seat("Mei", "Raj")
    admin = room.person("Group", moderator=True, account=Account.ANONYMOUS)
    assert "is reset" in await admin.says("reset")
    for name in COMMANDS:
        await admin.sends(admin.request(Action(name)))

    assert set(room.balances()) == {"Mei", "Raj"} and room.phase() is None
    assert "anonymous admin · reset" in await admin.says("log")


async def test_every_command_answers_bare_wherever_it_is_sent(room):
    for mode in ("supreme", "hundred", None):
        for name in COMMANDS:
            await room.moderator.says("enable")
            await room.moderator.says("reset")
            if mode:
                await room.seat("Mod", "Raj", mode=mode)
            for sender in (room.moderator.at(group=None), room.moderator):
                answer = await sender.sends(sender.request(Action(name)))
                assert answer and answer != refused("FAILED")
            await room.moderator.says("set flee_minutes 0")


async def test_a_command_in_a_dm_goes_to_the_table_that_awaits_it_or_asks(room):
    mei, raj = await room.seat("Mei", "Raj")
    room.rig(None, None)
    await mei.at(group=OTHER).says("open duel")
    await raj.at(group=OTHER).says("join")
    dm = raj.at(group=None)

    assert "Which do you mean" in await dm.says("bet 70")
    [label] = [b.label for row in dm.reply.screen.buttons for b in row if "Other" in b.label]
    await dm.presses(label, dm.reply.screen)
    assert room.phase(group=OTHER) == "arranging" and room.phase() == "betting"
    await dm.at(group=OTHER).says("auto")
    assert await dm.says("bet 20") == done("BET", chips=20)
    assert await dm.says("join") == refused("GROUP_ONLY")


async def test_a_community_that_moves_keeps_everything_and_being_told_twice_is_harmless(room):
    await room.restart()
    await room.moderator.says("set min_bet 20")
    _, raj = await room.seat("Mei", "Raj")
    moved = Group("chat:-100", GROUP.name)
    await raj.at(group=moved).says("balance")
    for _ in range(2):
        await room.app.community_moved(GROUP.key, moved.key)
    await room.app.idle()

    assert room.message().to.chat == moved.key and "bet 20" in room.message().commands
    assert await raj.at(group=moved).says("bet 20") == done("BET", chips=20)


async def test_the_allow_list_is_enforced_in_groups_and_in_dms(room):
    raj = room.person("Raj")
    await raj.at(group=OTHER).says("balance")
    room.communities = frozenset({"1"})
    await room.restart()

    assert await raj.at(group=OTHER).says("daily") == refused("NOT_SERVED")
    assert await raj.at(group=None).says("daily") == refused("GROUP_ONLY")
    assert await raj.says("daily") == done("DAILY")


async def test_a_flood_slows_only_its_sender(room):
    room.chat.limits = Limits()
    await room.restart()
    raj = room.person("Raj")
    answers = await all_at_once(room, [raj] * 80 + [room.person("Mei")], "/balance")

    assert answers.count(refused("TOO_FAST")) == 30 and "Mei" in answers[-1]
    await room.wait(1)
    assert "10,000" in await raj.says("balance")
