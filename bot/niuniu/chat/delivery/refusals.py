"""The line that the log gets for each call that a platform refuses."""

import logging
from typing import Literal

from niuniu.chat.platform import Address, DeliveryError, MessageGone, Rejected, Unreachable

log = logging.getLogger(__name__)

Call = Literal["a message", "an edit", "a deletion", "a reaction"]


def log_refusal(platform: str, what: Call, to: Address, error: DeliveryError) -> None:
    """It names the community, so that the host can find it, but never a person."""
    where = "in a DM" if to.private else f"{'for one person ' if to.viewer else ''}in {to.chat}"
    reason = f"{type(error).__name__}: {error}".rstrip(": ")
    log.log(_level(what, to, error), "%s did not take %s %s (%s)", platform.title(), what, where, reason)


def _level(what: Call, to: Address, error: DeliveryError) -> int:
    """Closed DMs, deleted messages and groups without reactions are part of every evening."""
    if isinstance(error, MessageGone) or (isinstance(error, Unreachable) and (to.private or to.viewer)):
        return logging.INFO
    if isinstance(error, Rejected):
        return logging.INFO if what in ("a reaction", "a deletion") else logging.ERROR
    return logging.WARNING
