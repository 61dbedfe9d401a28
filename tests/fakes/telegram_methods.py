"""The Bot API's methods, with the limits and the error texts of the real server."""

import json
import re
import struct
from copy import copy

from tests.fakes import telegram_schema
from tests.fakes.telegram_chats import member_json
from tests.fakes.telegram_limits import RateLimits
from tests.fakes.telegram_messages import Media
from tests.fakes.telegram_text import ApiError, bad_request, read_field, read_keyboard, units

ANSWER_SECONDS = 15
EPHEMERAL_EDIT_LIMIT = 1024
_EXPIRED = "SOME_RAW_CODE"
"""For an ephemeral message that is gone, the server passes on a code that is not published."""
_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
_SIGNATURES = {"photo": (b"\x89PNG", b"\xff\xd8"), "animation": b"GIF8", "document": b""}


class Methods:
    """Each public method takes the call's form, whose files are `(name, bytes)`."""

    def __init__(self, telegram):
        self._telegram = telegram
        self._limits = RateLimits(telegram)

    def getMe(self, form):
        telegram = self._telegram
        return telegram.me | {
            "can_join_groups": telegram.can_join_groups,
            "can_read_all_group_messages": not telegram.privacy_mode,
        }

    def deleteWebhook(self, form):
        self._telegram.webhook = False
        return True

    def getWebhookInfo(self, form):
        url = "https://rival.invalid" if self._telegram.webhook else ""
        return {
            "url": url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._telegram.updates) + self._telegram.phantom_updates,
        }

    def setMyCommands(self, form):
        telegram = self._telegram
        commands, language = json.loads(form["commands"]), form.get("language_code", "")
        if not re.fullmatch("([a-z]{2})?", language):
            raise bad_request("invalid language code specified")
        if len(commands) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not re.fullmatch("[a-z0-9_]{1,32}", command["command"]):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(command["description"]) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        scope = json.loads(form.get("scope", "{}")).get("type", "default")
        telegram.menus[scope, language] = {c["command"]: c["description"] for c in commands}
        if telegram.ephemerals:
            telegram.ephemeral_commands[scope, language] = {
                c["command"] for c in commands if c.get("is_ephemeral")
            }
        return True

    def getMyCommands(self, form):
        menu = self._telegram.menus.get(("default", ""), {})
        return [{"command": name, "description": description} for name, description in menu.items()]

    def getChat(self, form):
        return self._chat(form).full_json()

    def getChatMember(self, form):
        chat, user_id = self._chat(form), int(form["user_id"])
        if user_id == self._telegram.me["id"]:
            return member_json(self._telegram.me, "administrator" if chat.bot_is_admin else "member")
        if not (chat.answers_lookups or chat.bot_is_admin):
            raise bad_request("CHAT_ADMIN_REQUIRED")
        if not (user := self._telegram.users.get(user_id)):
            raise bad_request("member not found")
        return member_json(user.json, chat.status_of(user))

    def getChatAdministrators(self, form):
        return [member_json(user.json, "administrator") for user in self._chat(form).admins]

    def answerCallbackQuery(self, form):
        telegram = self._telegram
        press = self._recent_press(form["callback_query_id"])
        if not press or press.answered:
            raise bad_request(_TOO_OLD)
        text, url = form.get("text", ""), form.get("url", "")
        if units(text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        if url and not url.startswith(f"https://t.me/{telegram.username}?start="):
            raise bad_request("URL_INVALID")
        press.answered, press.answered_at, press.toast, press.url = True, telegram.now(), text, url
        press.alert = form.get("show_alert") == "true"
        telegram.transcript.answered(press)
        return True

    def setMessageReaction(self, form):
        chat = self._chat(form)
        self._limits.spend()
        if not (message := chat.public(int(form["message_id"]))):
            raise bad_request("message to react not found")
        emoji = "".join(reaction["emoji"] for reaction in json.loads(form.get("reaction", "[]")))
        if emoji and not (chat.allows_reactions and emoji in telegram_schema.reactions()):
            raise bad_request("REACTION_INVALID")
        chat.reactions[message] = emoji
        self._telegram.transcript.reacted(message, emoji)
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
        message, text = self._editable(form), read_field(form, "text")
        if message.media:
            raise bad_request("there is no text in the message to edit")
        if message.only_for and units(text[0]) > EPHEMERAL_EDIT_LIMIT:
            raise bad_request("MEDIA_CAPTION_TOO_LONG")
        message.previews = _previews(form)
        return self._change(message, form, text, None)

    def editMessageCaption(self, form):
        message = self._editable(form)
        if not message.media:
            raise bad_request("there is no caption in the message to edit")
        return self._change(message, form, read_field(form, "caption"), message.media)

    def editMessageMedia(self, form):
        message, media = self._editable(form), json.loads(form["media"])
        name = media["media"].removeprefix("attach://")
        file = self._media(message.chat, media["type"], form.get(name, name))
        return self._change(message, form, read_field(media, "caption"), file)

    def editMessageReplyMarkup(self, form):
        message = self._editable(form)
        return self._change(message, form, (message.text, message.entities), message.media)

    def deleteMessage(self, form):
        chat = self._chat(form)
        message = _addressed(chat, form)
        if not message:
            raise bad_request(_EXPIRED if "ephemeral_message_id" in form else "message to delete not found")
        if message.sender is not self._telegram.me and not chat.bot_is_admin:
            raise bad_request("message can't be deleted")
        if message.only_for:
            self._limits.spend()
        chat.delete(message)
        return True

    # These differ only in how they address the message, which the schema has checked.
    editEphemeralMessageText = editMessageText
    editEphemeralMessageCaption = editMessageCaption
    editEphemeralMessageMedia = editMessageMedia
    editEphemeralMessageReplyMarkup = editMessageReplyMarkup
    deleteEphemeralMessage = deleteMessage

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

    def _recent_press(self, query_id):
        press = self._telegram.presses.get(query_id)
        return press if press and self._telegram.now() - press.at <= ANSWER_SECONDS else None

    def _send(self, form, kind):
        telegram, chat = self._telegram, self._chat(form)
        ephemeral = telegram.ephemerals and json.loads(form.get("ephemeral_message_parameters", "{}"))
        self._limits.spend(chat, bool(ephemeral))
        topic = int(form.get("message_thread_id", 0)) or None
        if topic and topic not in chat.topics:
            raise bad_request("message thread not found")
        media = kind and self._media(chat, kind, form[kind])
        if not chat.allows_text:
            raise bad_request("not enough rights to send text messages to the chat")
        reply_to = self._replied(chat, json.loads(form.get("reply_parameters", "{}")), ephemeral)
        text, entities = read_field(form, "caption" if kind else "text")
        message = chat.add(
            telegram.me,
            text=text,
            entities=entities,
            keyboard=read_keyboard(form),
            media=media,
            topic=topic,
            reply_to=reply_to,
            silent=form.get("disable_notification") == "true",
            only_for=self._receiver(chat, ephemeral, reply_to) if ephemeral else None,
        )
        message.previews = not kind and _previews(form)
        for entity in entities:
            if entity.type == "text_mention" and not message.silent and entity.value in telegram.users:
                telegram.users[entity.value].notifications.append(message)
        telegram.transcript.sent(message)
        self._record(message)
        return message.json()

    def _replied(self, chat, reply, ephemeral):
        if "ephemeral_message_id" in reply and self._telegram.ephemerals:
            message = ephemeral and chat.ephemeral(
                ephemeral["receiver_user_id"], reply["ephemeral_message_id"]
            )
            if not message or self._telegram.now() - message.date > ANSWER_SECONDS:
                raise bad_request("message to be replied not found")
            return message
        message = chat.public(reply.get("message_id"))
        if reply and not message and not reply.get("allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
        return message

    def _receiver(self, chat, ephemeral, reply_to):
        user = self._telegram.users.get(ephemeral["receiver_user_id"])
        if chat.type == "private" or not user or not chat.has(user):
            raise bad_request("can't access the user")
        if "callback_query_id" in ephemeral:
            press = self._recent_press(ephemeral["callback_query_id"])
            if not press or press.user is not user or press.message.chat is not chat:
                raise bad_request(_TOO_OLD)
        elif not (chat.bot_is_admin or (reply_to and reply_to.only_for)):
            raise bad_request("BOT_NOT_ADMIN")
        return user

    def _editable(self, form):
        chat = self._chat(form)
        self._limits.spend(chat, "ephemeral_message_id" in form)
        message = _addressed(chat, form)
        if not message:
            raise bad_request(_EXPIRED if "ephemeral_message_id" in form else "message to edit not found")
        if message.sender is not self._telegram.me:
            raise bad_request("message can't be edited")
        return message

    def _change(self, message, form, text, media):
        new = (*text, read_keyboard(form), media)
        if new == (message.text, message.entities, message.keyboard, message.media):
            raise bad_request(
                "message is not modified: specified new message content and reply markup are exactly the "
                "same as a current content and reply markup of the message"
            )
        message.text, message.entities, message.keyboard, message.media = new
        self._telegram.transcript.edited(message)
        self._record(message)
        return True if message.only_for else message.json()

    def _record(self, message):
        message.changed_at = self._telegram.now()
        if self._telegram.keeps_history:
            (message.chat.ephemeral_history if message.only_for else message.chat.history).append(
                copy(message)
            )

    def _media(self, chat, kind, file):
        telegram = self._telegram
        if not (kind in chat.allows and chat.allows_text):
            raise bad_request(f"not enough rights to send {kind}s to the chat")
        if isinstance(file, str):
            if file not in telegram.files or telegram.files[file].kind != kind:
                raise bad_request("wrong file identifier/HTTP URL specified")
            return telegram.files[file]
        name, data = file
        self._limits.upload(len(data))
        if not data.startswith(_SIGNATURES[kind]):
            raise bad_request("IMAGE_PROCESS_FAILED")
        if kind == "photo" and not _fits_a_photo(data):
            raise bad_request("PHOTO_INVALID_DIMENSIONS")
        media = Media(kind, f"file{next(telegram.ids)}", name, data if telegram.keeps_history else b"")
        telegram.files[media.file_id] = media
        telegram.uploads.append(name)
        telegram.uploaded_bytes += len(data)
        return media


def _addressed(chat, form):
    if "ephemeral_message_id" in form:
        return chat.ephemeral(int(form["receiver_user_id"]), int(form["ephemeral_message_id"]))
    return chat.public(int(form["message_id"]))


def _previews(form):
    return not json.loads(form.get("link_preview_options", "{}")).get("is_disabled")


def _fits_a_photo(data):
    short, long = sorted(struct.unpack(">II", data[16:24])) if data[12:16] == b"IHDR" else (1, 1)
    return len(data) <= 10 * 2**20 and short + long <= 10_000 and long <= 20 * short
