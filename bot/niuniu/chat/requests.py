"""A request's way from an adapter to its reply: the checks before it is carried out, and what shows it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from niuniu.chat.delivery.budget import UserRateLimit
from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.delivery.replies import QueuedReply
from niuniu.chat.panel_replies import PanelReply, take_visit
from niuniu.chat.platform import Address, DeliveryError, NotInThread, Sent
from niuniu.chat.subscriber import Presenter
from niuniu.chat.table_messages import TableMessages
from niuniu.coordinator import platform_events
from niuniu.coordinator.core import Coordinator, Visit
from niuniu.coordinator.membership import NeedsProof, Proof
from niuniu.model.clock import MINUTE, Clock
from niuniu.model.ids import TableKey, platform_of
from niuniu.model.outcomes import Refusal
from niuniu.model.request import Heard, Request
from niuniu.model.screen import IGNORED, Notice, Reply, ReplyKind

log = logging.getLogger(__name__)

_FLOOD_BURST = 50
_FLOOD_SECONDS = 0.25
_STALE_SECONDS = 2 * MINUTE


@dataclass(slots=True)
class _Shown:
    """What the commit of a request has set going."""

    messages: TableMessages | None = None
    panel_reply: PanelReply | None = None
    opens_table: bool = False
    visit: Visit | None = None


class Requests:
    def __init__(self, coordinator: Coordinator, presenter: Presenter, clock: Clock) -> None:
        self._coordinator = coordinator
        self._presenter = presenter
        self._clock = clock
        self._flood = UserRateLimit(_FLOOD_BURST, _FLOOD_SECONDS)
        self._held: dict[asyncio.Event, str] = {}
        """Requests that wait for a look-up of membership, with their community."""

    async def handle(self, request: Request, on: Sent | None) -> Reply:
        person, now = request.person.key, self._clock.now()
        outbox = self._presenter.outboxes.get(platform_of(person))
        if request.age > _STALE_SECONDS and not request.pressed:
            log.info("Ignored a command %d s old. If it was new, this machine's clock is wrong.", request.age)
            return IGNORED
        if request.heard is Heard.ELSEWHERE and on and (messages := self._table_at(request)):
            request = replace(request, heard=messages.heard(on, person))
        if outbox is None or outbox.limits.floods:
            if self._flood.free_at(person) > now:
                addressed = request.heard is Heard.ADDRESSED
                return await self._coordinator.refusal(request, Refusal.TOO_FAST) if addressed else IGNORED
            self._flood.spend(person, now)
        shown = _Shown()
        visited = partial(self._visited, shown, on)
        unproven = request.community is None or (
            request.pressed and outbox is not None and not outbox.limits.presses_prove_membership
        )
        try:
            reply = await self._coordinator.handle(request, Proof.NONE if unproven else Proof.GIVEN, visited)
        except NeedsProof as needed:
            reply = await self._after_look_up(request, needed.community, outbox, visited)
        if outbox is None:
            return reply
        reply = await self._show(request, reply, outbox, shown, on)
        if reply.is_panel and not reply.shown and shown.messages and shown.visit:
            renderer, visit = shown.messages.channel.renderer, shown.visit
            if drawn := await renderer.panel(
                visit.player.id, visit.prefs, live=True, back="", offer_stop_dms=False
            ):
                reply = reply._replace(screen=drawn.screen)
        if reply.turns_page and on and shown.messages and shown.messages.is_panel(on, person):
            reply = reply._replace(turns_page=False)  # A menu must not take the place of someone's cards.
        for notice in reply.notices:
            self._send_notice(request, notice, outbox)
        return reply

    def _table_at(self, request: Request) -> TableMessages | None:
        ids = self._coordinator.state.ids
        community = ids.get(request.community.key) if request.community else None
        return None if community is None else self._presenter.tables.get(TableKey(community, request.channel))

    # Membership

    async def _after_look_up(
        self, request: Request, community: str, outbox: Outbox | None, visited: Callable[[Visit], None]
    ) -> Reply:
        person, done = request.person.key, asyncio.Event()
        self._held[done] = community
        try:
            member = await _is_member(outbox, community, person)
            if member is False:
                left = partial(platform_events.person_left, community_key=community, person=person)
                self._coordinator.background.submit(left)
                return await self._coordinator.refusal(request, Refusal.NOT_A_MEMBER)
            return await self._coordinator.handle(
                request, Proof.GIVEN if member else Proof.UNOBTAINABLE, visited
            )
        finally:
            del self._held[done]
            done.set()

    async def all_handed_in(self, community: str) -> None:
        """Wait for the requests that a look-up is holding back, lest a deadline overtake them."""
        for done in [done for done, key in self._held.items() if key == community]:
            await done.wait()

    # Showing

    def _visited(self, shown: _Shown, on: Sent | None, visit: Visit) -> None:
        if messages := self._presenter.visited(visit):
            shown.messages, shown.panel_reply = messages, take_visit(messages, visit, on)
            shown.visit = visit
            shown.opens_table = visit.before is None and visit.reply.kind is ReplyKind.DONE
            if shown.panel_reply and not shown.opens_table:
                shown.panel_reply.show()

    async def _show(
        self, request: Request, reply: Reply, outbox: Outbox, shown: _Shown, on: Sent | None
    ) -> Reply:
        """Make the calls that can be the request's own response, and say whether it needs another."""
        post, panel_reply = shown.messages and shown.messages.live_post, shown.panel_reply
        if shown.opens_table:
            if post and outbox.limits.ephemeral:  # Nobody is told that a table is open where none can be.
                await outbox.settled(post)
                if post.refusal:
                    in_thread = isinstance(post.refusal, NotInThread)
                    why = Refusal.NOT_IN_THREAD if in_thread else Refusal.CANNOT_POST
                    return await self._coordinator.refusal(request, why)
            if panel_reply:
                panel_reply.show()
        if panel_reply:
            panel = panel_reply.panel
            if outbox.is_free(panel):
                await outbox.settled(panel)
                reply = reply._replace(shown=bool(panel.call or (panel.up_to_date and panel.shown)))
            else:
                reply = reply._replace(shown=panel.to.private or outbox.platform.has_ephemeral(panel.to.chat))
        if post and post.pending and on:
            await outbox.carry(post)
        if request.community is None and not (reply.shown or request.pressed):
            self._presenter.note_dm_message(request.person.key)
        return reply

    def _send_notice(self, request: Request, notice: Notice, outbox: Outbox) -> None:
        if notice.person:
            to = Address(notice.person, private=True)
            self._presenter.note_dm_message(notice.person)
        elif request.community:
            to = Address(request.community.key, request.channel)
        else:
            to = Address(request.person.key, private=True)
        outbox.say(QueuedReply(to, notice.screen, request.person.key, self._clock.now()))


async def _is_member(outbox: Outbox | None, community: str, person: str) -> bool | None:
    try:
        return await outbox.platform.is_member(community, person) if outbox else None
    except DeliveryError as error:
        log.info("A membership could not be looked up: %s", error)
        return None
