"""Telegram's ids as the core's keys and message ids, and back."""

from niuniu.chat.platform import Address
from niuniu.model.ids import native_id
from niuniu.model.request import Sent
from niuniu_adapters.telegram.wire import Json

NAME = "telegram"
SOME_IMAGE = "?"
"""The `Sent.image` of a message that has a picture, when we do not know which."""


def key_of(number: int) -> str:
    return f"{NAME}:{number}"


def number_of(key: str) -> int:
    return int(native_id(key))


def sent_of(message: Json) -> Sent:
    """Telegram gives an expired ephemeral message's id to another, so its id here also holds its date."""
    image = SOME_IMAGE if any(kind in message for kind in ("photo", "animation", "document")) else ""
    if "ephemeral_message_id" in message:
        return Sent(f"e{message['ephemeral_message_id']}.{message['date']}", image, ephemeral=True)
    return Sent(str(message["message_id"]), image)


def ephemeral_number(sent: Sent) -> int:
    return int(sent.id.removeprefix("e").partition(".")[0])


def target(to: Address, sent: Sent) -> Json:
    """The parameters that name a message in an edit or a deletion."""
    if not to.viewer:
        return {"chat_id": number_of(to.chat), "message_id": int(sent.id)}
    return {
        "chat_id": number_of(to.chat),
        "receiver_user_id": number_of(to.viewer),
        "ephemeral_message_id": ephemeral_number(sent),
    }
