"""Telegram's refusals, in delivery's terms. Most differ only in their wording."""

import warnings
from datetime import timedelta

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError
from telegram.warnings import PTBDeprecationWarning

from niuniu.chat.platform import (
    DeliveryError,
    MessageGone,
    Moved,
    Rejected,
    SlowDown,
    TooRich,
    Unavailable,
    Unreachable,
)
from niuniu_adapters.telegram.ids import key_of

_MISSING = (
    "to edit not found",
    "to delete not found",
    "to react not found",
    "message not found",
    "message_id_invalid",
)
_FROZEN = ("message can't be", "message media can't be edited")
_NO_CHAT = (
    "chat not found",
    "thread not found",
    "topic_closed",
    "topic_deleted",
    "peer_id_invalid",
    "channel_private",
    "deactivated",
    "have no write access",
    "chat_write_forbidden",
)
_NO_RIGHT = ("rights", "forbidden", "chat_restricted")

# The library warns whenever it builds a RetryAfter that its delay will become a timedelta. We take either.
warnings.filterwarnings("ignore", ".*`retry_after`", PTBDeprecationWarning)


def says(error: TelegramError, *phrases: str) -> bool:
    text = error.message.lower()
    return any(phrase in text for phrase in phrases)


def wait_of(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def is_missing(error: TelegramError) -> bool:
    """Whether the message that the call named has been deleted."""
    return says(error, *_MISSING)


def lacks_method(error: TelegramError) -> bool:
    """The library takes any 404 for a wrong token."""
    return says(error, "http 404") or (isinstance(error, InvalidToken) and not says(error, "unauthorized"))


def translate(error: TelegramError, rich: bool, editing: bool) -> DeliveryError:
    """`rich` says that the call carried a picture or a file, without which it might pass."""
    if (rich or editing) and lacks_method(error):
        return (TooRich if rich else MessageGone)(error.message)
    if isinstance(error, RetryAfter):
        return SlowDown(wait_of(error))
    if isinstance(error, ChatMigrated):
        return Moved(key_of(error.new_chat_id))
    if isinstance(error, Forbidden):
        return Unreachable(error.message)
    if not isinstance(error, BadRequest):
        return (TooRich if rich and says(error, "too large", "413") else Unavailable)(error.message)
    if says(error, *_MISSING, *_FROZEN):
        return MessageGone(error.message)
    if says(error, *_NO_CHAT):
        return Unreachable(error.message)
    if rich:
        return TooRich(error.message)
    return (Unreachable if says(error, *_NO_RIGHT) else Rejected)(error.message)
