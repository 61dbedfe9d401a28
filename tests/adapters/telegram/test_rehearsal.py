"""`niuniu doctor --chat telegram:ID`, against servers and groups that differ in what they allow."""

import asyncio

import pytest

from niuniu_adapters.faults import Fatal
from niuniu_adapters.rehearsal import Rehearsal
from niuniu_adapters.telegram import rehearse


async def rehearsed(telegram, chat, presser=None, place=None, on_panel=True):
    """The rehearsal, with the lines of its report."""
    lines, telegram.rate_limits = [], True
    rehearsal = Rehearsal(
        lines.append, press_seconds=30 if presser else 0, why_no_press="The bot is running."
    )
    running = asyncio.create_task(rehearse(telegram.token, chat, rehearsal, api_url=telegram.url))
    if presser:
        await presser.presses(await telegram.until(lambda: place.offering("Press me")), "Press me")
    if presser and on_panel and telegram.ephemerals:
        await presser.presses(await telegram.until(lambda: presser.view(place).offering("me too")), "me too")
    await running
    return rehearsal, lines


async def test_every_call_that_play_makes_is_rehearsed_and_nothing_is_left(telegram, group):
    host = telegram.user("Host")
    topic = group.topic("Cards", host)
    host.says(group, "/daily")

    rehearsal, lines = await rehearsed(telegram, f"{group.id}/{topic.topic_id}", host, topic)

    assert not rehearsal.failed and not [line for line in lines if line[0] in "!✗"], lines
    kinds = ("Text", "Caption", "Media")
    assert telegram.calls.keys() >= {
        *(f"edit{where}Message{kind}" for where in ("", "Ephemeral") for kind in kinds),
        *("sendMessage", "sendPhoto", "sendAnimation", "sendDocument", "setMessageReaction"),
        *("deleteMessage", "deleteEphemeralMessage", "answerCallbackQuery", "getUpdates", "getWebhookInfo"),
        *("getChatMember", "getChatAdministrators"),
    }
    assert len(telegram.presses) == 2 and all(press.answered for press in telegram.presses.values())
    assert not (host.view(topic).messages or group.messages or host.dm.messages or telegram.floods)
    assert telegram.updates[0]["message"]["text"] == "/daily"


async def test_the_burst_finds_out_if_panels_count_against_the_group(telegram, group):
    host, telegram.counts_ephemerals = telegram.user("Host"), True

    rehearsal, lines = await rehearsed(telegram, str(group.id), host, group)

    [warning] = [line for line in lines if line[0] in "!✗"]
    assert "25 times" in warning and "429" in warning and any("of 25 was refused" in line for line in lines)
    assert not (rehearsal.failed or host.view(group).messages)


async def test_a_panel_that_nobody_presses_is_still_dealt_to(telegram, group):
    rehearsal, lines = await rehearsed(telegram, str(group.id), telegram.user("Host"), group, on_panel=False)

    report = "\n".join(lines)
    assert not rehearsal.failed and "move it down: not tried" in report and "✓ Deal a picture" in report


async def test_what_play_can_do_without_is_only_a_warning(older_server, telegram, group):
    host = telegram.user("Host", dms=False)
    group.allows_reactions = group.answers_lookups = False

    rehearsal, lines = await rehearsed(telegram, str(group.id), host, group)

    warned = " ".join(line for line in lines if line.startswith("!"))
    assert not rehearsal.failed and not group.messages
    assert all(word in warned for word in ("ephemeral", "React", "member", "in private"))


async def test_beside_a_running_bot_no_update_is_fetched(telegram, group):
    group.allows = {"photo"}

    rehearsal, lines = await rehearsed(telegram, str(group.id))

    assert not telegram.calls["getUpdates"] and "The bot is running." in " ".join(lines)
    assert rehearsal.failed and all(
        "animation" in line or "document" in line for line in lines if "✗" in line
    )


@pytest.mark.parametrize(("backlog", "why"), [(0, "Nobody pressed"), (100, "Older updates")])
async def test_a_press_that_does_not_come_is_no_failure(telegram, group, backlog, why):
    for _ in range(backlog):
        telegram.user("Mei").says(group, "/daily")
    lines = []
    rehearsal = Rehearsal(lines.append, press_seconds=30)

    await rehearse(telegram.token, str(group.id), rehearsal, api_url=telegram.url)

    assert not rehearsal.failed and why in " ".join(lines) and not group.messages


async def test_a_wrong_chat_is_named(telegram):
    rehearsal, [line] = await rehearsed(telegram, "-100123")
    assert rehearsal.failed and "Chat not found" in line

    with pytest.raises(Fatal, match="no Telegram chat id"):
        await rehearsed(telegram, "@friends")
