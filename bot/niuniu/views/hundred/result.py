"""A settled round of `hundred`: how each pile fared, for the group and for one player."""

from collections import Counter
from dataclasses import replace

from niuniu.game.payout import BETTING_PILES, Pile
from niuniu.game.record import Record
from niuniu.game.settlement import Payment, verdict
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.outcomes import Term, Who
from niuniu.model.picture import HundredPicture, PileResult, SeatResult
from niuniu.model.screen import Line, Span
from niuniu.views import showing
from niuniu.views.localizer import Localizer, joined
from niuniu.views.payments import product, tie
from niuniu.views.showing import DOT

_WINNERS = 3
_NAMED = (60, 45, 36, 28, 22, 17, 13, 10, 6, _WINNERS)
"""How many bettors each version names. No caption has room for more than the first."""


def _best_first(record: Record) -> list[PlayerId]:
    return sorted(
        (player for player in record.net if player != record.banker), key=lambda it: -record.net[it]
    )


def _winners(record: Record) -> list[PlayerId]:
    return [player for player in _best_first(record)[:_WINNERS] if record.net[player] > 0]


def named(record: Record) -> set[PlayerId]:
    return set(_best_first(record)[: _NAMED[0]])


def pictured(record: Record) -> list[PlayerId]:
    return [record.banker or HOUSE, *_winners(record)]


def bodies(loc: Localizer, record: Record) -> list[list[Line]]:
    hands, rules, holder = record.arranged(), record.rules, record.banker or HOUSE
    banker = hands[Pile.BANKER]
    lines = [loc.line("result-filled")] if record.bank_filled else []
    lines.append(loc.line("result-die", die=record.die or 0, pile=Term(f"pile-{record.hands[0].pile}")))
    for pile in BETTING_PILES:
        sign, decider = verdict(record, hands[pile], banker)
        key, pays = ("result-pile-won", hands[pile]) if sign > 0 else ("result-pile-lost", banker)
        hand = showing.hand_line(loc, rules, hands[pile])
        line = loc.line(key, pile=Term(f"pile-{pile}"), hand=hand, pays=rules.pays[pays.kind])
        lines.append(joined([line, tie(loc, decider)]))
    net = showing.net_span(loc, record.net[holder])
    lines += [
        loc.line("result-pile-banker", hand=showing.hand_line(loc, rules, banker)),
        (),
        loc.line("result-banker", name=Who(holder), net=net, count=len(record.net) - 1),
    ]
    bettors = _best_first(record)
    nets = [joined([loc.name(it), showing.net_span(loc, record.net[it])]) for it in bettors[: _NAMED[0]]]

    def naming(count: int) -> list[Line]:
        more = loc.line("tally-omitted", count=len(bettors) - count) if count < len(bettors) else ()
        return [loc.line("result-bettors", names=joined([*nets[:count], more], DOT))] if nets else []

    return [[*lines, *naming(count)] for count in dict.fromkeys(min(most, len(nets)) for most in _NAMED)]


def picture(loc: Localizer, record: Record) -> HundredPicture:
    hands, rules, holder = record.arranged(), record.rules, record.banker or HOUSE
    totals: Counter[Pile | None] = Counter()
    for bet in record.bets:
        totals[bet.pile] += bet.chips

    def shown(pile: Pile) -> PileResult:
        won = verdict(record, hands[pile], hands[Pile.BANKER]).sign > 0
        word = loc.text("picture-won" if won else "picture-lost")
        hand = showing.face_up(loc, rules, hands[pile])
        return PileResult(loc.text(f"pile-{pile}"), hand, loc.number(totals[pile]), won, word)

    bank = SeatResult(
        showing.picture_name(loc, holder),
        showing.face_up(loc, rules, hands[Pile.BANKER]),
        showing.picture_net(loc, record.net[holder]),
        banker=loc.text("picture-banker"),
        sweep=showing.picture_sweep(loc, record),
    )
    winners = tuple(
        (showing.picture_name(loc, p), showing.picture_net(loc, record.net[p])) for p in _winners(record)
    )
    piles = tuple(map(shown, BETTING_PILES))
    return HundredPicture(
        *showing.picture_heading(loc, record), bank, piles, record.die or 0, record.road, winners
    )


def own_payments(
    loc: Localizer, record: Record, player: PlayerId, mine: list[Payment], cards: bool
) -> list[Line]:
    """One line for each pile that they had chips on. Without `cards`, only the kinds are named."""
    hands = record.arranged()

    def hand(pile: Pile) -> Line | Span:
        line = showing.hand_line(loc, record.rules, hands[pile])
        return line if cards else line[-1]

    lines = [loc.line("result-pile-banker", hand=hand(Pile.BANKER))]
    for pile in BETTING_PILES:
        if on_it := [payment for payment in mine if payment.pile is pile]:
            total = replace(on_it[0], bet=sum(payment.bet for payment in on_it))
            chips = sum(payment.chips for payment in on_it) * (-1 if player == record.banker else 1)
            reason = tie(loc, total.decider) if cards else ()
            working = joined([showing.net_span(loc, chips), product(loc, record, total), reason])
            lines.append(joined([joined([loc.line(f"pile-{pile}"), hand(pile)]), working], DOT))
    return lines
