"""Messages and presses, as the Bot API writes them, read into Requests."""

import re
from collections.abc import Callable

from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import UNKNOWN
from niuniu.commands.parser import heard_in_reply, overheard, read_command
from niuniu.model.request import Account, Action, Group, Heard, Person, Request
from niuniu_adapters.telegram.ids import NAME, key_of, sent_of
from niuniu_adapters.telegram.wire import Json

_SLASHED = re.compile(r"\s*[/／]([^\s@]*)(?:@([A-Za-z0-9_]+))?(.*)", re.DOTALL)


def group_of(chat: Json) -> Group | None:
    return Group(key_of(chat["id"]), chat.get("title", "")) if chat["type"] != "private" else None


def read_press(query: Json, channel: str) -> Request:
    return Request(
        id=f"{NAME}:press:{query['id']}",
        community=group_of(query["message"]["chat"]),
        channel=channel,
        person=_person(query["from"]),
        action=decode(query.get("data", "")),
        pressed=True,
    )


def read_message(message: Json, channel: str, bot_id: int, username: str) -> Request | None:
    """None if the message is no command, or is another bot's. The core decides what slashless text may do."""
    if "text" not in message or "forward_origin" in message or message.get("is_automatic_forward"):
        return None
    chat, author, sent = message["chat"], _author(message), sent_of(message)
    if author.account is Account.BOT:
        return None
    group = group_of(chat)
    text, target = _take_target(message, bot_id, username)
    addressee, heard = "", Heard.ADDRESSED
    read: Callable[[str], Action | None] = read_command
    if slashed := _SLASHED.fullmatch(text):
        text, addressee = f"/{slashed[1]}{slashed[3]}", slashed[2] or ""
        if addressee and addressee.lower() != username.lower():
            return None
    elif group and sent.ephemeral:  # It replies to an ephemeral message of ours, which Telegram may omit.
        heard, read = Heard.AT_TABLE, heard_in_reply
    elif group:
        heard, read = Heard.ELSEWHERE, heard_in_reply if is_from(replied_to(message), bot_id) else overheard
    action = read(text.strip())
    if action is None or (group and action.command == UNKNOWN and not addressee):
        return None
    return Request(
        id=f"{NAME}:{chat['id']}:{sent.id}" + (f":{author.key}" if sent.ephemeral else ""),
        community=group,
        channel=channel,
        person=author,
        action=action,
        moderator=message.get("sender_chat", {}).get("id") == chat["id"],
        target=target,
        heard=heard,
    )


def replied_to(message: Json) -> Json | None:
    """A message in a topic or under a channel's post is written as a reply to it, which means nothing."""
    replied: Json = message.get("reply_to_message", {})
    return (
        None if "forum_topic_created" in replied or replied.get("is_automatic_forward") else replied or None
    )


def is_mode_menu(message: Json) -> bool:
    """Whether the message is the screen of a table's choices, which no table or panel is."""
    rows = message.get("reply_markup", {}).get("inline_keyboard", ())
    actions = (decode(button.get("callback_data", "")) for row in rows for button in row)
    return any(action.command in ("open", "setup") and action.text for action in actions)


def is_from(message: Json | None, user_id: int) -> bool:
    return bool(message and message.get("from", {}).get("id") == user_id)


def _take_target(message: Json, bot_id: int, username: str) -> tuple[str, Person | None]:
    """The person whom a message points at, and its text without their name, lest that be read as an amount.

    A bot cannot look up an @handle, so anyone else's stays in the text for the core to find.
    """
    replied = replied_to(message)
    target = _author(replied) if replied and not is_from(replied, bot_id) else None
    known = {f"@{handle}".lower() for handle in (username, target.handle if target else "")}
    text, tapped, others = message["text"].encode("utf-16-le", "replace"), [], False
    for entity in reversed(message.get("entities", ())):
        start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
        if entity["type"] == "text_mention":
            tapped.append(_person(entity["user"]))
        elif entity["type"] != "mention":
            continue
        elif text[start:end].decode("utf-16-le", "replace").lower() not in known:
            others = True
            continue
        text = text[:start] + " ".encode("utf-16-le") + text[end:]
    if others or tapped:
        target = tapped[0] if len(tapped) == 1 and not others else None
    return text.decode("utf-16-le", "replace"), target


def _author(message: Json) -> Person:
    if stand_in := message.get("sender_chat"):
        return Person(key_of(stand_in["id"]), stand_in.get("title", ""), account=Account.ANONYMOUS)
    return _person(message["from"])


def _person(user: Json) -> Person:
    name = f"{user.get('first_name', '')} {user.get('last_name', '')}".strip()
    account = Account.BOT if user.get("is_bot") else Account.HUMAN
    return Person(key_of(user["id"]), name, user.get("language_code", ""), account, user.get("username", ""))
