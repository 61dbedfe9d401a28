"""One face for the Telegram fake and the Discord fake, so that a player need not know which it is on."""

import asyncio
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, partial
from types import SimpleNamespace
from typing import NamedTuple

from niuniu_adapters import discord, telegram
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram


class Button(NamedTuple):
    data: str
    round: str
    command: str
    text: str

    @classmethod
    def of(cls, data):
        _, round_id, _, action = data.split(":", 3)
        command, _, text = action.partition(" ")
        return cls(data, round_id, command, text)


@dataclass(eq=False)
class Shown:
    """One version of one of the bot's messages, or a toast, as it reached people."""

    at: float
    kind: str
    """`new`, `edited`, `deleted` or `toast`."""
    id: object
    """The same for every version of a message."""
    place: object
    """None in a DM."""
    only_for: object
    """The one user who sees it, or None if everybody there does."""
    text: str
    rows: list = field(default_factory=list)
    """The buttons, as rows of (label, data)."""
    files: dict = field(default_factory=dict)
    message: object = None

    @cached_property
    def buttons(self):
        return [Button.of(data) for row in self.rows for _, data in row if re.match(r"\d+:", data)]


class _Feed(list):
    """Takes the place of a fake's list of events, to pass each on as it happens."""

    def __init__(self, listener, keeps):
        self._listener, self._keeps = listener, keeps

    def append(self, event):
        if self._keeps:
            super().append(event)
        self._listener(event)


class Site:
    """`fake` has the faults, the counts and the transcripts."""

    def __init__(self):
        self.now = asyncio.get_running_loop().time
        self.watchers = defaultdict(list)
        """Functions that take each Shown, by place or by user. Those under None see everything."""
        self._tasks, self._errors = set(), []

    async def __aenter__(self):
        await self.fake.__aenter__()
        return self

    async def __aexit__(self, *error):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.fake.__aexit__(*error)
        if self._errors and not error[0]:
            raise self._errors[0]

    def spawn(self, coroutine):
        """Start something that a person does. It ends with the site, which raises what it raised."""

        def ended(task):
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                self._errors.append(task.exception())

        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(ended)

    def _show(self, shown):
        # Later, so that what a watcher raises is not taken for a fault of the fake.
        for watcher in (*self.watchers[None], *self.watchers[shown.only_for or shown.place]):
            asyncio.get_running_loop().call_soon(watcher, shown)


class TelegramSite(Site):
    name = "telegram"
    patience = 10
    """How long a person waits for the answer to a press, before they press again."""

    def __init__(self, round_trip=0.1, transcripts=True, **options):
        super().__init__()
        self.fake = FakeTelegram(now=options.pop("now", self.now), delay=round_trip, **options)
        self.fake.transcript.events = _Feed(self._happened, transcripts)
        self._topics = {}

    @property
    def service(self):
        serve = partial(telegram.serve, token=self.fake.token, api_url=self.fake.url)
        return SimpleNamespace(name="Telegram", serve=serve, longest_wait_seconds=60)

    @property
    def connected(self):
        return self.fake.polling

    async def place(self, beside=None):
        """A new group or, `beside` another place, a topic of its group."""
        if beside is None:
            return self.fake.group()
        topic = beside.chat.topic(f"Topic {len(self._topics)}", self.fake.user("Founder"))
        self._topics[topic.chat, topic.topic_id] = topic
        return topic

    def key(self, place):
        """The community and the channel, as the bot stores them."""
        return place.chat.key, str(place.topic_id or "")

    def user(self, name, place, dms=True, language="en"):
        return self.fake.user(name, language, dms)

    def press(self, user, shown, data):
        """Returns a function that tells whether the press has been answered."""
        press = user.sends_data(shown.message.chat.by_id.get(shown.message.id, shown.message), data)
        return lambda: press.answered

    async def say(self, user, place, text):
        user.says(place, f"/{text}")

    def greet(self, user):
        """They write in their DM, by which the bot learns that it is open."""
        user.says(user.dm, "/start")

    def _happened(self, event):
        message, chat = event.message, event.message.chat
        in_dm = chat.type == "private"
        place = None if in_dm else self._topics.get((chat, message.topic), chat)
        only_for = self.fake.users[chat.id] if in_dm else event.only_for
        if event.kind == "answer":
            self._show(Shown(event.at, "toast", None, place, only_for, event.detail))
        elif event.kind in ("sent", "edited", "deleted") and message.sender is self.fake.me:
            rows = [
                [(b["text"], b.get("callback_data") or b["url"]) for b in row] for row in message.keyboard
            ]
            files = {message.media.name: message.media.data} if message.media else {}
            kind, id_ = "new" if event.kind == "sent" else event.kind, (chat.id, message.id)
            self._show(Shown(event.at, kind, id_, place, only_for, message.text, rows, files, message))


class DiscordSite(Site):
    name = "discord"
    patience = 4

    def __init__(self, round_trip=0.1, transcripts=True, **options):
        super().__init__()
        options.setdefault("clock", asyncio.get_running_loop())
        self.fake = FakeDiscord(round_trip=round_trip, **options)
        self.fake.events = _Feed(self._happened, transcripts)

    @property
    def service(self):
        urls = {"api_url": self.fake.api_url, "gateway_url": self.fake.gateway_url}
        serve = partial(discord.serve, token=self.fake.token, **urls)
        return SimpleNamespace(name="Discord", serve=serve, longest_wait_seconds=300)

    @property
    def connected(self):
        return self.fake.online and bool(self.fake.commands)

    async def place(self, beside=None):
        """The channel of a new server or, `beside` another place, a new channel of its server."""
        number = len(self.fake.channels)
        if beside:
            return await self.fake.add_channel(f"table-{number}", beside.server)
        shard = len(self.fake.servers) % len(self.fake.shards)
        return (await self.fake.add_server(f"Club {number}", shard=shard)).channels[0]

    def key(self, place):
        return place.server.key, place.id

    def user(self, name, place, dms=True, language="en"):
        locale = {"en": "en-US", "zh-hans": "zh-CN", "zh-hant": "zh-TW"}[language]
        return self.fake.person(name, place, dms_open=dms, locale=locale)

    def press(self, user, shown, data):
        press = user.click(data, shown.message)
        self.spawn(press.start())
        return lambda: press.response is not None

    async def say(self, user, place, text):
        """Fills the command's options in order, a word each; the last takes the rest."""
        name, _, rest = text.partition(" ")
        options = [option["name"] for option in user.menu(place)[name].get("options", [])]
        filled = dict(zip(options, rest.split(maxsplit=len(options) - 1), strict=False))
        await user.command(name, where=place, **filled).start()

    def greet(self, user):
        """Discord can always answer privately, so there is no need."""

    def _happened(self, event):
        if event.kind != "did":
            message, owner = event.message, event.channel.owner
            where = (None, owner) if owner else (event.channel, event.only_for)
            self._show(
                Shown(
                    event.at,
                    event.kind,
                    message.id,
                    *where,
                    event.text,
                    event.buttons,
                    message.files,
                    message,
                )
            )
