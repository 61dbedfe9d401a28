"""The moves that a `hundred` table offers, each decided by the check that guards it."""

from collections.abc import Iterator
from contextlib import suppress

from niuniu.game.hundred import bank, betting
from niuniu.game.hundred.state import Piles
from niuniu.game.options import Offer, amounts_of, passes
from niuniu.game.payout import BETTING_PILES
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Stalled
from niuniu.game.view import LastBets, PlayerView
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refusal, Refused


def taking_bets(table: Table[Piles]) -> Table[Piles] | None:
    """The table as a bet would find it, since one wakes a waiting table. None if no bet can be made."""
    if table.phase is Phase.WAITING:
        with suppress(Stalled):
            return bank.opened(table, table.play.last_known_free)
    return table if table.in_play else None


def check_leave(table: Table[Piles], player: PlayerId) -> None:
    if not table.play.has(player) and player != table.opener:
        raise Refused(Refusal.NOT_AT_TABLE)


def shared_offers(table: Table[Piles]) -> Iterator[Offer]:
    """Those that are open to somebody."""
    if table.phase is Phase.WAITING and taking_bets(table):
        yield Offer("deal")
    if not table.match:
        yield Offer("bank")
    if table.play.bank_queue:
        yield Offer("unbank")


def own_offers(table: Table[Piles], view: PlayerView, last_bets: LastBets) -> Iterator[Offer]:
    player, betting_table = view.player, taking_bets(table)
    if player in table.line or passes(check_leave, table, player):
        yield Offer("leave")
    if table.phase is Phase.WAITING and betting_table:
        yield Offer("deal")
    for pile, most in zip(BETTING_PILES, view.options.piles, strict=False):
        bets = range(table.rules.min_bet, most + 1)
        yield from (Offer("bet", f"{pile} {chips}") for chips in amounts_of(bets))
    if (
        last_bets
        and betting_table
        and passes(betting.with_stakes, betting_table, player, view.free, last_bets)
    ):
        yield Offer("repeat")
    if passes(bank.check_applicant, table, player, view.free):
        yield Offer("bank")
    if player in table.play.bank_queue:
        yield Offer("unbank")
