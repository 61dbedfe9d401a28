"""Whole rounds through real discord.py under simcord."""

import re

import discord
import pytest

from tests.adapters.discord.simulated import buttons_of, simulated, text_of

CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♣♦]")


async def dealt(sim, *names, **traits):
    players = await sim.seat(*names, **traits)
    await players[0].slash("deal")
    for player in players:
        await player.slash("bet", amount="100")
    await sim.until("Make your bull")
    return players


def banker_last(sim, players):
    return sorted(players, key=lambda player: f"{player.user.name} 👑" in sim.table)


async def chips(player):
    return int(re.search(r"\*\*([\d,]+)\*\*", await player.slash("balance"))[1].replace(",", ""))


async def test_a_round_by_slash_commands(sim):
    mei, raj = await dealt(sim, "Mei", "Raj")
    assert len(set(CARD.findall(text_of(mei.dms[-1])))) == 5

    await mei.slash("arrange", cards="#1 #2 #3")
    await raj.whispers("auto")
    await sim.until("Showdown")

    assert await chips(mei) - 10_000 == 10_000 - await chips(raj) != 0
    assert all(message.flags.silent for message in sim.messages)


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_round_by_buttons_alone(sim, dms_open):
    mei, raj = sim.player("Mei", dms_open=dms_open), sim.player("Raj", dms_open=dms_open)
    await mei.slash("help")
    await mei.press("▶️ Play")
    assert await raj.press("Join") == "You are in seat 2."
    await sim.wait(2)
    await mei.press("Deal")
    bettor, banker = banker_last(sim, [mei, raj])
    await bettor.press("Max")
    await sim.until("Make your bull")

    def picker():
        return (bettor.dms if dms_open else [m for m in bettor.ephemerals if m.embeds])[-1]

    for label in list(buttons_of(picker()))[:3]:
        assert await bettor.press(label, picker()) == ""
    assert sum(label.startswith("✓") for label in buttons_of(picker())) == 3
    assert await bettor.press(list(buttons_of(picker()))[5], picker()) == ""
    await banker.press("Arrange for me")
    await sim.until("Showdown")

    assert bool(bettor.dms) == dms_open
    assert re.search("You (won|lost)", text_of(picker()))
    assert re.search("You (won|lost)", await bettor.press("My result"))


async def test_a_newcomer_finishes_a_round_in_under_ten_taps(tmp_path):
    async with simulated(tmp_path / "niuniu.db", pictures="animated") as sim:
        sim.env.bot.dispatch("guild_join", sim.env.bot.get_guild(sim.guild.id))
        await sim.env.settle()
        await sim.until("Tap Play")
        mei = sim.player("Mei")

        for label in ("▶️ Play", "Add robot", "Deal"):
            await mei.press(label)
            await sim.wait(2)
        if "Place your bets" in sim.table and "Mei 👑" not in sim.table:
            await mei.press("Max")
        await sim.until("Make your bull")
        await mei.press("Arrange for me")
        await sim.until("Showdown")

        assert mei.taps <= 5
        [picture] = sim.messages[-1].attachments
        assert picture.filename.endswith(".gif")
        assert picture.filename in sim.messages[-1].embeds[0].image.url


@pytest.mark.parametrize("mode", ["classic", "duel", "four", "supreme", "free-for-all"])
async def test_each_seated_mode_plays_by_buttons(sim, mode):
    mei = sim.player("Mei")
    await mei.slash("open", mode=mode)
    for _ in range(3 if mode == "four" else 1):
        await mei.press("Add robot")
        await sim.wait(2)
    if "Waiting" in sim.table:
        await mei.press("Deal")
    if mode == "supreme":
        await sim.until("Bid for the bank")
        assert len(set(CARD.findall(text_of(mei.dms[-1])))) == 4
        await mei.press("Pass")
        await sim.wait(2)
    if "Place your bets" in sim.table and "Mei 👑" not in sim.table:
        await mei.press(next(iter(buttons_of(sim.messages[-1]))), sim.messages[-1])
    await sim.until("Make your bull")
    await mei.press("Arrange for me")
    await sim.until("Showdown")

    assert re.search("You (won|lost|broke even)", await mei.press("My result"))


async def test_hundred_plays_by_buttons_and_by_slash_commands(sim):
    mei, raj = sim.player("Mei"), sim.player("Raj")
    await mei.slash("open", mode="hundred")

    await mei.press("🪙100")
    await mei.press("East")
    await raj.slash("bet", amount="一百", pile="west")
    await sim.wait(2)

    assert "East **100**" in sim.table
    assert "West **100**" in sim.table
    await sim.until("Showdown")
    assert "East" in await mei.press("My result")
    assert await chips(raj) != 10_000
    assert not mei.dms


async def test_with_dms_closed_my_hand_works_and_the_tip_comes_once(sim):
    mei, raj = await dealt(sim, "Mei", "Raj", dms_open=False)
    assert len(set(CARD.findall(await mei.press("My hand")))) == 5
    await sim.until("Showdown")
    await sim.until("Place your bets")
    for player in (mei, raj):
        await player.slash("bet", amount="100")
    await sim.until("Make your bull")

    posted = [str(call.json) for call in sim.env.backend.http_requests if call.method == "POST"]
    assert sum("get hands by DM" in body for body in posted) == 2  # Once each.


async def test_buttons_and_cards_survive_a_restart_which_syncs_nothing(sim):
    mei, raj = await dealt(sim, "Mei", "Raj")
    cards = set(CARD.findall(text_of(mei.dms[-1])))

    await sim.restart()
    await mei.press("Arrange for me", mei.dms[-1])
    await raj.press("Arrange for me", sim.messages[-1])
    await sim.until("Showdown")

    assert cards < set(CARD.findall(sim.table))
    assert len(sim.messages) == len(mei.dms) == 1
    assert sum(call.method == "PUT" for call in sim.env.backend.http_requests) == 1


async def test_nothing_public_holds_a_hidden_card_or_a_live_seed(sim):
    first, second, banker = banker_last(sim, await dealt(sim, "Mei", "Raj", "Ana"))
    seen = []

    async def look():
        await sim.wait(2)
        seen.extend(map(text_of, sim.messages))
        return set(CARD.findall(" ".join(seen)))

    for player in (first, second, banker):
        await player.press("My hand")
        await player.slash("hand")
    await banker.press("Arrange for me", sim.messages[-1])
    assert await look() == set()

    await first.press("Arrange for me", sim.messages[-1])
    assert await look() == set(CARD.findall(text_of(first.dms[-1])))

    await second.slash("auto")
    await sim.until("Showdown")
    seed = re.search(r"seed (\w{64})", sim.messages[-1].embeds[0].footer.text)[1]
    assert not any(seed in text for text in seen)


async def test_a_table_lives_in_its_thread_and_ends_with_it(sim):
    parent = sim.env.bot.get_channel(sim.channel.id)
    thread = await parent.create_thread(name="cards", type=discord.ChannelType.public_thread)
    await sim.env.settle()
    general, sim.channel = sim.channel, sim.channel.threads[0]
    await dealt(sim, "Mei", "Raj")
    sim.channel = general
    assert not any(message.embeds for message in sim.messages)

    await thread.delete()
    await sim.env.settle()

    assert "Open tables: 0" in await sim.player("Mod", administrator=True).slash("tables")
