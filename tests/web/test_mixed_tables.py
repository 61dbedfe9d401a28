"""One table, with some of its players in the browser and some in the chat."""

import pytest

from niuniu.chat.platform import SlowDown, Unavailable
from tests.chat.service import SCARCE, panels_of, serve, table_of, tap
from tests.room import GROUP


async def mixed(house, *limits, **rules):
    """Mei banks in the chat, and Raj has a page."""
    service = await serve(house, *limits, banker="keep", **rules)
    mei, raj = await house.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await house.wait(2)
    tab = await house.opens(raj)
    await house.settle()
    return service, mei, raj, tab


def dealt_in_chat(person):
    return any("auto" in message.commands for message in (*person.dms, *panels_of(person, in_group=True)))


async def test_a_hand_goes_by_dm_only_to_those_who_are_not_in_the_browser(house):
    _, mei, raj, tab = await mixed(house)
    await tab.says("bet 10")
    await house.settle()

    assert dealt_in_chat(mei) and not dealt_in_chat(raj) and tab.table["seconds_left"] == 10
    await tab.says("auto")
    assert [name for name, seat in tab.seats.items() if seat["awaited"]] == ["Mei"]
    assert not any(seat["offline"] for seat in tab.seats.values())


@pytest.mark.parametrize("phone", ["hidden", "closed", "silent"])
async def test_lock_the_phone_before_the_deal_and_the_hand_is_in_the_chat_before_the_clock(house, phone):
    service, _, raj, tab = await mixed(house)
    service.refuse = lambda to, _: Unavailable() if to.chat == raj.person.key else None
    tab.looks = False
    await tab.says("bet 10")
    if phone == "hidden":
        await tab.send(visible=False)
    elif phone == "closed":
        await tab.close()
    await house.wait(20)
    assert not house.table().clock_started

    service.refuse = lambda *_: None
    await house.wait(5)
    assert "auto" in raj.panel.commands and house.table().clock_started


async def test_a_page_hidden_in_mid_hand_sends_it_to_the_chat_at_once_with_the_grace(house):
    _, mei, raj, tab = await mixed(house)
    await tab.says("bet 10")
    await mei.says("auto")
    await house.wait(6)
    await tab.send(visible=False)
    await house.settle()
    assert dealt_in_chat(raj)

    await house.wait(12)
    await tap(raj, "auto", raj.panel)
    assert house.showdown()["Raj"] == ("bull-9", "auto")


async def test_a_socket_that_goes_silent_costs_no_turn(house):
    _, _, raj, tab = await mixed(house)
    tab.reading.cancel()
    await house.wait(25)

    assert house.phase() == "betting" and "bet 10" in table_of(house).commands
    await tap(raj, "bet 10", table_of(house))
    assert dealt_in_chat(raj)


@pytest.mark.parametrize("seconds_in", [None, 2])
async def test_a_page_lost_while_the_chat_takes_no_message_costs_no_turn(house, seconds_in):
    """With None, Raj has seen his cards on the page, and the clock still waits for Mei's."""
    service, mei, raj, tab = await mixed(house)
    failing = {raj.person.key} if seconds_in else {raj.person.key, mei.person.key}
    service.refuse = lambda to, _: Unavailable() if to.chat in failing else None
    await tab.says("bet 10")
    await house.wait(seconds_in or 0)
    await tab.close()
    await house.settle()
    failing.discard(mei.person.key)
    await house.wait(40)
    assert house.phase() == "arranging"

    failing.clear()
    await house.wait(9)
    await tap(raj, "auto", raj.panel)
    await house.wait(10)
    assert house.showdown()["Raj"] == ("bull-9", "auto")


async def test_a_page_that_is_hidden_while_the_chat_is_well_adds_no_time_to_the_bets(house):
    _, _, _, tab = await mixed(house)
    first, seconds = house.table().round_id, tab.table["seconds_left"]
    await tab.send(visible=False)
    await house.wait(seconds + 1)
    assert (house.table().round_id, house.phase()) != (first, "betting")


async def test_a_page_that_keeps_going_silent_is_excused_once(house):
    _, _, raj, tab = await mixed(house)
    first = house.table().round_id
    for _ in range(2):
        assert (house.table().round_id, house.phase()) == (first, "betting")
        tab.reading.cancel()
        await house.wait(house.table().deadline - house.clock.now() + 1)
        tab = await house.opens(raj)
        await house.settle()
    assert (house.table().round_id, house.phase()) != (first, "betting")


async def test_a_move_on_a_page_that_has_the_cards_starts_the_clock_though_the_chat_is_stuck(house):
    service, _, raj, tab = await mixed(house)
    service.refuse = lambda to, _: Unavailable() if to.chat == raj.person.key else None
    await tap(raj, "bet 10", table_of(house))
    await house.wait(5)
    assert not house.table().clock_started

    await tab.says("pick 1")
    await house.settle()
    assert house.table().clock_started


async def crowd(house, *limits):
    """A `hundred` table, at which Mei and Raj have each bet from a page."""
    service, (mei, raj) = await serve(house, *limits), map(house.person, ("Mei", "Raj"))
    await mei.says("open hundred")
    tabs = [await house.opens(mei), await house.opens(raj)]
    for tab in tabs:
        await tab.says("bet east 10")
    await house.settle()
    return service, tabs


@pytest.mark.parametrize("chat", ["well", "answers 429", "is cut off", "is down"])
async def test_a_crowd_that_is_all_in_the_browser_does_not_wait_for_the_chat(house, chat):
    service, tabs = await crowd(house, SCARCE)
    if chat == "answers 429":
        service.refuse = lambda *_: SlowDown(30)
    elif chat == "is cut off":
        service.cut_off.add(GROUP.key)
    elif chat == "is down":
        house.app.platform_down("chat")

    rules, calls = house.table().rules, service.calls
    for played in range(1, 9):
        await house.wait(rules.bet_seconds + rules.pause_seconds)
        assert (len(house.records()), house.phase()) == (played, "betting")
        for tab in tabs:
            assert (await tab.says("bet east 10"))["ok"]
    assert service.calls - calls <= 2 * 8


async def test_an_onlooker_who_taps_join_at_a_crowds_table_is_shown_the_piles(house):
    _, tabs = await crowd(house)
    for _ in range(2):
        await house.wait(house.table().rules.bet_seconds + house.table().rules.pause_seconds)
        await tabs[0].says("bet east 10")
    assert "playing in the browser" in house.public[-1].text

    await tap(house.person("Ana"), "join", house.public[-1])
    await house.wait(2)
    assert any(command.startswith("pile") for command in house.public[-1].commands)


async def test_whoever_bets_in_the_chat_at_a_crowds_table_keeps_their_turn_through_its_outage(house):
    service, tabs = await crowd(house)
    ana = house.person("Ana")
    await ana.says("bet west 10")
    await house.wait(house.table().rules.bet_seconds + house.table().rules.pause_seconds + 1)
    await tabs[0].says("bet east 10")
    service.cut_off.add(GROUP.key)
    await house.wait(90)
    assert (len(house.records()), house.phase()) == (1, "betting")

    await ana.says("bet west 10")
    service.cut_off.clear()
    await house.wait(2 * house.table().rules.bet_seconds)
    assert len(house.records()) == 2 and len(house.records()[-1]["bets"]) == 2


async def test_a_tap_in_the_chat_leaves_the_browser_and_a_move_on_the_page_comes_back(house):
    _, mei, raj, tab = await mixed(house)
    await tap(raj, "bet 10", table_of(house))
    await house.settle()
    assert dealt_in_chat(raj) and tab.table["cards"] == list(raj.cards)

    await tab.says("auto")
    await mei.says("auto")
    await house.wait(5)
    versions = [len(message.versions) for message in raj.dms]
    await tab.says("bet 10")
    await house.settle()
    assert house.phase() == "arranging" and [len(message.versions) for message in raj.dms] == versions


async def test_someone_in_the_chat_keeps_their_turn_through_its_outage_and_may_change_over(house):
    service, mei, _, tab = await mixed(house)
    await tab.says("bet 10")
    await tab.says("auto")
    service.cut_off.add(GROUP.key)
    await house.wait(60)
    assert house.phase() == "arranging"

    meis = await house.opens(mei)
    await house.wait(9)
    await meis.says("auto")
    assert house.showdown()["Mei"] == ("bull-1", "auto")


@pytest.mark.parametrize("chat", ["well", "answers 429", "is down"])
async def test_with_everyone_in_the_browser_a_round_takes_its_pause_and_at_most_two_calls(house, chat):
    service, mei, _, raj = await mixed(house, SCARCE)
    tabs = [raj, await house.opens(mei)]
    if chat == "answers 429":
        service.refuse = lambda *_: SlowDown(30)
    elif chat == "is down":
        house.app.platform_down("chat")

    calls = []
    for _ in range(12):
        calls.append(service.calls)
        await house.settle()
        assert (await raj.says("bet 10"))["ok"] and raj.table["phase"] == "arranging"
        for tab in tabs:
            await tab.says("auto")
        await house.wait(5)
    assert len(house.records()) == 12 and service.calls - calls[2] <= 2 * 10

    service.refuse = lambda *_: None
    await house.app.platform_up("chat")
    await house.wait(3)
    await tabs[1].says("finish")
    await house.wait(60)
    assert len([message for message in house.public if "playing in the browser" in message.text]) == 1
    assert any(command.startswith("score t") for message in house.public for command in message.commands)
    assert not house.sql("SELECT * FROM posts")


async def test_a_watcher_sees_the_table_and_can_join(house):
    await mixed(house)
    ana = await house.opens(house.person("Ana"))

    assert list(ana.seats) == ["Mei", "Raj"] and ana.table["cards"] == [] and "join" in ana.moves
    assert (await ana.says("reset"))["code"] == "moderators-only"
    await ana.says("join")
    assert house.seated() == ["Mei", "Raj", "Ana"]


async def test_a_hidden_page_that_sends_its_move_again_still_gets_the_hand_in_the_chat(house):
    _, _, raj, tab = await mixed(house)
    await tab.send(visible=False)
    await tab.says("bet 10")
    await house.wait(2)
    assert dealt_in_chat(raj)


async def test_a_chat_that_signs_in_late_gets_the_last_result_and_the_tally(house):
    _, mei, _, tab = await mixed(house)
    browsers = tab.browser, (await house.opens(mei)).browser
    await house.stop()
    await house.start(signed_in=False)
    tabs = raj, banker = [await browser.open(house.address) for browser in browsers]
    for number in range(4):
        await house.wait(6)
        await raj.says("bet 10")
        if number == 3:
            await banker.says("finish")
        for tab in tabs:
            await tab.says("auto")
    before = len(house.chat.messages)

    await house.sign_in()
    await house.wait(120)

    *results, tally = [message.text for message in house.chat.messages[before:] if message in house.public]
    assert "Round 4" in results[-1] and len(results) <= 2 and "tally" in tally
    assert house.sql("SELECT * FROM posts") == []


async def test_a_fresh_clock_waits_for_the_chat_though_the_hidden_page_once_saw_the_phase(house):
    service, mei, raj, tab = await mixed(house)
    await house.opens(mei)
    await tab.says("bet 10")
    await house.wait(1)
    service.refuse = lambda *_: Unavailable()
    await tab.send(visible=False)
    await house.wait(70)
    assert house.phase() == "arranging" and not house.table().clock_started

    service.refuse = lambda *_: None
    await house.wait(5)
    assert dealt_in_chat(raj) and house.table().clock_started
