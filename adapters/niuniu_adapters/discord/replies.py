"""A person's ephemeral answers, kept from piling up: a new one takes away the last of its kind.

A note is a line or two, such as a refusal. A page is something to read or to tap, such as the rules.
"""

from contextlib import suppress

from niuniu.chat.platform import DeliveryError
from niuniu.model.clock import Clock
from niuniu_adapters.discord.messages import Content
from niuniu_adapters.discord.responder import Responder
from niuniu_adapters.discord.tokens import Expiring, Tokens, Viewer

_NOTE_LINES = 3


class PrivateReplies:
    def __init__(self, tokens: Tokens, clock: Clock) -> None:
        self._tokens = tokens
        self._notes: Expiring[str] = Expiring(clock)
        self._pages: Expiring[str] = Expiring(clock)

    async def show(self, responder: Responder, viewer: Viewer, content: Content) -> None:
        sent = await self._tokens.answer(responder, content)
        if not sent.ephemeral:
            return
        outdated = [self._notes.pop(viewer)]
        if (
            content.buttons
            or content.role_picker
            or content.uploads()
            or len(content.text.splitlines()) > _NOTE_LINES
        ):
            outdated.append(self._pages.pop(viewer))
            self._pages.put(viewer, sent.id)
        else:
            self._notes.put(viewer, sent.id)
        for message_id in outdated:
            await self._delete(message_id)

    async def clear_note(self, viewer: Viewer) -> None:
        await self._delete(self._notes.pop(viewer))

    async def clear_page(self, viewer: Viewer, message_id: str) -> None:
        if self._pages.get(viewer) == message_id:
            await self._delete(self._pages.pop(viewer))

    def keep(self, viewer: Viewer, message_id: str) -> None:
        """The message has become the person's panel, which no answer replaces."""
        if self._pages.get(viewer) == message_id:
            self._pages.pop(viewer)

    async def _delete(self, message_id: str | None) -> None:
        if message_id:
            with suppress(DeliveryError):  # An old answer that stays does no harm.
                await self._tokens.delete(message_id)
