"""The fake Telegram's rate limits. A call counts even if it then fails."""

import math
from collections import deque

from tests.fakes.telegram_text import ApiError

GROUP_CALLS_A_MINUTE = 20
CALLS_A_SECOND = 30
BURST = 3
"""How many calls a chat takes at once, before it wants a second between them."""
_LARGE_UPLOAD_BYTES = 100_000


def too_many_requests(seconds):
    seconds = max(1, math.ceil(seconds))
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class RateLimits:
    def __init__(self, telegram):
        self._telegram = telegram
        self._recent_calls = deque()
        self._uploads_free_at = {}

    def spend(self, chat=None, ephemeral=False):
        """Sends and edits share a chat's allowance. With no chat, only the bot's own is charged."""
        if not self._telegram.rate_limits:
            return
        now = self._telegram.now()
        windows = [(self._recent_calls, CALLS_A_SECOND, 1)]
        if chat and chat.type != "private" and (self._telegram.counts_ephemerals or not ephemeral):
            windows.append((chat.recent_calls, GROUP_CALLS_A_MINUTE, 60))
        chat = None if ephemeral else chat
        wait = chat.busy_until - now - (BURST - 1) if chat else 0
        for calls, limit, seconds in windows:
            while calls and calls[0] <= now - seconds:
                calls.popleft()
            if len(calls) >= limit:
                wait = max(wait, calls[0] + seconds - now)
        if wait > 0:
            self._refuse(wait)
        if chat:
            chat.busy_until = max(chat.busy_until, now) + 1
        for calls, _, _ in windows:
            calls.append(now)

    def upload(self, size):
        """The server spaces large uploads of one size 0.2 s apart, and refuses a backlog of over 5 s."""
        if self._telegram.rate_limits and size > _LARGE_UPLOAD_BYTES:
            now = self._telegram.now()
            free_at = max(now, self._uploads_free_at.get(size, 0))
            if free_at > now + 5:
                self._refuse(60)
            self._uploads_free_at[size] = free_at + 0.2

    def _refuse(self, wait):
        self._telegram.floods += 1
        raise too_many_requests(wait)
