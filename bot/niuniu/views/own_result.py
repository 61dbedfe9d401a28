"""A finished round, as it went for one player."""

from collections import Counter
from dataclasses import replace

from niuniu.game.modes import BETTING_PILES, MODES, Pile
from niuniu.game.record import Outcome, Record
from niuniu.game.settlement import Payment, fees, fines, payments
from niuniu.game.sight import HandSight
from niuniu.game.table import entry
from niuniu.model.ids import PlayerId
from niuniu.model.notes import Cards, Code, Term
from niuniu.model.picture import HandPicture
from niuniu.model.screen import Answer, Colour, Line, Reply, Screen, Span
from niuniu.views import hand as hand_view
from niuniu.views import parts
from niuniu.views.chips import way_back
from niuniu.views.pen import Pen, bold, button, joined, signed
from niuniu.views.result import pile_hands, product, tie

HISTORY_PAGE = 3


def headline(pen: Pen, record: Record, player: PlayerId) -> Line:
    if player not in record.net:
        return pen.line("own-no-part" if record.outcome is Outcome.SETTLED else "own-called-off")
    net = record.net[player]
    key = "own-won" if net > 0 else "own-lost" if net else "own-even"
    return pen.line(key, chips=abs(net), balance=record.balances[player])


def working(pen: Pen, record: Record, player: PlayerId, *, cards: bool) -> list[Line]:
    """Each payment that made up their net. Without `cards`, only the kinds are named."""
    made = payments(record)
    mine = [payment for payment in made if player in (payment.player, payment.against)]
    if not mine:
        lines = []
    elif MODES[record.rules.mode].seated:
        lines = [_against(pen, record, payment, player, cards) for payment in mine]
    else:
        lines = _on_piles(pen, record, mine, player, cards)
    fee, fined = fees(record, made)[player], fines(record)[player]
    extras = [pen.line("result-fee", chips=fee) if fee else ()]
    extras.append(pen.line("own-fines", chips=Span(signed(fined))) if fined else ())
    return [*lines, *(line for line in extras if line)]


def _against(pen: Pen, record: Record, payment: Payment, player: PlayerId, cards: bool) -> Line:
    mine = payment.player == player
    other = record.hand_of(payment.against if mine else payment.player)
    assert other is not None
    hand = parts.shown(pen, other.played) if cards else pen.line(f"kind-{other.played.kind}")
    key = "own-against-banker" if other.player == record.banker else "own-against"
    net = bold(signed(payment.chips if mine else -payment.chips))
    line = pen.line(key, seat=other.seat, hand=hand, product=product(record, payment), net=net)
    return joined([line, tie(pen, payment.decider)])


def _on_piles(pen: Pen, record: Record, mine: list[Payment], player: PlayerId, cards: bool) -> list[Line]:
    hands = pile_hands(record)

    def hand(pile: Pile) -> Line:
        return parts.shown(pen, hands[pile]) if cards else pen.line(f"kind-{hands[pile].kind}")

    bets: Counter[Pile | None] = Counter()
    for payment in mine:
        bets[payment.pile] += payment.bet
    lines = [pen.line("result-pile-banker", hand=hand(Pile.BANKER))]
    for pile in filter(bets.__contains__, BETTING_PILES):
        total = replace(next(payment for payment in mine if payment.pile is pile), bet=bets[pile])
        net = total.bet * total.pays * (1 if total.won != (player == record.banker) else -1)
        line = pen.line(
            "own-pile",
            pile=Term(f"pile-{pile}"),
            hand=hand(pile),
            product=product(record, total),
            net=bold(signed(net)),
        )
        lines.append(joined([line, tie(pen, total.decider) if cards else ()]))
    return lines


def _own_hand(pen: Pen, record: Record, player: PlayerId) -> list[Line]:
    hand = record.hand_of(player)
    if hand is None or player not in record.net or record.outcome is not Outcome.SETTLED:
        return []
    return [pen.line("own-hand", hand=parts.shown(pen, hand.played)), parts.the_sum(pen, hand.played)]


def own_screen(
    pen: Pen,
    record: Record,
    player: PlayerId,
    coming: HandSight | None = None,
    now: float = 0,
    back: str = "",
) -> Screen:
    """With `coming`, their part in the next round, which is taking bets."""
    own = _own_hand(pen, record, player)
    lines = [
        line
        for line in (headline(pen, record, player), *own, *working(pen, record, player, cards=True))
        if line
    ]
    if record.balances.get(player, entry(record.rules)) < entry(record.rules):
        lines.append(way_back(pen, record.rules.daily_chips, 0))
    buttons = []
    if coming:
        lines += [(), pen.line("own-next", prompt=hand_view.prompt(pen, coming, now))]
        buttons = hand_view.moves(pen, coming)
    leave = []
    if record.next_round and record.hand_of(player):
        leave = [button(pen.text("button-leave"), "leave", round=record.next_round, owner=player)]
    net = record.net.get(player, 0)
    colour = Colour.GREEN if net > 0 else Colour.RED if net else Colour.GREY
    screen = Screen(tuple(lines), parts.rows(*buttons, [*hand_view.back_button(pen, back), *leave]), colour)
    hand = record.hand_of(player)
    if not (own and hand):
        return screen
    played = hand.played
    picture = HandPicture(pen.script, played.cards, played.bull, played.kind, played.oops)
    return parts.illustrated(
        pen, screen, picture, pen.text("alt-hand", cards=Cards(played.cards)), moving=True
    )


def own_reply(pen: Pen, record: Record, player: PlayerId, kind: Answer, turns: bool = False) -> Reply:
    own = _own_hand(pen, record, player)[:1]
    lines = [headline(pen, record, player), *own, *working(pen, record, player, cards=False)]
    return Reply(kind, own_screen(pen, record, player), parts.brief(lines), turns)


def history_screen(pen: Pen, records: list[Record], player: PlayerId, number: int, now: float) -> Screen:
    """`records` may hold one more than a page, to show that there is another."""
    lines = [pen.line("history-title", name=pen.name(player), page=number)]
    for record in records[:HISTORY_PAGE]:
        ago = Span(pen.duration(now - record.ended_at))
        net = bold(signed(record.net[player]))
        title = pen.line(
            "history-round",
            round=Code(record.round),
            mode=parts.mode_term(record.rules.mode),
            ago=ago,
            net=net,
        )
        lines += [(), title, *_own_hand(pen, record, player)[:1], *working(pen, record, player, cards=True)]
    if not records:
        lines.append(pen.line("history-empty"))
    buttons = parts.pager(pen, "history", number, len(records) > HISTORY_PAGE, player)
    return Screen(tuple(lines), parts.rows(buttons), Colour.GREY)
