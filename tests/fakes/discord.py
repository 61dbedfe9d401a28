"""A stand-in for Discord's REST API and gateway on loopback, which a real discord.py connects to.

    async with FakeDiscord(clock=clock) as fake:
        ...  # start the bot with fake.environment, or with fake.token and fake.api_url
        await fake.connected()
        mei = fake.person("Mei")
        await mei.types("/join")
        fake.hang("* /channels/*", seconds=4)
        await mei.tap("robot add")
        print(mei.transcript())
        assert not fake.refused

This file holds the controls: what servers and their admins do, and the faults.
"""

import asyncio
import contextlib
import math
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from aiohttp import web

from niuniu.model.clock import SystemClock
from tests.fakes.discord_gateway import Shard
from tests.fakes.discord_http import Http
from tests.fakes.discord_people import Person
from tests.fakes.discord_world import (
    ENTRY_POINT,
    FORUM,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    TEXT,
    USUAL,
    ApiError,
    Channel,
    Role,
    Server,
    field_errors,
)

TOKEN = "OTAwMDAwMDAwMDAwMDAwMDAx.stand-in.not-a-real-discord-token-000000"
DISCORD_EPOCH = 1_420_070_400


@dataclass
class Fault:
    """The calls that match `pattern` hang, are late, get `error`, or else lose their answer."""

    pattern: str
    times: float
    until: float
    uploads: bool
    after: bool
    error: ApiError | None = None
    hangs: bool = False
    delay: float = 0
    hits: int = 0
    over: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self):
        self.over.set()

    def takes(self, call, files, now):
        active = self.hits < self.times and now < self.until and not self.over.is_set()
        return active and bool(files or not self.uploads) and fnmatchcase(call, self.pattern)


class FakeDiscord:
    """`clock` drives ids, rate limits, deadlines and faults. `round_trip` is in the event loop's seconds."""

    def __init__(self, *, clock=None, round_trip=0.0, shards=1, token=TOKEN, port=0):
        self.clock, self.round_trip, self.token, self.port = clock or SystemClock(), round_trip, token, port
        self.now = self.clock.now
        self.started = self.now()
        self.servers, self.channels, self.people = [], {}, {}
        self.messages, self.interactions, self.nonces = {}, {}, {}
        self.commands, self.command_ids, self.syncs, self.application = [], {}, 0, {}
        self.shards = [Shard(self, number) for number in range(shards)]
        self.identifies_left, self.resumes = 1000, 0
        self.resume_url = None
        """What READY names as the place to resume, if not this gateway."""
        self.sparse = False
        """Whether the gateway leaves out optional fields, as a proxy may."""
        self.quarantined = False
        """Whether the bot is flagged for spam, so that every DM gets error 20026."""
        self.calls = 0
        """Requests that count against the global limit."""
        self.interaction_calls = 0
        """Requests that do not: responses, follow-ups and their edits."""
        self.abandoned = 0
        """Requests whose sender closed the connection before the answer was ready."""
        self.banned_until = 0
        self.uploaded_bytes = 0
        self.rate_limited = 0
        """The 429s that the bot earned. Injected ones do not count."""
        self.refused = []
        """Every error that the bot earned, as (code, "METHOD /path: reason")."""
        self.events = []
        """Everything that anyone did or was shown, in order. See `Person.seen` and `Person.transcript`."""
        self.faults = []
        self.hanging = 0
        """How many calls are hanging now."""
        self.peers = set()
        """The ports from which requests have come."""
        self.changed = asyncio.Event()
        self._last_id = 0
        self.server = self._new_server("Card Club", "en-US", 0)
        self.general = self.server.channels[0]

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(Http(self).serve, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{self.port}/api/v10"
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.mend()
        for shard in self.shards:
            await shard.close(1001)
        await self._runner.cleanup()

    @property
    def environment(self):
        urls = {"DISCORD_API_URL": self.api_url, "DISCORD_GATEWAY_URL": self.gateway_url}
        return urls | {"DISCORD_TOKEN": self.token}

    def new_id(self):
        """A snowflake: it tells when it was made."""
        self._last_id = max(self._last_id + 1, int((self.now() - DISCORD_EPOCH) * 1000) << 22)
        return str(self._last_id)

    # Servers and their admins

    def person(self, name, channel=None, **traits):
        """A member of the channel's server. Traits: moderator, roles, dms_open, embeds, locale, bot."""
        person = Person(self, name, channel or self.general, **traits)
        self.people[person.id] = person
        self.channels[person.dm.id] = person.dm
        return person

    async def add_server(self, name, locale="en-US", shard=0):
        """The bot is added to a server that has one channel."""
        server = self._new_server(name, locale, shard)
        await self.emit("GUILD_CREATE", server.payload(), server)
        return server

    async def add_channel(self, name, server=None, permissions=USUAL, forum=False):
        channel = self._new_channel(name, server or self.server, FORUM if forum else TEXT, permissions)
        await self.emit("CHANNEL_CREATE", channel.on_gateway(), channel.server)
        return channel

    async def add_thread(self, name, parent=None, private=False):
        """A thread or, under a forum, a post. The bot hears nothing of a private one until it is invited."""
        parent = parent or self.general
        kind = PRIVATE_THREAD if private else PUBLIC_THREAD
        thread = self._new_channel(name, parent.server, kind, parent.permissions)
        thread.parent, thread.bot_inside = parent, False
        if not private:
            await self.invite_bot(thread)
        return thread

    async def invite_bot(self, thread):
        thread.bot_inside = True
        await self.emit("THREAD_CREATE", thread.payload(), thread.server)

    async def add_role(self, name, server=None, **traits):
        """Traits: permissions, position (the bot's own role is at 10), managed, mentionable."""
        server = server or self.server
        server.roles.append(role := Role(self.new_id(), name, **traits))
        await self.emit("GUILD_ROLE_CREATE", {"guild_id": server.id, "role": role.payload()}, server)
        return role

    async def grant_bot(self, permissions, server=None):
        """What the bot's own role allows throughout the server."""
        server = server or self.server
        server.bot_role.permissions = permissions
        change = {"guild_id": server.id, "role": server.bot_role.payload()}
        await self.emit("GUILD_ROLE_UPDATE", change, server)

    def enable_activities(self):
        """Discord adds a command of its own, which launches the Activity."""
        self.commands.append({"type": ENTRY_POINT, "name": "launch", "description": "", "handler": 2})
        self.command_ids["launch"] = self.new_id()

    async def set_permissions(self, channel, permissions):
        """What the bot may do there."""
        channel.permissions = permissions
        await self.emit("CHANNEL_UPDATE", channel.on_gateway(), channel.server)

    async def delete_channel(self, channel):
        del self.channels[channel.id]
        channel.server.channels.remove(channel)
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        await self.emit(event, channel.payload(), channel.server)

    async def kick(self, server):
        """The bot is removed from the server."""
        self.servers.remove(server)
        await self.emit("GUILD_DELETE", {"id": server.id}, server)

    def ban(self, person, server=None):
        """Banned, kicked or gone. A bot with no privileged intent or moderating permission is not told."""
        (server or person.channel.server).members.remove(person)

    def time_out(self, person, seconds, server=None):
        (server or person.channel.server).time_outs[person] = self.now() + seconds

    def delete(self, message):
        del self.messages[message.id]
        (message.viewer.ephemerals if message.viewer else message.channel.messages).remove(message)
        self.events.append(message.event(self.now(), "deleted"))

    def _new_server(self, name, locale, shard):
        number = int(self.new_id())
        self._last_id = number + ((shard - (number >> 22)) % len(self.shards) << 22)
        server = Server(str(self._last_id), name, locale)
        self.servers.append(server)
        self._new_channel("general", server, TEXT, USUAL)
        return server

    def _new_channel(self, name, server, kind, permissions):
        channel = Channel(self.new_id(), name, server, kind=kind, permissions=permissions)
        server.channels.append(channel)
        self.channels[channel.id] = channel
        return channel

    # Faults of the REST API. Each matches a glob such as "PATCH /channels/*", lasts `times` calls or
    # `seconds`, touches only calls with a file if `uploads`, and returns a Fault that has `end()` and `hits`.

    def fail(
        self, pattern, status, *, code=0, field="", retry_after=0.01, everywhere=False, after=False, **extent
    ):
        """Refuse the call, by default once. `after`: it takes effect first. `everywhere`: a global 429."""
        extra = {"retry_after": retry_after, "global": everywhere} if status == 429 else {}
        extra |= {"errors": field_errors(field, "Injected")} if field else {}
        return self._fault(pattern, 1, after, error=ApiError(status, code, "Injected", **extra), **extent)

    def lose(self, pattern, **extent):
        """The call takes effect, and its connection breaks before the answer; by default once."""
        return self._fault(pattern, 1, True, **extent)

    def hang(self, pattern="*", *, after=False, **extent):
        """No answer until the fault ends, and then a broken connection. `after`: it takes effect first."""
        return self._fault(pattern, math.inf, after, hangs=True, **extent)

    def slow(self, pattern="*", *, by, after=False, **extent):
        """The call takes effect `by` seconds late, even if the bot has gone. `after`: its answer is late."""
        return self._fault(pattern, math.inf, after, delay=by, **extent)

    def ban_address(self, seconds):
        """Every request is refused, as after 10,000 invalid ones."""
        self.banned_until = self.now() + seconds

    def mend(self):
        for fault in self.faults:
            fault.end()

    def _fault(self, pattern, usual_times, after, *, times=None, seconds=None, uploads=False, **effect):
        times = times or (math.inf if seconds else usual_times)
        fault = Fault(pattern, times, self.now() + (seconds or math.inf), uploads, after, **effect)
        if seconds:
            self.clock.call_at(fault.until, fault.end)
        self.faults = [*(old for old in self.faults if not old.over.is_set()), fault]
        return fault

    # Faults of the gateway

    def silence(self, shard=0, seconds=None):
        """The shard's link dies without a word. When the Fault ends, the bot can resume its session."""
        return self.shards[shard].silence(self._fault("gateway", math.inf, False, seconds=seconds))

    async def disconnect(self, code=4000, shard=0):
        """Close the gateway. The bot may resume after 4000; 4004 says that its token was reset."""
        await self.shards[shard].close(code)

    async def invalidate_session(self, shard=0):
        await self.shards[shard].invalidate()

    def shard_of(self, server):
        """DMs, which have no server, go through shard 0."""
        return self.shards[(int(server.id) >> 22) % len(self.shards) if server else 0]

    async def emit(self, event, data, server=None):
        await self.travel()
        await self.shard_of(server).emit(event, data)

    async def travel(self):
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)

    # Waiting

    @property
    def online(self):
        return all(shard.socket is not None for shard in self.shards)

    async def connected(self, seconds=30):
        await self.until(lambda: self.online, seconds)

    async def until(self, condition, seconds=10):
        """Wait, in the event loop's seconds, until `condition()` is true, and return its value."""
        now = asyncio.get_running_loop().time
        deadline = now() + seconds
        while not (value := condition()):
            assert now() < deadline, f"never came true: {self.general.messages[-2:]} {self.refused}"
            self.changed.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(0.05):  # The condition may be about something other than us.
                    await self.changed.wait()
        return value
