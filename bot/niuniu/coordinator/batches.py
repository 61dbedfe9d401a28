"""The batch loop: the only writer.

It takes the jobs that are waiting, runs each in order against one unit of work, commits all of it in one
transaction, and only then lets anyone know. So there are no races, a burst costs one flush to disk, and a
failed commit leaves nothing to undo.
"""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from niuniu.coordinator.dispatch import request_hash
from niuniu.coordinator.snapshot import Snapshot
from niuniu.coordinator.state import Host, State
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.coordinator.updates import load_for_updates
from niuniu.model.clock import Clock
from niuniu.model.ids import TableKey
from niuniu.model.request import Request
from niuniu.model.tasks import Tasks
from niuniu.store.database import Store
from niuniu.store.rows import EVERYWHERE

log = logging.getLogger(__name__)

BATCH_SIZE = 512

T = TypeVar("T")


class NotStored(Exception):
    """The database would not take the batch. Nothing in it happened."""


@dataclass(slots=True)
class _Job:
    run: Callable[[UnitOfWork], Awaitable[Any]]
    at: float
    outcome: asyncio.Future[Any]
    about: Request | TableKey | None


class Batches:
    def __init__(
        self,
        store: Store,
        state: State,
        host: Host,
        clock: Clock,
        tasks: Tasks,
        committed: Callable[[UnitOfWork], None],
        snapshots: Mapping[TableKey, Snapshot],
    ) -> None:
        self.failed_at = 0.0
        """When the database last refused a batch."""
        self._snapshots = snapshots
        self._store = store
        self._state = state
        self._host = host
        self._clock = clock
        self._tasks = tasks
        self._committed = committed
        self._waiting: deque[_Job] = deque()
        self._running = False

    def submit(
        self,
        run: Callable[[UnitOfWork], Awaitable[T]],
        about: Request | TableKey | None = None,
        at: float = 0,
    ) -> asyncio.Future[T]:
        """Queue a job, stamped now. Giving up on its outcome does not stop it.

        `about` lets the batch load what its jobs need in a few queries; the rest is loaded on demand.
        """
        job = _Job(run, max(at, self._clock.now()), asyncio.get_running_loop().create_future(), about)
        self._waiting.append(job)
        if not self._running:
            self._running = True
            self._tasks.start(self._loop())
        return job.outcome

    async def _loop(self) -> None:
        try:
            while self._waiting:
                await self._batch(
                    [self._waiting.popleft() for _ in range(min(BATCH_SIZE, len(self._waiting)))]
                )
        finally:
            self._running = False

    async def _batch(self, jobs: list[_Job]) -> None:
        uow = UnitOfWork(self._store.batch_reader, self._state, self._host, self._clock.skew())
        try:
            await _prefetch(uow, [job.about for job in jobs])
            outcomes = [await _run(uow, job) for job in jobs]
            await load_for_updates(uow, self._snapshots)
            await self._store.commit(uow.changes())
        except sqlite3.OperationalError as error:
            log.warning("The database did not take %d requests: %s", len(jobs), error)
            outcomes, self.failed_at = [NotStored()] * len(jobs), self._clock.now()
        except Exception as error:
            if len(jobs) > 1:  # One of them is at fault: let it fail alone.
                for job in jobs:
                    await self._batch([job])
                return
            outcomes = [error]
        else:
            try:
                self._committed(uow)
            except Exception:
                log.exception("A commit could not be followed up")
        for job, outcome in zip(jobs, outcomes, strict=True):
            if job.outcome.done():  # Its caller gave up.
                continue
            if isinstance(outcome, Exception):
                job.outcome.set_exception(outcome)
            else:
                job.outcome.set_result(outcome)


async def _run(uow: UnitOfWork, job: _Job) -> Any:
    uow.now = job.at + uow.skew
    try:
        return await job.run(uow)
    except sqlite3.OperationalError:
        raise
    except Exception as error:
        uow.undo_log.roll_back(0)
        return error
    finally:
        uow.undo_log.steps.clear()


async def _prefetch(uow: UnitOfWork, subjects: list[Request | TableKey | None]) -> None:
    requests = [subject for subject in subjects if isinstance(subject, Request)]
    keys = [subject for subject in subjects if isinstance(subject, TableKey)]
    groups = {request.community.key for request in requests if request.community}
    live_ids = {group: uow.state.ids[group] for group in groups if group in uow.state.ids}
    wanted = {*live_ids.values(), *(key.community for key in keys)}
    uow.community_ids.remember(live_ids)
    uow.communities.remember({id_: uow.state.live[id_].community for id_ in wanted if id_ in uow.state.live})
    if requests:
        await uow.community_ids.load(groups)
        await uow.prefs.load(request.person.key for request in requests)
        await uow.requests.load(request_hash(request.id) for request in requests)
        members = [
            (community, request.person.key)
            for request in requests
            if request.community and (community := uow.community_ids.get(request.community.key))
        ]
        await uow.members.load(members)
        strangers = [member for member in members if not uow.members.get(member)]
        await uow.tombstones.load(
            map(uow.tombstone_hash, [*strangers, *((EVERYWHERE, key) for _, key in strangers)])
        )
    await uow.communities.load(key.community for key in keys)
    tables = (uow.tables.get(key) for key in keys)
    await uow.players.load(player for table in tables if table for player in table.play.seated)
