"""At each deadline, asking the platform whether presses may still be on their way, and telling the clocks."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from niuniu.chat.platform import DeliveryError
from niuniu.chat.table_messages import TableMessages
from niuniu.model.clock import Timer
from niuniu.model.ids import TableKey
from niuniu.model.tasks import Tasks

log = logging.getLogger(__name__)

_ASK_AGAIN_SECONDS = 2


class Deadlines:
    def __init__(self, tasks: Tasks, handed_in: Callable[[str], Awaitable[None]]) -> None:
        """`handed_in` waits for the requests of a community that have arrived but are being held."""
        self._tasks = tasks
        self._handed_in = handed_in
        self._timers: dict[TableKey, tuple[float, Timer]] = {}

    def follow(self, messages: TableMessages, deadline: float | None, afresh: bool) -> None:
        old = self._timers.get(messages.channel.key)
        if old and (afresh or old[0] != deadline):
            self._timers.pop(messages.channel.key)[1].cancel()
        if deadline is not None and messages.channel.key not in self._timers:
            self._ask_at(deadline, messages, deadline)

    def _ask_at(self, when: float, messages: TableMessages, deadline: float) -> None:
        timer = messages.channel.clock.call_at(when, partial(self._ring, messages))
        self._timers[messages.channel.key] = deadline, timer

    def _ring(self, messages: TableMessages) -> None:
        channel, timer = messages.channel, self._timers[messages.channel.key]
        if not channel.outbox.running:  # A platform that is down resumes its tables when it is back.
            return
        if channel.clocks.awaits_only_browsers(channel.key):
            # The clocks need no report, unless that changes.
            self._ask_at(channel.clock.now() + _ASK_AGAIN_SECONDS, messages, timer[0])
        else:
            self._tasks.start(self._ask(messages, timer))

    async def _ask(self, messages: TableMessages, timer: tuple[float, Timer]) -> None:
        channel, deadline = messages.channel, timer[0]
        heard = await _catch_up(messages)
        if heard:
            await self._handed_in(channel.address.chat)
        if self._timers.get(channel.key) is not timer or not channel.outbox.running:
            return
        if heard:
            channel.clocks.caught_up(channel.key, deadline)
        else:
            channel.clocks.cut_off(channel.key)
            self._ask_at(channel.clock.now() + _ASK_AGAIN_SECONDS, messages, deadline)


async def _catch_up(messages: TableMessages) -> bool:
    platform = messages.channel.outbox.platform
    try:
        await platform.catch_up(messages.channel.address.chat)
        if any(panels.current is panels.dm for panels in messages.panels.values()):
            await platform.catch_up_on_dms()
    except DeliveryError:
        return False
    except Exception:  # A bug in the check must not stop every table for good.
        log.exception("The connection to a platform could not be checked")
    return True
