"""Crowds and long evenings, against the stand-in's rate and size limits."""

import asyncio
import gc

import discord
import pytest

from niuniu.chat.platform import Address, Route, SlowDown
from niuniu.model.request import Sent
from tests.adapters.discord.wired import TEXT, hand_of, table_in


async def test_180_people_bet_at_once_and_all_are_answered_and_settled(start):
    bot = await start(pictures="still")
    people = [bot.person(f"{n:03}" + "*_😀" * 9) for n in range(181)]
    await people[0].slash("open", mode="hundred")
    await bot.wait(1)
    bot.discord.fail("PATCH /channels/*", 429, times=2)

    await asyncio.gather(*(person.tap("pile", bot.channel.last) for person in people))
    await bot.result()

    assert len(bot.books.rounds()[0]["bets"]) == 180
    assert sum(bool(person.ephemerals) for person in people) >= 180
    assert bot.channel.calls <= 6
    assert not bot.discord.refused


@pytest.mark.parametrize("core_seconds", [0, 2])
async def test_60_people_who_bet_one_after_another_are_each_answered_twice_over(start, core_seconds):
    """A channel has only 30 follow-ups a minute, so no answer may need one, even from a slow bot."""
    bot = await start(bet_seconds=120)
    people = [bot.person(f"Player {n}") for n in range(60)]
    await people[0].slash("open", mode="hundred")
    await bot.wait(1)
    bot.slow_down(core_seconds)

    for pile in ("east", "west"):
        calls, presses = bot.discord.interaction_calls, []
        for person in people:
            presses.append(await person.button(f"pile {pile}", table_in(bot.channel)).start())
            await bot.wait(0.3)
        await bot.wait(4)

        assert all([pile in m.text.lower() for m in person.ephemerals] == [True] for person in people)
        assert core_seconds or {press.response for press in presses[1:]} == {4}
        if pile == "east" and not core_seconds:  # The one more takes away the answer to `open`.
            assert bot.discord.interaction_calls - calls == 60 + 1
    assert not bot.discord.refused and not bot.channel.follow_ups.times


async def test_a_panel_that_nobody_waits_for_leaves_the_last_follow_ups_to_those_who_do(bot):
    people = [bot.person(f"Player {n}") for n in range(40)]
    for person in people:
        await person.slash("balance")
    await bot.wait(1)
    places = [Address(bot.discord.server.key, bot.channel.id, viewer=person.key) for person in people]

    sent = [await bot.platform.send(to, TEXT) for to in places if bot.platform.route(to, None) is Route.FREE]
    await bot.wait(63)

    assert len(sent) == 20 and not bot.discord.refused
    assert bot.platform.route(places[-1], None) is Route.FREE


async def test_after_a_429_on_a_follow_up_the_channel_is_given_no_more_for_that_long(bot):
    mei = bot.person("Mei")
    await mei.slash("balance")
    await bot.wait(1)
    to = Address(bot.discord.server.key, bot.channel.id, viewer=mei.key)
    bot.discord.fail("POST /webhooks/*", 429, retry_after=40)

    with pytest.raises(SlowDown):
        await bot.platform.send(to, TEXT)

    assert bot.platform.route(to, None) is Route.NONE
    await bot.wait(40)
    assert bot.platform.route(to, None) is Route.FREE


async def test_a_run_of_edits_keeps_to_its_tokens_limit(bot):
    [mei] = await bot.seat("Mei")
    to, panel = Address(bot.discord.server.key, bot.channel.id, viewer=mei.key), Sent(mei.ephemerals[-1].id)

    for _ in range(12):
        await bot.platform.edit(to, panel, TEXT)

    assert not bot.discord.refused


async def test_no_interaction_outlives_its_answer_or_waits_for_the_collector(start):
    bot = await start(pictures="still")
    gc.collect()
    before = _alive()
    gc.disable()
    try:
        for person in await bot.deal(await bot.seat("Mei", "Raj")):
            await person.tap("auto", hand_of(person))
        await bot.result()
        assert _alive() <= before
    finally:
        gc.enable()


def _alive():
    return sum(type(it) in (discord.Interaction, discord.Message, discord.ui.View) for it in gc.get_objects())


async def test_four_rounds_of_hundred_meet_no_rate_limit(start):
    bot = await start(bet_seconds=6, pause_seconds=1)
    people = [bot.person(f"Player {n}") for n in range(8)]
    await people[0].slash("open", mode="hundred")

    while len(bot.books.rounds()) < 4:
        for person in people:
            await person.slash("bet", pile="north", amount="10")  # No press, so no free redraw.
            await bot.wait(0.5)

    assert not bot.discord.refused


async def test_four_rounds_at_five_seats_meet_no_rate_limit(start):
    bot = await start(pause_seconds=1)
    people = await bot.seat("Mei", "Raj", "Ana", "Tom", "Kim")
    await people[0].slash("deal")

    for played in range(1, 5):
        await bot.until(lambda: table_in(bot.channel).data_for("bet"))
        for person in people:
            await person.slash("bet", amount="10")
            await bot.wait(0.3)
        await bot.until(lambda: all(map(hand_of, people)))
        for person in people:
            await person.slash("auto")
            await bot.wait(0.3)
        await bot.result(played)
        await bot.wait(1)

    assert not bot.discord.refused
    assert bot.app.counts("discord").calls == bot.discord.calls + bot.discord.interaction_calls
