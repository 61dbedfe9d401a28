"""Passing the winner's role on. Every call can be repeated, so a crash midway only makes it start again."""

import logging
import sqlite3
from collections import deque
from functools import partial

from niuniu.chat.answers import ROLE_REFUSALS
from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.platform import DeliveryError, Platform, SlowDown, Unavailable
from niuniu.coordinator.batches import NotStored
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game.settings import HELPER_ROLE, MODERATOR_ROLE, WINNER_ROLE, value_of
from niuniu.model.clock import Clock
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refusal
from niuniu.model.plans import Errand, ModLogEntry
from niuniu.model.tasks import Tasks

log = logging.getLogger(__name__)

_RETRY_SECONDS = 15
_TRIES = 8

PlayerRole = tuple[PlayerId, str]


class WinnerRoles:
    """One platform's. They go one at a time and in order, so that a slow try never undoes a later win."""

    def __init__(self, outbox: Outbox, coordinator: Coordinator, clock: Clock, tasks: Tasks) -> None:
        self._outbox = outbox
        self._coordinator = coordinator
        self._clock = clock
        self._tasks = tasks
        self._waiting: deque[Errand] = deque()

    def add(self, errand: Errand) -> None:
        self._waiting.append(errand)
        if len(self._waiting) == 1:
            self._start(_TRIES)

    def _start(self, tries: int) -> None:
        if self._outbox.running:
            self._tasks.start(self._try(tries))
        else:
            self._retry(tries)

    def _retry(self, tries: int) -> None:
        self._clock.call_at(self._clock.now() + _RETRY_SECONDS, partial(self._start, tries))

    async def _try(self, tries: int) -> None:
        try:
            await self._pass_on(self._waiting[0], self._outbox.platform, last_try=tries <= 1)
        except (SlowDown, Unavailable, NotStored, sqlite3.OperationalError):
            self._retry(tries - 1)
            return
        self._waiting.popleft()
        if self._waiting:
            self._start(_TRIES)

    async def _pass_on(self, errand: Errand, platform: Platform, last_try: bool) -> None:
        reader = self._coordinator.store.reader
        community = (await reader.communities([errand.community]))[errand.community]
        role, *moderators = (
            str(value_of(name, self._coordinator.host.rules, community.settings))
            for name in (WINNER_ROLE, MODERATOR_ROLE, HELPER_ROLE)
        )
        holders, failures = set(community.plans.champions), dict[PlayerId, str]()
        winners = {(player, role) for player in errand.winners if role}
        people = await reader.identities([player for player, _ in holders | winners])

        async def change(holder: PlayerRole, held: bool) -> None:
            player, which = holder
            try:
                if person := people[player].key:
                    await platform.set_role(community.chat, person, which, held)
            except DeliveryError as error:
                if isinstance(error, SlowDown | Unavailable) and not last_try:
                    raise
                log.warning("The winner's role could not be changed in %s: %s", community.chat, error)
                failures[player] = ""
                if held:
                    return
            (holders.add if held else holders.discard)(holder)

        # The role may have gained a permission since it was chosen.
        problem = await platform.role_problem(community.chat, role) if role else None
        why = ROLE_REFUSALS[problem] if problem else None
        if role and role in moderators:
            why = why or Refusal.ROLE_MODERATES
        if why:
            log.warning("The winner's role was not given in %s: %s", community.chat, why.name)
            failures = dict.fromkeys(errand.winners, why.name)
        else:
            for holder in [*sorted(winners), *sorted(holders - winners)]:
                await change(holder, held=holder in winners)

        async def store(uow: UnitOfWork) -> None:
            await uow.communities.load([community.id])
            uow.set_plans(community.id, champions=tuple(sorted(holders)))
            uow.errands[errand.id] = None
            for player, detail in failures.items():
                uow.log(ModLogEntry(community.id, uow.now, None, "role", player, detail))

        await self._coordinator.batches.submit(store)
