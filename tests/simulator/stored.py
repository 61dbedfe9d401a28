"""What the model reads of a stored table, in the same terms for seats and for piles."""

from niuniu.game.hundred.state import Piles
from tests.simulator.rulebook import PILES


def participants(table):
    return () if isinstance(table.play, Piles) else table.play.round.participants


def bets(table):
    """Chips by (player, pile). A seated bet has no pile."""
    if isinstance(table.play, Piles):
        totals = table.play.bets.items()
        return {(who, pile): n for who, chips in totals for pile, n in zip(PILES, chips, strict=False) if n}
    return {(who.player, None): who.bet for who in participants(table) if who.bet}


def early_bets(table):
    """As `bets`, made in the pause for the coming round."""
    if isinstance(table.play, Piles):
        totals = table.play.early_bets.items()
        return {(who, pile): n for who, chips in totals for pile, n in zip(PILES, chips, strict=False) if n}
    return {(bet.player, None): bet.chips for bet in table.play.early_bets if not bet.backs}


def backings(table):
    """Whom each person in line has backed and with what, in the round or ahead of it."""
    made = () if isinstance(table.play, Piles) else (*table.play.early_bets, *table.play.round.backings)
    return {bet.player: (bet.backs, bet.chips) for bet in made if bet.backs}


def leavings(table):
    return table.play.left if isinstance(table.play, Piles) else table.play.round.left


def winning_bid(table):
    return 1 if isinstance(table.play, Piles) else table.play.round.bid


def yet_to_move(table):
    """The people at a seated table who have not made this phase's move."""
    moved = {
        "bidding": lambda who: who.bid is not None,
        "betting": lambda who: who.bet or who.player == table.play.banker,
    }.get(table.phase, lambda who: who.declared)
    return [who for who in participants(table) if not (who.robot or who.out or who.absent or moved(who))]
