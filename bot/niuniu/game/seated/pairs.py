"""`free-for-all`: no banker, one stake, and every pair settles."""

from niuniu.game.draft import Draft, Stalled
from niuniu.game.seated.variant import Departure, Variant, drop, drop_those_without_a_bet, hands_for
from niuniu.game.table import Hand, Phase, Round, Stall


def _open(d: Draft) -> None:
    seats, rules = d.table.seats, d.rules
    cover = rules.top_pay * (len(seats) - 1)
    able = [seat for seat in seats if d.free(seat.player) >= d.table.entry]
    if len(able) < 2 or all(seat.robot for seat in able):
        raise Stalled(Stall.TOO_POOR)
    d.set(round=Round(hands=hands_for(seats), cover=cover))
    d.set_round(limit=_limit(d))
    d.enter(Phase.BETTING)


def _limit(d: Draft) -> int:
    second_richest = sorted(d.free(hand.player) for hand in d.round.playing)[-2]
    return min(d.rules.max_bet, second_richest // d.round.cover)


def _walk_out(d: Draft, hand: Hand, removed: bool) -> Departure:
    drop(d, hand)
    if len(d.round.playing) > 1:
        d.set_round(limit=_limit(d))
    return Departure()


PAIRS = Variant(_open, drop_those_without_a_bet, _walk_out, limit=_limit)
