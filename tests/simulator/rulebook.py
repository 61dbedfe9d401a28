"""Cards, hands and payments, the slow and plain way. It shares no code with the product."""

import hmac
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
LOW_TO_HIGH = [rank + suit for rank in RANKS for suit in "DCHS"] + ["SJ", "BJ"]
PILES = ["east", "south", "west", "north", "banker"]
BULLS = [f"bull-{number}" for number in range(1, 10)]
SPECIALS = ["silver", "gold", "straight", "flush", "full-house", "bomb", "five-small", "straight-flush"]
KINDS = ["no-bull", *BULLS, "niu-niu", *SPECIALS]
WITH_FINES = ("classic", "duel", "four")
HOUSE = 0


def _mac(seed, cuts, label):
    return hmac.digest(bytes.fromhex(seed), "\n".join([*cuts, label]).encode(), "sha256")


def deal(seed, cuts, jokers, count):
    deck = sorted(LOW_TO_HIGH[: 54 if jokers else 52], key=lambda card: _mac(seed, cuts, card))
    return [tuple(deck[hand + count * turn] for turn in range(5)) for hand in range(count)]


def pile_order(seed, cuts):
    die = int.from_bytes(_mac(seed, cuts, "die"), "big") % 6 + 1
    first = {1: 0, 6: 0, 2: 1, 3: 2, 4: 3, 5: 4}[die]
    return PILES[first:] + PILES[:first]


def _ranks(cards):
    return [RANKS.index(card[:-1]) + 1 for card in cards if card not in ("SJ", "BJ")]


def made_by(cards, three):
    """The best that these three positions make as the bull."""
    values = [[min(10, *_ranks([card]))] if _ranks([card]) else range(1, 11) for card in cards]
    numbers = [
        sum(points) % 10 or 10 for points in product(*values) if sum(points[i] for i in three) % 10 == 0
    ]
    return KINDS[max(numbers, default=0)]


def best_kind(cards, mode):
    ranks = sorted(_ranks(cards))
    natural, shape = len(ranks) == 5, sorted(Counter(ranks).values())
    faces = sum(rank > 10 for rank in ranks)
    straight = natural and ranks in (list(range(ranks[0], ranks[0] + 5)), [1, 10, 11, 12, 13])
    flush = natural and len({card[-1] for card in cards}) == 1
    fits = {}
    if mode != "hundred":
        fits["silver"], fits["gold"], fits["bomb"] = faces == 4 and 10 in ranks, faces == 5, 4 in shape
        fits["five-small"] = natural and ranks[-1] < 5 and sum(ranks) <= 10
    if mode == "supreme":
        fits |= {"straight": straight, "flush": flush, "full-house": shape == [2, 3]}
        fits["straight-flush"] = straight and flush
    plain = [made_by(cards, three) for three in combinations(range(5), 3)]
    return max(plain + [kind for kind in fits if fits[kind]], key=KINDS.index)


def played_kind(cards, rules, offered):
    """`offered` is the player's own three positions, () for "no bull", or None if they chose nothing."""
    best = best_kind(cards, rules.mode)
    if offered is None or not rules.strict or best in SPECIALS:
        return best
    return made_by(cards, offered) if offered else "no-bull"


def _beats(hand, other, other_banks):
    (cards, kind), (their_cards, their_kind) = hand, other
    if kind != their_kind:
        return KINDS.index(kind) > KINDS.index(their_kind)
    if other_banks and kind in (*BULLS, "five-small"):
        return False

    def weight(cards):
        if kind in ("bomb", "full-house"):
            return Counter(_ranks(cards)).most_common(1)[0][0], 0
        purity = 0 if "SJ" in cards else 1 if "BJ" in cards else 2
        return purity if kind == "niu-niu" else 0, max(map(LOW_TO_HIGH.index, cards))

    return weight(cards) > weight(their_cards)


def settle(rules, hands, banker, bid, bets):
    """Everyone's net, with the fee in the house's. `hands` are (cards, kind), by player or by pile."""
    positions = Counter()
    if banker is None:
        duels = [(one, None, chips, other) for (one, _, chips), (other, _, _) in combinations(bets, 2)]
    else:
        duels = [(*bet, banker) for bet in bets]
    for player, pile, chips, against in duels:
        mine, theirs = (hands[pile], hands["banker"]) if pile else (hands[player], hands[against])
        won = _beats(mine, theirs, other_banks=banker is not None and not pile)
        gain = chips * bid * (rules.pays[mine[1]] if won else -rules.pays[theirs[1]])
        positions[player, pile] += gain
        positions[against, None] -= gain
    net = Counter()
    for (player, _), gain in positions.items():
        fee = int(max(0, gain) * Fraction(str(rules.fee_percent)) / 100)
        net[player] += gain - fee
        net[HOUSE] += fee
    return net
