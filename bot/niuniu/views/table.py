"""The table's own message, up to the showdown."""

from dataclasses import dataclass

from niuniu.game.modes import BETTING_PILES, MODES, Pile
from niuniu.game.sight import SeatSight, TableSight
from niuniu.game.table import Phase
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.notes import Code, Term, Who
from niuniu.model.picture import KindPicture, OopsPicture, PilesPicture, ShownPile
from niuniu.model.screen import Button, Colour, Line, Rows, Screen, Span
from niuniu.views import parts
from niuniu.views.parts import mode_term
from niuniu.views.pen import Pen, button, in_rows, joined

_COLOURS = {
    Phase.WAITING: Colour.GREY,
    Phase.BIDDING: Colour.RED,
    Phase.BETTING: Colour.GREEN,
    Phase.ARRANGING: Colour.BLUE,
}
_NAMED = 3


@dataclass(frozen=True, slots=True)
class Venue:
    """What the platform changes about the table."""

    asides: bool = True
    inbox_link: str = ""


def named_in(sight: TableSight) -> set[PlayerId]:
    banker = [sight.moment.banker] if sight.moment.banker else []
    return {*banker, *sight.queue[: _NAMED + 1], *(seat.player for seat in sight.seats)}


def table_screen(pen: Pen, sight: TableSight, venue: Venue, now: float) -> Screen:
    moment = sight.moment
    title = pen.line("table-title", mode=mode_term(moment.rules.mode), phase=Term(f"phase-{moment.phase}"))
    body = _seated(pen, sight, now) if moment.mode.seated else _hundred(pen, sight, now)
    buttons = _seated_buttons(pen, sight, venue) if moment.mode.seated else _hundred_buttons(pen, sight)
    screen = Screen((title, *body, *_fairness(pen, sight)), buttons, _COLOURS[moment.phase])
    if not moment.mode.seated:
        piles = (*map(ShownPile, BETTING_PILES, sight.totals), ShownPile(Pile.BANKER))
        return parts.illustrated(
            pen, screen, PilesPicture(pen.script, piles, None, sight.road), pen.text("alt-piles")
        )
    latest = max((seat for seat in sight.seats if seat.shown), key=lambda seat: seat.turn, default=None)
    if latest is None or latest.shown is None:
        return screen
    if latest.shown.oops:
        return parts.illustrated(pen, screen, OopsPicture(pen.script), pen.text("oops"), moving=True)
    kind = latest.shown.kind
    return parts.illustrated(
        pen, screen, KindPicture(pen.script, kind), pen.text(f"kind-{kind}"), moving=True
    )


def closed_screen(pen: Pen) -> Screen:
    return Screen((pen.line("table-closed"),), ((parts.play_button(pen),),), Colour.GREY)


def modes_screen(pen: Pen) -> Screen:
    about = [
        pen.line("modes-entry", mode=mode_term(mode), about=Term(f"mode-{mode}.about")) for mode in MODES
    ]
    buttons = (button(pen.text(f"mode-{mode}"), "open", mode, Colour.BLUE) for mode in MODES)
    return Screen((pen.line("modes-title"), *about), in_rows(buttons, 3), Colour.BLUE)


def _fairness(pen: Pen, sight: TableSight) -> list[Line]:
    if sight.moment.phase is Phase.ARRANGING:
        return []
    lines = [
        (),
        pen.line("table-commitment", round=Code(sight.moment.round), commitment=Code(sight.commitment)),
    ]
    if sight.cuts:
        words = joined((pen.line("quoted", text=word) for word in sight.cuts[-_NAMED:]), " ")
        lines.append(pen.line("table-cuts", count=len(sight.cuts), words=words))
    return lines


def _seated(pen: Pen, sight: TableSight, now: float) -> list[Line]:
    moment = sight.moment
    lines = [_seat(pen, sight, seat) for seat in sight.seats]
    if moment.phase is Phase.WAITING:
        missing = moment.mode.least - len(sight.seats)
        prompt = pen.line("table-needs", count=missing) if missing > 0 else pen.line("table-ready")
        prompt = pen.line(f"why-{sight.stall}") if sight.stall else prompt
    elif moment.phase is Phase.BETTING:
        prompt = parts.bet_prompt(pen, moment, now)
    else:
        key = (
            "table-bid"
            if moment.phase is Phase.BIDDING
            else "table-grace"
            if moment.in_grace
            else "table-arrange"
        )
        prompt = pen.line(key, when=parts.countdown(pen, moment, now))
    return [*lines, (), prompt]


def seat_label(pen: Pen, seat: int, player: PlayerId, banker: bool) -> Line:
    return pen.line("seat-banker" if banker else "seat", seat=seat, name=Who(player))


def _seat(pen: Pen, sight: TableSight, seat: SeatSight) -> Line:
    moment = sight.moment
    banker = seat.player == moment.banker and seat.playing
    label = seat_label(pen, seat.seat, seat.player, banker)
    if moment.phase is Phase.WAITING:
        return label
    if not seat.playing:
        return joined([label, pen.line("seat-next-round")], " · ")
    facts: list[Line] = [label]
    if moment.phase is Phase.BETTING and seat.bid is not None:
        bid = moment.bid if banker else seat.bid
        facts.append(pen.line("seat-bid", bid=bid) if bid else pen.line("seat-passed"))
    if seat.bet:
        facts.append(pen.line("seat-bet", chips=seat.bet))
    if seat.shown:
        facts.append(parts.shown(pen, seat.shown))
    elif seat.ready:
        facts.append(pen.line("seat-banker-ready" if banker else "seat-ready"))
    elif moment.phase is not Phase.BETTING or not (seat.bet or banker):
        facts.append((Span("⏳"),))
    return joined(facts, " · ")


def _seated_buttons(pen: Pen, sight: TableSight, venue: Venue) -> Rows:
    moment = sight.moment

    def move(key: str, command: str, text: object = "", colour: Colour = Colour.GREY) -> Button:
        return button(pen.text(key), command, text, colour, round=moment.round)

    waiting = moment.phase is Phase.WAITING
    join = (
        [move("button-join", "join", colour=Colour.GREEN if waiting else Colour.GREY)]
        if sight.has_room
        else []
    )
    leave = move("button-leave", "leave")
    link = [Button(pen.text("button-inbox"), url=venue.inbox_link)] if venue.inbox_link else []
    my_hand = move("button-hand", "hand", colour=Colour.BLUE)
    if waiting:
        deal = (
            [move("button-deal", "deal", colour=Colour.BLUE)] if len(sight.seats) >= moment.mode.least else []
        )
        robots = []
        if moment.rules.robots and len(sight.seats) < moment.mode.most:
            robots.append(move("button-add-robot", "robot", "add"))
        if any(seat.robot for seat in sight.seats):
            robots.append(move("button-remove-robot", "robot", "remove"))
        return parts.rows(
            [*join, *deal], robots, [move("button-mode", "modes"), parts.how_button(pen), leave], link
        )
    if moment.phase is Phase.BIDDING:
        return parts.rows(parts.bid_buttons(pen, moment), [my_hand, *join, leave], link)
    if moment.phase is Phase.BETTING:
        dealt = any(seat.bid is not None for seat in sight.seats)
        first = my_hand if dealt else move("button-repeat", "repeat")
        return parts.rows(parts.bet_buttons(pen, moment), [first, *join, leave], link)
    if venue.asides:
        return parts.rows([my_hand, *parts.declare_buttons(pen, moment)[2:]], [*join, leave])
    picks = [button(mark, "pick", n, round=moment.round) for n, mark in enumerate(parts.POSITIONS, 1)]
    return parts.rows([my_hand], picks, parts.declare_buttons(pen, moment), [*join, leave], link)


def _hundred(pen: Pen, sight: TableSight, now: float) -> list[Line]:
    moment, rules = sight.moment, sight.moment.rules
    queue = [player for player in sight.queue if player != moment.banker]
    lines = []
    if moment.phase is Phase.BETTING:
        left = moment.limit - sum(sight.totals)
        lines.append(pen.line("hundred-bank", name=Who(moment.banker or HOUSE), left=left))
        totals = (
            pen.line("hundred-pile", pile=Term(f"pile-{pile}"), chips=chips)
            for pile, chips in zip(BETTING_PILES, sight.totals, strict=True)
        )
        lines += [joined(totals, " · "), pen.line("hundred-bettors", count=sight.bettors)]
    elif not queue and rules.house_bank:
        lines.append(pen.line("hundred-house"))
    if queue:
        names = joined((pen.name(player) for player in queue[:_NAMED]), " → ")
        lines.append(pen.line("hundred-queue", count=len(queue), names=names))
    if moment.phase is Phase.BETTING:
        prompt = pen.line(
            "hundred-bet", low=rules.min_bet, high=rules.max_bet, when=parts.countdown(pen, moment, now)
        )
    elif sight.stall or not (queue or rules.house_bank):
        prompt = pen.line("why-wants-banker")
    else:
        prompt = pen.line("hundred-waiting", low=rules.min_bet, high=rules.max_bet)
    return [*lines, (), prompt]


def _hundred_buttons(pen: Pen, sight: TableSight) -> Rows:
    moment = sight.moment

    def move(label: str, command: str, text: object = "", colour: Colour = Colour.GREY) -> Button:
        return button(label, command, text, colour, round=moment.round)

    chips = [move(f"🪙{n:,}", "chip", n) for n in parts.ladder(moment.rules.min_bet, moment.rules.max_bet, 5)]
    piles = [move(pen.text(f"pile-{pile}"), "pile", pile, Colour.GREEN) for pile in BETTING_PILES]
    mine = [
        move(pen.text("button-repeat"), "repeat", colour=Colour.BLUE),
        button(pen.text("button-road"), "road"),
    ]
    bank = [move(pen.text("button-bank"), "bank")]
    if sight.queue:
        bank.append(move(pen.text("button-unbank"), "unbank"))
    if moment.phase is Phase.BETTING:
        return parts.rows(chips, piles, [*mine, move(pen.text("button-bets"), "bets")], bank)
    start = move(pen.text("button-deal"), "deal", colour=Colour.BLUE)
    return parts.rows(
        chips, piles, mine, bank, [start, move(pen.text("button-mode"), "modes"), parts.how_button(pen)]
    )
