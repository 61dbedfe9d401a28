"""One player's bets on the piles, and the chips and piles that they tap."""

from collections.abc import Mapping
from functools import lru_cache, partial

from niuniu.game.hundred.view import BetsView
from niuniu.game.options import ladder
from niuniu.game.payout import BETTING_PILES, Pile
from niuniu.game.table import Phase
from niuniu.game.view import PlayerView, RoundStatus
from niuniu.model.outcomes import Term
from niuniu.model.screen import Button, Colour, Line, Reply, ReplyKind, Rows, Screen
from niuniu.views import showing, widgets
from niuniu.views.localizer import Localizer, button, joined
from niuniu.views.showing import DOT, move_button

_CHIP_SIZES = 5


def pile_totals(loc: Localizer, totals: Mapping[Pile, int]) -> Line:
    piles = (
        loc.line("hundred-pile", pile=Term(f"pile-{pile}"), chips=chips) for pile, chips in totals.items()
    )
    return joined(piles, DOT)


def bets_line(loc: Localizer, totals: tuple[int, ...]) -> Line:
    placed = {pile: chips for pile, chips in zip(BETTING_PILES, totals, strict=True) if chips}
    return loc.line("bets-mine", piles=pile_totals(loc, placed)) if placed else loc.line("bets-none")


@lru_cache(maxsize=1024)
def placed_reply(language: str, totals: tuple[int, ...]) -> Reply:
    """The answer to a bet. A crowd taps the same few chips, and wording one is a fifth of its cost."""
    return widgets.short_reply(ReplyKind.DONE, bets_line(Localizer(language), totals))


@lru_cache(maxsize=1024)  # A panel is redrawn for each bet, and these are a third of the work.
def betting_rows(language: str, round_id: str, bets: range, owner: int = 0, chip: int = 0) -> Rows:
    """Chip sizes, with the chosen one marked, and then the piles."""
    if not bets:
        return ()
    loc, move = Localizer(language), partial(button, round=round_id, owner=owner)
    sizes = bets if len(bets) <= _CHIP_SIZES else ladder(bets[0], bets[-1], _CHIP_SIZES)
    return widgets.rows(
        [
            move(f"🪙{loc.number(size)}", "chip", size, Colour.BLUE if size == chip else Colour.GREY)
            for size in sizes
        ],
        [move(loc.text(f"pile-{pile}"), "pile", pile, Colour.GREEN) for pile in BETTING_PILES],
    )


def repeat_button(loc: Localizer, status: RoundStatus, owner: int = 0) -> list[Button]:
    if status.number == 1:
        return []
    return [move_button(loc.text("button-repeat"), status, "repeat", Colour.BLUE, owner)]


def brief(loc: Localizer, view: PlayerView[BetsView]) -> list[Line]:
    return [*placed_reply(loc.language, view.play.totals).screen.lines]


def body(loc: Localizer, view: PlayerView[BetsView], now: float, chip: int) -> Screen:
    status, bets = view.status, view.options.bets
    title = showing.round_name(loc, status.number, status.match_rounds)
    if not bets and status.phase is Phase.BETTING and view.player != status.banker:
        lines = [joined([title, loc.line("panel-no-more")], DOT), *brief(loc, view)[: any(view.play.totals)]]
        return Screen(tuple(lines), widgets.rows(_done_button(loc, view)), Colour.BLUE)
    if not bets:
        if status.phase is Phase.WAITING:
            return Screen((joined([title, loc.line("table-paused")], DOT),))
        if status.phase is Phase.PAUSE:
            return Screen((joined([title, loc.line("panel-soon")], DOT),))
        unbank = move_button(loc.text("button-unbank"), status, "unbank", owner=view.player)
        return Screen((joined([title, loc.line("panel-you-bank")], DOT),), ((unbank,),))
    chip = max(status.rules.min_bet, min(status.rules.max_bet, chip))
    lines = [joined([title, loc.line("panel-chip", chips=chip)], DOT), *brief(loc, view)]
    if status.phase is Phase.BETTING:
        lines.append(loc.line("hand-closes", when=showing.countdown(loc, status, now)))
    others = [*_done_button(loc, view), *repeat_button(loc, status, view.player)]
    buttons = widgets.rows(*betting_rows(loc.language, status.round, bets, view.player, chip), others)
    return Screen(tuple(lines), buttons, Colour.BLUE)


def _done_button(loc: Localizer, view: PlayerView[BetsView]) -> list[Button]:
    if not view.play.may_finish:
        return []
    return [move_button(loc.text("button-done"), view.status, "deal", Colour.RED, view.player)]
