"""Starting, stopping, repeated updates, and what the host is told."""

import asyncio
import logging
import traceback
from contextlib import contextmanager

import pytest

from niuniu.app import App
from niuniu_adapters.faults import Fatal, Offline
from niuniu_adapters.telegram import inspect, serve
from tests.adapters.telegram.stage import CARD
from tests.fakes.telegram import FakeTelegram

WRONG_TOKEN = "7000000002:AAWrongTokenThatMustStayOutOfLogs"


@pytest.fixture
async def second_app(tmp_path, stage):
    app = await App.open(tmp_path / "second.db", clock=stage.clock)
    yield app
    await app.close()


@contextmanager
def slow_commits(stage):
    """The core answers nothing until the block ends."""
    handle, released = stage.app.handle, asyncio.Event()

    async def held(request, **details):
        await released.wait()
        return await handle(request, **details)

    stage.app.handle = held
    yield
    released.set()


async def test_an_update_that_comes_twice_counts_once_even_across_a_restart(stage):
    [mei], telegram = stage.people(1), stage.telegram
    await stage.say(mei, "/open hundred")
    mei.says(stage.group, "/bet west 50")
    updates = [telegram.last_update]
    await mei.presses(stage.group, "pile")
    updates.append(telegram.last_update)
    held = stage.held()

    for _ in range(2):
        for update in updates:
            telegram.push(**update)
        await stage.settle()
        await stage.restart()

    assert len(stage.handled) == 7 and stage.held() == held > 0


async def test_two_peoples_ephemeral_commands_are_not_taken_for_one(stage):
    for person in stage.people(2):
        assert person.says(stage.group, "/road").only_for
    await stage.settle()

    assert len({request.id for request, _ in stage.handled}) == 2


async def test_an_update_is_not_confirmed_until_it_is_committed(stage):
    with slow_commits(stage):
        stage.telegram.user("Mei").says(stage.group, "/join")
        await stage.wait(5)

        assert len(stage.telegram.updates) == 1
    await stage.wait(5)
    assert len(stage.handled) == 1 and not stage.telegram.updates


async def test_updates_behind_a_slow_commit_are_fetched_all_together(stage):
    people, handle = stage.people(5), stage.app.handle

    async def slow_for_mei(request, **details):
        await asyncio.sleep(3 * (request.person.name == "Mei"))
        return await handle(request, **details)

    stage.app.handle = slow_for_mei
    for person in people:
        person.says(stage.group, "/daily")
        await stage.wait(0.1)
    await stage.wait(0.2)

    assert stage.balances().keys() == {"Raj", "Ana", "Tom", "Zoe"}


async def test_a_shorter_batch_does_not_make_the_rest_new_again(stage):
    telegram, people = stage.telegram, stage.people(2)
    await stage.say(people[0], "/open hundred")
    with slow_commits(stage):
        for person in people:
            person.presses(stage.group, "pile")
        for telegram.batch in (100, 1, 100):
            await stage.wait(2)

    await stage.wait(1)
    await stage.restart()

    assert telegram.calls["answerCallbackQuery"] == 2


async def test_a_server_that_does_not_hold_polls_is_not_hammered(stage):
    telegram = stage.telegram
    telegram.holds_polls, polls = False, telegram.calls["getUpdates"]

    await stage.say(telegram.user("Mei"), "/join")

    assert stage.tables() and telegram.calls["getUpdates"] <= polls + 25


async def test_an_update_of_an_unknown_shape_stops_nothing(stage, expect_errors):
    stage.telegram.push(message={"text": "/join"})

    assert "10,000" in (await stage.ask(stage.telegram.user("Mei"), "/balance")).text
    assert len(expect_errors) == 1


async def test_a_restart_resumes_the_round_under_the_same_buttons(stage):
    people = stage.people(2)
    await stage.deal(people)
    table, cards = stage.group.last, CARD.findall((await stage.tap(people[0], "hand")).toast)

    await stage.restart()

    assert len(cards) == 5 and CARD.findall((await people[0].presses(table, "hand")).toast) == cards
    await stage.result()


async def test_stopping_answers_what_is_in_hand_and_leaves_no_task(stage):
    [mei], telegram = stage.people(1), stage.telegram
    await stage.say(mei, "/open hundred")
    telegram.slow("answerCallbackQuery", 1)
    press = mei.presses(stage.group, "pile")
    await stage.settle()

    await stage.stop()

    ours = [task for task in asyncio.all_tasks() if "niuniu" in task.get_coro().cr_code.co_filename]
    assert press.answered and not ours and not telegram.updates
    await stage.start()


async def test_every_call_and_every_429_is_counted(stage):
    telegram = stage.telegram
    telegram.fail(code=429)
    await stage.deal(stage.people(2))

    counts = stage.app.counts("telegram")
    assert (counts.calls, counts.rate_limited) == (len(telegram.log), 1)


async def test_a_second_copy_gives_way_to_the_first(stage, second_app):
    await stage.wait(60)

    with pytest.raises(Fatal, match="already polling"):
        await serve(second_app, stage.telegram.token, api_url=stage.telegram.url)

    assert "10,000" in (await stage.ask(stage.telegram.user("Mei"), "/balance")).text


async def test_of_two_copies_that_start_together_exactly_one_stops(stage, second_app):
    await stage.stop()
    stage.app, telegram = await App.open(stage.path, clock=stage.clock), stage.telegram
    copies = [
        asyncio.create_task(serve(app, telegram.token, api_url=telegram.url))
        for app in (stage.app, second_app)
    ]

    [stopped], [stage.serving] = await asyncio.wait(copies, return_when=asyncio.FIRST_COMPLETED)

    assert "already polling" in str(stopped.exception())
    telegram.user("Mei").says(stage.group, "/balance")
    await stage.wait_for(lambda: stage.group.history or stage.group.ephemeral_history)
    await stage.stop()
    await stage.start()


async def test_a_rival_that_will_not_give_way_is_reported(stage, second_app):
    async with FakeTelegram() as telegram:
        serving = asyncio.create_task(serve(second_app, telegram.token, api_url=telegram.url))
        await telegram.until(lambda: telegram.polling)
        await stage.wait(60)
        telegram.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request", times=9)

        with pytest.raises(Fatal, match="Stop the other copy"):
            await serving


async def test_an_old_webhook_or_a_failing_menu_does_not_stop_the_start(stage):
    await stage.stop()
    stage.telegram.webhook = True
    stage.telegram.fail("setMyCommands", 429)
    await stage.start()

    assert "10,000" in (await stage.ask(stage.telegram.user("Mei"), "/balance")).text


async def test_a_webhook_set_while_we_run_is_left_alone_and_reported(stage, second_app):
    async with FakeTelegram() as telegram:
        serving = asyncio.create_task(serve(second_app, telegram.token, api_url=telegram.url))
        await telegram.until(lambda: telegram.polling)
        telegram.fail("getUpdates", 409, "Conflict: terminated by setWebhook request")

        with pytest.raises(Fatal, match="has set a webhook"):
            await serving


async def test_a_server_with_few_methods_is_enough(stage):
    await stage.stop()
    telegram, stage.rules["pictures"] = stage.telegram, "still"
    lacking = (
        "getWebhookInfo",
        "setMessageReaction",
        "deleteWebhook",
        "setMyCommands",
        "sendPhoto",
        "editMessageMedia",
        "deleteMessage",
    )
    telegram.fail(lacking, 404, "Not Found", times=float("inf"))
    telegram.fail(("getChatMember", "getChatAdministrators"), 200, times=float("inf"))
    await stage.start()
    people = stage.people(2)

    assert (await stage.ask(people[0], "/start")).button("join")
    await stage.deal(people)
    await stage.result()

    assert CARD.search(people[0].dm.text)


async def test_a_short_token_is_hidden_without_garbling_the_rest():
    async with FakeTelegram(token="1:e") as telegram:
        telegram.fail(None, 400, "Bad Request: the server refused /bot1:e/getMe")

        with pytest.raises(Offline, match=r"The server refused /bot\[hidden]/getme"):
            await inspect(telegram.token, api_url=telegram.url)


async def test_no_log_holds_the_token_or_a_card_even_at_debug(stage, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.INFO, "aiosqlite")
    await stage.restart()
    stage.telegram.fail(code=502)
    stage.telegram.fail(code=0)

    await stage.deal(stage.people(2))

    assert "502" in caplog.text
    assert stage.telegram.token.partition(":")[2] not in caplog.text and not CARD.search(caplog.text)


@pytest.mark.parametrize("token", [WRONG_TOKEN, "NoColonInThisToken", "7:Has a space"])
async def test_a_wrong_token_is_named_but_never_shown(stage, second_app, token):
    for attempt in (inspect, lambda *args, **options: serve(second_app, *args, **options)):
        with pytest.raises(Fatal, match=r"TELEGRAM_TOKEN.*@BotFather") as caught:
            await attempt(token, api_url=stage.telegram.url)

        assert token not in "".join(traceback.format_exception(caught.value))


async def test_an_address_that_is_not_telegram_is_a_reason_to_try_later():
    async with FakeTelegram() as telegram:
        telegram.fail(None, 502)
        telegram.fail(None, 0, times=2)
        for url in (telegram.url, telegram.url, telegram.url.replace("http", "ftp")):
            with pytest.raises(Offline, match="TELEGRAM_API_URL") as caught:
                await inspect(telegram.token, api_url=url)

            assert telegram.token not in "".join(traceback.format_exception(caught.value))


async def test_the_proxy_in_the_environment_is_used(monkeypatch):
    async with FakeTelegram() as proxy, FakeTelegram() as telegram:
        monkeypatch.setenv("http_proxy", proxy.url)
        await inspect(telegram.token, api_url=telegram.url)
        monkeypatch.setenv("no_proxy", "")
        await inspect(telegram.token, api_url=telegram.url)

    assert telegram.calls == proxy.calls == {"getMe": 1}


async def test_inspect_says_how_to_mend_botfathers_settings():
    async with FakeTelegram() as telegram:
        fine = await inspect(telegram.token, api_url=f"{telegram.url}/")
        telegram.privacy_mode = telegram.can_join_groups = False
        faulty = await inspect(telegram.token, api_url=telegram.url)

    assert fine.name == "@NiuNiuBot"
    assert "startgroup" in fine.notes[0] and "Privacy mode is on" in fine.notes[1]
    assert "/setjoingroups" in faulty.notes[0] and "/setprivacy" in faulty.notes[1]
