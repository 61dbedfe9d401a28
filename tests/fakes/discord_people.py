"""People at the Discord stand-in, and the interactions that they start."""

import asyncio
import re
import time
from datetime import UTC, datetime

from tests.fakes.discord_transcript import Event, transcript
from tests.fakes.discord_world import (
    ADMINISTRATOR,
    BOT_ID,
    FILE_BYTES,
    JOINED,
    MANAGE_CHANNELS,
    USUAL,
    Channel,
    Role,
    Window,
)

COMMAND, PRESS, AUTOCOMPLETE = 2, 3, 4
BUTTON, ROLE_SELECT = 2, 6


class Interaction:
    def __init__(self, fake, person, channel, kind, data, source=None):
        self.fake, self.person, self.channel, self.source = fake, person, channel, source
        self.kind, self.data = kind, data
        self.id = fake.new_id()
        self.token = f"interaction-{self.id}"
        self.started = fake.now()
        self.window = Window(5, 2)
        """The limit on its token's follow-ups, edits and deletions."""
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
        self._recorded = kind == AUTOCOMPLETE

    def show(self):
        self.answered_at = self.answered_at or time.perf_counter()
        self.answered.set()

    @property
    def message(self):
        """The first reply or, with none so far, the pressed message."""
        return self.replies[0] if self.replies else self.source

    @property
    def text(self):
        return self.message.text

    async def reply(self):
        """Wait for a new message, which follows a moment later when the pressed one was redrawn first."""
        return (await self.fake.until(lambda: self.replies))[0]

    async def start(self):
        """Deliver it (again, if it was delivered before), and wait for nothing."""
        if not self._recorded:
            self._recorded = True
            event = Event(self.started, "did", self.channel, self.person, self._describe(), interaction=self)
            self.fake.events.append(event)
        await self.fake.emit("INTERACTION_CREATE", self.payload(), self.channel.server)
        return self

    async def send(self, seconds=10):
        """Deliver it, and wait until the person sees an answer, or their button stops spinning."""
        await self.start()
        async with asyncio.timeout(seconds):
            await self.answered.wait()
        return self

    def _describe(self):
        if self.source:
            labels = {data: label for label, data in self.source.buttons.items()}
            return f"taps [{labels.get(self.data['custom_id'], self.data['custom_id'])}]"
        options = (f" {option['name']}:{option['value']}" for option in self.data["options"])
        return f"types /{self.data['name']}{''.join(options)}"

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
            return payload | {"guild_id": server.id, "member": self.person.member(server)}
        return payload | {"user": self.person.payload()}


class Person:
    """Acts in `channel` unless told where. `person.dm` is their DM with the bot."""

    def __init__(
        self,
        fake,
        name,
        channel,
        *,
        moderator=False,
        roles=(),
        dms_open=True,
        embeds=True,
        locale="en-US",
        bot=False,
    ):
        self.fake, self.name, self.channel, self.roles = fake, name, channel, list(roles)
        self.dms_open, self.embeds, self.locale, self.bot = dms_open, embeds, locale, bot
        self.permissions = USUAL | (MANAGE_CHANNELS if moderator else 0)
        self.id = fake.new_id()
        self.key = f"discord:{self.id}"
        self.dm = Channel(fake.new_id(), owner=self)
        self.ephemerals = []
        self._places = {channel, self.dm}
        channel.server.members.add(self)

    # Acting. Each of these waits for the answer.

    async def slash(self, name, /, *, where=None, **options):
        """Options are text or numbers, or a Person, a Channel or a Role."""
        return await self.command(name, where=where, **options).send()

    async def types(self, line, where=None):
        """Type `/bet 100` and send it without picking an option, which is when a client may drop the text."""
        name, _, text = line.removeprefix("/").partition(" ")
        options = self.menu(where)[name].get("options", [])
        required = [option for option in options if option.get("required")]
        assert len(required) <= bool(text), f"the client asks for {required[bool(text)]['name']}"
        filled = {options[0]["name"]: text} if text and (required or len(options) == 1) else {}
        return await self.slash(name, where=where, **filled)

    async def press(self, label, on=None):
        """Press the button with this label: on a given message, else on the newest in sight that has it."""
        message = on or self.find(label)
        assert message, f"{self.name} sees no {label!r} in {self.sees()[:4]}"
        return await self.click(message.buttons[label], message).send()

    async def tap(self, action, on=None):
        """Press a button by what it does, whatever its label: `bet`, or more exactly `bet 100`."""
        press = self.button(action, on)
        assert press, f"{self.name} sees no button for {action!r} in {[on] if on else self.sees()[:4]}"
        return await press.send()

    async def choose_role(self, role, on):
        [menu] = [part for row in on.components for part in row["components"] if part["type"] == ROLE_SELECT]
        press = self.click(menu["custom_id"], on)
        press.data |= {"component_type": ROLE_SELECT, "values": [role.id] if role else []}
        press.data["resolved"] = {"roles": {role.id: role.payload()} if role else {}}
        return await press.send()

    async def suggestions(self, name, option, typed, /, **filled):
        interaction = self.command(name, **filled, **{option: typed})
        interaction.kind = AUTOCOMPLETE
        interaction.data["options"][-1]["focused"] = True
        return (await interaction.send()).choices

    def dismiss(self, message):
        """An ephemeral message leaves their screen. The bot is not told, and its edits go on succeeding."""
        self.ephemerals.remove(message)

    # Interactions that are not yet sent: `start()` or `send()` them

    def command(self, name, /, *, where=None, **options):
        resolved = {"users": {}, "members": {}, "roles": {}}
        data = {"id": "1", "name": name, "type": 1, "options": [], "resolved": resolved}
        for option, value in options.items():
            kind = {Person: 6, Channel: 7, Role: 8, int: 4, float: 10}.get(type(value), 3)
            if isinstance(value, Person):
                resolved["users"][value.id] = value.payload()
                resolved["members"][value.id] = {
                    "nick": None,
                    "roles": [],
                    "permissions": str(value.permissions),
                }
            elif isinstance(value, Role):
                resolved["roles"][value.id] = value.payload()
            data["options"].append({"name": option, "type": kind, "value": getattr(value, "id", value)})
        return self._start(where or self.channel, COMMAND, data)

    def button(self, action, on=None):
        """A press on the newest button in sight that does this, or None."""
        for message in [on] if on else self.sees():
            if data := message.data_for(action):
                return self.click(data, message)
        return None

    def click(self, data, message):
        """The data need not be on the message."""
        return self._start(message.channel, PRESS, {"custom_id": data, "component_type": BUTTON}, message)

    def _start(self, channel, kind, data, source=None):
        self._places.add(channel)
        interaction = Interaction(self.fake, self, channel, kind, data, source)
        self.fake.interactions[interaction.token] = interaction
        return interaction

    # Looking

    def menu(self, where=None):
        """The slash commands that their client lists, by name."""
        in_dm = (where or self.channel).owner is not None

        def listed(command):
            needed = int(command.get("default_member_permissions") or 0)
            allowed = self.permissions & needed == needed or self.permissions & ADMINISTRATOR
            return allowed and int(in_dm) in command.get("contexts", ())

        return {command["name"]: command for command in self.fake.commands if listed(command)}

    def find(self, label):
        return next((message for message in self.sees() if label in message.buttons), None)

    def sees(self):
        """The messages on their screen now, newest first."""
        messages = [*self.channel.messages, *self.dm.messages, *self.ephemerals]
        return sorted(messages, key=lambda message: int(message.id), reverse=True)

    def reads(self, message):
        return message.text if self.embeds else message.content

    def cards(self, message):
        return re.findall(r"(?:10|[2-9AJQK])[♠♥♣♦]", self.reads(message))

    def seen(self):
        """The Events of their DM and of the channels where they have been, with what they did, in order."""
        return [e for e in self.fake.events if e.channel in self._places and e.only_for in (None, self)]

    def transcript(self, since=0.0):
        return transcript(self, since)

    def payload(self):
        user = {"id": self.id, "username": f"user{self.id[-4:]}", "discriminator": "0", "avatar": None}
        return user | {"global_name": self.name, "bot": self.bot}

    def member(self, server):
        member = {"user": self.payload(), "roles": [role.id for role in self.roles], "joined_at": JOINED}
        if until := server.time_outs.get(self):
            member["communication_disabled_until"] = datetime.fromtimestamp(until, UTC).isoformat()
        return member | {"permissions": str(self.permissions), "flags": 0}
