"""A large group: a weekly match in its topic, a dated log, a long break, and a season that waits."""

from datetime import datetime

from niuniu.model.outcomes import Confirmation, Refusal

NIGHTS = ["2027-10-22 20:00+01:00", "2027-10-29 20:00+01:00", "2027-11-05 20:00+00:00"]


def announcements(place):
    return [message for message in place.messages if message.text.startswith("🏆 A match of")]


async def restarted(stage, until):
    """Stopped now, and started again then."""
    await stage.stop()
    await stage.wait(until - stage.clock.now())
    await stage.start()


async def test_three_weekly_matches_keep_their_hour_when_the_clocks_go_back(stage):
    owner, people = stage.moderator(), stage.people(2)
    games, times = (
        stage.group.topic("Games", owner),
        [datetime.fromisoformat(it).timestamp() for it in NIGHTS],
    )
    await restarted(stage, times[0] - 900)
    await owner.presses(await stage.ask(owner, "/schedule 週五 8點 倫敦 duel 1局", games), "20:00")

    for week, at in enumerate(times, 1):
        await restarted(stage, at - 660)
        await stage.wait(70)
        await restarted(stage, at - 30)
        for person in people:
            await person.presses(announcements(games)[-1], "join")
        await stage.wait_for(lambda: games.last.button("bet"))
        assert 0 <= stage.clock.now() - at < 1
        await stage.wait(90)
        assert len(announcements(games)) == stage.rounds() == games.text.count("Final tally") == week

    assert "Nov 5, 2027 20:00 (Europe/London)" in announcements(games)[-1].text


async def test_remind_me_leaves_the_announcement_for_the_others(stage, either_server):
    owner, [mei] = stage.moderator(), stage.people(1)
    await stage.say(owner, "/schedule fri 4:05pm singapore")
    [announcement] = await stage.wait_for(lambda: announcements(stage.group))
    press = await mei.presses(announcement, "me call on")
    await stage.wait(5)
    assert announcements(stage.group) == [announcement] and "Remind me" in press.toast

    await restarted(stage, stage.clock.now() + 7 * 24 * 3600 - 600)
    await stage.wait(600)
    assert mei.dm.last.button("me call off")


async def test_a_scheduled_match_is_announced_and_an_administrator_deals_it_early(stage):
    owner, (mei, raj) = stage.moderator(), stage.people(2)
    await stage.say(owner, "/定时赛 周五 下午4点05分 新加坡")
    announcement = await stage.offered("me call on")
    for person in (mei, raj):
        await person.presses(announcement, "join")
    await stage.say(mei, "/deal")
    assert stage.outcome is Refusal.NOT_YET
    await stage.say(owner, "/deal")
    assert stage.outcome is Confirmation.STARTED


async def test_the_log_is_dated_in_the_groups_zone_and_the_barred_are_offered_nothing(stage):
    owner, (mei, raj) = stage.moderator(), stage.people(2)
    for person in (mei, raj):
        await stage.say(person, "/join")
    for text in ("/schedule sat 8pm tokyo", "/bar Mei 2h", "/grant Raj 5"):
        await stage.say(owner, text)
    log = (await stage.ask(owner, "/log Mei")).text
    assert "Jan 15, 2027 17:00 (Asia/Tokyo) · Mod · barred Mei" in log and "Raj" not in log
    balance = await stage.ask(mei, "/balance", publicly=True)
    assert "barred" in balance.text and not balance.button("daily")


async def test_only_whoever_asked_for_a_long_break_can_confirm_it(stage):
    mei, raj = stage.people(2)
    question = await stage.ask(mei, "/break 8760")
    assert "Jan 15, 2028" in question.text
    await raj.presses(question, "break 8760 yes")
    assert stage.outcome is Refusal.NOT_YOUR_BUTTON
    await mei.presses(question, "break 8760 yes")
    assert stage.outcome is Confirmation.BREAK


async def test_a_new_season_waits_for_the_round_and_the_table_goes_on(stage):
    owner = stage.moderator()
    await stage.deal(stage.people(2))
    await owner.presses(await stage.ask(owner, "/season new"), "season new confirm 1")
    assert stage.outcome is Confirmation.SEASON_WAITS
    await stage.wait_for(lambda: "Round 2" in stage.group.last.text)
    assert "Season 2 begins now" in stage.group.text and set(stage.balances().values()) == {10_000}
