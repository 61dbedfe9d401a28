"""A personal link: only for its owner's eyes, never previewed, and as text where a button is refused."""

import logging

import pytest

from niuniu.chat.platform import Address, Outgoing
from niuniu.model.picture import Image
from niuniu.model.screen import Button, Reply, ReplyKind, Screen, Span
from tests.adapters.discord.wired import table_in

TICKET = "/t#a_b-c_d"
ACCEPTED = ["https://table.example" + TICKET, "http://192.168.1.20:8080" + TICKET]
REFUSED = ["http://localhost:8080" + TICKET, "http://[::1]:8080" + TICKET]


def screen_for(url):
    return Screen(((Span("Only for you."),),), ((Button("Open", url=url), Button("Help", "1:::help")),))


def check(message, url):
    assert (message.buttons.get("Open") == url, f"<{url}>" in message.text) == (
        url in ACCEPTED,
        url in REFUSED,
    )
    assert "Help" in message.buttons and not message.previews


@pytest.mark.parametrize("url", ACCEPTED + REFUSED)
@pytest.mark.parametrize("core_seconds", [0, 2])
async def test_a_link_reaches_only_whoever_asked_however_they_ask(bot, caplog, url, core_seconds):
    caplog.set_level(logging.INFO)
    [mei] = await bot.seat("Mei")
    table, panel = table_in(bot.channel), mei.ephemerals[-1]
    bot.answer_with(Reply(ReplyKind.SECRET, screen_for(url), turns_page=True, for_everyone=True))
    bot.slow_down(core_seconds)

    asked = [await mei.tap("join", table), await mei.slash("help"), await mei.slash("help", where=mei.dm)]
    await mei.click("1:::help", panel).send()
    await bot.wait(3)

    for message in (panel, *(interaction.replies[0] for interaction in asked)):
        assert message.viewer is mei or message.channel is mei.dm
        check(message, url)
    public = (event for event in bot.discord.events if not (event.only_for or event.channel.owner))
    assert not any(TICKET in event.text + "".join(event.data) for event in public)
    assert TICKET not in caplog.text
    assert ("50035 in components.0.components.0.url" in caplog.text) == (url in REFUSED)


@pytest.mark.parametrize("url", [ACCEPTED[0], REFUSED[0]])
@pytest.mark.parametrize("place", ["DM", "channel"])
async def test_a_link_outlasts_an_edit_and_costs_no_picture(bot, url, place):
    mei = bot.person("Mei")
    await mei.slash("balance")
    here = Address(bot.discord.server.key, bot.channel.id, viewer=mei.key)
    to = Address(mei.key, private=True) if place == "DM" else here
    message = Outgoing(screen_for(url), Image("code.png", b"png", animated=False, fixed=False))
    await bot.wait(1)

    sent = await bot.platform.send(to, message)
    check(shown := mei.sees()[0], url)
    await bot.platform.edit(to, sent, message._replace(same_buttons=True))

    check(shown, url)
    assert shown.files


async def test_an_address_in_the_text_is_not_previewed(bot):
    bot.answer_with(Reply(ReplyKind.SECRET, Screen(((Span("Open "), Span(ACCEPTED[0])),))))

    answer = (await bot.person("Mei").slash("help")).message

    assert ACCEPTED[0] in answer.text and not answer.previews
