"""Connecting, reconnecting and stopping."""

import asyncio
import logging
from contextlib import suppress

import pytest

from niuniu_adapters.discord import inspect, serve
from niuniu_adapters.faults import Fatal, Offline
from tests.adapters.discord.observed import cards_in
from tests.fakes.discord import FakeDiscord
from tests.fakes.discord_proxy import LoopbackProxy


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

    await bot.person("Raj").tap("join")
    await bot.wait(1)

    [table] = bot.channel.messages
    assert "Raj" in table.text and fake.syncs == 2


async def test_a_gateway_override_holds_on_resume_and_a_blink_pauses_nothing(bot):
    await bot.stop()
    bot.discord.resume_url = bot.discord.gateway_url + "/nowhere"
    await bot.connect(gateway_url=bot.discord.gateway_url)
    await bot.deal(await bot.seat("Mei", "Raj"))
    await bot.wait(7)

    await bot.discord.disconnect()

    await bot.result(seconds=4)
    assert bot.discord.resumes == 1


async def test_the_proxy_in_the_environment_carries_the_api_the_gateway_and_every_answer(bot, monkeypatch):
    await bot.stop()
    async with LoopbackProxy(bot.discord.port) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        bot.discord.peers.clear()
        await bot.connect()

        for person in await bot.deal(await bot.seat("Mei", "Raj", dms_open=False)):
            await person.tap("auto")
        await bot.result()
        await bot.stop()

    assert bot.discord.peers and bot.discord.peers <= proxy.ports


@pytest.mark.parametrize(("no_proxy", "tunnels"), [("", True), ("127.0.0.1", False)])
async def test_https_proxy_is_asked_for_a_tunnel_unless_no_proxy_says_otherwise(
    monkeypatch, no_proxy, tunnels
):
    async with FakeDiscord() as gone:
        pass
    async with LoopbackProxy(gone.port) as proxy:
        monkeypatch.setenv("https_proxy", proxy.url.replace("//", "//mei:secret@"))
        monkeypatch.setenv("no_proxy", no_proxy)

        with pytest.raises(Offline) as caught:
            await inspect(gone.token, api_url=gone.api_url.replace("http:", "https:"))

    assert bool(proxy.heads) == tunnels
    assert all(head.startswith(b"CONNECT 127.0.0.1:%d " % gone.port) for head in proxy.heads)
    assert all(b"Proxy-Authorization: Basic bWVpOnNlY3JldA==" in head for head in proxy.heads)
    assert "secret" not in str(caught.value)


async def test_stopping_answers_what_is_in_hand_and_leaves_nothing_running(bot, monkeypatch):
    handle = bot.app.handle

    async def interrupted(*arguments, **options):
        bot.task.cancel()
        await asyncio.sleep(0.02)
        return await handle(*arguments, **options)

    monkeypatch.setattr(bot.app, "handle", interrupted)
    answer = await bot.person("Mei").slash("balance")
    await asyncio.wait([bot.task])

    assert "10,000" in answer.text
    assert bot.task.cancelled()
    await bot.discord.until(lambda: not bot.discord.online)
    running = [frame.f_code.co_filename for task in asyncio.all_tasks() for frame in task.get_stack()]
    assert not [name for name in running if "niuniu_adapters" in name or "site-packages/discord" in name]


async def test_stopping_lets_the_calls_in_flight_end(bot, caplog):
    mei, raj = await bot.deal(await bot.seat("Mei", "Raj"))
    await mei.slash("auto")
    fault = bot.discord.slow("* /channels/*", by=2, after=True)
    await raj.slash("auto")
    await bot.discord.until(lambda: fault.hits)

    await bot.stop()
    await bot.wait(5)

    assert not bot.discord.abandoned and "did not reach" not in caplog.text


async def test_even_at_debug_the_log_holds_no_token_or_card(start, caplog):
    logging.getLogger("discord").setLevel(logging.NOTSET)
    caplog.set_level(logging.DEBUG)
    bot = await start()

    await bot.deal(await bot.seat("Mei", "Raj"))

    assert not any(secret in caplog.text for secret in (bot.discord.token, "interaction-"))
    assert not cards_in(caplog.text)


async def test_it_stops_even_if_the_library_takes_the_cancellation_for_a_lost_connection(
    bot, expect_errors, monkeypatch
):
    """As `wait_for` makes it do in Python 3.11, when a connection fails at that same moment."""

    async def fails_when_cancelled(_socket):
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        raise ConnectionResetError

    with monkeypatch.context() as patch:
        patch.setattr("discord.gateway.DiscordWebSocket.poll_event", fails_when_cancelled)
        await bot.person("Mei").slash("help")

    bot.task.cancel()
    await bot.wait(10)

    assert bot.task.done()
