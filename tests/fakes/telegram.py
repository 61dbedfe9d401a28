"""A Bot API server on loopback, with people to talk to the bot.

async with FakeTelegram() as telegram:      # Give the bot telegram.url and telegram.token.
    group, mei = telegram.group(), telegram.user("Mei")
    mei.says(group, "/join")
    await telegram.until(lambda: group.offering("robot"))
    press = await mei.presses(group, "robot")
    print(press.toast, group.last.text, mei.dm.text, telegram.transcript(mei))

`fail`, `hang`, `slow` and `mend` control the faults. What people do is in `telegram_people`, and a group's
rights and members are in `telegram_chats`. Leaving the block fails if any call broke the Bot API's schema.
"""

import asyncio
import itertools
import math
import time
from collections import Counter
from typing import NamedTuple
from urllib.parse import parse_qsl

from aiohttp import web

from tests.fakes import telegram_schema
from tests.fakes.telegram_chats import Chat
from tests.fakes.telegram_faults import UPLOADS, Fault, Faults, refusal
from tests.fakes.telegram_limits import too_many_requests
from tests.fakes.telegram_methods import Methods
from tests.fakes.telegram_people import User
from tests.fakes.telegram_text import ApiError, bad_request
from tests.fakes.telegram_transcript import Transcript
from tests.fakes.telegram_updates import UpdateQueue

__all__ = ["EDITS", "SENDS", "TOKEN", "UPLOADS", "WRITES", "FakeTelegram"]

TOKEN = "7000000001:AAFakeTokenThatOnlyLoopbackAccepts0"
SENDS = ("sendMessage", "sendPhoto", "sendAnimation", "sendDocument")
EDITS = tuple(
    f"edit{kind}Message{part}"
    for kind in ("", "Ephemeral")
    for part in ("Text", "Caption", "Media", "ReplyMarkup")
)
WRITES = SENDS + EDITS
_BACKSTOP_SECONDS = 20


class Call(NamedTuple):
    at: float
    method: str
    chat_id: int | None
    ephemeral: bool
    status: int
    """200, an error's code, or 0 for a dropped connection."""


class FakeTelegram:
    """`now` gives dates and drives the rate limits. `delay` is a round trip, on the event loop's clock."""

    def __init__(
        self, now=time.time, delay=0.0, token=TOKEN, rate_limits=True, keeps_history=True, ephemerals=True
    ):
        self.now, self.delay, self.token = now, delay, token
        self.rate_limits, self.keeps_history = rate_limits, keeps_history
        self.ephemerals = ephemerals
        """False for an older server, which ignores their parameters and so posts to the whole group."""
        self.counts_ephemerals = False
        """Whether their sends and edits spend the group's twenty calls a minute. Nobody knows if they do."""
        self.username = "NiuNiuBot"
        self.me = {"id": 7000000001, "is_bot": True, "first_name": "Niu Niu", "username": self.username}
        self.privacy_mode = self.can_join_groups = True
        self.webhook = False
        self.holds_polls = True
        self.phantom_updates = 0
        """Added to the count of pending updates, for a server whose count is wrong."""
        self.batch = 100
        """The most updates in one answer."""
        self.chats, self.users, self.presses, self.menus = {}, {}, {}, {}
        self.ephemeral_commands = {}
        """The names that each of `menus` declares ephemeral."""
        self.files = {}
        """By file id. Clear it to make the ids expire."""
        self.ids = itertools.count(101)
        self.calls = Counter()
        self.log = []
        """Every `Call` but the polls, if history is kept."""
        self.uploads, self.uploaded_bytes = [], 0
        self.floods = 0
        """How many 429s the bot has earned. Injected ones do not count."""
        self.errors = []
        """`(method, description)` of every refusal that was not injected."""
        self.violations = []
        self.transcript = Transcript(self)
        """Call it with a user, for all that they saw and did."""
        self._queue = UpdateQueue(self)
        self._faults = Faults(self)
        self._methods = Methods(self)
        self._waiters = []

    async def __aenter__(self):
        server = web.Server(self._serve, access_log=None, handler_cancellation=True)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert not self.violations, self.violations

    def user(self, name, language="en", dms=True, is_bot=False, username=""):
        """With `dms=False`, someone who has never started the bot. People are in every group at first."""
        user = User(self, next(self.ids), name, language, dms, is_bot, username)
        self.users[user.id] = user
        return user

    def group(self, title="Friends", admins=(), basic=False):
        """A supergroup that the bot is already in or, with `basic`, a group that can be upgraded."""
        chat_id = -next(self.ids) - (0 if basic else 10**12)
        chat = self.chats[chat_id] = Chat(self, chat_id, "group" if basic else "supergroup", title)
        chat.admins.update(admins)
        return chat

    # Faults. `methods` is a name, several names, UPLOADS, or None for all; `chat` limits one to a chat.

    def fail(
        self,
        methods=WRITES,
        code=502,
        description="",
        times=None,
        retry_after=3,
        applied=False,
        seconds=None,
        chat=None,
    ):
        """Fails the next call, the next `times` calls, or all calls for some `seconds`.

        Code 0 drops the connection, and 200 answers a bare `true`.
        With `applied`, the call takes effect and only its answer is lost.
        """
        error = too_many_requests(retry_after) if code == 429 else ApiError(code, description)
        times = (math.inf if seconds else 1) if times is None else times
        self._inject(Fault(methods, chat, times, self.now() + (seconds or math.inf), applied, error=error))

    def hang(self, methods=None, seconds=math.inf, times=math.inf, applied=False, chat=None):
        """Holds calls until `seconds` from now, or `mend`. One whose caller gives up has no effect.

        With `applied`, the call takes effect at once and only its answer is held.
        """
        self._inject(Fault(methods, chat, times, self.now() + seconds, applied, delay=math.inf))

    def slow(self, methods, by, seconds=math.inf, times=math.inf, chat=None):
        """Makes each call take `by` seconds longer."""
        self._inject(Fault(methods, chat, times, self.now() + seconds, applied=False, delay=by))

    def mend(self):
        self._faults.clear()

    def _inject(self, fault):
        self._faults.add(fault)
        if fault.covers("getUpdates", {}):
            self._queue.interrupt()

    # Updates

    def push(self, **update):
        """Queues a raw update, such as `message={...}`."""
        self._queue.push(update)

    @property
    def updates(self):
        """Those that the bot has not yet confirmed."""
        return self._queue.pending

    @property
    def last_update(self):
        return self._queue.last

    @property
    def polling(self):
        """Whether the bot is waiting in a long poll."""
        return self._queue.polling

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

    def changed(self):
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    # The wire

    async def _serve(self, request):
        token, _, method = request.path.removeprefix("/bot").rpartition("/")
        form = await _read_form(request)
        if self.delay:
            await asyncio.sleep(self.delay / 2)
        self.calls[method] += 1
        response = None
        while response is None:  # A fault that begins during a long poll applies to that poll too.
            response = await self._respond(request, token, method, form)
        if self.keeps_history and method != "getUpdates":
            chat_id = int(form["chat_id"]) if "chat_id" in form else None
            ephemeral = self.ephemerals and any(name.startswith("ephemeral_message") for name in form)
            status = response.status if request.transport and not request.transport.is_closing() else 0
            self.log.append(Call(self.now(), method, chat_id, ephemeral, status))
        self.changed()
        if self.delay:
            await asyncio.sleep(self.delay / 2)
        return response

    async def _respond(self, request, token, method, form):
        fault = self._faults.take(method, form)
        if fault and not fault.applied:
            await self._faults.hold(fault)
            if fault.error:
                return refusal(fault.error, request)
        try:
            result = await self._call(token, method, form)
            response = None if result is None else web.json_response({"ok": True, "result": result})
        except ApiError as error:
            self.errors.append((method, error.description))
            response = refusal(error, request)
        if fault and fault.applied:
            self.changed()
            await self._faults.hold(fault)
            if fault.error:
                return refusal(fault.error, request)
        return response

    async def _call(self, token, method, form):
        if token != self.token:
            raise ApiError(401, "Unauthorized") if ":" in token else ApiError(404, "Not Found")
        try:
            telegram_schema.check(method, form)
        except telegram_schema.Violation as violation:
            self.violations.append(str(violation))
            raise bad_request(str(violation)) from None
        if method == "getUpdates":
            return await self._queue.poll(form)
        if not hasattr(self._methods, method) or ("Ephemeral" in method and not self.ephemerals):
            raise ApiError(404, "Not Found")
        return getattr(self._methods, method)(form)


async def _read_form(request):
    if request.content_type != "multipart/form-data":
        return dict(parse_qsl((await request.read()).decode(), keep_blank_values=True))
    form = {}
    async for part in await request.multipart():
        form[part.name] = (part.filename, bytes(await part.read())) if part.filename else await part.text()
    return form
