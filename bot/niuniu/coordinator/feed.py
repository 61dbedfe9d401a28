"""The feed: the one way by which a front end hears of a commit."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from niuniu.coordinator.snapshot import Members, Snapshot
from niuniu.game.record import Record
from niuniu.game.tally import FinalTally
from niuniu.model.ids import PlayerId, TableKey
from niuniu.model.plans import Errand
from niuniu.model.request import Request
from niuniu.model.screen import Reply
from niuniu.store.access import Revocation
from niuniu.store.rows import Community

log = logging.getLogger(__name__)


class Mover(NamedTuple):
    """Who made a request about a channel's table, from where, and what came of it."""

    key: TableKey
    player: PlayerId
    request: Request
    """As it was understood."""
    reply: Reply
    opened_table: bool


class TableUpdate(NamedTuple):
    """What one commit did in one channel."""

    key: TableKey
    revision: int
    """It rises with each commit, also across a restart."""
    community: Community
    members: Members
    before: Snapshot | None
    after: Snapshot | None
    """None where no table is open."""
    changed: bool
    """Whether the table changed in more than its clock."""
    opens_phase: bool
    """Whether a clock now waits for the audience to be shown the table."""
    resumed: bool
    """Play was interrupted, so everything should be shown afresh."""
    records: tuple[Record, ...]
    tallies: tuple[FinalTally, ...]
    movers: tuple[Mover, ...]
    reposts: tuple[PlayerId | None, ...]
    """Those who asked to be sent their hand again, and None if the table itself was asked for."""


class Subscriber:
    """Its methods must not wait. Whatever takes time they start as a task, so that they hold up nobody."""

    def table_updated(self, update: TableUpdate) -> None: ...

    def community_moved(self, community: Community) -> None:
        """It has a new key, as when a Telegram group becomes a supergroup."""

    def presence_changed(self, key: TableKey, player: PlayerId) -> None:
        """They have come to the browser, or left it."""

    def errand_owed(self, errand: Errand, community: Community) -> None:
        """Something is to be posted or done in its chat. It stays stored until a job deletes it."""

    def access_ended(self, revocation: Revocation) -> None: ...


class Feed:
    def __init__(self) -> None:
        self.snapshots: dict[TableKey, Snapshot] = {}
        """Of every open table, for a subscriber that starts to follow one."""
        self._subscribers: list[Subscriber] = []

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def publish(self, tell: Callable[[Subscriber], None]) -> None:
        for subscriber in self._subscribers:
            try:
                tell(subscriber)
            except Exception:
                log.exception("%s could not follow a commit", type(subscriber).__name__)
