"""The interaction tokens that are still good, and the messages that each can reach.

An ephemeral message can be sent only through an interaction of that person in that channel, and edited only
through the one that made it or a later press on it. Such calls are outside the bot's limits, but a
channel has few follow-ups. So a first response is kept for the answer to the person who is waiting.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from niuniu.chat.platform import MessageGone, Unreachable
from niuniu.model.clock import MINUTE, Clock
from niuniu.model.request import Sent
from niuniu_adapters.discord.errors import Expired
from niuniu_adapters.discord.expiring import Expiring
from niuniu_adapters.discord.follow_ups import FollowUps
from niuniu_adapters.discord.messages import Content
from niuniu_adapters.discord.responder import Original, Responder
from niuniu_adapters.discord.webhook import Editor, Token

log = logging.getLogger(__name__)

Viewer = tuple[str, str]
"""A channel's id and a person's key."""

_CROWD_SECONDS = 3
_BUSY_VIEWERS = 30
"""With more people than this waiting for an answer, private pictures are left out and deletions wait."""
_DELETE_AFTER_SECONDS = 0.5


@dataclass(slots=True, eq=False)
class _InHand:
    responder: Responder
    spare: bool
    """Whether the person needs no new message, so that the first response may redraw a public one."""
    in_crowd: bool
    """Whether someone else has just pressed the same public message."""


class Tokens:
    def __init__(self, clock: Clock) -> None:
        self._by_viewer: dict[Viewer, list[_InHand]] = {}
        self._by_message: dict[str, list[_InHand]] = {}
        self._newest: Expiring[Token] = Expiring(clock)
        self._editors: Expiring[Editor] = Expiring(clock)
        self._last_presser: Expiring[Viewer] = Expiring(clock, _CROWD_SECONDS)
        self._failed_uploads: Expiring[bool] = Expiring(clock, MINUTE)
        """By channel."""
        self._follow_ups = FollowUps(clock)

    @contextmanager
    def responding(self, responder: Responder, viewer: Viewer, spare: bool = False) -> Iterator[None]:
        """Offer an interaction's first response to delivery while it is handled, and its token afterwards."""
        pressed = responder.pressed
        held = _InHand(responder, spare, self._last_presser.get(pressed) not in (None, viewer))
        if responder.on_public:
            self._last_presser.put(pressed, viewer)
        self._by_viewer.setdefault(viewer, []).append(held)
        self._by_message.setdefault(pressed, []).append(held)
        try:
            yield
        finally:
            self._by_viewer[viewer].remove(held)
            self._by_message[pressed].remove(held)
            if not self._by_viewer[viewer]:
                del self._by_viewer[viewer]
            if not self._by_message[pressed]:
                del self._by_message[pressed]
            if responder.acknowledged:
                self._newest.put(viewer, responder.token)
            if responder.original is Original.PRESSED and not responder.on_public:
                self._editors.put(pressed, Editor(responder.token))
            if responder.lost_files:
                self._failed_uploads.put(responder.token.channel, True)

    def can_send(self, viewer: Viewer) -> bool:
        if waiting := self._waiting(viewer):
            return waiting[0].can_answer or self._follow_ups.has_any(viewer[0])
        return bool(self._newest.get(viewer)) and self._follow_ups.can_spare(viewer[0])

    def can_edit(self, message_id: str) -> bool:
        return bool(self._editors.get(message_id) or self._presses_on(message_id))

    def lightened(self, content: Content, channel: str, shown: str = "") -> Content:
        """A private message, less a new picture if the bot is busy or an upload there has just failed."""
        strained = self._busy or self._failed_uploads.get(channel)
        return content._replace(image=None) if strained and content.image_name not in ("", shown) else content

    async def send(self, viewer: Viewer, content: Content) -> Sent:
        for responder in self._waiting(viewer):
            with _next_if_expired():
                return await self.answer(responder, content)
        if token := self._newest.get(viewer):
            with _next_if_expired():
                return await self._follow_up(token, content)
            self._newest.pop(viewer)
        raise Unreachable("they have used nothing of the bot's in that channel lately")

    async def answer(self, responder: Responder, content: Content) -> Sent:
        sent, editor = await responder.send(content, self._follow_ups)
        self._editors.put(sent.id, editor)
        return sent

    async def edit_panel(self, viewer: Viewer, sent: Sent, content: Content) -> Sent:
        """A press on a crowded table gets its panel anew, as its first response. Delivery deletes the old.

        Someone who presses it alone keeps their panel, and their first response may redraw the table.
        """
        for held in tuple(self._by_viewer.get(viewer, ())):
            responder = held.responder
            if held.in_crowd and responder.can_answer and not (held.spare or self._presses_on(sent.id)):
                with _next_if_expired():
                    return await self.answer(responder, content)
        for held in self._by_viewer.get(viewer, ()):
            held.spare = True
        return await self.edit(sent, content)

    async def edit(self, sent: Sent, content: Content) -> Sent:
        """Raises `Expired` if no token reaches the message."""
        for responder in self._presses_on(sent.id):
            with _next_if_expired():
                return sent._replace(image=await responder.redraw(content, sent.image))
        if editor := self._editors.get(sent.id):
            with _next_if_expired():
                await editor.edit(content, sent.image)
                return sent._replace(image=content.image_name)
            self._editors.pop(sent.id)
        raise Expired("no token reaches the message")

    async def delete(self, message_id: str) -> None:
        if self._busy:
            await asyncio.sleep(_DELETE_AFTER_SECONDS)
        editor = self._editors.get(message_id)
        with suppress(Expired):
            if not editor and (presses := self._presses_on(message_id)):
                await presses[0].defer()
                editor = Editor(presses[0].token) if presses[0].can_redraw else None
            if editor:
                await editor.delete()  # Should this fail, the editor stays for another try.
                self._editors.pop(message_id)
                return
        self._editors.pop(message_id)
        raise MessageGone("no token reaches the message")

    async def _follow_up(self, token: Token, content: Content) -> Sent:
        editor, image = await token.follow_up(content, self._follow_ups)
        self._editors.put(editor.message, editor)
        if image != content.image_name:
            self._failed_uploads.put(token.channel, True)
        return Sent(editor.message, image, ephemeral=token.ephemeral)

    @property
    def _busy(self) -> bool:
        return len(self._by_viewer) > _BUSY_VIEWERS

    def _waiting(self, viewer: Viewer) -> list[Responder]:
        """Those that need no follow-up come first, and then the newest."""
        alive = (held.responder for held in reversed(self._by_viewer.get(viewer, ())))
        return sorted(
            (it for it in alive if it.original is not Original.DEAD), key=lambda it: not it.can_answer
        )

    def _presses_on(self, message_id: str) -> list[Responder]:
        """Those still waiting for a first response come first, since an edit then answers them too."""
        presses = (held.responder for held in self._by_message.get(message_id, ()) if self._may_redraw(held))
        return sorted(presses, key=lambda press: press.acknowledged)

    def _may_redraw(self, held: _InHand) -> bool:
        responder = held.responder
        if responder.on_public:  # Should the move be refused after all, saying so would take a follow-up.
            return held.spare and responder.can_redraw and self._follow_ups.can_spare(responder.token.channel)
        return responder.can_redraw


@contextmanager
def _next_if_expired() -> Iterator[None]:
    try:
        yield
    except Expired as error:
        log.info("An interaction's token was of no use: %s", error)
