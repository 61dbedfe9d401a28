"""The whole core with its web server on loopback, beside a chat in memory, on a clock that the test moves."""

import asyncio
from contextlib import AsyncExitStack, suppress

from niuniu.app import App
from niuniu_adapters.web import Quotas, Site, serving
from tests.room import Room
from tests.web.browsers import Browser, free_port


def link_in(screen):
    [link] = [button.url for row in screen.buttons for button in row if button.url]
    return link


def address_in(link):
    return link.partition("#")[0].rpartition("/")[2]


class House(Room):
    def __init__(self, path):
        super().__init__(path)
        self.port = free_port()
        self.origin = self.local = f"http://127.0.0.1:{self.port}"
        self.site = Site("127.0.0.1", self.port, rooms=True, limits=Quotas(frames_a_second=10**6))
        self.browsers, self._exits = [], AsyncExitStack()

    async def start(self, signed_in=True):
        self.app = await App.open(
            self.path, self.rules, self.communities, self.clock, self._draw, self.origin
        )
        await self._exits.enter_async_context(serving(self.app, self.site))
        if signed_in:
            await self.sign_in()

    async def sign_in(self):
        self.app.attach(self.chat)
        await self.app.platform_up("chat")
        await self.app.idle()

    async def stop(self):
        await self._exits.aclose()
        await self.app.close()

    async def close(self):
        await self.stop()
        for browser in self.browsers:
            await browser.close()

    def browser(self, **options):
        self.browsers.append(Browser(self.local, **options))
        return self.browsers[-1]

    async def settle(self):
        """Until the frames of all that has happened have arrived, and what they caused has happened too."""
        for _ in range(2):
            await self.app.idle()
            tabs = [tab for browser in self.browsers for tab in browser.tabs if not tab.reading.done()]
            for _ in range(2):  # The first brings its frame, and the second follows its `seen`.
                with suppress(ConnectionError):
                    await asyncio.gather(*(tab.catch_up() for tab in tabs))
        await self.app.idle()

    async def wait(self, seconds):
        until = self.clock.now() + seconds
        await self.settle()
        while self.clock.tick(until):
            await self.settle()

    async def make_room(self, name="Mei", **more):
        """Returns the maker's tab. The room's address is then `self.address`."""
        browser = self.browser()
        self.address = (await browser.post("rooms", name=name, **more)).json["table"]
        return await self._tab(browser)

    async def guest(self, name, **options):
        browser = self.browser()
        assert (await browser.post(f"tables/{self.address}/guests", name=name)).status == 201
        return await self._tab(browser, **options)

    async def opens(self, person):
        """The tab of someone in the chat who asks for their link, and follows it."""
        link, browser = link_in((await person.says("web")).screen), self.browser()
        self.address = (await browser.follows(link)).json["table"]
        return await self._tab(browser)

    async def _tab(self, browser, **options):
        tab = await browser.open(self.address, **options)
        tab.browser = browser
        return tab

    async def sit_down(self, *names, mode="classic", kinds=None):
        """A new room with its first round open. The first person banks, and `kinds` go by seat."""
        self.rig(*(kinds or [None] * len(names)), mode=mode)
        tabs = [await self.make_room(names[0]), *[await self.guest(name) for name in names[1:]]]
        await tabs[0].says(f"open {mode}")
        for tab in tabs[1:]:
            await tab.says("join")
        await tabs[0].says("deal")
        await self.settle()
        return tabs
