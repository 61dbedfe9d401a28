"""One chat's share of delivery: what waits to go there, and which of it goes next."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from niuniu.delivery.answers import AnswerQueue
from niuniu.delivery.budget import ChatBudget
from niuniu.delivery.platform import Address, Limits, Sent
from niuniu.delivery.post import Post, Priority, Rank, Update, rank
from niuniu.model.clock import Timer

_GROUP_ANSWER_SECONDS = 12
_EPHEMERAL_ANSWER_SECONDS = 2
_STARVED_SECONDS = 60
"""Where several tables use up a chat's whole budget, an answer still gets through this often."""
_STARVING_SECONDS = 20
"""How long such an answer first waits for a spare call."""


@dataclass(frozen=True, slots=True)
class Chore:
    """A call that nobody waits for, and that is dropped if it cannot be made in time."""

    to: Address
    message: Sent
    expires: float
    reaction: bool = False
    """React to the message, instead of deleting it."""


class Turn(NamedTuple):
    at: float
    rank: Rank
    work: Post | AnswerQueue | Chore


class ChatQueue:
    """It makes one call at a time, so that its messages keep their order.

    A person's ephemeral messages in a group have a queue of their own, which no chat's rate limits.
    """

    def __init__(self, to: Address, limits: Limits) -> None:
        self._public = public = not (to.private or to.viewer)
        self.budget = ChatBudget(limits.group if public else limits.private if to.private else ())
        self.reserve = limits.reserve if public else 0
        self._redraw_seconds = limits.redraw_seconds if public else 0
        self.posts: dict[Post, None] = {}
        """Those that are owed an update, as an ordered set."""
        self.answers = AnswerQueue(
            _GROUP_ANSWER_SECONDS if self.reserve else _EPHEMERAL_ANSWER_SECONDS if to.viewer else 0
        )
        self._deletions: deque[Chore] = deque()
        self._reactions: deque[Chore] = deque()
        self.answered_at = 0.0
        self.busy = False
        self.in_line: Rank | None = None
        """Its place in the line for the bot's budget, once its own allows a call."""
        self.timer: Timer | None = None

    def __len__(self) -> int:
        return len(self.posts) + len(self.answers)

    def chores_like(self, chore: Chore) -> deque[Chore]:
        """A reaction waits for a call that the chat can spare, and must not hold up a deletion."""
        return self._reactions if chore.reaction else self._deletions

    def next_turn(self, now: float) -> Turn | None:
        """The best of the calls that can be made now or, with none, the one that can be made soonest."""
        turns = [
            self._post_turn(post, post.update) for post in self.posts if post.update and not post.held_back
        ]
        if self.answers:
            turns.append(self._answer_turn(self.answers, self.answers.oldest_at, self.answers.free_at()))
        for chores in (self._deletions, self._reactions):
            while chores and chores[0].expires < now:
                chores.popleft()
            if chores:
                at = self._spare_at() if chores[0].reaction else self.budget.blocked_until
                turns.append(Turn(at, rank(Priority.CHORE, chores[0].expires), chores[0]))
        return min(turns, key=lambda turn: (max(now, turn.at), turn.rank), default=None)

    def _post_turn(self, post: Post, update: Update) -> Turn:
        if update.priority is Priority.ANSWER:
            return self._answer_turn(post, update.since, update.due)
        if update.priority is Priority.REDRAW:
            at = max(self._spare_at(), post.called_at + self._redraw_seconds)
        else:
            at = self.budget.free_at()
        return Turn(max(at, update.due), rank(update.priority, update.since), post)

    def _answer_turn(self, work: Post | AnswerQueue, since: float, not_before: float) -> Turn:
        spare_at = self._spare_at(leaving=0)
        starved_at = max(since + _STARVING_SECONDS, self.answered_at + _STARVED_SECONDS)
        if self.reserve and starved_at < spare_at:
            at = max(starved_at, self.budget.free_at(), not_before)
            return Turn(at, rank(Priority.PHASE, starved_at), work)
        return Turn(max(spare_at, not_before), rank(Priority.ANSWER, since), work)

    def _spare_at(self, leaving: int = 1) -> float:
        """When a call can be made that no round will miss. By default it leaves one more, for an answer."""
        if self.reserve:
            return self.budget.brisk_at(1 + self.reserve + leaving)
        return self.budget.brisk_at(1 + leaving, then=0) if self._public else self.budget.free_at()

    def short(self, now: float) -> bool:
        """Whether calls are so short that answers should share a message, even at the cost of buttons."""
        return self._spare_at(leaving=2) > now + 1
