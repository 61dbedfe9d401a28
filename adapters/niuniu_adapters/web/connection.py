"""One socket from its opening to its end: reading its frames, and handing its moves to the core."""

import asyncio
import logging

from aiohttp import WSMsgType, web

from niuniu_adapters.web import incoming
from niuniu_adapters.web.frames.screens import answer_frame
from niuniu_adapters.web.guards import Fault, Faulty, cookie_of, in_words
from niuniu_adapters.web.hub import HUB
from niuniu_adapters.web.live_table import LiveTable
from niuniu_adapters.web.page import Page
from niuniu_adapters.web.site import APP, MOST_BYTES, SITE, language_asked
from niuniu_adapters.web.viewer import Viewer

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 20
_CLOSING_SECONDS = 2
_MOST_REFUSALS = 20
"""Of malformed or hasty frames, before the socket is closed. Each good frame forgives a tenth of one."""


class Connection:
    def __init__(self, request: web.Request, viewer: Viewer) -> None:
        self._request = request
        self._app = request.app[APP]
        self._hub = request.app[HUB]
        self._rate = request.app[SITE].limits.frames_a_second
        self._socket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            autoping=False,  # Pongs tell a quiet page from a lost one.
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,  # Safari has broken on it.
            max_msg_size=MOST_BYTES + 1,
        )
        self._page = Page(self._socket, viewer, language_asked(request), self._drop)
        self._allowance, self._counted_at = float(self._rate), asyncio.get_running_loop().time()
        self._refusals = 0.0

    async def serve(self) -> web.WebSocketResponse:
        if not self._socket.can_prepare(self._request):
            raise Faulty(Fault.MALFORMED)
        page, viewer = self._page, self._page.viewer
        with self._hub.showing(page) as table:
            # The session is checked again with the page in place, so that no revocation can slip between.
            await self._app.browsers.connect(cookie_of(self._request), viewer.table, viewer.player)
            await self._socket.prepare(self._request)
            writing = asyncio.create_task(self._write(table))
            try:
                table.opened(page)
                await self._read(table)
            finally:
                writing.cancel()
        return self._socket

    def _drop(self) -> None:
        if transport := self._request.transport:
            transport.abort()

    async def _write(self, table: LiveTable) -> None:
        try:
            await self._page.write(table.frame_for)
        except ConnectionError:
            self._drop()
        except Exception:
            log.exception("A page could not be sent its table")
            self._drop()

    async def _read(self, table: LiveTable) -> None:
        page = self._page
        async for message in self._socket:
            page.pinged, text = False, message.data if message.type is WSMsgType.TEXT else ""
            if page.closing:
                await self._refuse(Fault.TOO_FAST, None)
            elif not self._within_rate():
                await self._refuse(Fault.TOO_FAST, incoming.id_in(text))
            elif message.type is WSMsgType.PING:
                page.send_raw(message.data, WSMsgType.PONG)
            elif message.type is WSMsgType.PONG:
                continue
            elif frame := incoming.read_frame(text):
                self._refusals = max(0, self._refusals - 0.1)
                await self._take(table, frame)
            elif message.type is not WSMsgType.ERROR:
                await self._refuse(Fault.MALFORMED, incoming.id_in(text))

    def _within_rate(self) -> bool:
        now = asyncio.get_running_loop().time()
        self._allowance = min(self._rate, self._allowance + (now - self._counted_at) * self._rate)
        self._counted_at, allowed = now, self._allowance >= 1
        self._allowance -= allowed
        return allowed

    async def _refuse(self, why: Fault, id_: str | None) -> None:
        page, self._refusals = self._page, self._refusals + 1
        words = in_words(why, page.language)
        if self._refusals > 10 * _MOST_REFUSALS:  # It floods on, and has not read that it is closed.
            self._drop()
        elif self._refusals > _MOST_REFUSALS:
            page.close(words)
        else:
            page.send(
                {"type": "answer", "id": id_, "ok": False, "kind": "refused", "code": why.value, **words}
            )
        await asyncio.sleep(0)  # Reading a buffered flood never waits, so nothing else would run.

    async def _take(self, table: LiveTable, frame: incoming.Frame) -> None:
        page = self._page
        match frame:
            case incoming.Ping(ping=number):
                page.send({"type": "pong", "ping": number})
            case incoming.Command() | incoming.Press() if page.viewer.public:
                await self._refuse(Fault.ONLY_WATCHES, frame.id)
            case incoming.Seen(seen=revision):
                table.seen(page, revision)
            case incoming.Visibility(visible=visible):
                table.set_visible(page, visible)
            case incoming.Command() | incoming.Press():
                table.set_visible(page, page.visible)  # A hidden page sends its unanswered moves again too.
                pressed = isinstance(frame, incoming.Press)
                request = page.viewer.request(frame.id, frame.action, pressed=pressed)
                with page.answering():
                    reply = await self._app.handle(request)
                    page.send(answer_frame(frame.id, reply, page.language))
                table.pass_on(reply.notices)
