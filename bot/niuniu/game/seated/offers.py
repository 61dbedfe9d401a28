"""The moves that a seated table offers, each decided by the check that guards it."""

from collections.abc import Iterator

from niuniu.game.directing import seat_counts
from niuniu.game.modes import MOST_SEATS
from niuniu.game.options import Offer, amounts_of, passes
from niuniu.game.seated import seating
from niuniu.game.seated.betting import with_coming_round
from niuniu.game.seated.dealing import may_deal
from niuniu.game.seated.state import Seats
from niuniu.game.seated.variant import FreeChips
from niuniu.game.seated.variants import variant_of
from niuniu.game.table import Table
from niuniu.game.view import LastBets, PlayerView
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refusal, Refused

_SEATS = [Offer("seats", str(count)) for count in range(MOST_SEATS + 1)]


def check_unbank(table: Table[Seats], player: PlayerId, banker: PlayerId | None) -> None:
    """`banker` is that of the round in play, or in a pause that of the coming one."""
    if not variant_of(table.rules).bank_passes:
        raise Refused(Refusal.NOT_IN_THIS_MODE, mode=table.mode.term)
    due = table.play.next_banker and table.play.next_banker[1]
    if player != (banker or due):
        raise Refused(Refusal.NOT_BANKER)


def coming_banker(table: Table[Seats], free: FreeChips) -> PlayerId | None:
    return with_coming_round(table, free).play.banker


def shared_offers(table: Table[Seats]) -> Iterator[Offer]:
    """Those that are open to somebody."""
    if passes(seating.check_room_in_line, table):
        yield Offer("join")
    yield Offer("leave")
    if any(may_deal(table, player) for player in (*table.play.humans, *table.line)):
        yield Offer("deal")
    yield from _from_a_seat(table)


def _from_a_seat(table: Table[Seats]) -> Iterator[Offer]:
    if passes(seating.check_robot_may_sit, table) and seating.has_spare_robot(table):
        yield Offer("robot", "add")
    if passes(seating.robot_to_remove, table):
        yield Offer("robot", "remove")
    if not table.scheduled:
        yield from [_SEATS[count] for count in seat_counts(table) if count != table.seat_count]


def own_offers(table: Table[Seats], view: PlayerView, last_bets: LastBets) -> Iterator[Offer]:
    player = view.player
    seated = table.play.seat_of(player)
    if seated or player in table.line:
        yield Offer("leave")
        if player in table.away:
            yield Offer("join")
        if not table.away.get(player):
            yield Offer("away")
    elif passes(seating.check_room_in_line, table):
        yield Offer("join")
    if may_deal(table, player):
        yield Offer("deal")
    yield from _in_the_round(view, last_bets)
    if view.options.backs:
        yield Offer("back")
        last = table.match and table.match.last_backings.get(player)
        if last and last.backs in view.options.backs:
            yield Offer("repeat")
    if seated:
        yield from _from_a_seat(table)
        if not table.play.unbanking and passes(check_unbank, table, player, view.status.banker):
            yield Offer("unbank")


def _in_the_round(view: PlayerView, last_bets: LastBets) -> Iterator[Offer]:
    options = view.options
    yield from (Offer("bid", str(times)) for times in options.bids)
    yield from (Offer("bet", str(chips)) for chips in amounts_of(options.bets))
    if options.push:
        yield Offer("bet", "push")
    if len(last_bets) == 1 and last_bets[0][0] is None and last_bets[0][1] in options.bets:
        yield Offer("repeat")
    if options.special:
        yield Offer("confirm")
    if options.declare:
        yield from (Offer("arrange"), Offer("no-bull"))
        if not view.status.rules.strict:
            yield Offer("auto")
