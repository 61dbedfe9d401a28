"""Telegram's refusals, in delivery's terms. Most differ only in their wording."""

import re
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
_CODES = {BadRequest: 400, Forbidden: 403}
_QUOTED = re.compile(r"""(?<= )(["']).*\1(?= |$)|\S+://\S+""", re.DOTALL)

# The library warns whenever it builds a RetryAfter that its delay will become a timedelta. We take either.
warnings.filterwarnings("ignore", ".*`retry_after`", PTBDeprecationWarning)


def says(error: TelegramError, *phrases: str) -> bool:
    text = error.message.lower()
    return any(phrase in text for phrase in phrases)


def reason_of(error: TelegramError) -> str:
    """For the log. Telegram quotes what it refuses, which may be a name or someone's personal link."""
    code = _CODES.get(type(error))
    return f"{_QUOTED.sub('…', error.message)} ({code})" if code else error.message


def refuses_a_link(error: TelegramError) -> bool:
    return says(error, "button url", "button_url_invalid")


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
    reason = reason_of(error)
    if (rich or editing) and lacks_method(error):
        return (TooRich if rich else MessageGone)(reason)
    if isinstance(error, RetryAfter):
        return SlowDown(wait_of(error))
    if isinstance(error, ChatMigrated):
        return Moved(key_of(error.new_chat_id))
    if isinstance(error, Forbidden):
        return Unreachable(reason)
    if not isinstance(error, BadRequest):
        return (TooRich if rich and says(error, "too large", "413") else Unavailable)(reason)
    if says(error, *_MISSING, *_FROZEN):
        return MessageGone(reason)
    if says(error, *_NO_CHAT):
        return Unreachable(reason)
    if rich:
        return TooRich(reason)
    return (Unreachable if says(error, *_NO_RIGHT) else Rejected)(reason)
