"""One world: a database, two platforms and a crowd, through many lives of the bot and then a calm."""

import asyncio
import hashlib
import itertools
import logging
import random
import tempfile
from collections import Counter
from contextlib import closing, nullcontext
from pathlib import Path
from unittest import mock

from niuniu.app import App
from niuniu.store.schema import StoreError
from tests.simulator import inspection, misfortunes
from tests.simulator.books import Books
from tests.simulator.chats import LIKE_DISCORD, LIKE_TELEGRAM, Chat, Server
from tests.simulator.claims import Claims
from tests.simulator.crowd import SETTINGS, Crowd
from tests.simulator.disk import Disk
from tests.simulator.process import CRASH_POINTS, Clock, Process
from tests.simulator.secrecy import Secrecy
from tests.support import START, repeatable_seeds

CRASHES_PER_WORLD = 100
_CALM_SECONDS = 3 * 3600
_COMING = "SELECT value FROM communities, json_each(plans, '$.schedules') WHERE value ->> 'next_at' < ?"
FAST_FILES = "/dev/shm" if Path("/dev/shm").is_dir() else None


class Failure(Exception):
    """Says how to replay the world that failed. The cause is what the model saw."""


def simulate(seed, crashes, show=None):
    """Run worlds numbered from `seed`. Returns what was exercised, and a digest of all that happened."""
    counts, digest = Counter(), hashlib.sha256()
    for number, done in enumerate(range(0, crashes, CRASHES_PER_WORLD), seed):
        share = min(CRASHES_PER_WORLD, crashes - done)
        try:
            with tempfile.TemporaryDirectory(prefix="niuniu-simulator-", dir=FAST_FILES) as folder:
                World(number, Path(folder) / "niuniu.db", counts, digest, show).run(share)
        except Exception as error:
            replay = f"python -m tests.simulator --seed {number} --crashes {share} --trace"
            raise Failure(f"{error}\nReplay it with: {replay}") from error
    return counts, digest.hexdigest()


def report(counts):
    """A line for each group of counts."""
    groups = itertools.groupby(sorted(key for key in counts if counts[key]), lambda key: key[0])
    return "\n".join(
        f"{group}: {', '.join(f'{key[1]} {counts[key]:,}' for key in keys)}" for group, keys in groups
    )


class _Log(logging.Handler):
    def __init__(self, world):
        super().__init__()
        self._world = world

    def emit(self, record):
        process = self._world.process
        if record.exc_info and isinstance(record.exc_info[1], AssertionError):
            process.fail(record.exc_info[1])  # A check failed within a call, and the bot caught it.
        elif record.levelno >= logging.ERROR:
            process.fail(AssertionError(f"the bot logged an error: {self.format(record)}"))
        elif not process.ended:
            self._world.secrecy.check(self.format(record))


class World:
    def __init__(self, seed, path, counts, digest, show):
        self.rng = rng = random.Random(seed)
        self.counts, self._digest, self._show, self._path = counts, digest, show, path
        self.process = Process(START)
        self.storm = rng.choice((0.2, 1, 1, 2.5))
        """How often things go wrong. 0 is the calm at the end."""
        self.crashing = True
        self.rules = {name: rng.choice(values) for name, values in SETTINGS.items()} | {"pictures": "off"}
        self.chats = {
            name: Chat(self, name, limits)
            for name, limits in (("discord", LIKE_DISCORD), ("telegram", LIKE_TELEGRAM))
        }
        self.places = []
        for name, number, channels in (
            ("discord", 1, ("1", "2", "3")),
            ("discord", 2, ("4",)),
            ("telegram", 1, ("", "5")),
        ):
            chat = self.chats[name]
            server = Server(chat, [f"{name}:-{number}"], [f"{name}:{100 + n}" for n in range(13)])
            server.ephemerals = name == "discord" or rng.random() < 0.5
            chat.servers[server.key] = server
            self.places += [(server, channel) for channel in channels]
        self.seeds, self._seeds = {}, repeatable_seeds(seed)
        self.disk, self.secrecy = Disk(self), Secrecy(counts)
        path.touch()
        self.books = Books(self, path)
        self.claims = Claims(
            counts, lambda id_: self.books.rows("SELECT 1 FROM requests WHERE hash = ?", id_)
        )
        self.asked_to_be_forgotten, self.asked_for_auto = set(), set()
        self.crowd = Crowd(self)

    @property
    def now(self):
        return self.process.now

    def server(self, key):
        return self.chats[key.partition(":")[0]].servers[key.partition("~")[0]]

    def table_at(self, place):
        return next(
            (table for key, table in self.books.rounds.tables.items() if self.books.place(key) == place), None
        )

    def trace(self, *event):
        line = f"{self.now - START:.3f} {event!r}"
        self._digest.update(line.encode())
        if self._show:
            self._show(line)

    def _draw(self):
        draw = self._seeds()
        self.seeds[draw.round] = draw.seed
        self.secrecy.live_seeds.add(draw.seed)
        return draw

    # Lives

    def run(self, crashes):
        rng, log, tokens = self.rng, logging.getLogger("niuniu"), itertools.count()
        with (
            closing(self.books.db),
            mock.patch("aiosqlite.connect", self.disk.connect),
            mock.patch("niuniu.store.database.BatchConnection", self.disk.batch_connection),
            mock.patch("secrets.token_hex", lambda size: f"{next(tokens):0{2 * size}x}"),
            # The system frees a dead process's lock, which here would outlive it.
            mock.patch("niuniu.store.database.writer_lock", nullcontext),
            mock.patch.multiple(log, handlers=[_Log(self)], propagate=False),
        ):
            while crashes:
                # Many lives end while they are still recovering from the last crash.
                seconds = rng.choices((0, 2, 8, 40), (66, 20, 10, 4))[0] * rng.random()
                if rng.random() < 0.02:
                    self._live(self._stop_cleanly(seconds))
                else:
                    self._live(self._crash(seconds))
                if self.process.ended in CRASH_POINTS:
                    crashes -= 1
                    self.counts["crashes", self.process.ended] += 1
                self.crowd.crashed()
                self.process.now += rng.uniform(0.1, 5) if rng.random() < 0.985 else rng.uniform(60, 1500)
            self.crashing = False
            self._live(self._wind_down())
            self.books.check_ledger()
            inspection.results_were_posted(self)
            inspection.matches_were_announced(self)
            inspection.repeats_have_a_cause(self)
        self.counts["checks", "worlds"] += 1

    def _live(self, fate):
        self.process, self.app = Process(self.now), None
        self.up_since = {}
        for chat in self.chats.values():
            chat.pressed_at.clear()
        try:
            self.process.run(self._serve(fate))
        finally:
            fate.close()
            self.disk.abandon()
        self.process.disk_well_since = self.disk.well_since
        self.trace("ended", self.process.ended)

    async def _serve(self, fate):
        self.process.spawn(self._start())
        await fate

    async def _start(self):
        while self.app is None:
            try:
                self.app = await App.open(
                    self._path, self.rules, clock=Clock(self.process, self.rng), seeds=self._draw
                )
            except StoreError:
                await asyncio.sleep(5)
        for chat in self.chats.values():
            self.app.attach(chat)
            self.process.spawn(self.connect(chat))
        self.process.spawn(self.crowd.play())
        self.process.spawn(misfortunes.befall(self))
        self.process.spawn(inspection.watch_deadlines(self))

    async def connect(self, chat):
        """What an adapter and its supervisor do."""
        while chat.name not in self.up_since:
            await asyncio.sleep(max(0, chat.down_until - self.now) + self.rng.choice((0, 0, 0.05, 1.5)))
            if self.now >= chat.down_until:
                await self.app.platform_up(chat.name)
                self.up_since[chat.name] = self.now
        for server in dict.fromkeys(chat.servers.values()):
            if len(server.keys) > 1 and self.rng.random() < 0.3:
                await self.app.community_moved(*server.keys)

    async def _crash(self, seconds):
        await asyncio.sleep(seconds)
        point = self.rng.choice(CRASH_POINTS)
        self.process.doom(point, passes=self.rng.randrange(4))
        await asyncio.sleep(self.rng.random() * 0.1 if point == "at any moment" else 3)
        self.process.end("at any moment")

    async def _stop_cleanly(self, seconds):
        await asyncio.sleep(seconds + 2)
        if self.app:
            self.up_since.clear()
            self.process.cancel_spawned()
            await self.app.close()
            self.counts["faults", "clean restarts"] += 1
        self.process.end("stopped")

    async def _wind_down(self):
        """A long life with every fault but a crash, in which leaks can build up. Then everybody goes home."""
        await asyncio.sleep(self.rng.uniform(20, 100))
        self.crowd.present = False
        await asyncio.sleep(150)  # With no move to nudge a table, only its own clock gets it past a fault.
        self.storm = 0
        self.disk.full_until = self.disk.unreadable_until = self.now
        for chat in self.chats.values():
            chat.down_until = min(chat.down_until, self.now)
        until = self.now + _CALM_SECONDS
        await asyncio.sleep(240)
        while coming := self.books.rows(_COMING, self.now + 3600):
            assert self.now < until, f"a schedule never came: {coming}"
            await asyncio.sleep(100)
        while self.books.rounds.tables:
            assert self.now < until, f"tables never closed: {self.books.rounds.tables}"
            before = self.books.rounds.tables
            await asyncio.sleep(100)
            inspection.tables_are_on_show(self, before)
        await asyncio.sleep(300)
        inspection.nothing_is_left(self)
        self.process.cancel_spawned()
        await self.app.close()
        self.process.end("stopped")
