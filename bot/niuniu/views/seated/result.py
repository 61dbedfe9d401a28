"""A settled seated round: who won what and why, for the group and for one player."""

from dataclasses import replace

from niuniu.game.hands import Decider, DeclaredHow
from niuniu.game.record import DealtHand, Record
from niuniu.game.settlement import Payment, fees, fines, payments
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Who
from niuniu.model.picture import ResultPicture, SeatResult
from niuniu.model.screen import Line, Span
from niuniu.views import showing
from niuniu.views.localizer import Localizer, joined
from niuniu.views.payments import own_side, product, tie
from niuniu.views.showing import DOT

_BACKERS_NAMED = 4
_HANDS_ON_TWO_LINES = 5
"""With more, two lines for each would not fit a phone's screen."""


def named(record: Record) -> set[PlayerId]:
    dealt = (hand.player for hand in record.hands)
    return {player for player in (*dealt, *record.net, *record.stood_up, *record.newly_seated) if player}


def _in_order_shown(record: Record) -> list[tuple[PlayerId, DealtHand]]:
    """By seat, but the banker last."""
    staked = {record.banker, *(bet.player for bet in record.bets)}
    hands = [(hand.player, hand) for hand in record.hands if hand.player and hand.player in staked]
    return sorted(hands, key=lambda pair: (pair[0] == record.banker, pair[1].seat))


def pictured(record: Record) -> list[PlayerId]:
    return [player for player, _ in _in_order_shown(record)]


def _name(loc: Localizer, record: Record, player: PlayerId) -> Line:
    return loc.line("result-banker-name" if player == record.banker else "result-name", name=Who(player))


def bodies(loc: Localizer, record: Record) -> list[list[Line]]:
    """From the fullest to the shortest. The cards go before the working, since the picture has them."""
    made = payments(record)
    two_lines: list[Line] = []
    one_line: list[Line] = []
    no_cards: list[Line] = []
    no_working: list[Line] = []
    for player, dealt in _in_order_shown(record):
        name, hand = _name(loc, record, player), showing.hand_line(loc, record.rules, record.hand(dealt))
        net, total = showing.net_span(loc, record.net[player]), running_total(loc, record, player)
        working = joined([net, *_working(loc, record, made, player)])
        two_lines += [joined([name, hand], DOT), (Span("↳ "), *joined([working, total], DOT))]
        one_line.append(joined([name, hand, working, total], DOT))
        no_cards.append(joined([name, hand[-1], working, total], DOT))
        no_working.append(joined([name, hand[-1], net, total], DOT))
    fullest = two_lines if len(one_line) <= _HANDS_ON_TWO_LINES else one_line
    return [
        [*lines, *_backers(loc, record), *_slips(loc, record)] for lines in (fullest, no_cards, no_working)
    ]


def turning_body(loc: Localizer, record: Record) -> list[Line]:
    """The players' hands and bets, with nothing that gives away the banker's."""
    bets = _own_bets(record)
    lines = [
        joined(
            [
                loc.name(player),
                loc.line("seat-bet", chips=bets[player]),
                showing.hand_line(loc, record.rules, record.hand(dealt)),
            ],
            DOT,
        )
        for player, dealt in _in_order_shown(record)
        if player != record.banker
    ]
    return [*lines, (), turning_line(loc, record)]


def turning_line(loc: Localizer, record: Record) -> Line:
    assert record.banker is not None
    return loc.line("result-turning", name=Who(record.banker))


def _own_bets(record: Record) -> dict[PlayerId, int]:
    return {bet.player: bet.chips for bet in record.bets if not bet.backs}


def _backers(loc: Localizer, record: Record) -> list[Line]:
    backings = sorted((bet for bet in record.bets if bet.backs), key=lambda bet: -record.net[bet.player])
    entries = [
        loc.line(
            "result-backer",
            name=Who(bet.player),
            backs=Who(bet.backs),
            net=showing.net_span(loc, record.net[bet.player]),
        )
        for bet in backings[:_BACKERS_NAMED]
        if bet.backs
    ]
    if len(backings) > _BACKERS_NAMED:
        entries.append(loc.line("tally-omitted", count=len(backings) - _BACKERS_NAMED))
    return [loc.line("result-backers", names=joined(entries, DOT))] if entries else []


def running_total(loc: Localizer, record: Record, player: PlayerId) -> Line:
    """Left out in the first round, when it would repeat the net."""
    if player not in record.running_nets or record.number < 2:
        return ()
    return loc.line("result-total", net=Span(loc.signed(record.running_nets[player])))


def _working(loc: Localizer, record: Record, made: list[Payment], player: PlayerId) -> list[Line]:
    mine = [payment for payment in made if player in (payment.player, payment.against)]
    parts: list[Line] = []
    if player != record.banker and len(mine) == 1:
        pushed = any(bet.push for bet in record.bets if bet.player == player)
        parts = [
            product(loc, record, mine[0]),
            loc.line("result-push") if pushed else (),
            tie(loc, mine[0].decider),
        ]
    elif player != record.banker:
        won = sum((payment.chips > 0) == (payment.player == player) for payment in mine)
        ties = sorted({payment.decider for payment in mine} - {Decider.KIND})
        parts = [
            loc.line("result-beat-all")
            if won == len(mine)
            else loc.line("result-beat", won=won, lost=len(mine) - won),
            *(tie(loc, decider) for decider in ties),
        ]
    fee, fined = fees(record, made)[player], fines(record)[player]
    return [
        *parts,
        loc.line("result-fee", chips=fee) if fee else (),
        loc.line("result-fines", chips=fined) if fined else (),
    ]


def _slips(loc: Localizer, record: Record) -> list[Line]:
    """Who ran out of time or made a mistake, and what came of it."""
    lines = []
    wrong = "result-wrong-strict" if record.rules.strict else "result-wrong"
    for how, key in ((DeclaredHow.TIMED_OUT, "result-timed-out"), (DeclaredHow.WRONG, wrong)):
        if who := [player for player, dealt in _in_order_shown(record) if record.mark(dealt) is how]:
            lines.append(loc.line(key, names=showing.names(loc, who)))
    return lines


def picture(loc: Localizer, record: Record) -> ResultPicture:
    drew = {payment.player for payment in payments(record) if not payment.chips}
    pushed, bets = {bet.player for bet in record.bets if bet.push}, _own_bets(record)

    def seat(player: PlayerId, dealt: DealtHand) -> SeatResult:
        banks = player == record.banker
        remarks = {
            "picture-draw": player in drew,
            "picture-push": player in pushed,
            "picture-oops": record.mark(dealt) is DeclaredHow.WRONG,
            "picture-timed-out": record.mark(dealt) is DeclaredHow.TIMED_OUT,
        }
        return SeatResult(
            showing.picture_name(loc, player),
            showing.face_up(loc, record.rules, record.hand(dealt)),
            showing.picture_net(loc, record.net[player]),
            banker=loc.text("picture-banker-bid" if record.bid > 1 else "picture-banker", bid=record.bid)
            if banks
            else "",
            next_banker=loc.text("picture-next-banker") if player == record.next_banker else "",
            sweep=showing.picture_sweep(loc, record) if banks else "",
            remark=next((loc.text(key) for key, applies in remarks.items() if applies), ""),
            bet=loc.number(bets[player]) if player in bets else "",
        )

    return ResultPicture(
        *showing.picture_heading(loc, record), tuple(seat(*pair) for pair in _in_order_shown(record))
    )


def turning_picture(loc: Localizer, record: Record) -> ResultPicture:
    whole = picture(loc, record)
    seats = (replace(seat, next_banker="", sweep="", remark="") for seat in whole.seats)
    return replace(whole, seats=tuple(seats), turning=True)


def own_payments(
    loc: Localizer, record: Record, player: PlayerId, mine: list[Payment], cards: bool
) -> list[Line]:
    """One line for each opponent. Without `cards`, only their kinds are named."""
    lines = []
    for payment in mine:
        other, chips = (
            (payment.against, payment.chips) if payment.player == player else (payment.player, -payment.chips)
        )
        if payment.backs and other == payment.player:  # The banker's line for a backer, who has no hand.
            backer = loc.line("line-backs", name=Who(other), backs=Who(payment.backs), chips=payment.bet)
            lines.append(joined([backer, own_side(loc, chips)], DOT))
            continue
        if payment.backs and (backed := record.hand_of(payment.backs)):
            hand = showing.hand_line(loc, record.rules, record.hand(backed))
            lines.append(loc.line("own-backed", name=Who(payment.backs), hand=hand if cards else hand[-1]))
        dealt = record.hand_of(other)
        assert dealt is not None
        name, hand = _name(loc, record, other), showing.hand_line(loc, record.rules, record.hand(dealt))
        working = joined([own_side(loc, chips), product(loc, record, payment)])
        lines.append(
            joined([joined([name, hand if cards else hand[-1], working], DOT), tie(loc, payment.decider)])
        )
    return lines
