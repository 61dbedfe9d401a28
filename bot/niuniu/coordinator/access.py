"""Jobs that let a browser in: making a room, admitting a guest, and issuing and spending tickets.

A cookie and a ticket are secrets, of which only hashes are stored.
"""

import hashlib
import secrets
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.clock import DAY, HOUR, MINUTE
from niuniu.model.ids import WEB, PlayerId, TableKey, platform_of
from niuniu.model.request import Group
from niuniu.store.access import SESSION_SECONDS, Revocation, Room, Session, TableAddress, Ticket
from niuniu.store.rows import Community

TICKET_SECONDS = 10 * MINUTE
MOST_GUESTS = 300
_UNPLAYED_SECONDS = DAY
_ADDRESS_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ADDRESS_LENGTH = 14


class Denial(StrEnum):
    """Why a browser is not let in. Each has the message `browser-<value>`."""

    NO_TABLE = "no-table"
    NO_SESSION = "no-session"
    ROOM_FULL = "room-full"
    BAD_TICKET = "bad-ticket"
    OTHER_IDENTITY = "other-identity"
    HOLDS_CARDS = "holds-cards"


class Denied(Exception):
    def __init__(self, why: Denial, **names: str) -> None:
        super().__init__(why)
        self.why = why
        self.names = names


class Admission(NamedTuple):
    address: str
    table: TableKey
    player: PlayerId
    cookie: str
    browser: str = ""
    took_over: bool = False


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def is_live(session: Session, now: float) -> bool:
    return session.used_at > now - SESSION_SECONDS


def is_abandoned(community: Community) -> bool:
    """Whether it is a room whose last guest has been forgotten, and with them its name."""
    return platform_of(community.key) == WEB and not community.name


def _random_name() -> str:
    return "".join(secrets.choice(_ADDRESS_LETTERS) for _ in range(_ADDRESS_LENGTH))


async def address_of(uow: UnitOfWork, table: TableKey, *, new: bool = False) -> str:
    """A table's address, made when it is first needed. A `new` one replaces the old."""
    addresses, current = uow.access.addresses, TableAddress(table, current=True)
    made = (address for address, it in addresses.changed.items() if it == current)
    address = next(made, None) or await uow.reader.access.address_of(table)
    if address and not new:
        return address
    if address:
        addresses[address] = TableAddress(table, current=False)
    addresses[address := _random_name()] = current
    return address


async def _session(uow: UnitOfWork, cookie: str) -> Session | None:
    session = await uow.access.sessions.find(hashed(cookie)) if cookie else None
    return session if session and is_live(session, uow.now) else None


async def _let_in(
    uow: UnitOfWork, cookie: str, table: TableKey, player: PlayerId, *, renew: bool = False
) -> str:
    """Returns the browser's cookie. One that we do not know is never adopted."""
    old = await _session(uow, cookie)
    if old and renew:
        uow.access.sessions[hashed(cookie)] = None
    if renew or not old:
        cookie = secrets.token_urlsafe(32)
    session = old or Session(secrets.token_hex(8), uow.now, {})
    others = {
        at: who for at, who in session.tables.items() if at.community != table.community or who == player
    }
    uow.access.sessions[hashed(cookie)] = Session(session.browser, uow.now, {**others, table: player})
    return cookie


async def _new_guest(uow: UnitOfWork, table: TableKey, name: str, language: str) -> PlayerId:
    key = f"{WEB}:{_random_name()}"
    uow.prefs[key] = replace(uow.prefs_of(key), language=language)
    return (await uow.open_wallet(table, key, name)).id


async def make_room(uow: UnitOfWork, cookie: str, name: str, language: str) -> Admission:
    community = await uow.community(Group(f"{WEB}:{_random_name()}", name), language)
    table = TableKey(community.id, "")
    maker = await _new_guest(uow, table, name, language)
    uow.access.rooms[community.id] = Room(maker, uow.now)
    return Admission(await address_of(uow, table), table, maker, await _let_in(uow, cookie, table, maker))


async def admit_guest(uow: UnitOfWork, cookie: str, address: str, name: str, language: str) -> Admission:
    """A browser that is already in keeps its place, under the new name."""
    found, session = await uow.access.addresses.find(address), await _session(uow, cookie)
    known = session.tables.get(found.table) if found and session else None
    if not (found and (found.current or known) and await uow.access.rooms.find(found.table.community)):
        raise Denied(Denial.NO_TABLE)
    await uow.communities.load([found.table.community])
    if is_abandoned(uow.communities[found.table.community]):
        raise Denied(Denial.NO_TABLE)
    if known and (guest := await uow.players.find(known)) and guest.key:
        await uow.open_wallet(found.table, guest.key, name)
        return Admission(address, found.table, known, cookie)
    if sum(not player.robot for player in await uow.players_in(found.table.community)) >= MOST_GUESTS:
        raise Denied(Denial.ROOM_FULL)
    player = await _new_guest(uow, found.table, name, language)
    return Admission(address, found.table, player, await _let_in(uow, cookie, found.table, player))


async def issue_link(uow: UnitOfWork, table: TableKey, player: PlayerId, *, takes_over: bool = False) -> str:
    ticket = secrets.token_urlsafe(24)
    uow.access.tickets[hashed(ticket)] = Ticket(table, player, uow.now + TICKET_SECONDS, takes_over)
    return f"{uow.host.web_origin}/t/{await address_of(uow, table)}#{ticket}"


async def spend_ticket(uow: UnitOfWork, cookie: str, secret: str, replacing: bool) -> Admission:
    ticket = await uow.access.tickets.find(hashed(secret))
    if ticket is None or ticket.expires_at < uow.now:
        raise Denied(Denial.BAD_TICKET)
    table, player, session = ticket.table, ticket.player, await _session(uow, cookie)
    here = (
        (who for at, who in session.tables.items() if at.community == table.community)
        if session
        else iter(())
    )
    if (other := next(here, player)) != player and not replacing:
        names = await uow.names([player, other])
        raise Denied(Denial.OTHER_IDENTITY, name=names[player].name, other=names[other].name)
    if ticket.takes_over and (live := uow.tables.get(table)) and live.dealt and live.play.has(player):
        raise Denied(Denial.HOLDS_CARDS)
    uow.access.tickets[hashed(secret)] = None
    cookie = await _let_in(uow, cookie, table, player, renew=True)
    browser = uow.access.sessions[hashed(cookie)].browser
    if ticket.takes_over:
        uow.undo_log.append(uow.revocations, Revocation(table.community, player, browser))
    return Admission(await address_of(uow, table), table, player, cookie, browser, ticket.takes_over)


async def connect(uow: UnitOfWork, cookie: str, table: TableKey, player: PlayerId) -> None:
    """Note the use of a session and of its room, and have the feed tell of the table and of this viewer."""
    session, room = await _session(uow, cookie), await uow.access.rooms.find(table.community)
    if session is None or session.tables.get(table) != player:
        raise Denied(Denial.NO_SESSION)
    if session.used_at < uow.now - HOUR:
        uow.access.sessions[hashed(cookie)] = session._replace(used_at=uow.now)
    if room and room.used_at < uow.now - HOUR:
        uow.access.rooms[table.community] = room._replace(used_at=uow.now)
    await uow.communities.find(table.community)
    await uow.players.load([player])
    await uow.prefs.load(filter(None, [uow.players[player].key]))
    uow.tables[table] = uow.tables.get(table)


async def erase_unplayed_rooms(uow: UnitOfWork) -> None:
    if rooms := await uow.reader.access.unplayed_rooms(uow.now - _UNPLAYED_SECONDS):
        uow.unplayed_rooms, uow.owned_tables = rooms, await uow.reader.owned_tables()
