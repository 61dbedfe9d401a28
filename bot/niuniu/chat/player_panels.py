"""One player's two panels at a table, in their DM and in the group, and which of them they act in."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import PendingEdit, Priority, Rendered
from niuniu.chat.panel import Panel
from niuniu.chat.platform import Address
from niuniu.coordinator import platform_events
from niuniu.coordinator.feed import Mover
from niuniu.coordinator.snapshot import Snapshot
from niuniu.game.settings import Rules
from niuniu.game.view import PlayerView
from niuniu.model.clock import MINUTE
from niuniu.model.ids import PlayerId
from niuniu.model.request import Sent
from niuniu.store.rows import DmStatus, Prefs

_CLOSED_DM_SECONDS = 10 * MINUTE
"""How long DMs that were refused are not tried again. Platforms count refused calls against a bot."""


class PanelPolicy(Protocol):
    """How a family of modes spends calls on panels. `panel_policies.py` has one for each."""

    holds_up_the_clock: bool
    """Whether a phase's clock waits for its panels."""

    def has_panel(self, channel: Channel, table: Snapshot, mover: Mover, had_one: bool) -> bool:
        """Whether this move is by someone who gets a panel."""

    def gets_dms(self, panels: "PlayerPanels") -> bool:
        """Whether this player's cards go to their DM."""

    def current(self, panels: "PlayerPanels") -> Panel | None:
        """The panel to keep up to date. None for someone who can be reached only by a toast or an alert."""

    def affected_by(
        self, everyone: Mapping[PlayerId, "PlayerPanels"], movers: set[PlayerId]
    ) -> list[PlayerId]:
        """Those whose panels the movers may have changed, within one phase."""

    def show_change(
        self,
        panels: "PlayerPanels",
        old: PlayerView[Any] | None,
        view: PlayerView[Any],
        result: bool,
        resumed: bool,
    ) -> None:
        """Bring up to date whichever of their panels the change from `old` to `view` is worth a call to."""


class PanelReply(NamedTuple):
    """A panel that replies to a request, in place of a message of its own."""

    panel: Panel
    priority: Priority
    anew: bool


class PlayerPanels:
    def __init__(
        self, channel: Channel, player: PlayerId, person: str, prefs: Prefs, policy: PanelPolicy
    ) -> None:
        self.channel = channel
        self.person = person
        self.prefs = prefs
        self.dm = Panel(channel, player, self, Address(person, prefs.dm_channel, private=True))
        self.group = Panel(channel, player, self, channel.address._replace(viewer=person))
        self.acts_in_group = False
        self.tapped_table = ""
        """The id of the table message that they last tapped."""
        self.reply: PanelReply | None = None
        """The panel that replies to their latest move, if one does."""
        self._player = player
        self._policy = policy
        self._view: PlayerView | None = None
        self._hands = "both"
        self._dm_refused_at = 0.0
        self._left = False

    @property
    def both(self) -> tuple[Panel, Panel]:
        return self.dm, self.group

    # Where

    @property
    def hands(self) -> str:
        return (self.prefs.hands or self._hands) if self.channel.outbox.limits.group_panels else "dm"

    @property
    def dm_open(self) -> bool:
        closed_at = (
            self.prefs.closed_at - self.channel.clock.skew() if self.prefs.dm_status is DmStatus.CLOSED else 0
        )
        return self.channel.clock.now() >= max(closed_at, self._dm_refused_at) + _CLOSED_DM_SECONDS

    @property
    def current(self) -> Panel | None:
        return self._policy.current(self)

    def apply_rules(self, rules: Rules, policy: PanelPolicy) -> None:
        """The panels outlast a change of mode or of rules."""
        self._hands, self._policy = rules.hands, policy
        self.dm.patience = self.group.patience = rules.idle_minutes * MINUTE

    def chose(self, prefs: Prefs) -> None:
        """Their panel's language and its offer to stop the DMs follow their choices at once."""
        old, self.prefs = self.prefs, prefs
        if (old.language, old.hands) != (prefs.language, prefs.hands):
            panel = self.current
            self.show(panel if panel and panel.exists else None, Priority.REPLY)

    def acted_in_dm(self, pressed: Sent | None) -> None:
        self.acts_in_group, self._dm_refused_at = False, 0
        if pressed and self._policy.gets_dms(self):
            self.dm.adopt(pressed)

    def acted_in_group(self, pressed: Sent | None, asked_for_hand: bool) -> None:
        """Under `dm`, a tap on the table leaves the panel in the DM, but asking for it here brings it."""
        if self.channel.outbox.limits.group_panels:
            self.acts_in_group = self.hands != "dm" or pressed is not None or asked_for_hand
            if pressed:
                self.group.adopt(pressed)

    def send_by_dm(self, prefs: Prefs) -> None:
        """They have just opened their DM, to get the hand that they are holding."""
        self.prefs = prefs
        self.acted_in_dm(None)
        self.show(self.dm, Priority.URGENT, anew=True)

    # When

    def follow(self, view: PlayerView, result: bool, resumed: bool) -> None:
        """Show what has changed, with `result` if their round has just ended."""
        old, self._view = self._view, view
        if view != old or result or resumed:
            self._policy.show_change(self, old, view, result, resumed)

    def discard_all_but(self, *kept: Panel | None) -> None:
        for panel in self.both:
            if panel not in kept and panel.up_to_date:
                panel.discard()

    def show(self, panel: Panel | None, priority: Priority, anew: bool = False) -> None:
        if panel:
            # A buried panel is brought down only for what they must see, not for a flourish.
            anew = anew or (panel.buried and priority <= Priority.PHASE)
            panel.buried &= not anew
            self.channel.outbox.want(panel, priority, anew=anew)

    def show_result(self, panel: Panel | None) -> None:
        """Where moving a panel costs calls, it moves with its result, which holds no hidden card.

        It then waits for the public result, to come below it. So does any panel while the banker is turned.
        """
        channel, waiting = self.channel, self.channel.after_result
        if panel is None or waiting is None:
            self.show(panel, Priority.URGENT)
            return
        moves = (
            panel.out_of_view
            and not (self._left or channel.outbox.is_free(panel))
            and not channel.outbox.round_wait(channel.address)
        )
        if moves or channel.renderer.turning:
            waiting.append(lambda: self.show(panel, Priority.URGENT, anew=moves and not self._left))
        else:
            self.show(panel, Priority.URGENT)

    def leave(self, result: bool) -> None:
        """Give the current panel its last result and no moves, and delete the other."""
        current, self._left = self.current, True
        for panel in self.both:
            if panel is current and result:
                self.show_result(panel)
            elif (panel is current and panel.exists) or not panel.up_to_date:
                self.show(panel, Priority.REPLY)
        self.discard_all_but(current)

    # What a Panel asks of its owner

    async def render(self, panel: Panel) -> Rendered | None:
        copied_to_dm = (
            self._policy.gets_dms(self) and self.hands == "both" and self.prefs.dm_status is DmStatus.OPEN
        )
        rendered = await self.channel.renderer.panel(
            self._player,
            self.prefs.language,
            live=not self._left,
            back="" if panel.in_group else self.channel.link(),
            offer_stop_dms=panel.in_group and copied_to_dm,
        )
        if rendered is None:
            panel.delete()
        return rendered

    def panel_finished(self, panel: Panel) -> None:
        known = (self.prefs.dm_status, self.prefs.dm_channel)
        if panel is self.dm and panel.sent and known != (DmStatus.OPEN, panel.to.channel):
            self.prefs = replace(self.prefs, dm_status=DmStatus.OPEN, dm_channel=panel.to.channel)
            arrived = partial(platform_events.dm_arrived, player_id=self._player, dm_channel=panel.to.channel)
            self.channel.background.submit(arrived)
        if not self._left:
            panel.store()
        elif panel.up_to_date:
            panel.forget()

    def panel_unreachable(self, panel: Panel, pending: PendingEdit) -> None:
        """Fall back on the other place, and make the round wait for that instead."""
        if panel is self.dm:
            self._dm_refused_at = self.channel.clock.now()
        self.acts_in_group = False
        other = self.current
        if other and other is not panel and pending.priority <= Priority.PHASE:
            self.channel.outbox.want(other, pending.priority).waiters += pending.waiters
            pending.waiters = []
