"""Backups, restores and upgrades in a real process that is stopped, or whose disk takes no more."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from tests.store.make_released import RELEASED

START = "from niuniu_adapters.cli.main import main; main()"
STALLED_DISK = "import os, time; os.fsync = lambda _: (print('stalled', flush=True), time.sleep(60))"


@pytest.fixture(autouse=True)
def database(niuniu):
    """Of the first release, in niuniu.db, with a backup of it in copy.db."""
    os.environ["NIUNIU_DATABASE"] = "niuniu.db"
    with closing(sqlite3.connect("niuniu.db")) as db:
        db.executescript((RELEASED / "1.sql").read_text("utf-8"))
        db.execute("PRAGMA journal_mode = WAL")
    assert niuniu("backup", "copy.db").code == 0
    before = Path("niuniu.db").read_bytes()
    yield
    assert Path("niuniu.db").read_bytes() == before


def drafts():
    return sorted(Path().rglob(".niuniu-*"))


@contextmanager
def stalled(*arguments):
    """The command, once it has filled its draft and is waiting for the disk."""
    command = [sys.executable, "-c", f"{STALLED_DISK}; {START}", *arguments]
    with subprocess.Popen(command, env=os.environ, stdout=PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "stalled\n"
            assert drafts()
            yield process
        finally:
            process.kill()


def with_room_for(size, *arguments):
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"
    command = [sys.executable, "-B", "-c", f"{limit}; {START}", *arguments]
    return subprocess.run(command, env=os.environ, stdin=DEVNULL, capture_output=True, text=True)


@pytest.mark.parametrize("command", ["backup other.db", "backup copies --keep 2", "restore copy.db"])
def test_a_stopped_copy_leaves_no_draft(command):
    with stalled(*command.split()) as process:
        process.terminate()
        assert process.wait() == 128 + signal.SIGTERM
    assert not drafts()


def test_the_next_backup_clears_a_killed_ones_draft_but_never_a_live_one(niuniu):
    with stalled("backup", "copies", "--keep", "2"):
        live = drafts()
        for left_by_an_earlier_release in (".niuniu-k3x9q2a_.part", ".niuniu-k3x9q2a_.part-journal"):
            Path("copies", left_by_an_earlier_release).touch()
        assert niuniu("backup", "copies", "--keep", 2).code == 0
        assert drafts() == live

    assert niuniu("backup", "copies/another.db").code == 0
    assert not drafts()


@pytest.mark.parametrize(
    ("size", "command", "cause"),
    [
        (40_000, "backup other.db", "Cannot write other.db"),
        (40_000, "backup copies --keep 2", "Cannot write copies/niuniu-backup-"),
        (1_000, "backup copies --keep 2", "Cannot write SQLite's working files"),
        (40_000, "restore copy.db", "Cannot write /"),
    ],
)
def test_a_full_disk_is_never_blamed_on_the_database(size, command, cause):
    done = with_room_for(size, *command.split())
    assert done.returncode == 1
    assert done.stderr.startswith(cause)
    assert not drafts()


def test_with_no_room_for_a_copy_there_is_no_upgrade():
    done = with_room_for(40_000, "play", "--database", "niuniu.db")
    assert done.returncode == 1
    assert "was not upgraded" in done.stderr
    assert "Cannot write" in done.stderr
    assert not drafts() + list(Path().glob("*before-upgrade*"))
