"""Bets on the piles, and the four limits that each must keep to."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from niuniu.game.events import Bet
from niuniu.game.hundred.bank import opened
from niuniu.game.hundred.state import Piles
from niuniu.game.payout import BETTING_PILES, Pile
from niuniu.game.table import Table
from niuniu.game.transition import Transition
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.outcomes import CommandHint, Refusal, Refused, Term

SHARES = 5


def share_of_bank(table: Table[Piles]) -> int:
    """The most of the bank's capacity that one player may take."""
    return max(table.rules.min_bet, table.play.capacity // SHARES)


def bet(t: Transition[Piles], move: Bet) -> None:
    play, player = t.play, move.player
    mine = with_stakes(t.table, player, t.free(player), move.stakes)
    t.hold(player, sum(mine) * t.rules.top_pay)
    added = sum(mine) - sum(play.bets.get(player, ()))
    t.set_play(bets={**play.bets, player: mine}, wagered=play.wagered + added)
    if player in play.done or player not in play.regulars:
        t.set_play(done=play.done - {player}, regulars=play.regulars | {player})


def coming_round(table: Table[Piles], free: Callable[[PlayerId], int]) -> Table[Piles]:
    """The table as it will be once its next round opens, with the early bets. Raises `Stalled`."""
    table = opened(table, free)
    bets = {player: totals for player, totals in table.play.early_bets.items() if player != table.play.banker}
    return replace(table, play=replace(table.play, bets=bets, wagered=sum(map(sum, bets.values()))))


def bet_early(t: Transition[Piles], move: Bet) -> None:
    mine = with_stakes(coming_round(t.table, t.free), move.player, t.free(move.player), move.stakes)
    t.set_play(early_bets={**t.play.early_bets, move.player: mine}, regulars=t.play.regulars | {move.player})


def place_early_bets(t: Transition[Piles]) -> None:
    """One that the round no longer allows lapses."""
    early_bets = t.play.early_bets
    t.set_play(early_bets={})
    for player, totals in early_bets.items():
        stakes = tuple((pile, chips) for pile, chips in zip(BETTING_PILES, totals, strict=True) if chips)
        with suppress(Refused):
            bet(t, Bet(player, stakes))


def _check_bettor(table: Table[Piles], player: PlayerId) -> None:
    play = table.play
    if player == play.banker:
        raise Refused(Refusal.BANKER_CANNOT_BET)
    if player not in play.bets and len(play.bets) + (play.banker != HOUSE) >= table.mode.most:
        raise Refused(Refusal.TABLE_FULL, most=table.mode.most)


def most_on_each_pile(table: Table[Piles], player: PlayerId, free: int) -> tuple[int, ...]:
    """The largest bet that each pile would take from them now, or 0."""
    mine = list(table.play.bets.get(player, (0, 0, 0, 0)))
    others = table.play.wagered - sum(mine)

    def most(pile: Pile) -> int:
        try:
            _check_bettor(table, player)
            return _allowed(table, free, mine, others, pile, None)
        except Refused:
            return 0

    return tuple(map(most, BETTING_PILES))


def with_stakes(
    table: Table[Piles], player: PlayerId, free: int, stakes: Iterable[tuple[Pile | None, int | None]]
) -> tuple[int, ...]:
    """Their totals on the piles once these bets are added."""
    play, low, high = table.play, table.rules.min_bet, table.rules.max_bet
    _check_bettor(table, player)
    mine = list(play.bets.get(player, (0, 0, 0, 0)))
    others = play.wagered - sum(mine)
    for pile, chips in stakes:
        if chips is not None and not low <= chips <= high:
            example = CommandHint(f"bet {pile or Pile.EAST} {low}")
            raise Refused(Refusal.BET_RANGE, low=low, high=high, example=example)
        if pile is None:
            raise Refused(Refusal.WHICH_PILE)
        mine[BETTING_PILES.index(pile)] += _allowed(table, free, mine, others, pile, chips)
    return tuple(mine)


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
        raise Refused(Refusal.BANK_FULL, left=in_bank if in_bank >= rules.min_bet else 0)
    if chips > (in_share := share - total):
        raise Refused(Refusal.SHARE_LIMIT, high=share, left=in_share if in_share >= rules.min_bet else 0)
    return chips


def take_back(t: Transition[Piles], player: PlayerId) -> None:
    bets = {other: totals for other, totals in t.play.bets.items() if other != player}
    t.hold(player, 0)
    t.set_play(bets=bets, wagered=sum(map(sum, bets.values())))
