"""The score so far, and the tally (总结算) with its podium."""

from niuniu.game.hands import Kind
from niuniu.game.modes import MODES
from niuniu.game.tally import FinalTally, Place
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Term, Who
from niuniu.model.picture import PodiumPicture, PodiumPlace
from niuniu.model.screen import Colour, Line, Reply, ReplyKind, Screen, Span, plain
from niuniu.model.text import units
from niuniu.views import showing, widgets
from niuniu.views.localizer import Localizer, button, joined
from niuniu.views.showing import DOT

_ALL_LISTED = 12
_LISTED = 10
"""Of a crowd that is too large to list whole."""
_FROM_THE_BOTTOM = 3
_WINNERS_NAMED = 2
"""Of those who tied for one match."""


def _ends(tally: FinalTally) -> tuple[list[Place], int, list[Place]]:
    """The places to list from the top, how many are left out, and those to list from the bottom."""
    places = tally.places
    if len(places) <= _ALL_LISTED:
        return places, 0, []
    return places[: _LISTED - _FROM_THE_BOTTOM], len(places) - _LISTED, places[-_FROM_THE_BOTTOM:]


def named_in(tally: FinalTally) -> set[PlayerId]:
    top, _, bottom = _ends(tally)
    winners = (player for winners in tally.match_winners for player in winners[:_WINNERS_NAMED])
    return {*(place.player for place in (*top, *bottom)), *winners}


def _summary(loc: Localizer, tally: FinalTally) -> Line:
    if not tally.tally.scores:  # Only matches were played.
        return loc.line("tally-mixed")
    key = "tally-match" if tally.match_rounds else "tally-chips"
    modes = tally.tally.modes
    mode = MODES[modes[0]].term if len(modes) == 1 else Term("tally-mixed")
    return loc.line(key, mode=mode, rounds=tally.tally.rounds, of=tally.match_rounds)


def _award(place: Place) -> str:
    return "picture-big-winner" if place.big_winner else "picture-big-spender" if place.big_spender else ""


def _best(tally: FinalTally, place: Place) -> Term | None:
    best = place.score.best
    return MODES[tally.mode].ranking.term(best) if best and best is not Kind.NO_BULL else None


def _row(loc: Localizer, tally: FinalTally, place: Place, awards: bool) -> Line:
    number = Span(f"{place.number}." if place.number else "–")
    row = loc.line(
        "tally-row", place=number, name=Who(place.player), net=showing.net_span(loc, place.score.net)
    )
    award = "tally-big-winner" if place.big_winner else "tally-big-spender"
    why = f"tally-{tally.absences[place.player]}" if place.player in tally.absences else "tally-unranked"
    remarks = {award: awards and _award(place), why: not place.number}
    return joined([row, *(loc.line(key) for key, applies in remarks.items() if applies)])


def _figures(loc: Localizer, tally: FinalTally, place: Place) -> Line:
    score, best = place.score, _best(tally, place)
    figures = [
        loc.line("tally-wins", won=score.wins, rounds=score.rounds),
        loc.line("tally-best", kind=best) if best else (),
        loc.line("tally-banked", count=score.banked) if score.banked else (),
        loc.line("tally-sweeps", count=score.sweeps) if score.sweeps else (),
    ]
    return (Span("↳ "), *joined(figures, DOT))


def _rows(loc: Localizer, tally: FinalTally, *, final: bool, figures: bool) -> list[Line]:
    top, omitted, bottom = _ends(tally)
    lines: list[Line] = []
    for place in (*top, *bottom):
        if bottom and place is bottom[0]:
            lines.append(loc.line("tally-omitted", count=omitted))
        lines.append(_row(loc, tally, place, final))
        if figures:
            lines.append(_figures(loc, tally, place))
    for key, chips in (("tally-house", tally.tally.house), ("tally-fees", tally.tally.fees)):
        if chips:
            lines.append(loc.line(key, net=showing.net_span(loc, chips)))
    for number, winners in enumerate(tally.match_winners, 1):
        names = joined(
            [showing.names(loc, winners[:_WINNERS_NAMED]), Span("…") if winners[_WINNERS_NAMED:] else ()]
        )
        lines.append(
            loc.line("tally-match-won" if winners else "tally-match-unwon", number=number, names=names)
        )
    return lines


def again_text(tally: FinalTally) -> str:
    """The text of the `match` that plays it again, whatever has become of its table."""
    room = (tally.seats, tally.pace) if tally.pace else ()
    return " ".join(map(str, (tally.match_rounds, tally.mode, *room)))


def tally_screen(loc: Localizer, tally: FinalTally) -> Screen:
    title = joined(
        [loc.line("tally-title-match" if tally.match_rounds else "tally-title"), _summary(loc, tally)], DOT
    )
    buttons = [button(loc.text("button-my-place"), "score", tally.id, Colour.BLUE)]
    if tally.table_closed:
        buttons.insert(0, widgets.play_button(loc))
    if tally.match_rounds:
        buttons.insert(0, button(loc.text("button-again"), "match", again_text(tally), Colour.GREEN))
    # With long names, each player's figures give way to the picture. My place still has them.
    top, _, bottom = _ends(tally)
    beside = showing.beside_picture(loc, [place.player for place in (*top, *bottom)])
    for figures in (True, False):
        screen = Screen(
            (title, *_rows(beside, tally, final=True, figures=figures)), (tuple(buttons),), Colour.GOLD
        )
        if units(screen.text) <= widgets.CAPTION_LIMIT:
            break
    return widgets.illustrated(
        loc, screen, podium(loc, tally) if tally.tally.scores else None, loc.text("alt-podium")
    )


def podium(loc: Localizer, tally: FinalTally) -> PodiumPicture:
    def standing(place: Place) -> PodiumPlace:
        best, award = _best(tally, place), _award(place)
        won = loc.line("tally-wins", won=place.score.wins, rounds=place.score.rounds)
        detail = plain(joined([won, loc.line(best.key) if best else ()], DOT))
        name, net = showing.picture_name(loc, place.player), showing.picture_net(loc, place.score.net)
        return PodiumPlace(place.number, name, net, loc.text(award) if award else "", detail)

    top, omitted, bottom = _ends(tally)
    return PodiumPicture(
        loc.text("picture-tally"),
        plain(_summary(loc, tally)),
        tuple(map(standing, top)),
        loc.text("picture-omitted", count=omitted) if omitted else "",
        tuple(map(standing, bottom)),
    )


def score_reply(loc: Localizer, tally: FinalTally, asker: PlayerId | None, *, final: bool) -> Reply:
    """The standings, under the asker's own place, which is all that a toast has room for."""
    places = tally.places
    mine = [
        line
        for place in places
        if place.player == asker
        for line in (
            loc.line(
                "score-mine" if place.number else "score-mine-unranked",
                place=place.number,
                count=len(places),
                net=showing.net_span(loc, place.score.net),
            ),
            _figures(loc, tally, place),
        )
    ]
    title = joined([loc.line("tally-title" if final else "score-title"), _summary(loc, tally)], DOT)
    rows = _rows(loc, tally, final=final, figures=False)
    screen = Screen((title, *rows, *([(), *mine] if mine else [])), colour=Colour.GOLD)
    return Reply(ReplyKind.INFO, screen, widgets.brief([*mine[: 2 if final else 1], *rows]))
