"""How many of all possible hands are of each kind."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

from niuniu.game.cards import JOKERS, RANKS, SUITS, WILD
from niuniu.game.hands import Kind, kind_of_ranks
from niuniu.game.modes import MODES


def counts(mode: str, jokers: bool) -> dict[Kind, int]:
    """Exact, low to high. Suits matter only to a flush, so each set of ranks is judged once and weighted."""
    specials = MODES[mode].specials
    found = dict.fromkeys(MODES[mode].pays, 0)
    for wild in range(len(JOKERS) + 1 if jokers else 1):
        for naturals in combinations_with_replacement(range(1, len(RANKS) + 1), 5 - wild):
            shape = Counter(naturals).values()
            hands = comb(len(JOKERS), wild) * prod(comb(len(SUITS), alike) for alike in shape)
            flushes = len(SUITS) if len(shape) == 5 else 0
            for suited, ways in ((True, flushes), (False, hands - flushes)):
                if ways:
                    found[kind_of_ranks((WILD,) * wild + naturals, suited, specials)] += ways
    return found
