# ruff: noqa: ASYNC240
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from niuniu.store.backup import back_up


def balances(niuniu, *where):
    return [wallet["balance"] for wallet in niuniu("audit", "--json", *where).json["wallets"]]


def files():
    return sorted(path.name for path in Path().iterdir())


def tamper(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.mark.parametrize("command", [["export"], ["audit"], ["backup", "copy.db"], ["restore", "copy.db"]])
def test_a_missing_database_is_said_so_and_not_made(niuniu, command):
    result = niuniu(*command)
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith("There is no ")
    assert not files()


async def test_a_backup_of_a_running_bot_resumes_its_round(played, niuniu):
    assert niuniu("backup", "copy.db").code == 0
    assert stat.S_IMODE(Path("copy.db").stat().st_mode) == 0o600
    await played.person("Ana").says("daily")
    await played.stop()

    result = niuniu("restore", "copy.db")
    await played.start()

    assert (played.balances()["Ana"], played.held()["Mei"]) == (10_010, 400)
    assert "You bet 20" in await played.person("Ana").says("bet 20")
    [kept] = Path().glob("*.replaced-*")
    assert kept.name in result.out
    assert balances(niuniu, "--database", kept)[2] == 11_010
    assert [name for name in files() if not name.startswith("niuniu.db")] == ["copy.db"]


async def test_a_backup_is_of_one_moment(played, niuniu, monkeypatch):
    monkeypatch.setattr("niuniu.store.backup._PAGES_PER_STEP", 10)
    back_up(played.path, Path("copy.db"), lambda *_: played.sql("UPDATE players SET balance = balance + 1"))
    assert niuniu("audit", "--database", "copy.db").code == 0


async def test_a_backup_overwrites_nothing_unasked(played, niuniu):
    Path("notes.txt").write_text("mine")
    Path("link.db").symlink_to(played.path)
    assert "add --force" in niuniu("backup", "notes.txt").err
    assert Path("notes.txt").read_text() == "mine"
    for name in ("niuniu.db", "link.db", "niuniu.db-wal", "niuniu.db.lock"):
        assert "part of the live database" in niuniu("backup", "--force", name).err
    assert "is not a file" in niuniu("backup", ".").err
    assert "Cannot write no/such.db" in niuniu("backup", "no/such.db").err
    assert niuniu("backup", "--force", "notes.txt").code == 0


async def test_restore_waits_for_the_bot_to_stop(played, niuniu):
    niuniu("backup", "copy.db")
    result = niuniu("restore", "copy.db")
    assert result.code == 1
    assert "Another copy of the bot is already using" in result.err


async def test_restore_keeps_the_last_moves_of_a_crashed_bot(played, niuniu):
    niuniu("backup", "copy.db")
    await played.person("Ana").says("daily")
    for suffix in ("", "-wal", "-shm"):
        shutil.copy(f"{played.path}{suffix}", f"crashed.db{suffix}")

    niuniu("restore", "copy.db", "--database", "crashed.db")

    assert balances(niuniu, "--database", "crashed.db")[2] == 10_010
    assert balances(niuniu, "--database", min(Path().glob("crashed.db.replaced-*")))[2] == 11_010


async def test_restore_refuses_a_bad_file_and_changes_nothing(played, niuniu):
    for name in ("good.db", "newer.db", "tampered.db"):
        niuniu("backup", name)
    tamper("newer.db", "PRAGMA user_version = 999")
    tamper("tampered.db", "UPDATE players SET balance = 1e6")
    tamper("foreign.db", "CREATE TABLE notes (text)")
    Path("empty.db").touch()
    Path("text.db").write_text("hello " * 100)
    good = Path("good.db").read_bytes()
    Path("short.db").write_bytes(good[: len(good) // 2])
    causes = {
        "newer.db": "from a newer release",
        "tampered.db": "fails its audit",
        "foreign.db": "another program's database",
        "empty.db": "is empty",
        "text.db": "not a database",
        "short.db": "malformed",
        "good.db": "is the database itself",
    }

    for name, cause in causes.items():
        result = niuniu("restore", name, "--database", "good.db")
        assert result.code == 1
        assert cause in result.err

    assert Path("good.db").read_bytes() == good
    assert not [name for name in files() if "replaced" in name or ".part" in name]
    assert niuniu("restore", "--force", "tampered.db", "--database", "text.db").code == 0
