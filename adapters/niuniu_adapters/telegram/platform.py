"""Telegram as delivery sees it: its limits, and its ordinary and ephemeral messages.

A server that has no ephemeral messages would post one to the whole group. So a send never carries a secret:
it carries a placeholder, and the cards, their picture or a personal link follow in `editEphemeralMessage…`,
which no server can make public.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from telegram.error import BadRequest, TelegramError

from niuniu.chat.platform import (
    Address,
    DeliveryError,
    Limits,
    MessageGone,
    Outgoing,
    Platform,
    Rate,
    Rejected,
    Route,
    SlowDown,
    TooRich,
    Unreachable,
)
from niuniu.model.clock import HOUR, Clock
from niuniu.model.request import Sent
from niuniu.model.screen import Screen, Span
from niuniu.model.text import units
from niuniu_adapters.telegram import topics
from niuniu_adapters.telegram.backlog import Backlog
from niuniu_adapters.telegram.ephemerals import Ephemerals
from niuniu_adapters.telegram.errors import is_missing, lacks_method, translate
from niuniu_adapters.telegram.files import Files
from niuniu_adapters.telegram.ids import NAME, number_of, target
from niuniu_adapters.telegram.lookups import Members, is_moderator
from niuniu_adapters.telegram.lost_sends import LostSends
from niuniu_adapters.telegram.markup import CAPTION_LIMIT
from niuniu_adapters.telegram.messages import Messages
from niuniu_adapters.telegram.recent import Recent
from niuniu_adapters.telegram.throttle import OVERALL_RATE, Throttle
from niuniu_adapters.telegram.wire import Api

log = logging.getLogger(__name__)

# About one message a second to a chat, where short bursts pass; 20 a minute to a group; 30 a second in all.
LIMITS = Limits(
    group=(Rate(20, 60), Rate(2, 2)),
    private=(Rate(2, 2),),
    overall=OVERALL_RATE,
    shared_by_channels=True,
    redraw_seconds=5,
    scarce=True,
    thrifty_panels=True,
    ephemeral=False,
    presses_prove_membership=False,
)
ACCEPTED = [{"type": "emoji", "emoji": "👌"}]
_PLACEHOLDER = Outgoing(Screen(((Span("🐂 …"),),)), secret=False)


class TelegramPlatform(Platform):
    name = NAME
    limits = LIMITS

    def __init__(self, api: Api, clock: Clock) -> None:
        self.ephemerals = Ephemerals(clock)
        self.topics = topics.Topics()
        self.backlog = Backlog(api)
        self.members = Members(api)
        self.files = Files()
        self._api = api
        self._clock = clock
        self._throttle = Throttle(api)
        self.lost_sends = LostSends(self._throttle)
        self._messages = Messages(self._throttle, self.files, self.ephemerals.group_limit, api.username)
        self._first_ephemeral = asyncio.Lock()
        self._placeholders: Recent[Address, Sent] = Recent()
        """Those whose edit failed, kept for the next try."""
        self._no_reactions_until: Recent[str, float] = Recent()

    async def send(self, to: Address, message: Outgoing) -> Sent:
        if to.viewer:
            with self._pausing_on_429(to):
                sent = await self._send_ephemeral(to, message)
        else:
            send = partial(self._messages.send, to, message, topics.destination(to, message.reply_to))
            async with self.files.one_upload(message.image):
                sent = await self.lost_sends.send_once(to, message, send)
        self.topics.remember(to, sent)
        return sent

    async def edit(self, to: Address, sent: Sent, message: Outgoing) -> Sent:
        self.topics.remember(to, sent)
        if to.viewer:
            with self._pausing_on_429(to):
                return await self._edit_ephemeral(to, sent, message)
        async with self.files.one_upload(self._messages.picture_to_add(to, sent, message)):
            return await self._messages.edit(to, sent, message)

    async def delete(self, to: Address, sent: Sent) -> None:
        if to.viewer and self.ephemerals.was_replaced(to, sent):
            raise MessageGone("the ephemeral message has expired")
        await self._messages.delete(to, sent)

    async def react(self, to: Address, message_id: str) -> None:
        if self._no_reactions_until.get(to.chat, 0) > self._clock.now():
            raise Rejected("this group has turned the reaction off")
        try:
            await self._throttle.call(
                "setMessageReaction", target(to, Sent(message_id)) | {"reaction": ACCEPTED}
            )
        except TelegramError as error:
            if (isinstance(error, BadRequest) and not is_missing(error)) or lacks_method(error):
                self._no_reactions_until[to.chat] = self._clock.now() + HOUR
            raise translate(error, rich=False, editing=True) from None

    def route(self, to: Address, sent: Sent | None) -> Route:
        """While ephemeral messages are paused, one that exists can still be deleted, though not edited."""
        if sent or not to.viewer or (to in self._placeholders and self.ephemerals.usable_in(to.chat)):
            return Route.PACED
        return Route.PACED if self.ephemerals.parameters(to) else Route.NONE

    def has_ephemeral(self, community: str) -> bool:
        return bool(self.ephemerals.supported) and self.ephemerals.usable_in(community)

    async def catch_up(self, community: str) -> None:
        await self.backlog.confirm()

    async def is_member(self, community: str, person: str) -> bool | None:
        return await self.members.may_play(number_of(community), number_of(person))

    async def manages(self, community: str, person: str) -> bool | None:
        return await is_moderator(self._api, number_of(community), number_of(person))

    def link(self, to: Address, sent: Sent | None) -> str:
        return topics.link(to, sent)

    def dm_link(self) -> str:
        return f"https://t.me/{self._api.username}?start=hand"

    # Ephemeral messages

    async def _send_ephemeral(self, to: Address, message: Outgoing) -> Sent:
        kept = self._placeholders.pop(to, None)
        placeholder = kept or await self._try_the_server(to, message)
        if placeholder and not _fits_an_edit(message):
            with suppress(MessageGone):
                await self._messages.delete(to, placeholder)
            placeholder = None
        if not message.secret and placeholder is None:
            return await self._send_harmless(to, message)
        placeholder = placeholder or await self._send_harmless(to, _placeholder_for(message))
        try:
            return await self._edit_ephemeral(to, placeholder, message)
        except MessageGone as error:
            if kept:
                return await self._send_ephemeral(to, message)
            raise Unreachable(f"the ephemeral message could not be filled in: {error}") from None
        except DeliveryError:
            self._placeholders[to] = placeholder
            raise

    async def _try_the_server(self, to: Address, message: Outgoing) -> Sent | None:
        """Sends the process's first placeholder, alone, so that an older server shows the group only one."""
        async with self._first_ephemeral:
            if self.ephemerals.supported is None:
                return await self._send_harmless(to, _placeholder_for(message))
        return None

    async def _send_harmless(self, to: Address, message: Outgoing) -> Sent:
        if (parameters := self.ephemerals.parameters(to)) is None:
            raise Unreachable("no ephemeral message can be sent to this person now")
        where = topics.destination(to, message.reply_to) | parameters
        try:
            sent = await self._messages.send(to, message, where)
        except (Rejected, MessageGone, Unreachable) as error:
            self.ephemerals.refused(to)
            raise Unreachable(str(error)) from None
        self.ephemerals.supported = sent.ephemeral
        if not sent.ephemeral:
            log.info("This Telegram server has no ephemeral messages. Hands go by DM and in alerts.")
            with suppress(DeliveryError):
                await self._messages.delete(to._replace(viewer=""), sent)
            raise Unreachable("this server has no ephemeral messages")
        self.ephemerals.remember(to, sent)
        return sent

    async def _edit_ephemeral(self, to: Address, sent: Sent, message: Outgoing) -> Sent:
        if self.ephemerals.was_replaced(to, sent):
            raise MessageGone("the ephemeral message has expired")
        if not self.ephemerals.usable_in(to.chat):
            raise Unreachable("ephemeral messages are paused in this group")
        try:
            edited = await self._messages.edit(to, sent, message)
        except TooRich:
            # Telegram's code for an expired message is unpublished, so only an edit without the picture tells
            # whether the picture was at fault.
            await self._messages.edit(to, sent, message._replace(image=None))
            raise
        if self.ephemerals.supported is None:  # It was sent before a restart, to this same server.
            self.ephemerals.supported = True
        return edited

    @contextmanager
    def _pausing_on_429(self, to: Address) -> Iterator[None]:
        try:
            yield
        except SlowDown as error:
            self.ephemerals.pause(to.chat)
            raise Unreachable(f"a 429 has paused ephemeral messages: {error}") from None


def _placeholder_for(message: Outgoing) -> Outgoing:
    return _PLACEHOLDER._replace(reply_to=message.reply_to)


def _fits_an_edit(message: Outgoing) -> bool:
    """An ephemeral message cannot be edited to more than a caption's length."""
    return not message.screen.file and units(message.screen.text) <= CAPTION_LIMIT
