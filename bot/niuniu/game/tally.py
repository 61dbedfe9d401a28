"""Keeping score over an evening or a match, and ranking the players at its end."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from niuniu.game.hands import Kind, finest
from niuniu.game.record import Record, RoundOutcome
from niuniu.game.settlement import sweep
from niuniu.model.ids import HOUSE, PlayerId, RoundId


@dataclass(frozen=True, slots=True)
class Score:
    net: int = 0
    rounds: int = 0
    wins: int = 0
    best: Kind | None = None
    banked: int = 0
    sweeps: int = 0


class Absence(StrEnum):
    """Why someone is listed after the rest of a match's players."""

    BARRED = "barred"
    LEFT = "left"
    AWAY = "away"


class Place(NamedTuple):
    number: int
    """Equal nets share one. It is 0 for someone who is listed after the rest."""
    player: PlayerId
    score: Score
    big_winner: bool
    """大赢家"""
    big_spender: bool
    """土豪"""


@dataclass(frozen=True, slots=True)
class Tally:
    rounds: int = 0
    """Those that were settled."""
    scores: dict[PlayerId, Score] = field(default_factory=dict)
    modes: tuple[str, ...] = ()
    """Those that its rounds were played in."""
    fees: int = 0
    robots: frozenset[PlayerId] = frozenset()
    """They have places, but take no title."""

    @property
    def house(self) -> int:
        """What the house won as banker. With the fees and everyone's net it comes to zero."""
        return -self.fees - sum(score.net for score in self.scores.values())

    def net(self, player: PlayerId) -> int:
        return self.scores[player].net if player in self.scores else 0

    def counting(self, record: Record, robots: Collection[PlayerId]) -> "Tally":
        """With one more finished round. Of one that was called off, only its fines count."""
        settled, swept = record.outcome is RoundOutcome.SETTLED, sweep(record) > 0
        staked = {record.banker, *(bet.player for bet in record.bets)} if settled else set()
        kinds = {hand.player: hand.played.kind for hand in record.hands}
        scores = dict(self.scores)
        for player, chips in record.net.items():
            if player != HOUSE:
                old, played = scores.get(player, Score()), player in staked
                banked = played and player == record.banker
                scores[player] = Score(
                    old.net + chips,
                    old.rounds + played,
                    old.wins + (played and chips > 0),
                    finest(old.best, kinds.get(player) if played else None),
                    old.banked + banked,
                    old.sweeps + (banked and swept),
                )
        modes = dict.fromkeys((*self.modes, record.rules.mode)) if record.net else self.modes
        return Tally(
            self.rounds + settled, scores, tuple(modes), self.fees + record.fee, self.robots.union(robots)
        )

    def places(self, unranked: tuple[PlayerId, ...] = ()) -> list[Place]:
        """Everyone who played, best first."""
        order = sorted(self.scores, key=lambda player: (player in unranked, -self.net(player)))
        lowest = min(map(self.net, order), default=0)
        first_with: dict[int, int] = {}
        places = []
        for position, player in enumerate(order, 1):
            net = self.net(player)
            number = 0 if player in unranked else first_with.setdefault(net, position)
            person = player not in self.robots
            titles = person and number == 1 and net > 0, person and net == lowest < 0
            places.append(Place(number, player, self.scores[player], *titles))
        return places


@dataclass(frozen=True, slots=True)
class FinalTally:
    """The tally (总结算) that is posted when a match ends or a table closes."""

    id: RoundId
    """One letter longer than a round's id, so that its message can be keyed as a round's is."""
    mode: str
    tally: Tally
    match_rounds: int = 0
    """The length that the match was to have; 0 for a table's chips."""
    unranked: tuple[PlayerId, ...] = ()
    table_closed: bool = False
    absences: dict[PlayerId, Absence] = field(default_factory=dict)
    """Why each is unranked. Release 1.1 did not say."""
    seats: int = 0
    pace: str = ""
    """With `seats`, what Again repeats. Release 1.1 kept neither."""
    match_winners: tuple[tuple[PlayerId, ...], ...] = ()
    """Of each match that was played at the closing table."""
    scheduled: bool = False

    @property
    def places(self) -> list[Place]:
        return self.tally.places(self.unranked)
