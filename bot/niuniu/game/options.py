"""Someone's legal moves in the round. Guards, buttons, robots and "who is awaited" all read these."""

from collections.abc import Iterable
from typing import NamedTuple

from niuniu.game.hands import Kind


class Options(NamedTuple):
    bids: range = range(0)
    bets: range = range(0)
    push: int = 0
    """The one amount beyond `bets` that a push allows."""
    declare: bool = False
    special: Kind | None = None
    """The special hand that they need only confirm. It is secret, so `combined` leaves it out."""

    def __bool__(self) -> bool:
        return bool(self.bids or self.bets or self.declare)


NO_OPTIONS = Options()


def combined(everyone: Iterable[Options]) -> Options:
    """What at least one of them may do, for buttons that they all share."""
    every = [NO_OPTIONS, *everyone]
    return Options(
        max((options.bids for options in every), key=len),
        max((options.bets for options in every), key=len),
        max(options.push for options in every),
        any(options.declare for options in every),
    )
