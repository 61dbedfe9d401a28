"""People with real browsers, at the real server."""

import re

from playwright.async_api import expect

from tests.web.house import House

PATIENCE_MS = 60_000
PHONE = (360, 520)
expect.set_options(timeout=PATIENCE_MS)

_NETWORK_REPORT = re.compile(
    r"status of 40[0349]|ERR_(INTERNET_DISCONNECTED|CONNECTION_|EMPTY_RESPONSE)|WebSocket connection to"
)
"""Chromium logs each refusal and each lost connection as an error, however well the page takes it."""


class Phone:
    """One tab, and what its owner sees and does there."""

    def __init__(self, page, name, errors):
        self.page, self.name, self.errors = page, name, errors
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(f"{name}: {error.stack}"))
        page.on("console", self._logged)

    def _logged(self, message):
        if message.type == "error" and not _NETWORK_REPORT.search(message.text):
            self.errors.append(f"{self.name}: {message.text}")

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def seat(self, name):
        return self[".seat:not(.free)"].filter(has=self.page.get_by_text(name, exact=True))

    async def taps(self, *names):
        for name in names:
            await self.button(name).click()

    async def sees(self, text, within="#game"):
        await expect(self[within]).to_contain_text(text, use_inner_text=True)

    async def reaches(self, phase):
        await expect(self["#game"]).to_have_attribute("data-phase", phase)

    async def sees_the_chips_paid(self):
        await expect(self["#game"]).to_have_attribute("data-stage", re.compile("paid|over"))

    async def cards(self, count=5):
        held = self["#hand .card:not(.absent)"]
        await expect(held).to_have_count(count)
        return await held.evaluate_all("cards => cards.map(card => card.dataset.card)")

    async def picks(self, *indexes):
        for index in indexes:
            await self["#hand .card"].nth(index).click()

    async def resize(self, width, height):
        await self.page.set_viewport_size({"width": width, "height": height})
        await self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    async def rests(self):
        """Until all that is moving has landed, and every drawing has come."""
        await self.page.evaluate(
            """async () => {
                const ending = document.getAnimations().filter(it => it.effect.getTiming().iterations === 1);
                await Promise.allSettled([
                    ...ending.map(it => it.finished), ...[...document.images].map(it => it.decode())]);
            }"""
        )

    async def second_tab(self, query=""):
        other = Phone(await self.page.context.new_page(), f"{self.name}'s second tab", self.errors)
        await other.page.goto(self.page.url + query)
        return other


class Party(House):
    """A House that people also visit in Chromium."""

    def __init__(self, path, browser):
        super().__init__(path)
        self.chromium, self.contexts, self.errors = browser, [], []

    async def close(self):
        for context in self.contexts:
            await context.close()
        await super().close()

    async def phone(self, name="Someone", path=None, size=PHONE, motion=False, locale="en", **options):
        """A browser of its own. Motion is off unless it is the point, since it costs a test seconds."""
        context = await self.chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            locale=locale,
            **options,
        )
        self.contexts.append(context)
        phone = Phone(await context.new_page(), name, self.errors)
        if path:
            await phone.page.goto(self.origin + path)
        return phone

    async def host(self, name="Mei", **options):
        """Makes a room from the home page, and is seated in it."""
        phone = await self.phone(name, "/", **options)
        await phone[".door.red"].click()
        await phone["dialog input"].fill(name)
        await phone["dialog form button"].click()
        await expect(phone.seat(name)).to_be_visible()
        self.address = phone.page.url.rpartition("/")[2]
        return phone

    async def visitor(self, name, **options):
        """Follows the room's link, gives a name and taps once."""
        phone = await self.phone(name, f"/t/{self.address}", **options)
        await phone["#gate input"].fill(name)
        await phone["#gate form button"].click()
        await expect(phone["#who"]).to_have_text(name)
        return phone

    async def watch_as(self, tab, query="", **options):
        """Shows in Chromium the person whom a socket plays, so that a test can use either."""
        phone = await self.phone(tab.table["me"]["name"], **options)
        await phone.page.context.add_cookies(
            [{"name": "niuniu", "value": tab.browser.cookie, "url": self.origin}]
        )
        await phone.page.goto(f"{self.origin}/t/{self.address}{query}")
        await expect(phone["#game"]).to_be_visible()
        return phone

    async def socket_of(self, phone):
        """The reverse of `watch_as`."""
        [cookie] = await phone.page.context.cookies()
        return await self.browser(cookies={cookie["name"]: cookie["value"]}).open(self.address)

    async def gather(self, *names, mode="classic", kinds=None, match=0, seats=0):
        """A waiting table of sockets. The first will bank, and `kinds` go in dealing order."""
        self.rig(*(kinds or [None] * min(len(names), 10)), mode=mode)
        tabs = [await self.make_room(names[0]), *[await self.guest(name) for name in names[1:]]]
        await tabs[0].says(f"open {mode}")
        if seats:
            await tabs[0].says(f"seats {seats}")
        for tab in tabs[1:]:
            await tab.says("join")
        if match:
            await tabs[0].says(f"match {match}")
        await self.settle()
        return tabs
