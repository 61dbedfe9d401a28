"""The course of a seated round: every change of phase is made here."""

from niuniu.game.attendance import count_pass
from niuniu.game.hands import DeclaredHow
from niuniu.game.payout import Wager
from niuniu.game.record import DealtHand, Ending, Leaving
from niuniu.game.seated import arranging, attendance, backing, betting, bidding, robots
from niuniu.game.seated.options import awaited, options_of
from niuniu.game.seated.state import Participant, Round, Seats, enough_present, set_participant, set_round
from niuniu.game.seated.variant import Departure, dealt_to, drop
from niuniu.game.seated.variants import variant_of
from niuniu.game.table import Phase
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation


def begin(t: Transition[Seats]) -> None:
    if not enough_present(t.table):
        t.enter(Phase.WAITING)
        return
    t.table = betting.opened(t.table, t.free)
    t.open_round(t.table.phase)


def play_on(t: Transition[Seats]) -> None:
    """Let the robots move, and close each phase that waits for nobody."""
    while t.table.in_play:
        for robot in [who for who in t.play.round.playing if who.robot and options_of(t.table, who, t.free)]:
            _move_robot(t, robot)
        backing.release_lapsed(t)
        if any(not who.robot for who in awaited(t.table, t.free)) or backing.awaited_backers(t.table):
            return
        _close_phase(t, Ending.PLAYED)


def _move_robot(t: Transition[Seats], who: Participant) -> None:
    game, options = t.play.round, options_of(t.table, who, t.free)
    if options.bids:
        seen = who.cards[:4]
        bidding.bid(t, who, robots.choose_bid(seen, t.table.mode.ranking, t.rules.jokers, options.bids))
    elif options.declare:
        arranging.declare_best(t, who, DeclaredHow.AUTO)
    elif options.bets and variant_of(t.rules).robots_may_bet(game):
        affordable = t.free(who.player) // game.held_per_chip
        betting.bet(t, who, robots.choose_bet(t.table.round_id, who.seat, options.bets, affordable))


def time_up(t: Transition[Seats]) -> None:
    late = list(awaited(t.table, t.free))
    for who in late:
        set_participant(t, who.player, missed=True)
    if t.table.phase is Phase.ARRANGING:
        still_picking = [who for who in late if arranging.earns_grace(t, who)]
        for who in late:
            if who not in still_picking:
                arranging.declare_best(t, who, DeclaredHow.TIMED_OUT)
        if still_picking:
            t.set(in_grace=True, deadline=t.world.now + t.rules.grace_seconds)
            return
    _close_phase(t, Ending.PLAYED)


def end(t: Transition[Seats], ending: Ending) -> None:
    """From outside: void if no card is dealt, else played out with everyone silent."""
    if not t.table.dealt or ending is Ending.FAULT:
        _finish(t, ending, settled=False)
    while t.table.in_play:
        _close_phase(t, ending)


def _close_phase(t: Transition[Seats], ending: Ending) -> None:
    if t.table.phase is Phase.BIDDING:
        bidding.close_bidding(t)
    elif t.table.phase is Phase.BETTING:
        _close_betting(t)
    else:
        _finish(t, ending, settled=True)


def _close_betting(t: Transition[Seats]) -> None:
    banker, silent_bet = t.play.banker, variant_of(t.rules).silent_bet(t)
    for who in t.play.round.playing:
        if who.bet or who.player == banker:
            continue
        if silent_bet:
            set_participant(t, who.player, bet=silent_bet)
        else:
            drop(t, who)
    playing = t.play.round.playing
    if len(playing) < t.table.mode.least:
        _finish(t, Ending.TOO_FEW if any(who.bet for who in playing) else Ending.NO_BETS, settled=False)
        return
    if not t.table.dealt:
        first = next((who.seat for who in playing if who.player == banker), playing[0].seat)
        dealt = dealt_to(t.table, sorted(playing, key=lambda who: (who.seat < first, who.seat)))
        set_round(t, participants=(*dealt, *(who for who in t.play.round.participants if who.out)))
    count_pass(t, backing.yet_to_back(t.table))
    attendance.count_deal(t)
    t.enter(Phase.ARRANGING)


def depart(t: Transition[Seats], player: PlayerId, removed: bool) -> Departure:
    """Take someone who has lost their seat out of the round, as far as the rules let them go."""
    who = t.play.round.part_of(player)
    if who is None or who.absent:
        return Departure()
    if t.table.phase is Phase.ARRANGING:
        set_participant(t, player, absent=True)
        if not who.declared:
            arranging.declare_best(t, who, DeclaredHow.ABSENT)
        departure = Departure(Confirmation.LEFT_PLAYING)
    else:
        departure = variant_of(t.rules).walk_out(t, who, removed)
    set_round(t, left=(*t.play.round.left, Leaving(player, t.table.phase.value, departure.fine, removed)))
    if departure.ending or len(t.play.round.playing) < t.table.mode.least:
        _finish(t, departure.ending or Ending.TOO_FEW, settled=False)
    return departure


def _finish(t: Transition[Seats], ending: Ending, *, settled: bool) -> None:
    game, match = t.play.round, t.table.match
    pushes = match.pushes if match else {}
    record = t.record(
        ending,
        settled=settled,
        left=game.left,
        bid=game.bid,
        hands=tuple(
            DealtHand(who.declared or arranging.at_its_best(t, who, DeclaredHow.ABSENT), who.player, who.seat)
            for who in game.participants
            if who.cards
        ),
        bets=tuple(
            Wager(who.player, who.bet, push=pushes[who.player] if who.pushed else None)
            for who in game.playing
            if who.bet
        )
        + (game.backings if settled else ()),
        bids={who.player: who.bid for who in game.participants if who.bid is not None},
    )
    attendance.count_round(t, ending)
    bank_change = variant_of(t.rules).pass_bank(t, record)
    t.set_play(round=Round(), unbanking=False)
    deserted = ending in (Ending.NO_BETS, Ending.TOO_FEW) and not match
    holders, computers = (
        (who.player for who in game.participants),
        [w.player for w in game.participants if w.robot],
    )
    t.finish(record, holders, Phase.WAITING if deserted else Phase.PAUSE, computers)
    t.amend_record(bank_change=bank_change)
