"""A banker who is known before the bets, and who hands the bank on: `classic` and its like."""

from niuniu.economy.wallet import Cause
from niuniu.game.hands import Kind
from niuniu.game.record import BankChange, DealtHand, Ending, Record, RoundOutcome
from niuniu.game.seated.state import Participant, Round, Seat, Seats, present_seats
from niuniu.game.seated.variant import Departure, FreeChips, Variant, drop, participants_for
from niuniu.game.shuffle import pick_banker
from niuniu.game.table import Stall, Table
from niuniu.game.transition import Stalled, Transition
from niuniu.model.outcomes import Confirmation


class Succession(Variant):
    bank_passes = True

    def plan_round(self, table: Table[Seats], free: FreeChips) -> Round:
        seats, rules = present_seats(table), table.rules
        per_chip = rules.top_pay * (len(seats) - 1)
        able = (seat.player for seat in _in_turn(table) if free(seat.player) >= rules.min_bet * per_chip)
        banker = next(able, None)
        if banker is None:
            raise Stalled(Stall.NO_BANKER)
        self.able_to_play(table, free)
        max_bet = min(rules.max_bet, free(banker) // per_chip)
        return Round(banker, max_bet, participants_for(seats), held_per_chip=rules.top_pay)

    def walk_out(self, t: Transition[Seats], who: Participant, removed: bool) -> Departure:
        banker = t.play.banker
        assert banker is not None
        if who.player != banker:
            drop(t, who)
            if removed or not who.bet:
                return Departure()
            t.pay(Cause.FINE, {who.player: -who.bet, banker: who.bet})
            return Departure(Confirmation.LEFT_FINED, who.bet)
        if removed:
            return Departure(ending=Ending.BANKER_REMOVED)
        bets = {other.player: other.bet for other in t.play.round.playing if other.bet}
        fine = sum(bets.values())
        if fine:
            t.hold(banker, 0)
            t.pay(Cause.FINE, {**bets, banker: -fine})
        return Departure(Confirmation.LEFT_FINED if fine else Confirmation.LEFT, fine, Ending.BANKER_LEFT)

    def pass_bank(self, t: Transition[Seats], record: Record) -> BankChange:
        banker = next(who for who in t.play.round.participants if who.player == record.banker)
        rule = t.rules.banker if record.outcome is RoundOutcome.SETTLED else "keep"
        best = _wins_the_bank(record) if rule == "succession" else None
        if best and not (t.play.unbanking and best.player == banker.player):
            t.set_play(next_banker=(best.seat, best.player))
            return BankChange.WON
        change = BankChange.STEPPED_DOWN if t.play.unbanking else BankChange.STAYS
        if rule == "rotate":
            change = BankChange.ROTATED
        elif rule == "no-bull" and record.hands[0].played.kind is Kind.NO_BULL:
            change = BankChange.NO_BULL
        stays = change is BankChange.STAYS
        t.set_play(next_banker=(banker.seat, banker.player) if stays else t.play.seat_after(banker.seat))
        return change


def _in_turn(table: Table[Seats]) -> list[Seat]:
    """The seats that are dealt in, from the one due to bank."""
    seats = present_seats(table)
    if table.play.next_banker is None:
        first = seats[pick_banker(table.round_seed.seed, len(seats))].number
    else:
        number, player = table.play.next_banker
        seat = table.play.seat_of(player)
        first = seat.number if seat else number + 1
    return sorted(seats, key=lambda seat: (seat.number < first, seat.number))


def _wins_the_bank(record: Record) -> DealtHand | None:
    """The best hand of niu niu or better. Among equals it is the first dealt, which is the banker's."""
    ranking, (best, *others) = record.mode.ranking, record.hands
    for dealt in others:
        holder_banks = best.player == record.banker and record.mode.payout.banker_takes_ties
        if ranking.compare(record.hand(best), record.hand(dealt), first_banks=holder_banks).sign < 0:
            best = dealt
    return best if ranking.kinds.index(best.played.kind) >= ranking.kinds.index(Kind.NIU_NIU) else None
