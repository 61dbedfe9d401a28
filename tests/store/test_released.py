"""What every release stored must open, whole, and play on. These files are never edited."""

import sqlite3
from contextlib import closing
from itertools import count
from unittest.mock import AsyncMock

import pytest

from niuniu.commands.buttons import decode
from niuniu.model.clock import ManualClock
from niuniu.model.request import Sent
from niuniu.records.verify import verify_record
from niuniu.store.audit import findings
from niuniu.store.export import documents
from niuniu.store.snapshot import snapshot
from tests.room import Someone, done, refused
from tests.store.make_released import RELEASED
from tests.support import START
from tests.web.house import House

# What each release's live rounds came to in that release, with everyone silent.
NETS = {
    1: {
        "classic": {"chat:104": -100, "chat:101": 220, "robot:1": -20, "chat:102": -100},
        "four": {"chat:102": -40, "chat:101": 120, "chat:104": -40, "chat:107": -40},
        "duel": {},
        "hundred": {"chat:102": 248, "chat:106": -570, "chat:104": 317},
        "free-for-all": {"chat:102": -80, "chat:104": 78},
        "supreme": {"chat:101": 30, "chat:102": 0, "chat:104": -30},
    },
    2: {
        "classic": {"chat:104": -100, "chat:101": 220, "robot:1": -20, "chat:102": -100},
        "four": {"chat:107": -20, "chat:104": 60, "chat:101": -20, "chat:102": -20},
        "duel": {},
        "hundred": {"chat:102": 248, "chat:106": -510, "chat:104": 257},
        "free-for-all": {"chat:102": -80, "chat:104": 78},
        "supreme": {"chat:101": -60, "chat:102": 120, "chat:104": -60},
        "ngau": {"chat:104": -90, "chat:102": 180, "chat:101": -90},
        "winner-takes-all": {"chat:104": -120, "chat:102": 120},
        "a match": {"chat:104": 9, "chat:102": -8, "chat:101": -1},
    },
    3: {
        "classic": {"chat:104": -100, "chat:101": 220, "robot:1": -20, "chat:102": -100},
        "ngau": {"chat:102": 30, "chat:101": -90, "chat:104": 60},
        "four": {"chat:101": -40, "chat:107": 40, "chat:102": -40, "chat:104": 40},
        "duel": {},
        "hundred": {"chat:102": -50, "chat:106": 149, "chat:104": -100},
        "winner-takes-all": {"chat:102": -120, "chat:104": 120},
        "free-for-all": {"chat:102": -80, "chat:104": 78},
        "a match": {"chat:104": 2, "chat:102": 9, "chat:101": -15, "chat:107": 4},
        "supreme": {"chat:101": 30, "chat:102": 0, "chat:104": -30},
    },
}


def quietly(*_):
    pass


@pytest.fixture
async def reopen(tmp_path, monkeypatch):
    room = House(tmp_path / "niuniu.db")

    async def edit(to, sent, message):
        return Sent(sent.id)

    async def reopen(version):
        with closing(sqlite3.connect(room.path)) as db:
            db.executescript((RELEASED / f"{version}.sql").read_text("utf-8"))
        monkeypatch.setattr(room.chat, "edit", edit)
        monkeypatch.setattr(room.chat, "delete", AsyncMock())
        room.clock, room.ids = ManualClock(START + 60), count(10**6)
        await room.start()
        return room

    yield reopen
    await room.close()


@pytest.mark.parametrize("version", NETS)
async def test_a_released_database_finishes_a_live_round_of_every_mode(reopen, version):
    room = await reopen(version)
    live = {table.round_id: table for channel in range(11) if (table := room.table(str(channel)))}
    assert all(table.in_play for table in live.values()) and room.chat.messages == []
    await room.wait(3_600)

    with snapshot(room.path) as db:
        assert list(findings(db, quietly)) == []
        records = list(documents(db, quietly, pytest.fail))
    for record in records:
        verify_record(record)
    finished = [record for record in records if record["round"] in live]
    nets = {"a match" if record.get("match") else record["mode"]: record["net"] for record in finished}
    assert nets == NETS[version] and room.held() == {}


async def test_the_second_releases_match_keeps_its_scores_and_its_line(reopen):
    room = await reopen(2)
    ana, lin = (Someone(room, name, f"chat:{n}") for name, n in (("Ana", 104), ("Lin", 106)))
    assert await lin.says("join") == done("IN_LINE", place=2)
    assert await ana.says("bet 1") == refused("BET_ALREADY", chips=9)
    await room.wait(60)
    [tally] = [message.text for message in room.public if "tally of the match" in message.text]
    assert all(line in tally for line in ("1. Mei +7", "2. Raj +5", "3. Ana −12"))


async def test_the_third_releases_backer_room_and_schedule_carry_on(reopen):
    house = await reopen(3)
    address, cookie = (RELEASED / "3.sql").read_text("utf-8").partition("\n")[0].split()[-2:]
    vic = await house.browser(headers={"Cookie": f"niuniu={cookie}"}).open(address)
    assert vic.table["me"]["name"] == "Vic" and len(vic.table["cards"]) == 5

    await house.wait(20 * 60)

    assert any(bet.get("backs") for record in house.records() for bet in record.get("bets", ()))
    assert sum(message.text.startswith("🏆 A match of") for message in house.chat.messages) == 1


async def test_a_match_of_the_second_release_is_in_its_players_history(reopen):
    room = await reopen(2)
    assert "Round 2 of 3" in await Someone(room, "Ana", "chat:104").says("history")


async def test_the_first_releases_people_settings_and_buttons_still_hold(reopen):
    room = await reopen(1)
    mei, raj, zoe, kim = (Someone(room, "", f"chat:{n}", channel="2") for n in (101, 102, 103, 105))

    assert "had your daily" in await mei.says("daily") and "barred" in await zoe.says("join")
    assert ": 0 chips" in await kim.says("balance")
    assert "Bull 9 ×3" in await mei.says("rules hundred") and "switched off" in await mei.at("9").says("join")
    assert "籌碼" in await raj.says("balance") and "Niu" not in await raj.says("history")
    await raj.sends(raj.request(decode("1:cv7k9yt::bet 100"), pressed=True))
    assert room.table("2").phase == "arranging"
