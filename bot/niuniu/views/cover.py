"""Where the banker's chips limit bets before `max_bet` does."""

from niuniu.game.hundred.betting import SHARES
from niuniu.game.modes import MODES, FlowName
from niuniu.game.settings import Rules
from niuniu.model.screen import Line
from niuniu.views.localizer import Localizer


def cover_note(loc: Localizer, rules: Rules) -> Line:
    """For a full table, and a banker who has the starting chips. Nothing where `max_bet` binds first."""
    mode, top = MODES[rules.mode], rules.top_pay
    if mode.flow is FlowName.SHARED_STAKE:
        return ()
    if mode.piles:
        banks = {
            "cover-house": rules.house_bank,
            "cover-piles": max(rules.starting_chips, rules.bank_minimum),
        }
        for key, chips in banks.items():
            if chips and (limit := max(rules.min_bet, chips // top // SHARES)) < rules.max_bet:
                return loc.line(key, chips=chips, top=top, limit=limit, high=rules.max_bet)
        return ()
    seats = mode.most if mode.least == mode.most else rules.seats
    limit = rules.starting_chips // (top * (seats - 1))
    if limit >= rules.max_bet:
        return ()
    return loc.line(
        "cover-seats", chips=rules.starting_chips, top=top, seats=seats, limit=limit, high=rules.max_bet
    )
