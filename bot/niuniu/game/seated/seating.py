"""Who sits where, and who waits in line. Whoever loses a seat still plays out their part in the round."""

from dataclasses import replace

from niuniu.game import attendance
from niuniu.game.directing import check_seat_count
from niuniu.game.seated.state import Seat, Seats, present_line
from niuniu.game.seated.variants import variant_of
from niuniu.game.table import Table
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, Who, outcome

LONGEST_LINE = 50


def require_seat(table: Table[Seats], player: PlayerId) -> None:
    if player in table.line:
        raise Refused(Refusal.IN_LINE, place=table.line.index(player) + 1)
    if not table.play.seat_of(player):
        raise Refused(Refusal.NOT_SEATED)


def _room_for_a_person(table: Table[Seats]) -> bool:
    return len(table.play.humans) < table.seat_limit


def seat_is_free(table: Table[Seats]) -> bool:
    """Whether a newcomer would sit down, and not wait in line."""
    return not present_line(table) and _room_for_a_person(table)


def check_room_in_line(table: Table[Seats]) -> None:
    if len(table.line) >= LONGEST_LINE:
        raise Refused(Refusal.LINE_FULL, most=LONGEST_LINE)


def _sit(t: Transition[Seats], player: PlayerId, *, robot: bool = False) -> Seat:
    """A robot makes way if the table is full."""
    if len(t.play.seats) >= t.table.seat_limit:
        stand_last_robot(t)
    seats = t.play.seats
    taken = {seat.number for seat in seats}
    in_round = {who.seat for who in t.play.round.participants if who.player != player}
    free = (number for number in range(1, t.table.seat_limit + 1) if number not in taken)
    arrival = 1 + max((seat.arrival for seat in seats), default=0)
    seat = Seat(min(free, key=lambda number: (number in in_round, number)), player, robot, arrival=arrival)
    attendance.start_afresh(t, [player])
    if match := t.table.match:
        t.set(match=replace(match, gave_up_seat=match.gave_up_seat - {player}))
    t.set_play(seats=tuple(sorted((*seats, seat), key=lambda seat: seat.number)))
    return seat


def stand(t: Transition[Seats], player: PlayerId) -> None:
    t.set_play(seats=tuple(seat for seat in t.play.seats if seat.player != player))


def join(t: Transition[Seats], player: PlayerId) -> Outcome:
    """A seat if one is free and nobody waits for it, and otherwise a place in line."""
    line = t.table.line
    if seat := t.play.seat_of(player):
        return outcome(Confirmation.JOINED, seat=seat.number)
    if seat_is_free(t.table):
        seat = _sit(t, player)
        return outcome(Confirmation.JOINED_NEXT if t.table.in_play else Confirmation.JOINED, seat=seat.number)
    if player not in line:
        check_room_in_line(t.table)
        t.set(line=(*line, player))
    return outcome(Confirmation.IN_LINE, place=t.table.line.index(player) + 1)


def seat_from_line(t: Transition[Seats], player: PlayerId) -> None:
    t.set(line=tuple(other for other in t.table.line if other != player))
    _sit(t, player)


def seat_the_line(t: Transition[Seats]) -> None:
    """Free seats go to the line in order, passing over those who are away."""
    for player in present_line(t.table):
        if _room_for_a_person(t.table):
            seat_from_line(t, player)


def resize(t: Transition[Seats], count: int) -> Outcome:
    if t.table.scheduled:
        raise Refused(Refusal.SCHEDULED)
    check_seat_count(t.table, count)
    t.set(seat_count=count)
    return outcome(Confirmation.SEATS, count=count)


def check_robot_may_sit(table: Table[Seats]) -> None:
    if not table.rules.robots:
        raise Refused(Refusal.ROBOTS_OFF)
    if present_line(table) or len(table.play.seats) >= table.seat_limit:
        raise Refused(Refusal.TABLE_FULL, most=table.seat_limit)


def has_spare_robot(table: Table[Seats]) -> bool:
    """Whether one is thought to have the chips to sit. Only `add_robot` knows for sure."""
    need = variant_of(table.rules).entry_chips(table.rules, len(table.play.seats) + 1)
    return bool(table.match) or table.spare_robot_chips is None or table.spare_robot_chips >= need


def add_robot(t: Transition[Seats], robots: tuple[PlayerId, ...]) -> PlayerId:
    check_robot_may_sit(t.table)
    need = variant_of(t.rules).entry_chips(t.rules, len(t.play.seats) + 1)
    able = [robot for robot in robots if not t.play.seat_of(robot) and t.free(robot) >= need]
    if not able:
        raise Refused(Refusal.NO_ROBOT_FREE)
    return _sit(t, able[0], robot=True).player


def robot_to_remove(table: Table[Seats]) -> PlayerId:
    robots = [seat.player for seat in table.play.seats if seat.robot]
    if len(robots) <= table.play.robots_leaving:
        raise Refused(Refusal.NO_ROBOT_SEATED)
    return robots[-1 - table.play.robots_leaving]


def remove_robot(t: Transition[Seats]) -> Outcome:
    robot = robot_to_remove(t.table)
    if t.table.match_under_way:
        t.set_play(robots_leaving=t.play.robots_leaving + 1)
        return outcome(Confirmation.ROBOT_LEAVING, robot=Who(robot))
    stand(t, robot)
    return outcome(Confirmation.ROBOT_REMOVED, robot=Who(robot))


def stand_last_robot(t: Transition[Seats]) -> None:
    stand(t, [seat.player for seat in t.play.seats if seat.robot][-1])
    t.set_play(robots_leaving=max(0, t.play.robots_leaving - 1))


def dismiss_robots_if_off(t: Transition[Seats]) -> None:
    if not t.rules.robots:
        t.set_play(seats=tuple(seat for seat in t.play.seats if not seat.robot), robots_leaving=0)


def reseated(seats: tuple[Seat, ...], limit: int) -> tuple[Seat, ...]:
    """As many as fit a table of another size: people before robots, and the earliest to arrive first."""
    staying = sorted(seats, key=lambda seat: (seat.robot, seat.arrival))[:limit]
    in_order = (seat for seat in seats if seat in staying)
    return tuple(replace(seat, number=number) for number, seat in enumerate(in_order, 1))
