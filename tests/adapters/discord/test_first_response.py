"""The one call that a press costs: tried again only while it can count, and with a picture if quick."""

import asyncio

import pytest

from niuniu.chat.platform import Address, Outgoing
from niuniu.model.picture import Image
from niuniu.model.screen import Button, File, Reply, ReplyKind, Screen, Span
from tests.adapters.discord.wired import TEXT

CALLBACK = "POST /interactions/*"


def show_pictures(bot, size=15_000, **traits):
    """Every answer has a new picture of so many bytes, and a button that turns its page."""
    screen = Screen(((Span("Your cards"),),), ((Button("Next", "1:::help"),),), alt="Five cards", **traits)
    bot.answer_with(Reply(ReplyKind.SECRET, screen, turns_page=True))

    async def with_picture(screen):
        return Outgoing(
            screen, Image(f"{bot.discord.new_id()}.png", bytes(size), animated=False, fixed=False)
        )

    bot.app.with_picture = with_picture


@pytest.mark.parametrize("fault", ["502", "lost"])
async def test_one_that_fails_once_is_shown_once(bot, fault):
    if fault == "lost":
        bot.discord.lose(CALLBACK)
    else:
        bot.discord.fail(CALLBACK, 502)
    mei = bot.person("Mei")

    await mei.slash("balance")
    await bot.wait(2)

    [answer] = mei.ephemerals
    assert "10,000" in answer.text


@pytest.mark.parametrize(("retry_after", "tries"), [(1, 2), (5, 1)])
async def test_a_429_is_waited_out_if_there_is_time_and_never_ignored(bot, retry_after, tries):
    fault = bot.discord.fail(CALLBACK, 429, retry_after=retry_after, seconds=retry_after)
    mei = bot.person("Mei")

    await mei.command("balance").start()
    await bot.wait(10)

    assert (fault.hits, bot.discord.interaction_calls, len(mei.ephemerals)) == (1, tries - 1, tries - 1)


@pytest.mark.parametrize("death", ["hung", "replayed"])
async def test_a_press_that_is_dead_is_not_answered_again(bot, death):
    await bot.seat("Mei")
    if death == "hung":
        fault = bot.discord.hang(CALLBACK)
    else:
        fault = bot.discord.fail(CALLBACK, 502, seconds=60)
        bot.discord.silence(seconds=10)

    await bot.person("Raj").button("join").start()
    await bot.wait(30)

    assert fault.hits == 1 and bot.channel.shows("Raj")


async def test_a_small_picture_comes_in_the_same_call_in_a_new_message_and_in_an_edit(bot):
    show_pictures(bot)
    mei = bot.person("Mei")

    panel = (await mei.slash("hand")).message
    first = list(panel.files)
    await mei.press("Next")
    await bot.wait(1)

    assert len(first) == len(panel.files) == 1 and first != list(panel.files)
    assert (bot.discord.interaction_calls, panel.alts) == (2, ["Five cards"])


@pytest.mark.parametrize("upload", ["works", "hangs", "is forbidden"])
async def test_a_panel_that_no_press_can_carry_has_its_picture_in_one_call_or_goes_without(bot, upload):
    mei, fake = bot.person("Mei"), bot.discord
    await mei.slash("balance")
    await bot.wait(1)
    if upload == "hangs":
        fake.hang(uploads=True)
    elif upload == "is forbidden":
        fake.fail("*", 403, code=50013, uploads=True)
    cards = TEXT._replace(image=Image("cards.png", bytes(15_000), animated=False, fixed=False))

    sent = await bot.platform.send(Address(fake.server.key, bot.channel.id, viewer=mei.key), cards)

    _, panel = mei.ephemerals
    assert (sent.image, *panel.files) == (("cards.png", "cards.png") if upload == "works" else ("",))
    assert fake.interaction_calls == 2


async def test_a_large_picture_follows_the_text(bot):
    show_pictures(bot, size=300_000)
    bot.discord.slow(by=3, uploads=True)

    panel = (await bot.person("Mei").slash("hand")).message
    assert not panel.files

    await bot.wait(4)
    assert panel.files


@pytest.mark.parametrize("pressed", [False, True])
@pytest.mark.parametrize("upload", ["hangs", "is slow", "is answered late", "is refused", "is forbidden"])
async def test_text_comes_in_time_whatever_becomes_of_the_upload(bot, upload, pressed):
    show_pictures(bot)
    mei, fake = bot.person("Mei"), bot.discord
    if pressed:
        await mei.slash("hand")
    fault = {
        "hangs": lambda: fake.hang(uploads=True),
        "is slow": lambda: fake.slow(by=2, uploads=True),
        "is answered late": lambda: fake.slow(by=2, after=True, uploads=True),
        "is refused": lambda: fake.fail("*", 400, code=20009, uploads=True),
        "is forbidden": lambda: fake.fail("*", 403, code=50013, uploads=True),
    }[upload]()

    answer = await (mei.press("Next") if pressed else mei.slash("hand"))
    await bot.wait(10)

    [panel] = mei.ephemerals
    assert (answer.response, panel.text, fault.hits) == (7 if pressed else 4, "Your cards", 1)
    assert not panel.files


async def test_after_a_failed_upload_answers_do_not_wait_for_another_for_a_minute(bot):
    show_pictures(bot)
    mei, fault = bot.person("Mei"), bot.discord.hang(uploads=True)

    for _ in range(3):
        await mei.slash("hand")
        await bot.wait(1)
    await mei.press("Next")
    assert fault.hits == 1

    fault.end()
    await bot.wait(61)
    assert (await mei.slash("hand")).message.files


async def test_a_file_that_was_asked_for_is_not_given_up_with_the_first_response(bot):
    show_pictures(bot, file=File("round.json", b"{}"))
    bot.discord.slow(by=2, uploads=True)

    answer = await bot.person("Mei").slash("verify")
    await bot.wait(5)

    assert "round.json" in answer.message.files


async def test_in_a_crowd_pictures_are_dropped_and_not_answers(bot):
    show_pictures(bot)
    people = [bot.person(f"Player {n}") for n in range(60)]
    bot.slow_down(0.1)

    answers = await asyncio.gather(*(person.slash("hand") for person in people))

    assert [(answer.response, answer.message.files) for answer in answers] == [(4, {})] * 60
