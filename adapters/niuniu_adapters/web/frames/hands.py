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
    rules, ranking = view.status.rules, view.status.mode.ranking

    def total(hand: Hand) -> str:
        values = ranking.values(hand if hand.kind is not Kind.NO_BULL else Hand(hand.cards, hand.kind))
        three = [values[index] for index in hand.bull]
        terms = " + ".join(str(value or "🃏") for value in three)
        return f"{terms} = {sum(three)}" if all(three) else terms

    return [
        {
            "picks": hand.bull,
            **kind_json(loc, rules, hand.kind),
            "sum": total(hand),
            "text": " ".join(hand.three),
        }
        for hand in hints(view)
    ]
