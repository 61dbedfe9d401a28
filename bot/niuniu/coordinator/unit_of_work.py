"""One batch's unit of work. Nothing in it is real until its `Changes` are committed."""

import hmac
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from operator import attrgetter
from typing import Any

from niuniu.coordinator.access_rows import AccessRows
from niuniu.coordinator.feed import Mover
from niuniu.coordinator.state import Host, State
from niuniu.coordinator.undo import BatchRows, Overlay, UndoLog
from niuniu.economy.wallet import Cause, Transfer, Wallet
from niuniu.game.record import Record
from niuniu.game.settings import LOG_CHANNEL, Rules, has_roles, rules_for, value_of
from niuniu.game.table import Table
from niuniu.game.tally import FinalTally
from niuniu.model.ids import (
    HOUSE,
    MINT,
    WEB,
    CommunityId,
    Identity,
    PlayerId,
    PostKey,
    RoundId,
    TableKey,
    platform_of,
)
from niuniu.model.languages import DEFAULT_LANGUAGE, language_of
from niuniu.model.outcomes import Refusal, Refused
from niuniu.model.plans import Errand, ModLogEntry
from niuniu.model.request import Group
from niuniu.model.text import tidy
from niuniu.store.access import Revocation
from niuniu.store.erasing import erasure, guests_erasure
from niuniu.store.reader import Reader
from niuniu.store.rows import (
    EVERYWHERE,
    Changes,
    Checkpoint,
    Community,
    Entry,
    PanelKey,
    Player,
    Posted,
    Prefs,
    Profile,
    Season,
    StoredPanel,
    Tombstone,
)
from niuniu.store.writer import TOMBSTONE_SECONDS

_COMMUNITY_NAME_LENGTH = 32
_MOST_MINTED = 4 * 10**18
"""Keeps every sum of a community's chips within SQLite's integers."""
_NO_PREFS = Prefs()

MemberKey = tuple[CommunityId, str]


# Not methods, because a unit of work that referred to itself would outlive its batch as garbage.


async def _community_ids(
    reader: Reader, communities: BatchRows[CommunityId, Community], keys: list[str]
) -> dict[str, CommunityId]:
    found = await reader.communities_by_key(keys)
    communities.remember({community.id: community for community in found.values()})
    return {key: community.id for key, community in found.items()}


async def _members(
    reader: Reader, players: BatchRows[PlayerId, Player], keys: list[MemberKey]
) -> dict[MemberKey, PlayerId]:
    found = await reader.members(keys)
    players.remember({player.id: player for player in found})
    return {(player.community, str(player.key)): player.id for player in found}


class UnitOfWork:
    def __init__(self, reader: Reader, state: State, host: Host, skew: float) -> None:
        self.reader = reader
        self.state = state
        self.host = host
        self.now = 0.0
        """When the current job arrived, by the wall clock."""
        self.skew = skew
        """How far that is ahead of the steady clock, on which tables run."""
        self.undo_log = undo_log = UndoLog()
        self.tables: Overlay[TableKey, Table] = Overlay(undo_log, state.tables)
        self.communities: BatchRows[CommunityId, Community] = BatchRows(undo_log, reader.communities)
        self.community_ids: BatchRows[str, CommunityId] = BatchRows(
            undo_log, partial(_community_ids, reader, self.communities)
        )
        self.players: BatchRows[PlayerId, Player] = BatchRows(undo_log, reader.players)
        self.members: BatchRows[MemberKey, PlayerId] = BatchRows(
            undo_log, partial(_members, reader, self.players)
        )
        self.prefs: BatchRows[str, Prefs] = BatchRows(undo_log, reader.prefs)
        self.tombstones: BatchRows[str, Tombstone] = BatchRows(undo_log, reader.tombstones)
        self.requests: BatchRows[int, float] = BatchRows(undo_log, reader.requests)
        self.past_records: BatchRows[RoundId, Record] = BatchRows(undo_log, reader.records)
        self.past_tallies: BatchRows[TableKey, FinalTally] = BatchRows(undo_log, reader.latest_tallies)
        self.posts: Overlay[PostKey, Posted] = Overlay(undo_log, {})
        self.panels: Overlay[PanelKey, StoredPanel] = Overlay(undo_log, {})
        self.entries: list[Entry] = []
        self.records: list[tuple[TableKey, Record]] = []
        self.tallies: list[tuple[TableKey, FinalTally]] = []
        self.mod_log: list[ModLogEntry] = []
        self.errands: Overlay[str, Errand] = Overlay(undo_log, {})
        self.seasons: list[Season] = []
        self.checkpoints: list[Checkpoint] = []
        self.owed: list[Posted] = []
        self.discarded: list[TableKey] = []
        """Tables to delete even though they never loaded."""
        self.resumed: list[TableKey] = []
        self.moved_communities: list[CommunityId] = []
        """Those whose key changed."""
        self.reposts: list[tuple[TableKey, PlayerId | None]] = []
        self.movers: list[Mover] = []
        self.revocations: list[Revocation] = []
        self.unplayed_rooms: list[CommunityId] = []
        self.owned_tables: list[tuple[str, str]] = []
        self.heartbeats: dict[str, float] = {}
        self.status: str | None = None
        self.prune_at: float | None = None

    @cached_property
    def access(self) -> AccessRows:
        return AccessRows(self.undo_log, self.reader.access)

    # Communities

    async def known_community(self, key: str) -> Community | None:
        id_ = await self.community_ids.find(key)
        return None if id_ is None else self.communities[id_]

    async def community(self, group: Group, locale: str) -> Community:
        """A group's community, made at first contact, unless the host does not serve it."""
        community = await self.known_community(group.key)
        if not (self.host.serves_community(community) if community else self.host.serves(group.key)):
            raise Refused(Refusal.NOT_SERVED)
        name = (
            group.name
            if community and group.name == community.name
            else tidy(group.name, _COMMUNITY_NAME_LENGTH)
        )
        if community is None:
            self.state.last_community += 1
            language = language_of(locale) or DEFAULT_LANGUAGE
            community = Community(CommunityId(self.state.last_community), group.key, name, language)
            self.community_ids[group.key] = community.id
            self.communities[community.id] = community
        elif (name and name != community.name) or community.removed_at is not None:
            community = replace(community, name=name or community.name, removed_at=None)
            self.communities[community.id] = community
        # Discord reports most servers as English, so the first player outranks a greeting in English.
        if community.is_new and community.language == DEFAULT_LANGUAGE and (spoken := language_of(locale)):
            community = self.communities[community.id] = replace(community, language=spoken)
        return community

    def rules(self, community: CommunityId, mode: str | None = None) -> Rules:
        return rules_for(mode, self.host.rules, self.communities[community].settings)

    def rules_at(self, key: TableKey) -> Rules:
        """Today's settings for the mode that is played there, though a round in play keeps its own."""
        table = self.tables.get(key)
        return self.rules(key.community, table.rules.mode if table else None)

    def server_setting(self, community: CommunityId, name: str) -> str:
        """The id of a role or channel, or "" for none."""
        return str(value_of(name, self.host.rules, self.communities[community].settings))

    def set_plans(self, community: CommunityId, **changes: Any) -> None:
        old = self.communities[community]
        self.communities[community] = replace(old, plans=replace(old.plans, **changes))

    def owe(self, key: TableKey, **kind: Any) -> None:
        """Leave an `Errand` for the community's chat, if it has one."""
        if platform_of(self.communities[key.community].key) != WEB:
            id_ = secrets.token_hex(12)
            self.errands[id_] = Errand(*key, id=id_, **kind)

    def log(self, entry: ModLogEntry, also_in: str = "") -> None:
        """Enter it in the moderators' log, and post it in their channel."""
        self.undo_log.append(self.mod_log, entry)
        if has_roles(platform_of(self.communities[entry.community].key)):
            for channel in sorted({self.server_setting(entry.community, LOG_CHANNEL), also_in} - {""}):
                self.owe(TableKey(entry.community, channel), entry=entry)

    def tables_in(self, community: CommunityId) -> Iterator[tuple[TableKey, Table]]:
        """A community's tables, each as it is when reached, since a step at one can change another."""
        keys = {
            *self.state.tables_in(community),
            *(key for key in self.tables.changed if key.community == community),
        }
        return ((key, table) for key in sorted(keys) if (table := self.tables.get(key)))

    # People

    def prefs_of(self, key: str) -> Prefs:
        return self.prefs.get(key) or _NO_PREFS

    def tombstone_hash(self, member: MemberKey) -> str:
        return hmac.new(self.state.secret, f"{member[0]}\n{member[1]}".encode(), "sha256").hexdigest()

    async def member(self, community: CommunityId, key: str) -> Player | None:
        id_ = await self.members.find((community, key))
        return None if id_ is None else self.players[id_]

    async def wallets_of(self, key: str) -> list[Player]:
        """A person's wallet in every community."""
        ids = {*await self.reader.wallets_of(key), *self.players.changed}
        await self.players.load(ids)
        players = [player for id_ in sorted(ids) if (player := self.players[id_]).key == key]
        await self.communities.load(player.community for player in players)
        return players

    async def players_in(self, community: CommunityId) -> list[Player]:
        """Every wallet of a community, robots' too, but not those of the forgotten."""
        ids = sorted({*await self.reader.players_in(community), *self.players.changed})
        await self.players.load(ids)
        players = (self.players[id_] for id_ in ids)
        return [player for player in players if player.community == community and player.key]

    async def open_wallet(self, at: TableKey, key: str, name: str, handle: str | None = None) -> Player:
        """Someone's wallet, opened with the starting chips if they have never had one here."""
        if player := await self.member(at.community, key):
            if name != player.name and tidy(name) != player.name:
                player = self.players[player.id] = player._replace(name=tidy(name))
            if handle is not None and handle.lower() != player.profile.handle:
                self.set_profile(player.id, handle=handle.lower())
            return self.players[player.id]
        tombstone = await self._take_tombstone((at.community, key))
        if away := await self._take_tombstone((EVERYWHERE, key)):
            await self.prefs.load([key])
            prefs = self.prefs_of(key)
            self.prefs[key] = replace(prefs, break_until=max(prefs.break_until, away.break_until))
        self.state.last_player += 1
        id_ = PlayerId(self.state.last_player)
        profile = replace(tombstone.profile if tombstone else Profile(), handle=(handle or "").lower())
        self.players[id_] = Player(id_, at.community, key, tidy(name), Wallet(0, {}), profile)
        self.members[at.community, key] = id_
        if not tombstone:
            self.mint(id_, self.rules_at(at).starting_chips, Cause.START)
        return self.players[id_]

    async def _take_tombstone(self, member: MemberKey) -> Tombstone | None:
        hashed = self.tombstone_hash(member)
        tombstone = await self.tombstones.find(hashed)
        if tombstone:
            self.tombstones[hashed] = None
        return tombstone if tombstone and tombstone.at >= self.now - TOMBSTONE_SECONDS else None

    def set_profile(self, player: PlayerId, **changes: object) -> None:
        old = self.players[player]
        self.players[player] = old._replace(profile=replace(old.profile, **changes))  # type: ignore[arg-type]

    async def names(self, ids: Iterable[PlayerId]) -> dict[PlayerId, Identity]:
        wanted = [id_ for id_ in ids if id_ != HOUSE]
        await self.players.load(wanted)
        return {id_: self.players[id_].identity for id_ in wanted}

    # Chips

    def set_wallet(self, id_: PlayerId, wallet: Wallet) -> None:
        p = self.players[id_]
        self.players[id_] = Player(id_, p.community, p.key, p.name, wallet, p.profile)

    def book(self, community: CommunityId, transfer: Transfer) -> None:
        """Enter a transfer in the ledger and in the community's own accounts, but not in players' wallets."""
        for account, chips in transfer.chips.items():
            self.undo_log.append(
                self.entries, Entry(community, account, transfer.cause, transfer.round, chips, self.now)
            )
        if MINT in transfer.chips or HOUSE in transfer.chips:
            old = self.communities[community]
            mint, house = old.mint + transfer.chips.get(MINT, 0), old.house + transfer.chips.get(HOUSE, 0)
            if mint < -_MOST_MINTED:
                raise Refused(Refusal.WALLET_FULL, high=_MOST_MINTED)
            self.communities[community] = replace(old, mint=mint, house=house)

    def transfer(self, community: CommunityId, transfer: Transfer) -> None:
        self.book(community, transfer)
        for account, chips in transfer.chips.items():
            if account != MINT:
                self.set_wallet(account, self.players[account].wallet.plus(chips))

    def mint(self, player: PlayerId, chips: int, cause: Cause) -> None:
        if chips:
            self.transfer(self.players[player].community, Transfer(cause, {MINT: -chips, player: chips}))

    # The outcome

    def changes(self) -> Changes:
        changes = Changes(
            # Keys are unique, so a community that takes over another's key is written after it.
            communities=sorted(
                filter(None, self.communities.differences().values()),
                key=lambda c: c.former_key is not None,
            ),
            prefs=self.prefs.differences(),
            entries=self.entries,
            tables={
                key: new for key, new in self.tables.changed.items() if new != self.state.tables.get(key)
            },
            records=self.records,
            tallies=self.tallies,
            owed=[
                post for post in self.owed if platform_of(self.communities[post.table.community].key) != WEB
            ],
            posts=self.posts.changed,
            unposted=self.moved_communities,
            requests=[(id_, at) for id_, at in self.requests.changed.items() if at is not None],
            mod_log=self.mod_log,
            errands=self.errands.changed,
            tombstones=self.tombstones.changed,
            heartbeats=self.heartbeats,
            seasons=self.seasons,
            checkpoints=self.checkpoints,
            panels=self.panels.changed,
            status=self.status,
            prune_at=self.prune_at,
        )
        if "access" in vars(self):
            changes.access = self.access.changes()
        self.revocations += self._revocations()
        changes.access.revocations = self.revocations
        if doomed := [
            room for room in self.unplayed_rooms if room not in self.communities
        ]:  # Else it is in use.
            changes.erasures = [guests_erasure(doomed), *erasure(self.owned_tables, doomed)]
            self.revocations += map(Revocation, doomed)
        changes.tables |= {key: self.tables.get(key) for key in self.discarded}
        for id_, new in self.players.changed.items():
            assert new is not None
            old = self.players.stored.get(id_)
            before, after = old.wallet.holds if old else {}, new.wallet.holds
            for round_id in before.keys() | after.keys():
                if before.get(round_id) != after.get(round_id):
                    changes.holds.append((id_, round_id, after.get(round_id, 0)))
            if not old or _row(old) != _row(new):
                changes.players.append(new)
        return changes

    def _revocations(self) -> Iterator[Revocation]:
        """A bar, leaving the group, `forgetme` and the bot's removal each end the sessions concerned."""
        for id_, new in self.players.changed.items():
            old = self.players.stored.get(id_)
            if new and old and (new.profile is not old.profile or new.key is None):
                was, now = old.profile, new.profile
                barred = now.barred_until > max(was.barred_until, self.now)
                if new.key is None or barred or now.gone > was.gone or now.forgetting > was.forgetting:
                    yield Revocation(new.community, id_)
        for community in self.communities.changed.values():
            if community and community.removed_at is not None:
                yield Revocation(community.id)


_row = attrgetter("key", "name", "wallet.balance", "profile")
"""What `players` stores of a player. Their holds have rows of their own."""
