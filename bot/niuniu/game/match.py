"""A match: a fixed number of rounds for points, under rules that stay as they began."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from niuniu.game.payout import Push, Wager
from niuniu.game.record import Record, RoundOutcome
from niuniu.game.settings import MOST_CHIPS, Rules
from niuniu.game.tally import Absence, Tally
from niuniu.model.ids import PlayerId, RoundId


@dataclass(frozen=True, slots=True)
class Match:
    id: RoundId
    rounds: int
    rules: Rules
    tally: Tally = field(default_factory=Tally)
    begun: bool = False
    """Whether one of its rounds has ended, settled or not."""
    pushes: dict[PlayerId, Push] = field(default_factory=dict)
    """The wins of the last settled round that allow a push (推注) in the next."""
    last_backings: dict[PlayerId, Wager] = field(default_factory=dict)
    """Each person's latest, which `repeat` makes again."""

    # Who is ranked
    attended: dict[PlayerId, int] = field(default_factory=dict)
    """The deals that each was there for."""
    at_last_deal: frozenset[PlayerId] = frozenset()
    moved: frozenset[PlayerId] = frozenset()
    """Those who have made a move of their own in it."""
    fell_silent: frozenset[PlayerId] = frozenset()
    """Those whom silence has made away in it, though another's `deal` may have brought them back."""
    gave_up_seat: frozenset[PlayerId] = frozenset()
    """Those who are in line for having gone away, and so are there only for the rounds that they back."""
    barred: frozenset[PlayerId] = frozenset()

    @property
    def over(self) -> bool:
        return self.tally.rounds >= self.rounds

    def push_for(self, player: PlayerId) -> int:
        """The one amount that they may push; 0 if they may not."""
        win, most = self.pushes.get(player), self.rules.match_bet
        return min(most + win.won, self.rules.push * most) if win else 0

    def counting(self, record: Record, robots: Collection[PlayerId]) -> "Match":
        pushes = _pushes(record) if record.outcome is RoundOutcome.SETTLED else self.pushes
        backings = self.last_backings | {bet.player: bet for bet in record.bets if bet.backs}
        tally = self.tally.counting(record, robots)
        return replace(self, tally=tally, begun=True, pushes=pushes, last_backings=backings)

    def dealing(self, there: Iterable[PlayerId], at_table: Iterable[PlayerId]) -> "Match":
        """With one more deal. `at_table` also has those who are away, but not those who have left."""
        attended = self.attended | {player: self.attended.get(player, 0) + 1 for player in there}
        return replace(self, attended=attended, at_last_deal=frozenset(at_table))

    def absences(self, away: Collection[PlayerId]) -> dict[PlayerId, Absence]:
        """Those who are listed after the rest, given who is away at the end."""

        def absence(player: PlayerId) -> Absence | None:
            if player in self.barred:
                return Absence.BARRED
            if self.tally.rounds and player not in self.at_last_deal:
                return Absence.LEFT
            never_moved = player not in self.moved and (player in away or player in self.fell_silent)
            missed_most = 2 * self.attended.get(player, 0) < self.tally.rounds
            return Absence.AWAY if never_moved or missed_most else None

        return {player: why for player in self.tally.scores if (why := absence(player))}


def rules_for_points(rules: Rules) -> Rules:
    return replace(rules, min_bet=1, max_bet=rules.match_bet, fee_percent=0.0, house_bank=MOST_CHIPS)


def _pushes(record: Record) -> dict[PlayerId, Push]:
    against_a_banker = (bet for bet in record.bets if record.banker and bet.holder == bet.player)
    return {
        bet.player: Push(record.round, record.net[bet.player])
        for bet in against_a_banker
        if record.net[bet.player] > 0 and not bet.push
    }
