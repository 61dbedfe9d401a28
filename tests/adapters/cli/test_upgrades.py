"""Opening what an earlier release stored."""

import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from niuniu.store.schema import VERSION
from tests.store.make_released import RELEASED

EARLIER = [number for number in range(1, VERSION) if (RELEASED / f"{number}.sql").exists()]
OLD = ("--database", "old.db")


def released(number, *changes):
    with closing(sqlite3.connect("old.db")) as db:
        for script in ((RELEASED / f"{number}.sql").read_text("utf-8"), *changes):
            db.executescript(script)


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def copies():
    return list(Path().glob("*.before-upgrade-*"))


@pytest.mark.parametrize("number", EARLIER)
def test_the_first_start_keeps_a_private_copy_and_says_where(niuniu, number):
    released(number)
    before = contents("old.db")

    first, second = niuniu("play", *OLD), niuniu("play", *OLD)

    [copy] = copies()
    assert (first.code, second.code, second.err) == (0, 0, "")
    assert str(copy.absolute()) in first.err
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert contents(copy) == before
    assert contents("old.db")[0] == VERSION


@pytest.mark.parametrize("number", EARLIER)
def test_a_backup_leaves_an_older_database_older(niuniu, number):
    released(number)
    before = contents("old.db")
    assert niuniu("backup", "copy.db", *OLD).code == 0
    assert contents("old.db") == contents("copy.db") == before


def test_the_copy_has_the_last_moves_of_a_bot_that_was_killed(niuniu):
    released(1, "PRAGMA journal_mode = WAL")
    with closing(sqlite3.connect("old.db", isolation_level=None)) as killed:
        killed.execute("INSERT INTO meta VALUES ('last', 'only in the log')")
        assert niuniu("play", *OLD).code == 0
    assert b"only in the log" in copies()[0].read_bytes()


def test_a_database_whose_copy_fails_its_check_is_not_upgraded(niuniu):
    released(1, "PRAGMA writable_schema = ON; DELETE FROM sqlite_master WHERE name = 'rounds_latest'")
    before = Path("old.db").read_bytes()

    result = niuniu("play", *OLD)

    assert (result.code, Path("old.db").read_bytes(), copies()) == (1, before, [])
    assert "was not upgraded" in result.err
    assert "damaged" in result.err


def test_a_package_that_is_not_installed_yet_is_named_with_the_cure(niuniu, monkeypatch):
    Path(".env").write_text("NIUNIU_DATABASE=old.db")
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    result = niuniu("backup", "copy.db")
    assert result.code == 1
    assert "charset_normalizer is missing" in result.err
    assert "`make`" in result.err


def test_a_new_database_needs_no_copy(niuniu):
    assert (niuniu("play", *OLD).err, copies()) == ("", [])
