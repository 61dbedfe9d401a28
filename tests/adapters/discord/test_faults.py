"""Discord says no, or takes things away."""

import discord
import pytest

from niuniu.chat import platform as errors
from niuniu.chat.platform import Address, Counts, Outgoing
from niuniu.model.request import Sent
from niuniu.model.screen import Button, File, Screen, Span
from niuniu_adapters.discord.calls import client_options
from niuniu_adapters.discord.connection import Connection
from niuniu_adapters.discord.platform import DiscordPlatform
from tests.adapters.discord.observed import cards_in, cards_of
from tests.adapters.discord.wired import TEXT, hand_of, table_in
from tests.fakes.discord_world import ATTACH, EMBED, SEND, USUAL, VIEW

UPLOAD = Outgoing(Screen(((Span("Hello"),),), file=File("hello.json", b"{}")))


@pytest.fixture
async def platform(bot):
    """A Platform on a client of its own, with no delivery above it."""
    async with discord.Client(**client_options(Counts())) as client:
        await client.login(bot.discord.token)
        platform = DiscordPlatform(bot.clock)
        platform.connections = [Connection(client, bot.clock)]
        yield platform


async def test_each_refusal_has_its_meaning_and_is_reported_at_once(bot, platform):
    to, began = Address(bot.discord.server.key, bot.channel.id), bot.clock.now()
    sends = [
        (400, 50083, TEXT, errors.Unreachable),
        (404, 10003, TEXT, errors.Unreachable),
        (403, 50001, TEXT, errors.Unreachable),
        (403, 50007, TEXT, errors.Unreachable),
        (403, 50278, TEXT, errors.Unreachable),
        (403, 160005, TEXT, errors.Unreachable),
        (403, 50013, TEXT, errors.Unreachable),
        (400, 40003, TEXT, errors.DmsSuspended),
        (403, 50013, UPLOAD, errors.TooRich),
        (400, 50035, UPLOAD, errors.TooRich),
        (413, 40005, UPLOAD, errors.TooRich),
        (400, 50035, TEXT, errors.Rejected),
        (400, 200000, TEXT, errors.Rejected),
        (429, 0, TEXT, errors.SlowDown),
        (403, 0, TEXT, errors.Unavailable),
        (502, 0, TEXT, errors.Unavailable),
    ]
    for status, code, message, meaning in sends:
        bot.discord.fail("POST /channels/*", status, code=code, retry_after=5)
        with pytest.raises(meaning):
            await platform.send(to, message)
    for status, code in ((404, 10008), (400, 50083), (429, 30046)):
        bot.discord.fail("PATCH /channels/*", status, code=code, retry_after=5)
        with pytest.raises(errors.MessageGone):
            await platform.edit(to, Sent("1"), TEXT)

    assert bot.clock.now() - began < 2


@pytest.mark.parametrize("everywhere", [False, True])
async def test_a_429_says_how_long_and_how_widely_to_wait(bot, platform, everywhere):
    bot.discord.fail("POST /channels/*", 429, retry_after=7.5, everywhere=everywhere)

    with pytest.raises(errors.SlowDown) as caught:
        await platform.send(Address(bot.discord.server.key, bot.channel.id), TEXT)

    assert (caught.value.seconds, caught.value.everywhere) == (7.5, everywhere)


async def test_a_ban_of_our_address_stops_every_call_for_as_long_as_it_lasts(bot, caplog):
    people = await bot.deal(await bot.seat("Mei", "Raj"))
    await bot.wait(2)
    bot.discord.ban_address(600)

    for person in people:
        await person.command("auto").start()
        await bot.wait(1)
    refused = len(bot.discord.refused)
    await bot.wait(590)

    assert len(bot.discord.refused) == refused <= 3
    assert "blocked this machine's address" in bot.app.counts("discord").problem
    assert caplog.text.count("blocked this machine's address") == 1
    await bot.result(seconds=15)
    assert not bot.app.counts("discord").problem


async def test_a_refusal_is_told_by_its_code_and_fields_and_never_quotes_the_message(bot, platform):
    address = "https://table.example/" + "hidden" * 100
    message = Outgoing(Screen(((Span("Hello"),),), ((Button("Twin", "1"), Button("Twin", url=address)),)))
    bot.discord.fail("POST /channels/*", 400, code=50035, field="components.0.components.1.label", times=2)

    with pytest.raises(errors.Rejected) as caught:
        await platform.send(Address(bot.discord.server.key, bot.channel.id), message)

    assert str(caught.value) == "Discord answered HTTP 400 (error 50035 in components.0.components.1.label)"


async def test_a_channel_that_the_bot_may_not_view_harms_nothing_and_works_once_it_may(bot):
    hidden = await bot.discord.add_channel("staff", permissions=USUAL & ~VIEW)
    await bot.discord.invalidate_session()
    await bot.discord.connected()
    mei = bot.person("Mei", hidden)

    await mei.slash("join")
    assert bot.outcome == "CANNOT_POST"

    await bot.discord.set_permissions(hidden, USUAL)
    await mei.slash("join")
    assert table_in(hidden) and not bot.discord.refused


async def test_a_result_whose_upload_is_slow_is_posted_once_and_with_its_picture(start):
    bot = await start(pictures="still")
    people = await bot.deal(await bot.seat("Mei", "Raj"))
    fault = bot.discord.slow("POST /channels/*", by=9, uploads=True)

    for person in people:
        await person.slash("auto")
    result = await bot.result()
    await bot.wait(10)

    assert result.files and fault.hits and not bot.discord.abandoned
    assert [message for message in bot.channel.messages if cards_in(message.text)] == [result]


async def test_a_call_after_the_connection_has_closed_is_worth_trying_later(bot):
    await bot.stop()

    with pytest.raises(errors.Unavailable):
        await bot.platform.send(Address(bot.discord.server.key, bot.channel.id), TEXT)


async def test_members_are_looked_up(bot):
    platform, fake = bot.platform, bot.discord
    mei, raj, ana = (bot.person(name) for name in ("Mei", "Raj", "Ana"))
    fake.ban(raj)
    fake.time_out(ana, 60)

    async def members():
        return [await platform.is_member(fake.server.key, person.key) for person in (mei, raj, ana)]

    assert await members() == [True, False, False]
    await bot.wait(60)
    assert await members() == [True, False, True]


@pytest.mark.parametrize("fault", ["502", "lost"])
async def test_a_send_that_only_seemed_to_fail_is_not_posted_twice(bot, fault):
    if fault == "lost":
        bot.discord.lose("POST /channels/*", times=3)
    else:
        bot.discord.fail("POST /channels/*", 502, after=True, times=3)

    await bot.seat("Mei")
    await bot.wait(10)
    await bot.seat("Raj")

    [table] = bot.channel.messages
    assert "Raj" in table.text


@pytest.mark.parametrize(("status", "retry_after", "times"), [(502, 0, 4), (429, 0.01, 7), (429, 40, 1)])
async def test_the_result_arrives_through_errors(bot, status, retry_after, times):
    people = await bot.deal(await bot.seat("Mei", "Raj"))
    fault = bot.discord.fail(f"* /channels/{bot.channel.id}/*", status, retry_after=retry_after, times=times)

    for person in people:
        await person.slash("auto")

    await bot.result()
    assert fault.hits == times
    assert bot.app.counts("discord").rate_limited == (times if status == 429 else 0)


async def test_a_quarantine_is_logged_once_and_hands_are_shown_in_the_channel(bot, caplog):
    bot.discord.quarantined = True

    people = await bot.deal(await bot.seat("Mei", "Raj", "Ana"))
    await bot.wait(1)

    assert all(hand_of(person).viewer is person for person in people)
    assert caplog.text.count("flagged the bot for spam") == 1


async def test_a_deleted_table_is_posted_again(bot):
    await bot.seat("Mei")
    bot.discord.delete(bot.channel.last)

    await bot.seat("Raj")

    assert bot.channel.shows("Mei")


async def test_a_table_too_old_to_edit_is_posted_again_at_once(start):
    bot = await start(idle_minutes=120)
    await bot.seat("Mei")
    await bot.wait(3700)
    bot.channel.old_edits.calls = 1
    await bot.seat("Raj")

    await bot.seat("Ana")

    assert [code for code, _ in bot.discord.refused] == [30046]
    assert "Ana" in bot.channel.last.text


@pytest.mark.parametrize("loss", ["deleted", "hidden", "kicked"])
async def test_a_lost_channel_ends_the_round_and_the_retries(bot, loss):
    people = await bot.deal(await bot.seat("Mei", "Raj"))
    assert bot.books.held()

    match loss:
        case "deleted":
            await bot.discord.delete_channel(bot.channel)
        case "hidden":
            await bot.discord.set_permissions(bot.channel, USUAL & ~VIEW)
            await people[0].slash("auto", where=people[0].dm)
        case "kicked":
            await bot.discord.kick(bot.discord.server)
    await bot.wait(5)

    assert not bot.books.held()
    calls = bot.discord.calls
    await bot.wait(600)
    assert bot.discord.calls == calls


@pytest.mark.parametrize("place", ["channel", "locked thread"])
async def test_where_the_bot_cannot_post_it_says_so_and_opens_no_table(bot, place):
    where = await bot.discord.add_thread("cards") if place == "locked thread" else bot.channel
    where.locked = place == "locked thread"
    await bot.discord.set_permissions(bot.channel, USUAL & ~SEND)
    if where.locked:
        await bot.discord.emit("THREAD_UPDATE", where.payload(), where.server)

    await bot.person("Mei", where).slash("join")
    await bot.wait(2)

    assert bot.outcome == "CANNOT_POST"
    assert not bot.discord.refused


@pytest.mark.parametrize("forum", [False, True])
async def test_a_table_lives_in_its_thread_or_post_and_ends_with_it(bot, forum):
    thread = await bot.discord.add_thread("cards", await bot.discord.add_channel("games", forum=forum))
    await bot.deal(await bot.seat("Mei", "Raj", channel=thread))
    assert table_in(thread) and not thread.parent.messages

    await bot.discord.delete_channel(thread)
    await bot.wait(2)

    assert not bot.books.held()


@pytest.mark.parametrize("missing", [EMBED, ATTACH, EMBED | ATTACH])
async def test_a_round_is_readable_where_the_bot_may_not_embed_or_attach(start, missing):
    bot = await start(pictures="still")
    await bot.discord.set_permissions(bot.channel, USUAL & ~missing)

    for person in await bot.deal(await bot.seat("Mei", "Raj")):
        await person.slash("auto")

    assert bool((await bot.result()).files) == (not missing & ATTACH)
    assert not bot.discord.refused


@pytest.mark.parametrize("pictures", ["off", "animated"])
async def test_a_member_with_embeds_off_reads_the_table_the_hand_and_the_result(start, pictures):
    bot = await start(pictures=pictures)
    mei, raj = await bot.deal(await bot.seat("Mei", "Raj", embeds=False))
    table, hand = mei.reads(table_in(bot.channel)), mei.reads(hand_of(mei))

    result = mei.reads(await bot.result())

    [record] = bot.books.rounds()
    assert raj.name in table
    assert cards_in(hand) == cards_of(record, mei.key)
    assert cards_in(result) >= cards_of(record)
