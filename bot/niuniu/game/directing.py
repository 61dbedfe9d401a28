"""Who may direct a table: set it up, start a match, pause or finish. Each check also decides an offer."""

import math
from collections.abc import Iterator

from niuniu.game.modes import MODES
from niuniu.game.options import Offer, passes
from niuniu.game.table import Phase, Table
from niuniu.model.clock import MINUTE
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refusal, Refused, Who

_OPENER_PATIENCE_SECONDS = MINUTE


def opener_yields_at(table: Table) -> float:
    """When a table that waits for its opener becomes the other players' to direct."""
    acted_at = table.active_at if table.opener_active_at is None else table.opener_active_at
    return acted_at + _OPENER_PATIENCE_SECONDS if table.phase is Phase.WAITING else math.inf


def _opener_is_here(table: Table, now: float) -> bool:
    return table.opener is not None and table.opener not in table.away and now < opener_yields_at(table)


def may_direct(table: Table, player: PlayerId | None, now: float) -> bool:
    """Of someone who is no moderator. Whoever asks is present, since asking brings them back."""
    if table.scheduled:
        return False
    if _opener_is_here(table, now) or (player is not None and player == table.opener):
        return player == table.opener
    # A table at which nobody has a seat or has bet belongs to anyone.
    regulars = table.play.regulars or table.people
    return player in regulars or not regulars


def require_director(table: Table, player: PlayerId | None, now: float, moderator: bool) -> None:
    if moderator or may_direct(table, player, now):
        return
    if table.scheduled:
        raise Refused(Refusal.SCHEDULED)
    if table.opener is None or not _opener_is_here(table, now):
        raise Refused(Refusal.PLAYERS_ONLY)
    raise Refused(Refusal.OPENER_ONLY, opener=Who(table.opener))


def check_match(table: Table) -> None:
    if table.match or table.coming_match:
        raise Refused(Refusal.MATCH_ON)
    if table.finishing:
        raise Refused(Refusal.FINISHING)


def seat_counts(table: Table) -> range:
    """What the number of seats may be set to, for the mode of the next round."""
    mode = MODES[table.coming_mode or table.rules.mode]
    if mode.piles or mode.least == mode.most:
        return range(0)
    kept_for_the_line = mode.seat_limit(table.seat_count) if table.line else 0
    return range(max(mode.least, len(table.play.seated), kept_for_the_line), mode.most + 1)


def check_seat_count(table: Table, count: int) -> None:
    if count in seat_counts(table):
        return
    mode = MODES[table.coming_mode or table.rules.mode]
    if mode.piles:
        raise Refused(Refusal.NOT_IN_THIS_MODE, mode=mode.term)
    if mode.least == mode.most:
        raise Refused(Refusal.SEATS_FIXED, mode=mode.term, count=mode.most)
    fewest = max(mode.least, len(table.play.seated))
    if fewest <= count <= mode.most:
        raise Refused(Refusal.PEOPLE_WAITING)
    if fewest == mode.most:
        raise Refused(Refusal.SEATS_MOST, count=mode.most)
    raise Refused(Refusal.SEATS_RANGE, low=fewest, high=mode.most)


def director_offers(table: Table) -> Iterator[Offer]:
    if passes(check_match, table):
        yield Offer("match", str(table.last_match_rounds or table.rules.match_rounds))
    if not table.finishing:
        yield Offer("finish")
    if not table.paused:
        yield Offer("pause")
    if table.before_its_time and len(table.play.seated) >= (0 if table.mode.piles else table.mode.least):
        yield Offer("deal")
    yield Offer("setup")
