"""What delivery needs from a platform, and the ways in which a platform says no."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from niuniu.model.picture import Image
from niuniu.model.request import Sent
from niuniu.model.screen import Screen


class Address(NamedTuple):
    chat: str
    """The key of a community or, if `private`, of a person."""
    channel: str = ""
    """In a community, `Request.channel`. In private, the DM channel of an earlier message, if known."""
    private: bool = False
    viewer: str = ""
    """In a community: the key of the only person who may see the message, which makes it ephemeral."""


class Outgoing(NamedTuple):
    screen: Screen
    image: Image | None = None
    """The Screen's picture, if it could be drawn and may be sent."""
    bare: bool = False
    """The platform raised `TooRich` here before: send the plainest form that it has."""
    nonce: str = ""
    """At most 25 characters, the same for each try of one send."""
    reply_to: str = ""
    secret: bool = True
    """Whether it may hold hidden cards or a personal link, which no call may carry that could be public."""
    same_buttons: bool = False
    """The message to be edited has these buttons and this picker already, so they may be left out."""


@dataclass(frozen=True, slots=True)
class Rate:
    calls: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Limits:
    """A platform's budget and abilities. The defaults limit nothing."""

    group: tuple[Rate, ...] = ()
    private: tuple[Rate, ...] = ()
    overall: Rate | None = None
    shared_by_channels: bool = False
    """Whether all the channels of a community spend one `group` budget."""
    redraw_seconds: float = 0
    """The least time between a call for a message and a redraw of it that the round does not wait for."""
    scarce: bool = False
    """Whether a group's calls are so few that rounds must be paid for first, and may wait for them."""
    thrifty_panels: bool = False
    """Whether a panel that can only be edited within the limits should skip the changes that matter least."""
    ephemeral: bool = True
    """Whether every request can be answered with a whole private Screen, and not only with a toast."""
    floods: bool = True
    """Whether one person's flood of requests should be slowed."""
    images: bool = True
    """False where the platform draws a Screen's picture by itself."""
    outages: bool = True
    """Whether a long time down ends its tables. False where nobody is kept waiting by it."""
    presses_prove_membership: bool = True
    """False where someone who is muted, or only looking at a public group, can press its buttons."""
    group_panels: bool = True
    """False where a panel can only ever be a DM, whatever `hands` says."""


class Route(Enum):
    """How a call could be made just now."""

    PACED = auto()
    """Within the platform's `Limits`. An ephemeral message spends only the `overall` rate."""
    FREE = auto()
    """Through an interaction's token, outside the `Limits`. The adapter keeps to a token's own."""
    NONE = auto()
    """Not at all: an ephemeral message with no recent press to hang on, or no support for one."""


@dataclass(slots=True)
class Counts:
    """Since the process started. Adapters count at the wire, where every call is seen."""

    calls: int = 0
    rate_limited: int = 0
    problem: str = ""
    """What is wrong just now that `status` should fail for, or "" if nothing is."""


class RoleProblem(Enum):
    """Why the bot cannot, or must not, give a role to a player."""

    UNKNOWN = auto()
    """The community has no such role."""
    CANNOT_MANAGE = auto()
    """The bot lacks the permission to manage roles."""
    TOO_HIGH = auto()
    """The role is not below the bot's highest."""
    HAS_PERMISSIONS = auto()
    """Its holder would gain a permission."""
    MANAGED = auto()
    """The platform or an integration decides who holds it."""


class Platform(ABC):
    """One chat service. Calls raise only a `DeliveryError`; anything else is taken for a bug, and logged.

    No call sleeps or retries, since delivery does the pacing, and one that hangs times out in seconds.
    The defaults suit a platform that has only plain messages and a link that cannot fail.
    """

    name: str
    limits: Limits

    @abstractmethod
    async def send(self, to: Address, message: Outgoing) -> Sent: ...

    @abstractmethod
    async def edit(self, to: Address, sent: Sent, message: Outgoing) -> Sent: ...

    @abstractmethod
    async def delete(self, to: Address, sent: Sent) -> None:
        """Where a message is too old to delete, take its buttons away."""

    async def react(self, to: Address, message_id: str) -> None:
        """Mark a person's message as accepted."""
        raise Rejected(f"{self.name} has no reactions")

    def route(self, to: Address, sent: Sent | None) -> Route:
        """How `sent` could be edited or deleted now or, with None, how a new message could be sent."""
        return Route.NONE if to.viewer else Route.PACED

    def calls_needed(self, to: Address, sent: Sent | None, message: Outgoing) -> int:
        """How many of the `overall` rate's calls a paced edit of `sent`, or else a send, would take.

        By default an ephemeral send that holds cards takes two, as they go only in the edit that follows.
        """
        return 2 if to.viewer and message.secret and sent is None else 1

    def has_ephemeral(self, community: str) -> bool:
        """Whether the platform takes ephemeral messages there. Only `Limits.ephemeral` says they are seen."""
        return self.limits.ephemeral

    async def catch_up(self, community: str) -> None:
        """Return once every press made there before this call has been handed to `App.handle`.

        Raises `Unavailable` if that cannot be shown within a few seconds.
        """
        return

    async def catch_up_on_dms(self) -> None:
        """The same for presses in DMs, where those come by another way than a community's."""
        return

    async def is_member(self, community: str, person: str) -> bool | None:
        """False for someone who has left, is banned or may not speak. None if the platform will not say."""
        return None

    async def belongs(self, community: str, person: str) -> bool | None:
        """Whether a person keeps their place on the boards, as one who is only silenced for a while may."""
        return await self.is_member(community, person)

    async def manages(self, community: str, person: str) -> bool | None:
        """Whether the platform itself lets a person manage the community. None if it will not say."""
        return None

    async def can_post(self, community: str, channel: str) -> bool | None:
        """Whether a channel is the community's own, and the bot may post there. None if it will not say."""
        return None

    async def role_problem(self, community: str, role: str) -> RoleProblem | None:
        """What stands in the way of giving a role to a player, or None if nothing does."""
        return RoleProblem.UNKNOWN

    async def set_role(self, community: str, person: str, role: str, held: bool) -> None:
        """Give a person a role or, unless `held`, take it away."""
        raise Rejected(f"{self.name} has no roles")

    def link(self, to: Address, sent: Sent | None) -> str:
        """A URL that opens a community's message or else its channel, or "" if there is none."""
        return ""

    def dm_link(self) -> str:
        """A URL that starts a DM with the bot, or "" if people need not start one."""
        return ""


class DeliveryError(Exception):
    """Its text goes to the log: the platform's code and reason, but no token and no message content."""


class SlowDown(DeliveryError):
    def __init__(self, seconds: float, everywhere: bool = False) -> None:
        super().__init__(f"retry after {seconds:g} s")
        self.seconds = seconds
        self.everywhere = everywhere
        """Whether the whole bot must wait, and not only this chat."""


class Unavailable(DeliveryError):
    """A time-out, a 5xx or no network. The call may or may not have gone through."""


class MessageGone(DeliveryError):
    """The message can no longer be edited; a new one may be sent."""


class Unreachable(DeliveryError):
    """The DMs are closed, or the channel is gone or forbidden. Retrying will not help."""


class NotInThread(Unreachable):
    """The bot hears commands in this private thread, but has not been added to it."""


class DmsSuspended(Unreachable):
    """The platform lets the bot send no DMs for now. That says nothing about this person's settings."""


class Moved(DeliveryError):
    def __init__(self, key: str) -> None:
        super().__init__(f"the community is now {key}")
        self.key = key


class TooRich(DeliveryError):
    """The picture, file or frame was refused. The message is worth trying in a plainer form."""


class Rejected(DeliveryError):
    """This message will never be accepted, though others may be."""
