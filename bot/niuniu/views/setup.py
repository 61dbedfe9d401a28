"""`setup` (创建房间): a table's choices on one screen."""

from niuniu.game.modes import MODES, MOST_SEATS
from niuniu.game.settings import BRISK, RELAXED, SETTINGS
from niuniu.game.table import Phase
from niuniu.game.view import TableView
from niuniu.model.outcomes import Term
from niuniu.model.screen import Button, Colour, Line, Screen
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, button, in_rows

MATCH_LENGTHS = (5, 10, 20)
SEAT_COUNTS = (5, 8, MOST_SEATS)


def _choice(label: str, name: str, value: object, chosen: object) -> Button:
    label, colour = (f"✓ {label}", Colour.BLUE) if value == chosen else (label, Colour.GREY)
    return button(label, "setup", f"{name} {value}", colour)


def setup_screen(loc: Localizer, view: TableView | None) -> Screen:
    """With no table nothing is chosen yet, and the first choice opens one."""
    mode = view and (view.coming_mode or view.status.rules.mode)
    rounds = view and (view.coming_match or view.status.match_rounds or "off")
    pace = view.pace if view else None
    paces = [_choice(loc.text(f"choice-pace-{it}"), "pace", it, pace) for it in (BRISK, RELAXED)]
    seats = []
    if not mode or not (MODES[mode].piles or MODES[mode].least == MODES[mode].most):
        now = view.seat_count if view else None
        counts = sorted({*SEAT_COUNTS, now or int(SETTINGS["seats"].default)})[-len(SEAT_COUNTS) :]
        seats = [_choice(loc.text("setup-seat-count", count=count), "seats", count, now) for count in counts]
    lines: list[Line] = [loc.line("setup-title")]
    if view and view.match_under_way:
        lines += [loc.line("setup-match-on"), loc.line("setup-about-pace")]
        return Screen(tuple(lines), widgets.rows(seats, paces, _directing(loc, view)), Colour.BLUE)
    lines += [
        *(
            loc.line("modes-entry", mode=it.term, about=Term(f"mode-{it.name}.about"))
            for it in MODES.values()
        ),
        (),
        loc.line("modes-match"),
        loc.line("setup-about-pace"),
    ]
    modes = (_choice(loc.text(f"mode-{name}"), "mode", name, mode) for name in MODES)
    stakes = [
        _choice(loc.text("setup-chips"), "match", "off", rounds),
        *(_choice(loc.text("setup-match-of", rounds=it), "match", it, rounds) for it in MATCH_LENGTHS),
    ]
    table = (seats, paces) if loc.in_room else ([*seats, *paces],)  # A chat's message has only five rows.
    rows = widgets.rows(*in_rows(modes, 4), stakes, *table, _directing(loc, view) if view else [])
    return Screen(tuple(lines), rows, Colour.BLUE)


def _directing(loc: Localizer, view: TableView) -> list[Button]:
    finish = button(loc.text("button-finish"), "finish", colour=Colour.RED)
    if view.status.phase is not Phase.WAITING:
        return [button(loc.text("button-pause"), "pause"), finish]
    if loc.in_room:  # Its table is never buried.
        return [finish]
    return [button(loc.text("button-show-table"), "table", colour=Colour.GREEN), finish]
