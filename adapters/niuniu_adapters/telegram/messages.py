"""The calls that send, edit and delete one message, whether it is ordinary or ephemeral.

Telegram cannot take a picture off a message. So where the next content has none, the old picture gives way to
a plain strip of felt; and if that fails, the message is deleted, to be sent anew. It never stays.
"""

from typing import Any

from telegram import InputFile
from telegram.error import BadRequest, TelegramError

from niuniu.chat.platform import Address, MessageGone, Outgoing, TooRich, Unavailable
from niuniu.model.picture import Image
from niuniu.model.request import Sent
from niuniu.model.screen import Style
from niuniu_adapters.telegram.errors import is_missing, reason_of, refuses_a_link, says, translate
from niuniu_adapters.telegram.files import Files, blank, kind_of
from niuniu_adapters.telegram.group_limit import GroupLimit
from niuniu_adapters.telegram.ids import SOME_IMAGE, sent_of, target
from niuniu_adapters.telegram.markup import CAPTION_LIMIT, Html, keyboard, links_as_text, render
from niuniu_adapters.telegram.recent import Recent
from niuniu_adapters.telegram.throttle import Throttle
from niuniu_adapters.telegram.wire import CALL_SECONDS, Json

_POSTING_SECONDS = 15
"""For an upload in a new public message, which may yet arrive after we have given it up."""
_UPLOAD_SECONDS = 8
"""For any other. The same message is waiting to go as text, and may hold someone's cards."""
_NO_PREVIEW = {"is_disabled": True}


class Messages:
    """Calls raise only a `DeliveryError`."""

    def __init__(self, throttle: Throttle, files: Files, group_limit: GroupLimit, username: str) -> None:
        self._group_limit = group_limit
        self._throttle = throttle
        self._username = username
        self._countdowns = True
        self._files = files
        self._showing: Recent[tuple[str, str, str], str] = Recent()
        """Each message's picture, where this process has seen Telegram accept it."""

    async def send(self, to: Address, message: Outgoing, where: Json) -> Sent:
        """`where` holds the parameters that say where it goes, and who can see it."""
        html, image = self._content(to, message)
        file = None if message.bare or html.length > CAPTION_LIMIT else message.screen.file
        image = None if file else image
        mentions = any(span.style is Style.MENTION for line in message.screen.lines for span in line)
        options = where | {
            "disable_notification": not (to.private or mentions),
            "parse_mode": "HTML",
            "reply_markup": keyboard(message.screen.buttons),
        }
        if file:
            method, content = (
                "sendDocument",
                {"document": InputFile(file.data, file.name), "caption": html.source},
            )
        elif image:
            kind = kind_of(image)
            method, content = f"send{kind.title()}", {kind: self._files.get(image), "caption": html.source}
        else:
            method, content = "sendMessage", {"text": html.source, "link_preview_options": _NO_PREVIEW}
        rich = bool(file or image)
        uploading = _UPLOAD_SECONDS if to.private or to.viewer else _POSTING_SECONDS
        try:
            posted = await self._write(method, options | content, uploading if rich else CALL_SECONDS)
        except TelegramError as error:
            if mended := self._mended(message, error, image):
                return await self.send(to, mended, where)
            raise translate(error, rich, editing=False) from None
        if not isinstance(posted, dict):
            raise (TooRich if rich else Unavailable)("the server answered without a message")
        self._files.keep_id(image, posted)
        return self._shows(to, sent_of(posted), image.name if image else "")

    async def edit(self, to: Address, sent: Sent, message: Outgoing) -> Sent:
        try:
            return await self._edit(to, sent, message, self._shown(to, sent))
        except _MustGo as error:
            try:
                await self._throttle.call(_method("delete", to), target(to, sent))
            except TelegramError as refusal:
                # In an outage the message is still there, with its buttons, so it must not be forgotten.
                if isinstance(failure := translate(refusal, rich=False, editing=True), Unavailable):
                    raise failure from None
            raise MessageGone(str(error)) from None

    async def _edit(self, to: Address, sent: Sent, message: Outgoing, shown: str, sure: bool = False) -> Sent:
        html, image = self._content(to, message)
        if shown and html.length > CAPTION_LIMIT:
            raise _MustGo("the text is too long to go under the message's picture")
        picture = image or (blank() if shown else None)
        new = picture if picture and picture.name != shown else None
        if new and message.bare and self._files.lacks_id(new):
            raise _MustGo("its picture is out of date, and no other can be uploaded")
        part, content = self._edit_of(html, new, has_picture=bool(shown))
        options = target(to, sent) | {"reply_markup": keyboard(message.screen.buttons)}
        if new:  # Until Telegram answers, either picture may be there.
            self._showing.pop((to.chat, to.viewer, sent.id), None)
        try:
            seconds = _UPLOAD_SECONDS if new else CALL_SECONDS
            self._files.keep_id(new, await self._write(_method("edit", to, part), options | content, seconds))
        except TelegramError as error:
            if mended := self._mended(message, error, new):
                return await self._edit(to, sent, mended, shown, sure)
            if says(error, "no text in the message", "no caption in the message") and not sure:
                # A crash or a lost answer kept us from learning whether the message had got its picture.
                return await self._edit(to, sent, message, "" if shown else SOME_IMAGE, sure=True)
            if not says(error, "message is not modified"):
                failure = _edit_failure(error, to, rich=bool(new))
                # The text must not wait on the blank. Only a first failure by file id is worth a retry.
                hopeless = (TooRich, Unavailable) if shown == SOME_IMAGE or "picture" in content else TooRich
                if new and not image and isinstance(failure, hopeless):
                    failure = _MustGo(f"its picture is out of date, and could not be replaced: {failure}")
                raise failure from None
        return self._shows(to, sent, picture.name if picture else "")

    def _edit_of(self, html: Html, new: Image | None, has_picture: bool) -> tuple[str, Json]:
        """The part of the message that the edit names, and the edit's parameters."""
        caption = {"caption": html.source, "parse_mode": "HTML"}
        if new is None and has_picture:
            return "Caption", caption
        if new is None:
            return "Text", {"text": html.source, "parse_mode": "HTML", "link_preview_options": _NO_PREVIEW}
        media, file = {"type": kind_of(new), **caption}, self._files.get(new)
        if isinstance(file, str):
            return "Media", {"media": media | {"media": file}}
        return "Media", {"media": media | {"media": "attach://picture"}, "picture": file}

    async def delete(self, to: Address, sent: Sent) -> None:
        try:
            try:
                await self._throttle.call(_method("delete", to), target(to, sent))
            except BadRequest as error:
                if not says(error, "can't be deleted"):  # Said of one that is over 48 hours old.
                    raise
                await self._throttle.call(_method("edit", to, "ReplyMarkup"), target(to, sent))
        except TelegramError as error:
            if not (is_missing(error) or says(error, "message is not modified")):
                raise _edit_failure(error, to, rich=False) from None

    def picture_to_add(self, to: Address, sent: Sent, message: Outgoing) -> Image | None:
        """The picture that an edit would put on the message, unless it is there already."""
        shown = self._shown(to, sent)
        picture = None if message.bare else message.image or (blank() if shown else None)
        return picture if picture and picture.name != shown else None

    async def _write(self, method: str, parameters: Json, seconds: float) -> Any:
        result = await self._throttle.call(method, parameters, seconds)
        self._group_limit.note_call(parameters["chat_id"])
        return result

    def _content(self, to: Address, message: Outgoing) -> tuple[Html, Image | None]:
        # In privacy mode, a group's bots are only sure to get the commands that name them.
        suffix, chat = ("", "") if to.private else (f"@{self._username}", to.chat)
        html = render(message.screen.lines, suffix, chat, self._countdowns)
        return html, None if message.bare or html.length > CAPTION_LIMIT else message.image

    def _shown(self, to: Address, sent: Sent) -> str:
        """A stored `Sent.image` may be one edit behind, so it is trusted only to say that there is one."""
        return self._showing.get((to.chat, to.viewer, sent.id), SOME_IMAGE if sent.image else "")

    def _shows(self, to: Address, sent: Sent, image: str) -> Sent:
        if image:
            self._showing[to.chat, to.viewer, sent.id] = image
        return Sent(sent.id, image, ephemeral=sent.ephemeral)

    def _mended(self, message: Outgoing, error: TelegramError, image: Image | None) -> Outgoing | None:
        """What to try at once, if the refusal named something that the call can do without."""
        if not isinstance(error, BadRequest):
            return None
        if refuses_a_link(error):
            screen = links_as_text(message.screen)
            return None if screen == message.screen else message._replace(screen=screen)
        if self._countdowns and says(error, "tg-time"):  # An older server has no such tag.
            self._countdowns = False
            return message
        return message if image and says(error, "file") and self._files.forget_id(image) else None


class _MustGo(MessageGone):
    """The message is still there, but cannot be made true."""


def _edit_failure(error: TelegramError, to: Address, rich: bool) -> Exception:
    failure = translate(error, rich, editing=True)
    if is_missing(error):
        return failure
    # Telegram does not document how it refuses to edit an ephemeral message.
    unexplained = to.viewer and not rich and isinstance(error, BadRequest)
    if unexplained or isinstance(failure, MessageGone):
        return _MustGo(reason_of(error))
    return failure


def _method(verb: str, to: Address, part: str = "") -> str:
    return f"{verb}{'Ephemeral' if to.viewer else ''}Message{part}"
