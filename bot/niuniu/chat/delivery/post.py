"""A message that is kept up to date, and the edit that it is owed."""

import asyncio
import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from niuniu.chat.platform import Address, Unreachable
from niuniu.model.picture import Picture
from niuniu.model.request import Sent
from niuniu.model.screen import Screen

Waiter = Callable[[], None]


class Priority(IntEnum):
    URGENT = 0
    """A hand or a result."""
    PHASE = 1
    """The table as a phase opens. The round waits for this and for all that is urgent."""
    REPLY = 2
    REDRAW = 3
    OPTIONAL = 4
    """Deleting an old message, or a reaction."""


class Rank(NamedTuple):
    """A call's place in line: the lowest goes first."""

    priority: Priority
    since: float


_HEAD_START_SECONDS = {Priority.URGENT: 3, Priority.PHASE: 0, Priority.REPLY: -10}


def rank(priority: Priority, since: float) -> Rank:
    """Hands and results have a head start on new phases, and those on replies, but all share one line.

    Otherwise people who play by DM could keep an overloaded bot from ever showing a table to anyone else.
    Redraws and optional get only what is left.
    """
    if priority in _HEAD_START_SECONDS:
        return Rank(Priority.PHASE, since - _HEAD_START_SECONDS[priority])
    return Rank(priority, since)


class Rendered(NamedTuple):
    screen: Screen
    secret: bool = False
    """Whether it holds hidden cards or a personal link."""
    waits_for_picture: bool = False
    """False where someone has a move to make, so a picture that is not yet drawn is left out."""
    optional_picture: bool = False
    """The picture is worth a short wait to draw, but is left out first when calls or drawing are behind."""


class Fingerprint(NamedTuple):
    screen: int
    buttons: int


def fingerprint(screen: Screen) -> Fingerprint:
    return Fingerprint(hash(screen), hash((screen.buttons, screen.role_picker)))


@dataclass(slots=True)
class PendingEdit:
    """What a post is owed. Every change made before it can go is merged into it."""

    priority: Priority
    since: float
    not_before: float = 0
    """For a change that more of its kind may soon follow."""
    anew: bool = False
    """Send a new message and delete the old one, instead of editing."""
    calls: int = 1
    """How many of the bot's calls to wait for, once a try has shown that it takes several."""
    failures: int = 0
    retry_at: float = 0
    may_have_arrived: bool = False
    """A try went unanswered."""
    changed_since: bool = False
    """Since that try, which the platform may return in place of the next, as they share a nonce."""
    waiters: list[Waiter] = field(default_factory=list)

    @property
    def due(self) -> float:
        return max(self.not_before, self.retry_at)

    def merge(self, later: "PendingEdit") -> None:
        if later.priority <= self.priority:
            self.not_before = later.not_before
        if later.priority < self.priority:
            self.priority, self.since = later.priority, later.since
        self.changed_since = self.may_have_arrived
        self.anew |= later.anew
        self.waiters += later.waiters


class Post(ABC):
    """Its Screen is rendered only when a call can be made, so it is always the newest."""

    patience: float = math.inf
    """For how many seconds an edit is tried again while the platform fails."""

    def __init__(self, to: Address, sent: Sent | None = None) -> None:
        self.to = to
        self.sent = sent
        self.pending: PendingEdit | None = None
        self.call: asyncio.Task[None] | None = None
        self.in_flight: PendingEdit | None = None
        """What the `call` is making. Any `update` beside it is for changes made since."""
        self.called_at = 0.0
        self.shown: Fingerprint | None = None
        """Of the Screen that the message is known to show, which spares sending what has not changed."""
        self.picture: Picture | None = None
        """The optional picture that the message shows, which costs nothing to keep."""
        self.nonce = ""
        """Shared by the tries of one send, and empty between sends."""
        self.follows: Post | None = None
        """An earlier post in its chat. While that is owed a result, this one waits, to come below it."""

    @property
    def up_to_date(self) -> bool:
        return self.pending is None and self.call is None

    @property
    def owed(self) -> PendingEdit | None:
        return self.pending or self.in_flight

    @property
    def held_back(self) -> bool:
        """Whether no call may start for it now."""
        earlier = self.follows.owed if self.follows else None
        return self.call is not None or (earlier is not None and earlier.priority is Priority.URGENT)

    @abstractmethod
    async def render(self) -> Rendered | None:
        """The message as committed state has it now, or None if there is nothing to send."""

    @abstractmethod
    def finished(self) -> None:
        """An edit is over, delivered or given up, and `sent` may have changed."""

    @abstractmethod
    def unreachable(self, error: Unreachable, pending: PendingEdit) -> None:
        """The edit cannot be delivered here. Its waiters are called next, unless this takes them."""
