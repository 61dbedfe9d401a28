"""Nobody loses a turn to Telegram's faults, and no picture holds up a table."""

import asyncio

import pytest

from niuniu.chat.platform import Unavailable
from niuniu.model.screen import ReplyKind
from tests.adapters.telegram.stage import CARD
from tests.fakes.telegram import UPLOADS, WRITES

OUTAGES = {
    "hang": lambda telegram, seconds: telegram.hang(seconds=seconds),
    "dead poll": lambda telegram, seconds: telegram.hang("getUpdates", seconds=seconds),
    "429": lambda telegram, seconds: telegram.fail(None, 429, retry_after=seconds, seconds=seconds),
    "502": lambda telegram, seconds: telegram.fail(None, 502, seconds=seconds),
}


@pytest.mark.parametrize("outage", OUTAGES)
async def test_a_press_made_during_an_outage_counts(stage, outage):
    people = stage.people(2)
    await stage.deal(people)

    OUTAGES[outage](stage.telegram, 60)
    await stage.wait(3)
    for person in people:
        person.presses(person.dm, "auto")
    await stage.wait(55)
    assert not stage.rounds()
    await stage.result()

    moves = [reply.kind for request, reply in stage.handled if request.action.command == "auto"]
    assert len(moves) == 2 and ReplyKind.REFUSED not in moves


async def test_a_quiet_table_times_out_on_time(stage):
    await stage.deal(stage.people(2))

    await stage.wait_for(stage.rounds, seconds=11)


async def test_a_server_that_does_not_count_its_updates_times_tables_out_too(stage):
    stage.telegram.fail("getWebhookInfo", 404, "Not Found", seconds=3600)
    await stage.restart()
    await stage.deal(stage.people(2))

    await stage.wait_for(stage.rounds, seconds=12)


async def test_a_count_that_never_falls_to_zero_does_not_stop_the_clocks(stage):
    stage.telegram.phantom_updates = 1
    await stage.deal(stage.people(2))

    await stage.wait_for(stage.rounds, seconds=40)


async def test_many_deadlines_share_one_question(telegram, platform, group):
    telegram.delay = 0.1

    await asyncio.gather(*(platform.catch_up(group.key) for _ in range(30)))

    assert telegram.calls["getWebhookInfo"] == 1


async def test_the_link_is_not_confirmed_while_telegram_holds_an_update(telegram, platform, group):
    telegram.user("Mei").says(group, "/bet 100")

    with pytest.raises(Unavailable):
        await platform.catch_up(group.key)


@pytest.mark.parametrize("seconds", [4, 85])
async def test_hands_are_sent_when_sends_work_again_and_the_clock_starts_then(stage, seconds):
    people = stage.people(3)
    await stage.seat(people)
    await stage.wait(2)

    stage.telegram.fail(WRITES, seconds=seconds)
    for person in people:
        person.says(stage.group, "/bet 100")
    await stage.wait_for(lambda: all(person.dm.offering("pick") for person in people), seconds=seconds + 65)
    await stage.wait(8)

    assert not stage.rounds()
    await stage.wait_for(stage.rounds, seconds=5)


@pytest.mark.parametrize("fault", ["fail", "hang"])
async def test_while_uploads_do_not_work_the_result_comes_as_text_and_pictures_return(stage, fault):
    await stage.restart(pictures="animated")
    getattr(stage.telegram, fault)(UPLOADS, seconds=100)
    people = stage.people(2)
    await stage.deal(people)
    for person in people:
        await stage.say(person, "/auto")

    result = await stage.wait_for(lambda: stage.group.offering("verify"), seconds=20)
    assert result.media is None and len(CARD.findall(result.text)) == 10

    await stage.wait(200)
    await stage.deal(people)
    await stage.wait_for(lambda: stage.group.offering("verify").media)


@pytest.mark.parametrize("seconds", [6, 100])
async def test_a_result_whose_upload_is_answered_late_or_never_is_posted_once(stage, seconds):
    await stage.restart(pictures="still", pause_seconds=60)
    people = stage.people(2)
    await stage.deal(people)
    stage.telegram.hang("sendPhoto", seconds, applied=True, chat=stage.group)

    for person in people:
        await stage.say(person, "/auto")
    await stage.wait(30)

    [result] = [message for message in stage.group.history if message.button("verify")]
    assert result.media and [message.id for message in stage.group.messages] == [result.id]


@pytest.mark.parametrize("allowed", [{"photo"}, set()])
async def test_a_group_gets_the_richest_kind_of_picture_that_it_allows(stage, allowed):
    await stage.restart(pictures="animated")
    stage.group.allows = allowed
    people = stage.people(2)
    await stage.deal(people)
    for person in people:
        await stage.tap(person, "hand")
        await stage.tap(person, "auto")

    result = await stage.wait_for(lambda: stage.group.offering("verify"), seconds=6)

    assert ({result.media.kind} if result.media else set()) == allowed
