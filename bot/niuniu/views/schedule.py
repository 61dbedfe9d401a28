"""Scheduled matches: their list, the questions about a new one, and the announcement."""

from collections.abc import Sequence

from niuniu.commands.buttons import MAX_BYTES
from niuniu.commands.schedule import NewSchedule
from niuniu.game.modes import MODES
from niuniu.model.outcomes import Wait
from niuniu.model.plans import Announcement, Schedule
from niuniu.model.screen import Button, Colour, Line, Screen, Span, Style
from niuniu.views.dates import date_span, time_of_day, weekly_span
from niuniu.views.localizer import Localizer, button, in_rows, joined

_COMMON_ZONES = (
    *("Asia/Shanghai", "Asia/Taipei", "Asia/Hong_Kong", "Asia/Singapore", "Asia/Kuala_Lumpur"),
    *("Europe/London", "America/New_York", "America/Los_Angeles"),
)


def _row(loc: Localizer, schedule: Schedule) -> tuple[Line, ...]:
    return loc.lines(
        "schedule-row",
        number=schedule.number,
        when=weekly_span(loc, schedule.when),
        mode=MODES[schedule.match.mode].term,
        rounds=schedule.match.rounds,
        channel=loc.channel(schedule.channel),
        next=date_span(loc, schedule.next_at, schedule.when.zone),
    )


def _remind_button(loc: Localizer) -> Button:
    return button(loc.text("button-schedule-remind"), "me", "call on")


def list_screen(loc: Localizer, schedules: Sequence[Schedule], moderator: bool) -> Screen:
    rows = [line for schedule in schedules for line in _row(loc, schedule)]
    lines = [loc.line("schedule-title"), *rows] if rows else [loc.line("schedule-none")]
    if moderator:
        lines += [(), loc.line("schedule-how")]
    return Screen(tuple(lines), ((_remind_button(loc),),) if rows else (), Colour.GOLD)


def added_screen(loc: Localizer, done: Line, schedule: Schedule) -> Screen:
    return Screen((done, *_row(loc, schedule)), colour=Colour.GOLD)


def _question(loc: Localizer, asked: Line, answers: dict[str, str]) -> Screen:
    choices = (button(label, "schedule", text, Colour.BLUE) for label, text in answers.items())
    return Screen(
        (asked,), in_rows((it for it in choices if len(it.data.encode()) <= MAX_BYTES), 2), Colour.GREY
    )


def which_time_screen(loc: Localizer, new: NewSchedule) -> Screen:
    early, late = (Span(time_of_day(minute)) for minute in new.minutes)
    answers = {time_of_day(minute): new.spelt(minute) for minute in new.minutes}
    return _question(loc, loc.line("schedule-which-time", early=early, late=late), answers)


def which_zone_screen(loc: Localizer, new: NewSchedule) -> Screen:
    asked = (
        loc.line("schedule-which-zone", word=new.zone_word.upper())
        if new.zones
        else loc.line("schedule-zone")
    )
    return _question(
        loc, asked, {zone: new.spelt(new.minutes[0], zone) for zone in new.zones or _COMMON_ZONES}
    )


def announcement_screen(loc: Localizer, coming: Announcement, role: str, now: float, skew: int) -> Screen:
    """`now` is by the wall clock, and a countdown by the steady one."""
    soon = Span(loc.text("time-in", wait=Wait(coming.at - now)), Style.COUNTDOWN, coming.at - skew)
    title = loc.line(
        "announce-title",
        mode=MODES[coming.match.mode].term,
        rounds=coming.match.rounds,
        when=soon if coming.at > now else loc.line("announce-now"),
    )
    ping = Span(loc.text("settings-a-role"), Style.PING, ref=role) if role else ()
    lines = [joined([ping, title]), (date_span(loc, coming.at, coming.zone),), loc.line("announce-how")]
    if coming.table_in_play:
        lines.append(loc.line("announce-table"))
    join = button(loc.text("button-join"), "join", colour=Colour.GREEN)
    return Screen(tuple(lines), ((join, _remind_button(loc)),), Colour.GOLD)
