"""The course of a seated round: every change of phase is made here."""

from dataclasses import replace

from niuniu.game.draft import Draft
from niuniu.game.modes import Bank
from niuniu.game.record import Ending, Holding, How, Leaving, Wager
from niuniu.game.seated import arranging, bidding, robots
from niuniu.game.seated.pairs import PAIRS
from niuniu.game.seated.succession import SUCCESSION
from niuniu.game.seated.variant import Departure, Variant, deal_to
from niuniu.game.table import Hand, Phase
from niuniu.model.ids import PlayerId
from niuniu.model.notes import Did, Note, Refused, Say, Why, note

_VARIANTS = {Bank.SUCCESSION: SUCCESSION, Bank.BID: bidding.BIDDING, Bank.NONE: PAIRS}
_ROUNDS_IDLE = 2


def _variant(d: Draft) -> Variant:
    return _VARIANTS[d.table.mode.bank]


def begin(d: Draft) -> None:
    _variant(d).open(d)


def _bet_range(d: Draft) -> tuple[int, int]:
    stake = d.round.stake
    return (stake, stake) if stake else (d.rules.min_bet, _variant(d).limit(d))


def bet(d: Draft, hand: Hand, chips: int | None) -> Note:
    if d.table.phase is Phase.BIDDING:
        raise Refused(Why.BIDDING_FIRST)
    if d.table.phase is not Phase.BETTING or d.overdue:
        raise Refused(Why.BETTING_CLOSED)
    if hand.player == d.round.banker:
        raise Refused(Why.BANKER_CANNOT_BET)
    if hand.bet:
        raise Refused(Why.BET_ALREADY, chips=hand.bet)
    low, high = _bet_range(d)
    free, cover = d.free(hand.player), d.round.cover
    if high < low:
        raise Refused(Why.TOO_POOR)
    if chips is None:
        chips = max(low, min(high, free // cover))
    if d.round.stake and chips != d.round.stake:
        raise Refused(Why.BET_STAKE, chips=d.round.stake)
    if not low <= chips <= high:
        raise Refused(Why.BET_RANGE, low=low, high=high, example=Say(f"bet {low}"))
    if low * cover > free:
        raise Refused(Why.SHORT, need=low * cover, free=free)
    if chips * cover > free:
        raise Refused(Why.CANNOT_COVER, chips=chips, need=chips * cover, free=free, high=free // cover)
    d.hold(hand.player, chips * cover)
    d.set_hand(hand, bet=chips, acted=True)
    return note(Did.BET, chips=chips)


def _awaited(d: Draft) -> list[Hand]:
    """Those who have a move and have not made it."""
    present = [hand for hand in d.round.playing if not hand.absent]
    if d.table.phase is Phase.BIDDING:
        return [hand for hand in present if hand.bid is None]
    if d.table.phase is Phase.ARRANGING:
        return [hand for hand in present if not hand.played]
    low, high = _bet_range(d)
    bettors = [hand for hand in present if not hand.bet and hand.player != d.round.banker]
    return [hand for hand in bettors if low <= min(high, d.free(hand.player) // d.round.cover)]


def play_on(d: Draft) -> None:
    """Let the robots move, and close each phase that waits for nobody."""
    while d.table.in_play:
        for hand in _awaited(d):
            if hand.robot and not d.overdue:
                _robot_move(d, hand)
        if any(not hand.robot for hand in _awaited(d)):
            return
        _close_phase(d, Ending.PLAYED)


def _robot_move(d: Draft, hand: Hand) -> None:
    if d.table.phase is Phase.BIDDING:
        highest = bidding.highest_bid(d, hand)
        bidding.bid(d, hand, robots.choose_bid(hand.cards[:4], d.table.mode, d.rules.jokers, highest))
    elif d.table.phase is Phase.ARRANGING:
        arranging.show(d, hand, arranging.at_its_best(d, hand, How.AUTO))
    elif d.round.banker is not None or d.round.stake:  # Naming the stake is left to people.
        affordable = d.free(hand.player) // d.round.cover
        bet(d, hand, robots.choose_bet(d.table.draw.round, hand.seat, *_bet_range(d), affordable))


def time_up(d: Draft) -> None:
    late = _awaited(d)
    for hand in late:
        d.set_hand(hand, missed=True)
    if d.table.phase is Phase.ARRANGING:
        at_work = [hand for hand in late if arranging.earns_grace(d, hand)]
        for hand in late:
            if hand not in at_work:
                arranging.show(d, hand, arranging.at_its_best(d, hand, How.TIMED_OUT))
        if at_work:
            d.set_round(in_grace=True)
            d.set(deadline=d.world.now + d.table.seconds)
            return
    _close_phase(d, Ending.PLAYED)


def end(d: Draft, ending: Ending) -> None:
    """From outside: void if no card is dealt, else played out with everyone silent."""
    if not d.table.dealt or ending is Ending.FAULT:
        _finish(d, ending, settled=False)
    while d.table.in_play:
        _close_phase(d, ending)


def _close_phase(d: Draft, ending: Ending) -> None:
    if d.table.phase is Phase.BIDDING:
        bidding.close_bidding(d)
    elif d.table.phase is Phase.BETTING:
        _close_betting(d)
    else:
        _finish(d, ending, settled=True)


def _close_betting(d: Draft) -> None:
    _variant(d).close_betting(d)
    playing = d.round.playing
    if len(playing) < d.table.mode.least:
        _finish(d, Ending.TOO_FEW if any(hand.bet for hand in playing) else Ending.NO_BETS, settled=False)
        return
    first = playing[0].seat
    if d.round.banker is not None:
        d.hold(d.round.banker, sum(hand.bet for hand in playing) * d.round.cover)
        first = next(hand.seat for hand in playing if hand.player == d.round.banker)
    if not d.table.dealt:
        deal_to(d, sorted(playing, key=lambda hand: (hand.seat < first, hand.seat)))
    d.enter(Phase.ARRANGING)


def depart(d: Draft, player: PlayerId, removed: bool) -> Departure:
    """Take someone who has lost their seat out of the round, as far as the rules let them go."""
    hand = d.round.hand_of(player)
    if hand is None or hand.absent:
        return Departure()
    if d.table.phase is Phase.ARRANGING:
        d.set_hand(hand, absent=True)
        if not hand.played:
            arranging.show(d, hand, arranging.at_its_best(d, hand, How.ABSENT))
        departure = Departure(Did.LEFT_PLAYING)
    else:
        departure = _variant(d).walk_out(d, hand, removed)
    d.set_round(left=(*d.round.left, Leaving(player, d.table.phase.value, departure.fine, removed)))
    if departure.ending or len(d.round.playing) < d.table.mode.least:
        _finish(d, departure.ending or Ending.TOO_FEW, settled=False)
    return departure


def _finish(d: Draft, ending: Ending, *, settled: bool) -> None:
    game = d.round
    record = d.record(
        ending,
        settled=settled,
        hands=tuple(
            Holding(hand.played or arranging.at_its_best(d, hand, How.ABSENT), hand.player, hand.seat)
            for hand in game.hands
            if hand.cards
        ),
        bets=tuple(Wager(hand.player, hand.bet) for hand in game.playing if hand.bet),
        bids={hand.player: hand.bid for hand in game.hands if hand.bid is not None},
        stood_up=_stand_up_the_idle(d),
    )
    _variant(d).after(d, record)
    deserted = ending in (Ending.NO_BETS, Ending.TOO_FEW) or len(d.table.seats) < d.table.mode.least
    d.finish(record, Phase.WAITING if deserted else Phase.PAUSE)


def _stand_up_the_idle(d: Draft) -> tuple[PlayerId, ...]:
    hands = {hand.player: hand for hand in d.round.hands}
    seats = [
        replace(seat, missed=0 if hand.acted else seat.missed + hand.missed)
        if (hand := hands.get(seat.player)) and not seat.robot
        else seat
        for seat in d.table.seats
    ]
    d.set(seats=tuple(seat for seat in seats if seat.missed < _ROUNDS_IDLE))
    return tuple(seat.player for seat in seats if seat.missed >= _ROUNDS_IDLE)
