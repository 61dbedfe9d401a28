"""What the Discord stand-in holds: servers, roles and channels."""

from collections import deque
from dataclasses import asdict, dataclass, field

NO_PREVIEWS = 1 << 2
EPHEMERAL = 1 << 6
SILENT = 1 << 12

ADMINISTRATOR = 1 << 3
MANAGE_CHANNELS = 1 << 4
MANAGE_SERVER = 1 << 5
VIEW = 1 << 10
SEND = 1 << 11
EMBED = 1 << 14
ATTACH = 1 << 15
MANAGE_ROLES = 1 << 28
SEND_IN_THREADS = 1 << 38
USUAL = VIEW | SEND | EMBED | ATTACH | SEND_IN_THREADS

TEXT, DM, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 1, 11, 12, 15
OBFUSCATED = 1 << 17
ENTRY_POINT = 4

BOT_ID = "900000000000000001"
BOT = {"id": BOT_ID, "username": "Niu Niu", "discriminator": "0", "avatar": None, "bot": True}
JOINED = "2026-01-01T00:00:00+00:00"
FILE_BYTES = 10 * 1024 * 1024


class ApiError(Exception):
    def __init__(self, status, code, message, **extra):
        super().__init__(f"{status} ({code}): {message}")
        self.status = status
        self.body = {"code": code, "message": message, **extra}


def require(condition, what, field=""):
    if not condition:
        raise ApiError(400, 50035, f"Invalid Form Body: {what}", errors=field_errors(field, what))


def field_errors(path, message):
    """Discord spells a path such as `components.0.components.1.url` as nested objects."""
    errors = {"_errors": [{"code": "BASE_TYPE_INVALID", "message": message}]}
    for name in filter(None, reversed(path.split("."))):
        errors = {name: errors}
    return errors


def length(text):
    return len(text.encode("utf-16-le")) // 2


class Window:
    """At most `calls` in any `seconds`."""

    def __init__(self, calls, seconds):
        self.calls, self.seconds, self.times = calls, seconds, deque()

    def take(self, now):
        while self.times and self.times[0] <= now - self.seconds:
            self.times.popleft()
        if len(self.times) == self.calls:
            return False
        self.times.append(now)
        return True

    def wait(self, now):
        return self.times[0] + self.seconds - now


@dataclass(eq=False)
class Role:
    id: str
    name: str
    permissions: int = 0
    position: int = 0
    managed: bool = False
    """Whether it belongs to an integration."""
    mentionable: bool = True

    def payload(self):
        return asdict(self) | {"permissions": str(self.permissions)}


@dataclass(eq=False)
class Server:
    id: str
    name: str
    locale: str = "en-US"
    channels: list = field(default_factory=list)
    roles: list = field(default_factory=list)
    members: set = field(default_factory=set)
    time_outs: dict = field(default_factory=dict)
    """When each member's time-out ends."""
    owner_id: str = "1"

    def __post_init__(self):
        self.bot_role = Role(str(int(self.id) - 1), BOT["username"], position=10, managed=True)

    @property
    def key(self):
        return f"discord:{self.id}"

    def payload(self):
        return {
            "id": self.id,
            "name": self.name,
            "owner_id": self.owner_id,
            "preferred_locale": self.locale,
            "member_count": 2,
            "roles": [
                role.payload() for role in (Role(self.id, "@everyone", USUAL), self.bot_role, *self.roles)
            ],
            "members": [{"user": BOT, "roles": [self.bot_role.id], "joined_at": JOINED, "flags": 0}],
            "channels": [channel.on_gateway() for channel in self.channels if not channel.parent],
            "threads": [
                channel.payload() for channel in self.channels if channel.parent and channel.bot_inside
            ],
        }


@dataclass(eq=False)
class Channel:
    """A server's channel, with `parent` a thread or a forum's post, or with `owner` a DM."""

    id: str
    name: str = ""
    server: Server | None = None
    owner: object = None
    kind: int = DM
    permissions: int = USUAL
    parent: object = None
    bot_inside: bool = True
    """False in a private thread to which nobody has added the bot. Commands still arrive from there."""
    archived: bool = False
    locked: bool = False
    messages: list = field(default_factory=list)
    """What everyone here can see now, oldest first."""
    history: list = field(default_factory=list)
    """The text of every version of those messages."""
    calls: int = 0
    """Sends and edits that spent this channel's rate limit."""
    window: Window = field(default_factory=lambda: Window(5, 5))
    old_edits: Window = field(default_factory=lambda: Window(3, 60))
    """Edits of messages over an hour old. Discord does not publish the size of this limit."""
    follow_ups: Window = field(default_factory=lambda: Window(30, 60))
    """Shared by the tokens of all the interactions made here."""
    grants: dict = field(default_factory=dict)
    """The permissions that it gives to roles."""

    @property
    def last(self):
        return self.messages[-1]

    def shows(self, text):
        return any(text in message.text for message in self.messages)

    def offers(self, label):
        return any(label in message.buttons for message in self.messages)

    def payload(self):
        if self.owner:
            return {"id": self.id, "type": DM, "recipients": [self.owner.payload()]}
        about = {"id": self.id, "type": self.kind, "guild_id": self.server.id, "name": self.name}
        if self.parent:
            state = {"archived": self.archived, "locked": self.locked}
            state |= {"auto_archive_duration": 1440, "archive_timestamp": JOINED}
            counts = {"message_count": len(self.messages), "member_count": 1}
            return about | counts | {"parent_id": self.parent.id, "owner_id": "1", "thread_metadata": state}
        denied = {"id": BOT_ID, "type": 1, "allow": "0", "deny": str(USUAL & ~self.permissions)}
        given = [{"id": r.id, "type": 0, "allow": str(bits), "deny": "0"} for r, bits in self.grants.items()]
        return about | {"position": 0, "permission_overwrites": [denied, *given]}

    def on_gateway(self):
        """The gateway tells next to nothing of a channel that the bot may not view."""
        if self.permissions & VIEW:
            return self.payload()
        nulled = dict.fromkeys(("topic", "nsfw", "rate_limit_per_user", "last_message_id", "parent_id"))
        hidden = {"id": self.server.id, "type": 0, "allow": "0", "deny": str(VIEW)}
        masked = {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [hidden]}
        return self.payload() | nulled | masked
