"""The follow-up messages that each channel has left.

All the tokens of a channel are reported to share 30 a minute. No header tells of that limit, so it is counted
here. A token's own limit is announced in headers, which discord.py heeds.
"""

from niuniu.chat.platform import SlowDown
from niuniu.model.clock import MINUTE, Clock
from niuniu_adapters.discord.expiring import Expiring

_ALLOWED = 30
_WINDOW_SECONDS = MINUTE + 2  # Discord counts a call some time after it is started.
_KEPT_FOR_ANSWERS = 10


class FollowUps:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._spent: Expiring[list[float]] = Expiring(clock)
        """By channel, when each of its latest follow-ups stops counting, in order."""

    def can_spare(self, channel: str) -> bool:
        """Whether there is one for a message that nobody is waiting for."""
        return len(self._counting(channel)) < _ALLOWED - _KEPT_FOR_ANSWERS

    def has_any(self, channel: str) -> bool:
        return len(self._counting(channel)) < _ALLOWED

    def spend(self, channel: str) -> None:
        counting, now = self._counting(channel), self._clock.now()
        if len(counting) >= _ALLOWED:
            raise SlowDown(counting[0] - now)
        self._spent.put(channel, [*counting, now + _WINDOW_SECONDS])

    def block(self, channel: str, seconds: float) -> None:
        """Discord's limit has proved lower."""
        self._spent.put(channel, [self._clock.now() + seconds] * _ALLOWED)

    def _counting(self, channel: str) -> list[float]:
        now = self._clock.now()
        return [until for until in self._spent.get(channel) or () if until > now]
