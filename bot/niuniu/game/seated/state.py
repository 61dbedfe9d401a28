"""What a seated table keeps: its seats, who banks next, and each player's part in the round."""

from dataclasses import dataclass, field
from typing import Any

from niuniu.game.cards import Card
from niuniu.game.hands import Declaration
from niuniu.game.payout import Wager
from niuniu.game.record import Leaving
from niuniu.game.table import Table
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId
from niuniu.model.values import changed


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    player: PlayerId
    robot: bool = False
    arrival: int = 0
    """Lower for those who have been seated longer."""
    rounds: int = 0
    """Those that the table has had since they sat down, whether or not they played."""


@dataclass(frozen=True, slots=True)
class EarlyBet:
    """A bet made in the pause, for the coming round."""

    player: PlayerId
    chips: int
    push: bool = False
    backs: PlayerId | None = None


@dataclass(frozen=True)
class Participant:
    """One player's part in a round. It lasts to the round's end, whatever becomes of their seat."""

    seat: int
    player: PlayerId
    robot: bool = False
    cards: tuple[Card, ...] = field(default=(), repr=False)
    bid: int | None = None
    bet: int = 0
    picks: tuple[int, ...] = ()
    declared: Declaration | None = field(default=None, repr=False)
    declared_order: int = 0
    """1 for the first hand declared, and so on."""
    opened: bool = False
    """Has looked at or begun picking their five cards, which earns the grace."""
    acted: bool = False
    missed: bool = False
    """Let the clock run out on a move."""
    absent: bool = False
    """Has left the table, though their hand plays on."""
    out: bool = False
    """Sitting out, or gone with no further stake in the round."""
    away: bool = False
    """Has gone away during the round, so that nobody waits for them. They may still move."""
    pushed: bool = False


@dataclass(frozen=True)
class Round:
    banker: PlayerId | None = None
    max_bet: int = 0
    participants: tuple[Participant, ...] = ()
    """By seat until the deal; from then on in dealing order, with any who got no cards last."""
    bid: int = 1
    held_per_chip: int = 0
    """Chips held for each chip bet."""
    left: tuple[Leaving, ...] = ()
    backings: tuple[Wager, ...] = ()
    """The bets of those in line."""

    @property
    def playing(self) -> list[Participant]:
        return [who for who in self.participants if not who.out]

    @property
    def stake(self) -> int:
        """With no banker, what the first bet named."""
        return 0 if self.banker is not None else next((who.bet for who in self.playing if who.bet), 0)

    def with_participant(self, player: PlayerId, **changes: Any) -> "Round":
        everyone = (changed(who, **changes) if who.player == player else who for who in self.participants)
        return changed(self, participants=tuple(everyone))

    def backing_of(self, player: PlayerId) -> Wager | None:
        return next((wager for wager in self.backings if wager.player == player), None)

    def part_of(self, player: PlayerId) -> Participant | None:
        for who in self.participants:
            if who.player == player and not who.out:
                return who
        return None


@dataclass(frozen=True)
class Seats:
    seats: tuple[Seat, ...] = ()
    next_banker: tuple[int, PlayerId] | None = None
    """The seat and player due to bank."""
    round: Round = field(default_factory=Round)
    free_chips: dict[PlayerId, int] = field(default_factory=dict)
    """What each could risk as of the last step, so that a view offers only bets that they can cover."""
    early_bets: tuple[EarlyBet, ...] = ()
    unbanking: bool = False
    """The banker has asked to pass the bank on after this round."""
    robots_leaving: int = 0
    """How many give up their seats once the match has ended."""

    @property
    def banker(self) -> PlayerId | None:
        return self.round.banker

    @property
    def dealt(self) -> bool:
        return any(who.cards for who in self.round.participants)

    @property
    def people(self) -> set[PlayerId]:
        return {*(who.player for who in self.round.participants), *(seat.player for seat in self.seats)}

    @property
    def seated(self) -> tuple[PlayerId, ...]:
        return tuple([seat.player for seat in self.seats])

    @property
    def humans(self) -> tuple[PlayerId, ...]:
        return tuple([seat.player for seat in self.seats if not seat.robot])

    regulars = humans

    def seat_of(self, player: PlayerId) -> Seat | None:
        for seat in self.seats:
            if seat.player == player:
                return seat
        return None

    def seat_after(self, number: int) -> tuple[int, PlayerId] | None:
        """The next seat round the table that is taken, with its player."""
        seat = min(self.seats, key=lambda seat: (seat.number <= number, seat.number), default=None)
        return (seat.number, seat.player) if seat else None

    def has(self, player: PlayerId) -> bool:
        return bool(self.seat_of(player) or self.round.part_of(player))

    def last_known_free(self, player: PlayerId) -> int:
        return self.free_chips.get(player, 0)


def present_seats(table: Table[Seats]) -> list[Seat]:
    """Those that are dealt in."""
    return [seat for seat in table.play.seats if seat.player not in table.away]


def present_line(table: Table[Seats]) -> list[PlayerId]:
    return [player for player in table.line if player not in table.away]


def enough_present(table: Table[Seats]) -> bool:
    seats = present_seats(table)
    return len(seats) >= table.mode.least and not all(seat.robot for seat in seats)


def set_round(t: Transition[Seats], **changes: Any) -> None:
    t.set_play(round=changed(t.play.round, **changes))


def set_participant(t: Transition[Seats], player: PlayerId, **changes: Any) -> None:
    t.set_play(round=t.play.round.with_participant(player, **changes))
