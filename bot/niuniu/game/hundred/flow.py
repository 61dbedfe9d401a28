"""The course of a round of `hundred`: bets on four piles, then everything at once."""

from dataclasses import replace

from niuniu.game import shuffle
from niuniu.game.draft import Draft
from niuniu.game.hands import best_kind
from niuniu.game.hundred import bank
from niuniu.game.modes import BETTING_PILES, Pile
from niuniu.game.moves import Bet
from niuniu.game.record import Ending, Holding, Leaving, Played, Wager
from niuniu.game.settlement import wins
from niuniu.game.table import Phase, Round
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.notes import Did, Note, Refused, Say, Term, Why, note

ROAD_LENGTH = 20
_SHARES = 5


def begin(d: Draft) -> None:
    banker, chips = bank.take(d)
    d.set(round=Round(banker, limit=chips // d.rules.top_pay))
    d.enter(Phase.BETTING)


def bet(d: Draft, move: Bet) -> None:
    game, rules, player = d.round, d.rules, move.player
    low, high = rules.min_bet, rules.max_bet
    if d.overdue:
        raise Refused(Why.BETTING_CLOSED)
    if player == game.banker:
        raise Refused(Why.BANKER_CANNOT_BET)
    if player not in game.bets and len(game.bets) + (game.banker != HOUSE) >= d.table.mode.most:
        raise Refused(Why.TABLE_FULL, most=d.table.mode.most)
    mine = list(game.bets.get(player, (0, 0, 0, 0)))
    others = game.wagered - sum(mine)
    for pile, chips in move.stakes:
        if chips is not None and not low <= chips <= high:
            raise Refused(Why.BET_RANGE, low=low, high=high, example=Say(f"bet {pile or Pile.EAST} {low}"))
        if pile is None:
            raise Refused(Why.WHICH_PILE)
        mine[BETTING_PILES.index(pile)] += _allowed(d, player, mine, others, pile, chips)
    d.hold(player, sum(mine) * rules.top_pay)
    d.set(round=game.with_bets(player, tuple(mine)))


def _allowed(d: Draft, player: PlayerId, mine: list[int], others: int, pile: Pile, chips: int | None) -> int:
    rules, free, total = d.rules, d.free(player), sum(mine)
    share = max(rules.min_bet, d.round.limit // _SHARES)
    on_pile = rules.max_bet - mine[BETTING_PILES.index(pile)]
    in_wallet = free // rules.top_pay - total
    in_bank = d.round.limit - others - total
    if chips is None:
        chips = max(rules.min_bet, min(on_pile, in_wallet, in_bank, share - total))
    if chips > on_pile:
        raise Refused(Why.PILE_LIMIT, pile=Term(f"pile-{pile}"), high=rules.max_bet, left=on_pile)
    if chips > in_wallet:
        need, spare = chips * rules.top_pay, free - total * rules.top_pay
        if in_wallet < rules.min_bet:
            raise Refused(Why.SHORT, need=d.table.entry, free=spare)
        raise Refused(Why.CANNOT_COVER, chips=chips, need=need, free=spare, high=in_wallet)
    if chips > in_bank:
        raise Refused(Why.BANK_FULL, left=in_bank)
    if chips > share - total:
        raise Refused(Why.SHARE_LIMIT, high=share, left=share - total)
    return chips


def depart(d: Draft, player: PlayerId, removed: bool) -> Note:
    if not d.table.has(player) and player != d.table.opener:
        raise Refused(Why.NOT_AT_TABLE)
    bank.withdraw(d, player)
    if player == d.table.opener:
        d.set(opener=None)
    if player not in d.round.people:
        return note(Did.LEFT)
    if removed or all(leaving.player != player for leaving in d.round.left):
        d.set_round(left=(*d.round.left, Leaving(player, d.table.phase.value, removed=removed)))
    if removed and player == d.round.banker:
        end(d, Ending.BANKER_REMOVED)
    elif removed:
        d.hold(player, 0)
        d.set(round=d.round.with_bets(player, ()))
    return note(Did.LEFT_PLAYING)


def _wagers(d: Draft) -> tuple[Wager, ...]:
    return tuple(
        Wager(player, chips, pile)
        for player, totals in d.round.bets.items()
        for pile, chips in zip(BETTING_PILES, totals, strict=True)
        if chips
    )


def end(d: Draft, ending: Ending) -> None:
    """Void the round. No card is dealt while bets are taken, so there is never one to play out."""
    d.finish(d.record(ending, settled=False, bets=_wagers(d)), Phase.WAITING)


def time_up(d: Draft) -> None:
    if not d.round.bets:
        end(d, Ending.NO_BETS)
        return
    seed, cuts = d.table.draw.seed, d.table.words
    die = shuffle.die(seed, cuts)
    piles = {
        pile: Played(cards, best_kind(cards, d.table.mode.specials))
        for pile, cards in zip(shuffle.pile_order(die), shuffle.deal(seed, cuts, True, 5), strict=True)
    }
    hands = tuple(Holding(played, pile=pile) for pile, played in piles.items())
    record = d.record(Ending.PLAYED, settled=True, die=die, hands=hands, bets=_wagers(d))
    beads = tuple(wins(record, piles[pile], piles[Pile.BANKER])[0] for pile in BETTING_PILES)
    d.set(road=(*d.table.road, beads)[-ROAD_LENGTH:])
    d.finish(replace(record, road=d.table.road), Phase.PAUSE)
    bank.count_round(d, record.banker)
