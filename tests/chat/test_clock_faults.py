"""A wall clock that steps, and a database that takes no moves, cost nobody a turn."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

import pytest

from niuniu.chat.platform import Unavailable
from niuniu.model.clock import HOUR, SystemClock, age_of
from niuniu.model.screen import Style
from niuniu.model.status import STATUS_KEY
from niuniu_adapters.cli import status
from tests.chat.service import SCARCE, serve
from tests.room import done, refused

STEPS = [-HOUR, -30, 30, HOUR]


@pytest.mark.parametrize("step", STEPS)
async def test_the_system_clock_and_its_timers_ignore_a_step_of_the_wall_clock(monkeypatch, step):
    clock, wall, rang = SystemClock(), time.time, asyncio.Event()
    began = clock.now()
    monkeypatch.setattr(time, "time", lambda: wall() + step)
    clock.call_at(began + 0.01, rang.set)
    await asyncio.wait_for(rang.wait(), 20)

    assert clock.skew() == step and 0.009 <= clock.now() - began < 20
    assert max(age_of(clock, wall()), age_of(clock, time.time())) < 1


@pytest.mark.parametrize("step", STEPS)
async def test_a_step_changes_nothing_for_players_and_is_seen_only_in_dates(room, step):
    service = await serve(room, SCARCE, banker="keep")
    mei, raj = await room.seat("Mei", "Raj")
    await room.wait(3)
    room.clock.skew = lambda: step
    assert await raj.says("bet 10") == done("BET")
    await room.wait(9.9)

    assert room.phase() == "arranging"
    at, _, hand = next(written for written in service.written if written[1].chat == mei.person.key)
    [ends] = [span.at for line in hand.screen.lines for span in line if span.style is Style.COUNTDOWN]
    assert ends == at + step + 10
    await room.wait(20)
    assert room.phase() == "betting" and room.sql("SELECT DISTINCT at FROM entries WHERE round NOT NULL") == [
        (at + step + 10,)
    ]
    await room.restart(down=step + 5)
    assert room.phase() == "betting"


async def test_status_fails_once_messages_have_been_stuck_for_minutes(room, monkeypatch):
    service = await serve(room)
    room.app.keep_status("chat")
    monkeypatch.setattr(time, "time", room.clock.now)
    service.refuse = lambda *_: Unavailable()
    await room.seat("Mei", "Raj")
    await room.wait(60)
    assert not status.examine(room.path).problems

    await room.wait(90)
    [problem] = status.examine(room.path).problems
    assert "Messages for Chat have been stuck for 2 min" in problem
    service.refuse = lambda *_: None
    await room.wait(40)
    [(stored,)] = room.sql("SELECT value FROM meta WHERE key = ?", STATUS_KEY)
    assert json.loads(stored)["platforms"]["chat"]["stuck_seconds"] == 0


def lock(room, other):
    room.app._coordinator.store._writer.db.execute("PRAGMA busy_timeout = 0")
    other.execute("BEGIN IMMEDIATE")
    return "ROLLBACK"


def fill(room, other):
    """Each change of the table needs more pages than SQLite may add, which it reports as a full disk."""
    other.executescript(
        """CREATE TABLE ballast (bytes);
        CREATE TRIGGER heavy AFTER UPDATE ON tables BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"""
    )
    room.app._coordinator.store._writer.db.execute("PRAGMA max_page_count = 1")
    return "DROP TRIGGER heavy"


@pytest.mark.parametrize("seconds", [8, 25])
@pytest.mark.parametrize("fault", [lock, fill])
async def test_a_phase_in_which_moves_could_not_be_stored_gets_a_fresh_clock(room, fault, seconds):
    _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await raj.says("bet 10")
    with closing(sqlite3.connect(room.path, isolation_level=None)) as other:
        mend = fault(room, other)
        await room.wait(1)
        assert await raj.says("auto") == refused("FAILED")
        await room.wait(seconds)
        other.execute(mend)

    await room.wait(9.9)
    await raj.says("auto")
    assert room.declared() == {"Raj": ("bull-9", "auto")}
    await room.wait(3)
    assert room.showdown()["Mei"] == ("bull-1", "timed-out")
