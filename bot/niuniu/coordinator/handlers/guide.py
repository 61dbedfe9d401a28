"""Commands that teach, and a person's own choices: language, and being forgotten."""

from dataclasses import replace
from functools import partial

from niuniu.commands import parser
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.handlers.settings import change_setting
from niuniu.coordinator.handlers.targets import closing
from niuniu.coordinator.tables import forget
from niuniu.game.modes import MODES
from niuniu.game.settings import Rules, rules_for
from niuniu.game.table import Phase, seconds_of
from niuniu.model.languages import languages
from niuniu.model.outcomes import Confirmation, Refusal, Refused, outcome
from niuniu.model.screen import Reply, ReplyKind
from niuniu.views import guide as views
from niuniu.views.browser import with_open_button
from niuniu.views.families import family_of
from niuniu.views.help import TOPICS, help_screen, topic_screen
from niuniu.views.localizer import Localizer
from niuniu.views.rules import how_screen, rules_screen
from niuniu.views.widgets import outcome_reply, page

_YES = frozenset({"yes", "confirm", "是", "确定", "確定", "确认", "確認"})


async def _start(ctx: Context) -> Reply:
    """The greeting. Its language switch is also the group's, for a moderator or before anyone has played."""
    uow, loc, for_everyone = ctx.uow, ctx.loc, True
    if ctx.text in languages():
        loc = Localizer(ctx.text, loc.pictures, platform=loc.platform)
        if ctx.human:
            ctx.set_prefs(language=ctx.text)
        if ctx.in_group and ctx.moderator:
            await change_setting(ctx, "language", ctx.text)
        elif ctx.in_group and ctx.community.is_new:
            uow.communities[ctx.key.community] = replace(ctx.community, language=ctx.text)
        elif ctx.in_group:  # The greeting may be pinned, and is not one member's to translate.
            for_everyone = False
    seated = False
    if not ctx.in_group:
        for player in await uow.wallets_of(ctx.request.person.key):
            for key, table in uow.tables_in(player.community):
                seated = seated or table.has(player.id)
                if table.dealt and table.has(player.id):
                    uow.undo_log.append(uow.reposts, (key, player.id))
    robots = ctx.rules.robots and not MODES[ctx.rules.mode].piles
    screen = views.greeting_screen(loc, ctx.in_group, seated, ctx.rules.match_rounds, robots)
    if uow.host.web_origin and ctx.in_group and not ctx.request.browser:
        screen = with_open_button(loc, screen)
    return Reply(
        ReplyKind.INFO, screen, turns_page=ctx.request.pressed and for_everyone, for_everyone=for_everyone
    )


def _rules_of(ctx: Context, text: str) -> Rules:
    """The rules of the mode that the text names, or else those of the table here."""
    uow, rules = (
        ctx.uow,
        ctx.table.rules if ctx.table and (ctx.table.in_play or ctx.table.match) else ctx.rules,
    )
    if text and (mode := parser.read_mode(text)) != rules.mode:
        return uow.rules(ctx.channel.community, mode) if ctx.channel else rules_for(mode, uow.host.rules)
    return rules


async def _how(ctx: Context) -> Reply:
    first, _, rest = ctx.text.partition(" ")
    paged = first.isdecimal()
    rules = _rules_of(ctx, rest if paged else ctx.text)
    screen = how_screen(ctx.loc, rules, parser.read_page(first if paged else ""), ctx.in_group)
    return page(screen, ctx.request.pressed and paged)


async def _help(ctx: Context) -> Reply:
    turns, table = ctx.request.pressed and bool(ctx.text), ctx.table
    if topic := parser.read_label(ctx.text, "topic", TOPICS):
        return page(topic_screen(ctx.loc, topic), turns)
    if table:
        situation = family_of(table.mode).situation(table.phase)
    else:
        situation = "no-table" if ctx.in_group else "private"
    return page(help_screen(ctx.loc, situation), turns)


async def _rules(ctx: Context) -> Reply:
    rules, match = _rules_of(ctx, ctx.text), ctx.table and ctx.table.match
    if ctx.table and ctx.table.relaxed:
        seconds = partial(seconds_of, rules=rules, relaxed=True)
        bid, bet, arrange = seconds(Phase.BIDDING), seconds(Phase.BETTING), seconds(Phase.ARRANGING)
        rules = replace(rules, bid_seconds=bid, bet_seconds=bet, arrange_seconds=arrange)
    return page(rules_screen(ctx.loc, rules, match.rounds if match and match.rules.mode == rules.mode else 0))


async def _privacy(ctx: Context) -> Reply:
    return page(views.privacy_screen(ctx.loc))


def _require_person(ctx: Context) -> None:
    if not ctx.human:
        raise Refused(Refusal.ANONYMOUS)


async def _owner(ctx: Context) -> int:
    """The owner for a button, without opening a wallet. With none, the button acts on whoever presses it."""
    return player.id if (player := await ctx.known()) else 0


async def _language(ctx: Context) -> Reply:
    if not ctx.text:
        return page(views.language_screen(ctx.loc))
    _require_person(ctx)
    ctx.set_prefs(language=parser.read_language(ctx.text))
    return await ctx.tell(outcome(Confirmation.LANGUAGE))


async def _forget(ctx: Context) -> Reply:
    _require_person(ctx)
    loc = ctx.loc
    if ctx.text.casefold() not in _YES:
        return page(views.forget_screen(loc, await _owner(ctx)))
    done = await forget(ctx.uow, ctx.request.person.key)
    return closing(
        ctx,
        outcome_reply(
            loc, outcome(Confirmation.FORGOTTEN if done else Confirmation.FORGETTING), ReplyKind.INFO
        ),
    )


WRITERS: dict[str, Handler] = {"start": _start, "language": _language, "forgetme": _forget}
QUERIES: dict[str, Handler] = {"how": _how, "help": _help, "rules": _rules, "privacy": _privacy}
