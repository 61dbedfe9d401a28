"""Updates about who is in a group: the bot or a member arrives or leaves, or the group gets a new id."""

from telegram import ChatMember

from niuniu.app import App
from niuniu.model.clock import MINUTE
from niuniu_adapters.telegram.ids import key_of
from niuniu_adapters.telegram.lookups import find_member, is_present, may_speak
from niuniu_adapters.telegram.platform import TelegramPlatform
from niuniu_adapters.telegram.reading import group_of
from niuniu_adapters.telegram.wire import Api, Json

SERVICE_FIELDS = frozenset(
    {
        "new_chat_members",
        "group_chat_created",
        "left_chat_member",
        "migrate_to_chat_id",
        "migrate_from_chat_id",
    }
)
"""The fields that make a message one for `Membership.on_service_message`."""


class Membership:
    def __init__(self, app: App, api: Api, platform: TelegramPlatform) -> None:
        self._app = app
        self._api = api
        self._topics = platform.topics
        self._members = platform.members
        self._bot_is_admin = platform.ephemerals.bot_is_admin
        self._greeted_at: dict[int, float] = {}

    async def on_bot_status(self, change: Json) -> None:
        chat, member = change["chat"], change["new_chat_member"]
        if chat["type"] == "private":
            if not is_present(member):
                await self._app.dm_closed(key_of(chat["id"]))
            return
        self._bot_is_admin[chat["id"]] = member["status"] == ChatMember.ADMINISTRATOR
        if not is_present(member):
            self._greeted_at.pop(chat["id"], None)
            await self._app.channel_lost(key_of(chat["id"]), None)
        elif not is_present(change["old_chat_member"]):
            await self.greet(change)

    async def on_member_status(self, change: Json) -> None:
        """Sent only to an administrator. In a large group, it is the only news of a departure or a ban."""
        member = change["new_chat_member"]
        if not may_speak(member):
            await self._left(change["chat"]["id"], member["user"]["id"])

    async def on_service_message(self, message: Json) -> None:
        here = key_of(message["chat"]["id"])
        if new := message.get("migrate_to_chat_id"):
            await self._app.community_moved(here, key_of(new))
        elif old := message.get("migrate_from_chat_id"):
            await self._app.community_moved(key_of(old), here)
        elif gone := message.get("left_chat_member"):
            if gone["id"] != self._api.id:
                await self._left(message["chat"]["id"], gone["id"])
        elif "group_chat_created" in message or any(
            user["id"] == self._api.id for user in message["new_chat_members"]
        ):
            await self.greet(message)

    async def _left(self, chat_id: int, user_id: int) -> None:
        self._members.left(chat_id, user_id)
        await self._app.person_left(key_of(chat_id), key_of(user_id))

    def note_upgrade(self, update: Json) -> None:
        """An upgrade to a supergroup also looks like being added to a new group, which needs no greeting."""
        message = update.get("message", {})
        if "migrate_from_chat_id" in message:
            self._claim_greeting(message["chat"]["id"])
        elif "migrate_to_chat_id" in message:
            self._claim_greeting(message["migrate_to_chat_id"])

    def needs_own_status(self, chat_id: int) -> bool:
        """True once for each group. Later changes arrive as updates."""
        first = chat_id not in self._bot_is_admin
        self._bot_is_admin.setdefault(chat_id, False)
        return first

    async def look_up_own_status(self, chat_id: int) -> None:
        member = await find_member(self._api, chat_id, self._api.id)
        if member and member["status"] == ChatMember.ADMINISTRATOR:
            self._bot_is_admin[chat_id] = True

    async def greet(self, event: Json) -> None:
        group = group_of(event["chat"])
        if group and self._claim_greeting(event["chat"]["id"]):
            channel = self._topics.channel_of(event) if "message_id" in event else ""
            await self._app.greet(group, channel, event.get("from", {}).get("language_code", ""))

    def _claim_greeting(self, chat_id: int) -> bool:
        """Being added is told up to three times, in any order: a status, a service message and `/start`."""
        now = self._app.clock.now()
        self._greeted_at = {chat: at for chat, at in self._greeted_at.items() if at > now - MINUTE}
        first = chat_id not in self._greeted_at
        self._greeted_at[chat_id] = now
        return first
