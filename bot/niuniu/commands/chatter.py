"""Telling commands from ordinary talk, for text that is said in a group without a slash.

Only the text is judged here, so that an adapter can drop most talk at once. Whether the table now allows
the move is for the coordinator to decide.
"""

from collections.abc import Callable

from niuniu.commands.bets import is_push, read_bets, spells_out_piles
from niuniu.commands.cards import is_picks
from niuniu.commands.catalogue import Policy, policy_of
from niuniu.commands.folding import ENDINGS, fold
from niuniu.commands.names import read_command
from niuniu.commands.rounds import is_round_number
from niuniu.commands.standings import read_board
from niuniu.commands.targets import split_target
from niuniu.commands.words import read_bid, read_count, read_cut, read_mode, read_robot
from niuniu.model.languages import languages
from niuniu.model.outcomes import Refusal, Refused
from niuniu.model.request import Action

_OVERHEARD = {"签到": "daily", "余额": "balance", "上庄": "bank", "下庄": "unbank"}
_BIDS_ONCE = frozenset({"抢庄", "抢", "我抢", "我抢庄"})
_LONGEST = 80
"""Enough for a bet on every pile. Longer text is talk."""


def heard_in_reply(text: str) -> Action | None:
    """The move or harmless question that a reply to the table or to a panel wholly is, if any."""
    if len(text) > _LONGEST:
        return None
    if fold(text).rstrip(" .!~。") in _BIDS_ONCE:
        return Action("bid", "1")
    action = read_command(text)
    if not action.text:
        return action if policy_of(action.command) & (Policy.QUESTION | Policy.BARE_MOVE) else None
    is_argument = _ARGUMENTS.get(action.command)
    try:
        return action if is_argument and is_argument(action.text) else None
    except Refused:
        return None


def overheard(text: str) -> Action | None:
    """What counts anywhere in the group: bets that name their piles in full, and four Chinese words."""
    if len(text) > _LONGEST:
        return None
    folded = fold(text)
    if command := _OVERHEARD.get(folded.rstrip(" .!~。")):
        return Action(command)
    if not spells_out_piles(folded) or folded.endswith("?"):
        return None
    action = heard_in_reply(text)
    return action if action and action.command == "bet" else None


def is_bare_number(action: Action) -> bool:
    """Whether a bet is only an amount, such as 666, which under a result is applause."""
    return action.bare and action.command == "bet" and not spells_out_piles(fold(action.text))


def _is_bet(text: str) -> bool:
    try:
        return is_push(text) or all(chips is not None for _, chips in read_bets(text, tuple(languages())))
    except Refused as refused:
        return refused.reason is Refusal.AMBIGUOUS_AMOUNT  # Meant as a bet, so it deserves its answer.


def _readable(read: Callable[[str], object]) -> Callable[[str], bool]:
    return lambda text: read(text) is not None


_ARGUMENTS: dict[str, Callable[[str], bool]] = {
    "bet": _is_bet,
    "arrange": lambda text: is_picks(fold(text).rstrip(ENDINGS)),
    "bid": _readable(read_bid),
    "back": lambda text: all(split_target(text)),
    "cut": _readable(read_cut),
    "robot": _readable(read_robot),
    "verify": is_round_number,
    "top": _readable(read_board),
    "open": _readable(read_mode),
    **dict.fromkeys(("seats", "match"), lambda text: bool(read_count(text))),
}
