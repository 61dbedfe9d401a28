"""A dispute is settled in the chat: by the result, My result, Details and `history`."""

import json

import pytest

from niuniu import verify_record
from niuniu.model.screen import BRIEF_LIMIT
from niuniu.model.text import units
from tests.room import refused

TEN = ("Mei", "Rajesh", "Anabel", "Robert", "Kimberly", "Xiuying", "Thomas", "Priya", "Hassan", "Yolanda")


async def play_out(room, people, bet=10):
    for command in (f"bet {bet}", "auto"):
        for person in people:
            await person.says(command)


async def every_page(person, text="verify"):
    pages = [await person.says(text)]
    while pages[-1].commands:
        pages.append(await person.presses(pages[-1].commands[0], pages[-1]))
    assert all(units(page) < 1_700 for page in pages)
    return pages


async def test_details_tell_each_hand_and_sum_then_the_check_and_last_the_seed(room):
    people = mei, *_ = await room.seat("Mei", "Raj", "Ana", kinds=["bull-9", "bull-7", "niu-niu"])
    seed = room.seed()
    await play_out(room, people, 100)

    details = await mei.presses("Details")

    parts = (
        *("Bull 9", "Bull 7", "Niu niu"),
        "Raj pays 200 to Mei: the bet of 100 × 2 for Bull 9.",
        "Mei pays 300 to Ana: the bet of 100 × 3 for Niu niu.",
        "every card and payment matches",
    )
    assert sorted(parts, key=details.index) == list(parts) and details.endswith(seed)
    verify_record(json.loads(details.screen.file.data))


async def test_details_say_so_when_the_stored_record_does_not_check(room):
    people = await room.seat("Mei", "Raj")
    await play_out(room, people)
    room.sql("UPDATE rounds SET record = json_set(record, '$.seed', ?)", "ab" * 32)

    details = await people[0].says("verify")

    assert "does not match its seed" in details and "✅" not in details


@pytest.mark.parametrize(
    ("language", "reason"),
    [
        ("en", "Both have No bull, and the top card"),
        ("zh-Hans", "都是没牛，比最大的一张"),
        ("zh-Hant", "都是沒牛，比最大的一張"),
    ],
)
async def test_details_give_a_ties_reason(room, language, reason):
    await room.restart(language=language)
    people = await room.seat("Mei", "Raj", kinds=["no-bull", "no-bull"])
    await play_out(room, people)
    assert reason in await people[0].says("verify")


async def test_a_round_is_found_by_its_number(room):
    people = mei, _ = await room.seat("Mei", "Raj")
    for _ in range(3):
        await play_out(room, people)
        await room.wait(5)

    for text in ("verify 2", "verify #2", "verify round 2", "验牌 第2局", "驗牌第二局", "details 2"):
        assert room.records()[1]["round"] in await mei.says(text), text
    assert await mei.says("verify 9") == refused("UNKNOWN_ROUND", text="9")


async def test_a_full_table_keeps_its_bets_and_a_bankers_pop_up_names_all_nine(room):
    await room.restart(seats=10, pictures="still")
    people = await room.seat(*TEN)
    await play_out(room, people)
    result = room.message()

    assert result.text.count("(10 × ") == 9 and result.screen.picture
    assert [seat.bet for seat in result.screen.picture.seats] == [*["10"] * 9, ""]
    details = "\n".join(await every_page(people[0]))
    assert result.text.count("tie") == details.count("Both have") > 0
    brief = (await people[0].presses("My result", result)).reply.brief
    assert all(name in brief for name in TEN[1:]) and units(brief) <= BRIEF_LIMIT


async def test_all_45_payments_of_a_full_free_for_all_are_told(room):
    await room.restart(seats=10)
    people = await room.seat(*TEN, mode="free-for-all")
    await play_out(room, people)

    pages = await every_page(people[0])

    assert len(pages) > 1 and "\n".join(pages).count(" pays ") == 45 and pages[-1].screen.file


@pytest.mark.parametrize(("count", "all_fit"), [(12, True), (70, False)])
async def test_a_hundred_result_names_every_bettor_while_they_fit_and_details_always(room, count, all_fit):
    await room.restart(pictures="still")
    people = [room.person(f"Bettor {number:02}") for number in range(count)]
    await people[0].says("open hundred")
    for number, person in enumerate(people):
        await person.says(f"bet {'eswn'[number % 4]} 10")
    await room.wait(30)

    result = room.message()
    named = sum(person.name in result.text for person in people)
    assert result.screen.picture and (named == count if all_fit else f"{count - named} more" in result.text)
    assert named >= 12
    details = "\n".join(await every_page(people[0]))
    assert all(f"{person.name} (on " in details for person in people)


async def test_history_has_chips_points_backing_and_a_seasons_reset_in_their_order(room):
    await room.restart(seats=2, banker="keep")
    people = mei, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await mei.says("finish")
    await play_out(room, people, 100)
    await room.wait(10)
    await room.moderator.says("season new confirm 1")
    await room.wait(10)
    room.rig("bull-1", "bull-9")
    ana = room.person("Ana")
    for person, text in ((mei, "match 5"), (raj, "join"), (ana, "join"), (mei, "deal"), (ana, "back Raj 4")):
        await person.says(text)
    await play_out(room, people, 3)

    history = await raj.says("history")

    parts = ("+6 pts · Classic · Round 1 of 5", "−200 · a new season", "+200 · Classic · Round 1")
    assert sorted(parts, key=history.index) == list(parts)
    backers = await ana.says("history")
    assert "+8 pts" in backers and "You backed Raj" in backers
