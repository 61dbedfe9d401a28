"""What the browser table's server talks to."""

from functools import partial
from typing import NamedTuple

from niuniu.chat.look_ups import LookUps
from niuniu.coordinator import access
from niuniu.coordinator.access import Admission, Denial, Denied
from niuniu.coordinator.context import language_for
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.membership import FRESH_SECONDS
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game import events
from niuniu.game.settings import Rules, rules_for
from niuniu.model.clock import Clock
from niuniu.model.ids import WEB, PlayerId, TableKey, platform_of
from niuniu.model.languages import languages
from niuniu.store.access import Session
from niuniu.store.rows import Community, Player


class Door(NamedTuple):
    """A table's address, as one browser finds it."""

    table: TableKey
    community: Community
    viewer: Player | None
    """Who the browser is there. None if it has no session for this table."""
    browser: str
    moderator: bool

    @property
    def is_room(self) -> bool:
        return platform_of(self.community.key) == WEB


class Browsers:
    """Its methods raise `Denied`, and those that write also `NotStored`."""

    def __init__(self, coordinator: Coordinator, look_ups: LookUps, clock: Clock) -> None:
        self.feed = coordinator.feed
        self.clocks = coordinator.clocks
        self.presence = coordinator.presence
        self.origin = coordinator.host.web_origin
        self._coordinator = coordinator
        self._reader = coordinator.store.reader
        self._submit = coordinator.batches.submit
        self._look_ups = look_ups
        self._clock = clock

    def rules(self, community: Community | None, mode: str | None = None) -> Rules:
        return rules_for(mode, self._coordinator.host.rules, community.settings if community else {})

    def language(self, community: Community, choice: str) -> str:
        return choice if choice in languages() else language_for(community, self.rules(community))

    def grant_grace(self, key: TableKey, player: PlayerId) -> None:
        self._coordinator.clocks.happen(key, events.Grace(player))

    # Finding a table

    async def _session(self, cookie: str) -> Session | None:
        session = (await self._reader.access.sessions([key := access.hashed(cookie)])).get(key)
        return (
            session if session and access.is_live(session, self._clock.now() + self._clock.skew()) else None
        )

    async def door(self, address: str, cookie: str) -> Door:
        found = (await self._reader.access.addresses([address])).get(address)
        if found is None:
            raise Denied(Denial.NO_TABLE)
        door = await self._door(found.table, await self._session(cookie))
        served = self._coordinator.host.serves_community(door.community)
        if not (served and (found.current or door.viewer)) or access.is_abandoned(door.community):
            raise Denied(Denial.NO_TABLE)
        return door

    async def _door(self, table: TableKey, session: Session | None) -> Door:
        id_, player = table.community, session and session.tables.get(table)
        community, room = (
            (await self._reader.communities([id_]))[id_],
            (await self._reader.access.rooms([id_])).get(id_),
        )
        viewer = (await self._reader.players([player]))[player] if player else None
        moderator = room is not None and room.moderator == player
        return Door(table, community, viewer, session.browser if session else "", moderator)

    async def address_of(self, table: TableKey) -> str:
        return await self._reader.access.address_of(table) or ""

    async def rooms_of(self, cookie: str) -> list[Door]:
        """The newest first."""
        session = await self._session(cookie)
        doors = (
            [await self._door(table, session) for table in sorted(session.tables, reverse=True)]
            if session
            else []
        )
        return [door for door in doors if door.is_room]

    # Coming in

    async def make_room(self, cookie: str, name: str, language: str) -> Admission:
        return await self._submit(partial(access.make_room, cookie=cookie, name=name, language=language))

    async def admit_guest(self, cookie: str, address: str, name: str, language: str) -> Admission:
        return await self._submit(lambda uow: access.admit_guest(uow, cookie, address, name, language))

    async def spend_ticket(self, cookie: str, ticket: str, replacing: bool) -> Admission:
        return await self._submit(lambda uow: access.spend_ticket(uow, cookie, ticket, replacing))

    async def check_membership(self, door: Door) -> None:
        viewer, now = door.viewer, self._clock.now() + self._clock.skew()
        if door.is_room or viewer is None or viewer.profile.seen_at >= now - FRESH_SECONDS:
            return
        if await self._look_ups.is_member_quickly(door.community.chat, viewer.key or "") is False:
            raise Denied(Denial.NO_SESSION)

    async def connect(self, cookie: str, table: TableKey, player: PlayerId) -> None:
        """By the time that it returns, the feed has told of the table as it stands."""
        await self._submit(lambda uow: access.connect(uow, cookie, table, player), table)

    async def moderators_links(self) -> list[tuple[str, str]]:
        """Each room's name, with a personal link for its moderator."""

        async def issue(uow: UnitOfWork) -> list[tuple[str, str]]:
            await uow.access.rooms.load(ids := await uow.reader.access.room_ids())
            await uow.communities.load(ids)
            return [
                (
                    uow.communities[id_].name,
                    await access.issue_link(uow, TableKey(id_, ""), uow.access.rooms[id_].moderator),
                )
                for id_ in ids
                if not access.is_abandoned(uow.communities[id_])
            ]

        return await self._submit(issue)
