"""`back`: from the line, a bet on a seated player's hand."""

from niuniu.commands import parser
from niuniu.commands.folding import fold
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.playing import ask_whom_to_back, backable_by_asker, make_move, table_of
from niuniu.coordinator.handlers.targets import closing, find_target, read_chips
from niuniu.game import events
from niuniu.game.options import amounts_of
from niuniu.model.ids import PlayerId
from niuniu.model.screen import Reply, ReplyKind
from niuniu.views.questions import backing_amount_screen
from niuniu.views.widgets import page


async def _back(ctx: Context) -> Reply:
    table, me, request = table_of(ctx), await ctx.me(), ctx.request
    name, rest = parser.split_target(ctx.text)
    if not (ctx.text or request.target) and me.id in table.away:  # As in "I'm back".
        return await make_move(ctx, events.Join(me.id))
    most, found = table.rules.max_bet, await _seat_named(ctx)
    if found is None and not (name or request.target):
        return await ask_whom_to_back(ctx, read_chips(ctx, rest, most) if rest else None)
    if found is None:
        await backable_by_asker(ctx)
        if isinstance(target := await find_target(ctx), Reply):
            return target
        found = target[0].id, target[1]
    backs, amount = found
    on_the_table = request.pressed and bool(request.action.round)
    if not (amount or on_the_table):
        await backable_by_asker(ctx)
        loc, amounts = ctx.loc.with_names(await ctx.uow.names([backs])), amounts_of(range(1, most + 1))
        return page(backing_amount_screen(loc, backs, amounts, me.id), turns=request.pressed)
    chips = read_chips(ctx, amount, most) if amount else max(1, min(most, me.profile.chip))
    reply = await make_move(ctx, events.Back(me.id, backs, chips))
    return closing(ctx, reply) if reply.kind is ReplyKind.DONE and not on_the_table else reply


async def _seat_named(ctx: Context) -> tuple[PlayerId, str] | None:
    """A seat by its `#id`, or a robot by its name, with the rest of the text. Others are found as usual."""
    seated, words = table_of(ctx).play.seated, fold(ctx.text).removeprefix("🤖").split()
    names = await ctx.uow.names(seated)
    for player in seated:
        spellings = [f"#{player}"]
        if not names[player].name:
            spellings.append(fold(ctx.loc.with_names(names).name(player).text).removeprefix("🤖"))
        for spelling in map(str.split, spellings):
            if words[: len(spelling)] == spelling:
                return player, " ".join(words[len(spelling) :])
    return None


WRITERS: dict[str, Handler] = {"back": _back}
