"""A stand-in for Discord's REST API and gateway on loopback, which a real discord.py connects to.

async with FakeDiscord() as fake:
    ...  # start the bot with fake.environment, or with fake.token and fake.api_url
    await fake.connected()
    mei = fake.person("Mei")
    answer = await mei.slash("join")
    await fake.until(lambda: fake.general.offers("Add robot"))
    await mei.press("Add robot")
    assert not fake.refused
"""

import asyncio
import contextlib
import itertools
import json
import time
from dataclasses import dataclass
from fnmatch import fnmatchcase

from aiohttp import WSMsgType, web

from tests.fakes.discord_people import Person
from tests.fakes.discord_rest import ROUTES
from tests.fakes.discord_world import BOT, BOT_ID, USUAL, ApiError, Channel, Server, Window

TOKEN = "OTAwMDAwMDAwMDAwMDAwMDAx.stand-in.not-a-real-discord-token-000000"
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15


@dataclass
class Fault:
    pattern: str
    error: ApiError
    times: int
    after: bool


class FakeDiscord:
    """`now` drives the rate limits and deadlines. `round_trip` is in real seconds, half of it each way."""

    def __init__(self, *, now=time.time, round_trip=0.0, token=TOKEN, port=0):
        self.now, self.round_trip, self.token, self.port = now, round_trip, token, port
        self.servers, self.channels, self.people = [], {}, {}
        self.messages, self.interactions, self.nonces = {}, {}, {}
        self.commands, self.syncs, self.application = [], 0, {}
        self.identifies_left, self.resumes = 1000, 0
        self.resume_url = None
        """What READY names as the place to resume, if not this gateway."""
        self.sparse = False
        """Whether optional fields are left out, and follow-ups are not sent back."""
        self.calls = 0
        """Requests that count against the global limit."""
        self.rate_limited = 0
        """The 429s that the bot earned. Injected ones do not count."""
        self.refused = []
        """Every error that the bot earned, as (code, "METHOD /path: reason")."""
        self._ids = itertools.count(10**18)
        self._faults = []
        self._global = Window(50, 1)
        self._socket, self._sockets, self._sequence, self._missed = None, set(), 0, []
        self._changed = asyncio.Event()
        self.server = self._new_server("Card Club", "en-US")
        self.general = self.server.channels[0]

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._serve, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{self.port}/api/v10"
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        for socket in list(self._sockets):
            await socket.close(code=1001)
        await self._runner.cleanup()

    @property
    def environment(self):
        urls = {"DISCORD_API_URL": self.api_url, "DISCORD_GATEWAY_URL": self.gateway_url}
        return urls | {"DISCORD_TOKEN": self.token}

    def new_id(self):
        return str(next(self._ids))

    # What people and servers do

    def person(self, name, channel=None, **traits):
        """Traits: moderator, dms_open, locale, bot."""
        person = Person(self, name, channel or self.general, **traits)
        self.people[person.id] = person
        self.channels[person.dm.id] = person.dm
        return person

    async def add_server(self, name, locale="en-US"):
        """The bot is added to a server that has one channel."""
        server = self._new_server(name, locale)
        await self.emit("GUILD_CREATE", server.payload())
        return server

    async def add_channel(self, name, server=None, permissions=USUAL):
        channel = self._new_channel(name, server or self.server, permissions)
        await self.emit("CHANNEL_CREATE", channel.payload())
        return channel

    async def set_permissions(self, channel, permissions):
        channel.permissions = permissions
        await self.emit("CHANNEL_UPDATE", channel.payload())

    async def delete_channel(self, channel):
        del self.channels[channel.id]
        channel.server.channels.remove(channel)
        await self.emit("CHANNEL_DELETE", channel.payload())

    async def kick(self, server):
        self.servers.remove(server)
        await self.emit("GUILD_DELETE", {"id": server.id})

    def delete(self, message):
        del self.messages[message.id]
        (message.viewer.ephemerals if message.viewer else message.channel.messages).remove(message)

    def _new_server(self, name, locale):
        server = Server(self.new_id(), name, locale)
        self.servers.append(server)
        self._new_channel("general", server, USUAL)
        return server

    def _new_channel(self, name, server, permissions):
        channel = Channel(self.new_id(), name, server, permissions=permissions)
        server.channels.append(channel)
        self.channels[channel.id] = channel
        return channel

    # Faults and waiting

    def fail(self, pattern, status, *, code=0, times=1, retry_after=0.01, after=False):
        """Fail calls that match a glob such as "PATCH /channels/*". With `after`, they take effect first."""
        extra = {"retry_after": retry_after, "global": False} if status == 429 else {}
        self._faults.append(Fault(pattern, ApiError(status, code, "Injected", **extra), times, after))

    async def disconnect(self, code=4000):
        """Close the gateway. The bot may resume after 4000; 4004 says that its token was reset."""
        socket, self._socket = self._socket, None
        await socket.close(code=code)

    async def invalidate_session(self):
        socket, self._socket = self._socket, None
        await socket.send_json({"op": 9, "d": False})

    @property
    def online(self):
        return self._socket is not None

    async def connected(self, seconds=30):
        await self.until(lambda: self.online, seconds)

    async def until(self, condition, seconds=10):
        """Wait, in real seconds, until `condition()` is true, and return its value."""
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            assert time.monotonic() < deadline, f"never came true: {self.general.messages} {self.refused}"
            self._changed.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(0.02):  # The condition may be about something other than us.
                    await self._changed.wait()
        return value

    # The gateway

    async def emit(self, event, data):
        """An event for an absent bot is replayed if it resumes, and lost if it starts afresh."""
        await self._travel()
        if self._socket is None:
            self._missed.append((event, data))
            return
        with contextlib.suppress(ConnectionError):
            await self._dispatch(self._socket, event, data)

    async def _dispatch(self, socket, event, data):
        self._sequence += 1
        await socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})

    async def _gateway(self, request):
        socket = web.WebSocketResponse(timeout=0.5)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            with contextlib.suppress(ConnectionError):
                await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._hear(socket, **json.loads(frame.data))
        finally:
            self._sockets.remove(socket)
            if self._socket is socket:
                self._socket = None
        return socket

    async def _hear(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        elif d["token"] != self.token:
            await socket.close(code=4004)
        elif d.get("intents", 0) & PRIVILEGED_INTENTS:
            await socket.close(code=4014)
        else:
            for event, data in self._welcome() if op == 2 else self._replay():
                await self._dispatch(socket, event, data)
            self._socket, self._missed = socket, []
            self._changed.set()

    def _welcome(self):
        self.identifies_left -= 1
        ready = {
            "user": BOT,
            "guilds": [{"id": server.id, "unavailable": True} for server in self.servers],
            "session_id": self.new_id(),
            "resume_gateway_url": self.resume_url or self.gateway_url,
            "shard": [0, 1],
            "application": {"id": BOT_ID, "flags": 0},
        }
        guilds = [("GUILD_CREATE", server.payload() | {"unavailable": False}) for server in self.servers]
        if self.sparse:
            del ready["shard"], ready["application"]
            guilds = [("GUILD_CREATE", server.payload()) for server in self.servers]
        return [("READY", ready), *guilds]

    def _replay(self):
        self.resumes += 1
        return [*self._missed, ("RESUMED", {})]

    # REST

    async def _travel(self):
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)

    async def _serve(self, request):
        if request.path.rstrip("/") == "/gateway":
            return await self._gateway(request)
        try:
            body, files = await _read(request)
        except ConnectionError:  # The bot was killed in mid-request.
            return web.Response(status=400)
        await self._travel()
        path = request.path.removeprefix("/api/v10")
        call = f"{request.method} {path}"
        headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
        fault = self._fault_for(call)
        status, result = 200, None
        if not fault or fault.after:
            try:
                self._admit(request, path, headers)
                result = self._route(request.method, path, body, files)
            except ApiError as error:
                self.refused.append((error.body["code"], f"{call}: {error}"))
                status, result = error.status, error.body
        if fault:
            status, result = fault.error.status, fault.error.body
        self._changed.set()
        await self._travel()
        if result is None or (path.endswith("/callback") and status == 200 and not request.query_string):
            return web.Response(status=204)
        if self.sparse and call.startswith("POST /webhooks/") and status == 200:
            return web.Response(status=204)
        return web.Response(status=status, body=json.dumps(result).encode(), headers=headers)

    def _fault_for(self, call):
        for fault in self._faults:
            if fault.times and fnmatchcase(call, fault.pattern):
                fault.times -= 1
                return fault
        return None

    def _admit(self, request, path, headers):
        if path.startswith(("/interactions/", "/webhooks/")):
            return
        if request.headers.get("Authorization") != f"Bot {self.token}":
            raise ApiError(401, 0, "401: Unauthorized")
        self.calls += 1
        window = self._spend(self._global)
        channel = self.channels.get(path.split("/")[2]) if path.startswith("/channels/") else None
        if channel and request.method != "DELETE":
            window = self._spend(channel.window)
            channel.calls += 1
        headers["X-RateLimit-Limit"] = str(window.calls)
        headers["X-RateLimit-Remaining"] = str(window.calls - len(window.times))
        headers["X-RateLimit-Reset-After"] = f"{self._real_wait(window):.3f}"

    def _spend(self, window):
        if not window.take(self.now()):
            self.rate_limited += 1
            extra = {"retry_after": self._real_wait(window), "global": window is self._global}
            raise ApiError(429, 0, "You are being rate limited.", **extra)
        return window

    def _real_wait(self, window):
        """discord.py sleeps for what it is told, which is no use when a test moves the clock."""
        return max(0.001, window.wait(self.now())) if self.now is time.time else 0.001

    def _route(self, method, path, body, files):
        for verb, pattern, handler in ROUTES:
            if verb == method and (match := pattern.fullmatch(path)):
                return handler(self, body, files, *match.groups())
        raise ApiError(404, 0, "404: Not Found")


async def _read(request):
    if request.content_type != "multipart/form-data":
        data = await request.content.read()
        return json.loads(data) if data else {}, {}
    body, files = {}, {}
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.filename:
            files[part.filename] = data
        else:
            body = json.loads(data)
    return body, files
