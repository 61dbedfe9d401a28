"""The command menu that Telegram shows behind the slash."""

import logging

from telegram import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import TelegramError

from niuniu.commands.catalogue import COMMANDS, Role
from niuniu.model.languages import DEFAULT_LANGUAGE, language_of, languages
from niuniu.views import menus
from niuniu_adapters.telegram.markup import command_name
from niuniu_adapters.telegram.wire import Api

log = logging.getLogger(__name__)


async def publish_menus(api: Api) -> None:
    """Commands work without a menu, so a failure is only logged."""
    listed = [command for command in COMMANDS.values() if command.listed]
    scopes = (
        (BotCommandScopeAllPrivateChats(), [command for command in listed if command.in_dm]),
        (
            BotCommandScopeAllGroupChats(),
            [command for command in listed if command.role is not Role.MODERATOR],
        ),
        (BotCommandScopeAllChatAdministrators(), listed),
    )
    try:
        for code, language in _menu_languages().items():
            entries = {
                command.name: BotCommand(
                    command_name(command.name), menus.description(command.name, language)
                )
                for command in listed
            }
            for scope, commands in scopes:
                await api.set_my_commands([entries[command.name] for command in commands], scope, code)
    except TelegramError as error:
        log.warning("Telegram's command menu will be set at the next start, not now: %s", error.message)


def _menu_languages() -> dict[str | None, str]:
    """Telegram keeps a menu for each two-letter code, so both Chinese scripts have to share one."""
    chosen: dict[str | None, str] = {None: DEFAULT_LANGUAGE}
    for language in languages():
        code = language.partition("-")[0]
        if language != DEFAULT_LANGUAGE and len(code) == 2:
            chosen[code] = language_of(code) or language
    return chosen
