"""`niuniu doctor --chat discord:CHANNEL`: every kind of call that play uses, tried in one channel."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast

import discord

from niuniu.chat.platform import Address, Counts
from niuniu.model.clock import SystemClock
from niuniu_adapters.discord import commands, permissions
from niuniu_adapters.discord.calls import call, client_options
from niuniu_adapters.discord.connection import Connection
from niuniu_adapters.discord.platform import DiscordPlatform
from niuniu_adapters.discord.rehearsed_presses import Presses
from niuniu_adapters.discord.requests import key_of
from niuniu_adapters.discord.sign_in import configure, explained, find_gateway, log_in
from niuniu_adapters.faults import Fatal
from niuniu_adapters.rehearsal import Rehearsal

_GATEWAY_SECONDS = 30
_PRESSES = "Answer presses, and send ephemeral messages and DMs"

ServerChannel = discord.abc.GuildChannel | discord.Thread


async def rehearse(
    token: str, chat: str, rehearsal: Rehearsal, *, api_url: str | None = None, gateway_url: str | None = None
) -> None:
    if not (chat.isascii() and chat.isdecimal()):
        raise Fatal(
            "A Discord chat is a channel's id, as in discord:123456789012345678. "
            "Switch on Developer Mode, then right-click the channel and choose Copy Channel ID."
        )
    configure(api_url)
    async with discord.Client(**client_options(Counts())) as client:
        with explained():
            await log_in(client, token)
        without = "Check the id, and that the bot is in that server and can see the channel."
        if channel := await rehearsal.step("Find the channel", _find(client, int(chat)), without=without):
            await _Run(client, channel, rehearsal).everything(gateway_url)


async def _find(client: discord.Client, channel_id: int) -> ServerChannel:
    channel = await call(client.fetch_channel(channel_id))
    if not isinstance(channel, ServerChannel) or not isinstance(channel, discord.abc.Messageable):
        raise LookupError("it is not a server's channel, thread or post that takes messages")
    return channel


class _Run:
    def __init__(self, client: discord.Client, channel: ServerChannel, rehearsal: Rehearsal) -> None:
        self._client, self._channel, self._rehearsal = client, channel, rehearsal
        self._step = rehearsal.step
        self._to = Address(key_of(channel.guild.id), str(channel.id))
        clock = SystemClock()
        self._link = Connection(client, clock)
        self._platform = DiscordPlatform(clock)
        self._platform.connections = [self._link]

    async def everything(self, gateway_url: str | None) -> None:
        rehearsal, step = self._rehearsal, self._step
        await step("Check the bot's permissions there", self._check_permissions())
        await step(
            "Read the slash commands", self._read_commands(), without="They could not be tapped in help."
        )
        shards = await step(
            "Find the gateway", find_gateway(self._client, gateway_url), without="Nothing would play."
        )
        await rehearsal.messages(self._platform, self._to)
        if not (shards and rehearsal.press_seconds):
            rehearsal.skip(_PRESSES, rehearsal.why_no_press)
            return
        if shards > 1:
            rehearsal.skip(_PRESSES, "The bot has several shards, and a rehearsal opens one connection.")
            return
        async with self._connecting():
            if await step("Connect to the gateway", self._ready(), without="Nothing would play."):
                alive = self._platform.catch_up(self._to.chat)
                await step("Get a heartbeat acknowledged", alive, without="No clock would ever run out.")
                await Presses(self._platform, self._to, rehearsal).everything()

    async def _check_permissions(self) -> None:
        channel = self._channel
        guild = await call(self._client.fetch_guild(channel.guild.id))
        me = await call(guild.fetch_member(self._client.user.id if self._client.user else 0))
        in_thread = isinstance(channel, discord.Thread)
        governing = await call(guild.fetch_channel(getattr(channel, "parent_id", channel.id)))
        # The base class's answer, since a subclass drops the right to attach along with the right to post.
        allowed = discord.abc.GuildChannel.permissions_for(cast(discord.abc.GuildChannel, governing), me)
        unused = discord.Permissions(send_messages=in_thread, send_messages_in_threads=not in_thread)
        if missing := [name for name, needed in permissions.NEEDED & ~allowed & ~unused if needed]:
            raise PermissionError("it lacks " + ", ".join(name.replace("_", " ").title() for name in missing))

    async def _read_commands(self) -> None:
        held = await commands.registered(self._client)
        self._platform.command_ids = commands.ids_of(held)
        if not commands.is_current(held):
            self._rehearsal.note("They are not this version's. `niuniu run` updates them as it starts.")

    @asynccontextmanager
    async def _connecting(self) -> AsyncIterator[None]:
        connection = asyncio.create_task(self._client.connect(reconnect=False))
        try:
            yield
        finally:
            connection.cancel()
            await asyncio.gather(connection, return_exceptions=True)

    async def _ready(self) -> bool:
        await asyncio.wait_for(self._client.wait_until_ready(), _GATEWAY_SECONDS)
        self._link.in_session = True
        return True
