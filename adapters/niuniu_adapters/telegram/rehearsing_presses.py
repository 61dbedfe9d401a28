"""The steps of a Telegram rehearsal that need the host to press a button."""

import asyncio
from functools import partial

from niuniu.chat.platform import Address, Outgoing
from niuniu.model.clock import SystemClock
from niuniu.model.request import Sent
from niuniu.model.screen import Screen, Span, Style
from niuniu_adapters.rehearsal import Rehearsal
from niuniu_adapters.telegram.ids import key_of, number_of, sent_of
from niuniu_adapters.telegram.platform import TelegramPlatform
from niuniu_adapters.telegram.polling import BATCH
from niuniu_adapters.telegram.router import UPDATE_KINDS
from niuniu_adapters.telegram.wire import Api, Json

PAUSE_SECONDS = 1
"""Between calls to one chat, which is the pace that Telegram asks for."""
_BURST_CALLS, _BURST_SECONDS = 25, 10
"""What a quick table asks of its panels, and more than a group may be sent in a minute."""
_PRESS_STEPS = "Answer a press, and send an ephemeral message and a DM"
_NO_EPHEMERALS = "Hands would go by DM and in alerts, and answers would be public."


class PressSteps:
    def __init__(self, api: Api, rehearsal: Rehearsal, to: Address) -> None:
        self._api = api
        self._rehearsal = rehearsal
        self._step = rehearsal.step
        self._platform = TelegramPlatform(api, SystemClock())
        self._to = to
        self._chat_id = number_of(to.chat)

    async def with_a_press(self) -> None:
        rehearsal = self._rehearsal
        if not rehearsal.press_seconds:
            rehearsal.skip(_PRESS_STEPS, rehearsal.why_no_press)
            return
        button = await self._step(
            "Send a button", self._platform.send(self._to, Outgoing(rehearsal.invitation))
        )
        if button is None:
            return
        try:
            query = await self._answered_press("the button", button, _PRESS_STEPS)
            if query and not self._to.private:
                await self._as_a_player(query)
        finally:
            await self._delete("Delete the button", self._to, button)

    async def _as_a_player(self, query: Json) -> None:
        user_id = query["from"]["id"]
        await self._mention(key_of(user_id), query["from"]["first_name"])
        await self._panel(self._to._replace(viewer=key_of(user_id)))
        await self._step(
            "Look up a member",
            self._api.call("getChatMember", chat_id=self._chat_id, user_id=user_id),
            without="A ban could go unnoticed. Make the bot an administrator.",
            optional=True,
        )
        await self._rehearsal.messages(self._platform, Address(key_of(user_id), private=True))

    async def _answered_press(self, what: str, on: Sent, steps: str) -> Json | None:
        """`steps` names what cannot be tried without the press."""
        fetching = self._press_on(on, steps)
        if query := await self._step(
            f"Listen for a press on {what}", fetching, without="Nothing would be heard."
        ):
            self._platform.ephemerals.pressed(self._chat_id, query["from"]["id"], query["id"])
            answer = self._api.call(
                "answerCallbackQuery", callback_query_id=query["id"], text="4♠ 6♥ Q♦ 9♣ 9♦"
            )
            await self._step("Answer that press", answer, without="Presses would seem to hang.")
        return query

    async def _press_on(self, on: Sent, steps: str) -> Json | None:
        """Passes no offset, and so confirms no update: the bot still gets them all when it next starts."""
        loop, why_not = asyncio.get_running_loop(), "Nobody pressed the button."
        deadline = loop.time() + self._rehearsal.press_seconds
        while loop.time() < deadline:
            updates = await self._api.call("getUpdates", allowed_updates=UPDATE_KINDS)
            for update in updates:
                match update:
                    case {"callback_query": {"message": {"chat": {"id": chat}} as message} as query}:
                        if (chat, sent_of(message).id) == (self._chat_id, on.id):
                            return dict(query)
            if len(updates) >= BATCH:
                why_not = "Older updates hide the press. Run the bot for a moment to clear them."
                break
            await asyncio.sleep(PAUSE_SECONDS)
        self._rehearsal.skip(steps, why_not)
        return None

    async def _panel(self, to: Address) -> None:
        """A panel through a round: the bet, the cards, a pick, the flourish, and the next bet."""
        rehearsal = self._rehearsal
        sending = self._platform.send(to, Outgoing(rehearsal.panel_invitation))
        sent = await self._step(
            "Send an ephemeral panel, and fill it in", sending, without=_NO_EPHEMERALS, optional=True
        )
        if sent is None:
            return
        try:
            if query := await self._answered_press(
                "the panel", sent, "Answer a press on a panel, and move it down"
            ):
                await self._step(
                    "Find the panel's table", self._check_place(query), without="Its buttons might fail."
                )
                sent = await self._move_down(to, sent)
            hand = await rehearsal.sample("hand")
            for what, message in (
                ("Deal a picture of cards into the panel", hand),
                ("Edit the text under those cards", Outgoing(rehearsal.panel_invitation, hand.image)),
                ("Swap them for an animation", await rehearsal.sample("animation")),
                ("Take that picture away", await rehearsal.sample("text")),
            ):
                sent = await self._edit(what, to, sent, message, "Panels would have no pictures.")
            await rehearsal.burst(
                f"Edit the panel {_BURST_CALLS} times, as a quick table would",
                partial(self._platform.edit, to, sent),
                _BURST_CALLS,
                _BURST_SECONDS,
                without="A table would wait up to a minute, and then do without panels.",
            )
        finally:
            await self._delete("Delete the panel", to, sent)

    async def _check_place(self, query: Json) -> None:
        if (channel := self._platform.topics.channel_of(query["message"])) != self._to.channel:
            raise ValueError(f"the press came from topic {channel or 'none'}")

    async def _move_down(self, to: Address, old: Sent) -> Sent:
        sending = self._platform.send(to, (await self._rehearsal.sample("text"))._replace(secret=False))
        new = await self._step(
            "Send a new panel on that press", sending, without="Panels would not move down.", optional=True
        )
        if new:
            await self._delete("Delete the old panel", to, old)
        return new or old

    async def _mention(self, person: str, name: str) -> None:
        mention = Outgoing(Screen(((Span(name, Style.MENTION, ref=person),),)))
        sending = self._platform.send(self._to, mention)
        if sent := await self._step("Mention you", sending, without="Nobody would hear that play starts."):
            await self._delete("Delete the mention", self._to, sent)

    async def _edit(self, what: str, to: Address, sent: Sent, message: Outgoing, without: str) -> Sent:
        await asyncio.sleep(PAUSE_SECONDS)
        editing = self._platform.edit(to, sent, message)
        return await self._step(what, editing, without=without, optional=bool(to.viewer)) or sent

    async def _delete(self, what: str, to: Address, sent: Sent) -> None:
        deleting = self._platform.delete(to, sent)
        await self._step(what, deleting, without="Delete it by hand.", optional=bool(to.viewer))
