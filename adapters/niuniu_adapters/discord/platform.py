"""Discord as delivery sees it: sends, edits and deletes, in channels, in DMs and for one viewer."""

import logging
import secrets
from collections.abc import Awaitable

import discord

from niuniu.chat.platform import (
    Address,
    DmsSuspended,
    Limits,
    MessageGone,
    NotInThread,
    Outgoing,
    Platform,
    Rate,
    Route,
    TooRich,
    Unavailable,
    Unreachable,
)
from niuniu.model.clock import MINUTE, Clock, age_of
from niuniu.model.ids import native_id
from niuniu.model.request import Sent
from niuniu_adapters.discord import permissions
from niuniu_adapters.discord.calls import call
from niuniu_adapters.discord.connection import Connection
from niuniu_adapters.discord.errors import Declined, Expired, Forbidden, NoAccess, NotAMember
from niuniu_adapters.discord.markup import NO_COMMANDS
from niuniu_adapters.discord.messages import RICH, Content, render
from niuniu_adapters.discord.replies import PrivateReplies
from niuniu_adapters.discord.requests import NAME
from niuniu_adapters.discord.tokens import Tokens

log = logging.getLogger(__name__)

# Discord allows 5, but discord.py holds back the answer to a call that empties a bucket until it refills.
_CHANNEL = (Rate(4, 5),)
_DM_REST_SECONDS = 10 * MINUTE
_MEMBER_SECONDS = 2


class DiscordPlatform(Platform):
    name = NAME
    # Of Discord's 50 calls a second, 2 are left for looking up members, which delivery does not count.
    limits = Limits(
        group=_CHANNEL, private=_CHANNEL, overall=Rate(48, 1), redraw_seconds=1.5, thrifty_panels=True
    )

    def __init__(self, clock: Clock) -> None:
        self.connections: list[Connection] = []
        """One for each shard, in order. The first one's client makes every call."""
        self.command_ids = NO_COMMANDS
        self.tokens = Tokens(clock)
        self.replies = PrivateReplies(self.tokens, clock)
        self._clock = clock
        self._dms_resume_at = 0.0

    def render(self, message: Outgoing, allowed: discord.Permissions = RICH) -> Content:
        return render(message, allowed, self.command_ids)

    def route(self, to: Address, sent: Sent | None) -> Route:
        if self.tokens.can_edit(sent.id) if sent else self.tokens.can_send((to.channel, to.viewer)):
            return Route.FREE
        return Route.NONE if to.viewer else Route.PACED

    def calls_needed(self, to: Address, sent: Sent | None, message: Outgoing) -> int:
        """A DM channel must be opened before its first message."""
        return 2 if to.private and not (to.channel or (sent and sent.dm_channel)) else 1

    async def send(self, to: Address, message: Outgoing) -> Sent:
        content = self.render(message, self._allowed(to))
        if to.viewer:
            return await self.tokens.send((to.channel, to.viewer), content)
        if to.private:
            return await self._send_dm(to, content, message.nonce)
        try:
            return Sent(await self._post(to.channel, content, message.nonce), content.image_name)
        except MessageGone as error:  # A thread that even a new message does not reopen.
            raise Unreachable(str(error)) from None
        except NoAccess:
            # The gateway describes every channel, hidden or not, but only those threads that the bot is in.
            if (guild := self._guild(to.chat)) and not guild.get_channel_or_thread(int(to.channel)):
                log.warning(
                    "The bot is not in Discord's private thread %s. Mentioning it there adds it.", to.channel
                )
                raise NotInThread("the bot has not been added to the private thread") from None
            raise

    async def edit(self, to: Address, sent: Sent, message: Outgoing) -> Sent:
        content = self.render(message, self._allowed(to))
        if to.viewer:
            self.replies.keep((to.channel, to.viewer), sent.id)
            await self.tokens.defer_in_crowd((to.channel, to.viewer))
        if to.viewer or self.tokens.can_edit(sent.id):
            try:
                await self.tokens.edit(sent, content)
            except Expired as error:
                raise (MessageGone if to.viewer else Unavailable)(str(error)) from None
        else:
            target = await self._message(to, sent)
            await _write(target.edit(**content.to_edit(sent.image)), content.uploads(sent.image))
        return sent._replace(image=content.image_name)

    async def delete(self, to: Address, sent: Sent) -> None:
        if to.viewer:
            await self.tokens.delete(sent.id)
        else:
            await call((await self._message(to, sent)).delete())

    async def catch_up(self, community: str) -> None:
        if not await self._link_of(community).is_alive():
            raise Unavailable("Discord's gateway does not answer")

    async def catch_up_on_dms(self) -> None:
        """Every press in a DM comes through shard 0, whichever shard has the table."""
        if len(self.connections) > 1 and not await self.connections[0].is_alive():
            raise Unavailable("Discord's gateway does not answer")

    async def is_member(self, community: str, person: str) -> bool | None:
        if not (guild := self._guild(community)):
            return None
        try:
            member = await call(guild.fetch_member(int(native_id(person))), seconds=_MEMBER_SECONDS)
        except NotAMember:
            return False
        return not (member.timed_out_until and age_of(self._clock, member.timed_out_until.timestamp()) < 0)

    def link(self, to: Address, sent: Sent | None) -> str:
        channel = f"https://discord.com/channels/{native_id(to.chat)}/{to.channel}"
        return f"{channel}/{sent.id}" if sent else channel

    async def _send_dm(self, to: Address, content: Content, nonce: str) -> Sent:
        if self._clock.now() < self._dms_resume_at:  # Each refusal would count towards a ban of our address.
            raise DmsSuspended("Discord refused the bot's DMs a short while ago")
        try:
            channel = to.channel or await self._open_dm(to)
            return Sent(await self._post(channel, content, nonce, silent=False), content.image_name, channel)
        except DmsSuspended as error:
            if self._dms_resume_at <= self._clock.now():
                log.warning("Hands on Discord are shown in the channel for now, not by DM: %s", error)
            self._dms_resume_at = self._clock.now() + _DM_REST_SECONDS
            raise
        except Declined as error:  # Waiting would hold up the table, and the channel can show a hand.
            raise DmsSuspended(str(error)) from None

    async def _post(self, channel: str, content: Content, nonce: str, silent: bool = True) -> str:
        mentions = discord.AllowedMentions(users=[discord.Object(user) for user in content.notifies])
        sending = self._channel(channel).send(
            **content.to_send(),
            nonce=nonce or secrets.token_hex(8),
            allowed_mentions=mentions,
            silent=silent and not content.notifies,
        )
        return str((await _write(sending, content.uploads())).id)

    async def _message(self, to: Address, sent: Sent) -> discord.PartialMessage:
        channel = sent.dm_channel or to.channel or await self._open_dm(to)
        return self._channel(channel).get_partial_message(int(sent.id))

    async def _open_dm(self, to: Address) -> str:
        return str((await call(self._client.create_dm(discord.Object(native_id(to.chat))))).id)

    def _channel(self, channel: str) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(channel))

    @property
    def _client(self) -> discord.Client:
        return self.connections[0].client

    def _link_of(self, community: str) -> Connection:
        return self.connections[(int(native_id(community)) >> 22) % len(self.connections)]

    def _guild(self, community: str) -> discord.Guild | None:
        return self._link_of(community).client.get_guild(int(native_id(community)))

    def _allowed(self, to: Address) -> discord.Permissions:
        """Discord drops an embed that the bot may not post, and says nothing."""
        known = None if to.private or to.viewer else permissions.cached(self._guild(to.chat), int(to.channel))
        return RICH if known is None else known


async def _write(work: Awaitable[discord.Message], uploads: bool) -> discord.Message:
    try:
        return await call(work, uploads=uploads)
    except Forbidden as error:
        if uploads:  # It may be only the picture that is forbidden.
            raise TooRich(str(error)) from None
        raise
