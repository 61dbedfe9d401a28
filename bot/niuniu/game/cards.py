"""Cards, which are their own codes: `AS`, `10H`, and the jokers `SJ` and `BJ`."""

Card = str

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("D", "C", "H", "S")
"""Low to high."""
SMALL_JOKER = "SJ"
BIG_JOKER = "BJ"
JOKERS = (SMALL_JOKER, BIG_JOKER)
NATURALS = tuple(rank + suit for rank in RANKS for suit in SUITS)

WILD = 0
RANK: dict[Card, int] = {card: RANKS.index(card[:-1]) + 1 for card in NATURALS} | dict.fromkeys(JOKERS, WILD)
"""1 for an ace up to 13 for a king."""
HEIGHT: dict[Card, int] = {card: height for height, card in enumerate(NATURALS + JOKERS)}


def deck(jokers: bool) -> tuple[Card, ...]:
    return NATURALS + JOKERS if jokers else NATURALS


def points(rank: int) -> int:
    return min(rank, 10)
