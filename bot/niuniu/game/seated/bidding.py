"""`supreme`: four cards, a bid for the bank, the bets, and only then the fifth card."""

from niuniu.game.modes import TOP_BID
from niuniu.game.seated.state import Participant, Round, Seats, set_participant, set_round
from niuniu.game.seated.variant import Departure, FreeChips, Variant, dealt_to, drop, participants_for
from niuniu.game.settings import Rules
from niuniu.game.shuffle import pick_banker
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Transition
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome


class Bidding(Variant):
    first_phase = Phase.BIDDING

    def plan_round(self, table: Table[Seats], free: FreeChips) -> Round:
        return Round(participants=dealt_to(table, participants_for(self.able_to_play(table, free))))

    def entry_chips(self, rules: Rules, seats: int) -> int:
        return rules.min_bet * rules.top_pay * TOP_BID

    def silent_bet(self, t: Transition[Seats]) -> int:
        return t.rules.min_bet

    def walk_out(self, t: Transition[Seats], who: Participant, removed: bool) -> Departure:
        if removed or who.player == t.play.banker:
            set_participant(t, who.player, absent=True)
            return Departure(Confirmation.LEFT_PLAYING)
        drop(t, who)
        t.folded.append(who.player)
        return Departure(Confirmation.LEFT_FOLDED)


def held_per_bid(rules: Rules, game: Round) -> int:
    """A bidder must be able to bank the least bet of every opponent."""
    return rules.min_bet * rules.top_pay * (len(game.playing) - 1)


def most_held(table: Table) -> int:
    """What the highest bid holds, at a table that is taking bids."""
    assert isinstance(table.play, Seats)
    return TOP_BID * held_per_bid(table.rules, table.play.round)


def bids_within(rules: Rules, game: Round, free: int) -> range:
    return range(min(TOP_BID, free // held_per_bid(rules, game)) + 1)


def bid(t: Transition[Seats], who: Participant, times: int) -> Outcome:
    if t.table.phase is not Phase.BIDDING:
        raise Refused(Refusal.BIDDING_CLOSED)
    if who.bid is not None:
        raise Refused(Refusal.BID_ALREADY)
    if not 0 <= times <= TOP_BID:
        raise Refused(Refusal.BAD_BID)
    if times not in (bids := bids_within(t.rules, t.play.round, t.free(who.player))):
        raise Refused(Refusal.BID_TOO_HIGH, high=bids[-1], need=times * held_per_bid(t.rules, t.play.round))
    set_participant(t, who.player, bid=times, acted=True)
    return outcome(Confirmation.BID, bid=times) if times else outcome(Confirmation.PASSED)


def close_bidding(t: Transition[Seats]) -> None:
    for who in t.play.round.playing:
        set_participant(t, who.player, bid=who.bid or 0)
    playing = t.play.round.playing
    highest = max(who.bid or 0 for who in playing)
    tied = [who for who in playing if who.bid == highest]
    banker = tied[pick_banker(t.table.round_seed.seed, len(tied))].player
    times = highest or 1
    per_chip = times * t.rules.top_pay
    max_bet = min(t.rules.max_bet, t.free(banker) // (per_chip * (len(playing) - 1)))
    set_round(t, banker=banker, max_bet=max_bet, bid=times, held_per_chip=per_chip)
    t.enter(Phase.BETTING)
