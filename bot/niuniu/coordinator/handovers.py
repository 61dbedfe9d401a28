"""Who has lost part of a phase's time on the way from their page to the chat."""

import math
from collections import defaultdict
from collections.abc import Iterable

from niuniu.model.ids import PlayerId

_ALLOWED_SECONDS = 3


class Handovers:
    """Of one phase. Each person is excused once, so that no page can hold a table up for good."""

    def __init__(self) -> None:
        self._left_at: dict[PlayerId, float] = {}
        self._lost: defaultdict[PlayerId, float] = defaultdict(float)
        self._excused: set[PlayerId] = set()

    def left(self, player: PlayerId, now: float) -> None:
        self._left_at[player] = now

    def arrived(self, players: Iterable[PlayerId], now: float) -> None:
        """The chat has shown them the phase, or they are back on their page."""
        for player in self._left_at.keys() & players:
            self._lost[player] += now - self._left_at.pop(player)

    def unheard(self, player: PlayerId) -> None:
        """Their page has been silent, for nobody knows how long."""
        self._lost[player] = math.inf

    def excuse(self, awaited: set[PlayerId], now: float) -> bool:
        """Whether any of these has lost enough to be owed a fresh clock."""
        owed = {
            player
            for player in awaited - self._excused
            if self._lost[player] + now - self._left_at.get(player, now) > _ALLOWED_SECONDS
        }
        self._excused |= owed
        return bool(owed)

    def start_afresh(self) -> None:
        self._left_at.clear()
        self._lost.clear()

    def __bool__(self) -> bool:
        return bool(self._left_at or self._lost)
