"""Making the feed's updates from a batch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import TypeVar

from niuniu.coordinator.feed import TableUpdate
from niuniu.coordinator.snapshot import Member, Members, Snapshot
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game.player_view import audience
from niuniu.game.table import Table
from niuniu.model.ids import HOUSE, CommunityId, PlayerId, TableKey
from niuniu.store.rows import Player, Prefs

K = TypeVar("K")
V = TypeVar("V")

_NO_PREFS = Prefs()
_CLOCK_FIELDS = {"deadline": None, "clock_started": None}
_shown_of = attrgetter("key", "name", "language", "settings")
"""What a table shows of its community."""


async def load_for_updates(uow: UnitOfWork, snapshots: Mapping[TableKey, Snapshot]) -> None:
    """Read, before the commit, what its updates will need: subscribers cannot wait for it afterwards."""
    tables = {key: table for key, table in uow.tables.changed.items() if table}
    restarted = {
        key: table for key, table in tables.items() if key in snapshots and not snapshots[key].members
    }
    await uow.past_records.load(table.last_round for table in restarted.values() if table.last_round)
    people: set[PlayerId] = set()
    for key, table in restarted.items():
        result = uow.past_records.get(table.last_round) if table.last_round else None
        tally = await uow.past_tallies.find(key) if table.last_match_rounds else None
        people |= {*table.people, *table.line, *table.current_tally.scores}
        people |= {*(result.net if result else ()), *(tally.tally.scores if tally else ())}
    # Where a new phase is to be shown depends on each player's choices.
    shown = [
        player for key, table in tables.items() if _opens_phase(uow, key, table) for player in audience(table)
    ]
    await uow.players.load({*people, *shown} - {HOUSE})
    await uow.prefs.load(person for player in shown if (person := uow.players[player].key))


def _opens_phase(uow: UnitOfWork, key: TableKey, table: Table) -> bool:
    old = uow.state.tables.get(key)
    if old is None or key in uow.resumed:
        return True
    return (table.round_id, table.phase) != (
        old.round_id,
        old.phase,
    ) or old.clock_started > table.clock_started


def updates_of(
    uow: UnitOfWork, snapshots: Mapping[TableKey, Snapshot], revision: int
) -> Iterator[TableUpdate]:
    """Call it before the batch's tables are adopted."""
    records, tallies, reposts = _grouped(uow.records), _grouped(uow.tallies), _grouped(uow.reposts)
    movers = _grouped((mover.key, mover) for mover in uow.movers)
    players = _grouped((player.community, player) for player in uow.players.values())
    touched = dict.fromkeys([*uow.tables.changed, *movers, *reposts])
    for key in {**touched, **dict.fromkeys(_neighbours(uow))}:
        before, old, table = snapshots.get(key), uow.state.tables.get(key), uow.tables.get(key)
        community = uow.communities.get(key.community) or snapshots[key].community
        members = _members(uow, before.members if before else {}, players[key.community], key in touched)
        same = before and members is before.members and _shown_of(community) == _shown_of(before.community)
        if same and key not in touched:
            continue
        after = before if same and table is old else None
        if table and not after:
            result = records[key][-1] if records[key] else before and before.result
            tally = tallies[key][-1] if tallies[key] else before and before.tally
            result = result or (uow.past_records.get(table.last_round) if table.last_round else None)
            tally = None if table.in_play else tally or uow.past_tallies.get(key)
            after = Snapshot(table, community, members, result, tally)
        yield TableUpdate(
            key,
            revision,
            community,
            members,
            before,
            after,
            changed=table is not old and _beside_its_clock(table) != _beside_its_clock(old),
            opens_phase=table is not None and _opens_phase(uow, key, table),
            resumed=key in uow.resumed,
            records=tuple(records[key]),
            tallies=tuple(tallies[key]),
            movers=tuple(movers[key]),
            reposts=tuple(reposts[key]),
        )


def _grouped(pairs: Iterable[tuple[K, V]]) -> defaultdict[K, list[V]]:
    groups: defaultdict[K, list[V]] = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def _neighbours(uow: UnitOfWork) -> Iterator[TableKey]:
    """The tables that may show a wallet, a name or a setting which the batch has changed."""
    communities: set[CommunityId] = {*uow.communities.changed}
    communities.update(player.community for player in uow.players.changed.values() if player)
    return (key for community in communities for key in uow.state.tables_in(community))


def _members(uow: UnitOfWork, known: Members, players: list[Player], takes_new: bool) -> Members:
    """The same mapping if none of them has changed."""
    changed = {}
    for player in players:
        old = known.get(player.id)
        if old or takes_new:
            loaded = player.key in uow.prefs.stored or player.key in uow.prefs.changed
            prefs = uow.prefs_of(player.key or "") if loaded else old.prefs if old else _NO_PREFS
            profile = player.profile
            new = Member(
                player.identity, player.wallet, profile.chip, profile.last_bets, prefs, profile.fled_until
            )
            if new != old:
                changed[player.id] = new
    return {**known, **changed} if changed else known


def _beside_its_clock(table: Table | None) -> object:
    return table and vars(table) | _CLOCK_FIELDS
