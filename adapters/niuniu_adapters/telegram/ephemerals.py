"""When the bot may send a group message that only one person sees.

Any bot may within 15 seconds of that person's press or ephemeral command, and an administrator at any time.
A server from before Bot API 10.3 ignores the parameters and posts to the whole group, so whether the server
has such messages is known only from its first answer.
"""

import logging
from typing import NamedTuple

from niuniu.chat.platform import Address
from niuniu.model.clock import DAY, HOUR, Clock
from niuniu.model.request import Sent
from niuniu_adapters.telegram.group_limit import GroupLimit
from niuniu_adapters.telegram.ids import ephemeral_number, number_of
from niuniu_adapters.telegram.recent import Recent
from niuniu_adapters.telegram.wire import Json

log = logging.getLogger(__name__)

_INVITATION_SECONDS = 13
"""Telegram's 15, less the time that the update and our call take on the way."""


class _Invitation(NamedTuple):
    """A person's act that an ephemeral message can answer: a press, or else an ephemeral command."""

    expires_at: float
    query_id: str = ""
    message_number: int = 0


class Ephemerals:
    def __init__(self, clock: Clock) -> None:
        self.supported: bool | None = None
        """Whether the server has ephemeral messages. None until it has shown that."""
        self.bot_is_admin: Recent[int, bool] = Recent()
        """By chat."""
        self.group_limit = GroupLimit(clock)
        self._clock = clock
        self._invitations: Recent[tuple[int, int], _Invitation] = Recent()
        self._paused_until: Recent[int, float] = Recent()
        self._all_paused_until = 0.0
        self._newest: Recent[tuple[str, str, int], str] = Recent()

    def pressed(self, chat_id: int, user_id: int, query_id: str) -> None:
        self._invitations[chat_id, user_id] = _Invitation(self._clock.now() + _INVITATION_SECONDS, query_id)

    def typed(self, chat_id: int, user_id: int, message_number: int) -> None:
        expires_at = self._clock.now() + _INVITATION_SECONDS
        self._invitations[chat_id, user_id] = _Invitation(expires_at, message_number=message_number)

    def pause(self, chat: str) -> None:
        """After a 429. If these messages count against a group's limit, its table needs the calls more.

        What holds for one group holds for all, so the others are spared finding it out.
        """
        if not self.usable_in(chat):
            return
        if self.group_limit.explains_a_429(number_of(chat)):
            log.warning("Telegram counts ephemeral messages against a group's limit: none for a day.")
            self._all_paused_until = self._clock.now() + DAY
        else:
            log.warning("Telegram limits ephemeral messages in %s: none there for an hour.", chat)
            self._paused_until[number_of(chat)] = self._clock.now() + HOUR

    def usable_in(self, chat: str) -> bool:
        paused_until = max(self._all_paused_until, self._paused_until.get(number_of(chat), 0))
        return self.supported is not False and paused_until <= self._clock.now()

    def parameters(self, to: Address) -> Json | None:
        """What makes a send ephemeral, or None if the bot may not send one to this person now."""
        if not self.usable_in(to.chat):
            return None
        chat_id, user_id = number_of(to.chat), number_of(to.viewer)
        receiver: Json = {"receiver_user_id": user_id}
        parameters: Json = {"ephemeral_message_parameters": receiver}
        invitation = self._invitations.get((chat_id, user_id))
        if invitation is None or invitation.expires_at <= self._clock.now():
            return parameters if self.bot_is_admin.get(chat_id) else None
        if invitation.query_id:
            receiver["callback_query_id"] = invitation.query_id
        else:
            parameters["reply_parameters"] = {"ephemeral_message_id": invitation.message_number}
        return parameters

    def refused(self, to: Address) -> None:
        """The invitation had waited in a backlog, say, and is no use."""
        self._invitations.pop((number_of(to.chat), number_of(to.viewer)), None)

    def remember(self, to: Address, sent: Sent) -> None:
        self._newest[to.chat, to.viewer, ephemeral_number(sent)] = sent.id

    def was_replaced(self, to: Address, sent: Sent) -> bool:
        """Whether its number now names a newer message, which a call meant for this one would hit."""
        return self._newest.get((to.chat, to.viewer, ephemeral_number(sent)), sent.id) != sent.id
