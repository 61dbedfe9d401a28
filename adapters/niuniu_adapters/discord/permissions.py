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


def can_post(allowed: discord.Permissions, in_thread: bool) -> bool:
    writes = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return (writes and allowed.view_channel) or allowed.administrator
