"""Asking Telegram about a group's members. No answer is cached, so a demotion or a ban counts at once."""

import asyncio
import logging

from telegram import ChatMember
from telegram.error import TelegramError

from niuniu_adapters.telegram.errors import reason_of
from niuniu_adapters.telegram.recent import Recent
from niuniu_adapters.telegram.wire import Api, Json

log = logging.getLogger(__name__)

_LOOKUP_SECONDS = 6
"""Two look-ups in a row must end within the 15 seconds in which a press can be answered."""


def is_present(member: Json) -> bool:
    return member["status"] not in (ChatMember.LEFT, ChatMember.BANNED) and member.get("is_member", True)


def may_speak(member: Json) -> bool:
    """Someone who is muted, which is Telegram's time-out, may not play either."""
    return is_present(member) and member.get("can_send_messages", True)


async def find_member(api: Api, chat_id: int, user_id: int) -> Json | None:
    """None if Telegram does not say. It promises to only when the bot is an administrator."""
    try:
        member = await api.call("getChatMember", _LOOKUP_SECONDS, chat_id=chat_id, user_id=user_id)
    except TelegramError as error:
        log.info("Telegram did not say who is in telegram:%s: %s", chat_id, reason_of(error))
        return None
    return member if isinstance(member, dict) and "status" in member else None


class Members:
    """Who may play in a group."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._seen_to_leave: Recent[tuple[int, int], None] = Recent()

    def left(self, chat_id: int, user_id: int) -> None:
        self._seen_to_leave[chat_id, user_id] = None

    async def may_play(self, chat_id: int, user_id: int) -> bool | None:
        """None if Telegram does not say, as of a channel's commenters: they are `left` without leaving."""
        member = await find_member(self._api, chat_id, user_id)
        if member is None:
            return None
        if member["status"] != ChatMember.LEFT or (chat_id, user_id) in self._seen_to_leave:
            return may_speak(member)
        try:
            chat = await self._api.call("getChat", _LOOKUP_SECONDS, chat_id=chat_id)
        except TelegramError as error:
            log.info("Telegram did not say if telegram:%s has comments: %s", chat_id, reason_of(error))
            return False
        takes_comments = isinstance(chat, dict) and "linked_chat_id" in chat
        return None if takes_comments and not chat.get("join_to_send_messages") else False


async def is_moderator(api: Api, chat_id: int, user_id: int) -> bool:
    if member := await find_member(api, chat_id, user_id):
        return member["status"] in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
    try:
        administrators = await api.call("getChatAdministrators", _LOOKUP_SECONDS, chat_id=chat_id)
    except TelegramError as error:
        log.warning("Telegram did not say who moderates chat %s, so nobody does: %s", chat_id, error.message)
        return False
    return isinstance(administrators, list) and any(one["user"]["id"] == user_id for one in administrators)


class ModeratorChecks:
    """The look-ups in flight. One person's commands share one, and so keep their order however slow it is."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._running: dict[tuple[int, int], asyncio.Task[bool]] = {}

    def running(self, chat_id: int, user_id: int) -> asyncio.Task[bool] | None:
        return self._running.get((chat_id, user_id))

    def start(self, chat_id: int, user_id: int) -> asyncio.Task[bool]:
        key = (chat_id, user_id)
        if key not in self._running:
            self._running[key] = asyncio.create_task(is_moderator(self._api, *key))
            self._running[key].add_done_callback(lambda _: self._running.pop(key))
        return self._running[key]

    async def cancel(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)
