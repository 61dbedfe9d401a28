"""Bets: piles and amounts, in either order, and one or several at a time."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from niuniu.commands.folding import ENDINGS, as_typed, fold
from niuniu.commands.numbers import Languages, Most, amount
from niuniu.commands.vocabulary import Vocabulary, any_of, spellings, squash
from niuniu.game.payout import BETTING_PILES, Pile
from niuniu.model.languages import languages as all_languages
from niuniu.model.outcomes import Refusal, Refused

Stake = tuple[Pile | None, int | Most | None]
"""A pile and an amount, either of which the text may have left out."""

_PUSH = Vocabulary(spellings({True: "push 推注 推"}))
_SUBJECT = re.compile(r"^我[要再也就]? ?(?=[押压下买])")
_VERB = re.compile(r"^(?:下注|[押压下买]) ?")
_EACH = re.compile(r"^(?:each|各|都)[押压下买]? ?| ?each$")
_FRACTION_OF_WAN = re.compile(r"(?<=\.[0-9]) w\b|(?<=\.[0-9]{2}) w\b")
_AND = re.compile(r"(?<![a-z])and(?![a-z])|[和跟]")
_BETWEEN = " ,:=;&/"
_FIGURE = re.compile(r"[-+]?[0-9][0-9.,]*(?:e[0-9]+|x)?")
_WORD_AND_FIGURE = re.compile(r"([^\W\d]+) ?[0-9][0-9,]*|[0-9][0-9,]* ([^\W\d]+)")


@dataclass(frozen=True, slots=True)
class _PileNames:
    piles: dict[str, Pile]
    short: frozenset[str]
    pattern: re.Pattern[str]


@cache
def _names(languages: Languages = ()) -> _PileNames:
    """Every locale's names for the piles. Where two locales disagree, the first of `languages` decides."""
    full: dict[str, Pile] = {}
    short: dict[str, Pile] = {}
    for code in (*all_languages(), *reversed(languages)):
        language = all_languages()[code]
        for pile in BETTING_PILES:
            full[fold(language.words[f"pile-{pile}"])] = pile
            short |= {fold(name): pile for name in language.listed(f"pile-{pile}.short")}
    # A `w` that touches what comes before it is left to `_one_stake`, since it may be 万. `1e9` has no pile.
    pattern = re.compile(
        r"(?:(?<![a-z])(?:on|to|at) )?(?:the )?(?:(?<!全)[押压下买])?[在到给]?"
        rf"({any_of(full)}|(?:(?<![a-z])|(?<=[0-9][kmw]))(?!(?<=[^ ,:])w|(?<=[0-9])e[-+]?[0-9])"
        rf"(?:{any_of(short)})(?![a-z]))"
        r"(?:[门家方位边面]| pile)?"
    )
    piles = {squash(name): pile for name, pile in (short | full).items()}
    return _PileNames(piles, frozenset(short.keys() - full.keys()), pattern)


def read_pile(text: str, languages: Languages = ()) -> Pile:
    names = _names(languages)
    match = names.pattern.fullmatch(fold(text).rstrip(ENDINGS))
    if not match:
        raise Refused(Refusal.WHICH_PILE)
    return names.piles[squash(match[1])]


def is_push(text: str) -> bool:
    """Whether the argument of `bet` asks to push (推注)."""
    return bool(_PUSH.get(text))


def read_bets(text: str, languages: Languages = (), *, piles: bool = True) -> tuple[Stake, ...]:
    """One stake, or several that each have a pile and an amount: `东100 南200`, `东西各100`.

    `5w` is 5 on west or 50,000, and is asked about, unless the table is known to have no `piles`.
    """
    folded, names = fold(text), _names(languages)
    first, _, second = folded.partition(" ")
    if first in names.piles and not isinstance(chips := amount(second, languages), Refusal):
        return ((names.piles[first], chips),)
    if not piles and not isinstance(chips := amount(folded, languages), Refusal):
        return ((None, chips),)
    parts = _parts(folded, names)
    named, words = {part for part in parts if isinstance(part, Pile)}, _words(parts)
    if len(named) > 1 or (len(words) > 1 and len(parts) - len(words) > 1):
        return _several_stakes(text, parts, languages)
    return (_one_stake(text, next(iter(named), None), words, languages),)


def _one_stake(text: str, pile: Pile | None, words: list[str], languages: Languages) -> Stake:
    if not words:
        return pile, None
    if len(words) > 1:
        raise Refused(Refusal.NOT_AN_AMOUNT, text=text.strip())
    [word] = words
    chips = amount(word, languages)
    if not pile and word.endswith("w") and not isinstance(on_west := amount(word[:-1], languages), Refusal):
        if chips is Refusal.NOT_AN_AMOUNT:
            return Pile.WEST, on_west
        chips = Refusal.AMBIGUOUS_AMOUNT
    if isinstance(chips, Refusal):
        raise Refused(chips, text=as_typed(text, word))
    return pile, chips


def _several_stakes(text: str, parts: list[Pile | str], languages: Languages) -> tuple[Stake, ...]:
    """Runs of piles alternate with amounts. Two piles or more need "each", or the amount might be split."""
    runs = [list(run) for _, run in groupby(parts, key=type)]
    if len(runs) % 2:
        raise Refused(Refusal.SEVERAL_PILES)
    stakes = []
    for pair in zip(runs[::2], runs[1::2], strict=True):
        run, (word,) = pair if isinstance(parts[0], Pile) else pair[::-1]
        if len(run) > 1 and not _EACH.search(word):
            raise Refused(Refusal.SEVERAL_PILES)
        stakes += [
            _one_stake(text, Pile(pile), [_EACH.sub("", word)], languages) for pile in dict.fromkeys(run)
        ]
    return tuple(stakes)


def _parts(folded: str, names: _PileNames) -> list[Pile | str]:
    """The piles that are named and the stretches of text around them, in order."""
    pieces = names.pattern.split(_FRACTION_OF_WAN.sub("w", _SUBJECT.sub("", folded)))
    parts: list[Pile | str] = []
    for at, piece in enumerate(pieces):
        if at % 2:
            parts.append(names.piles[squash(piece)])
        elif (word := _VERB.sub("", _AND.sub("", piece).strip(_BETWEEN))).strip(ENDINGS):
            parts.append(word)
    if "nan" in pieces[1::2] and not _words(parts):  # Pinyin for south only beside an amount; else it is NaN.
        parts[pieces[1::2].index("nan")] = "nan"
    return parts


def _words(parts: list[Pile | str]) -> list[str]:
    return [part for part in parts if not isinstance(part, Pile)]


def is_bet(folded: str) -> bool:
    """Whether the text is only a bet. A faulty one counts, so that its refusal can name the fault."""
    first, _, second = folded.partition(" ")
    if first in _names().piles and second.isdecimal():
        return True
    words = _words(_parts(folded, _names()))
    return bool(words) and all(_is_amount(word) for word in words)


def _is_amount(word: str) -> bool:
    word = _EACH.sub("", word).removesuffix("w")
    return amount(word) is not Refusal.NOT_AN_AMOUNT or bool(_FIGURE.fullmatch(word))


def spells_out_piles(folded: str) -> bool:
    """Whether piles are named, and all in full. In ordinary talk, `10s` is a time and no bet on south."""
    names = _names()
    found = names.pattern.findall(folded)
    return bool(found) and names.short.isdisjoint(found)


def names_another_pile(text: str) -> bool:
    """Whether the text is a good amount beside a word that is no pile, as in `banker 100`."""
    match = _WORD_AND_FIGURE.fullmatch(fold(text))
    return bool(match and not _names().pattern.fullmatch(match[1] or match[2]))
