"""What is seen of a seated table. This file decides which cards and bids stay hidden, and from whom."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from niuniu.economy.wallet import Wallet
from niuniu.game.cards import Card
from niuniu.game.directing import director_offers
from niuniu.game.hands import DeclaredHow, Hand, Kind
from niuniu.game.options import Options, combined
from niuniu.game.seated.backing import awaited_backers, backable, yet_to_back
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


class ShownHand(NamedTuple):
    hand: Hand
    how: DeclaredHow


class Terms(NamedTuple):
    """What a bet in this round may be, whoever makes it."""

    bets: range = range(0)
    prompt: str = ""
    """The message that asks for one."""
    limit_reason: str = ""
    """The message that says why the largest bet is below `max_bet`, if it is."""
    stake: int = 0
    bid: int = 1


class SeatView(NamedTuple):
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
    away: bool = False
    cards: int = 0
    """How many they hold."""


class InLine(NamedTuple):
    player: PlayerId
    away: bool
    points: int
    """In a match."""
    backs: PlayerId | None
    bet: int
    awaited: bool


class SeatsView(NamedTuple):
    seats: tuple[SeatView, ...]
    seated: tuple[PlayerId, ...]
    """Those who still have their seats, as `seats` also shows the hands of any who have left."""
    seat_count: int
    waiting: tuple[InLine, ...]
    terms: Terms
    dealt: bool
    seat_is_free: bool
    """Whether Join gives a seat, and not a place in line."""

    @property
    def line(self) -> tuple[PlayerId, ...]:
        return tuple(who.player for who in self.waiting)

    @property
    def named(self) -> set[PlayerId]:
        return {*self.line, *(seat.player for seat in self.seats)}


class HandView(NamedTuple):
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
    place: int = 0
    """In line; 0 for someone who is not in it."""
    backs: PlayerId | None = None
    backable: tuple[PlayerId, ...] = ()

    @property
    def named(self) -> set[PlayerId]:
        return {*(player for player, _ in self.opponents), *self.backable, *filter(None, [self.backs])}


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


def _visible_cards(table: Table[Seats], who: Participant) -> tuple[Card, ...]:
    """To their holder. The fifth comes only once the bets have closed."""
    return who.cards if table.phase is Phase.ARRANGING else who.cards[:4]


def _onlooker(coming: Table[Seats], terms: Terms, player: PlayerId) -> tuple[Options, HandView]:
    """Someone with no hand in the round, who may be backing one from the line."""
    wager, backs = (
        coming.play.round.backing_of(player),
        backable(coming) if player in yet_to_back(coming) else (),
    )
    detail = HandView(
        terms,
        playing=False,
        bet=wager.chips if wager else 0,
        place=coming.line.index(player) + 1 if player in coming.line else 0,
        backs=wager.backs if wager else None,
        backable=backs,
    )
    return Options(backs=backs), detail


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
            away=who.player in table.away,
            cards=len(_visible_cards(table, who)),
        )
        for who in sorted(play.round.playing, key=lambda who: who.seat)
    ]
    watching = [
        SeatView(seat.number, seat.player, seat.robot, points(seat.player), away=seat.player in table.away)
        for seat in play.seats
        if not play.round.part_of(seat.player)
    ]
    backers = awaited_backers(table)

    def in_line(player: PlayerId) -> InLine:
        wager = play.round.backing_of(player)
        backs, bet = (wager.backs, wager.chips) if wager else (None, 0)
        return InLine(player, player in table.away, points(player), backs, bet, player in backers)

    options = combined(options_of(table, who, play.last_known_free) for who in play.round.playing)
    if yet_to_back(table):
        options = options._replace(backs=backable(table))
    seats = (*playing, *watching)
    detail = SeatsView(
        seats,
        play.seated,
        table.seat_limit,
        tuple(map(in_line, table.line)),
        _terms(table),
        play.dealt,
        seat_is_free(table),
    )
    return table_view(table, options, (*shared_offers(table), *director_offers(table)), detail)


def player_views(table: Table[Seats]) -> PlayerViews:
    view = _views(table)
    return lambda player: view(player, None) if table.gives_a_part_to(player) else None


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

    balance, own, away = wallet.balance if wallet else None, free(player), player in table.away
    game, ranking, who = coming.play.round, table.mode.ranking, coming.play.round.part_of(player)
    options = options_of(coming, who, free)
    if who is None:
        options, watching = _onlooker(coming, terms, player)
        return PlayerView(status, player, options, watching, (), table.has(player), balance, own, away)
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
    cards = _visible_cards(table, who)
    offers_leave = bool(table.play.seat_of(player)) and (arranging or not who.bet)
    return PlayerView(status, player, options, detail, cards, offers_leave, balance, own, away)
