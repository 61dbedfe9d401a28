"""Asking a platform whether someone is still a member, and holding their request meanwhile."""

import asyncio
import logging
import math
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from niuniu.chat.answers import PlatformAnswers
from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.platform import DeliveryError
from niuniu.coordinator import platform_events
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.feed import Mover
from niuniu.coordinator.membership import NeedsProof, Proof
from niuniu.coordinator.questions import Answer, NeedsAnswers, Question
from niuniu.model.clock import Clock
from niuniu.model.ids import platform_of
from niuniu.model.outcomes import Refusal
from niuniu.model.request import Request
from niuniu.model.screen import Reply

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1
_REST_SECONDS = 30


class LookUps:
    def __init__(self, coordinator: Coordinator, outboxes: Mapping[str, Outbox], clock: Clock) -> None:
        self._coordinator = coordinator
        self._outboxes = outboxes
        self._clock = clock
        self._answers = PlatformAnswers(outboxes, partial(self.is_member, for_boards=True), clock)
        self._unanswered_at: dict[Outbox, float] = {}
        self._held: dict[asyncio.Event, str] = {}
        """Requests that wait for a look-up, with their community."""

    async def submit(self, request: Request, proof: Proof) -> tuple[Reply, Mover | None]:
        """Hand a request to the coordinator, and again after a look-up if it asks for one."""
        try:
            return await self._handle(request, proof)
        except NeedsProof as needed:
            community, done = needed.community, asyncio.Event()
        self._held[done] = community
        try:
            ask = self.is_member_quickly if request.browser else self.is_member
            member = await ask(community, request.person.key)
            if member is False:
                return await self._coordinator.refusal(request, Refusal.NOT_A_MEMBER), None
            return await self._handle(request, Proof.GIVEN if member else Proof.UNOBTAINABLE)
        finally:
            del self._held[done]
            done.set()

    async def _handle(self, request: Request, proof: Proof) -> tuple[Reply, Mover | None]:
        answers: dict[Question, Answer] = {}
        while True:
            try:
                return await self._coordinator.handle(request, proof, answers)
            except NeedsAnswers as needed:
                answers |= await self._answers.fetch(needed.questions, asked_before=len(answers))

    async def handed_in(self, community: str) -> None:
        """Wait for the requests that a look-up is holding back, lest a deadline overtake them."""
        for done in [done for done, key in self._held.items() if key == community]:
            await done.wait()

    async def is_member_quickly(self, community: str, person: str) -> bool | None:
        """For the browser, where a platform that is down or slow must delay nobody: the last proof stands."""
        outbox, now = self._outboxes.get(platform_of(community)), self._clock.now()
        if (
            not (outbox and outbox.running)
            or now < self._unanswered_at.get(outbox, -math.inf) + _REST_SECONDS
        ):
            return None
        member = None
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                member = await self.is_member(community, person)
        if member is None:
            self._unanswered_at[outbox] = now
        return member

    async def is_member(self, community: str, person: str, *, for_boards: bool = False) -> bool | None:
        """None if the platform will not say. Someone who has left is stood up and taken off the boards."""
        outbox = self._outboxes.get(platform_of(community))
        if not (outbox and outbox.serves(person)):
            return None
        try:
            ask = outbox.platform.belongs if for_boards else outbox.platform.is_member
            member = await ask(community, person)
        except DeliveryError as error:
            log.info("A membership could not be looked up: %s", error)
            return None
        if member is False:
            left = partial(platform_events.person_left, community_key=community, person=person)
            await asyncio.wait([self._coordinator.background.submit(left)])
        return member
