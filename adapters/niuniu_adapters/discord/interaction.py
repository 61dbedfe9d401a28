"""An interaction, read straight from the gateway's JSON.

discord.py's own Interaction builds a Message with every one of its buttons, and a Member, for each press.
That is a sixth of all the work of a bet, and none of it is needed.
"""

from typing import Any

import discord

from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import COMMANDS, UNKNOWN, Takes
from niuniu.model.request import Account, Action, Group, Person, Request
from niuniu_adapters.discord import permissions
from niuniu_adapters.discord.payloads import EPHEMERAL, Json
from niuniu_adapters.discord.platform import key_of

COMMAND = discord.InteractionType.application_command.value
PRESS = discord.InteractionType.component.value
AUTOCOMPLETE = discord.InteractionType.autocomplete.value

_MODERATING = discord.Permissions(administrator=True, manage_guild=True, manage_channels=True).value
_BOT_DM = 1  # Both as an interaction's context and as a channel's type.
_THREADS = frozenset(kind.value for kind in discord.ChannelType if kind.name.endswith("_thread"))


class Interaction:
    __slots__ = ("_channel_id", "_data", "_guild", "_raw", "guild_id", "locale", "pressed")

    def __init__(self, client: discord.Client, raw: Json) -> None:
        self._raw = raw
        self._data: Json = raw["data"]
        self._channel_id: str = raw.get("channel_id") or raw["channel"]["id"]
        self.guild_id: str | None = raw.get("guild_id")
        self._guild = client.get_guild(int(self.guild_id)) if self.guild_id else None
        self.locale: str = raw.get("locale", "")
        self.pressed: Json | None = raw.get("message")
        """The message whose button was pressed."""

    def request(self) -> Request:
        raw, member = self._raw, self._raw.get("member", {})
        action, target = (decode(self._data["custom_id"]), None) if self.pressed else self._command()
        person = _person(member.get("user") or raw["user"], member, self.locale)
        if not self.guild_id:
            return Request(key_of(raw["id"]), None, "", person, action, pressed=bool(self.pressed))
        in_thread = raw.get("channel", {}).get("type") in _THREADS
        return Request(
            key_of(raw["id"]),
            Group(key_of(self.guild_id), (self._guild and self._guild.name) or ""),
            self._channel_id,
            person,
            action,
            # A server can offer a moderators' command to anyone, so it is the permissions that count.
            moderator=bool(int(member.get("permissions", 0)) & _MODERATING),
            target=target,
            pressed=bool(self.pressed),
            can_post=permissions.can_post(self.allowed, in_thread),
        )

    @property
    def allowed(self) -> discord.Permissions:
        """What the bot may do in this channel. If nobody has said, everything is worth trying."""
        if given := int(self._raw.get("app_permissions", 0)):
            return discord.Permissions(given)
        known = permissions.cached(self._guild, int(self._channel_id))
        return discord.Permissions.all() if known is None else known

    @property
    def values(self) -> dict[str, str]:
        """The options given, as text."""
        return {option["name"]: _text(option.get("value", "")) for option in self._data.get("options", ())}

    @property
    def focused(self) -> str:
        """The option that is being typed."""
        return next((option["name"] for option in self._data.get("options", ()) if option.get("focused")), "")

    @property
    def alone(self) -> bool:
        """Whether this is the person's DM with the bot. A chat among friends has no server either."""
        kinds = self._raw.get("context"), self._raw.get("channel", {}).get("type")
        return not self.guild_id and all(kind in (None, _BOT_DM) for kind in kinds)

    @property
    def private(self) -> bool:
        """Whether only this person can see the pressed message."""
        return self.alone or bool(self.pressed and self.pressed.get("flags", 0) & EPHEMERAL)

    @property
    def genuine(self) -> bool:
        """Whether the pressed button is on the pressed message."""
        rows = self.pressed.get("components", ()) if self.pressed else ()
        return any(b.get("custom_id") == self._data["custom_id"] for row in rows for b in row["components"])

    @property
    def picture(self) -> str:
        """The name of the picture on the pressed message."""
        embeds = self.pressed.get("embeds") if self.pressed else None
        url: str = embeds[0].get("image", {}).get("url", "") if embeds else ""
        return url.partition("?")[0].rpartition("/")[2]

    def _command(self) -> tuple[Action, Person | None]:
        command = COMMANDS.get(self._data["name"])
        if not command:
            return Action(UNKNOWN), None
        values, resolved = self.values, self._data.get("resolved", {})
        takes = {option.name: option.takes for option in command.options}
        words, target = [], None
        # Dropping an option that another version named would turn the command into a different, bare one.
        for name in takes | values:
            if not (value := values.get(name)):
                continue
            if user := resolved.get("users", {}).get(value):
                target = _person(user, resolved.get("members", {}).get(value, {}))
            elif takes.get(name) is not Takes.PERSON:
                words.append(value)
        return Action(command.name, " ".join(words)), target


def _person(user: Json, member: Json, locale: str = "") -> Person:
    name = member.get("nick") or user.get("global_name") or user["username"]
    return Person(key_of(user["id"]), name, locale, Account.BOT if user.get("bot") else Account.HUMAN)


def _text(value: Any) -> str:
    """A number arrives from a client that holds another version's definitions."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
