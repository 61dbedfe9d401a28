"""The command menu that Telegram shows behind the slash."""

import logging

from telegram.error import TelegramError

from niuniu.commands.catalogue import COMMANDS, Policy, Role, policy_of
from niuniu.model.languages import DEFAULT_LANGUAGE, language_of, languages
from niuniu.views import menus
from niuniu_adapters.telegram.markup import command_name
from niuniu_adapters.telegram.wire import Api, Json

log = logging.getLogger(__name__)


async def publish_menus(api: Api) -> None:
    """Commands work without a menu, so a failure is only logged."""
    listed = [command for command in COMMANDS.values() if command.listed]
    scopes = {
        "all_private_chats": [command for command in listed if command.in_dm],
        "all_group_chats": [command for command in listed if command.role is not Role.MODERATOR],
        "all_chat_administrators": listed,
    }
    try:
        for code, language in _menu_languages().items():
            for scope, commands in scopes.items():
                entries = [_entry(each.name, language, scope != "all_private_chats") for each in commands]
                await api.call("setMyCommands", commands=entries, scope={"type": scope}, language_code=code)
    except TelegramError as error:
        log.warning("Telegram's command menu will be set at the next start, not now: %s", error.message)


def _entry(name: str, language: str, in_group: bool) -> Json:
    """A bare command goes only to the first bot that declares it ephemeral, so no common name is declared."""
    entry = {"command": command_name(name), "description": menus.description(name, language)}
    return entry | ({"is_ephemeral": True} if in_group and Policy.OWN_NAME in policy_of(name) else {})


def _menu_languages() -> dict[str | None, str]:
    """Telegram keeps a menu for each two-letter code, so both Chinese scripts have to share one."""
    chosen: dict[str | None, str] = {None: DEFAULT_LANGUAGE}
    for language in languages():
        code = language.partition("-")[0]
        if language != DEFAULT_LANGUAGE and len(code) == 2:
            chosen[code] = language_of(code) or language
    return chosen
