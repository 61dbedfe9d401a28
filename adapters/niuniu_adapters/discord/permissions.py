"""What the bot may do in a channel. Discord drops an embed that it may not post, and says nothing."""

import discord


def cached(guild: discord.Guild | None, channel_id: int) -> discord.Permissions | None:
    """None unless the gateway has told us."""
    if not guild or guild.unavailable or not guild.me:
        return None
    channel = guild.get_channel_or_thread(channel_id)
    if not channel or (isinstance(channel, discord.Thread) and not channel.parent):
        return None
    return channel.permissions_for(guild.me)


def at(interaction: discord.Interaction) -> discord.Permissions:
    """Where it happened. If nobody has said, everything is worth trying."""
    if (given := interaction.app_permissions).value:
        return given
    known = cached(interaction.guild, interaction.channel_id or 0)
    return discord.Permissions.all() if known is None else known


def can_post(interaction: discord.Interaction) -> bool:
    allowed = at(interaction)
    in_thread = isinstance(interaction.channel, discord.Thread)
    writes = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return allowed.administrator or (allowed.view_channel and writes)
