"""The catalogue as slash commands: their definitions, Discord's copy, and suggestions as people type."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import discord
from discord import AppCommandOptionType as OptionType

from niuniu.commands.catalogue import COMMANDS, Command, Option, Takes
from niuniu.model.languages import DEFAULT_LANGUAGE, language_of, languages
from niuniu.model.request import MAX_TEXT
from niuniu.model.text import shorten
from niuniu.views import menus
from niuniu_adapters.discord.calls import call
from niuniu_adapters.discord.markup import CommandIds
from niuniu_adapters.discord.requests import command_name, focused_option, option_values
from niuniu_adapters.discord.undocumented import request

Json = dict[str, Any]

_SERVER, _DM = 0, 1
_ENTRY_POINT = 4
_CHOICE_LIMIT = 100
_TYPES = {Takes.PERSON: OptionType.user, Takes.CHANNEL: OptionType.channel}
_NAMEABLE_CHANNELS = sorted(
    discord.ChannelType[kind].value
    for kind in (
        "text",
        "news",
        "voice",
        "stage_voice",
        "forum",
        "media",
        "news_thread",
        "public_thread",
        "private_thread",
    )
)
_COMPARED = frozenset(
    {"name", "name_localizations", "description", "description_localizations", "type", "options", "required"}
    | {"choices", "value", "autocomplete", "channel_types", "max_length"}
    | {"contexts", "integration_types", "default_member_permissions"}
)


@cache
def definitions() -> list[Json]:
    return [_command(command) for command in COMMANDS.values() if command.listed]


async def registered(client: discord.Client) -> list[Json]:
    """The commands as Discord holds them."""
    held = await call(request(client, "GET", _path(client), query={"with_localizations": "true"}))
    return held if isinstance(held, list) else []


async def register(client: discord.Client, held: list[Json]) -> list[Json]:
    """Replace those `held` with ours. Discord refuses a list that leaves out an Activity's entry point."""
    entry_points = [command for command in held if command.get("type") == _ENTRY_POINT]
    return await call(request(client, "PUT", _path(client), [*definitions(), *entry_points])) or []


def is_current(held: list[Json]) -> bool:
    return _by_name(held) == _by_name(definitions())


def ids_of(held: list[Json]) -> CommandIds:
    return {command["name"]: command["id"] for command in _ours(held) if "id" in command}


def suggestions(interaction: discord.Interaction) -> list[Json]:
    values, option = option_values(interaction), focused_option(interaction)
    language = language_of(interaction.locale.value) or DEFAULT_LANGUAGE
    found = menus.suggestions(
        option, values.get(option, ""), values.get("name", ""), language, command_name(interaction)
    )
    return [
        {"name": shorten(label, _CHOICE_LIMIT), "value": value}
        for label, value in found
        if 0 < len(value) <= _CHOICE_LIMIT
    ]


def _path(client: discord.Client) -> str:
    return f"/applications/{client.application_id}/commands"


def _command(command: Command) -> Json:
    """Moderators' commands are listed for everyone, and checked when they are used.

    Discord can hide a command by permission, but lets no bot show it again to the `moderator_role`.
    """
    required_first = sorted(command.options, key=lambda option: not option.required)
    return {
        "type": discord.AppCommandType.chat_input.value,
        "name": command.name,
        "name_localizations": _localised(partial(menus.local_name, command.name), command.name),
        **_described(partial(menus.description, command.name)),
        "options": [_option(command, option) for option in required_first],
        "contexts": [_SERVER, _DM] if command.in_dm else [_SERVER],
        "integration_types": [_SERVER],
        "default_member_permissions": None,
    }


def _option(command: Command, option: Option) -> Json:
    # Amounts are strings too, so that `1.5k` and `一百` reach the one parser.
    body: Json = {"type": _TYPES.get(option.takes, OptionType.string).value, "name": option.name}
    body["required"] = option.required
    body |= _described(partial(menus.option_description, command.name, option.name))
    match option.takes:
        case Takes.CHOICE:
            body["choices"] = _choices(partial(menus.choices, command.name, option.name))
        case Takes.SUGGESTED:
            body["autocomplete"] = True
        case Takes.CHANNEL:
            body["channel_types"] = _NAMEABLE_CHANNELS
        case Takes.TEXT:
            body["max_length"] = MAX_TEXT
    return body


def _choices(listed: Callable[[str], list[tuple[str, str]]]) -> list[Json]:
    labels = {code: {value: label for label, value in listed(code)} for code in languages()}

    def label_of(value: str, language: str) -> str:
        return labels[language][value]

    return [
        {"name": label, "name_localizations": _localised(partial(label_of, value), label), "value": value}
        for value, label in labels[DEFAULT_LANGUAGE].items()
    ]


def _described(text_in: Callable[[str], str]) -> Json:
    text = text_in(DEFAULT_LANGUAGE)
    return {"description": text, "description_localizations": _localised(text_in, text)}


def _localised(text_in: Callable[[str], str], default: str) -> dict[str, str]:
    texts = {language: text_in(language) for language in languages()}
    return {locale: texts[language] for locale, language in _locales() if texts[language] != default}


@cache
def _locales() -> list[tuple[str, str]]:
    """Each of Discord's locales that we speak, with our language for it."""
    return [(locale.value, language) for locale in discord.Locale if (language := language_of(locale.value))]


def _ours(commands: list[Json]) -> list[Json]:
    return [command for command in commands if command.get("type") != _ENTRY_POINT]


def _by_name(commands: list[Json]) -> Json:
    return {command["name"]: _comparable(command) for command in _ours(commands)}


def _comparable(part: Json) -> Json:
    """A command, option or choice, less the ids that Discord adds and the defaults that it spells out."""
    kept = {key: value for key, value in part.items() if key in _COMPARED and value}
    return kept | {
        key: [_comparable(item) for item in kept[key]] for key in ("options", "choices") if key in kept
    }
