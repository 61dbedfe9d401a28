"""The views speak of buttons, DMs and seconds. Here there are commands, one screen, and clocks that wait."""

import re
from dataclasses import replace
from functools import cache

from niuniu.commands.buttons import decode
from niuniu.model.screen import Line, Rows, Span, Style, plain
from niuniu.views.pen import Pen, joined

_STAND_INS = {
    "terminal-table-ready": (),
    "terminal-table-bid": ("when",),
    "terminal-table-arrange": ("when",),
    "terminal-table-closed": (),
    "terminal-hundred-bet": ("low", "high", "when"),
    "terminal-hundred-waiting": ("low", "high"),
    "terminal-hand-pick": (),
    "terminal-hand-special": ("kind",),
    "terminal-help-no-table": (),
    "terminal-help-betting": (),
    "terminal-help-hundred": (),
    "terminal-did-just-bet": (),
    "terminal-why-not-started": (),
    "terminal-why-need-three": (),
    "terminal-ending-reset": (),
    "terminal-result-played-out": ("reason",),
    "terminal-verify-how": ("command",),
}
"""With the facts of the message that each replaces."""
_PICKER = ("pick", "chip", "pile")
"""Steps towards a move that one typed line makes whole."""


@cache
def _originals(language: str) -> list[tuple[re.Pattern[str], str]]:
    patterns = []
    for key, facts in _STAND_INS.items():
        text = Pen(language).text(key.removeprefix("terminal-"), **{it: Span(f"\0{it}\0") for it in facts})
        patterns.append((re.compile(re.sub(r"\0(\w+)\0", r"(?P<\1>.+)", re.escape(text))), key))
    return patterns


def reworded(pen: Pen, line: Line) -> Line:
    line = tuple(
        replace(span, text=pen.text("terminal-when"), at=0) if span.style is Style.COUNTDOWN else span
        for span in line
    )
    for pattern, key in _originals(pen.language):
        if found := pattern.fullmatch(plain(line)):
            return pen.line(
                key, **{it: reworded(pen, (Span(text),)) for it, text in found.groupdict().items()}
            )
    return line


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def hints(buttons: Rows, skip: tuple[str, ...] = ()) -> list[Line]:
    """For each button, what to type; with its label, where that says more."""
    actions = [(button.label, decode(button.data)) for row in buttons for button in row if button.data]
    if any(action.command == "pick" for _, action in actions):
        skip = (*skip, "confirm")
    found = []
    for label, action in actions:
        if action.command not in (*skip, *_PICKER):
            # Bare, these mean the round that has just ended.
            text = "" if action.command in ("result", "verify") else action.text
            command = f"{action.command} {text}".strip()
            more = () if _letters(label) in _letters(command) else Span(f"({label})", Style.NAME)
            found.append(joined([Span(command, Style.COMMAND), more]))
    return found
