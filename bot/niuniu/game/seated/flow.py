"""A seated table as `step` sees it: each move, handed to the file that knows its rules."""

from niuniu.game import attendance, events
from niuniu.game.cuts import cut
from niuniu.game.hands import DeclaredHow
from niuniu.game.modes import MODES
from niuniu.game.record import BankChange, Ending
from niuniu.game.seated import (
    arranging,
    backing,
    betting,
    bidding,
    dealing,
    offers,
    rounds,
    seating,
    turns,
    view,
)
from niuniu.game.seated.holds import resize_holds
from niuniu.game.seated.state import Participant, Seats, enough_present, set_participant
from niuniu.game.seated.variants import variant_of
from niuniu.game.settings import Rules
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Transition
from niuniu.model.clock import MINUTE
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, Wait, Who, outcome


class SeatedFlow:
    public_view = staticmethod(view.public_view)
    player_views = staticmethod(view.player_views)
    viewer_views = staticmethod(view.viewer_views)
    own_offers = staticmethod(offers.own_offers)

    def new_play(self, rules: Rules, before: Table | None) -> Seats:
        if not (before and isinstance(before.play, Seats)):
            return Seats()
        limit = MODES[rules.mode].seat_limit(before.seat_count)
        return Seats(seating.reseated(before.play.seats, limit), before.play.next_banker)

    def check_flee_ban(self, seconds_left: float) -> None:
        if seconds_left > 0:
            raise Refused(Refusal.FLED, wait=Wait(seconds_left))

    def welcome(self, t: Transition[Seats], opener: PlayerId) -> None:
        if not t.play.seat_of(opener):
            t.set(line=(opener, *(player for player in t.table.line if player != opener)))
            seating.seat_the_line(t)

    def begin(self, t: Transition[Seats]) -> None:
        seating.dismiss_robots_if_off(t)
        rounds.begin(t)

    def move(self, t: Transition[Seats], move: events.Move) -> Outcome | None:
        player = move.player
        if t.play.round.part_of(player) and player not in t.table.away:
            set_participant(t, player, acted=True, away=False)
        match move:
            case events.Deal():
                return self._deal(t, player)
            case events.Bet() | events.PushBet() | events.Bid() if self._counts_as_deal(t, player):
                return self._deal_first(t, move)
            case events.Back():
                return betting.back(t, move)
            case events.Join():
                is_new = not t.play.seat_of(player)
                sat = seating.join(t, player)
                if is_new:
                    self._begin_if_complete(t)
                return sat
            case events.Bet():
                who, ((pile, chips), *more) = self._bettor(t, player), move.stakes
                if pile or more:
                    raise Refused(Refusal.NO_PILES)
                return betting.bet(t, who, chips)
            case events.PushBet():
                return betting.bet(t, self._bettor(t, player), None, push=True)
            case events.Bid() if variant_of(t.rules).first_phase is Phase.BIDDING:
                return bidding.bid(t, self._participant(t, t.table, player), move.times)
            case events.Look():
                if t.play.round.part_of(player):
                    arranging.look(t, self._participant(t, t.table, player))
                elif not t.table.gives_a_part_to(player):
                    seating.require_seat(t.table, player)
                return None
            case events.Pick() | events.Arrange() | events.Confirm() | events.Auto():
                arranging.arrange(t, self._participant(t, t.table, player), move)
                return None
        return self._move_from_a_seat(t, move)

    def _move_from_a_seat(self, t: Transition[Seats], move: events.Move) -> Outcome:
        """Moves that anyone seated may make, whether or not they are in the round."""
        seating.require_seat(t.table, move.player)
        match move:
            case events.Cut():
                return cut(t, move)
            case events.SetSeats():
                return seating.resize(t, move.count)
            case events.AddRobot():
                robot = seating.add_robot(t, move.robots)
                self._begin_if_complete(t)
                return outcome(Confirmation.ROBOT_ADDED, robot=Who(robot))
            case events.RemoveRobot():
                return seating.remove_robot(t)
            case events.LeaveBank():
                return self._unbank(t, move.player)
        raise Refused(Refusal.NOT_IN_THIS_MODE, mode=t.table.mode.term)

    def leave(self, t: Transition[Seats], player: PlayerId, removed: bool) -> Outcome:
        if not t.play.seat_of(player):
            raise Refused(Refusal.NOT_AT_TABLE)
        seating.stand(t, player)
        departure = rounds.depart(t, player, removed)
        return outcome(departure.confirmation, chips=departure.fine, wait=Wait(t.rules.flee_minutes * MINUTE))

    def go_away(self, t: Transition[Seats], player: PlayerId) -> None:
        if not (t.play.seat_of(player) or player in t.table.line):
            raise Refused(Refusal.NOT_AT_TABLE)
        set_participant(t, player, away=True)

    def note_late(self, t: Transition[Seats], player: PlayerId) -> None:
        """Betting waits for everyone seated anyway."""

    def arrange_for(self, t: Transition[Seats], player: PlayerId) -> None:
        who = t.play.round.part_of(player)
        if t.table.phase is Phase.ARRANGING and who and not (who.declared or t.rules.strict):
            arranging.declare_best(t, who, DeclaredHow.AUTO)

    def grant_grace(self, t: Transition[Seats], player: PlayerId) -> None:
        if t.table.phase is Phase.ARRANGING:
            set_participant(t, player, opened=True)

    def time_up(self, t: Transition[Seats]) -> None:
        rounds.time_up(t)

    def end(self, t: Transition[Seats], ending: Ending) -> None:
        rounds.end(t, ending)

    def take_back_empty_round(self, t: Transition[Seats]) -> bool:
        """Never: a seated round has a banker's cover or dealt cards from its start."""
        return False

    def play_on(self, t: Transition[Seats]) -> None:
        rounds.play_on(t)
        resize_holds(t)

    def between_rounds(self, t: Transition[Seats]) -> None:
        seating.dismiss_robots_if_off(t)
        seating.seat_the_line(t)
        t.closed = not (t.play.humans or t.table.awaits_players)
        if t.table.phase is Phase.PAUSE:
            turns.make_way(t)
        if t.records and not t.table.match:
            turns.take_turns(t, most=1)
        # A brisk pause is short, so whoever leaves in it may yet be replaced before it ends.
        too_few = not enough_present(t.table) and (t.records or t.table.relaxed)
        if t.table.phase is Phase.PAUSE and (too_few or attendance.is_unattended(t.table)):
            t.enter(Phase.WAITING)
        betting.drop_lapsed_early_bets(t)

    def start_afresh(self, t: Transition[Seats]) -> None:
        t.set_play(early_bets=())
        t.set(
            missed={player: count for player, count in t.table.missed.items() if player not in t.table.line}
        )

    def after_match(self, t: Transition[Seats]) -> None:
        while t.play.robots_leaving:
            seating.stand_last_robot(t)
        turns.take_turns(t, most=len(t.play.seats))

    def publish(self, t: Transition[Seats]) -> None:
        if t.table.opener not in (*t.play.humans, *t.table.line):
            t.set(opener=None)
        t.set_play(free_chips={player: t.free(player) for player in sorted({*t.play.people, *t.table.line})})
        coming = offers.coming_banker(t.table, t.free) if t.records and not t.table.in_play else None
        if coming is not None:
            due = t.play.next_banker and t.play.next_banker[1]
            t.amend_record(next_banker=coming)
            if coming != due:
                t.amend_record(bank_change=BankChange.PASSED if due else BankChange.QUEUED)

    def audience(self, table: Table[Seats]) -> set[PlayerId]:
        return {*table.play.humans, *backing.awaited_backers(table)} - table.away.keys()

    def entry_chips(self, rules: Rules, play: Seats) -> int:
        return variant_of(rules).entry_chips(rules, len(play.seats))

    def wallets_needed(self, table: Table[Seats], event: object) -> set[PlayerId]:
        return {*table.people, *table.line}

    def _deal(self, t: Transition[Seats], player: PlayerId) -> Outcome:
        if not dealing.gather(t, player):
            return seating.join(t, player)
        self.begin(t)
        return outcome(Confirmation.STARTED)

    def _counts_as_deal(self, t: Transition[Seats], player: PlayerId) -> bool:
        full = len(t.play.seats) == t.table.seat_limit
        return t.table.phase is Phase.WAITING and full and bool(t.play.seat_of(player))

    def _deal_first(self, t: Transition[Seats], move: events.Move) -> Outcome | None:
        """The round opens even if the bet is then refused, as when its maker is drawn to bank."""
        self._deal(t, move.player)
        try:
            return self.move(t, move)
        except Refused as refused:
            return refused.outcome

    def _begin_if_complete(self, t: Transition[Seats]) -> None:
        """A mode for a fixed number has nobody more to wait for once it has them."""
        table = t.table
        if table.phase is Phase.WAITING:
            t.set(stall=None)
            # After a match the players choose between another and chips, so no join chooses for them.
            held_back = table.line or table.last_match_rounds or table.paused or table.before_its_time
            if table.mode.least == table.mode.most and enough_present(table) and not held_back:
                t.begin_or_wait(self.begin)

    def _unbank(self, t: Transition[Seats], player: PlayerId) -> Outcome:
        offers.check_unbank(t.table, player, offers.coming_banker(t.table, t.free))
        if t.table.in_play:
            t.set_play(unbanking=True)
            return outcome(Confirmation.UNBANKED)
        seat = t.play.seat_of(player)
        assert seat is not None
        t.set_play(next_banker=t.play.seat_after(seat.number))
        return outcome(Confirmation.UNQUEUED)

    def _bettor(self, t: Transition[Seats], player: PlayerId) -> Participant:
        return self._participant(t, betting.with_coming_round(t.table, t.free), player)

    def _participant(self, t: Transition[Seats], table: Table[Seats], player: PlayerId) -> Participant:
        """Their part in the round, or a refusal that says why they have none."""
        who = table.play.round.part_of(player)
        if who and who.absent:
            raise Refused(Refusal.LEFT_ALREADY)
        if who:
            return who
        seating.require_seat(t.table, player)
        if t.free(player) < (need := self.entry_chips(t.rules, t.play)):
            raise Refused(Refusal.SHORT, need=need, free=t.free(player))
        if table.in_play:
            raise Refused(Refusal.NOT_IN_ROUND)
        raise Refused(Refusal.NOT_STARTED) if table.phase is Phase.WAITING else table.between_rounds_refusal()
