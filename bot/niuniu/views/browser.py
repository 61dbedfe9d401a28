"""What the chat says of the browser table."""

from dataclasses import replace

from niuniu.model.screen import Button, Colour, Line, Reply, ReplyKind, Screen
from niuniu.views.localizer import Localizer, button

_MOST_ROWS = 5
_ROOM_IN_A_ROW = 3
"""With more, a phone cuts the labels short."""


def with_open_button(loc: Localizer, screen: Screen, owner: int = 0) -> Screen:
    *rows, last = screen.buttons or ((),)
    opening = button(loc.text("button-open-table"), "web", owner=owner)
    if len(last) < _ROOM_IN_A_ROW and not any(it.colour is not Colour.GREY for it in last):
        return replace(screen, buttons=(*rows, (*last, opening)))
    if len(screen.buttons) < _MOST_ROWS:
        return replace(screen, buttons=(*screen.buttons, (opening,)))
    at = min(reversed(range(_MOST_ROWS)), key=lambda row: len(screen.buttons[row]))
    return replace(
        screen, buttons=tuple((*row, opening) if n == at else row for n, row in enumerate(screen.buttons))
    )


def link_reply(loc: Localizer, line: Line, link: str) -> Reply:
    """It has no brief, since a toast could not carry the link."""
    screen = Screen((line,), ((Button(loc.text("button-open-table"), url=link),),))
    return Reply(ReplyKind.SECRET, screen, public=Screen((loc.line("browser-link-by-dm"),)))


def onlookers_screen(loc: Localizer, result: Screen) -> Screen:
    """The latest result, as text. Its buttons name no round, since it may lag behind the table."""
    buttons = (button(loc.text("button-join"), "join"), button(loc.text("button-score"), "score"))
    return with_open_button(
        loc, Screen((*result.lines, loc.line("browser-playing")), (buttons,), result.colour)
    )
