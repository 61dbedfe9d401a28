"""Stand-ins for browsers, which speak the routes and frames over real sockets on loopback."""

import asyncio
import itertools
import json
import socket
from dataclasses import dataclass

import aiohttp

PATIENCE_SECONDS = 20
_ids = itertools.count()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@dataclass
class Response:
    status: int
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def error(self):
        assert self.json["text"]
        return self.status, self.json["error"]


class Tab:
    """One socket. Like the page, it reports each new phase as seen, unless `looks` is turned off."""

    def __init__(self, socket, looks=True):
        self.socket, self.looks, self.frames, self.table = socket, looks, [], None
        self._arrived = asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        try:
            async for message in self.socket:
                frame, old = json.loads(message.data), self.table or {}
                self.frames.append(frame)
                if frame["type"] == "table":
                    self.table = frame
                    if self.looks and any(frame[key] != old.get(key) for key in ("round", "phase")):
                        await self.send(seen=frame["revision"])
                self._arrived.set()
        except (ConnectionError, aiohttp.ClientError):
            pass
        finally:
            self._arrived.set()

    async def send(self, **frame):
        await self.socket.send_json(frame)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := condition()):
                if self.reading.done():
                    raise ConnectionError(f"the socket closed after {self.frames[-1:]}")
                self._arrived.clear()
                await self._arrived.wait()
        return found

    async def reply_to(self, kind, key, **frame):
        since = len(self.frames)
        await self.send(**frame)
        mine = (kind, frame[key])
        return await self.until(
            lambda: next((f for f in self.frames[since:] if (f["type"], f.get(key)) == mine), None)
        )

    async def says(self, text, **more):
        command, _, rest = text.partition(" ")
        return await self.reply_to(
            "answer", "id", **{"id": f"m{next(_ids)}", "command": command, "text": rest, **more}
        )

    async def presses(self, answer, label):
        [data] = [b["data"] for row in answer["screen"]["buttons"] for b in row if label in b["label"]]
        return await self.reply_to("answer", "id", id=f"m{next(_ids)}", button=data)

    async def catch_up(self):
        """Returns once the server has read all that was sent, and all that it has sent is here."""
        await self.reply_to("pong", "ping", ping=next(_ids))

    async def close(self):
        await self.socket.close()
        await self.reading

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    @property
    def moves(self):
        return [f"{move['command']} {move['text']}".strip() for move in self.table["moves"]]

    @property
    def seats(self):
        return {seat["name"]: seat for seat in self.table["table"]["seats"]}


class Browser:
    """One cookie jar."""

    def __init__(self, origin, **options):
        self.origin, self.tabs, self.responses = origin, [], []
        self.session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True), **options)

    async def fetch(self, method, path, **options):
        async with self.session.request(method, self.origin + path, **options) as response:
            self.responses.append(Response(response.status, response.headers, await response.text()))
        return self.responses[-1]

    async def get(self, path, **options):
        return await self.fetch("GET", path, **options)

    async def post(self, path, headers=None, **body):
        return await self.fetch("POST", f"/api/v1/{path}", json=body, headers=headers)

    async def follows(self, link, **more):
        return await self.post("tickets", ticket=link.partition("#")[2], **more)

    async def connect(self, address, query="", **options):
        return await self.session.ws_connect(f"{self.origin}/api/v1/tables/{address}/live{query}", **options)

    async def open(self, address, query="", looks=True):
        self.tabs.append(tab := Tab(await self.connect(address, query), looks))
        await tab.until(lambda: tab.table)
        return tab

    @property
    def cookie(self):
        return next(cookie.value for cookie in self.session.cookie_jar)

    async def close(self):
        await self.session.close()
        await asyncio.gather(*(tab.reading for tab in self.tabs), return_exceptions=True)
