"""Commands that only a table with piles has: tapping a chip and a pile, one's bets, and the road."""

from niuniu.commands import parser
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.playing import choose_backing_size, make_move, piles_of, table_of
from niuniu.coordinator.handlers.targets import read_chips
from niuniu.coordinator.tables import bid_is_hidden
from niuniu.game import events
from niuniu.model.outcomes import CommandHint, Confirmation, Refusal, Refused, outcome
from niuniu.model.screen import Reply, ReplyKind
from niuniu.views.hundred.panel import bets_line
from niuniu.views.hundred.road import road_reply
from niuniu.views.widgets import short_reply


def _chip_limits(ctx: Context) -> tuple[int, int]:
    piles_of(ctx)
    table = table_of(ctx)
    rules = table.rules if table.in_play or table.match else ctx.rules
    return rules.min_bet, rules.max_bet


async def _chip(ctx: Context) -> Reply:
    if (table := table_of(ctx)).takes_backers:
        return await choose_backing_size(ctx, read_chips(ctx, ctx.text, table.rules.max_bet))
    (low, high), amount = _chip_limits(ctx), parser.read_amount(ctx.text, ctx.languages)
    chips = high if amount is parser.MAX else amount
    if not low <= chips <= high:
        raise Refused(Refusal.BET_RANGE, low=low, high=high, example=CommandHint(f"chip {low}"))
    ctx.uow.set_profile((await ctx.me()).id, chip=chips)
    return await ctx.tell(outcome(Confirmation.CHIP, chips=chips), ReplyKind.DONE)


async def _pile(ctx: Context) -> Reply:
    (low, high), me = _chip_limits(ctx), await ctx.me()
    stake = parser.read_pile(ctx.text, ctx.languages), max(low, min(high, me.profile.chip))
    return await make_move(ctx, events.Bet(me.id, (stake,)))


async def _bets(ctx: Context) -> Reply:
    piles, me = piles_of(ctx), await ctx.known()
    if not (me and any(piles.totals_of(me.id))):
        return short_reply(ReplyKind.INFO, ctx.loc.line("bets-none"))
    free = (
        []
        if table_of(ctx).match or bid_is_hidden(ctx.uow, me)
        else [ctx.loc.line("bets-free", free=me.wallet.free)]
    )
    return short_reply(ReplyKind.INFO, bets_line(ctx.loc, piles.totals_of(me.id)), *free)


async def _road(ctx: Context) -> Reply:
    return road_reply(ctx.loc, piles_of(ctx).road)


WRITERS: dict[str, Handler] = {"chip": _chip, "pile": _pile}
QUERIES: dict[str, Handler] = {"road": _road, "bets": _bets}
