"""One page, as its table sees it: what waits to be sent to it, and what it has seen."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aiohttp import WSMsgType, web
from pydantic_core import to_json

from niuniu.game.table import Phase
from niuniu.model.ids import RoundId
from niuniu_adapters.web.viewer import Viewer

_MOST_WAITING = 32
"""A page that lets more answers than this pile up is not reading, and is dropped."""

Moment = tuple[RoundId, Phase]


class Page:
    """Answers wait in order. A table frame is made only when it can be sent, so it is always the newest."""

    def __init__(
        self, socket: web.WebSocketResponse, viewer: Viewer, language: str, drop: Callable[[], None]
    ) -> None:
        self.viewer = viewer
        self.language = language
        self.visible = not viewer.public
        self.silent = False
        """It has let a phase go unseen, or a ping unanswered, and has not been heard from since."""
        self.pinged = False
        self.sent: tuple[Moment | None, int] = None, 0
        """The phase of its last frame, and the revision of the first frame that had it."""
        self.seen: Moment | None = None
        self.own: tuple[object, bytes] = None, b""
        """The viewer's own part of the last frame, after what it was made from."""
        self.content: tuple[int, bytes, float | None] = -1, b"", None
        """The last frame's edition of the scene, what it said, and its deadline."""
        self.drop = drop
        self._socket = socket
        self._waiting: deque[tuple[bytes, WSMsgType]] = deque()
        self._stale = False
        self._farewell: dict[str, object] | None = None
        self._answering = False
        self._woken = asyncio.Event()

    @property
    def watched(self) -> bool:
        return self.visible and not self.silent

    def refresh(self) -> None:
        self._stale = True
        self._woken.set()

    def send(self, frame: dict[str, object]) -> None:
        self.send_raw(to_json(frame), WSMsgType.TEXT)

    def send_raw(self, data: bytes, kind: WSMsgType) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            self.drop()
        elif not self._finished:
            self._waiting.append((data, kind))
            self._woken.set()

    def close(self, why: dict[str, object]) -> None:
        """Tell it not to come back. It is sent no more of the table, and its frames are no longer read."""
        self._farewell = self._farewell or {"type": "closed", **why}
        self._woken.set()

    @property
    def closing(self) -> bool:
        return self._farewell is not None

    @property
    def _finished(self) -> bool:
        return self.closing and not self._answering

    @contextmanager
    def answering(self) -> Iterator[None]:
        """A move that closes the page, such as `web off`, is still answered first."""
        self._answering = True
        try:
            yield
        finally:
            self._answering = False

    async def write(self, table_frame: Callable[["Page"], bytes | None]) -> None:
        """Runs for as long as the socket is open."""
        while self._waiting or not self._finished:
            if self._stale and not self.closing:
                self._stale = False
                if frame := table_frame(self):
                    await self._socket.send_frame(frame, WSMsgType.TEXT)
            elif self._waiting:
                await self._socket.send_frame(*self._waiting.popleft())
            else:
                self._woken.clear()
                await self._woken.wait()
        await self._socket.send_frame(to_json(self._farewell), WSMsgType.TEXT)
        await self._socket.close(code=1008)
