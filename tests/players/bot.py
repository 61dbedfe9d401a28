"""The whole bot, as `niuniu run` puts it together, in this process and on the loop's clock."""

import asyncio
import contextvars
from contextlib import AsyncExitStack, ExitStack
from unittest import mock

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from niuniu.app import App
from niuniu.store.database import Store
from niuniu_adapters.cli.supervisor import supervise
from niuniu_adapters.web import Site, serving
from tests.support import repeatable_seeds
from tests.web.browsers import free_port

_life = contextvars.ContextVar("life", default=None)


class _Life:
    """One run of the bot. Once it is killed, nothing that it does reaches the disk or the network."""

    def __init__(self):
        self.killed = False
        self.connections = []


class Bot:
    def __init__(self, path, rules, *sites, seeds=None, on_commit=lambda: None, web=False, clock=None):
        """With `web` it serves the browser table on loopback, at `origin`. `clock` is by default the loop."""
        self.clock = clock or asyncio.get_running_loop()
        self.port = free_port() if web else None
        self.origin = f"http://127.0.0.1:{self.port}" if web else ""
        self.path, self.rules, self.sites = path, rules, sites
        self.seeds, self.on_commit = seeds or repeatable_seeds(), on_commit
        self.app = self.life = None
        self._patches = ExitStack()

    async def __aenter__(self):
        loop = asyncio.get_running_loop()
        connect, commit = loop.create_connection, Store.commit

        async def watched_connect(*arguments, **options):
            transport, protocol = await connect(*arguments, **options)
            if life := _life.get():
                life.connections = [*(old for old in life.connections if not old.is_closing()), transport]
                if life.killed:
                    transport.abort()
            return transport, protocol

        async def watched_commit(store, changes):
            life = _life.get() or self.life
            if not life.killed:
                await commit(store, changes)
                self.on_commit()
            if life.killed:
                raise asyncio.CancelledError

        for patch in (
            mock.patch.object(loop, "create_connection", watched_connect),
            mock.patch.object(Store, "commit", watched_commit),
            # A call that misses the fake goes to a closed loopback port.
            mock.patch.object(Route, "BASE", "http://127.0.0.1:9/api/v10"),
            mock.patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", URL("ws://127.0.0.1:9")),
        ):
            self._patches.enter_context(patch)
        await self.start()
        async with asyncio.timeout(60):
            while not all(site.connected for site in self.sites):  # noqa: ASYNC110
                await asyncio.sleep(0.5)
        await asyncio.sleep(6)  # discord.py waits for more servers before it calls itself ready.
        return self

    async def __aexit__(self, *_):
        with self._patches:
            await self.stop()

    async def start(self):
        self.life, context = _Life(), contextvars.copy_context()
        context.run(_life.set, self.life)
        self._stopping, opened = asyncio.Event(), asyncio.Event()
        self._running = asyncio.create_task(self._run(opened), context=context)
        self._running.add_done_callback(lambda _: opened.set())
        await opened.wait()
        if self._running.done():
            self._running.result()

    async def _run(self, opened):
        self.app = app = await App.open(
            self.path, self.rules, clock=self.clock, seeds=self.seeds, web_origin=self.origin
        )
        web = AsyncExitStack()
        if self.port:
            await web.enter_async_context(serving(app, Site("127.0.0.1", self.port, rooms=False)))
        platforms = [asyncio.create_task(supervise(app, site.service)) for site in self.sites]
        opened.set()
        try:
            await self._stopping.wait()
        finally:
            for platform in platforms:
                platform.cancel()
            if self.life.killed:
                await web.aclose()
            await asyncio.wait(platforms)
            await web.aclose()
            await app.close()

    async def stop(self):
        """As on SIGTERM. After `kill`, this only clears the remains away."""
        self._stopping.set()
        await self._running

    def kill(self):
        """As on SIGKILL: its connections break at once, and it commits and sends nothing more."""
        self.life.killed = True
        for connection in self.life.connections:
            connection.abort()
        self._stopping.set()
