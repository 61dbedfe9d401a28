import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.store.reader import Reader
from tests.simulator.process import CRASH_POINTS
from tests.simulator.world import Failure, simulate

FAULTS = (
    *("429s", "5xx and refused connections", "time-outs that arrived", "time-outs that did not arrive"),
    *("slow calls", "closed DMs", "deleted messages", "lost channels", "short outages", "failed writes"),
)


def test_the_bot_comes_through_a_short_batch_that_tries_every_fault():
    wanted = [
        *(("crashes", point) for point in CRASH_POINTS),
        *(("faults", fault) for fault in FAULTS),
        *(("moves matched to their effect", move) for move in ("bet", "declaration", "gift", "deed")),
        ("answers", "already seen"),
        ("checks", "lines with cards"),
        *(
            ("posted", "result"),
            ("posted", "tally"),
            ("tallies", "of a match"),
            ("matches", "rounds settled"),
        ),
        *(("seats", f"commits {it}") for it in ("with a line", "with someone away", "at the relaxed pace")),
        ("settled with", "a backer"),
        ("posted", "announcement"),
        ("checks", "seasons that waited"),
    ]
    # A change to the bot reshuffles every world, so go on until each thing has happened.
    for seed in range(1, 13):
        counts, _ = simulate(seed, crashes=25)
        wanted = [key for key in wanted if not counts[key]]
        if not wanted:
            break

    assert wanted == []


def test_a_seed_replays_exactly_in_another_process_with_other_hashes():
    with subprocess.Popen(
        [sys.executable, "-m", "tests.simulator", "--seed", "3", "--crashes", "3"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        stdout=subprocess.PIPE,
        text=True,
    ) as other:
        _, digest = simulate(seed=3, crashes=3)

        assert other.stdout.read().split()[-1] == digest[:16]


def test_it_catches_a_bot_that_forgets_which_requests_it_has_seen(monkeypatch):
    async def none_seen(*_):
        return {}

    monkeypatch.setattr(Reader, "requests", none_seen)

    with pytest.raises(Failure, match="--seed 1 --crashes 100"):
        simulate(seed=1, crashes=100)


def test_it_catches_a_bot_that_does_not_store_its_holds(monkeypatch):
    changes = UnitOfWork.changes
    monkeypatch.setattr(UnitOfWork, "changes", lambda uow: replace(changes(uow), holds=[]))

    with pytest.raises(Failure, match="does not hold the worst loss"):
        simulate(seed=1, crashes=100)
