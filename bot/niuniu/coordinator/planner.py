"""The timer for what communities have planned: scheduled matches, and a season that waits."""

from collections.abc import Iterable, Set
from functools import partial

from niuniu.coordinator import schedules, seasons
from niuniu.coordinator.background import Background
from niuniu.coordinator.feed import Subscriber, TableUpdate
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.clock import Clock, Timer
from niuniu.model.ids import CommunityId, platform_of
from niuniu.store.rows import Community

_LONGEST_WAIT_SECONDS = 30
"""Plans are by the wall clock and timers by the steady one, so this is how soon a step is noticed."""


class Planner(Subscriber):
    def __init__(self, background: Background, up_platforms: Set[str], clock: Clock) -> None:
        self._background = background
        self._up_platforms = up_platforms
        self._clock = clock
        self._due: dict[CommunityId, tuple[float, str]] = {}
        """When each community next has something to do, and its platform."""
        self._timer: Timer | None = None
        self._stopped = False

    def follow(self, communities: Iterable[Community]) -> None:
        changed = False
        for community in communities:
            at, old = community.plans.due_at, self._due.pop(community.id, None)
            if at is not None:
                self._due[community.id] = at, platform_of(community.key)
                changed = changed or old != self._due[community.id]
        if changed:
            self.check()

    def table_updated(self, update: TableUpdate) -> None:
        if update.community.plans.season and (update.changed or update.resumed):
            self._background.submit(partial(seasons.begin_when_ready, community=update.key.community))

    def check(self) -> None:
        """Do what is due where the platform is up, and wait for the rest."""
        if self._timer:
            self._timer.cancel()
        if self._stopped or not self._due:
            return
        now, wait = self._clock.now() + self._clock.skew(), float(_LONGEST_WAIT_SECONDS)
        for community, (at, platform) in self._due.items():
            if now < at < now + schedules.FURTHEST_SECONDS:
                wait = min(wait, at - now)
            elif platform in self._up_platforms:
                self._background.submit(partial(_carry_out, community=community))
        self._timer = self._clock.call_at(self._clock.now() + wait, self.check)

    def stop(self) -> None:
        self._stopped = True
        self.check()


async def _carry_out(uow: UnitOfWork, community: CommunityId) -> None:
    await seasons.begin_when_ready(uow, community)
    await schedules.advance(uow, community)
