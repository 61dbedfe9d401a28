"""One connection to the gateway, and its events handed to the core.

Each shard is a Client of its own. discord.py's AutoShardedClient reconnects its shards one at a time, so one
that cannot get through would keep the others waiting.
"""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import discord

from niuniu.app import App
from niuniu.model.clock import Timer
from niuniu.model.request import Group
from niuniu_adapters.discord.calls import client_options
from niuniu_adapters.discord.connection import Connection
from niuniu_adapters.discord.interactions import Interactions
from niuniu_adapters.discord.platform import DiscordPlatform
from niuniu_adapters.discord.requests import NAME, key_of
from niuniu_adapters.discord.syncing import CommandSync
from niuniu_adapters.discord.undocumented import resume_at

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 3
"""Discord moves connections several times a day. A gap this short pauses no table."""
_DRAIN_SECONDS = 5


class Bot:
    """What the shards share: the platform, the work in hand, and whether Discord is up."""

    def __init__(self, app: App, shard_count: int = 1, gateway_override: str | None = None) -> None:
        self.app = app
        self.gateway_override = gateway_override
        self.platform = DiscordPlatform(app.clock)
        self.interactions = Interactions(app, self.platform)
        self.shards = [Shard(self, number, shard_count) for number in range(shard_count)]
        self.platform.connections = [shard.link for shard in self.shards]
        self.sync = CommandSync(self.platform, app.counts(NAME), app.clock)
        self._handlers: set[asyncio.Task[Any]] = set()
        self._pause: Timer | None = None
        self._stopping = False

    async def run(self, work: Coroutine[Any, Any, None]) -> None:
        """The library forgets its handlers' tasks; a clean stop has to wait for them."""
        task = asyncio.current_task()
        if self._stopping or not task:
            work.close()
            return
        self._handlers.add(task)
        try:
            await work
        finally:
            self._handlers.remove(task)

    async def stop(self) -> None:
        """Take no more events, pause the tables, and let every call in flight end before the session does."""
        self._stopping = True
        self.sync.stop()
        deadline = asyncio.get_running_loop().time() + _DRAIN_SECONDS
        if self._handlers:
            await asyncio.wait(self._handlers, timeout=_DRAIN_SECONDS)
        self._cancel_pause()
        self.app.platform_down(NAME)
        background = (self.sync.tries, self.interactions.deferrals)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                await asyncio.gather(self.app.idle(), *(tasks.idle() for tasks in background))
        for task in self._handlers:
            task.cancel()
        await asyncio.gather(
            *self._handlers, *(tasks.cancel() for tasks in background), return_exceptions=True
        )

    async def report_servers(self) -> None:
        """A new session lists the bot's servers, which tells of any that removed it meanwhile."""
        if all(shard.has_connected for shard in self.shards):
            servers = frozenset(key_of(guild.id) for shard in self.shards for guild in shard.guilds)
            await self.app.communities_present(NAME, servers)

    async def shard_up(self) -> None:
        self._cancel_pause()
        await self.app.platform_up(NAME)

    def shard_down(self) -> None:
        """While any shard is up, only the tables of the others wait: their links cannot be confirmed."""
        if not (self._pause or self._stopping or any(shard.link.in_session for shard in self.shards)):
            self._pause = self.app.clock.call_at(self.app.clock.now() + RECONNECT_SECONDS, self._go_down)

    def _go_down(self) -> None:
        log.warning("The connection to Discord is lost. Its tables are paused until it returns.")
        self.app.platform_down(NAME)

    def _cancel_pause(self) -> None:
        if self._pause:
            self._pause.cancel()
            self._pause = None


class Shard(discord.Client):
    def __init__(self, bot: Bot, number: int, count: int) -> None:
        super().__init__(
            **client_options(bot.app.counts(NAME)),
            shard_id=number,
            shard_count=count,
            guild_ready_timeout=0,  # During that wait, a new server would pass for an old one, ungreeted.
        )
        self.link = Connection(self, bot.app.clock)
        self.has_connected = False
        self._bot = bot
        self._app = bot.app
        self._old_guilds: set[int] = set()

    async def setup_hook(self) -> None:
        if self.shard_id == 0:
            self._app.attach(self._bot.platform)
            self._bot.sync.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._bot.run(self._bot.interactions.handle(interaction))

    async def on_connect(self) -> None:
        if self._bot.gateway_override:
            resume_at(self, self._bot.gateway_override)
        self._old_guilds.update(guild.id for guild in self.guilds)
        if self.has_connected:
            self.link.session_replaced()
        self.has_connected = True
        await self.on_resumed()
        await self._bot.run(self._bot.report_servers())

    async def on_resumed(self) -> None:
        self.link.in_session = True
        await self._bot.run(self._bot.shard_up())

    async def on_disconnect(self) -> None:
        self.link.in_session = False
        self._bot.shard_down()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if guild.id in self._old_guilds:  # The library goes only by `unavailable`, which a proxy may drop.
            return
        for channel in (guild.system_channel, *guild.text_channels):
            if channel and guild.me and channel.permissions_for(guild.me).send_messages:
                group = Group(key_of(guild.id), guild.name)
                await self._bot.run(self._app.greet(group, str(channel.id), guild.preferred_locale.value))
                return

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._old_guilds.discard(guild.id)
        await self._bot.run(self._app.channel_lost(key_of(guild.id), None))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._bot.run(self._app.channel_lost(key_of(channel.guild.id), str(channel.id)))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._bot.run(self._app.channel_lost(key_of(event.guild_id), str(event.thread_id)))
