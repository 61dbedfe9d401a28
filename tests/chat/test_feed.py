"""The chat is one front end among several, and none of them owns the game's clock."""

from dataclasses import replace

import pytest

from niuniu.chat.platform import Unavailable
from niuniu.commands.catalogue import COMMANDS, Policy
from niuniu.coordinator.feed import Subscriber
from niuniu.coordinator.handlers import WRITERS
from niuniu.game.table import Table
from niuniu.model.request import Action
from niuniu.model.screen import Style
from niuniu.views import panel
from tests.chat.service import FREE, SCARCE, panels_of, serve, table_of, tap
from tests.room import Someone, done, refused


class Screens(Subscriber):
    """A front end that shows each phase to everyone at once."""

    def __init__(self, room):
        self.updates, self._clocks = [], room.app._coordinator.clocks
        room.app._coordinator.feed.subscribe(self)

    def table_updated(self, update):
        self.updates.append(update)
        if update.opens_phase:
            self._clocks.shown(update.key, update.revision, update.after.audience)


async def test_a_commit_is_one_update_with_views_its_rounds_and_who_moved(room):
    screens = Screens(room)
    mei, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    await raj.says("auto")
    await mei.says("auto")

    revisions = [update.revision for update in screens.updates]
    assert revisions == sorted(set(revisions))
    [last] = [update for update in screens.updates if update.records]
    assert (last.before.phase, last.after.phase) == ("arranging", "pause")
    assert [(mover.player, mover.request.action.command) for mover in last.movers] == [(mei.id, "auto")]
    assert last.after.result == last.records[0]
    assert {m.identity.name: m.wallet.balance for m in last.after.members.values()} == room.balances()
    exposed = [value for name, value in vars(last.after).items() if not name.startswith("_")]
    assert not any(isinstance(value, Table) for value in (*last, *exposed))


async def test_revisions_rise_and_the_showdown_and_names_come_back_after_a_restart(room):
    before = Screens(room)
    mei, raj = await room.seat("Mei", "Raj")
    for person, text in ((raj, "bet 10"), (raj, "auto"), (mei, "auto")):
        await person.says(text)
    await room.restart(down=1)
    after = Screens(room)
    await raj.says("bet 10")

    assert after.updates[0].revision > before.updates[-1].revision
    assert after.updates[0].after.result == before.updates[-1].after.result
    assert [member.identity.name for _, member in sorted(after.updates[0].members.items())] == ["Mei", "Raj"]


async def test_a_subscriber_that_raises_holds_up_no_other(room, expect_errors):
    class Broken(Subscriber):
        def table_updated(self, update):
            raise ZeroDivisionError

    room.app._coordinator.feed._subscribers.insert(0, Broken())
    _, raj = await room.seat("Mei", "Raj")

    assert await raj.says("bet 10") == done("BET")
    assert "auto" in raj.panel.commands and "Broken could not follow" in expect_errors[0]


async def test_the_clock_runs_for_players_shown_elsewhere_while_every_chat_send_fails(room):
    service = await serve(room)
    service.refuse = lambda *_: Unavailable()
    Screens(room)
    _, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")

    await room.wait(9.9)
    assert room.phase() == "arranging"
    await room.wait(0.2)
    assert room.phase() == "pause" and not service.written


async def test_twenty_instant_rounds_shown_elsewhere_take_only_their_pauses(room):
    await serve(room, SCARCE, pause_seconds=2, banker="keep")
    Screens(room)
    mei, raj = await room.seat("Mei", "Raj")
    for _ in range(20):
        assert await raj.says("bet 10") == done("BET") and room.phase() == "arranging"
        await raj.says("auto")
        await mei.says("auto")
        await room.wait(2)

    assert len(room.records()) == 20 and room.phase() == "betting"


@pytest.mark.parametrize("limits", [FREE, SCARCE])
async def test_the_clock_waits_for_a_hand_in_an_ephemeral_panel(room, limits):
    service = await serve(room, limits, hands="here")
    _, raj = await room.seat("Mei", "Raj")
    await room.wait(5)
    service.refuse = lambda to, _: Unavailable() if to.viewer == raj.person.key else None
    await tap(raj, "bet 10", table_of(room))

    await room.wait(30)
    assert room.phase() == "arranging"
    service.refuse = lambda *_: None
    await room.wait(9)
    assert room.phase() == "arranging" and "auto" in panels_of(raj, in_group=True)[-1].commands


async def test_a_declared_hand_is_still_sent_as_a_secret(room):
    service = await serve(room)
    mei, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    service.written.clear()
    await mei.says("auto")

    private = [message for _, to, message in service.written if mei.person.key in (to.chat, to.viewer)]
    assert private and all(message.secret for message in private)


async def test_a_person_of_another_platform_is_never_an_address_or_a_mention(room):
    service, guest = await serve(room), Someone(room, "Guest", "web:9")
    room.rig(None, None)
    await guest.says("join")
    mei = room.person("Mei")
    for person, text in ((mei, "join"), (mei, "deal"), (mei, "bet 10"), (guest, "hand")):
        await person.says(text)
    await mei.says("give 5", to=guest)

    assert room.phase() == "arranging" and mei.dms
    assert not [to for _, to, _ in service.written if "web:9" in to]
    spans = [span for _, _, message in service.written for line in message.screen.lines for span in line]
    assert not [span for span in spans if span.style is Style.MENTION and span.ref == "web:9"]


@pytest.mark.parametrize("ephemerals", [True, False])
async def test_my_hand_draws_its_panel_once(room, monkeypatch, ephemerals):
    await serve(room, ephemerals=ephemerals, hands="here")
    mei, raj = await room.seat("Mei", "Raj")
    await raj.says("bet 10")
    drawn, family_of = [], panel.family_of

    def counting(mode):
        family = family_of(mode)
        return family._replace(panel=lambda *arguments: drawn.append(1) or family.panel(*arguments))

    monkeypatch.setattr(panel, "family_of", counting)
    heard = await tap(mei, "hand", table_of(room))

    assert len(drawn) == 1 and heard.reply.shown == ephemerals
    assert "auto" in (panels_of(mei, in_group=True)[-1] if ephemerals else heard).commands


async def test_a_new_staking_command_gets_the_membership_check_and_a_panel_from_its_row(room, monkeypatch):
    monkeypatch.setitem(COMMANDS, "wager", replace(COMMANDS["bet"], name="wager"))
    monkeypatch.setitem(WRITERS, "wager", WRITERS["bet"])
    service = await serve(room, bet_seconds=600, idle_minutes=30)
    _, raj, ana = await room.seat("Mei", "Raj", "Ana")
    await room.wait(400)
    service.members[ana.person.key] = False

    in_dm = ana.at(group=None)
    assert await in_dm.sends(in_dm.request(Action("wager", "10"))) == refused("NOT_A_MEMBER")
    assert (await raj.sends(raj.request(Action("wager", "10")))).reply.shown and panels_of(raj, in_group=True)
    assert all(
        Policy.NEEDS_MEMBERSHIP in it.policy for it in COMMANDS.values() if Policy.RISKS_CHIPS in it.policy
    )
