"""Rendering a post's Screen from committed state, at the moment when it can be sent."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.delivery.post import Rendered
from niuniu.chat.platform import Address, Unavailable
from niuniu.coordinator.context import localizer_for
from niuniu.coordinator.feed import TableUpdate
from niuniu.coordinator.snapshot import Snapshot
from niuniu.coordinator.state import Host
from niuniu.game.record import Record
from niuniu.game.settings import rules_for
from niuniu.game.table import Phase
from niuniu.model.clock import Clock
from niuniu.model.ids import HOUSE, Identity, PlayerId, RoundId, TableKey
from niuniu.model.picture import HandPicture
from niuniu.model.screen import Screen, Span, Style
from niuniu.store.reader import Reader
from niuniu.store.rows import Community
from niuniu.views import own_result, result, tally
from niuniu.views.browser import onlookers_screen, with_open_button
from niuniu.views.capabilities import Capabilities
from niuniu.views.localizer import Localizer, joined
from niuniu.views.panel import panel_screen
from niuniu.views.table import closed_screen, named_in, table_screen, told_screen


class Renderer:
    """Renders the messages of one channel's table. It holds the last record, which they all show."""

    def __init__(self, key: TableKey, reader: Reader, host: Host, outbox: Outbox, clock: Clock) -> None:
        self.table: Snapshot | None = None
        self.last_record: Record | None = None
        self.from_earlier_run = False
        self.turning: RoundId | None = None
        """The finished round whose banker's hand is being held back, which no panel may give away."""
        self._key = key
        self._reader = reader
        self._host = host
        self._outbox = outbox
        self._clock = clock

    def follow(self, update: TableUpdate) -> None:
        self.table = update.after
        if update.records:
            self.last_record = update.records[-1]

    async def public(
        self, round_id: RoundId, to: Address, notify: tuple[PlayerId, ...], turning: bool = False
    ) -> Rendered | None:
        """A round's table and then its result, or a tally. None if there is nothing to post."""
        with _database():
            if (community := await self._community()) is None:
                return None
            table = self.table
            if table and table.round == round_id:
                return None if table.phase is Phase.PAUSE else await self._table(community, table, to, notify)
            if record := await self.record(round_id):
                loc = await self._localizer(community, record.rules.mode, result.named_in(record))
                if turning:
                    return Rendered(result.turning_screen(loc, record), waits_for_picture=True)
                wait = self._outbox.round_wait(to, calls_first=1)
                return Rendered(result.result_screen(loc, record, wait), waits_for_picture=True)
            if final := await self._reader.tally(community.id, round_id):
                loc = await self._localizer(community, final.mode, tally.named_in(final))
                return Rendered(tally.tally_screen(loc, final), waits_for_picture=True)
            return None

    async def onlookers(self, round_id: RoundId) -> Rendered | None:
        with _database():
            if not ((community := await self._community()) and (record := await self.record(round_id))):
                return None
            loc = await self._localizer(community, record.rules.mode, result.named_in(record))
            return Rendered(onlookers_screen(loc, result.result_screen(loc, record)))

    async def closed(self) -> Rendered | None:
        with _database():
            if (community := await self._community()) is None:
                return None
            return Rendered(closed_screen(await self._localizer(community, None, set())))

    async def panel(
        self,
        player: PlayerId,
        language: str,
        *,
        live: bool = True,
        back: str = "",
        offer_stop_dms: bool = False,
    ) -> Rendered | None:
        """Unless it is `live`, the panel shows only the last result, with no moves."""
        with _database():
            if (community := await self._community()) is None:
                return None
            table = self.table
            view = table.player_views()(player) if table and live else None
            if table and view and table.phase is Phase.BETTING and view.status.mode.piles:
                view = table.view_of(player, member) if (member := table.members.get(player)) else view
            record = table.result if table else await self._final_record()
            record = record if record and player in record.net else None
            if not (shown := view or record):
                return None
            opponents = result.named_in(record) if record and not record.mode.piles else ()
            named = {player, *(named_in(view) if view else ()), *opponents}
            mode = (shown.rules if isinstance(shown, Record) else shown.status.rules).mode
            loc = await self._localizer(community, mode, named, language)
        if record and record.round == self.turning and not (view and view.cards):
            return Rendered(own_result.turning_screen(loc, record, player), waits_for_picture=True)
        chip = table.members[player].chip_size if table and player in table.members else 0
        screen = panel_screen(
            loc, player, view, record, self._clock.now(), back=back, offer_stop_dms=offer_stop_dms, chip=chip
        )
        return Rendered(
            with_open_button(loc, screen, player) if self._host.web_origin and view else screen,
            secret=bool(view and view.cards),
            waits_for_picture=not (view and view.cards and view.options),
            optional_picture=isinstance(screen.picture, HandPicture),
        )

    def told(self, table: Snapshot, changes: Mapping[PlayerId, str]) -> Screen:
        rules = rules_for(table.rules.mode, self._host.rules, table.community.settings)
        names = {player: table.members[player].identity for player in changes}
        return told_screen(localizer_for(table.community, rules).with_names(names), changes)

    async def _table(
        self, community: Community, table: Snapshot, to: Address, notify: tuple[PlayerId, ...]
    ) -> Rendered:
        view, platform = table.public, self._outbox.platform
        loc = await self._localizer(community, table.rules.mode, named_in(view))
        sure_of_panels = platform.limits.ephemeral and platform.has_ephemeral(to.chat)
        capabilities = Capabilities(sure_of_panels, platform.dm_link(), platform.limits.group_panels)
        last = self.last_record or table.result
        announced = last is not None and last.plays_on and last.next_commitment == view.commitment
        screen = table_screen(loc, view, capabilities, self._clock.now(), announced)
        screen = with_open_button(loc, screen) if self._host.web_origin else screen
        screen = await self._with_mentions(loc, screen, notify) if notify else screen
        return Rendered(screen, waits_for_picture=not table.dealt)  # Once dealt, it may be someone's picker.

    async def _with_mentions(self, loc: Localizer, screen: Screen, players: tuple[PlayerId, ...]) -> Screen:
        people = (await self._names(players)).values()
        mentions = joined(
            (Span(name, Style.MENTION, ref=key) for key, name in people if key and self._outbox.serves(key)),
            " · ",
        )
        return replace(screen, lines=(*screen.lines, loc.line("play-starts"), mentions))

    async def _community(self) -> Community | None:
        """None if the host no longer serves it."""
        id_ = self._key.community
        community = self.table.community if self.table else (await self._reader.communities([id_]))[id_]
        return community if self._host.serves_community(community) else None

    async def _localizer(
        self, community: Community, mode: str | None, named: set[PlayerId], language: str = ""
    ) -> Localizer:
        rules = rules_for(mode, self._host.rules, community.settings)
        return localizer_for(community, rules, language).with_names(await self._names(named))

    async def _names(self, players: Iterable[PlayerId]) -> dict[PlayerId, Identity]:
        known, people = self.table.members if self.table else {}, [it for it in players if it != HOUSE]
        if all(player in known for player in people):
            return {player: known[player].identity for player in people}
        return await self._reader.identities(people)

    async def record(self, round_id: RoundId) -> Record | None:
        if self.last_record and self.last_record.round == round_id:
            return self.last_record
        with _database():
            return await self._reader.record(self._key.community, round_id)

    async def _final_record(self) -> Record | None:
        if self.last_record is None and self.from_earlier_run:
            return await self._reader.latest_record(self._key)
        return self.last_record


@contextmanager
def _database() -> Iterator[None]:
    """A database that cannot be read will mend, as an outage does, so the post stays owed."""
    try:
        yield
    except sqlite3.OperationalError as error:
        raise Unavailable(f"the database could not be read: {error}") from None
