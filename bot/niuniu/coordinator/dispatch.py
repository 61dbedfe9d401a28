"""From a request to its reply: every check that all commands share, on every route."""

from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b

from niuniu.commands.catalogue import COMMANDS, Command, Role
from niuniu.commands.parser import in_phase, nearest_command
from niuniu.coordinator import overheard
from niuniu.coordinator.channels import check_channel
from niuniu.coordinator.context import Context, DeferredReply
from niuniu.coordinator.handlers import QUERIES, WRITERS
from niuniu.coordinator.routing import route_dm
from niuniu.coordinator.tables import refresh_offers
from niuniu.model.ids import TableKey
from niuniu.model.outcomes import CommandHint, Confirmation, Refusal, Refused, Wait, outcome
from niuniu.model.request import MAX_TEXT, Heard
from niuniu.model.screen import IGNORED, Answer, Reply
from niuniu.store.rows import FOREVER, DmStatus
from niuniu.views.panel import confirm_leaving_screen
from niuniu.views.widgets import page

_OPEN_WHEN_LOCKED_OUT = frozenset({"leave", "unbank", "road", "bets", "score"})
_CLOSED_WHEN_LOCKED_OUT = frozenset({"daily", "give"})
_POSTS_A_TABLE = frozenset({"open", "join", "match", "table"})
_STAKES = frozenset({"open", "join", "match", "bet", "pile", "repeat", "bank", "give"})
_CHANGES_WALLETS = frozenset({"daily", "give", "grant"})
_FOR_WANT_OF_CHIPS = (Refusal.SHORT, Refusal.GIVE_NOTHING)


@lru_cache(maxsize=1024)  # A batch looks up each of its requests first, and stores it later.
def request_hash(request_id: str) -> int:
    """What is stored of a request's id, which on some platforms names a person."""
    return int.from_bytes(blake2b(request_id.encode(errors="replace"), digest_size=8).digest(), signed=True)


async def dispatch(ctx: Context) -> Reply | DeferredReply:
    uow, request = ctx.uow, ctx.request
    command, in_passing = COMMANDS.get(request.action.command), request.heard is not Heard.ADDRESSED
    await uow.prefs.find(request.person.key)
    mark = uow.undo_log.mark()
    try:
        if request.community:
            community = await uow.community(request.community, request.person.locale)
            ctx.place = TableKey(community.id, request.channel)
        elif ctx.prefs.dm_status is not DmStatus.OPEN and (
            not request.pressed or uow.prefs.get(request.person.key)
        ):
            ctx.set_prefs(dm_status=DmStatus.OPEN)
        if in_passing and not overheard.counts(ctx, command):
            return IGNORED
        if command and command.name in WRITERS:
            hashed = request_hash(request.id)
            if await uow.requests.find(hashed) is not None:
                return await ctx.tell(outcome(Confirmation.ALREADY), Answer.DONE)
            uow.requests[hashed] = uow.now
        mark = uow.undo_log.mark()
        reply = await _carry_out(ctx, command)
    except Refused as refused:
        uow.undo_log.roll_back(mark)
        if in_passing and not overheard.deserves_answer(command, refused.reason):
            return IGNORED
        return await _refuse(ctx, refused)
    if not isinstance(reply, Reply):
        return reply
    if in_passing and overheard.needs_confirming(reply):
        uow.undo_log.roll_back(mark)
        assert ctx.table is not None
        return page(confirm_leaving_screen(ctx.loc, ctx.table.round_id, await ctx.owner()))
    return reply


async def _carry_out(ctx: Context, command: Command | None) -> Reply | DeferredReply:
    request = ctx.request
    if len(request.action.text) > MAX_TEXT:
        raise Refused(Refusal.TOO_LONG, high=MAX_TEXT)
    if command is None:
        if request.pressed:
            raise Refused(Refusal.BAD_BUTTON)
        if meant := nearest_command(request.action.text):
            raise Refused(Refusal.MISSPELT_COMMAND, command=CommandHint(meant))
        raise Refused(Refusal.UNKNOWN_COMMAND)
    if not ctx.in_group and (question := await route_dm(ctx)):
        return question
    if request.action.bare and ctx.table:
        ctx.request = replace(request, action=in_phase(request.action, ctx.table.phase))
        command = COMMANDS[ctx.request.action.command]
    if command.role is Role.MODERATOR and not ctx.moderator:
        raise Refused(Refusal.MODERATORS_ONLY)
    if ctx.place:
        await _admit(ctx, command)
    reply = await (WRITERS.get(command.name) or QUERIES[command.name])(ctx)
    if command.name in _CHANGES_WALLETS:
        await refresh_offers(ctx.uow, ctx.key.community)
    return reply


async def _admit(ctx: Context, command: Command) -> None:
    action = ctx.request.action
    check_channel(ctx, command)
    if not ctx.request.can_post and command.name in _POSTS_A_TABLE:
        raise Refused(Refusal.CANNOT_POST)
    if action.owner and not ((player := await ctx.known()) and player.id == action.owner):
        raise Refused(Refusal.NOT_YOUR_BUTTON)
    if action.round and ctx.table and ctx.table.round_id != action.round:
        # With no table, Join opens one and the rest say that there is none.
        raise Refused(Refusal.OLD_BUTTON)
    moderating = command.name == "finish" and ctx.moderator
    playing = command.role is Role.PLAYING and command.name not in _OPEN_WHEN_LOCKED_OUT and not moderating
    if (playing and command.name in WRITERS) or command.name in _CLOSED_WHEN_LOCKED_OUT:
        profile, now = (await ctx.me()).profile, ctx.uow.now
        if profile.barred_until >= FOREVER:
            raise Refused(Refusal.BARRED)
        if profile.barred_until > now:
            raise Refused(Refusal.BARRED_UNTIL, wait=Wait(profile.barred_until - now))
        if ctx.prefs.break_until > now:
            raise Refused(Refusal.ON_BREAK, wait=Wait(ctx.prefs.break_until - now))
        if profile.forgetting and command.name in _STAKES:
            raise Refused(Refusal.FORGETTING)


async def _refuse(ctx: Context, refused: Refused) -> Reply:
    reply = await ctx.tell(refused.outcome, Answer.REFUSED)
    return await ctx.with_refill_hint(reply) if refused.reason in _FOR_WANT_OF_CHIPS else reply
