"""Finding a picture whose send went unanswered, so that the next try does not post it again.

Telegram has no idempotency key. But a supergroup numbers its messages in order, delivery makes one call at a
time in a chat, and a bot can edit only what it sent. So a message that the bot can edit, just after the last
one that it knows of, is the lost one.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from telegram.error import BadRequest, TelegramError

from niuniu.chat.platform import Address, Outgoing, Unavailable
from niuniu.model.request import Sent
from niuniu_adapters.telegram.errors import is_missing, says, translate
from niuniu_adapters.telegram.ids import SOME_IMAGE, target
from niuniu_adapters.telegram.markup import keyboard
from niuniu_adapters.telegram.recent import Recent
from niuniu_adapters.telegram.throttle import Throttle

_MOST_TRIED = 4
"""Each try is an edit, which the group's limit may count. Behind more unheard talk, the search gives up."""


@dataclass(slots=True)
class _Lost:
    nonce: str
    ids: list[int]
    """Those that it may have, and that are still to be tried."""


class LostSends:
    def __init__(self, throttle: Throttle) -> None:
        self._throttle = throttle
        self._last_id: Recent[str, int] = Recent()
        """By chat: an id that no message of ours is above. It is unknown during a send, and if that fails."""
        self._lost: Recent[str, _Lost] = Recent()

    def heard(self, chat: str, message_id: int) -> None:
        if chat in self._last_id:
            self._last_id[chat] = max(self._last_id[chat], message_id)

    async def send_once(self, to: Address, message: Outgoing, send: Callable[[], Awaitable[Sent]]) -> Sent:
        """Calls `send`, unless an earlier try with this nonce turns out to have arrived."""
        sent = await self._find(to, message)
        self._lost.pop(to.chat, None)
        after = self._last_id.pop(to.chat, None)
        try:
            sent = sent or await send()
        except Unavailable:
            if after and message.nonce and message.image:
                self._lost[to.chat] = _Lost(message.nonce, list(range(after + 1, after + 1 + _MOST_TRIED)))
            raise
        self._last_id[to.chat] = int(sent.id)
        return sent

    async def _find(self, to: Address, message: Outgoing) -> Sent | None:
        lost = self._lost.get(to.chat)
        while lost and lost.ids and lost.nonce == message.nonce:
            candidate = Sent(str(lost.ids[0]), SOME_IMAGE)
            same_buttons = target(to, candidate) | {"reply_markup": keyboard(message.screen.buttons)}
            try:
                await self._throttle.call("editMessageReplyMarkup", same_buttons)
            except TelegramError as error:
                if not isinstance(error, BadRequest):
                    raise translate(error, rich=False, editing=False) from None
                if not says(error, "message is not modified"):
                    lost.ids = [] if is_missing(error) else lost.ids[1:]
                    continue
            return candidate
        return None
