"""Under `results = last`: a table's newest result, which the next one replaces."""

from niuniu.chat.channel import Channel
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.ids import PostKey, RoundId, TableKey
from niuniu.model.request import Sent
from niuniu.store.rows import Posted


def key_of(table: TableKey) -> PostKey:
    """Its row in `posts`, by which a restart finds it. No round has such an id."""
    return PostKey(RoundId(f"last:{table.community}:{table.channel}"))


class LastResult:
    def __init__(self, channel: Channel) -> None:
        self.sent: Sent | None = None
        self._channel = channel

    def replace_with(self, sent: Sent) -> None:
        if self.sent and self.sent.id != sent.id:
            self._channel.outbox.delete(self._channel.address, self.sent)
        self.sent = sent
        self._channel.background.submit(self._store)

    def keep(self) -> None:
        """Leave it in the chat for good."""
        if self.sent:
            self.sent = None
            self._channel.background.submit(self._store)

    async def _store(self, uow: UnitOfWork) -> None:
        key, sent = key_of(self._channel.key), self.sent
        uow.posts[key] = Posted(key, self._channel.key, sent.id, sent.image) if sent else None
