"""`supreme`: four cards, a bid for the bank, the bets, and only then the fifth card."""

from niuniu.game.draft import Draft, Stalled
from niuniu.game.modes import TOP_BID
from niuniu.game.seated.variant import Departure, Variant, deal_to, drop, hands_for
from niuniu.game.shuffle import draw_banker
from niuniu.game.table import Hand, Phase, Round, Stall
from niuniu.model.notes import Did, Note, Refused, Why, note


def _open(d: Draft) -> None:
    able = [seat for seat in d.table.seats if d.free(seat.player) >= d.table.entry]
    if len(able) < 2 or all(seat.robot for seat in able):
        raise Stalled(Stall.TOO_POOR)
    deal_to(d, hands_for(able))
    for seat in able:
        d.hold(seat.player, d.table.entry)
    d.enter(Phase.BIDDING)


def _per_bid(d: Draft) -> int:
    return d.rules.min_bet * d.rules.top_pay * (len(d.round.playing) - 1)


def highest_bid(d: Draft, hand: Hand) -> int:
    return min(TOP_BID, d.free(hand.player) // _per_bid(d))


def bid(d: Draft, hand: Hand, times: int) -> Note:
    if d.table.phase is not Phase.BIDDING or d.overdue:
        raise Refused(Why.BIDDING_CLOSED)
    if hand.bid is not None:
        raise Refused(Why.BID_ALREADY)
    if not 0 <= times <= TOP_BID:
        raise Refused(Why.BAD_BID)
    if times > highest_bid(d, hand):
        raise Refused(Why.BID_TOO_HIGH, high=highest_bid(d, hand), need=times * _per_bid(d))
    d.hold(hand.player, max(d.table.entry, times * _per_bid(d)))
    d.set_hand(hand, bid=times, acted=True)
    return note(Did.BID, bid=times) if times else note(Did.PASSED)


def close_bidding(d: Draft) -> None:
    for hand in d.round.playing:
        d.set_hand(hand, bid=hand.bid or 0)
    playing = d.round.playing
    highest = max(hand.bid or 0 for hand in playing)
    tied = [hand for hand in playing if hand.bid == highest]
    banker = tied[draw_banker(d.table.draw.seed, len(tied))].player
    times = highest or 1
    cover = times * d.rules.top_pay
    limit = min(d.rules.max_bet, d.free(banker) // (cover * (len(playing) - 1)))
    for hand in playing:
        d.hold(
            hand.player, cover * (limit * (len(playing) - 1) if hand.player == banker else d.rules.min_bet)
        )
    d.set(round=Round(banker, limit, d.round.hands, times, cover, left=d.round.left))
    d.enter(Phase.BETTING)


def _close_betting(d: Draft) -> None:
    for hand in d.round.playing:
        if not hand.bet and hand.player != d.round.banker:
            d.set_hand(hand, bet=d.rules.min_bet)


def _walk_out(d: Draft, hand: Hand, removed: bool) -> Departure:
    if removed or hand.player == d.round.banker:
        d.set_hand(hand, absent=True)
        return Departure(Did.LEFT_PLAYING)
    drop(d, hand)
    d.folded.append(hand.player)
    return Departure(Did.LEFT_FOLDED)


BIDDING = Variant(_open, _close_betting, _walk_out)
