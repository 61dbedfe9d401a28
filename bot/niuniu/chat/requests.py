"""A request's way from an adapter to its reply: the checks before it is carried out, and what shows it."""

import logging
from contextlib import suppress
from dataclasses import replace

from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.delivery.replies import QueuedReply
from niuniu.chat.panel_replies import is_panel_move
from niuniu.chat.platform import Address, NotInThread, Route, Unavailable
from niuniu.chat.subscriber import Chat
from niuniu.chat.table_messages import TableMessages
from niuniu.commands.catalogue import Policy, policy_of
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.feed import Mover
from niuniu.coordinator.membership import Proof
from niuniu.model.clock import MINUTE, Clock
from niuniu.model.ids import WEB, TableKey, platform_of
from niuniu.model.outcomes import Confirmation, Refusal
from niuniu.model.rate_limit import UserRateLimit
from niuniu.model.request import Heard, Request
from niuniu.model.screen import IGNORED, Notice, Reply, ReplyKind

log = logging.getLogger(__name__)

_FLOOD_BURST = 50
_FLOOD_SECONDS = 0.25
_STALE_SECONDS = 2 * MINUTE
_SHOWN_BY_THE_TABLE = frozenset(
    Confirmation[name]
    for kind in (
        "OPENED JOINED LEFT LEFT_LINE STARTED SEATS MATCH_READY ROBOT_ADDED ROBOT_REMOVED",
        "BET BID PASSED DECLARED BACKED",
    )
    for name in kind.split()
)


class Requests:
    def __init__(self, coordinator: Coordinator, chat: Chat, clock: Clock) -> None:
        self._coordinator = coordinator
        self._chat = chat
        self._clock = clock
        self._flood = UserRateLimit(_FLOOD_BURST, _FLOOD_SECONDS)

    async def handle(self, request: Request) -> Reply:
        person, now = request.person.key, self._clock.now()
        outbox = self._chat.outboxes.get(platform_of(person))
        if request.age > _STALE_SECONDS and not request.pressed:
            log.info("Ignored a command %d s old. If it was new, this machine's clock is wrong.", request.age)
            return IGNORED
        if request.heard is Heard.ELSEWHERE and request.on and (messages := self._table_at(request)):
            request = replace(request, heard=messages.heard(request.on, person))
        if outbox is None or outbox.limits.floods:
            if self._flood.free_at(person) > now:
                addressed = request.heard is Heard.ADDRESSED
                return await self._coordinator.refusal(request, Refusal.TOO_FAST) if addressed else IGNORED
            self._flood.spend(person, now)

        if outbox and request.community and Policy.SECRET in policy_of(request.action.command):
            aside = Address(request.community.key, request.channel, viewer=person)
            request = replace(
                request, can_reply_privately=outbox.platform.route(aside, None) is not Route.NONE
            )

        if outbox and outbox.limits.ephemeral and Policy.ANSWERS_ASIDE in policy_of(request.action.command):
            request = replace(request, private=True)

        unproven = request.community is None or (
            request.pressed and outbox is not None and not outbox.limits.presses_prove_membership
        )
        reply, mover = await self._chat.look_ups.submit(request, Proof.NONE if unproven else Proof.GIVEN)
        if outbox is None:
            return reply
        if mover and (messages := self._chat.tables.get(mover.key)):
            reply = await self._show(messages, mover, reply)
        if request.community is None and not (reply.shown or request.pressed):
            self._chat.note_dm_message(person)
        for notice in reply.notices:
            self._send_notice(request, notice, outbox)
        return reply._replace(shown=True) if _is_evident(request, reply, outbox) else reply

    async def handle_from_browser(self, request: Request) -> Reply:
        """The chat shows none of it, but it vouches for its members, and it posts what concerns the group."""
        outbox = self._chat.outboxes.get(platform_of(request.person.key))
        guest = platform_of(request.person.key) == WEB
        reply, _ = await self._chat.look_ups.submit(request, Proof.GIVEN if guest else Proof.NONE)
        for notice in reply.notices if outbox else ():
            self._send_notice(request, notice, self._chat.outbox_for(request.person.key))
        return reply

    def _table_at(self, request: Request) -> TableMessages | None:
        ids = self._coordinator.state.ids
        community = ids.get(request.community.key) if request.community else None
        return None if community is None else self._chat.tables.get(TableKey(community, request.channel))

    async def _show(self, messages: TableMessages, mover: Mover, reply: Reply) -> Reply:
        """Make the calls that can be the request's own response, and draw the panel if none of them does."""
        outbox, post, request = messages.channel.outbox, messages.live_post, mover.request
        panels = messages.panels.get(mover.player)
        replying = panels.reply if panels and is_panel_move(mover) else None
        if mover.opened_table and post and outbox.limits.ephemeral:
            await outbox.settled(post)
            if post.refusal:  # Nobody is told that a table is open where none can be.
                why = Refusal.NOT_IN_THREAD if isinstance(post.refusal, NotInThread) else Refusal.CANNOT_POST
                return await self._coordinator.refusal(request, why)
        if panels and replying:
            if mover.opened_table:
                panels.show(*replying)
            if outbox.is_free(panel := replying.panel):
                await outbox.settled(panel)
                reply = reply._replace(shown=bool(panel.call or (panel.up_to_date and panel.shown)))
            else:
                reply = reply._replace(shown=panel.to.private or outbox.platform.has_ephemeral(panel.to.chat))
        if post and post.pending and request.on:
            await outbox.carry(post)
        if reply.is_panel and not reply.shown and (table := messages.table):
            with suppress(Unavailable):  # The gist will do.
                language = table.members[mover.player].prefs.language
                drawn = await messages.channel.renderer.panel(mover.player, language)
                reply = reply._replace(screen=drawn.screen) if drawn else reply
        if reply.turns_page and request.on and messages.is_panel(request.on, request.person.key):
            reply = reply._replace(turns_page=False)  # A menu must not take the place of someone's cards.
        return reply

    def _send_notice(self, request: Request, notice: Notice, outbox: Outbox) -> None:
        if notice.person:
            to = Address(notice.person, private=True)
            self._chat.note_dm_message(notice.person)
        elif request.community:
            to = Address(request.community.key, request.channel)
        else:
            to = Address(request.person.key, private=True)
        outbox.say(QueuedReply(to, notice.screen, request.person.key, self._clock.now()))


def _is_evident(request: Request, reply: Reply, outbox: Outbox) -> bool:
    """Whether the table or a notice says all that the reply would."""
    if request.community is None:
        return False
    if request.pressed:  # Whoever presses the table is looking at it.
        on_table = request.on is not None and not request.on.ephemeral
        return on_table and reply.outcome is not None and reply.outcome.code in _SHOWN_BY_THE_TABLE
    # Whoever types may be far from the table, so they are spared a reply only where it cannot be private.
    told = reply.kind is ReplyKind.DONE or any(not notice.person for notice in reply.notices)
    return told and not (outbox.limits.ephemeral or request.private)
