"""Whole evenings in every mode, played from the offered moves, in which no secret comes early."""

import json
import logging
import random
import re

import pytest

from niuniu.game.modes import MODES
from niuniu_adapters.cli import logs

_NEVER = ("finish", "setup", "open", "leave", "away", "pause", "match", "seats")
_CODE = re.compile(r"\b(?:10|[2-9AJQK])[SHCD]\b|\b[SB]J\b")
_DRAWN = re.compile(r"(10|[2-9AJQK])([♠♥♣♦])")


def cards_in(frame):
    """By code or as people read them, anywhere but in the finished round that every frame carries."""
    text = json.dumps({key: value for key, value in frame.items() if key != "result"}, ensure_ascii=False)
    return {*_CODE.findall(text), *(rank + "SHCD"["♠♥♣♦".index(suit)] for rank, suit in _DRAWN.findall(text))}


def check_secrets(house, tabs, read):
    """Against the stored table as it now is, which the newest frames show."""
    [table] = house.app._coordinator.state.tables.values()
    hands = table.play.round.participants if table.play.seated else ()
    for tab in tabs:
        frame, me = tab.table, tab.table["me"] and tab.table["me"]["id"]
        known = {
            card for who in hands if who.declared and who.player != table.play.banker for card in who.cards
        }
        mine = next((who.cards for who in hands if who.player == me and not who.out), ())
        known |= set(mine if table.phase == "arranging" else mine[:4])
        assert cards_in(frame) <= known, (me, frame)
        assert frame["cards"] == list(mine if table.phase == "arranging" else mine[:4])
        assert frame["result"] is None or frame["result"]["round"] == table.last_round
        assert all(table.round_seed.seed not in json.dumps(it) for it in tab.frames[read.get(tab, 0) :])
        read[tab] = len(tab.frames)
        if table.phase == "bidding":
            assert {seat["bid"] for seat in frame["table"]["seats"]} == {None}
    return table


@pytest.mark.parametrize("match", [False, True], ids=["chips", "match"])
@pytest.mark.parametrize("mode", MODES)
async def test_every_offered_move_is_accepted_and_nothing_is_seen_early(house, mode, match, caplog):
    for name in logs._OURS:
        caplog.set_level(logging.DEBUG, name)
    rng, read, secrets = random.Random(f"{mode}{match}"), {}, set()
    await house.restart(seats=3, turn_rounds=1)
    people = [
        await house.make_room("Mei"),
        *[await house.guest(name) for name in ("Raj", "阿明", "<b>Bo", "Cy")],
    ]
    await people[0].says(f"open {mode}")
    if match:
        await people[0].says("match 4")
    for tab in people[1:]:
        await tab.says("join")
    tabs = [
        *people,
        await house.guest("Watcher"),
        await people[0].browser.open(house.address, "?view=public"),
    ]

    for _ in range(300):
        await house.settle()
        table = check_secrets(house, tabs, read)
        secrets.add(table.round_seed.seed)
        if sum(record["outcome"] == "settled" for record in house.records()) >= 4:
            break
        offered = [
            (tab, m) for tab in people for m in tab.moves if not m.startswith((*_NEVER, "robot", "join"))
        ]
        if not offered or rng.random() < (
            0.2 * bool(table.play.bets or table.phase == "pause") if mode == "hundred" else 0.04
        ):
            await house.wait(tabs[0].table["seconds_left"] or 3)
            continue
        tab, move = rng.choice(offered)
        answer = await tab.says(move, round=tab.table["round"])
        assert answer["ok"], (move, answer["text"])
    else:
        pytest.fail("four rounds were not played")

    assert all(
        tab.table["result"] == {**tabs[-1].table["result"], "mine": tab.table["result"]["mine"]}
        for tab in tabs
    )
    assert not match or tabs[-1].table["tally"]["places"]
    assert not _CODE.search(caplog.text) and not [seed for seed in secrets if seed in caplog.text]
    assert not [tab for tab in people if tab.browser.cookie in caplog.text]


async def test_a_hidden_bid_and_a_pick_change_nothing_in_anyone_elses_frames(house):
    async def others_view(bid):
        mei, raj, _ = await house.sit_down("Mei", "Raj", "Ana", mode="supreme")
        await mei.says(f"bid {bid}")
        told = (await raj.says("balance Mei"))["text"]
        return told, [{k: v for k, v in seat.items() if k != "id"} for seat in raj.seats.values()], raj.moves

    assert await others_view(0) == await others_view(4)
    mei, raj = await house.sit_down("Mei", "Raj")
    await raj.says("bet 10")
    await house.settle()
    frames = len(mei.of_type("table"))
    await raj.says("pick 1")
    await house.settle()
    assert len(mei.of_type("table")) == frames


async def test_a_crowded_table_sends_each_page_at_most_ten_frames_a_second(house):
    first, *rest = await house.sit_down(*(f"P{number}" for number in range(2)), mode="hundred")
    rest += [await house.guest(f"G{number}") for number in range(18)]
    loop, frames = first.reading.get_loop(), len(first.of_type("table"))
    began = loop.time()
    for tab in rest * 3:
        await tab.says("bet east 10")
    await first.until(lambda: first.table["table"]["piles"]["totals"]["east"] == 570)

    assert len(first.of_type("table")) - frames <= 2 + 10 * (loop.time() - began)
