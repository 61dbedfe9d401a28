"""How an interaction is answered: in time, once, only to the right eyes, and with no clutter."""

import asyncio

import pytest

from tests.adapters.discord.observed import cards_in
from tests.adapters.discord.wired import hand_of, table_in
from tests.fakes.discord_world import EPHEMERAL


async def test_a_press_brings_the_panel_in_its_first_response_and_with_no_other_call(bot):
    await bot.seat("Mei")
    raj, calls = bot.person("Raj"), bot.discord.interaction_calls

    press = await raj.tap("join")
    await bot.wait(2)

    assert bot.channel.shows("Raj")
    assert (press.response, press.replies, bot.discord.interaction_calls) == (4, raj.ephemerals, calls + 1)


async def test_a_press_that_needs_no_private_answer_redraws_the_table_at_no_cost(bot):
    [mei] = await bot.seat("Mei")
    calls = bot.discord.calls

    press = await mei.tap("robot", table_in(bot.channel))
    await bot.wait(5)

    assert (press.response, bot.discord.calls) == (7, calls)


async def test_a_slow_answer_is_deferred_and_stays_private(bot):
    bot.slow_down(4)
    mei, raj = bot.person("Mei"), bot.person("Raj")

    command = await mei.slash("balance")
    await mei.slash("join")
    await bot.wait(2)
    press = await raj.tap("join")
    await bot.wait(5)

    assert (command.response, command.replies[0].viewer) == (5, mei)
    assert (press.response, press.replies[0].viewer) == (5, raj) and bot.channel.shows("Raj")
    assert len(bot.channel.messages) == 1
    assert not bot.discord.refused


async def test_what_was_asked_for_stays_and_only_a_refusal_gives_way_to_the_next(bot):
    mei, raj = bot.person("Mei", moderator=True), bot.person("Raj")
    await raj.slash("daily")

    asked = [await mei.slash("history"), await mei.slash("history", player=raj), await mei.slash("rules")]
    for command in ("auto", "help", "leave", "balance", "deal"):
        asked.append(await mei.slash(command))
        await bot.wait(1)

    assert mei.ephemerals == [asked[n].message for n in (0, 1, 2, 4, 6, 7)]


async def test_a_move_that_works_takes_away_the_refusal_before_it(bot):
    await bot.seat("Mei")
    raj = bot.person("Raj")
    refusal = (await raj.slash("auto")).message

    await raj.tap("join")
    await bot.wait(1)

    assert refusal not in raj.ephemerals


async def test_pages_turn_in_private_and_the_greeting_turns_for_everyone(bot):
    [channel] = (await bot.discord.add_server("Club")).channels
    await bot.until(lambda: channel.messages)
    greeting, mod = channel.last.text, bot.person("Mod", channel, moderator=True)

    page = await (await mod.tap("how")).reply()
    first = page.text
    await mod.tap("how", page)
    assert mod.ephemerals == [page] and page.text != first
    assert channel.last.text == greeting

    await mod.press("简体中文", channel.last)
    assert len(channel.messages) == 1 and channel.last.text != greeting


async def test_old_borrowed_and_made_up_buttons_change_and_leak_nothing(bot):
    mei, raj = await bot.deal(await bot.seat("Mei", "Raj"))
    await bot.wait(2)
    table = table_in(bot.channel)
    before = table.text

    for data, outcome in [
        (hand_of(mei).data_for("pick"), "NOT_YOUR_BUTTON"),
        ("1:oldone2::auto", "OLD_BUTTON"),
        ("1:::sudo", "BAD_BUTTON"),
        ("😀" * 50, "BAD_BUTTON"),
        ("1:::start en", None),
    ]:
        reply = await (await raj.click(data, table).send()).reply()
        assert (bot.outcome, reply.viewer, table.text) == (outcome, raj, before)

    await raj.click(hand_of(raj).data_for("pick"), table).send()
    await bot.wait(1)
    assert not cards_in(" ".join(bot.channel.history))


async def test_a_hand_asked_for_in_a_chat_among_friends_is_ephemeral(bot):
    mei, _ = await bot.deal(await bot.seat("Mei", "Raj"))
    asked = mei.command("hand", where=mei.dm)

    await bot.discord.emit("INTERACTION_CREATE", asked.payload() | {"context": 2})
    await bot.wait(2)

    assert asked.response and all(reply.flags & EPHEMERAL for reply in asked.replies)


async def test_an_interaction_delivered_twice_counts_once(bot):
    mei, raj = bot.person("Mei"), bot.person("Raj")
    gift = mei.command("give", player=raj, amount="7")

    await asyncio.gather(gift.send(), gift.send())
    await bot.stop()
    await bot.connect()
    await gift.send()
    await bot.wait(2)

    assert (bot.books.chips(raj.key), len(gift.replies)) == (10_007, 1)


@pytest.mark.parametrize("tries_again", ["never", "during the silence", "afterwards"])
async def test_a_replayed_gift_moves_chips_only_if_it_is_made_again(bot, tries_again):
    mei, raj = bot.person("Mei"), bot.person("Raj")
    bot.discord.silence(seconds=20)
    await mei.command("give", player=raj, amount="100").start()

    await bot.wait(19)
    if tries_again == "during the silence":
        await mei.command("give", player=raj, amount="100").start()
    await bot.wait(5)
    if tries_again == "afterwards":
        await mei.slash("give", player=raj, amount="100")

    assert bot.discord.resumes == 1
    assert bot.books.chips(raj.key) == (None if tries_again == "never" else 10_100)


async def test_a_gift_whose_answer_was_lost_is_not_made_twice_by_trying_again(bot):
    mei, raj = bot.person("Mei"), bot.person("Raj")
    bot.discord.hang(seconds=8)
    await mei.command("give", player=raj, amount="100").start()
    await bot.wait(9)

    await mei.slash("give", player=raj, amount="100")
    assert bot.books.chips(raj.key) == 10_100

    await bot.wait(4)
    await mei.slash("give", player=raj, amount="100")
    assert bot.books.chips(raj.key) == 10_200


async def test_quick_taps_each_count_but_taps_repeated_into_a_silence_count_once(start):
    bot = await start(bet_seconds=60)
    mei, raj = bot.person("Mei"), bot.person("Raj")
    await mei.slash("open", mode="hundred")
    await bot.wait(1)
    await asyncio.gather(*(mei.button("pile", bot.channel.last).send() for _ in range(3)))

    bot.discord.silence(seconds=20)
    for _ in range(3):
        await raj.button("pile").start()
        await bot.wait(4)
    await bot.result(seconds=200)

    staked = {bet["player"]: bet["chips"] for bet in bot.books.rounds()[0]["bets"]}
    assert staked == {mei.key: 30, raj.key: 10}


async def test_a_wrong_clock_on_the_host_drops_nothing(bot):
    mei, raj = bot.person("Mei"), bot.person("Raj")
    gift = mei.command("give", player=raj, amount="5")
    gift.id = str(int(gift.id) - (60_000 << 22))  # By Discord's clock, it is a minute earlier.

    await gift.send()

    assert bot.books.chips(raj.key) == 10_005


async def test_a_press_whose_effect_the_table_shows_adds_no_message_but_a_fine_is_told(bot):
    mei, raj = await bot.seat("Mei", "Raj")

    presses = [await mei.tap(action, table_in(bot.channel)) for action in ("robot", "seats")]
    await bot.wait(2)
    await bot.deal([mei, raj])
    leaving = await raj.tap("leave", table_in(bot.channel))
    await bot.wait(1)

    assert [press.replies for press in presses] == [[], []]
    assert bot.outcome != "LEFT" and leaving.replies


@pytest.mark.parametrize("choice", ["table", "finish"])
async def test_a_menu_goes_once_its_choice_is_made(bot, choice):
    [mei] = await bot.seat("Mei")
    menu = await (await mei.tap("setup")).reply()

    await mei.tap(choice, menu)
    await bot.wait(2)

    assert mei.ephemerals and menu not in mei.ephemerals
