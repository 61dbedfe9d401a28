"""Nobody loses a turn to a link that is down, a send that fails, or a picture that will not upload."""

import logging

import pytest

from niuniu.chat.platform import SlowDown, TooRich, Unavailable, Unreachable
from niuniu.model.request import Group
from tests.chat.service import serve, table_of
from tests.room import GROUP, done


async def dealt(room):
    people = _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await raj.says("bet 10")
    return people


async def test_a_move_made_while_the_link_is_dead_counts_and_the_rest_get_a_fresh_clock(room):
    service = await serve(room)
    _, raj = await dealt(room)
    service.cut_off.add(GROUP.key)
    await room.wait(60)

    await raj.says("auto")
    assert room.declared() == {"Raj": ("bull-9", "auto")}
    service.cut_off.clear()
    await room.wait(9)
    assert room.phase() == "arranging"
    await room.wait(4)
    assert room.showdown()["Mei"] == ("bull-1", "timed-out")


async def test_a_dead_link_pauses_only_its_own_tables(room):
    service, other = await serve(room), Group("chat:2")
    await room.seat("Mei", "Raj")
    for name, text in (("Ana", "join"), ("Bo", "join"), ("Bo", "deal")):
        await room.person(name, group=other).says(text)
    service.cut_off.add(GROUP.key)
    await room.wait(30)

    assert (room.phase(), room.phase(group=other)) == ("betting", "waiting")


async def test_a_link_that_is_dead_for_longer_than_idle_minutes_ends_the_round_from_outside(room):
    service = await serve(room, idle_minutes=2)
    await dealt(room)
    service.cut_off.add(GROUP.key)
    await room.wait(140)
    service.cut_off.clear()
    await room.wait(3)

    assert room.ending() == "outage" and room.phase() is None


@pytest.mark.parametrize("seconds", [4, 85])
@pytest.mark.parametrize("error", [Unavailable(), SlowDown(3), SlowDown(3, everywhere=True)])
async def test_hands_go_out_when_sends_work_again_and_the_clock_starts_then(room, seconds, error):
    service = await serve(room, ephemerals=False)
    _, raj = await room.seat("Mei", "Raj")
    mended_at = room.clock.now() + seconds
    service.refuse = lambda *_: error if room.clock.now() < mended_at else None
    await raj.says("bet 10")
    await room.wait(seconds + 4)

    shown_at = max(at for at, to, _ in service.written if to.private)
    assert "auto" in raj.panel.commands and shown_at >= mended_at
    await room.wait(shown_at + 9.9 - room.clock.now())
    assert room.phase() == "arranging"


async def test_idle_minutes_bound_the_wait_for_a_hand_and_the_result_arrives_in_the_end(room):
    service = await serve(room, ephemerals=False, idle_minutes=3)
    _, raj = await room.seat("Mei", "Raj")
    service.refuse = lambda *_: Unavailable()
    await raj.says("bet 10")
    await room.wait(175)
    assert not room.records()
    await room.wait(25)
    [record] = room.records()

    service.refuse = lambda *_: None
    await room.wait(20)
    assert record["round"] in [message.result_of for message in room.public]


def pictures_sent(service, since=0):
    return [
        m.image for at, to, m in service.written if at >= since and not (to.private or to.viewer) and m.image
    ]


async def test_a_chat_that_forbids_animations_gets_stills_and_is_asked_again_later(room):
    service = await serve(room, pictures="animated", ephemerals=False, arrange_seconds=600, idle_minutes=30)
    service.refuse = lambda _, message: TooRich() if message.image and message.image.animated else None
    _, raj = await dealt(room)
    await raj.says("auto")
    await room.wait(1)

    def flourish():
        return [m.image for _, to, m in service.written if to.chat == raj.person.key and m.image][-1]

    assert not flourish().animated
    service.refuse = lambda *_: None
    await room.wait(601)
    await room.wait(5)
    bettor = room.person("Raj" if room.banker() == "Mei" else "Mei")
    await bettor.says("bet 10")
    await raj.says("auto")
    await room.wait(1)
    assert flourish().animated


@pytest.mark.parametrize("error", [TooRich(), Unavailable()])
async def test_when_uploads_fail_the_same_message_goes_as_text_at_once(room, error):
    service = await serve(room, pictures="animated", ephemerals=False)
    service.refuse = lambda _, message: error if message.image else None
    for person in await dealt(room):
        await person.says("auto")

    assert table_of(room).result_of and not pictures_sent(service)


async def test_pictures_come_back_a_minute_after_uploads_hung(room):
    service = await serve(room, pictures="still", ephemerals=False, pause_seconds=61)
    service.refuse = lambda _, message: Unavailable() if message.image else None
    people = await dealt(room)
    for person in people:
        await person.says("auto")
    service.refuse = lambda *_: None
    await room.wait(61)
    assert await people[1].says("bet 10") == done("BET")
    for person in people:
        await person.says("auto")

    assert pictures_sent(service)


@pytest.mark.parametrize("error", [TooRich(), Unavailable()])
@pytest.mark.parametrize("in_panels", [True, False])
async def test_the_table_and_the_panels_lose_their_pictures_apart(room, error, in_panels):
    service = await serve(room, pictures="still", hands="here")
    service.refuse = lambda to, message: error if message.image and bool(to.viewer) == in_panels else None
    people = await dealt(room)
    for person in people:
        await person.says("auto")
        await room.wait(2)
    await room.wait(5)
    since = room.clock.now()
    for move in ("bet 10", "auto"):
        for person in people:
            await person.says(move)

    pictured = {bool(to.viewer) for at, to, message in service.written if at >= since and message.image}
    assert len(room.records()) == 2 and pictured == {not in_panels}


async def test_a_refusal_is_logged_with_its_reason_and_without_its_person(room, caplog):
    service = await serve(room, ephemerals=False)
    service.refuse = lambda to, _: Unreachable("50007") if to.private else None
    caplog.set_level(logging.INFO, "niuniu")

    await dealt(room)

    assert set(caplog.messages) == {"Chat did not take a message in a DM (Unreachable: 50007)"}
