"""An Outgoing as the arguments that discord.py's sends and edits take.

The text goes in `content` and the picture is a plain attachment, since a member who has switched embeds off
sees nothing else. Only text beyond the 2,000 characters of `content` goes on in an embed.
"""

import io
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from niuniu.chat.platform import Outgoing
from niuniu.model.ids import native_id
from niuniu.model.picture import Image
from niuniu.model.screen import Button, Colour, File, RolePicker, Rows, Style
from niuniu.model.text import shorten
from niuniu_adapters.discord.markup import NO_COMMANDS, CommandIds, fitted, split

RICH = discord.Permissions(embed_links=True, attach_files=True)

_CONTENT_LIMIT = 2000
_EMBED_LIMIT = 4096
_LABEL_LIMIT = 80
_PLACEHOLDER_LIMIT = 150
_ALT_LIMIT = 1024
_STYLES = {
    Colour.BLUE: ButtonStyle.primary,
    Colour.GREEN: ButtonStyle.success,
    Colour.RED: ButtonStyle.danger,
}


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
    same_buttons: bool = False

    @property
    def image_name(self) -> str:
        return self.image.name if self.image else ""

    def uploads(self, shown: str = "") -> bool:
        """Whether it has a file to upload to a message that already shows the picture named `shown`."""
        return bool(self.document) or self.image_name not in ("", shown)

    def without_files(self) -> "Content":
        return self._replace(image=None, document=None)

    def to_send(self) -> dict[str, Any]:
        arguments = {
            "content": self.text,
            "embeds": self._embeds(),
            "view": _view(self.buttons, self.role_picker),
            "files": self.files(),
        }
        return {name: value for name, value in arguments.items() if value}

    def to_edit(self, shown: str) -> dict[str, Any]:
        arguments: dict[str, Any] = {"content": self.text, "embeds": self._embeds()}
        if not self.same_buttons:
            arguments["view"] = _view(self.buttons, self.role_picker)
        if self.uploads(shown) or not self.image:  # Given no attachments, Discord keeps those that it has.
            arguments["attachments"] = self.files()
        return arguments

    def files(self) -> list[discord.File]:
        described = ((self.image, self.alt or None), (self.document, None))
        return [discord.File(io.BytesIO(f.data), f.name, description=alt) for f, alt in described if f]

    def _embeds(self) -> list[discord.Embed]:
        return [discord.Embed(description=self.overflow)] if self.overflow else []


def render(
    message: Outgoing, allowed: discord.Permissions = RICH, commands: CommandIds = NO_COMMANDS
) -> Content:
    screen = message.screen
    if allowed.embed_links:
        text, rest = split(screen.lines, _CONTENT_LIMIT, commands)
    else:
        text, rest = fitted(screen.lines, _CONTENT_LIMIT, commands), ()
    mentioned = (span.ref for line in screen.lines for span in line if span.style is Style.MENTION)
    content = Content(
        text,
        fitted(rest, _EMBED_LIMIT, commands) if rest else "",
        screen.buttons,
        role_picker=screen.role_picker,
        notifies=tuple(filter(str.isdecimal, map(native_id, mentioned))),
        same_buttons=message.same_buttons,
    )
    if message.bare or not allowed.attach_files or not (message.image or screen.file):
        return content
    return content._replace(image=message.image, alt=shorten(screen.alt, _ALT_LIMIT), document=screen.file)


def _view(buttons: Rows, picker: RolePicker | None) -> discord.ui.View | None:
    if not (any(buttons) or picker):
        return None
    view = discord.ui.View(timeout=None)
    if picker:
        prompt = shorten(picker.prompt, _PLACEHOLDER_LIMIT)
        view.add_item(discord.ui.RoleSelect(custom_id=picker.data, placeholder=prompt, row=0))
    for number, row in enumerate(filter(None, buttons), start=len(view.children)):
        for button in row:
            view.add_item(_component(button, number))
    view.stop()  # Or the library would store it for each message. Presses are read from their data alone.
    return view


def _component(button: Button, row: int) -> discord.ui.Item[discord.ui.View]:
    label = shorten(button.label, _LABEL_LIMIT)
    if button.url:
        return discord.ui.Button(label=label, url=button.url, row=row)
    style = _STYLES.get(button.colour, ButtonStyle.secondary)
    return discord.ui.Button(label=label, custom_id=button.data, style=style, row=row)
