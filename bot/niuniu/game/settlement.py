"""Who pays what. Play and the result messages both work it out from a record, here."""

from collections import Counter
from dataclasses import dataclass

from niuniu.game.hands import Decider, Hand
from niuniu.game.payout import BETTING_PILES, Pile
from niuniu.game.rankings.base import Verdict
from niuniu.game.record import Ending, Record, RoundOutcome
from niuniu.model.ids import HOUSE, PlayerId


@dataclass(frozen=True, slots=True)
class Payment:
    """One bet's fate, as `player` sees it."""

    player: PlayerId
    against: PlayerId
    bet: int
    pays: int
    decider: Decider
    chips: int
    """Negative for a loss; before the fee."""
    pile: Pile | None = None
    backs: PlayerId | None = None


def verdict(record: Record, hand: Hand, other: Hand) -> Verdict:
    """How `hand` fares against `other`, which is the banker's if there is one."""
    mode = record.mode
    sign, decider = mode.ranking.compare(other, hand, first_banks=mode.payout.banker_takes_ties)
    return Verdict(-sign, decider)


def payments(record: Record) -> list[Payment]:
    if record.outcome is not RoundOutcome.SETTLED:
        return []
    hands = record.arranged()

    def beats(player: PlayerId, other: PlayerId) -> bool:
        return verdict(record, hands[player], hands[other]).sign > 0

    made = []
    for bet, against in record.mode.payout.pairings(record.bets, record.banker, beats):
        mine, theirs = hands[bet.holder], hands[Pile.BANKER if bet.pile else against]
        sign, decider = verdict(record, mine, theirs)
        pays = record.rules.pays[(mine if sign > 0 else theirs).kind]
        chips = sign * bet.chips * record.bid * pays
        made.append(Payment(bet.player, against, bet.chips, pays, decider, chips, bet.pile, bet.backs))
    return made


def fines(record: Record) -> Counter[PlayerId]:
    chips: Counter[PlayerId] = Counter()
    if record.banker is not None:
        for leaving in record.left:
            if leaving.fine and leaving.player != record.banker:
                chips[leaving.player] -= leaving.fine
                chips[record.banker] += leaving.fine
        if record.ending is Ending.BANKER_LEFT:
            for bet in record.bets:
                chips[bet.player] += bet.chips
                chips[record.banker] -= bet.chips
    return chips


def fees(record: Record, made: list[Payment]) -> Counter[PlayerId]:
    """Each player's fee: a share of each position's net win, rounded down."""
    positions: Counter[tuple[PlayerId, Pile | None]] = Counter()
    for payment in made:
        positions[payment.player, payment.pile] += payment.chips
        positions[payment.against, None] -= payment.chips
    hundredths = round(record.rules.fee_percent * 100)
    owed: Counter[PlayerId] = Counter()
    for (player, _), chips in positions.items():
        if chips > 0 and player != HOUSE:
            owed[player] += chips * hundredths // 10_000
    return owed


def net_and_fee(record: Record) -> tuple[dict[PlayerId, int], int]:
    """Everyone's net, fines included, and the fee. Together they come to zero."""
    made = payments(record)
    net = fines(record)
    for payment in made:
        net[payment.player] += payment.chips
        net[payment.against] -= payment.chips
    owed = fees(record, made)
    net.subtract(owed)
    return dict(net), owed.total()


def sweep(record: Record) -> int:
    """1 if the banker beat two or more players and lost to none (通杀), -1 for the reverse (通赔), else 0."""
    if record.die and record.outcome is RoundOutcome.SETTLED:  # Every pile counts, with or without a bet.
        hands = record.arranged()
        beaten = [verdict(record, hands[pile], hands[Pile.BANKER]).sign < 0 for pile in BETTING_PILES]
        return all(beaten) - (not any(beaten))
    made = [payment for payment in payments(record) if record.banker is not None and not payment.backs]
    losers = {payment.player for payment in made if payment.chips < 0}
    winners = {payment.player for payment in made if payment.chips > 0}
    return (len(losers) > 1 and not winners) - (len(winners) > 1 and not losers)
