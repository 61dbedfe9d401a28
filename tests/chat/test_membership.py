"""Someone who has left a group cannot play on by DM, as far as the platform lets the bot know."""

import asyncio

import pytest

from niuniu.model.clock import DAY, MINUTE
from tests.chat.service import SCARCE, serve, table_of, tap
from tests.room import GROUP, done, refused


@pytest.mark.parametrize("text", ["daily", "bank", "bet east 10"])
async def test_a_banned_person_starts_nothing_by_dm(room, text):
    service, raj = await serve(room), room.person("Raj")
    await room.person("Mei").says("open hundred")
    await raj.says("balance")
    service.members[raj.person.key] = False
    before = room.balances()

    assert await raj.at(group=None).says(text) == refused("NOT_A_MEMBER")
    assert (room.balances(), room.held(), room.bank_queue()) == (before, {}, [])


async def test_a_seated_player_is_looked_up_only_now_and_then_and_stood_up_once_banned(room):
    service = await serve(room, bet_seconds=600)
    _, raj, ana, _ = await room.seat("Mei", "Raj", "Ana", "Bo")
    service.members[raj.person.key] = False

    assert await ana.at(group=None).says("bet 10") == done("BET") and not service.look_ups
    await room.wait(6 * MINUTE)
    assert await raj.at(group=None).says("bet 10") == refused("NOT_A_MEMBER")
    assert "Raj" not in room.seated() and room.bets() == {"Ana": 10}


async def test_where_the_platform_will_not_say_only_recent_proof_will_do(room):
    await serve(room)
    raj = room.person("Raj")
    await raj.says("balance")
    await room.wait(DAY + 1)

    assert await raj.at(group=None).says("daily") == refused("PROVE_MEMBERSHIP")
    await raj.says("balance")
    assert await raj.at(group=None).says("daily") == done("DAILY")


async def test_someone_known_to_have_left_is_refused_until_they_are_seen_again(room):
    await serve(room)
    raj = room.person("Raj")
    await raj.says("balance")
    await room.app.person_left(GROUP.key, raj.person.key)

    assert await raj.at(group=None).says("daily") == refused("NOT_A_MEMBER")
    await raj.says("balance")
    assert await raj.at(group=None).says("daily") == done("DAILY")


async def test_where_anyone_can_press_a_stranger_gets_no_seat_and_no_wallet(room):
    service, raj = await serve(room, SCARCE), room.person("Raj")
    await room.person("Mei").says("join")
    service.members[raj.person.key] = False

    assert await tap(raj, "join", table_of(room)) == refused("NOT_A_MEMBER")
    assert room.seated() == ["Mei"] and "Raj" not in room.balances()


async def test_a_deadline_does_not_overtake_a_bet_that_a_look_up_is_holding(room, monkeypatch):
    service, answered = await serve(room, bet_seconds=400), asyncio.Event()
    _, raj = await room.seat("Mei", "Raj")
    await room.wait(399)

    async def slow_look_up(*_):
        room.clock.tick(room.clock.now() + 2)
        await answered.wait()
        return True

    monkeypatch.setattr(service, "is_member", slow_look_up)
    bet = asyncio.create_task(raj.at(group=None).says("bet 10"))
    for _ in range(3):
        await room.app.language(GROUP)  # A whole batch, in which a deadline would have had its turn.
    answered.set()

    assert await bet == done("BET")
