"""The table's own message: the heading and footer that every mode shares, around its family's body."""

from collections.abc import Mapping
from dataclasses import replace

from niuniu.game.modes import MODES
from niuniu.game.table import Phase
from niuniu.game.view import PlayerView, TableView
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Code
from niuniu.model.screen import Colour, Line, Screen
from niuniu.views import showing, widgets
from niuniu.views.capabilities import Capabilities
from niuniu.views.families import family_of
from niuniu.views.localizer import Localizer, joined

COMMITMENT_DIGITS = 16
_CUTS_SHOWN = 3
_COLOURS = {
    Phase.WAITING: Colour.GREY,
    Phase.BIDDING: Colour.RED,
    Phase.BETTING: Colour.GREEN,
    Phase.ARRANGING: Colour.BLUE,
}


def named_in(view: TableView | PlayerView) -> set[PlayerId]:
    return {*view.play.named, *filter(None, [view.status.banker])}


def table_screen(
    loc: Localizer, view: TableView, capabilities: Capabilities, now: float, announced: bool = False
) -> Screen:
    """`announced`: whether the last result has shown this round's commitment already."""
    status = view.status
    body = family_of(status.mode).table(loc, view, capabilities, now)
    if status.phase is not Phase.WAITING:
        stage = showing.round_name(loc, status.number, status.match_rounds)
    else:
        stage = loc.line("table-match-of", rounds=status.match_rounds) if status.match_rounds else ()
    waiting = status.phase is Phase.WAITING
    if waiting and view.match_under_way:
        stage = showing.round_name(loc, status.number, status.match_rounds)
    pace = loc.line("choice-pace-relaxed") if waiting and status.relaxed else ()
    title = showing.heading(loc, status.rules.mode, stage, pace, loc.line(f"phase-{status.phase}"))
    lines = (title, *body.lines, *_coming_up(loc, view), *_fairness(loc, view, announced))
    screen = replace(body, lines=lines, colour=_COLOURS[status.phase], picture=None)
    return widgets.illustrated(loc, screen, body.picture, body.alt, moving=body.animated)


def note(loc: Localizer, view: TableView) -> Line:
    """Why the table waits, or what is coming."""
    return joined([showing.why_waiting(loc, view), *_coming_up(loc, view)])


def told_screen(loc: Localizer, changes: Mapping[PlayerId, str]) -> Screen:
    """For those who have gained or lost a seat between results, as `seat_changes` finds them."""
    seated, to_line = (tuple(p for p in changes if changes[p] == it) for it in ("seated", "in-line"))
    return Screen(tuple(showing.seat_lines(loc, seated, to_line)))


def _coming_up(loc: Localizer, view: TableView) -> list[Line]:
    if view.finishing:
        return [loc.line("table-last-round")]
    lines = [loc.line("done-mode-next", mode=MODES[view.coming_mode].term)] if view.coming_mode else []
    if view.paused and view.status.phase is not Phase.WAITING:
        lines.append(loc.line("done-pausing"))
    return [*lines, loc.line("done-match-next", rounds=view.coming_match)] if view.coming_match else lines


def _fairness(loc: Localizer, view: TableView, announced: bool) -> list[Line]:
    if view.status.phase is Phase.ARRANGING:
        return []
    sealed = Code(view.commitment[:COMMITMENT_DIGITS])
    lines = [] if announced else [loc.line("table-commitment", commitment=sealed)]
    if view.cuts:
        words = joined(loc.line("quoted", text=word) for word in view.cuts[-_CUTS_SHOWN:])
        lines.append(loc.line("table-cuts", count=len(view.cuts), words=words))
    return lines


def closed_screen(loc: Localizer) -> Screen:
    return Screen((loc.line("table-closed"),), ((widgets.play_button(loc),),), Colour.GREY)
