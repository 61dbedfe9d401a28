"""Crowds and long evenings, against the stand-in's rate and size limits."""

import asyncio
import re

import pytest


async def test_180_people_bet_at_once_and_all_are_answered_and_settled(start):
    bot = await start(pictures="still")
    people = [bot.person(f"{n:03}" + "*_😀" * 9) for n in range(181)]
    await people[0].slash("open", mode="hundred")
    await bot.wait()
    bot.discord.fail("PATCH /channels/*", 429, times=2)

    presses = await asyncio.gather(*(person.press("East") for person in people))
    answers = [(await press.reply()).text for press in presses]

    assert sum("table is full" in answer for answer in answers) == 1
    assert sum("East **10**" in answer for answer in answers) == 180
    await bot.until(lambda: bot.channel.shows("Showdown"))
    assert bot.channel.shows("people betting: 180")
    results = await asyncio.gather(*(person.press("My result") for person in people))
    assert sum(bool(re.search("You (won|lost)", result.text)) for result in results) == 180
    assert bot.channel.calls <= 5
    assert not bot.discord.refused


@pytest.mark.parametrize(("token_dies", "calls"), [(False, 1), (True, 3)])
async def test_a_hand_that_was_pressed_is_edited_for_free_while_that_works(start, token_dies, calls):
    bot = await start()
    mei, raj = await bot.seat("Mei", "Raj")
    await bot.deal([mei, raj])
    await mei.press("Arrange for me", mei.dm.last)
    await bot.wait()
    if token_dies:
        bot.discord.fail("PATCH /webhooks/*", 401, code=50027)
    await raj.slash("auto")
    await bot.until(lambda: "Next round" in mei.dm.last.text)

    assert mei.dm.calls == calls


def rounds(bot):
    return sum("Showdown" in message.text for message in bot.channel.messages)


async def test_ten_rounds_of_hundred_meet_no_rate_limit(start):
    bot = await start(bet_seconds=6, pause_seconds=1)
    people = [bot.person(f"Player {n}") for n in range(8)]
    await people[0].slash("open", mode="hundred")

    for played in range(10):
        await bot.until(lambda: "East" in bot.channel.last.buttons)
        for person in people:
            await person.slash("bet", pile="north", amount="10")  # No press, so no free redraw.
            await bot.wait(0.5)
        await bot.until(lambda played=played: rounds(bot) > played)

    assert not bot.discord.refused


async def test_ten_rounds_at_five_seats_meet_no_rate_limit(start):
    bot = await start(pause_seconds=1)
    people = await bot.seat("Mei", "Raj", "Ana", "Tom", "Kim")

    for played in range(10):
        for phase, command, options in (("your bets", "bet", {"amount": "10"}), ("your bull", "auto", {})):
            await bot.until(lambda phase=phase: phase in bot.channel.last.text)
            for person in people:
                await person.slash(command, **options)
                await bot.wait(0.3)
        await bot.until(lambda played=played: rounds(bot) > played)

    assert not bot.discord.refused
    assert all(len(person.dm.messages) == 10 for person in people)
