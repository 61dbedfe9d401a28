"""Whole rounds through real discord.py under simcord, a model of Discord that we did not write."""

import time
from contextlib import asynccontextmanager

import discord
import pytest
import simcord

from niuniu.app import App
from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import COMMANDS
from niuniu.model.clock import ManualClock
from niuniu_adapters.discord.connection import Connection
from niuniu_adapters.discord.shard import Bot
from tests.adapters.discord.observed import Books, cards_in, cards_of
from tests.support import advance, repeatable_seeds

LISTED = [command for command in COMMANDS.values() if command.listed]


def buttons_of(message, command):
    buttons = (button for row in message.components for button in row.children)
    return [button for button in buttons if button.custom_id and decode(button.custom_id).command == command]


class Player:
    def __init__(self, server, member):
        self.server, self.member, self.user = server, member, member.user
        self.key = f"discord:{member.id}"

    def sees(self):
        """Newest first."""
        messages = [*self.server.channel.history(viewer=self.member), *self.user.dm_channel.history()]
        return sorted(messages, key=lambda message: -message.id)

    def find(self, command):
        return next((message for message in self.sees() if buttons_of(message, command)), None)

    async def slash(self, name, /, **options):
        return await self._answered(await self.member.slash(self.server.channel, name, **options))

    async def tap(self, command, which=0):
        message = await self.server.until(lambda: self.find(command))
        actor = self.member if message.guild else self.user
        data = buttons_of(message, command)[which].custom_id
        return await self._answered(await actor.click(message, custom_id=data))

    async def _answered(self, result):
        await self.server.wait(0)
        assert result.acknowledged
        return result


class Server:
    def __init__(self, env, app, reopen, database):
        self.env, self.app, self.clock, self._reopen = env, app, app.clock, reopen
        self.books = Books(database)
        self.guild = env.create_guild("Card Club")
        self.channel = self.guild.create_text_channel("general")

    @property
    def messages(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    def player(self, name, *, dms_open=True, **permissions):
        roles = [self.guild.create_role("Staff", permissions=discord.Permissions(**permissions))]
        player = Player(self, self.guild.add_member(self.env.create_user(name), roles=roles))
        if not dms_open:
            path = f"/channels/{player.user.dm_channel.id}/messages"
            self.env.inject_error("POST", path, status=403, code=50007, times=None)
        return player

    async def deal(self, *names, **traits):
        players = [self.player(name, **traits) for name in names]
        for player in players:
            await player.slash("join")
        await players[0].slash("deal")
        for player in players:
            await player.slash("bet", amount="100")
        await self.until(lambda: all(player.find("pick") for player in players))
        return players

    async def wait(self, seconds):
        await advance(self.app, self.clock, seconds)

    async def until(self, condition):
        for _ in range(180):
            if found := condition():
                return found
            await self.wait(0.5)
        raise AssertionError(f"never came true: {[message.content for message in self.messages]}")

    async def result(self):
        """The first round's record, and the public message that shows all its cards."""
        record = (await self.until(self.books.rounds))[0]
        shown = await self.until(
            lambda: [m for m in self.messages if cards_of(record) <= cards_in(m.content)]
        )
        assert cards_of(record)
        return record, shown[0]

    async def restart(self):
        await self.app.close()
        self.app = await self._reopen()
        await self.env.restart_bot(Bot(self.app).shards[0])
        await self.wait(0)


@asynccontextmanager
async def simulated(folder, pictures="off"):
    """Not a fixture, since simcord's context variables must be set in the test's own task."""
    database, clock, seeds = folder / "niuniu.db", ManualClock(time.time()), repeatable_seeds(1)

    async def reopen():
        return await App.open(database, {"pictures": pictures}, clock=clock, seeds=seeds)

    app = await reopen()
    async with simcord.run(Bot(app).shards[0]) as env:
        server = Server(env, app, reopen, database)
        try:
            await env.settle()
            yield server
        finally:
            await server.app.close()


@pytest.fixture(autouse=True)
def no_heartbeats(monkeypatch):
    """simcord has no connection to send one over."""

    async def is_alive(_link):
        return True

    monkeypatch.setattr(Connection, "is_alive", is_alive)


async def test_a_round_by_slash_commands(tmp_path):
    async with simulated(tmp_path) as sim:
        mei, raj = await sim.deal("Mei", "Raj")
        held = cards_in(mei.find("pick").content)

        await mei.slash("arrange", cards="#1 #2 #3")
        await raj.user.slash("auto")
        record, result = await sim.result()

        assert held == cards_of(record, mei.key)
        assert sim.books.chips(mei.key) - 10_000 == 10_000 - sim.books.chips(raj.key) != 0
        assert result.flags.silent


@pytest.mark.parametrize("dms_open", [True, False])
async def test_cards_are_picked_by_buttons_alone(tmp_path, dms_open):
    async with simulated(tmp_path) as sim:
        mei, raj = await sim.deal("Mei", "Raj", dms_open=dms_open)
        began, picker = sim.clock.now(), mei.find("pick")

        for card in range(3):
            assert not (await mei.tap("pick", card)).followups
        assert mei.find("pick").id == picker.id
        await mei.tap("confirm")
        await raj.tap("auto")
        await sim.result()

        assert sim.clock.now() - began < 5
        assert bool(mei.user.dm_channel.history()) == dms_open


async def test_a_newcomer_goes_from_the_greeting_to_a_result_with_its_picture(tmp_path):
    async with simulated(tmp_path, pictures="animated") as sim:
        sim.env.bot.dispatch("guild_join", sim.env.bot.get_guild(sim.guild.id))
        await sim.env.settle()
        mei = sim.player("Mei")

        for command in ("join", "robot", "deal"):
            await mei.tap(command)
        await mei.slash("bet", amount="100")
        await mei.tap("auto")
        _, result = await sim.result()

        assert len(result.attachments) == 1


@pytest.mark.parametrize("mode", ["supreme", "free-for-all", "ngau"])
async def test_other_modes_play_to_a_result(tmp_path, mode):
    async with simulated(tmp_path) as sim:
        mei = sim.player("Mei")
        await mei.slash("open", mode=mode)
        await mei.tap("robot")
        await mei.slash("deal")
        if mode == "supreme":
            await mei.tap("bid")
        await mei.slash("bet", amount="10")
        await sim.until(lambda: mei.find("pick"))
        await mei.tap("auto")

        record, _ = await sim.result()

        assert record["mode"] == mode and mei.key in record["net"]


async def test_hundred_plays_by_buttons_and_by_slash_commands(tmp_path):
    async with simulated(tmp_path) as sim:
        mei, raj = sim.player("Mei"), sim.player("Raj")
        await mei.slash("open", mode="hundred")

        await mei.tap("pile")
        await raj.slash("bet", amount="一百", pile="west")
        record, _ = await sim.result()

        assert [(bet["player"], bet["pile"], bet["chips"]) for bet in record["bets"]] == [
            (mei.key, "east", 10),
            (raj.key, "west", 100),
        ]
        assert not mei.user.dm_channel.history()


async def test_buttons_and_cards_survive_a_restart_which_syncs_nothing(tmp_path):
    async with simulated(tmp_path) as sim:
        mei, raj = await sim.deal("Mei", "Raj")
        held = cards_in(mei.find("pick").content)

        await sim.restart()
        await mei.tap("auto")
        await raj.tap("auto")
        record, _ = await sim.result()

        assert held == cards_of(record, mei.key)
        assert sum(call.method == "PUT" for call in sim.env.backend.http_requests) == 1


async def test_every_command_is_offered_and_answers_with_only_what_it_requires(tmp_path):
    async with simulated(tmp_path) as sim:
        mei = sim.player("Mei")
        assert set(mei.member.available_commands(sim.channel)) == {command.name for command in LISTED}
        assert set(mei.user.available_commands()) == {command.name for command in LISTED if command.in_dm}

        for command in LISTED:
            needed = {
                o.name: mei.member if o.name == "player" else "1" for o in command.options if o.required
            }
            await sim.player("Mod", administrator=True).slash(command.name, **needed)


async def test_members_channels_and_suggestions_are_understood(tmp_path):
    async with simulated(tmp_path) as sim:
        mod, mei = sim.player("Mod", manage_channels=True), sim.player("Mei")
        games = sim.guild.create_text_channel("games")
        await mei.member.slash(games, "join")

        await mod.slash("grant", player=mei.member, amount="1.5k")
        await mei.slash(
            "give", player=sim.guild.add_member(sim.env.create_user("Other", bot=True)), amount="5"
        )

        assert sim.books.chips(mei.key) == 11_500
        assert f"<#{games.id}>" in (await mod.slash("reset", channel=games)).response.content
        assert (await mod.member.autocomplete(sim.channel, "set", "name", "min_b"))[0]["value"] == "min_bet"


async def test_odd_names_are_shown_as_text_and_ping_nobody(tmp_path):
    async with simulated(tmp_path) as sim:
        for name in ("@everyone", "**", "[x](http://a)", "**"):
            await sim.player(name).slash("join")
        await sim.wait(2)

        table = sim.messages[-1].content
        assert "@everyone" not in table and "](http" not in table
        assert table.count(r"\*\* \#") == 2
        writes = [call.json for call in sim.env.backend.http_requests if call.path.startswith("/channels/")]
        assert writes
        assert all(not any(body["allowed_mentions"].values()) for body in writes)
