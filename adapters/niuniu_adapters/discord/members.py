"""A server's members and roles: who is there, who manages it, and the role that a winner is given."""

import discord

from niuniu.chat.platform import RoleProblem
from niuniu.model.ids import native_id
from niuniu_adapters.discord.calls import call
from niuniu_adapters.discord.errors import NotAMember
from niuniu_adapters.discord.undocumented import request

_LOOK_UP_SECONDS = 2


async def look_up(guild: discord.Guild, person: str) -> discord.Member | None:
    """None if they are not in the server."""
    try:
        return await call(guild.fetch_member(int(native_id(person))), seconds=_LOOK_UP_SECONDS)
    except NotAMember:
        return None


def find_role(guild: discord.Guild | None, role_id: str) -> discord.Role | None:
    return guild.get_role(int(role_id)) if guild and role_id.isdecimal() else None


def role_problem(role: discord.Role | None) -> RoleProblem | None:
    """What is wrong with the role itself comes first, since no right given to the bot would mend that."""
    if not role:
        return RoleProblem.UNKNOWN
    guild = role.guild
    if role.managed or role.is_default():
        return RoleProblem.MANAGED
    allowed_in_channels = (channel.overwrites_for(role).pair()[0].value for channel in guild.channels)
    if role.permissions.value or any(allowed_in_channels):
        return RoleProblem.HAS_PERMISSIONS
    if not (guild.me and guild.me.guild_permissions.manage_roles):
        return RoleProblem.CANNOT_MANAGE
    return None if role < guild.me.top_role else RoleProblem.TOO_HIGH


async def set_role(client: discord.Client, community: str, person: str, role_id: str, held: bool) -> None:
    ids = {"guild_id": native_id(community), "user_id": native_id(person), "role_id": role_id}
    path = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"
    await call(request(client, "PUT" if held else "DELETE", path, ids=ids))
