"""An interaction as the core's Request."""

from dataclasses import replace
from typing import Any, cast

import discord

from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import COMMANDS, UNKNOWN
from niuniu.model.request import Account, Action, Group, Person, Request, Sent
from niuniu_adapters.discord import permissions

NAME = "discord"

_MANAGING = discord.Permissions(administrator=True, manage_guild=True).value
_MODERATING = discord.Permissions(administrator=True, manage_guild=True, manage_channels=True).value


def key_of(snowflake: int | str) -> str:
    return f"{NAME}:{snowflake}"


def request_of(interaction: discord.Interaction) -> Request:
    user, channel, pressed = interaction.user, interaction.channel, interaction.message is not None
    action, target = (_pressed_action(interaction), None) if pressed else _command(interaction)
    account = Account.BOT if user.bot else Account.HUMAN
    manages = _manages(interaction, user.id, interaction.permissions.value)
    person = Person(key_of(user.id), user.display_name, interaction.locale.value, account, user.name, manages)
    on = pressed_message(interaction)
    if not (guild := interaction.guild):
        return Request(key_of(interaction.id), None, "", person, action, pressed=pressed, on=on)
    return Request(
        key_of(interaction.id),
        Group(key_of(guild.id), guild.name or ""),
        str(interaction.channel_id),
        person,
        action,
        moderator=bool(interaction.permissions.value & _MODERATING),
        target=target,
        pressed=pressed,
        on=on,
        can_post=permissions.can_post(permissions.at(interaction), channel),
        parent=str(channel.parent_id) if isinstance(channel, discord.Thread) else "",
        roles=frozenset(str(role.id) for role in user.roles)
        if isinstance(user, discord.Member)
        else frozenset(),
    )


def pressed_message(interaction: discord.Interaction) -> Sent | None:
    if not (message := interaction.message):
        return None
    image = message.attachments[0].filename if message.attachments else ""
    dm_channel = "" if interaction.guild_id else str(interaction.channel_id)
    return Sent(str(message.id), image, dm_channel, message.flags.ephemeral)


def is_bot_dm(interaction: discord.Interaction) -> bool:
    """Whether this is the person's DM with the bot. A chat among friends has no server either."""
    in_group = isinstance(interaction.channel, discord.GroupChannel)
    return not (interaction.guild_id or interaction.context.private_channel or in_group)


def is_private(interaction: discord.Interaction) -> bool:
    """Whether only this person can see the pressed message."""
    return is_bot_dm(interaction) or bool(interaction.message and interaction.message.flags.ephemeral)


def is_genuine(interaction: discord.Interaction) -> bool:
    """Whether the pressed button is on the pressed message."""
    rows = interaction.message.components if interaction.message else ()
    parts = (part for row in rows if isinstance(row, discord.ActionRow) for part in row.children)
    return any(part.custom_id == _data(interaction)["custom_id"] for part in parts)


def option_values(interaction: discord.Interaction) -> dict[str, str]:
    return {
        option["name"]: _text(option.get("value", "")) for option in _data(interaction).get("options", ())
    }


def command_name(interaction: discord.Interaction) -> str:
    return str(_data(interaction)["name"])


def focused_option(interaction: discord.Interaction) -> str:
    """The name of the option that is being typed."""
    return next((o["name"] for o in _data(interaction).get("options", ()) if o.get("focused")), "")


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)


def _pressed_action(interaction: discord.Interaction) -> Action:
    data = _data(interaction)
    action = decode(data["custom_id"])
    if chosen := data.get("values"):
        return replace(action, text=" ".join((action.text, *chosen)).strip())
    return action


def _command(interaction: discord.Interaction) -> tuple[Action, Person | None]:
    data = _data(interaction)
    if not (command := COMMANDS.get(command_name(interaction))):
        return Action(UNKNOWN), None
    values, resolved = option_values(interaction), data.get("resolved", {})
    users = {name: user for name, value in values.items() if (user := resolved.get("users", {}).get(value))}
    target = next((_chosen_person(interaction, user) for user in users.values()), None)
    # Dropping an option that another version named would turn the command into a different, bare one.
    known = {option.name for option in command.options} | users.keys()
    unknown = (value for name, value in values.items() if name not in known)
    return Action(command.name, " ".join((command.text_of(values), *unknown)).strip()), target


def _chosen_person(interaction: discord.Interaction, user: dict[str, Any]) -> Person:
    member = _data(interaction)["resolved"].get("members", {}).get(user["id"], {})
    manages = _manages(interaction, int(user["id"]), int(member.get("permissions", 0)))
    name = member.get("nick") or user.get("global_name") or user["username"]
    account = Account.BOT if user.get("bot") else Account.HUMAN
    return Person(key_of(user["id"]), name, account=account, handle=user["username"], manages=manages)


def _manages(interaction: discord.Interaction, user_id: int, granted: int) -> bool:
    guild = interaction.guild
    return guild is not None and bool(granted & _MANAGING or guild.owner_id == user_id)


def _text(value: object) -> str:
    """A number arrives from a client that holds another version's definitions."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
