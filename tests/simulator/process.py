"""One life of the bot. Nothing here reads a real clock or starts a thread, so a seed fixes the schedule."""

import asyncio
import contextvars
import heapq
import itertools
from collections import deque

CRASH_POINTS = (
    "before a commit",
    "during a commit",
    "after a commit",
    "before a send",
    "during a send",
    "after a send",
    "at any moment",
)


class _Call:
    __slots__ = ("arguments", "callback", "context")

    def __init__(self, callback, arguments, context):
        self.callback, self.arguments = callback, arguments
        self.context = context or contextvars.copy_context()

    def cancel(self):
        self.callback = None


class Process(asyncio.AbstractEventLoop):
    """An event loop that jumps from one timer to the next, and that can die between any two callbacks."""

    def __init__(self, now):
        self.now = now
        self.ended = None
        """How it ended, once it has."""
        self.disk_well_since = 0.0
        """As it ended."""
        self._crash_point, self._passes = None, 0
        self._ready, self._timers, self._order = deque(), [], itertools.count()
        self._tasks, self._spawned = {}, {}
        self._errors = []

    # What asyncio asks of a loop

    def time(self):
        return self.now

    def get_debug(self):
        return False

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, coroutine, **options):
        task = asyncio.Task(coroutine, loop=self, **options)
        self._tasks[task] = None
        task.add_done_callback(self._tasks.pop)
        return task

    def call_soon(self, callback, *arguments, context=None):
        self._ready.append(call := _Call(callback, arguments, context))
        return call

    def call_at(self, when, callback, *arguments, context=None):
        call = _Call(callback, arguments, context)
        heapq.heappush(self._timers, (max(when, self.now), next(self._order), call))
        return call

    def call_later(self, delay, callback, *arguments, context=None):
        return self.call_at(self.now + delay, callback, *arguments, context=context)

    def call_exception_handler(self, context):
        self.fail(context.get("exception") or AssertionError(context["message"]))

    # Life and death

    def spawn(self, coroutine):
        """Start a task of the simulator's own, as an adapter would."""

        def ended(task):
            del self._spawned[task]
            if not task.cancelled() and task.exception():
                self.fail(task.exception())

        task = self.create_task(coroutine)
        self._spawned[task] = None
        task.add_done_callback(ended)

    def cancel_spawned(self):
        for task in self._spawned:
            if task is not asyncio.current_task():
                task.cancel()

    def fail(self, error):
        if not self.ended:
            self._errors.append(error)
            self.ended = "failed"

    def end(self, how):
        self.ended = self.ended or how

    def doom(self, point, passes):
        self._crash_point, self._passes = point, passes

    def dies(self, point):
        """Mark a point at which the process may be killed, and say whether it is dead."""
        if point == self._crash_point:
            self._passes -= 1
            if self._passes < 0:
                self.end(point)
        return bool(self.ended)

    def check_alive(self):
        """The dead touch nothing: every way out of the process passes through here."""
        if self.ended:
            raise asyncio.CancelledError

    def run(self, main):
        asyncio._set_running_loop(self)
        try:
            self.spawn(main)
            while not self.ended:
                while self._timers and (not self._ready or self._timers[0][0] <= self.now):
                    self.now, _, call = heapq.heappop(self._timers)
                    self._ready.append(call)
                assert self._ready, "everything is waiting, and nothing will wake it"
                self._turn()
        finally:
            self.end("failed")
            self._unwind()
            asyncio._set_running_loop(None)
        if self._errors:
            raise self._errors[0]

    def _turn(self):
        call = self._ready.popleft()
        if call.callback:
            call.context.run(call.callback, *call.arguments)

    def _unwind(self):
        """Free the abandoned tasks now, so that the garbage collector does not run them in a later life."""
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            while self._ready:
                self._turn()
        self._timers.clear()


class Clock:
    """The bot's clock. As real ones do, its timers fire a little late, or a hair early."""

    def __init__(self, process, rng):
        self._process, self._rng = process, rng

    def now(self):
        return self._process.now

    def skew(self):
        return 0

    def call_at(self, when, callback):
        return self._process.call_at(when + self._rng.choice((0, 0, 0, 0, 0, -0.001, 0.02, 0.4)), callback)
