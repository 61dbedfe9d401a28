"""The one way to look at a table from outside the game: as everyone sees it, or as one player does."""

from niuniu.game.flows import flow_of
from niuniu.game.table import Table
from niuniu.game.view import PlayerView, PlayerViews, TableView
from niuniu.model.ids import PlayerId


def public_view(table: Table) -> TableView:
    return flow_of(table.rules).public_view(table)


def player_views(table: Table) -> PlayerViews:
    """For several players, whose views then share what they have in common."""
    return flow_of(table.rules).player_views(table)


def player_view(table: Table, player: PlayerId) -> PlayerView | None:
    return player_views(table)(player)


def awaits(table: Table, player: PlayerId) -> bool:
    """Whether this player is at the table, and has a move."""
    view = player_view(table, player) if table.has(player) else None
    return bool(view and view.options)


def audience(table: Table) -> set[PlayerId]:
    """The people who must be shown a phase before its clock starts."""
    return set(table.play.humans if table.play.seated else table.people)
