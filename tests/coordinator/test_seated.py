"""A seated round, from the first join to the showdown."""

import pytest

from niuniu.game import shuffle
from niuniu.game.cards import deck
from niuniu.model.picture import OOPS, FlourishPicture
from tests.room import RANKING, done, refused


def text_of(cards):
    suits = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
    return [card[:-1] + suits[card[-1]] for card in cards]


def positions(indexes):
    return " ".join(f"#{index + 1}" for index in indexes)


def wrong_three(cards):
    return next(
        three
        for three in [(0, 1, 2), (0, 1, 3), (0, 2, 4), (1, 3, 4)]
        if RANKING.made_by(cards, three) == "no-bull"
    )


async def bet_and_show(people, chips=100):
    for person in people:
        await person.says(f"bet {chips}")
    for person in people:
        await person.says("auto")


async def test_the_banker_settles_with_each_player_at_the_winners_pay(room):
    people = await room.seat("Mei", "Raj", "Ana", kinds=["bull-7", "niu-niu", "no-bull"])
    await bet_and_show(people)

    assert room.balances() == {"Mei": 9_900, "Raj": 10_300, "Ana": 9_800}
    assert room.held() == {}
    assert room.ending() == "played" and "+300" in room.message().text


async def test_a_banker_who_wins_with_niu_niu_multiplies_the_loss(room):
    await bet_and_show(await room.seat("Mei", "Raj", kinds=["niu-niu", "bull-1"]))
    assert room.balances() == {"Mei": 10_300, "Raj": 9_700}


async def test_the_banker_wins_a_tie_and_the_result_says_why(room):
    await bet_and_show(await room.seat("Mei", "Raj", kinds=["bull-8", "bull-8"]))
    assert room.balances()["Raj"] == 9_800
    assert "a tie goes to the banker" in room.message().text


async def test_a_newcomer_plays_a_robot_in_five_taps(room):
    mei = room.person("Mei")
    room.rig(None, None, banker=1)
    await mei.says("start")
    await mei.presses("join", mei.reply.screen)
    for command in ("robot add", "deal", "bet 100"):
        await mei.presses(command)
    await mei.presses("auto", mei.panel)

    assert room.ending() == "played"
    assert f"{room.balances()['Mei']:,}" in mei.panel.text


async def test_the_first_banker_is_drawn_at_random(room):
    bankers = set()
    for channel in map(str, range(12)):
        for name in ("Mei", "Raj"):
            await room.person(name).at(channel).says("open duel" if name == "Mei" else "join")
        bankers.add(room.banker(channel))
        await room.moderator.at(channel).says("reset")
    assert len(bankers) == 2


@pytest.mark.parametrize(
    ("rule", "kinds", "next_banker"),
    [
        ("succession", ["bull-1", "bull-9", "no-bull"], "Mei"),
        ("succession", ["bull-1", "no-bull", "niu-niu"], "Ana"),
        ("succession", [None, "silver", "niu-niu"], "Raj"),
        ("rotate", ["bull-1", "no-bull", "niu-niu"], "Raj"),
        ("keep", ["bull-1", "no-bull", "niu-niu"], "Mei"),
    ],
)
async def test_who_banks_next_is_stored(room, rule, kinds, next_banker):
    await room.restart(banker=rule)
    await bet_and_show(await room.seat("Mei", "Raj", "Ana", kinds=kinds))
    await room.restart()
    await room.wait(5)

    assert room.banker() == next_banker


async def test_the_bank_passes_over_whoever_has_gone_or_cannot_cover_it(room):
    people = mei, raj, *_ = await room.seat(
        "Mei", "Raj", "Ana", "Bo", kinds=["bull-1", "no-bull", "no-bull", "no-bull"]
    )
    await bet_and_show(people)
    await mei.says("leave")
    await room.moderator.says("grant -9800", to=raj)
    await room.wait(5)

    assert room.banker() == "Ana"


async def test_a_table_where_nobody_can_bank_waits_and_says_why(room):
    await room.restart(starting_chips=79)
    mei, raj = room.person("Mei"), room.person("Raj")
    await mei.says("open duel")
    await raj.says("join")

    assert room.stall() == "no-banker" and "chips to bank" in room.message().text
    await mei.says("daily")
    await raj.says("daily")
    assert await mei.says("deal") == done("STARTED")


async def test_the_worst_loss_is_held_and_bets_come_before_cards(room):
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana")
    assert await raj.says("bet 626") == refused("BET_CAPPED", low=10, high=625)
    await raj.says("bet 50")

    assert room.held() == {"Mei": 10_000, "Raj": 400}
    assert await raj.says("hand") == refused("NO_HAND")
    assert await raj.says("bet 60") == refused("BET_ALREADY", chips=50)
    assert await mei.says("bet 60") == refused("BANKER_CANNOT_BET")
    await ana.says("bet max")
    assert room.held() == {"Mei": 5_400, "Raj": 400, "Ana": 5_000}


async def test_cards_go_from_the_banker_round_the_seats_and_each_sees_their_own(room):
    room.rig(None, None, None, banker=2, among=4)
    people = mei, raj, ana, bo = [room.person(name) for name in ("Mei", "Raj", "Ana", "Bo")]
    for person in people:
        await person.says("join")
    await raj.says("cut 发财")
    await mei.says("deal")
    await raj.says("bet 10")
    await bo.says("bet 10")
    await room.wait(20)

    assert [ana.cards, bo.cards, raj.cards] == shuffle.deal(room.seed(), ["发财"], False, 3)
    assert not any(card in dm.text for dm in mei.dms for card in text_of(deck(False)))
    for person in (ana, bo, raj):
        assert all(card in person.panel.text for card in text_of(person.cards))
    assert await bo.says("cut late") == refused("CUT_TOO_LATE")


async def test_three_picks_bring_a_hint_and_a_bull_lights_up(room):
    _, raj = await room.seat("Mei", "Raj", kinds=[None, "bull-6"])
    await raj.says("bet 10")
    dm, wrong, right = raj.panel, wrong_three(raj.cards), RANKING.best(raj.cards).bull

    for index in wrong:
        await raj.presses(f"pick {index + 1}", dm)
    assert "No bull" in dm.text and "牛!" not in dm.text and "confirm" in dm.commands
    assert await raj.presses(f"pick {min({*range(5)} - {*wrong}) + 1}", dm) == refused("THREE_PICKED")
    for index in (*wrong, *right):
        await raj.presses(f"pick {index + 1}", dm)
    assert "牛!" in dm.text and "Bull 6" in dm.text
    await raj.presses("confirm", dm)

    assert room.declared() == {"Raj": ("bull-6", "right")}


async def test_a_special_hand_is_named_at_once_and_needs_only_confirm(room):
    _, raj = await room.seat("Mei", "Raj", kinds=[None, "silver"])
    await raj.says("bet 10")

    assert "Silver bull" in raj.panel.text
    assert "confirm" in raj.panel.commands and not {"pick 1", "no-bull", "auto"} & {*raj.panel.commands}
    await raj.says("arrange")
    assert room.declared() == {"Raj": ("silver", "right")}


async def test_each_hand_is_shown_as_declared_with_its_flourish_and_the_bankers_last(room):
    await room.restart(pictures="animated")
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana", kinds=["bull-2", "bull-9", "bull-4"])
    await raj.says("bet 10")
    await ana.says("bet 10")
    table, cards = room.message(), {p: text_of(p.cards) for p in (mei, raj, ana)}

    await mei.says("auto")
    await raj.says("auto")
    assert all(card in table.text for card in cards[raj])
    assert table.screen.picture == FlourishPicture("bull-9", "Bull 9") and table.screen.animated
    assert not any(card in screen.text for screen in table.versions for card in cards[mei] + cards[ana])
    assert "Bull 2" not in table.text
    await ana.says("auto")

    table = room.message()
    shown = [(seat.name.text, bool(seat.banker)) for seat in table.screen.picture.seats]
    assert shown == [("Raj", False), ("Ana", False), ("Mei", True)] and not table.screen.animated
    assert table.text.index("Ana") < table.text.index("Mei")


@pytest.mark.parametrize(("strict", "balance"), [(False, 10_200), (True, 9_900)])
@pytest.mark.parametrize("says_no_bull", [False, True])
async def test_a_wrong_arrangement_plays_oops(room, strict, balance, says_no_bull):
    await room.restart(strict=strict, pictures="animated")
    _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await raj.says("bet 100")
    await raj.says("no-bull" if says_no_bull else f"arrange {positions(wrong_three(raj.cards))}")

    assert "Oops!" in room.message().text
    assert room.message().screen.picture.kind == OOPS
    await room.wait(10)
    assert room.balances()["Raj"] == balance


async def test_under_strict_there_is_no_auto_but_a_time_out_and_a_special_play_at_their_best(room):
    await room.restart(strict=True)
    _, raj = await room.seat("Mei", "Raj", kinds=[None, "silver"])
    await raj.says("bet 100")

    assert await raj.says("auto") == refused("NO_AUTO")
    await raj.says("no-bull")
    await room.wait(10)
    assert room.balances()["Raj"] == 10_400


async def test_ten_seconds_pass_and_the_hand_plays_at_its_best(room):
    mei, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await raj.says("bet 100")
    await mei.says("auto")
    await room.wait(9.9)
    assert not room.records()
    await room.wait(0.1)

    assert room.showdown()["Raj"] == ("bull-9", "timed-out") and "⏰" in room.message().text
    assert room.balances()["Raj"] == 10_200


@pytest.mark.parametrize("grace", [10, 0])
async def test_someone_at_work_gets_a_grace_and_the_others_do_not(room, grace):
    await room.restart(grace_seconds=grace)
    _, raj, ana = await room.seat("Mei", "Raj", "Ana")
    await raj.says("bet 10")
    await ana.says("bet 10")
    await raj.says("hand")
    await room.wait(10)

    assert room.phase() == ("arranging" if grace else "pause")
    assert not grace or list(room.declared()) == ["Mei", "Ana"]
    await room.wait(4)
    await raj.says("auto")
    assert {name: how for name, (_, how) in room.showdown().items()} == {
        "Mei": "timed-out",
        "Raj": "auto" if grace else "timed-out",
        "Ana": "timed-out",
    }


async def test_a_card_not_held_or_named_twice_does_not_use_up_the_declaration(room):
    mei, raj = await room.seat("Mei", "Raj", kinds=[None, "bull-3"])
    await raj.says("bet 10")

    assert await raj.says(f"arrange {' '.join(mei.cards[:3])}") == refused("CARD_NOT_HELD")
    assert await raj.says("arrange #1 #1 #2") == refused("CARD_TWICE")
    await raj.says("arrange " + ",".join(raj.cards[i].lower() for i in RANKING.best(raj.cards).bull))
    assert room.declared() == {"Raj": ("bull-3", "right")}


async def test_the_dm_shows_the_result_and_then_takes_the_next_bet(room):
    people = _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
    await bet_and_show(people)
    await room.wait(5)

    assert "10,200" in raj.panel.text
    assert await raj.presses("bet 50", raj.panel) == done("BET", chips=50)
    assert all(card in raj.panel.text for card in text_of(raj.cards))


async def test_the_commitment_comes_before_the_bets_and_the_seed_only_after(room):
    people = await room.seat("Mei", "Raj")
    seed, table = room.seed(), room.message()
    await bet_and_show(people)

    assert shuffle.commitment(seed)[:16] in table.versions[0].text
    assert not any(seed in screen.text for screen in table.versions)
    coming = room.seed()
    assert shuffle.commitment(coming)[:16] in room.message().text
    assert not any(coming in screen.text for message in room.chat.messages for screen in message.versions)


async def test_whoever_joins_during_a_round_plays_from_the_next(room):
    people = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    ana = room.person("Ana")
    assert await ana.says("join") == done("JOINED_NEXT")
    assert await ana.says("bet 10") == refused("NOT_IN_ROUND")
    await bet_and_show(people)
    await room.wait(5)

    assert await ana.says("bet 10") == done("BET", chips=10)


async def test_two_idle_rounds_make_a_player_away_at_no_cost(room):
    await room.restart(banker="keep")
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana")
    for _ in range(2):
        await raj.says("bet 10")
        await room.wait(20)
        await raj.says("auto")
        await mei.says("auto")
        await room.wait(5)

    assert room.records()[-1]["gone_away"] == [ana.id]
    assert room.balances()["Ana"] == 10_000 and room.seated() == ["Mei", "Raj", "Ana"]
    await raj.says("bet 10")
    assert room.phase() == "arranging"


async def test_an_abandoned_table_goes_back_to_waiting_and_then_closes(room):
    await room.seat("Mei", "Raj")
    await room.wait(20)
    assert room.ending() == "no-bets" and room.phase() == "waiting" and "deal" in room.message().commands
    assert room.held() == {}
    await room.wait(600)

    assert room.message().commands == ["join"] and room.phase() is None
    assert room.sql("SELECT * FROM posts") == []


async def test_the_opener_changes_the_mode_and_four_takes_four(room):
    mei, raj, ana, bo = map(room.person, ("Mei", "Raj", "Ana", "Bo"))
    for person in (mei, raj, ana):
        await person.says("join")

    assert await raj.says("open four") == refused("TABLE_OPEN")
    await mei.presses("setup")
    await mei.presses("setup mode four", mei.reply.screen)
    assert [message.deleted for message in room.chat.messages] == [True, False]
    assert await mei.says("deal") == refused("TOO_FEW", least=4)
    await bo.says("join")
    assert (room.mode(), room.phase()) == ("four", "betting")
    await bo.says("leave")
    assert room.phase() == "waiting" and room.held() == {}


async def test_robots_give_up_a_seat_and_leave_with_the_last_person(room):
    mei, raj = room.person("Mei"), room.person("Raj")
    room.rig(None, None, banker=1)
    await mei.says("open duel")
    await mei.says("robot add")
    assert await raj.says("join") == done("JOINED_NEXT", seat=2)
    await bet_and_show([mei])
    assert set(room.showdown()) == {"Mei", "robot:1"}
    await room.wait(5)
    assert room.seated() == ["Mei", "Raj"]
    await raj.says("leave")
    await mei.says("robot add")
    await mei.says("leave")

    assert room.phase() is None and room.held() == {}
    assert "Robot" not in await mei.says("top")


async def test_robots_never_keep_a_table_awake(room):
    mei = room.person("Mei")
    await mei.says("join")
    for _ in range(4):
        await mei.says("robot add")
    await mei.says("deal")
    await room.wait(610)

    assert room.phase() is None and len(room.records()) == 2


async def test_a_robot_that_is_short_collects_the_ordinary_daily(room):
    await room.restart(starting_chips=0)
    mei = room.person("Mei")
    await mei.says("join")
    for command in ("robot add", "robot remove", "robot add"):
        await mei.says(command)

    assert room.sql("SELECT balance FROM players WHERE key = 'robot:1'") == [(1_000,)]
    await room.moderator.says("set robots off")
    assert room.seated() == ["Mei"] and await mei.says("robot add") == refused("ROBOTS_OFF")


@pytest.mark.parametrize(("bet", "fee"), [(19, 0), (20, 1), (39, 1)])
async def test_the_fee_is_rounded_down(room, bet, fee):
    await room.restart(fee_percent=2.5)
    await bet_and_show(await room.seat("Mei", "Raj", kinds=["bull-1", "bull-9"]), bet)
    assert room.balances() == {"Mei": 10_000 - 2 * bet, "Raj": 10_000 + 2 * bet - fee}
