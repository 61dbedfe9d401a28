"""What people do on the fake Telegram. Each act queues its update at once, and waits for nothing."""

import re
from dataclasses import dataclass, field

from tests.fakes.telegram_chats import ANONYMOUS_ADMIN, Chat, Message
from tests.fakes.telegram_text import read_text


@dataclass(eq=False)
class Press:
    """Await it to wait for the bot's answer."""

    user: "User" = field(repr=False)
    id: str
    at: float
    answered: bool = False
    toast: str = ""
    alert: bool = False
    url: str = ""

    def __await__(self):
        yield from self.user.telegram.until(lambda: self.answered).__await__()
        return self


class User:
    def __init__(self, telegram, user_id, name, language, dms, is_bot):
        self.telegram, self.id, self.name = telegram, user_id, name
        self.key = f"telegram:{user_id}"
        self.json = {"id": user_id, "is_bot": is_bot, "first_name": name, "language_code": language}
        self.dm = telegram.chats[user_id] = Chat(telegram, user_id, "private", name)
        if not dms:
            self.dm.forbidden = "bot can't initiate conversation with a user"

    def says(self, place, text, reply_to=None, anonymously=False, **extra):
        """`extra` goes into the message's JSON as it is, such as an old `date` or a `forward_origin`."""
        chat = place.chat
        if chat is self.dm:
            chat.forbidden = ""
        if anonymously:
            extra["sender_chat"] = chat.json()
        message = chat.add(
            ANONYMOUS_ADMIN if anonymously else self.json,
            text=text,
            entities=read_text(text)[1],
            topic=place.topic_id,
            reply_to=reply_to,
            extra=extra,
        )
        if self._reaches_bot(message):
            self.telegram.push(message=message.json())
        return message

    def _reaches_bot(self, message):
        telegram = self.telegram
        if message.chat is self.dm or not telegram.privacy_mode:
            return True
        if message.reply_to and message.reply_to.sender is telegram.me:
            return True
        command = re.match(r"/[^\s@]+(?:@(\w+))?", message.text)
        return bool(command) and (command[1] or telegram.username).lower() == telegram.username.lower()

    def edits(self, message, text):
        message.text, message.entities = read_text(text)
        self.telegram.push(edited_message=message.json() | {"edit_date": int(self.telegram.now())})

    def presses(self, where, label):
        """Presses a button of a message, or of the newest message in a place that offers it."""
        message = where if isinstance(where, Message) else where.offering(label)
        assert message and message.button(label), f"no {label!r} button in {where.text!r}"
        return self.sends_data(message, message.button(label)["callback_data"])

    def sends_data(self, message, data):
        """A press with any data at all, as a modified client can send."""
        telegram = self.telegram
        press = Press(self, str(next(telegram.ids)), telegram.now())
        telegram.presses[press.id] = press
        query = {"id": press.id, "from": self.json, "chat_instance": str(message.chat.id), "data": data}
        telegram.push(callback_query=query | {"message": message.json()})
        return press

    def follows(self, url):
        """Opens a deep link, and presses Start."""
        payload = re.fullmatch(rf"https://t\.me/{self.telegram.username}\?start=([\w-]{{1,64}})", url)[1]
        return self.says(self.dm, f"/start {payload}")

    def adds_bot(self, group):
        group.forbidden = ""
        group.bot_becomes("left", "member", self.json)
        group.announce(self.json, new_chat_members=[self.telegram.me])

    def kicks_bot(self, group):
        group.forbidden = f"bot was kicked from the {group.type} chat"
        group.bot_becomes("member", "kicked", self.json)

    def blocks_bot(self):
        self.dm.forbidden = "bot was blocked by the user"
        self.dm.bot_becomes("member", "kicked", self.json)

    def leaves(self, group):
        group.announce(self.json, left_chat_member=self.json)
