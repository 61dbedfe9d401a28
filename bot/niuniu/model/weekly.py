"""A time of day on some days of the week, which keeps local time through daylight saving."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo

EVERY_DAY = tuple(range(7))
_OFFSET = re.compile(r"UTC([-+])([0-9]+)(?::([0-9]+))?")


def zone_named(name: str) -> tzinfo:
    """`Asia/Singapore`, or an offset such as `UTC+5:30`. With no name, UTC."""
    from zoneinfo import ZoneInfo

    if offset := _OFFSET.fullmatch(name):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    return ZoneInfo(name) if name else UTC


@dataclass(frozen=True, slots=True)
class Weekly:
    days: tuple[int, ...]
    """Monday is 0."""
    minute: int
    """Since midnight."""
    zone: str

    def after(self, moment: float) -> float:
        """Its next time. One that the clocks skip comes that much later, and one that they repeat, once."""
        zone, at = zone_named(self.zone), time(*divmod(self.minute, 60))
        today = datetime.fromtimestamp(moment, zone).date()
        dates = (today + timedelta(days) for days in range(-1, 8))
        times = (
            datetime.combine(date, at, zone).timestamp() for date in dates if date.weekday() in self.days
        )
        return next(it for it in times if it > moment)

    def week_after(self, moment: float) -> set[float]:
        """Its next time on each of its days."""
        return {Weekly((day,), self.minute, self.zone).after(moment) for day in self.days}
