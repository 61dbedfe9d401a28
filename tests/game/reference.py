"""The rules once more, slowly and plainly, sharing no code with the game."""

from itertools import combinations, product

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
PLAIN = ["no-bull", *(f"bull-{n}" for n in range(1, 10)), "niu-niu"]
ORDER = [*PLAIN, "silver", "gold", "straight", "flush", "full-house", "bomb", "five-small", "straight-flush"]
RUNS = [set([*RANKS, "A"][start : start + 5]) for start in range(10)]


def height(card):
    return {"SJ": (13, 0), "BJ": (14, 0)}.get(card) or (RANKS.index(card[:-1]), "DCHS".index(card[-1]))


def values(card):
    return range(1, 11) if card in ("SJ", "BJ") else [min(10, RANKS.index(card[:-1]) + 1)]


def kind(cards, mode):
    fits = ["no-bull"]
    for points in product(*map(values, cards)):
        for three in combinations(points, 3):
            if sum(three) % 10 == 0:
                fits.append(PLAIN[(sum(points) - sum(three)) % 10 or 10])
    ranks = [card[:-1] for card in cards if card not in ("SJ", "BJ")]
    counts = sorted(ranks.count(rank) for rank in set(ranks))
    if mode != "hundred" and 4 in counts:
        fits.append("bomb")
    if mode != "hundred" and len(ranks) == 5:
        points = [values(card)[0] for card in cards]
        faces = len([rank for rank in ranks if rank in ("J", "Q", "K")])
        fits += ["silver"] * (faces == 4 and "10" in ranks) + ["gold"] * (faces == 5)
        fits += ["five-small"] * (max(points) < 5 and sum(points) <= 10)
        if mode == "supreme":
            run, suited = set(ranks) in RUNS, len({card[-1] for card in cards}) == 1
            fits += ["straight"] * run + ["flush"] * suited + ["straight-flush"] * (run and suited)
            fits += ["full-house"] * (counts == [2, 3])
    return max(fits, key=ORDER.index)


def banker_wins(banker, player, mode):
    ours, theirs = kind(banker, mode), kind(player, mode)
    if ours != theirs:
        return ORDER.index(ours) > ORDER.index(theirs)
    if mode not in ("hundred", "free-for-all") and (ours.startswith("bull-") or ours == "five-small"):
        return True

    def worth(cards):
        ranks = [height(card)[0] for card in cards]
        if ours in ("bomb", "full-house"):
            return max(ranks, key=ranks.count)
        jokers = 0 if ours != "niu-niu" else -2 if "SJ" in cards else -1 if "BJ" in cards else 0
        return jokers, max(map(height, cards))

    return worth(banker) > worth(player)
