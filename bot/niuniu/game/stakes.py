"""What a round is played for. The flows ask only this, and never look at a wallet."""

from collections.abc import Callable, Mapping
from typing import Protocol

from niuniu.economy.wallet import MOST_BALANCE, Transfer, Wallet
from niuniu.model.ids import HOUSE, PlayerId, RoundId


class Stakes(Protocol):
    def free(self, player: PlayerId, round_id: RoundId) -> int:
        """What they can put at risk in this round, counting what it already holds."""

    def hold(self, player: PlayerId, round_id: RoundId, chips: int) -> None:
        """Set aside their worst possible loss; 0 ends the hold."""

    def pay(self, transfer: Transfer) -> None: ...

    def balances(self, net: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
        """What those who have just been paid now own, where that means anything."""


class Points:
    """A match's points. Anyone can risk any amount, so nothing is held, and the tally is the only account."""

    def free(self, player: PlayerId, round_id: RoundId) -> int:
        return MOST_BALANCE

    def hold(self, player: PlayerId, round_id: RoundId, chips: int) -> None:
        return

    def pay(self, transfer: Transfer) -> None:
        return

    def balances(self, net: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
        return {}


class Wallets:
    """Chips. Changes gather here, and the wallets that it was given are left as they were."""

    def __init__(self, load: Callable[[PlayerId], Wallet], hidden_bids: Mapping[RoundId, int]) -> None:
        self._load = load
        self._hidden_bids = hidden_bids
        self.changed: dict[PlayerId, Wallet] = {}
        self.transfers: list[Transfer] = []

    def _wallet(self, player: PlayerId) -> Wallet:
        return self.changed.get(player) or self._load(player)

    def free(self, player: PlayerId, round_id: RoundId) -> int:
        """A hidden bid elsewhere counts as the highest, or this table's public limit would give it away."""
        wallet = self._wallet(player)
        free = wallet.free_for(round_id)
        for other, most in self._hidden_bids.items():
            if other != round_id and other in wallet.holds:
                free = max(free - max(0, most - wallet.holds[other]), wallet.holds.get(round_id, 0))
        return free

    def hold(self, player: PlayerId, round_id: RoundId, chips: int) -> None:
        wallet = self._wallet(player)
        if wallet.holds.get(round_id, 0) != chips:
            self.changed[player] = wallet.holding(round_id, chips)

    def pay(self, transfer: Transfer) -> None:
        self.transfers.append(transfer)
        for player, chips in transfer.chips.items():
            if player != HOUSE:
                self.changed[player] = self._wallet(player).plus(chips)

    def balances(self, net: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
        return {player: self._wallet(player).balance for player in net if player != HOUSE}
