"""A community's own settings."""

from dataclasses import replace

from niuniu.commands import parser
from niuniu.coordinator.context import Context, Handler
from niuniu.coordinator.questions import Ask
from niuniu.coordinator.tables import step_table
from niuniu.game import events
from niuniu.game.settings import (
    HELPER_ROLE,
    LOG_CHANNEL,
    MODERATOR_ROLE,
    PING_ROLE,
    SERVER_SETTINGS,
    WINNER_ROLE,
    Value,
    check_together,
    has_roles,
    ignored_keys,
    spell,
)
from niuniu.model.ids import native_id
from niuniu.model.outcomes import Code, Refusal, Refused
from niuniu.model.screen import Line, Reply, ReplyKind
from niuniu.views import settings as views
from niuniu.views.widgets import message_id, page, short_reply

_MENDABLE = (Refusal.ROLE_CANNOT_MANAGE, Refusal.ROLE_TOO_HIGH)
"""What the bot lacks to give a role. The setting is kept, and works once the bot has that."""
_KEPT_APART = {
    WINNER_ROLE: (MODERATOR_ROLE, HELPER_ROLE),
    MODERATOR_ROLE: (WINNER_ROLE,),
    HELPER_ROLE: (WINNER_ROLE,),
}
_WITHOUT_ROLES = {Refusal.BAD_ROLE: Refusal.NO_ROLES, Refusal.BAD_CHANNEL: Refusal.NO_LOG_CHANNEL}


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
    old_log = uow.server_setting(community.id, LOG_CHANNEL)  # It is told when the log moves away.
    uow.communities[community.id] = replace(community, settings=settings)
    detail = f"{key} {'default' if value is parser.DEFAULT else spell(value)}"
    await ctx.log(detail=detail, command="set", also_in=old_log)
    for table_key, table in uow.tables_in(community.id):
        if not table.in_play:
            await step_table(uow, table_key, events.Refresh())


async def _set(ctx: Context) -> Reply:
    if not ctx.text:
        return await _settings(ctx)
    try:
        key, value = parser.read_setting(ctx.text, ctx.languages)
        warning = _check_server_setting(ctx, key, value) if key in SERVER_SETTINGS else ()
        if value is not None:
            await change_setting(ctx, key, value)
    except Refused as refused:
        reason = refused.reason
        if not has_roles(ctx.loc.platform):
            reason = _WITHOUT_ROLES.get(reason, reason)
        raise Refused(reason, **views.in_words(ctx.loc, refused.outcome).facts) from None
    layers, mode = (ctx.uow.host.rules, ctx.community.settings), ctx.rules.mode
    done = [] if value is None else [*views.changed_lines(ctx.loc, key, mode, *layers), *warning]
    if done and not ctx.request.pressed:
        return short_reply(ReplyKind.INFO, *done, views.meaning(ctx.loc, key))
    return page(views.setting_screen(ctx.loc, key, ctx.key.channel, mode, *layers, done), ctx.request.pressed)


def _check_server_setting(ctx: Context, key: str, value: Value | parser.Default | None) -> tuple[Line, ...]:
    """Refuse a role or channel that will not do, or return a warning about one that may yet."""
    if not has_roles(ctx.loc.platform):
        raise Refused(Refusal.NO_LOG_CHANNEL if key == LOG_CHANNEL else Refusal.NO_ROLES)
    if not ctx.request.moderator:  # Else a role's holders could hand on their powers, or hide their tracks.
        raise Refused(Refusal.ROLE_LOCKED)
    if not (value and isinstance(value, str)):
        return ()
    if any(ctx.uow.server_setting(ctx.key.community, other) == value for other in _KEPT_APART.get(key, ())):
        raise Refused(Refusal.ROLE_MODERATES)
    if key == LOG_CHANNEL and ctx.ask(Ask.CAN_POST, value) is not True:
        raise Refused(Refusal.BAD_LOG_CHANNEL)
    if key == PING_ROLE and value == native_id(ctx.community.chat):  # @everyone, which the bot never pings
        raise Refused(Refusal.BAD_ROLE)
    if key in (PING_ROLE, HELPER_ROLE) and ctx.ask(Ask.ROLE_PROBLEM, value) is Refusal.ROLE_UNKNOWN:
        raise Refused(Refusal.ROLE_UNKNOWN)
    if key == WINNER_ROLE and isinstance(problem := ctx.ask(Ask.ROLE_PROBLEM, value), Refusal):
        if problem not in _MENDABLE:
            raise Refused(problem)
        return (ctx.loc.line(message_id(problem)),)
    return ()


async def _settings(ctx: Context) -> Reply:
    group = parser.read_label(ctx.text, "settings", views.GROUPS) or next(iter(views.GROUPS))
    if group == "roles" and not has_roles(ctx.loc.platform):
        raise Refused(Refusal.NO_ROLES)
    screen = views.settings_screen(ctx.loc, ctx.rules.mode, group, ctx.uow.host.rules, ctx.community.settings)
    return page(screen, ctx.request.pressed)


WRITERS: dict[str, Handler] = {"set": _set}
QUERIES: dict[str, Handler] = {"settings": _settings}
