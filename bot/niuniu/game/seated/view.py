"""What is seen of a seated table. This file decides which cards and bids stay hidden, and from whom."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from niuniu.economy.wallet import Wallet
from niuniu.game.directing import director_offers
from niuniu.game.hands import DeclaredHow, Hand, Kind
from niuniu.game.options import combined
from niuniu.game.seated.betting import with_coming_round
from niuniu.game.seated.offers import shared_offers
from niuniu.game.seated.options import awaited, options_of
from niuniu.game.seated.seating import seat_is_free
from niuniu.game.seated.state import Participant, Seats
from niuniu.game.seated.variants import variant_of
from niuniu.game.table import Phase, Table
from niuniu.game.view import (
    PlayerView,
    PlayerViews,
    RoundStatus,
    TableView,
    ViewerViews,
    free_in,
    status_of,
    table_view,
)
from niuniu.model.ids import PlayerId


@dataclass(frozen=True, slots=True)
class ShownHand:
    hand: Hand
    how: DeclaredHow


@dataclass(frozen=True, slots=True)
class Terms:
    """What a bet in this round may be, whoever makes it."""

    bets: range = range(0)
    prompt: str = ""
    """The message that asks for one."""
    limit_reason: str = ""
    """The message that says why the largest bet is below `max_bet`, if it is."""
    stake: int = 0
    bid: int = 1


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    player: PlayerId
    robot: bool
    points: int
    """In a match."""
    playing: bool = False
    awaited: bool = False
    ready: bool = False
    """Has bid or declared, though what they chose may still be hidden."""
    bid: int | None = None
    bet: int = 0
    pushed: bool = False
    shown: ShownHand | None = None
    shown_order: int = 0


@dataclass(frozen=True, slots=True)
class SeatsView:
    seats: tuple[SeatView, ...]
    seat_count: int
    line: tuple[PlayerId, ...]
    terms: Terms
    dealt: bool
    seat_is_free: bool
    """Whether Join gives a seat, and not a place in line."""

    @property
    def named(self) -> set[PlayerId]:
        return {*self.line, *(seat.player for seat in self.seats)}


@dataclass(frozen=True, slots=True)
class HandView:
    terms: Terms
    playing: bool
    can_unbank: bool = False
    opponents: tuple[tuple[PlayerId, int], ...] = ()
    """With their bets, once the cards are dealt."""
    bid: int | None = None
    bet: int = 0
    picks: tuple[int, ...] = ()
    hint: Kind | None = None
    """What the three picked cards make."""
    declared: ShownHand | None = None

    @property
    def named(self) -> set[PlayerId]:
        return {player for player, _ in self.opponents}


def _terms(table: Table[Seats]) -> Terms:
    game, rules, variant = table.play.round, table.rules, variant_of(table.rules)
    if table.phase is not Phase.BETTING:
        return Terms(bid=game.bid)
    low, high = variant.bet_limits(rules, game, table.play.last_known_free)
    reason = variant.limit_reason if high < rules.max_bet and not game.stake else ""
    return Terms(range(low, high + 1), variant.bet_prompt, reason, game.stake, game.bid)


def _shown(table: Table[Seats], who: Participant) -> ShownHand | None:
    if who.declared is None:
        return None
    return ShownHand(table.mode.ranking.as_played(who.declared, table.rules.strict), who.declared.how)


def public_view(table: Table[Seats]) -> TableView[SeatsView]:
    play, bidding = table.play, table.phase is Phase.BIDDING
    late = {who.player for who in awaited(table, play.last_known_free)}

    def points(player: PlayerId) -> int:
        return table.match.tally.net(player) if table.match else 0

    playing = [
        SeatView(
            who.seat,
            who.player,
            who.robot,
            points(who.player),
            playing=True,
            awaited=who.player in late,
            ready=who.bid is not None if bidding else who.declared is not None,
            bid=None if bidding else who.bid,
            bet=who.bet,
            pushed=who.pushed,
            shown=None if who.player == play.banker else _shown(table, who),
            shown_order=who.declared_order,
        )
        for who in sorted(play.round.playing, key=lambda who: who.seat)
    ]
    watching = [
        SeatView(seat.number, seat.player, seat.robot, points(seat.player))
        for seat in play.seats
        if not play.round.part_of(seat.player)
    ]
    options = combined(options_of(table, who, play.last_known_free) for who in play.round.playing)
    seats = (*playing, *watching)
    detail = SeatsView(seats, table.seat_limit, table.line, _terms(table), play.dealt, seat_is_free(table))
    return table_view(table, options, (*shared_offers(table), *director_offers(table)), detail)


def player_views(table: Table[Seats]) -> PlayerViews:
    view = _views(table)
    return lambda player: view(player, None) if table.play.has(player) else None


def viewer_views(table: Table[Seats]) -> ViewerViews:
    return _views(table)


def _views(table: Table[Seats]) -> Callable[[PlayerId, Wallet | None], PlayerView]:
    coming = with_coming_round(table, table.play.last_known_free)
    return partial(_player_view, table, coming, status_of(table, coming.play.banker), _terms(coming))


def _player_view(
    table: Table[Seats],
    coming: Table[Seats],
    status: RoundStatus,
    terms: Terms,
    player: PlayerId,
    wallet: Wallet | None,
) -> PlayerView[HandView]:
    """In a pause, `coming` is the table as it will be once bets open."""

    def free(whose: PlayerId) -> int:
        return free_in(table, wallet) if wallet and whose == player else table.play.last_known_free(whose)

    chips = (wallet.balance, free(player)) if wallet else (None, 0)
    game, ranking, who = coming.play.round, table.mode.ranking, coming.play.round.part_of(player)
    options = options_of(coming, who, free)
    if who is None:
        watching = HandView(terms, playing=False)
        return PlayerView(status, player, options, watching, (), table.has(player), *chips)
    arranging = table.phase is Phase.ARRANGING
    against = (o for o in game.playing if o is not who and game.banker in (None, player, o.player))
    detail = HandView(
        terms,
        playing=True,
        can_unbank=player == game.banker
        and variant_of(table.rules).bank_passes
        and not coming.play.unbanking,
        opponents=tuple((other.player, other.bet) for other in against) if arranging else (),
        bid=who.bid,
        bet=who.bet,
        picks=who.picks,
        hint=ranking.made_by(who.cards, who.picks) if len(who.picks) == 3 else None,
        declared=_shown(table, who),
    )
    cards = who.cards if arranging else who.cards[:4]
    offers_leave = bool(table.play.seat_of(player)) and (arranging or not who.bet)
    return PlayerView(status, player, options, detail, cards, offers_leave, *chips)
