"""Slash commands, moderators and languages."""

import pytest

from niuniu.commands.catalogue import COMMANDS, Role
from tests.adapters.discord.simulated import text_of
from tests.fakes.discord_world import ADMINISTRATOR, MANAGE_CHANNELS, MANAGE_SERVER

LISTED = [command for command in COMMANDS.values() if command.listed]
MODERATORS = [command.name for command in LISTED if command.role is Role.MODERATOR]
ONLY = "Only a moderator can do that."


async def test_each_person_is_offered_the_commands_that_they_can_use_there(sim):
    mei, mod = sim.player("Mei"), sim.player("Mod", manage_channels=True)
    everything = {command.name for command in LISTED}

    assert set(mod.member.available_commands(sim.channel)) == everything
    assert set(mei.member.available_commands(sim.channel)) == everything - set(MODERATORS)
    assert set(mei.user.available_commands()) == {command.name for command in LISTED if command.in_dm}


async def test_every_command_answers_when_sent_bare(sim):
    for command in LISTED:
        assert await sim.player("Mod", administrator=True).slash(command.name), command.name


async def test_members_channels_and_suggestions_are_understood(sim):
    mod, mei = sim.player("Mod", manage_channels=True), sim.player("Mei")
    robot = sim.guild.add_member(sim.env.create_user("Other", bot=True))
    games = sim.guild.create_text_channel("games")
    await mei.member.slash(games, "join")

    assert "now has 11,500" in await mod.slash("grant", player=mei, amount="1.5k")
    assert "Choose a person" in await mei.slash("give", player=robot, amount="5")
    assert f"<#{games.id}> is reset" in await mod.slash("reset", channel=games)
    names = await mod.member.autocomplete(sim.channel, "set", "name", "min_b")
    assert names[0]["value"] == "min_bet"
    assert "is now" in await mod.slash("set", name="min_bet", value="50")


async def test_a_barred_player_is_refused_on_every_route(sim):
    mod, (mei, raj) = sim.player("Mod", manage_channels=True), await sim.seat("Mei", "Raj")
    await mod.slash("bar", player=raj)
    await sim.wait(2)

    assert "barred" in await raj.slash("join")
    assert "barred" in await raj.press("Join")
    await mei.slash("open", mode="hundred")
    await sim.wait(2)
    assert "barred" in await raj.press("East")
    assert "Raj" not in sim.table


async def test_odd_names_are_shown_as_text_and_ping_nobody(sim):
    await sim.seat("@everyone", "**", "[x](http://a)", "**")

    assert "@everyone" not in sim.table
    assert "](http" not in sim.table
    assert sim.table.count(r"\*\* \#") == 2
    writes = [call.json for call in sim.env.backend.http_requests if call.path.startswith("/channels/")]
    assert writes
    assert all(body["allowed_mentions"] == {"parse": []} for body in writes)


async def test_pages_turn_in_private_and_the_greeting_turns_for_everyone(sim):
    sim.env.bot.dispatch("guild_join", sim.env.bot.get_guild(sim.guild.id))
    await sim.env.settle()
    await sim.until("Tap Play")
    mod = sim.player("Mod", manage_guild=True)

    assert "1/4" in await mod.press("How to play")
    await mod.press("Next ▶")
    assert ["2/4" in text_of(message) for message in mod.ephemerals] == [True]
    assert "Tap Play" in sim.table

    await mod.press("简体中文")
    assert "Tap Play" not in sim.table
    assert len(sim.messages) == 1


async def test_a_server_that_offers_moderators_commands_to_all_makes_no_moderators(bot):
    [mei] = await bot.seat("Mei")

    for name in MODERATORS:
        raj = bot.person("Raj")
        assert (await raj.slash(name)).text == ONLY
        assert (await raj.click(f"1:::{name}", bot.channel.last).send()).text == ONLY

    for permission in (MANAGE_SERVER, MANAGE_CHANNELS, ADMINISTRATOR):
        mei.permissions = permission
        assert "Open tables: 1" in (await mei.slash("tables")).text


async def test_commands_and_answers_are_in_the_persons_language(bot):
    bet = next(command for command in bot.discord.commands if command["name"] == "bet")
    assert bet["name_localizations"] == {"zh-CN": "下注", "zh-TW": "下注"}
    assert bet["options"][0]["choices"][0]["name_localizations"] == {"zh-CN": "东", "zh-TW": "東"}

    server = await bot.discord.add_server("牌友", locale="zh-TW")
    [channel] = server.channels
    await bot.discord.until(lambda: channel.shows("鬥牛"))
    assert "籌碼" in (await bot.person("美", channel, locale="zh-TW").slash("balance")).text


@pytest.mark.parametrize("amount", [100, 100.0, " １００ "])
async def test_an_amount_is_read_however_it_arrives(bot, amount):
    mei = bot.person("Mei")
    await mei.slash("open", mode="hundred")

    await mei.slash("bet", amount=amount, pile="east")

    await bot.until(lambda: bot.channel.shows("East **100**"))


async def test_a_command_of_another_version_gets_an_answer(bot):
    assert "don't know that command" in (await bot.person("Mei").slash("poker")).text


async def test_commands_are_sent_again_only_when_they_differ(bot, caplog):
    async def reconnect():
        calls = bot.discord.calls
        await bot.stop()
        await bot.connect()
        await bot.discord.until(lambda: bot.discord.calls >= calls + 4)

    await reconnect()
    assert bot.discord.syncs == 1

    bot.discord.commands[0]["options"][0]["choices"].pop()
    await reconnect()
    await bot.discord.until(lambda: bot.discord.syncs == 2)

    bot.discord.fail("* /applications/*", 403, code=50001, times=2)
    await bot.stop()
    await bot.connect()
    await bot.discord.until(lambda: "were not updated" in caplog.text)
    assert await bot.seat("Mei")
