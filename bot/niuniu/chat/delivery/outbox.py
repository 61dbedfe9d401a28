"""One platform's outgoing messages, paced for each chat and for the bot as a whole.

Nothing here sleeps. A chat with something to send sets a timer for when its own budget allows it, then
stands in line for the bot's budget, then makes one call. A private message that can go through an
interaction's token costs nothing, so it goes at once.
"""

import asyncio
import heapq
import itertools
from functools import partial

from niuniu.chat.delivery.budget import SHORTEST_WAIT_SECONDS, BotBudget, Slot
from niuniu.chat.delivery.chat_queue import ChatQueue, OptionalCall, Turn
from niuniu.chat.delivery.post import PendingEdit, Post, Priority, Rank
from niuniu.chat.delivery.replies import QueuedReply, ReplyQueue
from niuniu.chat.delivery.sender import CallCost, Reports, Sender
from niuniu.chat.delivery.uploads import Uploads
from niuniu.chat.platform import Address, Platform, Route
from niuniu.model.clock import MINUTE, Clock, Timer
from niuniu.model.ids import platform_of
from niuniu.model.request import Sent
from niuniu.model.tasks import Tasks
from niuniu.views.painter import Painter

_FREE_REDRAW_SECONDS = 0.5
"""The least time between free redraws of a table, so that a crowd's presses are not held up by them."""
_DELETE_WITHIN_SECONDS = 10 * MINUTE
_REACT_WITHIN_SECONDS = 10
_OPTIONAL_RETRY_SECONDS = 5


class Outbox:
    def __init__(
        self, platform: Platform, reports: Reports, painter: Painter, clock: Clock, tasks: Tasks
    ) -> None:
        self.limits = platform.limits
        self._clock = clock
        self._tasks = tasks
        self._budget = BotBudget(self.limits.overall)
        uploads = Uploads(painter if self.limits.images else None, clock)
        self._sender = Sender(platform, reports, uploads, self._budget, clock, self.delete)
        self._queues: dict[Address, ChatQueue] = {}
        self._line: list[tuple[Rank, int, Address]] = []
        """A heap of the chats that wait for the bot's budget."""
        self._order = itertools.count()
        self._timer: Timer | None = None
        self.running = False
        self._tried_ephemeral = False

    @property
    def platform(self) -> Platform:
        return self._sender.platform

    def reconnect(self, platform: Platform) -> None:
        self._sender.platform = platform

    def resume(self) -> None:
        self.running = True
        self._serve_line()

    def pause(self) -> None:
        self.running = False

    @property
    def waiting(self) -> int:
        return sum(map(len, self._queues.values()))

    @property
    def stuck_seconds(self) -> float:
        """For how long the oldest table, hand or result has been waiting."""
        now = self._clock.now()
        return now - min([now, *(queue.waiting_since for queue in self._queues.values())])

    def serves(self, key: str) -> bool:
        """Whether a person or a community is of this platform, and so can be an address on it."""
        return platform_of(key) == self.platform.name

    # What there is to send

    def want(self, post: Post, priority: Priority, anew: bool = False, after: float = 0) -> PendingEdit:
        """Bring a post up to date, `after` some seconds. Returns all that it is now owed."""
        now = self._clock.now()
        anew = anew and post.sent is not None
        pending = PendingEdit(priority, now, now + after, anew)
        if post.pending:
            post.pending.merge(pending)
        else:
            post.pending = pending
        self._enqueue(post)
        return post.pending

    def say(self, reply: QueuedReply) -> None:
        if not self.serves(reply.to.viewer or reply.to.chat):
            return
        if self.platform.route(reply.to, None) is Route.NONE and not reply.replaces:
            for fallback in reply.fallbacks():
                self.say(fallback)
            return
        self._queue(reply.to).replies.add(reply)
        self._schedule(self._key(reply.to))

    def delete(self, to: Address, message: Sent) -> None:
        self._add_optional(OptionalCall(to, message, self._clock.now() + _DELETE_WITHIN_SECONDS))

    def react(self, to: Address, message_id: str) -> None:
        if self._queue(to).replies.piling_up:
            return
        self._add_optional(
            OptionalCall(to, Sent(message_id), self._clock.now() + _REACT_WITHIN_SECONDS, reaction=True)
        )

    def readdress(self, post: Post, chat: str) -> None:
        """Its community has a new chat, where the message must be sent afresh."""
        self._queue(post.to).posts.pop(post, None)
        self._schedule(self._key(post.to))
        post.to, post.sent = post.to._replace(chat=chat), None
        if post.pending:
            post.pending.retry_at = 0
            self._enqueue(post)

    def is_free(self, post: Post) -> bool:
        """Whether editing the post, or else sending it, would cost no budget just now."""
        return self._sender.plan(post, bool(post.pending and post.pending.anew))[1] is Route.FREE

    async def carry(self, post: Post) -> None:
        """Make a public post's update through the press in hand, if that is possible and not too soon."""
        if (
            post.pending
            and self._clock.now() >= post.called_at + _FREE_REDRAW_SECONDS
            and self._start_free(post)
        ):
            await self.settled(post)

    @staticmethod
    async def settled(post: Post) -> None:
        """Wait for the post's call in flight, and for one more if that follows at once."""
        for _ in range(2):
            if post.call:
                await asyncio.wait([post.call])

    def round_wait(self, to: Address, calls_first: int = 0) -> float:
        """Seconds until the chat's budget covers another round."""
        queue = self._queues.get(self._key(to))
        if queue is None or not queue.scarce:
            return 0
        return max(0, queue.budget.room_at(calls_first + 1, then=2) - self._clock.now())

    # Each chat's queue

    def _key(self, to: Address) -> Address:
        whole_chat = to.private or (self.limits.shared_by_channels and not to.viewer)
        return Address(to.chat, private=to.private) if whole_chat else to

    def _queue(self, to: Address) -> ChatQueue:
        key = self._key(to)
        if key not in self._queues:
            self._queues[key] = ChatQueue(key, self.limits)
        return self._queues[key]

    def _enqueue(self, post: Post) -> None:
        if post.call:  # It comes back here as that call ends.
            return
        if not ((post.to.private or post.to.viewer) and self._start_free(post)):
            self._queue(post.to).posts[post] = None
            self._schedule(self._key(post.to))

    def _add_optional(self, optional: OptionalCall) -> None:
        if not optional.reaction and self.platform.route(optional.to, optional.message) is Route.FREE:
            self._tasks.start(self._do(optional, CallCost()))
        else:
            self._queue(optional.to).optional_like(optional).append(optional)
        self._schedule(self._key(optional.to))

    def _schedule(self, key: Address) -> None:
        """Put the chat in line if it has a call to make, or else set its timer, or else forget it."""
        queue = self._queues.get(key)
        if queue is None or queue.busy:
            return
        if queue.timer:
            queue.timer.cancel()
            queue.timer = None
        now = self._clock.now()
        turn = queue.next_turn(now)
        if turn and turn.at <= now:
            if isinstance(turn.work, Post) and (key.private or key.viewer) and self._start_free(turn.work):
                self._schedule(key)
            elif queue.in_line is None or turn.rank < queue.in_line:
                queue.in_line = turn.rank
                heapq.heappush(self._line, (turn.rank, next(self._order), key))
                self._serve_line()
        elif turn or queue.forgotten_at > now:
            when = turn.at if turn else queue.forgotten_at
            queue.timer = self._clock.call_at(
                max(when, now + SHORTEST_WAIT_SECONDS), partial(self._schedule, key)
            )
        elif not queue.posts:
            del self._queues[key]

    # The line for the bot's budget

    def _serve_line(self) -> None:
        now = self._clock.now()
        while self.running and self._line:
            place, _, key = self._line[0]
            queue = self._queues.get(key)
            if queue is None or queue.in_line != place:  # It has since moved up the line, or gone.
                heapq.heappop(self._line)
                continue
            turn = queue.next_turn(now)
            if turn is None or turn.at > now or turn.rank > place:  # What it stood in line for has changed.
                heapq.heappop(self._line)
                queue.in_line = None
                self._schedule(key)
                continue
            calls = turn.work.pending.calls if isinstance(turn.work, Post) and turn.work.pending else 1
            if (free_at := self._budget.free_at(now, calls)) > now:
                if self._timer:
                    self._timer.cancel()
                self._timer = self._clock.call_at(max(free_at, now + SHORTEST_WAIT_SECONDS), self._serve_line)
                return
            heapq.heappop(self._line)
            queue.in_line, queue.busy = None, True
            self._start_turn(key, turn, self._budget.take(now, calls))

    def _start_turn(self, key: Address, turn: Turn, slots: list[Slot]) -> None:
        queue, work, now = self._queues[key], turn.work, self._clock.now()
        reacts = isinstance(work, OptionalCall) and work.reaction
        cost = CallCost(queue.reaction_budget if reacts else queue.budget, slots)
        if isinstance(work, Post):
            if work.pending and work.pending.priority is Priority.REPLY:
                queue.replied_at = now
            task = self._start_update(work, cost)
        elif isinstance(work, ReplyQueue):
            queue.replied_at = now
            task = self._tasks.start(self._reply(queue, cost))
        else:
            task = self._tasks.start(self._do(queue.optional_like(work).popleft(), cost))

        def ended(_: object) -> None:
            self._budget.release(slots, self._clock.now(), cost.calls)
            if key.viewer and cost.calls:
                self._charge_first_ephemeral(key)
            queue.busy = False
            self._schedule(key)
            self._serve_line()

        task.add_done_callback(ended)

    def _charge_first_ephemeral(self, to: Address) -> None:
        """A server shows that it has no ephemeral messages by posting the first one to the whole group."""
        if not (self._tried_ephemeral or self.platform.has_ephemeral(to.chat)):
            group = to._replace(viewer="")
            self._queue(group).budget.spend(self._clock.now())
            self._schedule(self._key(group))
        self._tried_ephemeral = True

    # Calls

    def _start_free(self, post: Post) -> bool:
        pending = post.pending
        waiting = pending is None or pending.due > self._clock.now()
        if waiting or post.held_back or not (self.running and self.is_free(post)):
            return False
        self._start_update(post, CallCost())
        return True

    def _start_update(self, post: Post, cost: CallCost) -> asyncio.Task[None]:
        post.call = self._tasks.start(self._update(post, cost))
        return post.call

    async def _update(self, post: Post, cost: CallCost) -> None:
        # The edit is taken only now, so that all that one commit wants of a post makes one call.
        to, old, pending, post.pending = post.to, post.sent, post.pending, None
        assert pending is not None
        if queue := self._queues.get(key := self._key(to)):
            queue.posts.pop(post, None)
        post.in_flight = pending
        over = await self._sender.update(post, pending, cost)
        post.call = post.in_flight = None
        if old and post.sent and old.id != post.sent.id:
            self.delete(to, old)
        if not over:
            if post.pending:
                pending.merge(post.pending)
            post.pending = pending
        if post.pending:
            self._enqueue(post)
        self._schedule(key)
        if over:
            post.finished()
            for then in pending.waiters:
                then()

    async def _reply(self, queue: ChatQueue, cost: CallCost) -> None:
        now = self._clock.now()
        for rest in await self._sender.reply(queue.replies.take(now, queue.short(now)), cost):
            self._queue(rest.to).replies.put_back(rest)
            self._schedule(self._key(rest.to))

    async def _do(self, optional: OptionalCall, cost: CallCost) -> None:
        retry_at = self._clock.now() + _OPTIONAL_RETRY_SECONDS
        if not await self._sender.do(optional, cost) and retry_at < optional.expires:
            self._clock.call_at(retry_at, partial(self._add_optional, optional))
