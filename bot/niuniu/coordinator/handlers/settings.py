"""A community's own settings."""

from dataclasses import replace

from niuniu.commands import parser
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.tables import step_table
from niuniu.game import events
from niuniu.game.settings import SERVER_SETTINGS, Value, check_together, ignored_keys, spell
from niuniu.model.outcomes import Code, Refusal, Refused
from niuniu.model.screen import Line, Reply, ReplyKind
from niuniu.views import settings as views
from niuniu.views.widgets import page, short_reply


async def change_setting(ctx: Context, key: str, value: Value | parser.Default) -> None:
    uow, community = ctx.uow, ctx.community
    # A bare `pays` stands for every kind of hand.
    settings = {old: kept for old, kept in community.settings.items() if not f"{old}.".startswith(f"{key}.")}
    if value is not parser.DEFAULT:
        settings[key] = value
        if key in ignored_keys(settings):
            mode, _, name = key.partition(".")
            raise Refused(Refusal.SETTING_NOT_HERE, name=Code(name), mode=Code(mode))
    check_together(uow.host.rules, settings)
    uow.communities[community.id] = replace(community, settings=settings)
    await ctx.log(detail=f"{key} {'default' if value is parser.DEFAULT else spell(value)}", command="set")
    for table_key, table in uow.tables_in(community.id):
        if not table.in_play:
            await step_table(uow, table_key, events.Refresh())


async def _set(ctx: Context) -> Reply:
    if not ctx.text:
        return await _settings(ctx)
    try:
        key, value = parser.read_setting(ctx.text, ctx.languages)
        if key in SERVER_SETTINGS:
            _check_role_change(ctx)
        if value is not None:
            await change_setting(ctx, key, value)
    except Refused as refused:
        reason = (
            Refusal.NO_ROLES
            if refused.reason is Refusal.BAD_ROLE and not views.has_roles(ctx.loc)
            else refused.reason
        )
        raise Refused(reason, **views.in_words(ctx.loc, refused.outcome).facts) from None
    layers = (ctx.uow.host.rules, ctx.community.settings)
    done: Line = () if value is None else views.changed_line(ctx.loc, key, *layers)
    if done and not ctx.request.pressed:
        return short_reply(ReplyKind.INFO, done)
    return page(views.setting_screen(ctx.loc, key, ctx.rules.mode, *layers, done), ctx.request.pressed)


def _check_role_change(ctx: Context) -> None:
    if not views.has_roles(ctx.loc):
        raise Refused(Refusal.NO_ROLES)
    if not ctx.request.moderator:  # Else the role's holders could hand their powers to anyone.
        raise Refused(Refusal.ROLE_LOCKED)


async def _settings(ctx: Context) -> Reply:
    group = parser.read_label(ctx.text, "settings", views.GROUPS) or next(iter(views.GROUPS))
    screen = views.settings_screen(ctx.loc, ctx.rules.mode, group, ctx.uow.host.rules, ctx.community.settings)
    return page(screen, ctx.request.pressed)


WRITERS: dict[str, Handler] = {"set": _set}
QUERIES: dict[str, Handler] = {"settings": _settings}
