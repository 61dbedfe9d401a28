"""The menu's sheets: set-up, the rules, the invitation and a moderator's tools."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.chromium import PLAIN_HOST

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_set_up_explains_what_is_chosen_and_cannot_end_the_table(party):
    mei, _ = await party.gather("Mei", "Raj")
    phone = await party.watch_as(mei, size=(320, 480))

    await phone.taps("Set up", "Supreme")

    await phone.sees("See four cards", "dialog")
    await expect(phone["dialog h3"]).to_have_text(["Game", "Play for", "Seats", "Pace"])
    await expect(phone["dialog"]).not_to_contain_text(re.compile("Malaysian|Finish"))
    await phone.taps("Done")
    await phone.sees("Supreme", "#round")


async def test_the_rules_give_the_pays_as_a_table(party):
    mei, _ = await party.gather("Mei", "Raj")
    phone = await party.watch_as(mei)
    await phone.taps("Menu", "Rules")
    await expect(phone[".pay-table li"].nth(2)).to_have_text("Niu niu ×3")
    await phone.taps("Close")

    await mei.says("language zh-Hans")
    await phone.taps("菜单")
    await phone.button(re.compile("规则")).click()
    await expect(phone[".pay-table li"].nth(2)).to_have_text(re.compile("牛牛 ?×3"))


async def test_a_setting_takes_any_number_in_its_range(party):
    mei, _ = await party.gather("Mei", "Raj")
    phone = await party.watch_as(mei)
    await phone.taps("Menu", "Manage room", "Settings", "Chips", re.compile("^Least bet: 10 "))

    await phone["dialog input"].fill("7")
    await phone.taps("Confirm")

    await phone.sees("Least bet is now 7", "dialog")


async def test_a_reset_asks_first(party):
    mei, _ = await party.gather("Mei", "Raj")
    phone = await party.watch_as(mei)
    await phone.taps("Menu", "Manage room", "Reset the table", "Cancel")
    await party.settle()
    assert mei.table["phase"] == "waiting"

    await phone.taps("Menu", "Manage room", "Reset the table", "Reset the table")
    await phone.reaches("closed")


async def test_the_invitation_follows_a_new_address(party):
    mei, raj = await party.gather("Mei", "Raj")
    phone, screen = await party.watch_as(mei), await party.watch_as(raj, "?view=public")

    await phone.taps("Menu", "Manage room", "New address", "New address")
    link = await phone["dialog input"].input_value()
    await expect(phone["dialog a"]).to_have_count(0)
    await phone.taps("Close", "Menu", "Invite")

    assert party.address not in link
    await expect(phone["dialog input"]).to_have_value(link)
    await expect(screen["#welcome .qr"]).to_have_attribute("src", re.compile(link.rpartition("/")[2]))


async def test_an_invitation_says_when_no_phone_can_follow_it(party):
    mei = await party.host("Mei")
    await mei.taps("Invite")
    await mei.sees("--lan", "dialog")

    party.origin = f"http://{PLAIN_HOST}:{party.port}"
    await party.restart()
    raj = await party.host("Raj")
    await raj.taps("Scan to join")
    await raj.sees("Scan it with a phone's camera", "dialog")
