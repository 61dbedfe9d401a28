"""From a request to its reply: every check that all commands share, on every route."""

from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b

from niuniu.commands.catalogue import COMMANDS, Command, Policy, Role
from niuniu.commands.parser import in_phase, is_web_off, nearest_command
from niuniu.coordinator import overheard
from niuniu.coordinator.channels import check_channel
from niuniu.coordinator.context import Context, DeferredReply
from niuniu.coordinator.handlers import QUERIES, WRITERS
from niuniu.coordinator.handlers.playing import note_late_bet
from niuniu.coordinator.routing import route_dm
from niuniu.coordinator.tables import refresh_offers
from niuniu.model.ids import TableKey
from niuniu.model.outcomes import CommandHint, Confirmation, Refusal, Refused, outcome
from niuniu.model.request import MAX_TEXT, Action, Heard
from niuniu.model.screen import IGNORED, Reply, ReplyKind
from niuniu.store.rows import DmStatus

_FOR_WANT_OF_CHIPS = (Refusal.SHORT, Refusal.GIVE_NOTHING)


@lru_cache(maxsize=1024)  # A batch looks up each of its requests first, and stores it later.
def request_hash(request_id: str) -> int:
    """What is stored of a request's id, which on some platforms names a person."""
    return int.from_bytes(blake2b(request_id.encode(errors="replace"), digest_size=8).digest(), signed=True)


async def dispatch(ctx: Context) -> Reply | DeferredReply:
    if is_web_off(ctx.request.action):
        ctx.request = replace(ctx.request, action=Action("web-off"))
    uow, request = ctx.uow, ctx.request
    command, in_passing = COMMANDS.get(request.action.command), request.heard is not Heard.ADDRESSED
    await uow.prefs.find(request.person.key)
    mark = uow.undo_log.mark()
    try:
        if request.community:
            community = await uow.community(request.community, request.person.locale)
            ctx.channel = TableKey(community.id, request.channel)
        elif ctx.prefs.dm_status is not DmStatus.OPEN and (
            not request.pressed or uow.prefs.get(request.person.key)
        ):
            ctx.set_prefs(dm_status=DmStatus.OPEN)
        if in_passing and not overheard.counts(ctx, command):
            return IGNORED
        if command and command.name in WRITERS:
            hashed = request_hash(request.id)
            if await uow.requests.find(hashed) is not None:
                return await ctx.tell(outcome(Confirmation.ALREADY), ReplyKind.DONE)
            uow.requests[hashed] = uow.now
        if not request.browser:  # A page that sends a refused move again must hear the refusal again.
            mark = uow.undo_log.mark()
        reply = await _carry_out(ctx, command)
    except Refused as refused:
        uow.undo_log.roll_back(mark)
        if command and Policy.STAKES in command.policy:
            await note_late_bet(ctx, refused.reason)
        if in_passing and not overheard.deserves_answer(command, refused.reason):
            return IGNORED
        return await _refuse(ctx, refused)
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
    if ctx.channel:
        await _admit(ctx, command)
    reply = await (WRITERS.get(command.name) or QUERIES[command.name])(ctx)
    if Policy.CHANGES_WALLETS in command.policy:
        await refresh_offers(ctx.uow, ctx.key.community)
    return reply


async def _admit(ctx: Context, command: Command) -> None:
    action = ctx.request.action
    check_channel(ctx, command)
    if not ctx.request.can_post and Policy.POSTS_TABLE in command.policy:
        raise Refused(Refusal.CANNOT_POST)
    if action.owner and not ((player := await ctx.known()) and player.id == action.owner):
        raise Refused(Refusal.NOT_YOUR_BUTTON)
    if action.round and ctx.table and ctx.table.round_id != action.round:
        # With no table, Join opens one and the rest say that there is none.
        raise Refused(Refusal.OLD_BUTTON)
    if Policy.PLAYS in command.policy and not (Policy.MODERATES in command.policy and ctx.moderator):
        me = await ctx.me()
        if locked_out := ctx.lock_out(me):
            raise locked_out
        if me.profile.forgetting and Policy.RISKS_CHIPS in command.policy:
            raise Refused(Refusal.FORGETTING)


async def _refuse(ctx: Context, refused: Refused) -> Reply:
    reply = await ctx.tell(refused.outcome, ReplyKind.REFUSED)
    return await ctx.with_refill_hint(reply) if refused.reason in _FOR_WANT_OF_CHIPS else reply
