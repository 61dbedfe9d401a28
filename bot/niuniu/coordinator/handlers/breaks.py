"""`break`: locking oneself out of play."""

from niuniu.commands import parser
from niuniu.commands.buttons import CONFIRMED
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.targets import closing
from niuniu.coordinator.tables import leave_every_table
from niuniu.game import events
from niuniu.model.clock import HOUR
from niuniu.model.outcomes import Confirmation, Refusal, Refused, Wait, outcome
from niuniu.model.screen import Reply
from niuniu.views.breaks import CANCELLED, long_break_question
from niuniu.views.guide import break_screen
from niuniu.views.widgets import page

_MOST_HOURS_UNASKED = 24


async def _break(ctx: Context) -> Reply:
    if not ctx.human:
        raise Refused(Refusal.ANONYMOUS)
    uow, me = ctx.uow, await ctx.known()
    if not ctx.text:
        return page(break_screen(ctx.loc, me.id if me else 0))
    if ctx.request.pressed and ctx.text == CANCELLED:
        return closing(ctx, await ctx.tell(outcome(Confirmation.NO_BREAK)))
    # Only the button confirms, so that there is no line to talk someone into typing.
    length = ctx.text.removesuffix(f" {CONFIRMED}") if ctx.request.pressed else ctx.text
    hours = parser.read_hours(length)
    until = max(ctx.prefs.break_until, uow.now + hours * HOUR)
    if hours > _MOST_HOURS_UNASKED and length == ctx.text:
        zone = ctx.community.plans.zone if ctx.channel else ""
        return page(long_break_question(ctx.loc, hours, until, zone, await ctx.owner()), ctx.request.pressed)
    ctx.set_prefs(break_until=until)
    for player in await uow.wallets_of(ctx.request.person.key):
        await leave_every_table(uow, player, events.Leave(player.id))
    return closing(ctx, await ctx.tell(outcome(Confirmation.BREAK, wait=Wait(until - uow.now))))


WRITERS: dict[str, Handler] = {"break": _break}
