"""A hand as it is arranged, and what each way of picking three cards would make."""

from niuniu.game.hands import DeclaredHow, Hand, Kind
from niuniu.game.player_view import hints
from niuniu.game.settings import Rules
from niuniu.game.view import PlayerView
from niuniu.model.screen import plain
from niuniu.views import showing
from niuniu.views.localizer import Localizer

Json = dict[str, object]


def kind_json(loc: Localizer, rules: Rules, kind: Kind) -> Json:
    return {"kind": kind.value, "title": loc.text(showing.kind_term(rules, kind).key)}


def hand_json(loc: Localizer, rules: Rules, hand: Hand, how: DeclaredHow) -> Json:
    return {
        "cards": hand.cards,
        "bull": hand.bull,
        **kind_json(loc, rules, hand.kind),
        "pays": rules.pays[hand.kind],
        "sum": plain(showing.sum_line(loc, rules, hand)),
        "how": how.value,
    }


def hints_json(loc: Localizer, view: PlayerView) -> list[Json]:
    """The text names the cards, since positions could be read as ranks."""
    rules, ranking, ways = view.status.rules, view.status.mode.ranking, hints(view)
    kinds = {kind: kind_json(loc, rules, kind) for kind in {hand.kind for hand in ways}}
    printed = ranking.values(Hand(view.cards, Kind.NO_BULL)) if ways else ()

    def hint(hand: Hand) -> Json:
        values = printed if hand.kind is Kind.NO_BULL else ranking.values(hand)
        a, b, c = (values[index] for index in hand.bull)
        total = (
            f"{a} + {b} + {c} = {a + b + c}" if a and b and c else f"{a or '🃏'} + {b or '🃏'} + {c or '🃏'}"
        )
        return {"picks": hand.bull, **kinds[hand.kind], "sum": total, "text": " ".join(hand.three)}

    return [hint(hand) for hand in ways]
