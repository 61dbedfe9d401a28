"""A round's public message: the table while the round is live, then its result at the bottom of the chat."""

from collections.abc import Callable

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import PendingEdit, Post, Priority, Rendered
from niuniu.chat.platform import Unreachable
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game.record import Record
from niuniu.model.ids import PlayerId, PostKey, RoundId
from niuniu.model.request import Sent
from niuniu.store.rows import Posted

_SUSPENSE_SECONDS = 2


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
        self.result_of: Record | None = None
        """The round whose result it last showed. None for a table or a tally."""
        self.holds_banker_back = False
        """Its next edit shows only the players' hands, and the one after that turns the banker's."""
        self.after_result: list[Callable[[], None]] = []
        """Each is called once the whole result has been posted, or given up."""
        self.notify: tuple[PlayerId, ...] = ()
        """Those whom the next edit mentions."""
        self.refusal: Unreachable | None = None
        self.brought_down_at = 0.0
        self._channel = channel
        self._done = done
        self._stored = sent
        self._notified: tuple[PlayerId, ...] = ()
        self._shows_turning = False

    async def render(self) -> Rendered | None:
        renderer, self._notified = self._channel.renderer, self.notify
        self._shows_turning = self.holds_banker_back
        if self._shows_turning:  # Owed from now, so that no later message comes between the two.
            self._turn_banker_soon()
        rendered = await renderer.public(self.round, self.to, self.notify, self._shows_turning)
        self.result_of = await renderer.record(self.round) if self.over else None
        return await renderer.closed() if rendered is None and self.over and self.sent else rendered

    def _turn_banker_soon(self) -> None:
        self._channel.outbox.want(self, Priority.URGENT, after=_SUSPENSE_SECONDS)

    def finished(self) -> None:
        self.follows = None
        if self._shows_turning:
            self.holds_banker_back = False
            self._turn_banker_soon()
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
            for then in self.after_result:
                then()

    def unreachable(self, error: Unreachable, pending: PendingEdit) -> None:
        self.refusal = error

    async def _store(self, uow: UnitOfWork) -> None:
        """Store the post as it is by now, since a job that failed is tried again after later ones."""
        key = PostKey(self.round)
        if self.over and self.up_to_date:
            uow.posts[key] = None
        elif self.sent:
            uow.posts[key] = Posted(key, self._channel.key, self.sent.id, self.sent.image)
