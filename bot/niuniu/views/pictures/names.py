"""People's names in pictures. No name is cached here, so that none outlives `forgetme`."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache

from PIL import Image

from niuniu.model.picture import Name
from niuniu.model.text import tidy
from niuniu.views.pictures.lettering import font, inked, squeezed, text_mask
from niuniu.views.pictures.palette import Colour

_PROBE_SIZE = 20
_NOT_A_CHARACTER = "\uffff"
"""No font has it, so it draws as the font's empty box."""
_LONGEST = 32
_WIDTH_EM = 7.5
"""The room for a name, in Chinese characters."""


def legible(names: Iterable[Name]) -> list[str]:
    """The text to draw for each name in one picture.

    Names that would come out alike give way to their fallbacks, so that no row is taken for another's.
    """
    texts = [(_shortened(_drawable(name.text)), name.fallback) for name in names]
    uses = Counter(text for text, _ in texts)
    return [text if text and uses[text] == 1 else fallback for text, fallback in texts]


def name_label(text: str, size: int, colour: Colour, widest: int) -> Image.Image:
    return inked(squeezed(text_mask(text, size, size / 70), widest), colour)


def in_font(character: str) -> bool:
    if character.isascii():
        return character.isprintable()
    glyph = bytes(font(_PROBE_SIZE).getmask(character))
    return any(glyph) and glyph != _empty_box()


@cache
def _empty_box() -> bytes:
    return bytes(font(_PROBE_SIZE).getmask(_NOT_A_CHARACTER))


def _drawable(name: str) -> str:
    """The name without the emoji and ornaments that the font lacks. Empty if it would lose a letter."""
    # Compatibility forms turn decorative alphabets, such as 𝓜𝓮𝓲, into plain letters.
    name = tidy(unicodedata.normalize("NFKC", name), _LONGEST)
    missing = {character for character in set(name) if not in_font(character)}
    if not missing:
        return name
    rest = " ".join("".join(character for character in name if character not in missing).split())
    return rest if any(map(str.isalnum, rest)) and not any(map(str.isalnum, missing)) else ""


def _shortened(text: str) -> str:
    room = _WIDTH_EM * _PROBE_SIZE
    shown = text
    while font(_PROBE_SIZE).getlength(shown) > room:
        text = text[:-1].rstrip()
        shown = text + "..."  # The font's ellipsis is the Chinese one: wide, and at mid height.
    return shown
