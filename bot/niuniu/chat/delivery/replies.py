"""Answers that cost a chat's budget: queued, rationed by person, and merged when they pile up."""

from dataclasses import dataclass, replace

from niuniu.chat.platform import Address
from niuniu.model.rate_limit import UserRateLimit
from niuniu.model.request import Sent
from niuniu.model.screen import Line, Screen, Span, Style, plain
from niuniu.model.text import units

_BURST = 6
_QUEUED_PER_PERSON = 8
_QUEUED = 200
_STALE_SECONDS = 180
_MERGED_LENGTH = 1_900
_MERGED_MARKS = 90
_BACKLOG = 4


@dataclass(frozen=True, slots=True)
class QueuedReply:
    to: Address
    screen: Screen
    by: str
    at: float
    reply_to: str = ""
    replaces: Sent | None = None
    otherwise: Screen | None = None
    """What to post for everyone if an ephemeral answer cannot be sent."""
    secret: bool = False
    tries: int = 0

    def fallbacks(self) -> list["QueuedReply"]:
        """What to send if it cannot be ephemeral: a personal link goes by DM, and `otherwise` to everyone."""
        instead = []
        if self.secret and has_link(self.screen):
            dm = Address(self.to.viewer, private=True)
            instead.append(QueuedReply(dm, self.screen, self.by, self.at, secret=True))
        if self.otherwise:
            instead.append(
                QueuedReply(self.to._replace(viewer=""), self.otherwise, self.by, self.at, self.reply_to)
            )
        return instead


def has_link(screen: Screen) -> bool:
    """Whether it has a link button, which no toast can show."""
    return any(button.url for row in screen.buttons for button in row)


class ReplyQueue:
    """Those that wait for one chat."""

    __slots__ = ("_queue", "_rate_limit")

    def __init__(self, seconds_each: float) -> None:
        """After a few at once, one person gets a reply every `seconds_each`."""
        self._queue: list[QueuedReply] = []
        self._rate_limit = UserRateLimit(_BURST, seconds_each)

    def __len__(self) -> int:
        return len(self._queue)

    @property
    def oldest_at(self) -> float:
        return self._queue[0].at

    @property
    def piling_up(self) -> bool:
        """Whether several people are waiting for answers."""
        return len({reply.by for reply in self._queue}) > 1

    def add(self, reply: QueuedReply) -> None:
        self._queue = [old for old in self._queue if not _outdates(reply, old)]
        theirs = [old for old in self._queue if old.by == reply.by]
        if len(theirs) >= _QUEUED_PER_PERSON:
            self._queue.remove(theirs[0])
        self._queue = [*self._queue, reply][-_QUEUED:]

    def put_back(self, reply: QueuedReply) -> None:
        self._queue.insert(0, reply)

    def free_at(self) -> float:
        return min(self._rate_limit.free_at(reply.by) for reply in self._queue)

    def take(self, now: float, short: bool) -> QueuedReply:
        """The next reply, with all that can share its message. When `short`, buttons give way."""
        first = min(self._queue, key=lambda reply: max(now, self._rate_limit.free_at(reply.by)))
        self._queue.remove(first)
        self._rate_limit.spend(first.by, now)
        short = short or len(self._queue) >= _BACKLOG
        parts = [first]
        for other in self._queue if _mergeable(first, short) else ():
            if other.to == first.to and _mergeable(other, short) and _fits([*parts, other]):
                parts.append(other)
        self._queue = [reply for reply in self._queue if reply not in parts]
        return first if len(parts) == 1 else replace(first, screen=_merged(parts), reply_to="")


def _outdates(new: QueuedReply, old: QueuedReply) -> bool:
    if old.at < new.at - _STALE_SECONDS:
        return True
    if new.replaces and old.replaces:
        return new.replaces.id == old.replaces.id
    return (new.to, new.by, new.screen) == (old.to, old.by, old.screen)


def _mergeable(reply: QueuedReply, short: bool) -> bool:
    screen = reply.screen
    only_text = not (screen.buttons or screen.picture or screen.role_picker)
    if reply.replaces or reply.to.viewer or screen.file:
        return False
    return only_text or (short and not reply.to.private)


def _merged(parts: list[QueuedReply]) -> Screen:
    lines: list[Line] = []
    for reply in parts:
        first, *rest = reply.screen.lines
        if reply.screen.viewer and not (reply.to.private or plain(first).startswith(reply.screen.viewer)):
            first = (Span(reply.screen.viewer, Style.NAME), Span(": "), *first)
        lines += [(), first, *rest]
    return Screen(tuple(lines[1:]))


def _fits(parts: list[QueuedReply]) -> bool:
    screen = _merged(parts)
    marks = sum(span.style is not Style.PLAIN for line in screen.lines for span in line)
    return units(screen.text) <= _MERGED_LENGTH and marks <= _MERGED_MARKS
