"""The calls that an interaction's token can make, for 15 minutes.

A token is kept without its Interaction, which is large and, once discord.py has answered it, part of a cycle.
"""

import logging
from collections.abc import Awaitable
from enum import IntEnum
from typing import Any, NamedTuple

import discord

from niuniu.chat.platform import DeliveryError, SlowDown, TooRich, Unavailable
from niuniu_adapters.discord.calls import EDIT_SECONDS, UPLOAD_SECONDS, call, call_with
from niuniu_adapters.discord.errors import Expired
from niuniu_adapters.discord.follow_ups import FollowUps
from niuniu_adapters.discord.links import write
from niuniu_adapters.discord.messages import EPHEMERAL, Body, Content
from niuniu_adapters.discord.undocumented import token_request

log = logging.getLogger(__name__)

ORIGINAL = "@original"


class Response(IntEnum):
    """The kinds of first response, by Discord's numbers."""

    MESSAGE = 4
    THINKING = 5
    ACKNOWLEDGE = 6
    REDRAW = 7
    SUGGESTIONS = 8


class Token(NamedTuple):
    client: discord.Client
    interaction_id: int
    application_id: int
    secret: str
    channel: str
    ephemeral: bool
    """Whether a new message must be ephemeral to be private, as it must anywhere but in the bot's DM."""

    def __repr__(self) -> str:
        return f"<Token of interaction {self.interaction_id}>"

    @property
    def flags(self) -> int:
        return EPHEMERAL if self.ephemeral else 0

    async def respond(self, kind: Response, body: Body, seconds: float) -> str:
        """Make the first response. Returns the id of a new message, if that is what it is."""
        responding = token_request(
            self.client,
            "POST",
            "/interactions/{webhook_id}/{webhook_token}/callback",
            self.interaction_id,
            self.secret,
            {"type": kind.value, "data": body.json} if body.json else {"type": kind.value},
            body.files,
            {"with_response": "1"} if kind is Response.MESSAGE else None,
        )
        receipt = await call(responding, uploads=bool(body.files), seconds=seconds)
        return str(receipt["interaction"].get("response_message_id") or "") if receipt else ""

    async def follow_up(self, content: Content, allowance: FollowUps) -> tuple["Editor", str]:
        """A further message, and the name of the picture that it shows. A small one goes in the same call."""
        if content.image and content.is_small and not content.document:
            try:
                return await self._post(content, allowance), content.image_name
            except Expired:
                raise
            except (TooRich, Unavailable) as error:
                log.warning("A private message on Discord goes without its picture: %s", error)
                content = content.without_files()
        editor = await self._post(content.without_files(), allowance)
        return editor, content.image_name if content.uploads() and await editor.try_to_attach(content) else ""

    async def _post(self, content: Content, allowance: FollowUps) -> "Editor":
        async def send(form: Content) -> Any:
            allowance.spend(self.channel)
            body = form.to_send(self.flags)
            try:
                return await call_with(self.request("POST", "", body), body.files, UPLOAD_SECONDS)
            except SlowDown as error:
                allowance.block(self.channel, error.seconds)
                raise

        return Editor(self, str((await write(send, content))["id"]))

    def request(self, method: str, path: str, body: Body | None = None) -> Awaitable[Any]:
        path = "/webhooks/{webhook_id}/{webhook_token}" + path
        return token_request(self.client, method, path, self.application_id, self.secret, *(body or ()))


class Editor(NamedTuple):
    """The way to one message through a token."""

    token: Token
    message: str = ORIGINAL

    async def edit(self, content: Content, shown: str = "") -> str:
        """Returns the message's id. It now shows the picture named `shown`."""
        return str((await write(lambda form: self._change(form.to_edit(shown)), content))["id"])

    async def try_to_attach(self, content: Content) -> bool:
        """Add the files to a message that has its text, and stays without them if that fails."""
        try:
            await self._change(content.to_attach())
        except DeliveryError as error:
            log.warning("A private message on Discord went without its picture or file: %s", error)
            return False
        return True

    async def delete(self) -> None:
        await call(self.token.request("DELETE", f"/messages/{self.message}"))

    def _change(self, body: Body) -> Awaitable[Any]:
        editing = self.token.request("PATCH", f"/messages/{self.message}", body)
        return call_with(editing, body.files, EDIT_SECONDS)
