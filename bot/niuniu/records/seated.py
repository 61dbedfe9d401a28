"""The checks of a round in which each player holds a hand, by how the table finds its banker."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from niuniu.game import shuffle
from niuniu.game.hands import Hand
from niuniu.records.checks import Payment, RoundCheck
from niuniu.records.mismatch import (
    ABSENT,
    Mismatch,
    expect,
    list_of,
    path_of,
    require,
    shown,
    whole_number,
)
from niuniu.records.shapes import HOUSE, TOP_BID, Bet, Bids, Declared, Leaver, Seats, StatedHand, read

_MOST_BACKERS = 50


def _each_once(key: str, field: str, players: list[str], expected: str) -> None:
    for at, player in enumerate(players):
        require(f"{key}[{at}].{field}", player, players.index(player) == at, expected)


class Seated(RoundCheck):
    phases: tuple[str, ...] = ("betting", "arranging")
    banker_takes_ties = allows_pushes = True
    deals_first = False
    """Whether the cards come before the bets."""

    def check_deal(self) -> None:
        record, mode = self.record, self.mode
        self.check_banker()
        expect("die", record.die, None, "this mode has no die")
        # Only a fault calls off a dealt round, except where the cards come before the bets.
        if not (self.settled or self.deals_first or (record.ending == "fault" and record.hands)):
            list_of("hands", record.hands, 0, 0)
            return
        list_of("hands", record.hands, mode.least, mode.most)
        _each_once("hands", "holder", [hand.holder for hand in record.hands], "a player with no other hand")
        self.check_cards()
        seats = read(Seats, self.document).hands
        for at, (hand, seat) in enumerate(zip(record.hands, seats, strict=True)):
            self.hands[hand.holder] = self._checked_hand(f"hands[{at}]", hand, seat.declared)
        if seats[0].states("seat"):
            last_seat = mode.last_seat or mode.most
            numbers = [
                whole_number(f"hands[{at}].seat", it.seat, 1, last_seat) for at, it in enumerate(seats)
            ]
            order = self.dealing_order(numbers)
            for at in range(1, len(order)):
                after = f"a seat that is dealt to after seat {numbers[at - 1]}"
                require(f"hands[{at}].seat", numbers[at], order[at] > order[at - 1], after)

    def check_banker(self) -> None:
        require("banker", self.record.banker, self.record.banker not in (None, HOUSE), "a player")

    def dealing_order(self, seats: list[int]) -> list[int]:
        """A number for each seat, which rises as the deal goes round."""
        return seats

    def _checked_hand(self, path: str, hand: StatedHand, declared: Declared) -> Hand:
        """The hand as it must have counted, given what its holder declared."""
        ranking, cards, three = self.mode.ranking, tuple(hand.cards), declared.three
        counted, why = ranking.best(cards), "by its cards"
        for at, card in enumerate(three):
            require(f"{path}.declared.three[{at}]", card, card in hand.cards, "a card of this hand")
        is_three = len(set(three)) == len(three) and len(three) in (0, 3)
        require(f"{path}.declared.three", three, is_three, "three different cards, or none")
        if declared.how not in ("right", "wrong") or counted.kind in ranking.specials:
            require(f"{path}.declared.three", three, not three, "no cards, since none were arranged")
        else:
            strict = self.record.rules.strict
            played = ranking.declare(cards, tuple(map(cards.index, three)), strict)
            expect(f"{path}.declared.how", declared.how, played.how, "by the cards declared")
            counted, why = ranking.as_played(played, strict), "as declared" if strict else why
        expect(f"{path}.kind", hand.kind, counted.kind, why)
        return counted

    def check_leavers(self) -> None:
        super().check_leavers()
        leavers: set[str] = set()
        for at, gone in enumerate(self.record.left):
            require(f"left[{at}].player", gone.player, gone.player not in leavers, "each leaver once")
            leavers.add(gone.player)
            dealt = self.deals_first or gone.phase == "arranging"
            expected = (
                "a player with a hand" if dealt else "a player with no hand, as they left before the deal"
            )
            require(f"left[{at}].player", gone.player, dealt == (gone.player in self.hands), expected)

    def folds(self, gone: Leaver) -> bool:
        """Whether this leaver took their bid and bet out of the round."""
        return gone.phase != "arranging" and gone.player != self.record.banker

    def check_bets(self) -> None:
        record = self.record
        list_of("bets", record.bets, 0, self.mode.most + min(len(self.backings), _MOST_BACKERS))
        bettors = [bet.player for bet in record.bets]
        _each_once("bets", "player", bettors, "one bet for each player")
        super().check_bets()
        # Where cards come first, only `left` can tell who folded.
        if self.settled and (record.states("left") or not self.deals_first):
            accounted = {record.banker, *bettors, *(gone.player for gone in record.left if self.folds(gone))}
            for player in self.hands:
                if player not in accounted:
                    raise Mismatch(f"bets: expected a bet by {shown(player)}, found none")

    def check_bet(self, path: str, bet: Bet) -> None:
        require(f"{path}.pile", bet.pile, bet.pile is None, "no pile in this mode")
        folded = any(gone.player == bet.player and self.folds(gone) for gone in self.record.left)
        require(f"{path}.player", bet.player, not folded, "a player who is still in the round")
        require(
            f"{path}.player", bet.player, not self.hands or bet.player in self.hands, "a player with a hand"
        )

    def payments(self) -> Iterator[Payment]:
        banker = str(self.record.banker)
        for at, bet in enumerate(self.record.bets):
            yield Payment(bet.player, banker, self.winnings(bet, self.backings.get(at, bet.player), banker))


class BySuccession(Seated):
    """The banker is known before the bets, so leaving can be fined."""

    def check_banker(self) -> None:
        super().check_banker()
        for hand in self.record.hands[:1]:
            expect("hands[0].holder", hand.holder, self.record.banker, "the banker is dealt to first")

    def dealing_order(self, seats: list[int]) -> list[int]:
        return [(seat - seats[0]) % (self.mode.last_seat or self.mode.most) for seat in seats]

    def checked_fines(self) -> Counter[str]:
        record, banker = self.record, str(self.record.banker)
        fines: Counter[str] = Counter()
        banker_fled = False
        for at, gone in enumerate(record.left):
            path = f"left[{at}].fine"
            if gone.removed or gone.phase != "betting":
                expect(path, gone.fine, 0, "that way of leaving is free")
            elif gone.player == banker:
                expect(path, gone.fine, sum(bet.chips for bet in record.bets), "a banker pays every bet")
                banker_fled = True
            elif gone.fine:
                fines[gone.player] -= whole_number(
                    path, gone.fine, self.min_bet, max(self.max_bet, self.max_push)
                )
                fines[banker] += gone.fine
        if not record.states("left"):
            banker_fled = record.outcome == "fled" and record.ending in ("", "banker-left")
        elif not self.settled:
            expect("outcome", record.outcome, "fled" if banker_fled or fines else "void", "by who left")
        if (self.settled or record.ending) and banker_fled != (record.ending == "banker-left"):
            expected = '"banker-left"' if banker_fled else "one in which the banker stayed"
            require("ending", record.ending or ABSENT, False, expected)
        for bet in record.bets if banker_fled else ():
            fines[bet.player] += bet.chips
            fines[banker] -= bet.chips
        return fines


class ByBid(Seated):
    """Players see four cards, and bid for the bank."""

    phases = ("bidding", "betting", "arranging")
    deals_first = True

    def check_banker(self) -> None:
        if self.settled or self.record.banker is not None:
            super().check_banker()

    def folds(self, gone: Leaver) -> bool:
        return super().folds(gone) and not gone.removed

    def check_bid(self) -> None:
        record = self.record
        if record.banker is None:
            super().check_bid()
            return
        require("banker", record.banker, record.banker in self.hands, "a player with a hand")
        whole_number("bid", record.bid, 1, TOP_BID)
        if (stated := read(Bids, self.document)).states("bids"):
            self._check_bidding(stated.bids)

    def _check_bidding(self, bids: dict[str, int]) -> None:
        record = self.record
        folded = {gone.player for gone in record.left if gone.phase == "bidding" and self.folds(gone)}
        bidders = [player for player in self.hands if player not in folded]
        for player in bidders:
            require(path_of("bids", player), ABSENT, player in bids, "a bid")
        for player, bid in bids.items():
            require(path_of("bids", player), bid, player in bidders, "no bid from outside the round")
        highest = max(bids.values())
        expect("bid", record.bid, highest or 1, "by the highest bid")
        tied = [player for player in bidders if bids[player] == highest]
        drawn = tied[shuffle.pick_banker(record.seed, len(tied))]
        expect("banker", record.banker, drawn, "by the bids and the seed")


class EveryPair(Seated):
    """Nobody banks, and all play for one stake."""

    banker_takes_ties = allows_pushes = False

    def check_banker(self) -> None:
        expect("banker", self.record.banker, None, "nobody banks")

    def check_bet(self, path: str, bet: Bet) -> None:
        super().check_bet(path, bet)
        expect(f"{path}.chips", bet.chips, self.record.bets[0].chips, "the round's stake")

    def payments(self) -> Iterator[Payment]:
        for bet, other in combinations(self.record.bets, 2):
            chips = self.winnings(bet, bet.player, other.player)
            yield Payment(bet.player, other.player, chips)


class WinnerTakesAll(EveryPair):
    """As with every pair, but only the hand that loses to nobody is paid."""

    def payments(self) -> Iterator[Payment]:
        duels = list(super().payments())
        losers = {duel.against if duel.chips > 0 else duel.player for duel in duels}
        return (duel for duel in duels if not {duel.player, duel.against} <= losers)
