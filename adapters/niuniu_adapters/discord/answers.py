"""A person's ephemeral answers, kept from piling up: a new one takes away the last of its kind.

A note is a line or two, such as a refusal. A page is something to read or to tap, such as the rules.
"""

from contextlib import suppress

from niuniu.delivery.platform import DeliveryError
from niuniu.model.clock import Clock
from niuniu_adapters.discord.answering import Answering
from niuniu_adapters.discord.messages import Content
from niuniu_adapters.discord.tokens import Expiring, Place, Tokens

_NOTE_LINES = 3


class Answers:
    def __init__(self, tokens: Tokens, clock: Clock) -> None:
        self._tokens = tokens
        self._notes: Expiring[str] = Expiring(clock)
        self._pages: Expiring[str] = Expiring(clock)

    async def show(self, answering: Answering, place: Place, content: Content) -> None:
        sent = await self._tokens.answer(answering, content)
        if not sent.ephemeral:
            return
        outdated = [self._notes.pop(place)]
        if (
            content.buttons
            or content.role_picker
            or content.uploads()
            or len(content.text.splitlines()) > _NOTE_LINES
        ):
            outdated.append(self._pages.pop(place))
            self._pages.put(place, sent.id)
        else:
            self._notes.put(place, sent.id)
        for message_id in outdated:
            await self._delete(message_id)

    async def clear_note(self, place: Place) -> None:
        await self._delete(self._notes.pop(place))

    async def clear_page(self, place: Place, message_id: str) -> None:
        if self._pages.get(place) == message_id:
            await self._delete(self._pages.pop(place))

    def keep(self, place: Place, message_id: str) -> None:
        """The message has become the person's panel, which no answer replaces."""
        if self._pages.get(place) == message_id:
            self._pages.pop(place)

    async def _delete(self, message_id: str | None) -> None:
        if message_id:
            with suppress(DeliveryError):  # An old answer that stays does no harm.
                await self._tokens.delete(message_id)
