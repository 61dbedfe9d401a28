"""Commands about one's wallet."""

from niuniu.coordinator.context import Context, DeferredReply, Handler, localizer_for
from niuniu.coordinator.handlers.targets import ask_amount, closing, find_target, look_up, read_chips
from niuniu.coordinator.tables import bid_is_hidden, collect_daily
from niuniu.economy import allowance
from niuniu.economy.standing import Board
from niuniu.economy.wallet import Cause, Transfer, Wallet
from niuniu.game.options import ladder
from niuniu.model.clock import DAY, MINUTE
from niuniu.model.outcomes import Confirmation, Refusal, Refused, Who, outcome
from niuniu.model.screen import Notice, Reply, ReplyKind
from niuniu.store.reader import Reader
from niuniu.store.rows import DmStatus, Player
from niuniu.views import wallet as views
from niuniu.views.widgets import refill_hint, rows, short_reply

_GIFT_NOTICE_SECONDS = MINUTE
"""Nobody is told more often than this of one person's gifts, so that `give 1` cannot pester them."""
_GIFT_SHOWN_SECONDS = 3 * DAY


async def _balance(ctx: Context) -> Reply | DeferredReply:
    player = await look_up(ctx, ctx.text)
    if isinstance(player, Reply):
        return player
    loc, community, now, profile = ctx.loc, ctx.community, ctx.uow.now, player.profile
    own = player.key == ctx.request.person.key
    daily_chips, daily_wait = ctx.rules.daily_chips, profile.allowance.daily_wait(now)
    locked_out = ctx.lock_out(player) if own else None
    hint = [refill_hint(loc, daily_chips, daily_wait)] if own and ctx.short(player) else []
    collect = (
        [views.daily_button(loc, daily_chips, player.id)] if own and daily_chips and not daily_wait else []
    )
    if locked_out:
        hint, collect = list((await ctx.tell(locked_out.outcome)).screen.lines), []

    wallet = (
        player.wallet if own and not bid_is_hidden(ctx.uow, player) else Wallet(player.wallet.balance, {})
    )

    async def read(reader: Reader) -> Reply:
        place = await reader.leaderboard(Board.SEASON, community, now).place_of(player.id)
        figures = profile.rounds, profile.wins, profile.best, profile.standing
        card = views.PlayerCard(player.id, wallet, *figures, community.season, place)
        latest = await reader.statement(player.id, 0, 1, rounds=False) if own and profile.gift_notice else []
        gifts = [
            it
            for it in latest
            if it.cause is Cause.GIFT and it.chips > 0 and it.at > now - _GIFT_SHOWN_SECONDS
        ]
        givers = await reader.identities([giver for gift in gifts for giver in gift.others])
        named = loc.with_names({player.id: player.identity, **givers})
        lines = *views.card_lines(named, card), *(views.recent_gift_line(named, gift, now) for gift in gifts)
        return short_reply(ReplyKind.INFO, *lines, *hint, buttons=rows(collect))

    return read


async def _daily(ctx: Context) -> Reply:
    me, chips = await ctx.me(), ctx.rules.daily_chips
    collect_daily(ctx.uow, me, chips)
    return await ctx.tell(outcome(Confirmation.DAILY, chips=chips, balance=me.wallet.balance + chips))


async def _give(ctx: Context) -> Reply:
    uow, me, limit = ctx.uow, await ctx.me(), ctx.rules.give_limit
    most = allowance.most_to_give(me.profile.allowance, me.wallet, limit, uow.now)
    found = await find_target(ctx)
    if isinstance(found, Reply):
        return found
    taker, text = found
    if taker.id == me.id:
        raise Refused(Refusal.GIVE_TO_SELF)
    if not text:
        return await ask_amount(ctx, taker, ladder(min(100, most), most, 4))
    chips = read_chips(ctx, text, most)
    uow.set_profile(
        me.id, allowance=allowance.give(me.profile.allowance, me.wallet, taker.wallet, chips, limit, uow.now)
    )
    uow.transfer(me.community, Transfer(Cause.GIFT, {me.id: -chips, taker.id: chips}))
    told = outcome(Confirmation.GAVE, name=Who(taker.id), chips=chips, balance=me.wallet.balance - chips)
    return closing(ctx, await ctx.tell(told))._replace(notices=await _gift_notices(ctx, me, taker, chips))


async def _gift_notices(ctx: Context, giver: Player, taker: Player, chips: int) -> tuple[Notice, ...]:
    """Word of a gift: by DM where the bot is known to be welcome there, and otherwise in the channel."""
    uow, key, last = ctx.uow, str(taker.key), taker.profile.gift_notice
    if last and last[0] == giver.id and uow.now < last[1] + _GIFT_NOTICE_SECONDS:
        return ()
    uow.set_profile(taker.id, gift_notice=(giver.id, uow.now))
    await uow.prefs.load([key])
    prefs, names = uow.prefs_of(key), {giver.id: giver.identity, taker.id: taker.identity}
    if taker.profile.gone or prefs.break_until > uow.now:
        return ()
    if prefs.dm_status is DmStatus.OPEN:
        loc = localizer_for(ctx.community, ctx.rules, prefs.language).with_names(names)
        balance = taker.wallet.balance + chips
        return (Notice(views.private_gift_screen(loc, giver.id, chips, ctx.community.name, balance), key),)
    # A bystander who has never played is named, but not pinged.
    loc = ctx.group_loc.with_names(names)
    return (Notice(views.public_gift_screen(loc, giver.id, taker.id, chips, notify=taker.listed)),)


WRITERS: dict[str, Handler] = {"daily": _daily, "give": _give}
QUERIES: dict[str, Handler] = {"balance": _balance}
