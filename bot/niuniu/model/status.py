"""What a running bot stores about itself, for `niuniu status` to read from another process."""

from dataclasses import dataclass

STATUS_KEY = "status"
"""The row of `meta` that holds a `Status`, as JSON."""
STATUS_SECONDS = 10
"""How often it is written. A much older one means that the bot has stopped, or cannot write."""


@dataclass(frozen=True, slots=True)
class PlatformStatus:
    connected: bool
    since: float
    """When `connected` last changed."""
    calls: int
    rate_limited: int
    """Calls that were answered with a 429."""
    waiting: int
    """Messages that are yet to be sent or edited."""
    stuck_seconds: float = 0
    """For how long the oldest table, hand or result among them has waited."""
    problem: str = ""
    """What else the adapter knows to be wrong."""


@dataclass(frozen=True, slots=True)
class Status:
    """Its counts run from `started_at`."""

    at: float
    started_at: float
    tables: int
    rounds: int
    platforms: dict[str, PlatformStatus]
