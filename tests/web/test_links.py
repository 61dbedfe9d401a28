"""A personal link on its way through each real adapter, to that platform's fake on loopback."""

import asyncio

import pytest

from tests.fast_loop import FastLoop
from tests.players import Bot, DiscordSite, TelegramSite
from tests.players.browser_player import LINK, links_in
from tests.web.browsers import Browser

SITES = {
    "Discord": DiscordSite,
    "Telegram": TelegramSite,
    "old Telegram": lambda: TelegramSite(ephemerals=False),
}


class Group:
    """Mei has opened a table, and Raj asks for links."""

    def __init__(self, site, bot, place, dms):
        self.site, self.bot, self.place, self.shown = site, bot, place, []
        self.mei, self.raj = site.user("Mei", place), site.user("Raj", place, dms)
        site.watchers[None].append(self.shown.append)

    async def say(self, who, text):
        await self.site.say(who, self.place, text)
        await asyncio.sleep(20)

    async def tap(self, command, only_for=None):
        """Raj taps the newest such button that everyone sees, or that only he does."""
        offers = ((it, b) for it in self.shown[::-1] for b in it.buttons if it.only_for is only_for)
        shown, button = next((shown, button) for shown, button in offers if button.command == command)
        answered = self.site.press(self.raj, shown, button.data)
        await asyncio.sleep(20)
        assert answered()

    async def ask(self, how):
        """Returns what was shown in answer."""
        if how == "panel":
            await self.tap("join")
        since = len(self.shown)
        await (
            self.say(self.raj, "web")
            if how == "typed"
            else self.tap("web", self.raj if how == "panel" else None)
        )
        return [shown for shown in self.shown[since:] if shown.kind != "deleted"]

    async def check_link(self, answers):
        """Returns the one message that had it."""
        [message] = [shown for shown in answers if links_in(shown)]
        assert message.only_for is self.raj and message.kind != "toast" and not message.message.previews
        browser = Browser(f"http://127.0.0.1:{self.bot.port}")
        address = (await browser.follows(links_in(message)[0])).json["table"]
        assert (await browser.get(f"/api/v1/tables/{address}")).json["me"]["name"] == "Raj"
        await browser.close()
        return message


@pytest.fixture
def evening(tmp_path):
    def run(story, platform, origin="https://cards.test", dms=True):
        async def play():
            site = SITES[platform]()
            bot = Bot(tmp_path / "niuniu.db", {"pictures": "off"}, site, web=True)
            bot.origin = origin
            async with site, bot:
                group = Group(site, bot, await site.place(), dms)
                await asyncio.sleep(1)
                await group.say(group.mei, "open classic")
                await story(group)

        with asyncio.Runner(loop_factory=FastLoop) as runner:
            runner.run(play())

    return run


@pytest.mark.parametrize("origin", ["https://cards.test", "http://localhost:8018"])
@pytest.mark.parametrize("platform", SITES)
def test_only_the_asker_gets_a_link_as_a_button_or_else_as_text(evening, platform, origin):
    async def story(group):
        if platform != "Discord":
            group.raj.says(group.raj.dm, "/start")
        for how in ("typed", "table", "panel")[: 2 if platform == "old Telegram" else 3]:
            message = await group.check_link(await group.ask(how))
            assert bool(LINK.search(message.text)) == ("localhost" in origin), how
            assert message.place is None or platform != "old Telegram"

    evening(story, platform, origin)


@pytest.mark.parametrize("platform", ["Discord", "Telegram"])
def test_with_closed_dms_the_button_answers_in_the_group(evening, platform):
    async def story(group):
        assert (await group.check_link(await group.ask("table"))).place is group.place

    evening(story, platform, dms=False)


@pytest.mark.parametrize("how", ["typed", "table"])
@pytest.mark.parametrize("dms", ["never opened", "blocked since"])
def test_with_no_private_way_there_is_no_link_until_they_open_their_dm(evening, how, dms):
    async def story(group):
        if dms == "blocked since":
            group.raj.says(group.raj.dm, "/start")
            await asyncio.sleep(2)
            group.raj.blocks_bot()
        answers = await group.ask(how)
        assert not any(map(links_in, answers))
        assert "private chat" in " ".join(shown.text for shown in answers), answers

        group.raj.says(group.raj.dm, "hello")
        await asyncio.sleep(2)
        assert (await group.check_link(await group.ask(how))).place is None

    evening(story, "old Telegram", dms=False)
