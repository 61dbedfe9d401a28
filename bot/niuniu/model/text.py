"""Making users' text safe to show, whatever the medium."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

NAME_LENGTH = 16

# Letters and symbols that draw nothing, and so pass for a name of only spaces.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_HIDDEN = frozenset({"Cc", "Cf", "Cs", "Co"})
_MARKS = frozenset({"Mn", "Me"})
_MARKS_PER_LETTER = 2
_LOOSE_ENDS = " \n\u200c\u200d"
_UNITS_PER_CHARACTER = 2
"""The most that a text's visible characters may average, since one emoji can take a dozen."""
_DRAWN_JOINERS = (
    r"(?<=\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f]?)\u200d(?=\p{Extended_Pictographic})"
    r"|(?<=\p{Arabic}\p{Mn}?)[\u200c\u200d](?=\p{Arabic})"
    r"|(?<=\p{Canonical_Combining_Class=Virama})[\u200c\u200d]|(?<=\p{L})\u200d(?=\p{ccc=Virama})"
    r"|(?<=\U0001f3f4)[\U000e0030-\U000e007a]{4,6}\U000e007f"
)
"""Invisible characters that change what is drawn: in an emoji, a Persian or Indic word, or a flag."""


@cache
def _pattern(source: str) -> "regex.Pattern[str]":
    import regex  # Only here, so that the commands that show no name start without it.

    return regex.compile(source)


def _characters(text: str) -> list[str]:
    """What a reader counts as characters: 👩‍🚀 is one, and so is a letter with its accents."""
    return list(text) if text.isascii() else _pattern(r"\X").findall(text)


def tidy(text: str, length: int = NAME_LENGTH) -> str:
    """One line of at most `length` visible characters, which may be empty.

    It has no control characters, direction marks or towers of accents.
    """
    if not (text.isascii() and text.isprintable()):
        text = _visible(text)
    text = " ".join(text.split())
    if len(text) > length and len(characters := _characters(text)) > length:
        text = "".join(characters[: length - 1]).rstrip(_LOOSE_ENDS) + "…"
    return shorten(text, length * _UNITS_PER_CHARACTER)


def _visible(text: str) -> str:
    joiners = {at for found in _pattern(_DRAWN_JOINERS).finditer(text) for at in range(*found.span())}
    kept: list[str] = []
    marks = _MARKS_PER_LETTER  # A mark with no letter before it would attach to our own text.
    for at, char in enumerate(text):
        category = unicodedata.category(char)
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
            marks = _MARKS_PER_LETTER
        elif at in joiners:
            kept.append(char if kept and kept[-1] == text[at - 1] else "")
        elif category not in _HIDDEN:
            marks = marks + 1 if category in _MARKS else 0
            if marks <= _MARKS_PER_LETTER:
                kept.append(char)
    return "".join(kept)


def isolated(text: str) -> str:
    """Keeps a name in Arabic or Hebrew from turning the rest of its line around."""
    if text.isascii() or not any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return text
    return f"\u2068{text}\u2069"


def units(text: str) -> int:
    """The length as platforms count it, in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def shorten(text: str, length: int) -> str:
    """To at most `length` units, and never inside a visible character."""
    if len(text) * 2 <= length or units(text) <= length:
        return text
    kept = _characters(text[: length + 1])
    excess = units("".join(kept)) - length
    while kept and excess >= 0:
        excess -= units(kept.pop())
    return "".join(kept).rstrip(_LOOSE_ENDS) + "…"
