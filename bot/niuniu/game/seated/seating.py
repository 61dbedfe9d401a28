"""Who sits where, and who waits in line. Whoever loses a seat still plays out their part in the round."""

from dataclasses import replace

from niuniu.game.seated.state import Seat, Seats
from niuniu.game.seated.variants import variant_of
from niuniu.game.table import Table
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome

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
    return not table.line and _room_for_a_person(table)


def check_room_in_line(table: Table[Seats]) -> None:
    if len(table.line) >= LONGEST_LINE:
        raise Refused(Refusal.LINE_FULL, most=LONGEST_LINE)


def _sit(t: Transition[Seats], player: PlayerId, *, robot: bool = False) -> Seat:
    """A robot makes way if the table is full."""
    if len(t.play.seats) >= t.table.seat_limit:
        remove_robot(t)
    seats = t.play.seats
    taken = {seat.number for seat in seats}
    in_round = {who.seat for who in t.play.round.participants if who.player != player}
    free = (number for number in range(1, t.table.seat_limit + 1) if number not in taken)
    arrival = 1 + max((seat.arrival for seat in seats), default=0)
    seat = Seat(min(free, key=lambda number: (number in in_round, number)), player, robot, arrival=arrival)
    t.set_play(seats=tuple(sorted((*seats, seat), key=lambda seat: seat.number)))
    return seat


def stand(t: Transition[Seats], player: PlayerId) -> None:
    t.set_play(
        seats=tuple(seat for seat in t.play.seats if seat.player != player),
        early_bets=tuple(early for early in t.play.early_bets if early.player != player),
    )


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


def seat_the_line(t: Transition[Seats]) -> None:
    while t.table.line and _room_for_a_person(t.table):
        player, *rest = t.table.line
        t.set(line=tuple(rest))
        _sit(t, player)
        t.newly_seated.append(player)


def take_turns(t: Transition[Seats]) -> PlayerId | None:
    """While people wait, send the longest-seated to the back of the line, once they have had their turn."""
    seat_the_line(t)
    due = t.play.next_banker[1] if t.play.next_banker and variant_of(t.rules).bank_passes else None
    longest = min(
        (seat for seat in t.play.seats if seat.player != due), key=lambda s: s.arrival, default=None
    )
    if not (t.table.line and longest and longest.rounds >= t.rules.turn_rounds):
        return None
    stand(t, longest.player)
    t.set(line=(*t.table.line, longest.player))
    return longest.player


def check_seat_count(table: Table[Seats], count: int) -> None:
    mode = table.mode
    if mode.least == mode.most:
        raise Refused(Refusal.SEATS_FIXED, mode=mode.term, count=mode.most)
    fewest = max(mode.least, len(table.play.seats))
    if fewest == mode.most != count:
        raise Refused(Refusal.SEATS_MOST, count=mode.most)
    if not fewest <= count <= mode.most:
        raise Refused(Refusal.SEATS_RANGE, low=fewest, high=mode.most)
    if table.line and count < table.seat_limit:
        raise Refused(Refusal.PEOPLE_WAITING)


def resize(t: Transition[Seats], count: int) -> Outcome:
    check_seat_count(t.table, count)
    t.set(seat_count=count)
    return outcome(Confirmation.SEATS, count=count)


def check_robot_may_sit(table: Table[Seats]) -> None:
    if not table.rules.robots:
        raise Refused(Refusal.ROBOTS_OFF)
    if table.line or len(table.play.seats) >= table.seat_limit:
        raise Refused(Refusal.TABLE_FULL, most=table.seat_limit)


def add_robot(t: Transition[Seats], robots: tuple[PlayerId, ...]) -> PlayerId:
    check_robot_may_sit(t.table)
    need = variant_of(t.rules).entry_chips(t.rules, len(t.play.seats) + 1)
    able = [robot for robot in robots if not t.play.seat_of(robot) and t.free(robot) >= need]
    if not able:
        raise Refused(Refusal.NO_ROBOT_FREE)
    return _sit(t, able[0], robot=True).player


def robot_to_remove(table: Table[Seats]) -> PlayerId:
    robots = [seat.player for seat in table.play.seats if seat.robot]
    if not robots:
        raise Refused(Refusal.NO_ROBOT_SEATED)
    return robots[-1]


def remove_robot(t: Transition[Seats]) -> PlayerId:
    stand(t, robot := robot_to_remove(t.table))
    return robot


def dismiss_robots_if_off(t: Transition[Seats]) -> None:
    if not t.rules.robots:
        t.set_play(seats=tuple(seat for seat in t.play.seats if not seat.robot))


def reseated(seats: tuple[Seat, ...], limit: int) -> tuple[Seat, ...]:
    """As many as fit a table of another size: people before robots, and the earliest to arrive first."""
    staying = sorted(seats, key=lambda seat: (seat.robot, seat.arrival))[:limit]
    in_order = (seat for seat in seats if seat in staying)
    return tuple(replace(seat, number=number) for number, seat in enumerate(in_order, 1))
