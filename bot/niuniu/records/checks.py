"""The checks that every round gets. Each family of modes adds its own, in `seated` and `hundred`.

Payments are reckoned here from the record alone and not by the code that pays, so that a change to the
game can neither fail an old record nor hide a fault of its own.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from niuniu.game import shuffle
from niuniu.game.hands import Hand
from niuniu.game.rankings.base import Ranking
from niuniu.records.mismatch import ABSENT, expect, list_of, one_of, path_of, require, whole_number
from niuniu.records.shapes import HOUSE, Bet, MatchKeys, Push, Round

_MOST_CUTS = 180
_FROM_OUTSIDE = ("reset", "channel-lost", "outage")
_CALLED_OFF = ("no-bets", "too-few", "banker-removed", "fault", *_FROM_OUTSIDE)
_ENDINGS = {"settled": ("played", *_FROM_OUTSIDE), "fled": ("banker-left", *_CALLED_OFF), "void": _CALLED_OFF}


@dataclass(frozen=True)
class RecordedMode:
    """A mode as a record format knows it."""

    check: type["RoundCheck"]
    least: int
    most: int
    ranking: Ranking
    raised_pays: Mapping[str, int]
    """The kinds that pay more than the bet by default."""
    fee_percent: float = 0
    jokers: bool | None = None
    """None where the rules decide."""
    last_seat: int = 0
    """The highest seat number, where it is above `most`."""


class Payment(NamedTuple):
    """What a player won from another, or lost if `chips` is negative, before the fee."""

    player: str
    against: str
    chips: int
    pile: str | None = None


class RoundCheck(ABC):
    """Checks one record part by part, each against those before it."""

    phases: tuple[str, ...]
    """When someone can leave."""
    banker_takes_ties = False
    allows_pushes = False
    """And backing, in a match: both need seats and a banker."""

    def __init__(
        self,
        document: object,
        record: Round,
        match_keys: MatchKeys,
        backings: Mapping[int, str],
        mode: RecordedMode,
    ) -> None:
        self.document, self.record, self.mode = document, record, mode
        self.match, self.pushes = match_keys.match, match_keys.pushes
        self.backings = backings
        self.settled = record.outcome == "settled"
        self.hands: dict[str, Hand] = {}
        """Each holder's hand as it counted, once the deal is checked."""
        rules = record.rules
        low, high, fee = (1, 5, 0) if self.match else (10, 1_000, mode.fee_percent)
        self.min_bet = rules.min_bet or low
        self.max_bet = max(self.min_bet, rules.max_bet or high)
        self.max_push = self.max_bet * match_keys.rules.push if self.match and self.allows_pushes else 0
        self.fee_percent = rules.fee_percent if rules.states("fee_percent") and not self.match else fee
        self.pays = {
            kind: whole_number(
                f"rules.pays.{kind}", rules.pays.get(kind, mode.raised_pays.get(kind, 1)), 1, 100
            )
            for kind in mode.ranking.kinds
        }

    def run(self) -> None:
        self._check_setting()
        self.check_deal()
        self.check_leavers()
        self.check_bid()
        self.check_bets()
        self._check_net(self.checked_fines())

    def _check_setting(self) -> None:
        record, rules = self.record, self.record.rules
        expect("commitment", record.commitment, shuffle.commitment(record.seed), "the seed's SHA-256")
        list_of("cuts", record.cuts, 0, _MOST_CUTS)
        jokers = rules.jokers if self.mode.jokers is None else self.mode.jokers
        if rules.states("jokers") or self.mode.jokers is not None:
            expect("jokers", record.jokers, jokers, "by the rules")
        if rules.max_bet:
            require("rules.max_bet", rules.max_bet, rules.max_bet >= self.min_bet, "at least min_bet")
        if self.match:
            whole_number("match.round", self.match.round, 1, self.match.rounds)
            expect("rules.min_bet", self.min_bet, 1, "in a match")
        if record.states("ending"):
            endings = _ENDINGS[record.outcome]
            one_of("ending", record.ending, endings)

    @abstractmethod
    def check_deal(self) -> None: ...

    def check_cards(self) -> None:
        record = self.record
        dealt = shuffle.deal(record.seed, record.cuts, record.jokers, len(record.hands))
        for at, (hand, cards) in enumerate(zip(record.hands, dealt, strict=True)):
            list_of(f"hands[{at}].cards", hand.cards, 5, 5)
            for place, card in enumerate(cards):
                expect(f"hands[{at}].cards[{place}]", hand.cards[place], card, "by the seed and cuts")

    def check_leavers(self) -> None:
        for at, gone in enumerate(self.record.left):
            one_of(f"left[{at}].phase", gone.phase, self.phases)

    def check_bid(self) -> None:
        expect("bid", self.record.bid, 1, "nobody won the bank by a bid")

    def check_bets(self) -> None:
        record = self.record
        require("bets", record.bets, record.bets or not self.settled, "at least one bet")
        staked: Counter[tuple[str, str | None]] = Counter()
        for at, bet in enumerate(record.bets):
            path = f"bets[{at}]"
            require(
                f"{path}.player", bet.player, bet.player != record.banker, "a player other than the banker"
            )
            if at in self.backings:
                require(f"{path}.push", self.pushes.get(at), at not in self.pushes, "no push from the line")
                self._check_backing(path, bet, self.backings[at])
            else:
                self.check_bet(path, bet)
            if at in self.pushes:
                self._check_push(path, bet, self.pushes[at])
            else:
                room = self.max_bet - staked[bet.player, bet.pile]
                whole_number(f"{path}.chips", bet.chips, self.min_bet, room)
            staked[bet.player, bet.pile] += bet.chips

    def _check_backing(self, path: str, bet: Bet, backs: str) -> None:
        allowed = self.match and self.allows_pushes and self.settled
        require(
            f"{path}.backs",
            backs,
            allowed,
            "no backing, except in a settled match round with seats and a banker",
        )
        require(f"{path}.pile", bet.pile, bet.pile is None, "no pile in this mode")
        require(
            f"{path}.player", bet.player, bet.player not in self.hands, "someone with no hand of their own"
        )
        seats = [own.player for at, own in enumerate(self.record.bets) if at not in self.backings]
        require(
            f"{path}.backs", backs, backs in seats and backs in self.hands, "a player with a bet of their own"
        )

    def _check_push(self, path: str, bet: Bet, push: Push) -> None:
        allowed = self.max_push and self.match and self.match.round > 1
        require(f"{path}.push", push, allowed, "no push, since this round allows none")
        require(f"{path}.push.round", push.round, push.round != self.record.round, "an earlier round")
        chips = min(self.max_bet + push.won, self.max_push)
        expect(f"{path}.chips", bet.chips, chips, "by the win that was pushed")

    @abstractmethod
    def check_bet(self, path: str, bet: Bet) -> None: ...

    def checked_fines(self) -> Counter[str]:
        """What each player gained or lost by somebody's leaving."""
        outcome = self.record.outcome
        require("outcome", outcome, outcome != "fled", '"settled" or "void" (this mode has no fines)')
        for at, gone in enumerate(self.record.left):
            expect(f"left[{at}].fine", gone.fine, 0, "that way of leaving is free")
        return Counter()

    @abstractmethod
    def payments(self) -> Iterator[Payment]:
        """Those of a settled round."""

    def winnings(self, bet: Bet, holder: str, against: str) -> int:
        """What a bet on one holder's hand wins from another's, who is the banker if there is one."""
        ours, theirs = self.hands[holder], self.hands[against]
        sign = -self.mode.ranking.compare(theirs, ours, first_banks=self.banker_takes_ties).sign
        return sign * bet.chips * self.record.bid * self.pays[(ours if sign > 0 else theirs).kind]

    def _check_net(self, net: Counter[str]) -> None:
        positions: Counter[tuple[str, str | None]] = Counter()
        for payment in self.payments() if self.settled else ():
            positions[payment.player, payment.pile] += payment.chips
            positions[payment.against, None] -= payment.chips
        fees = 0
        for (player, _), chips in positions.items():
            fee = chips * round(self.fee_percent * 100) // 10_000 if chips > 0 and player != HOUSE else 0
            net[player] += chips - fee
            fees += fee
        stated = self.record.net
        for player in stated | net:
            if stated.get(player, 0) != net[player]:
                expect(path_of("net", player), stated.get(player, ABSENT), net[player])
        expect("fee", self.record.fee, fees)
