"""Commands that are moves in a round."""

from collections.abc import Callable

from niuniu.commands import parser
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.tables import step_table
from niuniu.game import events
from niuniu.game.hundred.state import Piles
from niuniu.game.player_view import player_view
from niuniu.game.table import Phase, Table
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.outcomes import CommandHint, Confirmation, Refusal, Refused, outcome
from niuniu.model.screen import Reply, ReplyKind, Screen
from niuniu.store.rows import DmStatus
from niuniu.views import result
from niuniu.views.hundred.panel import placed_reply
from niuniu.views.own_result import own_reply, turning_screen
from niuniu.views.panel import panel_reply
from niuniu.views.questions import whom_screen
from niuniu.views.widgets import brief, page

_TOO_LATE = (Refusal.OLD_BUTTON, Refusal.BETWEEN_ROUNDS, Refusal.BANK_FILLED)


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
    relaxed = ctx.table is not None and ctx.table.relaxed
    made = await step_table(ctx.uow, ctx.key, move)
    if made.outcome:
        refused = isinstance(made.outcome.code, Refusal)
        return await ctx.tell(made.outcome, ReplyKind.REFUSED if refused else ReplyKind.DONE)
    if made.records:
        record = made.records[0]
        loc = ctx.loc.with_names(await ctx.uow.names(result.named_in(record)))
        reply = own_reply(loc, record, move.player, ReplyKind.DONE)
        if relaxed and result.has_banker_to_turn(record):  # Their toast must not give the ending away.
            return reply._replace(brief=brief(turning_screen(loc, record, move.player).lines))
        return reply
    if isinstance(move, events.Bet):  # Bets on piles add up, so their answer is the totals.
        return placed_reply(ctx.languages[0], piles_of(ctx).totals_of(move.player))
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


async def note_late_bet(ctx: Context, reason: Refusal) -> None:
    """After a refusal, so that the next round of `hundred` does not close early on someone who was slow."""
    table, button_round = ctx.table, ctx.request.action.round
    if (
        table
        and table.mode.piles
        and ctx.human
        and reason in _TOO_LATE
        and button_round in ("", table.last_round, table.round_id)
    ):
        me = await Context(ctx.uow, ctx.request, ctx.channel).me()  # The refusal undid any new wallet.
        if me.profile.barred_until <= ctx.uow.now and ctx.prefs.break_until <= ctx.uow.now:
            await step_table(ctx.uow, ctx.key, events.Late(me.id))


async def _bet(ctx: Context) -> Reply:
    table, me = table_of(ctx), (await ctx.me()).id
    if table.phase is Phase.PAUSE and parser.is_bare_number(ctx.request.action):
        raise table.between_rounds_refusal()  # `134` may be three cards that came too late.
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
    if table.takes_backers and me in table.line:
        return await choose_backing_size(
            ctx, table.rules.max_bet if stakes[0][1] is parser.MAX else stakes[0][1] or 0
        )
    # With no readable amount, 0 is bet, so that the table refuses it with its own range.
    amounts = [(pile, None if chips is parser.MAX else chips or 0) for pile, chips in stakes]
    return await make_move(ctx, events.Bet(me, tuple(amounts)))


async def choose_backing_size(ctx: Context, chips: int) -> Reply:
    """From the line, an amount is half of a bet. Whom to back comes next."""
    table, me = table_of(ctx), await ctx.me()
    if not 1 <= chips <= table.rules.max_bet:
        raise Refused(Refusal.BET_RANGE, low=1, high=table.rules.max_bet, example=CommandHint("back"))
    ctx.uow.set_profile(me.id, chip=chips)
    told = outcome(Confirmation.BACK_WHOM, chips=chips)
    if ctx.request.pressed:
        return await ctx.tell(told, ReplyKind.DONE)
    return await ask_whom_to_back(ctx, chips)


async def backable_by_asker(ctx: Context) -> tuple[PlayerId, ...]:
    """Whose hands they may back now. If nobody's, the table's refusal says why."""
    me = (await ctx.me()).id
    view = player_view(table_of(ctx), me)
    if not (view and view.options.backs):
        await step_table(ctx.uow, ctx.key, events.Back(me, HOUSE, 1))
        raise Refused(Refusal.NOT_IN_ROUND)
    return view.options.backs


async def ask_whom_to_back(ctx: Context, chips: int | None) -> Reply:
    seats = await backable_by_asker(ctx)
    loc = ctx.loc.with_names(await ctx.uow.names(seats))
    return page(whom_screen(loc, "back", dict.fromkeys(seats, str(chips or "")), await ctx.owner()))


async def _repeat(ctx: Context) -> Reply:
    table, me = table_of(ctx), await ctx.me()
    if table.match and table.takes_backers and me.id in table.line:
        if not ((last := table.match.last_backings.get(me.id)) and last.backs):
            raise Refused(Refusal.NOTHING_TO_REPEAT)
        return await make_move(ctx, events.Back(me.id, last.backs, last.chips))
    stakes = me.profile.last_bets
    if not stakes or stakes[0][0] not in (table.mode.piles or [None]):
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


async def _auto(ctx: Context) -> Reply:
    """Where nobody may have their hand arranged for them, 亮牌 shows the three cards that they picked."""
    me, shows_picks = (await ctx.me()).id, ctx.request.action.bare and table_of(ctx).rules.strict
    return await make_move(ctx, events.Confirm(me) if shows_picks else events.Auto(me))


def _pick(player: PlayerId, text: str) -> events.Move:
    if text not in ("1", "2", "3", "4", "5"):
        raise Refused(Refusal.NOT_CARDS)
    return events.Pick(player, int(text) - 1)


WRITERS: dict[str, Handler] = {
    "away": _simple(events.Away),
    "bet": _bet,
    "repeat": _repeat,
    "bid": _with_text(lambda player, text: events.Bid(player, parser.read_bid(text))),
    "hand": _simple(events.Look),
    "pick": _with_text(_pick),
    "confirm": _simple(events.Confirm),
    "arrange": _arrange,
    "no-bull": _simple(lambda player: events.Arrange(player, ())),
    "auto": _auto,
    "cut": _with_text(lambda player, text: events.Cut(player, parser.read_cut(text))),
    "bank": _simple(events.TakeBank),
    "unbank": _simple(events.LeaveBank),
}
