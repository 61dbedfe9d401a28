"""The one way in which a table changes."""

from collections.abc import Mapping
from typing import NamedTuple

from niuniu.economy.wallet import Transfer, Wallet
from niuniu.game import moves
from niuniu.game.draft import Draft, Stalled, World
from niuniu.game.hundred import bank
from niuniu.game.hundred import flow as hundred
from niuniu.game.modes import MODES, Bank
from niuniu.game.moves import Event, Move
from niuniu.game.record import Record
from niuniu.game.seated import arranging, bidding, seating
from niuniu.game.seated import flow as seated
from niuniu.game.table import Hand, Phase, Stall, Table
from niuniu.model.ids import PlayerId
from niuniu.model.notes import Did, Note, Refused, Wait, Who, Why, note

_STALLS = {Stall.NO_BANKER: Why.NO_BANKER, Stall.TOO_POOR: Why.TOO_POOR, Stall.WANTS_BANKER: Why.WANTS_BANKER}


class Step(NamedTuple):
    table: Table | None
    """None once it has closed."""
    note: Note | None
    """What to tell whoever moved. None where the answer is their hand, or their bets on the piles."""
    wallets: Mapping[PlayerId, Wallet]
    """Those that changed."""
    transfers: tuple[Transfer, ...]
    records: tuple[Record, ...]
    folded: tuple[PlayerId, ...]
    """Those who left a dealt round for free."""


def step(table: Table | None, event: Event, world: World) -> Step:
    """Apply an event, or raise `Refused`. Either way the arguments are left as they were."""
    told = None
    if table is not None:
        d = Draft(table, world)
        if not table.in_play:
            _take_up_settings(d)
        if isinstance(event, Move):
            told = _move(d, event)
        else:
            _happen(d, event)
    elif isinstance(event, moves.Open | moves.Join):
        rules = world.rules(event.mode if isinstance(event, moves.Open) else None)
        d = Draft(Table(rules, world.draw(), event.player, world.now), world)
        told = _opened(d, event.player)
    else:
        raise Refused(Why.NO_TABLE)
    if isinstance(event, Move):
        d.set(active_at=world.now)
    _settle_down(d)
    return Step(
        None if d.closed else d.table, told, d.wallets, tuple(d.transfers), d.announced(), tuple(d.folded)
    )


def wallets_needed(table: Table | None, event: Event) -> set[PlayerId]:
    """Besides the mover's own. A bet among 180 people must not cost 180 wallets."""
    if table is None:
        return set()
    alone = (isinstance(event, (moves.Bet, moves.Cut)) and table.in_play) or isinstance(
        event, (moves.Delivered, moves.Resume)
    )
    return set() if alone and not table.mode.seated else table.people


def _take_up_settings(d: Draft) -> None:
    d.set(rules=d.world.rules(d.rules.mode))
    if not d.rules.robots:
        d.set(seats=tuple(seat for seat in d.table.seats if not seat.robot))


def _settle_down(d: Draft) -> None:
    if d.table.mode.seated and not d.closed:
        seated.play_on(d)
        people = [seat.player for seat in d.table.seats if not seat.robot]
        d.closed = not people and not d.table.in_play
        if people and d.table.opener not in people:
            d.set(opener=people[0])
    if d.table.phase is Phase.WAITING:
        d.set(deadline=d.table.active_at + d.table.seconds)


def _happen(d: Draft, event: moves.Happening) -> None:
    table, now = d.table, d.world.now
    flow = seated if table.mode.seated else hundred
    match event:
        case moves.Remove(player):
            _leave(d, player, removed=True)
        case moves.End(ending):
            if table.in_play:
                flow.end(d, ending)
            d.closed = True
        case moves.Resume():
            if table.phase is Phase.WAITING:
                d.set(active_at=now)
            else:
                d.enter(table.phase)
        case moves.Reconsider():
            d.set(stall=None)  # The settings themselves are taken up by every step between rounds.
        case _ if (event.round, event.phase) != (table.draw.round, table.phase):
            pass
        case moves.Delivered(wait=wait):
            if not table.ticking:
                d.set(ticking=True, deadline=now + max(table.seconds, wait))
        case moves.TimeUp() if now >= table.deadline:
            if not table.ticking:
                d.set(ticking=True, deadline=now + table.seconds)
            elif table.in_play:
                flow.time_up(d)
            elif table.phase is Phase.PAUSE:
                _begin_or_wait(d)
            else:
                d.closed = True


def _begin(d: Draft) -> None:
    (seated if d.table.mode.seated else hundred).begin(d)


def _begin_or_wait(d: Draft) -> None:
    if d.table.mode.seated and len(d.table.seats) < d.table.mode.least:
        d.enter(Phase.WAITING)
        return
    try:
        _begin(d)
    except Stalled as stalled:
        d.enter(Phase.WAITING)
        d.set(stall=stalled.stall)


def _begin_or_refuse(d: Draft) -> None:
    try:
        _begin(d)
    except Stalled as stalled:
        raise Refused(_STALLS[stalled.stall]) from None


def _move(d: Draft, move: Move) -> Note | None:
    match move:
        case moves.Bet():
            return _bet(d, move)
        case moves.Open(player, mode):
            return _change_mode(d, player, mode)
        case moves.Join(player):
            return _join(d, player)
        case moves.Leave(player):
            return _leave(d, player, removed=False)
        case moves.Deal(player):
            return _deal(d, player)
        case moves.Cut(player, word):
            return _cut(d, player, word)
        case moves.Bid(player, times):
            _require(d, d.table.mode.bank is Bank.BID)
            return bidding.bid(d, _hand(d, player), times)
        case moves.TakeBank(player):
            _require(d, not d.table.mode.seated)
            return bank.apply(d, player)
        case moves.LeaveBank(player):
            _require(d, not d.table.mode.seated)
            return bank.step_down(d, player)
    _require(d, d.table.mode.seated)
    match move:
        case moves.AddRobot(player, robots):
            seating.require_seat(d, player)
            robot = seating.add_robot(d, robots)
            _begin_if_full(d)
            return note(Did.ROBOT_ADDED, robot=Who(robot))
        case moves.RemoveRobot(player):
            seating.require_seat(d, player)
            return note(Did.ROBOT_REMOVED, robot=Who(seating.remove_robot(d)))
        case moves.Look(player):
            arranging.look(d, _hand(d, player))
        case moves.Pick() | moves.Arrange() | moves.Confirm() | moves.Auto():
            arranging.arrange(d, _hand(d, move.player), move)
    return None


def _require(d: Draft, fits_the_mode: bool) -> None:
    if not fits_the_mode:
        raise Refused(Why.NOT_IN_THIS_MODE, mode=d.table.mode.term)


def _hand(d: Draft, player: PlayerId) -> Hand:
    hand = d.round.hand_of(player)
    if hand and hand.absent:
        raise Refused(Why.LEFT_ALREADY)
    if hand:
        return hand
    seating.require_seat(d, player)
    if d.free(player) < d.table.entry:
        raise Refused(Why.SHORT, need=d.table.entry, free=d.free(player))
    if d.table.in_play:
        raise Refused(Why.NOT_IN_ROUND)
    raise Refused(Why.NOT_STARTED if d.table.phase is Phase.WAITING else Why.BETWEEN_ROUNDS)


def _opened(d: Draft, player: PlayerId) -> Note:
    if d.table.mode.seated and not d.table.seat_of(player):
        seating.sit(d, player)
    return note(Did.OPENED, mode=d.table.mode.term)


def _change_mode(d: Draft, player: PlayerId, mode: str | None) -> Note:
    if mode in (None, d.rules.mode) or not d.table.may_change_mode(player):
        raise Refused(Why.TABLE_OPEN, mode=d.table.mode.term)
    rules = d.world.rules(mode)
    seats = seating.reseated(d.table.seats, MODES[rules.mode])
    d.set(
        rules=rules, opener=player, seats=seats, due=d.table.due if seats else None, queue=(), term=0, road=()
    )
    d.enter(Phase.WAITING)
    return _opened(d, player)


def _join(d: Draft, player: PlayerId) -> Note:
    if not d.table.mode.seated:
        return note(Did.JUST_BET)
    if seat := d.table.seat_of(player):
        return note(Did.JOINED, seat=seat.number)
    late = d.table.in_play
    seat = seating.sit(d, player)
    _begin_if_full(d)
    return note(Did.JOINED_NEXT if late else Did.JOINED, seat=seat.number)


def _begin_if_full(d: Draft) -> None:
    if d.table.phase is Phase.WAITING:
        d.set(stall=None)
        if len(d.table.seats) == d.table.mode.most:
            _begin_or_wait(d)


def _leave(d: Draft, player: PlayerId, removed: bool) -> Note:
    if not d.table.mode.seated:
        return hundred.depart(d, player, removed)
    if not d.table.seat_of(player):
        raise Refused(Why.NOT_AT_TABLE)
    seating.stand(d, player)
    departure = seated.depart(d, player, removed)
    return note(departure.did, chips=departure.fine, wait=Wait(d.rules.flee_minutes * 60))


def _deal(d: Draft, player: PlayerId) -> Note:
    mode = d.table.mode
    if mode.seated:
        seating.require_seat(d, player)
    if d.table.phase is not Phase.WAITING:
        raise Refused(Why.ROUND_IN_PLAY if d.table.in_play else Why.BETWEEN_ROUNDS)
    if mode.seated and len(d.table.seats) < mode.least:
        raise Refused(Why.TOO_FEW, least=mode.least)
    _begin_or_refuse(d)
    return note(Did.STARTED)


def _bet(d: Draft, move: moves.Bet) -> Note | None:
    if d.table.mode.seated:
        hand = _hand(d, move.player)
        (pile, chips), *more = move.stakes
        if pile or more:
            raise Refused(Why.NO_PILES)
        return seated.bet(d, hand, chips)
    if d.table.phase is Phase.PAUSE:
        raise Refused(Why.BETWEEN_ROUNDS)
    if d.table.phase is Phase.WAITING:
        _begin_or_refuse(d)
    hundred.bet(d, move)
    return None


def _cut(d: Draft, player: PlayerId, word: str) -> Note:
    if d.table.mode.seated:
        seating.require_seat(d, player)
    if d.table.dealt or (d.table.in_play and d.overdue):
        raise Refused(Why.CUT_TOO_LATE)
    if any(cutter == player for cutter, _ in d.table.cuts):
        raise Refused(Why.CUT_ALREADY)
    if len(d.table.cuts) >= MODES["hundred"].most:
        raise Refused(Why.TABLE_FULL, most=len(d.table.cuts))
    d.set(cuts=(*d.table.cuts, (player, word)))
    return note(Did.CUT, word=word)
