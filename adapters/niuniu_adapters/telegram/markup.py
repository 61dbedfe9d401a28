"""A Screen as Telegram's HTML and inline keyboard."""

import re
from html import escape
from typing import NamedTuple

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from niuniu.model.screen import Colour, Line, Rows, Span, Style
from niuniu.model.text import isolated, shorten, units

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
_ENTITY_LIMIT = 100
_STYLES = {Colour.BLUE: "primary", Colour.GREEN: "success", Colour.RED: "danger"}
# Telegram finds mentions, commands, tags, addresses and phone numbers in any text but code.
_LINKABLE = re.compile(r"[@/#$]|\S[.:]\S|\d(?:[ ()-]*\d){6}")


class Html(NamedTuple):
    source: str
    length: int
    """Of the visible text, which is what the limits count."""


class _Piece(NamedTuple):
    text: str
    tag: str = ""
    entities: int = 0


def command_name(name: str) -> str:
    """Telegram's commands have no hyphen."""
    return name.replace("-", "")


def render(lines: tuple[Line, ...], suffix: str) -> Html:
    """`suffix` follows each command's name. What is over a limit loses its bold type, then its end."""
    pieces: list[_Piece] = []
    for line in lines:
        if pieces:
            pieces.append(_Piece("\n"))
        pieces.extend(_piece(span, suffix) for span in line)
    if sum(piece.entities for piece in pieces) > _ENTITY_LIMIT:
        pieces = [_Piece(piece.text) if piece.tag == "b" else piece for piece in pieces]

    source: list[str] = []
    length = entities = 0
    for piece in pieces:
        length += units(piece.text)
        entities += piece.entities
        if length >= TEXT_LIMIT or entities > _ENTITY_LIMIT:
            length -= units(piece.text)
            end = "…" if piece.entities else shorten(piece.text + "…", TEXT_LIMIT - length)
            return Html("".join(source) + escape(end, quote=False), length + units(end))
        text = escape(piece.text, quote=False)
        source.append(f"<{piece.tag}>{text}</{piece.tag}>" if piece.tag else text)
    return Html("".join(source), length)


def toast_text(lines: tuple[Line, ...]) -> str:
    return "\n".join("".join(_piece(span, "").text for span in line) for line in lines)


def _piece(span: Span, suffix: str) -> _Piece:
    match span.style:
        case Style.BOLD:
            return _Piece(span.text, "b", 1)
        case Style.CODE:
            return _Piece(span.text, "code", 1)
        case Style.NAME | Style.CHANNEL:
            text = isolated(span.text)
            return _Piece(text, "code", 1) if _LINKABLE.search(text) else _Piece(text)
        case Style.COMMAND:
            name, space, arguments = span.text.partition(" ")
            return _Piece(f"/{command_name(name)}{suffix}{space}{arguments}", entities=1)
        case Style.PLAIN | Style.CARDS | Style.COUNTDOWN:
            return _Piece(span.text)


def keyboard(rows: Rows) -> InlineKeyboardMarkup | None:
    if not rows:
        return None
    return InlineKeyboardMarkup(
        [
            [
                InlineKeyboardButton(
                    button.label,
                    url=button.url or None,
                    callback_data=button.data or None,
                    style=_STYLES.get(button.colour),
                )
                for button in row
            ]
            for row in rows
        ]
    )
