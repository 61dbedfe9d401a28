"""An owner runs a group: one topic for the game, people by @username, and a new season."""

from niuniu.model.outcomes import Confirmation, Refusal


async def test_the_game_is_kept_to_one_topic(stage):
    owner, [mei] = stage.moderator(), stage.people(1)
    games = stage.group.topic("Games", owner)
    await stage.say(owner, "/disable all")
    await stage.say(owner, "/enable", games)

    await stage.say(mei, "/join")
    assert stage.outcome is Refusal.PLAY_ELSEWHERE
    await stage.say(mei, "/join", games)
    assert stage.outcome is Confirmation.OPENED


async def test_an_owner_looks_into_a_player_by_username_and_begins_a_season(stage, either_server):
    owner, raj = stage.moderator(), stage.telegram.user("Raj")
    mei = stage.telegram.user("Mei Ling", username="meil")
    await stage.say(mei, "/daily")
    await stage.say(raj, "/give @meil 500")

    assert "gift from Raj" in (await stage.ask(owner, "/history @meil")).text
    await stage.say(owner, "/bar @meil 2h two accounts")
    assert "two accounts" in (await stage.ask(owner, "/log")).text
    await owner.presses(await stage.ask(owner, "/season new"), "season new confirm 1")
    await stage.wait_for(lambda: "Season 2 begins" in stage.group.text)
    assert set(stage.balances().values()) == {10_000}


async def test_someone_banned_unseen_is_left_off_the_board(stage):
    mei, raj = people = stage.people(2)
    await stage.deal(people)
    await stage.result()
    stage.group.ban(raj, announced=False)
    await stage.say(mei, "/top")
    assert "Mei" in stage.reply.screen.text and "Raj" not in stage.reply.screen.text
