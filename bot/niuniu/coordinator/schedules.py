"""Announcing and starting scheduled matches. Each step commits with its flag, so it happens once."""

from dataclasses import replace

from niuniu.coordinator.channels import is_enabled
from niuniu.coordinator.tables import end_table, step_table
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game import events
from niuniu.game.record import Ending
from niuniu.model.clock import DAY
from niuniu.model.ids import CommunityId, TableKey
from niuniu.model.plans import LATEST_SECONDS, Announcement, Schedule

FURTHEST_SECONDS = 15 * DAY
"""A next time beyond this was worked out while the wall clock was far ahead."""


async def advance(uow: UnitOfWork, community: CommunityId) -> None:
    await uow.communities.load([community])
    schedules = uow.communities[community].plans.schedules
    advanced = [await _advanced(uow, TableKey(community, it.channel), it) for it in schedules]
    uow.set_plans(community, schedules=tuple(advanced))


async def _advanced(uow: UnitOfWork, key: TableKey, schedule: Schedule) -> Schedule:
    if not uow.now - LATEST_SECONDS <= schedule.next_at < uow.now + FURTHEST_SECONDS:
        await call_off(uow, key, schedule)
        schedule = _following(schedule, uow.now - LATEST_SECONDS)
    if uow.now < schedule.due_at:
        return schedule
    if not _may_play(uow, key, schedule):
        return _following(schedule, schedule.next_at)
    if not schedule.announced:
        in_the_way = uow.tables.get(key) is not None
        uow.owe(
            key, announcement=Announcement(schedule.match, schedule.next_at, schedule.when.zone, in_the_way)
        )
        if not in_the_way:
            await step_table(uow, key, events.Schedule(schedule.match, due=False))
        schedule = replace(schedule, announced=True, opened=not in_the_way)
    if uow.now < schedule.next_at:
        return schedule
    if not schedule.opened:
        await step_table(uow, key, events.Schedule(schedule.match, due=True))
    elif uow.tables.get(key):  # Else a moderator has ended it.
        await step_table(uow, key, events.Due())
    return _following(schedule, schedule.next_at)


def _following(schedule: Schedule, moment: float) -> Schedule:
    return replace(schedule, next_at=schedule.when.after(moment), announced=False, opened=False)


def _may_play(uow: UnitOfWork, key: TableKey, schedule: Schedule) -> bool:
    community = uow.communities[key.community]
    served = community.removed_at is None and uow.host.serves_community(community)
    return served and is_enabled(community, key.channel, schedule.parent)


async def call_off(uow: UnitOfWork, key: TableKey, schedule: Schedule) -> None:
    """Close the table that has opened for it, if that still waits."""
    if schedule.opened and (table := uow.tables.get(key)) and table.before_its_time:
        await end_table(uow, key, Ending.RESET)
