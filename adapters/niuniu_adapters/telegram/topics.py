"""Where in a group a message is, which the core calls its channel.

The group itself is "". A forum topic is its id, such as `7`. The comments under a channel's post are `c` and
the id of the post's copy in the discussion group, such as `c12`. Any other chain of replies is no place.
"""

import re

from niuniu.chat.platform import Address
from niuniu.model.request import Sent
from niuniu_adapters.telegram.ids import number_of
from niuniu_adapters.telegram.recent import Recent
from niuniu_adapters.telegram.wire import Json

_COMMENTS = "c"
_SUPERGROUP_BASE = -(10**12)


class Topics:
    """Remembers what an update may leave out: a deleted message's topic, and which threads are comments."""

    def __init__(self) -> None:
        self._channels: Recent[tuple[int, int], str] = Recent()
        """By chat and message, for messages in a topic and for channel posts."""

    def remember(self, to: Address, sent: Sent) -> None:
        if to.channel and not to.private:
            if not sent.ephemeral:
                self._channels[number_of(to.chat), int(sent.id)] = to.channel
            if post := _post_of(to):
                self._channels[number_of(to.chat), post] = to.channel

    def channel_of(self, message: Json) -> str:
        chat = message["chat"]
        if chat["type"] == "private":  # A DM can have topics too.
            return ""
        # An ephemeral message is marked as in a topic in any thread, comments included.
        if message.get("is_topic_message") and chat.get("is_forum"):
            return str(message["message_thread_id"])
        for post in (message, message.get("reply_to_message", {})):
            if post.get("is_automatic_forward"):
                channel = self._channels[chat["id"], post["message_id"]] = f"{_COMMENTS}{post['message_id']}"
                return channel
        return self._channels.get((chat["id"], message.get("message_thread_id") or message["message_id"]), "")


def destination(to: Address, reply_to: str = "") -> Json:
    """The parameters that make a send arrive there. Only a reply to a post appears in its comments."""
    post = _post_of(to)
    replied = int(reply_to or post or 0)
    return {
        "chat_id": number_of(to.chat),
        "message_thread_id": int(to.channel) if to.channel and not (post or to.private) else None,
        "reply_parameters": {"message_id": replied, "allow_sending_without_reply": True} if replied else None,
    }


def link(to: Address, sent: Sent | None) -> str:
    chat, post = _SUPERGROUP_BASE - number_of(to.chat), _post_of(to)
    message = sent.id if sent and not sent.ephemeral else ""
    if post:
        path = f"{message}?thread={post}" if message else str(post)
    else:
        path = "/".join(part for part in (to.channel, message) if part)
    # Only a supergroup's messages and topics have addresses.
    return f"https://t.me/c/{chat}/{path}" if chat > 0 and path else ""


def _post_of(to: Address) -> int | None:
    post = re.fullmatch(rf"{_COMMENTS}([0-9]+)", to.channel)
    return int(post[1]) if post else None
