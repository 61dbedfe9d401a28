"""Putting a picture on a message, and doing with less for a while in a chat where that has failed."""

from dataclasses import replace
from enum import IntEnum

from niuniu.chat.delivery.post import Rendered
from niuniu.chat.platform import Address, Outgoing, TooRich
from niuniu.model.clock import MINUTE, Clock
from niuniu.views.painter import Painter

_REFUSED_SECONDS = 10 * MINUTE
_FAILED_SECONDS = MINUTE


class Richness(IntEnum):
    BARE = 0
    """The plainest form that the platform has."""
    TEXT = 1
    STILL = 2
    ANIMATED = 3


class Uploads:
    def __init__(self, painter: Painter | None, clock: Clock) -> None:
        """With no painter, the platform draws pictures by itself."""
        self._painter = painter
        self._clock = clock
        self._lowered: dict[tuple[str, str], tuple[Richness, float]] = {}
        """By chat and channel: the most that is sent there, and until when."""

    async def with_picture(self, to: Address, rendered: Rendered) -> Outgoing:
        screen, image = rendered.screen.by_the_wall(self._clock.skew()), None
        allowed, until = self._lowered.get(_place(to), (Richness.ANIMATED, 0))
        if until <= self._clock.now():
            allowed = Richness.ANIMATED
        if self._painter and screen.picture and allowed >= Richness.STILL:
            drawn = screen if allowed is Richness.ANIMATED else replace(screen, animated=False)
            paint, ready = self._painter.paint, self._painter.ready
            image = await paint(drawn) if rendered.waits_for_picture else ready(drawn)
        return Outgoing(screen, image, bare=allowed is Richness.BARE, secret=rendered.secret)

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


def _place(to: Address) -> tuple[str, str]:
    return to.chat, "" if to.private else to.channel
