"""`schedule`: listing, adding and removing a community's regular matches."""

from niuniu.commands.schedule import NewSchedule, read_schedule
from niuniu.coordinator.channels import is_on_here
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.targets import closing
from niuniu.coordinator.schedules import call_off
from niuniu.model.ids import WEB, TableKey
from niuniu.model.outcomes import Confirmation, Refusal, Refused, outcome
from niuniu.model.plans import Schedule, ScheduledMatch
from niuniu.model.screen import Reply
from niuniu.model.weekly import Weekly
from niuniu.views import schedule as views
from niuniu.views.mod_log import schedule_detail
from niuniu.views.widgets import page

_MOST_SCHEDULES = 10


async def _schedule(ctx: Context) -> Reply:
    if ctx.loc.platform in (WEB, "terminal"):
        raise Refused(Refusal.NO_SCHEDULES_HERE)
    if (asked := read_schedule(ctx.text)) is None:
        return page(views.list_screen(ctx.loc, ctx.community.plans.schedules, ctx.moderator))
    if not ctx.in_group:
        raise Refused(Refusal.GROUP_ONLY)
    if not ctx.moderator:
        raise Refused(Refusal.MODERATORS_ONLY)
    return await (_add(ctx, asked) if isinstance(asked, NewSchedule) else _remove(ctx, asked))


async def _add(ctx: Context, new: NewSchedule) -> Reply:
    uow, key, plans = ctx.uow, ctx.key, ctx.community.plans
    if not is_on_here(ctx):
        raise Refused(Refusal.DISABLED)
    if not ctx.request.can_post:
        raise Refused(Refusal.CANNOT_POST)
    if len(plans.schedules) >= _MOST_SCHEDULES:
        raise Refused(Refusal.SCHEDULES_FULL, most=_MOST_SCHEDULES)
    if len(new.minutes) > 1:
        return page(views.which_time_screen(ctx.loc, new), ctx.request.pressed)
    if len(new.zones) > 1 or not (new.zones or plans.zone):
        return page(views.which_zone_screen(ctx.loc, new), ctx.request.pressed)

    when = Weekly(new.days, new.minutes[0], new.zones[0] if new.zones else plans.zone)
    for other in plans.schedules:
        if other.channel == key.channel and other.when.week_after(uow.now) & when.week_after(uow.now):
            raise Refused(Refusal.SCHEDULE_TAKEN, number=other.number)
    rules = uow.rules(key.community, new.mode)
    number = min({*range(1, _MOST_SCHEDULES + 1)} - {other.number for other in plans.schedules})
    match = ScheduledMatch(rules.mode, new.rounds or rules.match_rounds)
    schedule = Schedule(number, key.channel, when, match, when.after(uow.now), ctx.request.parent)
    in_order = sorted((*plans.schedules, schedule), key=lambda it: it.number)
    uow.set_plans(key.community, zone=when.zone, schedules=tuple(in_order))
    await ctx.log(detail=schedule_detail(schedule))
    done = await ctx.tell(outcome(Confirmation.SCHEDULED))
    screen = views.added_screen(ctx.loc, done.screen.lines[0], schedule)
    return page(screen, ctx.request.pressed)._replace(outcome=done.outcome)


async def _remove(ctx: Context, number: int) -> Reply:
    community, schedules = ctx.key.community, ctx.community.plans.schedules
    if (schedule := next((it for it in schedules if it.number == number), None)) is None:
        raise Refused(Refusal.UNKNOWN_SCHEDULE)
    await call_off(ctx.uow, TableKey(community, schedule.channel), schedule)
    ctx.uow.set_plans(community, schedules=tuple(it for it in schedules if it is not schedule))
    await ctx.log(detail=schedule_detail(schedule), command="unschedule")
    return closing(ctx, await ctx.tell(outcome(Confirmation.UNSCHEDULED, number=number)))


WRITERS: dict[str, Handler] = {"schedule": _schedule}
