"""Which command a line of text is, if any."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher, get_close_matches
from functools import cache

from niuniu.commands.bets import is_bet, is_push, read_pile
from niuniu.commands.cards import is_picks, is_suited_cards, is_three_cards
from niuniu.commands.catalogue import COMMANDS, UNKNOWN, Policy, policy_of
from niuniu.commands.durations import read_hours
from niuniu.commands.folding import ENDINGS, fold, unfold
from niuniu.commands.personal import read_me
from niuniu.commands.rounds import is_round_number
from niuniu.commands.schedule import read_schedule
from niuniu.commands.settings import read_setting
from niuniu.commands.setup import read_setup
from niuniu.commands.standings import read_board, read_season
from niuniu.commands.targets import is_quantity, split_target
from niuniu.commands.vocabulary import Vocabulary, in_locales, spellings
from niuniu.commands.words import multiple, page, read_count, read_language, read_mode, read_robot
from niuniu.game.table import Phase
from niuniu.model.outcomes import Refused
from niuniu.model.request import MAX_TEXT, Action

_PHRASES = Vocabulary(
    spellings(
        {
            Action("bid", "0"): "pass no-bid 不抢 不抢庄",
            Action("season", "new"): "new-season 新赛季",
            Action("join"): "斗牛 玩斗牛",
            Action("me", "arrange auto"): "托管",
            Action("me", "arrange self"): "取消托管",
            Action("auto", bare=True): "开牌 亮牌 showdown",
            Action("bet", "push"): "push 推注",
            Action("robot", "add"): "add-robot add-a-robot add-bot add-a-bot 加机器人 加个机器人 添加机器人 "
            "加入机器人 新增机器人",
            Action(
                "robot", "remove"
            ): "remove-robot remove-a-robot remove-bot 减机器人 移除机器人 删除机器人 踢机器人",
        }
    )
)
_ELSEWHERE = {"ban": "bar", "unban": "unbar", "kick": "unseat", "rank": "top", "bal": "balance"}
"""What other bots call our commands. By spelling alone, `ban` would be taken for `bank`."""
_POLITE = re.compile(r"(?:(?:the )?(?:table|game|match|round|cards|bets?)|now|please|pls|[ ,])*")
_FIGURE_OR_MENTION = re.compile(r"[-+]?[0-9]|[@#]")
_PARTICLES = frozenset("了吗呢吧啊么的")


def _names_a_quantity(rest: str) -> bool:
    return is_quantity(fold(split_target(rest)[1]))


_RUNS_ON: dict[str, Callable[[str], bool]] = {
    "bet": lambda rest: is_bet(rest) or is_push(rest),
    **dict.fromkeys(("seats", "match"), lambda rest: bool(read_count(rest))),
    "bid": lambda rest: multiple(rest) is not None,
    "arrange": is_picks,
    "verify": is_round_number,
    "cut": lambda rest: not rest.isascii() and _PARTICLES.isdisjoint(rest),
    **dict.fromkeys(("top", "history", "log"), lambda rest: page(rest) is not None),
    **dict.fromkeys(("give", "grant", "bar", "back"), _names_a_quantity),
}
_READERS: dict[str, Callable[[str], object]] = {
    "bet": read_pile,
    "open": read_mode,
    "robot": read_robot,
    "language": read_language,
    "break": read_hours,
    "set": read_setting,
    "me": read_me,
    "setup": read_setup,
    "rules": read_mode,
    "top": read_board,
    "season": read_season,
    "schedule": read_schedule,
}


@cache
def _commands() -> Vocabulary[str]:
    shown = in_locales({f"cmd-{name}.name": name for name in COMMANDS})
    ours = {word: it.name for it in COMMANDS.values() for word in (it.name, *it.aliases)}
    return Vocabulary(shown, ours)


def read_command(text: str) -> Action:
    if len(text) > MAX_TEXT:
        return Action(UNKNOWN, text)
    folded = fold(text)
    line = folded.removeprefix("/").lstrip()
    slashed = line != folded
    command, rest = _commands().take(line)
    if command and Policy.FINAL in policy_of(command) and not slashed and line.endswith("?"):
        return Action(UNKNOWN, text)
    if command:
        if not rest.strip(ENDINGS):
            return Action(command)
        if _is_argument(command, line[: -len(rest)], rest, slashed):
            return Action(command, unfold(text, len(folded) - len(rest.lstrip(" :="))))
    if is_suited_cards(line):
        command = "arrange"
    elif line.rstrip(ENDINGS).endswith("倍") and multiple(line) is not None:
        command = "bid"
    elif is_bet(line):
        command = "bet"
    elif is_three_cards(line):
        command = "arrange"
    else:
        return _PHRASES.get(line) or Action(UNKNOWN, text)
    return Action(command, unfold(text, len(folded) - len(line)) if slashed else text.strip(), bare=True)


def in_phase(action: Action, phase: Phase) -> Action:
    """Bare figures are whatever the phase asks for: `123` is a bet, or three cards.

    开牌 declares one's hand, or while bets are open says that one is done.
    """
    if action.bare and action.command == "auto" and phase is Phase.BETTING:
        return Action("deal")
    if action.bare and action.command == "bet":
        if phase is Phase.ARRANGING and is_three_cards(fold(action.text)):
            return Action("arrange", action.text)
        if phase is Phase.BIDDING and multiple(fold(action.text)) is not None:
            return Action("bid", action.text)
    return action


def _is_argument(command: str, name: str, rest: str, slashed: bool) -> bool:
    """Whether what follows a command's name belongs to it, or shows the line to be chatter."""
    if rest[0] in " :=":
        return (
            slashed or Policy.FINAL not in policy_of(command) or bool(_POLITE.fullmatch(rest.rstrip(ENDINGS)))
        )
    if COMMANDS[command].listed and not COMMANDS[command].options:
        return False
    if rest[0] in "@#" or (rest.isascii() and (_FIGURE_OR_MENTION.match(rest) or name[-1] >= "一")):
        return True
    if command in _RUNS_ON and _RUNS_ON[command](rest):
        return True
    if command not in _READERS:
        return False
    try:
        _READERS[command](rest)
    except Refused:
        return False
    return True


def nearest_command(text: str) -> str | None:
    """The listed command that a typo probably meant."""
    word = re.split(r"[ 0-9@]", fold(text[:MAX_TEXT]).lstrip("/ "))[0].rstrip(ENDINGS)
    if word in _ELSEWHERE:
        return _ELSEWHERE[word]
    listed = {name: command for name, command in _commands().names.items() if COMMANDS[command].listed}
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    close = [swap for swap in swaps if swap in listed] or [
        name for name in get_close_matches(word, listed, cutoff=0.66) if _is_close(word, name)
    ]
    return listed[close[0]] if close else None


def _is_close(word: str, name: str) -> bool:
    """One slip of the finger, or two from seven letters up. Chinese has no spaces, so it may run on."""
    if not name.isascii() and word.startswith(name):
        return True
    edits = SequenceMatcher(None, word, name).get_opcodes()
    slips = sum(max(end - start, last - first) for how, start, end, first, last in edits if how != "equal")
    return slips <= (1 if len(word) < 7 else 2)
