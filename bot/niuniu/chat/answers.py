"""Putting the coordinator's questions to a platform, within its limits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.platform import DeliveryError, Platform, RoleProblem
from niuniu.coordinator.questions import Answer, Ask, Question
from niuniu.model.clock import MINUTE, Clock
from niuniu.model.ids import platform_of
from niuniu.model.outcomes import Refusal
from niuniu.model.rate_limit import UserRateLimit

log = logging.getLogger(__name__)

ROLE_REFUSALS = {
    RoleProblem.UNKNOWN: Refusal.ROLE_UNKNOWN,
    RoleProblem.MANAGED: Refusal.ROLE_MANAGED,
    RoleProblem.HAS_PERMISSIONS: Refusal.ROLE_HAS_PERMISSIONS,
    RoleProblem.CANNOT_MANAGE: Refusal.ROLE_CANNOT_MANAGE,
    RoleProblem.TOO_HIGH: Refusal.ROLE_TOO_HIGH,
}
_REMEMBERED_SECONDS = 10 * MINUTE
_BOARD_BURST, _BOARD_SECONDS = 25, 2
"""A community's look-ups for boards: so many at once, and then one every so many seconds."""
_MOST_PER_REQUEST = 30
_AT_ONCE = 4
_PATIENCE_SECONDS = 5


class PlatformAnswers:
    def __init__(
        self,
        outboxes: Mapping[str, Outbox],
        is_member: Callable[[str, str], Awaitable[bool | None]],
        clock: Clock,
    ) -> None:
        self._outboxes = outboxes
        self._is_member = is_member
        self._clock = clock
        self._budget = UserRateLimit(_BOARD_BURST, _BOARD_SECONDS)
        self._asked_at: dict[Question, float] = {}
        """For boards, oldest first. Someone who has gone is off them, so only the asking is remembered."""

    async def fetch(self, questions: list[Question], asked_before: int) -> dict[Question, Answer]:
        """An answer to each, which is None if the platform is down, slow, or has been asked enough."""
        answers: dict[Question, Answer] = dict.fromkeys(questions)
        outbox = self._outboxes.get(platform_of(questions[0].community))
        if not (outbox and outbox.running):
            return answers
        waiting = filter(self._is_worth_asking, questions[: max(0, _MOST_PER_REQUEST - asked_before)])

        async def work() -> None:
            for question in waiting:
                try:
                    answers[question] = await self._ask(outbox.platform, question)
                except DeliveryError as error:
                    log.info("%s did not answer a question: %s", outbox.platform.name, error)

        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
        return answers

    def _is_worth_asking(self, question: Question) -> bool:
        if question.ask is not Ask.STILL_THERE:
            return True
        now, asked_at = self._clock.now(), self._asked_at
        while asked_at and asked_at[oldest := next(iter(asked_at))] < now - _REMEMBERED_SECONDS:
            del asked_at[oldest]
        if question in asked_at or self._budget.free_at(question.community) > now:
            return False
        self._budget.spend(question.community, now)
        asked_at[question] = now
        return True

    async def _ask(self, platform: Platform, question: Question) -> Answer:
        _, community, about = question
        match question.ask:
            case Ask.STILL_THERE | Ask.THERE_NOW:
                return await self._is_member(community, about)
            case Ask.MANAGES:
                return await platform.manages(community, about)
            case Ask.CAN_POST:
                return await platform.can_post(community, about)
            case Ask.ROLE_PROBLEM:
                problem = await platform.role_problem(community, about)
                return ROLE_REFUSALS[problem] if problem else None
