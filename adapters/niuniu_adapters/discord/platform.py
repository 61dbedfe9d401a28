"""Discord as delivery sees it: sends, edits and deletes, in channels, in DMs and for one viewer."""

import logging
import secrets
from collections.abc import Awaitable
from typing import Any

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
    RoleProblem,
    Route,
    Unavailable,
    Unreachable,
)
from niuniu.model.clock import MINUTE, Clock, age_of
from niuniu.model.ids import native_id
from niuniu.model.request import Sent
from niuniu_adapters.discord import members, permissions
from niuniu_adapters.discord.calls import EDIT_SECONDS, UPLOAD_SECONDS, call, call_with
from niuniu_adapters.discord.connection import Connection
from niuniu_adapters.discord.errors import Declined, Expired, NoAccess
from niuniu_adapters.discord.links import write
from niuniu_adapters.discord.markup import NO_COMMANDS
from niuniu_adapters.discord.messages import RICH, Body, Content, render
from niuniu_adapters.discord.replies import PrivateReplies
from niuniu_adapters.discord.requests import NAME
from niuniu_adapters.discord.tokens import Tokens
from niuniu_adapters.discord.undocumented import request

log = logging.getLogger(__name__)

# Discord allows 5, but discord.py holds back the answer to a call that empties a bucket until it refills.
_CHANNEL = (Rate(4, 5),)
_DM_REST_SECONDS = 10 * MINUTE
_MESSAGES = "/channels/{channel_id}/messages"
_MESSAGE = _MESSAGES + "/{message_id}"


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
            return await self.tokens.send((to.channel, to.viewer), self.tokens.lightened(content, to.channel))
        if to.private:
            return await self._send_dm(to, content, message.nonce)
        self._check_pings(to, content)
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
        try:
            if to.viewer:
                self.replies.adopt(viewer := (to.channel, to.viewer), sent.id)
                content = self.tokens.lightened(content, to.channel, sent.image)
                return await self.tokens.edit_panel(viewer, sent, content)
            if self.tokens.can_edit(sent.id):
                return await self.tokens.edit(sent, content)
        except Expired as error:
            raise (MessageGone if to.viewer else Unavailable)(str(error)) from None
        ids = await self._ids(to, sent)
        await write(lambda form: self._write("PATCH", _MESSAGE, form.to_edit(sent.image), ids), content)
        return sent._replace(image=content.image_name)

    async def delete(self, to: Address, sent: Sent) -> None:
        if to.viewer:
            await self.tokens.delete(sent.id)
        else:
            await call(request(self.client, "DELETE", _MESSAGE, ids=await self._ids(to, sent)))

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
        if not (member := await members.look_up(guild, person)):
            return False
        return not (member.timed_out_until and age_of(self._clock, member.timed_out_until.timestamp()) < 0)

    async def belongs(self, community: str, person: str) -> bool | None:
        if not (guild := self._guild(community)):
            return None
        return await members.look_up(guild, person) is not None

    async def manages(self, community: str, person: str) -> bool | None:
        if not (guild := self._guild(community)):
            return None
        member = await members.look_up(guild, person)
        return member is not None and member.guild_permissions.manage_guild

    async def can_post(self, community: str, channel: str) -> bool | None:
        if not (guild := self._guild(community)):
            return None
        place = guild.get_channel_or_thread(int(channel))
        allowed = permissions.cached(guild, int(channel))
        takes_messages = isinstance(place, discord.abc.Messageable)
        return takes_messages and allowed is not None and permissions.can_post(allowed, place)

    async def role_problem(self, community: str, role: str) -> RoleProblem | None:
        return members.role_problem(members.find_role(self._guild(community), role))

    async def set_role(self, community: str, person: str, role: str, held: bool) -> None:
        await members.set_role(self.client, community, person, role, held)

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
        nonce, ids = nonce or secrets.token_hex(8), {"channel_id": channel}
        posted = await write(
            lambda form: self._write("POST", _MESSAGES, form.to_post(nonce, silent), ids), content
        )
        return str(posted["id"])

    def _write(self, method: str, path: str, body: Body, ids: dict[str, str]) -> Awaitable[Any]:
        writing = request(self.client, method, path, *body, ids=ids)
        return call_with(writing, body.files, UPLOAD_SECONDS if method == "POST" else EDIT_SECONDS)

    async def _ids(self, to: Address, sent: Sent) -> dict[str, str]:
        return {"channel_id": sent.dm_channel or to.channel or await self._open_dm(to), "message_id": sent.id}

    async def _open_dm(self, to: Address) -> str:
        return str((await call(self.client.create_dm(discord.Object(native_id(to.chat))))).id)

    def _check_pings(self, to: Address, content: Content) -> None:
        """Discord shows the mention of a role that the bot may not ping, and notifies nobody."""
        for role_id in content.pings:
            role = members.find_role(self._guild(to.chat), role_id)
            if role and not (role.mentionable or self._allowed(to).mention_everyone):
                log.warning(
                    'Nobody is pinged until Discord\'s role %s has "Allow anyone to @mention".', role_id
                )

    @property
    def client(self) -> discord.Client:
        return self.connections[0].client

    def _link_of(self, community: str) -> Connection:
        return self.connections[(int(native_id(community)) >> 22) % len(self.connections)]

    def _guild(self, community: str) -> discord.Guild | None:
        return self._link_of(community).client.get_guild(int(native_id(community)))

    def _allowed(self, to: Address) -> discord.Permissions:
        """Discord drops an embed that the bot may not post, and says nothing."""
        known = None if to.private or to.viewer else permissions.cached(self._guild(to.chat), int(to.channel))
        return RICH if known is None else known
