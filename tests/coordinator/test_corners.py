"""Where a guess, a stale button or a loophole would cost somebody."""

import pytest

from niuniu.commands.catalogue import UNKNOWN
from niuniu.commands.parser import read_command
from niuniu.model.outcomes import Term, Who
from tests.coordinator.test_seated import bet_and_show
from tests.room import RANKING, done, refused


def labels(person):
    return [button.label for row in person.reply.screen.buttons for button in row]


async def known(room, *names):
    people = [room.person(name) for name in names]
    for person in people:
        await person.says("balance")
    return people


async def types(person, text):
    return await person.sends(person.request(read_command(text)))


async def test_a_reply_to_one_person_that_names_another_gets_a_question(room):
    mei, ana, _ = await known(room, "Mei", "Ana", "Bob")
    await mei.says("give Bob 100", to=ana)

    assert sorted(labels(mei)) == ["Ana · 100", "Bob · 100"] and set(room.balances().values()) == {10_000}
    assert await mei.says("give ana 100", to=ana) == done("GAVE", name=Who(ana.id), chips=100)


async def test_a_name_that_looks_like_an_amount_is_a_name(room):
    mei, max_, *_ = await known(room, "Mei", "Max", "Agent", "Agent 47")
    for target in (None, max_):
        assert "How many chips for Max" in await mei.says("give Max", to=target)
    await room.moderator.says("bar Agent 47")
    assert sorted(labels(room.moderator)) == ["Agent 47", "Agent · 47"]
    await mei.says("give Agent 47 100")
    assert sorted(labels(mei)) == ["Agent 47 · 100", "Agent · 47 100"]


async def test_forgetting_twice_sheds_no_break_and_asking_stores_nobody(room):
    raj = room.person("Raj")
    await raj.presses("break 168 yes", await raj.says("break 168"))
    for text in ("forgetme yes", "break 1", "forgetme yes", "forgetme"):
        await raj.says(text)
    assert room.balances() == {}
    await room.wait(7_200)
    assert await raj.says("join") == refused("ON_BREAK")


async def test_join_on_the_last_result_opens_a_table_that_has_closed(room):
    people = await room.seat("Mei", "Raj")
    await bet_and_show(people)
    for person in people:
        await person.presses("leave ask")

    assert await people[0].presses("leave ask") == refused("NO_TABLE")
    assert await people[0].presses("join") == done("OPENED")


async def test_the_opener_cannot_take_the_bank_away_by_changing_the_mode(room):
    people = mei, _ = await room.seat("Mei", "Raj", kinds=["bull-1", "niu-niu"])
    await bet_and_show(people)
    assert await mei.says("open duel") == done("MODE_NEXT")
    await room.wait(25)
    for text in ("open duel", "open classic", "deal"):
        await mei.says(text)
    assert room.banker() == "Raj"


async def test_bare_figures_mean_what_the_phase_asks_for(room):
    mei, raj = await room.seat("Mei", "Raj", mode="supreme", kinds=[None, "bull-9"])
    dm = raj.at(group=None)
    assert await types(mei, "2") == done("BID", bid=2)
    await types(dm, "0")
    assert await types(dm, "123") == done("BET", chips=123)
    await types(dm, "".join("①②③④⑤"[i] for i in RANKING.best(raj.cards).bull))
    assert room.declared() == {"Raj": ("bull-9", "right")}
    heard = await types(mei, "145")
    assert room.records() or heard == refused("RANKS_OR_POSITIONS")


@pytest.mark.parametrize("text", ["leave?", "no bull?", "again?", "退出？", "tat"])
def test_a_question_is_not_a_move(text):
    assert read_command(text).command == UNKNOWN


async def test_someone_too_poor_for_the_table_is_told_so_and_how_to_get_back(room):
    await room.moderator.says("grant -9700", to=room.person("Bo"))
    await room.seat("Mei", "Raj", mode="supreme")
    bo = room.person("Bo")

    assert "daily brings" in await bo.says("join") and "daily brings" in await bo.says("balance")
    heard = await bo.says("bid 1")
    assert heard == refused("SHORT", need=400, free=300) and "daily brings" in heard


async def test_a_robot_that_cannot_play_does_not_sit(room):
    await room.restart(starting_chips=0, daily_chips=0)
    mei = room.person("Mei")
    await mei.says("join")
    assert await mei.says("robot add") == refused("NO_ROBOT_FREE")


async def test_a_settings_button_changes_what_its_page_shows(room):
    mod = room.moderator
    await mod.says("open hundred")
    await mod.says("settings chips")
    assert "1 (default: 1)" in await mod.presses("Fee, percent", mod.reply.screen)
    await mod.presses("2", mod.reply.screen)

    assert "2%" in await mod.says("rules") and "%" not in await mod.says("rules classic")
    assert "still override it: hundred.fee_percent=2" in await mod.says("set fee_percent 5")


async def test_a_refused_grant_tells_nothing_of_a_hidden_bid(room):
    _, raj, _ = await room.seat("Mei", "Raj", "Ana", mode="supreme")
    before = await room.moderator.says("grant 0", to=raj)
    await raj.says("bid 4")
    assert await room.moderator.says("grant 0", to=raj) == before


async def test_hundred_takes_bets_from_a_dm_and_names_a_wrong_pile(room):
    [raj] = await known(room, "Raj")
    assert await room.person("Mei").says("join hundred") == done("OPENED", mode=Term("mode-hundred"))
    assert await raj.at(group=None).says("bet east 100") and room.bets() == {"Raj": (100, 0, 0, 0)}
    for text in ("bet eats 100", "bet banker 100", "bet 庄100", "bet 100"):
        assert await raj.says(text) == refused("WHICH_PILE")
    assert await raj.says("rules hundread") == refused("UNKNOWN_MODE")


async def test_an_arrangement_that_is_refused_still_earns_the_grace(room):
    mei, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    await mei.says("auto")
    assert await raj.says("arrange 1 2") == refused("NEED_THREE")
    await room.wait(15)
    assert room.phase() == "arranging"


async def test_a_free_fold_costs_ones_other_seats_too(room):
    mei, raj, _ = await room.seat("Mei", "Raj", "Ana", mode="supreme")
    await mei.at("8").says("open supreme")
    await raj.at("8").says("join")
    await raj.says("leave")
    assert room.seated("8") == ["Mei"]


async def test_a_barred_opener_of_hundred_does_not_keep_the_mode(room):
    mei = room.person("Mei")
    await mei.says("open hundred")
    await room.moderator.says("bar", to=mei)
    assert await room.person("Raj").says("open duel") == done("OPENED", mode=Term("mode-duel"))


async def test_the_dm_of_someone_who_sat_out_stops_offering_bets(room):
    people = _, raj, ana = await room.seat("Mei", "Raj", "Ana", kinds=["bull-1", "no-bull", "no-bull"])
    await bet_and_show(people)
    await room.wait(5)
    await raj.says("bet 10")
    assert "bet 10" in ana.panel.commands
    await room.wait(20)
    assert "bet 10" not in ana.panel.commands
