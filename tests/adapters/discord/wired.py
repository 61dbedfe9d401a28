"""The whole bot behind `serve`, connected to the wire stand-in, on a FastLoop's simulated time."""

import asyncio
from contextlib import asynccontextmanager

from niuniu.app import App
from niuniu.chat.platform import Outgoing
from niuniu.model.screen import Screen, Span
from niuniu_adapters.discord import serve
from tests.adapters.discord.observed import Books, cards_in, cards_of
from tests.fakes.discord import FakeDiscord
from tests.support import repeatable_seeds

ROUND_TRIP = 0.05
TEXT = Outgoing(Screen(((Span("Hello"),),)))


class Bot:
    def __init__(self, app, discord, database):
        self.app, self.clock, self.discord = app, discord.clock, discord
        self.channel, self.person = discord.general, discord.person
        self.books = Books(database)
        self.task = self.platform = None
        self.replies = []
        """Every reply of the core, oldest first."""
        handle, attach = app.handle, app.attach

        def attached(platform):
            self.platform = platform
            attach(platform)

        async def recorded(*arguments, **options):
            self.replies.append(reply := await handle(*arguments, **options))
            return reply

        app.handle, app.attach = recorded, attached

    @property
    def outcome(self):
        """The name of the latest reply's refusal or confirmation."""
        outcome = self.replies[-1].outcome
        return outcome and outcome.code.name

    def slow_down(self, seconds):
        """The core takes so long over each request."""
        handle = self.app.handle

        async def late(request):
            await asyncio.sleep(seconds)
            return await handle(request)

        self.app.handle = late

    def answer_with(self, reply):
        """The core gives this reply to whatever it is asked."""

        async def handle(_request):
            return reply

        self.app.handle = handle

    async def connect(self, **urls):
        discord = self.discord
        self.task = asyncio.create_task(serve(self.app, discord.token, api_url=discord.api_url, **urls))
        await discord.until(lambda: self.task.done() or discord.online, 60)
        await self.wait(1)

    async def stop(self):
        self.task.cancel()
        await asyncio.wait([self.task])

    async def wait(self, seconds):
        await asyncio.sleep(seconds)

    async def until(self, condition, seconds=90):
        for _ in range(seconds * 2):
            if found := condition():
                return found
            await self.wait(0.5)
        raise AssertionError(f"never came true: {self.channel.messages[-2:]} {self.discord.refused}")

    async def seat(self, *names, **traits):
        people = [self.person(name, **traits) for name in names]
        for person in people:
            await person.slash("join")
        await self.wait(2)
        return people

    async def start_betting(self, people):
        """Returns those who may bet, and then the banker."""
        await people[0].slash("deal")
        await self.wait(2)
        banker = self.banker(people)
        return [*(person for person in people if person is not banker), banker]

    def banker(self, people):
        table = table_in(people[0].channel).text
        crowned = [line for line in table.splitlines() if "👑" in line]
        return next(person for person in people if person.name in crowned[0])

    async def deal(self, people):
        """From a waiting table to the moment when everyone holds cards. Returns the people, banker last."""
        people = await self.start_betting(people)
        for person in people[:-1]:
            await person.slash("bet", amount="100")
        await self.until(lambda: all(map(hand_of, people)))
        await self.until(
            lambda: (
                table_in(people[0].channel).data_for("hand")
                and not table_in(people[0].channel).data_for("bet")
            )
        )
        return people

    async def result(self, number=1, channel=None, seconds=90):
        """Wait for the public message that shows every card of that round."""
        await self.until(lambda: len(self.books.rounds()) >= number, seconds)
        cards, messages = cards_of(self.books.rounds()[number - 1]), (channel or self.channel).messages
        assert cards, "the round ended with no deal"
        return await self.until(
            lambda: next((m for m in messages if cards <= cards_in(m.text)), None), seconds
        )


def table_in(channel):
    return next(message for message in reversed(channel.messages) if message.buttons)


def hand_of(person):
    """The newest private message in which they can pick cards."""
    private = (message for message in person.sees() if message.viewer or message.channel.owner)
    return next((message for message in private if message.data_for("pick")), None)


@asynccontextmanager
async def wired(database, rules, shards=1):
    clock = asyncio.get_running_loop()
    async with FakeDiscord(clock=clock, shards=shards, round_trip=ROUND_TRIP) as discord:
        app = await App.open(database, rules, clock=clock, seeds=repeatable_seeds(1))
        bot = Bot(app, discord, database)
        try:
            await bot.connect()
            yield bot
        finally:
            discord.mend()
            await bot.stop()
            await app.close()
