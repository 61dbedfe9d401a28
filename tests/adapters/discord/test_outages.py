"""Nobody loses a turn to Discord's outages, and nobody plays on who should not."""

import asyncio

import pytest

from tests.adapters.discord.observed import cards_in
from tests.adapters.discord.wired import hand_of, table_in


@pytest.mark.parametrize("outage", ["silent gateway", "hang", "429"])
async def test_a_press_made_in_time_counts_however_long_it_takes_to_arrive(bot, outage):
    people = await bot.deal(await bot.seat("Mei", "Raj"))
    match outage:
        case "silent gateway":
            bot.discord.silence(seconds=100)
        case "hang":
            bot.discord.silence(seconds=60)
            bot.discord.hang(seconds=60)
        case "429":
            bot.discord.fail("*", 429, retry_after=10, everywhere=True, seconds=60)

    await bot.wait(4)
    for person in people:
        await person.button("auto", hand_of(person)).start()
    await bot.result(seconds=200)

    assert [hand["declared"]["how"] for hand in bot.books.rounds()[0]["hands"]] == ["auto", "auto"]


async def test_after_an_outage_those_who_could_not_play_get_a_fresh_clock(bot):
    await bot.deal(await bot.seat("Mei", "Raj"))
    bot.discord.silence(seconds=40)

    await bot.wait(48)
    assert not bot.books.rounds()

    await bot.result(seconds=15)


async def test_one_shards_outage_pauses_only_its_own_tables(start):
    bot = await start(shards=2)
    [far] = (await bot.discord.add_server("Far", shard=1)).channels
    await bot.wait(2)
    groups = [await bot.seat("Mei", "Raj"), await bot.seat("Ana", "Tom", channel=far)]
    for people in groups:
        await bot.deal(people)

    bot.discord.silence(shard=1, seconds=90)
    await bot.result(seconds=12)
    await bot.wait(70)
    assert {record["community"] for record in bot.books.rounds()} == {bot.discord.server.key}

    await bot.until(lambda: far.server.key in {record["community"] for record in bot.books.rounds()})


async def test_a_press_lost_with_one_shards_session_can_be_made_again(start):
    bot = await start(shards=2, hands="here", arrange_seconds=10)
    [far] = (await bot.discord.add_server("Far", shard=1)).channels
    await bot.wait(2)
    people = await bot.deal(await bot.seat("Ana", "Tom", channel=far))
    await bot.wait(2)

    await bot.discord.invalidate_session(shard=1)
    await people[0].button("auto", hand_of(people[0])).start()
    await bot.discord.connected()
    await bot.wait(4)

    assert not bot.books.rounds()
    await bot.result(channel=far, seconds=30)


async def test_an_outage_of_the_shard_that_carries_dms_pauses_a_table_that_is_played_by_dm(start):
    bot = await start(shards=2, hands="dm")
    [far] = (await bot.discord.add_server("Far", shard=1)).channels
    await bot.wait(2)
    await bot.deal(await bot.seat("Ana", "Tom", channel=far))

    bot.discord.silence(shard=0, seconds=50)
    await bot.wait(45)
    assert bot.books.rounds() == []
    await bot.until(bot.books.rounds, seconds=120)


async def test_many_deadlines_share_heartbeats_within_the_gateways_limit(bot):
    checks = []

    for _ in range(300):
        checks.append(asyncio.create_task(bot.platform.catch_up(bot.discord.server.key)))
        await bot.wait(0.2)
    await asyncio.gather(*checks)

    assert 0 < bot.discord.shards[0].heartbeats < 120 and not bot.discord.refused


@pytest.mark.parametrize("seconds", [4, 85])
async def test_hands_that_could_not_be_sent_are_sent_later_and_timed_from_then(bot, seconds):
    mei, raj = await bot.start_betting(await bot.seat("Mei", "Raj"))
    bot.discord.fail("*", 503, seconds=seconds)
    await mei.command("bet", amount="100").start()

    await bot.until(lambda: hand_of(mei) and hand_of(raj), seconds + 65)
    await bot.wait(9)

    assert not bot.books.rounds()


@pytest.mark.parametrize("uploads", ["hang", "are refused"])
async def test_play_goes_on_in_text_while_uploads_fail_and_pictures_come_back(start, uploads):
    bot = await start(pictures="animated", idle_minutes=60)
    people = await bot.seat("Mei", "Raj")
    if uploads == "hang":
        fault = bot.discord.hang(uploads=True)
    else:
        fault = bot.discord.fail("*", 400, uploads=True, seconds=600)

    for person in await bot.deal(people):
        await person.tap("auto", hand_of(person))
    assert not (await bot.result(seconds=15)).files

    fault.end()
    await bot.wait(11 * 60)
    for person in people:
        await person.slash("join")
    played = len(bot.books.rounds())
    await bot.deal(people)
    assert (await bot.result(played + 1)).files


@pytest.mark.parametrize("sanction", ["ban", "time-out", None])
async def test_only_a_member_in_good_standing_plays_on_by_dm(start, sanction):
    bot = await start(bet_seconds=600, idle_minutes=60)
    raj = bot.person("Raj")
    await raj.slash("open", mode="hundred")
    await raj.slash("bet", pile="east", amount="10")
    await bot.person("Mei").slash("bet", pile="east", amount="10")
    await bot.wait(11 * 60)
    before = bot.books.chips(raj.key)
    if sanction == "ban":
        bot.discord.ban(raj)
    elif sanction == "time-out":
        bot.discord.time_out(raj, 3600)

    await raj.slash("bet", where=raj.dm, pile="east", amount="100")
    await raj.slash("daily", where=raj.dm)

    assert (bool(bot.books.held()), bot.books.chips(raj.key) > before) == (not sanction, not sanction)


async def test_a_private_thread_without_the_bot_gets_advice_and_no_table(bot, caplog):
    thread = await bot.discord.add_thread("cards", private=True)
    mei = bot.person("Mei", thread)

    await mei.slash("join")
    assert bot.outcome == "NOT_IN_THREAD"
    assert thread.id in caplog.text

    await bot.discord.invite_bot(thread)
    await mei.slash("join")
    await bot.wait(1)
    assert table_in(thread)


async def test_with_dms_closed_a_hand_goes_to_its_own_channel_and_not_to_the_last_one_used(bot):
    mei, raj = await bot.start_betting(await bot.seat("Mei", "Raj", dms_open=False))
    [elsewhere] = (await bot.discord.add_server("Elsewhere")).channels
    await raj.slash("balance", where=elsewhere)

    await mei.slash("bet", amount="100")
    await bot.until(lambda: hand_of(raj))

    assert {event.channel for event in raj.seen() if cards_in(event.text)} == {bot.channel}
