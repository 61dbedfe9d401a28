"""Two platforms that keep messages in memory, and fail in every way that the real ones do."""

import asyncio
import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from niuniu.chat import platform as errors
from niuniu.chat.platform import Address, Outgoing, Platform, Route
from niuniu.model.request import Sent
from niuniu.model.screen import Screen
from niuniu_adapters.discord.platform import DiscordPlatform
from niuniu_adapters.telegram.platform import TelegramPlatform

LIKE_DISCORD = DiscordPlatform.limits
LIKE_TELEGRAM = TelegramPlatform.limits
_TOKEN_SECONDS = 14 * 60
_PRESS_SECONDS = 15


@dataclass(eq=False)
class Server:
    """A server or group. The last of its keys is the current one."""

    chat: "Chat"
    keys: list[str]
    people: list[str]
    ephemerals: bool = True
    lost_until: dict[str, float] = field(default_factory=dict)

    @property
    def key(self):
        return self.keys[-1]


@dataclass(eq=False)
class Message:
    id: str
    to: Address
    versions: list[Screen]
    deleted: bool = False
    missed: bool = False
    """A person deleted it, of which the bot is never told."""
    process: object = None
    """The life of the bot that sent it."""
    answered_at: float = math.inf
    """When the bot heard that it was sent, if it ever did."""

    @property
    def sent(self):
        return Sent(self.id, ephemeral=bool(self.to.viewer))


def _reader(to):
    """The one person who can read what goes there, or None."""
    return to.chat if to.private else to.viewer or None


class Chat(Platform):
    def __init__(self, world, name, limits):
        self.name, self.limits = name, limits
        self.servers = {}
        self.messages = {}
        self.at = defaultdict(list)
        """Public messages by server and channel, and private ones by person."""
        self.refused = []
        """Public Screens that were turned away because their channel was lost."""
        self.closed = set()
        self.pressed_at = {}
        """By ephemeral address. Like the tokens that it stands for, it does not outlive the process."""
        self.down_until = 0.0
        self.copies = Counter()
        """How many messages were made with each nonce."""
        self._nonces = {}
        self._world = world

    def link(self, to, sent):
        return "https://chat.invalid/table"

    def dm_link(self):
        return "" if self.limits.ephemeral else "https://chat.invalid/bot"

    def has_ephemeral(self, community):
        return self.servers[community].ephemerals

    def route(self, to, sent):
        if not to.viewer:
            return Route.PACED
        age = self._world.now - self.pressed_at.get(to, 0)
        if self.limits.ephemeral:
            return Route.FREE if age < _TOKEN_SECONDS else Route.NONE
        return Route.PACED if self.has_ephemeral(to.chat) and (sent or age < _PRESS_SECONDS) else Route.NONE

    async def catch_up(self, community):
        await asyncio.sleep(0.05)
        if self._world.now < self.down_until:
            raise errors.Unavailable("no answer")

    async def is_member(self, community, person):
        await self._travel()
        return self._world.rng.choice((True, True, None))

    async def send(self, to, message):
        def post():
            if self.limits.ephemeral and (earlier := self._nonces.get(message.nonce)):
                self._count("delivery", "repeats stopped by a nonce")
                return earlier.sent
            made = Message(
                f"{self.name}-{len(self.messages)}", to, [message.screen], process=self._world.process
            )
            self.messages[made.id] = made
            self.at[_reader(to) or (self.servers[to.chat], to.channel)].append(made)
            if message.nonce:
                self._nonces[message.nonce] = made
                self.copies[message.nonce] += 1
            self._count("delivery", "ephemerals" if to.viewer else "DMs" if to.private else "public messages")
            return made.sent

        sent = await self._call(to, message, post)
        self.messages[sent.id].answered_at = self._world.now
        return sent

    async def edit(self, to, sent, message):
        def change():
            old = self.messages[sent.id]
            if old.deleted or (old.to.chat, old.to.viewer) != (to.chat, to.viewer):
                raise errors.MessageGone
            kept = not message.same_buttons or message.screen.buttons == old.versions[-1].buttons
            assert kept, "an edit left out buttons that the message does not have"
            old.versions.append(message.screen)
            self._count("delivery", "edits")
            return sent

        return await self._call(to, message, change)

    async def delete(self, to, sent):
        await self._call(
            to, Outgoing(Screen(()), bare=True), lambda: setattr(self.messages[sent.id], "deleted", True)
        )

    def _count(self, *what):
        self._world.counts[what] += 1

    async def _call(self, to, message, effect):
        world, process, rng = self._world, asyncio.get_running_loop(), self._world.rng
        process.check_alive()
        assert to.private or to.chat in self.servers, f"{to.chat} is no chat of this platform"
        text = world.secrecy.read(message.screen, _reader(to))
        world.trace("call", to, text)
        process.dies("before a send")
        await self._travel()
        process.check_alive()
        roll = rng.random() / world.storm if world.storm else 1
        if process.now < self.down_until or roll < 0.03:
            self._count("faults", "5xx and refused connections")
            raise errors.Unavailable("502")
        if roll < 0.05:
            self._count("faults", "429s")
            raise errors.SlowDown(rng.choice((0, 1, 5, 40)))
        if roll < 0.07:
            await self._time_out("time-outs that did not arrive")
        if 0.09 < roll < 0.095 and not message.bare:
            self._count("faults", "messages refused as too rich")
            raise errors.TooRich
        self._admit(to, message.screen)
        sent = effect()
        if roll < 0.09:
            await self._time_out("time-outs that arrived")
        process.dies("during a send")
        await self._travel()
        process.call_later(0.001, process.dies, "after a send")
        return sent

    async def _travel(self):
        slow = self._world.rng.random() < 0.01 * self._world.storm
        if slow:
            self._count("faults", "slow calls")
        await asyncio.sleep(self._world.rng.uniform(2, 15) if slow else self._world.rng.uniform(0.01, 0.1))

    async def _time_out(self, kind):
        self._count("faults", kind)
        await asyncio.sleep(5)
        raise errors.Unavailable("timed out")

    def _admit(self, to, screen):
        now = self._world.now
        if to.viewer:
            assert self.has_ephemeral(to.chat), "an ephemeral message where there are none"
        elif to.private:
            if to.chat in self.closed:
                self._count("faults", "closed DMs")
                raise errors.Unreachable("closed DMs")
        elif (server := self.servers[to.chat]).key != to.chat:
            raise errors.Moved(server.key)
        elif now < server.lost_until.get(to.channel, 0):
            self.refused.append(screen)
            raise errors.Unreachable("no such channel")
