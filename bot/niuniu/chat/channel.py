"""What all the messages of one channel's table share."""

from dataclasses import dataclass

from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.platform import Address, Sent
from niuniu.chat.rendering import Renderer
from niuniu.coordinator.background import Background
from niuniu.model.clock import Clock
from niuniu.model.ids import TableKey


@dataclass(slots=True, eq=False)
class Channel:
    key: TableKey
    address: Address
    outbox: Outbox
    renderer: Renderer
    background: Background
    clock: Clock
    newest: Sent | None = None
    """The table or result that was posted last."""

    def link(self) -> str:
        return self.outbox.platform.link(self.address, self.newest)
