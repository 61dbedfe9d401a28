"""When each table's clock starts, and when its deadline takes effect.

Front ends report two things. A phase's clock starts once its whole audience has been `shown` it. A deadline
takes effect once the table's front end is `caught_up`: every press made until then has been handed in. If it
is `cut_off` instead, the table stands still, late presses count, and the phase later gets a fresh clock.
Nothing can be on its way from someone in the browser, so for them no deadline waits. One who
loses time between their page and the chat gets the phase a fresh clock too.
"""

import asyncio
import logging
import math
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

from niuniu.coordinator.background import Background
from niuniu.coordinator.batches import Batches
from niuniu.coordinator.feed import Subscriber, TableUpdate
from niuniu.coordinator.handovers import Handovers
from niuniu.coordinator.presence import Presence
from niuniu.coordinator.state import State
from niuniu.coordinator.tables import end_table, step_table
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game import events
from niuniu.game.player_view import audience, awaits
from niuniu.game.record import Ending
from niuniu.game.table import Table
from niuniu.game.transition import BACKSTOP_SECONDS
from niuniu.model.clock import Clock, Timer
from niuniu.model.ids import HOUSE, PlayerId, TableKey, platform_of

log = logging.getLogger(__name__)

ONLOOKERS = HOUSE
"""The audience of a table that nobody has joined: whoever may look at it where it was opened."""
_CROWD = 20
"""Among more people than this, some phone is always in trouble, and the table cannot wait for it."""


@dataclass(slots=True)
class _TableClock:
    paused: bool = False
    """It waits to be resumed, and until then nothing moves it."""
    paused_at: float | None = None
    """Since when nobody could play. None while the table runs, or is being resumed."""
    opened_in: int = 0
    """The revision that opened the phase."""
    unshown: set[PlayerId] = field(default_factory=set)
    delivering: bool = False
    deadline: float | None = None
    timer: Timer | None = None
    due: bool = False
    caught_up_to: float = -math.inf
    cut_off: bool = False
    handovers: Handovers = field(default_factory=Handovers)


class Clocks(Subscriber):
    def __init__(
        self,
        batches: Batches,
        background: Background,
        state: State,
        presence: Presence,
        clock: Clock,
        last_up: dict[str, float],
    ) -> None:
        """`last_up` has each platform's last stored heartbeat, which measures an outage over a restart."""
        self.up_platforms: set[str] = set()
        self._batches = batches
        self._background = background
        self._state = state
        self._presence = presence
        self._clock = clock
        self._last_up = last_up
        self._clocks = {
            key: _TableClock(paused=True, paused_at=last_up.get(platform_of(state.key_of(key.community)), 0))
            for key in state.tables
        }

    def table_updated(self, update: TableUpdate) -> None:
        key = update.key
        if update.after is None:
            if gone := self._clocks.pop(key, None):
                _disarm(gone)
            return
        clock = self._clocks.get(key) or self._clocks.setdefault(key, _TableClock())
        if update.resumed:
            clock.paused, clock.paused_at = False, None
        if update.opens_phase:
            clock.opened_in, clock.delivering = update.revision, False
            clock.unshown = update.after.audience or {ONLOOKERS}
            if update.resumed:
                clock.handovers.start_afresh()
            else:
                clock.handovers = Handovers()
        deadline = self._state.tables[key].deadline
        if not clock.paused and (update.opens_phase or deadline != clock.deadline):
            _disarm(clock)
            clock.deadline, clock.timer = deadline, self._clock.call_at(deadline, partial(self._ring, key))

    def presence_changed(self, key: TableKey, player: PlayerId) -> None:
        if (clock := self._clocks.get(key)) is None:
            return
        table = self._state.tables[key]
        if player in self._presence.in_browser(key):
            clock.handovers.arrived([player], self._clock.now())
            if clock.due and self.awaits_only_browsers(key):  # Their chat had been holding up the deadline.
                clock.cut_off = True
                self._expire(key, clock)
        elif table.in_play and awaits(table, player) and player in audience(table):
            if clock.unshown and not table.clock_started:
                clock.unshown.add(player)
            else:
                clock.handovers.left(player, self._clock.now())

    def stop(self) -> None:
        for clock in self._clocks.values():
            _pause(clock)

    # What front ends report

    def delivering(self, key: TableKey) -> None:
        """The phase is on its way to someone, and `shown` will follow. The backstop then waits for that."""
        self._clocks[key].delivering = True

    def shown(self, key: TableKey, revision: int, players: Collection[PlayerId] | None) -> None:
        """These players, or with None all, have been shown the table as of this revision, or cannot be."""
        clock = self._clocks.get(key)
        if clock is None or revision < clock.opened_in:
            return
        clock.handovers.arrived(players or (), self._clock.now())
        if clock.unshown:
            clock.unshown = set() if players is None else clock.unshown.difference(players)
            table = self._state.tables[key]
            if not (clock.unshown or table.clock_started):
                self.happen(key, events.Delivered(table.round_id, table.phase))

    def caught_up(self, key: TableKey, until: float) -> None:
        if clock := self._clocks.get(key):
            clock.caught_up_to = until
            self._expire(key, clock)

    def cut_off(self, key: TableKey) -> None:
        """At the table's deadline, presses may still have been on their way."""
        if (clock := self._clocks.get(key)) and not clock.cut_off:
            log.warning(
                "Round %s is paused until its players can be heard again", self._state.tables[key].round_id
            )
            clock.cut_off = True

    def unheard(self, key: TableKey, player: PlayerId) -> None:
        """Their page has gone silent, so a move of theirs may be stuck on its way."""
        self._clocks[key].handovers.unheard(player)

    def is_paused(self, key: TableKey) -> bool:
        return key in self._clocks and self._clocks[key].paused

    def is_cut_off(self, platform: str) -> bool:
        return any(self._clocks[key].cut_off for key in self._tables_on(platform))

    def awaits_only_browsers(self, key: TableKey) -> bool:
        table, in_browser = self._state.tables[key], self._presence.in_browser(key)
        if not in_browser:
            return False
        everyone = audience(table)
        awaited = {player for player in everyone if awaits(table, player)} or everyone
        return bool(awaited) and awaited <= in_browser

    def pause(self, key: TableKey) -> None:
        """None of its players can be reached. Unless it is woken, it ends as after a long outage."""
        clock, now = self._clocks.get(key), self._clock.now()
        if clock and not clock.paused:
            _pause(clock)
            ends_at = now + self._state.tables[key].idle_seconds + 1
            clock.paused_at, clock.timer = now, self._clock.call_at(ends_at, partial(self.wake, key))

    def wake(self, key: TableKey) -> None:
        if (clock := self._clocks.get(key)) and clock.paused_at is not None:
            self._resume(key, clock.paused_at)

    # Deadlines

    def happen(self, key: TableKey, event: events.Delivered | events.Grace) -> None:
        async def run(uow: UnitOfWork) -> None:
            if self._runs(uow, key):
                await step_table(uow, key, event)

        self._background.submit(run, key)

    def _runs(self, uow: UnitOfWork, key: TableKey) -> bool:
        return uow.tables.get(key) is not None and key in self._clocks and not self._clocks[key].paused

    def _ring(self, key: TableKey) -> None:
        table, clock = self._state.tables[key], self._clocks[key]
        gives_up_at = table.deadline - BACKSTOP_SECONDS + table.idle_seconds
        if not table.clock_started and clock.delivering and gives_up_at > self._clock.now():
            clock.delivering, clock.timer = False, self._clock.call_at(gives_up_at, partial(self._ring, key))
        else:
            clock.due = True
            self._expire(key, clock)

    def _expire(self, key: TableKey, clock: _TableClock) -> None:
        table = self._state.tables[key]
        if clock.due and (
            clock.caught_up_to >= table.deadline or not table.clock_started or self.awaits_only_browsers(key)
        ):
            clock.due = False
            if clock.cut_off or self._owes_time(table, clock):
                self._resume(key, since=table.deadline)
            else:
                self._background.submit(partial(self._time_up, key, table), key, table.deadline)

    def _owes_time(self, table: Table, clock: _TableClock) -> bool:
        if not (clock.handovers and table.in_play) or len(everyone := audience(table)) > _CROWD:
            return False
        return clock.handovers.excuse({it for it in everyone if awaits(table, it)}, self._clock.now())

    async def _time_up(self, key: TableKey, table: Table, uow: UnitOfWork) -> None:
        if not self._runs(uow, key):
            return
        unmoved = uow.tables[key].deadline == table.deadline and table.in_play and table.clock_started
        if unmoved and self._batches.failed_at > table.deadline - table.seconds:
            await _resume(key, table.deadline, uow)  # Moves could not be stored while the clock ran.
        else:
            await step_table(uow, key, events.TimeUp(table.round_id, table.phase))

    # Outages

    def _tables_on(self, platform: str) -> list[TableKey]:
        return [key for key in self._clocks if platform_of(self._state.key_of(key.community)) == platform]

    async def up(self, platform: str, outages: bool = True) -> None:
        """With `outages` false, no time down is long enough to end a table."""
        self.up_platforms.add(platform)
        since = self._last_up.get(platform, 0) if outages else self._clock.now()
        resuming = [self._resume(key, since) for key in self._tables_on(platform)]
        await asyncio.gather(*resuming, return_exceptions=True)

    def down(self, platform: str) -> None:
        self._last_up[platform] = self._clock.now()
        self.up_platforms.discard(platform)

    def _resume(self, key: TableKey, since: float) -> asyncio.Future[object]:
        _pause(self._clocks[key])
        return self._background.submit(partial(_resume, key, since), key)


def _disarm(clock: _TableClock) -> None:
    if clock.timer:
        clock.timer.cancel()
    clock.deadline, clock.timer, clock.due, clock.cut_off = None, None, False, False


def _pause(clock: _TableClock) -> None:
    _disarm(clock)
    clock.paused, clock.paused_at = True, None


async def _resume(key: TableKey, since: float, uow: UnitOfWork) -> None:
    """Give the table a fresh clock, or end it if nobody could play for longer than it may idle."""
    if table := uow.tables.get(key):
        if uow.now - uow.skew - max(since, table.active_at) > table.idle_seconds:
            await end_table(uow, key, Ending.OUTAGE)
        else:
            await step_table(uow, key, events.Resume())
    uow.undo_log.append(uow.resumed, key)
