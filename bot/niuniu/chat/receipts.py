"""Telling the clocks who has been shown a phase in the chat, or cannot be."""

from collections.abc import Iterable, Mapping
from functools import partial

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import Post, Priority
from niuniu.game.table import Phase
from niuniu.game.view import RoundStatus
from niuniu.model.ids import PlayerId


class Receipts:
    """Someone has been shown a phase once the public messages and their own panels are out, or given up."""

    def __init__(
        self,
        channel: Channel,
        revision: int,
        status: RoundStatus,
        public: Iterable[Post],
        panels: Mapping[PlayerId, Iterable[Post]],
    ) -> None:
        self._channel = channel
        self._revision = revision
        self._status = status
        self._public = self._wait_for(public)
        self._panels = {player: self._wait_for(own) for player, own in panels.items()}
        channel.clocks.delivering(channel.key)
        self._report()

    def _wait_for(self, posts: Iterable[Post]) -> set[Post]:
        awaited: set[Post] = set()
        for post in posts:
            if post.owed and post.owed.priority <= Priority.PHASE:
                awaited.add(post)
                post.owed.waiters.append(partial(self._delivered, awaited, post))
        return awaited

    def _delivered(self, awaited: set[Post], post: Post) -> None:
        awaited.discard(post)
        self._report()

    def _report(self) -> None:
        if self._public:
            return
        shown = [player for player, own in self._panels.items() if not own]
        self._panels = {player: own for player, own in self._panels.items() if own}
        channel, pausing = self._channel, self._status.phase is Phase.PAUSE
        report = partial(channel.clocks.shown, channel.key, self._revision, shown)
        # A pause starts late enough to end when the chat's budget covers another round.
        if pausing and (wait := channel.outbox.round_wait(channel.address) - self._status.seconds) > 0:
            channel.clock.call_at(channel.clock.now() + wait, report)
        else:
            report()
