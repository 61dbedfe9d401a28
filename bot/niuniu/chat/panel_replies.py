"""What a player's own request does to their panel: where it is, and whether a new one is brought."""

from dataclasses import dataclass

from niuniu.chat.delivery.post import Priority
from niuniu.chat.panel import Panel
from niuniu.chat.panel_policies import panel_policy
from niuniu.chat.platform import Route, Sent
from niuniu.chat.player_panels import PlayerPanels
from niuniu.chat.table_messages import TableMessages
from niuniu.commands.catalogue import Policy, policy_of
from niuniu.coordinator.core import Visit
from niuniu.game.table import Phase, Table
from niuniu.model.outcomes import Confirmation, Refusal
from niuniu.model.request import Request
from niuniu.model.screen import ReplyKind


@dataclass(frozen=True, slots=True)
class PanelReply:
    """The panel that answers a request, in place of a message of its own."""

    panels: PlayerPanels
    panel: Panel
    anew: bool
    asked_for: bool

    def show(self) -> None:
        priority = Priority.URGENT if self.asked_for else Priority.REPLY
        self.panels.show(self.panel, priority, self.anew)


def take_visit(messages: TableMessages, visit: Visit, on: Sent | None) -> PanelReply | None:
    """Note where the player is. `on` is the message that they pressed, or replied to."""
    request, table, reply = visit.request, messages.table, visit.reply
    command, pressed = policy_of(request.action.command), on if request.pressed else None
    if known := messages.panels.get(visit.player.id):
        known.chose(visit.prefs)
    if table is None or Policy.BRINGS_PANEL not in command or reply.kind is ReplyKind.IGNORED:
        return None
    code = reply.outcome and reply.outcome.code
    if code in (Confirmation.ALREADY, Refusal.NOT_YOUR_BUTTON):
        return None
    accepted = reply.kind in (ReplyKind.DONE, ReplyKind.SECRET)
    if Policy.SITS_DOWN in command and _is_looking_for_it(messages, visit, table, pressed):
        messages.bring_down()
    if not (accepted or code is Refusal.OLD_BUTTON):
        return None
    policy = panel_policy(table)
    if not policy.has_panel(messages.channel, table, visit, had_one=known is not None):
        return None
    panels = messages.panels_of(visit.player.id, request.person.key, visit.prefs)
    panels.apply_rules(table, policy)
    # A private message with a Play button is a guide, but one with moves is a panel, if perhaps an old one.
    is_private = pressed is not None and (pressed.ephemeral or request.community is None)
    pressed_panel = pressed if is_private and Policy.SITS_DOWN not in command else None
    if request.community is None:
        panels.acted_in_dm(pressed_panel)
    else:
        panels.acted_in_group(pressed_panel, asked_for_hand=Policy.SHOWS_HAND in command)
    panel = panels.current
    if panel is None or panel.in_group != bool(request.community):
        return None
    if pressed_panel and (
        Policy.SHOWS_HAND in command or not accepted
    ):  # It may be out of date, whatever we last sent.
        panel.shown = None
        panels.show(panel, Priority.REPLY)
    return _panel_reply(messages, panels, panel, request, pressed, bool(pressed_panel)) if accepted else None


def _is_looking_for_it(messages: TableMessages, visit: Visit, table: Table, pressed: Sent | None) -> bool:
    """A `join` or `open` that changes nothing at a waiting table means that it is buried, or deleted."""
    post, before = messages.live_post, visit.before
    if table.phase is not Phase.WAITING or visit.request.action.text or not (before and post and post.sent):
        return False
    sat_down = table.has(visit.player.id) and not before.has(visit.player.id)
    return not (sat_down or (pressed and pressed.id == post.sent.id))


def _panel_reply(
    messages: TableMessages,
    panels: PlayerPanels,
    panel: Panel,
    request: Request,
    pressed: Sent | None,
    on_panel: bool,
) -> PanelReply | None:
    outbox, command = messages.channel.outbox, policy_of(request.action.command)
    asked_for = Policy.SHOWS_HAND in command
    if on_panel:
        return PanelReply(panels, panel, False, asked_for) if asked_for or outbox.is_free(panel) else None
    if not panel.in_group:  # What they typed has pushed it up.
        return None if request.pressed else PanelReply(panels, panel, True, asked_for)
    route = outbox.platform.route(panel.to, None)
    # A panel must be in view when the cards come, and the first tap on a table shows where the view is.
    same_table = pressed is not None and pressed.id == panels.tapped_table and panel.exists
    panels.tapped_table = pressed.id if pressed else ""
    if route is Route.FREE:
        return PanelReply(panels, panel, asked_for or not same_table, asked_for)
    if route is Route.PACED and (asked_for or not (same_table or Policy.ARRANGES in command)):
        return PanelReply(panels, panel, True, asked_for)
    return None
