"""The chats of the fake Telegram: their places, members and rights."""

import itertools
from collections import deque

from tests.fakes.telegram_messages import Message

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
LINKED_CHANNEL = {"id": -1009, "type": "channel", "title": "News"}
_SERVICE_ACCOUNT = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
_ADMIN_RIGHTS = (
    "can_be_edited is_anonymous can_manage_chat can_delete_messages can_manage_video_chats "
    "can_restrict_members can_promote_members can_change_info can_invite_users can_post_stories "
    "can_edit_stories can_delete_stories can_send_welcome_messages"
)
_MEMBER_RIGHTS = (
    "can_send_messages can_send_audios can_send_documents can_send_photos can_send_videos "
    "can_send_video_notes can_send_voice_notes can_send_polls can_send_other_messages "
    "can_add_web_page_previews can_react_to_messages can_edit_tag can_change_info can_invite_users "
    "can_pin_messages can_manage_topics"
)
_STATUS_FIELDS = {
    "administrator": dict.fromkeys(_ADMIN_RIGHTS.split(), False),
    "restricted": dict.fromkeys(_MEMBER_RIGHTS.split(), False) | {"is_member": True, "until_date": 0},
    "kicked": {"until_date": 0},
}


class Place:
    """Somewhere to talk: a chat, one topic of it, or the comments under a channel's post."""

    topic_id = post = viewer = None

    @property
    def messages(self):
        """The bot's, oldest first. Ephemeral ones are there only in `user.view(place)`."""
        bot = self.chat.telegram.me
        return [
            message
            for message in self.chat.by_id.values()
            if message.sender is bot
            and message.topic == self.topic_id
            and (not message.only_for or message.only_for is self.viewer)
            and (not self.post or message.thread is self.post)
        ]

    @property
    def last(self):
        return self.messages[-1]

    @property
    def text(self):
        return "\n\n".join(message.text for message in self.messages)

    def offering(self, wanted):
        """The newest message with a button of this label or action, or None."""
        return next((message for message in reversed(self.messages) if message.button(wanted)), None)


class View(Place):
    """A place as one person sees it, with their ephemeral messages."""

    def __init__(self, place, viewer):
        self.chat, self.topic_id, self.post, self.viewer = place.chat, place.topic_id, place.post, viewer


class Comments(Place):
    def __init__(self, chat, post):
        self.chat, self.post = chat, post


class Topic(Place):
    def __init__(self, chat, topic_id):
        self.chat, self.topic_id = chat, topic_id

    def delete(self):
        del self.chat.topics[self.topic_id]
        for message in self.messages:
            self.chat.delete(message)


class Chat(Place):
    def __init__(self, telegram, chat_id, kind, title):
        self.telegram, self.id, self.type, self.title = telegram, chat_id, kind, title
        self.chat = self
        self.by_id = {}
        self.topics = {}
        self.admins = set()
        self.statuses = {}
        """Of the users who are no plain members: `left`, `kicked` or `restricted`."""
        self.bot_is_admin = False
        """An admin bot gets every message and `chat_member` update, and may send ephemerals unprompted."""
        self.answers_lookups = True
        """False makes `getChatMember` fail unless the bot is an admin, which is all that the API promises."""
        self.history = []
        """A copy of the message after each public send and edit by the bot, so also the count of those."""
        self.ephemeral_history = []
        self.reactions = {}
        """The bot's emoji, by message."""
        self.forbidden = ""
        """Why the bot may not write here, if it may not."""
        self.allows_text = self.allows_reactions = True
        self.allows = {"photo", "animation", "document"}
        self.moved_to = None
        self.recent_calls = deque()
        self.busy_until = 0.0
        self.linked = False
        """Whether it is a channel's discussion group."""
        self.join_to_send = False
        """Whether people must join it to comment."""
        self.other_bots_heard = []
        """The commands that the group's other bots were sent."""
        self._last_id = 0
        self._ephemerals = {}

    @property
    def key(self):
        return f"telegram:{self.id}"

    @property
    def allows_media(self):
        return bool(self.allows)

    @allows_media.setter
    def allows_media(self, allowed):
        self.allows = {"photo", "animation", "document"} if allowed else set()

    def json(self):
        name = "first_name" if self.type == "private" else "title"
        return {"id": self.id, "type": self.type, name: self.title} | (
            {"is_forum": True} if self.topics else {}
        )

    def full_json(self):
        linked = {"linked_chat_id": LINKED_CHANNEL["id"]} if self.linked else {}
        return self.json() | linked | ({"join_to_send_messages": True} if self.join_to_send else {})

    # Messages

    def add(self, sender, **fields):
        self._last_id = round(self._last_id + 0.0001, 4) if fields.get("only_for") else int(self._last_id) + 1
        message = Message(self, self._last_id, sender, int(self.telegram.now()), **fields)
        self.by_id[message.id] = message
        if message.only_for:  # The lowest free id, since the real server may use one again too.
            theirs = self._ephemerals.setdefault(message.only_for.id, {})
            message.ephemeral_id = next(number for number in itertools.count(1) if number not in theirs)
            theirs[message.ephemeral_id] = message
        return message

    def public(self, message_id):
        message = self.by_id.get(message_id)
        return message if message and not message.only_for else None

    def ephemeral(self, user_id, ephemeral_id):
        return self._ephemerals.get(user_id, {}).get(ephemeral_id)

    def announce(self, sender, **extra):
        """A service message, which every bot receives."""
        self.telegram.push(message=self.add(sender, extra=extra).json())

    def delete(self, message):
        """Telegram does not tell bots of this."""
        del self.by_id[message.id]
        if message.only_for:
            del self._ephemerals[message.only_for.id][message.ephemeral_id]
        self.telegram.transcript.deleted(message)

    def expire_ephemerals(self):
        for message in [message for message in self.by_id.values() if message.only_for]:
            self.delete(message)

    def topic(self, name, creator):
        root = self.add(creator.json, extra={"forum_topic_created": {"name": name, "icon_color": 0}})
        root.topic = root.id
        self.topics[root.id] = root
        return Topic(self, root.id)

    def comments(self, text="Game night!"):
        """The linked channel posts. Every comment under the post is a reply to its copy in this group."""
        self.linked = True
        origin = {"type": "channel", "chat": LINKED_CHANNEL, "message_id": 1, "date": 1}
        extra = {"sender_chat": LINKED_CHANNEL, "is_automatic_forward": True, "forward_origin": origin}
        post = self.add(_SERVICE_ACCOUNT, text=text, extra=extra)
        if self.bot_is_admin or not self.telegram.privacy_mode:
            self.telegram.push(message=post.json())
        return Comments(self, post)

    # Members

    def status_of(self, user):
        return self.statuses.get(user) or ("administrator" if user in self.admins else "member")

    def has(self, user):
        return self.status_of(user) not in ("left", "kicked")

    def lets_write(self, user, place):
        """Someone who has not joined can comment under a channel's post, with the status `left`."""
        guest = self.status_of(user) == "left" and place.post and not self.join_to_send
        return guest or self.status_of(user) in ("member", "administrator")

    def set_status(self, user, status, by=None, announced=True):
        """Large groups have no service message for this, and only an admin bot gets the update."""
        old, was_in, by = self.status_of(user), self.has(user), (by or user).json
        self.statuses[user] = None if status == "member" else status
        if self.bot_is_admin:
            self.telegram.push(chat_member=self._change(user.json, old, status, by))
        if announced and was_in and not self.has(user):
            self.announce(by, left_chat_member=user.json)
        elif announced and self.has(user) and not was_in:
            self.announce(by, new_chat_members=[user.json])

    def ban(self, user, by=None, announced=True):
        self.set_status(user, "kicked", by, announced)

    def mute(self, user, by=None):
        self.set_status(user, "restricted", by)

    def bot_becomes(self, old, new, by):
        self.bot_is_admin = new == "administrator"
        self.telegram.push(my_chat_member=self._change(self.telegram.me, old, new, by))

    def _change(self, user, old, new, by):
        members = {"old_chat_member": member_json(user, old), "new_chat_member": member_json(user, new)}
        return {"chat": self.json(), "from": by, "date": int(self.telegram.now()), **members}

    def upgrade(self, by, announce=True):
        """Turns a basic group into a supergroup, which it returns. Old messages stay behind."""
        new = self.moved_to = self.telegram.group(self.title)
        new.admins, new.statuses = self.admins, self.statuses
        if announce:
            new.bot_becomes("left", "member", by.json)
            self.announce(by.json, migrate_to_chat_id=new.id)
            new.announce(ANONYMOUS_ADMIN, migrate_from_chat_id=self.id, sender_chat=new.json())
        return new


def member_json(user, status):
    return {"user": user, "status": status} | _STATUS_FIELDS.get(status, {})
