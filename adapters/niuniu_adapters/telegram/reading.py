"""Messages and presses, as the Bot API writes them, read into Requests."""

import re

from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import UNKNOWN
from niuniu.commands.parser import read_command
from niuniu.model.request import Account, Group, Person, Request
from niuniu_adapters.telegram.wire import Json

NAME = "telegram"

_SLASHED = re.compile(r"\s*[/／]([^\s@]*)(?:@([A-Za-z0-9_]+))?(.*)", re.DOTALL)
_MENTIONS = ("mention", "text_mention")


def key_of(native_id: int) -> str:
    return f"{NAME}:{native_id}"


def group_of(chat: Json) -> Group | None:
    return None if chat["type"] == "private" else Group(key_of(chat["id"]), chat.get("title", ""))


def topic_of(message: Json) -> str:
    # Reply chains have a thread id too, and so may a DM.
    in_topic = message.get("is_topic_message") and message["chat"]["type"] != "private"
    return str(message["message_thread_id"]) if in_topic else ""


def read_press(query: Json) -> Request:
    message = query["message"]
    return Request(
        id=f"{NAME}:press:{query['id']}",
        community=group_of(message["chat"]),
        channel=topic_of(message),
        person=_person(query["from"]),
        action=decode(query.get("data", "")),
        pressed=True,
    )


def read_message(message: Json, bot_id: int, username: str) -> Request | None:
    """None if the message is not meant for us."""
    if "text" not in message or "forward_origin" in message or message.get("is_automatic_forward"):
        return None
    chat, author = message["chat"], _author(message)
    if author.account is Account.BOT:
        return None
    group, replied = group_of(chat), message.get("reply_to_message")
    if replied and "forum_topic_created" in replied:
        replied = None
    answers_us = replied is not None and replied.get("from", {}).get("id") == bot_id

    mentions = [entity for entity in message.get("entities", ()) if entity["type"] in _MENTIONS]
    text, named = _without(message["text"], mentions)
    addressee = ""
    if slashed := _SLASHED.fullmatch(text):
        text, addressee = f"/{slashed[1]}{slashed[3]}", slashed[2] or ""
        if addressee and addressee.lower() != username.lower():
            return None
    elif group and not answers_us:
        return None
    action = read_command(text.strip())
    if group and action.command == UNKNOWN and not addressee:
        return None
    return Request(
        id=f"{NAME}:{chat['id']}:{message['message_id']}",
        community=group,
        channel=topic_of(message),
        person=author,
        action=action,
        moderator=message.get("sender_chat", {}).get("id") == chat["id"],
        target=_target(None if answers_us else replied, mentions, named),
    )


def _without(text: str, mentions: list[Json]) -> tuple[str, list[str]]:
    """The text less its mentions, lest a name be read as an amount, and the mentions' own words."""
    encoded, named = text.encode("utf-16-le", "replace"), []
    for mention in reversed(mentions):
        start, end = 2 * mention["offset"], 2 * (mention["offset"] + mention["length"])
        named.append(encoded[start:end].decode("utf-16-le", "replace"))
        encoded = encoded[:start] + " ".encode("utf-16-le") + encoded[end:]
    return encoded.decode("utf-16-le", "replace"), named


def _target(replied: Json | None, mentions: list[Json], named: list[str]) -> Person | None:
    if len(mentions) == 1 and "user" in mentions[0]:
        return _person(mentions[0]["user"])
    if not replied:
        return None
    # A bot cannot look up an @username. If it may be somebody else's, the core had better ask.
    handle = "@" + replied.get("from", {}).get("username", "")
    return _author(replied) if all(name.lower() == handle.lower() for name in named) else None


def _author(message: Json) -> Person:
    if stand_in := message.get("sender_chat"):
        return Person(key_of(stand_in["id"]), stand_in.get("title", ""), account=Account.ANONYMOUS)
    return _person(message["from"])


def _person(user: Json) -> Person:
    name = f"{user.get('first_name', '')} {user.get('last_name', '')}".strip()
    account = Account.BOT if user.get("is_bot") else Account.HUMAN
    return Person(key_of(user["id"]), name, user.get("language_code", ""), account)
