"""A finished round and a tally, which hide nothing."""

from niuniu.game.payout import BETTING_PILES
from niuniu.game.record import Record, RoundOutcome
from niuniu.game.settlement import Payment, fees, fines, payments, sweep
from niuniu.game.shuffle import commitment
from niuniu.game.tally import FinalTally
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.picture import PodiumPlace
from niuniu.model.screen import Span, plain
from niuniu.views import showing
from niuniu.views import tally as tally_views
from niuniu.views.localizer import Localizer, joined
from niuniu.views.payments import product, tie
from niuniu_adapters.web.frames.hands import Json, hand_json

_NAMED_IN_A_CROWD = 10


class Result:
    """One round in one language."""

    def __init__(self, loc: Localizer, record: Record) -> None:
        self._loc = loc
        self._record = record
        self._payments = payments(record)
        self._explained: dict[PlayerId, list[str]] = {}
        self._fees, self._fines = fees(record, self._payments), fines(record)

    def public(self) -> Json:
        loc, record = self._loc, self._record
        settled = record.outcome is RoundOutcome.SETTLED
        said = showing.sweep_line(loc, record) if settled else loc.line(f"ending-{record.ending}")
        best_first = sorted(record.net, key=lambda player: -record.net[player])
        named = best_first[:_NAMED_IN_A_CROWD] if record.mode.piles else best_first
        return {
            "round": record.round,
            "number": record.number,
            "mode": record.rules.mode,
            "outcome": record.outcome.value,
            "points": record.match is not None,
            "text": plain(joined([said, showing.next_banker_line(loc, record)])),
            "commitment": commitment(record.seed),
            "seed": record.seed,
            "cuts": record.cuts,
            "jokers": record.rules.jokers,
            "die": record.die,
            "banker": record.banker,
            "next_banker": record.next_banker,
            "bid": record.bid,
            "sweep": sweep(record),
            "hands": [
                {
                    "id": dealt.player,
                    "name": loc.name(dealt.player).text if dealt.player else loc.text(f"pile-{dealt.pile}"),
                    "seat": dealt.seat,
                    "pile": dealt.pile,
                    **hand_json(loc, record.rules, record.hand(dealt), record.mark(dealt)),
                }
                for dealt in record.hands
            ],
            "nets": [
                self._net(player) for player in dict.fromkeys((*named, record.banker)) if player in record.net
            ],
            "piles": self._piles() if record.mode.piles and settled else None,
        }

    def own(self, player: PlayerId) -> Json | None:
        return (
            {"net": self._record.net[player], "why": self._why(player)}
            if player in self._record.net
            else None
        )

    def _net(self, player: PlayerId | None) -> Json:
        assert player is not None
        bet = sum(bet.chips for bet in self._record.bets if bet.player == player)
        name, net = self._loc.name(player).text, self._record.net[player]
        return {"id": player, "name": name, "net": net, "bet": bet, "why": self._why(player)}

    def _piles(self) -> Json:
        return {
            pile.value: {"total": sum(bet.chips for bet in self._record.bets if bet.pile is pile), "won": won}
            for pile, won in zip(BETTING_PILES, self._record.road[-1], strict=True)
        }

    def _why(self, player: PlayerId) -> list[str]:
        """Each payment with its sum. A crowd's banker has too many to list."""
        if player in self._explained:
            return self._explained[player]
        loc, crowded = self._loc, self._record.mode.piles and player in (self._record.banker, HOUSE)
        theirs = (it for it in self._payments if player in (it.player, it.against) and not crowded)
        lines = self._explained[player] = [self._payment(player, payment) for payment in theirs]
        if fee := self._fees[player]:
            lines.append(loc.text("result-fee", chips=fee))
        if fined := self._fines[player]:
            lines.append(loc.text("own-fines", chips=Span(loc.signed(fined))))
        return lines

    def _payment(self, player: PlayerId, payment: Payment) -> str:
        loc, bettor = self._loc, payment.player == player
        other = payment.against if bettor else payment.player
        against = (
            loc.line(f"pile-{payment.pile}")
            if payment.pile
            else loc.line("browser-against", name=loc.name(other))
        )
        chips = Span(loc.signed(payment.chips if bettor else -payment.chips))
        sum_ = joined([chips, product(loc, self._record, payment)])
        return plain(joined([against, sum_, tie(loc, payment.decider)], showing.DOT))


def tally_json(loc: Localizer, tally: FinalTally) -> Json:
    podium = tally_views.podium(loc, tally)
    ids = {loc.name(place.player).text: place.player for place in tally.places}

    def row(place: PodiumPlace) -> Json:
        name = place.name.text
        said = {"award": place.award, "detail": place.detail}
        return {"place": place.place, "id": ids.get(name), "name": name, "net": place.net.amount, **said}

    return {
        "id": tally.id,
        "title": podium.title,
        "summary": podium.heading,
        "places": [row(place) for place in (*podium.top, *podium.bottom)],
        "again": bool(tally.match_rounds) and not tally.table_closed,
    }
