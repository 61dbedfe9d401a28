"""A regular night: scheduling a match, its announcement, and its table."""

from datetime import datetime

import pytest

from niuniu.chat.platform import Unavailable
from niuniu.model.clock import DAY, HOUR, MINUTE, ManualClock
from niuniu.model.screen import Style
from niuniu.model.weekly import Weekly
from tests.coordinator.evening import line, play_round, start_match, tallies
from tests.room import done, refused
from tests.support import START

TONIGHT = "fri 5pm singapore"
"""An hour after the test's clock starts."""


def at(text):
    return datetime.fromisoformat(text).timestamp()


def announcements(room):
    return [message for message in room.public if message.text.startswith("🏆 A match of")]


def dates(screen):
    return [span.at for spans in screen.lines for span in spans if span.style is Style.DATE]


async def announced(room, what="classic 2"):
    """Ten minutes before its time."""
    assert await room.moderator.says(f"schedule {TONIGHT} {what}") == done("SCHEDULED")
    await room.wait(50 * MINUTE)
    return announcements(room)[0]


async def test_a_match_is_announced_fills_and_deals_at_its_time(room):
    mei, raj, ana = map(room.person, ("Mei", "Raj", "Ana"))
    await room.moderator.says("set idle_minutes 1")
    await ana.says("me call on")
    assert dates((await room.moderator.says(f"schedule {TONIGHT} classic 2")).screen) == [START + HOUR]
    await room.wait(50 * MINUTE - 1)
    assert room.public == []
    await room.wait(1)
    [announcement] = announcements(room)
    assert announcement.commands == ["join", "me call on"] and len(ana.dms) == 1

    for person in (mei, raj):
        await person.presses("join", announcement)
    assert (
        room.table().seat_limit == 10
        and room.table().opener is None
        and "deal" not in room.message().commands
    )
    assert await mei.says("deal") == refused("NOT_YET")
    for text in ("finish", "pause", "setup mode duel", "seats 4", "modes"):
        assert await mei.says(text) == refused("SCHEDULED"), text
    await room.wait(10 * MINUTE - 1)
    assert room.phase() == "waiting"
    await room.wait(1)
    assert room.phase() == "betting" and await mei.says("finish") == refused("SCHEDULED")

    await play_round(room, bet=2)
    await play_round(room, bet=2)
    assert len(tallies(room)) == 1 and await mei.says("finish") == done("FINISHED")
    assert dates((await mei.says("schedule")).screen) == [START + HOUR + 7 * DAY]


@pytest.mark.parametrize("mode", ["duel", "hundred"])
async def test_neither_a_full_table_nor_a_bet_starts_it_early(room, mode):
    await announced(room, mode)
    for person in map(room.person, ("Mei", "Raj")):
        await person.says("join")
    assert await person.says("bet east 1" if mode == "hundred" else "bet 1") == refused("NOT_YET")
    await room.wait(10 * MINUTE)
    assert room.phase() == "betting" and room.table().match.rounds == 10


async def test_it_deals_as_soon_as_enough_have_come_and_closes_if_nobody_does(room):
    await announced(room)
    await room.person("Mei").says("join")
    await room.person("Mei").says("leave")
    await room.wait(15 * MINUTE)
    await room.person("Mei").says("join")
    assert room.phase() == "waiting"
    await room.person("Raj").says("join")
    assert room.phase() == "betting"

    await room.moderator.says("reset")
    await room.wait(START + 7 * DAY + HOUR + 10 * MINUTE - 1 - room.clock.now())
    assert room.phase() == "waiting"
    await room.wait(1)
    assert room.phase() is None and len(announcements(room)) == 2


async def test_a_moderator_deals_it_early_and_it_does_not_start_again(room):
    await announced(room, "classic 1")
    assert await room.moderator.says("deal") == refused("TOO_FEW")
    for name in ("Mei", "Raj"):
        await room.person(name).says("join")
    assert room.phase() == "waiting" and await room.moderator.says("deal") == done("STARTED")
    await play_round(room, bet=2)
    await room.wait(10 * MINUTE - 30)
    await room.person("Mei").says("cut on")
    await room.wait(MINUTE)
    assert room.phase() == "waiting" and len(room.records()) == 1


@pytest.mark.parametrize("text", ["finish", "reset", "schedule remove 1", "disable"])
async def test_a_moderator_calls_it_off(room, text):
    await announced(room)
    await room.moderator.says(text)
    await room.wait(11 * MINUTE)
    assert room.phase() is None


@pytest.mark.parametrize("for_points", [False, True])
async def test_an_open_table_plays_until_the_time_and_then_its_players_go_on_to_the_match(room, for_points):
    await room.moderator.says(f"schedule {TONIGHT} classic 2")
    await room.wait(49 * MINUTE)
    await room.moderator.says("set bet_seconds 600")
    await room.person("Mei").says("open duel")
    await room.wait(5 * MINUTE)
    assert "plays on until then" in announcements(room)[0].text
    if for_points:
        await room.person("Mei").says("match 5")
    await room.person("Raj").says("join")
    await room.person("Ana").presses("join", announcements(room)[0])
    await room.wait(7 * MINUTE)
    assert (room.mode(), room.phase(), line(room)) == ("duel", "betting", ["Ana"])

    await room.restart()
    await play_round(room, bet=5 if for_points else 10)
    if room.mode() == "duel":
        await room.wait(60)
    assert (room.mode(), room.phase(), room.seated()) == ("classic", "betting", ["Mei", "Raj", "Ana"])
    assert room.table().match.rounds == 2 and len(tallies(room)) == 1 and room.held() == {}


async def test_a_finished_match_is_no_obstacle(room):
    await room.moderator.says(f"schedule {TONIGHT} hundred")
    await room.wait(49 * MINUTE)
    await start_match(room, 1, "Mei", "Raj")
    await play_round(room, bet=1)
    await room.wait(START + HOUR - room.clock.now())
    assert (room.mode(), room.phase()) == ("hundred", "betting")


@pytest.mark.parametrize("minutes", [45, 50, 55, 60, 61])
@pytest.mark.parametrize("down", [0, 12 * MINUTE])
async def test_it_happens_once_whenever_the_bot_restarts(room, minutes, down):
    await room.moderator.says(f"schedule {TONIGHT} hundred 3")
    await room.wait(minutes * MINUTE)
    await room.restart(down)
    await room.restart()
    await room.wait(max(0, START + HOUR - room.clock.now()))
    assert len(announcements(room)) == 1 and room.table().match.rounds == 3
    assert not room.table().before_its_time and room.sql("SELECT * FROM errands") == []


async def test_an_announcement_that_was_never_sent_outlives_the_bot(room):
    await room.moderator.says(f"schedule {TONIGHT}")
    await room.wait(49 * MINUTE)
    room.chat.faults = [Unavailable()] * 99
    await room.wait(2 * MINUTE)
    room.chat.faults = []
    await room.restart()
    assert len(announcements(room)) == 1


@pytest.mark.parametrize(("stopped", "late", "happens"), [(0, 15, True), (0, 16, False), (55, 16, False)])
async def test_it_is_dropped_if_the_bot_was_down_too_long(room, stopped, late, happens):
    await room.moderator.says(f"schedule {TONIGHT}")
    await room.wait(stopped * MINUTE)
    before = len(announcements(room))
    await room.restart(down=HOUR + (late - stopped) * MINUTE)
    assert (len(announcements(room)) - before, room.phase() is not None) == (happens, happens)
    assert dates((await room.moderator.says("schedule")).screen) == [START + HOUR + 7 * DAY]


async def test_it_follows_the_wall_clock_when_that_is_set(room, monkeypatch):
    async def set_wall_clock(ahead):
        monkeypatch.setattr(ManualClock, "skew", lambda _: ahead)
        await room.wait(30)

    await room.moderator.says(f"schedule {TONIGHT} hundred")
    await set_wall_clock(50 * MINUTE)
    assert len(announcements(room)) == 1
    await set_wall_clock(-2 * HOUR)
    await room.wait(2 * HOUR)
    assert room.phase() == "waiting"
    await set_wall_clock(-HOUR - MINUTE)
    assert room.phase() == "betting" and len(announcements(room)) == 1

    await set_wall_clock(400 * DAY)
    await set_wall_clock(0)
    assert dates((await room.moderator.says("schedule")).screen) == [START + HOUR + 7 * DAY]


@pytest.mark.parametrize(
    ("minute", "times"),
    [
        (20 * 60, ["2027-03-07 20:00-05:00", "2027-03-14 20:00-04:00", "2027-03-21 20:00-04:00"]),
        (20 * 60, ["2027-10-31 20:00-04:00", "2027-11-07 20:00-05:00", "2027-11-14 20:00-05:00"]),
        (150, ["2027-03-07 02:30-05:00", "2027-03-14 03:30-04:00", "2027-03-21 02:30-04:00"]),
        (90, ["2027-10-31 01:30-04:00", "2027-11-07 01:30-04:00", "2027-11-14 01:30-05:00"]),
    ],
)
def test_it_keeps_local_time_through_both_changes_of_daylight_saving(minute, times):
    sundays = Weekly((6,), minute, "America/New_York")
    assert [sundays.after(at(time)) for time in times[:-1]] == [at(time) for time in times[1:]]


async def test_what_is_ambiguous_gets_a_question_and_the_zone_is_remembered(room):
    mod = room.moderator
    which_time = await mod.says("schedule mon,thu 8 CST winner-takes-all 100")
    which_zone = await mod.presses("20:00", which_time)
    assert "CST" in which_zone and "No match" in await mod.says("schedule")
    added = await mod.presses("America/Chicago", which_zone)
    assert "100 rounds, every Mon, Thu at 20:00 (America/Chicago)" in added
    assert dates(added.screen) == [at("2027-01-18 20:00-06:00")]
    assert "daily at 10:30 (America/Chicago)" in await mod.presses(
        "10:30", await mod.says("schedule daily 10:30")
    )


async def test_only_moderators_schedule_and_at_most_ten_times(room):
    mod, mei = room.moderator, room.person("Mei")
    assert "time zone" in await mod.says("schedule fri 8pm")
    for hour in range(13, 23):
        await mod.says(f"schedule sat {hour}:00 UTC+8")
    assert await mod.says("schedule sun 8pm") == refused("SCHEDULES_FULL")
    for text in ("schedule sun 8pm", "schedule remove 1"):
        assert await mei.says(text) == refused("MODERATORS_ONLY")
    assert await mod.says("schedule remove 3") == done("UNSCHEDULED")
    assert await mod.says("schedule remove 3") == refused("UNKNOWN_SCHEDULE")
    assert await mod.says("schedule weekends 1pm") == refused("SCHEDULE_TAKEN", number=1)
    assert await mod.says("schedule sat 3pm tokyo") == refused("SCHEDULE_TAKEN", number=2)
    assert len(dates((await mei.says("schedule")).screen)) == 9
    assert "removed the schedule of Classic in #7, every Sat at 15:00 (UTC+8)" in await mod.says("log")
