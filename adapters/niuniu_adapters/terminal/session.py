"""One run of the terminal's table: typed words become requests, and clocks run only when let."""

import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from niuniu.app import App
from niuniu.commands.catalogue import Policy, policy_of
from niuniu.commands.parser import read_command
from niuniu.game.seated.view import SeatsView
from niuniu.game.settings import Layer
from niuniu.game.table import Phase
from niuniu.game.view import TableView
from niuniu.model.clock import ManualClock
from niuniu.model.request import Account, Action, Group, Person, Request
from niuniu.model.screen import Reply, ReplyKind
from niuniu_adapters.terminal.platform import Terminal

GROUP = Group("terminal:local")
NOBODY = Person("terminal:", "", account=Account.ANONYMOUS)
"""Speaks for the terminal itself, and so gets no wallet."""


def _was_filled(before: TableView | None, after: TableView | None) -> bool:
    """Whether a newcomer has taken the last seat of a table that waits for nothing else."""
    if not (before and after and isinstance(before.play, SeatsView) and isinstance(after.play, SeatsView)):
        return False
    waits = after.status.phase is Phase.WAITING and not (after.last_match_rounds or after.paused)
    is_full = len(after.play.seated) == after.play.seat_count and not after.play.line
    return waits and is_full and not {*after.play.seated} <= {*before.play.seated, *before.play.line}


class Session:
    def __init__(self, app: App, clock: ManualClock, mode: str | None) -> None:
        self.app = app
        self.terminal = Terminal()
        self._clock = clock
        self._mode = mode
        self._last_spoken = time.monotonic()

    @classmethod
    @asynccontextmanager
    async def open(cls, database: Path, rules: Layer, mode: str | None) -> AsyncIterator["Session"]:
        clock = ManualClock(time.time())
        app = await App.open(database, rules, clock=clock)
        try:
            session = cls(app, clock, mode)
            app.attach(session.terminal)
            await app.platform_up(Terminal.name)
            await app.idle()
            yield session
        finally:
            await app.close()

    @property
    def table(self) -> TableView | None:
        return self.app.table_view(GROUP.key, "")

    @property
    def phase(self) -> Phase | None:
        return self.table.status.phase if self.table else None

    @property
    def in_play(self) -> bool:
        return self.phase not in (None, Phase.WAITING, Phase.PAUSE)

    async def send(self, person: Person, command: str, text: str = "", bare: bool = False) -> Reply:
        if self._mode and not text and (command == "open" or (command == "join" and not self.table)):
            command, text = "open", self._mode
        if self._mode and command in ("match", "setup") and not self.table:
            await self.send(person, "open")
        request = Request(
            f"terminal:{uuid.uuid4()}", GROUP, "", person, Action(command, text, bare=bare), moderator=True
        )
        reply = await self.app.handle(request)
        await self.app.idle()
        return reply

    async def hear(self, person: Person, said: str) -> tuple[str, Reply | None]:
        """The command that was meant, and its answer unless the table gives it."""
        await self._pass_idle_time()
        action = read_command(said)
        if self.phase is Phase.PAUSE and Policy.ENDS_PAUSE in policy_of(action.command):
            await self.run_out()
            if action.command == "table" or (action.command == "deal" and self.in_play):
                return action.command, None
        before = self.table
        reply = await self.send(person, action.command, action.text, action.bare)
        if _was_filled(before, self.table):  # A script starts its round by filling the table.
            await self.send(person, "deal")
        return action.command, None if action.command == "table" and reply.kind is ReplyKind.DONE else reply

    async def _pass_idle_time(self) -> None:
        """With no table to hold it, time passes, so that a wait to sit again can end."""
        now = time.monotonic()
        until, self._last_spoken = self._clock.now() + now - self._last_spoken, now
        while self.table is None and self._clock.tick(until):
            await self.app.idle()

    async def run_out(self) -> bool:
        """Let the running clock run out. A waiting table's would close it, and is left alone."""
        table = self.table
        if table is None or table.status.phase is Phase.WAITING or table.status.deadline is None:
            return False
        while self.table == table and self._clock.tick(table.status.deadline):
            await self.app.idle()
        return True

    async def bring_robots(self, person: Person, seats: int) -> Reply | None:
        """Fill a waiting table up to this many seats, and start. Gives any refusal that stopped it."""
        while (table := self.table) and self.phase is Phase.WAITING and isinstance(table.play, SeatsView):
            short = len(table.play.seats) < min(seats, table.play.seat_count)
            reply = await (self.send(person, "robot", "add") if short else self.send(person, "deal"))
            if reply.kind is ReplyKind.REFUSED:
                return reply
            if not short:
                break
        return None
