"""Connecting to Discord, and telling the host what went wrong."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from niuniu.app import App
from niuniu_adapters.discord.client import Client
from niuniu_adapters.discord.errors import NETWORK_ERRORS
from niuniu_adapters.discord.payloads import Json
from niuniu_adapters.faults import Fatal, Offline, Report

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
_LOGIN_SECONDS = 30
_INSPECT_SECONDS = 10
_AUTHENTICATION_FAILED = 4004
_WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. Make a new one at https://discord.com/developers/applications "
    "(your application, Bot, Reset Token) and put it in .env."
)
_ENDPOINT_SET = (
    "The Discord application has an Interactions Endpoint URL, so commands and buttons never reach this bot. "
    "Clear it under General Information in the developer portal."
)


async def serve(app: App, token: str, *, api_url: str | None = None, gateway_url: str | None = None) -> None:
    """Play on Discord until cancelled."""
    _configure(api_url)
    with _explained():
        async with Client(app) as client:
            gateway = asyncio.create_task(_connect(client, token, gateway_url))
            try:
                await asyncio.shield(gateway)  # The connection stays open until the last answer is out.
            finally:
                await client.stop()
                gateway.cancel()
                await client.close()
                await asyncio.wait([gateway])
    raise Offline("Discord closed the connection.")


async def inspect(token: str, *, api_url: str | None = None) -> Report:
    _configure(api_url)
    with _explained():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            async with asyncio.timeout(_INSPECT_SECONDS):
                await _log_in(client, token)
            return Report(str(client.user), (f"Invite link: {_invite(client)}",))


def _configure(api_url: str | None) -> None:
    """discord.py keeps these settings for the whole process."""
    if api_url:
        Route.BASE = api_url.rstrip("/")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # At DEBUG the library logs whole messages and interactions: hidden cards, and tokens.
    library = logging.getLogger("discord")
    library.setLevel(max(library.getEffectiveLevel(), logging.INFO))


async def _connect(client: Client, token: str, gateway_url: str | None) -> None:
    async with asyncio.timeout(_LOGIN_SECONDS):
        await _log_in(client, token)
        await _find_gateway(client, gateway_url)
    log.info("Signed in to Discord as %s. Invite link: %s", client.user, _invite(client))
    await client.connect()


async def _log_in(client: discord.Client, token: str) -> None:
    if not (token.isascii() and token.strip().isprintable()):  # It could not even go into a header.
        raise Fatal(_WRONG_TOKEN)
    try:
        await client.login(token)
    except (KeyError, TypeError):
        raise Offline("What answered is not Discord's API. Check DISCORD_API_URL and any proxy.") from None
    if client.application and client.application.interactions_endpoint_url:
        raise Fatal(_ENDPOINT_SET)


async def _find_gateway(client: Client, override: str | None) -> None:
    advice = await _gateway_advice(client)
    shards, starts = advice.get("shards", 1), advice.get("session_start_limit", {})
    if not (address := override or advice.get("url")):
        raise Offline("The API names no gateway. Check DISCORD_API_URL, or set DISCORD_GATEWAY_URL.")
    if starts.get("remaining", shards) < shards:
        minutes = starts.get("reset_after", 0) // 60_000 + 1
        raise Offline(
            "The bot has connected to Discord too often today, and once more would reset its token. "
            f"It may connect again in {minutes} min."
        )
    client.shard_count = shards
    gateway, connect = URL(address), client.http.ws_connect

    # The library goes back to its built-in address whenever it starts a new session, and resumes wherever
    # READY says. Every connection passes through here.
    async def redirected(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        asked = URL(url)
        if override or asked.host == DiscordWebSocket.DEFAULT_GATEWAY.host:
            url = str(gateway.update_query(asked.query))
        return await connect(url, compress=compress)

    client.http.ws_connect = redirected  # type: ignore[method-assign]


async def _gateway_advice(client: Client) -> Json:
    """Empty from a proxy that does not serve it."""
    try:
        advice = await client.http.request(Route("GET", "/gateway/bot"))
    except (discord.NotFound, discord.Forbidden):
        return {}
    return advice if isinstance(advice, dict) else {}


def _invite(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


@contextmanager
def _explained() -> Iterator[None]:
    """The causes are dropped, since their texts can quote a request."""
    try:
        yield
    except discord.LoginFailure:
        raise Fatal(_WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Fatal(_WRONG_TOKEN) from None
        raise Offline(f"Discord closed the connection with code {error.code}.") from None
    except discord.HTTPException as error:
        raise Offline(
            f"Discord answered HTTP {error.status}. Check discordstatus.com, and DISCORD_API_URL if set."
        ) from None
    except (discord.GatewayNotFound, discord.RateLimited, *NETWORK_ERRORS) as error:
        raise Offline(
            f"Discord could not be reached ({type(error).__name__}). "
            "Check the network, and DISCORD_API_URL if set."
        ) from None
