"""What is seen of a `hundred` table. Nothing at one is hidden but its seed."""

from dataclasses import dataclass
from heapq import nlargest

from niuniu.economy.wallet import Wallet
from niuniu.game.directing import director_offers
from niuniu.game.hundred.betting import most_on_each_pile, share_of_bank
from niuniu.game.hundred.offers import shared_offers, taking_bets
from niuniu.game.hundred.state import Piles
from niuniu.game.options import NO_OPTIONS, Options
from niuniu.game.record import Road
from niuniu.game.table import Phase, Table
from niuniu.game.view import PlayerView, PlayerViews, TableView, ViewerViews, free_in, status_of, table_view
from niuniu.model.ids import PlayerId

NAMED = 3
"""How many of a crowd are shown by name."""


@dataclass(frozen=True, slots=True)
class PilesView:
    totals: tuple[int, ...]
    bettors: int
    room: int | None
    """What the bank can still cover; None where it has no limit."""
    share: int
    applicants: tuple[PlayerId, ...]
    """Those who queue behind the banker."""
    road: Road
    leaders: tuple[tuple[PlayerId, int], ...]
    """Of a match, with their points."""

    @property
    def named(self) -> set[PlayerId]:
        return {*self.applicants[:NAMED], *(player for player, _ in self.leaders)}


@dataclass(frozen=True, slots=True)
class BetsView:
    totals: tuple[int, ...]
    """The player's own, on each pile."""
    may_finish: bool = False
    """Whether their saying "I am done" could close the bets early."""

    @property
    def named(self) -> set[PlayerId]:
        return set()


def _options(table: Table[Piles]) -> Options:
    rules, phase = table.rules, table.phase
    closed = (phase is Phase.PAUSE and not table.relaxed) or (phase is Phase.WAITING and table.paused)
    return NO_OPTIONS if closed else Options(bets=range(rules.min_bet, rules.max_bet + 1))


def _own(table: Table[Piles], player: PlayerId) -> BetsView:
    play = table.play
    may_finish = table.in_play and not play.runs_in_full and player in play.bets and player not in play.done
    return BetsView(play.totals_of(player), may_finish)


def public_view(table: Table[Piles]) -> TableView[PilesView]:
    play, match = table.play, table.match
    leaders = nlargest(NAMED, match.tally.scores, key=match.tally.net) if match else []
    detail = PilesView(
        totals=tuple(map(sum, zip(*play.bets.values(), strict=True))) or (0, 0, 0, 0),
        bettors=len(play.bets),
        room=None if match else play.capacity - play.wagered,
        share=share_of_bank(table),
        applicants=() if match else tuple(player for player in play.bank_queue if player != play.banker),
        road=play.road,
        leaders=tuple((player, table.current_tally.net(player)) for player in leaders),
    )
    return table_view(table, _options(table), (*shared_offers(table), *director_offers(table)), detail)


def player_views(table: Table[Piles]) -> PlayerViews:
    play = table.play
    status, options = status_of(table, play.banker), _options(table)

    def view(player: PlayerId) -> PlayerView[BetsView]:
        bets = _own(table, player)
        return PlayerView(status, player, NO_OPTIONS if player == play.banker else options, bets)

    return view


def viewer_views(table: Table[Piles]) -> ViewerViews:
    status, betting_table = status_of(table, table.play.banker), taking_bets(table)

    def view(player: PlayerId, wallet: Wallet) -> PlayerView[BetsView]:
        free, options = free_in(table, wallet), NO_OPTIONS
        if betting_table and any(piles := most_on_each_pile(betting_table, player, free)):
            options = Options(bets=range(table.rules.min_bet, max(piles) + 1), piles=piles)
        bets = _own(table, player)
        return PlayerView(status, player, options, bets, balance=wallet.balance, free=free)

    return view
