"""The moderators' log. Each entry's `detail` is stored text, in the forms that the first release wrote."""

from collections.abc import Sequence

from niuniu.commands.parser import DEFAULT, read_setting
from niuniu.commands.targets import ALL_CHANNELS
from niuniu.model.clock import HOUR
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Code, Refusal, Refused, Term, Wait, Who
from niuniu.model.plans import ModLogEntry, Schedule
from niuniu.model.screen import Colour, Line, Screen, Span, Style
from niuniu.model.weekly import Weekly
from niuniu.views import widgets
from niuniu.views.dates import date_span, weekly_span
from niuniu.views.localizer import Localizer, button, joined
from niuniu.views.settings import typed_name, value_span

LOG_PAGE = 10


def schedule_detail(schedule: Schedule) -> str:
    when, match = schedule.when, schedule.match
    return f"#{schedule.channel} {''.join(map(str, when.days))} {when.minute} {when.zone} {match.mode}"


def log_screen(
    loc: Localizer, entries: Sequence[ModLogEntry], number: int, zone: str, player: PlayerId | None
) -> Screen:
    """`entries` may hold one more than a page. With a `player`, they are those that concern that person."""
    lines = [joined([loc.line("log-title", page=number), loc.name(player) if player else ()], " · ")]
    lines += [entry_line(loc, entry, zone) for entry in entries[:LOG_PAGE]] or [loc.line("page-empty")]
    turns = {"button-previous": number - 1, "button-next": number + 1 if len(entries) > LOG_PAGE else 0}
    pager = [
        button(loc.text(key), "log", f"#{player} {to}" if player else to) for key, to in turns.items() if to
    ]
    return Screen(tuple(lines), widgets.rows(pager), Colour.GREY)


def entry_line(loc: Localizer, entry: ModLogEntry, zone: str) -> Line:
    when = date_span(loc, entry.at, zone)
    if entry.command == "role":  # The name of a refusal, or "" where the platform gave no reason
        name = loc.name(entry.target) if entry.target else ()
        why = loc.line(widgets.message_id(Refusal[entry.detail])) if entry.detail else ()
        return joined([loc.line("log-role-failed", when=when, name=name), why])
    who = Who(entry.moderator) if entry.moderator else Term("name-anonymous")
    reason = loc.line("log-reason", reason=Span(entry.reason, Style.NAME)) if entry.reason else ()
    return loc.line("log-dated", when=when, who=who, action=joined([_action(loc, entry), reason]))


def _action(loc: Localizer, row: ModLogEntry) -> Line:
    name, detail = loc.name(row.target) if row.target else (), row.detail
    match row.command:
        case (
            "reset"
        ):  # "#7 k3x9q2 settled", without the first word in the main chat or the rest with no round
            words = detail.split()
            channel = loc.channel(words.pop(0)[1:] if detail.startswith("#") else "")
            key = "log-reset-settled" if "settled" in words else "log-reset-void"
            return joined(
                [loc.line("log-reset", channel=channel), loc.line(key, round=Code(words[0])) if words else ()]
            )
        case "enable" | "disable":  # "#7", "#*" or ""
            where = Term("channel-all") if detail[1:] == ALL_CHANNELS else loc.channel(detail[1:])
            return loc.line("log-enable" if row.command == "enable" else "log-disable", channel=where)
        case "bar" if detail:  # "24h"
            return loc.line("log-bar-until", name=name, wait=Wait(int(detail[:-1]) * HOUR))
        case "grant":  # "+1,000"
            chips = int(detail.replace(",", ""))
            return loc.line("log-grant" if chips > 0 else "log-take", name=name, chips=abs(chips))
        case "season":  # "2" or "2 keep"
            number, _, keep = detail.partition(" ")
            return loc.line("log-season-keep" if keep else "log-season", season=int(number))
        case "schedule" | "unschedule":  # As `schedule_detail` writes it
            place, days, minute, zone, mode = detail.split()
            when = weekly_span(loc, Weekly(tuple(map(int, days)), int(minute), zone))
            key = "log-schedule" if row.command == "schedule" else "log-unschedule"
            return loc.line(key, when=when, mode=Term(f"mode-{mode}"), channel=loc.channel(place[1:]))
        case "web":
            return loc.line("log-web-guest", name=name) if row.target else loc.line("log-web-address")
        case "set":  # "min_bet 50"
            return _setting(loc, detail)
    return loc.line({"bar": "log-bar", "unbar": "log-unbar", "unseat": "log-unseat"}[row.command], name=name)


def _setting(loc: Localizer, detail: str) -> Line:
    try:
        key, value = read_setting(detail)
    except Refused:  # Such as a language that has since been removed.
        key, _, typed = detail.partition(" ")
        return loc.line("log-set", name=Code(key), value=Code(typed))
    shown = (
        Term("button-default") if value is DEFAULT else value_span(loc, key, "" if value is None else value)
    )
    return loc.line("log-set", name=Code(typed_name(loc, key)), value=shown)
