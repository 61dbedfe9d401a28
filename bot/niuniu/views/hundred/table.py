"""A `hundred` table's public message, up to the showdown."""

from niuniu.game.hundred.view import NAMED, PilesView
from niuniu.game.payout import BETTING_PILES
from niuniu.game.table import Phase
from niuniu.game.view import TableView
from niuniu.model.ids import HOUSE
from niuniu.model.outcomes import Who
from niuniu.model.screen import Button, Colour, Line, Rows, Screen
from niuniu.views import showing, widgets
from niuniu.views.capabilities import Capabilities
from niuniu.views.hundred import panel, road
from niuniu.views.localizer import Localizer, button, joined
from niuniu.views.showing import DOT, move_button, offered


def body(loc: Localizer, view: TableView[PilesView], capabilities: Capabilities, now: float) -> Screen:
    screen = Screen((*_state(loc, view), (), _prompt(loc, view, now)), _buttons(loc, view, capabilities))
    if not view.play.road:
        return screen
    return widgets.illustrated(loc, screen, road.picture(loc, view.play.road), loc.text("alt-road"))


def _state(loc: Localizer, view: TableView[PilesView]) -> list[Line]:
    status, play = view.status, view.play
    lines = []
    if status.phase is Phase.BETTING:
        room = () if play.room is None else loc.line("hundred-room", left=play.room)
        lines.append(joined([loc.line("panel-banker", name=Who(status.banker or HOUSE)), room], DOT))
        if play.share < status.rules.max_bet * len(BETTING_PILES):
            lines.append(loc.line("hundred-share", chips=play.share))
        if play.bettors:
            totals = panel.pile_totals(loc, dict(zip(BETTING_PILES, play.totals, strict=True)))
            lines += [totals, loc.line("hundred-bettors", count=play.bettors)]
    elif status.match_rounds or (status.rules.house_bank and not play.applicants):
        lines.append(loc.line("panel-banker", name=Who(HOUSE)))
    if view.last_match_rounds and status.phase is Phase.WAITING:
        lines.append(loc.line("hundred-for-chips"))
    if play.applicants:
        names = joined(map(loc.name, play.applicants[:NAMED]), " → ")
        lines.append(loc.line("hundred-queue", count=len(play.applicants), names=names))
    if play.leaders:
        leaders = (joined([loc.name(player), showing.net_span(loc, net)]) for player, net in play.leaders)
        lines.append(loc.line("hundred-leaders", names=joined(leaders, DOT)))
    return lines


def _prompt(loc: Localizer, view: TableView[PilesView], now: float) -> Line:
    status, rules = view.status, view.status.rules
    if status.phase is Phase.BETTING:
        high, when = min(rules.max_bet, view.play.share), showing.countdown(loc, status, now)
        return loc.line("hundred-bet", low=rules.min_bet, high=high, when=when)
    if why := showing.why_waiting(loc, view):
        return why
    if not (view.play.applicants or rules.house_bank):
        return loc.line("refusal-wants-banker")
    return loc.line("hundred-waiting", low=rules.min_bet, high=rules.max_bet)


def _bets(view: TableView[PilesView]) -> range:
    """Those that at least one player may make. The bank is known only once the round has opened."""
    bets = view.options.bets
    if view.status.phase is not Phase.BETTING:
        return bets
    return range(bets.start, min(bets.stop, view.play.share + 1))


def _buttons(loc: Localizer, view: TableView[PilesView], capabilities: Capabilities) -> Rows:
    status = view.status

    def move(key: str, command: str, colour: Colour = Colour.GREY) -> Button:
        return move_button(loc.text(key), status, command, colour)

    repeat = panel.repeat_button(loc, status)
    mine = [*repeat, move("button-bets", "bets")]
    score = [button(loc.text("button-score"), "score")]
    bank = offered(loc, view, "button-bank", "bank") + offered(loc, view, "button-unbank", "unbank")
    bank = score if status.match_rounds else bank
    if view.play.road:
        mine.append(button(loc.text("button-road"), "road"))
    betting = panel.betting_rows(loc.language, status.round, _bets(view))
    if status.phase is Phase.BETTING:
        done = offered(loc, view, "button-done", "deal", Colour.RED)
        return widgets.rows(*betting, [*done, *mine], [*bank, widgets.setup_button(loc)])
    start = [*offered(loc, view, "button-deal", "deal", Colour.BLUE), *widgets.match_button(loc, view)]
    others = [*([] if view.scheduled else [widgets.setup_button(loc)]), widgets.how_button(loc)]
    others += showing.remind_button(loc, status, capabilities)
    return widgets.rows(*betting, [*repeat, *bank], start, others)
