"""The gateway of the Discord stand-in: a session for each shard, which can be resumed and replayed."""

import asyncio
import contextlib
import json
from collections import deque

from aiohttp import WSMsgType, web

from tests.fakes.discord_world import BOT, BOT_ID, Window
from tests.fast_loop import sent

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
HEARTBEAT_SECONDS = 41.25
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15


class Shard:
    def __init__(self, fake, number):
        self.fake, self.number = fake, number
        self.socket = self.session = None
        self.heartbeats = 0
        self._sequence = 0
        self._frames = deque(maxlen=2_000)
        self._silence = self._revival = None

    @property
    def silent(self):
        return self._silence is not None and not self._silence.over.is_set()

    def silence(self, fault):
        self._silence = fault
        self._revival = asyncio.create_task(self._break_when_over(fault, self.socket))
        self.socket = None
        return fault

    async def _break_when_over(self, fault, dead):
        await fault.over.wait()
        if dead is not None:
            await dead.close(code=4000)

    async def close(self, code):
        socket, self.socket = self.socket, None
        if socket is not None:
            await socket.close(code=code)

    async def invalidate(self):
        socket, self.socket, self.session = self.socket, None, None
        await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def emit(self, event, data):
        """An event for an absent bot is replayed if it resumes, and lost if it starts afresh."""
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._frames.append((self._sequence, frame))
        if (socket := self.socket) is not None:
            with contextlib.suppress(ConnectionError):
                await socket.send_str(frame)
                await sent(socket.get_extra_info("socket"))

    async def admit(self, socket, op, data):
        """Start or resume a session. A bot that comes during a silence hears nothing until it is over."""
        if self.silent:
            await self._silence.over.wait()
        if op == IDENTIFY:
            await self._identify(socket)
        elif data["session_id"] == self.session:
            await self._resume(socket, data["seq"])
        else:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        self.fake.changed.set()

    async def _identify(self, socket):
        fake = self.fake
        fake.identifies_left -= 1
        self.socket, self.session = socket, fake.new_id()
        self._frames.clear()
        servers = [server for server in fake.servers if fake.shard_of(server) is self]
        ready = {
            "user": BOT,
            "guilds": [{"id": server.id, "unavailable": True} for server in servers],
            "session_id": self.session,
            "resume_gateway_url": fake.resume_url or fake.gateway_url,
        }
        optional = {"shard": [self.number, len(fake.shards)], "application": {"id": BOT_ID, "flags": 0}}
        await self.emit("READY", ready if fake.sparse else ready | optional)
        for server in servers:
            await self.emit(
                "GUILD_CREATE", server.payload() | ({} if fake.sparse else {"unavailable": False})
            )

    async def _resume(self, socket, heard):
        self.fake.resumes += 1
        while missed := [(sequence, frame) for sequence, frame in self._frames if sequence > heard]:
            for _, frame in missed:
                await socket.send_str(frame)
            heard = missed[-1][0]
        self.socket = socket
        await self.emit("RESUMED", {})


async def serve_gateway(fake, request):
    socket = web.WebSocketResponse(timeout=0.5)
    await socket.prepare(request)
    shard, sent = None, Window(120, 60)

    async def keep_alive():
        """discord.py beats from a thread, in real time. On a simulated clock it still expects the answers."""
        with contextlib.suppress(ConnectionError):
            while True:
                await asyncio.sleep(HEARTBEAT_SECONDS)
                if shard and shard.socket is socket:
                    await socket.send_json({"op": ACK})

    keeping_alive = asyncio.create_task(keep_alive())
    try:
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_SECONDS * 1000}})
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT or (shard and shard.socket is not socket):
                    continue
                payload = json.loads(frame.data)
                op, data = payload["op"], payload["d"]
                if code := _close_code(fake, op, data) or (not sent.take(fake.now()) and 4008):
                    fake.refused.append((code, f"gateway: closed after opcode {op}"))
                    await socket.close(code=code)
                elif op == HEARTBEAT:
                    await _acknowledge(fake, shard, socket)
                else:
                    resumed = (s for s in fake.shards if s.session and s.session == data.get("session_id"))
                    shard = next(resumed, fake.shards[data.get("shard", [0])[0]])
                    await shard.admit(socket, op, data)
    finally:
        keeping_alive.cancel()
        if shard and shard.socket is socket:
            shard.socket = None
    return socket


async def _acknowledge(fake, shard, socket):
    if shard:
        shard.heartbeats += 1
        await fake.travel()
        await fake.travel()
    await socket.send_json({"op": ACK})


def _close_code(fake, op, data):
    if op == HEARTBEAT:
        return None
    if op not in (IDENTIFY, RESUME):
        return 4001
    if data["token"] != fake.token:
        return 4004
    if data.get("intents", 0) & PRIVILEGED_INTENTS:
        return 4014
    return 4010 if op == IDENTIFY and data.get("shard", [0, 1])[1] != len(fake.shards) else None
