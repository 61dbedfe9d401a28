"""A room from its making to its erasing, through the routes and frames."""

import sqlite3
from contextlib import closing

from niuniu.model.clock import DAY, HOUR
from niuniu.store.prune import erase_removed, removed_communities
from niuniu.store.snapshot import snapshot


async def test_a_round_is_played_from_the_frames_alone(house):
    mei, raj = await house.sit_down("Mei", "Raj", kinds=["bull-1", "bull-9"])
    assert (raj.table["phase"], raj.table["seconds_left"], raj.table["cards"]) == ("betting", 20, [])
    assert raj.table["bets"] == {"low": 10, "high": 1000, "push": 0, "piles": None}
    assert "bet 100" in raj.moves and not [move for move in mei.moves if move.startswith("bet")]

    assert (await raj.says("bet 100", round=raj.table["round"]))["ok"]
    await house.settle()
    assert len(raj.table["cards"]) == 5 and len(raj.table["hints"]) == 10
    best = next(hint for hint in raj.table["hints"] if hint["kind"] == "bull-9")
    assert int(best["sum"].split(" = ")[1]) % 10 == 0
    await raj.says(f"arrange {best['text']}")
    await house.settle()
    assert mei.seats["Raj"]["hand"]["kind"] == "bull-9" and raj.seats["Mei"]["hand"] is None
    await mei.says("auto")
    await house.settle()

    result = raj.table["result"]
    assert raj.table["phase"] == "result" and raj.table["me"]["chips"] == 10_200
    assert [(it["name"], it["net"]) for it in result["nets"]] == [("Raj", 200), ("Mei", -200)]
    assert result["mine"] == {"net": 200, "why": ["vs Mei · +200 (100 × 2)"]}
    await house.wait(5)
    assert raj.table["phase"] == "betting" and raj.table["result"] == result
    assert house.sql("SELECT * FROM posts") == []


async def test_a_room_with_robots_needs_no_name_and_is_ready_to_bet(house):
    house.rig(None, None, None, None, banker=1)
    me = await house.make_room("", robots=3)
    await house.settle()

    assert [seat["robot"] for seat in me.seats.values()] == [False, True, True, True]
    await me.says(next(move for move in me.moves if move.startswith("bet")))
    assert len(me.table["cards"]) == 5 and me.table["me"]["name"] == "Guest"
    assert me.table["table"]["pace"] == "relaxed"

    named, newest = [
        (await me.browser.post("rooms", **it)).json["table"] for it in ({"name": "Mei"}, {"robots": 1})
    ]
    assert [it["table"] for it in (await me.browser.get("/api/v1/rooms")).json["rooms"]] == [newest, named]


async def test_coming_in_seats_nobody_and_only_the_maker_moderates(house):
    mei, raj = await house.make_room("Mei"), await house.guest("Raj")

    assert (raj.table["phase"], raj.table["round"], raj.table["table"]) == (None, None, None)
    assert "join" in raj.moves
    assert (await raj.says("grant Raj 5"))["code"] == "moderators-only"
    await mei.says("grant Raj 5")
    await house.settle()
    assert raj.table["me"]["chips"] == 10_005 and mei.table["me"]["moderator"]
    listed = (await raj.browser.get("/api/v1/rooms")).json
    assert listed["rooms"] == [{"table": house.address, "name": "Mei", "me": "Raj", "moderator": False}]


async def test_each_guest_reads_their_own_language(house):
    mei, chinese = await house.make_room("Mei"), house.browser(headers={"Accept-Language": "zh-TW,en;q=0.5"})
    await chinese.post(f"tables/{house.address}/guests", name="阿明")
    ming = await chinese.open(house.address)

    assert (mei.table["language"], ming.table["language"]) == ("en", "zh-Hant")
    assert (await chinese.get("/api/v1/words")).json["words"]["kind-no-bull"] == "沒牛"
    await ming.says("language zh-Hans")
    assert ming.table["language"] == "zh-Hans" and "筹码" in (await ming.says("balance"))["text"]


async def test_a_move_sent_again_counts_once_and_never_in_a_later_round(house):
    mei, raj = await house.sit_down("Mei", "Raj", mode="hundred")
    first = raj.table["round"]
    for _ in range(2):
        assert (await raj.says("bet east 100", id="same", round=first))["ok"]
    await mei.says("bet east 10", id="same", round=first)
    assert raj.table["stakes"]["east"] == 100 and mei.table["table"]["piles"]["totals"]["east"] == 110

    await house.wait(36)
    assert (await raj.says("bet east 100", round=first))["code"] == "old-button"


async def test_a_reload_a_second_tab_and_a_restart_give_back_the_seat_and_cards(house):
    _, raj = await house.sit_down("Mei", "Raj")
    await raj.says("bet 10")
    cards = raj.table["cards"]

    second = await raj.browser.open(house.address)
    await house.restart(down=5)
    third = await raj.browser.open(house.address)
    await house.settle()

    assert second.table["cards"] == third.table["cards"] == cards
    assert third.table["revision"] > second.table["revision"] and third.table["seconds_left"] == 10
    assert third.seats["Mei"]["offline"] and not third.seats["Raj"]["offline"]


async def test_the_clock_starts_when_every_page_has_dealt_or_after_three_seconds(house):
    mei, raj = await house.sit_down("Mei", "Raj")
    mei.looks = False
    await raj.says("bet 10")
    await house.wait(2.9)
    assert raj.table["seconds_left"] is None

    await house.wait(0.1)
    assert raj.table["seconds_left"] == 10


async def test_while_no_player_has_a_socket_the_clock_stands(house):
    mei, raj = await house.sit_down("Mei", "Raj")
    await raj.says("bet 10")
    watcher, screen = await house.guest("Ana"), await mei.browser.open(house.address, "?view=public")
    await mei.close()
    await raj.close()
    await house.wait(120)
    assert watcher.table["phase"] == screen.table["phase"] == "arranging"

    back = await raj.browser.open(house.address)
    await house.wait(9.9)
    assert back.table["phase"] == "arranging"
    await house.wait(0.2)
    assert back.table["phase"] == "result"


async def test_an_abandoned_table_ends_and_frees_its_chips(house):
    tabs = _, raj = await house.sit_down("Mei", "Raj")
    await raj.says("bet 10")
    for tab in tabs:
        await tab.close()
    await house.wait(11 * 60)

    assert house.sql("SELECT * FROM tables") == house.sql("SELECT * FROM holds") == []


async def test_a_bar_and_forgetme_each_close_the_socket_and_end_the_session(house):
    mei, raj, ana = await house.make_room("Mei"), await house.guest("Raj"), await house.guest("Ana")
    await mei.says("bar Raj")
    await ana.send(id="x", command="forgetme", text="yes")

    for tab in (raj, ana):
        await tab.reading
        assert tab.frames[-1]["type"] == "closed"
        assert (await tab.browser.get(f"/api/v1/tables/{house.address}")).error == (403, "no-session")
    assert len(house.sql("SELECT * FROM sessions")) == 1


async def test_a_session_lasts_ninety_days_from_its_last_use_and_only_its_hash_is_stored(house):
    mei, raj = await house.sit_down("Mei", "Raj")
    await mei.says("reset")
    assert not any(mei.browser.cookie in str(row) for row in house.sql("SELECT * FROM sessions"))
    await house.restart(down=60 * DAY)
    await mei.browser.open(house.address)
    await house.restart(down=60 * DAY)

    assert (await mei.browser.get(f"/api/v1/tables/{house.address}")).status == 200
    assert (await raj.browser.get(f"/api/v1/tables/{house.address}")).status == 403


async def test_a_room_in_which_nobody_played_is_erased_after_a_day_and_prune_lists_the_rest(house):
    mei, raj = await house.sit_down("Mei", "Raj")
    for tab, text in ((raj, "bet 10"), (raj, "auto"), (mei, "auto"), (mei, "finish")):
        await tab.says(text)
    played, empty = house.address, await house.make_room("Ana")
    await house.restart(down=DAY + HOUR)

    assert (await empty.browser.get(f"/api/v1/tables/{house.address}")).error == (404, "no-table")
    assert (await mei.browser.get(f"/api/v1/tables/{played}")).status == 200
    assert house.sql("SELECT name FROM players") == [("Mei",), ("Raj",)]
    assert len(house.sql("SELECT * FROM people")) == 2

    now = house.clock.now()
    with snapshot(house.path) as db:
        assert removed_communities(db, now - 2 * DAY) == []
    await house.stop()
    assert [room.name for room in erase_removed(house.path, now - DAY, now)] == ["Mei"]
    await house.start()
    for table in ("rooms", "addresses", "sessions", "players", "people", "entries"):
        assert house.sql(f"SELECT * FROM {table}") == []


async def test_healthz_fails_while_moves_cannot_be_stored(house):
    browser = house.browser()
    assert (await browser.get("/healthz")).status == 200
    with closing(sqlite3.connect(house.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await house.wait(2)
        assert (await browser.get("/healthz")).error == (503, "not-stored")
        assert (await browser.post("rooms", name="Mei")).error == (503, "not-stored")
    await house.wait(2)
    assert (await browser.get("/healthz")).status == 200


async def test_a_hand_is_judged_under_each_modes_rules(house):
    async def judge(query):
        return await house.browser().get(f"/api/v1/judge?{query}")

    both = (await judge("mode=classic&hand=4S,6H,QD,9C,9D&against=7S,AH,2D,KC,8C")).json
    assert [(hand["kind"], hand["pays"]) for hand in both["hands"]] == [("bull-8", 2), ("bull-8", 2)]
    assert both["winner"] == 0 and both["why"] and "4 + 6 + 10 = 20" in both["hands"][0]["sum"]
    assert (await judge("mode=ngau&hand=3S,4H,KD,5C,5D")).json["hands"][0]["kind"] == "pair"
    for bad in (
        "hand=4S,4S,QD,9C,9D",
        "mode=ngau&hand=SJ,6H,QD,9C,9D",
        "mode=x",
        "hand=4S,6H,QD,9C,9D&against=4S",
    ):
        assert (await judge(bad)).error == (400, "bad-hand")


async def test_a_refused_move_that_is_sent_again_is_refused_again(house):
    _, raj = await house.sit_down("Mei", "Raj")
    assert [(await raj.says("bet 1", id="a1"))["code"] for _ in range(2)] == ["bet-range"] * 2


async def test_a_guest_does_not_inherit_the_move_ids_of_an_erased_room(house):
    mei = await house.make_room("Mei")
    await mei.says("join", id="a1")
    await mei.close()
    await house.wait(27 * HOUR)
    await house.restart()

    assert (await (await house.make_room("Bo")).says("join", id="a1"))["code"] == "opened"


async def test_a_forgotten_makers_room_passes_on_and_at_last_closes(house):
    mei, raj = await house.make_room("Meiling"), await house.guest("Raj")
    about = f"/api/v1/tables/{house.address}"
    assert (await mei.says("forgetme yes"))["ok"]

    room = (await raj.browser.get(about)).json
    assert (room["name"], room["me"]["moderator"]) == ("Raj", True)
    await raj.says("forgetme yes")
    assert (
        await house.browser().get(about)
    ).status == 404 and await house.app.browsers.moderators_links() == []
    assert house.sql("SELECT name FROM communities") == [("",)]


async def test_a_room_is_told_of_a_season_that_waited_for_its_round(house):
    mei, raj = await house.sit_down("Mei", "Raj")
    await raj.says("bet 10")
    await mei.presses(await mei.says("season new"), "Yes")
    for tab in (mei, raj):
        await tab.says("auto")
    await house.wait(1)

    assert [notice["text"] for notice in raj.of_type("notice")] == ["Season 2 has begun."]


async def test_a_big_screen_shows_no_countdown_while_the_clock_stands(house):
    mei, raj = await house.sit_down("Mei", "Raj")
    screen = await mei.browser.open(house.address, "?view=public")
    assert screen.table["seconds_left"]

    await mei.close()
    await raj.close()
    await house.settle()
    assert screen.table["seconds_left"] is None


async def test_a_moderator_cannot_read_a_bid_by_taking_chips_nor_bar_themselves(house):
    mei, raj, ana = await house.sit_down("Mei", "Raj", "Ana", mode="supreme")
    await raj.says("bid 4")
    await ana.says("bid 0")

    answers = [await mei.says(text) for text in ("grant Raj -9500", "grant Ana -9500", "bar Mei")]
    assert [answer["code"] for answer in answers] == ["grant-bidding", "grant-bidding", "bar-self"]
