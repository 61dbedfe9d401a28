"""An Outgoing as the body of a send or an edit.

The text goes in `content` and the picture is a plain attachment, since a member who has switched embeds off
sees nothing else. Only text beyond the 2,000 characters of `content` goes on in an embed.

Bodies are plain JSON. A discord.py View for each would cost more than the rest of a press, and leave a cycle.
"""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ComponentType

from niuniu.chat.platform import Outgoing
from niuniu.model.ids import native_id
from niuniu.model.picture import Image
from niuniu.model.screen import Button, Colour, File, RolePicker, Rows, Span, Style
from niuniu.model.text import shorten, units
from niuniu_adapters.discord.markup import NO_COMMANDS, CommandIds, fitted, markdown, split

Json = dict[str, Any]

RICH = discord.Permissions(embed_links=True, attach_files=True)
EPHEMERAL = discord.MessageFlags.ephemeral.flag
SILENT = discord.MessageFlags.suppress_notifications.flag

_CONTENT_LIMIT = 2000
_EMBED_LIMIT = 4096
_LABEL_LIMIT = 80
_PLACEHOLDER_LIMIT = 150
_ALT_LIMIT = 1024
_SMALL_BYTES = 64_000
_NO_MENTIONS: Json = {"parse": []}
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value
_STYLES = dict.fromkeys(Colour, ButtonStyle.secondary.value) | {
    Colour.BLUE: ButtonStyle.primary.value,
    Colour.GREEN: ButtonStyle.success.value,
    Colour.RED: ButtonStyle.danger.value,
}


class Body(NamedTuple):
    json: Json
    files: Sequence[discord.File] = ()


class Content(NamedTuple):
    text: str
    overflow: str = ""
    buttons: Rows = ()
    image: Image | None = None
    alt: str = ""
    document: File | None = None
    role_picker: RolePicker | None = None
    notifies: tuple[str, ...] = ()
    """The ids of the people whom the text mentions."""
    pings: tuple[str, ...] = ()
    """The ids of the roles whose members it calls."""
    same_buttons: bool = False

    @property
    def image_name(self) -> str:
        return self.image.name if self.image else ""

    @property
    def links(self) -> list[Button]:
        return [button for row in self.buttons for button in row if button.url]

    @property
    def is_small(self) -> bool:
        """Whether its files are few enough bytes for the text to wait for them."""
        return sum(len(file.data) for file in (self.image, self.document) if file) <= _SMALL_BYTES

    def uploads(self, shown: str = "") -> bool:
        """Whether it has a file to upload to a message that already shows the picture named `shown`."""
        return bool(self.document) or self.image_name not in ("", shown)

    def without_files(self) -> "Content":
        return self._replace(image=None, document=None)

    def with_links_as_text(self) -> "Content":
        links = "".join(f"\n{markdown([(Span(link.label),)])}: <{link.url}>" for link in self.links)
        rows = tuple(tuple(button for button in row if not button.url) for row in self.buttons)
        text = shorten(self.text, max(1, _CONTENT_LIMIT - units(links))) + links
        return self._replace(text=text, buttons=rows, same_buttons=False)

    def to_send(self, flags: int = 0) -> Body:
        """It notifies nobody."""
        json, files = self._replace(same_buttons=False).to_edit("")
        return Body({name: value for name, value in (json | {"flags": flags}).items() if value}, files)

    def to_post(self, nonce: str, silent: bool) -> Body:
        """For a channel or a DM, where it notifies those whom it names."""
        json, files = self.to_send(SILENT if silent and not (self.notifies or self.pings) else 0)
        mentions = _NO_MENTIONS | {"users": list(self.notifies), "roles": list(self.pings)}
        return Body(json | {"allowed_mentions": mentions, "nonce": nonce, "enforce_nonce": True}, files)

    def to_edit(self, shown: str) -> Body:
        embeds = [{"description": self.overflow}] if self.overflow else []
        json: Json = {"content": self.text, "embeds": embeds, "allowed_mentions": _NO_MENTIONS}
        if not self.same_buttons or self.links:  # A link may be in the text, which is being replaced.
            json["components"] = _components(self.buttons, self.role_picker)
        if self.image and not self.uploads(shown):  # Given no attachments, Discord keeps those that it has.
            return Body(json)
        attached = self.to_attach()
        return Body(json | attached.json, attached.files)

    def to_attach(self) -> Body:
        described = ((self.image, self.alt or None), (self.document, None))
        files = [discord.File(io.BytesIO(f.data), f.name, description=alt) for f, alt in described if f]
        attachments = [file.to_dict(index) for index, file in enumerate(files)]
        return Body({"attachments": attachments, "allowed_mentions": _NO_MENTIONS}, files)


def render(
    message: Outgoing, allowed: discord.Permissions = RICH, commands: CommandIds = NO_COMMANDS
) -> Content:
    screen = message.screen
    if allowed.embed_links:
        text, rest = split(screen.lines, _CONTENT_LIMIT, commands)
    else:
        text, rest = fitted(screen.lines, _CONTENT_LIMIT, commands), ()
    named = [span for line in screen.lines for span in line if span.ref]
    people = (native_id(span.ref) for span in named if span.style is Style.MENTION)
    content = Content(
        text,
        fitted(rest, _EMBED_LIMIT, commands) if rest else "",
        screen.buttons,
        role_picker=screen.role_picker,
        notifies=tuple(filter(str.isdecimal, people)),
        pings=tuple({span.ref for span in named if span.style is Style.PING and span.ref.isdecimal()}),
        same_buttons=message.same_buttons,
    )
    if message.bare or not allowed.attach_files or not (message.image or screen.file):
        return content
    return content._replace(image=message.image, alt=shorten(screen.alt, _ALT_LIMIT), document=screen.file)


def _components(buttons: Rows, picker: RolePicker | None) -> list[Json]:
    rows = [[_button(button) for button in row] for row in buttons if row]
    if picker:
        prompt = shorten(picker.prompt, _PLACEHOLDER_LIMIT)
        menu = {"type": ComponentType.role_select.value, "custom_id": picker.data, "placeholder": prompt}
        rows.insert(0, [menu])
    return [{"type": _ROW, "components": row} for row in rows]


def _button(button: Button) -> Json:
    label = shorten(button.label, _LABEL_LIMIT)
    if button.url:
        return {"type": _BUTTON, "style": ButtonStyle.link.value, "label": label, "url": button.url}
    return {"type": _BUTTON, "style": _STYLES[button.colour], "label": label, "custom_id": button.data}
