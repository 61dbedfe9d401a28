"""The whole core on a chat that lives in memory: real SQLite, and a clock that the test moves."""

import itertools
import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field

from niuniu.app import App
from niuniu.chat.platform import Address, Limits, MessageGone, Platform, Unreachable
from niuniu.commands.buttons import decode
from niuniu.commands.parser import read_command
from niuniu.game import shuffle
from niuniu.game.modes import MODES
from niuniu.model.clock import ManualClock
from niuniu.model.outcomes import Confirmation, Refusal
from niuniu.model.request import Group, Person, Request, Sent
from niuniu.model.screen import Screen
from tests.support import START, advance, live_table, repeatable_seeds

GROUP = Group("chat:1", "The Group")
RANKING = MODES["classic"].ranking
HEAD_STARTS = {
    ("bull-9", "bull-5", "niu-niu", "no-bull"): 69560,
    (None, "silver", "niu-niu"): 43986,
    (None, "silver"): 366,
    ("bull-2", "bull-9", "bull-4"): 19504,
    ("bull-9", "bull-7", "niu-niu"): 1524,
    ("bull-7", "niu-niu", "no-bull"): 370,
    ("bull-1", "no-bull", "niu-niu"): 2795,
    ("bull-1", "no-bull", "no-bull", "no-bull"): 5789,
    ("bull-1", "bull-9"): 1103,
}
"""For rare deals, where the search for a seed may as well begin."""


class Heard(str):
    """The words of a reply. Compare it with `refused(...)` or `done(...)` unless the words are the point."""

    def __new__(cls, reply):
        heard = super().__new__(cls, reply.screen.text)
        heard.reply, heard.screen, heard.commands = reply, reply.screen, commands_on(reply.screen)
        return heard

    def __repr__(self):
        return f"<{self.reply.outcome or self.reply.kind}: {self.screen.text!r}>"


@dataclass(eq=False)
class Expected:
    """Equals a reply whose outcome has this code and at least these facts."""

    code: Refusal | Confirmation
    facts: dict

    def __eq__(self, heard):
        outcome = heard.reply.outcome
        return bool(outcome) and outcome.code is self.code and self.facts.items() <= outcome.facts.items()


def refused(code, /, **facts):
    return Expected(Refusal[code], facts)


def done(code, /, **facts):
    return Expected(Confirmation[code], facts)


def command_of(button):
    """What a button does, as it would be typed: `bet 100`."""
    action = decode(button.data)
    return f"{action.command} {action.text}".strip()


def commands_on(screen):
    return [command_of(button) for row in screen.buttons for button in row if button.data]


@dataclass
class Message:
    id: str
    to: Address
    versions: list[Screen] = field(default_factory=list)
    deleted: bool = False

    @property
    def screen(self):
        return self.versions[-1]

    @property
    def text(self):
        return self.screen.text

    @property
    def labels(self):
        return [button.label for row in self.screen.buttons for button in row]

    @property
    def commands(self):
        return commands_on(self.screen)

    @property
    def result_of(self):
        """The id of the round whose result this is, or None."""
        return next((text.split()[1] for text in self.commands if text.startswith("verify ")), None)


class Chat(Platform):
    """A platform that does as it is told, unless a test has given it `faults` to raise first."""

    name = "chat"

    def __init__(self, limits=None):
        self.limits = limits or Limits(floods=False)
        self.messages = []
        self.closed = set()
        self.faults = []
        self.calls = 0

    def _call(self, to):
        self.calls += 1
        if self.faults:
            raise self.faults.pop(0)
        if to.chat in self.closed:
            raise Unreachable

    async def send(self, to, message):
        self._call(to)
        self.messages.append(Message(str(len(self.messages)), to, [message.screen]))
        return Sent(self.messages[-1].id)

    async def edit(self, to, sent, message):
        self._call(to)
        if self.messages[int(sent.id)].deleted:
            raise MessageGone
        assert (
            not message.same_buttons or message.screen.buttons == self.messages[int(sent.id)].screen.buttons
        )
        self.messages[int(sent.id)].versions.append(message.screen)
        return sent

    async def delete(self, to, sent):
        self.messages[int(sent.id)].deleted = True

    def link(self, to, sent):
        return "https://chat.invalid/table"

    def dm_link(self):
        return ""


class Someone:
    def __init__(self, room, name, key, *, moderator=False, channel="7", group=GROUP, **traits):
        self.room, self.name, self.moderator, self.channel, self.group = room, name, moderator, channel, group
        self.person = Person(key, name, **traits)

    def at(self, channel="7", group=GROUP):
        """The same person, speaking somewhere else. With no group, in their DM."""
        return Someone(
            self.room, self.name, self.person.key, moderator=self.moderator, channel=channel, group=group
        )

    def request(self, action, *, to=None, pressed=False, id=None):
        id = id or f"request-{next(self.room.ids)}"
        channel, target = self.channel if self.group else "", to and to.person
        return Request(id, self.group, channel, self.person, action, self.moderator, target, pressed)

    async def sends(self, request):
        self.reply = await self.room.app.handle(request)
        await self.room.app.idle()
        return Heard(self.reply)

    async def says(self, text, **details):
        return await self.sends(self.request(read_command(f"/{text}"), **details))

    async def presses(self, which, on=None):
        """Press the button with this command (or label) on a message, reply or Screen; else on the table."""
        on = self.room.message(self.channel) if on is None else on
        screen = on if isinstance(on, Screen) else on.screen
        [data] = [b.data for row in screen.buttons for b in row if which in (command_of(b), b.label)]
        presser = self.at(group=None) if isinstance(on, Message) and on.to.private else self
        text = await presser.sends(presser.request(decode(data), pressed=True))
        self.reply = presser.reply
        return text

    @property
    def dms(self):
        return [m for m in self.room.chat.messages if m.to.private and m.to.chat == self.person.key]

    @property
    def panel(self):
        """Their newest private message."""
        return self.dms[-1]

    @property
    def cards(self):
        return self.room.cards(self)

    @property
    def id(self):
        sql = (
            "SELECT p.id FROM players p JOIN communities c ON c.id = community WHERE p.key = ? AND c.key = ?"
        )
        return self.room.sql(sql, self.person.key, self.group.key)[0][0]


class Room:
    def __init__(self, path, limits=None):
        self.path, self.clock, self.chat = path, ManualClock(START), Chat(limits)
        self.rules = {"pictures": "off"}
        self.communities = frozenset()
        self.ids = itertools.count()
        self.rigged = []
        self._seeds = repeatable_seeds()
        self._people = {}

    def _draw(self):
        draw = self._seeds()
        return shuffle.RoundSeed(draw.round, self.rigged.pop(0)) if self.rigged else draw

    async def start(self):
        self.app = await App.open(self.path, self.rules, self.communities, self.clock, self._draw)
        self.app.attach(self.chat)
        await self.app.platform_up("chat")
        await self.app.idle()

    async def stop(self):
        await self.app.close()

    async def restart(self, down=0, **rules):
        await self.stop()
        self.clock = ManualClock(self.clock.now() + down)
        self.rules |= rules
        await self.start()

    def person(self, name, **traits):
        if name not in self._people:
            self._people[name] = Someone(self, name, f"chat:{100 + len(self._people)}", **traits)
        return self._people[name]

    @property
    def moderator(self):
        return self.person("Mod", moderator=True)

    def rig(self, *kinds, mode="classic", banker=0, jokers=False, among=None):
        """Make the next new round deal these kinds (None for any), and draw this of `among` as banker."""
        for number in itertools.count(HEAD_STARTS.get(kinds, 0)):
            seed = f"{number:064x}"
            if shuffle.pick_banker(seed, among or len(kinds)) == banker:
                hands = shuffle.deal(seed, (), jokers or mode == "hundred", len(kinds))
                made = [MODES[mode].ranking.kind_of(cards) for cards in hands]
                if all(wanted in (None, kind) for wanted, kind in zip(kinds, made, strict=True)):
                    self.rigged.append(seed)
                    return

    async def seat(self, *names, mode="classic", kinds=None):
        """Open a table and begin its round. The first person banks, and `kinds` go by seat."""
        self.rig(*(kinds or [None] * len(names)), mode=mode)
        people = [self.person(name) for name in names]
        await people[0].says(f"open {mode}")
        for person in people[1:]:
            await person.says("join")
        if self.phase() == "waiting":
            await people[0].says("deal")
        return people

    async def wait(self, seconds):
        await advance(self.app, self.clock, seconds)

    def table(self, channel="7", group=GROUP):
        return live_table(self.app, group.key, channel)

    # Tests look inside a Table only through the methods from here to `cards`.

    def phase(self, channel="7", group=GROUP):
        """None where no table is open."""
        table = self.table(channel, group)
        return table and table.phase

    def round_id(self, channel="7"):
        return self.table(channel).round_id

    def seed(self):
        return self.table().round_seed.seed

    def mode(self):
        return self.table().rules.mode

    def stall(self):
        return self.table().stall

    def banker(self, channel="7"):
        return self.name_of(self.table(channel).play.banker)

    def seated(self, channel="7"):
        return [self.name_of(player) for player in self.table(channel).play.seated]

    def bank_queue(self):
        return [self.name_of(player) for player in self.table().play.bank_queue]

    def bids(self):
        return {self.name_of(hand.player): hand.bid for hand in self.table().play.round.playing}

    def bets(self):
        """By name: chips at a seated table, and a tuple for the four piles in `hundred`."""
        play = self.table().play
        bets = {who.player: who.bet for who in play.round.playing if who.bet} if play.seated else play.bets
        return {self.name_of(player): chips for player, chips in bets.items()}

    def declared(self):
        """By name, the kind of each hand declared so far in the live round, and how it was declared."""
        hands = [hand for hand in self.table().play.round.playing if hand.declared]
        return {self.name_of(hand.player): (hand.declared.kind, hand.declared.how) for hand in hands}

    def cards(self, person):
        return self.table(person.channel, person.group).play.round.part_of(person.id).cards

    def name_of(self, player):
        """A robot goes by its key, such as `robot:1`."""
        found = self.sql("SELECT coalesce(nullif(name, ''), key) FROM players WHERE id = ?", player)
        return found[0][0] if found else {0: "house"}.get(player)

    def showdown(self):
        """As `declared`, for the latest finished round."""
        hands = self.records()[-1]["hands"]
        return {
            self.name_of(h["player"]): (h["played"]["kind"], h["played"].get("how", "auto")) for h in hands
        }

    def ending(self):
        """Why the latest finished round ended, having checked that the group was shown its result."""
        record = self.records()[-1]
        assert record["round"] in [message.result_of for message in self.public]
        return record["ending"]

    @property
    def public(self):
        return [m for m in self.chat.messages if not m.to.private and not m.deleted]

    def message(self, channel="7"):
        return [m for m in self.public if m.to.channel == channel][-1]

    def sql(self, sql, *arguments):
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(sql, arguments).fetchall()

    def balances(self):
        """Of everyone but the moderator, having checked them against the ledger."""
        entered = "SELECT coalesce(sum(chips), 0) FROM entries WHERE account = p.id"
        assert not self.sql(f"SELECT id FROM players p WHERE balance != ({entered})")
        assert not self.sql("SELECT community FROM entries GROUP BY community HAVING sum(chips)")
        return dict(self.sql("SELECT name, balance FROM players WHERE ranked AND name != 'Mod'"))

    def held(self):
        return dict(self.sql("SELECT name, sum(chips) FROM holds JOIN players ON id = player GROUP BY id"))

    def records(self):
        return [json.loads(row[0]) for row in self.sql("SELECT record FROM rounds ORDER BY id")]
