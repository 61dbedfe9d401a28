"""Judging a hand, for people with real cards."""

from aiohttp import web

from niuniu.api import Judge
from niuniu.game.hands import DeclaredHow
from niuniu.game.modes import MODES
from niuniu.model.screen import plain
from niuniu.views.localizer import Localizer
from niuniu.views.payments import tie
from niuniu_adapters.web.frames.hands import hand_json
from niuniu_adapters.web.guards import Fault, Faulty
from niuniu_adapters.web.site import APP, language_asked

routes = web.RouteTableDef()


@routes.get("/api/v1/modes")
async def _modes(request: web.Request) -> web.Response:
    modes = [
        {"mode": mode.name, "jokers": mode.fixed.get("jokers", True), "banker": mode.payout.has_banker}
        for mode in MODES.values()
    ]
    return web.json_response({"modes": modes})


@routes.get("/api/v1/judge")
async def _judge(request: web.Request) -> web.Response:
    query, loc = request.query, Localizer(language_asked(request))
    mode = query.get("mode", "classic")
    try:
        judge = Judge(mode)
        hands = [judge.hand(cards) for cards in (query.get("hand", ""), *query.getall("against", [])[:1])]
        verdict = judge.verdict(*hands) if len(hands) == 2 else None
    except ValueError:
        raise Faulty(Fault.BAD_HAND) from None
    rules, ranking = request.app[APP].browsers.rules(None, mode), MODES[mode].ranking
    return web.json_response(
        {
            "hands": [hand_json(loc, rules, ranking.best(hand.cards), DeclaredHow.RIGHT) for hand in hands],
            "winner": verdict.winner if verdict else None,
            "why": plain(tie(loc, verdict.decider)) if verdict else "",
        }
    )
