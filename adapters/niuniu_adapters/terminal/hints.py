"""There is nothing to tap here, so each button becomes a hint of what to type."""

import re

from niuniu.commands.buttons import decode
from niuniu.commands.parser import read_command
from niuniu.model.screen import Line, Rows, Span, Style
from niuniu.views.localizer import joined

Hints = dict[str, Line]
"""By the words to type."""

_PICKER = ("pick", "chip", "pile")
"""Steps towards a move that one typed line makes whole."""
_BARE = ("result", "verify", "score", "leave", "deal")
"""Typed with no text, these are about what has just happened, and ask no question."""
_FOR_CHATS = ("hand", "me hands", "me call")
"""The terminal prints hands unasked, and has no DMs."""


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def hints(buttons: Rows, skip: tuple[str, ...] = ()) -> Hints:
    """For each button, what to type; with its label, where that says more. `skip` lists first words."""
    actions = [(button.label, decode(button.data)) for row in buttons for button in row if button.data]
    if any(action.command == "pick" for _, action in actions):
        skip = (*skip, "confirm")
    unwanted = tuple(f"{words} " for words in (*skip, *_PICKER, *_FOR_CHATS))
    found = {}
    for label, action in actions:
        text = "" if action.command in _BARE else action.text
        text = text.partition(" ")[0] if action.command == "match" else text
        command = f"{action.command} {text}".strip()
        if not f"{command} ".startswith(unwanted):
            found[command] = _hint(command, label)
    return found


def _hint(command: str, label: str) -> Line:
    if _words(label) <= _words(command):
        return (Span(command, Style.COMMAND),)
    if label.isalpha() and read_command(label) == read_command(command):  # 没牛 can be typed as it stands.
        return (Span(label.lower(), Style.COMMAND),)
    return joined([Span(command, Style.COMMAND), Span(f"({label})", Style.NAME)])
