"""A table as one commit left it, which is all that a front end may know of it."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from niuniu.economy.wallet import Wallet
from niuniu.game import player_view
from niuniu.game.directing import opener_yields_at
from niuniu.game.options import Offer
from niuniu.game.record import Record
from niuniu.game.table import Table
from niuniu.game.tally import FinalTally
from niuniu.game.view import LastBets, PlayerView, PlayerViews, TableView, ViewerViews
from niuniu.model.ids import Identity, PlayerId
from niuniu.store.rows import Community, Prefs


class Member(NamedTuple):
    """Someone who has had to do with a table. It is a copy for showing: moves read their rows afresh."""

    identity: Identity
    wallet: Wallet
    chip_size: int
    last_bets: LastBets
    prefs: Prefs
    fled_until: float


Members = Mapping[PlayerId, Member]


class Snapshot:
    """It never changes, and makes each view when that is first asked for."""

    def __init__(
        self,
        table: Table,
        community: Community,
        members: Members,
        result: Record | None = None,
        tally: FinalTally | None = None,
    ) -> None:
        self._table = table
        self.community = community
        self.members = members
        self.result = result
        """The showdown of the last round."""
        self.tally = tally
        """Of a match that has just ended."""
        self.round = table.round_id
        self.phase = table.phase
        self.rules = table.rules
        self.in_play = table.in_play
        self.deadline = table.deadline if table.clock_started else None
        """On the steady clock. None until everyone has been shown the phase."""

    @cached_property
    def public(self) -> TableView:
        return player_view.public_view(self._table)

    def player_views(self) -> PlayerViews:
        return player_view.player_views(self._table)

    @cached_property
    def _viewer_views(self) -> ViewerViews:
        return player_view.viewer_views(self._table)

    def view_of(self, player: PlayerId, member: Member) -> PlayerView:
        """For anyone at all, with the ranges that their wallet allows."""
        return self._viewer_views(player, member.wallet)

    def offers(self, view: PlayerView, member: Member, now: float, moderator: bool) -> tuple[Offer, ...]:
        return player_view.offers(self._table, view, now, moderator, member.last_bets)

    @property
    def offers_change_at(self) -> float:
        """When, on the steady clock, `offers` may differ although nothing has been committed."""
        return opener_yields_at(self._table)

    def awaits(self, player: PlayerId) -> bool:
        return player_view.awaits(self._table, player)

    @property
    def audience(self) -> set[PlayerId]:
        return player_view.audience(self._table)

    @property
    def dealt(self) -> bool:
        return self._table.dealt

    @property
    def seated_people(self) -> tuple[PlayerId, ...]:
        return self._table.play.humans

    @property
    def with_panels(self) -> tuple[PlayerId, ...]:
        """The seated people, and those in line where they back them."""
        return (*self.seated_people, *(self._table.line if self._table.takes_backers else ()))

    def has(self, player: PlayerId) -> bool:
        return self._table.has(player)
