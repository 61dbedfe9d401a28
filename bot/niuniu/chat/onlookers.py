"""The one message that the chat keeps current while everyone who plays is in the browser."""

from functools import partial

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import PendingEdit, Post, Priority, Rendered
from niuniu.chat.platform import Unreachable
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.ids import PostKey, RoundId


class OnlookersPost(Post):
    """Each result takes the place of the last, if the chat has a call to spare. No round waits for it."""

    def __init__(self, channel: Channel, round_id: RoundId) -> None:
        super().__init__(channel.address)
        self._channel = channel
        self._round = round_id

    def show(self, round_id: RoundId) -> None:
        self._round = round_id
        self._channel.background.submit(partial(no_longer_owed, round_id))
        self._channel.outbox.want(self, Priority.REDRAW)

    async def render(self) -> Rendered | None:
        return await self._channel.renderer.onlookers(self._round)

    def finished(self) -> None:
        self._channel.newest = self.sent or self._channel.newest

    def unreachable(self, error: Unreachable, pending: PendingEdit) -> None:
        """The loss of the channel is reported like any other."""


async def no_longer_owed(round_id: RoundId, uow: UnitOfWork) -> None:
    uow.posts[PostKey(round_id)] = None
