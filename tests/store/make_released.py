"""Write this version's database to `released/` as SQL: every mode live, a match, a room and a schedule."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from niuniu.store.schema import APPLICATION_ID, VERSION
from tests.web.house import House

RELEASED = Path(__file__).with_name("released")

# A channel, and then who says what there. Anything else is seconds that pass.
SCRIPT = [
    ("1", "Mod: set daily_chips 500; Mod: set hundred pays bull-9 3; Mod: set free-for-all fee_percent 2.5"),
    (
        "1",
        "Mod: disable 9; Mei: daily; Raj: language zh-Hant; Zoe: balance; Mei: give Zoe 100",
    ),
    (
        "1",
        "Mod: bar Zoe 100",
    ),
    (
        "1",
        "Mod: grant Mei 90000; Raj: balance; Mod: grant Raj 90000; Ana: balance; Mod: grant Ana 90000",
    ),
    (
        "1",
        "Kim: join; Mei: join; Kim: deal; Kim: bet 10; Mei: bet 10; Kim: auto; Mei: auto; Kim: forgetme yes",
    ),
    ("6", "Mei: open hundred; Lin: bank; Raj: bet east 100"),
    # A match in its last round, with two people in line.
    ("7", "Mei: match 3; Mei: seats 3; Raj: join; Ana: join; Bo: join; Lin: join; Bo: me arrange auto"),
    ("7", "Mei: bet 5; Raj: bet 5; Ana: bet 5; Mei: auto; Raj: auto; Ana: auto; Tom: me call on"),
    10,
    ("7", "Mei: bet 2; Raj: bet 2; Ana: bet 2; Mei: hand; Raj: hand; Ana: hand"),
    15,
    ("7", "Mei: auto; Raj: auto; Ana: auto"),
    10,
    ("7", "Mei: bet push; Raj: bet push; Ana: bet push"),
    ("7", "Bo: back Raj 2; Bo: back Ana 2"),
    ("11", "Mod: schedule fri 4:30pm Singapore duel 3"),
    ("8", "Mei: open ngau; Raj: join; Ana: join; Mei: deal; Mei: bet 30; Raj: bet 30; Ana: bet 30"),
    ("10", "Mei: open winner-takes-all; Raj: join; Ana: join; Mei: deal; Raj: bet 60; Ana: bet 60"),
    ("6", "Raj: bet west 50; Ana: bet west 70; Ana: bet north 30; Ana: cut 发财"),
    (
        "1",
        "Raj: join; Ana: join; Mei: robot; Mei: deal; Mei: bet 100; Raj: bet 100; Ana: bet 100; Raj: no-bull",
    ),
    ("2", "Mei: open duel; Raj: join"),
    (
        "3",
        "Mei: open four; Raj: join; Ana: join; Bo: join; Mei: bet 20; Raj: bet 20; Ana: bet 20; Bo: bet 20",
    ),
    ("4", "Mei: open supreme; Raj: join; Ana: join; Tom: join; Mei: deal; Raj: bid 3; Tom: leave"),
    ("5", "Mei: open free-for-all; Raj: join; Ana: join; Mei: deal; Raj: bet 40; Ana: bet 40"),
]


async def play(room):
    await room.start()
    for step in SCRIPT:
        if isinstance(step, int):
            await room.wait(step)
            continue
        for line in step[1].split("; "):
            name, text = line.split(": ")
            await room.person(name, moderator=name == "Mod").at(step[0]).says(text)
    tabs = await room.sit_down("Uma", "Vic")
    await tabs[1].says("bet 100")
    cookie = tabs[1].browser.cookie
    await room.close()
    return f"-- Vic's room and cookie: {room.address} {cookie}"


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        (RELEASED / f"{VERSION}.sql").open("x", encoding="utf-8") as out,
    ):
        print(asyncio.run(play(House(Path(folder) / "niuniu.db"))), file=out)
        with closing(sqlite3.connect(Path(folder) / "niuniu.db")) as db:
            print(f"PRAGMA application_id = {APPLICATION_ID};\nPRAGMA user_version = {VERSION};", file=out)
            print(*db.iterdump(), sep="\n", file=out)
