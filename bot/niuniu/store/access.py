"""Who may open which table in a browser: rooms, addresses, sessions and tickets, as they are stored."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from niuniu.model.clock import DAY
from niuniu.model.ids import CommunityId, PlayerId, TableKey

SESSION_SECONDS = 90 * DAY
"""From a session's last use."""


class Room(NamedTuple):
    """A community that lives only in browsers."""

    moderator: PlayerId
    used_at: float


class TableAddress(NamedTuple):
    table: TableKey
    current: bool
    """False once it has been replaced, when it serves only those who are already in."""


class Session(NamedTuple):
    """What one browser's cookie opens."""

    browser: str
    used_at: float
    tables: dict[TableKey, PlayerId]
    """Who it is at each. Within a community that is always one player."""


class Ticket(NamedTuple):
    table: TableKey
    player: PlayerId
    expires_at: float
    takes_over: bool
    """A moderator made it to give a guest their place back, so it ends the guest's other sessions."""


class Revocation(NamedTuple):
    """The end of a player's sessions and tickets or, with no player, of everyone's in a community."""

    community: CommunityId
    player: PlayerId | None = None
    spared_browser: str = ""

    def ends(self, player: PlayerId, browser: str) -> bool:
        return self.player in (None, player) and browser != self.spared_browser


@dataclass(slots=True)
class AccessChanges:
    """Sessions and tickets go by the hashes of their secrets. None deletes."""

    rooms: dict[CommunityId, Room | None] = field(default_factory=dict)
    addresses: dict[str, TableAddress | None] = field(default_factory=dict)
    sessions: dict[str, Session | None] = field(default_factory=dict)
    tickets: dict[str, Ticket | None] = field(default_factory=dict)
    revocations: list[Revocation] = field(default_factory=list)


class AccessReader:
    def __init__(
        self, each: Callable[..., Awaitable[list[Any]]], rows: Callable[..., Awaitable[list[Any]]]
    ) -> None:
        self._each = each
        self._rows = rows

    async def rooms(self, ids: Collection[CommunityId]) -> dict[CommunityId, Room]:
        rows = await self._each("community, moderator, used_at", "rooms ON community = w.value", ids)
        return {community: Room(*room) for community, *room in rows}

    async def room_ids(self) -> list[CommunityId]:
        """The most recently used first."""
        return [row[0] for row in await self._rows("SELECT community FROM rooms ORDER BY used_at DESC")]

    async def unplayed_rooms(self, used_before: float) -> list[CommunityId]:
        sql = (
            "SELECT community FROM rooms r WHERE used_at < ? "
            "AND NOT EXISTS (SELECT 1 FROM rounds WHERE community = r.community) "
            "AND NOT EXISTS (SELECT 1 FROM tables WHERE community = r.community)"
        )
        return [row[0] for row in await self._rows(sql, used_before)]

    async def addresses(self, wanted: Collection[str]) -> dict[str, TableAddress]:
        rows = await self._each(
            "address, community, channel, current", "addresses ON address = w.value", wanted
        )
        return {row[0]: TableAddress(TableKey(*row[1:3]), bool(row[3])) for row in rows}

    async def address_of(self, table: TableKey) -> str | None:
        sql = "SELECT address FROM addresses WHERE community = ? AND channel = ? AND current"
        return next((row[0] for row in await self._rows(sql, *table)), None)

    async def sessions(self, hashes: Collection[str]) -> dict[str, Session]:
        columns, found = "hash, browser, used_at, community, channel, player", dict[str, Session]()
        for hashed, browser, used_at, *table, player in await self._each(
            columns, "sessions ON hash = w.value", hashes
        ):
            found.setdefault(hashed, Session(browser, used_at, {})).tables[TableKey(*table)] = player
        return found

    async def tickets(self, hashes: Collection[str]) -> dict[str, Ticket]:
        columns = "hash, community, channel, player, expires_at, takes_over"
        rows = await self._each(columns, "tickets ON hash = w.value", hashes)
        return {row[0]: Ticket(TableKey(*row[1:3]), *row[3:]) for row in rows}
