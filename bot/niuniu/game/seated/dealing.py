"""`deal` at a waiting table: who comes back, who changes places, and whether a round can then open."""

from niuniu.economy.wallet import Wallet
from niuniu.game import attendance
from niuniu.game.options import passes
from niuniu.game.seated import seating, turns
from niuniu.game.seated.state import Seats, enough_present
from niuniu.game.seated.variants import variant_of
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Transition, World, check_not_held_back
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refusal, Refused


def _check_round_can_open(t: Transition[Seats]) -> None:
    check_not_held_back(t.table)
    least = t.table.mode.least
    if not enough_present(t.table):
        raise Refused(Refusal.TOO_FEW if len(t.play.seats) < least else Refusal.TOO_FEW_HERE, least=least)
    variant_of(t.rules).plan_round(t.table, t.free)


def gather(t: Transition[Seats], dealer: PlayerId) -> bool:
    """Whether the round can now open. If not, the dealer has at least been given a seat, or this raises."""
    from_line = dealer in t.table.line
    if not from_line:
        seating.require_seat(t.table, dealer)
    if t.table.phase is not Phase.WAITING:
        raise Refused(Refusal.ROUND_IN_PLAY)
    if not from_line:
        attendance.start_afresh(t, [player for player in t.play.humans if t.table.away.get(player) is False])
    seating.seat_the_line(t)
    turns.make_way(t)
    if passes(_check_round_can_open, t):
        return True
    if dealer in t.table.line and from_line and turns.can_cover(t, dealer):  # Nobody seated can bank.
        turns.change_places(t, turns.longest_seated(t)[0], dealer)
    if not (from_line and t.play.seat_of(dealer)):
        _check_round_can_open(t)
    return passes(_check_round_can_open, t)


def may_deal(table: Table[Seats], dealer: PlayerId) -> bool:
    """Whether their `deal` would be accepted, by trying it out on the chips that the table last saw."""
    if table.phase is not Phase.WAITING:
        return False
    free = table.play.last_known_free
    world = World(0, lambda player: Wallet(free(player), {}), lambda _: table.rules, lambda: table.round_seed)
    attendance.note_act(trial := Transition(table, world), dealer)
    return passes(gather, trial, dealer)
