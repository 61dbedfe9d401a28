"""The argument of `verify` and `result`: a finished round, by its id or its number."""

import re
from typing import NamedTuple

from niuniu.commands.folding import ENDINGS, fold
from niuniu.commands.numbers import whole
from niuniu.commands.words import read_page

PAGE = "page "
"""Comes between the round and a page's number."""
_NUMBERED = re.compile(r"(?:round|第)? ?#?(.+?) ?[局轮把]?")
_LARGEST = 10**9


class NamedRound(NamedTuple):
    id: str
    """Empty where the text names no round."""
    number: int | None
    """Set where the text could also be a round's number at its table."""
    page: int


def read_round(text: str) -> NamedRound:
    words, _, page = fold(text).rstrip(ENDINGS).partition(PAGE)
    words = words.strip("#` ")
    numbered = _NUMBERED.fullmatch(words)
    number = whole(numbered[1]) if numbered else None
    return NamedRound(words, number if number and number < _LARGEST else None, read_page(page))


def is_round_number(text: str) -> bool:
    return read_round(text).number is not None
