"""Answering one interaction.

Its first response goes to whichever comes first: a redraw of the pressed message, a new private message, or
a deferral. That is the one call which no rate limit counts, so it carries the whole answer if it can, with a
small picture. A large file follows in an edit, and a picture that is slow or refused is left out.
"""

import asyncio
import logging
from enum import Enum, auto
from typing import NamedTuple

import discord

from niuniu.chat.platform import DeliveryError, MessageGone, Rejected
from niuniu.model.request import Sent
from niuniu_adapters.discord.errors import AlreadyAnswered, Expired
from niuniu_adapters.discord.first_response import FirstResponse
from niuniu_adapters.discord.follow_ups import FollowUps
from niuniu_adapters.discord.links import write
from niuniu_adapters.discord.messages import Body, Content
from niuniu_adapters.discord.requests import is_bot_dm, is_private
from niuniu_adapters.discord.webhook import Editor, Response, Token

log = logging.getLogger(__name__)

_NOTHING = Content("")


class Original(Enum):
    """What the first response has made of the token's "original" message."""

    UNDECIDED = auto()
    PRESSED = auto()
    THINKING = auto()
    """A placeholder, which the answer has yet to fill."""
    NEW = auto()
    DEAD = auto()
    """The first response came too late, so the token is of no use."""


class _Receipt(NamedTuple):
    message_id: str
    has_files: bool


class Responder:
    def __init__(self, interaction: discord.Interaction, client: discord.Client, late: bool = False) -> None:
        """`client` is the one that makes every call."""
        ids = interaction.id, interaction.application_id, interaction.token, str(interaction.channel_id)
        self.token = Token(client, *ids, ephemeral=not is_bot_dm(interaction))
        self.pressed = str(interaction.message.id) if interaction.message else ""
        """The id of the pressed message."""
        self.on_public = bool(self.pressed) and not is_private(interaction)
        self.original = Original.UNDECIDED
        self.redrew = False
        """Whether the pressed message was redrawn through this interaction."""
        self.lost_files = False
        """Whether an upload has failed."""
        self._first = FirstResponse(self.token, late)
        self._turn = asyncio.Lock()
        self._meant: Original | None = None
        """The kind of the first response that was asked for, which may still be on its way."""

    @property
    def acknowledged(self) -> bool:
        return self.original not in (Original.UNDECIDED, Original.DEAD)

    @property
    def can_redraw(self) -> bool:
        alive = self.original is not Original.DEAD
        return bool(self.pressed) and self._meant in (None, Original.PRESSED) and alive

    @property
    def can_answer(self) -> bool:
        """Whether a new message would need no follow-up."""
        return self._meant is None or self.original is Original.THINKING

    async def redraw(self, content: Content, shown: str) -> str:
        """Edit the pressed message, which now shows the picture named `shown`. Returns the new name."""
        receipt = await self._respond(Original.PRESSED, Response.REDRAW, content, shown)
        if self.original is not Original.PRESSED:
            raise Expired("the press was answered with another message")
        editor, uploads = Editor(self.token), content.uploads(shown)
        if not receipt:
            await editor.edit(content.without_files() if uploads else content, shown)
        self.redrew = True
        if not uploads or (receipt and receipt.has_files):
            return content.image_name
        return await self._attach(editor, content)

    async def send(self, content: Content, follow_ups: FollowUps) -> tuple[Sent, Editor]:
        """A new message that only this person sees."""
        # Should the response get through unbeknown to us, its message is there to fill, like a placeholder.
        receipt = await self._respond(Original.THINKING, Response.MESSAGE, content)
        if self.original is not Original.THINKING:
            editor, image = await self.token.follow_up(content, follow_ups)
            self.lost_files |= image != content.image_name
            return Sent(editor.message, image, ephemeral=self.token.ephemeral), editor
        self.original, editor = Original.NEW, Editor(self.token)
        if not (receipt and (message_id := receipt.message_id)):
            receipt, message_id = None, await editor.edit(content.without_files())
        image = content.image_name if receipt and receipt.has_files else await self._attach(editor, content)
        return Sent(message_id, image, ephemeral=self.token.ephemeral), editor

    async def defer(self, thinking: bool = False) -> None:
        """`thinking` puts up a placeholder for a press too, so that its answer will need no follow-up."""
        if thinking or not self.pressed:
            await self._respond(Original.THINKING, Response.THINKING)
        else:
            await self._respond(Original.PRESSED, Response.ACKNOWLEDGE)

    async def finish_quietly(self) -> None:
        """End the person's wait without adding a message."""
        await self.defer()
        if self.original is Original.THINKING:
            self.original = Original.NEW
            await Editor(self.token).delete()

    async def _attach(self, editor: Editor, content: Content) -> str:
        """Add the files to a message that has its text. Returns the name of the picture then shown."""
        if content.document or (content.image and not self.lost_files):
            if await editor.try_to_attach(content):
                return content.image_name
            self.lost_files = True
        return ""

    async def _respond(
        self, original: Original, kind: Response, content: Content = _NOTHING, shown: str = ""
    ) -> _Receipt | None:
        """Make the first response, or return None if there has been one already."""
        self._meant = self._meant or original
        async with self._turn:
            if self.original is Original.UNDECIDED:
                try:
                    receipt = await self._respond_first(kind, content, shown)
                except (AlreadyAnswered, Expired):
                    self.original = Original.DEAD
                    raise
                self.original = original
                return receipt
        if self.original is Original.DEAD:
            raise Expired("the interaction was answered too late")
        return None

    async def _respond_first(self, kind: Response, content: Content, shown: str) -> _Receipt | None:
        def body(form: Content) -> Body:
            if kind is Response.REDRAW:
                return form.to_edit(shown)
            if kind is Response.MESSAGE:
                return form.to_send(self.token.flags)
            return Body({"flags": self.token.flags} if kind is Response.THINKING else {})

        if content.uploads(shown):
            if content.is_small and self._first.has_time_to_upload:
                try:
                    made = await write(lambda form: self._first.upload(kind, body(form)), content)
                    return None if made is None else _Receipt(made, has_files=True)
                except (AlreadyAnswered, Expired, MessageGone, Rejected):
                    raise
                except DeliveryError as error:
                    self.lost_files = True
                    log.warning("An answer on Discord goes without its picture or file: %s", error)
            content = content.without_files()
        made = await write(lambda form: self._first.make(kind, body(form)), content)
        return None if made is None else _Receipt(made, has_files=False)
