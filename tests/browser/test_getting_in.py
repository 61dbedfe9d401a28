"""From a link or the home page to a seat."""

import pytest
from playwright.async_api import expect

from tests.browser.chromium import PLAIN_HOST

pytestmark = pytest.mark.asyncio(loop_scope="session")

HOSTILE = ("<img src=x onerror=f()>", "</bdi><b>{name}$&")


async def test_a_first_hand_is_two_taps_from_home(party):
    party.rig(None, None, None, None, banker=1)
    phone = await party.phone(path="/", motion=True)

    await phone[".door.gold"].click()
    await phone.taps("Bet 10")

    assert all(await phone.cards())
    await expect(phone[".seat:not(.free)"]).to_have_count(4)
    await phone.taps("Arrange for me")
    await phone.sees_the_chips_paid()
    await expect(phone[".seat .net:not(:empty)"]).to_have_count(4)
    table = phone.page.url
    await phone.page.goto(party.origin)
    await phone[".room"].click()
    await expect(phone.page).to_have_url(table)


async def test_a_guest_is_seated_after_a_name_and_one_tap(party):
    mei = await party.host("Mei")
    await mei.taps("Invite")
    await expect(mei["dialog input"]).to_have_value(f"{party.origin}/t/{party.address}")
    assert await mei["dialog .qr"].evaluate("async image => (await image.decode(), image.naturalWidth)")
    await mei.taps("Close")

    raj = await party.visitor("Raj")

    await expect(raj[".seat.own .name"]).to_have_text("Raj")
    await expect(mei.seat("Raj")).to_be_visible()


async def test_a_ticket_waits_for_continue_and_works_once(party):
    await party.gather("Mei", "Raj")
    [(_, link)] = await party.app.browsers.moderators_links()
    preview, phone = await party.phone(), await party.phone()
    await preview.page.goto(link)
    await expect(preview.button("Continue")).to_be_visible()

    await phone.page.goto(link)
    await phone.taps("Continue")
    await expect(phone[".seat.own .name"]).to_have_text("Mei")
    assert "#" not in phone.page.url

    await preview.taps("Continue")
    await preview.sees("This link has been used", "#gate")
    await phone.page.goto(link)
    await phone.taps("Continue")
    await expect(phone[".seat.own .name"]).to_have_text("Mei")


async def test_anothers_ticket_asks_before_it_replaces_who_one_is(party):
    _, raj = await party.gather("Mei", "Raj")
    phone = await party.watch_as(raj)
    [(_, link)] = await party.app.browsers.moderators_links()

    await phone.page.goto(link)
    await phone.taps("Continue")
    await phone.sees("Play as Mei instead?", "#gate")
    await phone.taps("Yes, change over")

    await expect(phone["#who"]).to_have_text("Mei")


async def test_an_unknown_address_says_so(party):
    phone = await party.phone(path="/t/nosuchtablehere")
    await phone.sees("There is no table at this address", "#gate")


async def test_plain_http_on_the_wifi_plays_and_shows_no_tick(party):
    party.origin = f"http://{PLAIN_HOST}:{party.port}"
    await party.restart()
    party.rig(None, None)
    mei = await party.host("Mei")
    assert await mei.page.evaluate("[isSecureContext, !!crypto.subtle]") == [False, False]
    await mei.taps("Invite", "Copy the link")
    await mei.sees("Copied", "dialog")
    await mei.taps("Close")
    raj = await party.visitor("Raj")

    await mei.taps("Deal")
    await raj.taps("Bet 100", "Arrange for me")
    await mei.taps("Arrange for me")

    await expect(raj[".seat.own .net"]).to_contain_text("00")
    await raj[".seat.own"].click()
    await raj.sees("vs Mei", "dialog")
    await expect(raj["#check"]).to_be_hidden()


async def test_hostile_names_stay_text(party):
    first, second = await party.gather(*HOSTILE, match=1)
    names = [tab.table["me"]["name"] for tab in (first, second)]
    assert all(name.startswith("<") for name in names)
    phone = await party.watch_as(first)
    await expect(phone[".seat:not(.free) .name"]).to_have_text(names)
    await phone.taps("Deal")
    await phone.sees("Waiting for \u2068</bdi>", "#prompt")
    await second.says("bet 1")
    await second.says("auto")
    await phone.taps("Arrange for me")

    await phone.sees(names[1], ".tally")
    await phone.taps("Menu", "Standings", "Close", "Menu", "Past rounds")
    await expect(phone["dialog .screen"]).to_be_visible()
    await expect(phone['img[src="x"], b']).to_have_count(0)
    await phone.page.goto(party.origin)
    await phone.sees(names[0], ".room")
