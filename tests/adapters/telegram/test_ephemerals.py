"""Messages that only one person in a group sees, and servers that would show them to everyone."""

import asyncio

import pytest

from niuniu.chat.platform import MessageGone, Route, TooRich, Unavailable, Unreachable
from niuniu.model.screen import File
from tests.adapters.telegram.samples import BLANK, FLOURISH, STILL, line
from tests.fakes.telegram import SENDS, WRITES

HAND = "4♠ 6♥ Q♦ 9♣ 9♦"


@pytest.fixture
def press(telegram, platform, group, to):
    """Makes someone press a button in the group, and returns the address of their ephemeral messages."""
    table = group.add(telegram.me)

    def press(user):
        platform.ephemerals.pressed(group.id, user.id, user.sends_data(table, "x").id)
        return to._replace(viewer=user.key)

    return press


@pytest.fixture
def mei(telegram):
    return telegram.user("Mei")


async def test_cards_go_only_in_an_edit(platform, group, mei, press):
    for _ in range(2):
        sent = await platform.send(press(mei), line(HAND))

    assert [HAND in message.text for message in group.ephemeral_history] == [False, True, False, True]
    assert sent.ephemeral and mei.view(group).last.text == HAND and not group.history


async def test_an_older_server_shows_the_group_one_placeholder_and_no_card(
    older_server, telegram, platform, group, press
):
    addresses = [press(telegram.user(name)) for name in ("Mei", "Raj", "Ana")]

    sends = (platform.send(to, line(HAND, secret=secret)) for to in addresses for secret in (False, True))
    failures = await asyncio.gather(*sends, return_exceptions=True)

    assert all(isinstance(failure, Unreachable) for failure in failures)
    [placeholder] = group.history
    assert placeholder.deleted and HAND not in placeholder.text
    assert platform.route(addresses[0], None) is Route.NONE and not platform.has_ephemeral(group.key)


async def test_a_server_that_stops_having_them_still_shows_no_card(telegram, platform, group, mei, press):
    await platform.send(press(mei), line(HAND))
    telegram.ephemerals = False

    with pytest.raises(Unreachable):
        await platform.send(press(mei), line(HAND))

    assert not any(HAND in message.text for message in group.history)


async def test_what_holds_no_card_takes_one_call_once_the_server_is_known(
    telegram, platform, group, mei, press
):
    assert not platform.has_ephemeral(group.key)
    await platform.send(press(mei), line("First", secret=False))
    await platform.send(press(mei), line("Second", secret=False))

    assert sum(telegram.calls[method] for method in WRITES) == 3 and platform.has_ephemeral(group.key)


async def test_a_send_needs_a_recent_press_but_an_edit_does_not(telegram, platform, group, mei, press):
    to = press(mei)
    sent = await platform.send(to, line("Bet"))
    await asyncio.sleep(14)

    assert (platform.route(to, None), platform.route(to, sent)) == (Route.NONE, Route.PACED)
    with pytest.raises(Unreachable):
        await platform.send(to, line(HAND))
    await platform.edit(to, sent, line(HAND))

    assert mei.view(group).last.text == HAND and not telegram.errors


async def test_a_press_that_waited_in_a_backlog_is_tried_once(telegram, platform, mei, press):
    to = press(mei)
    telegram.presses.clear()

    with pytest.raises(Unreachable):
        await platform.send(to, line(HAND))

    assert platform.route(to, None) is Route.NONE


async def test_a_placeholder_whose_edit_failed_is_used_for_the_next_try(
    telegram, platform, group, mei, press
):
    to = press(mei)
    telegram.fail("editEphemeralMessageText")
    with pytest.raises(Unavailable):
        await platform.send(to, line(HAND))
    await asyncio.sleep(60)

    assert platform.route(to, None) is Route.PACED
    await platform.send(to, line(HAND))
    assert [message.text for message in mei.ephemerals(group)] == [HAND]


async def test_a_placeholder_that_has_since_expired_is_replaced(telegram, platform, group, mei, press):
    telegram.fail("editEphemeralMessageText")
    with pytest.raises(Unavailable):
        await platform.send(press(mei), line(HAND))
    group.expire_ephemerals()

    await platform.send(press(mei), line(HAND))

    assert [message.text for message in mei.ephemerals(group)] == [HAND]


async def test_an_expired_messages_id_is_not_taken_for_its_successors(platform, group, mei, press):
    old = await platform.send(to := press(mei), line("Old"))
    group.expire_ephemerals()
    with pytest.raises(MessageGone):
        await platform.edit(to, old, line("Stale"))
    await asyncio.sleep(1)
    await platform.send(press(mei), line("New"))

    with pytest.raises(MessageGone):
        await platform.edit(to, old, line("Stale"))
    with pytest.raises(MessageGone):
        await platform.delete(to, old)

    assert [(m.ephemeral_id, m.text) for m in mei.ephemerals(group)] == [(1, "New")]


async def test_after_a_429_the_group_does_without_them_for_an_hour(telegram, platform, group, mei, press):
    sent = await platform.send(to := press(mei), line("Bet"))
    telegram.fail(code=429)

    with pytest.raises(Unreachable):
        await platform.edit(to, sent, line(HAND))

    with pytest.raises(Unreachable):
        await platform.edit(to, sent, line(HAND))
    await platform.delete(to, sent)

    assert platform.route(press(mei), None) is Route.NONE and not mei.ephemerals(group)
    assert not platform.has_ephemeral(group.key) and platform.has_ephemeral(telegram.group().key)
    await asyncio.sleep(3600)
    assert platform.route(press(mei), None) is Route.PACED


async def test_a_429_that_the_groups_limit_cannot_explain_costs_no_other_group(
    telegram, platform, mei, press
):
    sent = await platform.send(to := press(mei), line("Bet"))
    for number in range(30):
        await platform.edit(to, sent, line(f"Round {number}"))
    telegram.fail(code=429)

    with pytest.raises(Unreachable):
        await platform.edit(to, sent, line(HAND))

    assert platform.has_ephemeral(telegram.group().key)


async def test_each_change_of_picture_is_one_call_and_flashes_nothing(telegram, platform, group, mei, press):
    sent = await platform.send(to := press(mei), line("Bet", secret=False))
    calls, shown = telegram.calls.total(), []

    for image in (STILL, FLOURISH, None):
        sent = await platform.edit(to, sent, line(HAND, image=image))
        shown += [message.media.name for message in mei.ephemerals(group)]

    assert shown == [STILL.name, FLOURISH.name, BLANK] and telegram.calls.total() == calls + 3


@pytest.mark.parametrize("image", [None, STILL])
async def test_an_expired_panel_is_not_taken_for_a_refused_picture(platform, group, mei, press, image):
    sent = await platform.send(to := press(mei), line("Bet"))
    group.expire_ephemerals()

    with pytest.raises(MessageGone):
        await platform.edit(to, sent, line(HAND, image=image))


async def test_the_calls_that_second_tries_add_earn_no_429(telegram, platform, group, press):
    addresses = [press(telegram.user(f"Player {number}")) for number in range(30)]
    panels = [await platform.send(to, line("Bet")) for to in addresses]
    await asyncio.sleep(2)
    telegram.rate_limits, telegram.delay, group.allows = True, 0.1, set()

    edits = map(platform.edit, addresses, panels, [line(HAND, image=STILL)] * 30)
    failures = await asyncio.gather(*edits, return_exceptions=True)

    assert not telegram.floods and all(isinstance(failure, TooRich) for failure in failures)


async def test_a_picture_of_cards_is_never_in_a_send(telegram, platform, group, mei, press):
    await platform.send(press(mei), line("Bet"))
    await platform.send(press(mei), line(HAND, image=STILL))

    assert mei.view(group).last.media.name == STILL.name
    assert [method for method in SENDS if telegram.calls[method]] == ["sendMessage"]


async def test_a_panel_with_a_picture_outlives_an_outage_at_the_deal(telegram, platform, group, mei, press):
    sent = await platform.send(to := press(mei), line("Result", image=FLOURISH))
    telegram.fail(None, seconds=4)
    for image in (STILL, None, None):
        with pytest.raises(Unavailable):
            await platform.edit(to, sent, line(HAND, image=image))
    await asyncio.sleep(4)

    await platform.edit(to, sent, line(HAND))

    assert [(panel.text, panel.media.name) for panel in mei.ephemerals(group)] == [(HAND, BLANK)]


async def test_a_refused_picture_leaves_no_placeholder_behind(platform, group, mei, press):
    group.allows = set()
    with pytest.raises(TooRich):
        await platform.send(to := press(mei), line(HAND, image=STILL))
    await platform.send(to, line(HAND, bare=True))

    assert [message.text for message in mei.ephemerals(group)] == [HAND]


async def test_a_file_can_be_ephemeral(platform, group, mei, press):
    await platform.send(press(mei), line("The record", secret=False, file=File("round.json", b"{}")))

    assert [message.media.name for message in mei.ephemerals(group)] == ["round.json"]


async def test_a_page_too_long_for_an_edit_is_sent_anew(platform, group, mei, press):
    sent = await platform.send(to := press(mei), line("Short", secret=False))

    with pytest.raises(MessageGone):
        await platform.edit(to, sent, line("x" * 2000, secret=False))
    await platform.send(to, line("x" * 2000, secret=False))

    assert [len(message.text) for message in mei.ephemerals(group)] == [2000]


async def test_a_long_answer_can_be_the_very_first(platform, group, mei, press):
    await platform.send(press(mei), line("x" * 2000, secret=False))

    assert [len(message.text) for message in mei.ephemerals(group)] == [2000]
