"""Dates and times of day in the reader's language."""

from datetime import datetime

from niuniu.model.languages import languages
from niuniu.model.screen import Span, Style
from niuniu.model.weekly import EVERY_DAY, Weekly, zone_named
from niuniu.views.localizer import Localizer


def date_span(loc: Localizer, at: float, zone: str) -> Span:
    """A platform with timestamps shows it in the reader's own zone. Elsewhere it is in this one."""
    from babel.dates import format_skeleton

    moment = datetime.fromtimestamp(at, zone_named(zone))
    day = format_skeleton("yMMMEd", moment.date(), locale=languages()[loc.language].numbers)
    return Span(f"{day} {moment:%H:%M} ({zone or 'UTC'})", Style.DATE, at)


def time_of_day(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def weekly_span(loc: Localizer, when: Weekly) -> Span:
    names = languages()[loc.language].numbers.days["format"]["abbreviated"]
    days = Span(loc.text("list-separator").join(names[day] for day in when.days))
    key = "schedule-daily" if when.days == EVERY_DAY else "schedule-weekly"
    return Span(loc.text(key, days=days, time=Span(time_of_day(when.minute)), zone=Span(when.zone)))
