"""Time, as something that is handed in."""

import asyncio
import heapq
import itertools
import time
from collections.abc import Callable
from typing import Protocol

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the Unix epoch on a steady clock, which starts at the wall's time and never steps."""

    def skew(self) -> int:
        """How many seconds the wall clock has since been set forward. Add it to what is stored or shown."""

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer: ...


async def sleep(clock: Clock, seconds: float) -> None:
    """For adapters. The core itself only sets timers."""
    if seconds <= 0:
        return
    over = asyncio.Event()
    timer = clock.call_at(clock.now() + seconds, over.set)
    try:
        await over.wait()
    finally:
        timer.cancel()


def age_of(clock: Clock, stamp: float) -> float:
    """Seconds since a platform's timestamp. After a step either clock may be the right one, so the less."""
    return clock.now() + min(0, clock.skew()) - stamp


class SystemClock:
    def __init__(self) -> None:
        self._origin = time.time() - time.monotonic()

    def now(self) -> float:
        return self._origin + time.monotonic()

    def skew(self) -> int:
        return round(time.time() - self.now())

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0.0, when - self.now()), callback)


class _ManualTimer:
    __slots__ = ("callback",)

    def __init__(self, callback: Callable[[], None]) -> None:
        self.callback: Callable[[], None] | None = callback

    def cancel(self) -> None:
        self.callback = None


class ManualClock:
    """Stands still until it is moved. The terminal plays on one, so that clocks wait for the person."""

    def __init__(self, now: float) -> None:
        self._now = now
        self._timers: list[tuple[float, int, _ManualTimer]] = []
        self._order = itertools.count()

    def now(self) -> float:
        return self._now

    def skew(self) -> int:
        return 0

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        timer = _ManualTimer(callback)
        heapq.heappush(self._timers, (when, next(self._order), timer))
        return timer

    def tick(self, until: float) -> bool:
        """Move to the next timer due by `until` and fire it. With none, move to `until` and return False."""
        while self._timers and self._timers[0][0] <= until:
            when, _, timer = heapq.heappop(self._timers)
            if timer.callback:
                self._now = max(self._now, when)
                timer.callback()
                return True
        self._now = max(self._now, until)
        return False
