"""Signing in to Discord, finding its gateway, and telling the host what went wrong."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from niuniu.chat.platform import DeliveryError
from niuniu_adapters.discord import undocumented
from niuniu_adapters.discord.calls import call
from niuniu_adapters.discord.errors import NETWORK_ERRORS, Declined
from niuniu_adapters.discord.permissions import NEEDED
from niuniu_adapters.faults import Fatal, Offline

GATEWAY_UNREACHABLE = (
    "Discord's gateway could not be reached. Check the network and DISCORD_GATEWAY_URL if set; "
    "behind a proxy, set HTTPS_PROXY."
)
_API_ADVICE = (
    "Check the network, discordstatus.com and DISCORD_API_URL if set; behind a proxy, set HTTPS_PROXY."
)
_AUTHENTICATION_FAILED = 4004
_WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. Make a new one at https://discord.com/developers/applications "
    "(your application, Bot, Reset Token), and give it to `niuniu setup`."
)
_ENDPOINT_SET = (
    "The Discord application has an Interactions Endpoint URL, so commands and buttons never reach this bot. "
    "Clear it under General Information in the developer portal."
)


def configure(api_url: str | None) -> None:
    """discord.py keeps these settings for the whole process."""
    if api_url:
        undocumented.use_api(api_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # At DEBUG the library logs whole messages and interactions: hidden cards, and tokens.
    library = logging.getLogger("discord")
    library.setLevel(max(library.getEffectiveLevel(), logging.INFO))
    logging.getLogger("discord.gateway").addFilter(undocumented.is_not_a_latency_warning)


async def log_in(client: discord.Client, token: str) -> None:
    if not (token.isascii() and token.strip().isprintable()):  # It could not even go into a header.
        raise Fatal(_WRONG_TOKEN)
    try:
        await call(client.login(token))
    except (KeyError, TypeError):
        raise Offline("What answered is not Discord's API. Check DISCORD_API_URL and any proxy.") from None
    if client.application and client.application.interactions_endpoint_url:
        raise Fatal(_ENDPOINT_SET)


async def find_gateway(client: discord.Client, override: str | None) -> int:
    """Points the library at the gateway, and returns the number of shards that Discord asks for."""
    try:
        answer = await call(undocumented.request(client, "GET", "/gateway/bot"))
    except Declined:  # A proxy may not serve it.
        answer = None
    advice = answer if isinstance(answer, dict) else {}
    shards: int = advice.get("shards", 1)
    starts = advice.get("session_start_limit", {})
    if not (address := override or advice.get("url")):
        raise Offline("The API names no gateway. Check DISCORD_API_URL, or set DISCORD_GATEWAY_URL.")
    if starts.get("remaining", shards) < shards:
        minutes = starts.get("reset_after", 0) // 60_000 + 1
        raise Offline(
            "The bot has connected to Discord too often today, and once more would reset its token. "
            f"It may connect again in {minutes} min."
        )
    undocumented.use_gateway(address)
    return shards


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=NEEDED)


@contextmanager
def explained() -> Iterator[None]:
    """Turns a failure to connect into advice. The cause is dropped, since its text can quote a request."""
    try:
        yield
    except discord.LoginFailure:
        raise Fatal(_WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Fatal(_WRONG_TOKEN) from None
        raise Offline(f"Discord closed the connection with code {error.code}.") from None
    except DeliveryError as error:
        raise Offline(f"{error}. {_API_ADVICE}") from None
    except (discord.HTTPException, *NETWORK_ERRORS):
        raise Offline(GATEWAY_UNREACHABLE) from None
