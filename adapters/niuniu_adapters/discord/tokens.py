"""The interaction tokens that are still good, and the messages that each can reach.

An ephemeral message can be sent only through an interaction of that person in that channel, and edited only
through the one that made it or a later press on it. Calls through a token count against no rate limit.
"""

from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from niuniu.delivery.platform import MessageGone, Sent, Unreachable
from niuniu.model.clock import MINUTE, Clock
from niuniu_adapters.discord.answering import Answering, Editor, Original
from niuniu_adapters.discord.errors import Expired
from niuniu_adapters.discord.messages import Content
from niuniu_adapters.discord.requests import is_private

T = TypeVar("T")
Place = tuple[str, str]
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
        self._in_hand: dict[Place | str, list[Answering]] = {}
        """Interactions being answered now, by their place and by the id of the message pressed."""
        self._newest: Expiring[Answering] = Expiring(clock)
        self._editors: Expiring[Editor] = Expiring(clock)

    @contextmanager
    def in_hand(self, answering: Answering, place: Place) -> Iterator[None]:
        """Offer an interaction's first response to delivery while it is handled, and its token afterwards."""
        interaction = answering.interaction
        pressed = str(interaction.message.id) if interaction.message else ""
        keys: list[Place | str] = [place, pressed] if pressed else [place]
        for key in keys:
            self._in_hand.setdefault(key, []).append(answering)
        try:
            yield
        finally:
            for key in keys:
                self._in_hand[key].remove(answering)
                if not self._in_hand[key]:
                    del self._in_hand[key]
            if answering.acknowledged:
                self._newest.put(place, answering)
            if answering.original is Original.PRESSED and is_private(interaction):
                self._editors.put(pressed, Editor(interaction))
            interaction.message = None  # Most of its size, and it may be kept for a quarter of an hour.

    def can_send(self, place: Place) -> bool:
        return bool(self._senders(place))

    def can_edit(self, message_id: str) -> bool:
        return bool(self._editors.get(message_id) or self._presses_on(message_id))

    async def send(self, place: Place, content: Content) -> Sent:
        for answering in self._senders(place):
            try:
                # Deferring keeps the token able to redraw the table. In a crowd, one call each matters more.
                if self._crowd_size(answering) == 1:
                    await answering.defer()
                return await self.answer(answering, content)
            except Expired:
                if self._newest.get(place) is answering:
                    self._newest.pop(place)
        raise Unreachable("they have used nothing of the bot's in that channel lately")

    async def answer(self, answering: Answering, content: Content) -> Sent:
        sent, editor = await answering.send(content)
        self._editors.put(sent.id, editor)
        return sent

    async def edit(self, sent: Sent, content: Content) -> None:
        """Raises `Expired` if no token reaches the message."""
        for answering in self._presses_on(sent.id):
            with suppress(Expired):
                return await answering.redraw(content, sent.image)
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

    async def defer_in_crowd(self, place: Place) -> None:
        """In a crowd, a press is acknowledged before its panel is edited, to be in time for Discord."""
        for answering in tuple(self._in_hand.get(place, ())):
            if self._crowd_size(answering) > 1:
                with suppress(Expired):
                    await answering.defer()

    def _crowd_size(self, answering: Answering) -> int:
        """How many presses on the same public message are in hand, this one included."""
        message = answering.interaction.message
        if not message or is_private(answering.interaction):
            return 0
        return len(self._in_hand.get(str(message.id), ()))

    def _senders(self, place: Place) -> list[Answering]:
        """The newest first."""
        known = (*reversed(self._in_hand.get(place, ())), self._newest.get(place))
        return [answering for answering in known if answering and answering.original is not Original.DEAD]

    def _presses_on(self, message_id: str) -> list[Answering]:
        """Those still waiting for a first response come first, since an edit then answers them too."""
        presses = (press for press in self._in_hand.get(message_id, ()) if press.can_redraw)
        return sorted(presses, key=lambda press: press.acknowledged)
