"""Someone's legal moves in the round. Guards, buttons, robots and "who is awaited" all read these."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, ParamSpec

from niuniu.game.hands import Kind
from niuniu.game.transition import Stalled
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refused

_ROUND_AMOUNTS = 4


class Options(NamedTuple):
    bids: range = range(0)
    bets: range = range(0)
    push: int = 0
    """The one amount beyond `bets` that a push allows."""
    piles: tuple[int, ...] = ()
    """The most that they may add to each pile; 0 where they may add nothing."""
    backs: tuple[PlayerId, ...] = ()
    """Whose hands they may back from the line, with any bet that the match allows."""
    declare: bool = False
    special: Kind | None = None
    """The special hand that they need only confirm. It is secret, so `combined` leaves it out."""

    def __bool__(self) -> bool:
        return bool(self.bids or self.bets or self.backs or self.declare)


NO_OPTIONS = Options()


def combined(everyone: Iterable[Options]) -> Options:
    """What at least one of them may do, for buttons that they all share."""
    every = [NO_OPTIONS, *everyone]
    return Options(
        bids=max((options.bids for options in every), key=len),
        bets=max((options.bets for options in every), key=len),
        push=max(options.push for options in every),
        backs=max((options.backs for options in every), key=len),
        declare=any(options.declare for options in every),
    )


class Offer(NamedTuple):
    """A move that is open, as the command that makes it."""

    command: str
    text: str = ""


A = ParamSpec("A")


def passes(check: Callable[A, object], *args: A.args, **kwargs: A.kwargs) -> bool:
    """Whether the check that guards a move would let it through."""
    try:
        check(*args, **kwargs)
    except (Refused, Stalled):
        return False
    return True


def ladder(low: int, high: int, count: int) -> list[int]:
    """Round amounts from `low`, for buttons."""
    amounts = [low * times for times in (1, 5, 10, 50, 100, 2, 20, 3) if low * times <= high]
    return sorted(amounts[:count])


def amounts_of(bets: range) -> list[int]:
    """A few round amounts, and the largest."""
    if len(bets) <= _ROUND_AMOUNTS + 1:
        return list(bets)
    return [*ladder(bets[0], bets[-1] - 1, _ROUND_AMOUNTS), bets[-1]]
