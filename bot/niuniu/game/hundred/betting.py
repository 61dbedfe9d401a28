"""Bets on the piles, and the four limits that each must keep to."""

from niuniu.game.events import Bet
from niuniu.game.hundred.state import Piles
from niuniu.game.payout import BETTING_PILES, Pile
from niuniu.game.table import Table
from niuniu.game.transition import Transition
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.outcomes import CommandHint, Refusal, Refused, Term

_SHARES = 5


def share_of_bank(table: Table[Piles]) -> int:
    """The most of the bank's capacity that one player may take."""
    return max(table.rules.min_bet, table.play.capacity // _SHARES)


def bet(t: Transition[Piles], move: Bet) -> None:
    table, player = t.table, move.player
    play, rules = table.play, table.rules
    low, high = rules.min_bet, rules.max_bet
    if player == play.banker:
        raise Refused(Refusal.BANKER_CANNOT_BET)
    if player not in play.bets and len(play.bets) + (play.banker != HOUSE) >= table.mode.most:
        raise Refused(Refusal.TABLE_FULL, most=table.mode.most)
    mine = list(play.bets.get(player, (0, 0, 0, 0)))
    others = play.wagered - sum(mine)
    for pile, chips in move.stakes:
        if chips is not None and not low <= chips <= high:
            example = CommandHint(f"bet {pile or Pile.EAST} {low}")
            raise Refused(Refusal.BET_RANGE, low=low, high=high, example=example)
        if pile is None:
            raise Refused(Refusal.WHICH_PILE)
        mine[BETTING_PILES.index(pile)] += _allowed(table, t.free(player), mine, others, pile, chips)
    t.hold(player, sum(mine) * rules.top_pay)
    t.set_play(bets={**play.bets, player: tuple(mine)}, wagered=others + sum(mine))


def _allowed(
    table: Table[Piles], free: int, mine: list[int], others: int, pile: Pile, chips: int | None
) -> int:
    """The chips to add to a pile: those named, or with None the most that every limit allows."""
    rules, total = table.rules, sum(mine)
    top_pay = rules.top_pay
    share = share_of_bank(table)
    on_pile = rules.max_bet - mine[BETTING_PILES.index(pile)]
    in_wallet = free // top_pay - total
    in_bank = table.play.capacity - others - total
    if chips is None:
        chips = max(rules.min_bet, min(on_pile, in_wallet, in_bank, share - total))
    if on_pile < rules.min_bet:
        raise Refused(Refusal.PILE_FULL, pile=Term(f"pile-{pile}"), high=rules.max_bet)
    if chips > on_pile:
        raise Refused(Refusal.PILE_LIMIT, pile=Term(f"pile-{pile}"), high=rules.max_bet, left=on_pile)
    if chips > in_wallet:
        spare = free - total * top_pay
        if in_wallet < rules.min_bet:
            raise Refused(Refusal.SHORT, need=rules.min_bet * top_pay, free=spare)
        raise Refused(Refusal.CANNOT_COVER, chips=chips, need=chips * top_pay, free=spare, high=in_wallet)
    if chips > in_bank:
        raise Refused(Refusal.BANK_FULL, left=in_bank)
    if chips > share - total:
        raise Refused(Refusal.SHARE_LIMIT, high=share, left=share - total)
    return chips


def take_back(t: Transition[Piles], player: PlayerId) -> None:
    bets = {other: totals for other, totals in t.play.bets.items() if other != player}
    t.hold(player, 0)
    t.set_play(bets=bets, wagered=sum(map(sum, bets.values())))
