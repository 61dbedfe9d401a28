"""`niuniu doctor --chat telegram:ID`: the shared rehearsal, and the calls peculiar to Telegram."""

import asyncio
import re

from niuniu.chat.platform import Address, Outgoing
from niuniu.model.clock import SystemClock
from niuniu.model.request import Sent
from niuniu.model.screen import Screen, Span, Style
from niuniu_adapters.faults import Fatal
from niuniu_adapters.rehearsal import Rehearsal
from niuniu_adapters.telegram.ids import key_of, number_of
from niuniu_adapters.telegram.platform import ACCEPTED, TelegramPlatform
from niuniu_adapters.telegram.polling import BATCH
from niuniu_adapters.telegram.router import UPDATE_KINDS
from niuniu_adapters.telegram.service import signed_in
from niuniu_adapters.telegram.wire import Api, Json

_PAUSE_SECONDS = 1
"""Between calls to one chat, which is the pace that Telegram asks for."""
_PRESS_STEPS = "Answer a press, and send an ephemeral message and a DM"
_NO_EPHEMERALS = "Hands would go by DM and in alerts, and answers would be public."


async def rehearse(token: str, chat: str, rehearsal: Rehearsal, *, api_url: str | None = None) -> None:
    """`chat` is a group's id, with `/TOPIC` in a forum, or a person's id for their DM."""
    if not (named := re.fullmatch(r"(-?[0-9]{1,16})(?:/([0-9]{1,10}))?", chat)):
        raise Fatal(
            f"{chat!r} is no Telegram chat id. A message's link, such as t.me/c/1234567890/5, shows a "
            "group's: put -100 before the long number, as in telegram:-1001234567890. In a forum, add /TOPIC."
        )
    chat_id = int(named[1])
    async with signed_in(token, api_url) as api:
        await _Run(api, rehearsal, Address(key_of(chat_id), named[2] or "", private=chat_id > 0)).all_steps()


class _Run:
    def __init__(self, api: Api, rehearsal: Rehearsal, to: Address) -> None:
        self._api = api
        self._rehearsal = rehearsal
        self._step = rehearsal.step
        self._platform = TelegramPlatform(api, SystemClock())
        self._to = to
        self._chat_id = number_of(to.chat)

    async def all_steps(self) -> None:
        find = self._api.call("getChat", chat_id=self._chat_id)
        if not await self._step("Find the chat", find, without="Check the id, and that the bot is in it."):
            return
        await self._look_ups()
        # The press comes first, while the host is still watching.
        await self._with_a_press()
        await self._rehearsal.messages(self._platform, self._to)
        await self._reuse_and_react()

    async def _look_ups(self) -> None:
        call = self._api.call
        await self._step(
            "Count the updates that are waiting",
            call("getWebhookInfo"),
            without="Deadlines would take effect a few seconds late.",
            optional=True,
        )
        await self._step("Read the command menu", call("getMyCommands"), optional=True)
        if self._to.private:
            return
        await self._step(
            "Look up the administrators",
            call("getChatAdministrators", chat_id=self._chat_id),
            without="Moderators might not be recognised.",
        )
        me = await self._step(
            "Look up the bot's own rights", call("getChatMember", chat_id=self._chat_id, user_id=self._api.id)
        )
        if isinstance(me, dict) and me.get("status") != "administrator":
            self._rehearsal.note(
                "The bot is no administrator here, which is enough to play. As one, even with no rights, it "
                "would also hear bets typed without a slash, and learn of every ban at once."
            )

    async def _reuse_and_react(self) -> None:
        animation, text = await self._rehearsal.sample("animation"), await self._rehearsal.sample("text")
        await asyncio.sleep(_PAUSE_SECONDS)
        sent = await self._step(
            "Send the animation again, by its file id",
            self._platform.send(self._to, animation),
            without="Pictures would be still.",
        )
        if sent is None:
            return
        try:
            await self._edit("Take the picture away", self._to, sent, text, "Each would need a new message.")
            await self._step(
                "React to a message",
                self._api.call(
                    "setMessageReaction", chat_id=self._chat_id, message_id=int(sent.id), reaction=ACCEPTED
                ),
                without="Typed moves would not be acknowledged.",
                optional=True,
            )
        finally:
            await self._delete("Delete that message", self._to, sent)

    # Steps that need someone to press a button

    async def _with_a_press(self) -> None:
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
            query = await self._step(
                "Fetch updates", self._press_on(button), without="Nothing would be heard."
            )
        finally:
            await self._delete("Delete the button", self._to, button)
        if not query:
            return
        answer = self._api.call("answerCallbackQuery", callback_query_id=query["id"], text="4♠ 6♥ Q♦ 9♣ 9♦")
        await self._step("Answer the press", answer, without="Presses would seem to hang.")
        if self._to.private:
            return
        user_id = query["from"]["id"]
        self._platform.ephemerals.pressed(self._chat_id, user_id, query["id"])
        await self._ephemeral(self._to._replace(viewer=key_of(user_id)))
        await self._step(
            "Look up a member",
            self._api.call("getChatMember", chat_id=self._chat_id, user_id=user_id),
            without="A ban could go unnoticed. Make the bot an administrator.",
            optional=True,
        )
        await self._mention(key_of(user_id), query["from"]["first_name"])
        await rehearsal.messages(self._platform, Address(key_of(user_id), private=True))

    async def _press_on(self, button: Sent) -> Json | None:
        """Passes no offset, and so confirms no update: the bot still gets them all when it next starts."""
        loop, why_not = asyncio.get_running_loop(), "Nobody pressed the button."
        deadline = loop.time() + self._rehearsal.press_seconds
        while loop.time() < deadline:
            updates = await self._api.call("getUpdates", allowed_updates=UPDATE_KINDS)
            for update in updates:
                match update:
                    case {"callback_query": {"message": {"chat": {"id": chat}, "message_id": id_}} as query}:
                        if (chat, str(id_)) == (self._chat_id, button.id):
                            return dict(query)
            if len(updates) >= BATCH:
                why_not = "Older updates hide the press. Run the bot for a moment to clear them."
                break
            await asyncio.sleep(_PAUSE_SECONDS)
        self._rehearsal.skip(_PRESS_STEPS, why_not)
        return None

    async def _ephemeral(self, to: Address) -> None:
        text = await self._rehearsal.sample("text")
        sent = await self._step(
            "Send an ephemeral message, and fill it in",
            self._platform.send(to, text),
            without=_NO_EPHEMERALS,
            optional=True,
        )
        if sent is None:
            return
        try:
            for what, message in (
                ("Put an animation in the ephemeral message", await self._rehearsal.sample("animation")),
                ("Swap it for a picture", await self._rehearsal.sample("still")),
                ("Take that picture away", text),
                ("Edit the ephemeral message's caption", Outgoing(self._rehearsal.invitation)),
            ):
                sent = await self._edit(what, to, sent, message, "Panels would have no pictures.")
        finally:
            await self._delete("Delete the ephemeral message", to, sent)

    async def _mention(self, person: str, name: str) -> None:
        mention = Outgoing(Screen(((Span(name, Style.MENTION, ref=person),),)))
        sending = self._platform.send(self._to, mention)
        if sent := await self._step("Mention you", sending, without="Nobody would hear that play starts."):
            await self._delete("Delete the mention", self._to, sent)

    async def _edit(self, what: str, to: Address, sent: Sent, message: Outgoing, without: str) -> Sent:
        await asyncio.sleep(_PAUSE_SECONDS)
        editing = self._platform.edit(to, sent, message)
        return await self._step(what, editing, without=without, optional=bool(to.viewer)) or sent

    async def _delete(self, what: str, to: Address, sent: Sent) -> None:
        deleting = self._platform.delete(to, sent)
        await self._step(what, deleting, without="Delete it by hand.", optional=bool(to.viewer))
