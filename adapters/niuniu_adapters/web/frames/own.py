"""The part of a frame that is one viewer's own. It is made from their view alone."""

from collections.abc import Iterable

from niuniu.game.hundred.view import BetsView
from niuniu.game.options import Offer
from niuniu.game.seated.view import HandView
from niuniu.game.view import PlayerView
from niuniu.views.localizer import Localizer
from niuniu_adapters.web.frames.hands import Json, hand_json, hints_json, kind_json
from niuniu_adapters.web.frames.table import by_pile

NO_PART: Json = {"cards": [], "moves": [], "hints": []} | dict.fromkeys(
    ("bets", "backs", "special", "hand", "stakes")
)


def moves_json(offers: Iterable[Offer]) -> list[Json]:
    return [{"command": command, "text": text} for command, text in offers]


def own_json(loc: Localizer, view: PlayerView, offers: Iterable[Offer]) -> Json:
    options, rules, play = view.options, view.status.rules, view.play
    declared = play.declared if isinstance(play, HandView) else None
    bets = None
    if options.bets:
        piles = by_pile(options.piles) if options.piles else None
        bets = {"low": options.bets[0], "high": options.bets[-1], "push": options.push, "piles": piles}
    return {
        "cards": view.cards,
        "moves": moves_json(offers),
        "hints": hints_json(loc, view),
        "bets": bets,
        "backs": {"low": 1, "high": rules.max_bet, "players": options.backs} if options.backs else None,
        "special": kind_json(loc, rules, options.special) if options.special else None,
        "hand": hand_json(loc, rules, declared.hand, declared.how) if declared else None,
        "stakes": by_pile(play.totals) if isinstance(play, BetsView) else None,
    }
