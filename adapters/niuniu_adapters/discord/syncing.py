"""Keeping Discord's copy of the slash commands current, however often that takes trying."""

import asyncio
import logging
from contextlib import suppress

from niuniu.chat.platform import Counts, DeliveryError, SlowDown
from niuniu.model.clock import MINUTE, Clock, Timer
from niuniu.model.tasks import Tasks
from niuniu_adapters.discord import commands
from niuniu_adapters.discord.platform import DiscordPlatform

log = logging.getLogger(__name__)

_PROBLEM = "Discord's slash commands were not updated"
_FIRST_TRY_SECONDS = 3
_FIRST_WAIT_SECONDS = 2
_LONGEST_WAIT_SECONDS = 5 * MINUTE


class CommandSync:
    def __init__(self, platform: DiscordPlatform, counts: Counts, clock: Clock) -> None:
        self._platform, self._counts, self._clock = platform, counts, clock
        self._wait: float = _FIRST_WAIT_SECONDS
        self._retry: Timer | None = None
        self._stopped = False
        self.tries = Tasks()

    def start(self) -> None:
        if not self._stopped:
            self.tries.start(self._try())

    async def first_try(self) -> None:
        """Wait a little for it, so that the status which says that Discord is up tells of a failure too."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_FIRST_TRY_SECONDS):
                await self.tries.idle()

    def stop(self) -> None:
        self._stopped = True
        if self._retry:
            self._retry.cancel()

    async def _try(self) -> None:
        try:
            await self._sync()
        except DeliveryError as error:
            wait = max(self._wait, error.seconds if isinstance(error, SlowDown) else 0)
            self._wait = min(2 * self._wait, _LONGEST_WAIT_SECONDS)
            self._counts.problem = f"{_PROBLEM}: {error}"
            log.warning("%s. The next try is in %.0f s.", self._counts.problem, wait)
            self._retry = self._clock.call_at(self._clock.now() + wait, self.start)
        else:
            if self._counts.problem.startswith(_PROBLEM):
                self._counts.problem = ""

    async def _sync(self) -> None:
        """Discord rations new commands, so nothing is sent unless something differs."""
        platform, held = self._platform, []
        try:
            held = await commands.registered(platform.client)
        except SlowDown:
            raise
        except DeliveryError as error:  # A proxy may not serve them.
            log.warning("Discord's slash commands could not be read (%s), so they are sent again.", error)
        platform.command_ids = commands.ids_of(held)
        if not commands.is_current(held):
            platform.command_ids = commands.ids_of(await commands.register(platform.client, held))
            log.info("Discord's slash commands were updated.")
