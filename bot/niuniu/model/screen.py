"""What the core hands to an adapter: messages in no platform's markup."""

from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from niuniu.model.outcomes import Outcome
from niuniu.model.picture import Picture

BRIEF_LIMIT = 200
"""The shortest private answer that any platform forces on us, in UTF-16 units."""


class Style(IntEnum):
    PLAIN = auto()
    BOLD = auto()
    NAME = auto()
    """Text that a user chose. It is one short line; the adapter must keep it from being markup or a link."""
    CODE = auto()
    COMMAND = auto()
    """A command without its slash, as in `bet 100`."""
    CARDS = auto()
    """Cards as people read them, split by spaces."""
    COUNTDOWN = auto()
    """Words such as "in 20 s". A platform with a live countdown shows `Span.at` instead."""
    CHANNEL = auto()
    """The channel `Span.ref`, for platforms that can link to one."""
    MENTION = auto()
    """The name of the person whose key is `Span.ref`. Sending it notifies them; an edit does not."""
    ROLE = auto()
    """The role `Span.ref`, shown without notifying its members."""
    PING = auto()
    """The role `Span.ref`, whose members are notified when the message is sent."""
    DATE = auto()
    """A date and time in words. A platform with timestamps shows `Span.at` in the reader's zone."""


class Span(NamedTuple):
    text: str
    style: Style = Style.PLAIN
    at: float = 0
    ref: str = ""


Line = tuple[Span, ...]


class Colour(IntEnum):
    GREY = auto()
    BLUE = auto()
    GREEN = auto()
    RED = auto()
    GOLD = auto()
    """For a Screen only; no platform has gold buttons."""


class Button(NamedTuple):
    """Has `data` (at most 64 bytes, unique on its Screen) or a `url`."""

    label: str
    data: str = ""
    colour: Colour = Colour.GREY
    url: str = ""


Rows = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class RolePicker:
    """A menu of the community's roles, which takes one row. Platforms without roles leave it out."""

    prompt: str
    data: str
    """As a button's. The chosen role's id is added to the action's text, after a space."""


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Screen:
    """One message, for one viewer. It has at most five rows of five buttons, and its text tells it all."""

    lines: tuple[Line, ...]
    buttons: Rows = ()
    colour: Colour | None = None
    """Set on the messages that deserve a frame; None on a short answer."""
    picture: Picture | None = None
    alt: str = ""
    animated: bool = False
    file: File | None = None
    viewer: str = ""
    """On an answer, the name of whoever asked: it heads their part when answers are merged."""
    role_picker: RolePicker | None = None

    @property
    def text(self) -> str:
        return "\n".join(map(plain, self.lines))

    def by_the_wall(self, skew: int) -> "Screen":
        """With its countdowns, which are worked out on the steady clock, ending at the wall clock's time."""

        def shifted(span: Span) -> Span:
            return span._replace(at=span.at + skew) if span.style is Style.COUNTDOWN else span

        return replace(self, lines=tuple(tuple(map(shifted, line)) for line in self.lines)) if skew else self


def plain(line: Line) -> str:
    return "".join([span.text for span in line])


class ReplyKind(Enum):
    DONE = auto()
    """An accepted move. The table shows it, so where answers cannot be private it needs no message."""
    REFUSED = auto()
    INFO = auto()
    SECRET = auto()
    """Holds hidden cards: `screen` and `brief` go to the person who asked, and to nobody else."""
    IGNORED = auto()
    """The text was not meant for the bot, which says nothing at all."""


@dataclass(frozen=True, slots=True)
class Notice:
    """A message that a request causes besides its answer. It is paced like one, and not stored."""

    screen: Screen
    person: str = ""
    """The key of whoever gets it by DM. Empty posts it for everyone, in the request's channel."""


class Reply(NamedTuple):
    kind: ReplyKind
    screen: Screen
    brief: str = ""
    """The answer within BRIEF_LIMIT, for a toast. Empty when only the whole Screen will do."""
    turns_page: bool = False
    """The Screen takes the place of the one whose button was pressed."""
    for_everyone: bool = False
    """With `turns_page`: even where that one is public and answers are usually private."""
    lingers: bool = False
    """Its `brief` takes some reading, so it should stay until it is dismissed."""
    public: Screen | None = None
    """With SECRET: what to say instead where everyone can read it, if anything."""
    outcome: Outcome | None = None
    """The refusal or confirmation that the Screen puts into words, if it is one."""
    notices: tuple[Notice, ...] = ()
    """`App` sends these; adapters do nothing about them."""
    is_panel: bool = False
    """Its Screen has only the gist of the person's view of the table, which each front end draws itself."""
    shown: bool = False
    """Set by the chat: a panel, the table or a notice shows this, so it needs no message of its own."""


IGNORED = Reply(ReplyKind.IGNORED, Screen(()), shown=True)
