"""Erasing a person who has asked to be forgotten."""

from dataclasses import replace

from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.economy.wallet import Cause
from niuniu.store.rows import EVERYWHERE, Player, Profile, Tombstone


async def erase(uow: UnitOfWork, person: str) -> bool:
    """Erase them in every community. While a round holds their chips, only mark them, and return False."""
    players = await uow.wallets_of(person)
    if any(player.wallet.holds for player in players):
        for player in players:
            uow.set_profile(player.id, forgetting=True)
        return False
    prefs = await uow.prefs.find(person)
    everywhere = uow.tombstone_hash((EVERYWHERE, person))
    earlier = await uow.tombstones.find(everywhere)
    if prefs and prefs.break_until > max(uow.now, earlier.break_until if earlier else 0):
        uow.tombstones[everywhere] = Tombstone(uow.now, break_until=prefs.break_until)
    for player in players:
        old = player.profile
        limits = Profile(old.allowance, old.barred_until, old.fled_until)
        uow.tombstones[uow.tombstone_hash((player.community, person))] = Tombstone(uow.now, limits)
        uow.mint(player.id, -player.wallet.balance, Cause.CLOSE)
        uow.players[player.id] = uow.players[player.id]._replace(key=None, name="", profile=Profile())
        uow.members[player.community, person] = None
        await _hand_over_room(uow, player)
    uow.prefs[person] = None
    return True


async def _hand_over_room(uow: UnitOfWork, gone: Player) -> None:
    """A room goes by its moderator's name. It passes to the guest who came first, if one is left."""
    room = await uow.access.rooms.find(gone.community)
    if room and room.moderator == gone.id:
        heir = next((guest for guest in await uow.players_in(gone.community) if not guest.robot), None)
        uow.access.rooms[gone.community] = room._replace(moderator=heir.id if heir else gone.id)
        uow.communities[gone.community] = replace(
            uow.communities[gone.community], name=heir.name if heir else ""
        )
