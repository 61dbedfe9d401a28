"""Jobs for what a platform reports, as opposed to what a person asks."""

from dataclasses import replace

from niuniu.coordinator.play import end, leave_every_table
from niuniu.coordinator.work import Work
from niuniu.game import moves
from niuniu.game.record import Ending
from niuniu.model.ids import PostKey
from niuniu.store.rows import SET_ASIDE, Inbox


async def person_left(work: Work, community_key: str, person: str) -> None:
    community = await work.known_community(community_key)
    if community and (player := await work.member(community.id, person)):
        await leave_every_table(work, player, moves.Leave(player.id))


async def channel_lost(work: Work, community_key: str, channel: str | None) -> None:
    community = await work.known_community(community_key)
    if community and community.key == community_key:  # Losing the chat that it has moved from is no loss.
        for key, _ in work.tables_in(community.id):
            if channel in (None, key.channel):
                await end(work, key, Ending.CHANNEL_LOST)


async def community_moved(work: Work, old_key: str, new_key: str) -> None:
    community = await work.known_community(old_key)
    if community is None or community.key != old_key or old_key == new_key:
        return
    if early := await work.known_community(new_key):
        # Somebody spoke in the new chat before we heard of the move. That start is set aside, ledger and all.
        for key, _ in work.tables_in(early.id):
            await end(work, key, Ending.CHANNEL_LOST)
        work.communities[early.id] = replace(
            work.communities[early.id], key=f"{new_key}{SET_ASIDE}{early.id}"
        )
    work.communities[community.id] = replace(community, key=new_key, former_key=old_key)
    work.community_ids[new_key] = community.id
    work.journal.append(work.moves, (community.id, old_key, new_key))


async def inbox_closed(work: Work, person: str) -> None:
    if await work.prefs.find(person) or await work.wallets_of(person):
        work.prefs[person] = replace(work.prefs_of(person), inbox=Inbox.CLOSED, closed_at=work.now)


async def hand_arrived(work: Work, key: PostKey, inbox_id: str, aside: bool) -> None:
    """By DM, which proves them open; or aside, with the advice on how to open them."""
    player = await work.players.find(key.viewer) if key.viewer else None
    if player and player.key:
        await work.prefs.find(player.key)
        prefs = work.prefs_of(player.key)
        work.prefs[player.key] = (
            replace(prefs, told=True) if aside else replace(prefs, inbox=Inbox.OPEN, inbox_id=inbox_id)
        )
