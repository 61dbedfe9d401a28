"""An answer with a link that lets its holder play as someone, which only they may see."""

import logging

import pytest

from niuniu.model.screen import Button, Reply, ReplyKind, Screen, Span

PUBLIC = "https://cards.example/t#Ticket123"
LOCAL = "http://localhost:8080/t#Ticket123"


def answer_with(stage, url):
    screen = Screen(((Span("Your link"),),), ((Button("Open the table", url=url),),))

    async def handle(request):
        return Reply(ReplyKind.SECRET, screen, "Your link", public=Screen(((Span("See your DMs"),),)))

    stage.app.handle = handle


def holding_the_ticket(messages):
    return [message for message in messages if "Ticket123" in f"{message.text} {message.keyboard}"]


@pytest.mark.parametrize("url", [PUBLIC, LOCAL])
@pytest.mark.parametrize("how", ["press", "typed", "DM"])
async def test_it_comes_in_private_as_a_button_or_else_as_text(stage, either_server, url, how, caplog):
    caplog.set_level(logging.DEBUG, "niuniu")
    [mei] = stage.people(1)
    await stage.say(mei, "/join")
    answer_with(stage, url)

    if how == "press":
        await stage.tap(mei, "how")
    else:
        mei.says(mei.dm if how == "DM" else stage.group, "/balance", publicly=True)
    await stage.wait(5)

    [link] = holding_the_ticket([*mei.view(stage.group).messages, *mei.dm.messages])
    assert link.only_for is mei if how == "press" and either_server else link.chat is mei.dm
    assert [button["url"] for button in link.buttons] == [url] if url == PUBLIC else link.text.endswith(url)
    assert not (link.previews or holding_the_ticket(stage.group.history) or "Ticket123" in caplog.text)


async def test_a_server_that_stops_having_ephemeral_messages_does_not_post_it(stage):
    [mei] = stage.people(1)
    await stage.say(mei, "/join")
    await stage.tap(mei, "how")
    answer_with(stage, PUBLIC)
    stage.telegram.ephemerals = False

    await mei.presses(stage.group.last, "how")
    await stage.wait(5)

    assert holding_the_ticket(mei.dm.messages) and not holding_the_ticket(stage.group.history)
