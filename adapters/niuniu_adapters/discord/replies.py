"""A person's ephemeral answers. What they asked to read stays; what is out of date is taken away."""

import logging

from niuniu.chat.platform import DeliveryError
from niuniu.model.clock import Clock
from niuniu.model.screen import Reply, ReplyKind
from niuniu_adapters.discord.expiring import Expiring
from niuniu_adapters.discord.messages import Content
from niuniu_adapters.discord.responder import Responder
from niuniu_adapters.discord.tokens import Tokens, Viewer

log = logging.getLogger(__name__)


class PrivateReplies:
    def __init__(self, tokens: Tokens, clock: Clock) -> None:
        self._tokens = tokens
        self._notes: Expiring[str] = Expiring(clock)
        """By viewer, the last refusal or confirmation of a move. Their next move or refusal outdates it."""
        self._views: Expiring[str] = Expiring(clock)
        """By viewer, the answer that stands in for their panel. The next one, or a panel, outdates it."""
        self._menus: Expiring[bool] = Expiring(clock)
        """By their ids, the answers that have buttons."""

    async def show(
        self, responder: Responder, viewer: Viewer, reply: Reply, content: Content, is_move: bool
    ) -> None:
        sent = await self._tokens.answer(responder, self._tokens.lightened(content, viewer[0]))
        if not sent.ephemeral:
            return
        if content.buttons or content.role_picker:
            self._menus.put(sent.id, True)
        if reply.is_panel or reply.kind is ReplyKind.REFUSED or (is_move and reply.kind is ReplyKind.DONE):
            outdated = self._take_outdated(viewer, reply)
            (self._views if reply.is_panel else self._notes).put(viewer, sent.id)
            await self._delete(*outdated)

    async def clear_outdated(self, viewer: Viewer, reply: Reply) -> None:
        """For a reply that the table or a panel shows."""
        await self._delete(*self._take_outdated(viewer, reply))

    async def clear_menu(self, message_id: str) -> None:
        if self._menus.get(message_id):
            await self._delete(message_id)

    def keep(self, viewer: Viewer, message_id: str) -> None:
        """The message has become the person's panel, or a page that they turned to."""
        for latest in (self._notes, self._views):
            if latest.get(viewer) == message_id:
                latest.pop(viewer)

    def adopt(self, viewer: Viewer, message_id: str) -> None:
        """The message has become the person's panel, which is no menu."""
        self.keep(viewer, message_id)
        self._menus.pop(message_id)

    def _take_outdated(self, viewer: Viewer, reply: Reply) -> tuple[str | None, ...]:
        return self._notes.pop(viewer), self._views.pop(viewer) if reply.is_panel else None

    async def _delete(self, *message_ids: str | None) -> None:
        for message_id in filter(self._tokens.can_edit, filter(None, message_ids)):
            self._menus.pop(message_id)
            try:
                await self._tokens.delete(message_id)
            except DeliveryError as error:  # An old answer that stays does no harm.
                log.info("An old answer on Discord was not deleted: %s", error)
