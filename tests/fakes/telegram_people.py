"""What people do on the fake Telegram. Each act queues its update at once, and waits for nothing."""

import re
from dataclasses import dataclass, field

from tests.fakes.telegram_chats import ANONYMOUS_ADMIN, Chat, View
from tests.fakes.telegram_messages import Message
from tests.fakes.telegram_text import read_text

_COMMAND = re.compile(r"/([^\s@]+)(?:@(\w+))?")


@dataclass(eq=False)
class Press:
    """Await it to wait for the bot's answer."""

    user: "User" = field(repr=False)
    id: str
    at: float
    message: Message = field(repr=False)
    data: str
    answered: bool = False
    answered_at: float = 0
    toast: str = ""
    alert: bool = False
    url: str = ""

    def __await__(self):
        yield from self.user.telegram.until(lambda: self.answered).__await__()
        return self


class User:
    def __init__(self, telegram, user_id, name, language, dms, is_bot, username):
        self.telegram, self.id, self.name = telegram, user_id, name
        self.key = f"telegram:{user_id}"
        self.json = {"id": user_id, "is_bot": is_bot, "first_name": name, "language_code": language}
        if username:
            self.json["username"] = username
        self.gets_ephemerals = True
        """False for someone whose client loses them, of which the bot is told nothing."""
        self.notifications = []
        """The bot's group messages that mentioned them aloud. An edit notifies nobody."""
        self.dm = telegram.chats[user_id] = Chat(telegram, user_id, "private", name)
        if not dms:
            self.dm.forbidden = "bot can't initiate conversation with a user"

    def view(self, place):
        """The place with this person's ephemeral messages in it."""
        return View(place, self if self.gets_ephemerals else None)

    def ephemerals(self, place):
        return [message for message in self.view(place).messages if message.only_for]

    def says(self, place, text, reply_to=None, anonymously=False, publicly=False, **extra):
        """A command that the menu calls ephemeral is hidden from the group and from its other bots.

        It is not if said `publicly`. `extra` goes into the JSON as it is, such as an old `date`.
        """
        chat = place.chat
        assert chat.lets_write(self, place), f"{self.name} cannot write there"
        if chat is self.dm:
            chat.forbidden = ""
        if anonymously:
            extra["sender_chat"] = chat.json()
        hidden = (reply_to and reply_to.only_for) or (
            chat is not self.dm
            and not (publicly or anonymously)
            and any(self._our_command(text) in names for names in self.telegram.ephemeral_commands.values())
        )
        message = chat.add(
            ANONYMOUS_ADMIN if anonymously else self.json,
            text=text,
            entities=read_text(text)[1],
            topic=place.topic_id,
            reply_to=reply_to or place.post,
            extra=extra,
            only_for=self if hidden else None,
        )
        self.telegram.transcript.sent(message)
        if (command := _COMMAND.match(text)) and not (hidden or command[2] == self.telegram.username):
            chat.other_bots_heard.append(command[1])
        if self._reaches_bot(message):
            self.telegram.push(message=message.json())
        return message

    def _our_command(self, text):
        command, bot = _COMMAND.match(text), self.telegram.username
        return command[1] if command and (command[2] or bot).lower() == bot.lower() else None

    def _reaches_bot(self, message):
        telegram = self.telegram
        if message.chat is self.dm or message.chat.bot_is_admin or not telegram.privacy_mode:
            return True
        return (message.reply_to and message.reply_to.sender is telegram.me) or self._our_command(
            message.text
        )

    def taps_command(self, place, message, name):
        """Taps a printed command, which sends it without the words that follow it."""
        commands = (entity.text for entity in message.entities if entity.type == "bot_command")
        return self.says(place, next(text for text in commands if text.startswith(f"/{name}")))

    def edits(self, message, text):
        message.text, message.entities = read_text(text)
        self.telegram.push(edited_message=message.json() | {"edit_date": int(self.telegram.now())})

    def presses(self, where, wanted):
        """Presses a button, by label or action, of a message or of the newest in a place that offers it."""
        where = where if isinstance(where, Message) else self.view(where)
        message = where if isinstance(where, Message) else where.offering(wanted)
        assert message and message.button(wanted), f"no {wanted!r} button in {where.text!r}"
        return self.sends_data(message, message.button(wanted)["callback_data"])

    def sends_data(self, message, data):
        """A press with any data at all, as from a client that still shows an older keyboard."""
        telegram = self.telegram
        assert message.only_for in (None, self), f"{self.name} cannot see that message"
        press = Press(self, str(next(telegram.ids)), telegram.now(), message, data)
        telegram.presses[press.id] = press
        telegram.transcript.pressed(press)
        pressed = message.json()
        if message.deleted:
            pressed = {"chat": pressed["chat"], "message_id": pressed["message_id"], "date": 0}
        instance = "0" if message.only_for else f"i{message.chat.id}"
        query = {"id": press.id, "from": self.json, "chat_instance": instance, "data": data}
        telegram.push(callback_query=query | {"message": pressed})
        return press

    def follows(self, url):
        """Opens a deep link, and presses Start."""
        payload = re.fullmatch(rf"https://t\.me/{self.telegram.username}\?start=([\w-]{{1,64}})", url)[1]
        return self.says(self.dm, f"/start {payload}")

    def adds_bot(self, group, by_link=False):
        """`by_link` is through `?startgroup=play`, which also sends a command."""
        group.forbidden = ""
        group.bot_becomes("left", "member", self.json)
        group.announce(self.json, new_chat_members=[self.telegram.me])
        if by_link:
            self.says(group, f"/start@{self.telegram.username} play")

    def kicks_bot(self, group):
        group.forbidden = f"bot was kicked from the {group.type} chat"
        group.bot_becomes("member", "kicked", self.json)

    def blocks_bot(self):
        self.dm.forbidden = "bot was blocked by the user"
        self.dm.bot_becomes("member", "kicked", self.json)

    def leaves(self, group, announced=True):
        group.set_status(self, "left", announced=announced)

    def joins(self, group, announced=True):
        group.set_status(self, "member", announced=announced)
