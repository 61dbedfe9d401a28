"""Whether ephemeral messages count against a group's twenty calls a minute, which Telegram does not say."""

from collections import deque

from niuniu.model.clock import MINUTE, Clock
from niuniu_adapters.telegram.recent import Recent

_NEARLY_FULL = 18
_WELL_OVER = 25


class GroupLimit:
    """Counts each group's sends and edits of both kinds, until one has made too many for a shared limit."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._calls: Recent[int, deque[float]] = Recent()
        self._ruled_out = False

    def note_call(self, chat_id: int) -> None:
        if chat_id < 0 and not self._ruled_out:
            calls = self._calls[chat_id] = self._calls.get(chat_id) or deque(maxlen=_WELL_OVER)
            calls.append(self._clock.now())
            if self._in_the_last_minute(chat_id) == _WELL_OVER:
                self._ruled_out = True
                self._calls.clear()

    def explains_a_429(self, chat_id: int) -> bool:
        return self._in_the_last_minute(chat_id) >= _NEARLY_FULL

    def _in_the_last_minute(self, chat_id: int) -> int:
        return sum(at > self._clock.now() - MINUTE for at in self._calls.get(chat_id, ()))
