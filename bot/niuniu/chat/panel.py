"""One panel: a player's private message at a table, either in their DM or ephemeral in the group."""

from collections.abc import Awaitable
from typing import Protocol

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import PendingEdit, Post, Rendered
from niuniu.chat.platform import Address, Route, Unreachable
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.clock import MINUTE
from niuniu.model.ids import PlayerId
from niuniu.model.request import Sent
from niuniu.store.rows import PanelKey, StoredPanel

_SOME_PICTURE = "?"
"""The stored picture of a panel that has had one. Storing each name would cost a commit every hand."""
_RESULTS_BEFORE_MOVING = 2
"""Where moving a panel spends the bot's budget, and in a crowd, where there are many to move."""


class PanelOwner(Protocol):
    """The player whose panel it is."""

    def render(self, panel: "Panel") -> Awaitable[Rendered | None]: ...

    def panel_finished(self, panel: "Panel") -> None: ...

    def panel_unreachable(self, panel: "Panel", pending: PendingEdit) -> None: ...


class Panel(Post):
    patience: float = 10 * MINUTE

    def __init__(self, channel: Channel, player: PlayerId, owner: PanelOwner, to: Address) -> None:
        super().__init__(to)
        self.in_group = not to.private
        self.buried = False
        """Newer messages have pushed it out of view, so the next edit sends it anew."""
        self.results_below = 0
        """How many results have been posted in the group since it was."""
        self._placed = ""
        self._channel = channel
        self._owner = owner
        self._player = player
        self._stored: StoredPanel | None = None

    def restore(self, stored: StoredPanel) -> None:
        self._stored = stored
        self.sent = Sent(stored.message, stored.image, stored.dm_channel, self.in_group)
        self._placed, self.results_below = stored.message, 1  # How many is not stored, so it moves soon.

    @property
    def exists(self) -> bool:
        return self.sent is not None or not self.up_to_date

    @property
    def reachable(self) -> bool:
        route = self._channel.outbox.platform.route
        return route(self.to, self.sent) is not Route.NONE or route(self.to, None) is not Route.NONE

    @property
    def far_up(self) -> bool:
        return self.results_below >= _RESULTS_BEFORE_MOVING

    @property
    def out_of_view(self) -> bool:
        """Whether results have pushed it up far enough to be worth moving, and it can be moved now."""
        if not (self.in_group and self.sent and self.results_below):
            return False
        route = self._channel.outbox.platform.route(self.to, None)
        return route is Route.FREE or (route is Route.PACED and self.far_up)

    def adopt(self, pressed: Sent) -> None:
        """The message that the player is pressing becomes the panel, in place of any other."""
        self.buried = False
        if self.call or (self.sent and self.sent.id == pressed.id):
            return
        self.delete()
        self.sent, self._placed = pressed, pressed.id
        self.store()

    def delete(self) -> None:
        if self.sent:
            self._channel.outbox.delete(self.to, self.sent)
        self.sent = self.shown = None

    def discard(self) -> None:
        self.delete()
        self.store()

    def forget(self) -> None:
        """Leave the message as it is, never to be edited again."""
        self.sent = None
        self.store()

    async def render(self) -> Rendered | None:
        return await self._owner.render(self)

    def finished(self) -> None:
        if self.sent and self.sent.id != self._placed:
            self._placed, self.results_below = self.sent.id, 0
        if self.sent and self.sent.dm_channel:
            self.to = self.to._replace(channel=self.sent.dm_channel)
        self._owner.panel_finished(self)

    def unreachable(self, error: Unreachable, pending: PendingEdit) -> None:
        self._owner.panel_unreachable(self, pending)

    def store(self) -> None:
        sent, old = self.sent, self._stored
        # What only an interaction's token can edit does not outlive the process.
        if sent and not (self.in_group and self._channel.outbox.platform.route(self.to, sent) is Route.FREE):
            pictured = sent.image or (old and old.message == sent.id and old.image)
            self._stored = StoredPanel(sent.id, _SOME_PICTURE if pictured else "", sent.dm_channel)
        else:
            self._stored = None
        if self._stored != old:
            self._channel.background.submit(self._write)

    async def _write(self, uow: UnitOfWork) -> None:
        uow.panels[PanelKey(self._channel.key, self._player, self.in_group)] = self._stored
