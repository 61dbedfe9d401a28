"""What the coordinator keeps in memory: the live tables and their communities, as last committed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from niuniu.game.settings import Layer
from niuniu.game.shuffle import RoundSeed
from niuniu.game.table import Table
from niuniu.model.ids import WEB, CommunityId, RoundId, TableKey, native_id, platform_of
from niuniu.store.rows import Community


@dataclass(frozen=True, slots=True)
class Host:
    """What the host has decided."""

    rules: Layer
    communities: frozenset[str]
    """Keys or bare ids. Empty serves every community."""
    seeds: Callable[[], RoundSeed]
    web_origin: str = ""
    """Where players reach the browser table. Empty if there is none."""

    def serves(self, key: str | None) -> bool:
        if not self.communities:
            return True
        return bool(key and (platform_of(key) == WEB or {key, native_id(key)} & self.communities))

    def serves_community(self, community: Community) -> bool:
        return not self.communities or self.serves(community.chat) or self.serves(community.former_key)


@dataclass(slots=True)
class LiveCommunity:
    """A community that has a table."""

    community: Community
    channels: set[str] = field(default_factory=set)


@dataclass(slots=True)
class State:
    secret: bytes
    last_community: int
    last_player: int
    tables: dict[TableKey, Table] = field(default_factory=dict)
    rounds: dict[RoundId, TableKey] = field(default_factory=dict)
    live: dict[CommunityId, LiveCommunity] = field(default_factory=dict)
    ids: dict[str, CommunityId] = field(default_factory=dict)
    """Of the live communities, by key."""

    def key_of(self, community: CommunityId) -> str:
        """Empty for a community that has no table."""
        return self.live[community].community.key if community in self.live else ""

    def adopt(self, key: TableKey, table: Table | None, community: Community) -> None:
        if old := self.tables.pop(key, None):
            del self.rounds[old.round_id]
        if table:
            self.tables[key], self.rounds[table.round_id] = table, key
            if community.id not in self.live:
                self.live[community.id], self.ids[community.key] = LiveCommunity(community), community.id
            self.live[community.id].channels.add(key.channel)
        elif live := self.live.get(community.id):
            live.channels.discard(key.channel)
            if not live.channels:
                self._drop_key(self.live.pop(community.id).community)

    def adopt_communities(self, communities: Iterable[Community]) -> None:
        for community in communities:
            if live := self.live.get(community.id):
                self._drop_key(live.community)
                live.community, self.ids[community.key] = community, community.id

    def _drop_key(self, community: Community) -> None:
        if self.ids.get(community.key) == community.id:  # A community that moved may have taken it over.
            del self.ids[community.key]

    def tables_in(self, community: CommunityId) -> Iterator[TableKey]:
        channels = self.live[community].channels if community in self.live else ()
        return (TableKey(community, channel) for channel in channels)
