"""Moderators' commands about tables, channels and people."""

from dataclasses import replace

from niuniu.commands import parser
from niuniu.commands.targets import ALL_CHANNELS
from niuniu.coordinator.channels import is_enabled, switched
from niuniu.coordinator.context import Context, DeferredReply, Handler
from niuniu.coordinator.handlers.targets import (
    ask_amount,
    closing,
    find_target,
    look_up,
    name_length,
    read_chips,
)
from niuniu.coordinator.questions import Ask
from niuniu.coordinator.tables import bid_is_hidden, end_table, leave_every_table, step_table
from niuniu.economy.allowance import check_grant
from niuniu.economy.wallet import Cause
from niuniu.game import events
from niuniu.game.record import Ending
from niuniu.model.clock import HOUR
from niuniu.model.ids import WEB, TableKey, platform_of
from niuniu.model.outcomes import Channels, Confirmation, Refusal, Refused, Wait, Who, outcome
from niuniu.model.screen import Notice, Reply, Screen
from niuniu.model.text import tidy
from niuniu.store.reader import Reader
from niuniu.store.rows import FOREVER, Player
from niuniu.views import moderation as views
from niuniu.views.mod_log import LOG_PAGE, log_screen
from niuniu.views.widgets import page

_REASON_LENGTH = 100
_GRANTS = [100, 1_000, 5_000, 10_000, -100, -1_000, -5_000, -10_000]


def _channel(ctx: Context) -> TableKey:
    """The channel that the text names, which may be `ALL_CHANNELS`, or else this one."""
    return TableKey(ctx.key.community, parser.read_channel(ctx.text)) if ctx.text else ctx.key


def _label(key: TableKey) -> str:
    return f"#{key.channel}" if key.channel else ""


async def _reset(ctx: Context) -> Reply:
    key = _channel(ctx)
    if key.channel == ALL_CHANNELS:
        raise Refused(Refusal.UNKNOWN_CHANNEL)
    if ctx.uow.tables.get(key) is None:
        return await ctx.tell(outcome(Confirmation.NOTHING_TO_RESET))
    record = await end_table(ctx.uow, key, Ending.RESET)
    await ctx.log(detail=f"{_label(key)} {f'{record.round} {record.outcome}' if record else ''}".strip())
    loc = ctx.loc.with_names(await ctx.uow.names(record.net if record else ()))
    return page(views.reset_screen(loc, key.channel, record))


async def _tables(ctx: Context) -> Reply:
    rows = [
        views.TableRow(key.channel, table.rules.mode, table.phase, len(table.people))
        for key, table in ctx.uow.tables_in(ctx.key.community)
    ]
    return page(views.tables_screen(ctx.loc, rows, parser.read_page(ctx.text)), ctx.request.pressed)


async def _switch(ctx: Context) -> Reply:
    uow, key, on = ctx.uow, _channel(ctx), ctx.request.action.command == "enable"
    community = uow.communities[key.community] = switched(ctx.community, key.channel, on=on)
    for at, _ in uow.tables_in(key.community):
        if not is_enabled(community, at.channel, community.parents.get(at.channel, "")):
            await end_table(uow, at, Ending.RESET)
    await ctx.log(detail=_label(key))
    if key.channel == ALL_CHANNELS:
        return closing(
            ctx, await ctx.tell(outcome(Confirmation.ENABLED_ALL if on else Confirmation.DISABLED_ALL))
        )
    if on:
        uow.owe(key, greeting=True)
    done = Confirmation.ENABLED if on else Confirmation.DISABLED
    reply = await ctx.tell(outcome(done, channel=Channels((key.channel,))))
    if on or ALL_CHANNELS in community.disabled:
        return reply
    # Discord drops the `all` of a `/disable all` that is typed without picking its option.
    return reply._replace(screen=replace(reply.screen, buttons=((views.disable_all_button(ctx.loc),),)))


async def _unseat(ctx: Context) -> Reply:
    if ctx.table is None:
        raise Refused(Refusal.NO_TABLE)
    found = await find_target(ctx, takes_more=False)
    if isinstance(found, Reply):
        return found
    target = found[0]
    try:
        await step_table(ctx.uow, ctx.key, events.Remove(target.id))
    except Refused:
        raise Refused(Refusal.NOT_THERE, name=target.name) from None
    await ctx.log(target.id)
    loc = ctx.group_loc.with_names({target.id: target.identity})
    told = Notice(Screen((loc.line("told-stood-up", name=loc.mention(target.id)),)))
    reply = closing(ctx, await ctx.tell(outcome(Confirmation.UNSEATED, name=Who(target.id))))
    return reply._replace(notices=(told,))


async def _bar(ctx: Context) -> Reply:
    whom, words = parser.split_reason(ctx.text, await name_length(ctx))
    reason = tidy(words, _REASON_LENGTH)
    found = await find_target(ctx, text=whom, reason=reason)
    if isinstance(found, Reply):
        return found
    uow, (target, text) = ctx.uow, found
    if platform_of(ctx.community.key) == WEB and target.key == ctx.request.person.key:
        raise Refused(Refusal.BAR_SELF)  # Nobody could let them back in.
    _check_rank(ctx, target)
    hours = parser.read_hours(text) if text else 0
    uow.set_profile(target.id, barred_until=uow.now + hours * HOUR if hours else FOREVER)
    await leave_every_table(uow, target, events.Remove(target.id, barred=True))
    await ctx.log(target.id, f"{hours}h" if hours else "", reason=reason)
    told = outcome(
        Confirmation.BARRED_UNTIL if hours else Confirmation.BARRED,
        name=Who(target.id),
        wait=Wait(hours * HOUR),
    )
    return closing(ctx, await ctx.tell(told))


def _check_rank(ctx: Context, target: Player) -> None:
    """A moderator by role cannot bar someone who manages the server, or of whom it will not say."""
    if ctx.request.moderator:
        return
    pointed = ctx.request.target
    manages = (
        pointed.manages if pointed and pointed.key == target.key else ctx.ask(Ask.MANAGES, str(target.key))
    )
    if manages is not False:
        raise Refused(Refusal.OUTRANKED if manages else Refusal.FAILED)


async def _unbar(ctx: Context) -> Reply:
    found = await find_target(ctx, takes_more=False)
    if isinstance(found, Reply):
        return found
    target = found[0]
    if target.profile.barred_until <= ctx.uow.now:
        raise Refused(Refusal.NOT_BARRED, name=target.name)
    ctx.uow.set_profile(target.id, barred_until=0)
    await ctx.log(target.id)
    return closing(ctx, await ctx.tell(outcome(Confirmation.UNBARRED, name=Who(target.id))))


async def _grant(ctx: Context) -> Reply:
    found = await find_target(ctx)
    if isinstance(found, Reply):
        return found
    target, text = found
    if not text:
        return await ask_amount(ctx, target, _GRANTS)
    chips = read_chips(ctx, text, most=0)
    if chips < 0 and bid_is_hidden(ctx.uow, target):  # How much could be taken would tell what they bid.
        raise Refused(Refusal.GRANT_BIDDING)
    check_grant(target.wallet, chips)
    ctx.uow.mint(target.id, chips, Cause.GRANT)
    await ctx.log(target.id, f"{chips:+,}")
    told = outcome(
        Confirmation.GRANTED if chips > 0 else Confirmation.TOOK,
        name=Who(target.id),
        chips=abs(chips),
        balance=target.wallet.balance + chips,
    )
    return closing(ctx, await ctx.tell(told))


async def _log(ctx: Context) -> Reply | DeferredReply:
    name, _, number = parser.read_history(ctx.text)
    player = await look_up(ctx, name) if name or ctx.request.target else None
    if isinstance(player, Reply):
        return player
    loc, community, about = ctx.loc, ctx.community, player.id if player else None

    async def read(reader: Reader) -> Reply:
        entries = await reader.mod_log(community.id, about, (number - 1) * LOG_PAGE, LOG_PAGE + 1)
        named = {about, *(id_ for entry in entries for id_ in (entry.moderator, entry.target))}
        names = await reader.identities(set(filter(None, named)))
        screen = log_screen(loc.with_names(names), entries, number, community.plans.zone, about)
        return page(screen, ctx.request.pressed)

    return read


WRITERS: dict[str, Handler] = {
    "reset": _reset,
    "enable": _switch,
    "disable": _switch,
    "unseat": _unseat,
    "bar": _bar,
    "unbar": _unbar,
    "grant": _grant,
}
QUERIES: dict[str, Handler] = {"tables": _tables, "log": _log}
