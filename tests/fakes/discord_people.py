"""People at the Discord stand-in, and the interactions that they start."""

import asyncio
import time

from tests.fakes.discord_world import BOT_ID, FILE_BYTES, JOINED, MANAGE_CHANNELS, USUAL, Channel

COMMAND, PRESS, AUTOCOMPLETE = 2, 3, 4


class Interaction:
    def __init__(self, fake, person, channel, kind, data, source=None):
        self.fake, self.person, self.channel, self.source = fake, person, channel, source
        self.kind, self.data = kind, data
        self.id = fake.new_id()
        self.token = f"interaction-{self.id}"
        self.started = fake.now()
        self.response = None
        """The type of the first response."""
        self.original = None
        self.replies = []
        """The new messages made in answer."""
        self.edited = False
        """Whether the answer redrew the pressed message."""
        self.choices = None
        self.answered_at = None
        """`time.perf_counter()` when the person first saw something happen."""
        self.answered = asyncio.Event()

    def show(self):
        self.answered_at = self.answered_at or time.perf_counter()
        self.answered.set()

    @property
    def text(self):
        """The first reply or, with none so far, the pressed message."""
        return (self.replies[0] if self.replies else self.source).text

    async def reply(self):
        """Wait for a new message, which follows a moment later when the pressed one was redrawn first."""
        return (await self.fake.until(lambda: self.replies))[0]

    async def send(self, seconds=10):
        """Deliver it (again, if it was delivered before), and wait until the person sees an answer."""
        await self.fake.emit("INTERACTION_CREATE", self.payload())
        async with asyncio.timeout(seconds):
            await self.answered.wait()
        return self

    def payload(self):
        payload = {
            "id": self.id,
            "application_id": BOT_ID,
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": self.channel.id,
            "channel": self.channel.payload(),
            "locale": self.person.locale,
            "app_permissions": str(self.channel.permissions),
            "attachment_size_limit": FILE_BYTES,
        }
        if self.source:
            payload["message"] = self.source.payload()
        if server := self.channel.server:
            return payload | {"guild_id": server.id, "member": self.person.member()}
        return payload | {"user": self.person.payload()}


class Person:
    """Acts in `channel` unless told where. `person.dm` is their DM with the bot."""

    def __init__(self, fake, name, channel, *, moderator=False, dms_open=True, locale="en-US", bot=False):
        self.fake, self.name, self.channel = fake, name, channel
        self.dms_open, self.locale, self.bot = dms_open, locale, bot
        self.permissions = USUAL | (MANAGE_CHANNELS if moderator else 0)
        self.id = fake.new_id()
        self.key = f"discord:{self.id}"
        self.dm = Channel(fake.new_id(), owner=self)
        self.ephemerals = []

    async def slash(self, name, /, *, where=None, **options):
        """Options are text or numbers, or a Person or a Channel."""
        return await self.command(name, where=where, **options).send()

    async def press(self, label, on=None):
        """Press the button with this label: on a given message, else on the newest in sight that has it."""
        message = on or self.find(label)
        assert message, f"{self.name} sees no {label!r} in {self.sees()[:4]}"
        return await self.click(message.buttons[label], message).send()

    async def suggestions(self, name, option, typed, /, **filled):
        interaction = self.command(name, **filled, **{option: typed})
        interaction.kind = AUTOCOMPLETE
        interaction.data["options"][-1]["focused"] = True
        return (await interaction.send()).choices

    def find(self, label):
        return next((message for message in self.sees() if label in message.buttons), None)

    def sees(self):
        """Newest first."""
        messages = [*self.channel.messages, *self.dm.messages, *self.ephemerals]
        return sorted(messages, key=lambda message: message.id, reverse=True)

    def command(self, name, /, *, where=None, **options):
        """A slash command that is not yet sent."""
        data = {"id": "1", "name": name, "type": 1, "options": [], "resolved": {"users": {}, "members": {}}}
        for option, value in options.items():
            kind = {Person: 6, Channel: 7, int: 4, float: 10}.get(type(value), 3)
            if isinstance(value, Person):
                data["resolved"]["users"][value.id] = value.payload()
                data["resolved"]["members"][value.id] = {"nick": None, "roles": []}
            data["options"].append({"name": option, "type": kind, "value": getattr(value, "id", value)})
        return self._start(where or self.channel, COMMAND, data)

    def click(self, data, message):
        """A press that is not yet sent. The data need not be on the message."""
        return self._start(message.channel, PRESS, {"custom_id": data, "component_type": 2}, message)

    def _start(self, channel, kind, data, source=None):
        interaction = Interaction(self.fake, self, channel, kind, data, source)
        self.fake.interactions[interaction.token] = interaction
        return interaction

    def payload(self):
        user = {"id": self.id, "username": f"user{self.id[-4:]}", "discriminator": "0", "avatar": None}
        return user | {"global_name": self.name, "bot": self.bot}

    def member(self):
        member = {"user": self.payload(), "roles": [], "joined_at": JOINED, "flags": 0}
        return member | {"permissions": str(self.permissions)}
