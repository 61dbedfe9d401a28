"""The chats and messages of the fake Telegram, as people see them and as the Bot API writes them."""

import itertools
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.fakes.telegram_text import entities_json

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}


class Media(NamedTuple):
    kind: str
    file_id: str
    name: str
    data: bytes

    def json(self):
        file = {"file_id": self.file_id, "file_unique_id": self.file_id, "width": 640, "height": 360}
        if self.kind == "photo":
            return {"photo": [file | {"file_id": "thumbnail", "width": 90, "height": 51}, file]}
        if self.kind == "animation":
            return {"animation": file | {"duration": 2}, "document": file}
        return {"document": file | {"file_name": self.name}}


@dataclass(eq=False)
class Message:
    chat: "Chat" = field(repr=False)
    id: int
    sender: dict = field(repr=False)
    date: int = field(repr=False)
    text: str = ""
    entities: list = field(default_factory=list, repr=False)
    keyboard: list = field(default_factory=list, repr=False)
    media: Media | None = field(default=None, repr=False)
    topic: int | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    silent: bool = False
    extra: dict = field(default_factory=dict, repr=False)

    @property
    def buttons(self):
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]

    def button(self, label):
        """The button with this label, or else the first whose label holds it, or None."""
        exact = (button for button in self.buttons if button["text"] == label)
        partial = (button for button in self.buttons if label in button["text"])
        return next(itertools.chain(exact, partial), None)

    def json(self, nested=False):
        data = {"message_id": self.id, "from": self.sender, "chat": self.chat.json(), "date": self.date}
        if self.media:
            data |= self.media.json()
        if self.text:
            data["caption" if self.media else "text"] = self.text
        if self.entities:
            data["caption_entities" if self.media else "entities"] = entities_json(self.text, self.entities)
        if self.keyboard:
            data["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.topic:
            data |= {"message_thread_id": self.topic, "is_topic_message": True}
        elif self.reply_to and self.chat.type == "supergroup":
            data["message_thread_id"] = self.reply_to.id
        # Inside a topic, a message that answers nobody is written as a reply to the topic's first message.
        replied = self.reply_to or self.chat.topics.get(self.topic)
        if replied and not nested:
            data["reply_to_message"] = replied.json(nested=True)
        return data | self.extra


class Place:
    """Somewhere to talk: a chat, or one topic of it. `messages` are the bot's, oldest first."""

    @property
    def messages(self):
        bot = self.chat.telegram.me
        return [m for m in self.chat.by_id.values() if m.sender is bot and m.topic == self.topic_id]

    @property
    def last(self):
        return self.messages[-1]

    @property
    def text(self):
        return "\n\n".join(message.text for message in self.messages)

    def offering(self, label):
        """The newest message with such a button, or None."""
        return next((message for message in reversed(self.messages) if message.button(label)), None)


class Topic(Place):
    def __init__(self, chat, topic_id):
        self.chat, self.topic_id = chat, topic_id

    def delete(self):
        del self.chat.topics[self.topic_id]
        for message in self.messages:
            self.chat.delete(message)


class Chat(Place):
    topic_id = None

    def __init__(self, telegram, chat_id, kind, title):
        self.telegram, self.id, self.type, self.title = telegram, chat_id, kind, title
        self.chat = self
        self.by_id = {}
        self.topics = {}
        self.admins = set()
        self.history = []
        """A copy of the message after each send and edit by the bot, so also the count of those calls."""
        self.forbidden = ""
        """Why the bot may not write here, if it may not."""
        self.allows_text = self.allows_media = True
        self.moved_to = None
        self.recent_calls = deque()
        self.busy_until = 0.0
        self._ids = itertools.count(1)

    @property
    def key(self):
        return f"telegram:{self.id}"

    def json(self):
        name = "first_name" if self.type == "private" else "title"
        return {"id": self.id, "type": self.type, name: self.title} | (
            {"is_forum": True} if self.topics else {}
        )

    def add(self, sender, **fields):
        message = Message(self, next(self._ids), sender, int(self.telegram.now()), **fields)
        self.by_id[message.id] = message
        return message

    def announce(self, sender, **extra):
        """A service message, which every bot receives."""
        self.telegram.push(message=self.add(sender, extra=extra).json())

    def bot_becomes(self, old, new, by):
        def member(status):
            return {"user": self.telegram.me, "status": status} | (
                {"until_date": 0} if status == "kicked" else {}
            )

        change = {"old_chat_member": member(old), "new_chat_member": member(new)}
        date = int(self.telegram.now())
        self.telegram.push(my_chat_member={"chat": self.json(), "from": by, "date": date, **change})

    def delete(self, message):
        """Telegram does not tell bots of this."""
        del self.by_id[message.id]

    def topic(self, name, creator):
        root = self.add(creator.json, extra={"forum_topic_created": {"name": name, "icon_color": 0}})
        root.topic = root.id
        self.topics[root.id] = root
        return Topic(self, root.id)

    def upgrade(self, by, announce=True):
        """Turns a basic group into a supergroup, which it returns. Old messages stay behind."""
        new = self.moved_to = self.telegram.group(self.title)
        new.admins = self.admins
        if announce:
            new.bot_becomes("left", "member", by.json)
            self.announce(by.json, migrate_to_chat_id=new.id)
            new.announce(ANONYMOUS_ADMIN, migrate_from_chat_id=self.id, sender_chat=new.json())
        return new
