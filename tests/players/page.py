"""What the page does with its socket: it reports each phase, reconnects, and sends unanswered moves again."""

import asyncio
import itertools
import json
from contextlib import suppress

import aiohttp

_RECONNECT_SECONDS = 1


class Page:
    """`on_frame` takes every frame. `on_change` is called when the page starts or stops being `in_sight`."""

    def __init__(self, site, origin, on_frame, on_change):
        self.table, self.cookie, self.visible = None, "", True
        self._site, self._origin, self._on_frame, self._on_change = site, origin, on_frame, on_change
        self._socket, self._unanswered, self._ids = None, {}, itertools.count()
        self._signal, self._outgoing = asyncio.Event(), asyncio.Queue()
        self._signal.set()

    @property
    def in_sight(self):
        """Whether its owner is looking at a table that is up to date."""
        return self.visible and self.table is not None and self._signal.is_set()

    async def follow(self, link):
        """Returns whether the link let it in. If so, it keeps a socket open from then on."""
        ticket = {"ticket": link.partition("#")[2]}
        with suppress(aiohttp.ClientError):
            async with (
                aiohttp.ClientSession() as session,
                session.post(f"{self._origin}/api/v1/tickets", json=ticket) as response,
            ):
                if response.ok:
                    self.cookie = response.cookies["niuniu"].value
                    self._site.spawn(self._stay_connected((await response.json())["table"]))
        return bool(self.cookie)

    def move(self, round_id, command, text):
        """Returns a function that tells whether it has been answered."""
        id_ = str(next(self._ids))
        self._unanswered[id_] = {"id": id_, "command": command, "text": text, "round": round_id}
        self._outgoing.put_nowait(self._unanswered[id_])
        return lambda: id_ not in self._unanswered

    def set_visible(self, visible):
        self.visible = visible
        self._outgoing.put_nowait({"visible": visible})
        self._report_seen()
        self._on_change()

    def drop(self):
        """The server hears of it at once."""
        if self._socket:
            self._site.spawn(self._socket.close())

    def set_signal(self, signal):
        """With no signal nothing passes either way, and the server is not told."""
        self._signal.set() if signal else self._signal.clear()
        self._on_change()

    def _report_seen(self):
        if self.visible and self.table:
            self._outgoing.put_nowait({"seen": self.table["revision"]})

    async def _stay_connected(self, address):
        url = f"{self._origin}/api/v1/tables/{address}/live"
        async with aiohttp.ClientSession(cookies={"niuniu": self.cookie}) as session:
            while await self._signal.wait():
                try:
                    async with session.ws_connect(url, autoping=False) as self._socket:
                        await self._talk()
                except aiohttp.WSServerHandshakeError as refusal:
                    assert refusal.status == 503, f"a page with a session was refused: {refusal}"
                except (aiohttp.ClientError, ConnectionError):
                    pass
                self._socket = self.table = None
                self._on_change()
                await asyncio.sleep(_RECONNECT_SECONDS)

    async def _talk(self):
        self._outgoing = asyncio.Queue()
        for frame in ({"visible": self.visible}, *self._unanswered.values()):
            self._outgoing.put_nowait(frame)
        writing = asyncio.create_task(self._write())
        try:
            async for message in self._socket:
                await self._signal.wait()
                if message.type is aiohttp.WSMsgType.PING:
                    await self._socket.pong()
                elif message.type is aiohttp.WSMsgType.TEXT:
                    self._take(json.loads(message.data))
        finally:
            writing.cancel()

    async def _write(self):
        with suppress(ConnectionError):
            while frame := await self._outgoing.get():
                await self._signal.wait()
                await self._socket.send_json(frame)

    def _take(self, frame):
        if frame["type"] == "answer":
            self._unanswered.pop(frame["id"], None)
        elif frame["type"] == "table":
            old, self.table = self.table or {}, frame
            if any(frame[key] != old.get(key) for key in ("round", "phase")):
                self._report_seen()
            if not old:
                self._on_change()
        self._on_frame(frame)
