"""Joins commits to delivery, and receipts back."""

from collections import defaultdict
from functools import partial

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.platform import Address, DmsSuspended, Unreachable
from niuniu.chat.reminders import remind_players
from niuniu.chat.rendering import Renderer
from niuniu.chat.table_messages import TableMessages
from niuniu.coordinator import platform_events
from niuniu.coordinator.core import Coordinator, Visit
from niuniu.coordinator.unit_of_work import TableChange, UnitOfWork
from niuniu.model.clock import Clock
from niuniu.model.ids import PlayerId, TableKey, platform_of


class Presenter:
    def __init__(self, coordinator: Coordinator, clock: Clock) -> None:
        self.outboxes: dict[str, Outbox] = {}
        self.tables: dict[TableKey, TableMessages] = {}
        self.rounds_played = 0
        self._coordinator = coordinator
        self._background = coordinator.background
        self._clock = clock
        self._movers: defaultdict[TableKey, set[PlayerId]] = defaultdict(set)
        """By table, those whose requests the commit in hand replies."""
        coordinator.listeners.append(self._committed)

    def outbox_for(self, key: str) -> Outbox:
        return self.outboxes[platform_of(key)]

    def messages_of(self, key: TableKey, chat: str) -> TableMessages:
        if key not in self.tables:
            outbox = self.outbox_for(chat)
            renderer = Renderer(key, self._coordinator, outbox, self._clock)
            channel = Channel(
                key, Address(chat, key.channel), outbox, renderer, self._background, self._clock
            )
            self.tables[key] = TableMessages(channel, self._coordinator.clocks, self._closed)
        return self.tables[key]

    def _closed(self, messages: TableMessages) -> None:
        if self.tables.get(messages.channel.key) is messages:
            del self.tables[messages.channel.key]

    def note_dm_message(self, person: str) -> None:
        """Something else has been said in their DM, below their panels."""
        for messages in self.tables.values():
            for panels in messages.panels.values():
                if panels.person == person:
                    panels.dm.buried = True

    # Commits

    def visited(self, visit: Visit) -> TableMessages | None:
        """Note who moved, and give the messages of their table if there is one."""
        key, state = visit.key, self._coordinator.state
        self._movers[key].add(visit.player.id)
        if key in self.tables or key not in state.tables:
            return self.tables.get(key)
        chat = state.live[key.community].community.chat
        return self.messages_of(key, chat) if platform_of(chat) in self.outboxes else None

    def _committed(self, uow: UnitOfWork, changes: list[TableChange]) -> None:
        movers, self._movers = self._movers, defaultdict(set)
        self.rounds_played += len(uow.records)
        for community, _, new_key in uow.moved_communities:
            for key in self.tables:
                if key.community == community:
                    self.tables[key].move(new_key)
        for owed in uow.owed:
            if owed.key.viewer is None and (messages := self._served(uow, owed.table)):
                messages.finish(messages.post(owed.key.round), result=True)
        for change in changes:
            if messages := self._served(uow, change.key):
                messages.follow(uow, change, movers[change.key])
                if change.before is None and (post := messages.live_post) and post.pending:
                    post.pending.waiters.append(partial(remind_players, messages, self._coordinator))
        for key, viewer in uow.reposts:
            if (messages := self.tables.get(key)) and viewer is None:
                messages.bring_down()
            elif messages and viewer in messages.panels:
                panels = messages.panels[viewer]
                panels.send_by_dm(uow.prefs_of(panels.person))

    def _served(self, uow: UnitOfWork, key: TableKey) -> TableMessages | None:
        chat = uow.communities[key.community].chat
        return self.messages_of(key, chat) if platform_of(chat) in self.outboxes else None

    # What delivery reports

    def unreachable(self, to: Address, error: Unreachable) -> None:
        if not to.private:
            self._background.submit(
                partial(platform_events.channel_lost, community_key=to.chat, channel=to.channel)
            )
        elif not isinstance(error, DmsSuspended):
            self._background.submit(partial(platform_events.dm_closed, person=to.chat))

    def moved(self, old_key: str, new_key: str) -> None:
        self._background.submit(partial(platform_events.community_moved, old_key=old_key, new_key=new_key))
