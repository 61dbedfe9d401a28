"""Making users' text safe to show, whatever the medium."""

import unicodedata

NAME_LENGTH = 16

# Letters and symbols that draw nothing, and so pass for a name of only spaces.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_HIDDEN = frozenset({"Cc", "Cf", "Cs", "Co"})
_MARKS = frozenset({"Mn", "Me"})
_MARKS_PER_LETTER = 2


def tidy(text: str, length: int = NAME_LENGTH) -> str:
    """One short line, without control characters, direction marks or towers of accents. It may be empty."""
    if not (text.isascii() and text.isprintable()):
        text = _visible(text)
    text = " ".join(text.split())
    return shorten(text, length)


def _visible(text: str) -> str:
    kept: list[str] = []
    marks = _MARKS_PER_LETTER  # A mark with no letter before it would attach to our own text.
    for char in text:
        category = unicodedata.category(char)
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
            marks = _MARKS_PER_LETTER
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
    if len(text) * 2 <= length or units(text) <= length:
        return text
    text = text[: length - 1]
    while units(text) >= length:
        text = text[:-1]
    return text.rstrip() + "…"
