"""A seated table's public message, up to the showdown."""

from dataclasses import replace
from functools import partial

from niuniu.commands.buttons import ASK
from niuniu.game.hands import DeclaredHow
from niuniu.game.seated.view import InLine, SeatsView, SeatView
from niuniu.game.table import Phase
from niuniu.game.view import TableView
from niuniu.model.outcomes import Who
from niuniu.model.screen import Button, Colour, Line, Rows, Screen, Span
from niuniu.views import showing, widgets
from niuniu.views.capabilities import Capabilities
from niuniu.views.localizer import Localizer, joined
from niuniu.views.seated import moves
from niuniu.views.showing import DOT, move_button, offered

_NAMED_IN_LINE = 5
_ROUNDS_OF_ADVICE = 3


def body(loc: Localizer, view: TableView[SeatsView], capabilities: Capabilities, now: float) -> Screen:
    status, play = view.status, view.play
    lines = [_seat(loc, view, seat) for seat in play.seats]
    lines += _line(loc, view)
    if any(not who.away for who in play.waiting) and play.seat_count > sum(not it.robot for it in play.seats):
        lines.append(loc.line("table-seats-coming", count=play.seat_count))
    buttons = (_waiting_buttons if status.phase is Phase.WAITING else _buttons)(loc, view, capabilities)
    link = [Button(loc.text("button-inbox"), url=capabilities.dm_link)]
    if capabilities.dm_link and not capabilities.ephemeral:
        buttons = (*buttons, tuple(link))[:5]
    screen = Screen((*lines, (), *_prompt(loc, view, capabilities, now)), buttons)
    latest = max((seat for seat in play.seats if seat.shown), key=lambda seat: seat.shown_order, default=None)
    if latest is None or latest.shown is None:
        return screen
    kind, how = latest.shown.hand.kind, latest.shown.how
    whose = loc.line("table-shows", name=Who(latest.player), kind=showing.kind_term(status.rules, kind))
    if loc.pictures != "off":  # A flourish is the same for everyone, so the text must say whose it is.
        screen = replace(screen, lines=(joined([whose, _slip(loc, how)], DOT), *screen.lines))
    picture = showing.flourish(loc, status.rules, kind, how)
    return widgets.illustrated(loc, screen, picture, picture.title, moving=True)


def _slip(loc: Localizer, how: DeclaredHow) -> Line:
    return loc.line("oops" if how is DeclaredHow.WRONG else "seat-timed-out") if how.oops else ()


def _line(loc: Localizer, view: TableView[SeatsView]) -> list[Line]:
    def entry(who: InLine) -> Line:
        if who.backs:
            return loc.line("line-backs", name=Who(who.player), backs=Who(who.backs), chips=who.bet)
        mark = loc.line("seat-away") if who.away else (Span("⏳"),) if who.awaited else ()
        return joined([loc.name(who.player), mark])

    waiting = view.play.waiting
    names = joined(map(entry, waiting[:_NAMED_IN_LINE]), loc.text("list-separator"))
    more = Span(" …" if len(waiting) > _NAMED_IN_LINE else "")
    return [loc.line("table-line", count=len(waiting), names=(*names, more))] if waiting else []


def _seat(loc: Localizer, view: TableView[SeatsView], seat: SeatView) -> Line:
    status = view.status
    banker = seat.playing and seat.player == status.banker
    watches = not seat.playing and status.phase is not Phase.WAITING
    numbered = loc.line("seat-banker" if banker else "seat", seat=seat.seat, name=Who(seat.player))
    facts = [(loc.name(seat.player),) if watches else numbered]  # A robot may still be playing in their seat.
    if status.match_rounds and status.number > 1:
        facts.append(loc.line("seat-points", points=Span(loc.signed(seat.points))))
    if seat.away:
        facts.append(loc.line("seat-away"))
    elif watches:
        facts.append(loc.line("seat-watching"))
    if banker and seat.bid is not None:
        facts.append(loc.line("seat-bid", bid=view.play.terms.bid))
    elif seat.bid is not None and status.phase is Phase.BETTING:
        facts.append(loc.line("seat-bid", bid=seat.bid) if seat.bid else loc.line("seat-passed"))
    if seat.bet:
        facts.append(loc.line("seat-push" if seat.pushed else "seat-bet", chips=seat.bet))
    if seat.shown:
        hand = showing.hand_line(loc, status.rules, seat.shown.hand)
        facts.append(joined([hand, _slip(loc, seat.shown.how)], DOT))
    elif seat.ready:
        facts.append(loc.line("seat-banker-ready" if banker else "seat-ready"))
    elif seat.awaited:
        facts.append((Span("⏳"),))
    elif status.phase is Phase.BETTING and not (
        watches or seat.away or banker or seat.bet or status.match_rounds
    ):
        facts.append(loc.line("seat-short"))
    return joined(facts, DOT)


def _prompt(loc: Localizer, view: TableView[SeatsView], capabilities: Capabilities, now: float) -> list[Line]:
    status, play = view.status, view.play
    if status.phase is Phase.BETTING:
        backing = [loc.line("table-back")] if view.options.backs else []
        return [*moves.bet_prompt(loc, status, play.terms, now), *backing]
    if status.phase is Phase.BIDDING:
        return [loc.line("table-bid", when=showing.countdown(loc, status, now))]
    if status.phase is not Phase.WAITING:
        key = "table-arrange" if status.number <= _ROUNDS_OF_ADVICE else "hand-time"
        return [loc.line("table-grace" if status.in_grace else key, when=showing.countdown(loc, status, now))]
    if why := showing.why_waiting(loc, view):
        return [why]
    if (missing := status.mode.least - len(play.seats)) > 0:
        return [loc.line("table-needs", count=missing)]
    if view.last_match_rounds:
        return [loc.line("table-again")]
    return [loc.line("table-ready", count=len(play.seats), seats=play.seat_count)]


def _crowd_buttons(loc: Localizer, view: TableView[SeatsView]) -> list[Button]:
    """What would let those in line play: more seats, or when even those are too few, a `hundred` match."""
    status, play, most = view.status, view.play, view.status.mode.most
    crowded = bool(play.line) or status.phase is Phase.WAITING
    offers = []
    if crowded:
        colour = Colour.GREEN if play.line else Colour.GREY
        offers += offered(loc, view, "button-seats", f"seats {most}", colour, count=most)
    people = len(play.line) + sum(not seat.robot for seat in play.seats)
    if people > max(most, play.seat_count) and any(offer.command == "match" for offer in view.offers):
        offers.append(move_button(loc.text("button-hundred-match"), status, "match hundred", Colour.BLUE))
    return offers


def _join_button(loc: Localizer, view: TableView[SeatsView], colour: Colour = Colour.GREY) -> list[Button]:
    return offered(loc, view, "button-join" if view.play.seat_is_free else "button-line", "join", colour)


def _waiting_buttons(loc: Localizer, view: TableView[SeatsView], capabilities: Capabilities) -> Rows:
    offer = partial(offered, loc, view)
    deal = offer("button-deal", "deal", Colour.BLUE)
    if view.last_match_rounds:
        deal = offer("button-deal-chips", f"deal {ASK}")
    remind = showing.remind_button(loc, view.status, capabilities)
    return widgets.rows(
        [*_join_button(loc, view, Colour.GREEN), *deal],
        [*widgets.match_button(loc, view), *_crowd_buttons(loc, view)],
        [*offer("button-add-robot", "robot add"), *offer("button-remove-robot", "robot remove"), *remind],
        [
            *([] if view.scheduled else [widgets.setup_button(loc)]),
            widgets.how_button(loc),
            *offer("button-leave", f"leave {ASK}"),
        ],
    )


def _buttons(loc: Localizer, view: TableView[SeatsView], capabilities: Capabilities) -> Rows:
    status, options = view.status, view.options
    my_hand = move_button(loc.text("button-hand"), status, "hand", Colour.BLUE)
    coming_and_going = [
        *_join_button(loc, view),
        move_button(loc.text("button-away"), status, "away"),
        *offered(loc, view, "button-leave", f"leave {ASK}"),
        *_crowd_buttons(loc, view),
    ]
    if status.phase is not Phase.ARRANGING:
        if options.backs:  # Those in line choose their amount with the same buttons.
            options = options._replace(bets=view.play.terms.bets)
        stakes = moves.bid_buttons(loc, status, options) or moves.bet_buttons(
            loc, status, options, view.play.terms.stake
        )
        repeats = options.bets and status.number > 1 and not view.play.terms.stake
        repeat = [move_button(loc.text("button-repeat"), status, "repeat")] if repeats else []
        return widgets.rows(
            stakes,
            *moves.back_buttons(loc, status, options),
            [my_hand, *repeat, *moves.push_button(loc, status, options)],
            coming_and_going,
        )
    auto = moves.auto_button(loc, status)
    if capabilities.ephemeral:
        return widgets.rows([my_hand, *auto], coming_and_going)
    picks = [move_button(mark, status, f"pick {number}") for number, mark in enumerate(widgets.POSITIONS, 1)]
    declaring = [moves.confirm_button(loc, status), moves.no_bull_button(loc, status), *auto]
    return widgets.rows([my_hand], picks, declaring, coming_and_going)
