"""`niuniu doctor --chat telegram:ID`: the shared rehearsal, and the calls peculiar to Telegram."""

import asyncio
import re

from niuniu.chat.platform import Address
from niuniu_adapters.faults import Fatal
from niuniu_adapters.rehearsal import Rehearsal
from niuniu_adapters.telegram.ids import key_of
from niuniu_adapters.telegram.platform import ACCEPTED
from niuniu_adapters.telegram.rehearsing_presses import PAUSE_SECONDS, PressSteps
from niuniu_adapters.telegram.service import signed_in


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


class _Run(PressSteps):
    async def all_steps(self) -> None:
        find = self._api.call("getChat", chat_id=self._chat_id)
        if not await self._step("Find the chat", find, without="Check the id, and that the bot is in it."):
            return
        await self._look_ups()
        # The press comes first, while the host is still watching.
        await self.with_a_press()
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
        await asyncio.sleep(PAUSE_SECONDS)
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
