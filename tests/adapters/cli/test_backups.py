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


@pytest.mark.parametrize(
    "command",
    [["export"], ["audit"], ["backup", "copy.db"], ["restore", "copy.db"], ["prune", "--days", "1"]],
)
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
    monkeypatch.setattr("niuniu.store.drafts._PAGES_PER_STEP", 10)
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
    assert "Stop the bot" in result.err
    assert "another database" not in result.err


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


@pytest.fixture
def folder(tmp_path):
    """Three dated copies, among files that are not ours to delete."""
    folder = tmp_path / "copies"
    folder.mkdir()
    ours = [f"niuniu-backup-2020010{day}-050000.db" for day in (1, 2, 3)]
    for name in (*ours, "niuniu-2020-01-01.db", "other-backup-20200101-050000.db", f"{ours[0]}.gpg"):
        (folder / name).touch()
    return folder


async def test_keep_deletes_only_its_own_older_copies(played, niuniu, folder):
    before = set(folder.iterdir())

    assert niuniu("backup", folder, "--keep", 2).code == 0

    [copy] = set(folder.iterdir()) - before
    gone = sorted(file.name for file in before - set(folder.iterdir()))
    assert gone == ["niuniu-backup-20200101-050000.db", "niuniu-backup-20200102-050000.db"]
    assert balances(niuniu, "--database", copy) == balances(niuniu)


async def test_the_new_copy_stays_even_if_another_is_dated_later(played, niuniu, folder):
    (folder / "niuniu-backup-29990101-050000.db").touch()
    niuniu("backup", folder, "--keep", 1)
    [copy] = folder.glob("niuniu-backup-*.db")
    assert copy.stat().st_size


async def test_a_damaged_database_pushes_no_sound_copy_out(played, niuniu, folder):
    await played.stop()
    tamper(played.path, "PRAGMA ignore_check_constraints = ON; UPDATE players SET balance = -1")
    tamper(played.path, "PRAGMA writable_schema = ON; DELETE FROM sqlite_master WHERE name = 'rounds_latest'")
    before = set(folder.iterdir())

    result = niuniu("backup", folder, "--keep", 1)

    assert (result.code, set(folder.iterdir())) == (1, before)
    assert "no backup was deleted" in result.err


async def test_an_old_copy_that_cannot_be_deleted_is_not_called_a_failed_backup(
    played, niuniu, folder, monkeypatch
):
    def unlink(path, missing_ok=False, really=Path.unlink):
        if "2020" in path.name and path.suffix == ".db":
            raise PermissionError(1, "Operation not permitted", str(path))
        really(path, missing_ok)

    monkeypatch.setattr(Path, "unlink", unlink)
    result = niuniu("backup", folder, "--keep", 1)
    assert result.code == 1
    assert result.err.startswith(f"Made {folder}/niuniu-backup-")
    assert "cannot delete older copies: Operation not permitted" in result.err


def test_a_fault_in_the_backup_is_not_blamed_on_the_disk(niuniu):
    tamper("old.db", (Path(__file__).parents[2] / "store/released/1.sql").read_text("utf-8"))
    tamper("old.db", "DROP TABLE deeds")
    assert niuniu("restore", "old.db").err == "Cannot read the database old.db: no such table: deeds.\n"


async def test_keep_needs_a_folder_and_at_least_one_copy(played, niuniu):
    assert niuniu("backup", "new/folder", "--keep", 0).code == 2
    assert "needs a folder" in niuniu("backup", played.path, "--keep", 1).err
    assert niuniu("backup", "new/folder", "--keep", 1).code == 0


def test_the_hosts_tools_work_on_the_first_releases_database_and_leave_it_as_it_is(niuniu):
    tamper("first.db", (Path(__file__).parents[2] / "store/released/1.sql").read_text("utf-8"))
    before, first = Path("first.db").read_bytes(), ("--database", "first.db")

    assert niuniu("verify", "-", stdin=niuniu("export", *first).out).out.startswith("Verified 2 records")
    assert niuniu("audit", "--json", *first).json["ok"]
    assert niuniu("status", "--json", *first).json["rounds"] == 2
    assert niuniu("prune", "--days", 0, "--yes", *first).out.startswith("No community")
    assert "is sound" in niuniu("doctor", *first).out
    assert niuniu("backup", "copies", "--keep", 1, *first).code == 0
    assert Path("first.db").read_bytes() == before

    assert niuniu("restore", *Path("copies").glob("*.db"), "--database", "second.db").code == 0
    assert balances(niuniu, "--database", "second.db") == balances(niuniu, *first)
