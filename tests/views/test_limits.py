"""Every Screen fits both platforms uncut, in each language, with the longest names and largest numbers."""

import asyncio

import pytest

from niuniu.chat.platform import Limits
from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import COMMANDS, UNKNOWN
from niuniu.game.modes import MODES
from niuniu.game.payout import BETTING_PILES
from niuniu.model.languages import languages
from niuniu.model.picture import PodiumPicture, ResultPicture
from niuniu.model.request import Action
from niuniu.model.screen import BRIEF_LIMIT, ReplyKind, Style
from niuniu.model.text import NAME_LENGTH, tidy, units
from niuniu.views.help import TOPICS
from niuniu.views.painter import Painter
from niuniu.views.settings import GROUPS
from niuniu.views.widgets import CAPTION_LIMIT
from niuniu_adapters.discord.markup import markdown
from niuniu_adapters.telegram.markup import render
from tests.fakes.telegram_text import read_text

LONGEST_BOT_NAME = "@" + "b" * 32
HUGE = {
    "min_bet": 10**9,
    "max_bet": 10**12,
    "starting_chips": 10**12,
    "house_bank": 10**12,
    "fee_percent": 99.99,
    "seats": 10,
    "match_bet": 1_000,
    "give_limit": 10**15,
}
TOURED = {
    "en": ("supreme", "free-for-all", "hundred"),
    "zh-Hans": ("duel", "winner-takes-all", "hundred"),
    "zh-Hant": ("four", "ngau"),
}
"""The modes are shared out to save time. English is the longest, so it takes the longest results."""


def long_name(number):
    """64 characters that markup must escape. All are shortened alike, so each also gets its `#id`."""
    return f"{'@_*' * 20}@{number:03}"


class Tour:
    def __init__(self, room):
        self.room, self.replies = room, []
        self.people = [room.person(long_name(n), moderator=True) for n in range(13)]
        self.host = self.people[0]

    async def say(self, people, *texts, **details):
        for text in texts:
            for person in people:
                await person.says(text, **details)
                self.replies.append(person.reply)

    async def round(self, mode):
        players = self.people[: min(mode.most, 10)]
        await self.say(players[:1], "deal")
        await self.say(players, *(["bid 4"] if mode.name == "supreme" else []))
        if self.room.table().takes_backers:
            backed = next(it for it in players if it.id != self.room.table().play.banker)
            await self.say(self.people[10:], "back", f"back #{backed.id}", f"back #{backed.id} max", "hand")
        await self.say(players, *([f"bet {pile} max" for pile in mode.piles] or ["bet max"]))
        await self.say(
            players[-1:], "help", "rules", "hand", "pick 1", "pick 2", "pick 3", "confirm", "bets", "tables"
        )
        await self.room.wait(31 if mode.piles else 11)
        await self.say(players[:3], "result", "history", "score")
        await self.say(players[1:2], "verify", "road")

    async def table(self, mode):
        """A full table with a line: a round for chips, one that its banker flees, and then a match."""
        await self.say([self.host], f"open {mode.name}")
        await self.say(self.people[1 : mode.most + 3], "bank" if mode.piles else "join")
        await self.say(self.people[: min(mode.most, 10)], "cut " + "長" * 32)
        await self.round(mode)
        await self.room.wait(15)
        await self.say(self.people[: mode.most - 1][:9], "bet max")
        await self.say([p for p in self.people if p.id == self.room.table().play.banker], "leave")
        await self.say([self.host], "reset")
        await self.room.wait(300)

    async def matches(self):
        await self.say([self.host], "match 2")
        await self.say(self.people[1:], "join")
        for _ in range(2):
            await self.round(MODES["classic"])
            await self.room.wait(15)
        await self.say([self.host], "finish", "open hundred", "match 1")
        crowd = [self.room.person(long_name(n)) for n in range(180)]
        await asyncio.gather(
            *(person.says(f"bet {BETTING_PILES[n % 4]} {n + 820}") for n, person in enumerate(crowd))
        )
        await self.room.wait(60)
        await self.say(crowd[-2:], "score", "result")
        await self.say([self.host], "finish")

    async def community(self):
        host = [self.host]
        for person in self.people[1:11]:
            await self.say(host, f"give {10**12}", "bar 8000 " + "@_*" * 40, "unbar", to=person)
        await self.say(host, "log", "log 2", "history #2", f"history #{self.host.id} all 1", "balance #2")
        await self.say(host, "top", "top week", "top chips", "season new", "season new confirm 1", "season")
        await self.say(
            host, *(f"how {n} {mode}" for n in range(1, 9) for mode in ("supreme", "ngau", "hundred"))
        )
        await self.say(
            host, *(f"help {topic}" for topic in TOPICS), *(f"settings {group}" for group in GROUPS)
        )
        await self.say(host, *(f"set {name}" for names in GROUPS.values() for name in names))
        await self.say(host, "set supreme pays", "give #2", "grant #2")
        for name in COMMANDS:
            await self.host.sends(self.host.request(Action(name)))
            self.replies.append(self.host.reply)


async def tour(room, modes):
    """Play these modes and use every command. Returns each reply."""
    tour = Tour(room)
    for person in tour.people:
        await tour.say([tour.host], f"grant {10**15 - 10**13}", to=person)
    for at, kind in enumerate(MODES["supreme"].pays):
        await tour.say([tour.host], f"set supreme pays {kind} {100 - at}")
    for mode in modes:
        await tour.table(MODES[mode])
    await tour.matches()
    await tour.community()
    return tour.replies


@pytest.mark.parametrize("language", languages())
async def test_every_screen_fits(room, language, monkeypatch):
    async def unpainted(painter, screen):
        return None

    monkeypatch.setattr(Painter, "paint", unpainted)
    room.chat.limits = Limits(ephemeral=language == "zh-Hant", floods=False)
    await room.restart(language=language, pictures="animated", jokers=True, **HUGE)
    replies = await tour(room, TOURED.get(language, MODES))
    notices = (notice.screen for reply in replies for notice in reply.notices)
    screens = {
        *notices,
        *(reply.screen for reply in replies),
        *(s for m in room.chat.messages for s in m.versions),
    }

    assert len(screens) > 300
    pictures = [screen.picture for screen in screens]
    assert sum(isinstance(it, ResultPicture) and len(it.seats) == 10 for it in pictures) >= 2
    assert sum(isinstance(it, PodiumPicture) for it in pictures) >= 2
    panels = (s for m in room.chat.messages if m.to.private for s in m.versions)
    longest = max((screen.text for screen in panels), key=units)
    assert units(longest) <= 1_000, longest
    for reply in replies:
        assert units(reply.brief) <= BRIEF_LIMIT
        assert not (reply.kind is ReplyKind.REFUSED and reply.brief.endswith("…")), reply.brief
    for screen in screens:
        text, entities = read_text(render(screen.lines, LONGEST_BOT_NAME).source, "HTML")
        assert units(text) <= (1024 if screen.picture else 4096) and len(entities) <= 100, text
        if screen.file and units(screen.text) <= CAPTION_LIMIT:  # With a longer text it is sent apart.
            assert units(text) <= 1024, text
        assert text.count("…") == screen.text.count("…"), "cut short"
        assert units(markdown(screen.lines)) <= (4096 if screen.colour else 2000), text
        assert len(screen.buttons) <= 5 and all(1 <= len(row) <= 5 for row in screen.buttons)
        buttons = [button for row in screen.buttons for button in row if not button.url]
        assert len({button.data for button in buttons}) == len(buttons), text
        for button in buttons:
            assert len(button.data.encode()) <= 64 and units(button.label) <= 80
            assert decode(button.data).command != UNKNOWN, button


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<b>{ $seat }</b>", "<b>{ $seat }</b>"),
        ("a\u202eb\u200f\x1b[31m\n\0c", "ab[31m c"),
        (" \u3164\u2800 ", "Player 1"),
        ("e" + "\u0301" * 40, "e\u0301\u0301"),
        ("😀" * 64, "😀" * 15 + "…"),
        ("x\ud83d", "x"),
    ],
)
async def test_a_name_is_one_short_line_in_a_span_of_its_own(room, name, shown):
    await room.person(name).says("join")

    assert [s.text for line in room.message().screen.lines for s in line if s.style is Style.NAME] == [shown]
    assert units(tidy(name)) <= 2 * NAME_LENGTH


async def test_nobody_passes_for_a_robot_or_the_house(room):
    await room.person("🤖 Robot 1").says("join")
    await room.person("The house").says("join")
    await room.person("The house").says("robot add")

    assert all(name in room.message().text for name in ("Robot 1 #1", "The house #2", "Robot 1 #3"))
