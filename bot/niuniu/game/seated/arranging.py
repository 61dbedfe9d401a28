"""Making one's bull: looking, picking and declaring."""

from niuniu.game.draft import Draft
from niuniu.game.hands import SPECIAL_KINDS, Kind, best_kind
from niuniu.game.moves import Arrange, Auto, Confirm, Pick
from niuniu.game.record import How, Played, declared
from niuniu.game.table import Hand, Phase
from niuniu.model.notes import Refused, Why


def _best(d: Draft, hand: Hand) -> Kind:
    return best_kind(hand.cards, d.table.mode.specials)


def at_its_best(d: Draft, hand: Hand, how: How) -> Played:
    return Played(hand.cards, _best(d, hand), how)


def show(d: Draft, hand: Hand, played: Played) -> None:
    d.set_hand(hand, played=played, picks=(), turn=1 + max(other.turn for other in d.round.hands))


def earns_grace(d: Draft, hand: Hand) -> bool:
    return hand.opened and bool(d.rules.grace_seconds) and not d.round.in_grace


def look(d: Draft, hand: Hand) -> None:
    if not hand.cards:
        raise Refused(Why.NO_HAND)
    at_work = d.table.phase is Phase.ARRANGING and not d.overdue
    d.set_hand(hand, acted=True, opened=hand.opened or at_work)


def arrange(d: Draft, hand: Hand, move: Pick | Arrange | Confirm | Auto) -> None:
    if d.table.phase is not Phase.ARRANGING:
        raise Refused(Why.NOT_ARRANGING if hand.cards else Why.NO_HAND)
    if hand.played:
        raise Refused(Why.DECLARED_ALREADY)
    if d.overdue and not earns_grace(d, hand):
        raise Refused(Why.TOO_LATE)
    d.set_hand(hand, acted=True, opened=True)
    best = _best(d, hand)
    match move:
        case Pick(index=index):
            _toggle(d, hand, index)
        case Auto():
            if d.rules.strict:
                raise Refused(Why.NO_AUTO)
            show(d, hand, at_its_best(d, hand, How.AUTO))
        case Arrange(picks=picks):
            show(d, hand, declared(hand.cards, best, picks, d.rules.strict))
        case Confirm() if best in SPECIAL_KINDS:
            show(d, hand, at_its_best(d, hand, How.RIGHT))
        case Confirm():
            if len(hand.picks) != 3:
                raise Refused(Why.NEED_THREE)
            show(d, hand, declared(hand.cards, best, hand.picks, d.rules.strict))


def _toggle(d: Draft, hand: Hand, index: int) -> None:
    picks = set(hand.picks) ^ {index}
    if len(picks) > 3:
        raise Refused(Why.THREE_PICKED)
    d.set_hand(hand, picks=tuple(sorted(picks)))
