"""A message as the JSON and files that Discord takes.

These are plain dicts, not discord.py's Embed and View: a View is stored for each message it is sent with, and
building either costs more than the rest of a press.
"""

from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ComponentType, Permissions

from niuniu.delivery.platform import Outgoing
from niuniu.model.screen import Button, Colour, File, Line, Rows, Style, plain
from niuniu.model.text import shorten, units
from niuniu_adapters.discord.markup import fitted, markdown

Json = dict[str, Any]

EPHEMERAL = 1 << 6
SILENT = 1 << 12
RICH = Permissions(embed_links=True, attach_files=True)

_CONTENT_LIMIT = 2000
_DESCRIPTION_LIMIT = 4096
_FOOTER_LIMIT = 6000 - _DESCRIPTION_LIMIT
_HASH_LENGTH = 64
_LABEL_LIMIT = 80
_ALT_LIMIT = 1024

_FRAMES = {
    Colour.GREY: 0x99AAB5,
    Colour.BLUE: 0x5865F2,
    Colour.GREEN: 0x2E9E5B,
    Colour.RED: 0xD83C3E,
    Colour.GOLD: 0xF0B232,
}
_BUTTONS = {
    Colour.BLUE: ButtonStyle.primary,
    Colour.GREEN: ButtonStyle.success,
    Colour.RED: ButtonStyle.danger,
}


@dataclass(frozen=True, slots=True)
class Payload:
    body: Json
    files: tuple[File, ...] = ()
    image: str = ""
    """The name of the picture that the message will show."""
    rich: bool = False
    """Whether a plainer form of it exists."""

    def having(self, **fields: object) -> "Payload":
        return Payload(self.body | fields, self.files, self.image, self.rich)

    def as_response(self, kind: int) -> "Payload":
        return Payload({"type": kind, "data": self.body}, self.files, self.image, self.rich)


def render(message: Outgoing, allowed: Permissions = RICH, shown: str = "") -> Payload:
    """Every field is given, so it serves for an edit too. `shown` names the picture already there."""
    screen = message.screen
    may_embed = allowed.embed_links and not message.bare
    may_attach = allowed.attach_files and not message.bare
    image = message.image if may_attach else None
    document = screen.file if may_attach else None

    body: Json = {"content": "", "embeds": [], "components": _rows(screen.buttons)}
    body["allowed_mentions"] = {"parse": []}
    if may_embed and (screen.colour or image):
        lines, small_print = _split(screen.lines)
        embed: Json = {"color": _FRAMES[screen.colour or Colour.GREY]}
        embed["description"] = fitted(lines, _DESCRIPTION_LIMIT)
        if small_print:
            embed["footer"] = {"text": small_print}
        if image:
            embed["image"] = {"url": f"attachment://{image.name}"}
        body["embeds"].append(embed)
    elif units(text := markdown(screen.lines)) <= _CONTENT_LIMIT:
        body["content"] = text
    elif may_embed:
        body["embeds"].append({"description": fitted(screen.lines, _DESCRIPTION_LIMIT)})
    else:
        body["content"] = fitted(screen.lines, _CONTENT_LIMIT)

    if image and image.name == shown and not document:
        return Payload(body, image=shown, rich=True)  # With no `attachments`, Discord keeps what it has.
    files = tuple(File(file.name, file.data) for file in (image, document) if file)
    body["attachments"] = [{"id": index, "filename": file.name} for index, file in enumerate(files)]
    if image and screen.alt:
        body["attachments"][0]["description"] = shorten(screen.alt, _ALT_LIMIT)
    return Payload(body, files, image.name if image else "", rich=bool(files or body["embeds"]))


def _split(lines: tuple[Line, ...]) -> tuple[tuple[Line, ...], str]:
    """A last paragraph of hashes would outweigh the game above it, so it becomes the embed's footer."""
    start = max((index for index, line in enumerate(lines) if not line), default=0)
    last = lines[start + 1 :]
    hashed = any(
        span.style is Style.CODE and len(span.text) == _HASH_LENGTH for line in last for span in line
    )
    text = "\n".join(map(plain, last))
    return (lines[:start], text) if start and hashed and units(text) <= _FOOTER_LIMIT else (lines, "")


def _rows(rows: Rows) -> list[Json]:
    return [
        {"type": ComponentType.action_row.value, "components": [_button(button) for button in row]}
        for row in rows
        if row
    ]


def _button(button: Button) -> Json:
    body = {"type": ComponentType.button.value, "label": shorten(button.label, _LABEL_LIMIT)}
    if button.url:
        return body | {"style": ButtonStyle.link.value, "url": button.url}
    return body | {
        "style": _BUTTONS.get(button.colour, ButtonStyle.secondary).value,
        "custom_id": button.data,
    }
