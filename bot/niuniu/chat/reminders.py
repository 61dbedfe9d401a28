"""`me call`: a DM to those who asked for one, when a table opens in their community."""

import asyncio

from niuniu.chat.delivery.replies import QueuedReply
from niuniu.chat.platform import Address
from niuniu.chat.table_messages import TableMessages
from niuniu.coordinator.context import localizer_for
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.clock import HOUR
from niuniu.store.rows import DmStatus
from niuniu.views.panel import reminder_screen

_MOST_CALLED = 50
"""Platforms take a burst of DMs for spam. Those left out are the first to be called next time."""


def remind_players(messages: TableMessages, coordinator: Coordinator) -> None:
    """Call it once the table's message is out, so that the DM can link to it."""
    channel = messages.channel

    async def choose(uow: UnitOfWork) -> list[QueuedReply]:
        table, community_id = uow.tables.get(channel.key), channel.key.community
        if table is None:
            return []
        wanting = await uow.reader.wanting_reminders(community_id, uow.now - HOUR, _MOST_CALLED)
        await uow.players.load(wanting)
        await uow.prefs.load(key for id_ in wanting if (key := uow.players[id_].key))
        await uow.communities.load([community_id])
        community, calls = uow.communities[community_id], []
        for player in (uow.players[id_] for id_ in wanting):
            profile, prefs = player.profile, uow.prefs_of(player.key or "")
            kept_out = profile.gone or max(profile.barred_until, prefs.break_until) > uow.now
            there = table.has(player.id) or table.opener == player.id
            due = profile.wants_call and profile.called_at <= uow.now - HOUR
            if player.key and due and not (kept_out or there or prefs.dm_status is DmStatus.CLOSED):
                uow.set_profile(player.id, called_at=uow.now)
                loc = localizer_for(community, uow.rules_at(channel.key), prefs.language)
                screen = reminder_screen(loc, community.name, table.rules.mode, channel.link(), player.id)
                to = Address(player.key, prefs.dm_channel, private=True)
                calls.append(QueuedReply(to, screen, player.key, uow.now))
        return calls

    def send(chosen: asyncio.Future[list[QueuedReply]]) -> None:
        if not (chosen.cancelled() or chosen.exception()):  # A call that is lost is not worth a retry.
            for call in chosen.result():
                channel.outbox.say(call)

    if channel.newest:
        coordinator.batches.submit(choose).add_done_callback(send)
