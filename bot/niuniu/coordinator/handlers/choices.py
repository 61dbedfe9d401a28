"""`me`: a person's own choices."""

from niuniu.commands import parser
from niuniu.coordinator.context import Context, Handler
from niuniu.model.outcomes import Confirmation, Refusal, Refused, Term, outcome
from niuniu.model.screen import Reply, ReplyKind
from niuniu.store.rows import DmStatus
from niuniu.views.choices import Choices, me_screen
from niuniu.views.widgets import page, short_reply


async def _me(ctx: Context) -> Reply:
    if not ctx.human:
        raise Refused(Refusal.ANONYMOUS)
    name, value = parser.read_me(ctx.text)
    if name and value is not None:
        label = await _choose(ctx, name, value)
        # The screen's own buttons redraw it. Any other, or typed text, is confirmed in a line.
        action = ctx.request.action
        if action.round or not ctx.request.pressed or (name == "call" and not action.owner):
            chosen = outcome(Confirmation.CHOSEN, label=Term(label[0]), value=Term(label[1]))
            told = outcome(Confirmation.LANGUAGE) if name == "language" else chosen
            reply = await ctx.tell(told, ReplyKind.DONE if ctx.request.pressed else ReplyKind.INFO)
            if name == "call" and value is True and ctx.prefs.dm_status is not DmStatus.OPEN:
                advised = short_reply(ReplyKind.INFO, *reply.screen.lines, ctx.loc.line("me-dm-closed"))
                return advised._replace(outcome=told)
            return reply
    screen = me_screen(
        ctx.loc, await _choices(ctx), await ctx.owner(), dm_known=ctx.prefs.dm_status is DmStatus.OPEN
    )
    return page(screen, turns=ctx.request.pressed and bool(name))


async def _choices(ctx: Context) -> Choices:
    me, prefs = await ctx.known(), ctx.prefs
    call = "on" if me and me.profile.wants_call else "off"
    return Choices(prefs.hands or ctx.rules.hands, "auto" if prefs.auto_arrange else "self", call)


async def _choose(ctx: Context, name: str, value: str | bool | parser.Default) -> tuple[str, str]:
    """Returns the messages that name the choice and what it now is."""
    text = value if isinstance(value, str) else ""
    if name == "call":
        ctx.uow.set_profile((await ctx.me()).id, wants_call=value is True)
        return "me-call", f"choice-{(await _choices(ctx)).call}"
    if name == "arrange":
        if text == "auto" and ctx.rules.strict:
            raise Refused(Refusal.NO_AUTO)
        ctx.set_prefs(auto_arrange=text == "auto")
        return "me-arrange", f"choice-arrange-{(await _choices(ctx)).arrange}"
    ctx.set_prefs(**{name: text})
    return "me-hands", f"choice-hands-{(await _choices(ctx)).hands}"


WRITERS: dict[str, Handler] = {"me": _me}
