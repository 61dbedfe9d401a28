"""A player's one private message: their last result until new cards come, and their part in the round."""

from dataclasses import replace

from niuniu.commands.buttons import ASK
from niuniu.game.flows import entry_chips
from niuniu.game.record import Record
from niuniu.game.table import Phase
from niuniu.game.view import PlayerView
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refusal, Term, outcome
from niuniu.model.screen import Button, Colour, Reply, ReplyKind, Screen
from niuniu.views import widgets
from niuniu.views.families import family_of
from niuniu.views.localizer import Localizer, button
from niuniu.views.own_result import own_screen


def panel_screen(
    loc: Localizer,
    player: PlayerId,
    view: PlayerView | None,
    last_record: Record | None,
    now: float,
    *,
    back: str = "",
    offer_stop_dms: bool = False,
    chip: int = 0,
) -> Screen:
    """With no view they have gone from the table, and the panel has no move. `back` links to the table."""
    parts: list[Screen] = []
    if last_record and player in last_record.net and not (view and view.cards):
        parts.append(_with_refill_hint(loc, own_screen(loc, last_record, player), last_record, player))
    if view and view.status.phase is Phase.WAITING and last_record and last_record.ends_match:
        parts.append(Screen((loc.line("panel-match-over"),)))
    elif view:
        parts.append(family_of(view.status.mode).panel(loc, view, now, chip))
    elif last_record and player in (*last_record.to_line, last_record.turn_over):
        parts.append(Screen((loc.line("panel-turn-over"),)))
    elif not parts or (last_record and last_record.plays_on):
        parts.append(Screen((loc.line("panel-gone"),), ((button(loc.text("button-join"), "join"),),)))
    first, last = parts[0], parts[-1]
    lines = (*first.lines, (), *last.lines) if len(parts) > 1 else first.lines
    extras = [Button(loc.text("button-back-to-table"), url=back)] if back else []
    pacing = _pacing_buttons(loc, view) if view else []
    if view and not view.options.declare:
        extras += _own_buttons(loc, view, offer_stop_dms)
    screen = Screen(lines, widgets.rows(*last.buttons, pacing, extras), first.colour or Colour.GREY)
    return widgets.illustrated(loc, screen, first.picture, first.alt, moving=first.animated)


def _with_refill_hint(loc: Localizer, screen: Screen, record: Record, player: PlayerId) -> Screen:
    if player not in record.balances or record.balances[player] >= entry_chips(record.rules):
        return screen
    return replace(screen, lines=(*screen.lines, widgets.refill_hint(loc, record.rules.daily_chips, 0)))


def _pacing_buttons(loc: Localizer, view: PlayerView) -> list[Button]:
    status, owner = view.status, view.player
    if view.away:
        return [button(loc.text("button-return"), "join", colour=Colour.GREEN, owner=owner)]
    if status.phase is Phase.PAUSE and status.relaxed:
        away = button(loc.text("button-away"), "away", owner=owner)
        return [widgets.next_round_button(loc, status.round, owner), away]
    return []


def _own_buttons(loc: Localizer, view: PlayerView, offer_stop_dms: bool) -> list[Button]:
    round_id, owner = view.status.round, view.player
    buttons = [button(loc.text("button-me"), "me", owner=owner)]
    if offer_stop_dms:
        buttons.append(button(loc.text("button-stop-dms"), "me", "hands here", round=round_id, owner=owner))
    if view.offers_leave:
        buttons.append(button(loc.text("button-leave"), "leave", ASK, round=round_id, owner=owner))
    return buttons


def panel_reply(loc: Localizer, view: PlayerView) -> Reply:
    """The reply to `hand`, and to a move on one's cards. Its toast names the cards too."""
    if lines := family_of(view.status.mode).panel_brief(loc, view):
        return widgets.short_reply(ReplyKind.SECRET, *lines)._replace(is_panel=True)
    why = Refusal.NOT_IN_ROUND if view.status.phase is Phase.ARRANGING else Refusal.NO_HAND
    return widgets.outcome_reply(loc, outcome(why), ReplyKind.SECRET)._replace(is_panel=True)


def reminder_screen(loc: Localizer, community_name: str, mode: str, link: str, player: PlayerId) -> Screen:
    """The DM that `me call` asks for."""
    go = [Button(loc.text("button-go-to-table"), url=link)] if link else []
    stop = button(loc.text("button-stop-calls"), "me", "call off", owner=player)
    line = loc.line("call-table-open", community=community_name, mode=Term(f"mode-{mode}"))
    return Screen((line,), widgets.rows([*go, stop]))
