"""The chat as the feed sees it: each update goes to the messages of its channel."""

from functools import partial

from niuniu.chat.channel import Channel
from niuniu.chat.deadlines import Deadlines
from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.delivery.post import Priority
from niuniu.chat.errands import ErrandPost
from niuniu.chat.look_ups import LookUps
from niuniu.chat.missed import Missed
from niuniu.chat.panel_replies import follow_mover
from niuniu.chat.platform import Address, DmsSuspended, Unreachable
from niuniu.chat.reminders import remind_players
from niuniu.chat.rendering import Renderer
from niuniu.chat.table_messages import TableMessages
from niuniu.chat.winner_role import WinnerRoles
from niuniu.coordinator import platform_events
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.feed import Subscriber, TableUpdate
from niuniu.model.clock import Clock
from niuniu.model.ids import WEB, PlayerId, TableKey, platform_of
from niuniu.model.plans import Errand
from niuniu.model.screen import ReplyKind
from niuniu.model.tasks import Tasks
from niuniu.store.rows import Community


class Chat(Subscriber):
    def __init__(self, coordinator: Coordinator, clock: Clock, tasks: Tasks) -> None:
        self.outboxes: dict[str, Outbox] = {}
        self.tables: dict[TableKey, TableMessages] = {}
        self.look_ups = LookUps(coordinator, self.outboxes, clock)
        self._deadlines = Deadlines(tasks, self.look_ups.handed_in)
        self._coordinator = coordinator
        self._background = coordinator.background
        self._clock = clock
        self._tasks = tasks
        self._errands: list[ErrandPost] = []
        self._missed = Missed(coordinator.background)
        self._winner_roles: dict[Outbox, WinnerRoles] = {}

    def outbox_for(self, key: str) -> Outbox:
        return self.outboxes[platform_of(key)]

    def messages_of(self, key: TableKey, chat: str) -> TableMessages:
        if key not in self.tables:
            outbox, coordinator = self.outbox_for(chat), self._coordinator
            renderer = Renderer(key, coordinator.store.reader, coordinator.host, outbox, self._clock)
            renderer.table = coordinator.feed.snapshots.get(key)
            to = Address(chat, key.channel)
            channel = Channel(
                key,
                to,
                outbox,
                renderer,
                self._background,
                coordinator.clocks,
                coordinator.presence,
                self._clock,
            )
            self.tables[key] = TableMessages(channel, self._closed)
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

    def catch_up(self) -> None:
        """With what was committed before a platform, now attached, had first signed in."""
        updates, errands = self._missed.take()
        for update in updates:
            self.table_updated(update)
        for errand, community in errands:
            self.errand_owed(errand, community)

    # The feed

    def table_updated(self, update: TableUpdate) -> None:
        has_messages = update.before or update.after or update.records or update.key in self.tables
        if not has_messages or (platform := platform_of(update.community.chat)) == WEB:
            return
        if platform not in self.outboxes:
            self._missed.keep_update(update)
            return
        messages = self.messages_of(update.key, update.community.chat)
        messages.channel.renderer.follow(update)
        self._deadlines.follow(messages, update.after.deadline if update.after else None, update.resumed)
        in_chat = [mover for mover in update.movers if not mover.request.browser]
        for mover in in_chat:
            follow_mover(messages, update, mover)
        messages.follow(update)
        for mover in in_chat:
            if mover.reply.kind is not ReplyKind.IGNORED:
                self._coordinator.presence.leave(update.key, mover.player)
        if update.before is None and (post := messages.live_post) and post.pending:
            post.pending.waiters.append(partial(remind_players, messages, self._coordinator))

    def errand_owed(self, errand: Errand, community: Community) -> None:
        if (outbox := self.outboxes.get(platform_of(community.chat))) is None:
            self._missed.keep_errand(errand, community)
            return
        if errand.winners:
            roles = WinnerRoles(outbox, self._coordinator, self._clock, self._tasks)
            self._winner_roles.setdefault(outbox, roles).add(errand)
            return
        post = ErrandPost(errand, community.chat, self._coordinator, self._clock, self._errand_done)
        self._errands.append(post)
        outbox.want(post, Priority.URGENT if errand.announcement or errand.standings else Priority.REPLY)

    def _errand_done(self, post: ErrandPost) -> None:
        self._errands.remove(post)
        messages = self.tables.get(TableKey(post.errand.community, post.errand.channel))
        if messages and post.sent and post.errand.announcement:
            remind_players(messages, self._coordinator)

    def presence_changed(self, key: TableKey, player: PlayerId) -> None:
        if (messages := self.tables.get(key)) and player not in messages.channel.in_browser:
            messages.take_back(player)

    def community_moved(self, community: Community) -> None:
        for key, messages in self.tables.items():
            if key.community == community.id:
                messages.move(community.chat)
        for post in self._errands:
            if post.errand.community == community.id:
                self.outbox_for(community.chat).readdress(post, community.chat)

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
