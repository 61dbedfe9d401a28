"""A Screen as Telegram's HTML and inline keyboard."""

import math
import re
from dataclasses import replace
from html import escape
from typing import NamedTuple

from niuniu.chat.platform import Address
from niuniu.model.ids import native_id
from niuniu.model.screen import Button, Colour, Line, Rows, Screen, Span, Style
from niuniu.model.text import isolated, shorten, units
from niuniu_adapters.telegram.topics import link
from niuniu_adapters.telegram.wire import Json

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
_ENTITY_LIMIT = 100
_BUTTON_STYLES = {Colour.BLUE: "primary", Colour.GREEN: "success", Colour.RED: "danger"}
# Telegram finds mentions, commands, tags, addresses and phone numbers in any text but code.
_LINKABLE = re.compile(r"[@/#$]|\S[.:]\S|\d(?:[ ()-]*\d){6}")


class Html(NamedTuple):
    source: str
    length: int
    """The length of the visible text, which is what the limits count."""


class _Piece(NamedTuple):
    text: str
    tag: str = ""
    entities: int = 0
    attributes: str = ""

    @property
    def html(self) -> str:
        text = escape(self.text, quote=False)
        return f"<{self.tag}{self.attributes}>{text}</{self.tag}>" if self.tag else text


def command_name(name: str) -> str:
    """Telegram's commands have no hyphen."""
    return name.replace("-", "")


def render(lines: tuple[Line, ...], suffix: str, chat: str = "", countdowns: bool = True) -> Html:
    """Text that is over a limit loses its bold type, then its end.

    `suffix` follows each command's name. `chat` is the key of the group whose topics the text may link to.
    """
    pieces: list[_Piece] = []
    for line in lines:
        if pieces:
            pieces.append(_Piece("\n"))
        pieces.extend(_piece(span, suffix, chat, countdowns) for span in line)
    if sum(piece.entities for piece in pieces) > _ENTITY_LIMIT:
        pieces = [_Piece(piece.text) if piece.tag == "b" else piece for piece in pieces]

    source: list[str] = []
    length = entities = 0
    for piece in pieces:
        size = units(piece.text)
        entities += piece.entities
        if length + size >= TEXT_LIMIT or entities > _ENTITY_LIMIT:
            end = "…" if piece.entities else shorten(piece.text + "…", TEXT_LIMIT - length)
            return Html("".join(source) + escape(end, quote=False), length + units(end))
        length += size
        source.append(piece.html)
    return Html("".join(source), length)


def toast_text(lines: tuple[Line, ...]) -> str:
    return "\n".join("".join(_piece(span).text for span in line) for line in lines)


def _piece(span: Span, suffix: str = "", chat: str = "", countdowns: bool = False) -> _Piece:
    match span.style:
        case Style.BOLD:
            return _Piece(span.text, "b", 1)
        case Style.CODE:
            return _Piece(span.text, "code", 1)
        case Style.CHANNEL if chat and (url := link(Address(chat, span.ref), None)):
            return _Piece(span.text, "a", 1, f' href="{escape(url)}"')
        case Style.NAME | Style.CHANNEL | Style.ROLE | Style.PING:
            return _name(span.text)
        case Style.MENTION:
            return _mention(span)
        case Style.COMMAND:
            return _command(span.text, suffix)
        case Style.COUNTDOWN if countdowns and span.at:
            return _Piece(span.text, "tg-time", 1, f' unix="{math.floor(span.at)}" format="r"')
        case Style.DATE if countdowns and span.at:
            return _Piece(span.text, "tg-time", 1, f' unix="{math.floor(span.at)}" format="wDt"')
        case Style.PLAIN | Style.CARDS | Style.COUNTDOWN | Style.DATE:
            return _Piece(span.text)


def _name(name: str) -> _Piece:
    text = isolated(name)
    return _Piece(text, "code", 1) if _LINKABLE.search(text) else _Piece(text)


def _mention(span: Span) -> _Piece:
    """Code cannot be a link, so a name that Telegram would act on has its active characters left out."""
    text = re.sub(r"[@/#$.:\d]", "", span.text).strip() if _LINKABLE.search(span.text) else span.text
    return _Piece(isolated(text) or "…", "a", 1, f' href="tg://user?id={native_id(span.ref)}"')


def _command(command: str, suffix: str) -> _Piece:
    """A tapped command is sent without the words after it. So one that has any is code, to be copied."""
    name, space, arguments = command.partition(" ")
    return _Piece(f"/{command_name(name)}{suffix}{space}{arguments}", "code" if arguments else "", 1)


def links_as_text(screen: Screen) -> Screen:
    """With each link button that leads out of Telegram as a line of text, whose address a tap copies."""
    links = [it for row in screen.buttons for it in row if it.url and not it.url.startswith("https://t.me/")]
    rows = (tuple(button for button in row if button not in links) for row in screen.buttons)
    lines = ((Span(f"{button.label}: "), Span(button.url, Style.CODE)) for button in links)
    return replace(screen, lines=(*screen.lines, *lines), buttons=tuple(filter(None, rows)))


def keyboard(rows: Rows) -> Json | None:
    return {"inline_keyboard": [[_button(button) for button in row] for row in rows]} if rows else None


def _button(button: Button) -> Json:
    action = {"url": button.url} if button.url else {"callback_data": button.data}
    style = _BUTTON_STYLES.get(button.colour)
    return {"text": button.label, **action} | ({"style": style} if style else {})
