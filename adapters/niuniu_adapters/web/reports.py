"""Telling the clocks what the pages of a table have been shown, and who is behind them."""

import math
from abc import ABC, abstractmethod

from aiohttp import WSMsgType

from niuniu.app import App
from niuniu.coordinator.clocks import ONLOOKERS
from niuniu.coordinator.feed import TableUpdate
from niuniu.coordinator.snapshot import Snapshot
from niuniu.game.table import Phase
from niuniu.model.clock import Timer
from niuniu.model.ids import PlayerId, TableKey
from niuniu_adapters.web.page import Page

_SEEN_SECONDS = 3
"""How long a page has to show a new phase."""
_PING_SECONDS = 2.5
"""How long before a deadline a page that still has a move to make is pinged."""
_PONG_SECONDS = 2


class Reports(ABC):
    def __init__(self, app: App, key: TableKey, pages: list[Page]) -> None:
        self._browsers, self._clocks, self._clock = app.browsers, app.browsers.clocks, app.clock
        self._key = key
        self._pages = pages
        self._table: Snapshot | None = None
        self._revision = 0
        self._timer: Timer | None = None

    def follow(self, update: TableUpdate) -> None:
        self._table, self._revision = update.after, update.revision
        if update.after and update.after.deadline is None and (update.opens_phase or self._timer is None):
            self._set_timer(self._clock.call_at(self._clock.now() + _SEEN_SECONDS, self._not_seen))
            # A phase can open again with a fresh clock, and a page that saw it earlier may be hidden by now.
            self._shown(
                *(page.viewer.player for page in self._pages if page.watched and self._has_seen(page))
            )

    def _set_timer(self, timer: Timer | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = timer

    def _has_seen(self, page: Page) -> bool:
        return self._table is not None and page.seen == (self._table.round, self._table.phase)

    def _shown(self, *players: PlayerId) -> None:
        self._clocks.shown(self._key, self._revision, players)

    def _watching(self) -> set[PlayerId]:
        return {page.viewer.player for page in self._pages if page.watched}

    @abstractmethod
    def page_changed(self, page: Page) -> None:
        """It has opened or closed, been shown or hidden, or made a move."""

    @abstractmethod
    def page_saw(self, page: Page) -> None: ...

    @abstractmethod
    def _not_seen(self) -> None:
        """The time to show the phase is over."""


class RoomReports(Reports):
    """A guest has nowhere else to be shown a phase, and a room none of whose players has a socket is down."""

    def follow(self, update: TableUpdate) -> None:
        super().follow(update)
        if update.changed or update.opens_phase:
            self._report(update.opens_phase)

    def page_changed(self, page: Page) -> None:
        self._report(True)

    def _report(self, unwatched_too: bool) -> None:
        if (table := self._table) is None:
            return
        online = (page.viewer.player for page in self._pages if not page.viewer.public)
        if not any(table.has(player) or not table.seated_people for player in online):
            self._clocks.pause(self._key)
            return
        self._clocks.wake(self._key)
        self._clocks.caught_up(self._key, math.inf)
        if unwatched_too and table.deadline is None:
            self._shown(*(table.audience - self._watching()))

    def page_saw(self, page: Page) -> None:
        if self._has_seen(page):
            self._shown(page.viewer.player, ONLOOKERS)

    def _not_seen(self) -> None:
        if self._pages:
            self._clocks.shown(self._key, self._revision, None)


class ChatReports(Reports):
    """Whoever's page is hidden, lost or silent goes back to the chat, which then shows them the table."""

    def follow(self, update: TableUpdate) -> None:
        super().follow(update)
        deadline = update.after.deadline if update.after and update.after.in_play else None
        if deadline is not None and (
            self._timer is None or not update.before or update.before.deadline != deadline
        ):
            self._set_timer(self._clock.call_at(deadline - _PING_SECONDS, self._ping))

    def page_changed(self, page: Page) -> None:
        player, presence, table = page.viewer.player, self._browsers.presence, self._table
        if page.watched:
            presence.enter(self._key, player)
            self._clocks.wake(self._key)
            self._report_seen(page)
        elif player in presence.in_browser(self._key) and player not in self._watching():
            presence.leave(self._key, player)
            has_hand = table and table.phase is Phase.ARRANGING and table.awaits(player)
            if table and has_hand and table.deadline is not None:
                self._browsers.grant_grace(self._key, player)

    def page_saw(self, page: Page) -> None:
        if page.silent:
            page.silent = False
            self.page_changed(page)
        self._report_seen(page)

    def _report_seen(self, page: Page) -> None:
        """Until somebody has bet at a table with no seats, its opener stands for whoever will."""
        player, table = page.viewer.player, self._table
        if table and self._has_seen(page) and player in self._browsers.presence.in_browser(self._key):
            self._shown(player, *[ONLOOKERS] * (player == table.public.opener))

    def _not_seen(self) -> None:
        table = self._table
        if table is None or table.deadline is not None:
            return
        if not table.in_play:  # A result asks nothing of them, and the next phase will tell.
            self._shown(*self._browsers.presence.in_browser(self._key))
            return
        for page in [page for page in self._pages if page.watched and not self._has_seen(page)]:
            page.silent = True
            self.page_changed(page)
        self._shown(*self._browsers.presence.in_browser(self._key))

    def _awaited_pages(self) -> list[Page]:
        table, in_browser = self._table, self._browsers.presence.in_browser(self._key)
        pages = (page for page in self._pages if page.watched and page.viewer.player in in_browser)
        return [page for page in pages if table and table.awaits(page.viewer.player)]

    def _ping(self) -> None:
        for page in self._awaited_pages():
            page.pinged = True
            page.send_raw(b"", WSMsgType.PING)
        self._set_timer(self._clock.call_at(self._clock.now() + _PONG_SECONDS, self._no_pong))

    def _no_pong(self) -> None:
        for page in [page for page in self._awaited_pages() if page.pinged]:
            page.silent = True
            if page.viewer.player not in self._watching():
                self._clocks.unheard(self._key, page.viewer.player)
                self.page_changed(page)
