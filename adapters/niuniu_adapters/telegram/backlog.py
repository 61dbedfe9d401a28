"""Knowing that no press is still on its way, so that a deadline may take effect.

A long poll that is quiet looks the same as one whose connection has died. So when a deadline rings, Telegram
is asked how many updates it still holds, which takes one round trip and leaves the poll alone.
"""

import asyncio
import math
from contextlib import suppress

from telegram.error import BadRequest, TelegramError

from niuniu.chat.platform import Unavailable
from niuniu_adapters.telegram.errors import lacks_method
from niuniu_adapters.telegram.wire import Api

_CONFIRM_SECONDS = 5
_ASK_AGAIN_SECONDS = 0.5
_RACE_SECONDS = 1
"""A question this near to either end of a poll may have reached Telegram outside it."""


class Backlog:
    """Its times are the event loop's."""

    def __init__(self, api: Api) -> None:
        self.counts_updates = True
        """False for a server that does not truly say how many it holds. Then only polls are proof."""
        self._api = api
        self._heard_until = self._told_of_updates_at = -math.inf
        self._polled = asyncio.Event()
        self._asking = asyncio.Lock()

    def heard_until(self, when: float) -> None:
        """Everything that people did before this time has been handed to the core."""
        self._heard_until = max(self._heard_until, when)
        self._polled.set()

    def was_quiet(self, since: float, until: float) -> None:
        """A poll that was held for this long came back empty."""
        if since + _RACE_SECONDS < self._told_of_updates_at < until - _RACE_SECONDS:
            self.counts_updates = False  # A count that never falls to zero would hold every deadline back.
        self.heard_until(until)

    async def confirm(self) -> None:
        asked_at = asyncio.get_running_loop().time()
        try:
            async with asyncio.timeout(_CONFIRM_SECONDS), self._asking:  # One answer serves all who wait.
                while self._heard_until < asked_at:
                    self._polled.clear()
                    await self.ask()
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_ASK_AGAIN_SECONDS):
                            await self._polled.wait()
        except TimeoutError:
            raise Unavailable("Telegram may hold presses that have not reached us") from None

    async def ask(self) -> None:
        if not self.counts_updates:
            return
        began = asyncio.get_running_loop().time()
        try:
            match await self._api.call("getWebhookInfo"):
                case {"pending_update_count": 0}:
                    self.heard_until(began)
                case {"pending_update_count": _}:
                    self._told_of_updates_at = began
                case _:
                    self.counts_updates = False
        except TelegramError as error:
            if not (isinstance(error, BadRequest) or lacks_method(error)):
                raise Unavailable(error.message) from None
            self.counts_updates = False
