"""One evening on one platform: some tables, a run of faults, a calm, and then everybody goes home."""

import asyncio
import logging
import random
import tempfile
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest import mock

from niuniu.store import audit
from niuniu.store.batch_connection import BatchConnection
from niuniu.views import painter
from tests.players import Bot, BrowserPlayer, DiscordSite, Player, TelegramSite, seat
from tests.simulator.books import Books
from tests.simulator.chats import Server
from tests.simulator.crowd import MODES
from tests.simulator.evening import faults
from tests.simulator.evening.fairness import Fairness
from tests.simulator.evening.inline import InlineConnection, InlineLoop, on_the_loop
from tests.simulator.evening.pages import Pages
from tests.simulator.secrecy import Secrecy
from tests.simulator.world import FAST_FILES, Failure
from tests.support import START, repeatable_seeds

SITES = {
    "Discord": lambda: DiscordSite(shards=2, transcripts=False),
    "Telegram": lambda: TelegramSite(transcripts=False),
    "Telegram with no ephemerals": lambda: TelegramSite(ephemerals=False, transcripts=False),
}
_NAMES = ("Mei", "Raj", "Ana", "Tom", "Zoe", "Kit", "Uma", "Lev", "Ivy", "Oz", "Bea", "Gus")
_IDLE_MINUTES = 5
_MATCH_WAITS_MINUTES = 60
_NUDGE_SECONDS = 50


def play_evening(seed, seconds, tables=2, only=(), counts=None, show=None, mixed=False):
    """`seed` also chooses the platform. `only` names the faults to inject, if not all. Returns the counts.

    If `mixed`, some or all of each table's players have it in a browser too.
    """
    counts = Counter() if counts is None else counts
    try:
        with (
            tempfile.TemporaryDirectory(prefix="niuniu-evening-", dir=FAST_FILES) as folder,
            asyncio.Runner(loop_factory=InlineLoop) as runner,
        ):
            runner.run(
                Evening(seed, Path(folder) / "niuniu.db", counts, show, mixed).run(seconds, tables, only)
            )
    except Exception as error:
        options = "".join(f" --only '{name}'" for name in only) + " --mixed" * mixed
        replay = (
            f"python -m tests.simulator.evening --seed {seed} --seconds {seconds} --tables {tables}{options}"
        )
        raise Failure(f"{error}\nReplay it with: {replay} --trace") from error
    return counts


class _Log(logging.Handler):
    def __init__(self, evening):
        super().__init__()
        self._evening = evening

    def emit(self, record):
        self._evening.checked(self._evening.logged, record.levelno, self.format(record))


class Evening:
    """To the books it looks like the crash simulator's `World`."""

    def __init__(self, seed, path, counts, show, mixed):
        self.mixed = mixed
        self.rng, self.counts, self._path, self._show = random.Random(seed), counts, path, show
        self.platform = list(SITES)[seed % len(SITES)]
        self.seeds, self._seeds = {}, repeatable_seeds(seed)
        self.secrecy, self.claims = Secrecy(counts), Fairness(self)
        self.pages = Pages(self, seed)
        self.chats, self.places, self.players = [], [], {}
        self.asked_to_be_forgotten, self.asked_for_auto = set(), set()
        self.stormy, self.calm_since, self.deleted_at, self.kill_after = True, 0, 0, None
        self._servers, self._pictures, self._shown_at, self._results = {}, {}, {}, set()
        self._last_fault = "none"
        path.touch()
        self.books = Books(self, path)

    @property
    def now(self):
        return self.site.now()

    @property
    def process(self):
        return self.bot.life

    def server(self, key):
        return self._servers.setdefault(key, Server(self.site, [key], []))

    def players_at(self, place):
        return [
            player for player in self.players.values() if player.place is self.chats[self.places.index(place)]
        ]

    def trace(self, line):
        line = f"{self.now - START:7.1f} {line}"
        if "FAULT" in line:
            self._last_fault = line.replace("FAULT: ", "s: ").strip()
        if self._show:
            self._show(line)

    def checked(self, check, *arguments):
        """Run a check from inside the bot or a fake, which must not be the one to catch its failure."""
        try:
            check(*arguments)
        except Exception as error:
            if not self._failed.done():
                error.add_note(f"It was {self.now - START:.1f} s into the evening.")
                self._failed.set_exception(error)

    async def run(self, seconds, tables, only):
        self._failed = asyncio.Future()
        self.site = site = SITES[self.platform]()
        site.watchers[None].append(lambda shown: self.checked(self._read, shown))
        rules = {"starting_chips": 10**6, "idle_minutes": _IDLE_MINUTES, "turn_rounds": 2}
        rules |= {"seats": self.rng.choice((5, 10)), "hands": self.rng.choice(("both", "both", "dm", "here"))}
        rules["pictures"] = self.rng.choice(("animated", "animated", "still"))
        rules["language"] = self.rng.choice(("en", "en", "zh-Hans", "zh-Hant"))
        if self.mixed:
            rules["pace"] = self.pages.rng.choice(("brisk", "brisk", "brisk", "relaxed"))
        self.bot = Bot(
            self._path,
            rules,
            site,
            seeds=self._fresh_seed,
            on_commit=lambda: self.checked(self._follow),
            web=self.mixed,
        )
        self._draw, log = painter.draw, logging.getLogger()
        with (
            closing(self.books.db),
            mock.patch("aiosqlite.connect", InlineConnection),
            mock.patch.object(BatchConnection, "in_thread", on_the_loop),
            mock.patch("discord.backoff.ExponentialBackoff.delay", lambda _: self.rng.uniform(0.5, 4)),
            mock.patch.object(painter, "draw", self._watched_draw),
            mock.patch.object(log, "handlers", [_Log(self)]),
            mock.patch.object(logging.getLogger("niuniu"), "level", logging.DEBUG),
            mock.patch.object(logging.getLogger("niuniu_adapters"), "level", logging.DEBUG),
        ):
            async with site, self.bot:
                playing = asyncio.create_task(self._play(seconds, tables, only))
                done, _ = await asyncio.wait([playing, self._failed], return_when=asyncio.FIRST_COMPLETED)
                self._failed.cancel()
                playing.cancel()
                await asyncio.wait([playing])
                try:
                    done.pop().result()
                except AssertionError as error:
                    raise AssertionError(
                        f"{self.platform}: {error}\nThe last fault began at {self._last_fault}"
                    ) from error
        self.counts["evenings", self.platform] += 1

    async def _play(self, seconds, tables, only):
        for number in range(tables):
            await self._open_table(beside=self.chats[0] if number and self.rng.random() < 0.5 else None)
        async with asyncio.TaskGroup() as storm:
            befalling = storm.create_task(faults.befall(self, only))
            await self._watch(seconds)
            self.stormy = False
            while not befalling.done():
                await self._watch(5)
        self.site.fake.mend()
        await self._check_that_play_goes_on()
        for player in self.players.values():
            player.present = False
        for _ in range(_MATCH_WAITS_MINUTES * 6 + 80):
            if self.books.rounds.tables:
                await self._watch(10)
        await self._watch(70)
        self._check_what_is_left()

    async def _open_table(self, beside):
        rng, chat = self.rng, await self.site.place(beside)
        mode = rng.choice(MODES)
        size = max({"four": 4}.get(mode, 2), rng.choice((2, 3, 3, 3, 5, 5, 12)))
        players, with_pages = [], self.mixed * self.pages.rng.choice((0.5, 1))
        for name in _NAMES[:size]:
            dms = rng.random() < 0.7
            habits = {
                "in_dm": dms and rng.random() < 0.4 and self.bot.rules["hands"] != "here",
                "picks": rng.random() < 0.3,
                "naps": rng.choice((0, 0, 0.1)),
            }
            pace = {"bet_seconds": rng.uniform(1, 12), "declare_seconds": rng.uniform(2, 8)}
            kind = self._browser_player if self.pages.rng.random() < with_pages else Player
            players.append(kind(self.site, chat, f"{name}{len(self.chats)}", dms=dms, **habits, **pace))
            self.trace(f"{players[-1].name} will play {mode}: DMs {dms}, {habits}")
        self.players |= {player.user.key: player for player in players}
        self.chats.append(chat)
        community, channel = self.site.key(chat)
        self.places.append((self.server(community), channel))
        self._shown_at[chat] = self.now
        await asyncio.sleep(1)
        await seat(players, mode)
        self.site.spawn(self._host(players[0], matches=rng.random() < 0.4))
        for player in players:
            if rng.random() < 0.1:
                self.asked_for_auto.add(player.user.key)
                await player.says("me arrange auto")

    def _browser_player(self, *who, **habits):
        player = BrowserPlayer(*who, self.bot.origin, partial(self.checked, self.pages.read_frame), **habits)
        self.pages.add(player)
        return player

    async def _host(self, host, matches):
        """The opener types when nothing has happened for a while, and may call for matches."""
        while host.present:
            if matches and self.rng.random() < 0.2:
                await host.says("match 3")
            if self.now > self._shown_at[host.place] + _NUDGE_SECONDS:
                self._shown_at[host.place] = self.now
                for text in (f"open {host.mode}", "join", "deal"):
                    await host.says(text)
                    await asyncio.sleep(1)
            await asyncio.sleep(10)

    async def _watch(self, seconds):
        for _ in range(0, seconds, 5):
            await asyncio.sleep(5)
            self.checked(self.claims.check_progress, self.books.rounds.tables, self.calm_since)

    # What the bot does

    def _fresh_seed(self):
        fresh = self._seeds()
        self.seeds[fresh.round] = fresh.seed
        self.secrecy.live_seeds.add(fresh.seed)
        return fresh

    def _watched_draw(self, picture, animated):
        image = self._draw(picture, animated)
        self._pictures[hash(image.data)] = picture
        return image

    def _follow(self):
        rounds = self.books.rounds
        before, finished = rounds.tables, len(rounds.finished)
        self.books.follow()
        for key, table in rounds.tables.items():
            if self._show and table is not before.get(key):
                clock = f"until {table.deadline - START:.1f}" if table.clock_started else "no clock"
                self.trace(f"stored {table.round_id}: {table.phase}, {clock}")
        self.claims.follow(
            before, rounds.tables, {record.round: record for _, record in rounds.finished[finished:]}
        )
        if self.kill_after == "commit" and rounds.tables is not before:
            self.bot.kill()

    def _read(self, shown):
        reader = shown.only_for and shown.only_for.key
        if self._show:
            who = shown.only_for.name + (" (DM)" if shown.place is None else "") if reader else "all"
            buttons = [f"{b.round}:{b.command}" for b in shown.buttons]
            self.trace(f"{shown.kind} {shown.id} for {who}: {shown.text[:90]!r} {[*dict.fromkeys(buttons)]}")
        if shown.kind == "deleted":
            return
        self.pages.read_message(shown)
        pictures = [*filter(None, (self._pictures.get(hash(data)) for data in shown.files.values()))]
        rows = [" ".join(f"{label} {data}" for label, data in row) for row in shown.rows]
        self.secrecy.check("\n".join([shown.text, *rows, *map(repr, pictures)]), reader)
        self.counts[
            "shown",
            "toasts"
            if shown.kind == "toast"
            else "public"
            if not reader
            else "ephemeral"
            if shown.place
            else "DMs",
        ] += 1
        self.counts.update(("pictures", type(picture).__name__) for picture in pictures)
        if not reader:
            self._shown_at[shown.place] = self.now
            self._results |= {
                button.text for button in shown.buttons if button.command in ("verify", "score")
            }
            if self.kill_after == "send" and shown.kind == "new":
                self.bot.kill()

    def logged(self, level, line):
        self.trace(f"log: {line}")
        assert level < logging.ERROR or self.bot.life.killed, f"the bot logged an error: {line}"
        self.secrecy.check(line)
        self.pages.read_log(line)

    # The end

    async def _check_that_play_goes_on(self):
        finished, waiting = self.books.rounds.finished, set(self.places)
        already = len(finished)
        for _ in range(60):
            waiting -= {place for place, record in finished[already:] if record.outcome == "settled"}
            if not waiting:
                return
            await self._watch(5)
        raise AssertionError(
            f"tables {sorted(map(self.places.index, waiting))} settled no round after the faults"
        )

    def _is_owed(self, record):
        """A round that all may have played in the browser need have no result of its own in the chat."""
        people = (self.players.get(self.books.people.get(player)) for player in record.net)
        return not self.mixed or any(type(player) is Player for player in people)

    def _check_what_is_left(self):
        books, fake = self.books, self.site.fake
        assert not books.rounds.tables, f"tables never closed: {[*books.rounds.tables]}"
        assert not books.rows("SELECT * FROM holds"), "chips are still held"
        books.check_ledger()
        self.pages.check_what_is_left()
        assert not (findings := list(audit.findings(books.db, lambda *_: None))), findings
        owed = [("result", record.round) for _, record in books.rounds.finished if self._is_owed(record)]
        for what, id_ in owed + [("tally", tally.id) for _, tally in books.rounds.scores.tallies]:
            assert id_ in self._results, f"the {what} {id_} was never posted"
            self.counts["posted", what] += 1
        malformed = [why for code, why in getattr(fake, "refused", ()) if code == 50035]
        assert not malformed, f"Discord refused a call as malformed: {malformed}"
        self.counts["checks", "presses"] += sum(len(player.taps) for player in self.players.values())
