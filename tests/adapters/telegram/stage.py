"""The whole bot, on the real library, against the fake Telegram, in the simulated time of a `FastLoop`.

Tests find buttons by their actions and judge by the core's outcomes, so that no rewording breaks them.
"""

import asyncio
import re
import sqlite3
from contextlib import closing, suppress

from niuniu.app import App
from niuniu_adapters.telegram import serve
from tests.fakes.telegram import FakeTelegram
from tests.support import repeatable_seeds

NAMES = ("Mei", "Raj", "Ana", "Tom", "Zoe")
CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♣♦]")
_GLANCE_SECONDS = 0.25


class Stage:
    def __init__(self, path, **server):
        self.path, self.clock = path, asyncio.get_running_loop()
        self.telegram = FakeTelegram(now=self.clock.now, **server)
        self.group = self.telegram.group()
        self.rules = {"pictures": "off"}
        self.communities = frozenset()
        self.handled = []
        """Each request that the adapter made of the core, with its reply."""
        self._seeds = repeatable_seeds()

    async def __aenter__(self):
        await self.telegram.__aenter__()
        await self.start()
        return self

    async def __aexit__(self, *details):
        await self.stop()
        await self.telegram.__aexit__(*details)

    async def start(self):
        self.app = await App.open(self.path, self.rules, self.communities, self.clock, self._seeds)
        handle = self.app.handle

        async def recording(request, **details):
            reply = await handle(request, **details)
            self.handled.append((request, reply))
            return reply

        self.app.handle = recording
        self.serving = asyncio.create_task(serve(self.app, self.telegram.token, api_url=self.telegram.url))
        await self.settle()

    async def stop(self):
        self.serving.cancel()
        with suppress(asyncio.CancelledError):
            await self.serving
        await self.app.close()

    async def restart(self, **rules):
        await self.stop()
        self.rules |= rules
        await self.start()

    # Time

    async def settle(self):
        """Lets the bot do all that takes no time."""
        await asyncio.sleep(0.1)

    async def wait(self, seconds):
        await asyncio.sleep(seconds)

    async def wait_for(self, condition, seconds=120):
        deadline = self.clock.now() + seconds
        while not (value := condition()):
            assert self.clock.now() < deadline, f"it never happened in:\n{self.group.text}"
            await asyncio.sleep(_GLANCE_SECONDS)
        return value

    # People

    def people(self, count, **traits):
        return [self.telegram.user(name, **traits) for name in NAMES[:count]]

    def moderator(self):
        moderator = self.telegram.user("Mod")
        self.group.admins.add(moderator)
        return moderator

    async def say(self, user, text, place=None, **details):
        message = user.says(place or self.group, text, **details)
        await self.wait(1)
        return message

    async def ask(self, user, text, place=None, **details):
        """The message that answers a typed command, once that person can see it."""
        place = place or self.group
        asked = user.says(place, text, **details)
        mine = (lambda m: m.id > asked.id) if place is user.dm else (lambda m: m.reply_to is asked)
        return await self.wait_for(lambda: next(filter(mine, user.view(place).messages), None))

    async def tap(self, user, action, place=None):
        """Presses a button as soon as this person can see one."""
        press = await user.presses(await self.offered(action, user.view(place or self.group)), action)
        await self.settle()
        return press

    async def offered(self, action, place=None):
        return await self.wait_for(lambda: (place or self.group).offering(action))

    @property
    def reply(self):
        """The core's latest."""
        return self.handled[-1][1]

    @property
    def outcome(self):
        return self.reply.outcome and self.reply.outcome.code

    def outcomes(self, user, command):
        mine = (r for q, r in self.handled if (q.person.key, q.action.command) == (user.key, command))
        return [reply.outcome and reply.outcome.code for reply in mine]

    # Play

    async def seat(self, people, mode="classic", place=None):
        """Opens a table by typing, and begins its round."""
        place = place or self.group
        people[0].says(place, f"/open {mode}")
        for person in people[1:]:
            person.says(place, "/join")
        people[0].says(place, "/deal")
        await self.wait(2)

    async def deal(self, people, place=None):
        """Seats people at a classic table, where each taps a bet, and so gets cards."""
        await self.seat(people, place=place)
        table = await self.offered("bet", place)
        bet = table.button("bet")["callback_data"]
        for person in people:
            await person.sends_data(table, bet)
        await self.wait_for(lambda: not table.button("bet") or table.deleted)
        await self.wait(1)

    def banker(self, people):
        """Whoever was last refused a bet for being the banker."""
        refused = (
            q for q, r in reversed(self.handled) if r.outcome and r.outcome.code.name == "BANKER_CANNOT_BET"
        )
        key = next(refused).person.key
        return next(person for person in people if person.key == key)

    async def result(self, place=None):
        return await self.offered("verify", place)

    # The database

    def sql(self, sql):
        with closing(sqlite3.connect(self.path)) as database:
            return database.execute(sql).fetchall()

    def balances(self):
        return dict(
            self.sql("SELECT name, balance FROM players WHERE key LIKE 'telegram:%' AND name != 'Mod'")
        )

    def held(self):
        return self.sql("SELECT coalesce(sum(chips), 0) FROM holds")[0][0]

    def tables(self):
        return self.sql("SELECT count(*) FROM tables")[0][0]

    def rounds(self):
        return self.sql("SELECT count(*) FROM rounds")[0][0]
