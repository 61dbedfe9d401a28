"""Leaderboards, seasons and a player's card."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing

from niuniu.commands.buttons import decode
from niuniu.model.clock import DAY, HOUR
from niuniu.model.screen import Style
from niuniu.records.verify import verify_record
from niuniu.store.schema import APPLICATION_ID, MIGRATIONS
from tests.coordinator.test_requests import OTHER
from tests.coordinator.test_seated import bet_and_show
from tests.room import done, refused


def rows_of(text):
    return re.findall(r"(?m)^(\d+)\. (.+) · (\S+)(?: 👈)?$", text)


async def board(person, which=""):
    return [(name, score) for _, name, score in rows_of(await person.says(f"top {which}"))]


async def beats(room, winner, loser, chips=100):
    """One round in which the winner takes `chips` from the banker. Both then leave."""
    people = await room.seat(loser, winner, kinds=["no-bull", "bull-1"])
    await bet_and_show(people, chips)
    for person in people:
        await person.says("leave")


async def test_gifts_grants_and_daily_chips_move_no_standing(room):
    await beats(room, "Raj", "Mei")
    mei, griefer = room.person("Mei"), room.person("Griefer")
    for number in range(4):
        await room.person(f"New{number}").says("give 5000", to=griefer)
    await room.person("Idle").says("daily")
    await room.moderator.says("grant 900", to=mei)
    await mei.says("give 1", to=room.person("Bystander"))
    await mei.says("give", to=room.person("Onlooker"))

    assert await board(mei) == await board(mei, "week") == [("Raj", "+100"), ("Mei", "−100")]
    assert await board(mei, "chips") == [("Mei", "10,799"), ("Raj", "10,100")]
    assert await board(mei, "matches") == await board(mei.at(group=OTHER)) == []


async def test_a_refused_gift_and_a_look_at_a_stranger_open_no_wallet(room):
    mei, stranger = room.person("Mei"), room.person("Stranger")
    await mei.says("balance")

    assert await mei.says("give 99999", to=stranger) == refused("GIVE_RANGE")
    assert await mei.says("balance", to=stranger) == refused("NEVER_PLAYED")
    assert await room.moderator.says("history", to=stranger) == refused("NEVER_PLAYED")
    await stranger.says("top")
    assert list(room.balances()) == ["Mei"]


async def play_with_a_fine(room):
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana")
    await ana.says("bet 300")
    await ana.says("leave")
    await bet_and_show([raj, mei])
    for person in (mei, raj):
        await person.says("leave")


async def test_a_fine_counts_for_neither_payer_nor_payee(room):
    await play_with_a_fine(room)
    won = room.balances()["Raj"] - 10_000

    scores = {name: int(score.replace("−", "-")) for name, score in await board(room.person("Ana"))}
    assert scores == {"Raj": won, "Mei": -won} and room.balances()["Mei"] == 10_300 - won


async def test_the_barred_and_the_gone_are_off_every_board_until_they_are_back(room):
    await beats(room, "Raj", "Mei")
    mei, raj = room.person("Mei"), room.person("Raj")

    async def names():
        return {name for which in ("", "week", "chips") for name, _ in await board(mei, which)}

    await room.moderator.says("bar raj 2h")
    assert await names() == {"Mei"} and "number 1 of 1" in await mei.says("balance")
    await room.wait(2 * HOUR)
    assert await names() == {"Mei", "Raj"}
    await room.app.person_left(raj.group.key, raj.person.key)
    assert await names() == {"Mei"}
    await raj.says("balance")
    assert await board(mei, "chips") == [("Raj", "10,100"), ("Mei", "9,900")]


async def test_the_week_is_the_last_seven_days(room):
    await beats(room, "Raj", "Mei", 300)
    await room.restart(down=3 * DAY)
    await beats(room, "Ana", "Raj", 50)
    raj = room.person("Raj")

    await room.restart(down=4 * DAY - HOUR)
    assert await board(raj, "week") == [("Raj", "+250"), ("Ana", "+50"), ("Mei", "−300")]
    await room.restart(down=2 * HOUR)
    assert await board(raj, "周榜") == [("Ana", "+50"), ("Raj", "−50")]
    await room.restart(down=5 * DAY)
    assert await board(raj, "week") == [] == room.sql("SELECT * FROM checkpoints")
    assert await board(raj) == [("Raj", "+250"), ("Ana", "+50"), ("Mei", "−300")]


async def crowd_plays(room, bets):
    people = [room.person(f"P{n}") for n in range(len(bets))]
    await people[0].says("open hundred")
    for person, chips in zip(people, bets, strict=True):
        await person.says(f"bet east {chips}")
    await room.wait(100)
    return people


async def test_a_board_is_paged_shares_equal_places_and_shows_ones_own(room):
    people = await crowd_plays(room, [10] * 4 + [20] * 4 + [30] * 4)
    last = max(people, key=lambda person: (-room.balances()[person.name], person.id))
    first_page = await last.says("top")
    second_page = await last.presses("top season 2", first_page)

    assert [rank for rank, _, _ in rows_of(first_page)] == ["1"] * 4 + ["5"] * 4 + ["9"] * 2
    assert [rank for rank, _, _ in rows_of(second_page)] == ["9"] * 2
    assert "You are number 9 of 12" in first_page and f"{last.name} · " in second_page.rpartition("\n")[2]
    assert second_page.endswith("👈")
    assert await last.says("top month") == refused("BAD_BOARD")


async def test_a_page_button_of_the_first_release_still_shows_the_richest(room):
    await beats(room, "Raj", "Mei")
    raj = room.person("Raj")
    old = await raj.sends(raj.request(decode(f"1::{raj.id}:top 1"), pressed=True))

    assert rows_of(old)[0] == ("1", "Raj", "10,100") and rows_of(await raj.says("top 1"))[0][2] == "+100"


async def test_a_board_is_posted_in_the_groups_language_but_not_by_the_barred(room):
    await beats(room, "Raj", "Mei")
    raj = room.person("Raj")
    await raj.says("language 中文")
    mine = await raj.says("top")

    assert await raj.presses("top season 1 post", mine) == done("POSTED")
    [notice] = raj.reply.notices
    assert "Season 1" in notice.screen.text and not notice.person and not notice.screen.buttons
    await room.moderator.says("bar raj")
    await raj.presses("top season 1 post", mine)
    assert not raj.reply.notices


async def test_winning_a_full_match_counts_on_its_own_board_and_on_no_other(room):
    people = [room.person(name) for name in ("Mei", "Raj", "Ana")]
    await people[0].says("match 10")
    for person in people[1:]:
        await person.says("join")
    await people[0].says("deal")
    for _ in range(10):
        await bet_and_show(people, 3)
        await room.wait(5)
    points = Counter()
    for record in room.records():
        points.update({room.name_of(int(player)): net for player, net in record["net"].items()})
    [(winner, _)] = points.most_common(1)

    assert await board(people[0], "matches") == [(winner, "1")]
    assert await board(people[0]) == await board(people[0], "week") == []
    assert "Matches won: 1" in await people[0].says(f"balance {winner}")
    await people[0].says("verify")
    verify_record(json.loads(people[0].reply.screen.file.data))


async def test_a_card_tells_anyone_a_players_best_figures(room):
    for winner, loser, chips in [
        ("Raj", "Mei", 100),
        ("Raj", "Mei", 250),
        ("Mei", "Raj", 10),
        ("Raj", "Mei", 20),
    ]:
        await beats(room, winner, loser, chips)
    card = await room.person("Mei").says("balance raj")

    assert card.splitlines() == [
        "Raj: 10,360 chips",
        "🏆 Season 1: number 1 of 2 · +360",
        "Rounds: 4 · won: 3 · best hand: Bull 1",
        "Biggest win: 250 · longest winning streak: 2",
    ]
    assert not card.screen.buttons


async def test_a_person_is_found_by_handle_among_hundreds_and_never_by_an_impostors_name(room):
    await room.person("Mei Ling", handle="MeiL").says("balance")
    await room.person("@meil").says("daily")
    asker = room.person("Asker")
    await asker.says("balance")
    with closing(sqlite3.connect(room.path)) as db, db:
        columns = "community, key, name, balance, ranked, profile"
        db.executemany(
            f"INSERT INTO players ({columns}) VALUES (1, ?1, ?1, 0, 1, '{{}}')",
            [(f"p{n}",) for n in range(500)],
        )
    await room.restart()

    assert await asker.says("give @MEIL 5") == done("GAVE")
    assert "Mei Ling: 10,005" in await asker.says("balance @meil") == await asker.says("balance mei ling")
    await room.person("Mei Ling").at().says("balance")  # She has given up her handle.
    assert "Mei Ling" not in await asker.says("balance @meil")
    assert await asker.says("balance @nobody") == refused("UNKNOWN_PLAYER")


async def test_names_that_differ_only_by_what_draws_nothing_are_told_apart(room):
    await beats(room, "Mei\u200b", "Mei")
    await beats(room, "Me\u034fi\ufe0f", "Mei")

    assert all(re.search(r" #\d$", name) for name, _ in await board(room.person("Mei")))
    assert len((await room.person("Mei").says("balance mei")).commands) >= 2


async def test_a_gift_is_told_by_dm_if_that_is_open_or_else_in_the_channel_and_never_pesters(room):
    await beats(room, "Raj", "Ana")
    mei, raj, kim = room.person("Mei"), room.person("Raj"), room.person("Kim")
    await kim.at(group=None).says("start")

    async def told(taker):
        await mei.says("give 5", to=taker)
        return [
            (it.person, [s.ref for s in it.screen.lines[0] if s.style is Style.MENTION])
            for it in mei.reply.notices
        ]

    assert await told(kim) == [(kim.person.key, [])] and await told(kim) == []
    assert await told(raj) in ([("", [raj.person.key])], [(raj.person.key, [])])
    assert await told(room.person("Bystander")) == [("", [])]
    assert "Mei gave you 5 chips" in await kim.says("balance")
    assert "gave you" not in await mei.says("balance kim")


async def test_a_new_season_asks_first_keeps_the_podium_and_starts_everyone_again(room):
    await beats(room, "Raj", "Mei", 300)
    await beats(room, "Ana", "Kim", 100)
    mod, raj = room.moderator, room.person("Raj")
    assert (
        await raj.says("season new") == await raj.says("season new confirm 1") == refused("MODERATORS_ONLY")
    )
    question = await mod.says("season new")
    assert room.balances()["Raj"] == 10_300

    assert await mod.presses("season new confirm 1", question) == done("NEW_SEASON", season=2)
    assert [name for _, name, _ in rows_of(room.message().text)] == ["Raj", "Ana", "Kim", "Mei"]
    assert set(room.balances().values()) == {10_000} and await board(raj) == []
    assert await mod.presses("season new confirm 1", question) == refused("OLD_SEASON")
    await room.restart()
    await beats(room, "Mei", "Raj", 10)
    assert await board(raj) == [("Mei", "+10"), ("Raj", "−10")]
    assert "🥇 Raj +300 · 🥈 Ana +100 · 3. Kim −100" in await raj.says("season")
    assert "Mod · began season 2, and reset every wallet" in await mod.says("log")


async def test_a_new_season_can_leave_wallets_alone_and_waits_for_held_chips(room):
    await beats(room, "Raj", "Mei")
    mod = room.moderator.at("8")
    question = await mod.says("赛季 新 保留筹码")
    people = await room.seat("Mei", "Raj")

    assert await mod.presses("season new keep confirm 1", question) == done("SEASON_WAITS")
    assert await mod.says("season newer") == refused("BAD_SEASON")
    assert await mod.says("season new") == refused("NEW_SEASON")
    await people[0].says("leave")
    assert room.balances() == {"Mei": 9_900, "Raj": 10_100} and await board(mod) == []


async def test_tables_finish_their_round_for_a_new_season_and_then_go_on(room):
    await room.moderator.says("set bet_seconds 600")
    people = await room.seat("Mei", "Raj", kinds=["no-bull", "bull-1"])
    ana, kim, bo, lin = (
        room.person(n).at(c) for n, c in (("Ana", "8"), ("Kim", "8"), ("Bo", "9"), ("Lin", "9"))
    )
    for person, text in ((ana, "open duel"), (kim, "join"), (room.moderator, "season new confirm 1")):
        await person.says(text)
    await bet_and_show(people, 100)
    await room.restart()
    await room.wait(30)
    assert room.stall() == "new-season" and await people[0].says("deal") == refused("NEW_SEASON")
    for person, text in ((bo, "match"), (lin, "join"), (bo, "deal")):
        await person.says(text)
    assert room.phase("9") == "betting"

    await room.wait(149)
    assert room.phase("8") == "betting" and room.sql("SELECT * FROM seasons") == []
    await room.wait(1)
    assert (room.phase(), room.phase("8"), room.phase("9")) == ("betting", None, "betting")
    [final] = [message.text for message in room.public if "final standings" in message.text]
    assert "1. Raj · +100" in final and set(room.balances().values()) == {10_000}


async def test_a_new_season_that_cannot_be_stored_changes_nothing(room, expect_errors):
    await beats(room, "Raj", "Mei")
    question = await room.moderator.says("season new")
    room.sql("CREATE TRIGGER full BEFORE INSERT ON deeds BEGIN SELECT RAISE(FAIL, 'disk is full'); END")

    assert await room.moderator.presses("season new confirm 1", question) == refused("FAILED")
    assert "final standings" not in room.message().text
    room.sql("DROP TRIGGER full")
    await room.restart()
    assert room.balances() == {"Mei": 9_900, "Raj": 10_100} and room.sql("SELECT * FROM seasons") == []
    assert await board(room.moderator) == [("Raj", "+100"), ("Mei", "−100")]


def as_first_release(source, target):
    """Copy a database into the first release's tables, which know nothing of standings."""
    with closing(sqlite3.connect(target)) as db:
        db.executescript(
            f"{MIGRATIONS[0]} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1;"
        )
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        db.execute("ATTACH ? AS later", (str(source),))
        for table in tables:
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM later.{table}")
        db.execute("UPDATE main.players SET profile = json_remove(profile, '$.standing')")
        db.commit()


async def test_an_older_database_gets_the_standings_that_its_rounds_would_have_made(room, tmp_path):
    await beats(room, "Raj", "Mei", 300)
    await room.restart(down=8 * DAY, fee_percent=10)
    for winner, loser in [("Raj", "Kim"), ("Kim", "Raj"), ("Raj", "Kim"), ("Kim", "Lin")]:
        await beats(room, winner, loser)
    await play_with_a_fine(room)
    await room.person("Ana").says("give kim 500")
    await room.moderator.says("bar lin")

    async def everything():
        asked = ["top", "top week", "top chips", *(f"balance {name}" for name in room.balances())]
        return [str(await room.moderator.says(text)) for text in asked], room.sql(
            "SELECT listed, winnings, season, season_winnings, "
            "coalesce(json_extract(profile, '$.standing.streak'), 0) FROM players"
        )

    before = await everything()
    await room.stop()
    as_first_release(room.path, older := tmp_path / "older.db")
    room.path = older
    await room.start()

    assert await everything() == before and before[0][0] != before[0][1] and "Lin" not in before[0][0]
