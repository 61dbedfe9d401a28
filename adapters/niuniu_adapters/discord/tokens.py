"""The interaction tokens that are still good, and the messages that each can reach.

An ephemeral message can be sent only through an interaction of that person in that channel, and edited only
through the one that made it or a later press on it. Calls through a token count against no rate limit.
"""

from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from niuniu.chat.platform import MessageGone, Unreachable
from niuniu.model.clock import MINUTE, Clock
from niuniu.model.request import Sent
from niuniu_adapters.discord.errors import Expired
from niuniu_adapters.discord.messages import Content
from niuniu_adapters.discord.requests import is_private
from niuniu_adapters.discord.responder import Editor, Original, Responder

T = TypeVar("T")
Viewer = tuple[str, str]
"""A channel's id and a person's key."""

_LIFE_SECONDS = 14 * MINUTE  # A token lasts 15.
_CAPACITY = 10_000


class Expiring(Generic[T]):
    """Values that last as long as a token does, or until newer ones crowd them out."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._entries: OrderedDict[Hashable, tuple[T, float]] = OrderedDict()

    def put(self, key: Hashable, value: T) -> None:
        entries, now = self._entries, self._clock.now()
        entries[key] = value, now + _LIFE_SECONDS
        entries.move_to_end(key)
        while len(entries) > _CAPACITY or next(iter(entries.values()))[1] <= now:
            entries.popitem(last=False)

    def get(self, key: Hashable) -> T | None:
        value, expires = self._entries.get(key, (None, 0))
        return value if expires > self._clock.now() else None

    def pop(self, key: Hashable) -> T | None:
        value = self.get(key)
        self._entries.pop(key, None)
        return value


class Tokens:
    def __init__(self, clock: Clock) -> None:
        self._responding: dict[Viewer | str, list[Responder]] = {}
        """Interactions being answered now, by their place and by the id of the message pressed."""
        self._newest: Expiring[Responder] = Expiring(clock)
        self._editors: Expiring[Editor] = Expiring(clock)

    @contextmanager
    def responding(self, responder: Responder, viewer: Viewer) -> Iterator[None]:
        """Offer an interaction's first response to delivery while it is handled, and its token afterwards."""
        interaction = responder.interaction
        pressed = str(interaction.message.id) if interaction.message else ""
        keys: list[Viewer | str] = [viewer, pressed] if pressed else [viewer]
        for key in keys:
            self._responding.setdefault(key, []).append(responder)
        try:
            yield
        finally:
            for key in keys:
                self._responding[key].remove(responder)
                if not self._responding[key]:
                    del self._responding[key]
            if responder.acknowledged:
                self._newest.put(viewer, responder)
            if responder.original is Original.PRESSED and is_private(interaction):
                self._editors.put(pressed, Editor(interaction))
            interaction.message = None  # Most of its size, and it may be kept for a quarter of an hour.

    def can_send(self, viewer: Viewer) -> bool:
        return bool(self._senders(viewer))

    def can_edit(self, message_id: str) -> bool:
        return bool(self._editors.get(message_id) or self._presses_on(message_id))

    async def send(self, viewer: Viewer, content: Content) -> Sent:
        for responder in self._senders(viewer):
            try:
                # Deferring keeps the token able to redraw the table. In a crowd, one call each matters more.
                if self._crowd_size(responder) == 1:
                    await responder.defer()
                return await self.answer(responder, content)
            except Expired:
                if self._newest.get(viewer) is responder:
                    self._newest.pop(viewer)
        raise Unreachable("they have used nothing of the bot's in that channel lately")

    async def answer(self, responder: Responder, content: Content) -> Sent:
        sent, editor = await responder.send(content)
        self._editors.put(sent.id, editor)
        return sent

    async def edit(self, sent: Sent, content: Content) -> None:
        """Raises `Expired` if no token reaches the message."""
        for responder in self._presses_on(sent.id):
            with suppress(Expired):
                return await responder.redraw(content, sent.image)
        if editor := self._editors.get(sent.id):
            try:
                await editor.edit(content, sent.image)
                return None
            except Expired:
                self._editors.pop(sent.id)
        raise Expired("no token reaches the message")

    async def delete(self, message_id: str) -> None:
        editor = self._editors.pop(message_id)
        with suppress(Expired):
            if not editor and (presses := self._presses_on(message_id)):
                await presses[0].defer()
                editor = Editor(presses[0].interaction) if presses[0].can_redraw else None
            if editor:
                return await editor.delete()
        raise MessageGone("no token reaches the message")

    async def defer_in_crowd(self, viewer: Viewer) -> None:
        """In a crowd, a press is acknowledged before its panel is edited, to be in time for Discord."""
        for responder in tuple(self._responding.get(viewer, ())):
            if self._crowd_size(responder) > 1:
                with suppress(Expired):
                    await responder.defer()

    def _crowd_size(self, responder: Responder) -> int:
        """How many presses on the same public message are in hand, this one included."""
        message = responder.interaction.message
        if not message or is_private(responder.interaction):
            return 0
        return len(self._responding.get(str(message.id), ()))

    def _senders(self, viewer: Viewer) -> list[Responder]:
        """The newest first."""
        known = (*reversed(self._responding.get(viewer, ())), self._newest.get(viewer))
        return [responder for responder in known if responder and responder.original is not Original.DEAD]

    def _presses_on(self, message_id: str) -> list[Responder]:
        """Those still waiting for a first response come first, since an edit then answers them too."""
        presses = (press for press in self._responding.get(message_id, ()) if press.can_redraw)
        return sorted(presses, key=lambda press: press.acknowledged)
