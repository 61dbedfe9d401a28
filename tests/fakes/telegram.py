"""A Bot API server on loopback, with people to talk to the bot.

async with FakeTelegram() as telegram:      # Give the bot telegram.url and telegram.token.
    group, mei = telegram.group(), telegram.user("Mei")
    mei.says(group, "/join")
    await telegram.until(lambda: group.offering("Add robot"))
    press = await mei.presses(group, "Add robot")
    print(press.toast, group.last.text, mei.dm.text)
"""

import asyncio
import itertools
import json
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl

from aiohttp import web

from tests.fakes.telegram_chats import Chat
from tests.fakes.telegram_methods import Methods, too_many_requests
from tests.fakes.telegram_people import User
from tests.fakes.telegram_text import ApiError

TOKEN = "7000000001:AAFakeTokenThatOnlyLoopbackAccepts0"
WRITES = (
    "sendMessage",
    "sendPhoto",
    "sendAnimation",
    "sendDocument",
    "editMessageText",
    "editMessageCaption",
    "editMessageMedia",
)
_BACKSTOP_SECONDS = 20


@dataclass
class _Fault:
    methods: tuple
    error: ApiError
    times: float
    applied: bool


class FakeTelegram:
    """`now` drives dates and rate limits. `delay` is a round trip, in real seconds."""

    def __init__(self, now=time.time, delay=0.0, token=TOKEN, rate_limits=True, keeps_history=True):
        self.now, self.delay, self.token = now, delay, token
        self.rate_limits, self.keeps_history = rate_limits, keeps_history
        self.username = "NiuNiuBot"
        self.me = {"id": 7000000001, "is_bot": True, "first_name": "Niu Niu", "username": self.username}
        self.privacy_mode = self.can_join_groups = True
        self.webhook = False
        self.holds_polls = True
        self.batch = 100
        """The most updates in one answer."""
        self.chats, self.users, self.presses, self.menus = {}, {}, {}, {}
        self.ids = itertools.count(101)
        self.calls = Counter()
        self.uploads = []
        self.floods = 0
        """How many 429s the bot has earned. Injected ones do not count."""
        self.errors = []
        """`(method, description)` of every refusal that was not injected."""
        self.updates = deque()
        """Those that the bot has not yet confirmed."""
        self.last_update = None
        self._update_ids = itertools.count(1)
        self._allowed = None
        self._poll = None
        self._faults = []
        self._waiters = []
        self._methods = Methods(self)

    async def __aenter__(self):
        server = web.Server(self._serve, access_log=None, handler_cancellation=True)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def user(self, name, language="en", dms=True, is_bot=False):
        """With `dms=False`, someone who has never started the bot."""
        user = User(self, next(self.ids), name, language, dms, is_bot)
        self.users[user.id] = user
        return user

    def group(self, title="Friends", admins=(), basic=False):
        """A supergroup that the bot is already in or, with `basic`, a group that can be upgraded."""
        chat_id = -next(self.ids) - (0 if basic else 10**12)
        chat = self.chats[chat_id] = Chat(self, chat_id, "group" if basic else "supergroup", title)
        chat.admins.update(admins)
        return chat

    def push(self, **update):
        """Queues a raw update, such as `message={...}`."""
        if not self._allowed or self._allowed & update.keys():
            self.last_update = update
            self.updates.append({"update_id": next(self._update_ids), **update})
            self._wake_poll(None)

    def fail(self, methods=WRITES, code=502, description="", times=1, retry_after=3, applied=False):
        """Fails the next calls of some methods, or of any with `methods=None`.

        Code 0 drops the connection, and 200 answers a bare `true`.
        With `applied`, the call takes effect and only its answer is lost.
        """
        error = too_many_requests(retry_after) if code == 429 else ApiError(code, description)
        self._faults.append(
            _Fault((methods,) if isinstance(methods, str) else methods, error, times, applied)
        )
        if methods is None or "getUpdates" in methods:
            self._wake_poll(None)

    def mend(self):
        self._faults.clear()

    @property
    def polling(self):
        """Whether the bot is waiting in a long poll."""
        return bool(self._poll and not self._poll.done())

    async def until(self, condition, seconds=_BACKSTOP_SECONDS):
        """Returns the first true value of `condition`, which is asked again after each call by the bot."""
        try:
            async with asyncio.timeout(seconds):
                while not (value := condition()):
                    self._waiters.append(asyncio.get_running_loop().create_future())
                    await self._waiters[-1]
        except TimeoutError:
            seen = {chat.title: chat.text for chat in self.chats.values() if chat.text}
            raise AssertionError(f"it never happened; errors: {self.errors}; chats: {seen}") from None
        return value

    async def caught_up(self):
        """Waits until the bot has confirmed every update."""
        await self.until(lambda: not self.updates)

    def _changed(self):
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    def _wake_poll(self, error):
        if self.polling:
            self._poll.set_result(error)

    async def _serve(self, request):
        token, _, method = request.path.removeprefix("/bot").rpartition("/")
        form = await _read_form(request)
        if self.delay:
            await asyncio.sleep(self.delay / 2)
        self.calls[method] += 1
        fault = self._take_fault(method)
        try:
            if not fault or fault.applied:
                response = web.json_response({"ok": True, "result": await self._call(token, method, form)})
        except ApiError as error:
            self.errors.append((method, error.description))
            response = _refusal(error, request)
        if fault:
            response = _refusal(fault.error, request)
        self._changed()
        if self.delay:
            await asyncio.sleep(self.delay / 2)
        return response

    def _take_fault(self, method):
        for fault in self._faults:
            if fault.times and (fault.methods is None or method in fault.methods):
                fault.times -= 1
                return fault
        return None

    async def _call(self, token, method, form):
        if token != self.token:
            raise ApiError(401, "Unauthorized") if ":" in token else ApiError(404, "Not Found")
        if method == "getUpdates":
            return await self._get_updates(form)
        if method.startswith("_") or not hasattr(self._methods, method):
            raise ApiError(404, "Not Found")
        return getattr(self._methods, method)(form)

    async def _get_updates(self, form):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        # As on the real server, it is the older of two polls that fails.
        self._wake_poll(ApiError(409, "Conflict: terminated by other getUpdates request"))
        if "allowed_updates" in form:
            self._allowed = set(json.loads(form["allowed_updates"]))
        while self.updates and self.updates[0]["update_id"] < int(form.get("offset", 0)):
            self.updates.popleft()
        if not self.updates and self.holds_polls and (seconds := float(form.get("timeout", 0))):
            poll = self._poll = asyncio.get_running_loop().create_future()
            self._changed()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    if error := await poll:
                        raise error
        return list(itertools.islice(self.updates, min(self.batch, int(form.get("limit", 100)))))


async def _read_form(request):
    if request.content_type != "multipart/form-data":
        return dict(parse_qsl((await request.read()).decode()))
    form = {}
    async for part in await request.multipart():
        form[part.name] = (part.filename, bytes(await part.read())) if part.filename else await part.text()
    return form


def _refusal(error, request):
    if not error.code:
        request.transport.abort()
        return web.Response()
    if error.code == 200:
        return web.json_response({"ok": True, "result": True})
    if error.code >= 500:
        # Gateways answer in HTML, and some repeat the address, token and all.
        return web.Response(status=error.code, text=f"<html>{error.code} for {request.path}</html>")
    body = {"ok": False, "error_code": error.code, "description": error.description}
    return web.json_response(
        body | ({"parameters": error.parameters} if error.parameters else {}), status=error.code
    )
