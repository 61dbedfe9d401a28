"""A family of twelve on each platform's stand-in: two are slow, one steps out, and one comes late."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from niuniu.app import App
from niuniu.model.screen import ReplyKind
from tests.fast_loop import FastLoop
from tests.players import Bot, DiscordSite, Player, TelegramSite
from tests.support import START

NAMES = ("Mei", "Raj", "Ana", "Bob", "Kim", "Gran", "Gramps", "Lin", "Tom", "Joy", "Sam", "Wen")
SLOW_SECONDS = 40
ROUNDS = 5
SETTING_UP = ("setup", "setup mode supreme", f"setup match {ROUNDS}", "setup seats 10", "setup pace relaxed")
"""With Deal, these are all of the opener's taps."""


def rows(database, sql):
    with closing(sqlite3.connect(database)) as db:
        return db.execute(sql).fetchall()


def in_words(shown):
    """For whoever wants to read the evening: pytest's `--basetemp` says where it is kept."""
    labels = [[label for label, _ in row] for row in shown.rows]
    reader = getattr(shown.only_for, "name", "everyone")
    return f"{shown.at - START:.0f} s, {shown.kind}, for {reader}\n{shown.text}\n{labels}\n"


async def evening(site_class, database, language, seen):
    async def rounds_played(count):
        for _ in range(300):
            if len(rows(database, "SELECT id FROM rounds")) >= count:
                return
            await asyncio.sleep(5)
        raise AssertionError(f"round {count} never ended")

    def arrive(name):
        seconds = SLOW_SECONDS if name.startswith("Gra") else 4
        person = Player(site, place, name, bet_seconds=seconds, declare_seconds=seconds, language=language)
        person.mode = "supreme"
        return person

    async with site_class() as site, Bot(database, {"pictures": "off"}, site):
        site.watchers[None].append(seen.append)
        place = await site.place()
        opener = arrive(NAMES[0])
        await opener.says("start" if site.name == "telegram" else "setup")  # Discord greets only on joining.
        for tap in SETTING_UP[site.name == "discord" :]:
            await asyncio.sleep(3)
            shown, button = next(
                (it, button)
                for it in reversed(seen)
                for button in it.buttons
                if button.data.endswith(f":{tap}")
            )
            site.press(opener.user, shown, button.data)
        await asyncio.sleep(3)
        family = [opener, *map(arrive, NAMES[1:-1])]
        await opener.says("table")
        await rounds_played(1)
        await (steps_out := family[2]).says("away")
        steps_out.present = False
        await arrive(NAMES[-1]).says("join")
        await rounds_played(3)
        steps_out.present = True
        await steps_out.says("join")
        await rounds_played(ROUNDS)
        await asyncio.sleep(10)


@pytest.mark.parametrize(("site", "language"), [(DiscordSite, "en"), (TelegramSite, "zh-hans")])
def test_nobody_is_timed_out_scolded_or_left_watching(site, language, tmp_path, monkeypatch):
    database, seen, refusals = tmp_path / "family.db", [], []

    async def handle(app, request, real=App.handle):
        reply = await real(app, request)
        if reply.kind is ReplyKind.REFUSED:
            refusals.append((request.person.name, request.action, reply.screen.text))
        return reply

    monkeypatch.setattr(App, "handle", handle)
    with asyncio.Runner(loop_factory=FastLoop) as runner:
        runner.run(evening(site, database, language, seen))
    (tmp_path / "transcript.txt").write_text("\n".join(map(in_words, seen)), "utf-8")

    names = dict(rows(database, "SELECT id, name FROM players"))
    records = [json.loads(text) for (text,) in rows(database, "SELECT record FROM rounds ORDER BY id")]
    left_out = [set(NAMES) - {names[int(player)] for player in record["net"]} for record in records]
    assert left_out == [{"Wen"}, {"Ana"}, {"Ana"}, set(), set()]
    assert {hand["played"].get("how", "auto") for it in records for hand in it["hands"]} <= {"auto", "right"}
    assert all(bet["chips"] > 1 or "backs" in bet for record in records for bet in record["bets"])
    assert not refusals, "\n".join(map(str, refusals))
