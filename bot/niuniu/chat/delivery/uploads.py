"""Putting a picture on a message, and doing with less for a while in a chat where that has failed."""

import asyncio
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from niuniu.chat.delivery.post import Rendered
from niuniu.chat.platform import Address, Outgoing, TooRich
from niuniu.model.clock import MINUTE, Clock
from niuniu.model.picture import Image
from niuniu.model.screen import Screen
from niuniu.views.painter import Painter

_REFUSED_SECONDS = 10 * MINUTE
_FAILED_SECONDS = MINUTE
_OPTIONAL_WAIT_SECONDS = 0.4
_PAINTER_REST_SECONDS = 5
"""For how long optional pictures are not even begun, once the painter has been late with one."""


class Richness(IntEnum):
    BARE = 0
    """The plainest form that the platform has."""
    TEXT = 1
    STILL = 2
    ANIMATED = 3


class _Place(NamedTuple):
    """A channel's ephemeral messages are a place of their own, since they can fail where others pass."""

    chat: str
    channel: str
    ephemeral: bool


class Uploads:
    def __init__(self, painter: Painter | None, clock: Clock) -> None:
        """With no painter, the platform draws pictures by itself."""
        self._painter = painter
        self._clock = clock
        self._lowered: dict[_Place, tuple[Richness, float]] = {}
        """The most that is sent to a place, and until when."""
        self._painter_rests_until = 0.0

    async def with_picture(
        self, to: Address, rendered: Rendered, late: bool = False, showing: bool = False
    ) -> Outgoing:
        """`late` says that calls are behind, and `showing` that the message has this picture already."""
        screen, image = rendered.screen.by_the_wall(self._clock.skew()), None
        allowed, until = self._lowered.get(_place(to), (Richness.ANIMATED, 0))
        if until <= self._clock.now():
            allowed = Richness.ANIMATED
        if self._painter and screen.picture and allowed >= Richness.STILL:
            drawn = screen if allowed is Richness.ANIMATED else replace(screen, animated=False)
            if not rendered.optional_picture:
                paint, ready = self._painter.paint, self._painter.ready
                image = await paint(drawn) if rendered.waits_for_picture else ready(drawn)
            elif showing or not (late or self._clock.now() < self._painter_rests_until):
                image = await self._paint_quickly(self._painter, drawn)
        return Outgoing(screen, image, bare=allowed is Richness.BARE, secret=rendered.secret)

    async def _paint_quickly(self, painter: Painter, screen: Screen) -> Image | None:
        try:
            return await asyncio.wait_for(painter.paint(screen), _OPTIONAL_WAIT_SECONDS)
        except TimeoutError:
            self._painter_rests_until = self._clock.now() + _PAINTER_REST_SECONDS
            return None

    def step_down(self, to: Address, message: Outgoing, error: Exception) -> bool:
        """Note a failure that may be the picture's fault. Says whether there is a plainer form to try."""
        if isinstance(error, TooRich) and not message.bare:
            animated = message.image and message.image.animated
            allowed, seconds = Richness.STILL if animated else Richness.BARE, _REFUSED_SECONDS
        elif message.image:  # A still would most likely hang as long, and the round is waiting.
            allowed, seconds = Richness.TEXT, _FAILED_SECONDS
        else:
            return False
        now = self._clock.now()
        self._lowered = {place: entry for place, entry in self._lowered.items() if entry[1] > now}
        self._lowered[_place(to)] = (allowed, now + seconds)
        return True


def _place(to: Address) -> _Place:
    return _Place(to.chat, "" if to.private else to.channel, bool(to.viewer))
