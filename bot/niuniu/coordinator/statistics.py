"""What a settled round or a finished match adds to each player's own figures and standing."""

from dataclasses import replace

from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game.hands import finest
from niuniu.game.payout import Pile
from niuniu.game.record import Record
from niuniu.game.settlement import fines
from niuniu.model.clock import HOUR
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.store.rows import Checkpoint


def update_statistics(uow: UnitOfWork, record: Record) -> None:
    bets: dict[PlayerId, list[tuple[Pile | None, int]]] = {}
    for bet in (bet for bet in record.bets if not bet.backs):
        bets.setdefault(bet.player, []).append((bet.pile, bet.chips))
    if record.match:  # Points count for no figure, but `repeat` works in a match too.
        for id_, placed in bets.items():
            uow.set_profile(id_, last_bets=tuple(placed))
        return
    fined = fines(record)
    for id_ in {*bets, record.banker or HOUSE} - {HOUSE}:
        player, hand = uow.players[id_], record.hand_of(id_)
        old, won = player.profile, record.net[id_] - fined[id_]
        uow.undo_log.append(uow.checkpoints, Checkpoint(id_, int(uow.now // HOUR), old.standing.winnings))
        uow.set_profile(
            id_,
            rounds=old.rounds + 1,
            wins=old.wins + (won > 0),
            best=finest(old.best, hand.played.kind if hand else None),
            last_bets=tuple(bets.get(id_, old.last_bets)),
            standing=old.standing.after_round(won, uow.communities[player.community].season),
        )


def count_match_win(uow: UnitOfWork, player: PlayerId) -> None:
    standing = uow.players[player].profile.standing
    uow.set_profile(player, standing=replace(standing, match_wins=standing.match_wins + 1))
