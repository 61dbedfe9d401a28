"""One call to a platform, and what each kind of failure means for the message."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from niuniu.chat.delivery.budget import BotBudget, ChatBudget, Slot
from niuniu.chat.delivery.chat_queue import OptionalCall
from niuniu.chat.delivery.post import PendingEdit, Post, Rendered, fingerprint
from niuniu.chat.delivery.refusals import Call, log_refusal
from niuniu.chat.delivery.replies import QueuedReply
from niuniu.chat.delivery.uploads import Uploads
from niuniu.chat.platform import (
    Address,
    DeliveryError,
    MessageGone,
    Moved,
    Outgoing,
    Platform,
    Rejected,
    Route,
    SlowDown,
    TooRich,
    Unavailable,
    Unreachable,
)
from niuniu.model.clock import MINUTE, Clock
from niuniu.model.request import Sent

log = logging.getLogger(__name__)

T = TypeVar("T")

_TRIES = 3
"""For a reply, and for a post that meets a bug. Through an outage a post is tried for its `patience`."""
_SHORT_WAIT_SECONDS = 0.5
_EAGER_SECONDS = 2 * MINUTE
_EAGER_BACKOFF_SECONDS = 4
_LONGEST_BACKOFF_SECONDS = 20
_LATE_SECONDS = 2
"""A message that has waited this long for its call shows that calls are behind."""
_UNLIMITED = ChatBudget(())


class Reports(Protocol):
    """What failed calls teach the rest of the bot."""

    def unreachable(self, to: Address, error: Unreachable) -> None: ...

    def moved(self, old_key: str, new_key: str) -> None: ...


@dataclass(slots=True)
class CallCost:
    """What one turn at sending may spend, and what it did spend. By default it is for a free call."""

    chat: ChatBudget = _UNLIMITED
    slots: list[Slot] | None = None
    """In the bot's budget. None for a turn that took no place in line, and so may make only a free call."""
    calls: int = 0
    unanswered: bool = False


class _TryAgain(Exception):
    """The call failed in a way that waiting, or a plainer message, will mend."""

    def __init__(self, seconds: float = 0) -> None:
        self.seconds = seconds


class Sender:
    def __init__(
        self,
        platform: Platform,
        reports: Reports,
        uploads: Uploads,
        budget: BotBudget,
        clock: Clock,
        delete: Callable[[Address, Sent], None],
    ) -> None:
        self._delete = delete
        self.platform = platform
        self._reports = reports
        self._uploads = uploads
        self._budget = budget
        self._clock = clock

    def plan(self, post: Post, anew: bool) -> tuple[Sent | None, Route]:
        """The message to edit, or None to send one, and how that could be done now."""
        for sent in (None, post.sent) if anew else (post.sent, None):
            if (route := self.platform.route(post.to, sent)) is not Route.NONE:
                return sent, route
        return None, Route.NONE

    async def update(self, post: Post, pending: PendingEdit, cost: CallCost) -> bool:
        """Bring a post up to date. False if it must be tried again, at `pending.retry_at`."""
        aimed_at = post.to
        try:
            return await self._put(post, pending, cost)
        except _TryAgain as again:
            pending.retry_at = self._clock.now() + again.seconds
            return False
        except Exception as error:
            if post.to.chat != aimed_at.chat:  # The community moved while the call was out.
                return False
            return not self._worth_retrying(post, pending, error)
        finally:
            pending.may_have_arrived |= cost.unanswered

    async def _put(self, post: Post, pending: PendingEdit, cost: CallCost) -> bool:
        try:
            rendered = await post.render()
        except Unavailable as error:
            log.warning("A message has to wait: %s", error)
            raise
        if rendered is None:
            return True
        drawn = fingerprint(rendered.screen)
        if post.sent and not pending.anew and drawn == post.shown:
            return True
        late = self._clock.now() > max(pending.since, pending.not_before) + _LATE_SECONDS
        showing = bool(post.sent and not pending.anew and post.picture == rendered.screen.picture)
        message = await self._uploads.with_picture(post.to, rendered, late, showing)
        to, (old, route) = post.to, self.plan(post, pending.anew)
        same_buttons = bool(old and post.shown and post.shown.buttons == drawn.buttons)
        if old is None:
            post.nonce = post.nonce or secrets.token_hex(12)
        message = message._replace(nonce=post.nonce, same_buttons=same_buttons)
        if route is Route.NONE:
            raise Unreachable("no ephemeral message can be sent just now")
        if route is Route.PACED:
            pending.calls = self.platform.calls_needed(to, old, message)
            if not self._pay(cost, pending.calls):
                return False
        post.shown = None
        sent = await self._write(to, old, message, cost, route)
        if post.to.chat != to.chat:
            return False
        post.sent, post.called_at = sent, self._clock.now()
        post.picture = rendered.screen.picture if rendered.optional_picture and message.image else None
        if old is None:
            post.nonce, pending.anew = "", False
            if pending.changed_since:
                pending.may_have_arrived = pending.changed_since = False
                return False
        post.shown = drawn
        return True

    def _pay(self, cost: CallCost, calls: int) -> bool:
        """Make sure that the turn has so many slots, if the bot's budget has them now."""
        if cost.slots is None:
            return False
        now, more = self._clock.now(), calls - len(cost.slots)
        if more > 0 and self._budget.free_at(now, more, holding=len(cost.slots)) > now:
            return False
        cost.slots += self._budget.take(now, more)
        cost.calls = calls - 1  # The last is counted as it is made.
        return True

    def _worth_retrying(self, post: Post, pending: PendingEdit, error: Exception) -> bool:
        if isinstance(error, MessageGone) and post.sent:
            post.sent = None
            return True
        if isinstance(error, Unreachable):
            if post.to.viewer and post.sent:  # A panel that cannot be kept true must not keep its buttons.
                self._delete(post.to, post.sent)
            post.sent = None
            self._report_unreachable(post.to, error)
            post.unreachable(error, pending)
            return False
        if isinstance(error, Moved):
            self._reports.moved(post.to.chat, error.key)
        self._log_own_fault(error)
        now = self._clock.now()
        longest = _EAGER_BACKOFF_SECONDS if now < pending.since + _EAGER_SECONDS else _LONGEST_BACKOFF_SECONDS
        pending.retry_at = now + min(longest, 2 ** min(pending.failures, 5))
        pending.failures += 1
        if isinstance(error, Unavailable | Moved):
            return now < pending.since + post.patience
        return pending.failures < _TRIES and not isinstance(error, Rejected)

    async def reply(self, reply: QueuedReply, cost: CallCost) -> list[QueuedReply]:
        """Returns what is still to be sent."""
        to = reply.to
        try:
            rendered = Rendered(reply.screen, secret=reply.secret, waits_for_picture=True)
            message = (await self._uploads.with_picture(to, rendered))._replace(reply_to=reply.reply_to)
            if self.platform.route(to, reply.replaces) is Route.NONE:
                raise (MessageGone if reply.replaces else Unreachable)("no ephemeral message just now")
            if not self._pay(cost, self.platform.calls_needed(to, reply.replaces, message)):
                cost.chat.block(self._clock.now() + _SHORT_WAIT_SECONDS)
                return [reply]
            await self._write(to, reply.replaces, message, cost)
        except _TryAgain:
            return [reply]
        except Unreachable as error:
            self._report_unreachable(to, error)
            return reply.fallbacks() if to.viewer else []
        except Moved as error:
            self._reports.moved(to.chat, error.key)
        except Exception as error:
            if isinstance(error, MessageGone) and reply.replaces:
                return [replace(reply, replaces=None)]
            self._log_own_fault(error)
            if isinstance(error, Unavailable) and reply.tries + 1 < _TRIES:
                cost.chat.block(self._clock.now() + 1)
                return [replace(reply, tries=reply.tries + 1)]
        return []

    async def do(self, optional: OptionalCall, cost: CallCost) -> bool:
        """False if it should be tried again."""
        to, message, platform = optional.to, optional.message, self.platform
        try:
            if optional.reaction:
                await self._call("a reaction", to, lambda: platform.react(to, message.id), cost, Route.PACED)
            elif (route := platform.route(to, message)) is not Route.NONE:
                await self._call(
                    "a deletion", to, lambda: platform.delete(to, message), cost, route, spends_chat=False
                )
        except _TryAgain:
            return False
        except DeliveryError as error:
            return optional.reaction or not isinstance(error, Unavailable)
        return True

    async def _write(
        self, to: Address, old: Sent | None, message: Outgoing, cost: CallCost, route: Route = Route.PACED
    ) -> Sent:
        platform = self.platform
        try:
            if old:
                return await self._call("an edit", to, lambda: platform.edit(to, old, message), cost, route)
            return await self._call("a message", to, lambda: platform.send(to, message), cost, route)
        except (TooRich, Unavailable) as error:
            cost.unanswered = isinstance(error, Unavailable)
            if not self._uploads.step_down(to, message, error):
                raise
            raise _TryAgain from None

    async def _call(
        self,
        what: Call,
        to: Address,
        call: Callable[[], Awaitable[T]],
        cost: CallCost,
        route: Route,
        spends_chat: bool = True,
    ) -> T:
        began, paced = self._clock.now(), route is Route.PACED
        try:
            result = await call()
        except DeliveryError as error:
            log_refusal(self.platform.name, what, to, error)
            if not isinstance(error, SlowDown):
                raise
            seconds = max(error.seconds, 0.1)
            if error.everywhere:
                self._budget.block(self._clock.now() + seconds)
            elif cost.slots is not None:
                cost.chat.block(self._clock.now() + seconds)
            raise _TryAgain(seconds) from None
        finally:
            cost.calls += paced
            if paced and spends_chat:
                cost.chat.spend(self._clock.now())
        if paced and cost.calls == 1:
            self._budget.time_round_trip(self._clock.now() - began)
        return result

    def _report_unreachable(self, to: Address, error: Unreachable) -> None:
        if not to.viewer:
            self._reports.unreachable(to, error)

    def _log_own_fault(self, error: Exception) -> None:
        """A platform's refusal has been logged where the call was made."""
        if not isinstance(error, DeliveryError):
            log.error("A message could not be sent to %s", self.platform.name, exc_info=error)
