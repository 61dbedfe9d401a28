"""What an adapter hands to the core."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

MAX_TEXT = 500
"""Longer input is refused unread."""


class Account(Enum):
    HUMAN = auto()
    BOT = auto()
    ANONYMOUS = auto()
    """A stand-in shared by many people, such as an anonymous admin. It never gets a seat or a wallet."""


@dataclass(frozen=True, slots=True)
class Person:
    key: str
    name: str
    locale: str = ""
    """The platform's own tag for their client language, such as `zh-CN` or `zh-hans`."""
    account: Account = Account.HUMAN
    handle: str = ""
    """Their @username without the @, if they have one."""
    manages: bool = False
    """Whether they are known to manage the whole community, as its owner does."""


@dataclass(frozen=True, slots=True)
class Group:
    """A community as its platform names it: a Discord server, or a Telegram group with all its topics."""

    key: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class Action:
    """A command of the catalogue with its arguments still as text, since their meaning needs the table."""

    command: str
    text: str = ""
    round: str = ""
    """Set by buttons: the round that the button was made for."""
    owner: int = 0
    """Set by buttons: the only player who may press it. In a DM it also tells which community is meant."""
    bare: bool = field(default=False, compare=False, repr=False)
    """The text named no command, so the table's phase may give it another meaning: see `in_phase`."""


class Heard(Enum):
    """How a request reached the bot, which decides what text with no slash may do."""

    ADDRESSED = auto()
    """A slash command, a button or a DM: plainly meant for the bot."""
    AT_TABLE = auto()
    """Text with no slash, in reply to the live table or to the speaker's own panel."""
    UNDER_RESULT = auto()
    """Text with no slash, in reply to the public message that shows the table's last result."""
    ELSEWHERE = auto()
    """Any other text with no slash in a group. Adapters give only this; `App` tells the other two."""


class Sent(NamedTuple):
    """A message of ours on a chat platform."""

    id: str
    image: str = ""
    """The `Image.name` that it shows. An edit with that same image need not upload it again."""
    dm_channel: str = ""
    """The id of the DM channel, where opening one costs a call."""
    ephemeral: bool = False


@dataclass(frozen=True, slots=True)
class Request:
    id: str
    """The same for every delivery of one update, and unique across platforms."""
    community: Group | None
    """None in a DM."""
    channel: str
    """A Discord channel or thread; a Telegram topic, or "" outside any."""
    person: Person
    action: Action
    moderator: bool = False
    target: Person | None = None
    """Whom the command is about: the author of the message replied to, or a chosen member."""
    pressed: bool = False
    """True for a button, False for a typed or slash command."""
    can_post: bool = True
    """False where the bot can answer this person, but is known to be unable to post a table."""
    heard: Heard = Heard.ADDRESSED
    age: float = 0
    """Seconds since the person acted, where the platform tells. A backlog or a replay is old."""
    parent: str = ""
    """The channel or forum above `channel`, if that is a thread."""
    roles: frozenset[str] = frozenset()
    """The ids of the person's roles in the community."""
    on: Sent | None = None
    """The message that was pressed, or the one of ours that the text replies to."""
    private: bool = False
    """True for a command typed in a group that only its author can see."""
    can_reply_privately: bool = True
    """Set by the chat: whether a reply could reach the person alone, without a DM."""
    browser: str = ""
    """For a request from a page, which browser it is. Empty for one from the chat."""
