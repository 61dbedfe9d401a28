"""Discord's refusals, as the core's DeliveryErrors."""

import re
from typing import Any

import aiohttp

from niuniu.chat.platform import (
    DeliveryError,
    DmsSuspended,
    MessageGone,
    Rejected,
    SlowDown,
    TooRich,
    Unavailable,
    Unreachable,
)

NETWORK_ERRORS = (aiohttp.ClientError, OSError)  # A TimeoutError is an OSError.


class Expired(Unavailable):
    """An interaction's token is dead. The same message may still get through by another route."""


class AlreadyAnswered(Unavailable):
    """The interaction has had its first response, from an earlier try or an earlier delivery."""


class Banned(SlowDown):
    """This machine's address is blocked, whatever it asks for."""


class Declined(Unavailable):
    """A 403 or 404 with no code that we know. It may come from a proxy, so it must not end a round."""


class Forbidden(Unreachable):
    """A permission is missing, and Discord does not say which."""


class NotAMember(Unreachable):
    """The person has left the server, or was removed from it."""


class NoAccess(Unreachable):
    """The channel is hidden from the bot, or is a private thread that it is not in."""


_CODES: dict[int, tuple[type[DeliveryError], str]] = {
    10003: (Unreachable, "the channel is gone"),
    10004: (Unreachable, "the server is gone"),
    10007: (NotAMember, "they are not in the server"),
    10008: (MessageGone, "the message is gone"),
    10011: (Rejected, "the role is gone"),
    10013: (NotAMember, "the account is gone"),
    10015: (Expired, "the interaction is unknown"),
    10062: (Expired, "the interaction was answered too late"),
    20009: (TooRich, "the picture was filtered"),
    20026: (DmsSuspended, "Discord has flagged the bot for spam; appeal at https://dis.gd/app-quarantine"),
    30046: (MessageGone, "the message is too old to edit again"),  # It comes as a 429.
    40003: (DmsSuspended, "the bot has opened DMs too fast"),
    40005: (TooRich, "the upload is too large"),
    40060: (AlreadyAnswered, "the interaction was already answered"),
    50001: (NoAccess, "the bot cannot see the channel"),
    50005: (MessageGone, "the message is another bot's"),
    50007: (Unreachable, "their DMs are closed"),
    50008: (Unreachable, "the channel takes no messages"),
    50013: (Forbidden, "the bot lacks a permission"),
    50027: (Expired, "the interaction has expired"),
    50033: (Unreachable, "the account takes no DMs"),
    50083: (MessageGone, "the thread is archived"),  # A new message reopens it.
    50240: (Rejected, "the Activity's entry point was left out"),
    50278: (Unreachable, "they share no server with the bot"),
    160005: (Unreachable, "the thread is locked"),
    200000: (Rejected, "AutoMod blocked the message"),
    400001: (TooRich, "uploads are limited in this server"),
}
_BAN_SECONDS = 60
"""How long to wait out a ban of unstated length, before asking again."""
_FIELD = re.compile(r"^In ([a-z0-9_.]+): ", re.MULTILINE)


def refusal(status: int, code: int, explanation: str = "", *, rich: bool = False) -> DeliveryError:
    """`rich` says that the message has a plainer form, which is worth trying if this one is invalid.

    Discord's `explanation` can quote the message, so only the paths of the fields that it names are kept.
    """
    fields = _FIELD.findall(explanation)
    where = f" in {', '.join(fields)}" if fields else ""
    if code in _CODES:
        kind, reason = _CODES[code]
        if rich and kind is Forbidden:  # It may be only the picture that is forbidden.
            kind = TooRich
        return kind(f"{reason} (Discord error {code}{where})")
    text = f"Discord answered HTTP {status} (error {code}{where})"
    if status in (400, 413):
        about_a_link = any(field.endswith(".url") for field in fields)
        return TooRich(text) if rich and not about_a_link else Rejected(text)
    return Declined(text) if status in (403, 404) else Unavailable(text)


def rate_limit(body: dict[str, Any], retry_after_header: str) -> DeliveryError:
    """The meaning of a 429. One whose body has no `retry_after`, JSON or not, is a ban of our address."""
    if body.get("code") in _CODES:
        return refusal(429, body["code"])
    if "retry_after" in body:
        return SlowDown(body["retry_after"], everywhere=body.get("global", False))
    return Banned(float(retry_after_header) if retry_after_header.isdecimal() else _BAN_SECONDS, True)
