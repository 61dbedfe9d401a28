"""`web`: a personal link to the table in a browser, and the ways to take access back."""

from niuniu.coordinator.access import TICKET_SECONDS, address_of, issue_link
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.targets import find_target
from niuniu.model.ids import WEB, platform_of
from niuniu.model.outcomes import Refusal, Refused, Wait
from niuniu.model.screen import Reply, ReplyKind
from niuniu.store.access import Revocation
from niuniu.store.rows import DmStatus
from niuniu.views.browser import link_reply
from niuniu.views.widgets import short_reply


async def _web(ctx: Context) -> Reply:
    word, _, rest = ctx.text.partition(" ")
    if not ctx.uow.host.web_origin:
        return _refusal(ctx, "browser-off")
    if not word:
        return await _own_link(ctx)
    if platform_of(ctx.community.key) != WEB or not (word in ("address", "guest") or word.startswith("#")):
        return _refusal(ctx, "browser-usage")
    if not ctx.moderator:
        raise Refused(Refusal.MODERATORS_ONLY)
    return await (
        _new_address(ctx) if word == "address" else _guests_link(ctx, rest if word == "guest" else word)
    )


def _refusal(ctx: Context, key: str) -> Reply:
    return short_reply(ReplyKind.REFUSED, ctx.loc.line(key))


async def _own_link(ctx: Context) -> Reply:
    me = await ctx.me()
    if me.profile.barred_until > ctx.uow.now:
        raise Refused(Refusal.BARRED)
    if not (ctx.request.can_reply_privately or ctx.prefs.dm_status is DmStatus.OPEN):
        return _refusal(ctx, "browser-not-private")
    link = await issue_link(ctx.uow, ctx.key, me.id)
    return link_reply(ctx.loc, ctx.loc.line("browser-link", wait=Wait(TICKET_SECONDS)), link)


async def _sign_out(ctx: Context) -> Reply:
    """A guest has no chat from which to get back in, so the browser that they say it in is spared."""
    uow, person = ctx.uow, ctx.request.person.key
    guest = platform_of(person) == WEB
    for me in [await ctx.me()] if ctx.in_group else await uow.wallets_of(person):
        uow.undo_log.append(uow.revocations, Revocation(me.community, me.id, ctx.request.browser * guest))
    return short_reply(ReplyKind.INFO, ctx.loc.line("browser-others-ended" if guest else "browser-all-ended"))


async def _new_address(ctx: Context) -> Reply:
    link = f"{ctx.uow.host.web_origin}/t/{await address_of(ctx.uow, ctx.key, new=True)}"
    await ctx.log()
    return link_reply(ctx.loc, ctx.loc.line("browser-new-address"), link)


async def _guests_link(ctx: Context, whom: str) -> Reply:
    found = await find_target(ctx, takes_more=False, text=whom)
    if isinstance(found, Reply):
        return found
    guest = found[0]
    await ctx.log(guest.id)
    line = ctx.loc.line("browser-guests-link", name=guest.name, wait=Wait(TICKET_SECONDS))
    return link_reply(ctx.loc, line, await issue_link(ctx.uow, ctx.key, guest.id, takes_over=True))


WRITERS: dict[str, Handler] = {"web": _web, "web-off": _sign_out}
