"""One channel's table, for as long as a page shows it."""

import asyncio
import math
from collections.abc import Iterable

from niuniu.app import App
from niuniu.coordinator.feed import TableUpdate
from niuniu.coordinator.snapshot import Snapshot
from niuniu.game.player_view import seat_changes
from niuniu.model.clock import Timer
from niuniu.model.ids import PlayerId, TableKey
from niuniu.model.outcomes import Who
from niuniu.model.screen import Notice, Screen
from niuniu.views.table import told_screen
from niuniu_adapters.web.frames.scene import Scene
from niuniu_adapters.web.frames.screens import notice_frame
from niuniu_adapters.web.page import Page
from niuniu_adapters.web.reports import ChatReports, RoomReports

_CROWD = 16
"""With more pages than this, frames are spaced."""
_CROWDED_FRAME_SECONDS = 0.1


class LiveTable:
    def __init__(self, app: App, key: TableKey, is_room: bool) -> None:
        self.pages: list[Page] = []
        self._is_room = is_room
        self._scene = Scene(app.browsers, app.clock)
        self._reports = (RoomReports if is_room else ChatReports)(app, key, self.pages)
        self._key, self._clock, self._clocks = key, app.clock, app.browsers.clocks
        self._season = 0
        self._new_offers: Timer | None = None
        self._refreshed_at = 0.0
        self._next_refresh: asyncio.TimerHandle | None = None

    def follow(self, update: TableUpdate) -> None:
        self._scene.follow(update, {page.viewer.player for page in self.pages})
        self._reports.follow(update)
        self._refresh()
        self._expect_new_offers()
        if self._is_room and update.community.season > self._season > 0:
            self.tell("done-new-season", season=update.community.season)
        self._season = update.community.season
        if update.before and update.after and update.before.seated_people != update.after.seated_people:
            self._tell_of_seats(update.before, update.after, {mover.player for mover in update.movers})

    def _expect_new_offers(self) -> None:
        if self._new_offers:
            self._new_offers.cancel()
        due = self._scene.offers_change_at()
        self._new_offers = self._clock.call_at(due, self._redraw) if due < math.inf else None

    def _redraw(self) -> None:
        self._scene.outdate()
        self._refresh()
        self._expect_new_offers()

    def _tell_of_seats(self, before: Snapshot, after: Snapshot, movers: set[PlayerId]) -> None:
        changes = seat_changes(before.public, after.public)
        for page in self.pages:
            if (player := page.viewer.player) in changes and not (player in movers or page.viewer.public):
                screen = told_screen(self._scene.localizer(page.language), {player: changes[player]})
                page.send(notice_frame(screen, page.language))

    def frame_for(self, page: Page) -> bytes | None:
        """None if it would say nothing new, which also keeps the moment of another's pick to themselves."""
        return self._scene.frame_for(page, clock_runs=not self._clocks.is_paused(self._key))

    def _refresh(self) -> None:
        loop = asyncio.get_running_loop()
        due = self._refreshed_at + _CROWDED_FRAME_SECONDS
        if len(self.pages) <= _CROWD or loop.time() >= due:
            self._refresh_now()
        elif self._next_refresh is None:
            self._next_refresh = loop.call_at(due, self._refresh_now)

    def _refresh_now(self) -> None:
        if self._next_refresh:
            self._next_refresh.cancel()
        self._refreshed_at, self._next_refresh = asyncio.get_running_loop().time(), None
        for page in self.pages:
            page.refresh()

    # What a page does

    def opened(self, page: Page) -> None:
        page.refresh()
        self._note_who_is_online()
        self._reports.page_changed(page)

    def closed(self, page: Page) -> None:
        self.pages.remove(page)
        if self._new_offers and not self.pages:
            self._new_offers.cancel()
        page.visible = False
        self._note_who_is_online()
        self._reports.page_changed(page)

    def _note_who_is_online(self) -> None:
        """At a chat's table, someone with no page is in the chat, and not offline."""
        if self._is_room:
            self._scene.set_online({page.viewer.player for page in self.pages if not page.viewer.public})
            self._refresh()

    def set_visible(self, page: Page, visible: bool) -> None:
        page.visible, page.silent = visible and not (page.viewer.public or page.closing), False
        self._reports.page_changed(page)

    def seen(self, page: Page, revision: int) -> None:
        moment, since = page.sent
        if revision >= since and not page.viewer.public:
            page.seen = moment
            self._reports.page_saw(page)

    # Words for the table

    def pass_on(self, notices: Iterable[Notice]) -> None:
        """A room has no chat to post them in."""
        for notice in notices if self._is_room else ():
            for page in self.pages:
                if notice.person in ("", page.viewer.person.key):
                    page.send(notice_frame(notice.screen, page.language))

    def tell(self, key: str, **facts: Who | int) -> None:
        for page in self.pages:
            line = self._scene.localizer(page.language).line(key, **facts)
            page.send(notice_frame(Screen((line,)), page.language))
