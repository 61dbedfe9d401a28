"""The coordinator, put together: the store's live tables, the batch loop and the clocks."""

import logging
import sqlite3
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from niuniu.coordinator.background import Background
from niuniu.coordinator.batches import Batches, NotStored
from niuniu.coordinator.clocks import Clocks
from niuniu.coordinator.context import Context, DeferredReply, localizer_for
from niuniu.coordinator.dispatch import dispatch
from niuniu.coordinator.membership import NeedsProof, Proof, check_membership
from niuniu.coordinator.state import Host, State
from niuniu.coordinator.tables import discard
from niuniu.coordinator.unit_of_work import TableChange, UnitOfWork
from niuniu.game.settings import Rules, rules_for
from niuniu.game.table import Table
from niuniu.model.clock import Clock
from niuniu.model.ids import TableKey
from niuniu.model.outcomes import Refusal, Refused, outcome
from niuniu.model.request import Request
from niuniu.model.screen import Reply, ReplyKind
from niuniu.model.tasks import Tasks
from niuniu.model.text import tidy
from niuniu.store import codec
from niuniu.store.database import Store
from niuniu.store.rows import Player, Prefs
from niuniu.views.widgets import outcome_reply

log = logging.getLogger(__name__)

Listener = Callable[[UnitOfWork, list[TableChange]], None]
"""Called after each commit, once the new state has been adopted."""


class Visit(NamedTuple):
    """A player's request about one channel's table, as it was understood."""

    request: Request
    key: TableKey
    player: Player
    prefs: Prefs
    reply: Reply
    before: Table | None
    """The table before the batch."""


class Coordinator:
    def __init__(
        self, store: Store, state: State, host: Host, clock: Clock, tasks: Tasks, heartbeats: dict[str, float]
    ) -> None:
        self.store = store
        self.state = state
        self.host = host
        self.listeners: list[Listener] = []
        self.batches = Batches(store, state, host, clock, tasks, self._committed)
        self.background = Background(self.batches, clock)
        self.clocks = Clocks(self.background, state, clock, tasks, heartbeats)

    @classmethod
    async def start(cls, store: Store, host: Host, clock: Clock, tasks: Tasks) -> "Coordinator":
        reader = store.reader
        meta, stored = await reader.meta(), await reader.tables()
        state = State(bytes.fromhex(meta["secret"]), *await reader.last_ids())
        heartbeats = {key.partition(":")[2]: at for key, at in meta.items() if key.startswith("heartbeat:")}
        self = cls(store, state, host, clock, tasks, heartbeats)
        communities = await reader.communities({key.community for key, _, _ in stored})
        shared_rules: dict[str, Rules] = {}  # Most tables have the same rules, and one copy serves them all.
        for key, round_id, text in stored:
            try:
                table = codec.TABLE.load(text)
                if table.round_id != round_id or not (table.mode and bytes.fromhex(table.round_seed.seed)):
                    raise codec.Unreadable("a stored Table is not the round that its row names")
            except (codec.Unreadable, KeyError, ValueError) as error:
                log.error("Round %s is void, and its holds are released: %s", round_id, error)
                self.background.submit(partial(discard, key=key, round_id=round_id))
            else:
                rules = shared_rules.setdefault(repr(table.rules), table.rules)
                state.adopt(key, replace(table, rules=rules), communities[key.community])
        return self

    def _committed(self, uow: UnitOfWork) -> None:
        changes = uow.table_changes()
        for change in changes:
            self.state.adopt(change.key, change.after, uow.communities[change.key.community])
        self.state.adopt_rows(uow.communities.values(), uow.players.values())
        for key in uow.resumed:
            self.clocks.resumed(key)
        for change in changes:
            self.clocks.arm(change.key)
        for then in uow.after_commit:
            then()
        for listener in self.listeners:
            listener(uow, changes)

    async def handle(self, request: Request, proof: Proof, visited: Callable[[Visit], None]) -> Reply:
        """Raises only `NeedsProof`. `visited` is called after the commit, just before the listeners."""
        try:
            reply = await self.batches.submit(partial(_carry_out, request, proof, visited), request)
            reply = reply if isinstance(reply, Reply) else await reply(self.store.reader)
        except NeedsProof:
            raise
        except Refused as refused:
            reply = await self.refusal(request, refused.reason)
        except (NotStored, sqlite3.OperationalError):
            reply = await self.refusal(request, Refusal.FAILED)
        except Exception:
            log.exception("The command %r failed", request.action.command)
            reply = await self.refusal(request, Refusal.FAILED)
        if request.pressed:
            return reply
        return reply._replace(screen=replace(reply.screen, viewer=tidy(request.person.name)))

    async def refusal(self, request: Request, why: Refusal) -> Reply:
        """A refusal that needs no batch, in the right language if the database can still be read."""
        person, community, choice = request.person, None, ""
        try:
            if request.community:
                community = (await self.store.reader.communities_by_key([request.community.key])).get(
                    request.community.key
                )
            prefs = (await self.store.reader.prefs([person.key])).get(person.key)
            choice = prefs.language if prefs else ""
        except Exception as error:
            log.warning("The database could not be read: %s", error)
        rules = rules_for(None, self.host.rules, community.settings if community else {})
        return outcome_reply(
            localizer_for(community, rules, choice, person.locale), outcome(why), ReplyKind.REFUSED
        )


async def _carry_out(
    request: Request, proof: Proof, visited: Callable[[Visit], None], uow: UnitOfWork
) -> Reply | DeferredReply:
    ctx = Context(uow, request)
    reply = await dispatch(ctx)
    if player := await ctx.known():
        accepted = isinstance(reply, Reply) and reply.kind not in (ReplyKind.REFUSED, ReplyKind.IGNORED)
        check_membership(ctx, player, proof, accepted)
        if isinstance(reply, Reply):
            key = ctx.key
            visit = Visit(ctx.request, key, player, ctx.prefs, reply, uow.state.tables.get(key))
            uow.after_commit.append(partial(visited, visit))
    return reply
