"""Commands about a table as a whole: opening it, its seats and mode, matches, the score and finishing."""

from contextlib import suppress

from niuniu.commands import parser
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.playing import make_move, table_of
from niuniu.coordinator.tables import refill_robot
from niuniu.game import events
from niuniu.game.directing import require_director
from niuniu.game.flows import flow_of
from niuniu.game.modes import MODES
from niuniu.game.player_view import public_view
from niuniu.game.table import Phase
from niuniu.game.tally import FinalTally
from niuniu.model.ids import MINT, ROBOT_KEYS
from niuniu.model.outcomes import Confirmation, Refusal, Refused, outcome
from niuniu.model.screen import Reply, ReplyKind
from niuniu.store.rows import Player
from niuniu.views import tally as tally_views
from niuniu.views.table import menu_screen
from niuniu.views.widgets import page


def _check_may_sit(ctx: Context, me: Player, mode: str | None) -> None:
    flow_of(ctx.uow.rules(me.community, mode or ctx.rules.mode)).check_flee_ban(
        me.profile.fled_until - ctx.uow.now
    )


async def _sit(ctx: Context) -> Reply:
    me, table = await ctx.me(), ctx.table
    mode = parser.read_mode(ctx.text) if ctx.text else None
    if table and ctx.request.pressed and mode == table.rules.mode and table.phase is Phase.WAITING:
        return await _bring_down(ctx)  # They kept the mode, and the list of modes has buried the table.
    joins = ctx.request.action.command == "join" and mode in (None, table and table.rules.mode)
    _check_may_sit(ctx, me, mode)
    reply = await make_move(
        ctx, events.Join(me.id) if joins else events.Open(me.id, mode, by_moderator=ctx.moderator)
    )
    return reply if ctx.table and ctx.table.match else await ctx.with_refill_hint(reply)


async def _seats(ctx: Context) -> Reply:
    return await make_move(ctx, events.SetSeats((await ctx.me()).id, parser.read_count(ctx.text) or 0))


async def _robot(ctx: Context) -> Reply:
    me = await ctx.me()
    if not parser.read_robot(ctx.text):
        return await make_move(ctx, events.RemoveRobot(me.id))
    await ctx.uow.members.load((ctx.key.community, key) for key in ROBOT_KEYS)
    robots = tuple([(await ctx.uow.open_wallet(ctx.key, key, "")).id for key in ROBOT_KEYS])
    for robot in () if ctx.table and ctx.table.match else robots:
        refill_robot(ctx.uow, ctx.key, robot)
    return await make_move(ctx, events.AddRobot(me.id, robots))


async def _match(ctx: Context) -> Reply:
    me, table = await ctx.me(), ctx.table
    mode = ctx.text if ctx.text in MODES else None  # As a crowded table's button names `hundred`.
    rounds = None if mode else parser.read_count(ctx.text)
    if table is None:
        _check_may_sit(ctx, me, mode)
    reply = await make_move(ctx, events.StartMatch(me.id, rounds, mode, by_moderator=ctx.moderator))
    # Again is one tap, since everyone is still seated.
    if table and table.last_match_rounds and ctx.request.pressed:
        with suppress(Refused):
            return await make_move(ctx, events.Deal(me.id))
    return reply


async def _finish(ctx: Context) -> Reply:
    # An anonymous admin has no wallet. The mint has no part at any table, which makes it a fair stand-in.
    player = (await ctx.me()).id if ctx.human or not ctx.moderator else MINT
    return await make_move(ctx, events.Finish(player, by_moderator=ctx.moderator))


async def _score(ctx: Context) -> Reply:
    """Of the table as it stands; or of the tally named, or else the last one here."""
    table, me, reader = ctx.table, await ctx.known(), ctx.uow.reader
    tally = await reader.tally(ctx.key.community, ctx.text) if ctx.text else None
    final = bool(tally) or table is None or bool(table.last_match_rounds)
    if table and not final:
        tally = FinalTally(
            table.round_id, table.rules.mode, table.current_tally, table.match.rounds if table.match else 0
        )
    tally = tally or await reader.latest_tally(ctx.key)
    if not (tally and tally.tally.scores):
        raise Refused(Refusal.NO_SCORE)
    loc = ctx.loc.with_names(await ctx.uow.names(tally_views.named_in(tally)))
    return tally_views.score_reply(loc, tally, me.id if me else None, final=final)


async def _bring_down(ctx: Context) -> Reply:
    if table_of(ctx).phase is Phase.PAUSE:
        raise Refused(Refusal.BETWEEN_ROUNDS)
    ctx.uow.undo_log.append(ctx.uow.reposts, (ctx.key, None))
    return await ctx.tell(outcome(Confirmation.TABLE_BELOW), ReplyKind.DONE)


async def _menu(ctx: Context) -> Reply:
    table, me = ctx.table, await ctx.known()
    if table:
        require_director(table, me.id if me else None, ctx.moderator)
    return page(menu_screen(ctx.loc, public_view(table) if table else None))


WRITERS: dict[str, Handler] = {
    "open": _sit,
    "join": _sit,
    "seats": _seats,
    "robot": _robot,
    "match": _match,
    "finish": _finish,
    "table": _bring_down,
}
QUERIES: dict[str, Handler] = {"score": _score, "modes": _menu}
