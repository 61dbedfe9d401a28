"""What all the messages of one channel's table share."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.platform import Address
from niuniu.chat.rendering import Renderer
from niuniu.coordinator.background import Background
from niuniu.coordinator.clocks import Clocks
from niuniu.coordinator.presence import Presence
from niuniu.model.clock import Clock
from niuniu.model.ids import PlayerId, TableKey
from niuniu.model.request import Sent


@dataclass(slots=True, eq=False)
class Channel:
    key: TableKey
    address: Address
    outbox: Outbox
    renderer: Renderer
    background: Background
    clocks: Clocks
    presence: Presence
    clock: Clock
    newest: Sent | None = None
    """The table or result that was posted last."""
    after_result: list[Callable[[], None]] | None = None
    """While an update that posts a result is followed: what is to be done once that result is out."""

    @property
    def in_browser(self) -> Set[PlayerId]:
        return self.presence.in_browser(self.key)

    def link(self) -> str:
        return self.outbox.platform.link(self.address, self.newest)
