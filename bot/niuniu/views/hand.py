"""One player's own cards, and the picker with which they make their bull."""

from dataclasses import replace

from niuniu.game.hands import Kind
from niuniu.game.sight import HandSight
from niuniu.game.table import Phase
from niuniu.model.notes import Cards
from niuniu.model.picture import HandPicture
from niuniu.model.screen import Answer, Button, Colour, Line, Reply, Screen, Span
from niuniu.views import parts
from niuniu.views.parts import kind_term
from niuniu.views.pen import Pen, button, joined


def hand_screen(pen: Pen, hand: HandSight, now: float, back: str = "") -> Screen:
    moment, played = hand.moment, hand.played
    title = pen.line("hand-title-banker" if hand.player == moment.banker else "hand-title")
    if played:
        lines = [title, *_declared(pen, hand), pen.line("hand-waiting")]
        picture = HandPicture(pen.script, played.cards, played.bull, played.kind, played.oops)
    else:
        lines = [title, _numbered(pen, hand), *_advice(pen, hand)]
        if moment.phase is Phase.ARRANGING:
            lines.append(pen.line("hand-time", when=parts.countdown(pen, moment, now)))
        else:
            lines.append(prompt(pen, hand, now))
        picture = HandPicture(pen.script, hand.cards, kind=hand.special)
    screen = Screen(tuple(lines), parts.rows(*moves(pen, hand), back_button(pen, back)), Colour.BLUE)
    alt = pen.text("alt-hand", cards=Cards(hand.cards))
    return parts.illustrated(pen, screen, picture, alt, moving=played is not None)


def hand_reply(pen: Pen, hand: HandSight, now: float, *, on_picker: bool, pointer: bool) -> Reply:
    """`pointer`: if the answer cannot be private, say in public how to see the hand."""
    lines = _declared(pen, hand) if hand.played else [_numbered(pen, hand), *_advice(pen, hand)]
    on_show = hand.played is not None and hand.player != hand.moment.banker
    public = Screen((pen.line("hand-pointer"),)) if pointer else None
    kind = Answer.DONE if on_show and not pointer else Answer.SECRET
    return Reply(kind, hand_screen(pen, hand, now), parts.brief(lines), on_picker, public=public)


def with_tip(pen: Pen, screen: Screen) -> Screen:
    return replace(screen, lines=(*screen.lines, pen.line("tip-inbox")))


def back_button(pen: Pen, url: str) -> list[Button]:
    return [Button(pen.text("button-back-to-table"), url=url)] if url else []


def prompt(pen: Pen, hand: HandSight, now: float) -> Line:
    """Where the player stands while bids or bets are taken."""
    moment = hand.moment
    if moment.phase is Phase.BIDDING:
        if hand.bid is None:
            return pen.line("hand-bid", when=parts.countdown(pen, moment, now))
        return pen.line("did-bid", bid=hand.bid) if hand.bid else pen.line("did-passed")
    if hand.player == moment.banker:
        return pen.line("hand-banking")
    if hand.bet:
        return pen.line("did-bet", chips=hand.bet)
    bid = pen.line("hand-bid-won", bid=moment.bid) if moment.bid > 1 else ()
    return joined([bid, parts.bet_prompt(pen, moment, now)])


def moves(pen: Pen, hand: HandSight) -> list[list[Button]]:
    moment, owner = hand.moment, hand.player
    if moment.phase is Phase.BIDDING:
        return [parts.bid_buttons(pen, moment, owner)] if hand.bid is None else []
    if moment.phase is Phase.BETTING:
        return [] if hand.bet or owner == moment.banker else [parts.bet_buttons(pen, moment, owner)]
    if hand.played:
        return []
    if hand.special:
        return [parts.declare_buttons(pen, moment, owner, lit=True)[:1]]
    cards = [
        button(
            f"✓{pen.card(card)}" if i in hand.picks else pen.card(card),
            "pick",
            i + 1,
            Colour.BLUE if i in hand.picks else Colour.GREY,
            round=moment.round,
            owner=owner,
        )
        for i, card in enumerate(hand.cards)
    ]
    return [cards, parts.declare_buttons(pen, moment, owner, lit=hand.hint not in (None, Kind.NO_BULL))]


def _numbered(pen: Pen, hand: HandSight) -> Line:
    return joined(
        ((Span(mark), pen.cards([card])) for mark, card in zip(parts.POSITIONS, hand.cards, strict=False)),
        "  ",
    )


def _advice(pen: Pen, hand: HandSight) -> list[Line]:
    if hand.moment.phase is not Phase.ARRANGING:
        return [pen.line("hand-fifth")]
    if hand.special:
        return [pen.line("hand-special", kind=kind_term(hand.special))]
    picked = Cards(tuple(hand.cards[i] for i in hand.picks))
    if hand.hint is Kind.NO_BULL:
        return [pen.line("hand-hint-none", cards=picked)]
    if hand.hint:
        return [pen.line("hand-hint-bull", cards=picked, kind=kind_term(hand.hint))]
    return [
        pen.line("hand-picked", cards=picked, count=3 - len(hand.picks))
        if hand.picks
        else pen.line("hand-pick")
    ]


def _declared(pen: Pen, hand: HandSight) -> list[Line]:
    played = hand.played
    assert played is not None
    lines = [parts.shown(pen, played), parts.the_sum(pen, played)]
    if played.oops:
        lines.append(pen.line("hand-oops-strict" if hand.moment.rules.strict else "hand-oops"))
    return [line for line in lines if line]
