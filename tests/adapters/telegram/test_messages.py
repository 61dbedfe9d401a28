"""Screens, sent and edited through the real library."""

import asyncio

import pytest

from niuniu.chat.platform import (
    Address,
    MessageGone,
    Moved,
    Rejected,
    SlowDown,
    TooRich,
    Unavailable,
    Unreachable,
)
from niuniu.model.request import Sent
from niuniu.model.screen import Button, Colour, File, Span, Style
from niuniu_adapters.telegram.platform import TelegramPlatform
from tests.adapters.telegram.samples import BADGE, BLANK, FLOURISH, STILL, line
from tests.fakes.telegram import UPLOADS
from tests.fakes.telegram_text import AUTOMATIC


async def test_a_name_is_only_ever_text(platform, group, to):
    names = [">_<", "<b>", "&amp;", "@everyone", "/reset", "[x](http://a)", "**", "evil.com", "#tag", "$USD"]
    for name in [*names, "a@b.co", "+1 555 010 0199", "tg://x", "</code>@someone", "10.0.0.1"]:
        await platform.send(to, line(Span(name, Style.NAME), " wins"))

        assert group.last.text == f"{name} wins"
        assert {entity.type for entity in group.last.entities} <= {"code"}


async def test_a_name_in_arabic_does_not_turn_its_line_around(platform, group, to):
    await platform.send(to, line(Span("ليلى", Style.NAME), " +100"))

    assert group.last.text == "\u2068ليلى\u2069 +100"


async def test_commands_name_the_bot_in_a_group_only(telegram, platform, group, to):
    mei = telegram.user("Mei")
    advice = line(Span("no-bull", Style.COMMAND), " or ", Span("bet 100", Style.COMMAND))

    await platform.send(to, advice)
    await platform.send(Address(mei.key, private=True), advice)

    assert group.last.text == "/nobull@NiuNiuBot or /bet@NiuNiuBot 100"
    assert mei.dm.last.text == "/nobull or /bet 100"
    assert group.last.silent and not mei.dm.last.silent


async def test_a_command_can_be_tapped_only_if_that_sends_the_whole_of_it(platform, group, to):
    await platform.send(to, line(Span("robot", Style.COMMAND), " ", Span("robot remove", Style.COMMAND)))

    assert [(entity.type, entity.text) for entity in group.last.entities] == [
        ("bot_command", "/robot@NiuNiuBot"),
        ("code", "/robot@NiuNiuBot remove"),
    ]


async def test_a_countdown_is_live_where_the_server_knows_how(telegram, platform, group, to):
    closing = line("Closes ", Span("in 20 s", Style.COUNTDOWN, at=1_800_000_020.4))
    await platform.send(to, closing)
    assert [(entity.type, entity.value) for entity in group.last.entities] == [("date_time", 1_800_000_020)]

    telegram.fail(code=400, description='Bad Request: can\'t parse entities: Unsupported start tag "tg-time"')
    await platform.send(to, closing)
    assert (group.last.text, group.last.entities) == ("Closes in 20 s", [])


async def test_a_date_is_in_the_readers_zone_and_a_role_is_only_text(platform, group, to):
    night = Span("Fri 20:00", Style.DATE, at=1_800_000_000)

    await platform.send(to, line(Span("@players", Style.PING, ref="5"), " ", night))

    assert group.last.text == "@players Fri 20:00"
    assert [(it.type, it.value) for it in group.last.entities] == [
        ("code", None),
        ("date_time", 1_800_000_000),
    ]


async def test_a_mention_notifies_that_person_and_nobody_whom_their_name_names(telegram, platform, group, to):
    for name in ("Mei", "@everyone", "/reset a.com", "<b>", "$"):
        person = telegram.user(name)
        await platform.send(to, line(Span(name, Style.MENTION, ref=person.key), ", play starts"))

        assert person.notifications == [group.last]
        assert [entity.type for entity in group.last.entities] == ["text_mention"]


async def test_a_topic_is_linked(platform, group, to):
    await platform.send(to, line(Span("topic 12", Style.CHANNEL, ref="12")))

    assert group.last.entities[0].value == f"https://t.me/c/{-group.id - 10**12}/12"


async def test_buttons_keep_their_colours_and_links(platform, group, to):
    row = (Button("Join", "1:::join", Colour.GREEN), Button("DM", url=platform.dm_link()))

    await platform.send(to, line("Table", buttons=(row,)))

    assert group.last.buttons == [
        {"text": "Join", "callback_data": "1:::join", "style": "success"},
        {"text": "DM", "url": "https://t.me/NiuNiuBot?start=hand"},
    ]


async def test_nothing_is_sent_over_a_limit(platform, group, to):
    await platform.send(to, line("🐂" * 3000))
    assert group.last.text.endswith("🐂…")

    await platform.send(to, line(*[Span("won ", Style.BOLD), Span("@someone ", Style.NAME)] * 90))
    assert group.last.text.count("@someone") == 90

    await platform.send(to, line(*[Span("@someone ", Style.NAME)] * 180))
    assert not AUTOMATIC & {entity.type for entity in group.last.entities}

    await platform.send(to, line("x" * 1025, image=STILL))
    assert (len(group.last.text), group.last.media) == (1025, None)


async def test_a_text_gains_a_picture_which_is_uploaded_once(telegram, platform, group, to):
    sent = await platform.send(to, line("Betting"))
    sent = await platform.edit(to, sent, line("Dealt", image=STILL))
    sent = await platform.edit(to, sent, line("Picked", image=STILL))

    assert [message.text for message in group.history] == ["Betting", "Dealt", "Picked"]
    assert (group.last.media.data, sent.image) == (STILL.data, STILL.name)
    assert (telegram.uploads, telegram.errors) == ([STILL.name], [])


@pytest.mark.parametrize("image", [FLOURISH, BADGE])
async def test_a_fixed_picture_is_reused_by_its_file_id(telegram, platform, group, to, image):
    await platform.send(to, line("Bomb", image=image))
    await platform.send(to, line("Bomb", image=image))
    await platform.edit(to, await platform.send(to, line("Wait")), line("Bomb", image=image))

    assert [message.media.data for message in group.messages] == [image.data] * 3
    assert telegram.uploads == [image.name]


async def test_messages_that_want_one_picture_at_once_share_its_upload(telegram, platform, to):
    await asyncio.gather(*(platform.send(to, line("Bomb", image=FLOURISH)) for _ in range(5)))

    assert telegram.uploads == [FLOURISH.name]


async def test_a_file_id_that_has_expired_is_forgotten(telegram, platform, to):
    await platform.send(to, line("Bomb", image=FLOURISH))
    telegram.files.clear()

    await platform.send(to, line("Bomb", image=FLOURISH))

    assert telegram.uploads == [FLOURISH.name] * 2


async def test_an_edit_works_when_a_crash_left_us_wrong_about_the_picture(api, platform, group, to):
    pictured = await platform.send(to, line("Old", image=STILL))
    plain, other = [await platform.send(to, line("Old")) for _ in range(2)]

    platform = TelegramPlatform(api, asyncio.get_running_loop())

    await platform.edit(to, Sent(pictured.id), line("New"))
    await platform.edit(to, Sent(plain.id, STILL.name), line("New"))
    await platform.edit(to, Sent(other.id, STILL.name), line("New", image=STILL))

    assert [(m.text, m.media.name) for m in group.messages] == [("New", BLANK)] * 2 + [("New", STILL.name)]


async def test_an_edit_that_changes_nothing_succeeds(platform, to):
    sent = await platform.send(to, line("Same"))

    assert await platform.edit(to, sent, line("Same")) == sent


async def test_a_text_too_long_for_a_caption_needs_a_new_message(platform, group, to):
    sent = await platform.send(to, line("Short", image=STILL))

    with pytest.raises(MessageGone):
        await platform.edit(to, sent, line("x" * 1025))
    assert not group.messages


async def test_a_picture_that_is_no_longer_true_gives_way_to_a_blank(telegram, platform, group, to):
    sent = await platform.send(to, line("Cards"))
    shown = []
    for image in (FLOURISH, None, None, STILL, FLOURISH, None):
        sent = await platform.edit(to, sent, line(f"Step {len(shown)}", image=image))
        shown.append(group.last.media.name)

    assert shown == [FLOURISH.name, BLANK, BLANK, STILL.name, FLOURISH.name, BLANK]
    assert (telegram.uploads, telegram.errors) == ([FLOURISH.name, BLANK, STILL.name], [])


@pytest.mark.parametrize("bare", [True, False])
async def test_a_message_whose_picture_cannot_be_replaced_is_deleted(platform, group, to, bare):
    sent = await platform.send(to, line("Bomb", image=FLOURISH))
    group.allows = {"animation"}

    with pytest.raises(MessageGone):
        await platform.edit(to, sent, line("New cards", bare=bare))
    assert not group.messages


async def test_new_text_does_not_wait_for_a_blank_that_will_not_upload(telegram, platform, group, to):
    sent = await platform.send(to, line("Bomb", image=FLOURISH))
    telegram.hang(UPLOADS)

    with pytest.raises(MessageGone):
        await platform.edit(to, sent, line("New cards"))
    assert not group.messages


@pytest.mark.parametrize("before", [None, BADGE])
async def test_a_picture_whose_answer_was_lost_does_not_stay(telegram, platform, group, to, before):
    sent = await platform.send(to, line("Cards", image=before))
    telegram.fail(applied=True)
    with pytest.raises(Unavailable):
        await platform.edit(to, sent, line("Bomb", image=FLOURISH))

    await platform.edit(to, sent, line("New cards", image=before))

    assert group.last.media.name == (before.name if before else BLANK)


async def test_an_upload_has_time_to_be_slow_but_not_to_hang(telegram, platform, group, to):
    telegram.slow(UPLOADS, by=14, times=1)
    await platform.send(to, line("Result", image=STILL))
    telegram.hang(UPLOADS)

    with pytest.raises(Unavailable):
        await asyncio.wait_for(platform.send(to, line("Result", image=STILL)), 16)
    assert len(group.messages) == 1


async def test_an_upload_that_hangs_in_a_dm_does_not_hold_up_that_picture_in_a_group(telegram, platform, to):
    mei = telegram.user("Mei")
    telegram.hang(UPLOADS, chat=mei.dm)
    in_dm = asyncio.create_task(platform.send(Address(mei.key, private=True), line("Bomb", image=FLOURISH)))
    await asyncio.sleep(0.1)

    await asyncio.wait_for(platform.send(to, line("Bomb", image=FLOURISH)), 2)

    telegram.mend()
    await in_dm


@pytest.mark.parametrize("arrived", [True, False])
@pytest.mark.parametrize("talk", [0, 3])
async def test_a_picture_whose_send_went_unanswered_is_posted_once(
    telegram, platform, group, to, arrived, talk
):
    mei, group.bot_is_admin = telegram.user("Mei"), True
    await platform.send(to, line("Table"))
    said = [mei.says(group, "666") for _ in range(talk)]
    result = line("Result", image=STILL, buttons=((Button("Details", "1:::verify"),),))._replace(nonce="1")
    telegram.hang(UPLOADS, applied=arrived, times=1)
    with pytest.raises(Unavailable):
        await platform.send(to, result)

    sent = await platform.send(to, result._replace(image=None))

    assert [message.text for message in group.history] == ["Table", "Result"]
    assert (sent.id, group.last.labels) == (str(group.last.id), ["Details"])
    assert not any(message.deleted for message in said)


async def test_another_message_is_never_taken_for_the_one_that_went_unanswered(telegram, platform, group, to):
    await platform.send(to, line("Table"))
    telegram.fail(UPLOADS)
    with pytest.raises(Unavailable):
        await platform.send(to, line("Result", image=STILL)._replace(nonce="1"))

    await platform.send(to, line("Answer"))
    await platform.send(to, line("Result")._replace(nonce="1"))

    assert [message.text for message in group.messages] == ["Table", "Answer", "Result"]


async def test_a_message_too_old_to_delete_loses_its_buttons(telegram, platform, group, to):
    sent = await platform.send(to, line("Table", buttons=((Button("Join", "1:::join"),),)))
    telegram.fail("deleteMessage", 400, "Bad Request: message can't be deleted for everyone")

    await platform.delete(to, sent)

    assert (group.last.text, group.last.buttons) == ("Table", [])


async def test_a_group_without_reactions_is_asked_for_one_once_an_hour(telegram, platform, group, to):
    typed = telegram.user("Mei").says(group, "/bet 100")
    group.allows_reactions = False
    for _ in range(3):
        with pytest.raises(Rejected):
            await platform.react(to, str(typed.id))
    group.allows_reactions = True
    await asyncio.sleep(3600)
    await platform.react(to, str(typed.id))

    assert telegram.calls["setMessageReaction"] == 2 and group.reactions[typed]


async def test_a_file_goes_as_a_document(platform, group, to):
    await platform.send(to, line("The record", file=File("round.json", b"{}")))

    assert (group.last.text, group.last.media.name, group.last.media.data) == (
        "The record",
        "round.json",
        b"{}",
    )


async def test_where_pictures_are_forbidden_the_bare_form_passes(platform, group, to):
    group.allows_media = False

    with pytest.raises(TooRich):
        await platform.send(to, line("Result", image=STILL))
    group.telegram.fail("sendPhoto", 200)
    with pytest.raises(TooRich):
        await platform.send(to, line("Result", image=STILL))
    await platform.send(to, line("Result", image=STILL, bare=True, file=File("a.json", b"{}")))

    assert (group.last.text, group.last.media) == ("Result", None)


@pytest.mark.parametrize(
    ("code", "description", "expected"),
    [
        (429, "", SlowDown),
        (502, "", Unavailable),
        (0, "", Unavailable),
        (401, "Unauthorized", Unavailable),
        (404, "Not Found", MessageGone),
        (403, "Forbidden: bot was kicked from the supergroup chat", Unreachable),
        (400, "Bad Request: chat not found", Unreachable),
        (400, "Bad Request: TOPIC_CLOSED", Unreachable),
        (400, "Bad Request: not enough rights to send text messages to the chat", Unreachable),
        (400, "Bad Request: message to edit not found", MessageGone),
        (400, "Bad Request: Message not found", MessageGone),
        (400, "Bad Request: message media can't be edited", MessageGone),
        (400, "Bad Request: have no write access to the chat", Unreachable),
        (400, "Bad Request: BUTTON_URL_INVALID", Rejected),
    ],
)
async def test_each_refusal_has_its_meaning(telegram, platform, to, code, description, expected):
    telegram.fail(code=code, description=description)

    with pytest.raises(expected) as caught:
        await platform.edit(to, Sent("1"), line("Table"))

    assert telegram.token not in str(caught.value)


@pytest.mark.parametrize(
    ("description", "reason"),
    [
        ("BUTTON_DATA_INVALID", "Button_data_invalid (400)"),
        ('can\'t parse entities: bad tag "Mei 4♠" at 7', "Can't parse entities: bad tag … at 7 (400)"),
        (
            "inline keyboard button URL 'http://a/#key' is invalid",
            "Inline keyboard button url … is invalid (400)",
        ),
    ],
)
async def test_a_refusal_gives_its_code_and_reason_but_no_content(
    telegram, platform, to, description, reason
):
    telegram.fail(code=400, description=f"Bad Request: {description}")

    with pytest.raises(Rejected) as caught:
        await platform.send(to, line("Table"))

    assert str(caught.value) == reason


@pytest.mark.parametrize("timedelta", ["0", "1"])
async def test_a_429_says_how_long_to_wait(telegram, platform, to, monkeypatch, timedelta):
    monkeypatch.setenv("PTB_TIMEDELTA", timedelta)
    telegram.fail(code=429, retry_after=41)

    with pytest.raises(SlowDown) as caught:
        await platform.send(to, line("Table"))

    assert caught.value.seconds == 41


async def test_a_send_to_an_upgraded_group_names_the_new_one(telegram, platform):
    old = telegram.group(basic=True)
    new = old.upgrade(telegram.user("Mei"), announce=False)

    with pytest.raises(Moved) as caught:
        await platform.send(Address(old.key), line("Table"))

    assert caught.value.key == new.key


async def test_only_a_supergroup_has_links(platform):
    assert platform.link(Address("telegram:-1001234567890"), Sent("7")) == "https://t.me/c/1234567890/7"
    assert (
        platform.link(Address("telegram:-1001234567890", "3"), Sent("7")) == "https://t.me/c/1234567890/3/7"
    )
    assert platform.link(Address("telegram:-1001", "c3"), Sent("7")) == ""
    assert (
        platform.link(Address("telegram:-1000000000042", "c3"), Sent("7")) == "https://t.me/c/42/7?thread=3"
    )
    assert platform.link(Address("telegram:-1001234567890"), None) == ""
    assert platform.link(Address("telegram:-4567"), Sent("7")) == ""
