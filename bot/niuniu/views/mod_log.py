"""The moderators' log. Each entry's `detail` is stored text, in the forms that the first release wrote."""

from collections.abc import Sequence
from dataclasses import dataclass

from niuniu.commands.parser import DEFAULT, read_setting
from niuniu.commands.targets import ALL_CHANNELS
from niuniu.model.clock import HOUR
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Code, Refused, Term, Wait, Who
from niuniu.model.screen import Colour, Line, Screen, Span, Style
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, joined
from niuniu.views.settings import typed_name, value_span

LOG_PAGE = 10


@dataclass(frozen=True, slots=True)
class LogRow:
    ago: float
    moderator: PlayerId | None
    command: str
    target: PlayerId | None
    detail: str
    reason: str


def log_screen(loc: Localizer, rows: Sequence[LogRow], number: int) -> Screen:
    """`rows` may hold one more than a page."""
    lines = [loc.line("log-title", page=number)]
    for row in rows[:LOG_PAGE]:
        who = Who(row.moderator) if row.moderator else Term("name-anonymous")
        reason = loc.line("log-reason", reason=Span(row.reason, Style.NAME)) if row.reason else ()
        lines.append(
            loc.line("log-row", ago=Wait(row.ago), who=who, action=joined([_action(loc, row), reason]))
        )
    if not rows:
        lines.append(loc.line("page-empty"))
    pager = widgets.pager(loc, "log", number, len(rows) > LOG_PAGE)
    return Screen(tuple(lines), widgets.rows(pager), Colour.GREY)


def _action(loc: Localizer, row: LogRow) -> Line:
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
