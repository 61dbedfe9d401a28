"""What a seated round shows of who is here."""

from dataclasses import replace

from niuniu.game import attendance
from niuniu.game.record import Ending
from niuniu.game.seated.state import Seats, present_line, present_seats
from niuniu.game.transition import Transition


def count_deal(t: Transition[Seats]) -> None:
    """In a match, note who is there as the bets close and the cards come."""
    if match := t.table.match:
        game = t.play.round
        playing = {*(who.player for who in game.playing), *(wager.player for wager in game.backings)}
        seated = (seat.player for seat in present_seats(t.table))
        there = playing.union(seated, set(present_line(t.table)) - match.gave_up_seat)
        stayed = {*t.play.seated, *t.table.line}
        t.set(match=match.dealing(sorted(there), stayed))


def count_round(t: Transition[Seats], ending: Ending) -> None:
    game = t.play.round
    people = [who for who in game.participants if not who.robot and t.play.seat_of(who.player)]
    attendance.count_miss(t, [who.player for who in people if who.missed and not who.acted])
    if ending is Ending.NO_BETS:
        attendance.fall_silent(t, t.play.humans)
    t.set_play(seats=tuple(replace(seat, rounds=seat.rounds + 1) for seat in t.play.seats))
    if match := t.table.match:
        movers = (*(who.player for who in people if who.acted), *(wager.player for wager in game.backings))
        t.set(match=replace(match, moved=match.moved.union(movers)))
