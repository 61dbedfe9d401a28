"""Connecting, reconnecting and stopping."""

import asyncio
import logging

import pytest

from niuniu_adapters.discord import inspect, serve
from niuniu_adapters.faults import Fatal, Offline
from tests.fakes.discord import FakeDiscord


async def test_inspect_names_the_bot_and_asks_for_the_least_permissions():
    async with FakeDiscord() as fake:
        report = await inspect(fake.token, api_url=fake.api_url + "/")

    assert report.name == "Niu Niu"
    assert "scope=bot+applications.commands&permissions=274877959168" in report.notes[0]


@pytest.mark.parametrize("token", ["wrong.token.here", "two\nlines", "令牌"])
async def test_a_wrong_token_is_fatal_and_never_shown(bot, caplog, token):
    await bot.stop()
    caplog.set_level(logging.DEBUG)

    for attempt in (
        inspect(token, api_url=bot.discord.api_url),
        serve(bot.app, token, api_url=bot.discord.api_url),
    ):
        with pytest.raises(Fatal, match="refused DISCORD_TOKEN") as caught:
            await attempt
        assert token not in str(caught.value) + caplog.text


async def test_a_token_reset_in_mid_play_is_fatal(bot):
    await bot.discord.disconnect(4004)

    with pytest.raises(Fatal, match="refused DISCORD_TOKEN"):
        await bot.task


async def test_other_faults_at_the_start_name_their_cause(bot):
    await bot.stop()
    fake = bot.discord

    async def fails(kind, cause, api_url=fake.api_url):
        with pytest.raises(kind, match=cause):
            await serve(bot.app, fake.token, api_url=api_url)

    fake.fail("GET /users/@me", 503)
    await fails(Offline, "HTTP 503")
    fake.fail("GET /users/@me", 200)
    await fails(Offline, "not Discord's API")
    fake.fail("GET /gateway/bot", 404)
    await fails(Offline, "set DISCORD_GATEWAY_URL")
    fake.identifies_left = 0
    await fails(Offline, "would reset its token")
    fake.application = {"interactions_endpoint_url": "https://example.invalid"}
    await fails(Fatal, "Interactions Endpoint URL")


async def test_no_network_is_worth_trying_again():
    async with FakeDiscord() as fake:
        pass

    with pytest.raises(Offline, match="could not be reached"):
        await inspect(fake.token, api_url=fake.api_url)


async def test_a_gateway_that_never_answers_is_given_up_on(bot, expect_errors):
    await bot.stop()
    fake = bot.discord

    with pytest.raises(Offline, match="gateway could not be reached"):
        await serve(bot.app, fake.token, api_url=fake.api_url, gateway_url=fake.gateway_url + "/nowhere")


async def test_a_new_session_goes_to_the_gateway_that_the_api_named(bot):
    await bot.discord.invalidate_session()
    await bot.discord.connected()

    await bot.seat("Mei")
    assert bot.channel.shows("Mei")


async def test_a_sparse_proxy_is_enough_and_greets_no_old_server(bot):
    await bot.stop()
    fake = bot.discord
    fake.sparse = True
    fake.fail("GET /gateway/bot", 404)
    fake.fail("GET /applications/*", 200)
    await bot.connect(gateway_url=fake.gateway_url)
    await bot.seat("Mei")

    await (await bot.person("Raj").press("Join")).reply()

    [table] = bot.channel.messages
    assert "Raj" in table.text and fake.syncs == 2


async def test_a_gateway_override_holds_on_resume_and_a_blink_pauses_nothing(bot):
    await bot.stop()
    bot.discord.resume_url = bot.discord.gateway_url + "/nowhere"
    await bot.connect(gateway_url=bot.discord.gateway_url)
    mei, _ = await bot.seat("Mei", "Raj")
    await mei.slash("deal")
    await bot.wait(15)

    await bot.discord.disconnect()
    await bot.discord.connected()
    await mei.slash("balance")
    await bot.wait(6)

    assert bot.discord.resumes == 1
    assert bot.channel.shows("Nobody bet")


async def test_tables_pause_while_the_gateway_is_away(bot, monkeypatch):
    mei, _ = await bot.seat("Mei", "Raj")
    await mei.slash("deal")
    identifying, allowed = asyncio.Event(), asyncio.Event()

    async def held(*_, **__):
        identifying.set()
        await allowed.wait()

    monkeypatch.setattr("discord.Client.before_identify_hook", held)
    await bot.discord.invalidate_session()
    await identifying.wait()
    await bot.wait(120)
    allowed.set()
    await bot.discord.connected()
    await mei.slash("balance")

    await bot.wait(15)
    assert "Place your bets" in bot.channel.last.text
    await bot.wait(10)
    assert bot.channel.shows("Nobody bet")


async def test_stopping_answers_what_is_in_hand_and_leaves_nothing_running(bot, monkeypatch):
    handle = bot.app.handle

    async def interrupted(*args):
        bot.task.cancel()
        await asyncio.sleep(0.02)
        return await handle(*args)

    monkeypatch.setattr(bot.app, "handle", interrupted)
    answer = await bot.person("Mei").slash("balance")
    await asyncio.wait([bot.task])

    assert "10,000" in answer.text
    assert bot.task.cancelled()
    await bot.discord.until(lambda: not bot.discord.online)
    running = [task.get_coro().cr_code.co_filename for task in asyncio.all_tasks()]
    assert not [name for name in running if "/discord/" in name and "/tests/" not in name]


async def test_even_at_debug_the_log_holds_no_token_or_card(start, caplog):
    logging.getLogger("discord").setLevel(logging.NOTSET)
    caplog.set_level(logging.DEBUG)
    bot = await start()

    await bot.deal(await bot.seat("Mei", "Raj"))

    assert not any(secret in caplog.text for secret in (bot.discord.token, "interaction-", "Your hand"))
