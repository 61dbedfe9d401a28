"""`niuniu doctor --chat discord:CHANNEL`, against the stand-in."""

import asyncio

import pytest

from niuniu_adapters.discord import rehearse
from niuniu_adapters.faults import Fatal
from niuniu_adapters.rehearsal import Rehearsal
from tests.fakes.discord import FakeDiscord
from tests.fakes.discord_world import ATTACH, SEND, USUAL


@pytest.fixture
async def fake():
    async with FakeDiscord(clock=asyncio.get_running_loop(), round_trip=0.05) as fake:
        yield fake


async def report(fake, channel_id, press_seconds=0):
    """Its lines, by their first character: ✓ passed, ✗ failed, ! failed but optional, - not tried."""
    lines = []
    await rehearse(fake.token, channel_id, Rehearsal(lines.append, press_seconds), api_url=fake.api_url)
    assert fake.token not in "".join(lines) and "interaction-" not in "".join(lines)
    return {mark: [line for line in lines if line.startswith(mark)] for mark in "✓✗!-"}


async def test_with_a_host_who_presses_every_kind_of_call_is_made_and_nothing_is_left(fake):
    host = fake.person("Host")
    rehearsal = asyncio.create_task(report(fake, fake.general.id, press_seconds=30))

    presses = []
    for number in (1, 2, 3):
        await fake.until(lambda n=number: any(f"Press {n} of 3" in m.text for m in host.sees()), 120)
        await asyncio.sleep(1)
        presses.append(await host.press("Press me"))
    lines = await rehearsal

    assert lines["✗"] == lines["!"] == lines["-"] == []
    assert [press.response for press in presses] == [4, 7, 6]
    new = [event for event in host.seen() if event.kind == "new"]
    assert {(event.channel, event.only_for) for event in new} == {
        (fake.general, None),
        (fake.general, host),
        (host.dm, None),
    }
    assert any(event.pinged for event in new) and fake.shards[0].heartbeats
    assert not host.sees() and not fake.refused
    panel = [event for event in host.seen() if event.message is presses[0].replies[0]]
    assert [bool(event.files) for event in panel[:3]] == [False, True, True]
    assert sum("Edit " in event.text for event in panel) == 8


async def test_a_picture_that_a_press_cannot_carry_is_reported(fake):
    host = fake.person("Host")
    fake.fail("POST /interactions/*", 400, code=20009, uploads=True)
    rehearsal = asyncio.create_task(report(fake, fake.general.id, press_seconds=30))

    for number in (1, 2, 3):
        await fake.until(lambda n=number: any(f"Press {n} of 3" in m.text for m in host.sees()), 120)
        await asyncio.sleep(1)
        await host.press("Press me")

    [failure] = (await rehearsal)["✗"]
    assert "press on the panel" in failure and not host.sees()


async def test_without_presses_no_session_is_opened(fake):
    thread = await fake.add_thread("cards")
    thread.parent.permissions = USUAL & ~SEND  # Only its threads are open.

    lines = await report(fake, thread.id)

    assert (len(lines["✗"]), len(lines["-"]), fake.identifies_left) == (0, 1, 1000)


async def test_a_host_who_does_not_press_leaves_no_button_behind(fake):
    lines = await report(fake, fake.general.id, press_seconds=5)

    assert "Nobody pressed" in lines["-"][0]
    assert not fake.general.messages


async def test_a_missing_permission_is_named(fake):
    fake.general.permissions = USUAL & ~ATTACH

    lines = await report(fake, fake.general.id)

    assert "lacks Attach Files" in lines["✗"][0]


async def test_a_place_that_takes_no_messages_is_explained(fake):
    forum = await fake.add_channel("games", forum=True)
    private = await fake.add_thread("cards", private=True)

    for channel_id, cause in (("1", "gone"), (forum.id, "takes messages"), (private.id, "cannot see")):
        [failure] = (await report(fake, channel_id))["✗"]
        assert cause in failure
    with pytest.raises(Fatal, match="Copy Channel ID"):
        await report(fake, "#general")
