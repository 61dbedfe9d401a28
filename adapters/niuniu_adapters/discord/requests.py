"""An interaction, as the core's Request."""

from typing import Any, cast

import discord

from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import COMMANDS, UNKNOWN, Takes
from niuniu.model.request import Account, Action, Group, Person, Request
from niuniu_adapters.discord.payloads import Json
from niuniu_adapters.discord.permissions import can_post
from niuniu_adapters.discord.platform import key_of

_MODERATING = discord.Permissions(administrator=True, manage_guild=True, manage_channels=True).value


def request_of(interaction: discord.Interaction) -> Request:
    data = data_of(interaction)
    pressed = interaction.type is discord.InteractionType.component
    action, target = (decode(data["custom_id"]), None) if pressed else _command(data)
    user, guild = interaction.user, interaction.guild
    return Request(
        id=key_of(interaction.id),
        community=Group(key_of(guild.id), guild.name or "") if guild else None,
        channel=str(interaction.channel_id) if guild else "",
        person=Person(key_of(user.id), user.display_name, interaction.locale.value),
        action=action,
        # A server can offer a moderators' command to anyone, so it is the permissions that count.
        moderator=bool(interaction.permissions.value & _MODERATING),
        target=target,
        pressed=pressed,
        can_post=not guild or can_post(interaction),
    )


def data_of(interaction: discord.Interaction) -> Json:
    return cast(Json, interaction.data)


def values_of(data: Json) -> dict[str, str]:
    """The options given, as text."""
    return {option["name"]: _text(option.get("value", "")) for option in data.get("options", ())}


def _text(value: Any) -> str:
    """A number arrives from a client that holds another version's definitions."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _command(data: Json) -> tuple[Action, Person | None]:
    command = COMMANDS.get(data["name"])
    if not command:
        return Action(UNKNOWN), None
    values = values_of(data)
    words, target = [], None
    for option in command.options:
        if not (value := values.get(option.name)):
            continue
        if option.takes is Takes.PERSON:
            target = _chosen(data.get("resolved", {}), value)
        else:
            words.append(value)
    return Action(command.name, " ".join(words)), target


def _chosen(resolved: Json, user_id: str) -> Person | None:
    user = resolved.get("users", {}).get(user_id)
    if not user:
        return None
    nick = resolved.get("members", {}).get(user_id, {}).get("nick")
    account = Account.BOT if user.get("bot") else Account.HUMAN
    return Person(key_of(user_id), nick or user.get("global_name") or user["username"], account=account)
