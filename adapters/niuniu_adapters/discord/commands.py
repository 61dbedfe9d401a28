"""The catalogue as slash commands: their definitions, their sync, and suggestions as people type."""

import logging
from collections.abc import Callable
from functools import partial

import discord
from discord import AppCommandOptionType as OptionType
from discord.http import Route

from niuniu.commands.catalogue import COMMANDS, Command, Option, Role, Takes
from niuniu.model.languages import DEFAULT_LANGUAGE, language_of, languages
from niuniu.model.request import MAX_TEXT
from niuniu.model.text import shorten
from niuniu.views import menus
from niuniu_adapters.discord.errors import NETWORK_ERRORS
from niuniu_adapters.discord.interaction import Interaction
from niuniu_adapters.discord.payloads import Json, Payload

log = logging.getLogger(__name__)

_SERVER, _DM = 0, 1
_CHOICE_LIMIT = 100
# Discord can ask for all of some permissions, never for one of them. Someone with only Manage Server can
# give themselves these commands under Integrations; the other way round, they could not.
_MODERATORS = str(discord.Permissions(manage_channels=True).value)
_TYPES = {Takes.PERSON: OptionType.user, Takes.CHANNEL: OptionType.channel}
_PLAYABLE = ("text", "voice", "news", "news_thread", "public_thread", "private_thread", "stage_voice")
_COMPARED = frozenset(
    {"name", "name_localizations", "description", "description_localizations", "type", "options", "required"}
    | {"choices", "value", "autocomplete", "channel_types", "max_length"}
    | {"contexts", "integration_types", "default_member_permissions"}
)


def definitions() -> list[Json]:
    return [_command(command) for command in COMMANDS.values() if command.listed]


async def sync(client: discord.Client) -> None:
    """Discord rations new commands, so nothing is sent unless something differs."""
    wanted = definitions()
    path = "/applications/{application_id}/commands"
    route = partial(Route, path=path, application_id=client.application_id)
    failures = (discord.HTTPException, discord.RateLimited, *NETWORK_ERRORS)
    try:
        held = await client.http.request(route("GET"), params={"with_localizations": "true"})
        if isinstance(held, list) and _by_name(held) == _by_name(wanted):
            return
    except failures as error:
        log.warning("Discord's slash commands could not be read (%s), so they are sent again.", _why(error))
    try:
        await client.http.request(route("PUT"), json=wanted)
    except failures as error:
        log.warning(
            "Discord's slash commands were not updated (%s). The next start tries again.", _why(error)
        )
    else:
        log.info("Discord's slash commands were updated.")


def suggest(interaction: Interaction) -> Payload:
    values, option = interaction.values, interaction.focused
    language = language_of(interaction.locale) or DEFAULT_LANGUAGE
    found = menus.suggestions(option, values.get(option, ""), values.get("name", ""), language)
    choices = [
        {"name": shorten(label, _CHOICE_LIMIT), "value": value}
        for label, value in found
        if 0 < len(value) <= _CHOICE_LIMIT
    ]
    return Payload({"choices": choices})


def _command(command: Command) -> Json:
    return {
        "type": discord.AppCommandType.chat_input.value,
        "name": command.name,
        "name_localizations": _localised(partial(menus.local_name, command.name), command.name),
        **_described(partial(menus.description, command.name)),
        "options": [_option(command, option) for option in command.options],
        "contexts": [_SERVER, _DM] if command.in_dm else [_SERVER],
        "integration_types": [_SERVER],
        "default_member_permissions": _MODERATORS if command.role is Role.MODERATOR else None,
    }


def _option(command: Command, option: Option) -> Json:
    # Amounts are strings too, so that `1.5k` and `一百` reach the one parser.
    body: Json = {"type": _TYPES.get(option.takes, OptionType.string).value, "name": option.name}
    body |= _described(partial(menus.option_description, command.name, option.name))
    match option.takes:
        case Takes.CHOICE:
            body["choices"] = _choices(partial(menus.choices, command.name, option.name))
        case Takes.SUGGESTED:
            body["autocomplete"] = True
        case Takes.CHANNEL:
            body["channel_types"] = sorted(discord.ChannelType[kind].value for kind in _PLAYABLE)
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
    texts = {
        locale.value: text_in(language)
        for locale in discord.Locale
        if (language := language_of(locale.value))
    }
    return {locale: text for locale, text in texts.items() if text != default}


def _by_name(commands: list[Json]) -> Json:
    return {command["name"]: _essence(command) for command in commands}


def _essence(part: Json) -> Json:
    """Without the ids that Discord adds, and the defaults that it sometimes spells out."""
    kept = {key: value for key, value in part.items() if key in _COMPARED and value}
    return kept | {
        key: [_essence(item) for item in kept[key]] for key in ("options", "choices") if key in kept
    }


def _why(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, error {error.code}"
    return type(error).__name__
