"""The panel: one ephemeral message, edited from phase to phase and from round to round."""

import pytest

from tests.adapters.discord.observed import cards_in, cards_of
from tests.adapters.discord.wired import hand_of, table_in


async def test_one_panel_lasts_for_longer_than_any_token(start):
    bot = await start(hands="here", bet_seconds=600, idle_minutes=60)
    people = await bot.seat("Mei", "Raj")
    await people[0].tap("deal")
    await bot.wait(1)

    for played in (1, 2, 3):
        await bot.wait(7 * 60)
        for action in ("bet", "auto"):
            for person in people:
                if press := person.button(action, person.ephemerals[-1]):
                    await press.send()
            await bot.wait(1)
        await bot.result(played, seconds=1)

    assert [len(person.ephemerals) for person in people] == [1, 1]
    assert not any(person.dm.messages for person in people)
    assert not bot.discord.refused


async def test_a_panel_whose_token_has_died_is_not_tried_and_my_hand_brings_a_new_one(start):
    bot = await start(hands="here", idle_minutes=60)
    [mei] = await bot.seat("Mei")
    await bot.wait(16 * 60)
    [raj] = await bot.seat("Raj")

    await raj.tap("deal")
    await bot.wait(2)
    assert not bot.discord.refused and len(mei.ephemerals) == 1

    await mei.tap("hand", table_in(bot.channel))
    await bot.wait(1)
    assert mei.ephemerals[-1].posted_at > bot.clock.now() - 2


async def test_a_bet_on_the_table_is_answered_by_the_panel_alone(bot):
    mei, _, _ = await bot.start_betting(await bot.seat("Mei", "Raj", "Ana"))

    await mei.tap("bet", table_in(bot.channel))
    await bot.wait(2)

    [panel] = mei.ephemerals
    assert bot.replies[-1].shown and panel.viewer is mei


async def test_picking_cards_edits_the_panel_at_no_cost(start):
    bot = await start(hands="here", pictures="animated")
    mei, _ = await bot.deal(await bot.seat("Mei", "Raj"))
    await bot.wait(2)
    panel, calls = hand_of(mei), bot.discord.calls

    presses = [await mei.press(label, panel) for label in list(panel.buttons)[:3]]

    assert [(press.response, press.replies) for press in presses] == [(7, [])] * 3
    assert (bot.discord.calls, panel.uploads) == (calls, 1)


async def test_a_declared_hand_gets_its_flourish_and_the_result_is_a_still(start):
    bot = await start(hands="here", pictures="animated")
    mei, raj = await bot.deal(await bot.seat("Mei", "Raj"))
    panel = hand_of(mei)

    await mei.tap("auto", panel)
    await bot.wait(1)
    assert [name[-4:] for name in panel.files] == [".gif"]

    await raj.tap("auto", hand_of(raj))
    assert [name[-4:] for name in (await bot.result()).files] == [".png"]
    assert panel.uploads == 2


async def test_a_dismissed_panel_comes_back_with_my_hand(start):
    bot = await start(hands="here")
    mei, _ = await bot.deal(await bot.seat("Mei", "Raj"))
    mei.dismiss(hand_of(mei))

    await mei.tap("hand", table_in(bot.channel))
    await bot.wait(1)

    assert len(cards_in(hand_of(mei).text)) == 5


@pytest.mark.parametrize("hands", ["both", "here"])
async def test_nothing_public_holds_a_hidden_card_or_a_live_seed(start, hands):
    bot = await start(hands=hands)
    people = await bot.deal(await bot.seat("Mei", "Raj", "Ana"))
    for person in people:
        await person.tap("hand", table_in(bot.channel))
        await person.slash("hand")
    await people[-1].tap("auto")
    await bot.wait(2)
    public = " ".join(bot.channel.history)

    await bot.result()

    [record] = bot.books.rounds()
    assert not cards_in(public) and record["seed"] not in public
    for person in people:
        private = " ".join(e.text for e in person.seen() if e.data and (e.only_for or e.channel.owner))
        assert cards_of(record, person.key) <= cards_in(private)


async def test_hundred_taps_edit_one_private_panel(bot):
    mei = bot.person("Mei")
    await mei.slash("open", mode="hundred")
    await bot.wait(1)

    for action in ("chip 100", "pile east", "pile west"):
        await mei.tap(action, bot.channel.last)
        await bot.wait(0.5)
    [panel] = mei.ephemerals
    await mei.tap("pile north", panel)
    await bot.result()

    assert mei.ephemerals == [panel]
    assert {bet["pile"]: bet["chips"] for bet in bot.books.rounds()[0]["bets"]} == dict.fromkeys(
        ("east", "west", "north"), 100
    )


async def test_the_seated_are_notified_once_when_play_starts_after_a_wait(bot):
    mei, raj = await bot.seat("Mei", "Raj")
    await bot.wait(120)

    await bot.deal([raj, mei])
    await bot.result()
    await bot.wait(10)

    assert sum(mei in event.pinged for event in mei.seen()) == 1
