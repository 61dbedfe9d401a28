"""The bot, its players and whole groups come and go."""

import pytest


@pytest.mark.parametrize("by_link", [False, True])
async def test_the_bot_greets_once_each_time_that_it_is_added(stage, by_link):
    mei, group = stage.telegram.user("Mei"), stage.group
    mei.adds_bot(group, by_link)
    group.bot_becomes("member", "administrator", mei.json)
    group.announce(mei.json, new_chat_members=[stage.telegram.user("Raj").json])
    await stage.wait(5)
    assert [bool(message.button("join")) for message in group.messages] == [True]

    mei.kicks_bot(group)
    mei.adds_bot(group, by_link)
    await stage.wait(5)
    assert len(group.messages) == 2


async def test_a_group_that_the_host_has_not_listed_gets_no_game(stage):
    stage.communities = frozenset({stage.group.key})
    await stage.restart()
    mei, other = stage.telegram.user("Mei"), stage.telegram.group("Strangers")

    await stage.say(mei, "/join", other)
    await stage.say(mei, "/reset", other)

    assert not stage.tables() and not stage.telegram.calls["getChatMember"]


@pytest.mark.parametrize("announced", [True, False])
async def test_a_round_survives_the_upgrade_to_a_supergroup(stage, announced):
    old = stage.group = stage.telegram.group(basic=True)
    people = stage.people(3)
    await stage.say(stage.moderator(), "/set min_bet 77")
    await stage.seat(people)
    await stage.tap(people[0], "bet")

    stage.group = old.upgrade(people[0], announce=announced)
    people[1].says(people[1].dm, "/bet 77")
    await stage.offered("bet 77")
    await stage.tap(people[2], "bet 77")
    await stage.result()

    assert stage.rounds() == 1 and set(stage.balances().values()) != {10_000}
    assert stage.sql("SELECT key FROM communities") == [(stage.group.key,)]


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
    await stage.wait(120)

    assert stage.held() == stage.tables() == 0
    assert len(stage.telegram.errors) == refusals


@pytest.mark.parametrize("how", ["leaves", "is banned from a large group", "is muted"])
async def test_leaving_the_group_is_leaving_the_table(stage, how):
    mei, raj = stage.people(2)
    stage.group.bot_is_admin = how != "leaves"
    await stage.say(mei, "/join")
    await stage.say(raj, "/join")
    await stage.wait_for(lambda: "Raj" in stage.group.last.text)

    if how == "leaves":
        raj.leaves(stage.group)
    elif how == "is muted":
        stage.group.mute(raj, by=mei)
    else:
        stage.group.ban(raj, by=mei, announced=False)

    await stage.wait_for(lambda: "Raj" not in stage.group.last.text, seconds=10)


async def test_telegram_is_asked_who_is_a_member(telegram, platform, group):
    member, left, banned, muted = people = [telegram.user(name) for name in ("Mei", "Raj", "Ana", "Tom")]
    left.leaves(group)
    group.ban(banned)
    group.mute(muted)

    assert [await platform.is_member(group.key, one.key) for one in people] == [True, False, False, False]
    group.answers_lookups = False
    assert await platform.is_member(group.key, member.key) is None


async def test_only_administrators_manage_a_group(telegram, platform, group):
    admin, member = telegram.user("Mei"), telegram.user("Raj")
    group.admins.add(admin)

    assert [await platform.manages(group.key, one.key) for one in (admin, member)] == [True, False]


async def test_someone_who_blocked_the_bot_is_not_written_to(stage):
    mei, raj = people = stage.people(2)
    await stage.say(mei, "/daily")
    mei.blocks_bot()

    await stage.deal(people)

    assert raj.dm.messages and not stage.telegram.errors
