"""Writing a message whose link button Discord may refuse, as it does an address with no dot in its host."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from niuniu.chat.platform import Rejected
from niuniu_adapters.discord.messages import Content

log = logging.getLogger(__name__)

T = TypeVar("T")


async def write(attempt: Callable[[Content], Awaitable[T]], content: Content) -> T:
    """If the message is rejected, it is tried once more with each link's address as text."""
    try:
        return await attempt(content)
    except Rejected as error:
        if not content.links:
            raise
        log.info("A link on Discord goes as text, and not as a button: %s", error)
    return await attempt(content.with_links_as_text())
