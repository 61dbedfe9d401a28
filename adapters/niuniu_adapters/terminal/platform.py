"""The terminal as a Platform. It cannot edit what it has printed, so it gathers and waits to be asked."""

import uuid

from niuniu.chat.platform import Address, Limits, Outgoing, Platform
from niuniu.model.request import Sent
from niuniu.model.screen import Screen

Changed = dict[str, tuple[Address, Screen]]


class Terminal(Platform):
    name = "terminal"
    limits = Limits(floods=False, images=False, outages=False, group_panels=False)

    def __init__(self) -> None:
        self._changed: Changed = {}

    def take(self) -> Changed:
        """The newest version of each message that has changed since last time, by its id."""
        changed, self._changed = self._changed, {}
        return changed

    async def send(self, to: Address, message: Outgoing) -> Sent:
        return await self.edit(to, Sent(uuid.uuid4().hex), message)

    async def edit(self, to: Address, sent: Sent, message: Outgoing) -> Sent:
        self._changed[sent.id] = (to, message.screen)
        return sent

    async def delete(self, to: Address, sent: Sent) -> None:
        self._changed.pop(sent.id, None)
