"""Backing (搭注): in a match against a banker, those in line bet on the hands of those who sit."""

from dataclasses import replace

from niuniu.game import attendance
from niuniu.game.payout import Wager
from niuniu.game.seated.state import Seats, set_round
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import CommandHint, Refusal, Refused, Who


def backable(table: Table[Seats]) -> tuple[PlayerId, ...]:
    """Whose hands can be backed now, by seat."""
    game = table.play.round
    if not (table.takes_backers and table.phase is Phase.BETTING):
        return ()
    return tuple(who.player for who in game.playing if not who.absent and who.player != game.banker)


def _holds_a_place_in_the_round(table: Table[Seats], player: PlayerId) -> bool:
    return any(who.player == player for who in table.play.round.participants)


def yet_to_back(table: Table[Seats]) -> list[PlayerId]:
    """Those in line who may still back a seat in this round."""
    game, line = table.play.round, table.line if backable(table) else ()
    return [p for p in line if not (game.backing_of(p) or _holds_a_place_in_the_round(table, p))]


def awaited_backers(table: Table[Seats]) -> list[PlayerId]:
    return [player for player in yet_to_back(table) if attendance.is_waited_for(table, player)]


def with_backing(table: Table[Seats], player: PlayerId, backs: PlayerId, chips: int) -> Table[Seats]:
    """Raises `Refused` unless they may."""
    game, rules = table.play.round, table.rules
    check_backer(table, player)
    if backs not in backable(table):
        raise Refused(Refusal.CANNOT_BACK, name=Who(backs))
    if not rules.min_bet <= chips <= rules.max_bet:
        raise Refused(Refusal.BET_RANGE, low=rules.min_bet, high=rules.max_bet, example=CommandHint("back"))
    game = replace(game, backings=(*game.backings, Wager(player, chips, backs=backs)))
    return replace(table, play=replace(table.play, round=game))


def check_backer(table: Table[Seats], player: PlayerId) -> None:
    if not table.takes_backers:
        raise Refused(Refusal.NO_BACKING)
    if player not in table.line:
        raise Refused(Refusal.BACKERS_ONLY)
    if table.phase is Phase.PAUSE:
        raise table.between_rounds_refusal()
    if table.phase is not Phase.BETTING:
        too_soon = {Phase.WAITING: Refusal.NOT_STARTED, Phase.BIDDING: Refusal.BIDDING_FIRST}
        raise Refused(too_soon.get(table.phase, Refusal.BETTING_CLOSED))
    if (wager := table.play.round.backing_of(player)) and wager.backs:
        raise Refused(Refusal.BACKED_ALREADY, name=Who(wager.backs), chips=wager.chips)
    if _holds_a_place_in_the_round(table, player):
        raise Refused(Refusal.NOT_IN_ROUND)


def release_lapsed(t: Transition[Seats]) -> None:
    """Before the cards, a backing lapses with the hand that it is on, or with its backer's place in line."""
    game = t.play.round
    if game.backings and t.table.phase is Phase.BETTING:
        standing = (
            it for it in game.backings if it.player in t.table.line and it.backs and game.part_of(it.backs)
        )
        set_round(t, backings=tuple(standing))
