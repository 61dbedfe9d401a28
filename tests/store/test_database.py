"""Opening a database: whose it is, which version, and who else has it."""

import os
import sqlite3
from contextlib import closing, nullcontext

import pytest

from niuniu.model.request import Group
from niuniu.store import schema
from niuniu.store.database import LOG_LIMIT_BYTES, Store
from niuniu.store.schema import StoreError
from niuniu.store.snapshot import snapshot
from tests.room import done


async def test_a_newer_database_is_refused_untouched(room):
    await room.person("Mei").says("daily")
    await room.stop()
    room.sql(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = room.path.read_bytes()

    with pytest.raises(StoreError, match="newer release"):
        await room.start()
    assert room.path.read_bytes() == before


async def test_other_files_are_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs.db")) as db:
        db.execute("CREATE TABLE recipes (name)")
    (tmp_path / "notes.txt").write_text("Not a database, though long enough to have a header. " * 9)

    for name, cause in (("theirs.db", "another program's"), ("notes.txt", "not a database")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StoreError, match=cause):
            await Store.open(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


async def test_a_second_writer_is_refused_under_any_name(room):
    alias = room.path.with_name("alias.db")
    alias.symlink_to(room.path)
    for path in (room.path, alias):
        with pytest.raises(StoreError, match="Another copy"):
            await Store.open(path)


async def test_a_migration_is_applied_whole_or_not_at_all(room, monkeypatch):
    await room.person("Mei").says("daily")
    await room.stop()
    released = schema.MIGRATIONS
    monkeypatch.setattr(schema, "VERSION", len(released) + 1)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, "CREATE TABLE later (x); SELECT nonsense;"))
    with pytest.raises(StoreError):
        await room.start()
    assert room.sql("PRAGMA user_version") == [(len(released),)]

    monkeypatch.setattr(schema, "MIGRATIONS", (*released, "CREATE TABLE later (x);"))
    await room.start()
    assert room.sql("SELECT * FROM later") == [] and room.balances() == {"Mei": 11_000}


async def test_the_file_is_private_and_every_commit_is_flushed(room):
    writer = room.app._coordinator.store._writer

    assert os.name == "nt" or room.path.stat().st_mode & 0o077 == 0
    settings = "SELECT * FROM pragma_synchronous, pragma_fullfsync, pragma_journal_mode"
    assert writer.db.execute(settings).fetchall() == [(2, 1, "wal")]


def on_disk(room):
    return b"".join(
        file.read_bytes() for file in room.path.parent.glob("niuniu.db*") if "shm" not in file.name
    )


async def test_the_log_shrinks_again_after_a_long_read(room):
    log, mei = room.path.with_name("niuniu.db-wal"), room.person("Mei")
    await mei.says("daily")
    with snapshot(room.path):
        room.sql("INSERT INTO meta VALUES ('padding', zeroblob(?))", 2 * LOG_LIMIT_BYTES)
        await room.person("Raj").says("daily")
        assert log.stat().st_size > 2 * LOG_LIMIT_BYTES

    await mei.says("join")
    await mei.says("leave")

    assert log.stat().st_size <= LOG_LIMIT_BYTES


@pytest.mark.parametrize(("has_played", "during_a_backup"), [(False, False), (True, False), (True, True)])
async def test_a_forgotten_name_is_in_no_file(room, has_played, during_a_backup):
    mei, raj = room.person("Mei Forgettable"), room.person("Raj")
    await mei.says("balance")
    if has_played:
        await room.seat("Mei Forgettable", "Raj")
        await raj.says("bet 100")
        for person in (mei, raj):
            await person.says("auto")
    assert b"Forgettable" in on_disk(room)

    with snapshot(room.path) if during_a_backup else nullcontext():
        await mei.says("forgetme")
        await mei.presses(mei.reply.screen.buttons[0][0].label, mei.reply.screen)
    if during_a_backup:
        await raj.says("daily")

    assert b"Forgettable" not in on_disk(room)
    assert mei.person.key.encode() not in on_disk(room)


async def test_one_community_with_unreadable_settings_does_not_stop_the_start(room, expect_errors):
    await room.seat("Mei", "Raj")
    other = room.person("Ana").at(group=Group("chat:2"))
    await other.says("join")
    await room.stop()
    room.sql("UPDATE communities SET settings = json_object('nonesuch', 1) WHERE key = 'chat:2'")

    await room.start()

    assert await room.person("Raj").says("bet 10") == done("BET")
