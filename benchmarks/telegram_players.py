"""Groups of five who play on the fake Telegram by tapping.

They find buttons by their data, which outlives releases, and so can play any version of the bot.
"""

import asyncio
import random
import re
from itertools import combinations

NAMES = ("Mei", "Raj Patel", "王小明", "Ana 🌸", "Alexandria Ocasio")
_SECONDS_PER_TAP = (0.4, 1.0)
_START_SPREAD_SECONDS = 10
"""About a round's length, so that the groups do not all reach their showdowns together."""


def offers(messages, command):
    """`(round, message, buttons)` for each message with buttons for a command, the newest first."""
    for message in reversed(messages):
        buttons = [button for button in message.buttons if _parts(button)[1] == command]
        if buttons:
            yield _parts(buttons[0])[0], message, buttons


def _parts(button):
    """The round, the command and its argument. A link has none."""
    _, round_id, _, action = button.get("callback_data", ":::").split(":", 3)
    command, _, argument = action.partition(" ")
    return round_id, command, argument


def _points(label):
    rank = re.search(r"10|[2-9AJQK]", label)[0]
    return 1 if rank == "A" else 10 if rank in "JQK" else int(rank)


class Group:
    def __init__(self, telegram, seed):
        self.chat, self.people = telegram.group(), [telegram.user(name) for name in NAMES]
        self.finished = {}
        """The message with each round's result, by round."""
        self._random = random.Random(seed)

    def sit_down(self, people):
        for person in people:
            person.says(self.chat, "/join")

    async def play(self, rounds):
        """The last person sits down, and deals. Returns once `rounds` results are out."""
        await asyncio.sleep(self._random.uniform(0, _START_SPREAD_SECONDS))
        self.sit_down(self.people[-1:])
        self.people[-1].says(self.chat, "/deal")
        async with asyncio.TaskGroup() as tasks:
            for person in self.people:
                tasks.create_task(self._take_part(person, rounds))

    async def _take_part(self, person, rounds):
        has_bet, has_declared = set(), set()
        while True:
            await self._think()
            table = self.chat.messages
            for _, message, buttons in offers(table, "verify"):
                self.finished[_parts(buttons[0])[2]] = message
            if len(self.finished) >= rounds:
                return
            private = [*person.dm.messages[-2:], *person.ephemerals(self.chat)]
            # The banker taps a bet too, and is refused: nothing in a button's data says who banks.
            if bet := self._next(offers([*private, *table], "bet"), has_bet):
                message, buttons = bet
                person.sends_data(message, buttons[0]["callback_data"])
            elif hand := self._next(offers(private, "confirm"), has_declared):
                await self._declare(person, hand[0])

    def _next(self, found, handled):
        for round_id, message, buttons in found:
            if round_id not in handled and round_id not in self.finished:
                handled.add(round_id)
                return message, buttons
        return None

    async def _declare(self, person, message):
        """Picks three cards that make a bull and confirms, or says that there is none."""
        cards = [button for button in message.buttons if _parts(button)[1] == "pick"]
        bulls = (
            three for three in combinations(cards, 3) if sum(_points(c["text"]) for c in three) % 10 == 0
        )
        bull = next(bulls, ())
        last = message.button("no-bull" if cards and not bull else "confirm")
        for button in (*bull, last):
            person.sends_data(message, button["callback_data"])
            await self._think()

    async def _think(self):
        await asyncio.sleep(self._random.uniform(*_SECONDS_PER_TAP))
