"""A Screen's lines as Discord's markdown."""

import re
import string
from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby
from operator import attrgetter
from types import MappingProxyType

from niuniu.model.ids import native_id
from niuniu.model.screen import Line, Span, Style, plain
from niuniu.model.text import isolated, shorten, units

_GAP = "\u200b"
# Mentions and invite links are found without regard to backslashes, so those are broken up as well.
_PUNCTUATION = {ord(char): "\\" + char + (_GAP if char in "@/" else "") for char in string.punctuation}
_INLINE = {ord(char): "\\" + char for char in "\\*_~|`<[@"}
# The last character of what would make a line a heading, a quote, a list item or small print.
_BLOCK = re.compile(r"^( *(?:\d+(?=\. ))?)(#|>|-(?=[ #])|(?<=\d)\.(?= ))", re.MULTILINE)
_ADDRESS = re.compile(r"(https?://[\w\-.~:/?#\[\]%&=+]*[\w\-/=\]])", re.ASCII)


CommandIds = Mapping[str, str]
"""The id that Discord gave each slash command, by the command's name."""
NO_COMMANDS: CommandIds = MappingProxyType({})


def markdown(lines: Sequence[Line], commands: CommandIds = NO_COMMANDS) -> str:
    return _BLOCK.sub(r"\1\\\2", "\n".join(_line(line, commands) for line in lines))


def split(lines: Sequence[Line], limit: int, commands: CommandIds) -> tuple[str, Sequence[Line]]:
    """The markdown of the first lines that fit in `limit`, and the rest. No markup is cut in two."""
    if units(whole := markdown(lines, commands)) <= limit:
        return whole, ()
    ends = accumulate(units(markdown([line], commands)) + 1 for line in lines)
    fitting = sum(end <= limit for end in ends)
    return markdown(lines[:fitting], commands), lines[fitting:]


def fitted(lines: Sequence[Line], limit: int, commands: CommandIds) -> str:
    """Markdown within `limit`, with an ellipsis for the lines that are left out."""
    text, rest = split(lines, limit - 1, commands)
    if rest and not text:
        return _escaped(shorten(plain(rest[0]), limit // 2))
    return f"{text}\n…" if rest else text


def _line(line: Line, commands: CommandIds) -> str:
    parts: list[str] = []
    for style, run in groupby(filter(attrgetter("text"), line), attrgetter("style")):
        if style is Style.PLAIN:
            parts.append(_prose(plain(tuple(run))))
        elif style is Style.BOLD:  # Side by side, their asterisks would run together.
            parts.append(f"**{_escaped(plain(tuple(run)))}**")
        else:
            parts.extend(_span(span, commands) for span in run)
    return "".join(parts).replace("``", f"`{_GAP}`")


def _span(span: Span, commands: CommandIds) -> str:
    match span.style:
        case Style.MENTION if native_id(span.ref).isdecimal():
            return f"<@{native_id(span.ref)}>"
        case Style.ROLE | Style.PING if span.ref.isdecimal():
            return f"<@&{span.ref}>"
        case Style.NAME | Style.MENTION:
            return isolated(span.text.translate(_PUNCTUATION))
        case Style.CODE | Style.CARDS:  # Outside code, ♠ becomes a black emoji that dark mode hides.
            return _code(span.text)
        case Style.COMMAND:
            return _command(span.text, commands)
        case Style.COUNTDOWN if span.at:
            return f"<t:{round(span.at)}:R>"
        case Style.DATE if span.at:
            return f"<t:{round(span.at)}:F>"
        case Style.CHANNEL if span.ref.isdecimal():
            return f"<#{span.ref}>"
        case _:
            return _escaped(span.text)


def _command(text: str, commands: CommandIds) -> str:
    """Tapping `</name:id>` puts that command in the message box."""
    name, _, arguments = text.partition(" ")
    if name not in commands:
        return _code(f"/{text}")
    return f"</{name}:{commands[name]}>" + (f" {_code(arguments)}" if arguments else "")


def _prose(text: str) -> str:
    """An address goes in angle brackets, so that Discord neither fetches it nor reads markup in it."""
    if "://" not in text:
        return _escaped(text)
    return "".join(f"<{part}>" if n % 2 else _escaped(part) for n, part in enumerate(_ADDRESS.split(text)))


def _escaped(text: str) -> str:
    return text.translate(_INLINE)


def _code(text: str) -> str:
    return "`" + text.replace("`", "ˋ") + "`"  # Nothing can escape a backtick inside code.
