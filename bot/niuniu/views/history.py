"""One player's past rounds, each explained."""

from niuniu.economy.wallet import StatementLine
from niuniu.game.record import Record
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Code, Wait
from niuniu.model.screen import Colour, Line, Screen, Span
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, joined
from niuniu.views.own_result import hand_lines, working
from niuniu.views.showing import DOT, net_span, record_name

HISTORY_PAGE = 3


def history_screen(
    loc: Localizer,
    records: list[Record],
    resets: list[StatementLine],
    player: PlayerId,
    number: int,
    now: float,
) -> Screen:
    """`records` may hold one more than a page, to show that there is another.

    `resets` are the wallet's new seasons that no earlier page has shown, newest first.
    """
    lines = [loc.line("history-title", name=loc.name(player), page=number)]
    for record in records[:HISTORY_PAGE]:
        while resets and resets[0].at >= int(record.ended_at):
            lines += _reset(loc, resets[0], now)
            resets = resets[1:]
        ago = Span(loc.duration(now - record.ended_at))
        net = net_span(loc, record.net[player])
        title = loc.line(
            "history-match-round" if record.match else "history-round",
            round=Code(record.round),
            mode=joined([loc.line(record.mode.term.key), record_name(loc, record)], DOT),
            ago=ago,
            net=net,
        )
        lines += [(), title, *hand_lines(loc, record, player)[:1], *working(loc, record, player, cards=True)]
    if len(records) <= HISTORY_PAGE:
        lines += [line for reset in resets for line in _reset(loc, reset, now)]
    if not records:
        lines.append(loc.line("history-empty"))
    buttons = widgets.pager(loc, "history", number, len(records) > HISTORY_PAGE, player)
    return Screen(tuple(lines), widgets.rows(buttons), Colour.GREY)


def _reset(loc: Localizer, reset: StatementLine, now: float) -> list[Line]:
    return [(), loc.line("history-season", net=net_span(loc, reset.chips), ago=Wait(now - reset.at))]
