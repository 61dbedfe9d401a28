"""The course of a round of `hundred`: bets on four piles, then everything at once."""

from dataclasses import replace

from niuniu.game import attendance, events, shuffle
from niuniu.game.cuts import cut
from niuniu.game.hands import Declaration
from niuniu.game.hundred import bank, betting, closing, offers, view
from niuniu.game.hundred.state import Piles
from niuniu.game.payout import BETTING_PILES, Pile, Wager
from niuniu.game.record import BankChange, DealtHand, Ending, Leaving, Record
from niuniu.game.settings import Rules
from niuniu.game.settlement import verdict
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Transition
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome

ROAD_LENGTH = 20


class PilesFlow:
    public_view = staticmethod(view.public_view)
    player_views = staticmethod(view.player_views)
    viewer_views = staticmethod(view.viewer_views)
    own_offers = staticmethod(offers.own_offers)

    def new_play(self, rules: Rules, before: Table | None) -> Piles:
        return Piles()

    def check_flee_ban(self, seconds_left: float) -> None:
        """A fold bars only from seats."""

    def welcome(self, t: Transition[Piles], opener: PlayerId) -> None:
        """There are no seats to give."""

    def begin(self, t: Transition[Piles]) -> None:
        bank.take(t)
        t.set_play(runs_in_full=t.table.phase is Phase.WAITING and not t.table.relaxed)
        t.open_round(Phase.BETTING)
        betting.place_early_bets(t)

    def move(self, t: Transition[Piles], move: events.Move) -> Outcome | None:
        match move:
            case events.Bet() if t.table.phase is Phase.PAUSE:
                if not t.table.relaxed:
                    raise Refused(Refusal.BANK_FILLED if t.play.filled else Refusal.BETWEEN_ROUNDS)
                betting.bet_early(t, move)
                return None
            case events.Bet():
                if t.table.phase is Phase.WAITING:
                    if t.table.paused:
                        raise Refused(Refusal.PAUSED)
                    self.begin(t)
                betting.bet(t, move)
                return None
            case events.Join():
                return outcome(Confirmation.JUST_BET)
            case events.Deal(player) if t.table.in_play:
                return closing.say_done(t, player)
            case events.Deal():
                self.begin(t)
                return outcome(Confirmation.STARTED)
            case events.Cut():
                return cut(t, move)
            case events.TakeBank(player):
                return bank.apply(t, player)
            case events.LeaveBank(player):
                return bank.step_down(t, player)
        raise Refused(Refusal.NOT_IN_THIS_MODE, mode=t.table.mode.term)

    def leave(self, t: Transition[Piles], player: PlayerId, removed: bool) -> Outcome:
        offers.check_leave(t.table, player)
        bank.withdraw(t, player)
        early_bets = {other: totals for other, totals in t.play.early_bets.items() if other != player}
        t.set_play(
            regulars=t.play.regulars - {player}, expected=t.play.expected - {player}, early_bets=early_bets
        )
        if player == t.table.opener:
            t.set(opener=None)
        if player not in t.play.staked:
            return outcome(Confirmation.LEFT)
        if removed or all(leaving.player != player for leaving in t.play.left):
            t.set_play(left=(*t.play.left, Leaving(player, t.table.phase.value, removed=removed)))
        if removed and player == t.play.banker:
            self.end(t, Ending.BANKER_REMOVED)
        elif removed:
            betting.take_back(t, player)
        return outcome(Confirmation.LEFT_PLAYING)

    def go_away(self, t: Transition[Piles], player: PlayerId) -> None:
        offers.check_leave(t.table, player)

    def note_late(self, t: Transition[Piles], player: PlayerId) -> None:
        t.set_play(expected=t.play.expected | {player})

    def time_up(self, t: Transition[Piles]) -> None:
        if t.play.bets:
            _deal_and_settle(t)
        else:
            self.end(t, Ending.NO_BETS)

    def end(self, t: Transition[Piles], ending: Ending) -> None:
        """Void the round. No card is dealt while bets are taken, so there is never one to play out."""
        _finish(t, t.record(ending, settled=False, left=t.play.left, bets=_wagers(t.play)), Phase.WAITING)

    def take_back_empty_round(self, t: Transition[Piles]) -> bool:
        if not t.table.in_play or t.play.bets:
            return False
        for banker in t.play.staked:
            t.hold(banker, 0)
        t.set(play=replace(t.play.between_rounds(), expected=t.play.expected), rules=t.coming_rules)
        t.enter(Phase.WAITING)
        return True

    def arrange_for(self, t: Transition[Piles], player: PlayerId) -> None:
        """Nobody arranges."""

    def grant_grace(self, t: Transition[Piles], player: PlayerId) -> None:
        """Nobody arranges."""

    def play_on(self, t: Transition[Piles]) -> None:
        play = t.play
        if play.bets and play.capacity - play.wagered < t.rules.min_bet:
            _deal_and_settle(t, bank_filled=True)
        elif t.table.in_play and closing.closes_now(t):
            self.time_up(t)

    def between_rounds(self, t: Transition[Piles]) -> None:
        """People come and go at any time."""
        if t.table.phase is Phase.WAITING:
            t.set_play(early_bets={})

    def publish(self, t: Transition[Piles]) -> None:
        if not t.table.in_play:
            t.set_play(free_chips={player: t.free(player) for player in t.play.bank_queue})
        if t.records and t.table.phase is Phase.PAUSE and not t.table.match:
            present = (player for player in t.play.bank_queue if player not in t.table.away)
            coming = next(present, HOUSE if t.rules.house_bank else None)
            if coming != t.records[-1].banker:  # A term lasts many rounds, so only a change is announced.
                t.amend_record(next_banker=coming, bank_change=BankChange.QUEUED)

    def start_afresh(self, t: Transition[Piles]) -> None:
        """The queue for the bank and the road outlast a match."""
        t.set_play(early_bets={})

    def after_match(self, t: Transition[Piles]) -> None:
        """Nobody has a place to change."""

    def audience(self, table: Table[Piles]) -> set[PlayerId]:
        return (table.people | table.play.expected) - table.away.keys()

    def entry_chips(self, rules: Rules, play: Piles) -> int:
        return rules.min_bet * rules.top_pay

    def wallets_needed(self, table: Table[Piles], event: object) -> set[PlayerId]:
        """A bet among 180 people must not cost 180 wallets, unless it may fill the bank and end the round."""
        if table.in_play and isinstance(event, events.Bet):
            most = sum(table.rules.max_bet if chips is None else chips for _, chips in event.stakes)
            if table.play.capacity - table.play.wagered - most >= table.rules.min_bet:
                return set()
        if table.in_play and isinstance(event, events.Cut | events.Delivered | events.Resume | events.Late):
            return set()
        return {*table.people, *table.line}


def _wagers(play: Piles) -> tuple[Wager, ...]:
    return tuple(
        Wager(player, chips, pile)
        for player, totals in play.bets.items()
        for pile, chips in zip(BETTING_PILES, totals, strict=True)
        if chips
    )


def _count_attendance(t: Transition[Piles]) -> None:
    """Being there for a round means betting in it. Only the opener's silence has any other effect."""
    table, play = t.table, t.play
    if match := table.match:
        t.set(match=replace(match.dealing(play.bets, play.regulars), moved=match.moved.union(play.bets)))
    if table.opener is not None and table.opener not in play.staked:
        attendance.count_miss(t, [table.opener])


def _deal_and_settle(t: Transition[Piles], *, bank_filled: bool = False) -> None:
    seed, cuts, ranking = t.table.round_seed.seed, t.table.cut_words, t.table.mode.ranking
    die = shuffle.die(seed, cuts)
    dealt = zip(shuffle.pile_order(die), shuffle.deal(seed, cuts, t.rules.jokers, len(Pile)), strict=True)
    hands = tuple(DealtHand(Declaration(cards, ranking.kind_of(cards)), pile=pile) for pile, cards in dealt)
    record = t.record(
        Ending.PLAYED, settled=True, left=t.play.left, die=die, hands=hands, bets=_wagers(t.play)
    )
    _count_attendance(t)
    piles = record.arranged()
    beads = tuple(verdict(record, piles[pile], piles[Pile.BANKER]).sign > 0 for pile in BETTING_PILES)
    t.set_play(road=(*t.play.road, beads)[-ROAD_LENGTH:])
    _finish(t, replace(record, road=t.play.road, bank_filled=bank_filled), Phase.PAUSE)
    if not record.match:
        bank.count_round(t, record.banker)


def _finish(t: Transition[Piles], record: Record, then: Phase) -> None:
    play = t.play
    t.finish(record, play.staked, then)
    t.set(play=play.between_rounds(filled=record.bank_filled))
