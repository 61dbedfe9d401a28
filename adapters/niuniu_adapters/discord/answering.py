"""Answering one interaction.

Discord allows one first response, within three seconds. It goes to whichever comes first: the redraw of the
pressed message, the reply, or a deferral. Whatever comes after it uses the interaction's webhook.
"""

import asyncio
import contextlib
from dataclasses import replace

from discord import InteractionResponseType as Response

from niuniu.delivery.platform import DeliveryError, MessageGone, Outgoing, Sent, TooRich
from niuniu.model.screen import Answer, Reply
from niuniu_adapters.discord.errors import AlreadyAnswered
from niuniu_adapters.discord.interaction import Interaction
from niuniu_adapters.discord.payloads import EPHEMERAL, RICH, Payload, render
from niuniu_adapters.discord.wire import Hook

DEFER_SECONDS = 1.5
_QUICK_UPLOAD_BYTES = 64_000


class Answering:
    """Use it as a context manager, which keeps the deadline."""

    def __init__(self, interaction: Interaction, hook: Hook) -> None:
        self.finished = asyncio.Event()
        self._interaction = interaction
        self._hook = hook
        self._pressed = interaction.pressed is not None
        self._flags = 0 if interaction.alone else EPHEMERAL
        self._tried = False
        self._responded = False
        self._carried = False
        self._deferral: asyncio.Task[None] | None = None

    async def __aenter__(self) -> "Answering":
        self._timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._start_deferring)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._timer.cancel()
        if self._deferral:
            self._deferral.cancel()
        self.finished.set()

    async def carry(self, sent: Sent, message: Outgoing) -> Sent:
        image = await self._redraw(message, sent.image)
        self._carried = True
        return replace(sent, image=image)

    def needs(self, reply: Reply) -> bool:
        """A private message that has just been redrawn is answer enough."""
        return not (
            self._carried and self._interaction.private and reply.kind in (Answer.DONE, Answer.SECRET)
        )

    async def reply(self, reply: Reply, message: Outgoing) -> None:
        in_place = reply.turns_page and self._may_replace(reply)
        try:
            await self._show(message, in_place)
        except TooRich:
            await self._show(replace(message, bare=True), in_place)

    def _may_replace(self, reply: Reply) -> bool:
        if not self._pressed or self._carried:
            return False
        if self._interaction.private:
            return True
        return reply.for_everyone and reply.kind is not Answer.SECRET and self._interaction.genuine

    async def _show(self, message: Outgoing, in_place: bool) -> None:
        if in_place:
            with contextlib.suppress(MessageGone):
                await self._redraw(message, self._interaction.picture)
                return
        payload = render(message)
        private = payload.having(flags=self._flags)
        if await self._respond(Response.channel_message, private):
            return
        if self._pressed:
            await self._hook.follow_up(private)
        else:
            await self._hook.edit(payload)  # The deferral has already fixed who sees it.

    async def _redraw(self, message: Outgoing, shown: str) -> str:
        payload = render(message, RICH if self._interaction.private else self._interaction.allowed, shown)
        if not await self._respond(Response.message_update, payload):
            await self._hook.edit(payload)
        return payload.image

    async def _respond(self, kind: Response, payload: Payload) -> bool:
        """Make `payload` the first response, or return False if that has gone to something else."""
        self._timer.cancel()
        if sum(len(file.data) for file in payload.files) > _QUICK_UPLOAD_BYTES:
            self._start_deferring()
        if self._deferral:
            await self._deferral
        if self._responded:
            return False
        return await self._try_first(kind, payload)

    async def _try_first(self, kind: Response, payload: Payload) -> bool:
        tried, self._tried = self._tried, True
        try:
            await self._hook.respond(kind, payload)
        except AlreadyAnswered:
            if not tried:
                raise
            self._responded = True  # An earlier try got through, although it seemed to fail.
            return False
        self._responded = True
        return True

    def _start_deferring(self) -> None:
        if not (self._responded or self._deferral):
            self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # For a press, this kind leaves both ways open: to redraw its message, and to add a private one.
        kind = Response.deferred_message_update if self._pressed else Response.deferred_channel_message
        with contextlib.suppress(DeliveryError):  # The answer itself then tries, and reports its failure.
            await self._try_first(kind, Payload({} if self._pressed else {"flags": self._flags}))
