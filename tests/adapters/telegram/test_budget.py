"""Crowds, long evenings and a flaky Telegram, within twenty messages a minute."""

import itertools

from niuniu.model.screen import ReplyKind
from tests.fakes.telegram import WRITES

PILES = ("pile east", "pile south", "pile west", "pile north")


def crowd(stage, size):
    return [stage.telegram.user(f"{number:03} @{'🐂' * 59}", dms=False) for number in range(size)]


def accepted(stage, command):
    return sum(q.action.command == command and r.kind is not ReplyKind.REFUSED for q, r in stage.handled)


async def bet_in_waves(stage, people, waves):
    table = await stage.offered("pile")
    presses = []
    for wave in range(waves):
        for person, pile in zip(people[wave::waves], itertools.cycle(PILES)):
            presses.append(person.presses(table, pile))
        await stage.wait(1)
    return table, presses


async def round_ends(stage):
    rounds = stage.rounds()
    await stage.wait_for(lambda: stage.rounds() > rounds)
    await stage.wait(2)


async def test_180_people_bet_in_one_round_of_eight_calls(stage):
    *people, one_too_many = crowd(stage, 181)
    await stage.say(people[0], "/open hundred")
    calls = len(stage.group.history)

    table, presses = await bet_in_waves(stage, people, waves=28)
    assert (await one_too_many.presses(table, "pile")).alert
    await stage.result()

    assert all(press.toast and press.answered_at < press.at + 1 for press in presses)
    assert sum(balance != 10_000 for balance in stage.balances().values()) == 180
    assert len(stage.group.history) - calls <= 8 and not stage.group.ephemeral_history
    assert (stage.held(), stage.telegram.errors) == (0, [])


async def test_180_bets_are_stored_and_answered_through_429s_and_502s(stage):
    people, telegram = crowd(stage, 180), stage.telegram
    await stage.say(people[0], "/open hundred")
    table = stage.group.last
    telegram.fail("answerCallbackQuery", 502, times=20)
    telegram.fail("getUpdates", 502, applied=True)
    telegram.fail(WRITES, 429, retry_after=20)
    telegram.fail(WRITES, 502, times=2)
    telegram.fail(WRITES, 502, applied=True)

    for press in [person.presses(table, "pile") for person in people]:
        assert (await press).toast
    await stage.result()

    assert accepted(stage, "pile") == 180 and stage.held() == 0


async def test_a_toast_waits_out_a_429(stage):
    [mei] = stage.people(1)
    await stage.say(mei, "/open hundred")
    stage.telegram.fail("answerCallbackQuery", 429, retry_after=2)

    press = await mei.presses(stage.group, "pile")

    assert press.toast and press.answered_at >= press.at + 2


async def test_three_rounds_of_hundred_meet_no_429(stage):
    people = crowd(stage, 14)
    await stage.say(people[0], "/open hundred")
    for _ in range(3):
        calls = len(stage.group.history)
        await bet_in_waves(stage, people, waves=14)
        await round_ends(stage)

        assert len(stage.group.history) - calls <= 8
        await stage.wait(10)
    assert (accepted(stage, "pile"), stage.telegram.errors) == (42, [])


async def test_two_topics_have_a_table_each_and_share_one_budget(older_server, stage):
    people = stage.people(4)
    topics = [stage.group.topic(name, people[0]) for name in ("Cards", "More cards")]
    await stage.seat(people[:2], place=topics[0])
    await stage.seat(people[2:], place=topics[1])

    for _ in range(24):
        for topic, pair in zip(topics, (people[:2], people[2:]), strict=True):
            for person in pair:
                for message, action in ((topic.last, "bet"), (person.dm.offering("auto"), "auto")):
                    if message and message.button(action):
                        await person.presses(message, action)
        await stage.wait(3)

    assert stage.rounds() >= 4 and not stage.group.messages
    assert "Mei" in topics[0].text and "Ana" not in topics[0].text
    assert "Ana" in topics[1].text and "Mei" not in topics[1].text


async def test_one_persons_flood_costs_nobody_else_their_turn(stage, either_server):
    mei, raj, pest = stage.people(3)
    await stage.seat([mei, raj])
    before = len(stage.group.history)

    for number in range(150):
        pest.says(stage.group, ("/help", "/top", f"/bet {number}", "/reset", "/table")[number % 5])
    raj.says(stage.group, "/daily")
    await stage.wait_for(lambda: "11,000" in raj.view(stage.group).text, seconds=10)
    table = await stage.offered("bet")
    for press in [person.presses(table, "bet") for person in (mei, raj)]:
        await press
    for person in (mei, raj):
        await person.presses(await stage.wait_for(lambda p=person: p.dm.offering("auto"), seconds=3), "auto")
    await stage.wait_for(lambda: stage.group.offering("verify"), seconds=3)

    assert len(stage.group.history) - before <= 12


async def test_every_typed_bet_of_a_small_game_gets_its_reaction(stage):
    people = stage.people(4)
    await stage.say(people[0], "/open hundred")
    bets = []
    for _ in range(3):
        await stage.offered("pile")
        bets += [person.says(stage.group, "/bet east 10") for person in people]
        for person in people:
            await stage.wait(2)
            bets.append(await stage.say(person, "/bet west 10"))
        await round_ends(stage)

    assert accepted(stage, "bet") == len(bets) and set(stage.group.reactions) >= set(bets)


async def test_a_waiting_table_is_redrawn_although_other_topics_use_every_call(older_server, stage):
    mei, raj = stage.people(2)
    quiet, *busy = [stage.group.topic(f"Topic {number}", mei) for number in range(4)]
    await stage.say(mei, "/join", quiet)
    pairs = [stage.people(2) for _ in busy]
    for topic, pair in zip(busy, pairs, strict=True):
        await stage.seat(pair, place=topic)

    for second in range(0, 150, 2):
        if second == 70:
            await raj.presses(quiet, "join")
        for topic, pair in zip(busy, pairs, strict=True):
            for person, action in itertools.product(pair, ("bet", "auto")):
                if topic.messages and topic.last.button(action):
                    person.presses(topic.last, action)
        await stage.wait(2)

    assert quiet.last.button("deal")
