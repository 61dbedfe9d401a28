"""One call to a platform, and what each kind of failure means for the message."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from niuniu.delivery.answers import QueuedAnswer
from niuniu.delivery.budget import BotBudget, ChatBudget, Slot
from niuniu.delivery.chat_queue import Chore
from niuniu.delivery.platform import (
    Address,
    DeliveryError,
    MessageGone,
    Moved,
    Outgoing,
    Platform,
    Rejected,
    Route,
    Sent,
    SlowDown,
    TooRich,
    Unavailable,
    Unreachable,
)
from niuniu.delivery.post import Post, Rendered, Update, fingerprint
from niuniu.delivery.uploads import Uploads
from niuniu.model.clock import MINUTE, Clock

log = logging.getLogger(__name__)

T = TypeVar("T")

_TRIES = 3
"""For an answer, and for a post that meets a bug. Through an outage a post is tried for its `patience`."""
_SHORT_WAIT_SECONDS = 0.5
_EAGER_SECONDS = 2 * MINUTE
_EAGER_BACKOFF_SECONDS = 4
_LONGEST_BACKOFF_SECONDS = 20
_UNLIMITED = ChatBudget(())


class Reports(Protocol):
    """What failed calls teach the rest of the bot."""

    def unreachable(self, to: Address, error: Unreachable) -> None: ...

    def moved(self, old_key: str, new_key: str) -> None: ...


@dataclass(slots=True)
class Bill:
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
        self, platform: Platform, reports: Reports, uploads: Uploads, budget: BotBudget, clock: Clock
    ) -> None:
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

    async def update(self, post: Post, update: Update, bill: Bill) -> bool:
        """Bring a post up to date. False if it must be tried again, at `update.retry_at`."""
        aimed_at = post.to
        try:
            return await self._put(post, update, bill)
        except _TryAgain as again:
            update.retry_at = self._clock.now() + again.seconds
            return False
        except Exception as error:
            if post.to.chat != aimed_at.chat:  # The community moved while the call was out.
                return False
            return not self._worth_retrying(post, update, error)
        finally:
            update.may_have_arrived |= bill.unanswered

    async def _put(self, post: Post, update: Update, bill: Bill) -> bool:
        rendered = await post.render()
        if rendered is None:
            return True
        drawn = fingerprint(rendered.screen)
        if post.sent and not update.anew and drawn == post.shown:
            return True
        message = await self._uploads.dress(post.to, rendered)
        to, (old, route) = post.to, self.plan(post, update.anew)
        same_buttons = bool(old and post.shown and post.shown.buttons == drawn.buttons)
        if old is None:
            post.nonce = post.nonce or secrets.token_hex(12)
        message = message._replace(nonce=post.nonce, same_buttons=same_buttons)
        if route is Route.NONE:
            raise Unreachable("no ephemeral message can be sent just now")
        if route is Route.PACED:
            update.calls = self.platform.calls_needed(to, old, message)
            if not self._pay(bill, update.calls):
                return False
        post.shown = None
        sent = await self._write(to, old, message, bill, route)
        if post.to.chat != to.chat:
            return False
        post.sent, post.called_at = sent, self._clock.now()
        if old is None:
            post.nonce, update.anew = "", False
            if update.changed_since:
                update.may_have_arrived = update.changed_since = False
                return False
        post.shown = drawn
        return True

    def _pay(self, bill: Bill, calls: int) -> bool:
        """Make sure that the turn has so many slots, if the bot's budget has them now."""
        if bill.slots is None:
            return False
        now, more = self._clock.now(), calls - len(bill.slots)
        if more > 0 and self._budget.free_at(now, more, holding=len(bill.slots)) > now:
            return False
        bill.slots += self._budget.take(now, more)
        bill.calls = calls - 1  # The last is counted as it is made.
        return True

    def _worth_retrying(self, post: Post, update: Update, error: Exception) -> bool:
        if isinstance(error, MessageGone) and post.sent:
            post.sent = None
            return True
        if isinstance(error, Unreachable):
            post.sent = None
            self._report_unreachable(post.to, error)
            post.unreachable(error, update)
            return False
        if isinstance(error, Moved):
            self._reports.moved(post.to.chat, error.key)
        self._log("A message", error)
        now = self._clock.now()
        longest = _EAGER_BACKOFF_SECONDS if now < update.since + _EAGER_SECONDS else _LONGEST_BACKOFF_SECONDS
        update.retry_at = now + min(longest, 2 ** min(update.failures, 5))
        update.failures += 1
        if isinstance(error, Unavailable | Moved):
            return now < update.since + post.patience
        return update.failures < _TRIES and not isinstance(error, Rejected)

    async def answer(self, answer: QueuedAnswer, bill: Bill) -> QueuedAnswer | None:
        """Returns what is still to be sent, if anything."""
        to = answer.to
        try:
            rendered = Rendered(answer.screen, secret=answer.secret, waits_for_picture=True)
            message = (await self._uploads.dress(to, rendered))._replace(reply_to=answer.reply_to)
            if self.platform.route(to, answer.replaces) is Route.NONE:
                raise (MessageGone if answer.replaces else Unreachable)("no ephemeral message just now")
            if not self._pay(bill, self.platform.calls_needed(to, answer.replaces, message)):
                bill.chat.block(self._clock.now() + _SHORT_WAIT_SECONDS)
                return answer
            await self._write(to, answer.replaces, message, bill)
        except _TryAgain:
            return answer
        except Unreachable as error:
            self._report_unreachable(to, error)
            return answer.in_public() if to.viewer else None
        except Moved as error:
            self._reports.moved(to.chat, error.key)
        except Exception as error:
            if isinstance(error, MessageGone) and answer.replaces:
                return replace(answer, replaces=None)
            self._log("An answer", error)
            if isinstance(error, Unavailable) and answer.tries + 1 < _TRIES:
                bill.chat.block(self._clock.now() + 1)
                return replace(answer, tries=answer.tries + 1)
        return None

    async def do(self, chore: Chore, bill: Bill) -> bool:
        """False if it should be tried again."""
        to, message, platform = chore.to, chore.message, self.platform
        try:
            if chore.reaction:
                await self._call(lambda: platform.react(to, message.id), bill, Route.PACED)
            elif (route := platform.route(to, message)) is not Route.NONE:
                await self._call(lambda: platform.delete(to, message), bill, route, spends_chat=False)
        except _TryAgain:
            return False
        except DeliveryError as error:
            log.debug("%s did not take a deletion or a reaction: %s", platform.name, error)
            return chore.reaction or not isinstance(error, Unavailable)
        return True

    async def _write(
        self, to: Address, old: Sent | None, message: Outgoing, bill: Bill, route: Route = Route.PACED
    ) -> Sent:
        platform = self.platform
        try:
            if old:
                return await self._call(lambda: platform.edit(to, old, message), bill, route)
            return await self._call(lambda: platform.send(to, message), bill, route)
        except (TooRich, Unavailable) as error:
            bill.unanswered = isinstance(error, Unavailable)
            if not self._uploads.step_down(to, message, error):
                raise
            log.warning("%s did not take a picture, so less is sent for a while: %s", platform.name, error)
            raise _TryAgain from None

    async def _call(
        self, call: Callable[[], Awaitable[T]], bill: Bill, route: Route, spends_chat: bool = True
    ) -> T:
        began, paced = self._clock.now(), route is Route.PACED
        try:
            result = await call()
        except SlowDown as error:
            log.warning("%s says to slow down: %s", self.platform.name, error)
            seconds = max(error.seconds, 0.1)
            if bill.slots is not None:
                (self._budget if error.everywhere else bill.chat).block(self._clock.now() + seconds)
            raise _TryAgain(seconds) from None
        finally:
            bill.calls += paced
            if paced and spends_chat:
                bill.chat.spend(self._clock.now())
        if paced and bill.calls == 1:
            self._budget.time_round_trip(self._clock.now() - began)
        return result

    def _report_unreachable(self, to: Address, error: Unreachable) -> None:
        if not to.viewer:
            self._reports.unreachable(to, error)

    def _log(self, what: str, error: Exception) -> None:
        if isinstance(error, Unavailable | Moved):
            log.warning("%s did not reach %s: %s", what, self.platform.name, error)
        else:
            log.error("%s could not be sent to %s", what, self.platform.name, exc_info=error)
