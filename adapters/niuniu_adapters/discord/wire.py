"""The calls themselves, made one level below discord.py's models. They raise only DeliveryErrors.

The library still keeps the rate limits and retries. What is skipped is its parsing of every answer into a
Message that nobody reads.
"""

import asyncio
import io
import json
from typing import Any

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from niuniu.delivery.platform import Unavailable
from niuniu_adapters.discord.errors import translated
from niuniu_adapters.discord.payloads import Json, Payload

_CALL_SECONDS = 15
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


async def call(client: discord.Client, route: Route, payload: Payload | None = None) -> Any:
    """A call with the bot's token."""
    if client.is_closed():
        raise Unavailable("Discord is disconnected")
    # The limit is on each try. A call cancelled while it waits out a global 429 would block all later ones.
    options: dict[str, Any] = {"timeout": aiohttp.ClientTimeout(total=_CALL_SECONDS)}
    if payload and payload.files:
        options["files"], options["form"] = _multipart(payload)
    elif payload:
        options["json"] = payload.body
    with translated(rich=bool(payload and payload.rich)):
        return await client.http.request(route, **options)


class Hook:
    """One interaction's own route, which is outside the bot's rate limits and lasts 15 minutes."""

    __slots__ = ("_adapter", "_application", "_id", "_session", "_token")

    def __init__(self, client: discord.Client, interaction: Json) -> None:
        self._id = interaction["id"]
        self._application = interaction["application_id"]
        self._token = interaction["token"]
        # The library has no public way to its session, and reaches it like this itself.
        self._session: aiohttp.ClientSession = client.http._HTTPClient__session  # type: ignore[attr-defined]
        self._adapter = async_context.get()

    async def respond(self, kind: discord.InteractionResponseType, payload: Payload) -> None:
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=self._id, webhook_token=self._token)
        await self._call(route, payload.as_response(kind.value))

    async def follow_up(self, payload: Payload) -> Any:
        """Returns the new message. A webhook need only send it back when asked to `wait`."""
        return await self._call(self._route("POST"), payload, params={"wait": 1})

    async def edit(self, payload: Payload, message_id: str = "@original") -> None:
        await self._call(self._route("PATCH", f"/messages/{message_id}"), payload)

    async def delete(self, message_id: str) -> None:
        await self._call(self._route("DELETE", f"/messages/{message_id}"))

    def _route(self, method: str, path: str = "") -> Route:
        return Route(method, _WEBHOOK + path, webhook_id=self._application, webhook_token=self._token)

    async def _call(self, route: Route, payload: Payload | None = None, **options: Any) -> Any:
        if self._session and self._session.closed:
            raise Unavailable("Discord is disconnected")
        if payload and payload.files:
            options["files"], options["multipart"] = _multipart(payload)
        elif payload:
            options["payload"] = payload.body
        with translated(rich=bool(payload and payload.rich)):
            async with asyncio.timeout(_CALL_SECONDS):
                return await self._adapter.request(route, self._session, **options)


def _multipart(payload: Payload) -> tuple[list[discord.File], list[dict[str, Any]]]:
    files = [discord.File(io.BytesIO(file.data), file.name) for file in payload.files]
    form: list[dict[str, Any]] = [{"name": "payload_json", "value": json.dumps(payload.body)}]
    for index, file in enumerate(files):
        part = {"name": f"files[{index}]", "value": file.fp, "filename": file.filename}
        form.append(part | {"content_type": "application/octet-stream"})
    return files, form
