"""Who sits where. A seat changes hands at once; whoever had it still plays out their part in the round."""

from dataclasses import replace

from niuniu.game.draft import Draft
from niuniu.game.modes import Mode
from niuniu.game.table import Seat, entry
from niuniu.model.ids import PlayerId
from niuniu.model.notes import Refused, Why


def sit(d: Draft, player: PlayerId, *, robot: bool = False) -> Seat:
    most = d.table.mode.most
    if len(d.table.seats) == most:
        robots = [seat for seat in d.table.seats if seat.robot]
        if robot or not robots:
            raise Refused(Why.TABLE_FULL, most=most)
        stand(d, robots[-1].player)
    taken = {seat.number for seat in d.table.seats}
    in_round = {hand.seat for hand in d.round.hands if hand.player != player}
    number = min((n for n in range(1, most + 1) if n not in taken), key=lambda n: (n in in_round, n))
    seat = Seat(number, player, robot)
    d.set(seats=tuple(sorted((*d.table.seats, seat), key=lambda seat: seat.number)))
    return seat


def stand(d: Draft, player: PlayerId) -> None:
    d.set(seats=tuple(seat for seat in d.table.seats if seat.player != player))


def require_seat(d: Draft, player: PlayerId) -> None:
    if not d.table.seat_of(player):
        raise Refused(Why.NOT_SEATED)


def add_robot(d: Draft, robots: tuple[PlayerId, ...]) -> PlayerId:
    if not d.world.rules(d.rules.mode).robots:
        raise Refused(Why.ROBOTS_OFF)
    if len(d.table.seats) == d.table.mode.most:
        raise Refused(Why.TABLE_FULL, most=d.table.mode.most)
    need = entry(d.rules, len(d.table.seats) + 1)
    able = [robot for robot in robots if not d.table.seat_of(robot) and d.free(robot) >= need]
    if not able:
        raise Refused(Why.NO_ROBOT_FREE)
    return sit(d, able[0], robot=True).player


def remove_robot(d: Draft) -> PlayerId:
    robots = [seat.player for seat in d.table.seats if seat.robot]
    if not robots:
        raise Refused(Why.NO_ROBOT_SEATED)
    stand(d, robots[-1])
    return robots[-1]


def reseated(seats: tuple[Seat, ...], mode: Mode) -> tuple[Seat, ...]:
    """The same people at a table of another mode, with as many of the robots as fit."""
    if not mode.seated:
        return ()
    if sum(not seat.robot for seat in seats) > mode.most:
        raise Refused(Why.TOO_MANY_FOR_MODE, mode=mode.term, most=mode.most)
    staying = sorted(seats, key=lambda seat: seat.robot)[: mode.most]
    return tuple(replace(seat, number=n) for n, seat in enumerate((s for s in seats if s in staying), 1))
