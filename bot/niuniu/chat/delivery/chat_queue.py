"""One chat's share of delivery: what waits to go there, and which of it goes next."""

import math
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from niuniu.chat.delivery.budget import ChatBudget
from niuniu.chat.delivery.post import PendingEdit, Post, Priority, Rank, rank
from niuniu.chat.delivery.replies import ReplyQueue
from niuniu.chat.platform import Address, Limits
from niuniu.model.clock import Timer
from niuniu.model.request import Sent

_RESERVE = 1
"""Where calls are scarce, rounds keep this many on top of what a brisk table needs."""
_GROUP_REPLY_SECONDS = 12
_EPHEMERAL_REPLY_SECONDS = 2
_STARVED_SECONDS = 60
"""Where several tables use up a chat's whole budget, a reply or a redraw still gets through this often."""
_STARVING_SECONDS = 20
"""How long such a reply first waits for a spare call."""


@dataclass(frozen=True, slots=True)
class OptionalCall:
    """A call that nobody waits for, and that is dropped if it cannot be made in time."""

    to: Address
    message: Sent
    expires: float
    reaction: bool = False
    """React to the message, instead of deleting it."""


class Turn(NamedTuple):
    at: float
    rank: Rank
    work: Post | ReplyQueue | OptionalCall


class ChatQueue:
    """It makes one call at a time, so that its messages keep their order.

    A person's ephemeral messages in a group have a queue of their own, which no chat's rate limits.
    """

    def __init__(self, to: Address, limits: Limits) -> None:
        self._public = public = not (to.private or to.viewer)
        self.budget = ChatBudget(limits.group if public else limits.private if to.private else ())
        self.reaction_budget = ChatBudget(limits.group if public else ())
        """Reactions are no messages, so they take none of a round's calls, but keep to the same pace."""
        self.scarce = limits.scarce and public
        self._redraw_seconds = limits.redraw_seconds if public else 0
        self.posts: dict[Post, None] = {}
        """Those that are owed an edit, as an ordered set."""
        self.replies = ReplyQueue(
            _GROUP_REPLY_SECONDS if self.scarce else _EPHEMERAL_REPLY_SECONDS if to.viewer else 0
        )
        self._deletions: deque[OptionalCall] = deque()
        self._reactions: deque[OptionalCall] = deque()
        self.replied_at = 0.0
        self.busy = False
        self.in_line: Rank | None = None
        """Its place in the line for the bot's budget, once its own allows a call."""
        self.timer: Timer | None = None

    def __len__(self) -> int:
        return len(self.posts) + len(self.replies)

    @property
    def waiting_since(self) -> float:
        """When the oldest of the messages that a round waits for was wanted."""
        edits = (post.pending for post in self.posts if post.pending)
        return min((edit.since for edit in edits if edit.priority <= Priority.PHASE), default=math.inf)

    @property
    def forgotten_at(self) -> float:
        """When no past call counts any more."""
        return max(self.budget.forgotten_at, self.reaction_budget.forgotten_at)

    def optional_like(self, optional: OptionalCall) -> deque[OptionalCall]:
        """A reaction may wait for its budget, and must not hold up a deletion."""
        return self._reactions if optional.reaction else self._deletions

    def next_turn(self, now: float) -> Turn | None:
        """The best of the calls that can be made now or, with none, the one that can be made soonest."""
        turns = [
            self._post_turn(post, post.pending) for post in self.posts if post.pending and not post.held_back
        ]
        if self.replies:
            turns.append(self._reply_turn(self.replies, self.replies.oldest_at, self.replies.free_at()))
        for optional in (self._deletions, self._reactions):
            while optional and optional[0].expires < now:
                optional.popleft()
            if optional:
                at = self.reaction_budget.free_at() if optional[0].reaction else self.budget.blocked_until
                turns.append(Turn(at, rank(Priority.OPTIONAL, optional[0].expires), optional[0]))
        return min(turns, key=lambda turn: (max(now, turn.at), turn.rank), default=None)

    def _post_turn(self, post: Post, pending: PendingEdit) -> Turn:
        if pending.priority is Priority.REPLY:
            return self._reply_turn(post, pending.since, pending.due)
        if pending.priority is Priority.REDRAW:
            at = max(self._spare_at(), post.called_at + self._redraw_seconds)
            # A waiting table offers Deal only once it is redrawn, so busy topics must not starve it for good.
            if self.scarce and (starved_at := pending.since + _STARVED_SECONDS) < at:
                at = max(starved_at, self.budget.free_at(), pending.due)
                return Turn(at, rank(Priority.PHASE, starved_at), post)
        else:
            at = self.budget.free_at()
        return Turn(max(at, pending.due), rank(pending.priority, pending.since), post)

    def _reply_turn(self, work: Post | ReplyQueue, since: float, not_before: float) -> Turn:
        spare_at = self._spare_at(leaving=0)
        starved_at = max(since + _STARVING_SECONDS, self.replied_at + _STARVED_SECONDS)
        if self.scarce and starved_at < spare_at:
            at = max(starved_at, self.budget.free_at(), not_before)
            return Turn(at, rank(Priority.PHASE, starved_at), work)
        return Turn(max(spare_at, not_before), rank(Priority.REPLY, since), work)

    def _spare_at(self, leaving: int = 1) -> float:
        """When a call can be made that no round will miss. By default it leaves one more, for a reply."""
        if self.scarce:
            return self.budget.room_at(1 + _RESERVE + leaving)
        return self.budget.room_at(1 + leaving, then=0) if self._public else self.budget.free_at()

    def short(self, now: float) -> bool:
        """Whether calls are so short that answers should share a message, even at the cost of buttons."""
        return self._spare_at(leaving=2) > now + 1
