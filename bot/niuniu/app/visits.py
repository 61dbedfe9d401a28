"""What a player's own request does to their panel: where it is, and whether a new one is brought."""

from dataclasses import dataclass

from niuniu.app.panel import Panel
from niuniu.app.panel_policies import SITTING_DOWN, policy_of
from niuniu.app.player_panels import PlayerPanels
from niuniu.app.table_messages import TableMessages
from niuniu.coordinator.core import Visit
from niuniu.delivery.platform import Route, Sent
from niuniu.delivery.post import Priority
from niuniu.game.table import Phase, Table
from niuniu.model.outcomes import Confirmation, Refusal
from niuniu.model.request import Request
from niuniu.model.screen import Answer

_STAKING = frozenset({"bet", "bid", "repeat", "pile", "chip"})
_ARRANGING = frozenset({"pick", "confirm", "arrange", "no-bull", "auto"})
_PANEL_MOVES = SITTING_DOWN | _STAKING | _ARRANGING | {"hand"}


@dataclass(frozen=True, slots=True)
class PanelAnswer:
    """The panel that answers a request, in place of a message of its own."""

    panels: PlayerPanels
    panel: Panel
    anew: bool
    asked_for: bool

    def show(self) -> None:
        priority = Priority.URGENT if self.asked_for else Priority.ANSWER
        self.panels.show(self.panel, priority, self.anew)


def take_visit(messages: TableMessages, visit: Visit, on: Sent | None) -> PanelAnswer | None:
    """Note where the player is. `on` is the message that they pressed, or replied to."""
    request, table, reply = visit.request, messages.table, visit.reply
    command, pressed = request.action.command, on if request.pressed else None
    if known := messages.panels.get(visit.player.id):
        known.chose(visit.prefs)
    if table is None or command not in _PANEL_MOVES or reply.kind is Answer.IGNORED:
        return None
    code = reply.outcome and reply.outcome.code
    if code in (Confirmation.ALREADY, Refusal.NOT_YOUR_BUTTON):
        return None
    accepted = reply.kind in (Answer.DONE, Answer.SECRET)
    if command in SITTING_DOWN and _is_looking_for_it(messages, visit, table, pressed):
        messages.bring_down()
    if not (accepted or code is Refusal.OLD_BUTTON):
        return None
    policy = policy_of(table)
    if not policy.has_panel(messages.channel, table, visit, had_one=known is not None):
        return None
    panels = messages.panels_of(visit.player.id, request.person.key, visit.prefs)
    panels.take_up(table, policy)
    # A private message with a Play button is a guide, but one with moves is a panel, if perhaps an old one.
    is_private = pressed is not None and (pressed.ephemeral or request.community is None)
    pressed_panel = pressed if is_private and command not in SITTING_DOWN else None
    if request.community is None:
        panels.acted_in_dm(pressed_panel)
    else:
        panels.acted_in_group(pressed_panel, asked_for_hand=command == "hand")
    panel = panels.current
    if panel is None or panel.in_group != bool(request.community):
        return None
    if pressed_panel and (command == "hand" or not accepted):  # It may be out of date, whatever we last sent.
        panel.shown = None
        panels.show(panel, Priority.ANSWER)
    return _panel_answer(messages, panels, panel, request, pressed, bool(pressed_panel)) if accepted else None


def _is_looking_for_it(messages: TableMessages, visit: Visit, table: Table, pressed: Sent | None) -> bool:
    """A `join` or `open` that changes nothing at a waiting table means that it is buried, or deleted."""
    post, before = messages.live_post, visit.before
    if table.phase is not Phase.WAITING or visit.request.action.text or not (before and post and post.sent):
        return False
    sat_down = table.has(visit.player.id) and not before.has(visit.player.id)
    return not (sat_down or (pressed and pressed.id == post.sent.id))


def _panel_answer(
    messages: TableMessages,
    panels: PlayerPanels,
    panel: Panel,
    request: Request,
    pressed: Sent | None,
    on_panel: bool,
) -> PanelAnswer | None:
    outbox, command = messages.channel.outbox, request.action.command
    asked_for = command == "hand"
    if on_panel:
        return PanelAnswer(panels, panel, False, asked_for) if asked_for or outbox.is_free(panel) else None
    if not panel.in_group:  # What they typed has pushed it up.
        return None if request.pressed else PanelAnswer(panels, panel, True, asked_for)
    route = outbox.platform.route(panel.to, None)
    # A panel must be in view when the cards come, and the first tap on a table shows where the view is.
    same_table = pressed is not None and pressed.id == panels.tapped_table and panel.exists
    panels.tapped_table = pressed.id if pressed else ""
    if route is Route.FREE:
        return PanelAnswer(panels, panel, asked_for or not same_table, asked_for)
    if route is Route.PACED and (asked_for or not (same_table or command in _ARRANGING)):
        return PanelAnswer(panels, panel, True, asked_for)
    return None
