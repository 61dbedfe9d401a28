"""The arguments of `schedule`: days, a time and a zone as people type them, and a mode and rounds."""

import re
from dataclasses import dataclass

from niuniu.commands.folding import ENDINGS, as_typed, fold
from niuniu.commands.numbers import number
from niuniu.commands.vocabulary import any_of, spellings
from niuniu.commands.words import modes
from niuniu.commands.zones import OFFSET, Zones, offset_zone, shortest_name, take_zone
from niuniu.game.settings import MOST_MATCH_ROUNDS
from niuniu.model.outcomes import Refusal, Refused
from niuniu.model.weekly import EVERY_DAY

_DAY_MINUTES = 24 * 60
_REMOVE = re.compile(r"(?:remove|delete|cancel|stop|end|删除|取消|移除) ?[#第]?([0-9]{0,4})个?")
_LIST = frozenset({"", "list", "help", "列表", "查看"})

_DAYS = spellings(
    {
        (0,): "mon monday mondays 一",
        (1,): "tue tues tuesday tuesdays 二",
        (2,): "wed weds wednesday wednesdays 三",
        (3,): "thu thur thurs thursday thursdays 四",
        (4,): "fri friday fridays 五",
        (5,): "sat saturday saturdays 六",
        (6,): "sun sunday sundays 日 天 七",
        (0, 1, 2, 3, 4): "weekday weekdays 工作日 平日",
        (5, 6): "weekend weekends 周末",
        EVERY_DAY: "daily everyday nightly day night 每天 每日 天天 每晚",
    }
)
_NUMERALS = "一二三四五六日天七"
_WEEK = "(?:周|星期|礼拜)"
_DAY_WORD = any_of(name for name in _DAYS if name not in _NUMERALS)
# After 周, more numerals are more days (周一三五), unless they begin a mode (四人) or a zone (日本).
_DAY = re.compile(
    rf"(?<![a-z])(?:{_DAY_WORD})(?![a-z])|(?<![a-z])days=[0-6]{{1,7}}"
    rf"|{_WEEK}(?:[1-7](?![0-9])|[{_NUMERALS}](?:[,到至~-]?[{_NUMERALS}](?![人本]))*)"
)
_EVERY_PART = re.compile("every (?=morning|afternoon|evening)")
_THROUGH = frozenset({"-", "~", "to", "through", "到", "至"})

_FIGURE = "[零一二两三四五六七八九十]"
_HOUR = "[0-9]{1,2}|二十[一二三四]?|十[一二三四五六七八九]?|[零一二两三四五六七八九]"
_PARTS = spellings(
    {
        "morning": "am a.m morning 早上 早晨 上午 凌晨 早",
        "afternoon": "pm p.m afternoon 下午 傍晚",
        "noon": "中午",
        "night": "evening night nightly 晚上 夜里 晚间 半夜 晚",
    }
)
_PART = re.compile(rf"(?<![a-z/_])(?:{any_of(_PARTS)})(?![a-z/_])")
_NOT_A_DAY = "(?<![0-9周期拜])"
_TIMES = [
    re.compile(pattern)
    for pattern in (
        r"(?<![0-9])(?P<hour>[0-9]{1,2})[:.h](?P<minute>[0-9]{2})(?![0-9])",
        rf"{_NOT_A_DAY}(?P<hour>{_HOUR}) ?[点时]"
        rf"(?:[钟整]|(?P<minute>半|[一三]刻|{_FIGURE}{{1,3}}(?![人局])|[0-9]{{1,2}}(?![0-9局]))分?)?",
        r"(?<![0-9])(?P<hour>[0-9]{1,2}?)(?P<minute>[0-9]{2})?(?= ?[ap]\.?m(?![a-z]))",
        r"(?<![a-z0-9])(?:12 ?)?(?P<hour>noon|midnight)(?P<minute>)",
        r"(?<![0-9=周期拜])(?P<hour>[0-9]{2}(?=[0-9]{2})|[0-9]{1,2})(?P<minute>[0-9]{2})?(?![0-9])"
        r"(?:h(?![a-z]))?",
    )
]
_FRACTIONS = {"半": 30, "一刻": 15, "三刻": 45}
_ROUNDS = re.compile(rf"([0-9]{{1,4}}|{_FIGURE}{{1,3}}|一百) ?(?:rounds?|[局把])")
_FILLER = re.compile(
    r"(?:[ ,.;&/()+~@的在和每逢打个-]|(?:标准)?时间|时[区區]|开[始赛]|比赛|(?<![a-z])"
    r"(?:add|every|each|week|weekly|at|on|in|the|and|for|match|(?:standard )?time|o'clock)(?![a-z/_]))*"
)


@dataclass(frozen=True, slots=True)
class NewSchedule:
    days: tuple[int, ...]
    minutes: tuple[int, ...]
    """Since midnight. With two, it was not said whether morning or evening is meant."""
    zones: Zones
    zone_word: str
    mode: str | None
    rounds: int | None

    def spelt(self, minute: int, zone: str = "") -> str:
        """The same with that time, and perhaps that zone, short enough for a button."""
        hour, minutes = divmod(minute, 60)
        time = f"{hour:02}:{minutes:02}{'am' if hour in (10, 11) else ''}"
        zone = zone or (self.zones[0] if len(self.zones) == 1 else self.zone_word)
        words = f"days={''.join(map(str, self.days))}", time, shortest_name(zone), self.mode, self.rounds
        return " ".join(str(word) for word in words if word)


def read_schedule(text: str) -> NewSchedule | int | None:
    """A new schedule, the number of one to remove, or None for the list."""
    rest = _EVERY_PART.sub("daily ", fold(text).rstrip(ENDINGS))
    if rest in _LIST:
        return None
    if remove := _REMOVE.fullmatch(rest):
        return int(remove[1] or 0)
    named: Zones = ()
    if (offset := OFFSET.search(rest)) and (named := offset_zone(offset)):
        rest = _without(rest, offset)
    elif offset:
        raise Refused(Refusal.SCHEDULE_WORD, text=as_typed(text, offset[0]))
    rounds = None
    if counted := _ROUNDS.search(rest):
        rounds, rest = _whole(counted[1]), _without(rest, counted)
    time = next(filter(None, (pattern.search(rest) for pattern in _TIMES)), None)
    if time is None:
        raise Refused(Refusal.BAD_SCHEDULE)
    rest = _without(rest, time)
    if second := next(filter(None, (pattern.search(rest) for pattern in _TIMES[:-1])), None):
        raise Refused(Refusal.SCHEDULE_WORD, text=as_typed(text, second[0]))
    part = _PART.search(rest)
    minutes = _minutes(time, _PARTS[part[0]] if part and part[0] in _PARTS else _dotted(part))
    days, rest = _take_days(rest)
    if minutes[0] >= _DAY_MINUTES:  # Friday at midnight is in Saturday.
        days, minutes = tuple(sorted((day + 1) % 7 for day in days)), (minutes[0] - _DAY_MINUTES,)
    return _with_the_rest(NewSchedule(days, minutes, named, "", None, rounds), _PART.sub(" ", rest), text)


def _without(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]} {text[found.end() :]}"


def _whole(words: str) -> int:
    return int(number(words.lstrip("零0") or "0") or 0)


def _dotted(part: re.Match[str] | None) -> str:
    """`p m` and the like, which match as `p.m` does."""
    return "" if part is None else "morning" if part[0][0] == "a" else "afternoon"


def _minutes(time: re.Match[str], part: str) -> tuple[int, ...]:
    """The times that it may mean, which for the small hours of a night are past the day's end."""
    if time["hour"] in ("noon", "midnight"):
        return (_DAY_MINUTES // 2 if time["hour"] == "noon" else _DAY_MINUTES,)
    hour, minute = _whole(time["hour"]), _FRACTIONS.get(time["minute"]) or _whole(time["minute"] or "")
    if hour > 24 or minute > 59 or (hour > 12 and part == "morning"):
        raise Refused(Refusal.BAD_SCHEDULE)
    if hour > 12 or (not part and (hour in (0, 12) or time["hour"].startswith("0"))):
        return (hour * 60 + minute,)
    small = hour % 12
    later_by = {
        "": (0, 12),
        "morning": (0,),
        "afternoon": (12,),
        "noon": (0 if small >= 10 else 12,),
        "night": (24 if small < 5 else 12,),
    }[part]
    return tuple((small + hours) * 60 + minute for hours in later_by)


def _take_days(text: str) -> tuple[tuple[int, ...], str]:
    """The days named, and the text without them."""
    steps: list[tuple[int, ...] | None] = []  # None stands for the "to" of a range.
    rest, end = "", 0
    for found in _DAY.finditer(text):
        between, word, end = text[end : found.start()], found[0], found.end()
        if steps and between.strip() in _THROUGH:
            steps.append(None)
        else:
            rest += f"{between} "
        if word.startswith("days="):
            steps.append(tuple(map(int, word[5:])))
        elif word in _DAYS:
            steps.append(_DAYS[word])
        else:
            marks = re.sub(f"{_WEEK}|,", "", word)
            steps += [(int(mark) - 1,) if mark.isdecimal() else _DAYS.get(mark) for mark in marks]
    if len(steps) > 1 and EVERY_DAY in steps:  # In "Friday night", the night is no day.
        steps.remove(EVERY_DAY)
    days: list[int] = []
    for before, step in zip([(), *steps], steps, strict=False):
        if step and before is None and days:
            days += [(days[-1] + ahead) % 7 for ahead in range((step[0] - days[-1]) % 7)]
        days += step or ()
    if not days:
        raise Refused(Refusal.BAD_SCHEDULE)
    return tuple(sorted(set(days))), rest + text[end:]


def _with_the_rest(new: NewSchedule, rest: str, text: str) -> NewSchedule:
    """A zone, a mode and a number of rounds, in any order."""
    named, zone_word, mode, rounds = new.zones, "", None, new.rounds
    while rest := _FILLER.sub("", rest, count=1):
        (zone, after_zone), (a_mode, after_mode) = take_zone(rest), modes().take(rest)
        word = rest.split()[0]
        if word.isdecimal() and rounds is None:
            rounds, rest = int(word), rest[len(word) :]
        elif zone and named in ((), zone) and len(after_zone) <= len(after_mode):
            named, zone_word, rest = zone, rest[: len(rest) - len(after_zone)], after_zone
        elif a_mode and not mode:
            mode, rest = a_mode, after_mode
        else:
            raise Refused(Refusal.SCHEDULE_WORD, text=as_typed(text, word))
    if rounds is not None and not 1 <= rounds <= MOST_MATCH_ROUNDS:
        raise Refused(Refusal.MATCH_RANGE, high=MOST_MATCH_ROUNDS)
    return NewSchedule(new.days, new.minutes, named, zone_word, mode, rounds)
