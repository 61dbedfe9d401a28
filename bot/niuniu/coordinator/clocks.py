"""Deadlines, and the pausing of tables while nobody can play at them.

A deadline that falls due does not take effect at once. First the platform is asked to show that its link
was alive, and that every press made until then has been handed in. If it cannot, the table stands still,
late presses count, and the phase gets a fresh clock when the link is back.
"""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from niuniu.coordinator.background import Background
from niuniu.coordinator.state import State
from niuniu.coordinator.tables import end_table, step_table
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game import events
from niuniu.game.record import Ending
from niuniu.model.clock import MINUTE, Clock, Timer
from niuniu.model.ids import TableKey, platform_of
from niuniu.model.tasks import Tasks

log = logging.getLogger(__name__)

_ASK_AGAIN_SECONDS = 2
_BACKSTOP_SECONDS = MINUTE


class Links(Protocol):
    """What the clocks need to know about the way to the players."""

    async def confirm(self, community: str, key: TableKey) -> bool:
        """Whether every press for the table until now has been handed in. False if the link is down."""

    def is_delivering(self, key: TableKey) -> bool:
        """Whether a message that the table's phase waits for is still queued, or being tried again."""


@dataclass(slots=True)
class _Alarm:
    deadline: float
    timer: Timer
    link_lost: bool = False


class Clocks:
    links: Links

    def __init__(
        self, background: Background, state: State, clock: Clock, tasks: Tasks, last_up: dict[str, float]
    ) -> None:
        """`last_up` has each platform's last stored heartbeat, which measures an outage over a restart."""
        self._background = background
        self._state = state
        self._clock = clock
        self._tasks = tasks
        self._last_up = last_up
        self.up_platforms: set[str] = set()
        self._alarms: dict[TableKey, _Alarm] = {}
        self._resuming: set[TableKey] = set()

    def happen(self, key: TableKey, event: events.TimeUp | events.Delivered, at: float = 0) -> None:
        async def run(uow: UnitOfWork) -> None:
            if uow.tables.get(key) and self._running(key):
                await step_table(uow, key, event)

        self._background.submit(run, key, at)

    def _running(self, key: TableKey) -> bool:
        platform = platform_of(self._state.key_of(key.community))
        return platform in self.up_platforms and key not in self._resuming

    # Deadlines

    def arm(self, key: TableKey) -> None:
        """Make the table's alarm match its deadline."""
        table = self._state.tables.get(key)
        deadline = table.deadline if table and self._running(key) else None
        alarm = self._alarms.get(key)
        if alarm and alarm.deadline != deadline:
            self._alarms.pop(key).timer.cancel()
        if deadline is not None and key not in self._alarms:
            self._alarms[key] = _Alarm(deadline, self._clock.call_at(deadline, partial(self._ring, key)))

    def _ring(self, key: TableKey) -> None:
        table, alarm = self._state.tables[key], self._alarms[key]
        waited = self._clock.now() - table.deadline + _BACKSTOP_SECONDS
        if (
            not table.clock_started
            and self.links.is_delivering(key)
            and waited < table.rules.idle_minutes * MINUTE
        ):
            self._ring_again(key, alarm)
        else:
            self._tasks.start(self._confirm(key, alarm))

    def _ring_again(self, key: TableKey, alarm: _Alarm) -> None:
        alarm.timer = self._clock.call_at(self._clock.now() + _ASK_AGAIN_SECONDS, partial(self._ring, key))

    async def _confirm(self, key: TableKey, alarm: _Alarm) -> None:
        community = self._state.key_of(key.community)
        alive = bool(community) and await self.links.confirm(community, key)
        if self._alarms.get(key) is not alarm:  # The table has moved on meanwhile.
            return
        table = self._state.tables[key]
        if not alive:
            if not alarm.link_lost:
                log.warning("Round %s is paused until the link to its chat is back", table.round_id)
            alarm.link_lost = True
            self._ring_again(key, alarm)
        elif alarm.link_lost:
            self._resume(key, since=alarm.deadline)
        else:
            del self._alarms[key]
            self.happen(key, events.TimeUp(table.round_id, table.phase), table.deadline)

    def is_cut_off(self, platform: str) -> bool:
        return any(alarm.link_lost for key in self._tables_on(platform) if (alarm := self._alarms.get(key)))

    # Outages

    def _tables_on(self, platform: str) -> list[TableKey]:
        return [
            key for key in self._state.tables if platform_of(self._state.key_of(key.community)) == platform
        ]

    async def up(self, platform: str, outages: bool = True) -> None:
        """With `outages` false, no time down is long enough to end a table."""
        self.up_platforms.add(platform)
        since = self._last_up.get(platform, 0) if outages else self._clock.now()
        resuming = [self._resume(key, since) for key in self._tables_on(platform)]
        await asyncio.gather(*resuming, return_exceptions=True)

    def _resume(self, key: TableKey, since: float) -> asyncio.Future[object]:
        """Give the table a fresh clock, or end it if nobody could play for longer than `idle_minutes`."""

        async def resume(uow: UnitOfWork) -> None:
            if table := uow.tables.get(key):
                if uow.now - max(since, table.active_at) > table.rules.idle_minutes * MINUTE:
                    await end_table(uow, key, Ending.OUTAGE)
                else:
                    await step_table(uow, key, events.Resume())
            uow.undo_log.append(uow.resumed, key)

        self._resuming.add(key)
        self.arm(key)
        return self._background.submit(resume, key)

    def resumed(self, key: TableKey) -> None:
        self._resuming.discard(key)

    def down(self, platform: str) -> None:
        self._last_up[platform] = self._clock.now()
        self.up_platforms.discard(platform)
        for key in self._tables_on(platform):
            self.arm(key)
