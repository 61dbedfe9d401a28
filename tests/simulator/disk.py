"""Stands in for the store's threads: the same real SQLite, but in the simulator's time."""

import sqlite3

from tests.simulator.inspection import memory_matches_disk


class Disk:
    def __init__(self, world):
        self._world = world
        self._connections = []
        self.full_until = 0.0
        self.unreadable_until = 0.0

    def connect(self, *arguments, **options):
        self._connections.append(db := sqlite3.connect(*arguments, **options))
        return _Connection(self._world, db)

    def batch_connection(self, db):
        self._connections.append(db)
        return _BatchConnection(self._world, db)

    def abandon(self):
        """What the system does for a dead process. Whatever was not committed is lost."""
        while self._connections:
            self._connections.pop().close()

    @property
    def well_since(self):
        return max(self.full_until, self.unreadable_until)


class _Connection:
    def __init__(self, world, db):
        self._world, self._process, self._db = world, world.process, db
        self._free_at = 0.0

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        self._db.close()

    async def executescript(self, sql):
        await self._queue(self._db.executescript, sql)

    async def execute_fetchall(self, sql, values=()):
        return await self._queue(self._read, sql, values)

    def _queue(self, work, *arguments):
        process = self._process
        process.check_alive()
        outcome = process.create_future()
        self._free_at = max(self._free_at, process.now) + self._delay()
        process.call_at(self._free_at, self._run, work, arguments, outcome)
        return outcome

    def _delay(self):
        roll = self._world.rng.random()
        return 0 if roll < 0.6 else 0.002 if roll < 0.95 else 0.03 if roll < 0.997 else 0.8

    def _run(self, work, arguments, outcome):
        def hand_over(settle, value):
            if not outcome.done():
                settle(value)

        if self._process.ended:
            return
        try:
            result = outcome.set_result, work(*arguments)
        except sqlite3.Error as error:
            result = outcome.set_exception, error
        # An answer may be stale by the time it is used, but answers keep their order.
        self._free_at = max(self._free_at, self._process.now) + self._delay()
        self._process.call_at(self._free_at, hand_over, *result)

    def _read(self, sql, values):
        if self._process.now < self._world.disk.unreadable_until and self._world.rng.random() < 0.7:
            self._world.counts["faults", "failed reads"] += 1
            raise sqlite3.OperationalError("disk I/O error")
        return self._db.execute(sql, values).fetchall()


class _BatchConnection(_Connection):
    """It is also the `sqlite3` connection that the thread's work is given."""

    async def in_thread(self, work):
        return await self._queue(work, self)

    def close(self):
        self._db.close()

    def executescript(self, sql):
        self._db.executescript(sql)

    def rollback(self):
        self._db.rollback()

    def execute(self, sql, values=()):
        if not self._process.dies("during a commit" if self._db.in_transaction else "before a commit"):
            self._fail(0.3, 0.002)
            self._db.execute(sql, values)
        return []

    def commit(self):
        if self._process.dies("during a commit"):
            return
        self._fail(1, 0.01)
        if self._world.app:
            memory_matches_disk(self._world)
        self._db.commit()
        self._world.books.follow()
        self._process.dies("after a commit")

    def _fail(self, when_full, otherwise):
        world = self._world
        chance = when_full if self._process.now < world.disk.full_until else otherwise * world.storm
        if world.rng.random() < chance:
            world.counts["faults", "failed writes"] += 1
            if world.rng.random() < 0.5:  # SQLite may undo the whole transaction, or only the statement.
                self._db.rollback()
            raise sqlite3.OperationalError("database or disk is full")
