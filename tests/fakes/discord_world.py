"""What the Discord stand-in holds: servers, channels and messages, and the limits on them."""

import re
from collections import deque
from dataclasses import dataclass, field

EPHEMERAL = 1 << 6
SILENT = 1 << 12

ADMINISTRATOR = 1 << 3
MANAGE_CHANNELS = 1 << 4
MANAGE_SERVER = 1 << 5
VIEW = 1 << 10
SEND = 1 << 11
EMBED = 1 << 14
ATTACH = 1 << 15
SEND_IN_THREADS = 1 << 38
USUAL = VIEW | SEND | EMBED | ATTACH | SEND_IN_THREADS

BOT_ID = "900000000000000001"
BOT = {"id": BOT_ID, "username": "Niu Niu", "discriminator": "0", "avatar": None, "bot": True}
JOINED = "2026-01-01T00:00:00+00:00"
FILE_BYTES = 10 * 1024 * 1024


class ApiError(Exception):
    def __init__(self, status, code, message, **extra):
        super().__init__(f"{status} ({code}): {message}")
        self.status = status
        self.body = {"code": code, "message": message, **extra}


def require(condition, what):
    if not condition:
        raise ApiError(400, 50035, f"Invalid Form Body: {what}")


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
class Server:
    id: str
    name: str
    locale: str = "en-US"
    channels: list = field(default_factory=list)

    @property
    def key(self):
        return f"discord:{self.id}"

    def payload(self):
        everyone = {"id": self.id, "name": "@everyone", "permissions": str(USUAL), "position": 0}
        return {
            "id": self.id,
            "name": self.name,
            "owner_id": "1",
            "preferred_locale": self.locale,
            "member_count": 2,
            "roles": [everyone],
            "members": [{"user": BOT, "roles": [], "joined_at": JOINED, "flags": 0}],
            "channels": [channel.payload() for channel in self.channels],
        }


@dataclass(eq=False)
class Channel:
    """A server's text channel, or with `owner` a DM."""

    id: str
    name: str = ""
    server: Server | None = None
    owner: object = None
    permissions: int = USUAL
    messages: list = field(default_factory=list)
    """What everyone here can see now, oldest first."""
    history: list = field(default_factory=list)
    """The text of every version of those messages."""
    calls: int = 0
    """Sends and edits that spent this channel's rate limit."""
    window: Window = field(default_factory=lambda: Window(5, 5))

    @property
    def last(self):
        return self.messages[-1]

    def shows(self, text):
        return any(text in message.text for message in self.messages)

    def offers(self, label):
        return any(label in message.buttons for message in self.messages)

    def payload(self):
        if self.owner:
            return {"id": self.id, "type": 1, "recipients": [self.owner.payload()]}
        denied = {"id": BOT_ID, "type": 1, "allow": "0", "deny": str(USUAL & ~self.permissions)}
        return {
            "id": self.id,
            "type": 0,
            "guild_id": self.server.id,
            "name": self.name,
            "position": 0,
            "permission_overwrites": [denied],
        }


@dataclass(eq=False)
class Message:
    id: str
    channel: Channel
    viewer: object = None
    """The only person who sees it, if it is ephemeral."""
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    alts: list = field(default_factory=list)
    flags: int = 0
    uploads: int = 0

    @property
    def text(self):
        parts = [self.content, *(text for embed in self.embeds for text in _texts(embed))]
        return "\n".join(part for part in parts if part)

    @property
    def buttons(self):
        """Each button's data or URL, by its label."""
        return {
            button["label"]: button.get("custom_id") or button["url"]
            for row in self.components
            for button in row["components"]
        }

    def write(self, body, uploads):
        """Apply a send or an edit, whole or not at all. What an edit leaves out stays as it was."""
        content = body.get("content", self.content) or ""
        embeds = body.get("embeds", self.embeds) or []
        components = body.get("components", self.components) or []
        files = uploads if "attachments" in body else self.files | uploads
        require(body.get("allowed_mentions") == {"parse": []}, "this message could ping")
        require(length(content) <= 2000, "content is over 2,000")
        _check_embeds(embeds, files)
        _check_components(components)
        alts = (
            [item.get("description", "") for item in body["attachments"]]
            if "attachments" in body
            else self.alts
        )
        require(all(length(alt) <= 1024 for alt in alts), "alt text is over 1,024")
        if len(files) > 10 or any(len(data) > FILE_BYTES for data in files.values()):
            raise ApiError(413, 40005, "Request entity too large")
        if not (content.strip() or embeds or files or components):
            raise ApiError(400, 50006, "Cannot send an empty message")
        self.content, self.embeds, self.components, self.files = content, embeds, components, files
        self.alts = alts
        self.uploads += len(uploads)
        if not self.viewer:
            self.channel.history.append(self.text)

    def payload(self):
        return {
            "id": self.id,
            "channel_id": self.channel.id,
            "type": 0,
            "author": BOT,
            "content": self.content,
            "embeds": [self._served(embed) for embed in self.embeds],
            "components": self.components,
            "attachments": [],
            "flags": self.flags,
            "timestamp": JOINED,
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
        }

    def _served(self, embed):
        if "image" not in embed:
            return embed
        name = embed["image"]["url"].removeprefix("attachment://")
        return embed | {"image": {"url": f"https://cdn.invalid/attachments/{self.id}/{name}?ex=1"}}

    def __repr__(self):
        return f"<Message {self.text!r} {list(self.buttons)}>"


def _texts(embed):
    return embed.get("description", ""), embed.get("footer", {}).get("text", "")


def _check_embeds(embeds, files):
    require(len(embeds) <= 10, "over 10 embeds")
    require(sum(length(text) for embed in embeds for text in _texts(embed)) <= 6000, "embeds are over 6,000")
    for embed in embeds:
        description, footer = _texts(embed)
        require(length(description) <= 4096 and length(footer) <= 2048, "an embed is too long")
        if "image" in embed:
            require(embed["image"]["url"].removeprefix("attachment://") in files, "the image is not attached")


def _check_components(rows):
    require(len(rows) <= 5, "over 5 rows")
    ids = []
    for row in rows:
        require(1 <= len(row["components"]) <= 5, "a row holds 1 to 5 buttons")
        for button in row["components"]:
            require(1 <= length(button["label"]) <= 80, "a label has 1 to 80 characters")
            require((button["style"] == 5) == ("url" in button) != ("custom_id" in button), "link or id")
            if "custom_id" in button:
                require(1 <= len(button["custom_id"]) <= 100, "custom_id has 1 to 100 characters")
                ids.append(button["custom_id"])
    require(len(ids) == len(set(ids)), "custom_id is repeated")


def check_commands(commands):
    require(len(commands) <= 100, "over 100 commands")
    locales = {locale for command in commands for locale in command.get("name_localizations", {})}
    for locale in (None, *locales):
        names = [command.get("name_localizations", {}).get(locale, command["name"]) for command in commands]
        require(len(names) == len(set(names)), "a command name is repeated")
    for command in commands:
        options = command.get("options", [])
        require(len(options) <= 25, "over 25 options")
        for part in (command, *options):
            for name in (part["name"], *part.get("name_localizations", {}).values()):
                require(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"bad name {name}")
            for text in (part["description"], *part.get("description_localizations", {}).values()):
                require(1 <= length(text) <= 100, f"bad description of {part['name']}")
            check_choices(part.get("choices", []))


def check_choices(choices):
    require(len(choices) <= 25, "over 25 choices")
    for choice in choices:
        for text in (choice["name"], choice["value"], *choice.get("name_localizations", {}).values()):
            require(1 <= length(text) <= 100, "a choice has 1 to 100 characters")
