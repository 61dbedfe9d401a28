"""How an interaction is answered: in time, once, and only to the right eyes."""

import asyncio

import pytest

from niuniu_adapters.discord import answering
from tests.fakes.discord_world import EPHEMERAL


@pytest.fixture
def slowly(bot, monkeypatch):
    """Sends an interaction to a core that does not finish until Discord has had a first response."""
    monkeypatch.setattr(answering, "DEFER_SECONDS", 0)
    handle = bot.app.handle

    async def send(interaction):
        async def late(*args):
            await bot.discord.until(lambda: interaction.response)
            return await handle(*args)

        monkeypatch.setattr(bot.app, "handle", late)
        return await interaction.send()

    return send


async def test_a_press_redraws_the_table_for_free_and_is_then_answered_in_private(bot):
    await bot.seat("Mei")
    raj, calls = bot.person("Raj"), bot.discord.calls

    press = await raj.press("Join")

    assert (await press.reply()).viewer is raj
    await bot.wait(5)
    assert bot.channel.shows("Raj")
    assert bot.discord.calls == calls


async def test_a_slow_answer_is_deferred_and_stays_private(bot, slowly):
    mei, raj = bot.person("Mei"), bot.person("Raj")

    command = await slowly(mei.command("join"))
    await bot.wait(2)
    table = bot.channel.last
    press = await slowly(raj.click(table.buttons["Join"], table))

    assert (command.response, command.replies[0].viewer) == (5, mei)
    assert (press.response, press.edited, (await press.reply()).viewer) == (6, True, raj)
    assert bot.channel.messages == [table]
    assert not bot.discord.refused


async def test_a_hand_never_takes_the_place_of_a_deferred_answer(bot, slowly):
    people = [bot.person(name, dms_open=False) for name in ("Mei", "Raj")]
    for person, command in zip([*people, people[0]], ("join", "join", "deal"), strict=True):
        await slowly(person.command(command))
    await bot.wait(2)
    bettor = next(person for person in people if not bot.channel.shows(f"{person.name} 👑"))

    bet = await slowly(bettor.command("bet", amount="100"))
    await bot.wait(2)

    assert [message.text.splitlines()[0] for message in bet.replies] == ["You bet 100.", "**Your hand**"]
    assert all(message.flags & EPHEMERAL for message in bet.replies)


async def test_a_large_upload_waits_for_a_deferral(start, monkeypatch):
    monkeypatch.setattr(answering, "_QUICK_UPLOAD_BYTES", 100)
    bot = await start(pictures="still")
    mei = bot.person("Mei")
    await mei.slash("help")

    press = await mei.press("How to play")

    assert press.response == 6
    assert mei.ephemerals[-1].files
    assert mei.ephemerals[-1].alts[0].startswith("The cards 4♠")


async def test_picking_cards_uploads_the_picture_once(start):
    bot = await start(pictures="still")
    mei, raj = await bot.seat("Mei", "Raj")
    await bot.deal([mei, raj])
    asked = await (await raj.press("My hand")).reply()

    for person, picker in ((mei, mei.dm.last), (raj, asked)):
        for label in list(picker.buttons)[:3]:
            assert not (await person.press(label, picker)).replies
        assert sum(label.startswith("✓") for label in picker.buttons) == 3
        assert (picker.uploads, len(picker.files)) == (1, 1)


async def test_old_borrowed_and_made_up_buttons_change_and_leak_nothing(bot):
    mei, raj = await bot.seat("Mei", "Raj")
    await bot.deal([mei, raj])
    await bot.wait(2)
    table, before = bot.channel.last, bot.channel.last.text
    hers = next(iter(mei.dm.last.buttons.values()))

    for data, answer in [
        (hers, "someone else's"),
        ("1:oldone2::auto", "earlier round"),
        ("1:::sudo", "not one of mine"),
        ("😀" * 50, "not one of mine"),
        ("1:::start en", "Tap Play"),
        (next(iter(raj.dm.last.buttons.values())), "Your hand"),
    ]:
        reply = await (await raj.click(data, table).send()).reply()
        assert answer in reply.text
        assert reply.viewer is raj
        assert table.text == before


async def test_a_hand_asked_for_in_a_chat_among_friends_is_ephemeral(bot):
    mei, raj = await bot.seat("Mei", "Raj")
    await bot.deal([mei, raj])
    asked = mei.command("hand", where=mei.dm)

    await bot.discord.emit("INTERACTION_CREATE", asked.payload() | {"context": 2})

    reply = await asked.reply()
    assert "Your hand" in reply.text and reply.flags & EPHEMERAL


async def test_options_of_another_version_are_still_read(bot):
    mei, raj = bot.person("Mei"), bot.person("Raj")

    await mei.slash("give", chips=7, user=raj)

    assert "10,007" in (await raj.slash("balance")).text


async def test_an_interaction_delivered_twice_counts_once(bot):
    mei = bot.person("Mei")
    await mei.slash("open", mode="hundred")
    await bot.wait()
    press = mei.click(bot.channel.last.buttons["East"], bot.channel.last)

    await asyncio.gather(press.send(), press.send())
    await bot.discord.until(lambda: bot.discord.refused)
    await bot.stop()
    await bot.connect()
    await press.send()
    await bot.until(lambda: mei.find("My bets"))  # The stop may have cut off the redraw.

    assert "East **10**" in (await mei.press("My bets")).text


async def test_an_answer_whose_frame_is_refused_goes_bare(bot):
    bot.discord.fail("POST /interactions/*", 400, code=50035)

    [answer] = (await bot.person("Mei").slash("help")).replies

    assert "No table is open" in answer.content
    assert answer.buttons


async def test_a_press_answered_too_late_still_counts_and_reaches_the_table(bot):
    await bot.seat("Mei")
    press = bot.person("Raj").click(bot.channel.last.buttons["Join"], bot.channel.last)
    await bot.wait(4)

    await bot.discord.emit("INTERACTION_CREATE", press.payload())
    await bot.discord.until(lambda: len(bot.discord.refused) == 2)

    await bot.until(lambda: bot.channel.shows("Raj"))
