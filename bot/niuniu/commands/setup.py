"""The arguments of `setup` and `match`: a table's choices."""

from functools import cache
from typing import NamedTuple

from niuniu.commands.folding import fold, unfold
from niuniu.commands.settings import read_choice, read_switch, value_words
from niuniu.commands.vocabulary import Vocabulary, in_locales, spellings
from niuniu.commands.words import modes, read_count, read_mode
from niuniu.game.modes import MODES
from niuniu.game.settings import MOST_MATCH_ROUNDS
from niuniu.model.outcomes import Refusal, Refused

_ALIASES = {
    "mode": "mode game 玩法 模式",
    "match": "match rounds 比赛 局数 积分赛",
    "seats": "seats seat players 座位 座位数 人数",
    "pace": "pace speed 节奏 速度",
}
TABLE_CHOICES = tuple(_ALIASES)
_FOR_CHIPS = Vocabulary(spellings({True: "chips 筹码 玩筹码"}))


class Choices(NamedTuple):
    """None for each that was not given."""

    mode: str | None = None
    match: int | None = None
    seats: int | None = None
    pace: str | None = None


@cache
def _names() -> Vocabulary[str]:
    return Vocabulary(in_locales({f"setup-{name}": name for name in _ALIASES}), spellings(_ALIASES))


def read_setup(text: str) -> Choices:
    """`NAME VALUE`, where a mode or a pace needs no name."""
    folded = fold(text)
    if mode := modes().get(folded):
        return Choices(mode=mode)
    if pace := read_choice("pace", folded):
        return Choices(pace=pace)
    name, after = _names().take(folded)
    if folded and name is None:
        raise Refused(Refusal.BAD_SETUP)
    if not (words := value_words(after)):
        return Choices()
    if name == "mode":
        return Choices(mode=read_mode(unfold(text, folded.rindex(words))))
    if name == "seats":
        return Choices(seats=read_count(words))
    if name == "match":
        rounds = read_count(words)
        if not (rounds or read_switch(words) is False or _FOR_CHIPS.get(words)):
            raise Refused(Refusal.MATCH_RANGE, high=MOST_MATCH_ROUNDS)
        return Choices(match=rounds)
    if not (pace := read_choice("pace", words)):
        raise Refused(Refusal.BAD_SETUP)
    return Choices(pace=pace)


def read_match(text: str) -> Choices:
    """A number of rounds. Buttons also send a mode, or for Again `ROUNDS MODE SEATS PACE`."""
    match text.split():
        case [mode] if mode in MODES:
            return Choices(mode=mode)
        case [rounds, mode] if mode in MODES:
            return Choices(mode, read_count(rounds))
        case [rounds, mode, seats, pace] if mode in MODES:
            return Choices(mode, read_count(rounds), read_count(seats), read_choice("pace", pace))
    return Choices(match=read_count(text))
