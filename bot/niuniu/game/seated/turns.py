"""Changing places with the line, so that nobody who wants to play is left out."""

from dataclasses import replace

from niuniu.game.seated import seating
from niuniu.game.seated.state import Seat, Seats, present_line
from niuniu.game.seated.variants import variant_of
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId


def can_cover(t: Transition[Seats], player: PlayerId) -> bool:
    need = variant_of(t.rules).entry_chips(t.rules, len(t.play.seats))
    return bool(t.table.coming_match) or t.free(player) >= need


def _contenders(t: Transition[Seats]) -> list[PlayerId]:
    return [player for player in present_line(t.table) if can_cover(t, player)]


def longest_seated(t: Transition[Seats]) -> list[Seat]:
    return sorted((seat for seat in t.play.seats if not seat.robot), key=lambda seat: seat.arrival)


def change_places(t: Transition[Seats], seat: Seat, newcomer: PlayerId) -> None:
    seating.stand(t, seat.player)
    seating.seat_from_line(t, newcomer)
    t.set(line=(*t.table.line, seat.player))
    if (match := t.table.match) and seat.player in t.table.away:
        t.set(match=replace(match, gave_up_seat=match.gave_up_seat | {seat.player}))


def make_way(t: Transition[Seats]) -> None:
    """Those who are away, or cannot cover a bet, give their seats to those in line who can play."""
    if t.table.line:
        idle = [s for s in longest_seated(t) if s.player in t.table.away or not can_cover(t, s.player)]
        for seat, newcomer in zip(idle, _contenders(t), strict=False):
            change_places(t, seat, newcomer)


def take_turns(t: Transition[Seats], most: int) -> None:
    """Up to so many of the longest-seated, once they have had their turn, go to the back of the line."""
    due = t.play.next_banker[1] if t.play.next_banker and variant_of(t.rules).bank_passes else None
    over = [seat for seat in longest_seated(t) if seat.player != due and seat.rounds >= t.rules.turn_rounds]
    for seat, newcomer in zip(over[:most], _contenders(t), strict=False):
        change_places(t, seat, newcomer)
