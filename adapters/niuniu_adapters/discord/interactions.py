"""From an interaction to its answer: hand it to the core, and show as little as tells the person enough."""

import asyncio
import logging
from contextlib import suppress

import discord

from niuniu.app import App
from niuniu.chat.platform import DeliveryError, MessageGone, Outgoing
from niuniu.commands.catalogue import COMMANDS, Role
from niuniu.model.clock import age_of
from niuniu.model.request import Request, Sent
from niuniu.model.screen import Reply, ReplyKind
from niuniu.model.tasks import Tasks
from niuniu_adapters.discord import commands
from niuniu_adapters.discord.calls import call
from niuniu_adapters.discord.errors import AlreadyAnswered
from niuniu_adapters.discord.messages import RICH
from niuniu_adapters.discord.permissions import at
from niuniu_adapters.discord.platform import DiscordPlatform
from niuniu_adapters.discord.requests import is_genuine, is_private, request_of
from niuniu_adapters.discord.responder import Responder
from niuniu_adapters.discord.retries import FIRST_RESPONSE_SECONDS, Retries
from niuniu_adapters.discord.tokens import Viewer

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.5


class Interactions:
    def __init__(self, app: App, platform: DiscordPlatform) -> None:
        self._app = app
        self._platform = platform
        self._retries = Retries()
        self._deferrals = Tasks()

    async def handle(self, interaction: discord.Interaction) -> None:
        try:
            match interaction.type:
                case discord.InteractionType.application_command | discord.InteractionType.component:
                    await self._handle(Responder(interaction))
                case discord.InteractionType.autocomplete:
                    await call(interaction.response.autocomplete(commands.suggestions(interaction)))
        except AlreadyAnswered:
            log.debug("An interaction was delivered twice.")
        except DeliveryError as error:
            log.warning("An interaction went unanswered: %s", error)

    async def _handle(self, responder: Responder) -> None:
        interaction = responder.interaction
        made_at = interaction.created_at.timestamp()
        request = self._retries.recognise(request_of(interaction), made_at)
        viewer = (str(interaction.channel_id), request.person.key)
        if age_of(self._app.clock, made_at) > FIRST_RESPONSE_SECONDS and not _is_move(request):
            # After a replay the person has been told that it failed, so only a move still counts. Our clock
            # may be wrong, so it is Discord that decides, by refusing the deferral.
            await responder.defer()
        deferral = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._defer, responder)
        try:
            with self._platform.tokens.responding(responder, viewer):
                await self._show(responder, await self._app.handle(request), viewer, request.on)
        finally:
            deferral.cancel()
            if responder.acknowledged:
                self._retries.answered(request.person.key)

    def _defer(self, responder: Responder) -> None:
        self._deferrals.start(_defer_quietly(responder))

    async def _show(self, responder: Responder, reply: Reply, viewer: Viewer, pressed: Sent | None) -> None:
        replies = self._platform.replies
        if reply.shown:
            await responder.finish_quietly()
            await replies.clear_note(viewer)
        else:
            message = await self._app.with_picture(reply.screen)
            if not (pressed and await self._turn_page(responder, reply, message, pressed)):
                await replies.show(responder, viewer, self._platform.render(message))
        if pressed and reply.kind is ReplyKind.DONE and not responder.redrew:
            await replies.clear_page(viewer, pressed.id)  # If it was a menu, its choice has been made.

    async def _turn_page(self, responder: Responder, reply: Reply, message: Outgoing, pressed: Sent) -> bool:
        """Put the reply in the pressed message's place, if that is allowed and the message is still there."""
        if _turns_page(responder, reply):
            allowed = RICH if is_private(responder.interaction) else at(responder.interaction)
            with suppress(MessageGone):
                await responder.redraw(self._platform.render(message, allowed), pressed.image)
                return True
        return False


async def _defer_quietly(responder: Responder) -> None:
    with suppress(DeliveryError):  # The answer itself then fails, and is reported.
        await responder.defer()


def _is_move(request: Request) -> bool:
    command = COMMANDS.get(request.action.command)
    return command is not None and command.role is Role.PLAYING


def _turns_page(responder: Responder, reply: Reply) -> bool:
    """Whether the reply may take the place of the pressed message."""
    if not (reply.turns_page and responder.can_redraw) or responder.redrew:
        return False
    if is_private(responder.interaction):
        return True
    return reply.for_everyone and reply.kind is not ReplyKind.SECRET and is_genuine(responder.interaction)
