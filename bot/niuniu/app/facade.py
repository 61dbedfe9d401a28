"""The one object that adapters talk to."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from niuniu.app.browsers import Browsers
from niuniu.app.heartbeat import Heartbeat
from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.delivery.replies import QueuedReply
from niuniu.chat.platform import Address, Counts, Outgoing, Platform
from niuniu.chat.requests import Requests
from niuniu.chat.restoring import StoredMessages
from niuniu.chat.subscriber import Chat
from niuniu.coordinator import platform_events
from niuniu.coordinator.background import BackgroundJob
from niuniu.coordinator.batches import NotStored
from niuniu.coordinator.context import language_for, localizer_for
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.state import Host
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game.settings import Layer
from niuniu.game.shuffle import RoundSeed, fresh_seed
from niuniu.game.view import TableView
from niuniu.model.clock import Clock, SystemClock
from niuniu.model.ids import RoundId, TableKey
from niuniu.model.outcomes import Refused
from niuniu.model.plans import Errand
from niuniu.model.request import Group, Request, Sent
from niuniu.model.screen import Reply, Screen
from niuniu.model.tasks import Tasks
from niuniu.store.database import Store, explained
from niuniu.store.rows import Community
from niuniu.views.browser import with_open_button
from niuniu.views.guide import greeting_screen
from niuniu.views.painter import Painter

_CLOSING_SECONDS = 3

Errands = list[tuple[Errand, Community]]


class App:
    def __init__(
        self, coordinator: Coordinator, stored: StoredMessages, errands: Errands, clock: Clock, tasks: Tasks
    ) -> None:
        self.clock = clock
        self._coordinator = coordinator
        self._stored = stored
        self._tasks = tasks
        self._painter = Painter()
        self._chat = Chat(coordinator, clock, tasks)
        self._outboxes = self._chat.outboxes
        self._requests = Requests(coordinator, self._chat, clock)
        self._heartbeat = Heartbeat(coordinator, self._chat, clock)
        self.browsers = Browsers(coordinator, self._chat.look_ups, clock)
        for errand, community in errands:
            self._chat.errand_owed(errand, community)
        coordinator.feed.subscribe(self._chat)
        coordinator.feed.subscribe(self._heartbeat)

    @classmethod
    async def open(
        cls,
        database: Path,
        rules: Layer | None = None,
        communities: frozenset[str] = frozenset(),
        clock: Clock | None = None,
        seeds: Callable[[], RoundSeed] = fresh_seed,
        web_origin: str = "",
    ) -> "App":
        """Raises `StoreError`. Tables stay paused until their platform is up."""
        clock, tasks, store = clock or SystemClock(), Tasks(), await Store.open(database)
        try:
            with explained(database):
                stored = await StoredMessages.read(store.reader)
                owed = await store.reader.errands()
                homes = await store.reader.communities({errand.community for errand in owed})
                host = Host(rules or {}, communities, seeds, web_origin)
                coordinator = await Coordinator.start(store, host, clock, tasks)
        except BaseException:
            await store.close()
            raise
        return cls(coordinator, stored, [(it, homes[it.community]) for it in owed], clock, tasks)

    async def idle(self) -> None:
        """Wait until no commit or call is in flight. What waits for a clock does not count."""
        await self._tasks.idle()

    async def warm_up(self) -> None:
        """Draw the deck ahead of the first round."""
        await self._painter.warm_up()

    def keep_status(self, *platforms: str) -> None:
        """Store a `Status` every few seconds from now on. Those named count as lost until they are up."""
        self._heartbeat.keep_status(platforms)

    async def close(self) -> None:
        """Whatever is still unsent is stored as owed, and goes out after the next start."""
        self._heartbeat.stop()
        for name in list(self._coordinator.clocks.up_platforms):
            self.platform_down(name)
        self._coordinator.clocks.stop()
        self._coordinator.planner.stop()
        self._coordinator.background.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self.idle()
        await self._tasks.cancel()
        self._painter.close()
        await self._coordinator.store.close()

    # Platforms

    def attach(self, platform: Platform) -> None:
        if outbox := self._outboxes.get(platform.name):
            outbox.reconnect(platform)
        else:
            outbox = Outbox(platform, self._chat, self._painter, self.clock, self._tasks)
            self._outboxes[platform.name] = outbox
            self._stored.restore(platform.name, self._chat)
            self._chat.catch_up()

    async def platform_up(self, name: str) -> None:
        """The platform of rooms has no chat, and so no outbox."""
        if name not in self._coordinator.clocks.up_platforms:
            outbox = self._outboxes.get(name)
            await self._coordinator.clocks.up(name, outbox is None or outbox.limits.outages)
            if outbox and name in self._coordinator.clocks.up_platforms:
                outbox.resume()
            self._coordinator.planner.check()
            self._heartbeat.beat()

    def platform_down(self, name: str) -> None:
        if name in self._coordinator.clocks.up_platforms:
            self._coordinator.clocks.down(name)
            if outbox := self._outboxes.get(name):
                outbox.pause()
            self._heartbeat.beat()

    async def can_store(self) -> bool:
        return await self._heartbeat.can_store()

    def counts(self, platform: str) -> Counts:
        """For an adapter to add its calls to."""
        return self._heartbeat.counts[platform]

    def serves(self, community: str) -> bool:
        return self._coordinator.host.serves(community)

    def table_view(self, community: str, channel: str) -> TableView | None:
        """For the terminal, whose clocks wait for the person and so must know what they wait for."""
        state = self._coordinator.state
        key = TableKey(state.ids[community], channel) if community in state.ids else None
        table = self._coordinator.feed.snapshots.get(key) if key else None
        return table.public if table else None

    async def language(self, group: Group, person: str = "") -> str:
        """For the terminal's own words: the language of a group's tables, or of one person's answers."""

        async def find(uow: UnitOfWork) -> str:
            community = await uow.community(group, "")
            await uow.prefs.find(person)
            return language_for(community, uow.rules(community.id), uow.prefs_of(person).language)

        return await self._coordinator.batches.submit(find)

    # Requests

    async def handle(self, request: Request) -> Reply:
        """Replies once the request is committed, and never raises.

        Calls that can go through the request's own interaction are made before this returns.
        """
        return await (self._requests.handle_from_browser if request.browser else self._requests.handle)(
            request
        )

    def locate(self, request: Request) -> Request:
        """Fill in the place of a press that arrived without one, from the round that its button names."""
        state = self._coordinator.state
        key = state.rounds.get(RoundId(request.action.round))
        if key is None:
            return request
        group = request.community or Group(state.key_of(key.community))
        here = group.key == state.key_of(key.community)
        return replace(request, community=group, channel=key.channel) if here else request

    async def with_picture(self, screen: Screen) -> Outgoing:
        """A Screen with its picture drawn, for an answer that costs no budget."""
        return Outgoing(screen.by_the_wall(self.clock.skew()), await self._painter.paint(screen))

    def say(
        self,
        to: Address,
        screen: Screen,
        by: str,
        reply_to: str = "",
        replace: Sent | None = None,
        otherwise: Screen | None = None,
        secret: bool = False,
    ) -> None:
        """Send an answer that costs budget: paced, rationed for the person `by`, and perhaps merged.

        If `to` is ephemeral and that proves impossible, `otherwise` is posted for everyone.
        """
        answer = QueuedReply(to, screen, by, self.clock.now(), reply_to, replace, otherwise, secret)
        outbox = self._chat.outbox_for(to.chat)
        if to.private and not replace:
            self._chat.note_dm_message(to.chat)
        outbox.say(answer)

    def react(self, to: Address, message_id: str) -> None:
        """Acknowledge a typed move, if the chat has a call to spare."""
        self._chat.outbox_for(to.chat).react(to, message_id)

    # What platforms report

    async def _report(self, job: BackgroundJob) -> None:
        await asyncio.wait([self._coordinator.background.submit(job)])

    async def greet(self, group: Group, channel: str, locale: str) -> None:
        async def greeting(uow: UnitOfWork) -> Screen:
            community = await uow.community(group, locale)
            screen = greeting_screen(loc := localizer_for(community, uow.rules(community.id)), in_group=True)
            return with_open_button(loc, screen) if uow.host.web_origin else screen

        with suppress(Refused, NotStored):
            self.say(Address(group.key, channel), await self._coordinator.batches.submit(greeting), group.key)

    async def person_left(self, community: str, person: str) -> None:
        await self._report(partial(platform_events.person_left, community_key=community, person=person))

    async def channel_lost(self, community: str, channel: str | None) -> None:
        """With no channel, the community has removed the bot."""
        await self._report(partial(platform_events.channel_lost, community_key=community, channel=channel))

    async def communities_present(self, platform: str, keys: frozenset[str]) -> None:
        """All the communities that the bot is in. Any other has removed it while it was stopped."""
        await self._report(partial(platform_events.communities_present, platform=platform, keys=keys))

    async def community_moved(self, old_key: str, new_key: str) -> None:
        await self._report(partial(platform_events.community_moved, old_key=old_key, new_key=new_key))

    async def dm_closed(self, person: str) -> None:
        await self._report(partial(platform_events.dm_closed, person=person))
