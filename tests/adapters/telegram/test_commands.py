"""Which messages are commands, whom they are about, and who may give them."""

import pytest

from niuniu.commands.catalogue import COMMANDS, Role
from niuniu.model.outcomes import Confirmation, Refusal


async def test_every_spelling_of_a_command_is_heard(stage):
    stage.telegram.privacy_mode = False
    spellings = {
        "balance": ("/balance", "/BALANCE@niuniubot", "/余额", "/餘額@NiuNiuBot", "／balance", " /balance "),
        "no-bull": ("/nobull", "/no_bull", "/no-bull", "/no-bull@NiuNiuBot"),
    }
    for command, texts in spellings.items():
        for text in texts:
            assert await stage.ask(stage.telegram.user("Mei"), text)
            assert stage.handled[-1][0].action.command == command


async def test_what_is_not_meant_for_us_is_ignored(stage):
    stage.telegram.privacy_mode = False
    mei, group = stage.telegram.user("Mei"), stage.group
    ours = await stage.ask(mei, "/top")

    mei.edits(mei.says(group, "join"), "/join")
    mei.says(group, "/join@OtherBot")
    mei.says(group, "/weather")
    mei.says(group, "nice one", reply_to=ours)
    mei.says(group, "/join", date=stage.clock.now() - 3 * 3600)
    mei.says(group, "/join", forward_origin={"type": "hidden_user", "sender_user_name": "X", "date": 1})
    mei.says(group, "/join", is_automatic_forward=True)
    stage.telegram.user("Other", is_bot=True).says(group, "/join")
    group.announce(mei.json, sticker={"file_id": "x"})
    await stage.wait(10)

    assert mei.view(group).messages == [ours] and not stage.tables()


async def test_an_unknown_command_is_answered_when_it_is_surely_ours(stage):
    mei = stage.telegram.user("Mei")

    assert "/join@NiuNiuBot" in (await stage.ask(mei, "/jion@NiuNiuBot")).text
    assert "/help" in (await stage.ask(mei, "good morning", mei.dm)).text


async def test_a_printed_command_never_loses_its_argument_to_a_tap(stage):
    mei = stage.telegram.user("Mei")
    await stage.say(mei, "/join")

    advice = await stage.ask(mei, "/robot sideways")

    assert "/robot@NiuNiuBot remove" in advice.text
    assert "bot_command" not in {entity.type for entity in advice.entities}


async def test_a_reply_chain_is_not_a_topic(stage):
    mei, raj = stage.people(2)
    joined = await stage.say(mei, "/join")

    await stage.say(raj, "/join", reply_to=joined)

    await stage.wait_for(lambda: "Raj" in stage.group.last.text)
    assert stage.tables() == len(stage.group.messages) == 1


async def test_the_target_is_whoever_is_replied_to_or_mentioned(stage):
    mei, hundred = stage.telegram.user("Mei"), stage.telegram.user("🐂 100")
    raj = stage.telegram.user("Raj", username="raj500")
    plea = raj.says(stage.group, "lend me some")
    mention = {"type": "text_mention", "offset": 6, "length": 6, "user": hundred.json}

    await stage.say(mei, "/give 7", reply_to=plea)
    await stage.say(mei, "/give @RAJ500 3", reply_to=plea)
    await stage.say(mei, "/give 🐂 100 20", entities=[mention])

    assert stage.balances() == {"Mei": 9_970, "Raj": 10_010, "🐂 100": 10_020}
    assert sum(bool(m.reply_to) for m in stage.group.messages) <= 1  # A notice needs no answer beside it.


async def test_a_handle_is_passed_on_and_outranks_a_reply(stage):
    mei, ana = stage.telegram.user("Mei", username="mei_88"), stage.telegram.user("Ana")

    await stage.say(mei, "/give @raj500 7", reply_to=ana.says(stage.group, "hello"))

    request = stage.handled[-1][0]
    assert (request.action.text, request.target, request.person.handle) == ("@raj500 7", None, "mei_88")


async def test_an_uncertain_target_is_asked_for(stage):
    mei, raj = stage.people(2)
    topic = stage.group.topic("Cards", creator=raj)
    await stage.say(raj, "/join")

    for place, reply_to in ((topic, None), (stage.group, stage.group.last)):
        question = await stage.ask(mei, "/give 7", place, reply_to=reply_to)
        assert stage.balances()["Raj"] == 10_000
    await mei.presses(question, "Raj")
    await stage.wait_for(lambda: not question.keyboard)

    assert stage.balances()["Raj"] == 10_007


async def test_bots_and_stand_ins_are_given_nothing(stage):
    mei, other = stage.telegram.user("Mei"), stage.telegram.user("Other", is_bot=True)
    for message in (other.says(stage.group, "beep"), mei.says(stage.group, "boo", anonymously=True)):
        await stage.ask(mei, "/give 7", reply_to=message)
        assert stage.outcome is Refusal.NOT_A_PERSON


async def test_moderators_commands_are_refused_to_others_by_any_route(stage):
    carrier = await stage.ask(stage.moderator(), "/start")
    for command in (command.name for command in COMMANDS.values() if command.role is Role.MODERATOR):
        mei = stage.telegram.user("Mei")
        await stage.ask(mei, f"/{command}")
        await mei.sends_data(carrier, f"1:::{command}")
        await stage.ask(mei, f"/{command}", mei.dm)

        assert stage.outcomes(mei, command) == [Refusal.MODERATORS_ONLY] * 2 + [Refusal.GROUP_ONLY]


async def test_rank_is_looked_up_only_when_it_matters_and_never_remembered(stage):
    moderator, calls = stage.moderator(), stage.telegram.calls
    for _ in range(3):
        await stage.say(moderator, "/daily")
    assert calls["getChatMember"] == 1  # The bot's own.

    settings = await stage.ask(moderator, "/settings")
    before = settings.text
    await moderator.presses(settings, settings.labels[0])
    await stage.wait_for(lambda: settings.text != before)
    stage.group.admins.clear()

    assert (await moderator.presses(settings, settings.labels[0])).alert
    assert stage.outcome is Refusal.MODERATORS_ONLY


async def test_rank_has_a_second_source_and_without_either_nobody_has_it(stage):
    moderator = stage.moderator()
    stage.group.answers_lookups = False
    assert (await stage.ask(moderator, "/settings")).keyboard

    stage.telegram.fail("getChatAdministrators")
    await stage.ask(moderator, "/settings")
    assert stage.outcome is Refusal.MODERATORS_ONLY


async def test_nothing_overtakes_a_brisk_look_up(stage):
    stage.telegram.slow("getChatMember", 0.2)
    stage.moderator().says(stage.group, "/set mode duel")
    await stage.say(stage.telegram.user("Mei"), "/join")

    assert [request.action.command for request, _ in stage.handled] == ["set", "join"]


async def test_a_slow_look_up_holds_up_only_whoever_needs_it(stage):
    moderator, (mei, raj), other = stage.moderator(), stage.people(2), stage.telegram.group("Others")
    await stage.say(mei, "/open hundred", other)
    stage.telegram.slow("getChatMember", 5)

    moderator.says(stage.group, "/set mode duel")
    moderator.says(stage.group, "/join")
    raj.says(stage.group, "/daily")
    for _ in range(8):
        press = await mei.presses(other, "pile")
        assert press.answered_at - press.at <= 0.3
        await stage.wait(0.5)
    await stage.wait(2)

    ours = [q.action.command for q, _ in stage.handled if q.community.key == stage.group.key]
    assert ours == ["daily", "set", "join"] and stage.outcomes(moderator, "set") != [Refusal.MODERATORS_ONLY]


async def test_an_anonymous_admin_may_reset_but_not_sit(stage):
    mei, moderator = stage.telegram.user("Mei"), stage.moderator()
    await stage.say(mei, "/join")

    await stage.ask(moderator, "/reset", anonymously=True)
    answer = await stage.ask(moderator, "/join", anonymously=True)

    assert stage.outcome is Refusal.ANONYMOUS and not answer.only_for
    assert stage.balances().keys() == {"Mei"} and not stage.tables()


async def test_someone_writing_as_their_channel_is_no_moderator(stage):
    channel = {"id": -1005, "type": "channel", "title": "News"}

    await stage.ask(stage.telegram.user("Mei"), "/reset", sender_chat=channel)

    assert stage.outcome is Refusal.MODERATORS_ONLY


async def test_a_barred_player_is_refused_on_every_route(stage):
    mei, raj = stage.people(2)
    await stage.say(mei, "/join")
    table = stage.group.last
    await stage.say(raj, "/daily")
    await stage.say(stage.moderator(), "/bar", reply_to=raj.says(stage.group, "hello"))

    await stage.say(raj, "/join")
    await stage.say(raj, "加入", reply_to=table)
    press = await raj.presses(table, "join")
    await stage.ask(raj, "/daily", raj.dm)

    assert press.alert and not press.url
    assert stage.outcomes(raj, "daily") == [Confirmation.DAILY, Refusal.BARRED]
    assert set(stage.outcomes(raj, "join")) <= {Refusal.BARRED, None} and "Raj" not in table.text


async def test_old_stolen_and_made_up_buttons_are_refused_in_private(stage):
    mei, raj = people = stage.people(2)
    await stage.deal(people)
    table, pick = stage.group.last, mei.dm.last.button("pick")["callback_data"]
    await stage.wait(2)
    calls = len(stage.group.history)

    for message in (table, raj.dm.last):
        assert (await raj.sends_data(message, pick)).alert and stage.outcome is Refusal.NOT_YOUR_BUTTON
    for junk in ("", "x", "9:::join", "1:::drop table", "1::99999999999999999999:hand"):
        assert (await raj.sends_data(table, junk)).alert and stage.outcome is Refusal.BAD_BUTTON
    await stage.wait(2)
    assert len(stage.group.history) == calls

    await stage.result()
    assert (await mei.sends_data(table, pick)).alert and stage.outcome is Refusal.OLD_BUTTON


async def test_a_toast_spells_commands_with_their_slash(stage):
    mei = stage.telegram.user("Mei")
    message = await stage.ask(mei, "/top")

    assert "/join" in (await mei.sends_data(message, "1:::deal")).toast


@pytest.mark.parametrize("pictures", ["off", "still"])
async def test_pages_turn_in_place(stage, pictures):
    await stage.restart(pictures=pictures)
    mei = stage.telegram.user("Mei")
    page = await stage.ask(mei, "/how", mei.dm)
    first_text, first_picture = page.text, page.media

    await stage.tap(mei, "how", mei.dm)

    await stage.wait_for(lambda: page.text != first_text)
    assert mei.dm.messages == [page] and (page.media != first_picture) == (pictures == "still")


async def test_each_kind_of_chat_has_its_menu_in_each_language(stage):
    for language in ("", "zh"):
        private, group, admin = (
            stage.telegram.menus[scope, language]
            for scope in ("all_private_chats", "all_group_chats", "all_chat_administrators")
        )
        assert "nobull" in private and "join" not in private
        assert "join" in group and "reset" not in group and "pick" not in group
        assert admin.keys() > {*group, "reset"}


async def test_common_commands_still_reach_the_groups_other_bots(stage):
    [mei] = stage.people(1)
    common = [
        "help",
        "rules",
        "settings",
        "top",
        "balance",
        "daily",
        "me",
        "verify",
        "language",
        "log",
        "web",
    ]

    for name in [*common, "hand", "road"]:
        mei.says(stage.group, f"/{name}")

    assert stage.group.other_bots_heard == common
