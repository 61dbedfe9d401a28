"""A live table is drawn from memory, which must follow every change to a name or to its community."""

from dataclasses import replace

from tests.room import GROUP


async def test_a_new_name_shows_on_the_table_though_it_was_learned_in_another_channel(room):
    mei, raj = await room.seat("Mei", "Raj")
    renamed = raj.at("8")
    renamed.person = replace(raj.person, name="Rajesh")

    await renamed.says("balance")
    await mei.says("cut lucky")

    assert "Rajesh" in room.message().text


async def test_someone_forgotten_during_a_match_is_not_named_in_its_tally(room):
    mei, raj, ana = (room.person(name) for name in ("Mei", "Raj", "Ana"))
    await mei.says("match 2")
    for person, text in ((raj, "join"), (ana, "join"), (mei, "deal")):
        await person.says(text)
    await room.wait(31)

    await ana.at(group=None).says("forgetme yes")
    await mei.says("finish")
    await room.wait(60)

    tally = room.public[-1].text
    assert "Final tally" in tally and "Raj" in tally and "Ana" not in tally


async def test_a_new_language_shows_on_a_table_whose_round_keeps_its_old_rules(room):
    mei, _ = await room.seat("Mei", "Raj")

    await room.moderator.at("8").says("set language zh-Hans")
    await mei.says("cut lucky")

    assert "斗牛" in room.message().text


async def test_the_panel_of_someone_forgotten_is_dropped_at_a_restart_and_sent_nowhere(room):
    mei, raj, ana = (room.person(name) for name in ("Mei", "Raj", "Ana"))
    room.rig(None, None, None)
    await mei.says("match 2")
    for person, text in ((raj, "join"), (ana, "join"), (mei, "deal"), (raj, "bet 1"), (ana, "bet 1")):
        await person.says(text)
    await mei.at(group=None).says("forgetme yes")
    versions = len(mei.panel.versions)

    await room.restart()

    assert len(mei.panel.versions) == versions
    assert all(message.to.chat != GROUP.key for message in room.chat.messages if message.to.private)
    assert len(room.sql("SELECT * FROM panels")) == 2
