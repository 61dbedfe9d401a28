"""Commands that are moves in a round."""

from collections.abc import Callable

from niuniu.commands import parser
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.tables import step_table
from niuniu.game import events
from niuniu.game.hundred.state import Piles
from niuniu.game.player_view import player_view
from niuniu.game.table import Phase, Table
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Refusal, Refused, outcome
from niuniu.model.screen import Reply, ReplyKind, Screen
from niuniu.store.rows import DmStatus
from niuniu.views import result
from niuniu.views.hundred.panel import placed_reply
from niuniu.views.own_result import own_reply
from niuniu.views.panel import panel_reply


def table_of(ctx: Context) -> Table:
    if ctx.table is None:
        raise Refused(Refusal.NO_TABLE)
    return ctx.table


def piles_of(ctx: Context) -> Piles:
    table = table_of(ctx)
    if not isinstance(table.play, Piles):
        raise Refused(Refusal.NOT_IN_THIS_MODE, mode=table.mode.term)
    return table.play


async def make_move(ctx: Context, move: events.Move) -> Reply:
    """Answered by the game's confirmation, or else by what the mover now sees."""
    made = await step_table(ctx.uow, ctx.key, move)
    if made.outcome:
        return await ctx.tell(made.outcome, ReplyKind.DONE)
    if made.records:
        record = made.records[0]
        loc = ctx.loc.with_names(await ctx.uow.names(result.named_in(record)))
        return own_reply(loc, record, move.player, ReplyKind.DONE)
    if isinstance(move, events.Bet):  # Bets on piles add up, so their answer is the totals.
        return placed_reply(ctx.languages[0], piles_of(ctx).bets[move.player])
    return await _gist(ctx, move.player, looking=isinstance(move, events.Look))


async def _gist(ctx: Context, player: PlayerId, *, looking: bool) -> Reply:
    table = table_of(ctx)
    view = player_view(table, player)
    assert view is not None
    declared = bool(view.cards) and table.phase is Phase.ARRANGING and not view.options and not looking
    if declared and player == view.status.banker and not ctx.request.pressed:
        return await ctx.tell(outcome(Confirmation.DECLARED), ReplyKind.DONE)  # Their panel shows the rest.
    reply = panel_reply(ctx.loc, view)
    if declared and player != view.status.banker:  # The whole table sees it now.
        return reply._replace(kind=ReplyKind.DONE)
    pointer = looking and ctx.prefs.dm_status is not DmStatus.OPEN
    return reply._replace(
        lingers=looking, public=Screen((ctx.loc.line("hand-pointer"),)) if pointer else None
    )


def _simple(move: Callable[[PlayerId], events.Move]) -> Handler:
    async def handle(ctx: Context) -> Reply:
        return await make_move(ctx, move((await ctx.me()).id))

    return handle


def _with_text(move: Callable[[PlayerId, str], events.Move]) -> Handler:
    async def handle(ctx: Context) -> Reply:
        return await make_move(ctx, move((await ctx.me()).id, ctx.text))

    return handle


async def _bet(ctx: Context) -> Reply:
    table, me = table_of(ctx), (await ctx.me()).id
    if table.phase is Phase.PAUSE and parser.is_bare_number(ctx.request.action):
        raise Refused(Refusal.BETWEEN_ROUNDS)  # `134` may be three cards that came too late.
    piles = bool(table.mode.piles)
    try:
        stakes = parser.read_bets(ctx.text, ctx.languages, piles=piles)
    except Refused as refused:
        if parser.is_push(ctx.text):
            return await make_move(ctx, events.PushBet(me))
        if refused.reason is not Refusal.NOT_AN_AMOUNT:
            raise
        if piles and parser.names_another_pile(ctx.text):
            raise Refused(Refusal.WHICH_PILE) from None
        stakes = ((None, None),)
    # With no readable amount, 0 is bet, so that the table refuses it with its own range.
    amounts = [(pile, None if chips is parser.MAX else chips or 0) for pile, chips in stakes]
    return await make_move(ctx, events.Bet(me, tuple(amounts)))


async def _repeat(ctx: Context) -> Reply:
    piles, me = table_of(ctx).mode.piles, await ctx.me()
    stakes = me.profile.last_bets
    if not stakes or stakes[0][0] not in (piles or [None]):
        raise Refused(Refusal.NOTHING_TO_REPEAT)
    return await make_move(ctx, events.Bet(me.id, stakes))


async def _arrange(ctx: Context) -> Reply:
    me = (await ctx.me()).id
    view = player_view(table_of(ctx), me)
    if not (view and view.options.declare):
        return await make_move(ctx, events.Confirm(me))  # Refused, with the reason.
    if not ctx.text:
        return await make_move(ctx, events.Confirm(me) if view.options.special else events.Look(me))
    try:
        picks = parser.read_picks(ctx.text, view.cards)
    except Refused as refused:
        await step_table(ctx.uow, ctx.key, events.Look(me))  # They have begun, which earns them the grace.
        return await ctx.tell(refused.outcome, ReplyKind.REFUSED)
    return await make_move(ctx, events.Arrange(me, picks))


def _pick(player: PlayerId, text: str) -> events.Move:
    if text not in ("1", "2", "3", "4", "5"):
        raise Refused(Refusal.NOT_CARDS)
    return events.Pick(player, int(text) - 1)


WRITERS: dict[str, Handler] = {
    "leave": _simple(events.Leave),
    "deal": _simple(events.Deal),
    "bet": _bet,
    "repeat": _repeat,
    "bid": _with_text(lambda player, text: events.Bid(player, parser.read_bid(text))),
    "hand": _simple(events.Look),
    "pick": _with_text(_pick),
    "confirm": _simple(events.Confirm),
    "arrange": _arrange,
    "no-bull": _simple(lambda player: events.Arrange(player, ())),
    "auto": _simple(events.Auto),
    "cut": _with_text(lambda player, text: events.Cut(player, parser.read_cut(text))),
    "bank": _simple(events.TakeBank),
    "unbank": _simple(events.LeaveBank),
}
