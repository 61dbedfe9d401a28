"""Where in a community the game may be played.

The nearest switch decides: a channel's own, then its parent's, then the one for all channels.
"""

from dataclasses import replace

from niuniu.commands.catalogue import Command, Policy, Role
from niuniu.commands.targets import ALL_CHANNELS
from niuniu.coordinator.context import Context
from niuniu.model.outcomes import Channels, Refusal, Refused
from niuniu.store.rows import Community

_MOST_CHANNELS_NAMED = 4


def is_enabled(community: Community, channel: str, parent: str = "") -> bool:
    for switch in (channel, parent or ALL_CHANNELS, ALL_CHANNELS) if community.disabled else ():
        if switch in community.enabled or switch in community.disabled:
            return switch in community.enabled
    return True


def switched(community: Community, channel: str, *, on: bool) -> Community:
    """The community with the game on or off in a channel. `ALL_CHANNELS` overrides every earlier switch."""
    if channel == ALL_CHANNELS:
        return replace(community, enabled=(), disabled=() if on else (ALL_CHANNELS,))
    enabled = tuple(other for other in community.enabled if other != channel)
    disabled = tuple(other for other in community.disabled if other != channel)
    if not on:
        return replace(community, enabled=enabled, disabled=(*disabled, channel))
    return replace(community, enabled=(*enabled, channel) if disabled else (), disabled=disabled)


def check_channel(ctx: Context, command: Command) -> None:
    """Refuse a command where the game is off, and say where it is on. Moderators can always run things."""
    if not ctx.in_group:
        return
    community, parent = ctx.community, ctx.request.parent
    if is_on_here(ctx):
        if parent and command.role is Role.PLAYING and ctx.key.channel not in community.parents:
            _remember_parent(ctx)
    elif Policy.IGNORES_DISABLED not in command.policy and not (
        _moderates(ctx, command) or _is_aside(ctx, command)
    ):
        if ALL_CHANNELS in community.disabled and community.enabled:
            raise Refused(Refusal.PLAY_ELSEWHERE, channels=Channels(community.enabled[:_MOST_CHANNELS_NAMED]))
        raise Refused(Refusal.DISABLED)


def _is_aside(ctx: Context, command: Command) -> bool:
    return Policy.ANSWERS_ASIDE in command.policy and ctx.request.private


def is_on_here(ctx: Context) -> bool:
    return is_enabled(ctx.community, ctx.key.channel, ctx.request.parent)


def _moderates(ctx: Context, command: Command) -> bool:
    return command.role is Role.MODERATOR or (Policy.HEEDS_MODERATOR in command.policy and ctx.moderator)


def _remember_parent(ctx: Context) -> None:
    """Threads come and go without end, so only those that have a table are kept."""
    community = ctx.community
    with_tables = {key.channel for key, _ in ctx.uow.tables_in(community.id)}
    parents = {thread: parent for thread, parent in community.parents.items() if thread in with_tables}
    parents[ctx.key.channel] = ctx.request.parent
    ctx.uow.communities[community.id] = replace(community, parents=parents)
