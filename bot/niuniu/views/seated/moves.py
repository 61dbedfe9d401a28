"""A player's options as buttons, and the prompt above them. The table and the panel show the same."""

from niuniu.game.options import Options, amounts_of
from niuniu.game.seated.view import Terms
from niuniu.game.table import Phase, seconds_of
from niuniu.game.view import RoundStatus
from niuniu.model.outcomes import Term
from niuniu.model.screen import Button, Colour, Line, Rows
from niuniu.views.localizer import Localizer, in_rows
from niuniu.views.showing import countdown, move_button


def bet_prompt(loc: Localizer, status: RoundStatus, terms: Terms, now: float) -> list[Line]:
    # In the pause, bets close no sooner than a whole betting time after it.
    later_by = seconds_of(Phase.BETTING, status.rules, status.relaxed) if status.phase is Phase.PAUSE else 0
    when = countdown(loc, status, now, later_by)
    if status.phase is Phase.PAUSE and status.relaxed and terms.bets:  # Nobody can say when it will open.
        return [loc.line("panel-bet-ahead", low=terms.bets[0], high=terms.bets[-1])]
    if terms.stake:
        return [loc.line("table-match", chips=terms.stake, when=when)]
    if not terms.bets:
        return [loc.line("refusal-too-poor")]
    low, high = terms.bets[0], terms.bets[-1]
    if not terms.limit_reason:
        return [loc.line(terms.prompt, low=low, high=high, when=when)]
    return [
        loc.line(f"{terms.prompt}-capped", low=low, high=high, reason=Term(terms.limit_reason), when=when)
    ]


def bet_buttons(
    loc: Localizer, status: RoundStatus, options: Options, stake: int, owner: int = 0
) -> list[Button]:
    """Round amounts, and the largest with its sum. On the table that is each presser's own largest."""

    def bet(label: str, amount: object) -> Button:
        return move_button(label, status, f"bet {amount}", Colour.GREEN, owner)

    bets = options.bets
    if stake and bets:
        return [bet(loc.text("button-match", chips=stake), stake)]
    amounts = amounts_of(bets)
    if len(amounts) == len(bets):
        return [bet(loc.number(chips), chips) for chips in bets]
    most = bet(loc.text("button-max", chips=bets[-1]), bets[-1] if owner else "max")
    return [*(bet(loc.number(chips), chips) for chips in amounts[:-1]), most]


def push_button(loc: Localizer, status: RoundStatus, options: Options, owner: int = 0) -> list[Button]:
    if not options.push:
        return []
    label = loc.text("button-push-chips", chips=options.push) if owner else loc.text("button-push")
    return [move_button(label, status, "bet push", Colour.RED, owner)]


def back_buttons(loc: Localizer, status: RoundStatus, options: Options, owner: int = 0) -> Rows:
    """One for each hand that can be backed, for the amount that was last tapped."""
    buttons = [
        move_button(f"🤝{loc.name(player).text}", status, f"back #{player}", Colour.BLUE, owner)
        for player in options.backs
    ]
    return in_rows(buttons, 5 if len(buttons) > 8 else 4)


def bid_buttons(loc: Localizer, status: RoundStatus, options: Options, owner: int = 0) -> list[Button]:
    return [
        move_button(f"×{times}", status, f"bid {times}", Colour.GREEN, owner)
        if times
        else move_button(loc.text("button-pass"), status, "bid 0", owner=owner)
        for times in options.bids
    ]


def confirm_button(loc: Localizer, status: RoundStatus, owner: int = 0, *, lit: bool = False) -> Button:
    label = loc.text("button-confirm-lit" if lit else "button-confirm")
    return move_button(label, status, "confirm", Colour.GREEN if lit else Colour.GREY, owner)


def no_bull_button(loc: Localizer, status: RoundStatus, owner: int = 0) -> Button:
    return move_button(loc.text("button-no-bull"), status, "no-bull", Colour.RED, owner)


def auto_button(loc: Localizer, status: RoundStatus, owner: int = 0) -> list[Button]:
    return (
        []
        if status.rules.strict
        else [move_button(loc.text("button-auto"), status, "auto", Colour.BLUE, owner)]
    )
