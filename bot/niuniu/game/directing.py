"""Who may direct a table: change its mode, start a match or finish. Each check also decides an offer."""

from collections.abc import Iterator

from niuniu.game.options import Offer, passes
from niuniu.game.table import Table
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refusal, Refused, Who


def may_direct(table: Table, player: PlayerId | None) -> bool:
    """Of someone who is no moderator."""
    if table.opener is not None:
        return player == table.opener
    # A table with no seats belongs to those who have played at it, and while nobody has, to anyone.
    at_it = table.play.humans or (*table.people, *table.current_tally.scores)
    return player in at_it or not at_it


def require_director(table: Table, player: PlayerId | None, moderator: bool) -> None:
    if moderator or may_direct(table, player):
        return
    if table.opener is None:
        raise Refused(Refusal.PLAYERS_ONLY)
    raise Refused(Refusal.OPENER_ONLY, opener=Who(table.opener))


def check_match(table: Table) -> None:
    if table.match or table.coming_match:
        raise Refused(Refusal.MATCH_ON)
    if table.finishing:
        raise Refused(Refusal.FINISHING)


def director_offers(table: Table) -> Iterator[Offer]:
    if passes(check_match, table):
        yield Offer("match", str(table.last_match_rounds or table.rules.match_rounds))
    if not table.finishing:
        yield Offer("finish")
