"""Discord says no, or takes things away."""

import discord.http
import pytest

from niuniu.delivery import platform as no
from niuniu.delivery.platform import Address, Outgoing, Sent
from niuniu.model.screen import Colour, Screen, Span
from niuniu_adapters.discord.platform import DiscordPlatform
from tests.fakes.discord import FakeDiscord
from tests.fakes.discord_world import ATTACH, EMBED, SEND, USUAL, VIEW


async def nothing_is_held(bot, people):
    elsewhere = await bot.discord.add_channel("elsewhere")
    answers = [(await person.slash("balance", where=elsewhere)).text for person in people]
    return all("chips" in answer and "held" not in answer for answer in answers)


async def test_each_refusal_has_its_meaning(monkeypatch):
    meanings = [
        (400, 50083, no.Unreachable),
        (404, 10003, no.Unreachable),
        (403, 50001, no.Unreachable),
        (403, 50007, no.Unreachable),
        (403, 50278, no.Unreachable),
        (400, 40003, no.Unreachable),
        (403, 160005, no.Unreachable),
        (403, 50013, no.TooRich),
        (400, 50035, no.TooRich),
        (413, 40005, no.TooRich),
        (400, 200000, no.Rejected),
        (429, 0, no.SlowDown),
        (403, 0, no.Unavailable),
        (503, 0, no.Unavailable),
    ]
    screen = Screen(((Span("Hello"),),), colour=Colour.GOLD)
    async with discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=30) as client:
        async with FakeDiscord() as fake:
            monkeypatch.setattr(discord.http.Route, "BASE", fake.api_url)
            await client.login(fake.token)
            platform, to = DiscordPlatform(client, None), Address(fake.server.key, fake.general.id)
            bare = [(403, 50013, no.Unreachable), (400, 50035, no.Rejected)]
            for case in meanings + bare:
                fake.fail("POST /channels/*", case[0], code=case[1], retry_after=45)
                with pytest.raises(case[2]):
                    await platform.send(to, Outgoing(screen, bare=case in bare))
            for status, code in ((404, 10008), (400, 50083), (400, 30046)):
                fake.fail("PATCH /channels/*", status, code=code)
                with pytest.raises(no.MessageGone):
                    await platform.edit(to, Sent("1"), Outgoing(screen))
        with pytest.raises(no.Unavailable):
            await platform.send(to, Outgoing(screen))


async def test_a_send_that_only_seemed_to_fail_is_not_posted_twice(bot):
    bot.discord.fail("POST /channels/*", 502, after=True, times=5)

    await bot.seat("Mei")
    await bot.wait(10)
    await bot.seat("Raj")

    [table] = bot.channel.messages
    assert "Raj" in table.text


@pytest.mark.parametrize(("status", "retry_after"), [(502, 0), (429, 0.01), (429, 40)])
async def test_the_result_arrives_through_errors(bot, status, retry_after):
    people = await bot.seat("Mei", "Raj")
    await bot.deal(people)
    bot.discord.fail(
        f"* /channels/{bot.channel.id}/*", status, retry_after=retry_after, times=1 if retry_after > 1 else 7
    )

    for person in people:
        await person.slash("auto")

    await bot.until(lambda: bot.channel.shows("Showdown"))


async def test_dms_refused_for_any_reason_give_way_to_ephemeral_hands(bot):
    bot.discord.fail("POST /users/@me/channels", 403, code=20026, times=99)
    people = await bot.seat("Mei", "Raj")

    await bot.deal(people)

    assert all("Your hand" in person.ephemerals[-1].text for person in people)


async def test_a_deleted_table_is_posted_again(bot):
    await bot.seat("Mei")
    bot.discord.delete(bot.channel.last)

    await bot.seat("Raj")

    assert bot.channel.shows("Mei")


@pytest.mark.parametrize("loss", ["deleted", "hidden", "kicked"])
async def test_a_lost_channel_ends_the_round_and_the_retries(bot, loss):
    people = await bot.seat("Mei", "Raj")
    await bot.deal(people)

    match loss:
        case "deleted":
            await bot.discord.delete_channel(bot.channel)
        case "hidden":
            await bot.discord.set_permissions(bot.channel, USUAL & ~VIEW)
            await people[0].slash("auto", where=people[0].dm)
        case "kicked":
            await bot.discord.kick(bot.discord.server)
    await people[0].slash("privacy", where=people[0].dm)
    await bot.wait(5)

    assert await nothing_is_held(bot, people)
    calls = bot.discord.calls
    await bot.wait(600)
    assert bot.discord.calls == calls


async def test_where_the_bot_cannot_post_it_says_so_and_opens_no_table(bot):
    await bot.discord.set_permissions(bot.channel, USUAL & ~SEND)

    answer = await bot.person("Mei").slash("join")
    await bot.wait(2)

    assert "can't post in this channel" in answer.text
    assert not bot.discord.refused


@pytest.mark.parametrize("missing", [EMBED, ATTACH, EMBED | ATTACH])
async def test_a_round_is_readable_without_embeds_or_files(start, missing):
    bot = await start(pictures="still")
    await bot.discord.set_permissions(bot.channel, USUAL & ~missing)
    people = await bot.seat("Mei", "Raj")
    await bot.deal(people)

    for person in people:
        await person.press("Arrange for me", bot.channel.last)
    await bot.until(lambda: bot.channel.shows("Showdown"))

    result = bot.channel.last
    assert (bool(result.embeds), bool(result.files)) == (not missing & EMBED, not missing & ATTACH)
    assert not bot.discord.refused


async def test_a_press_too_old_to_follow_up_is_not_tried(start):
    bot = await start(idle_minutes=60)
    await bot.person("Mei", dms_open=False).slash("open", mode="supreme")
    await bot.wait(16 * 60)
    [raj] = await bot.seat("Raj")

    await raj.slash("deal")
    await bot.until(lambda: bot.channel.shows("Place your bets"))

    assert [code for code, _ in bot.discord.refused] == [50007]
