"""The one way to look at a table from outside the game: as everyone sees it, or as one player does."""

from typing import Literal

from niuniu.economy.wallet import Wallet
from niuniu.game import pace
from niuniu.game.directing import director_offers, may_direct
from niuniu.game.flows import flow_of
from niuniu.game.hands import Hand
from niuniu.game.options import Offer, passes
from niuniu.game.rankings.base import TRIPLES
from niuniu.game.seated.view import SeatsView
from niuniu.game.table import Table
from niuniu.game.view import LastBets, PlayerView, PlayerViews, TableView, ViewerViews
from niuniu.model.ids import PlayerId


def public_view(table: Table) -> TableView:
    return flow_of(table.rules).public_view(table)


def player_views(table: Table) -> PlayerViews:
    """For several players, whose views then share what they have in common."""
    return flow_of(table.rules).player_views(table)


def player_view(table: Table, player: PlayerId) -> PlayerView | None:
    return player_views(table)(player)


def viewer_views(table: Table) -> ViewerViews:
    """For several viewers, whose views then share what they have in common."""
    return flow_of(table.rules).viewer_views(table)


def viewer_view(table: Table, player: PlayerId, wallet: Wallet) -> PlayerView:
    """For anyone at all, with their balance and the ranges that it really allows."""
    return viewer_views(table)(player, wallet)


def offers(
    table: Table, view: PlayerView, now: float, moderator: bool, last_bets: LastBets = ()
) -> tuple[Offer, ...]:
    """Every move now open to the owner of a `viewer_view`. `now` is on the steady clock."""
    own, player = [*flow_of(table.rules).own_offers(table, view, last_bets)], view.player
    if pace.may_ask(table, player, now) and passes(pace.check_may_ask, table, player):
        own.append(Offer("deal"))
    return (*own, *director_offers(table)) if moderator or may_direct(table, player, now) else tuple(own)


def hints(view: PlayerView) -> tuple[Hand, ...]:
    """What each of the ten ways to pick three cards would make, while the viewer has a hand to declare."""
    ranking, triples = view.status.mode.ranking, TRIPLES if view.options.declare else ()
    return tuple(Hand(view.cards, ranking.made_by(view.cards, three), three) for three in triples)


def awaits(table: Table, player: PlayerId) -> bool:
    """Whether this player is at the table or expected back, and has a move."""
    view = player_view(table, player) if table.has(player) or player in audience(table) else None
    return bool(view and view.options)


def audience(table: Table) -> set[PlayerId]:
    """The people who must be shown a phase before its clock starts."""
    return flow_of(table.rules).audience(table)


def seat_changes(before: TableView, after: TableView) -> dict[PlayerId, Literal["seated", "in-line"]]:
    """Those who have come from the line to a seat, or gone the other way, and so must be told."""
    was, now = before.play, after.play
    if not (isinstance(was, SeatsView) and isinstance(now, SeatsView) and (was.waiting or now.waiting)):
        return {}
    changes: dict[PlayerId, Literal["seated", "in-line"]] = {}
    for player in (*was.line, *now.line):
        if player in was.line and player in now.seated:
            changes[player] = "seated"
        elif player in was.seated and player in now.line:
            changes[player] = "in-line"
    return changes
