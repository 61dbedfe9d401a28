"""The part of a rehearsal that needs the host to press: a round's private calls, in the order of play.

A press has only one first response, and play relies on three kinds, so the host presses three times.
"""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import replace

import discord

from niuniu.chat.platform import Address, Outgoing, TooRich
from niuniu.model.request import Sent
from niuniu.model.screen import RolePicker, Span, Style
from niuniu_adapters.discord.platform import DiscordPlatform
from niuniu_adapters.discord.requests import key_of
from niuniu_adapters.discord.responder import Responder
from niuniu_adapters.rehearsal import Rehearsal

_BURST_EDITS = 8
_NO_PLAY = "Nothing would play."
_NO_PICTURE = "Players would read their cards as text."


class Presses:
    def __init__(self, platform: DiscordPlatform, to: Address, rehearsal: Rehearsal) -> None:
        self._platform, self._to, self._rehearsal = platform, to, rehearsal
        self._step = rehearsal.step
        self._here = to
        """The channel as the host alone sees it, once they have pressed."""

    async def everything(self) -> None:
        platform, to, step = self._platform, self._to, self._step
        if not (table := await step("Send a button to press", platform.send(to, self._invitation(1)))):
            return
        try:
            if panel := await self._bring_panel(table):
                await self._play_on(panel)
                await self._reach(self._here.viewer)
        finally:
            await step("Delete the button", platform.delete(to, table), without="Delete it by hand.")

    async def _bring_panel(self, table: Sent) -> Sent | None:
        async with self._press(table) as press:
            if not press:
                return None
            sending = self._platform.send(self._here, self._invitation(2))
            return await self._step("Answer a press with an ephemeral panel", sending, without=_NO_PLAY)

    async def _play_on(self, panel: Sent) -> None:
        platform, here, step = self._platform, self._here, self._step
        dealing = platform.edit(here, panel, await self._pictured(self._invitation(2), "Deal"))
        panel = (
            await step("Deal a picture into the panel", _with_picture(dealing), without=_NO_PICTURE) or panel
        )
        picked = await self._pictured(self._invitation(3), "Pick")
        async with self._press(panel) as press:
            if press:
                picking = _with_picture(platform.edit(here, panel, picked))
                what = "Answer a press on the panel by editing it, with a picture"
                panel = await step(what, picking, without=_NO_PICTURE) or panel
        if press:
            await self._acknowledge(panel)
        await step(
            f"Edit the panel {_BURST_EDITS} times in a burst", self._burst(panel), without="It would lag."
        )
        picker = replace(self._heading().screen, role_picker=RolePicker("Roles", Rehearsal.PRESS_DATA))
        await step("Show a role picker", platform.edit(here, panel, Outgoing(picker)))
        moving = platform.send(here, self._heading())
        moved = await step("Move the panel down", moving, without="It would stay above the results.")
        await step("Delete the old panel", platform.delete(here, panel))
        if moved:
            await step("Delete the new panel", platform.delete(here, moved))

    async def _acknowledge(self, panel: Sent) -> None:
        async with self._press(panel) as press:
            if press:
                await self._step("Acknowledge a press that changes nothing", press.defer())

    async def _burst(self, panel: Sent) -> None:
        for number in range(1, _BURST_EDITS + 1):
            await self._platform.edit(self._here, panel, self._heading(Span(f"Edit {number}.")))

    async def _reach(self, person: str) -> None:
        """The calls that are about the person who pressed."""
        platform, to, rehearsal, step = self._platform, self._to, self._rehearsal, self._step
        await step(
            "Look up a member", platform.is_member(to.chat, person), without="A ban could go unnoticed."
        )
        mention = self._heading(Span("you", Style.MENTION, ref=person))
        if sent := await step("Notify a person by mention", platform.send(to, mention)):
            await step("Delete the mention", platform.delete(to, sent), without="Delete it by hand.")
        rehearsal.note("As ephemeral messages:")
        await rehearsal.messages(platform, self._here)
        await rehearsal.messages(platform, Address(person, private=True))

    def _heading(self, *line: Span) -> Outgoing:
        screen = self._rehearsal.invitation
        return Outgoing(replace(screen, lines=(screen.lines[0], line), buttons=()))

    def _invitation(self, number: int) -> Outgoing:
        screen = self._rehearsal.invitation
        return Outgoing(replace(screen, lines=(*screen.lines, (Span(f"Press {number} of 3."),))))

    async def _pictured(self, message: Outgoing, name: str) -> Outgoing:
        """Under a new name, a picture is uploaded again."""
        image = (await self._rehearsal.sample("still")).image
        return message._replace(image=image and replace(image, name=f"{name}-{image.name}"))

    @asynccontextmanager
    async def _press(self, on: Sent) -> AsyncIterator[Responder | None]:
        """The host's next press on a message, offered to the platform as it is in play."""

        def is_on_it(interaction: discord.Interaction) -> bool:
            return interaction.message is not None and str(interaction.message.id) == on.id

        client, seconds = self._platform.client, self._rehearsal.press_seconds
        try:
            interaction = await client.wait_for("interaction", check=is_on_it, timeout=seconds)
        except TimeoutError:
            self._rehearsal.skip("Answer a press", f"Nobody pressed the button within {seconds:g} s.")
            yield None
            return
        self._here = here = self._to._replace(viewer=key_of(interaction.user.id))
        responder = Responder(interaction, client)
        with self._platform.tokens.responding(responder, (here.channel, here.viewer)):
            yield responder


async def _with_picture(editing: Awaitable[Sent]) -> Sent:
    """Play falls back on text by itself, which a rehearsal must not take for success."""
    if not (sent := await editing).image:
        raise TooRich("it went without its picture")
    return sent
