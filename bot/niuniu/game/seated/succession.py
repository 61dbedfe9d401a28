"""`classic`, `duel` and `four`: a banker who is known before the bets, and who hands the bank on."""

from niuniu.economy.wallet import Cause
from niuniu.game.draft import Draft, Stalled
from niuniu.game.hands import STRENGTH, Kind, compare
from niuniu.game.record import Ending, Holding, Outcome, Record
from niuniu.game.seated.variant import Departure, Variant, drop, drop_those_without_a_bet, hands_for
from niuniu.game.shuffle import draw_banker
from niuniu.game.table import Hand, Phase, Round, Seat, Stall
from niuniu.model.notes import Did


def _open(d: Draft) -> None:
    seats, rules = d.table.seats, d.rules
    cover = rules.top_pay * (len(seats) - 1)
    banker = next((seat for seat in _in_line(d) if d.free(seat.player) >= rules.min_bet * cover), None)
    if banker is None:
        raise Stalled(Stall.NO_BANKER)
    able = [seat for seat in seats if d.free(seat.player) >= d.table.entry]
    if len(able) < d.table.mode.least or all(seat.robot for seat in able):
        raise Stalled(Stall.TOO_POOR)
    limit = min(rules.max_bet, d.free(banker.player) // cover)
    d.hold(banker.player, limit * cover)
    game = Round(banker.player, limit, hands_for(seats), cover=rules.top_pay)
    d.set(round=game, due=(banker.number, banker.player))
    d.enter(Phase.BETTING)


def _in_line(d: Draft) -> list[Seat]:
    """The seats, from the one due to bank."""
    seats = d.table.seats
    if d.table.due is None:
        first = seats[draw_banker(d.table.draw.seed, len(seats))].number
    else:
        number, player = d.table.due
        seat = d.table.seat_of(player)
        first = seat.number if seat else number + 1
    return sorted(seats, key=lambda seat: (seat.number < first, seat.number))


def _walk_out(d: Draft, hand: Hand, removed: bool) -> Departure:
    banker = d.round.banker
    assert banker is not None
    if hand.player != banker:
        drop(d, hand)
        if removed or not hand.bet:
            return Departure()
        d.pay(Cause.FINE, {hand.player: -hand.bet, banker: hand.bet})
        return Departure(Did.LEFT_FINED, hand.bet)
    if removed:
        return Departure(ending=Ending.BANKER_REMOVED)
    bets = {other.player: other.bet for other in d.round.playing if other.bet}
    fine = sum(bets.values())
    if fine:
        d.hold(banker, 0)
        d.pay(Cause.FINE, {**bets, banker: -fine})
    return Departure(Did.LEFT_FINED if fine else Did.LEFT, fine, Ending.BANKER_LEFT)


def _pass_the_bank(d: Draft, record: Record) -> None:
    if record.outcome is not Outcome.SETTLED or d.rules.banker == "keep":
        return
    banker, *players = record.hands
    if d.rules.banker == "rotate":
        seats = sorted(d.table.seats, key=lambda seat: (seat.number <= banker.seat, seat.number))
        if seats:
            d.set(due=(seats[0].number, seats[0].player))
        return
    best = banker
    for hand in players:
        if not _holds_off(best, hand, banks=best is banker):
            best = hand
    if STRENGTH[best.played.kind] >= STRENGTH[Kind.NIU_NIU]:
        d.set(due=(best.seat, best.player))


def _holds_off(first: Holding, second: Holding, banks: bool) -> bool:
    a, b = first.played, second.played
    return compare(a.cards, a.kind, b.cards, b.kind, first_banks=banks)[0]


SUCCESSION = Variant(_open, drop_those_without_a_bet, _walk_out, after=_pass_the_bank)
