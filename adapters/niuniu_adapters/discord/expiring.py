"""A small memory that forgets by itself."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from niuniu.model.clock import MINUTE, Clock

T = TypeVar("T")

_TOKEN_SECONDS = 14 * MINUTE  # A token lasts 15.
_CAPACITY = 10_000


class Expiring(Generic[T]):
    """Values that last as long as a token unless told otherwise, or until newer ones crowd them out."""

    def __init__(self, clock: Clock, seconds: float = _TOKEN_SECONDS) -> None:
        self._clock = clock
        self._seconds = seconds
        self._entries: OrderedDict[Hashable, tuple[T, float]] = OrderedDict()

    def put(self, key: Hashable, value: T) -> None:
        entries, now = self._entries, self._clock.now()
        entries[key] = value, now + self._seconds
        entries.move_to_end(key)
        while len(entries) > _CAPACITY or next(iter(entries.values()))[1] <= now:
            entries.popitem(last=False)

    def get(self, key: Hashable) -> T | None:
        value, expires = self._entries.get(key, (None, 0))
        return value if expires > self._clock.now() else None

    def pop(self, key: Hashable) -> T | None:
        value = self.get(key)
        self._entries.pop(key, None)
        return value
