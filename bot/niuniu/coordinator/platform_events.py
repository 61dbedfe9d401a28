"""Jobs for what a platform reports, as opposed to what a person asks."""

from dataclasses import replace

from niuniu.coordinator.tables import end_table, leave_every_table
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game import events
from niuniu.game.record import Ending
from niuniu.model.ids import PlayerId
from niuniu.store.rows import SET_ASIDE, DmStatus


async def person_left(uow: UnitOfWork, community_key: str, person: str) -> None:
    community = await uow.known_community(community_key)
    if community and (player := await uow.member(community.id, person)):
        uow.set_profile(player.id, gone=True)
        await leave_every_table(uow, player, events.Leave(player.id))


async def channel_lost(uow: UnitOfWork, community_key: str, channel: str | None) -> None:
    community = await uow.known_community(community_key)
    if community and community.key == community_key:  # Losing the chat that it has moved from is no loss.
        for key, _ in uow.tables_in(community.id):
            if channel in (None, key.channel):
                await end_table(uow, key, Ending.CHANNEL_LOST)
        if channel is None and community.removed_at is None:
            uow.communities[community.id] = replace(uow.communities[community.id], removed_at=uow.now)


async def communities_present(uow: UnitOfWork, platform: str, keys: frozenset[str]) -> None:
    """The bot is in these communities, so any other removed it, or added it again, while it was stopped."""
    recorded = set(await uow.reader.community_keys(platform))
    for key in recorded - keys:
        await channel_lost(uow, key, None)
    await uow.community_ids.load(keys - recorded)
    for key in keys - recorded:
        if community := await uow.known_community(key):
            uow.communities[community.id] = replace(community, removed_at=None)


async def community_moved(uow: UnitOfWork, old_key: str, new_key: str) -> None:
    community = await uow.known_community(old_key)
    if community is None or community.key != old_key or old_key == new_key:
        return
    if early := await uow.known_community(new_key):
        # Somebody spoke in the new chat before we heard of the move. That start is set aside, ledger and all.
        for key, _ in uow.tables_in(early.id):
            await end_table(uow, key, Ending.CHANNEL_LOST)
        uow.communities[early.id] = replace(uow.communities[early.id], key=f"{new_key}{SET_ASIDE}{early.id}")
    uow.communities[community.id] = replace(community, key=new_key, former_key=old_key, removed_at=None)
    uow.community_ids[new_key] = community.id
    uow.undo_log.append(uow.moved_communities, community.id)


async def dm_closed(uow: UnitOfWork, person: str) -> None:
    if await uow.prefs.find(person) or await uow.wallets_of(person):
        uow.prefs[person] = replace(uow.prefs_of(person), dm_status=DmStatus.CLOSED, closed_at=uow.now)


async def dm_arrived(uow: UnitOfWork, player_id: PlayerId, dm_channel: str) -> None:
    player = await uow.players.find(player_id)
    if player and player.key:
        await uow.prefs.find(player.key)
        prefs = uow.prefs_of(player.key)
        uow.prefs[player.key] = replace(prefs, dm_status=DmStatus.OPEN, dm_channel=dm_channel)
