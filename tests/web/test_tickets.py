"""Personal links: who gets one, what it opens, and what takes that back."""

import pytest

from niuniu.model.clock import MINUTE
from niuniu.model.request import Group
from niuniu.model.screen import ReplyKind
from tests.chat.service import SCARCE, panels_of, serve, table_of, tap
from tests.room import GROUP
from tests.web.house import address_in, link_in


async def test_without_an_address_nothing_offers_the_browser(room):
    mei, _ = await room.seat("Mei", "Raj")

    assert "web" not in (*room.message("7").commands, *(await mei.says("start")).commands)
    assert "NIUNIU_WEB_URL" in await mei.says("web") and not room.sql("SELECT * FROM tickets")


async def test_the_greeting_the_table_and_the_panel_give_a_link_to_ones_own_seat(house):
    await serve(house)
    mei, raj = await house.seat("Mei", "Raj")
    await tap(raj, "bet 10", table_of(house))
    assert "web" in (await mei.says("start")).commands and "web" in panels_of(raj, in_group=True)[-1].commands

    heard = await tap(raj, "web", table_of(house))
    link, browser = link_in(heard.screen), house.browser()
    assert heard.reply.kind is ReplyKind.SECRET and link.startswith(f"{house.origin}/t/")
    ticket = link.partition("#")[2]
    assert ticket not in repr((heard.reply.public, heard.reply.brief, house.sql("SELECT * FROM tickets")))
    assert (await browser.get(f"/api/v1/tables/{address_in(link)}")).json["room"] is False
    assert (await browser.post(f"tables/{address_in(link)}/guests", name="X")).status == 404

    assert (await browser.follows(link)).json == {"table": address_in(link)}
    tab = await browser.open(address_in(link))
    assert tab.table["cards"] == list(raj.cards)
    assert tab.table["me"] == {"id": raj.id, "name": "Raj", "chips": 10_000, "moderator": False}


async def test_where_no_private_answer_is_possible_no_link_is_made(house):
    await serve(house, SCARCE, ephemerals=False)
    mei = house.person("Mei")

    assert "private chat" in await mei.says("web") and not house.sql("SELECT * FROM tickets")
    await mei.at(group=None).says("start")
    assert link_in((await mei.says("web")).screen)


async def test_a_link_that_is_used_old_or_altered_opens_nothing_and_says_how_to_get_another(house):
    await serve(house)
    used, old, fresh = [link_in((await house.person("Mei").says("web")).screen) for _ in range(3)]
    await house.browser().follows(used)
    stranger = house.browser()

    for link in (used, fresh[:-1], fresh + "x", "#"):
        refusal = await stranger.follows(link)
        assert refusal.error == (403, "bad-ticket") and "Open the table" in refusal.json["text"]
    await house.wait(10 * MINUTE + 1)
    assert (await stranger.follows(old)).status == 403
    assert (await stranger.get(f"/api/v1/tables/{address_in(used)}")).status == 403


async def test_a_ticket_opens_only_its_own_table_also_after_an_upgrade_and_a_restart(house):
    await serve(house)
    mei, browser = house.person("Mei"), house.browser()
    await mei.says("join")
    here, there = [link_in((await at.says("web")).screen) for at in (mei, mei.at("8"))]
    await house.app.community_moved(GROUP.key, "chat:2")
    await house.restart()

    await browser.follows(here)
    tab = await browser.open(address_in(here))
    assert (await tab.says("robot add"))["ok"] and len(house.table(group=Group("chat:2")).play.seated) == 2
    assert (await browser.get(f"/api/v1/tables/{address_in(there)}")).status == 403


async def test_anothers_ticket_asks_before_it_replaces_who_the_browser_is(house):
    await serve(house)
    meis, rajs = [link_in((await house.person(name).says("web")).screen) for name in ("Mei", "Raj")]
    browser, table = house.browser(), f"/api/v1/tables/{address_in(meis)}"
    await browser.follows(meis)
    cookie, tab = browser.cookie, await browser.open(address_in(meis))

    asked = await browser.follows(rajs)
    assert (
        asked.error == (409, "other-identity") and "Mei" in asked.json["text"] and "Raj" in asked.json["text"]
    )
    assert (await browser.follows(rajs, replace=True)).status == 200
    assert (await browser.get(table)).json["me"]["name"] == "Raj" and browser.cookie != cookie
    assert (await house.browser(cookies={"niuniu": cookie}).get(table)).status == 403
    await tab.until(lambda: tab.of_type("closed"))


ENDINGS = {
    "web off": lambda house, mei: mei.says("web off"),
    "forgetme": lambda house, mei: mei.says("forgetme yes"),
    "a bar": lambda house, mei: house.moderator.says("bar", to=mei),
    "leaving the group": lambda house, mei: house.app.person_left(GROUP.key, mei.person.key),
    "the bot's removal": lambda house, mei: house.app.channel_lost(GROUP.key, None),
}


@pytest.mark.parametrize("ending", ENDINGS)
async def test_each_of_these_ends_sessions_and_tickets_and_closes_sockets(house, ending):
    await serve(house)
    mei = house.person("Mei")
    tab, spare = await house.opens(mei), link_in((await mei.says("web")).screen)

    await ENDINGS[ending](house, mei)

    await tab.until(lambda: tab.of_type("closed"))
    assert (await tab.browser.get(f"/api/v1/tables/{address_in(spare)}")).status == 403
    assert (await house.browser().follows(spare)).status == 403


async def test_connecting_and_staking_need_recent_proof_which_stands_while_the_platform_is_down(house):
    service = await serve(house, bet_seconds=600, idle_minutes=60)
    _, raj, ana, bo = await house.seat("Mei", "Raj", "Ana", "Bo")
    tabs = [await house.opens(person) for person in (raj, ana, bo)]
    await house.restart(down=6 * MINUTE)
    service.members = {raj.person.key: True, ana.person.key: False, bo.person.key: False}

    assert (await tabs[0].browser.open(house.address)).table["me"]["name"] == "Raj"
    with pytest.raises(Exception, match="403"):
        await tabs[1].browser.open(house.address)
    house.app.platform_down("chat")
    assert (await (await tabs[2].browser.open(house.address)).says("bet 10"))["ok"]


async def test_a_rooms_moderator_replaces_its_address_and_gives_a_guest_their_place_back(house):
    mei, raj = await house.sit_down("Mei", "Raj")
    assert (await raj.says("web address"))["code"] == "moderators-only"
    old, new = house.address, address_in((await mei.says("web address"))["link"])
    assert (await house.browser().post(f"tables/{old}/guests", name="X")).status == 404
    assert (await raj.browser.get(f"/api/v1/tables/{old}")).json["invite"].endswith(new)

    link, phone = (await mei.presses(await mei.says("web guest"), "Raj"))["link"], house.browser()
    await raj.says("bet 10")
    assert (await phone.follows(link)).error == (409, "holds-cards")
    for tab in (raj, mei):
        await tab.says("auto")
    assert (await phone.follows(link)).json == {"table": new}

    await raj.until(lambda: raj.of_type("closed"))
    assert "Raj" in (await mei.until(lambda: mei.of_type("notice")))[0]["text"]
    assert (await phone.open(new)).table["me"]["name"] == "Raj"
    assert "made a link for Raj" in (await mei.says("log"))["text"]


async def test_a_guests_web_off_spares_the_browser_that_says_it(house):
    mei, tablet = await house.make_room(), house.browser()
    await tablet.follows((await mei.says("web"))["link"])
    other = await tablet.open(house.address)

    assert (await mei.says("web off"))["ok"]
    await other.until(lambda: other.of_type("closed"))
    assert (await mei.browser.open(house.address)).table["me"]["moderator"]


@pytest.mark.parametrize("where", ["a DM", "a disabled channel", "the page"])
async def test_web_off_is_answered_wherever_it_is_said(house, where):
    await serve(house)
    _, raj = await house.seat("Mei", "Raj")
    tab = await house.opens(raj)
    await house.moderator.says("reset" if where == "a DM" else "disable")

    if where == "the page":
        answer = (await tab.says("web off"))["text"]
    else:
        answer = await (raj.at(group=None) if where == "a DM" else raj).says("web off")

    await tab.reading
    assert "signed out" in answer and (await tab.browser.get(f"/api/v1/tables/{house.address}")).status == 403
