"""A round in one place: the panel and personal answers, with ephemeral messages and without."""

import json

import pytest

from niuniu.model.outcomes import Refusal
from niuniu.model.screen import ReplyKind
from tests.adapters.telegram.stage import CARD


async def play_in_panels(stage, people, rounds):
    """Everyone acts on the newest thing that they see in the group, as soon as it offers a move."""
    until = stage.rounds() + rounds
    for _ in range(30 * rounds):
        for person in people:
            [*_, panel] = person.ephemerals(stage.group) or [stage.group.last]
            for action in ("auto", "bet"):
                if panel.button(action):
                    await person.presses(panel, action)
        await stage.wait(1)
        if stage.rounds() >= until:
            return
    raise AssertionError(stage.telegram.transcript(people[0]))


async def test_people_with_dms_closed_play_rounds_in_one_ephemeral_panel(stage):
    people = stage.people(3, dms=False)
    await stage.deal(people)

    await play_in_panels(stage, people, rounds=3)

    assert all(len(person.ephemerals(stage.group)) == 1 for person in people)
    assert all(len(stage.outcomes(person, "auto")) >= 3 for person in people)


async def test_a_panel_outlives_a_restart(stage):
    people = stage.people(2, dms=False)
    await stage.deal(people)
    [panel] = people[0].ephemerals(stage.group)

    await stage.restart()
    await play_in_panels(stage, people, rounds=2)

    [moved] = people[0].ephemerals(stage.group)
    assert moved.id > panel.id


async def test_an_expired_panel_comes_back_with_my_hand(stage):
    mei, _ = people = stage.people(2, dms=False)
    await stage.deal(people)
    stage.group.expire_ephemerals()

    await stage.tap(mei, "hand")

    await stage.wait_for(lambda: any(m.button("pick") for m in mei.ephemerals(stage.group)), seconds=2)


async def test_someone_whose_panel_never_arrives_reads_their_cards_in_a_toast_then_an_alert(stage):
    mei, _ = people = stage.people(2, dms=False)
    mei.gets_ephemerals = False
    await stage.deal(people)

    looks = [await stage.tap(mei, "hand") for _ in range(2)]

    assert [(len(CARD.findall(look.toast)), look.alert) for look in looks] == [(5, False), (5, True)]


async def test_someone_with_no_panel_in_sight_and_closed_dms_arranges_on_the_table(stage):
    mei, raj = people = stage.people(2, dms=False)
    mei.gets_ephemerals = False
    assert (await stage.ask(raj, "/road")).only_for
    await stage.deal(people)
    assert any("url" in button for button in stage.group.last.buttons)

    for move in ("pick 1", "pick 2", "pick 3", "confirm"):
        press = await stage.tap(mei, move)
        assert press.toast and stage.reply.kind is not ReplyKind.REFUSED


async def test_on_an_older_server_the_hand_is_an_alert_and_a_link_brings_it_by_dm(older_server, stage):
    mei, _ = people = stage.people(2, dms=False)
    await stage.deal(people)

    look = await stage.tap(mei, "hand")
    assert look.alert and len(CARD.findall(look.toast)) == 5 and stage.group.last.button("pick")

    mei.follows(next(button["url"] for button in stage.group.last.buttons if "url" in button))
    await stage.wait_for(lambda: mei.dm.offering("pick"), seconds=5)


async def test_verify_brings_the_record_to_whoever_pressed_it_or_else_to_the_group(stage, either_server):
    mei, _ = people = stage.people(2)
    await stage.deal(people)

    press = await stage.tap(mei, "verify")
    await stage.wait(1)

    files = [message for message in mei.view(stage.group).messages if message.media]
    assert not press.alert and [file.only_for for file in files] == [mei if either_server else None]


async def test_details_too_long_for_a_caption_come_whole_after_the_file(stage):
    await stage.restart(seats=8)
    mei, *_ = people = [stage.telegram.user(f"Player number {number}") for number in range(8)]
    await stage.deal(people)

    await stage.tap(mei, "verify")
    await stage.wait(5)

    file, words = [message for message in mei.view(stage.group).messages if "Details" in message.text]
    assert words.text.endswith(json.loads(file.media.data)["seed"]) and words.text.count(" pays ") == 7


async def test_a_flourish_is_not_uploaded_after_a_press_on_it_and_never_stands_above_new_cards(stage):
    await stage.restart(pictures="animated")
    people = stage.people(4, dms=False)
    await stage.deal(people)

    def flourishes():
        return {panel.media.name for panel in panels if panel.media and panel.media.kind == "animation"}

    panels, uploads = stage.group.ephemeral_history, stage.telegram.uploads
    await play_in_panels(stage, people, rounds=3)
    pressed = (press.message for press in stage.telegram.transcript.events if press.kind == "press")
    known, shown = flourishes() & {panel.media.name for panel in pressed if panel.media}, len(panels)
    uploads.clear()
    await play_in_panels(stage, people, rounds=3)

    assert known & {panel.media.name for panel in panels[shown:] if panel.media} and not known & set(uploads)
    assert all(
        panel.media.name not in flourishes() for panel in panels if panel.button("pick") and panel.media
    )


async def test_a_question_of_our_own_costs_the_group_nothing_where_the_server_allows(stage, either_server):
    mei, raj = stage.people(2)

    answer = await stage.ask(mei, "/road")

    assert bool(answer.only_for) == either_server
    assert bool(raj.view(stage.group).messages) == bool(stage.group.history) != either_server


async def test_an_administrator_bot_refuses_in_private_and_greets_in_public(stage):
    [mei] = stage.people(1)
    stage.group.bot_becomes("member", "administrator", mei.json)

    assert (await stage.ask(mei, "/bet 100")).only_for and stage.outcome is Refusal.NO_TABLE
    assert (await stage.ask(mei, "/余额")).only_for
    assert not (await stage.ask(mei, "/start")).only_for


async def test_how_to_play_opens_and_turns_its_pages_for_one_person(stage):
    [mei] = stage.people(1)
    await stage.say(mei, "/join")
    calls = len(stage.group.history)

    await stage.tap(mei, "how")
    page = await stage.offered("how 2", mei.view(stage.group))
    await stage.tap(mei, "how 2")

    await stage.wait_for(lambda: page.button("how 3"))
    assert page.only_for and len(stage.group.history) == calls


@pytest.mark.parametrize("choice", ["table", "finish"])
async def test_the_setup_screen_loses_its_buttons_once_a_choice_is_made(stage, choice):
    [mei] = stage.people(1)
    await stage.say(mei, "/join")
    await stage.tap(mei, "setup")
    menu = await stage.offered("setup mode duel", mei.view(stage.group))

    await mei.presses(menu, choice)

    await stage.wait_for(lambda: not menu.buttons, seconds=2)


async def test_a_typed_move_gets_a_reaction_and_no_message(stage):
    [mei] = stage.people(1)
    await stage.say(mei, "/open hundred")
    await stage.wait(2)

    accepted = await stage.say(mei, "/bet east 100")
    await stage.wait(2)
    refusal = await stage.ask(mei, "/bet east -5")

    assert accepted in stage.group.reactions and refusal.reply_to not in stage.group.reactions
    assert [message for message in stage.group.messages if message.reply_to] == [refusal]


async def test_the_seated_are_mentioned_once_when_play_starts_after_a_wait(stage):
    mei, raj = people = stage.people(2, dms=False)
    await stage.say(mei, "/join")
    await stage.wait(120)
    await stage.say(raj, "/join")
    await stage.say(raj, "/deal")

    await play_in_panels(stage, people, rounds=2)

    assert len(mei.notifications) == 1


async def test_the_table_counts_down_by_itself(stage):
    await stage.seat(stage.people(2))

    [closes] = [
        entity.value for entity in (await stage.offered("bet")).entities if entity.type == "date_time"
    ]

    await stage.wait_for(stage.rounds)
    assert 0 <= stage.clock.now() - closes <= 2


async def test_bare_text_counts_by_what_it_replies_to(stage):
    mei, raj, ana = people = stage.people(3)
    stage.group.bot_is_admin = True
    await stage.say(mei, "/open hundred")

    await stage.say(mei, "东100 南200")
    for talk in ("100", "休息一天", "leave"):
        await stage.say(raj, talk)
    await stage.say(raj, "休息一天", reply_to=stage.group.last)
    result = await stage.result()
    await stage.say(ana, "666", reply_to=result)
    await stage.say(raj, "/daily")

    assert stage.held() == 0 and stage.balances()["Raj"] == 11_000 != stage.balances()["Mei"] != 10_000
    assert not any(
        m.reply_to and m.reply_to.text != "/daily" for p in people for m in p.view(stage.group).messages
    )


async def test_a_reply_to_ones_panel_is_a_move(stage):
    mei, _ = people = stage.people(2, dms=False)
    await stage.deal(people)
    [panel] = mei.ephemerals(stage.group)

    await stage.say(mei, "自动", reply_to=panel)

    await stage.wait_for(lambda: not panel.button("pick"), seconds=2)


@pytest.mark.parametrize("how", ["join", "Play"])
async def test_a_deleted_waiting_table_comes_back_for_its_own_player(stage, how):
    [mei] = stage.people(1)
    mei.adds_bot(stage.group)
    greeting = await stage.offered("join")
    await stage.say(mei, "/join")
    stage.group.delete(await stage.offered("leave"))
    await stage.wait(30)

    mei.says(stage.group, "/join") if how == "join" else mei.presses(greeting, "join")

    await stage.wait_for(lambda: stage.group.offering("leave"), seconds=10)


async def test_someone_banned_in_silence_cannot_play_on_by_dm_or_by_button(stage):
    mei, raj = stage.people(2)
    await stage.say(mei, "/open hundred")
    await stage.say(raj, "/history")
    await stage.say(raj, "/bet east 10")
    await stage.result()
    await stage.wait(700)
    await stage.say(mei, "/open hundred")
    stage.group.ban(raj, announced=False)

    for move in ("bet east 100", "daily", "bank"):
        await stage.ask(raj, move, raj.dm)
        assert stage.outcome is Refusal.NOT_A_MEMBER
    await stage.tap(raj, "pile")

    assert stage.outcome is Refusal.NOT_A_MEMBER and not stage.held()
