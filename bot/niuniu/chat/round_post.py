"""A round's public message: the table while the round is live, then its result at the bottom of the chat."""

from collections.abc import Callable

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import PendingEdit, Post, Rendered
from niuniu.chat.platform import Unreachable
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.ids import PlayerId, PostKey, RoundId
from niuniu.model.request import Sent
from niuniu.store.rows import Posted


class RoundPost(Post):
    """It has a row in `posts` until its last edit is made, so that a restart loses no result."""

    def __init__(
        self,
        channel: Channel,
        round_id: RoundId,
        done: Callable[["RoundPost"], None],
        sent: Sent | None = None,
    ) -> None:
        super().__init__(channel.address, sent)
        self.round = round_id
        self.over = False
        """The round has ended, so the edit that it is owed is its last."""
        self.notify: tuple[PlayerId, ...] = ()
        """Those whom the next edit mentions."""
        self.refusal: Unreachable | None = None
        self.brought_down_at = 0.0
        self._channel = channel
        self._done = done
        self._stored = sent
        self._notified: tuple[PlayerId, ...] = ()

    async def render(self) -> Rendered | None:
        renderer, self._notified = self._channel.renderer, self.notify
        rendered = await renderer.public(self.round, self.to, self.notify)
        return await renderer.closed() if rendered is None and self.over and self.sent else rendered

    def finished(self) -> None:
        self.follows = None
        if self._notified:
            self.notify = ()
        if self.sent and self.sent != self._stored:
            self._channel.newest = self.sent
        last = self.over and self.up_to_date
        if last or self.sent != self._stored:
            self._stored = self.sent
            self._channel.background.submit(self._store)
        if last:
            self._done(self)

    def unreachable(self, error: Unreachable, pending: PendingEdit) -> None:
        self.refusal = error

    async def _store(self, uow: UnitOfWork) -> None:
        """Store the post as it is by now, since a job that failed is tried again after later ones."""
        key = PostKey(self.round)
        if self.over and self.up_to_date:
            uow.posts[key] = None
        elif self.sent:
            uow.posts[key] = Posted(key, self._channel.key, self.sent.id, self.sent.image)
