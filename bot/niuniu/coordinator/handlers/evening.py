"""Commands about a table as a whole: opening it, its seats and mode, matches, the score and finishing."""

from contextlib import suppress

from niuniu.commands import parser
from niuniu.commands.buttons import RUNNING
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.playing import make_move, table_of
from niuniu.coordinator.tables import refill_robot, step_table
from niuniu.game import events
from niuniu.game.directing import require_director
from niuniu.game.flows import flow_of
from niuniu.game.player_view import public_view
from niuniu.game.table import Phase, Table
from niuniu.game.tally import FinalTally
from niuniu.model.ids import MINT, ROBOT_KEYS
from niuniu.model.outcomes import Confirmation, Refusal, Refused, outcome
from niuniu.model.screen import Reply, ReplyKind
from niuniu.store.rows import Player
from niuniu.views import tally as tally_views
from niuniu.views.setup import setup_screen
from niuniu.views.widgets import page


def _check_may_sit(ctx: Context, me: Player, mode: str | None) -> None:
    flow_of(ctx.uow.rules(me.community, mode or ctx.rules.mode)).check_flee_ban(
        me.profile.fled_until - ctx.uow.now
    )


async def _sit(ctx: Context) -> Reply:
    if ctx.text == "robot":
        return await _sit_with_robots(ctx)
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


async def _sit_with_robots(ctx: Context) -> Reply:
    """One tap seats a person and as many robots as the mode needs, and deals. Among others it only joins."""
    me = await ctx.me()
    _check_may_sit(ctx, me, None)
    reply = await make_move(ctx, events.Join(me.id))
    table = table_of(ctx)
    if table.phase is Phase.WAITING and table.play.humans == (me.id,):
        with suppress(Refused):  # They keep their seat, and the waiting table says what it lacks.
            for _ in range(table.mode.least - len(table.play.seated)):
                await _add_robot(ctx, me)
            await make_move(ctx, events.Deal(me.id))
    return await ctx.with_refill_hint(reply)


async def _seats(ctx: Context) -> Reply:
    return await make_move(ctx, events.SetSeats((await ctx.me()).id, parser.read_count(ctx.text) or 0))


async def _robot(ctx: Context) -> Reply:
    me = await ctx.me()
    if not parser.read_robot(ctx.text):
        return await make_move(ctx, events.RemoveRobot(me.id))
    return await _add_robot(ctx, me)


async def _add_robot(ctx: Context, me: Player) -> Reply:
    await ctx.uow.members.load((ctx.key.community, key) for key in ROBOT_KEYS)
    robots = tuple([(await ctx.uow.open_wallet(ctx.key, key, "")).id for key in ROBOT_KEYS])
    for robot in () if ctx.table and ctx.table.match else robots:
        refill_robot(ctx.uow, ctx.key, robot)
    return await make_move(ctx, events.AddRobot(me.id, robots))


async def _match(ctx: Context) -> Reply:
    me, table, asked = await ctx.me(), ctx.table, parser.read_match(ctx.text)
    mode = asked.mode
    if table is None:
        if ctx.request.pressed and not mode and (last := await ctx.uow.reader.latest_tally(ctx.key)):
            mode = last.mode if last.match_rounds == asked.match else None  # Release 1.1's Again names none.
        _check_may_sit(ctx, me, mode)
    move = events.StartMatch(me.id, asked.match, mode, asked.seats, asked.pace, by_moderator=ctx.moderator)
    reply = await make_move(ctx, move)
    # Again is one tap, since everyone is still seated.
    if table and table.last_match_rounds and ctx.request.pressed and table_of(ctx).phase is Phase.WAITING:
        with suppress(Refused):
            return await make_move(ctx, events.Deal(me.id))
    return reply


async def _setup(ctx: Context) -> Reply:
    me, asked = await ctx.me(), parser.read_setup(ctx.text)
    if ctx.table is None or asked.mode:
        _check_may_sit(ctx, me, asked.mode)
    made = await step_table(ctx.uow, ctx.key, events.Setup(me.id, *asked, by_moderator=ctx.moderator))
    screen = setup_screen(ctx.loc, public_view(table_of(ctx)))
    return page(screen, turns=ctx.request.pressed and bool(ctx.text))._replace(outcome=made.outcome)


def _directive(move: type[events.Directive]) -> Handler:
    async def handle(ctx: Context) -> Reply:
        # An anonymous admin has no wallet. The mint has no part at any table, so it is a fair stand-in.
        player = (await ctx.me()).id if ctx.human or not ctx.moderator else MINT
        return await make_move(ctx, move(player, by_moderator=ctx.moderator))

    return handle


def _running_tally(table: Table, named: str) -> FinalTally | None:
    """The one with this id, or with none named the one that the table is playing for."""
    if (match := table.match) and named in ("", match.id):
        return FinalTally(match.id, table.rules.mode, match.tally, match.rounds)
    is_asked_for = named == table.tally_id if named else not table.last_match_rounds
    return FinalTally(table.round_id, table.rules.mode, table.tally) if is_asked_for else None


async def _score(ctx: Context) -> Reply:
    """Of the tally named; or of the table as it stands, or else the last one here."""
    table, me, reader = ctx.table, await ctx.known(), ctx.uow.reader
    named = ctx.text.removeprefix(f"{RUNNING} ")
    tally = await reader.tally(ctx.key.community, named) if named else None
    final = True
    if table and not tally:
        tally = _running_tally(table, named if named != ctx.text else "")
        final = tally is None
    if not tally and named == ctx.text:
        tally = await reader.latest_tally(ctx.key)
    if not (tally and (tally.tally.scores or tally.match_winners)):
        raise Refused(Refusal.NO_SCORE)
    loc = ctx.loc.with_names(await ctx.uow.names(tally_views.named_in(tally)))
    return tally_views.score_reply(loc, tally, me.id if me else None, final=final)


async def _bring_down(ctx: Context) -> Reply:
    if (table := table_of(ctx)).phase is Phase.PAUSE:
        raise table.between_rounds_refusal()
    ctx.uow.undo_log.append(ctx.uow.reposts, (ctx.key, None))
    return await ctx.tell(outcome(Confirmation.TABLE_BELOW), ReplyKind.DONE)


async def _menu(ctx: Context) -> Reply:
    table, me = ctx.table, await ctx.known()
    if table:
        require_director(table, me.id if me else None, ctx.uow.now - ctx.uow.skew, ctx.moderator)
    return page(setup_screen(ctx.loc, public_view(table) if table else None))


WRITERS: dict[str, Handler] = {
    "open": _sit,
    "join": _sit,
    "seats": _seats,
    "robot": _robot,
    "match": _match,
    "setup": _setup,
    "pause": _directive(events.Pause),
    "finish": _directive(events.Finish),
    "table": _bring_down,
}
QUERIES: dict[str, Handler] = {"score": _score, "modes": _menu}
