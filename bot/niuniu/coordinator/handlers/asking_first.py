"""`leave` and `deal`, whose buttons ask first where the tap would cost something."""

from niuniu.commands.buttons import ASK, CONFIRMED, NEXT_ROUND
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.playing import make_move, table_of
from niuniu.coordinator.handlers.targets import closing
from niuniu.coordinator.questions import Ask
from niuniu.game import events
from niuniu.game.table import Phase
from niuniu.model.outcomes import Confirmation, outcome
from niuniu.model.request import Heard
from niuniu.model.screen import Reply, ReplyKind
from niuniu.views.questions import confirm_chips_screen, confirm_leaving_screen
from niuniu.views.widgets import page

_COSTLY = (Confirmation.LEFT_FINED, Confirmation.LEFT_FOLDED)


def _asks_first(ctx: Context) -> bool:
    """The buttons of release 1.1, which are still in chats, have no text."""
    return ctx.text == ASK or (ctx.request.pressed and not ctx.text)


async def _leave(ctx: Context) -> Reply:
    table, me = table_of(ctx), (await ctx.me()).id
    mark = ctx.uow.undo_log.mark()
    reply = await make_move(ctx, events.Leave(me))
    overheard = ctx.request.heard is not Heard.ADDRESSED
    if reply.outcome and reply.outcome.code in _COSTLY and (overheard or _asks_first(ctx)):
        ctx.uow.undo_log.roll_back(mark)
        return page(confirm_leaving_screen(ctx.loc, table.round_id, me, reply.outcome))
    return _ending_the_question(ctx, reply)


async def _deal(ctx: Context) -> Reply:
    table, me = table_of(ctx), (await ctx.me()).id
    means_open = ctx.text == NEXT_ROUND or (ctx.request.pressed and table.play.seated)
    if means_open and table.in_play and me not in table.away:  # Several tap at once, and none is wrong to.
        return await ctx.tell(outcome(Confirmation.STARTED), ReplyKind.DONE)
    after_a_match = table.last_match_rounds and table.phase is Phase.WAITING
    if after_a_match and _asks_first(ctx) and table.play.seated and table.has(me):
        return page(confirm_chips_screen(ctx.loc, table.round_id, me, table.last_match_rounds))
    # Asked only here, since on Telegram it takes a call that every other `deal` can do without.
    early = table.before_its_time and (ctx.moderator or ctx.ask(Ask.MANAGES, ctx.request.person.key) is True)
    return _ending_the_question(ctx, await make_move(ctx, events.Deal(me, by_moderator=early)))


def _ending_the_question(ctx: Context, reply: Reply) -> Reply:
    return closing(ctx, reply) if ctx.text == CONFIRMED else reply


WRITERS: dict[str, Handler] = {"leave": _leave, "deal": _deal}
