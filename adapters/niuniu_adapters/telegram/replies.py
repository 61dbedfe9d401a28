"""Where a Reply goes. Toasts and ephemeral messages are private and cost the group none of its few calls."""

import logging
from dataclasses import replace

from telegram.error import BadRequest, RetryAfter, TelegramError

from niuniu.app import App
from niuniu.chat.delivery.replies import has_link
from niuniu.chat.platform import Address, Route
from niuniu.commands.catalogue import Policy, policy_of
from niuniu.model.clock import sleep
from niuniu.model.request import Account, Request, Sent
from niuniu.model.screen import BRIEF_LIMIT, Reply, ReplyKind, Screen
from niuniu.model.text import shorten, units
from niuniu.views.widgets import CAPTION_LIMIT
from niuniu_adapters.telegram.errors import reason_of, wait_of
from niuniu_adapters.telegram.markup import toast_text
from niuniu_adapters.telegram.platform import TelegramPlatform
from niuniu_adapters.telegram.recent import Recent
from niuniu_adapters.telegram.wire import Api

log = logging.getLogger(__name__)

# Delivery does not see toasts, so they have their own few retries, within the seconds that a press lives.
_TOAST_PAUSES = (0, 0, 1, 2)
_TOAST_WAIT_LIMIT = 10


class Replies:
    def __init__(self, app: App, api: Api, platform: TelegramPlatform) -> None:
        self._app = app
        self._api = api
        self._platform = platform
        self._last_look: Recent[str, str] = Recent()
        """By person, the round in which they last pressed My hand."""

    def to_message(self, request: Request, typed: Sent, reply: Reply) -> None:
        if reply.kind is ReplyKind.IGNORED:
            return
        if reply.shown and not typed.ephemeral:
            self._app.react(_here(request), typed.id)
        elif not reply.shown:
            personal = (
                typed.ephemeral
                or reply.kind is ReplyKind.REFUSED
                or Policy.PERSONAL in policy_of(request.action.command)
            )
            self._say(request, reply, personal, reply_to="" if typed.ephemeral else typed.id)

    async def to_press(self, request: Request, reply: Reply, query_id: str, pressed: Sent | None) -> None:
        toast = _brief(reply)
        in_private = not request.community or bool(pressed and pressed.ephemeral)
        # A file, and the text beside it, are for keeping: an alert can be neither saved nor copied.
        worth_a_message = in_private or (reply.screen.file and self._can_be_ephemeral(request))
        personal_link = reply.kind is ReplyKind.SECRET and has_link(reply.screen)
        if not reply.shown and (
            not toast or personal_link or (reply.kind is ReplyKind.INFO and worth_a_message)
        ):
            page = pressed if reply.turns_page and not reply.screen.file else None  # No edit attaches a file.
            self._say(request, reply, in_private or not (page or reply.for_everyone), replacing=page)
            toast = ""
        await self._toast(query_id, toast, self._needs_alert(request, reply, in_private))

    def close_menu(self, request: Request, reply: Reply, menu: Sent) -> None:
        """What was chosen takes the ephemeral menu's place, so that its Finish is not left lying about."""
        by = request.person.key
        self._app.say(_here(request)._replace(viewer=by), Screen(reply.screen.lines), by, replace=menu)

    async def dismiss(self, query_id: str) -> None:
        await self._toast(query_id)

    def _needs_alert(self, request: Request, reply: Reply, in_private: bool) -> bool:
        """An alert stays until it is dismissed, which costs a tap."""
        if reply.kind is ReplyKind.REFUSED or (reply.lingers and not reply.shown):
            return True
        if Policy.SHOWS_HAND not in policy_of(request.action.command) or in_private:
            return reply.kind is ReplyKind.INFO and not reply.shown
        # Telegram does not promise to deliver an ephemeral panel, and someone who asks twice has not got it.
        again = self._last_look.get(request.person.key) == request.action.round
        self._last_look[request.person.key] = request.action.round
        return again or not (reply.shown and self._platform.has_ephemeral(_here(request).chat))

    async def _toast(self, query_id: str, text: str = "", alert: bool = False) -> None:
        """Even an empty one is needed, to stop the button's spinner."""
        wait = 0.0
        for least in _TOAST_PAUSES:
            await sleep(self._app.clock, max(wait, least))
            try:
                await self._api.call(
                    "answerCallbackQuery",
                    callback_query_id=query_id,
                    text=shorten(text, BRIEF_LIMIT) or None,
                    show_alert=(alert and bool(text)) or None,
                )
            except TelegramError as error:
                failure, wait = reason_of(error), wait_of(error) if isinstance(error, RetryAfter) else 0
                if isinstance(error, BadRequest) or wait > _TOAST_WAIT_LIMIT:
                    break
            else:
                return
        log.info("Telegram did not take the answer to a press: %s", failure)

    def _say(
        self,
        request: Request,
        reply: Reply,
        personal: bool,
        reply_to: str = "",
        replacing: Sent | None = None,
    ) -> None:
        """In a group, a `personal` answer is ephemeral where it can be, and public where it cannot."""
        if reply.screen.file and units(reply.screen.text) > CAPTION_LIMIT:
            # No caption can hold the text, so the file goes ahead under its title.
            file = Screen(reply.screen.lines[:1], file=reply.screen.file)
            self._say(request, reply._replace(screen=file), personal)
            reply = reply._replace(screen=replace(reply.screen, file=None))
        by, here, secret = request.person.key, _here(request), reply.kind is ReplyKind.SECRET
        public = reply.public if secret else reply.screen
        on_ephemeral = bool(replacing and replacing.ephemeral)
        if not request.community:
            self._app.say(here, reply.screen, by, replace=replacing)
        elif on_ephemeral or ((personal or secret) and self._can_be_ephemeral(request)):
            replacing = replacing if on_ephemeral else None
            self._app.say(here._replace(viewer=by), reply.screen, by, reply_to, replacing, public, secret)
        elif secret:
            self._app.say(Address(by, private=True), reply.screen, by)
            if public:
                self._app.say(here, public, by, reply_to)
        else:
            self._app.say(here, reply.screen, by, reply_to, replacing)

    def _can_be_ephemeral(self, request: Request) -> bool:
        """Whether an ephemeral message could be sent to the person now."""
        if not request.community or request.person.account is not Account.HUMAN:
            return False
        return (
            self._platform.route(_here(request)._replace(viewer=request.person.key), None) is not Route.NONE
        )


def _here(request: Request) -> Address:
    if request.community:
        return Address(request.community.key, request.channel)
    return Address(request.person.key, private=True)


def _brief(reply: Reply) -> str:
    """The toast's text. Where it is the whole Screen, its commands get their slashes if those fit."""
    if reply.brief != reply.screen.text:
        return reply.brief
    text = toast_text(reply.screen.lines)
    return text if units(text) <= BRIEF_LIMIT else reply.brief
