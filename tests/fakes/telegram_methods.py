"""The Bot API's methods, with the limits and the error texts of the real server."""

import json
import math
import re
from collections import deque
from copy import copy

from tests.fakes.telegram_chats import Media
from tests.fakes.telegram_text import ApiError, bad_request, read_text, units

GROUP_CALLS_A_MINUTE = 20
CALLS_A_SECOND = 30
BURST = 3
ANSWER_SECONDS = 15
_STYLES = (None, "primary", "success", "danger")
_RIGHTS = [
    "can_be_edited",
    "is_anonymous",
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
]


def too_many_requests(seconds):
    seconds = max(1, math.ceil(seconds))
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class Methods:
    """Each public method takes the call's form, whose files are `(name, bytes)`."""

    def __init__(self, telegram):
        self._telegram = telegram
        self._recent_calls = deque()
        self._files = {}

    def getMe(self, form):
        telegram = self._telegram
        return telegram.me | {
            "can_join_groups": telegram.can_join_groups,
            "can_read_all_group_messages": not telegram.privacy_mode,
        }

    def deleteWebhook(self, form):
        self._telegram.webhook = False
        return True

    def setMyCommands(self, form):
        commands, language = json.loads(form["commands"]), form.get("language_code", "")
        if not re.fullmatch("([a-z]{2})?", language):
            raise bad_request("invalid language code specified")
        for command in commands:
            if not re.fullmatch("[a-z0-9_]{1,32}", command["command"]):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(command["description"]) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        scope = json.loads(form.get("scope", "{}")).get("type", "default")
        self._telegram.menus[scope, language] = {c["command"]: c["description"] for c in commands}
        return True

    def getChatMember(self, form):
        return self._member(self._chat(form), self._telegram.users[int(form["user_id"])])

    def getChatAdministrators(self, form):
        chat = self._chat(form)
        return [self._member(chat, user) for user in chat.admins]

    def answerCallbackQuery(self, form):
        telegram = self._telegram
        press = telegram.presses.get(form["callback_query_id"])
        if not press or press.answered or telegram.now() - press.at > ANSWER_SECONDS:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        text, url = form.get("text", ""), form.get("url", "")
        if units(text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        if url and not url.startswith(f"https://t.me/{telegram.username}?start="):
            raise bad_request("URL_INVALID")
        press.answered, press.toast, press.url = True, text, url
        press.alert = form.get("show_alert") == "true"
        return True

    def sendMessage(self, form):
        return self._send(form, None)

    def sendPhoto(self, form):
        return self._send(form, "photo")

    def sendAnimation(self, form):
        return self._send(form, "animation")

    def sendDocument(self, form):
        return self._send(form, "document")

    def editMessageText(self, form):
        message = self._editable(form)
        if message.media:
            raise bad_request("there is no text in the message to edit")
        return self._change(message, form, _text(form, "text"), None)

    def editMessageCaption(self, form):
        message = self._editable(form)
        if not message.media:
            raise bad_request("there is no caption in the message to edit")
        return self._change(message, form, _text(form, "caption"), message.media)

    def editMessageMedia(self, form):
        message, media = self._editable(form), json.loads(form["media"])
        name = media["media"].removeprefix("attach://")
        file = self._media(message.chat, media["type"], form.get(name, name))
        return self._change(message, form, _text(media, "caption"), file)

    def deleteMessage(self, form):
        if not self._chat(form).by_id.pop(int(form["message_id"]), None):
            raise bad_request("message to delete not found")
        return True

    def _member(self, chat, user):
        if user in chat.admins:
            return {"user": user.json, "status": "administrator"} | dict.fromkeys(_RIGHTS, False)
        return {"user": user.json, "status": "member"}

    def _chat(self, form):
        chat = self._telegram.chats.get(int(form["chat_id"]))
        if not chat:
            raise bad_request("chat not found")
        if chat.moved_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.moved_to.id
            )
        if chat.forbidden:
            raise ApiError(403, f"Forbidden: {chat.forbidden}")
        return chat

    def _spend(self, chat):
        """Sends and edits share one allowance, and a call counts even if it then fails."""
        if not self._telegram.rate_limits:
            return
        now = self._telegram.now()
        windows = [(self._recent_calls, CALLS_A_SECOND, 1)]
        if chat.type != "private":
            windows.append((chat.recent_calls, GROUP_CALLS_A_MINUTE, 60))
        wait = chat.busy_until - now - (BURST - 1)
        for calls, limit, seconds in windows:
            while calls and calls[0] <= now - seconds:
                calls.popleft()
            if len(calls) >= limit:
                wait = max(wait, calls[0] + seconds - now)
        if wait > 0:
            self._telegram.floods += 1
            raise too_many_requests(wait)
        chat.busy_until = max(chat.busy_until, now) + 1
        for calls, _, _ in windows:
            calls.append(now)

    def _send(self, form, kind):
        chat = self._chat(form)
        self._spend(chat)
        topic = int(form.get("message_thread_id", 0)) or None
        if topic and topic not in chat.topics:
            raise bad_request("message thread not found")
        media = kind and self._media(chat, kind, form[kind])
        if not chat.allows_text:
            raise bad_request("not enough rights to send text messages to the chat")
        reply = json.loads(form.get("reply_parameters", "{}"))
        reply_to = chat.by_id.get(reply.get("message_id"))
        if reply and not reply_to and not reply.get("allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
        text, entities = _text(form, "caption" if kind else "text")
        message = chat.add(
            self._telegram.me,
            text=text,
            entities=entities,
            keyboard=_keyboard(form),
            media=media,
            topic=topic,
            reply_to=reply_to,
            silent=form.get("disable_notification") == "true",
        )
        return self._record(message)

    def _editable(self, form):
        chat = self._chat(form)
        self._spend(chat)
        message = chat.by_id.get(int(form["message_id"]))
        if not message:
            raise bad_request("message to edit not found")
        if message.sender is not self._telegram.me:
            raise bad_request("message can't be edited")
        return message

    def _change(self, message, form, text, media):
        new = (*text, _keyboard(form), media)
        if new == (message.text, message.entities, message.keyboard, message.media):
            raise bad_request(
                "message is not modified: specified new message content and reply markup are exactly the "
                "same as a current content and reply markup of the message"
            )
        message.text, message.entities, message.keyboard, message.media = new
        return self._record(message)

    def _record(self, message):
        if self._telegram.keeps_history:
            message.chat.history.append(copy(message))
        return message.json()

    def _media(self, chat, kind, file):
        if not (chat.allows_media and chat.allows_text):
            raise bad_request(f"not enough rights to send {kind}s to the chat")
        if isinstance(file, str):
            if file not in self._files or self._files[file].kind != kind:
                raise bad_request("wrong file identifier/HTTP URL specified")
            return self._files[file]
        name, data = file
        if not data.startswith({"photo": (b"\x89PNG", b"\xff\xd8"), "animation": b"GIF8"}.get(kind, b"")):
            raise bad_request("IMAGE_PROCESS_FAILED")
        media = Media(kind, f"file{next(self._telegram.ids)}", name, data)
        self._files[media.file_id] = media
        self._telegram.uploads.append(name)
        return media


def _text(form, key):
    text, entities = read_text(form.get(key, ""), form.get("parse_mode"))
    if key == "text" and not text.strip():
        raise bad_request("message text is empty")
    if units(text) > (4096 if key == "text" else 1024):
        raise bad_request("message is too long" if key == "text" else "message caption is too long")
    if len(entities) > 100:
        raise bad_request("ENTITIES_TOO_LONG")
    return text, entities


def _keyboard(form):
    rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
    if sum(map(len, rows)) > 100 or any(len(row) > 8 for row in rows):
        raise bad_request("reply markup is too long")
    for button in (button for row in rows for button in row):
        if not button.get("text") or ("url" in button) == ("callback_data" in button):
            raise bad_request("can't parse inline keyboard button: Text buttons are unallowed")
        if "url" in button and not button["url"].startswith(("https://", "tg://")):
            raise bad_request("BUTTON_URL_INVALID")
        if "callback_data" in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise bad_request("BUTTON_DATA_INVALID")
        if button.get("style") not in _STYLES:
            raise bad_request("can't parse inline keyboard button: invalid button style specified")
    return rows
