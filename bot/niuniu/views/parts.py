"""Pieces that several Screens share."""

from collections.abc import Iterable
from dataclasses import replace

from niuniu.game.cards import RANK, WILD, points
from niuniu.game.hands import Kind
from niuniu.game.modes import MODES, TOP_BID
from niuniu.game.record import How, Played
from niuniu.game.sight import Moment
from niuniu.model.notes import Did, Note, Term, Wait, Why
from niuniu.model.picture import Picture
from niuniu.model.screen import (
    BRIEF_LIMIT,
    Answer,
    Button,
    Colour,
    Line,
    Reply,
    Rows,
    Screen,
    Span,
    Style,
    plain,
)
from niuniu.model.text import shorten, units
from niuniu.views.pen import Pen, bold, button, joined

CAPTION_LIMIT = 1_000
"""The shortest caption of any platform, less room for what an adapter adds to commands."""
POSITIONS = "①②③④⑤"


def kind_term(kind: Kind) -> Term:
    return Term(f"kind-{kind}")


def mode_term(mode: str) -> Term:
    return MODES[mode].term


def slug(what: Why | Did) -> str:
    return f"{'why' if isinstance(what, Why) else 'did'}-{what.name.lower().replace('_', '-')}"


def brief(lines: Iterable[Line]) -> str:
    """As much of them as a toast holds."""
    return shorten("\n".join(map(plain, lines)), BRIEF_LIMIT)


def answer(kind: Answer, *lines: Line, buttons: Rows = ()) -> Reply:
    """A short reply, which a toast can stand in for."""
    return Reply(kind, Screen(lines, buttons), brief(lines))


def page(screen: Screen, turns: bool = False) -> Reply:
    return Reply(Answer.INFO, screen, turns_page=turns)


def noted(pen: Pen, note: Note, kind: Answer) -> Reply:
    return answer(kind, *pen.lines(slug(note.what), **note.facts))


def illustrated(
    pen: Pen, screen: Screen, picture: Picture | None, alt: str, *, moving: bool = False
) -> Screen:
    if picture is None or pen.pictures == "off" or units(screen.text) > CAPTION_LIMIT:
        return screen
    return replace(screen, picture=picture, alt=alt, animated=moving and pen.pictures == "animated")


def rows(*candidates: list[Button] | tuple[Button, ...]) -> Rows:
    return tuple(tuple(row) for row in candidates if row)


def countdown(pen: Pen, moment: Moment, now: float) -> Span:
    """A clock that has not started will start as this message arrives."""
    at = now + moment.seconds if moment.deadline is None else moment.deadline
    return Span(pen.text("time-in", wait=Wait(at - now)), Style.COUNTDOWN, at)


def shown(pen: Pen, played: Played) -> Line:
    """A declared hand: its bull, the other two, and its kind."""
    bull = [played.cards[i] for i in played.bull]
    rest = [card for card in played.cards if card not in bull]
    cards = joined((pen.cards(group) for group in (bull, rest) if group), " + ")
    oops = pen.line("oops-late" if played.how is How.TIMED_OUT else "oops") if played.oops else ()
    return joined([cards, bold(pen.text(f"kind-{played.kind}")), oops])


def the_sum(pen: Pen, played: Played) -> Line:
    """How the bull adds up, which is how newcomers learn."""
    if not played.bull:
        return pen.line("sum-none") if played.kind is Kind.NO_BULL and not played.oops else ()

    def add(cards: list[str]) -> Span:
        values = [points(RANK[card]) for card in cards]
        if WILD in values:
            return Span(" + ".join(str(value) if value else "🃏" for value in values))
        return Span(f"{' + '.join(map(str, values))} = {sum(values)}")

    bull = [played.cards[i] for i in played.bull]
    rest = [card for card in played.cards if card not in bull]
    return pen.line("sum-bull", three=add(bull), two=add(rest), kind=kind_term(played.kind))


def ladder(low: int, high: int, count: int) -> list[int]:
    """Round amounts from `low`, for buttons."""
    amounts = [low * times for times in (1, 5, 10, 50, 100, 2, 20, 3) if low * times <= high]
    return sorted(amounts[:count])


def bet_buttons(pen: Pen, moment: Moment, owner: int = 0) -> list[Button]:
    def bet(label: str, amount: object) -> Button:
        return button(label, "bet", amount, Colour.GREEN, round=moment.round, owner=owner)

    if moment.stake:
        return [bet(pen.text("button-match", chips=moment.stake), moment.stake)]
    amounts = ladder(moment.rules.min_bet, moment.limit, 4)
    most = [bet(pen.text("button-max"), "max")] if moment.limit > moment.rules.min_bet else []
    return [*(bet(f"{chips:,}", chips) for chips in amounts), *most]


def bid_buttons(pen: Pen, moment: Moment, owner: int = 0) -> list[Button]:
    passing = button(pen.text("button-pass"), "bid", 0, round=moment.round, owner=owner)
    bids = (
        button(f"×{n}", "bid", n, Colour.GREEN, round=moment.round, owner=owner)
        for n in range(1, TOP_BID + 1)
    )
    return [passing, *bids]


def declare_buttons(pen: Pen, moment: Moment, owner: int = 0, *, lit: bool = False) -> list[Button]:
    def move(label: str, command: str, colour: Colour) -> Button:
        return button(label, command, colour=colour, round=moment.round, owner=owner)

    confirm = move(
        pen.text("button-confirm-lit" if lit else "button-confirm"),
        "confirm",
        Colour.GREEN if lit else Colour.GREY,
    )
    row = [confirm, move(pen.text("button-no-bull"), "no-bull", Colour.RED)]
    return row if moment.rules.strict else [*row, move(pen.text("button-auto"), "auto", Colour.BLUE)]


def bet_prompt(pen: Pen, moment: Moment, now: float) -> Line:
    when = countdown(pen, moment, now)
    if moment.stake:
        return pen.line("table-match", chips=moment.stake, when=when)
    key = "table-name-stake" if moment.banker is None else "table-bet"
    return pen.line(key, low=moment.rules.min_bet, high=moment.limit, when=when)


def play_button(pen: Pen) -> Button:
    return button(pen.text("button-play"), "join", colour=Colour.GREEN)


def how_button(pen: Pen) -> Button:
    return button(pen.text("button-how"), "how")


def pager(pen: Pen, command: str, number: int, more: bool, owner: int = 0) -> list[Button]:
    back = [button(pen.text("button-previous"), command, number - 1, owner=owner)] if number > 1 else []
    return (
        [*back, button(pen.text("button-next"), command, number + 1, Colour.BLUE, owner=owner)]
        if more
        else back
    )
