"""The calls that one interaction's token can make.

Discord allows one first response, within three seconds. It goes to whichever comes first: a redraw of the
pressed message, a new private message, or a deferral. Later calls use the token's webhook, for 15 minutes.
A first response never waits for an upload: its text goes alone, and an edit then adds the files.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import discord

from niuniu.chat.platform import DeliveryError, SlowDown, Unavailable
from niuniu.model.request import Sent
from niuniu_adapters.discord.calls import call
from niuniu_adapters.discord.errors import AlreadyAnswered, Expired
from niuniu_adapters.discord.messages import Content
from niuniu_adapters.discord.requests import is_bot_dm
from niuniu_adapters.discord.retries import FIRST_RESPONSE_SECONDS

log = logging.getLogger(__name__)


class Original(Enum):
    """What the first response has made of the token's "original" message."""

    UNDECIDED = auto()
    PRESSED = auto()
    THINKING = auto()
    """A command was deferred, and its answer has yet to fill the placeholder."""
    NEW = auto()
    DEAD = auto()
    """The first response came too late, so the token is of no use."""


@dataclass(frozen=True, slots=True)
class Editor:
    """The way to one message through an interaction's token."""

    interaction: discord.Interaction
    follow_up: int = 0
    """The message's id, unless it is the token's original message."""

    async def edit(self, content: Content, shown: str = "") -> int:
        """Returns the message's id."""
        return await self._change(content.to_edit(shown), content.uploads(shown))

    async def attach(self, content: Content) -> None:
        await self._change({"attachments": content.files()}, uploads=True)

    async def delete(self) -> None:
        if self.follow_up:
            await call(self.interaction.followup.delete_message(self.follow_up))
        else:
            await call(self.interaction.delete_original_response())

    async def _change(self, arguments: dict[str, Any], uploads: bool) -> int:
        arguments["allowed_mentions"] = discord.AllowedMentions.none()
        if self.follow_up:
            await call(self.interaction.followup.edit_message(self.follow_up, **arguments), uploads=uploads)
            return self.follow_up
        return (await call(self.interaction.edit_original_response(**arguments), uploads=uploads)).id


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.original = Original.UNDECIDED
        self.redrew = False
        """Whether the pressed message was redrawn through this interaction."""
        self._pressed = interaction.type is discord.InteractionType.component
        self._ephemeral = not is_bot_dm(interaction)
        self._turn = asyncio.Lock()
        self._tried = False
        self._meant: Original | None = None
        """The kind of the first response that was asked for, which may still be on its way."""

    @property
    def acknowledged(self) -> bool:
        return self.original not in (Original.UNDECIDED, Original.DEAD)

    @property
    def can_redraw(self) -> bool:
        return (
            self._pressed and self._meant in (None, Original.PRESSED) and self.original is not Original.DEAD
        )

    async def redraw(self, content: Content, shown: str) -> None:
        """Edit the pressed message, which now shows the picture named `shown`."""
        uploads = content.uploads(shown)
        quick = (content.without_files() if uploads else content).to_edit(shown)
        first = await self._respond(Original.PRESSED, lambda: self.interaction.response.edit_message(**quick))
        if self.original is not Original.PRESSED:
            raise Expired("the press was answered with another message")
        if not first:
            await Editor(self.interaction).edit(content, shown)
        elif uploads:
            await Editor(self.interaction).attach(content)
        self.redrew = True

    async def send(self, content: Content) -> tuple[Sent, Editor]:
        """A new message that only this person sees. If its files fail, it stays without them."""
        message_id, editor = await self._send_text(content.without_files())
        image = ""
        if content.uploads():
            try:
                await editor.attach(content)
                image = content.image_name
            except DeliveryError as error:
                log.warning("A private message on Discord went without its picture or file: %s", error)
        return Sent(str(message_id), image, ephemeral=self._ephemeral), editor

    async def defer(self) -> None:
        """For a press, this leaves both ways open: to redraw its message, and to add a private one."""
        kind = Original.PRESSED if self._pressed else Original.THINKING
        await self._respond(kind, lambda: self.interaction.response.defer(ephemeral=self._ephemeral))

    async def finish_quietly(self) -> None:
        """End the person's wait without adding a message."""
        await self.defer()
        if self.original is Original.THINKING:
            self.original = Original.NEW
            await Editor(self.interaction).delete()

    async def _send_text(self, content: Content) -> tuple[int, Editor]:
        interaction, editor = self.interaction, Editor(self.interaction)
        arguments: dict[str, Any] = {**content.to_send(), "ephemeral": self._ephemeral}
        # Should the response get through unbeknown to us, its message is there to fill, like a placeholder.
        first = await self._respond(Original.THINKING, lambda: interaction.response.send_message(**arguments))
        if self.original is Original.THINKING:
            self.original = Original.NEW
            return (first and first.message_id) or await editor.edit(content), editor
        message = await call(interaction.followup.send(**arguments, wait=True))
        return message.id, Editor(interaction, message.id)

    async def _respond(self, kind: Original, response: Callable[[], Awaitable[Any]]) -> Any:
        """Make the first response and return Discord's receipt, or None if there has been one already."""
        self._meant = self._meant or kind
        async with self._turn:
            if self.original is Original.UNDECIDED:
                with suppress(_Hiccup):
                    return await self._try(kind, response)
                return await self._try(kind, response)
        if self.original is Original.DEAD:
            raise Expired("the interaction was answered too late")
        return None

    async def _try(self, kind: Original, response: Callable[[], Awaitable[Any]]) -> Any:
        again, self._tried = self._tried, True
        try:
            receipt = await call(response(), seconds=FIRST_RESPONSE_SECONDS)
        except (AlreadyAnswered, Expired) as error:
            if not (again and isinstance(error, AlreadyAnswered)):
                self.original = Original.DEAD
                raise
            receipt = None  # The first try got through, although it seemed to fail.
        except (Unavailable, SlowDown) as error:
            if again:
                self.original = Original.DEAD
            raise _Hiccup(str(error)) from None
        self.original = kind
        return receipt


class _Hiccup(Expired):
    """A first response failed in a way that is worth one more try."""
