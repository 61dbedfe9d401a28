"""Sliding windows: when the next call may be made."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from niuniu.chat.platform import Rate

_BRISK_CALL_SECONDS = 4
"""A brisk table plays a round in twelve seconds, and a round needs three calls in its chat."""
_SLOWEST_CALL_SECONDS = 2
_JITTER_SECONDS = 0.02
SHORTEST_WAIT_SECONDS = 0.001
"""A timer may fire a moment early. Setting it again for that moment could spin without time passing."""


class ChatBudget:
    """A call is stamped as it ends, since the platform may have counted it at any moment until then."""

    __slots__ = ("_blocked_until", "_calls", "_longest", "_rates")

    def __init__(self, rates: Sequence[Rate]) -> None:
        self._rates = rates
        self._longest = max(rates, key=lambda rate: rate.seconds, default=Rate(1, 0))
        self._calls: deque[float] = deque(maxlen=max((rate.calls for rate in rates), default=1))
        self._blocked_until = 0.0

    def spend(self, now: float) -> None:
        self._calls.append(now)

    def block(self, until: float) -> None:
        self._blocked_until = max(self._blocked_until, until)

    @property
    def blocked_until(self) -> float:
        return self._blocked_until

    def free_at(self) -> float:
        """When a call can be made."""
        return max(self._blocked_until, *(self._fits_at(rate, 1) for rate in self._rates), 0)

    def room_at(self, at_once: int, then: int | None = None) -> float:
        """When there is room for some calls `at_once`, and `then` for more at the pace of a brisk table.

        By default that pace goes on for a whole window, so whatever is spent now can delay no round.
        """
        rate = self._longest
        if then is None:
            then = math.ceil(rate.seconds / _BRISK_CALL_SECONDS) - 1
        return max(
            self.free_at(),
            *(
                self._fits_at(rate, calls) - max(0, calls - at_once) * _BRISK_CALL_SECONDS
                for calls in range(1, min(rate.calls, at_once + then) + 1)
            ),
        )

    def _fits_at(self, rate: Rate, calls: int) -> float:
        """When enough past calls have left the rate's window for so many more to fit."""
        nth_latest = rate.calls - calls + 1
        return self._calls[-nth_latest] + rate.seconds if len(self._calls) >= nth_latest else 0

    @property
    def forgotten_at(self) -> float:
        """When no past call counts any more."""
        return max(self._blocked_until, self._calls[-1] + self._longest.seconds if self._calls else 0)


@dataclass(slots=True, eq=False)
class Slot:
    """One call's place in the bot's budget."""

    expires: float


class BotBudget:
    """The rate for all of a bot's calls together.

    The platform counts a call at some moment between its start and its end. A slot is therefore free a
    window after the end, less the quickest round trip yet seen: the answer spent at least half of that
    coming back, and the next call will spend the other half getting there. A call that hangs gives its
    slot up.
    """

    def __init__(self, rate: Rate | None) -> None:
        self._rate = rate
        self._slots: list[Slot] = []
        self._quickest = math.inf
        self._blocked_until = 0.0

    def block(self, until: float) -> None:
        self._blocked_until = max(self._blocked_until, until)

    def free_at(self, now: float, calls: int, holding: int = 0) -> float:
        """When so many more calls can be made, by a turn that is already `holding` some slots."""
        self._slots = [slot for slot in self._slots if slot.expires > now]
        excess = len(self._slots) - max(holding, self._rate.calls - calls) if self._rate else 0
        if excess <= 0:
            return self._blocked_until
        frees_at = sorted(slot.expires for slot in self._slots)[excess - 1]
        return max(self._blocked_until, frees_at, now + SHORTEST_WAIT_SECONDS)

    def take(self, now: float, calls: int) -> list[Slot]:
        if self._rate is None:
            return []
        slots = [Slot(now + _SLOWEST_CALL_SECONDS + self._rate.seconds) for _ in range(calls)]
        self._slots += slots
        return slots

    def time_round_trip(self, seconds: float) -> None:
        self._quickest = min(self._quickest, seconds)

    def release(self, slots: list[Slot], now: float, used: int) -> None:
        """The first `used` of the slots paid for calls that have just ended; the rest are given back."""
        if self._rate:
            saved = 0 if self._quickest == math.inf else max(0, self._quickest - _JITTER_SECONDS)
            for number, slot in enumerate(slots):
                slot.expires = min(slot.expires, now + self._rate.seconds - saved) if number < used else now
