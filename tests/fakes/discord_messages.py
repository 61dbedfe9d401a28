"""Messages at the Discord stand-in, and the limits on them and on commands."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from tests.fakes.discord_transcript import Event
from tests.fakes.discord_world import (
    BOT,
    ENTRY_POINT,
    FILE_BYTES,
    JOINED,
    NO_PREVIEWS,
    ApiError,
    Channel,
    length,
    require,
)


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
    posted_at: float = 0
    pinged: tuple = ()
    """The people and the roles that it notified."""

    @property
    def previews(self):
        """The addresses that Discord would fetch, to show what is there."""
        return [] if self.flags & NO_PREVIEWS else re.findall(r"(?<!<)https?://\S+", self.content)

    @property
    def text(self):
        return "\n".join(filter(None, (self.content, self._embedded)))

    @property
    def _embedded(self):
        return "\n".join(text for embed in self.embeds for text in _texts(embed) if text)

    @property
    def buttons(self):
        """Each button's data or URL, by its label."""
        return {label: data for row in self._rows for label, data in row}

    @property
    def _rows(self):
        return tuple(
            tuple(
                (b.get("label") or b["placeholder"], b.get("custom_id") or b["url"])
                for b in row["components"]
            )
            for row in self.components
        )

    def data_for(self, action):
        """The data of the first button that does this, as in `bet` or `bet 100`; None if there is none."""
        found = (data for row in self._rows for _, data in row)
        return next((data for data in found if f"{data.split(':', 3)[-1]} ".startswith(f"{action} ")), None)

    def event(self, now, kind):
        shown = (self.content, self._embedded, self._rows, tuple(self.files))
        return Event(now, kind, self.channel, self.viewer, *shown, self.pinged if kind == "new" else (), self)

    def write(self, body, uploads):
        """Apply a send or an edit, whole or not at all. What an edit leaves out stays as it was."""
        content = body.get("content", self.content) or ""
        embeds = body.get("embeds", self.embeds) or []
        components = body.get("components", self.components) or []
        files = uploads if "attachments" in body else self.files | uploads
        require(body.get("allowed_mentions", {}).get("parse") == [], "this message could ping anyone")
        require(len(body["allowed_mentions"].get("users", [])) <= 100, "over 100 people to ping")
        require(length(content) <= 2000, "content is over 2,000", "content")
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
            "attachments": [self._attachment(name) for name in self.files if name not in self._framed],
            "flags": self.flags,
            "timestamp": JOINED,
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
        }

    @property
    def _framed(self):
        return [
            embed["image"]["url"].removeprefix("attachment://") for embed in self.embeds if "image" in embed
        ]

    def _attachment(self, name):
        url = f"https://cdn.invalid/attachments/{self.id}/{name}?ex=1"
        return {"id": self.id, "filename": name, "size": len(self.files[name]), "url": url, "proxy_url": url}

    def _served(self, embed):
        if "image" not in embed:
            return embed
        name = embed["image"]["url"].removeprefix("attachment://")
        return embed | {"image": {"url": self._attachment(name)["url"]}}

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
    for y, row in enumerate(rows):
        require(1 <= len(row["components"]) <= 5, "a row holds 1 to 5 buttons")
        for x, button in enumerate(row["components"]):
            if url := button.get("url"):
                well_formed = "." in urlsplit(url).hostname and len(url) <= 512
                require(well_formed, f"{url} is not a well formed URL", f"components.{y}.components.{x}.url")
            if button["type"] == 2:
                require(1 <= length(button["label"]) <= 80, "a label has 1 to 80 characters")
                require((button["style"] == 5) == ("url" in button) != ("custom_id" in button), "link or id")
            else:
                require(len(row["components"]) == 1, "a select menu has a row to itself")
                require(length(button.get("placeholder", "")) <= 150, "a placeholder is over 150")
            if "custom_id" in button:
                require(1 <= len(button["custom_id"]) <= 100, "custom_id has 1 to 100 characters")
                ids.append(button["custom_id"])
    require(len(ids) == len(set(ids)), "custom_id is repeated")


def check_commands(commands):
    commands = [command for command in commands if command["type"] != ENTRY_POINT]
    require(len(commands) <= 100, "over 100 commands")
    locales = {locale for command in commands for locale in command.get("name_localizations", {})}
    for locale in (None, *locales):
        names = [command.get("name_localizations", {}).get(locale, command["name"]) for command in commands]
        require(len(names) == len(set(names)), "a command name is repeated")
    for command in commands:
        options = command.get("options", [])
        require(len(options) <= 25, "over 25 options")
        optional = [not option.get("required") for option in options]
        require(
            optional == sorted(optional), f"a required option of {command['name']} follows an optional one"
        )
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
