"""A regular commit that shows the bot to be alive.

It dates each platform's last time up, which measures an outage across a crash; it expires what is kept for
a time; and for a service it stores the `Status`.
"""

import asyncio
import json
from collections import defaultdict
from dataclasses import asdict

from niuniu.chat.platform import Counts
from niuniu.chat.subscriber import Chat
from niuniu.coordinator.access import erase_unplayed_rooms
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.feed import Subscriber, TableUpdate
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.clock import HOUR, Clock, Timer
from niuniu.model.status import STATUS_SECONDS, PlatformStatus, Status

_PLAYING_SECONDS = 15


class Heartbeat(Subscriber):
    def __init__(self, coordinator: Coordinator, chat: Chat, clock: Clock) -> None:
        self.counts: defaultdict[str, Counts] = defaultdict(Counts)
        self._coordinator = coordinator
        self._chat = chat
        self._clock = clock
        self._started_at = clock.now()
        self._connected: dict[str, tuple[bool, float]] | None = None
        """By platform, with when that last changed. None while no status is kept."""
        self._next: tuple[float, Timer] | None = None
        self._stopped = False
        self._swept_at = 0.0
        self._latest: tuple[float, asyncio.Future[None]] | None = None
        self._rounds_played = 0

    def table_updated(self, update: TableUpdate) -> None:
        self._rounds_played += len(update.records)
        if update.before is None:
            self._schedule()

    def keep_status(self, platforms: tuple[str, ...]) -> None:
        self._connected = dict.fromkeys(platforms, (False, self._clock.now()))
        self.beat()

    def beat(self) -> None:
        async def write(uow: UnitOfWork) -> None:
            uow.heartbeats |= dict.fromkeys(self._coordinator.clocks.up_platforms, uow.now)
            uow.prune_at = uow.now
            if uow.now >= self._swept_at + HOUR:
                self._swept_at = uow.now
                await erase_unplayed_rooms(uow)
            if self._connected is not None:
                uow.status = json.dumps(asdict(self._status(self._connected, uow.now)))

        if self._stopped:
            return
        self._cancel()
        # The next beat does as well as a retry, so a failure is only collected.
        written = self._coordinator.batches.submit(write)
        written.add_done_callback(lambda outcome: outcome.cancelled() or outcome.exception())
        self._latest = self._clock.now(), written
        self._schedule()

    async def can_store(self) -> bool:
        """Whether a beat of the last second was stored. Asking more often writes no more."""
        if self._latest is None or self._latest[0] <= self._clock.now() - 1:
            self.beat()
        assert self._latest is not None
        written = self._latest[1]
        await asyncio.wait([written])
        return written.exception() is None

    def stop(self) -> None:
        self._stopped = True
        self._cancel()

    def _schedule(self) -> None:
        if self._connected is not None:
            seconds = STATUS_SECONDS
        else:
            playing = self._coordinator.state.tables and self._coordinator.clocks.up_platforms
            seconds = _PLAYING_SECONDS if playing else HOUR
        when = self._clock.now() + seconds
        if not self._stopped and (self._next is None or when < self._next[0]):
            self._cancel()
            self._next = (when, self._clock.call_at(when, self.beat))

    def _cancel(self) -> None:
        if self._next:
            self._next[1].cancel()
            self._next = None

    def _status(self, history: dict[str, tuple[bool, float]], now: float) -> Status:
        clocks, outboxes, platforms = self._coordinator.clocks, self._chat.outboxes, {}
        for name in sorted({*history, *outboxes}):
            connected = name in clocks.up_platforms and not clocks.is_cut_off(name)
            if name not in history or history[name][0] != connected:
                history[name] = (connected, now)
            counts, outbox = self.counts[name], outboxes.get(name)
            waiting, stuck = (outbox.waiting, outbox.stuck_seconds) if outbox else (0, 0)
            figures = counts.calls, counts.rate_limited, waiting, stuck, counts.problem
            platforms[name] = PlatformStatus(connected, history[name][1], *figures)
        tables = len(self._coordinator.state.tables)
        return Status(now, self._started_at, tables, self._rounds_played, platforms)
