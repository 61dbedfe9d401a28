"""A large server: a weekly match with a role for its winner, helpers, and a log that is posted."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from niuniu.app import App
from niuniu.store.codec import TALLY
from tests.adapters.discord.wired import Bot
from tests.coordinator.test_standings import rows_of
from tests.fakes.discord_world import MANAGE_CHANNELS, MANAGE_ROLES, MANAGE_SERVER, USUAL
from tests.support import repeatable_seeds

NIGHTS = ["2027-03-05 20:00-05:00", "2027-03-12 20:00-05:00", "2027-03-19 20:00-04:00"]


async def restarted(bot, database, until):
    """Stopped now, and started again then."""
    await bot.stop()
    await bot.app.close()
    await asyncio.sleep(until - bot.clock.now())
    app = await App.open(database, {"pictures": "off"}, clock=bot.clock, seeds=repeatable_seeds(until))
    Bot.__init__(bot, app, bot.discord, database)
    await bot.connect()


def announcements(bot):
    return [message for message in bot.channel.messages if "A match of Duel starts" in message.text]


async def play_duel(bot, people, number):
    """Returns the winner of that match of one round."""
    for person in people:
        await person.tap("join", announcements(bot)[-1])
        await person.slash("me", name="arrange", value="auto")
    await bot.until(lambda: len(bot.books.rounds()) == number, 15 * 60)
    await bot.wait(5)
    last = TALLY.load(stored_tally(bot))
    [winner] = [place.player for place in last.places if place.big_winner]
    name = (await bot.app._coordinator.store.reader.identities([winner]))[winner].name
    return next(person for person in people if person.name == name)


def stored_tally(bot):
    with closing(sqlite3.connect(bot.database)) as db:
        return db.execute("SELECT state FROM tallies ORDER BY id DESC").fetchone()[0]


async def test_three_weekly_matches_across_daylight_saving_and_restarts_pass_the_role_on(bot, tmp_path):
    fake, owner, times = bot.discord, bot.person("Owner", moderator=True), []
    bot.database = tmp_path / "niuniu.db"
    players, champion = (
        await fake.add_role("Players", mentionable=True),
        await fake.add_role("Champ", position=1),
    )
    await fake.grant_bot(MANAGE_ROLES)
    await restarted(bot, bot.database, datetime.fromisoformat(NIGHTS[0]).timestamp() - 900)
    await owner.slash("set", name="ping_role", value=players.id)
    await owner.slash("set", name="winner_role", value=champion.id)
    await owner.slash("schedule", when="fri 8pm new york duel 1")
    everyone = [bot.person(name) for name in ("Mei", "Raj", "Ana", "Kim", "Bo", "Lin")]

    for week, night in enumerate(NIGHTS):
        times.append(at := datetime.fromisoformat(night).timestamp())
        if week:
            await restarted(bot, bot.database, at - 660)
        await bot.wait(at - 590 - bot.clock.now())
        await restarted(bot, bot.database, at - 30)
        winner = await play_duel(bot, everyone[2 * week : 2 * week + 2], week + 1)
        assert [person for person in everyone if champion in person.roles] == [winner]

    assert all(f"<t:{at:.0f}:F>" in it.text for at, it in zip(times, announcements(bot), strict=True))
    assert [event.pinged for event in fake.events if players in event.pinged] == [(players,)] * 3


async def test_an_unfit_role_is_refused_and_one_that_cannot_be_given_is_logged(bot, tmp_path):
    fake, owner, bot.database = bot.discord, bot.person("Owner", moderator=True), tmp_path / "niuniu.db"
    staff, champion = await fake.add_role("Staff", position=1), await fake.add_role("Champ", position=1)
    strong = await fake.add_role("Strong", position=1, permissions=MANAGE_CHANNELS)
    await owner.slash("set", name="helper_role", value=staff.id)
    for role, outcome in ((staff, "ROLE_MODERATES"), (strong, "ROLE_HAS_PERMISSIONS")):
        await owner.slash("set", name="winner_role", value=role.id)
        assert bot.outcome == outcome
    assert "Manage Roles" in (await owner.slash("set", name="winner_role", value=champion.id)).text
    await owner.slash("set", name="moderator_role", value=champion.id)
    assert bot.outcome == "ROLE_MODERATES"

    await owner.slash("schedule", when="daily 08:01 utc duel 1")
    await bot.until(lambda: announcements(bot))
    winner = await play_duel(bot, [bot.person("Mei"), bot.person("Raj")], 1)
    assert f"could not change the winner's role for {winner.name}" in (await owner.slash("log")).text


async def before_the_second_win(bot, tmp_path):
    """Returns the owner, the role, and the first night's winner, who has it."""
    owner, bot.database = bot.person("Owner", moderator=True), tmp_path / "niuniu.db"
    champion = await bot.discord.add_role("Champ", position=1)
    await bot.discord.grant_bot(MANAGE_ROLES)
    await owner.slash("set", name="winner_role", value=champion.id)
    await owner.slash("set", name="idle_minutes", value="1")
    for time in ("08:01", "08:15"):
        await owner.slash("schedule", when=f"daily {time} utc duel 1")
    await bot.until(lambda: announcements(bot))
    first = await play_duel(bot, [bot.person("Mei"), bot.person("Raj")], 1)
    await bot.until(lambda: len(announcements(bot)) == 2, 600)
    assert first.roles == [champion]
    return owner, champion, first


@pytest.mark.parametrize("after", [False, True], ids=["before", "after"])
@pytest.mark.parametrize("call", ["PUT", "DELETE"])
async def test_the_role_passes_on_at_whichever_call_the_bot_stops(bot, tmp_path, call, after):
    owner, champion, first = await before_the_second_win(bot, tmp_path)
    fault = bot.discord.hang(f"{call} */roles/*", after=after)
    winner = await play_duel(bot, [bot.person("Ana"), bot.person("Kim")], 2)
    assert fault.hits
    await restarted(bot, bot.database, bot.clock.now() + 5)
    fault.end()
    await bot.wait(60)
    assert (winner.roles, first.roles) == ([champion], [])
    assert "could not" not in (await owner.slash("log")).text


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (500, 0)])
async def test_a_role_that_discord_will_not_give_is_logged_and_the_match_stands(bot, tmp_path, status, code):
    owner, _, _ = await before_the_second_win(bot, tmp_path)
    bot.discord.fail("PUT */roles/*", status, code=code, seconds=3600)
    winner = await play_duel(bot, [bot.person("Ana"), bot.person("Kim")], 2)
    await bot.wait(300)
    assert sum("Final tally" in message.text for message in bot.channel.messages) == 2
    assert f"winner's role for {winner.name}" in (await owner.slash("log")).text and not winner.roles


@pytest.mark.parametrize("after", [False, True], ids=["before", "after"])
async def test_a_stop_while_the_announcement_is_being_sent_pings_once(bot, tmp_path, after):
    fake, owner = bot.discord, bot.person("Owner", moderator=True)
    players = await fake.add_role("Players")
    await owner.slash("set", name="ping_role", value=players.id)
    await owner.slash("open")
    await owner.slash("schedule", when="daily 08:11 utc duel")
    fault = fake.hang("POST /channels/*", after=after)
    await bot.until(lambda: fault.hits)
    await bot.stop()
    assert len(announcements(bot)) == after
    fault.end()
    await restarted(bot, tmp_path / "niuniu.db", bot.clock.now() + 20)
    await bot.wait(60)
    assert [event.message for event in fake.events if players in event.pinged] == announcements(bot) != []
    assert len(announcements(bot)) == 1


async def test_a_role_that_could_never_work_is_refused(bot):
    owner = bot.person("Owner", moderator=True)
    for name, value, outcome in (
        ("ping_role", bot.discord.server.id, "BAD_ROLE"),
        ("ping_role", owner.id, "ROLE_UNKNOWN"),
        ("helper_role", owner.id, "ROLE_UNKNOWN"),
        ("winner_role", bot.discord.server.id, "ROLE_MANAGED"),
    ):
        await owner.slash("set", name=name, value=value)
        assert bot.outcome == outcome


async def test_roles_have_limits_and_every_deed_is_posted_in_the_log_channel(bot):
    fake, mei = bot.discord, bot.person("Mei")
    mods, helpers, logs = (
        await fake.add_role("Mods"),
        await fake.add_role("Helpers"),
        await fake.add_channel("log"),
    )
    owner = bot.person(
        "Owner", moderator=True, roles=[await fake.add_role("Boss", permissions=MANAGE_SERVER)]
    )
    owner.permissions = USUAL | MANAGE_SERVER
    mod, helper = bot.person("Mod", roles=[mods]), bot.person("Helper", roles=[helpers])
    abroad = await fake.add_channel("theirs", await fake.add_server("Another"))
    await owner.slash("set", name="log_channel", value=abroad.id)
    assert bot.outcome == "BAD_LOG_CHANNEL"
    for name, value in (
        ("log_channel", f"<#{logs.id}>"),
        ("moderator_role", mods.id),
        ("helper_role", helpers.id),
    ):
        await owner.slash("set", name=name, value=value)

    for person, command, options, outcome in (
        (mod, "grant", {"player": mod, "amount": "1000000000"}, "GRANTED"),
        (mod, "bar", {"player": owner}, "OUTRANKED"),
        (mod, "set", {"name": "log_channel", "value": "default"}, "ROLE_LOCKED"),
        (mod, "set", {"name": "helper_role", "value": mods.id}, "ROLE_LOCKED"),
        (helper, "bar", {"player": owner}, "OUTRANKED"),
        (helper, "schedule", {"when": "fri 8pm utc"}, "MODERATORS_ONLY"),
        (helper, "grant", {"player": helper, "amount": "5"}, "MODERATORS_ONLY"),
        (helper, "season", {"action": "new"}, "MODERATORS_ONLY"),
        (helper, "history", {"player": mod}, None),
        (helper, "bar", {"player": mei}, "BARRED"),
    ):
        answer = await person.slash(command, **options)
        assert bot.outcome == outcome, (command, answer.text)
    balance = (await mei.slash("balance")).message
    assert "barred" in balance.text and not balance.data_for("daily")
    log = (await helper.slash("log", player=mei)).text
    assert "barred Mei" in log and ":F>" in log and "granted" not in log

    await owner.slash("set", name="log_channel", value="default")
    await bot.until(lambda: len(logs.messages) == 6)
    assert "1,000,000,000" in logs.messages[3].text


async def test_a_disabled_channel_answers_privately_and_an_enabled_one_is_greeted(bot):
    owner, mei = bot.person("Owner", moderator=True), bot.person("Mei")
    games = await bot.discord.add_channel("games")
    await owner.slash("disable", scope="all")
    await owner.slash("enable", channel=games)
    await bot.until(lambda: games.messages and games.last.data_for("join"))
    for command in ("balance", "daily", "top", "help"):
        assert (await mei.slash(command)).message.viewer is mei and bot.outcome in (None, "DAILY")


async def test_only_a_moderator_translates_the_pinned_greeting(bot):
    owner, mei = bot.person("Owner", moderator=True), bot.person("Mei")
    await mei.slash("daily")
    await owner.slash("enable")
    greeting = await bot.until(lambda: bot.channel.messages and bot.channel.last)
    own = (await mei.tap("start zh-Hans", greeting)).message
    assert own.viewer is mei and "五张牌" in own.text and "five-card" in greeting.text
    await owner.tap("start zh-Hans", greeting)
    assert "五张牌" in greeting.text


async def test_a_long_break_needs_its_button(bot):
    mei = bot.person("Mei")
    question = (await mei.slash("break", hours="8760")).message
    await mei.slash("break", hours="8760 yes")
    await mei.slash("join")
    await bot.wait(2)
    assert ":F>" in question.text and bot.outcome == "OPENED"
    await mei.tap("break 8760 yes", question)
    await mei.slash("join")
    await bot.wait(2)
    assert bot.outcome == "ON_BREAK"


async def test_a_banned_member_leaves_the_boards_and_takes_no_podium(bot):
    owner, people = bot.person("Owner", moderator=True), await bot.seat("Mei", "Raj", "Ana")
    for person in await bot.deal(people):
        await person.slash("auto")
    await bot.result()
    await owner.slash("reset")
    bot.discord.ban(people[0])
    bot.discord.time_out(people[2], 600)  # That is no ban, and costs no place.
    assert {name for _, name, _ in rows_of((await owner.slash("top")).text.replace("*", ""))} == {
        "Raj",
        "Ana",
    }
    bot.discord.ban(people[1])
    assert "Raj" in (await owner.slash("top")).text  # The answer is remembered, but not for a podium.
    await owner.tap("season new confirm 1", (await owner.slash("season", action="new")).message)
    podium = (await owner.slash("season")).text
    assert "Ana" in podium and "Raj" not in podium
