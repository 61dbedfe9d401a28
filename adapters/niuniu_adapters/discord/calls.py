"""How every call to Discord is made: once, within a time limit, raising only DeliveryErrors.

Left alone, discord.py sleeps on a 429 or a 5xx and tries again, up to five times. The call then looks slow
to delivery, which cannot send a newer state, fall back on text, or tell that the platform is in trouble.
"""

import asyncio
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from niuniu.chat.platform import Counts, SlowDown, Unavailable
from niuniu_adapters.discord.ban import AddressBan
from niuniu_adapters.discord.errors import NETWORK_ERRORS, Banned, rate_limit, refusal
from niuniu_adapters.discord.undocumented import api_in_use
from niuniu_adapters.proxy import proxy_for

T = TypeVar("T")

CALL_SECONDS = 10
UPLOAD_SECONDS = 12
"""For a new message with a file. Given up too soon, it may arrive after all, beside its second try."""
EDIT_SECONDS = 5
"""For an edit with a file, which does no harm if it is made twice. Someone may be waiting for their cards."""
_CONNECTIONS = 256
"""Enough for a full `hundred` table's presses at once. The library would set no limit."""
_LONGEST_WAIT_SECONDS = 30  # For a bucket to refill: the least that the library takes.


async def call(work: Awaitable[T], *, uploads: bool = False, seconds: float = CALL_SECONDS) -> T:
    """The cause is dropped, since its text can quote the message, or a URL with an interaction's token."""
    try:
        async with asyncio.timeout(seconds):
            return await work
    except discord.RateLimited as error:
        raise SlowDown(error.retry_after) from None
    except discord.HTTPException as error:
        raise refusal(error.status, error.code, error.text, rich=uploads) from None
    except NETWORK_ERRORS as error:
        raise Unavailable(f"Discord could not be reached ({type(error).__name__})") from None
    except RuntimeError as error:
        if str(error) != "Session is closed":  # aiohttp has no type for this.
            raise
        raise Unavailable("Discord is disconnected") from None


def call_with(work: Awaitable[T], files: Sequence[discord.File], upload_seconds: float) -> Awaitable[T]:
    """For a message that may have files."""
    return call(work, uploads=True, seconds=upload_seconds) if files else call(work)


def client_options(counts: Counts) -> dict[str, Any]:
    """The arguments of every discord.Client of ours."""
    trace, ban = aiohttp.TraceConfig(), AddressBan(counts)
    trace.on_request_start.append(partial(_on_request, ban))
    trace.on_request_end.append(partial(_on_response, counts, ban))
    return {
        "intents": discord.Intents(guilds=True),
        "allowed_mentions": discord.AllowedMentions.none(),
        "max_messages": None,
        "max_ratelimit_timeout": _LONGEST_WAIT_SECONDS,
        "connector": aiohttp.TCPConnector(limit=_CONNECTIONS),
        "http_trace": trace,
        "proxy": proxy_for(api_in_use()),
        "enable_debug_events": True,  # For the gateway's raw frames, where `Connection` finds its answer.
    }


async def _on_request(
    ban: AddressBan, _session: object, _context: object, start: aiohttp.TraceRequestStartParams
) -> None:
    if aiohttp.hdrs.UPGRADE not in start.headers:
        ban.check()


async def _on_response(
    counts: Counts, ban: AddressBan, _session: object, _context: object, end: aiohttp.TraceRequestEndParams
) -> None:
    """Sees each response before the library does. Raising here keeps the library from trying again."""
    if aiohttp.hdrs.UPGRADE in end.headers:  # The gateway's connections are the library's to retry.
        return
    counts.calls += 1
    response = end.response
    if response.status == 429:
        counts.rate_limited += 1
        error = rate_limit(await _json_object(response), response.headers.get("Retry-After", ""))
        if isinstance(error, Banned):
            ban.begin(error.seconds)
        raise error
    if response.status >= 500:
        response.release()
        raise refusal(response.status, 0)


async def _json_object(response: aiohttp.ClientResponse) -> dict[str, object]:
    with suppress(ValueError):
        if isinstance(body := await response.json(content_type=None), dict):
            return body
    return {}
