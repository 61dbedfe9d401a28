"""A wallet, the holds on it, and the transfers that move chips between wallets."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from niuniu.model.ids import PlayerId, RoundId

MOST_BALANCE = 10**15
"""No gift or grant may take a wallet past this. Winnings may, since nobody is paid short."""


class Wallet(NamedTuple):
    balance: int
    """Held chips included."""
    holds: Mapping[RoundId, int]

    @property
    def held(self) -> int:
        return sum(self.holds.values())

    @property
    def free(self) -> int:
        return self.balance - self.held

    def free_for(self, round_id: RoundId) -> int:
        """Chips held for a round count as free for that round."""
        return self.balance - self.held + self.holds.get(round_id, 0)

    def holding(self, round_id: RoundId, chips: int) -> "Wallet":
        """The wallet with its hold for the round resized; 0 ends the hold."""
        holds = {**self.holds, round_id: chips}
        if not chips:
            del holds[round_id]
        return _checked(self.balance, holds)

    def plus(self, chips: int) -> "Wallet":
        return _checked(self.balance + chips, self.holds)


def _checked(balance: int, holds: Mapping[RoundId, int]) -> Wallet:
    if sum(holds.values()) > balance:
        raise AssertionError(f"a wallet of {balance} cannot hold {sum(holds.values())}")
    return Wallet(balance, holds)


class Cause(StrEnum):
    START = "start"
    DAILY = "daily"
    GIFT = "gift"
    GRANT = "grant"
    FINE = "fine"
    ROUND = "round"
    CLOSE = "close"
    SEASON = "season"


@dataclass(frozen=True, slots=True)
class Transfer:
    """One balanced set of ledger entries. `MINT` and `HOUSE` are accounts like any other."""

    cause: Cause
    chips: Mapping[PlayerId, int]
    round: RoundId | None = None

    def __post_init__(self) -> None:
        if sum(self.chips.values()):
            raise AssertionError(f"a {self.cause} transfer is off by {sum(self.chips.values())}")


@dataclass(frozen=True, slots=True)
class StatementLine:
    """One transfer, as it was for one wallet."""

    cause: Cause
    chips: int
    at: float
    round: RoundId | None
    others: tuple[PlayerId, ...]
    """The people on the other side of a gift or a fine."""
