"""A chat service in memory that can do all that the Platform protocol describes, and fail at each part."""

from dataclasses import replace

from niuniu.chat.platform import Limits, Rate, Route, Unavailable
from niuniu.commands.buttons import decode
from niuniu.model.request import Sent
from tests.room import Chat, Heard, command_of

FREE = Limits(overall=Rate(50, 1), thrifty_panels=True, floods=False)
"""As on Discord: ephemeral messages cost nothing."""
SCARCE = Limits(
    group=(Rate(20, 60), Rate(2, 2)),
    private=(Rate(2, 2),),
    overall=Rate(30, 1),
    shared_by_channels=True,
    redraw_seconds=5,
    scarce=True,
    thrifty_panels=True,
    ephemeral=False,
    floods=False,
    presses_prove_membership=False,
)
"""As on Telegram."""
MOVES = ("bet", "bid", "pick", "auto", "confirm", "pile")


class Service(Chat):
    def __init__(self, room, limits, ephemerals):
        super().__init__(limits)
        self.room, self.ephemerals = room, ephemerals
        self.refuse = lambda to, message: None
        """Returns the error, if any, with which to fail a send or an edit."""
        self.cut_off, self.members, self.look_ups = set(), {}, 0
        self.written, self.reactions = [], []

    def route(self, to, sent):
        if not to.viewer:
            return Route.PACED
        if not self.ephemerals:
            return Route.NONE
        return Route.FREE if self.limits.ephemeral else Route.PACED

    def has_ephemeral(self, community):
        return self.ephemerals

    async def send(self, to, message):
        self._check(to, message)
        return self._wrote(to, await super().send(to, message), message)

    async def edit(self, to, sent, message):
        self._check(to, message)
        return self._wrote(to, await super().edit(to, sent, message), message)

    def _check(self, to, message):
        if error := self.refuse(to, message):
            raise error

    def _wrote(self, to, sent, message):
        self.written.append((self.room.clock.now(), to, message))
        return sent._replace(ephemeral=bool(to.viewer))

    async def react(self, to, message_id):
        self.reactions.append(message_id)

    async def catch_up(self, community):
        if community in self.cut_off:
            raise Unavailable

    async def is_member(self, community, person):
        self.look_ups += 1
        return self.members.get(person)


async def serve(room, limits=FREE, ephemerals=True, **rules):
    room.chat = Service(room, limits, ephemerals)
    await room.restart(**rules)
    return room.chat


def table_of(room, channel="7"):
    return [m for m in room.public if not m.to.viewer and m.to.channel == channel][-1]


def panels_of(person, in_group):
    key, messages = person.person.key, person.room.chat.messages
    return [m for m in messages if not m.deleted and (m.to.viewer if in_group else m.to.chat) == key]


def offers_a_move(message):
    return any(command.split()[0] in MOVES for command in message.commands)


async def tap(person, command, message):
    """Press the first button whose command begins so, telling the core which message it is on."""
    buttons = [button for row in message.screen.buttons for button in row if button.data]
    data = next(button.data for button in buttons if command_of(button).startswith(command))
    presser = person.at(group=None) if message.to.private else person
    on = Sent(message.id, ephemeral=bool(message.to.viewer))
    reply = await person.room.app.handle(replace(presser.request(decode(data), pressed=True), on=on))
    await person.room.app.idle()
    return Heard(reply)
