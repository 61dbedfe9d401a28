"""What a player's own request does to their panel: where it is, and whether a new one is brought."""

from niuniu.chat.delivery.post import Priority
from niuniu.chat.panel import Panel
from niuniu.chat.panel_policies import panel_policy
from niuniu.chat.platform import Route
from niuniu.chat.player_panels import PanelReply, PlayerPanels
from niuniu.chat.table_messages import TableMessages
from niuniu.commands.catalogue import Policy, policy_of
from niuniu.coordinator.feed import Mover, TableUpdate
from niuniu.game.table import Phase
from niuniu.model.outcomes import Confirmation, Refusal
from niuniu.model.request import Request
from niuniu.model.screen import ReplyKind


def is_panel_move(mover: Mover) -> bool:
    """Whether it is an accepted move of a kind that a panel can reply to."""
    reply = mover.reply
    repeated = reply.outcome is not None and reply.outcome.code is Confirmation.ALREADY
    accepted = reply.kind in (ReplyKind.DONE, ReplyKind.SECRET) and not repeated
    return accepted and Policy.BRINGS_PANEL in policy_of(mover.request.action.command)


def follow_mover(messages: TableMessages, update: TableUpdate, mover: Mover) -> None:
    """Note where the player is, and have their panel reply if it can."""
    request, table, prefs = mover.request, update.after, update.members[mover.player].prefs
    command, pressed = policy_of(request.action.command), request.on if request.pressed else None
    if known := messages.panels.get(mover.player):
        known.chose(prefs)
    if table is None or Policy.BRINGS_PANEL not in command:
        return
    accepted, code = is_panel_move(mover), mover.reply.outcome and mover.reply.outcome.code
    if Policy.SITS_DOWN in command and _is_looking_for_the_table(messages, update, mover):
        messages.bring_down()
    policy = panel_policy(table)
    if not (accepted or code is Refusal.OLD_BUTTON):
        return
    if not policy.has_panel(messages.channel, table, mover, had_one=known is not None):
        if known:
            known.reply = None
        return
    if not (panels := messages.panels_of(mover.player, request.person.key, prefs)):
        return
    panels.apply_rules(table.rules, policy)
    # A private message with a Play button is a guide, but one with moves is a panel, if perhaps an old one.
    is_private = pressed is not None and (pressed.ephemeral or request.community is None)
    pressed_panel = pressed if is_private and Policy.SITS_DOWN not in command else None
    if request.community is None:
        panels.acted_in_dm(pressed_panel)
    else:
        panels.acted_in_group(pressed_panel, asked_for_hand=Policy.SHOWS_HAND in command)

    panel, panels.reply = panels.current, None
    if panel is None or panel.in_group != bool(request.community):
        return
    if pressed_panel and (Policy.SHOWS_HAND in command or not accepted):
        panel.shown = None  # It may be out of date, whatever we last sent.
        panels.show(panel, Priority.REPLY)
    panels.reply = _reply(panels, panel, request, bool(pressed_panel)) if accepted else None
    if panels.reply and not mover.opened_table:  # The panel of a new table waits to see it posted.
        panels.show(*panels.reply)


def _is_looking_for_the_table(messages: TableMessages, update: TableUpdate, mover: Mover) -> bool:
    """A `join` or `open` that changes nothing at a waiting table means that it is buried, or deleted."""
    post, before, after, request = messages.live_post, update.before, update.after, mover.request
    code = mover.reply.outcome and mover.reply.outcome.code
    if mover.reply.kind is ReplyKind.IGNORED or code in (Confirmation.ALREADY, Refusal.NOT_YOUR_BUTTON):
        return False
    if before and after and before.in_play and post is None:  # Everyone who plays is in the browser.
        return True
    if (
        not (before and after and post and post.sent)
        or after.phase is not Phase.WAITING
        or request.action.text
    ):
        return False
    sat_down = after.has(mover.player) and not before.has(mover.player)
    return not (sat_down or (request.pressed and request.on and request.on.id == post.sent.id))


def _reply(panels: PlayerPanels, panel: Panel, request: Request, on_panel: bool) -> PanelReply | None:
    outbox, command = panels.channel.outbox, policy_of(request.action.command)
    asked_for, pressed = Policy.SHOWS_HAND in command, request.on if request.pressed else None
    priority = Priority.URGENT if asked_for else Priority.REPLY
    if (
        on_panel and panel.far_up and Policy.STAKES in command
    ):  # A crowd's, or one that could not move sooner.
        return PanelReply(panel, priority, anew=True)
    if on_panel:
        return PanelReply(panel, priority, anew=False) if asked_for or outbox.is_free(panel) else None
    if not panel.in_group:  # What they typed has pushed it up.
        return None if request.pressed else PanelReply(panel, priority, anew=True)
    route = outbox.platform.route(panel.to, None)
    # A panel must be in view when the cards come, and the first tap on a table shows where the view is.
    same_table = pressed is not None and pressed.id == panels.tapped_table and panel.exists
    panels.tapped_table = pressed.id if pressed else ""
    if route is Route.FREE:
        return PanelReply(panel, priority, anew=asked_for or not same_table)
    if route is Route.PACED and (asked_for or not (same_table or Policy.ARRANGES in command)):
        return PanelReply(panel, priority, anew=True)
    return None
