"""The limits on getting chips outside a round: the daily allowance, gifts and grants."""

from dataclasses import dataclass, replace

from niuniu.economy.wallet import MOST_BALANCE, Wallet
from niuniu.model.clock import DAY, HOUR
from niuniu.model.outcomes import Refusal, Refused, Wait

DAILY_SECONDS = 20 * HOUR


@dataclass(frozen=True, slots=True)
class Allowance:
    daily_at: float | None = None
    gifts: tuple[tuple[float, int], ...] = ()
    """When, and how many chips, for each gift of the last 24 hours."""

    def daily_wait(self, now: float) -> float:
        return 0 if self.daily_at is None else max(0, self.daily_at + DAILY_SECONDS - now)


def claim_daily(allowance: Allowance, wallet: Wallet, chips: int, now: float) -> Allowance:
    if not chips:
        raise Refused(Refusal.DAILY_OFF)
    if wait := allowance.daily_wait(now):
        raise Refused(Refusal.DAILY_LATER, wait=Wait(wait))
    _check_room(wallet, chips)
    return replace(allowance, daily_at=now)


def most_to_give(allowance: Allowance, giver: Wallet, limit: int, now: float) -> int:
    """The largest gift that someone may make now. It is at least 1, or this refuses."""
    if not limit:
        raise Refused(Refusal.GIVING_OFF)
    left = max(0, limit - sum(chips for _, chips in _recent(allowance, now)))
    if not (left and giver.free):
        raise Refused(Refusal.GIVE_NOTHING, free=giver.free, left=left)
    return min(left, giver.free)


def give(allowance: Allowance, giver: Wallet, taker: Wallet, chips: int, limit: int, now: float) -> Allowance:
    most = most_to_give(allowance, giver, limit, now)
    if not 1 <= chips <= most:
        raise Refused(Refusal.GIVE_RANGE, high=most, free=giver.free, limit=limit)
    _check_room(taker, chips)
    return replace(allowance, gifts=(*_recent(allowance, now), (now, chips)))


def check_grant(wallet: Wallet, chips: int) -> None:
    room = max(0, MOST_BALANCE - wallet.balance)
    if chips < -wallet.free:
        raise Refused(Refusal.GRANT_OVERDRAWS, balance=wallet.balance)
    if not chips or chips > room:
        raise Refused(Refusal.GRANT_RANGE, add=room)


def _recent(allowance: Allowance, now: float) -> list[tuple[float, int]]:
    return [(at, chips) for at, chips in allowance.gifts if at > now - DAY]


def _check_room(wallet: Wallet, chips: int) -> None:
    if wallet.balance + chips > MOST_BALANCE:
        raise Refused(Refusal.WALLET_FULL, high=MOST_BALANCE)
