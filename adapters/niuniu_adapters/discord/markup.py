"""A Screen's lines as Discord's markdown."""

import re
import string
from collections.abc import Sequence
from itertools import groupby

from niuniu.model.screen import Line, Span, Style, plain
from niuniu.model.text import isolated, shorten, units

_GAP = "\u200b"
# Mentions and invite links are found without regard to backslashes, so those are broken up as well.
_PUNCTUATION = {ord(char): "\\" + char + (_GAP if char in "@/" else "") for char in string.punctuation}
_INLINE = {ord(char): "\\" + char for char in "\\*_~|`<[@"}
# The last character of what would make a line a heading, a quote, a list item or small print.
_BLOCK = re.compile(r"^( *(?:\d+(?=\. ))?)(#|>|-(?=[ #])|(?<=\d)\.(?= ))", re.MULTILINE)


def markdown(lines: Sequence[Line]) -> str:
    return _BLOCK.sub(r"\1\\\2", "\n".join(map(_line, lines)))


def fitted(lines: Sequence[Line], limit: int) -> str:
    """Markdown within `limit`. Whole lines are dropped from the end, so that no markup is cut in two."""
    text = markdown(lines)
    while units(text) > limit:
        if len(lines) == 1:
            return markdown([(Span(shorten(plain(lines[0]), limit // 3)),)])
        lines = lines[:-1]
        text = markdown(lines) + "\n…"
    return text


def _line(line: Line) -> str:
    parts: list[str] = []
    for style, run in groupby((span for span in line if span.text), lambda span: span.style):
        if style is Style.BOLD:  # Side by side, their asterisks would run together.
            parts.append(f"**{_escaped(plain(tuple(run)))}**")
        else:
            parts.extend(map(_span, run))
    return "".join(parts).replace("``", f"`{_GAP}`")


def _span(span: Span) -> str:
    match span.style:
        case Style.NAME:
            return isolated(span.text.translate(_PUNCTUATION))
        case Style.CODE | Style.CARDS:  # Outside code, ♠ becomes a black emoji that dark mode hides.
            return _code(span.text)
        case Style.COMMAND:
            return _code(f"/{span.text}")
        case Style.COUNTDOWN if span.at:
            return f"<t:{round(span.at)}:R>"
        case Style.CHANNEL if span.ref.isdecimal():
            return f"<#{span.ref}>"
        case _:
            return _escaped(span.text)


def _escaped(text: str) -> str:
    return text.translate(_INLINE)


def _code(text: str) -> str:
    return "`" + text.replace("`", "ˋ") + "`"  # Nothing can escape a backtick inside code.
