"""Writing lines in one language.

Only numbers pass through Fluent. Names and every other fact are put in afterwards, as spans of their own,
so nothing that a user wrote is ever read as a template or as markup. Messages may use <b>bold</b> and
<cmd>bet 100</cmd>. A message called `<platform>-<name>` takes the place of `<name>` on that platform.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from functools import cache, lru_cache

from babel.numbers import format_decimal
from fluent.runtime import FluentBundle

from niuniu.commands import buttons
from niuniu.commands.folding import fold
from niuniu.game.cards import JOKERS
from niuniu.model.clock import DAY, HOUR, MINUTE
from niuniu.model.ids import HOUSE, ROBOT_KEYS, WEB, Identity, PlayerId, native_id, platform_of
from niuniu.model.languages import languages
from niuniu.model.outcomes import Cards, Channels, Code, CommandHint, Fact, Term, Wait, Who
from niuniu.model.screen import Button, Colour, Line, Span, Style, plain
from niuniu.model.text import tidy

Names = Mapping[PlayerId, Identity]

# U+FE0E asks for the suit in the colour of the text: the black emoji vanish on a dark theme.
_SUITS = {"S": "♠\ufe0e", "H": "♥\ufe0f", "C": "♣\ufe0e", "D": "♦\ufe0f"}
_MARKUP = re.compile(r"\0(\w+)\0|<(/?)(b|cmd)>")
_TAGS = {"b": Style.BOLD, "cmd": Style.COMMAND}
_QUOTED_LENGTH = 32
_LATIN_LOOKS = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")
"""Cyrillic and Greek letters, and the Latin ones that they or their capitals pass for."""


class WordingError(Exception):
    """A message is missing from a locale, or does not fit its facts."""


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([str(languages()[language].numbers)], use_isolating=False)
    bundle.add_resource(languages()[language].resource)
    return bundle


@lru_cache(maxsize=4096)
def _template(
    language: str, platform: str, key: str, facts: tuple[tuple[str, int | None], ...]
) -> tuple[tuple[Line, ...], bool]:
    """A message with its numbers filled in, and whether it has gaps for other facts. Cached: Fluent is slow.

    A gap is a span whose `ref` names the fact.
    """
    bundle = _bundle(language)
    name, _, attribute = key.partition(".")
    try:
        message = bundle.get_message(own if bundle.has_message(own := f"{platform}-{name}") else name)
        pattern = message.attributes[attribute] if attribute else message.value
    except LookupError:
        raise WordingError(f"{language} has no message {key}") from None
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, {k: f"\0{k}\0" if v is None else v for k, v in facts})
    if errors:
        raise WordingError(f"{language} {key}: {errors}")
    return tuple(map(_pieces, str(text).split("\n"))), "\0" in str(text)


def _pieces(line: str) -> Line:
    pieces, style, start = [], Style.PLAIN, 0
    for mark in _MARKUP.finditer(line):
        pieces.append(Span(line[start : mark.start()], style))
        if mark[1]:
            pieces.append(Span("", style, ref=mark[1]))
        else:
            style = Style.PLAIN if mark[2] else _TAGS[mark[3]]
        start = mark.end()
    pieces.append(Span(line[start:], style))
    return tuple(piece for piece in pieces if piece.text or piece.ref)


@lru_cache(maxsize=4096)
def _number(language: str, value: float) -> str:
    """Cached, because Babel took a tenth of the time of a burst of bets, on the same few chip sizes."""
    return format_decimal(value, locale=languages()[language].numbers)


def _look(name: str) -> str:
    """Equal for names that a reader could take for each other."""
    if name.isascii():
        return fold(name)
    return unicodedata.normalize("NFKC", fold(name)).translate(_LATIN_LOOKS)


def bold(text: str) -> Span:
    return Span(text, Style.BOLD)


def joined(parts: Iterable[Line | Span], between: str = " ") -> Line:
    """One line from the parts that are not empty."""
    line: list[Span] = []
    for part in parts:
        spans = (part,) if isinstance(part, Span) else part
        line += (Span(between), *spans) if line and spans else spans
    return tuple(line)


def button(
    label: str,
    command: str,
    text: object = "",
    colour: Colour = Colour.GREY,
    *,
    round: str = "",
    owner: int = 0,
) -> Button:
    return Button(label, buttons.encode(command, text, round, owner), colour)


def in_rows(items: Iterable[Button], width: int) -> tuple[tuple[Button, ...], ...]:
    every = tuple(items)
    return tuple(every[start : start + width] for start in range(0, len(every), width))


class Localizer:
    __slots__ = ("_names", "_numbered", "_twins", "language", "pictures", "platform")

    def __init__(
        self, language: str, pictures: str = "animated", names: Names | None = None, platform: str = ""
    ) -> None:
        self.language = language
        self.platform = platform
        self.pictures = pictures
        self._names = names or {}
        self._twins: set[str] | None = None
        self._numbered: Set[PlayerId] = frozenset()

    def with_names(self, names: Names) -> "Localizer":
        return Localizer(self.language, self.pictures, names, self.platform)

    def numbering(self, players: Set[PlayerId]) -> "Localizer":
        """One that writes `#id` after these players' names too."""
        loc = self.with_names(self._names)
        loc._numbered = players
        return loc

    @property
    def in_room(self) -> bool:
        """Whether it writes for a browser's room, which has no chat or DM behind it."""
        return self.platform == WEB

    def lines(self, key: str, /, **facts: Fact | Span | Line) -> tuple[Line, ...]:
        return self._filled(key, facts)

    def line(self, key: str, /, **facts: Fact | Span | Line) -> Line:
        lines = self._filled(key, facts)
        return lines[0] if len(lines) == 1 else joined(lines)

    def text(self, key: str, /, **facts: Fact | Span | Line) -> str:
        line = self.line(key, **facts)
        return line[0].text if len(line) == 1 else plain(line)

    def _filled(self, key: str, facts: Mapping[str, Fact | Span | Line]) -> tuple[Line, ...]:
        numbers = (
            tuple([(n, it if isinstance(it, int) else None) for n, it in facts.items()]) if facts else ()
        )
        template, has_gaps = _template(self.language, self.platform, key, numbers)
        if not has_gaps:
            return template
        lines = []
        for pieces in template:
            line: list[Span] = []
            for piece in pieces:
                line += self._spans(facts[piece.ref], piece.style) if piece.ref else (piece,)
            lines.append(tuple(line))
        return tuple(lines)

    def _spans(self, fact: Fact | Span | Line, style: Style) -> Line:
        if isinstance(fact, tuple):
            return (fact,) if isinstance(fact, Span) else fact
        match fact:
            case Term(key):
                return (Span(self.text(key), style),)
            case Who(player):
                return (self.name(player),)
            case Wait(seconds):
                return (Span(self.duration(seconds), style),)
            case Code(text):
                return (Span(text, Style.CODE),)
            case CommandHint(text):
                return (Span(text, Style.COMMAND),)
            case Channels(ids):
                return joined(map(self.channel, ids))
            case Cards(codes):
                return (self.cards(codes),)
        return (Span(tidy(str(fact), _QUOTED_LENGTH) or "…", Style.NAME),)

    def number(self, value: float) -> str:
        """A number as this language writes it: 1,000 or 1.000."""
        return _number(self.language, value)

    def signed(self, value: int) -> str:
        """A win or a loss: +1,000, −50 or 0."""
        return ("+" if value > 0 else "−" if value else "") + self.number(abs(value))

    def name(self, player: PlayerId) -> Span:
        """A player's name, with `#id` where another name on the same Screen would read the same."""
        if self._twins is None:
            counts = Counter(_look(self._name(other)) for other in {*self._names, HOUSE})
            self._twins = {name for name, count in counts.items() if count > 1}
        name = self._name(player)
        numbered = player != HOUSE and (player in self._numbered or _look(name) in self._twins)
        return Span(f"{name} #{player}" if numbered else name, Style.NAME)

    def mention(self, player: PlayerId) -> Span:
        """A player's name, in the form that notifies them when a message is sent."""
        key, name = self._names.get(player, (None, ""))[0], self.name(player)
        return Span(name.text, Style.MENTION, ref=key) if key and platform_of(key) == self.platform else name

    def _name(self, player: PlayerId) -> str:
        if player == HOUSE:
            return self.text("name-house")
        key, name = self._names.get(player, (None, ""))
        if key in ROBOT_KEYS:
            return self.text("name-robot", number=int(native_id(str(key))))
        return name or self.text("name-unknown", number=Span(str(player)))

    def channel(self, channel: str) -> Span:
        """A link to a channel, with words for a platform that cannot show its name."""
        key = (
            "channel-comments"
            if channel.startswith("c")
            else "channel-numbered"
            if channel
            else "channel-main"
        )
        return Span(self.text(key, id=Span(channel)), Style.CHANNEL, ref=channel)

    def card(self, code: str) -> str:
        return self.text(f"joker-{code}") if code in JOKERS else code[:-1] + _SUITS[code[-1]]

    def cards(self, codes: Iterable[str]) -> Span:
        return Span(" ".join(map(self.card, codes)), Style.CARDS)

    def duration(self, seconds: float) -> str:
        """A length of time, rounded up so that whoever waits that long is not refused again."""
        if seconds <= 99:
            return self.text("time-seconds", count=max(0, math.ceil(seconds)))
        minutes = math.ceil(seconds / MINUTE)
        if seconds > 2 * DAY:
            return self.text("time-days", count=math.ceil(seconds / DAY))
        hours, minutes = divmod(minutes, HOUR // MINUTE)
        parts = (
            self.line("time-hours", count=hours) if hours else (),
            self.line("time-minutes", count=minutes) if minutes else (),
        )
        return plain(joined(parts))
