"""Details: a finished round in words, with nothing left out, and then its proof."""

from dataclasses import replace

from niuniu.commands.rounds import PAGE
from niuniu.game.cards import HEIGHT
from niuniu.game.hands import Decider, DeclaredHow, Hand
from niuniu.game.payout import Pile
from niuniu.game.record import DealtHand, Ending, Record, RoundOutcome
from niuniu.game.settlement import Payment, fees, payments
from niuniu.game.shuffle import commitment
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Code, Term, Who
from niuniu.model.screen import Colour, File, Line, Reply, Screen, Span, Style, plain
from niuniu.model.text import units
from niuniu.views import showing, widgets
from niuniu.views.localizer import Localizer, button, joined
from niuniu.views.showing import DOT

_PAGE_LENGTH = 1_600
"""It leaves room for markup within the shortest message of any platform."""
_CUTS_IN_A_LINE = 10

Hands = dict[PlayerId | Pile | None, Hand]


def details_reply(loc: Localizer, record: Record, document: bytes, sound: bool, number: int) -> Reply:
    """One page. `sound` says whether `document`, the record as it is exported, passed its check."""
    title = joined(
        [loc.line("details-title"), loc.line(record.mode.term.key), showing.record_name(loc, record)], DOT
    )
    title = joined([title, Span(record.round, Style.CODE)], DOT)
    pages = _pages(_story(loc, record), _proof(loc, record, sound))
    number = min(number, len(pages))
    counter = Span(f"{number}/{len(pages)}") if len(pages) > 1 else ()
    screen = Screen((joined([title, counter], DOT), *pages[number - 1]), colour=Colour.GREY)
    if number == len(pages):
        return widgets.page(replace(screen, file=File(f"{record.round}.json", document)))
    more = button(loc.text("button-more"), "verify", f"{record.round} {PAGE}{number + 1}", Colour.BLUE)
    return widgets.page(replace(screen, buttons=((more,),)))


def _length(lines: list[Line]) -> int:
    return sum(units(plain(line)) + 1 for line in lines)


def _pages(story: list[Line], proof: list[Line]) -> list[list[Line]]:
    """The proof stays whole, on the last page."""
    pages: list[list[Line]] = [[]]
    for part in (*([line] for line in story), [(), *proof]):
        if _length([*pages[-1], *part]) > _PAGE_LENGTH:
            pages.append([])
        pages[-1] += part
    return pages


def _story(loc: Localizer, record: Record) -> list[Line]:
    made, hands = payments(record), record.arranged()
    lines = [] if record.ending is Ending.PLAYED else [loc.line(f"ending-{record.ending}")]
    if record.outcome is RoundOutcome.SETTLED:
        lines += [_hand(loc, record, dealt) for dealt in record.hands]
    if made:
        lines += [(), *(_payment(loc, record, payment, hands) for payment in made)]
    lines += [loc.line("result-fined", name=Who(it.player), chips=it.fine) for it in record.left if it.fine]
    percent = Span(loc.number(record.rules.fee_percent))
    lines += [
        loc.line("details-fee", name=Who(player), chips=fee, percent=percent)
        for player, fee in fees(record, made).items()
        if fee
    ]
    for start in range(0, len(record.cuts), _CUTS_IN_A_LINE):
        words = joined(loc.line("quoted", text=word) for word in record.cuts[start:][:_CUTS_IN_A_LINE])
        lines.append(words if start else loc.line("table-cuts", count=len(record.cuts), words=words))
    return lines


def _hand(loc: Localizer, record: Record, dealt: DealtHand) -> Line:
    if dealt.player is None:
        holder = loc.line(f"pile-{dealt.pile}")
    else:
        holder = loc.line(
            "result-banker-name" if dealt.player == record.banker else "result-name", name=Who(dealt.player)
        )
    wrong = "details-wrong-strict" if record.rules.strict else "details-wrong"
    slip = {DeclaredHow.TIMED_OUT: "seat-timed-out", DeclaredHow.WRONG: wrong}.get(record.mark(dealt))
    hand = showing.hand_line(loc, record.rules, record.hand(dealt))
    return joined([holder, hand, loc.line(slip) if slip else ()], DOT)


def _payment(loc: Localizer, record: Record, payment: Payment, hands: Hands) -> Line:
    """Who pays whom, the sum, and between hands of one kind what decided it."""
    mine = hands[payment.pile or payment.backs or payment.player]
    theirs = hands[Pile.BANKER if payment.pile else payment.against]
    bettor: Line = (loc.name(payment.player),)
    other: Line = (loc.name(payment.against),)
    if on := Term(f"pile-{payment.pile}") if payment.pile else payment.backs and Who(payment.backs):
        bettor = loc.line("details-on", name=bettor, on=on)
    (winner, best), (loser, _) = ((bettor, mine), (other, theirs))[:: 1 if payment.chips >= 0 else -1]
    kind = showing.kind_term(record.rules, best.kind)
    if not payment.chips:
        return loc.line("details-draw", first=winner, second=loser, kind=kind)
    paid = loc.line(
        "details-paid-bid" if record.bid > 1 else "details-paid",
        loser=loser,
        winner=winner,
        chips=abs(payment.chips),
        bet=payment.bet,
        bid=record.bid,
        pays=payment.pays,
        kind=kind,
    )
    return joined([paid, _tie(loc, record, payment.decider, best)])


def _tie(loc: Localizer, record: Record, decider: Decider, best: Hand) -> Line:
    if decider is Decider.KIND:
        return ()
    top_card = loc.cards([max(best.cards, key=HEIGHT.__getitem__)])
    kind = showing.kind_term(record.rules, best.kind)
    return loc.line(f"details-tie-{decider}", kind=kind, card=top_card)


def _proof(loc: Localizer, record: Record, sound: bool) -> list[Line]:
    return [
        loc.line("verify-sound" if sound else "verify-unsound"),
        loc.line("verify-how", command=Code(f"niuniu verify {record.round}.json")),
        *loc.lines("verify", commitment=Code(commitment(record.seed)), seed=Code(record.seed)),
    ]
