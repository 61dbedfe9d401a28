"""The browser table as the feed sees it: each update goes to the pages that show its table."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aiohttp import web

from niuniu.app import App
from niuniu.coordinator.access import Admission, Denial
from niuniu.coordinator.feed import Subscriber, TableUpdate
from niuniu.model.ids import WEB, CommunityId, PlayerId, TableKey, platform_of
from niuniu.model.outcomes import Who
from niuniu.store.access import Revocation
from niuniu_adapters.web.guards import Fault, Faulty, in_words
from niuniu_adapters.web.live_table import LiveTable
from niuniu_adapters.web.page import Page
from niuniu_adapters.web.site import Quotas
from niuniu_adapters.web.viewer import Viewer


class Hub(Subscriber):
    def __init__(self, app: App, limits: Quotas) -> None:
        self._app = app
        self._limits = limits
        self._tables: dict[TableKey, LiveTable] = {}
        self._sockets = Counter[PlayerId]()
        self._in_all = 0

    @contextmanager
    def showing(self, page: Page) -> Iterator[LiveTable]:
        viewer = page.viewer
        if self._in_all >= self._limits.sockets:
            raise Faulty(Fault.SERVER_FULL)
        if self._sockets[viewer.player] >= self._limits.sockets_a_person:
            raise Faulty(Fault.TOO_MANY_TABS)
        if viewer.table not in self._tables:
            self._tables[viewer.table] = LiveTable(self._app, viewer.table, viewer.in_room)
        table = self._tables[viewer.table]
        table.pages.append(page)
        self._sockets[viewer.player] += 1
        self._in_all += 1
        try:
            yield table
        finally:
            self._in_all -= 1
            self._sockets[viewer.player] -= 1
            if not self._sockets[viewer.player]:
                del self._sockets[viewer.player]
            table.closed(page)
            if not table.pages:
                del self._tables[viewer.table]

    def drop_all(self) -> None:
        for table in self._tables.values():
            for page in table.pages:
                page.drop()

    def close_other_identities(self, admission: Admission) -> None:
        """A browser is one person in a community, so its tabs as anyone else must not stay open."""
        browser, player = admission.browser, admission.player
        self._close(
            admission.table.community, lambda viewer: viewer.browser == browser and viewer.player != player
        )

    def tell_of_takeover(self, key: TableKey, player: PlayerId) -> None:
        if table := self._tables.get(key):
            table.tell("browser-took-over", name=Who(player))

    # The feed

    def table_updated(self, update: TableUpdate) -> None:
        if table := self._tables.get(update.key):
            table.follow(update)
        elif platform_of(update.community.key) == WEB:
            self._app.browsers.clocks.pause(update.key)

    def access_ended(self, revocation: Revocation) -> None:
        self._close(revocation.community, lambda viewer: revocation.ends(viewer.player, viewer.browser))

    def _close(self, community: CommunityId, ended: Callable[[Viewer], bool]) -> None:
        for key, table in self._tables.items():
            for page in table.pages if key.community == community else ():
                if ended(page.viewer):
                    page.close(in_words(Denial.NO_SESSION, page.language))
                    table.set_visible(page, False)


HUB = web.AppKey("hub", Hub)
