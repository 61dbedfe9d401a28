"""Slowing one person down."""


class UserRateLimit:
    """Lets each person do something `burst` times at once, and then once every `seconds`."""

    __slots__ = ("_burst", "_clear_at", "_seconds", "_sweep_at")

    def __init__(self, burst: int, seconds: float) -> None:
        self._burst = burst
        self._seconds = seconds
        self._clear_at: dict[str, float] = {}
        self._sweep_at = 0.0

    def free_at(self, person: str) -> float:
        return self._clear_at.get(person, 0) - (self._burst - 1) * self._seconds

    def spend(self, person: str, now: float) -> None:
        if now >= self._sweep_at:
            self._clear_at = {other: at for other, at in self._clear_at.items() if at > now}
            self._sweep_at = now + self._burst * self._seconds
        self._clear_at[person] = max(now, self._clear_at.get(person, 0)) + self._seconds
