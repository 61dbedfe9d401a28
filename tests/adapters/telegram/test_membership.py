"""The bot, its players and whole groups come and go."""

import pytest


async def test_the_bot_greets_once_each_time_that_it_is_added(stage):
    mei, group = stage.telegram.user("Mei"), stage.group
    mei.adds_bot(group)
    group.bot_becomes("member", "administrator", mei.json)
    group.announce(mei.json, new_chat_members=[stage.telegram.user("Raj").json])
    await stage.wait(5)
    assert [message.labels[0] for message in group.messages] == ["▶️ Play"]

    mei.kicks_bot(group)
    mei.adds_bot(group)
    await stage.wait(5)
    assert len(group.messages) == 2


async def test_a_group_that_the_host_has_not_listed_gets_no_game(stage):
    stage.communities = frozenset({stage.group.key})
    await stage.restart()
    mei, other = stage.telegram.user("Mei"), stage.telegram.group("Strangers")

    await stage.say(mei, "/join", other)
    await stage.say(mei, "/reset", other)

    assert stage.table(other) is None and not stage.telegram.calls["getChatMember"]


@pytest.mark.parametrize("announced", [True, False])
async def test_a_round_survives_the_upgrade_to_a_supergroup(stage, announced):
    old = stage.group = stage.telegram.group(basic=True)
    people = stage.people(3)
    await stage.ask(stage.moderator(), "/set max_bet 200")
    await stage.seat(people)
    await stage.tap(people[0], "100")
    await stage.tap(people[1], "100")

    stage.group = old.upgrade(people[0], announce=announced)
    await stage.shown("Bet 10 to 200")
    await stage.tap(people[2], "100")
    await stage.shown("Showdown")

    assert len(stage.group.messages) == 1
    assert len(stage.balances()) == 3 and 10_000 not in stage.balances().values()
    assert stage.sql("SELECT key FROM communities") == [(stage.group.key,)]


async def test_a_deleted_table_is_posted_again(stage):
    mei, raj = stage.people(2)
    await stage.say(mei, "/join")
    stage.group.delete(stage.group.last)

    await stage.say(raj, "/join")

    await stage.shown("2. Raj")


async def test_table_brings_a_buried_table_down(stage):
    [mei] = stage.people(1)
    await stage.say(mei, "/join")

    asked = await stage.say(mei, "/table")

    await stage.wait_for(lambda: [message.id > asked.id for message in stage.group.messages] == [True])


@pytest.mark.parametrize("how", ["kicked", "muted", "topic deleted"])
async def test_losing_the_chat_ends_the_round_and_the_retries(stage, how):
    people = stage.people(3)
    topic = stage.group.topic("Cards", people[0])
    await stage.seat(people, place=topic)
    assert stage.held()

    if how == "kicked":
        people[0].kicks_bot(stage.group)
    elif how == "muted":
        stage.group.allows_text = False
        stage.group.delete(topic.last)
    else:
        topic.delete()
    await stage.wait(60)
    refusals = len(stage.telegram.errors)
    await stage.wait(600)

    assert stage.held() == 0 and stage.table(topic) is None
    assert len(stage.telegram.errors) == refusals


async def test_leaving_the_group_is_leaving_the_table(stage):
    mei, raj = stage.people(2)
    await stage.say(mei, "/join")
    await stage.say(raj, "/join")
    await stage.shown("Raj")

    raj.leaves(stage.group)

    await stage.wait_for(lambda: "Raj" not in stage.group.last.text, seconds=10)


async def test_someone_who_blocked_the_bot_is_not_written_to(stage):
    mei, raj = people = stage.people(2)
    await stage.ask(mei, "/balance")
    mei.blocks_bot()

    await stage.deal(people)

    assert raj.dm.messages and not stage.telegram.errors
