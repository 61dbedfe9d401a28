"""Long polling that confirms an update only once the core has committed it.

Telegram forgets an update when a poll asks for a later one. The library's Updater asks at once, so a crash
loses whatever was still being handled. Here a crash can only repeat updates, and the core knows a repeat.
"""

import asyncio
import logging
from contextlib import suppress

from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from niuniu.app import App
from niuniu.model.clock import MINUTE
from niuniu_adapters.faults import Fatal
from niuniu_adapters.telegram.errors import says, wait_of
from niuniu_adapters.telegram.pause import pause
from niuniu_adapters.telegram.reading import NAME
from niuniu_adapters.telegram.router import KINDS, Router
from niuniu_adapters.telegram.wire import Api, Json

log = logging.getLogger(__name__)

_POLL_SECONDS = 10
"""Also bounds how long a dead connection can go unnoticed while the tables' clocks run."""
_COMMIT_SECONDS = 0.25
"""How long one slow update may keep the next ones waiting."""
_BACKOFF_SECONDS = (0, 1, 2, 4, 8, 15)
_NEWCOMER_SECONDS = 5
_CONFLICTS_BORNE = 3


class Poller:
    def __init__(self, app: App, api: Api, router: Router) -> None:
        self._app = app
        self._api = api
        self._router = router
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}
        self._up = False
        self._failures = 0
        self._settled_at = app.clock.now() + _NEWCOMER_SECONDS
        self._conflicts: list[float] = []

    async def run(self) -> None:
        while True:
            # After a failure, a poll that returns at once tells us at once that Telegram is back.
            seconds = _POLL_SECONDS if self._up and not self._failures else 0
            try:
                updates = await self._api.poll(self._next_offset(), seconds, KINDS)
            except InvalidToken:
                raise
            except Conflict as error:
                self._on_conflict(error)
            except TelegramError as error:
                await self._on_failure(error)
            else:
                if seconds:
                    self._settled_at = 0
                await self._on_updates(updates)

    async def confirm(self) -> None:
        """Keeps the last updates from being answered again after a restart."""
        if self._up and self._unconfirmed:
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(1):
                    await self._api.poll(self._next_offset(), 0, KINDS)

    def _next_offset(self) -> int | None:
        for update_id, task in self._unconfirmed.items():
            if not task.done() or task.cancelled():
                return update_id
        return max(self._unconfirmed) + 1 if self._unconfirmed else None

    async def _on_updates(self, updates: list[Json]) -> None:
        self._failures = 0
        if not self._up:
            await self._app.platform_up(NAME)
            self._up = True
            log.info("Connected to Telegram as @%s", self._api.username)
        # Only what Telegram still holds is remembered, since after a quiet week its ids start afresh.
        known = self._unconfirmed
        fresh = {update["update_id"]: update for update in updates if update["update_id"] not in known}
        known.update(zip(fresh, self._router.take(list(fresh.values())), strict=True))
        self._unconfirmed = {update["update_id"]: known[update["update_id"]] for update in updates}
        if self._unconfirmed:
            await asyncio.wait(self._unconfirmed.values(), timeout=_COMMIT_SECONDS)

    async def _on_failure(self, error: TelegramError) -> None:
        # One failed poll is routine, and not worth restarting every table's clock for.
        if self._failures and self._up:
            self._up = False
            self._app.platform_down(NAME)
        if self._failures == 1:
            log.warning("Lost Telegram (%s). Its tables are paused until it is back.", error.message)
        backoff = _BACKOFF_SECONDS[min(self._failures, len(_BACKOFF_SECONDS) - 1)]
        self._failures += 1
        await pause(self._app.clock, wait_of(error) if isinstance(error, RetryAfter) else backoff)

    def _on_conflict(self, error: Conflict) -> None:
        if says(error, "webhook"):
            raise Fatal(
                "Another program has set a webhook for this Telegram bot, and now gets its updates. "
                "Stop that program, or give this one a token of its own from @BotFather."
            )
        # Each poll ends the other's. The copy that was here first polls again, so the newcomer gives way.
        now = self._app.clock.now()
        self._conflicts = [at for at in self._conflicts if at > now - MINUTE] + [now]
        if now < self._settled_at or len(self._conflicts) > _CONFLICTS_BORNE:
            self._up = False
            raise Fatal(
                "Another program is already polling with this TELEGRAM_TOKEN (409 Conflict). "
                "Stop the other copy, or give this one a token of its own from @BotFather."
            )
        log.warning("Another program polled with this TELEGRAM_TOKEN (409 Conflict). Carrying on.")
