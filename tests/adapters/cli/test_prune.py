import time

import pytest

from niuniu.model.clock import DAY
from niuniu.model.request import Group

GONE = Group("chat:gone", "Gone Club")
NOT_BY_COMMUNITY = {"meta", "people", "requests", "carried"}
"""`people` is tested by name below. The last two hold only hashes, which expire."""


def tables(room):
    names = [name for (name,) in room.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return [name for name in names if name not in NOT_BY_COMMUNITY]


def contents(room):
    return {table: room.sql(f"SELECT * FROM {table}") for table in tables(room)}


def add_a_row_to_every_table(room, community, player):
    """So that a table which a later change adds is tested too, whatever fills it."""
    for table in set(tables(room)) - {"communities", "players"}:
        columns = {name: kind for _, name, kind, *_ in room.sql(f"PRAGMA table_info({table})")}
        owner = {"community": community, "player": player}
        assert owner.keys() & columns, f"`prune` cannot tell whose the rows of {table} are"
        row = [owner.get(name, 999_999 if kind == "INTEGER" else "x") for name, kind in columns.items()]
        room.sql(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)


@pytest.fixture
async def before(played):
    """The rows of the community that stays. Then Raj and Zed play in another, which removes the bot."""
    rows = contents(played)
    raj, zed = played.person("Raj").at(group=GONE), played.person("Zed Erasable").at(group=GONE)
    for text in ("join", "language en", "deal", "bet 10", "auto"):
        for person in (raj, zed):
            await person.says(text)
    await played.app.channel_lost(GONE.key, None)
    await played.app.idle()
    played.sql("UPDATE communities SET removed_at = ? WHERE key = ?", int(time.time() - 31 * DAY), GONE.key)
    return rows


async def test_without_yes_it_only_lists(played, before, niuniu):
    rows = contents(played)
    assert niuniu("prune", "--days", 32, "--yes").out.startswith("No community")
    listed = niuniu("prune", "--days", 30)
    assert listed.code == 0
    assert "chat:gone “Gone Club”" in listed.out
    assert "2 wallets, 1 round" in listed.out
    assert contents(played) == rows


async def test_it_waits_for_the_bot_to_stop(before, niuniu):
    result = niuniu("prune", "--days", 30, "--yes")
    assert result.code == 1
    assert "Stop the bot" in result.err


async def test_every_row_of_the_community_goes_and_no_other(played, before, niuniu):
    zed = played.person("Zed Erasable").at(group=GONE)
    await played.stop()
    add_a_row_to_every_table(played, 2, zed.id)
    played.sql("INSERT INTO communities (id, key, name, language, settings, disabled, mint, house) "
               "VALUES (3, 'chat:gone~3', 'Gone Club', '', '{}', '[]', 0, 0)")  # fmt: skip

    assert niuniu("prune", "--days", 30, "--yes").code == 0

    assert contents(played) == before
    assert played.sql("SELECT 1 FROM people WHERE key = ?", played.person("Raj").person.key)
    on_disk = b"".join(file.read_bytes() for file in played.path.parent.glob("niuniu.db*"))
    assert not [
        text for text in ("Erasable", "Gone Club", GONE.key, zed.person.key) if text.encode() in on_disk
    ]
    assert niuniu("audit").code == 0
    await played.start()
    await zed.says("daily")
    assert played.balances()["Zed Erasable"] == 11_000


async def test_a_break_outlasts_the_community(played, before, niuniu):
    key, until = played.person("Zed Erasable").person.key, time.time() + DAY
    await played.stop()
    played.sql("UPDATE people SET prefs = json_set(prefs, '$.break_until', ?) WHERE key = ?", until, key)
    niuniu("prune", "--days", 30, "--yes")
    assert played.sql("SELECT 1 FROM people WHERE key = ?", key)


async def test_a_community_that_came_back_is_kept(played, before, niuniu):
    await played.person("Raj").at(group=GONE).says("balance")
    assert niuniu("prune", "--days", 0).out.startswith("No community")
