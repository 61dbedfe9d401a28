"""Discord's refusals, as the core's DeliveryErrors."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from niuniu.delivery.platform import (
    DeliveryError,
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


class Declined(Unavailable):
    """A 403 or 404 with no code that we know. It may come from a proxy, so it must not end a round."""


class Forbidden(Unreachable):
    """A permission is missing, and Discord does not say which."""


_CODES: dict[int, tuple[type[DeliveryError], str]] = {
    10003: (Unreachable, "the channel is gone"),
    10004: (Unreachable, "the server is gone"),
    10008: (MessageGone, "the message is gone"),
    10013: (Unreachable, "the account is gone"),
    10015: (Expired, "the interaction is unknown"),
    10062: (Expired, "the interaction was answered too late"),
    20009: (TooRich, "the picture was filtered"),
    30046: (MessageGone, "the message is too old to edit again"),
    # Waiting would hold up the whole table, and there is another way to show a hand.
    40003: (Unreachable, "DMs are being opened too fast"),
    40005: (TooRich, "the upload is too large"),
    40060: (AlreadyAnswered, "the interaction was already answered"),
    50001: (Unreachable, "the bot cannot see the channel"),
    50005: (MessageGone, "the message is another bot's"),
    50007: (Unreachable, "their DMs are closed"),
    50008: (Unreachable, "the channel takes no messages"),
    50013: (Forbidden, "the bot lacks a permission"),
    50027: (Expired, "the interaction has expired"),
    50033: (Unreachable, "the account takes no DMs"),
    50083: (MessageGone, "the thread is archived"),  # A new message reopens it.
    50278: (Unreachable, "they share no server with the bot"),
    160005: (Unreachable, "the thread is locked"),
    200000: (Rejected, "AutoMod blocked the message"),
    400001: (TooRich, "uploads are limited in this server"),
}
_DEFAULT_WAIT_SECONDS = 5.0


@contextmanager
def translated(*, rich: bool) -> Iterator[None]:
    """The cause is dropped, since its text can quote the message, or a URL with an interaction's token."""
    try:
        yield
    except discord.RateLimited as error:
        raise SlowDown(error.retry_after) from None
    except discord.HTTPException as error:
        raise _meaning(error, rich) from None
    except NETWORK_ERRORS as error:
        raise Unavailable(f"Discord could not be reached ({type(error).__name__})") from None


def _meaning(error: discord.HTTPException, rich: bool) -> DeliveryError:
    if error.code in _CODES:
        kind, reason = _CODES[error.code]
        return kind(f"{reason} (Discord error {error.code})")
    if error.status == 429:
        wait = error.response.headers.get("Retry-After", "")
        return SlowDown(float(wait) if wait.isdecimal() else _DEFAULT_WAIT_SECONDS)
    text = f"Discord answered {error.status} (error {error.code})"
    if error.status in (400, 413):
        return TooRich(text) if rich else Rejected(text)
    return Declined(text) if error.status in (403, 404) else Unavailable(text)
