"""The few things in which seated modes differ, and the pieces from which their variants are built."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from niuniu.game.modes import MODES
from niuniu.game.record import BankChange, Ending, Record
from niuniu.game.seated.state import Participant, Round, Seat, Seats, present_seats, set_participant
from niuniu.game.settings import Rules
from niuniu.game.shuffle import deal
from niuniu.game.table import Phase, Stall, Table
from niuniu.game.transition import Stalled, Transition
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation

FreeChips = Callable[[PlayerId], int]


@dataclass(frozen=True, slots=True)
class Departure:
    confirmation: Confirmation = Confirmation.LEFT
    fine: int = 0
    ending: Ending | None = None
    """Set if the round cannot go on."""


class Variant(ABC):
    first_phase = Phase.BETTING
    bank_passes = False
    """Whether the bank is handed on from round to round."""
    bet_prompt = "table-bet"
    """The message that asks for a bet. With `-capped`, it also gives the `limit_reason`."""
    limit_reason = "limit-banker"
    """The message that says why a round's largest bet can be below `max_bet`."""

    @abstractmethod
    def plan_round(self, table: Table[Seats], free: FreeChips) -> Round:
        """The round that would open now. Raises `Stalled` if none can."""

    @abstractmethod
    def walk_out(self, t: Transition[Seats], who: Participant, removed: bool) -> Departure:
        """Someone leaves, or is removed by a moderator, before arranging."""

    def entry_chips(self, rules: Rules, seats: int) -> int:
        """What the least bet holds."""
        return rules.min_bet * rules.top_pay * MODES[rules.mode].payout.bets_at_risk(seats)

    def bet_limits(self, rules: Rules, game: Round, free: FreeChips) -> tuple[int, int]:
        """The least and largest bet of the round, whoever makes it."""
        return rules.min_bet, game.max_bet

    def silent_bet(self, t: Transition[Seats]) -> int:
        """What is bet for someone who names nothing; 0 sits them out."""
        return (t.play.round.stake or t.rules.min_bet) if t.table.match else 0

    def robots_may_bet(self, game: Round) -> bool:
        return True

    def pass_bank(self, t: Transition[Seats], record: Record) -> BankChange:
        """After a round, decide who banks next, where that is known so early."""
        return BankChange.STAYS

    def able_to_play(self, table: Table[Seats], free: FreeChips) -> list[Seat]:
        """Those who can cover the least bet. Raises `Stalled` if they are too few, or only robots."""
        seats = present_seats(table)
        able = [seat for seat in seats if free(seat.player) >= self.entry_chips(table.rules, len(seats))]
        if len(able) < table.mode.least or all(seat.robot for seat in able):
            raise Stalled(Stall.TOO_POOR)
        return able


def participants_for(seats: Iterable[Seat]) -> tuple[Participant, ...]:
    return tuple(Participant(s.number, s.player, s.robot) for s in seats)


def dealt_to(table: Table[Seats], order: Sequence[Participant]) -> tuple[Participant, ...]:
    """The same players with their cards, dealt in this order."""
    cards = deal(table.round_seed.seed, table.cut_words, table.rules.jokers, len(order))
    return tuple(replace(who, cards=five) for who, five in zip(order, cards, strict=True))


def drop(t: Transition[Seats], who: Participant) -> None:
    """Take a player and their bet out of the round. A bid that was in the draw stays on record."""
    t.hold(who.player, 0)
    set_participant(
        t, who.player, out=True, bet=0, pushed=False, bid=None if t.table.phase is Phase.BIDDING else who.bid
    )
