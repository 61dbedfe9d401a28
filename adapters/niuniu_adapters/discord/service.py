"""Playing on Discord, from signing in to a clean stop."""

import asyncio
import logging
from contextlib import AsyncExitStack

import discord

from niuniu.app import App
from niuniu.chat.platform import Counts
from niuniu_adapters.discord.calls import client_options
from niuniu_adapters.discord.commands import definitions
from niuniu_adapters.discord.requests import NAME
from niuniu_adapters.discord.shard import Bot, Shard
from niuniu_adapters.discord.sign_in import (
    GATEWAY_UNREACHABLE,
    configure,
    explained,
    find_gateway,
    invite_link,
    log_in,
)
from niuniu_adapters.faults import Offline, Report

log = logging.getLogger(__name__)

_IDENTIFY_SECONDS = 5.5  # Discord lets a bot start one session in five seconds.


async def serve(app: App, token: str, *, api_url: str | None = None, gateway_url: str | None = None) -> None:
    """Play on Discord until cancelled."""
    configure(api_url)
    definitions()  # This reads every locale, which must not hold up the first presses.
    with explained():
        async with discord.Client(**client_options(app.counts(NAME))) as scout:
            await log_in(scout, token)
            shard_count = await find_gateway(scout, gateway_url)
            log.info("Signed in to Discord as %s. Invite link: %s", scout.user, invite_link(scout))
        await _run(Bot(app, shard_count, gateway_url), token)
    raise Offline("Discord closed the connection.")


async def inspect(token: str, *, api_url: str | None = None) -> Report:
    configure(api_url)
    with explained():
        async with discord.Client(**client_options(Counts())) as client:
            await log_in(client, token)
            return Report(str(client.user), (f"Invite link: {invite_link(client)}",))


async def _run(bot: Bot, token: str) -> None:
    """Returns or raises as soon as any shard ends for good."""
    async with AsyncExitStack() as stack:
        for shard in bot.shards:
            await stack.enter_async_context(shard)
        connections = [asyncio.create_task(_connect(bot, shard, token)) for shard in bot.shards]
        try:
            ended, _ = await asyncio.wait(connections, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            await bot.stop()  # The connections stay open until the last answer is out.
            # The library can take a cancellation for a lost connection, and go on reconnecting.
            while running := [connection for connection in connections if connection.cancel()]:
                await asyncio.wait(running, timeout=1)
            await asyncio.gather(*connections, return_exceptions=True)


async def _connect(bot: Bot, shard: Shard, token: str) -> None:
    await asyncio.sleep((shard.shard_id or 0) * _IDENTIFY_SECONDS)
    await log_in(shard, token)
    await bot.sync.first_try()
    try:
        await shard.connect()
    except AttributeError:
        # When its very first connection fails, the library looks for a session to resume, and has none.
        if shard.has_connected:
            raise
        raise Offline(GATEWAY_UNREACHABLE) from None
