"""The coordinator, put together: the store's live tables, the batch loop, the clocks and the feed."""

import logging
import sqlite3
from dataclasses import replace
from functools import partial
from operator import methodcaller

from niuniu.coordinator.background import Background
from niuniu.coordinator.batches import Batches, NotStored
from niuniu.coordinator.clocks import Clocks
from niuniu.coordinator.context import Context, DeferredReply, localizer_for
from niuniu.coordinator.dispatch import dispatch
from niuniu.coordinator.feed import Feed, Mover
from niuniu.coordinator.membership import NeedsProof, Proof, check_membership
from niuniu.coordinator.planner import Planner
from niuniu.coordinator.presence import Presence
from niuniu.coordinator.questions import Answers, NeedsAnswers
from niuniu.coordinator.snapshot import Snapshot
from niuniu.coordinator.state import Host, State
from niuniu.coordinator.tables import discard
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.coordinator.updates import updates_of
from niuniu.game.settings import Rules, rules_for
from niuniu.model.clock import Clock
from niuniu.model.outcomes import Refusal, Refused, outcome
from niuniu.model.request import Request
from niuniu.model.screen import Reply, ReplyKind
from niuniu.model.tasks import Tasks
from niuniu.model.text import tidy
from niuniu.store import codec
from niuniu.store.database import Store
from niuniu.views.widgets import outcome_reply

log = logging.getLogger(__name__)


class Coordinator:
    def __init__(
        self, store: Store, state: State, host: Host, clock: Clock, tasks: Tasks, heartbeats: dict[str, float]
    ) -> None:
        self.store = store
        self.state = state
        self.host = host
        self.feed = Feed()
        self.batches = Batches(store, state, host, clock, tasks, self._committed, self.feed.snapshots)
        self.background = Background(self.batches, clock)
        self.presence = Presence(self.feed)
        self.clocks = Clocks(self.batches, self.background, state, self.presence, clock, heartbeats)
        self.planner = Planner(self.background, self.clocks.up_platforms, clock)
        self.feed.subscribe(self.clocks)
        self.feed.subscribe(self.planner)
        self._revision = int(clock.now() * 1000)  # Commits are fewer than milliseconds, so it always rises.
        for key, table in state.tables.items():
            self.feed.snapshots[key] = Snapshot(table, state.live[key.community].community, {})

    @classmethod
    async def start(cls, store: Store, host: Host, clock: Clock, tasks: Tasks) -> "Coordinator":
        reader = store.reader
        meta, stored = await reader.meta(), await reader.tables()
        state = State(bytes.fromhex(meta["secret"]), *await reader.last_ids())
        heartbeats = {key.partition(":")[2]: at for key, at in meta.items() if key.startswith("heartbeat:")}
        unreadable = []
        communities = await reader.communities({key.community for key, _, _ in stored})
        shared_rules: dict[str, Rules] = {}  # Most tables have the same rules, and one copy serves them all.
        for key, round_id, text in stored:
            try:
                table = codec.TABLE.load(text)
                if table.round_id != round_id or not (table.mode and bytes.fromhex(table.round_seed.seed)):
                    raise codec.Unreadable("a stored Table is not the round that its row names")
            except (codec.Unreadable, KeyError, ValueError) as error:
                log.error("Round %s is void, and its holds are released: %s", round_id, error)
                unreadable.append(partial(discard, key=key, round_id=round_id))
            else:
                rules = shared_rules.setdefault(repr(table.rules), table.rules)
                state.adopt(key, replace(table, rules=rules), communities[key.community])
        self = cls(store, state, host, clock, tasks, heartbeats)
        self.planner.follow(await reader.with_plans())
        for job in unreadable:
            self.background.submit(job)
        return self

    def _committed(self, uow: UnitOfWork) -> None:
        snapshots, self._revision = self.feed.snapshots, self._revision + 1
        updates = list(updates_of(uow, snapshots, self._revision))
        for key, table in uow.tables.changed.items():
            self.state.adopt(key, table, uow.communities[key.community])
        self.state.adopt_communities(uow.communities.values())
        for update in updates:
            if update.after:
                snapshots[update.key] = update.after
            else:
                snapshots.pop(update.key, None)
        for revocation in uow.revocations:
            self.feed.publish(methodcaller("access_ended", revocation))
        for community in uow.moved_communities:
            self.feed.publish(methodcaller("community_moved", uow.communities[community]))
        for update in updates:
            self.feed.publish(methodcaller("table_updated", update))
        for errand in filter(None, uow.errands.changed.values()):
            self.feed.publish(methodcaller("errand_owed", errand, uow.communities[errand.community]))
        self.planner.follow(filter(None, uow.communities.changed.values()))

    async def handle(self, request: Request, proof: Proof, answers: Answers) -> tuple[Reply, Mover | None]:
        """The reply, and the request as the feed has just told of it. Raises only to ask the platform."""
        mover = None
        try:
            reply, mover = await self.batches.submit(partial(_carry_out, request, proof, answers), request)
            reply = reply if isinstance(reply, Reply) else await reply(self.store.reader)
        except (NeedsProof, NeedsAnswers):
            raise
        except Refused as refused:
            reply = await self.refusal(request, refused.reason)
        except (NotStored, sqlite3.OperationalError):
            reply = await self.refusal(request, Refusal.FAILED)
        except Exception:
            log.exception("The command %r failed", request.action.command)
            reply = await self.refusal(request, Refusal.FAILED)
        if not request.pressed:
            reply = reply._replace(screen=replace(reply.screen, viewer=tidy(request.person.name)))
        return reply, mover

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
    request: Request, proof: Proof, answers: Answers, uow: UnitOfWork
) -> tuple[Reply | DeferredReply, Mover | None]:
    ctx, mover = Context(uow, request, answers=answers), None
    reply = await dispatch(ctx)
    if player := await ctx.known():
        accepted = isinstance(reply, Reply) and reply.kind not in (ReplyKind.REFUSED, ReplyKind.IGNORED)
        check_membership(ctx, player, proof, accepted)
        if isinstance(reply, Reply):
            opened = (
                reply.kind is ReplyKind.DONE and ctx.table is not None and ctx.key not in uow.state.tables
            )
            mover = Mover(ctx.key, player.id, ctx.request, reply, opened)
            uow.undo_log.append(uow.movers, mover)
    return reply, mover
