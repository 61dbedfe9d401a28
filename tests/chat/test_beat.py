"""A group's calls go to its rounds first, and what the group sees of them is in the right place."""

import json
from itertools import pairwise

import pytest

from niuniu.chat.platform import Address, Limits, Rate, Unavailable
from niuniu.model.clock import HOUR
from niuniu.model.screen import Screen, Span, Style
from tests.chat.service import SCARCE, serve, table_of, tap
from tests.room import GROUP

HERE = Address(GROUP.key, "7")


def words(text):
    return Screen(((Span(text),),))


def mentioned(service):
    spans = (span for _, _, message in service.written for line in message.screen.lines for span in line)
    return [span.text for span in spans if span.style is Style.MENTION]


async def brisk_rounds(room, people, count, meanwhile):
    """Bets come 3 s after the table offers them, and hands 4 s after. Returns when each round began."""
    began, seen = [], {}
    while len(began) <= count:
        now, commands = room.clock.now(), [m.commands for m in room.public if m.to.channel == "7"]
        phase = (room.round_id(), room.phase())
        wanted, text, seconds = ("bet 10", "bet 10", 3) if phase[1] == "betting" else ("auto", "auto", 4)
        if phase not in seen and any(wanted in offered for offered in commands):
            seen[phase] = now
            began += [now] if phase[1] == "betting" else []
        if now >= seen.get(phase, now + 1) + seconds:
            for person in people:
                await person.says(text)
        await meanwhile(now)
        await room.wait(1)
    return began


@pytest.mark.parametrize("pest", ["asks", "brings the table down", "comes and goes in another topic"])
async def test_someone_who_is_not_playing_cannot_slow_a_table(room, pest):
    service, zed = await serve(room, SCARCE, ephemerals=False), room.person("Zed")

    async def pester(now):
        if pest == "asks":
            room.app.say(HERE, words(f"answer {now}"), f"chat:{now}")
        elif pest == "brings the table down":
            await zed.says("table")
        else:
            await zed.at("8").says("leave" if room.phase("8") else "join")

    for _ in range(60):
        await pester(room.clock.now())
        await room.wait(1)
    began = await brisk_rounds(room, await room.seat("Mei", "Raj"), 6, pester)

    assert max(b - a for a, b in pairwise(began)) <= 16
    calls = [at for at, to, _ in service.written if not to.private]
    assert all(later - earlier >= 60 for earlier, later in zip(calls, calls[20:], strict=False))
    assert len(calls) > 3 * len(began) + 5


async def test_topics_take_turns_and_no_clock_runs_on_a_table_that_is_not_shown(room):
    service = await serve(room, SCARCE, ephemerals=False)
    for topic in map(str, range(8)):
        for name, text in (("A", "join"), ("B", "join"), ("B", "deal")):
            person = room.person(name + topic, channel=topic)
            service.closed.add(person.person.key)
            await person.says(text)
    for _ in range(120):
        for topic in map(str, range(8)):
            if room.phase(topic) == "betting":
                await room.person(("B" if room.banker(topic)[0] == "A" else "A") + topic).says("bet 10")
        await room.wait(1)

    channels = [channel for (channel,) in room.sql("SELECT channel FROM rounds")]
    assert set(channels) == set(map(str, range(8)))
    shown = [
        b.data for _, _, m in service.written for row in m.screen.buttons for b in row if "pick" in b.data
    ]
    assert all(any(record["round"] in data for data in shown) for record in room.records())


async def test_hands_and_results_go_before_the_bots_other_calls(room):
    service = await serve(room, Limits(overall=Rate(2, 1), floods=False), ephemerals=False)
    _, raj = await room.seat("Mei", "Raj")
    await room.wait(5)
    for number in range(20):
        room.app.say(Address(f"chat:{number + 10}"), words("hello"), "chat:1")
    await raj.says("bet 10")
    await room.wait(2)

    assert len([to for _, to, _ in service.written if to.private]) == 2


async def test_a_result_is_a_new_message_below_the_talk_and_its_table_is_deleted(room):
    await serve(room, ephemerals=False)
    mei, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    table = table_of(room)
    room.app.say(HERE, words("talk"), "chat:1")
    await raj.says("auto")
    await mei.says("auto")

    assert table.deleted and room.public[-1].result_of == room.records()[0]["round"]


async def test_the_seated_are_notified_once_when_play_starts_after_a_wait(room):
    service = await serve(room, ephemerals=False)
    people = _, raj, ana = await room.seat("Mei", "Raj", "Ana")
    await raj.says("bet 10")
    await ana.says("bet 10")
    for person in people:
        await person.says("auto")
    await room.wait(6)

    assert room.phase() == "betting" and mentioned(service) == ["Raj", "Ana"]


@pytest.mark.parametrize("text", ["join", "open"])
async def test_a_waiting_table_that_was_deleted_comes_back_for_its_player(room, text):
    await serve(room, SCARCE, ephemerals=False)
    mei = room.person("Mei")
    await mei.says("join")
    for _ in range(2):
        table_of(room).deleted = True
        await mei.says(text)
        await room.wait(6)
        assert "join" in table_of(room).commands


async def test_a_crowds_bets_are_merged_into_a_few_redraws(room):
    service = await serve(room, SCARCE, ephemerals=False)
    await room.person("P").says("open hundred")
    for number in range(100):
        await room.person(f"P{number}").says("bet east 10")
        await room.wait(0.25)
    await room.wait(7)

    assert table_of(room).result_of and 4 <= len(service.written) <= 9


async def test_an_ephemeral_answer_costs_the_group_nothing_and_falls_back_on_a_public_one(room):
    service, to = await serve(room, SCARCE), Address(GROUP.key, "7", viewer="chat:5")
    room.app.say(to, words("yours"), "chat:5", otherwise=words("theirs"))
    await room.wait(1)
    service.ephemerals = False
    room.app.say(to, words("cards"), "chat:5", secret=True)
    room.app.say(to, words("yours"), "chat:5", otherwise=words("theirs"))
    await room.wait(1)

    assert [(m.to.viewer, m.text) for m in service.messages] == [("chat:5", "yours"), ("", "theirs")]


async def test_a_reaction_is_the_first_thing_dropped(room):
    service = await serve(room, SCARCE)
    room.app.react(HERE, "first")
    await room.wait(5)
    for number in range(20):
        room.app.say(HERE, words(f"answer {number}"), f"chat:{number}")
        if number == 10:
            room.app.react(HERE, "late")
        await room.wait(1)
    await room.wait(60)

    assert service.reactions == ["first"]


async def test_someone_who_asked_is_called_to_a_new_table_at_most_once_an_hour(room):
    await serve(room, ephemerals=False)
    mei, raj, ana = map(room.person, ("Mei", "Raj", "Ana"))
    for person in (mei, raj):
        await person.says("me call on")
    await ana.says("balance")

    async def calls_after(seconds):
        await room.wait(seconds)
        await mei.says("join")
        await mei.says("leave")
        return [len(person.dms) for person in (mei, raj, ana)]

    assert [await calls_after(s) for s in (0, 60, HOUR)] == [[0, 1, 0], [0, 1, 0], [0, 2, 0]]
    await tap(raj, "me call off", raj.panel)
    assert await calls_after(HOUR) == [0, 2, 0]


async def test_the_status_has_the_counts_and_tells_a_dead_link(room):
    service = await serve(room)
    room.app.keep_status("chat", "other")
    room.app.counts("chat").calls += 7
    _, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    await room.wait(21)

    def status():
        return json.loads(room.sql("SELECT value FROM meta WHERE key = 'status'")[0][0])

    assert (status()["tables"], status()["rounds"], status()["platforms"]["chat"]["calls"]) == (1, 1, 7)
    assert [platform["connected"] for platform in status()["platforms"].values()] == [True, False]
    service.cut_off.add(GROUP.key)
    await room.wait(30)
    assert not status()["platforms"]["chat"]["connected"]


async def test_a_community_is_marked_removed_until_the_bot_is_back(room):
    await room.person("Mei").says("join")

    def removed():
        return room.sql("SELECT removed_at IS NOT NULL FROM communities") == [(1,)]

    await room.app.channel_lost(GROUP.key, "7")
    assert not removed()
    await room.app.communities_present("chat", frozenset())
    assert removed()
    await room.app.communities_present("chat", frozenset({GROUP.key}))
    assert not removed()


async def test_a_tally_follows_the_last_result_and_is_still_owed_after_a_restart(room):
    service, mei, raj = await serve(room, SCARCE, ephemerals=False), room.person("Mei"), room.person("Raj")
    for person, text in ((mei, "match 1"), (raj, "join"), (mei, "deal"), (mei, "bet 1"), (raj, "bet 1")):
        await person.says(text)
    service.refuse = lambda *_: Unavailable()
    await mei.says("auto")
    await raj.says("auto")
    await room.stop()
    service.refuse = lambda *_: None
    await room.start()
    await room.wait(20)

    result, tally, waiting = room.public
    assert result.result_of and any(command.startswith("score ") for command in tally.commands)
    assert "leave ask" in waiting.commands


async def test_a_bot_whose_rounds_use_every_call_still_shows_a_new_table(room):
    service = await serve(room, Limits(overall=Rate(1, 1), floods=False), ephemerals=False, pause_seconds=1)
    busy = [[room.person(name + topic, channel=topic) for name in "AB"] for topic in "12"]
    for first, second in busy:
        for person, text in ((first, "join"), (second, "join"), (first, "deal")):
            await person.says(text)
    await room.person("Mei").says("join")
    for _ in range(25):
        for person in (person for table in busy for person in table):
            await person.says("bet 10" if room.phase(person.channel) == "betting" else "auto")
        await room.wait(1)

    assert len(service.written) >= 25 and "join" in table_of(room).commands


async def test_a_message_that_takes_several_calls_waits_for_them_all(room):
    service = await serve(room, Limits(overall=Rate(4, 1), floods=False), ephemerals=False)
    service.calls_needed = lambda to, *_: 3 if to.private else 1
    people = await room.seat("Mei", "Raj", "Ana")
    await room.wait(5)
    for person in people[1:]:
        await person.says("bet 10")
    await room.wait(5)

    first, second, third = [at for at, to, _ in service.written if to.private]
    assert second >= first + 1 and third >= second + 1
