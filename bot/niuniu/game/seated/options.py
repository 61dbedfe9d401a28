"""Each player's legal moves in a seated round."""

from collections.abc import Iterator

from niuniu.game.options import NO_OPTIONS, Options
from niuniu.game.seated.bidding import bids_within
from niuniu.game.seated.state import Participant, Seats
from niuniu.game.seated.variant import FreeChips
from niuniu.game.seated.variants import variant_of
from niuniu.game.table import Phase, Table


def options_of(table: Table[Seats], who: Participant | None, free: FreeChips) -> Options:
    game, rules = table.play.round, table.rules
    if who is None or who.absent:
        return NO_OPTIONS
    if table.phase is Phase.BIDDING:
        return Options(bids=bids_within(rules, game, free(who.player))) if who.bid is None else NO_OPTIONS
    if table.phase is Phase.ARRANGING:
        if who.declared:
            return NO_OPTIONS
        kind = table.mode.ranking.kind_of(who.cards)
        return Options(declare=True, special=kind if kind in table.mode.ranking.specials else None)
    if who.bet or who.player == game.banker:
        return NO_OPTIONS
    low, high = variant_of(rules).bet_limits(rules, game, free)
    bets = range(low, min(high, free(who.player) // game.held_per_chip) + 1)
    return Options(bets=bets, push=table.match.push_for(who.player) if table.match else 0)


def awaited(table: Table[Seats], free: FreeChips) -> Iterator[Participant]:
    """Those who have a move and have not made it. One who is away counts only if their bet is needed."""
    playing = table.play.round.playing
    staying = sum(bool(who.bet or not who.away) for who in playing)
    needed = table.phase is Phase.BETTING and not (table.match or table.dealt) and staying < table.mode.least
    return (who for who in playing if (needed or not who.away) and options_of(table, who, free))
