"""A player's one private message: where it is, how long it lasts, and what it costs."""

from dataclasses import replace

import pytest

from niuniu.chat.platform import DmsSuspended, NotInThread, Unavailable, Unreachable
from niuniu.model.request import Action, Heard, Sent
from niuniu.model.screen import Colour, ReplyKind
from tests.chat.service import FREE, SCARCE, offers_a_move, panels_of, serve, table_of, tap
from tests.room import refused

KINDS = ["bull-9", "bull-7", "niu-niu"]


def places_with_cards(person):
    holds_cards = {
        in_group: any("auto" in m.commands for m in panels_of(person, in_group)) for in_group in (0, 1)
    }
    return {name for in_group, name in enumerate(("dm", "group")) if holds_cards[in_group]}


async def play_a_round(room, people, in_group, seconds=3):
    """Each bets and then declares on their panel, one after another."""
    for command in ("bet", "auto"):
        await room.wait(seconds)
        for person in people:
            [panel] = panels_of(person, in_group)
            if any(offered.startswith(command) for offered in panel.commands):
                await tap(person, command, panel)
                await room.wait(0.1)
    await room.wait(5)


@pytest.mark.parametrize("limits", [FREE, SCARCE])
@pytest.mark.parametrize(
    ("community", "own", "dms_open", "expected"),
    [
        ("both", "", True, {"dm", "group"}),
        ("both", "", False, {"group"}),
        ("dm", "", True, {"dm"}),
        ("dm", "", False, {"group"}),
        ("here", "", True, {"group"}),
        ("dm", "here", True, {"group"}),
        ("here", "dm", True, {"dm"}),
    ],
)
async def test_where_a_hand_goes(room, limits, community, own, dms_open, expected):
    service, raj = await serve(room, limits, hands=community), room.person("Raj")
    if own:
        await raj.says(f"me hands {own}")
    if not dms_open:
        service.closed.add(raj.person.key)
    await room.seat("Mei", "Raj")
    await room.wait(3)
    await tap(raj, "bet", table_of(room))
    await room.wait(2)

    assert places_with_cards(raj) == expected


async def test_with_no_way_to_a_player_the_round_goes_on_and_closed_dms_are_tried_once(room):
    service = await serve(room, SCARCE, ephemerals=False)
    _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    tries = []
    service.refuse = lambda to, _: (tries.append(to) or Unreachable()) if to.chat == raj.person.key else None
    for _ in range(2):
        await raj.says("bet 10")
        await room.wait(20)

    assert len(room.records()) == 2 and len(tries) == 1


async def test_dms_that_the_platform_suspends_are_not_held_against_the_player(room):
    service = await serve(room, hands="dm")
    service.refuse = lambda to, _: DmsSuspended() if to.private else None
    _, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")

    assert places_with_cards(raj) == {"group"}
    assert not room.sql("SELECT * FROM people WHERE prefs LIKE '%closed\"%'")


@pytest.mark.parametrize("in_group", [False, True])
async def test_where_calls_are_scarce_a_round_costs_three_for_each_panel_and_three_for_the_group(
    room, in_group
):
    service = await serve(room, SCARCE, hands="here" if in_group else "dm", banker="keep")
    people = await room.seat("Mei", "Raj", "Ana", kinds=KINDS)
    for text in ("bet 10", "auto"):
        for person in people:
            await person.says(text)
    await room.wait(60 - 45)
    panels, before = [panels_of(person, in_group) for person in people], len(service.written)

    for _ in range(2):
        await play_a_round(room, people, in_group)

    assert len(room.records()) == 3
    assert [len(panels_of(person, in_group)) for person in people] == [1, 1, 1]
    assert in_group or [panels_of(person, in_group) for person in people] == panels
    private = [to for _, to, _ in service.written[before:] if to.private or to.viewer]
    assert len(private) <= 2 * (3 * 3 - 1)


@pytest.mark.parametrize("limits", [FREE, SCARCE])
async def test_a_bet_on_a_newer_table_brings_a_new_panel_and_the_old_one_goes(room, limits):
    await serve(room, limits, banker="keep")
    mei, raj = await room.seat("Mei", "Raj")
    seen = []
    for _ in range(3):
        await room.wait(3)
        await tap(raj, "bet", table_of(room))
        await room.wait(2)
        [panel] = panels_of(raj, in_group=True)
        assert int(panel.id) > int(table_of(room).id) and len(panels_of(raj, in_group=False)) == 1
        seen.append(panel.id)
        await tap(raj, "auto", panel)
        await mei.says("auto")
        await room.wait(5)

    assert len(set(seen)) == 3


async def test_only_the_place_where_they_act_is_kept_current(room):
    await serve(room)
    mei, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    await tap(raj, "bet", table_of(room))
    [dm], [here] = panels_of(raj, False), panels_of(raj, True)
    versions = len(here.versions)

    await tap(raj, "auto", dm)
    await mei.says("auto")

    assert len(here.versions) == versions and "bet 10" in dm.commands


async def test_a_move_on_a_free_panel_is_shown_before_it_is_answered(room):
    await serve(room)
    _, raj = await room.seat("Mei", "Raj")
    await tap(raj, "bet", table_of(room))
    [panel] = panels_of(raj, True)
    versions = len(panel.versions)

    assert (await tap(raj, "pick 1", panel)).reply.shown and len(panel.versions) == versions + 1


async def test_where_calls_are_scarce_picks_are_redrawn_once_the_player_pauses(room):
    await serve(room, SCARCE, ephemerals=False)
    _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    await raj.says("bet 10")
    for card in "123":
        await tap(raj, f"pick {card}", raj.panel)
        await room.wait(1)
    assert len(raj.panel.versions) == 1

    await room.wait(1)
    assert len(raj.panel.versions) == 2


async def test_a_menu_opened_from_a_panel_does_not_take_its_place(room):
    await serve(room)
    _, raj = await room.seat("Mei", "Raj")
    [panel] = panels_of(raj, True)

    assert not (await tap(raj, "me", panel)).reply.turns_page


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_panel_survives_a_restart(room, in_group):
    await serve(room, SCARCE, hands="here" if in_group else "dm")
    _, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    await room.wait(2)
    [panel] = panels_of(raj, in_group)
    await room.restart()
    await room.wait(12)

    [only] = panels_of(raj, in_group)
    assert (only is panel or panel.deleted) and "auto" not in only.commands


async def test_a_panel_that_the_bot_has_lost_track_of_is_taken_up_when_it_is_pressed(room):
    await serve(room, hands="here")
    _, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    await raj.says("bet 10")
    [old] = panels_of(raj, True)
    await room.restart()

    await tap(raj, "auto", old)

    assert panels_of(raj, True) == [old] and "auto" not in old.commands


@pytest.mark.parametrize("restart", [False, True])
async def test_when_a_table_closes_no_panel_offers_a_move_and_nothing_stays_stored(room, restart):
    await serve(room, SCARCE)
    people = await room.seat("Mei", "Raj")
    await people[1].says("bet 10")
    await room.wait(2)
    if restart:
        await room.restart(down=3_600)
    else:
        await room.moderator.says("reset")
    await room.wait(10)

    left = [panel for person in people for in_group in (0, 1) for panel in panels_of(person, in_group)]
    assert len(left) == 2 and not any(map(offers_a_move, left))
    assert room.sql("SELECT * FROM panels") == room.sql("SELECT * FROM posts") == []


async def test_the_hands_that_the_first_release_sent_become_panels(room):
    await serve(room, ephemerals=False)
    _, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    dm = raj.panel
    await room.stop()
    sql = "INSERT INTO posts SELECT ?, player, community, channel, message, '', '' FROM panels"
    room.sql(sql, room.round_id())
    room.sql("DELETE FROM panels")
    await room.start()
    await room.wait(10)

    assert raj.dms == [dm] and "auto" not in dm.commands
    assert not room.sql("SELECT * FROM posts WHERE viewer")


@pytest.mark.parametrize(("limits", "panels"), [(FREE, 1), (SCARCE, 0)])
async def test_a_crowds_taps_edit_one_panel_where_that_is_free(room, limits, panels):
    await serve(room, limits)
    raj = room.person("Raj")
    await room.person("Mei").says("open hundred")
    for command in ("chip", "pile", "pile"):
        heard = await tap(raj, command, table_of(room))

    assert heard.reply.shown == bool(panels)
    assert len([m for m in room.chat.messages if m.to.viewer or m.to.private]) == panels


@pytest.mark.parametrize(
    ("error", "refusal"), [(NotInThread(), "NOT_IN_THREAD"), (Unreachable(), "CANNOT_POST")]
)
async def test_nobody_is_told_that_a_table_is_open_where_none_can_be_posted(room, error, refusal):
    service, mei = await serve(room), room.person("Mei")
    service.refuse = lambda to, _: None if to.viewer else error

    assert await mei.says("join") == refused(refusal)
    assert room.phase() is None and not service.messages


async def test_text_is_heard_according_to_what_it_replies_to(room, monkeypatch):
    await serve(room)
    mei, raj = await room.seat("Mei", "Raj", kinds=["bull-1", "no-bull"])
    for person, text in ((raj, "bet 10"), (raj, "auto"), (mei, "auto")):
        await person.says(text)
    result = table_of(room)
    await room.wait(5)
    heard, handle = [], room.app._coordinator.handle
    monkeypatch.setattr(
        room.app._coordinator, "handle", lambda r, *rest: heard.append(r.heard) or handle(r, *rest)
    )

    for message in (table_of(room), *panels_of(raj, True), result, *panels_of(mei, True)):
        request = raj.request(Action("balance"))
        on = Sent(message.id, ephemeral=bool(message.to.viewer))
        await room.app.handle(replace(request, heard=Heard.ELSEWHERE, on=on))

    assert heard == [Heard.AT_TABLE, Heard.AT_TABLE, Heard.UNDER_RESULT, Heard.ELSEWHERE]


async def test_a_command_from_a_backlog_is_ignored(room):
    request = room.person("Mei").request(Action("join"))
    assert (
        await room.app.handle(replace(request, age=121))
    ).kind is ReplyKind.IGNORED and room.phase() is None


async def test_one_tap_stops_the_dms_and_the_last_one_is_deleted_at_the_next_deal(room):
    await serve(room, banker="keep")
    mei, raj = await room.seat("Mei", "Raj")
    for person, text in ((raj, "bet 10"), (raj, "auto"), (mei, "auto")):
        await person.says(text)
    [panel] = panels_of(raj, True)

    await tap(raj, "me hands here", panel)
    assert "me hands here" not in panel.commands
    await tap(raj, "bet", panel)
    await room.wait(5)

    assert places_with_cards(raj) == {"group"} and not panels_of(raj, False)


async def test_someone_who_opens_their_dm_in_mid_round_gets_their_hand_there(room):
    service, raj = await serve(room, SCARCE, ephemerals=False), room.person("Raj")
    service.closed.add(raj.person.key)
    await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    service.closed.clear()

    await raj.at(group=None).says("start hand")
    await room.wait(2)

    assert places_with_cards(raj) == {"dm"}


async def test_someone_seated_from_the_line_gets_their_cards(room):
    await serve(room, seats=2)
    mei, raj = await room.seat("Mei", "Raj")
    ana = room.person("Ana")
    for person, text in ((ana, "join"), (raj, "bet 10"), (raj, "leave"), (mei, "auto")):
        await person.says(text)
    await room.wait(5)
    await (mei if room.banker() == "Ana" else ana).says("bet 10")

    assert "dm" in places_with_cards(ana)


@pytest.mark.parametrize("limits", [FREE, SCARCE])
async def test_when_play_stops_no_panel_offers_a_move(room, limits):
    await serve(room, limits)
    mei, raj = await room.seat("Mei", "Raj")
    for person, text in ((raj, "bet 10"), (raj, "auto"), (mei, "auto")):
        await person.says(text)
        await room.wait(1)
    await room.wait(30)

    assert room.phase() == "waiting"
    assert not [m for p in (mei, raj) for place in (0, 1) for m in panels_of(p, place) if offers_a_move(m)]


async def test_an_edit_repeats_its_buttons_only_if_they_changed_or_may_have(room):
    service, raj = await serve(room), room.person("Raj")
    await room.person("Mei").says("open hundred")
    await tap(raj, "pile", table_of(room))
    [panel] = panels_of(raj, in_group=True)

    async def repeats_buttons(command):
        await tap(raj, command, panel)
        await room.wait(2)
        return not [message for _, to, message in service.written if to.viewer][-1].same_buttons

    assert not await repeats_buttons("pile east")
    assert await repeats_buttons("chip 100")
    service.faults.append(Unavailable())
    assert await repeats_buttons("pile east")


async def test_a_panel_shows_the_chip_that_was_chosen_at_another_table(room):
    await serve(room)
    mei, raj = room.person("Mei"), room.person("Raj")
    for channel in "78":
        await mei.at(channel).says("open hundred")
    await tap(raj, "pile", table_of(room))
    [panel] = panels_of(raj, in_group=True)

    await raj.at("8").says("chip 500")
    await room.wait(36)

    assert [button.label for button in panel.screen.buttons[0] if button.colour is Colour.BLUE] == ["🪙500"]
