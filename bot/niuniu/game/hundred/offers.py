"""The moves that a `hundred` table offers, each decided by the check that guards it."""

from collections.abc import Iterator
from contextlib import suppress

from niuniu.game.hundred import bank, betting, closing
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
    if table.in_play:
        return table
    takes_them = not table.paused if table.phase is Phase.WAITING else table.relaxed
    with suppress(Stalled):
        return betting.coming_round(table, table.play.last_known_free) if takes_them else None
    return None


def _can_open(table: Table[Piles]) -> bool:
    return table.phase is Phase.WAITING and passes(bank.opened, table, table.play.last_known_free)


def check_leave(table: Table[Piles], player: PlayerId) -> None:
    if not (table.play.has(player) or player in table.play.regulars or player == table.opener):
        raise Refused(Refusal.NOT_AT_TABLE)


def shared_offers(table: Table[Piles]) -> Iterator[Offer]:
    """Those that are open to somebody."""
    if _can_open(table) or (table.in_play and not table.play.runs_in_full):
        yield Offer("deal")
    if not table.match:
        yield Offer("bank")
    if table.play.bank_queue:
        yield Offer("unbank")


def own_offers(table: Table[Piles], view: PlayerView, last_bets: LastBets) -> Iterator[Offer]:
    player, betting_table = view.player, taking_bets(table)
    if player in table.line or passes(check_leave, table, player):
        yield Offer("leave")
    if passes(check_leave, table, player) and not table.away.get(player):
        yield Offer("away")
    if player in table.away:
        yield Offer("join")
    is_done = player in table.play.done
    if _can_open(table) or (table.in_play and not is_done and passes(closing.check_bettor, table, player)):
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
