"""The road (走势): each pile's recent wins and losses."""

from niuniu.game.payout import BETTING_PILES
from niuniu.game.record import Road
from niuniu.model.outcomes import Term
from niuniu.model.picture import RoadChartPicture
from niuniu.model.screen import Colour, Reply, ReplyKind, Screen, Span
from niuniu.views import widgets
from niuniu.views.localizer import Localizer


def picture(loc: Localizer, road: Road) -> RoadChartPicture:
    piles = tuple(loc.text(f"pile-{pile}") for pile in BETTING_PILES)
    return RoadChartPicture(
        loc.text("picture-road"), piles, road, loc.text("picture-won"), loc.text("picture-lost")
    )


def road_reply(loc: Localizer, road: Road) -> Reply:
    if not road:
        return widgets.short_reply(ReplyKind.INFO, loc.line("road-empty"))
    lines = [loc.line("road-title")]
    for index, pile in enumerate(BETTING_PILES):
        beads = "".join("●" if beads[index] else "×" for beads in road)
        lines.append(loc.line("road-row", pile=Term(f"pile-{pile}"), beads=Span(beads)))
    screen = widgets.illustrated(
        loc, Screen(tuple(lines), colour=Colour.GREEN), picture(loc, road), loc.text("alt-road")
    )
    return Reply(ReplyKind.INFO, screen, widgets.brief(lines))
