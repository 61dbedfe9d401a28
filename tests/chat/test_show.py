"""What the chat shows of a round: one's cards, whose flourish it is, the banker's turn, and old results."""

import pytest

from niuniu.chat.platform import SlowDown
from niuniu.model.picture import HandPicture
from tests.chat.service import FREE, SCARCE, offers_a_move, panels_of, serve, table_of, tap
from tests.chat.test_panels import play_a_round
from tests.web.conftest import house

__all__ = ["house"]

KINDS = ["bull-9", "bull-7", "niu-niu"]


def results(room):
    return [message for message in room.public if message.result_of]


async def play_out(room, people):
    for command in ("bet 10", "auto"):
        for person in people:
            await person.says(command)


async def test_a_hand_is_a_picture_that_only_its_holder_gets_and_that_picks_do_not_change(room):
    service = await serve(room, pictures="still", hands="here")
    _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    await tap(raj, "bet", table_of(room))
    await tap(raj, "pick 2", panels_of(raj, True)[0])

    pictured = [(to, it) for _, to, it in service.written if isinstance(it.screen.picture, HandPicture)]
    mine = [message for to, message in pictured if to.viewer == raj.person.key]
    assert len(mine) >= 2 and {message.screen.picture.cards for message in mine} == {raj.cards}
    assert all((to.viewer or to.private) and message.secret for to, message in pictured)
    assert all(not it.image.fixed and len(it.image.data) <= 15_000 for it in mine if it.image)


async def test_the_fifth_card_is_not_in_the_picture_until_the_bets_close(room):
    await room.restart(pictures="still")
    mei, _ = await room.seat("Mei", "Raj", mode="supreme")
    assert mei.panel.screen.picture.cards == mei.cards[:4]


@pytest.mark.parametrize(("limits", "furthest"), [(FREE, 0), (SCARCE, 1)])
async def test_a_panel_that_one_keeps_betting_on_is_in_view_at_each_deal(room, limits, furthest):
    service = await serve(room, limits, hands="here", banker="keep")
    people = await room.seat("Mei", "Raj", "Ana")
    await room.wait(3)
    for _ in range(7):
        await play_a_round(room, people, in_group=True)

    dealt = set()
    for at, message in enumerate(service.messages):
        posted_since = [later.result_of for later in service.messages[at:] if later.result_of]
        for screen in message.versions if message.to.viewer else ():
            rounds = {
                button.data.split(":")[1] for row in screen.buttons for button in row if "auto" in button.data
            }
            for round_id in rounds:
                assert posted_since.index(round_id) <= furthest
                dealt.add((round_id, message.to.viewer))
    assert len(dealt) == 7 * 3 and all(len(panels_of(person, True)) == 1 for person in people)


async def test_a_hundred_panel_that_one_keeps_betting_on_comes_down_too(room):
    service, mei = await serve(room), room.person("Mei")
    await mei.says("open hundred")
    await tap(mei, "pile", table_of(room))
    for _ in range(5):
        await room.wait(36)
        await tap(mei, "pile", panels_of(mei, True)[0])

        [panel] = panels_of(mei, True)
        assert sum(bool(it.result_of) for it in service.messages[int(panel.id) :]) < 2
    assert len(room.records()) == 5


async def test_someone_who_is_no_longer_dealt_in_keeps_no_old_cards_or_buttons(room):
    await serve(room, banker="keep")
    people = mei, raj, ana = await room.seat("Mei", "Raj", "Ana")
    for command in ("bet", "auto"):
        for person in people:
            await tap(person, command, table_of(room))
    assert offers_a_move(panels_of(ana, False)[0])
    await room.wait(5)

    await tap(ana, "away", table_of(room))
    await tap(raj, "bet", table_of(room))

    assert panels_of(ana, False) == [] and not offers_a_move(panels_of(ana, True)[0])
    assert offers_a_move(panels_of(mei, False)[0])


async def test_a_flourish_on_the_table_says_whose_it_is(room):
    await room.restart(pictures="still")
    _, raj, ana = await room.seat("Mei", "Raj", "Ana", kinds=KINDS)
    for person, text in ((raj, "bet 10"), (ana, "bet 10"), (raj, "auto"), (ana, "no-bull")):
        await person.says(text)
        if text == "auto":
            assert room.message().screen.picture.kind == "bull-7"
            assert room.message().text.splitlines()[1] == "✨ Raj shows Bull 7"
    assert room.message().text.splitlines()[1] == "✨ Ana shows Niu niu · Oops!"


@pytest.mark.parametrize("restarts", [False, True])
async def test_at_the_relaxed_pace_the_banker_is_turned_in_a_later_edit_and_nothing_tells_sooner(
    room, restarts
):
    await room.restart(pictures="still", pace="relaxed")
    people = mei, raj, ana = await room.seat("Mei", "Raj", "Ana", kinds=KINDS)
    await play_out(room, people)

    held = room.message()
    assert held.screen.picture.turning and "Bull 7" in held.text and "Niu niu" in held.text
    for text in (held.text, raj.panel.text, ana.panel.text, ana.reply.brief):
        assert "Bull 9" not in text and "You lost" not in text and "You won" not in text
    await (room.restart() if restarts else room.wait(2))

    [result] = results(room)
    assert (result is held) != restarts and held.deleted == restarts
    assert "Bull 9" in result.text and not result.screen.picture.turning and "deal next" in result.commands
    assert "You lost 20" in raj.panel.text and "You lost 10" in mei.panel.text


async def test_a_relaxed_matchs_tally_waits_for_the_banker_to_be_turned(room):
    await room.restart(pictures="still", pace="relaxed")
    mei, raj = room.person("Mei"), room.person("Raj")
    for person, text in ((mei, "match 1"), (raj, "join"), (mei, "deal"), (mei, "bet 1"), (raj, "bet 1")):
        await person.says(text)
    await mei.says("auto")
    await raj.says("auto")
    assert not any("Final tally" in message.text for message in room.public)

    await room.wait(3)

    result, tally, *_ = room.public
    assert result.result_of and "Final tally" in tally.text


async def test_a_decks_seal_is_shown_once_and_before_its_bets(room):
    people = await room.seat("Mei", "Raj")
    assert "🔒" in room.message().text
    await play_out(room, people)
    await room.wait(5)

    result, table = room.public
    assert result.text.count("🔒") == 1 and "🔒" not in table.text and room.phase() == "betting"
    seal = result.text.split()[-1]
    await play_out(room, people)
    assert f"before the bets: {seal}" in await people[0].says("verify")


async def test_with_results_last_a_table_leaves_one_result_and_its_tally_across_a_restart(room):
    await room.restart(results="last")
    people = await room.seat("Mei", "Raj")
    for number in range(4):
        await play_out(room, people)
        assert [message.result_of for message in results(room)] == [room.records()[-1]["round"]]
        if number == 1:
            await room.restart()
        await room.wait(5)
    await people[0].says("finish")
    await play_out(room, people)
    await room.wait(1)

    result, tally = room.public
    assert result.result_of == room.records()[-1]["round"] and "Final tally" in tally.text
    assert room.sql("SELECT * FROM posts") == []
    await play_out(room, await room.seat("Mei", "Raj"))
    assert len(results(room)) == 2


async def test_a_hand_that_is_late_goes_without_its_picture(room):
    service = await serve(room, pictures="still", hands="dm")
    _, raj = await room.seat("Mei", "Raj")
    service.refuse = lambda to, _: SlowDown(4) if to.chat == raj.person.key else None
    await raj.says("bet 10")
    service.refuse = lambda *_: None
    await room.wait(5)

    [hand] = [it for _, to, it in service.written if to.chat == raj.person.key and it.secret]
    assert hand.screen.picture and hand.image is None


async def test_a_chat_panel_goes_once_its_holder_plays_on_in_the_browser(house):
    await serve(house)
    mei, raj = await house.seat("Mei", "Raj")
    await raj.says("bet 10")
    tab = await house.opens(raj)
    assert offers_a_move(panels_of(raj, False)[0])

    await tab.says("auto")
    await mei.says("auto")
    await house.settle()

    assert panels_of(raj, False) == panels_of(raj, True) == []
