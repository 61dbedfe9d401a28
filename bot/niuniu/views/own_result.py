"""A finished round, as it went for one player."""

from collections import Counter
from functools import partial

from niuniu.game.payout import Pile
from niuniu.game.record import Record, RoundOutcome
from niuniu.game.seated.view import ShownHand
from niuniu.game.settlement import fees, fines, payments
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import CommandHint
from niuniu.model.screen import BRIEF_LIMIT, Colour, Line, Reply, ReplyKind, Screen, Span
from niuniu.model.text import units
from niuniu.views import showing, widgets
from niuniu.views.families import family_of
from niuniu.views.localizer import Localizer, joined
from niuniu.views.seated.panel import declared_lines
from niuniu.views.seated.result import running_total, turning_line
from niuniu.views.showing import DOT

_OPPONENTS_WITH_CARDS = 4
_LONGEST_TEXT = 800
"""It leaves room in a caption for the next round's bets."""


def headline(loc: Localizer, record: Record, player: PlayerId) -> Line:
    if player not in record.net:
        return loc.line("own-no-part" if record.outcome is RoundOutcome.SETTLED else "own-called-off")
    net = record.net[player]
    fate = loc.line("own-won" if net > 0 else "own-lost" if net else "own-even", chips=abs(net))
    balance = loc.line("own-balance", chips=record.balances[player]) if player in record.balances else ()
    return joined([fate, running_total(loc, record, player), balance], DOT)


def own_hand(record: Record, player: PlayerId) -> ShownHand | None:
    dealt = record.hand_of(player)
    if dealt is None or player not in record.net or record.outcome is not RoundOutcome.SETTLED:
        return None
    return ShownHand(record.hand(dealt), dealt.played.how)


def hand_lines(loc: Localizer, record: Record, player: PlayerId) -> list[Line]:
    """Their hand, and then anything that they should learn from it."""
    shown = own_hand(record, player)
    if shown is None:
        return []
    hand, *lessons = declared_lines(loc, record.rules, shown)
    return [loc.line("own-hand", hand=hand), *lessons]


def working(loc: Localizer, record: Record, player: PlayerId, *, cards: bool) -> list[Line]:
    """Each payment that made up their net. Without `cards`, only the kinds are named."""
    made = payments(record)
    mine = [payment for payment in made if player in (payment.player, payment.against)]
    opponents = {payment.pile or (payment.player, payment.against) for payment in mine}
    cards = cards and len(opponents) <= _OPPONENTS_WITH_CARDS
    lines = family_of(record.mode).own_payments(loc, record, player, mine, cards) if mine else []
    if fee := fees(record, made)[player]:
        lines.append(loc.line("result-fee", chips=fee))
    if fined := fines(record)[player]:
        lines.append(loc.line("own-fines", chips=Span(loc.signed(fined))))
    return lines


def _by_opponent(loc: Localizer, record: Record, player: PlayerId) -> list[Line]:
    """What they won from each, or lost to each, in one line."""
    nets: Counter[Pile | PlayerId] = Counter()
    for payment in payments(record):
        if payment.player == player:
            nets[payment.pile or payment.against] += payment.chips
        elif payment.against == player:
            nets[payment.pile or payment.player] -= payment.chips
    entries = (
        joined([loc.line(f"pile-{it}") if isinstance(it, Pile) else loc.name(it), Span(loc.signed(chips))])
        for it, chips in nets.items()
    )
    return [loc.line("own-against", nets=joined(entries, loc.text("list-separator")))]


def _see_details(loc: Localizer, record: Record, player: PlayerId) -> list[Line]:
    return [loc.line("own-see-details", command=CommandHint(f"verify {record.round}"))]


def turning_screen(loc: Localizer, record: Record, player: PlayerId) -> Screen:
    """Their own hand, while the table waits to see the banker's."""
    lines = (*hand_lines(loc, record, player), turning_line(loc, record))
    return _with_flourish(loc, Screen(lines, colour=Colour.BLUE), record, player)


def own_screen(loc: Localizer, record: Record, player: PlayerId) -> Screen:
    net, outline = (
        record.net.get(player, 0),
        (headline(loc, record, player), *hand_lines(loc, record, player)),
    )
    colour = Colour.GREEN if net > 0 else Colour.RED if net else Colour.GREY
    for version in (partial(working, cards=True), partial(working, cards=False), _by_opponent, _see_details):
        screen = Screen((*outline, *version(loc, record, player)), colour=colour)
        if units(screen.text) <= _LONGEST_TEXT:
            break
    return _with_flourish(loc, screen, record, player)


def _with_flourish(loc: Localizer, screen: Screen, record: Record, player: PlayerId) -> Screen:
    if (shown := own_hand(record, player)) is None:
        return screen
    picture = showing.flourish(loc, record.rules, shown.hand.kind, shown.how)
    return widgets.illustrated(loc, screen, picture, picture.title, moving=True)


def own_reply(loc: Localizer, record: Record, player: PlayerId, kind: ReplyKind) -> Reply:
    """Its toast names every opponent. If it cannot, whoever asked gets the whole Screen."""
    head, hand = headline(loc, record, player), hand_lines(loc, record, player)[:1]
    screen = own_screen(loc, record, player)
    for version in (partial(working, cards=False), _by_opponent):
        if units(brief := Screen((head, *hand, *version(loc, record, player))).text) <= BRIEF_LIMIT:
            return Reply(kind, screen, brief)
    return Reply(kind, screen, "" if kind is ReplyKind.INFO else widgets.brief([head, *hand]))
