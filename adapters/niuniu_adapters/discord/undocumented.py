"""The jobs for which discord.py documents no way. None needs a private name.

They are kept together so that a new version of the library has one file to be checked against.
"""

import json
import logging
from collections.abc import Awaitable, Sequence
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context
from yarl import URL

_HEARTBEAT = 1


# Another address for the API or the gateway. The library keeps both for the whole process.


def use_api(url: str) -> None:
    Route.BASE = url.rstrip("/")


def api_in_use() -> str:
    return Route.BASE


def use_gateway(url: str) -> None:
    """New sessions start here. Each is resumed wherever the gateway then says."""
    DiscordWebSocket.DEFAULT_GATEWAY = URL(url)


def resume_at(client: discord.Client, url: str) -> None:
    client.ws.gateway = URL(url)


# Calls with a body of plain JSON, which keep the library's session, proxy and rate-limit buckets.


def request(
    client: discord.Client,
    method: str,
    path: str,
    body: Any = None,
    files: Sequence[discord.File] = (),
    *,
    ids: dict[str, str] | None = None,
    query: dict[str, str] | None = None,
) -> Awaitable[Any]:
    """`ids` fill the path's braces. Those named `channel_id` and `guild_id` choose its bucket."""
    route = Route(method, path, metadata=None, **(ids or {}))
    if files:
        return client.http.request(route, files=files, form=_form(body, files))
    if body is None:
        return client.http.request(route, params=query)
    return client.http.request(route, json=body)


def token_request(
    client: discord.Client,
    method: str,
    path: str,
    owner: int,
    token: str,
    body: dict[str, Any] | None = None,
    files: Sequence[discord.File] = (),
    query: dict[str, str] | None = None,
) -> Awaitable[Any]:
    return async_context.get().request(
        Route(method, path, webhook_id=owner, webhook_token=token),
        discord.Webhook.partial(owner, token, client=client).session,
        payload=None if files else body,
        multipart=_form(body, files) if files else None,
        files=files,
        params=query,
        proxy=client.http.proxy,
    )


def _form(body: Any, files: Sequence[discord.File]) -> list[dict[str, Any]]:
    parts = (
        {"name": f"files[{index}]", "value": file.fp, "filename": file.filename}
        | {"content_type": "application/octet-stream"}
        for index, file in enumerate(files)
    )
    return [{"name": "payload_json", "value": json.dumps(body)}, *parts]


# A heartbeat on demand.


async def send_heartbeat(client: discord.Client) -> None:
    try:
        await client.ws.send_heartbeat({"op": _HEARTBEAT, "d": client.ws.sequence})
    except (discord.ConnectionClosed, aiohttp.ClientError) as error:
        raise ConnectionError(type(error).__name__) from None


def is_not_a_latency_warning(record: logging.LogRecord) -> bool:
    """The library times every acknowledgement from its own last heartbeat, so ours all look late."""
    return not str(record.msg).startswith("Can't keep up")
