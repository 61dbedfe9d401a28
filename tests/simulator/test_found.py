"""Faults in the core that the simulator, or writing it, brought to light."""

import sqlite3
from contextlib import contextmanager
from unittest import mock

from niuniu.app import App
from niuniu.chat.platform import Unavailable, Unreachable
from niuniu.model.request import Group
from niuniu.store.database import Store
from niuniu.store.reader import Reader
from tests.room import GROUP

UPGRADED = Group("chat:2", "The Group")


@contextmanager
def failing(owner, method):
    with mock.patch.object(owner, method, side_effect=sqlite3.OperationalError("disk I/O error")):
        yield


async def test_a_result_is_posted_once_the_database_can_be_read_again(room):
    mei, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 50")
    await raj.says("auto")

    with failing(Reader, "record"):
        await mei.says("auto")
        assert "did not go through" in await mei.says(f"verify {room.table().last_round}")
        await room.wait(20)
    await room.wait(20)

    assert room.records()[0]["round"] in [message.result_of for message in room.public]


async def test_a_move_that_beats_the_connection_edits_the_table_of_the_last_run(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana")
    await room.stop()
    room.app = await App.open(room.path, room.rules, clock=room.clock)
    room.app.attach(room.chat)

    await raj.says("bet 50")
    await room.app.platform_up("chat")
    await room.wait(1)

    [table] = room.public
    assert "50" in table.text


async def test_a_receipt_that_is_stored_late_does_not_bring_back_a_finished_message(room):
    mei = room.person("Mei")
    room.chat.faults = [Unavailable("502")]
    await mei.says("join")
    with failing(Store, "commit"):
        await room.wait(1)

    await mei.says("leave")
    await room.wait(10)

    assert room.message().commands == ["join"]
    assert room.sql("SELECT * FROM posts") == []


async def test_losing_the_chat_that_a_group_has_just_left_does_not_end_its_round(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana")

    async def overtaken_by_the_news(*_):
        del room.chat.edit
        await room.app.community_moved(GROUP.key, UPGRADED.key)
        raise Unreachable

    room.chat.edit = overtaken_by_the_news
    await raj.says("bet 50")

    assert room.phase(group=UPGRADED) == "betting"
    assert room.message().to.chat == UPGRADED.key


async def test_a_table_opened_before_the_news_of_an_upgrade_gets_its_result_in_the_new_chat(room):
    await room.person("Mei").says("balance")
    for name in ("Mei", "Raj"):
        await room.person(name).at(group=UPGRADED).says("join")
    await room.person("Mei").at(group=UPGRADED).says("deal")

    room.app.platform_down("chat")
    await room.app.community_moved(GROUP.key, UPGRADED.key)
    await room.restart()

    assert (room.message().result_of, room.message().to.chat) == (room.records()[0]["round"], UPGRADED.key)


async def test_a_table_that_is_voided_as_it_resumes_leaves_its_channel_a_working_clock(room, expect_errors):
    await room.seat("Mei", "Raj")
    with mock.patch("niuniu.coordinator.clocks.step_table", side_effect=ValueError("a bug")):
        await room.restart()
        await room.wait(10)
    assert room.table() is None

    await room.seat("Mei", "Raj")
    await room.wait(21)

    assert room.phase() == "waiting"


async def test_someone_waiting_to_be_forgotten_is_forgotten_when_their_round_will_not_load(
    room, expect_errors
):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana")
    await raj.says("bet 50")
    await raj.says("forgetme yes")
    await room.stop()
    room.sql("UPDATE tables SET state = '{}'")

    await room.start()

    assert "Raj" not in room.balances()


async def test_a_late_discard_spares_the_table_that_has_since_opened_there(room, expect_errors):
    await room.seat("Mei", "Raj")
    await room.stop()
    room.sql("UPDATE tables SET state = '{}'")
    with failing(Store, "commit"):
        await room.start()

    await room.seat("Ana", "Bo")
    await room.wait(5)

    assert room.phase() == "betting"
    assert list(room.held()) == ["Ana"]


async def test_a_dm_does_not_offer_the_wallet_of_a_start_that_was_set_aside(room):
    mei = room.person("Mei")
    await mei.says("daily")
    await mei.at(group=UPGRADED).says("balance")

    await room.app.community_moved(GROUP.key, UPGRADED.key)

    assert "11,000" in await mei.at(group=None).says("balance")


async def test_an_upgrade_leaves_nothing_of_the_old_chat_in_memory(room):
    await room.person("Mei").says("join")

    await room.app.community_moved(GROUP.key, UPGRADED.key)
    await room.wait(3600)

    assert not room.app._outboxes["chat"]._queues


async def test_someone_waiting_to_be_forgotten_is_forgotten_as_soon_as_their_bet_is_released(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("open hundred")
    await mei.says("bet east 10")
    await raj.says("bet west 10")
    await raj.says("forgetme yes")

    await room.moderator.says("unseat", to=raj)

    assert list(room.balances()) == ["Mei"]


async def test_leaving_the_group_works_when_a_fold_at_one_table_closes_another(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana", mode="supreme")
    await raj.at("8").says("join")

    await room.app.person_left(GROUP.key, raj.person.key)

    assert not room.table().has(raj.id)
    assert room.table("8") is None
