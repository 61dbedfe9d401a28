"""Hands each update to the core, in the order of its chat, and answers it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from niuniu.app import App
from niuniu.commands.catalogue import COMMANDS
from niuniu.model.clock import age_of
from niuniu.model.request import Account, Action, Request
from niuniu.model.screen import Reply, ReplyKind
from niuniu.model.tasks import Tasks
from niuniu_adapters.telegram.ids import key_of, number_of, sent_of
from niuniu_adapters.telegram.lookups import ModeratorChecks
from niuniu_adapters.telegram.membership import SERVICE_FIELDS, Membership
from niuniu_adapters.telegram.platform import TelegramPlatform
from niuniu_adapters.telegram.reading import is_from, is_mode_menu, read_message, read_press, replied_to
from niuniu_adapters.telegram.replies import Replies
from niuniu_adapters.telegram.wire import Api, Json

log = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "callback_query", "my_chat_member", "chat_member")
ADD_TO_GROUP = "play"
"""The payload of the link that adds the bot to a group, which comes back as `/start play`."""
_LOOKUP_WAIT_SECONDS = 0.25
"""How long others wait behind a moderator look-up. After that they overtake its command."""


class Router:
    def __init__(self, app: App, api: Api, platform: TelegramPlatform) -> None:
        self._app = app
        self._api = api
        self._topics = platform.topics
        self._ephemerals = platform.ephemerals
        self._files = platform.files
        self._lost_sends = platform.lost_sends
        self._replies = Replies(app, api, platform)
        self._membership = Membership(app, api, platform)
        self._checks = ModeratorChecks(api)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks = Tasks()

    def take(self, updates: list[Json]) -> list[asyncio.Task[None]]:
        """A task for each update, which ends once the update may be confirmed. Its answer follows later."""
        for update in updates:
            self._membership.note_upgrade(update)
        return [self._tasks.start(self._route(update)) for update in updates]

    async def finish(self, seconds: float) -> None:
        """Gives the updates in hand some time to be answered, then drops the rest."""
        try:
            async with asyncio.timeout(seconds):
                await self._tasks.idle()
                await self._app.idle()
        except TimeoutError:
            log.info("Stopped with some Telegram calls unfinished")
        finally:
            await self._tasks.cancel()
            await self._checks.cancel()

    async def _route(self, update: Json) -> None:
        match update:
            case {"callback_query": query}:
                await self._on_press(query)
            case {"my_chat_member": change}:
                await self._in_turn(self._membership.on_bot_status, change)
            case {"chat_member": change}:
                await self._in_turn(self._membership.on_member_status, change)
            case {"message": message} if SERVICE_FIELDS.isdisjoint(message):
                await self._on_message(message)
            case {"message": message}:
                await self._in_turn(self._membership.on_service_message, message)

    async def _on_press(self, query: Json) -> None:
        if "message" not in query:
            self._tasks.start(self._replies.dismiss(query["id"]))
            return
        message = query["message"]
        request = read_press(query, self._topics.channel_of(message))
        if request.community and not request.channel and _may_be_in_a_thread(message):
            request = self._app.locate(request)
        if request.community:
            self._ephemerals.pressed(message["chat"]["id"], query["from"]["id"], query["id"])
        # A deleted or old message comes with no date, and without its topic.
        on = sent_of(message) if message.get("date") else None
        if on and on.ephemeral:
            self._files.keep_id_from_press(message)

        def answer(reply: Reply) -> None:
            if on and on.ephemeral and reply.kind is ReplyKind.DONE and is_mode_menu(message):
                self._replies.close_menu(request, reply, on)
            self._tasks.start(self._replies.to_press(request, reply, query["id"], on))

        await self._submit(replace(request, on=on), answer)

    async def _on_message(self, message: Json) -> None:
        self._lost_sends.heard(key_of(message["chat"]["id"]), message["message_id"])
        request = read_message(message, self._topics.channel_of(message), self._api.id, self._api.username)
        if request is None:
            return
        if request.community and request.action == Action("start", ADD_TO_GROUP):
            await self._in_turn(self._membership.greet, message)
            return
        if number := message.get("ephemeral_message_id"):
            self._ephemerals.typed(message["chat"]["id"], message["from"]["id"], number)
        replied = replied_to(message)
        on = sent_of(replied) if replied and is_from(replied, self._api.id) else None
        answer = partial(self._replies.to_message, request, sent_of(message))
        age = age_of(self._app.clock, message["date"])
        await self._submit(replace(request, age=age, on=on, private=bool(number)), answer)

    async def _submit(self, request: Request, answer: Callable[[Reply], None]) -> None:
        """A look-up keeps its place for a moment, so that `set` and then `deal` happen in that order."""
        check = self._look_up(request)

        async def handle() -> None:
            moderator = await asyncio.shield(check) if check else request.moderator
            answer(await self._app.handle(replace(request, moderator=moderator)))

        loop = asyncio.get_running_loop()
        waits_until = loop.time() + _LOOKUP_WAIT_SECONDS
        async with self._turn(request.community.key if request.community else request.person.key):
            if check and not check.done():
                await asyncio.wait([check], timeout=waits_until - loop.time())
        if check and not check.done():
            self._tasks.start(handle())
        else:
            await handle()

    def _look_up(self, request: Request) -> asyncio.Task[bool] | None:
        """The moderator check that this request needs, or else one that its author's last command awaits."""
        group, command = request.community, COMMANDS.get(request.action.command)
        if not (group and self._app.serves(group.key) and request.person.account is Account.HUMAN):
            return None
        chat_id, user_id = number_of(group.key), number_of(request.person.key)
        if self._membership.needs_own_status(chat_id):
            self._tasks.start(self._membership.look_up_own_status(chat_id))
        if command and command.needs_moderator_check:
            return self._checks.start(chat_id, user_id)
        return self._checks.running(chat_id, user_id)

    async def _in_turn(self, handler: Callable[[Json], Awaitable[None]], event: Json) -> None:
        if event["chat"]["type"] != "channel":
            async with self._turn(key_of(event["chat"]["id"])):
                await handler(event)

    def _turn(self, chat: str) -> asyncio.Lock:
        return self._turns.setdefault(chat, asyncio.Lock())


def _may_be_in_a_thread(message: Json) -> bool:
    return "message_thread_id" in message or not message.get("date")
