"""Long polling that confirms an update only once the core has committed it.

Telegram forgets an update when a poll asks for a later one. The library's Updater asks at once, so a crash
loses whatever was still being handled. Here a crash can only repeat updates, and the core knows a repeat.
"""

import asyncio
import logging
import math
from contextlib import suppress

from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from niuniu.app import App
from niuniu.chat.platform import Unavailable
from niuniu.model.clock import MINUTE, sleep
from niuniu_adapters.faults import Fatal
from niuniu_adapters.telegram.backlog import Backlog
from niuniu_adapters.telegram.errors import says, wait_of
from niuniu_adapters.telegram.ids import NAME
from niuniu_adapters.telegram.router import UPDATE_KINDS, Router
from niuniu_adapters.telegram.wire import CALL_SECONDS, Api, Json

log = logging.getLogger(__name__)

_POLL_SECONDS = 10
_SHORT_POLL_SECONDS = 1
"""For a server on which only a poll's return shows that the link is alive."""
BATCH = 100
"""The most updates that one poll returns."""
_REPEAT_SECONDS = 0.5
"""A poll that repeats its offset sooner than this gets only one update. So a slow commit gets this long."""
_IDLE_SECONDS = 0.05
"""The least time between polls that bring nothing new, for a server that does not hold them open."""
_BACKOFF_SECONDS = (0, 1, 2, 4, 8, 15)
_NEWCOMER_SECONDS = 5
"""How long a copy of the bot counts as new, from its first poll. Telegram delays a second 409 by three."""
_CONFLICTS_A_MINUTE = 3
"""How many 409s an established copy puts up with."""


class Poller:
    def __init__(self, app: App, api: Api, router: Router, link: Backlog) -> None:
        self._app = app
        self._api = api
        self._router = router
        self._backlog = link
        self._last_poll: tuple[int | None, float] = (None, -math.inf)
        """The previous poll's offset, and when it began."""
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}
        self._up = False
        self._failures = 0
        self._established_at = math.inf
        self._may_delete_webhook = True
        self._conflicts: list[float] = []

    async def run(self) -> None:
        now = asyncio.get_running_loop().time
        with suppress(Unavailable):
            await self._backlog.ask()
        while True:
            seconds = _POLL_SECONDS if self._backlog.counts_updates else _SHORT_POLL_SECONDS
            # After a failure, a poll that returns at once tells us at once that Telegram is back.
            seconds = seconds if self._up and not self._failures else 0
            offset, began = self._next_offset(), now()
            cut_short = offset == self._last_poll[0] and began < self._last_poll[1] + _REPEAT_SECONDS
            self._last_poll = (offset, began)
            try:
                updates = await self._poll(offset, seconds)
            except InvalidToken:
                raise
            except Conflict as error:
                await self._on_conflict(error)
            except TelegramError as error:
                await self._on_failure(error)
            else:
                await self._on_success(held=bool(seconds))
                fresh = await self._take(updates, offset)
                if not updates:
                    self._backlog.was_quiet(began, min(now(), began + seconds))
                elif len(updates) < BATCH and not cut_short:
                    self._backlog.heard_until(began)
                if seconds and not fresh:
                    await asyncio.sleep(began + _IDLE_SECONDS - now())

    async def _poll(self, offset: int | None, seconds: int) -> list[Json]:
        updates: list[Json] = await self._api.call(
            "getUpdates",
            seconds + CALL_SECONDS / 2,
            offset=offset,
            timeout=seconds,
            allowed_updates=UPDATE_KINDS,
        )
        return updates

    async def confirm(self) -> None:
        """Confirms the last updates, so that they are not answered again after a restart."""
        if self._up and self._unconfirmed:
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(1):
                    await self._poll(self._next_offset(), 0)

    def _next_offset(self) -> int | None:
        for update_id, task in self._unconfirmed.items():
            if not task.done() or task.cancelled():
                return update_id
        return max(self._unconfirmed) + 1 if self._unconfirmed else None

    async def _on_success(self, held: bool) -> None:
        self._failures, self._may_delete_webhook = 0, False
        if not self._up:
            await self._app.platform_up(NAME)
            self._up = True
            log.info("Connected to Telegram as @%s", self._api.username)
        established_at = 0 if held else self._app.clock.now() + _NEWCOMER_SECONDS
        self._established_at = min(self._established_at, established_at)

    async def _take(self, updates: list[Json], offset: int | None) -> bool:
        """Hands the new updates to the router, and returns whether there were any."""
        known = self._unconfirmed
        fresh = {update["update_id"]: update for update in updates if update["update_id"] not in known}
        known.update(zip(fresh, self._router.take(list(fresh.values())), strict=True))
        # Only what Telegram still holds is remembered, since after a quiet week its ids start afresh.
        # That may be more than it has sent: a poll that repeats an offset can get a shorter batch.
        sent = {update["update_id"] for update in updates}
        self._unconfirmed = {id_: task for id_, task in known.items() if id_ in sent or id_ >= (offset or 0)}
        if self._unconfirmed:
            await asyncio.wait(self._unconfirmed.values(), timeout=_REPEAT_SECONDS)
        return bool(fresh)

    async def _on_failure(self, error: TelegramError) -> None:
        # One failed poll is routine, and not worth restarting every table's clock for.
        if self._failures and self._up:
            self._up = False
            self._app.platform_down(NAME)
        if self._failures == 1:
            log.warning("Lost Telegram (%s). Its tables are paused until it is back.", error.message)
        backoff = _BACKOFF_SECONDS[min(self._failures, len(_BACKOFF_SECONDS) - 1)]
        self._failures += 1
        await sleep(self._app.clock, wait_of(error) if isinstance(error, RetryAfter) else backoff)

    async def _on_conflict(self, error: Conflict) -> None:
        if says(error, "webhook"):
            if self._may_delete_webhook:  # It was there before we started.
                self._may_delete_webhook = False
                await self._api.delete_webhook()
                return
            raise Fatal(
                "Another program has set a webhook for this Telegram bot, and now gets its updates. "
                "Stop that program, or give this one a token of its own from @BotFather."
            )
        # Each poll ends the other's. The copy that was here first polls again, so the newcomer gives way.
        # If both are new, the first to hear gives way. It polls no more, so the other never hears.
        now = self._app.clock.now()
        self._conflicts = [at for at in self._conflicts if at > now - MINUTE] + [now]
        if now < self._established_at or len(self._conflicts) > _CONFLICTS_A_MINUTE:
            self._up = False
            raise Fatal(
                "Another program is already polling with this TELEGRAM_TOKEN (409 Conflict). "
                "Stop the other copy, or give this one a token of its own from @BotFather."
            )
        log.warning("Another program polled with this TELEGRAM_TOKEN (409 Conflict). Carrying on.")
