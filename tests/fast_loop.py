"""An event loop with real sockets and threads, whose clock jumps to the next timer when nothing is running.

    with asyncio.Runner(loop_factory=FastLoop) as runner:
        runner.run(main())

The loop is also a `Clock` for the bot and the fakes. So one simulated time governs deadlines, long polls,
the libraries' time-outs and `asyncio.sleep`, and work itself takes no time at all. It cannot see the work of
another process.
"""

import asyncio
import fcntl
import selectors
import sys
import time
from queue import SimpleQueue

import aiosqlite.core

from tests.support import START

_LOOPBACK_SECONDS = 0.001
"""How long bytes are given to cross loopback, in real time, before the clock may jump."""
_UNSENT_BYTES = 0x894B  # SIOCOUTQNSD


class FastLoop(asyncio.SelectorEventLoop):
    def __init__(self, now=START):
        self._now = now
        self._thread_work = set()
        super().__init__(_Selector(self))
        self._clock_resolution = 1e-6  # Any finer is lost when it is added to a Unix time.

    def time(self):
        return self._now

    now = time

    def skew(self):
        return 0

    def run_in_executor(self, executor, func, *args):
        return self.hold_clock_for(super().run_in_executor(executor, func, *args))

    def hold_clock_for(self, future):
        self._thread_work.add(future)
        future.add_done_callback(self._thread_work.discard)
        return future

    def _jump(self):
        self._now = self._scheduled[0].when()


async def sent(socket):
    """Hold the clock while Linux keeps part of a burst back, as it does until an acknowledgement comes."""
    loop = asyncio.get_running_loop()
    for _ in range(200 if sys.platform == "linux" and isinstance(loop, FastLoop) else 0):
        if (
            not socket
            or socket.fileno() < 0
            or not any(fcntl.ioctl(socket.fileno(), _UNSENT_BYTES, bytes(4)))
        ):
            return
        await loop.run_in_executor(None, time.sleep, _LOOPBACK_SECONDS)


class _Selector(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop
        self._sockets_were_busy = False

    def select(self, timeout=None):
        """`timeout` is the time to the next timer: 0 if callbacks are ready, None if there is no timer."""
        if timeout == 0:
            events = super().select(0)
        elif timeout is None or self._loop._thread_work:
            events = super().select(None)
        elif not (events := super().select(_LOOPBACK_SECONDS if self._sockets_were_busy else 0)):
            self._sockets_were_busy = False
            self._loop._jump()
        self._sockets_were_busy |= bool(events)
        return events


class _WatchedQueue(SimpleQueue):
    """aiosqlite hands work to its thread through a queue, and not through the loop's executor."""

    def put_nowait(self, job):
        future, _ = job
        if future and isinstance(future.get_loop(), FastLoop):
            future.get_loop().hold_clock_for(future)
        super().put_nowait(job)


aiosqlite.core.SimpleQueue = _WatchedQueue
