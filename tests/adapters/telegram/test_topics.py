"""Topics, a channel's comments, and messages that have been deleted or buried."""

import pytest

from niuniu.model.outcomes import Confirmation, Refusal


async def test_a_deleted_table_is_posted_again(stage):
    mei, raj = stage.people(2)
    await stage.say(mei, "/join")
    stage.group.delete(stage.group.last)

    await stage.say(raj, "/join")

    await stage.wait_for(lambda: "Raj" in stage.group.text)


async def test_table_brings_a_buried_table_down(stage):
    [mei] = stage.people(1)
    await stage.say(mei, "/join")

    asked = await stage.say(mei, "/table")

    await stage.wait_for(lambda: [message.id > asked.id for message in stage.group.messages] == [True])


async def test_a_game_in_a_channels_comments_stays_there(stage):
    mei, raj, ana = people = stage.people(3)
    comments, other_post = stage.group.comments(), stage.group.comments()

    await stage.say(mei, "/join", comments)
    await stage.say(raj, "/join", comments, reply_to=ana.says(comments, "who's in?"))
    await stage.restart()
    await stage.tap(ana, "join", comments)
    await stage.deal(people, comments)
    await stage.result(comments)
    await stage.ask(mei, "/top", comments)

    assert stage.tables() == 1 and not other_post.messages
    assert all(person.view(comments).messages == person.view(stage.group).messages for person in people)


async def test_in_comments_a_typed_name_is_the_target_and_the_channel_is_not(stage):
    mei, raj = stage.people(2)
    comments = stage.group.comments()
    await stage.say(raj, "/join", comments)

    await stage.say(mei, "/give Raj 7", comments)

    assert stage.balances()["Raj"] == 10_007


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_press_on_a_deleted_table_is_in_its_topic(stage, restarted):
    mei, raj = stage.people(2)
    topic = stage.group.topic("Cards", mei)
    await stage.say(mei, "/join", topic)
    table = topic.last
    stage.group.delete(table)
    if restarted:
        await stage.restart()

    await raj.presses(table, "join")

    await stage.wait_for(lambda: "Raj" in topic.text)
    assert stage.tables() == 1 and not stage.group.messages


async def test_a_press_on_a_deleted_answer_is_in_its_topic(stage):
    [mei] = stage.people(1)
    topic = stage.group.topic("Cards", mei)
    greeting = await stage.ask(mei, "/start", topic)
    stage.group.delete(greeting)

    await mei.presses(greeting, "join")

    await stage.offered("leave", topic)
    assert not stage.group.messages


async def test_a_press_on_a_private_menu_in_comments_is_in_those_comments(stage):
    [mei] = stage.people(1)
    comments = stage.group.comments()
    await stage.say(mei, "/join", comments)
    await stage.tap(mei, "setup", comments)

    await stage.tap(mei, "setup mode duel", comments)

    assert stage.tables() == 1 and len({request.channel for request, _ in stage.handled}) == 1


async def test_commenters_who_never_joined_the_group_play_by_its_buttons(stage):
    people = stage.people(2, dms=False)
    comments = stage.group.comments()
    stage.group.statuses = dict.fromkeys(people, "left")
    await stage.say(people[0], "/join", comments)

    await stage.tap(people[1], "join", comments)
    await stage.deal(people, comments)
    for person in people:
        await stage.tap(person, "auto", comments)

    assert stage.rounds() == 1 and stage.outcomes(people[1], "join")[0] is Confirmation.JOINED


@pytest.mark.parametrize("why", ["banned", "seen to leave", "commenters must join", "no channel"])
async def test_who_is_no_commenter_stays_out(stage, why):
    mei, raj = stage.people(2)
    place = stage.group if why == "no channel" else stage.group.comments()
    stage.group.join_to_send = why == "commenters must join"
    stage.group.set_status(raj, "kicked" if why == "banned" else "left", announced=why == "seen to leave")
    await stage.say(mei, "/join", place)

    await stage.tap(raj, "join", place)

    assert stage.outcome is Refusal.NOT_A_MEMBER
