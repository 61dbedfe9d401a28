"""Drawing off the event loop. A picture that is late or fails is left out: the text tells it all."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from niuniu.model.picture import Image
from niuniu.model.screen import Screen
from niuniu.views.pictures import draw, warm_up

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1.2
_STILL_FROM = 4
_NONE_FROM = 40
"""Pictures waiting, from which new ones are not animated, and are not drawn."""


class Painter:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "painter")
        self._waiting = 0
        # A hand's message is edited several times around one picture.
        self._draw = lru_cache(maxsize=32)(draw)

    async def warm_up(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, warm_up)

    async def paint(self, screen: Screen) -> Image | None:
        if screen.picture is None or self._waiting >= _NONE_FROM:
            return None
        animated = screen.animated and self._waiting < _STILL_FROM
        self._waiting += 1
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(
                    self._thread, self._draw, screen.picture, animated
                )
        except TimeoutError:
            log.warning("A picture took too long, and was left out")
        except Exception as error:
            # Only the kind of fault: its text could hold somebody's cards.
            log.error("A %s could not be drawn: %s", type(screen.picture).__name__, type(error).__name__)
        finally:
            self._waiting -= 1
        return None

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
