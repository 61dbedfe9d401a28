"""Who gets a panel, and which changes are worth a call to it: at a seated table, and in a crowd."""

from collections.abc import Mapping
from typing import Any

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import Priority
from niuniu.chat.panel import Panel
from niuniu.chat.platform import Address, Route
from niuniu.chat.player_panels import PanelPolicy, PlayerPanels
from niuniu.commands.catalogue import Policy, policy_of
from niuniu.coordinator.feed import Mover
from niuniu.coordinator.snapshot import Snapshot
from niuniu.game.modes import MODES
from niuniu.game.seated.view import HandView
from niuniu.game.table import Phase
from niuniu.game.view import PlayerView
from niuniu.model.ids import PlayerId

_FLOURISH_SECONDS = 0.5
"""Where calls are scarce, a flourish waits this long in case the result, which also has it, comes first."""
_HESITATION_SECONDS = 1.5
"""Where calls are scarce, picked cards are redrawn once the player has paused for this long."""


class Seated:
    """Where calls cost nothing, the panel follows every change. Elsewhere a round takes three: the cards, the
    flourish of the declared hand, and the result with the next round's bets. A toast confirms the rest.
    """

    holds_up_the_clock = True

    def has_panel(self, channel: Channel, table: Snapshot, mover: Mover, had_one: bool) -> bool:
        return table.player_views()(mover.player) is not None

    def gets_dms(self, panels: PlayerPanels) -> bool:
        return panels.hands != "here" and panels.dm_open

    def current(self, panels: PlayerPanels) -> Panel | None:
        gets_dms = self.gets_dms(panels)
        if (panels.acts_in_group or not gets_dms) and panels.group.reachable:
            return panels.group
        return panels.dm if gets_dms else None

    def affected_by(self, everyone: Mapping[PlayerId, PlayerPanels], movers: set[PlayerId]) -> list[PlayerId]:
        return list(everyone)

    def show_change(
        self,
        panels: PlayerPanels,
        old: PlayerView[Any] | None,
        view: PlayerView[Any],
        result: bool,
        resumed: bool,
    ) -> None:
        current, held = self.current(panels), old and (old.status.round, old.cards)
        if view.cards and (resumed or held != (view.status.round, view.cards)):
            self._deal(panels, current)
        elif result:
            panels.show_result(current)
        elif current and (current.exists or (view.options and _starts_with_a_move(panels, current))):
            self._redraw(panels, current, old, view, resumed)
        passed_over = not view.cards and (view.away or view.status.phase is Phase.ARRANGING)
        if passed_over or view.status.phase is Phase.WAITING:  # No deal is coming to replace old cards.
            panels.discard_all_but(current)

    def _deal(self, panels: PlayerPanels, current: Panel | None) -> None:
        """New cards go to the current panel and by DM. A panel in neither place is of no more use."""
        dealt_to = {current, panels.dm if self.gets_dms(panels) else None}
        for panel in panels.both:
            if panel in dealt_to:
                panels.show(panel, Priority.URGENT, anew=panel.out_of_view)
        panels.discard_all_but(*dealt_to)

    def _redraw(
        self,
        panels: PlayerPanels,
        panel: Panel,
        old: PlayerView[HandView] | None,
        view: PlayerView[HandView],
        resumed: bool,
    ) -> None:
        outbox = panels.channel.outbox
        play_stops = old and old.status.phase is not Phase.WAITING and view.status.phase is Phase.WAITING
        if view.options and (resumed or not old or old.offer() != view.offer()):
            panels.show(panel, Priority.PHASE)
        elif not outbox.limits.thrifty_panels or outbox.is_free(panel) or resumed or play_stops:
            panels.show(panel, Priority.REDRAW)
        elif old and old.cards and view.cards:
            if old.play.declared != view.play.declared:
                outbox.want(panel, Priority.REDRAW, after=_FLOURISH_SECONDS)
            elif old.play.picks != view.play.picks:
                outbox.want(panel, Priority.REDRAW, after=_HESITATION_SECONDS)


def _starts_with_a_move(panels: PlayerPanels, panel: Panel) -> bool:
    """A first DM waits for cards, unless there is no other place for a panel."""
    return panel.in_group or not panels.channel.outbox.limits.group_panels


class Crowd:
    """A crowd's panels are affordable only where they cost no budget. No round waits for them."""

    holds_up_the_clock = False

    def has_panel(self, channel: Channel, table: Snapshot, mover: Mover, had_one: bool) -> bool:
        if Policy.SITS_DOWN in policy_of(mover.request.action.command):
            return False
        to = Address(channel.address.chat, channel.address.channel, viewer=mover.request.person.key)
        return had_one or channel.outbox.platform.route(to, None) is Route.FREE

    def gets_dms(self, panels: PlayerPanels) -> bool:
        return False

    def current(self, panels: PlayerPanels) -> Panel | None:
        return panels.group if panels.channel.outbox.is_free(panels.group) else None

    def affected_by(self, everyone: Mapping[PlayerId, PlayerPanels], movers: set[PlayerId]) -> list[PlayerId]:
        return list(movers & everyone.keys())

    def show_change(
        self,
        panels: PlayerPanels,
        old: PlayerView[Any] | None,
        view: PlayerView[Any],
        result: bool,
        resumed: bool,
    ) -> None:
        current = self.current(panels)
        if current and (result or current.exists):
            panels.show(current, Priority.URGENT if result else Priority.REDRAW)
        panels.discard_all_but(current)


_SEATED, _CROWD = Seated(), Crowd()


def panel_policy(table: Snapshot | None) -> PanelPolicy:
    """Only seated players' panels are stored, so only theirs can be restored after their table has closed."""
    return _CROWD if table and MODES[table.rules.mode].piles else _SEATED
