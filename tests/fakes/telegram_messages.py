"""A message on the fake Telegram, as people see it and as the Bot API writes it."""

import itertools
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.fakes.telegram_text import entities_json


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
            return {"animation": file | {"duration": 2, "file_name": f"{self.name}.mp4"}, "document": file}
        return {"document": file | {"file_name": self.name}}


@dataclass(eq=False)
class Message:
    chat: object = field(repr=False)
    id: float
    """Rises with each message of the chat. An ephemeral one takes no whole number, and the API is told 0."""
    sender: dict = field(repr=False)
    date: int = field(repr=False)
    text: str = ""
    entities: list = field(default_factory=list, repr=False)
    keyboard: list = field(default_factory=list, repr=False)
    media: Media | None = field(default=None, repr=False)
    topic: int | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    silent: bool = False
    previews: bool = field(default=False, repr=False)
    """Whether Telegram would fetch an address in its text."""
    extra: dict = field(default_factory=dict, repr=False)
    only_for: object = field(default=None, repr=False)
    """The one user who can see it, if it is ephemeral: the bot's receiver, or the author of a command."""
    ephemeral_id: int = field(default=0, repr=False)
    changed_at: float = field(default=0, repr=False)
    """When the bot sent or last edited it."""

    @property
    def buttons(self):
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]

    @property
    def actions(self):
        """What each button does, such as `bet 100`: its data, less the version, round and owner."""
        return [button.get("callback_data", "").split(":", 3)[-1] for button in self.buttons]

    def button(self, wanted):
        """The button with this label or action; else the first with this command, or whose label holds it."""
        pairs = list(zip(self.buttons, self.actions, strict=True))
        exact = (button for button, action in pairs if wanted in (button["text"], action))
        command = (button for button, action in pairs if action.startswith(f"{wanted} "))
        partial = (button for button in self.buttons if wanted in button["text"])
        return next(itertools.chain(exact, command, partial), None)

    @property
    def thread(self):
        """The first message of its chain of replies, or None if it replies to nothing."""
        return self.reply_to and (self.reply_to.thread or self.reply_to)

    @property
    def deleted(self):
        return self.id not in self.chat.by_id

    def json(self, nested=False):
        data = {"message_id": self.id, "from": self.sender, "chat": self.chat.json(), "date": self.date}
        if self.only_for:
            me = self.chat.telegram.me
            receiver = self.only_for.json if self.sender is me else me
            data |= {"message_id": 0, "ephemeral_message_id": self.ephemeral_id, "receiver_user": receiver}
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
        elif self.reply_to and self.chat.type == "supergroup" and not self.thread.only_for:
            data["message_thread_id"] = self.thread.id
            if self.only_for:  # In any thread, although only a forum has topics.
                data["is_topic_message"] = True
        # Inside a topic, a message that answers nobody is written as a reply to the topic's first message.
        replied = self.reply_to or self.chat.topics.get(self.topic)
        # The Bot API may leave out an ephemeral message that is replied to, so this one always does.
        if replied and not (nested or replied.only_for or replied.deleted):
            data["reply_to_message"] = replied.json(nested=True)
        return data | self.extra
