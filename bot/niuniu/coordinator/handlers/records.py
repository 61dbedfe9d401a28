"""Commands that read finished rounds and the ledger."""

import json
import math
from collections.abc import Awaitable, Callable
from dataclasses import replace

from niuniu.commands import parser
from niuniu.commands.standings import WITHOUT_ROUNDS
from niuniu.coordinator.context import Context, DeferredReply, Handler
from niuniu.coordinator.handlers.targets import look_up
from niuniu.economy.wallet import Cause
from niuniu.game.record import Record
from niuniu.model.ids import MINT
from niuniu.model.outcomes import Refusal, Refused, outcome
from niuniu.model.screen import Reply, ReplyKind
from niuniu.model.text import tidy
from niuniu.records.export import document, players_in
from niuniu.records.verify import Mismatch, verify_record
from niuniu.store.reader import Reader
from niuniu.store.rows import FOREVER, Player
from niuniu.views.history import HISTORY_PAGE, history_screen
from niuniu.views.own_result import own_reply
from niuniu.views.result import named_in
from niuniu.views.verify import details_reply
from niuniu.views.wallet import STATEMENT_PAGE, Statement, statement_button, statement_screen
from niuniu.views.widgets import outcome_reply, page

_TRANSFERS_SEARCHED = 200
"""How many of a wallet's latest gifts, fines and grants are looked through for a season's reset."""


def _about_a_round(
    ctx: Context, me: Player | None, show: Callable[[Reader, Record], Awaitable[Reply]]
) -> DeferredReply:
    """The round named; or else the last one here, or in a DM the last one of their own."""
    loc, key, named = ctx.loc, ctx.key, parser.read_round(ctx.text)
    wanted = tidy(named.id, 32)

    async def read(reader: Reader) -> Reply:
        if wanted:
            record = await reader.record(key.community, wanted)
            if record is None and named.number:
                record = await reader.numbered_record(key, named.number)
        else:
            record = await reader.latest_record(key) if ctx.in_group else None
            if record is None and me:
                record = next(iter(await reader.history(me.id, 0, 1)), None)
        if record is None:
            return outcome_reply(
                loc,
                outcome(Refusal.UNKNOWN_ROUND, text=wanted) if wanted else outcome(Refusal.NO_ROUNDS),
                ReplyKind.REFUSED,
            )
        return await show(reader, record)

    return read


async def _verify(ctx: Context) -> DeferredReply:
    loc, community, number = ctx.loc, ctx.community.key, parser.read_round(ctx.text).page

    async def show(reader: Reader, record: Record) -> Reply:
        names = await reader.identities(players_in(record))
        exported = document(record, community, {id_: who.key for id_, who in names.items()})
        text = json.dumps(exported, ensure_ascii=False)
        return details_reply(loc.with_names(names), record, f"{text}\n".encode(), _is_sound(text), number)

    return _about_a_round(ctx, await ctx.known(), show)


def _is_sound(exported: str) -> bool:
    """The same check as `niuniu verify`, on the same text as the file."""
    try:
        verify_record(json.loads(exported))
    except Mismatch:
        return False
    return True


async def _result(ctx: Context) -> DeferredReply:
    loc, me = ctx.loc, await ctx.known()

    async def show(reader: Reader, record: Record) -> Reply:
        names = await reader.identities(named_in(record))
        # The mint has no part in any round, which makes it a fair stand-in for someone with no wallet.
        return own_reply(loc.with_names(names), record, me.id if me else MINT, ReplyKind.INFO)

    return _about_a_round(ctx, me, show)


async def _history(ctx: Context) -> Reply | DeferredReply:
    """One's own rounds, explained; or a wallet's whole statement, which for a moderator may be anyone's."""
    name, view, number = parser.read_history(ctx.text)
    player = await look_up(ctx, name)
    if isinstance(player, Reply):
        return player if ctx.moderator else await ctx.tell(outcome(Refusal.OWN_HISTORY), ReplyKind.REFUSED)
    own = player.key == ctx.request.person.key
    if not (own or ctx.moderator):
        raise Refused(Refusal.OWN_HISTORY)
    if own and not view:
        return _own_rounds(ctx, player, number)
    return _statement(ctx, player, view != WITHOUT_ROUNDS, number, await ctx.owner())


def _own_rounds(ctx: Context, me: Player, number: int) -> DeferredReply:
    loc, now = ctx.loc, ctx.uow.now

    async def read(reader: Reader) -> Reply:
        skip = (number - 1) * HISTORY_PAGE
        records = await reader.history(me.id, skip, HISTORY_PAGE + 1)
        above = await reader.history(me.id, skip - 1, 1) if skip else []
        transfers = await reader.statement(me.id, 0, _TRANSFERS_SEARCHED, rounds=False)
        until = int(above[0].ended_at) if above else 0 if skip else FOREVER
        resets = [line for line in transfers if line.cause is Cause.SEASON and line.at < until]
        names = await reader.identities({me.id}.union(*map(named_in, records)))
        screen = history_screen(loc.with_names(names), records, resets, me.id, number, now)
        more = (statement_button(loc, "button-ledger", me.id, False, 1, me.id),)
        return page(replace(screen, buttons=(*screen.buttons, more)), ctx.request.pressed)

    return read


def _statement(ctx: Context, player: Player, with_rounds: bool, number: int, owner: int) -> DeferredReply:
    loc, now, until = ctx.loc, ctx.uow.now, player.profile.barred_until
    barred_for = math.inf if until >= FOREVER else until - now

    async def read(reader: Reader) -> Reply:
        skip = (number - 1) * STATEMENT_PAGE
        lines = await reader.statement(player.id, skip, STATEMENT_PAGE + 1, rounds=with_rounds)
        names = await reader.identities({player.id, *(other for line in lines for other in line.others)})
        statement = Statement(player.id, player.wallet.balance, barred_for, with_rounds, number, lines)
        return page(statement_screen(loc.with_names(names), statement, now, owner), ctx.request.pressed)

    return read


QUERIES: dict[str, Handler] = {"verify": _verify, "result": _result, "history": _history}
