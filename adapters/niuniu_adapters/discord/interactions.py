"""From an interaction to its answer: hand it to the core, and show as little as tells the person enough."""

import asyncio
import logging
from contextlib import suppress

import discord

from niuniu.app import App
from niuniu.chat.platform import DeliveryError, MessageGone
from niuniu.commands.catalogue import COMMANDS, Policy, Role, policy_of
from niuniu.model.clock import age_of
from niuniu.model.request import Request
from niuniu.model.screen import Reply, ReplyKind
from niuniu.model.tasks import Tasks
from niuniu_adapters.discord import commands
from niuniu_adapters.discord.errors import AlreadyAnswered
from niuniu_adapters.discord.messages import Body
from niuniu_adapters.discord.permissions import at
from niuniu_adapters.discord.platform import DiscordPlatform
from niuniu_adapters.discord.requests import is_genuine, request_of
from niuniu_adapters.discord.responder import Responder
from niuniu_adapters.discord.retries import FIRST_RESPONSE_SECONDS, Retries
from niuniu_adapters.discord.webhook import Response

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.5


class Interactions:
    def __init__(self, app: App, platform: DiscordPlatform) -> None:
        self._app = app
        self._platform = platform
        self._retries = Retries()
        self.deferrals = Tasks()

    async def handle(self, interaction: discord.Interaction) -> None:
        late = age_of(self._app.clock, interaction.created_at.timestamp()) > FIRST_RESPONSE_SECONDS
        responder = Responder(interaction, self._platform.client, late)
        try:
            match interaction.type:
                case discord.InteractionType.application_command | discord.InteractionType.component:
                    await self._handle(interaction, responder, late)
                case discord.InteractionType.autocomplete:
                    choices = Body({"choices": commands.suggestions(interaction)})
                    await responder.token.respond(Response.SUGGESTIONS, choices, FIRST_RESPONSE_SECONDS)
        except AlreadyAnswered:
            log.debug("An interaction was delivered twice.")
        except DeliveryError as error:
            log.warning("An interaction went unanswered: %s", error)

    async def _handle(self, interaction: discord.Interaction, responder: Responder, late: bool) -> None:
        request = self._retries.recognise(request_of(interaction), interaction.created_at.timestamp())
        viewer, is_move = (responder.token.channel, request.person.key), _is_move(request)
        if late and not is_move:
            # After a replay the person has been told that it failed, so only a move still counts. Our clock
            # may be wrong, so it is Discord that decides, by refusing the deferral.
            await responder.defer()
        spare = is_move and Policy.BRINGS_PANEL not in policy_of(request.action.command)
        deferral = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._defer, responder)
        try:
            with self._platform.tokens.responding(responder, viewer, spare):
                await self._show(interaction, responder, request, await self._app.handle(request))
        finally:
            deferral.cancel()
            if responder.acknowledged:
                self._retries.answered(request.person.key)

    def _defer(self, responder: Responder) -> None:
        self.deferrals.start(_defer_quietly(responder))

    async def _show(
        self, interaction: discord.Interaction, responder: Responder, request: Request, reply: Reply
    ) -> None:
        platform, replies = self._platform, self._platform.replies
        viewer, pressed = (responder.token.channel, request.person.key), request.on
        if reply.shown:
            await responder.finish_quietly()
            await replies.clear_outdated(viewer, reply)
        else:
            message = await self._app.with_picture(reply.screen)
            if pressed and _turns_page(interaction, responder, reply):
                if responder.on_public:
                    page = platform.render(message, at(interaction))
                else:
                    page = platform.tokens.lightened(platform.render(message), viewer[0], pressed.image)
                with suppress(MessageGone):
                    await responder.redraw(page, pressed.image)
                    replies.keep(viewer, pressed.id)
                    return
            await replies.show(responder, viewer, reply, platform.render(message), _is_move(request))
        if pressed and reply.kind is ReplyKind.DONE and not responder.redrew:
            await replies.clear_menu(pressed.id)  # If it was one, its choice has been made.


async def _defer_quietly(responder: Responder) -> None:
    """When the bot is this slow a crowd may be waiting, and a channel has too few follow-ups for one."""
    try:
        await responder.defer(thinking=responder.on_public)
    except DeliveryError as error:
        log.info("An interaction could not be deferred: %s", error)


def _is_move(request: Request) -> bool:
    command = COMMANDS.get(request.action.command)
    return command is not None and command.role is Role.PLAYING


def _turns_page(interaction: discord.Interaction, responder: Responder, reply: Reply) -> bool:
    """Whether the reply may take the place of the pressed message."""
    if not (reply.turns_page and responder.can_redraw) or responder.redrew:
        return False
    if not responder.on_public:
        return True
    return reply.for_everyone and reply.kind is not ReplyKind.SECRET and is_genuine(interaction)
