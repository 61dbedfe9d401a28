"""From an interaction to its answer: hand it to the core, and show as little as tells the person enough."""

import asyncio
import logging
from contextlib import suppress

import discord

from niuniu.app import App
from niuniu.commands.catalogue import COMMANDS, Role
from niuniu.delivery.platform import DeliveryError, MessageGone, Outgoing, Sent
from niuniu.model.outcomes import Confirmation
from niuniu.model.request import Request
from niuniu.model.screen import Answer, Reply
from niuniu.model.tasks import Tasks
from niuniu_adapters.discord import commands
from niuniu_adapters.discord.answering import Answering
from niuniu_adapters.discord.calls import call
from niuniu_adapters.discord.errors import AlreadyAnswered
from niuniu_adapters.discord.messages import RICH
from niuniu_adapters.discord.permissions import at
from niuniu_adapters.discord.platform import DiscordPlatform
from niuniu_adapters.discord.requests import is_genuine, is_private, pressed_message, request_of
from niuniu_adapters.discord.retries import FIRST_RESPONSE_SECONDS, Retries
from niuniu_adapters.discord.tokens import Place

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.5
_SHOWN_BY_THE_TABLE = (
    Confirmation.OPENED,
    Confirmation.JOINED,
    Confirmation.LEFT,
    Confirmation.LEFT_LINE,
    Confirmation.STARTED,
    Confirmation.SEATS,
    Confirmation.MATCH_READY,
    Confirmation.ROBOT_ADDED,
    Confirmation.ROBOT_REMOVED,
    Confirmation.BET,
    Confirmation.BID,
    Confirmation.PASSED,
    Confirmation.DECLARED,
)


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
                    await self._handle(Answering(interaction))
                case discord.InteractionType.autocomplete:
                    await call(interaction.response.autocomplete(commands.suggestions(interaction)))
        except AlreadyAnswered:
            log.debug("An interaction was delivered twice.")
        except DeliveryError as error:
            log.warning("An interaction went unanswered: %s", error)

    async def _handle(self, answering: Answering) -> None:
        interaction = answering.interaction
        made_at = interaction.created_at.timestamp()
        request = self._retries.recognise(request_of(interaction), made_at)
        place = (str(interaction.channel_id), request.person.key)
        if self._app.clock.now() - made_at > FIRST_RESPONSE_SECONDS and not _is_move(request):
            # After a replay the person has been told that it failed, so only a move still counts. Our clock
            # may be wrong, so it is Discord that decides, by refusing the deferral.
            await answering.defer()
        deferral = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._defer, answering)
        try:
            with self._platform.tokens.in_hand(answering, place):
                on = pressed_message(interaction)
                reply = await self._app.handle(request, on=on)
                await self._show(answering, reply, place, on)
        finally:
            deferral.cancel()
            if answering.acknowledged:
                self._retries.answered(request.person.key)

    def _defer(self, answering: Answering) -> None:
        self._deferrals.start(_defer_quietly(answering))

    async def _show(self, answering: Answering, reply: Reply, place: Place, pressed: Sent | None) -> None:
        answers = self._platform.answers
        if _is_shown_already(answering, reply):
            await answering.finish_quietly()
            await answers.clear_note(place)
        else:
            message = await self._app.dress(reply.screen)
            if not (pressed and await self._turn_page(answering, reply, message, pressed)):
                await answers.show(answering, place, self._platform.render(message))
        if pressed and reply.kind is Answer.DONE and not answering.redrew:
            await answers.clear_page(place, pressed.id)  # If it was a menu, its choice has been made.

    async def _turn_page(self, answering: Answering, reply: Reply, message: Outgoing, pressed: Sent) -> bool:
        """Put the reply in the pressed message's place, if that is allowed and the message is still there."""
        if _turns_page(answering, reply):
            allowed = RICH if is_private(answering.interaction) else at(answering.interaction)
            with suppress(MessageGone):
                await answering.redraw(self._platform.render(message, allowed), pressed.image)
                return True
        return False


async def _defer_quietly(answering: Answering) -> None:
    with suppress(DeliveryError):  # The answer itself then fails, and is reported.
        await answering.defer()


def _is_move(request: Request) -> bool:
    command = COMMANDS.get(request.action.command)
    return command is not None and command.role is Role.PLAYING


def _is_shown_already(answering: Answering, reply: Reply) -> bool:
    if reply.shown or reply.kind is Answer.IGNORED:
        return True
    interaction = answering.interaction
    if is_private(interaction):
        return answering.redrew and reply.kind in (Answer.DONE, Answer.SECRET)
    # Whoever types a command may be far from the table, but whoever presses it is looking at it.
    return bool(interaction.message and reply.outcome and reply.outcome.code in _SHOWN_BY_THE_TABLE)


def _turns_page(answering: Answering, reply: Reply) -> bool:
    """Whether the reply may take the place of the pressed message."""
    if not (reply.turns_page and answering.can_redraw) or answering.redrew:
        return False
    if is_private(answering.interaction):
        return True
    return reply.for_everyone and reply.kind is not Answer.SECRET and is_genuine(answering.interaction)
