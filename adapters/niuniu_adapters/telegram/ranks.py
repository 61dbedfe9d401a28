"""Who is a moderator. Nothing is cached, so a demotion takes effect at once."""

import logging
from contextlib import suppress

from telegram import ChatMember
from telegram.error import TelegramError

from niuniu_adapters.telegram.wire import Api

log = logging.getLogger(__name__)

_LOOKUP_SECONDS = 2
"""Short, because the chat's later updates wait for the answer."""


async def is_moderator(api: Api, chat_id: int, user_id: int) -> bool:
    with suppress(TelegramError):
        member = await api.get_chat_member(chat_id, user_id, read_timeout=_LOOKUP_SECONDS)
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
    # That call is only promised to work for a bot that is an administrator itself.
    try:
        administrators = await api.get_chat_administrators(chat_id, read_timeout=_LOOKUP_SECONDS)
    except TelegramError as error:
        log.warning("Telegram did not say who moderates chat %s, so nobody does: %s", chat_id, error.message)
        return False
    return any(member.user.id == user_id for member in administrators)
