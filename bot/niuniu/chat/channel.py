"""What all the messages of one channel's table share."""

from dataclasses import dataclass

from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.platform import Address
from niuniu.chat.rendering import Renderer
from niuniu.coordinator.background import Background
from niuniu.coordinator.clocks import Clocks
from niuniu.model.clock import Clock
from niuniu.model.ids import TableKey
from niuniu.model.request import Sent


@dataclass(slots=True, eq=False)
class Channel:
    key: TableKey
    address: Address
    outbox: Outbox
    renderer: Renderer
    background: Background
    clocks: Clocks
    clock: Clock
    newest: Sent | None = None
    """The table or result that was posted last."""

    def link(self) -> str:
        return self.outbox.platform.link(self.address, self.newest)
