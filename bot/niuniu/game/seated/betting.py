"""One bet each, and for a bet that is not among a player's options, the reason.

A bet may be made in the pause before its round, so that a player's result and next bet fit one message.
It holds nothing until the round opens, and lapses if by then it is no longer allowed.
"""

from contextlib import suppress

from niuniu.game import attendance
from niuniu.game.events import Back
from niuniu.game.seated.backing import with_backing
from niuniu.game.seated.options import options_of
from niuniu.game.seated.state import EarlyBet, Participant, Seats, enough_present
from niuniu.game.seated.variant import FreeChips
from niuniu.game.seated.variants import variant_of
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Stalled, Transition, check_not_held_back
from niuniu.model.outcomes import CommandHint, Confirmation, Outcome, Refusal, Refused, Term, Who, outcome
from niuniu.model.values import changed


def bet(t: Transition[Seats], who: Participant, chips: int | None, *, push: bool = False) -> Outcome:
    """With no chips named, the most that they may."""
    table = with_coming_round(t.table, t.free)
    if table.phase is Phase.BIDDING:
        raise Refused(Refusal.BIDDING_FIRST)
    if table.phase is not Phase.BETTING:
        raise Refused(Refusal.BETTING_CLOSED)
    chips = _checked(table, who, chips, push, t.free)
    if t.table.in_play:
        t.table = _with_bet(table, who, chips, push)
    else:
        t.set_play(early_bets=(*t.play.early_bets, EarlyBet(who.player, chips, push)))
    return outcome(Confirmation.BET, chips=chips)


def back(t: Transition[Seats], move: Back) -> Outcome:
    backed = with_backing(with_coming_round(t.table, t.free), move.player, move.backs, move.chips)
    if t.table.in_play:
        t.table = backed
    else:
        t.set_play(early_bets=(*t.play.early_bets, EarlyBet(move.player, move.chips, backs=move.backs)))
    attendance.start_afresh(t, [move.player])
    return outcome(Confirmation.BACKED, name=Who(move.backs), chips=move.chips)


def drop_lapsed_early_bets(t: Transition[Seats]) -> None:
    """One lapses when its maker goes away or changes places, and all do when the table waits."""
    table = t.table

    def stands(early: EarlyBet) -> bool:
        in_place = early.player in (table.line if early.backs else table.play.seated)
        return table.phase is Phase.PAUSE and in_place and early.player not in table.away

    t.set_play(early_bets=tuple(filter(stands, t.play.early_bets)))


def with_coming_round(table: Table[Seats], free: FreeChips) -> Table[Seats]:
    """In a pause, the table as it will be once bets open. At any other time, the table itself."""
    if table.phase is Phase.PAUSE and variant_of(table.rules).first_phase is Phase.BETTING:
        with suppress(Stalled):
            if enough_present(table):
                return opened(table, free)
    return table


def opened(table: Table[Seats], free: FreeChips) -> Table[Seats]:
    """The table with its next round open, and the early bets placed. Raises `Stalled`."""
    check_not_held_back(table)
    variant, early_bets = variant_of(table.rules), table.play.early_bets
    play = changed(table.play, round=variant.plan_round(table, free), early_bets=())
    table = changed(table, play=play, phase=variant.first_phase)
    for early in early_bets:
        with suppress(Refused):
            if early.backs:
                table = with_backing(table, early.player, early.backs, early.chips)
            elif who := table.play.round.part_of(early.player):
                table = _with_bet(table, who, _checked(table, who, early.chips, early.push, free), early.push)
    return table


def _with_bet(table: Table[Seats], who: Participant, chips: int, push: bool) -> Table[Seats]:
    game = table.play.round.with_participant(who.player, bet=chips, pushed=push, acted=True)
    return changed(table, play=changed(table.play, round=game))


def _checked(table: Table[Seats], who: Participant, chips: int | None, push: bool, free: FreeChips) -> int:
    game, options = table.play.round, options_of(table, who, free)
    if who.player == game.banker:
        raise Refused(Refusal.BANKER_CANNOT_BET)
    if who.bet:
        raise Refused(Refusal.BET_ALREADY, chips=who.bet)
    if push:
        if not options.push:
            raise Refused(Refusal.NO_PUSH)
        return options.push
    if chips is None:
        chips = options.bets[-1] if options.bets else options.bets.start
    if chips not in options.bets:
        raise _why_not(table, chips, free, free(who.player))
    return chips


def _why_not(table: Table[Seats], chips: int, free: FreeChips, own: int) -> Refused:
    game, rules, variant = table.play.round, table.rules, variant_of(table.rules)
    (low, high), per_chip = variant.bet_limits(rules, game, free), game.held_per_chip
    if high < low:
        return Refused(Refusal.TOO_POOR)
    if game.stake and chips != game.stake:
        return Refused(Refusal.BET_STAKE, chips=game.stake)
    if high < chips <= rules.max_bet:
        return Refused(Refusal.BET_CAPPED, low=low, high=high, reason=Term(variant.limit_reason))
    if not low <= chips <= high:
        return Refused(Refusal.BET_RANGE, low=low, high=high, example=CommandHint(f"bet {low}"))
    if low * per_chip > own:
        return Refused(Refusal.SHORT, need=low * per_chip, free=own)
    return Refused(Refusal.CANNOT_COVER, chips=chips, need=chips * per_chip, free=own, high=own // per_chip)
