"""Slash commands, moderators and languages."""

import re

import pytest

from niuniu.commands.catalogue import COMMANDS, Role
from tests.fakes.discord_world import ADMINISTRATOR, FORUM, MANAGE_CHANNELS, MANAGE_SERVER

MODERATORS = [name for name, command in COMMANDS.items() if command.listed and command.role is Role.MODERATOR]


async def test_moderators_commands_are_listed_for_all_and_work_only_for_moderators(bot):
    [mei] = await bot.seat("Mei")

    for name in MODERATORS:
        raj = bot.person("Raj")
        assert name in raj.menu()
        await raj.slash(name)
        assert bot.outcome == "MODERATORS_ONLY"
        await raj.click(f"1:::{name}", bot.channel.last).send()
        assert bot.outcome == "MODERATORS_ONLY"

    for permission in (MANAGE_SERVER, MANAGE_CHANNELS, ADMINISTRATOR):
        mei.permissions = permission
        assert f"<#{bot.channel.id}>" in (await mei.slash("tables")).text


async def test_a_barred_player_is_refused_by_command_and_by_button(bot):
    _, raj = await bot.seat("Mei", "Raj")
    await bot.person("Mod", moderator=True).slash("bar", player=raj)
    await bot.wait(2)

    await raj.slash("join")
    assert bot.outcome == "BARRED"
    await raj.tap("join")
    assert bot.outcome == "BARRED"


async def test_commands_and_answers_are_in_the_persons_language(bot):
    bet = bot.person("Mei").menu()["bet"]
    pile = next(option for option in bet["options"] if option["name"] == "pile")
    assert bet["name_localizations"] == {"zh-CN": "下注", "zh-TW": "下注"}
    assert pile["choices"][0]["name_localizations"] == {"zh-CN": "东", "zh-TW": "東"}

    [channel] = (await bot.discord.add_server("牌友", locale="zh-TW")).channels
    await bot.until(lambda: channel.shows("鬥牛"))
    assert "籌碼" in (await bot.person("美", channel, locale="zh-TW").slash("balance")).text


async def test_a_bet_typed_without_picking_an_option_is_made(bot):
    raj, _ = await bot.start_betting(await bot.seat("Mei", "Raj"))

    await raj.types("/bet 100")
    await bot.result()

    assert [(bet["player"], bet["chips"]) for bet in bot.books.rounds()[0]["bets"]] == [(raj.key, 100)]


@pytest.mark.parametrize(
    "options",
    [
        {"amount": 100, "pile": "east"},
        {"amount": 100.0, "pile": "east"},
        {"amount": " １００ ", "pile": "east"},
        {"amount": "100 east"},
        {"amount": "东100"},
    ],
)
async def test_an_amount_is_read_however_it_arrives(bot, options):
    mei = bot.person("Mei")
    await mei.slash("open", mode="hundred")

    await mei.slash("bet", **options)
    await bot.result()

    assert [(bet["pile"], bet["chips"]) for bet in bot.books.rounds()[0]["bets"]] == [("east", 100)]


async def test_a_setting_and_a_confirmation_can_be_typed_straight_on(bot):
    mod = bot.person("Mod", moderator=True)
    await mod.types("/set starting_chips 5000")
    await mod.slash("daily")
    assert bot.books.chips(mod.key) < 10_000

    await mod.types("/forgetme yes")
    assert bot.outcome == "FORGOTTEN"


async def test_commands_and_options_of_another_version_are_still_answered(bot):
    mei, raj = bot.person("Mei"), bot.person("Raj")

    await mei.slash("give", chips=7, user=raj)
    await mei.slash("poker")

    assert (bot.books.chips(raj.key), bot.outcome) == (10_007, "UNKNOWN_COMMAND")


async def test_a_command_named_in_an_answer_can_be_tapped(bot):
    named = re.findall(r"</([\w-]+):(\d+)>", (await bot.person("Mei").slash("help")).text)

    assert named
    assert all(bot.discord.command_ids[name] == number for name, number in named)


async def test_a_forum_can_be_named(bot):
    options = bot.person("Mod").menu()["disable"]["options"]

    assert FORUM in next(option for option in options if option["name"] == "channel")["channel_types"]


async def test_commands_are_sent_again_only_when_they_differ(bot):
    async def reconnect():
        await bot.stop()
        await bot.connect()

    await reconnect()
    assert bot.discord.syncs == 1

    bot.discord.commands[0]["options"][0]["choices"].pop()
    await reconnect()
    assert bot.discord.syncs == 2


async def test_commands_are_tried_until_they_are_synced_and_that_is_a_problem_meanwhile(bot, caplog):
    await bot.stop()
    fake, counts = bot.discord, bot.app.counts("discord")
    fake.commands = []
    fault = fake.fail("* /applications/*", 502, seconds=3600)
    bot.app.keep_status("discord")
    await bot.connect()
    assert "HTTP 502" in bot.books.problems()[0]
    await bot.seat("Mei")
    await bot.wait(1800)
    assert "were not updated" in caplog.text and "HTTP 502" in counts.problem
    assert bot.channel.messages and fault.hits < 30

    fault.end()
    await bot.wait(311)

    mei = bot.person("Mei")
    assert "join" in mei.menu() and not bot.books.problems()
    assert f"</join:{fake.command_ids['join']}>" in (await mei.slash("help")).text


async def test_a_sync_that_hangs_does_not_keep_the_bot_from_playing(bot):
    await bot.stop()
    bot.discord.hang("* /applications/*")
    began = bot.clock.now()

    await bot.connect()
    await bot.seat("Mei")

    assert bot.channel.shows("Mei") and bot.clock.now() - began < 10


@pytest.mark.parametrize("first_read", ["works", "fails"])
async def test_an_activitys_entry_point_is_kept_and_is_no_reason_to_sync_again(bot, first_read):
    await bot.stop()
    fake = bot.discord
    fake.commands = []
    fake.enable_activities()
    if first_read == "fails":
        fake.fail("GET /applications/*", 502)

    for _ in range(2):
        await bot.connect()
        await bot.wait(5)
        await bot.stop()

    assert {"launch", "join"} <= {command["name"] for command in fake.commands}
    assert (fake.syncs, bot.app.counts("discord").problem) == (2, "")
