"""Whole rounds, as a group plays them."""

import json

import pytest

from tests.adapters.telegram.stage import CARD
from tests.fakes.telegram_text import AUTOMATIC

SEATS = {"classic": 3, "duel": 2, "four": 4, "supreme": 3, "free-for-all": 3}


def assert_settled(stage, people):
    balances = stage.balances()
    assert stage.rounds() == 1 and stage.held() == 0
    assert sum(balances.values()) == 10_000 * len(people) and set(balances.values()) != {10_000}


@pytest.mark.parametrize("mode", SEATS)
async def test_a_seated_round_by_typing(stage, mode):
    people = stage.people(SEATS[mode])
    await stage.seat(people, mode)
    if mode == "supreme":
        for bid, person in enumerate(people):
            await stage.say(person, f"/bid {bid}")
    for person in people:
        await stage.say(person, "/bet@NiuNiuBot 100")
    await stage.wait_for(lambda: all(person.dm.offering("pick") for person in people))
    for person, move in zip(people, ["/arrange #1 #2 #3", "/nobull", "/auto", "/no_bull"], strict=False):
        await stage.say(person, move)

    assert_settled(stage, people)
    await stage.result()


@pytest.mark.parametrize("mode", ["classic", "supreme"])
async def test_a_seated_round_by_buttons_alone_with_dms_closed(stage, mode, either_server):
    first, *others = people = stage.people(SEATS[mode], dms=False)
    first.adds_bot(stage.group)
    for action in ("join", "setup", f"setup mode {mode}"):
        await stage.tap(first, action)
    await stage.wait(5)
    for person in others:
        await stage.tap(person, "join")
    await stage.wait(5)
    if stage.group.offering("deal"):
        await stage.tap(first, "deal")
    for action in ("bid 0", "bet") if mode == "supreme" else ("bet",):
        table = await stage.offered(action)
        for press in [person.presses(table, action) for person in people]:
            await press
    await stage.wait(2)
    for person in people:
        await stage.tap(person, "hand")
        for action in ("pick 1", "pick 2", "pick 3", "confirm"):
            if not stage.rounds():
                await stage.tap(person, action)

    assert_settled(stage, people)
    assert (await stage.result()).silent


async def test_a_round_of_hundred_by_typing_replying_and_tapping(stage):
    mei, raj, ana = people = stage.people(3, dms=False)
    await stage.say(mei, "/open hundred")
    await stage.say(mei, "/bet east 100")
    await stage.say(raj, "西50", reply_to=stage.group.last)
    await stage.tap(ana, "chip 500")
    assert "500" in (await stage.tap(ana, "pile north")).toast

    mine = await ana.presses(await stage.result(), "result")

    assert all(stage.balances()[person.name] != 10_000 for person in people)
    assert mine.alert and f"{stage.balances()['Ana']:,}" in mine.toast


@pytest.mark.parametrize(("mode", "dms"), [("classic", False), ("supreme", True)])
async def test_the_group_sees_no_card_before_it_is_declared_and_no_live_seed(stage, mode, dms, either_server):
    people = stage.people(3, dms=dms)
    await stage.seat(people, mode)
    await stage.offered("bet")
    for person in people:
        await stage.say(person, "/bet 100")
    banker = stage.banker(people)
    early, late = (person for person in people if person is not banker)
    await stage.wait(1)
    held = {person: set(CARD.findall((await stage.tap(person, "hand")).toast)) for person in people}

    await stage.say(early, "/auto")
    for move in ("/hand", "/arrange", "/arrange 1 1 2", "/table", "/verify", "/result", "/history"):
        late.says(stage.group, move)
    banker.says(stage.group, "/auto")
    banker.says(stage.group, "/hand", publicly=True)
    await stage.wait(4)

    public = " ".join(f"{message.text} {message.keyboard}" for message in stage.group.history)
    assert stage.rounds() == 0 and all(len(cards) >= 3 for cards in held.values())
    assert set(CARD.findall(public)) <= held[early]
    await stage.wait_for(stage.rounds)
    record = await stage.ask(early, "/verify")
    assert json.loads(record.media.data)["seed"] not in public


async def test_hostile_names_ping_nobody_else(stage):
    names = ["@everyone", "/reset <b>", "[x](http://a.com)", "\u202e  ", "@everyone"]
    people = [stage.telegram.user(name) for name in names]
    await stage.deal(people)
    result = await stage.result()
    await stage.ask(people[0], "/top")

    assert "/reset <b>" in result.text and result.text.count("@everyone") >= 2
    for message in (*stage.group.history, *stage.group.ephemeral_history, *people[0].dm.history):
        found = {entity.text for entity in message.entities if entity.type in AUTOMATIC}
        assert "\u202e" not in message.text and all(text.startswith("/") for text in found)
        assert "/reset" not in found


@pytest.mark.parametrize("locale", ["zh-hans", "zh-hant"])
async def test_a_round_in_chinese_whose_commands_can_be_tapped_or_copied(stage, locale):
    mei, raj = stage.people(2, language=locale)
    mei.adds_bot(stage.group)
    await stage.wait_for(lambda: stage.group.messages)
    await stage.ask(mei, "/帮助")
    await stage.say(mei, "/开桌 通比牛牛")
    await stage.say(raj, "/加入")
    await stage.say(raj, "/发牌")
    for move in ("/下注一百", "/摊牌"):
        for person in (mei, raj):
            await stage.say(person, move)
    await stage.wait(2)

    assert_settled(stage, (mei, raj))
    assert "通比" in stage.group.text
    for message in stage.group.history:
        commands = [
            e for e in message.entities if e.type in ("bot_command", "code") and "@NiuNiuBot" in e.text
        ]
        assert len(commands) == message.text.count("@NiuNiuBot")
