"""What every table's messages share: headings, countdowns, hands and nets, in words and for pictures."""

from collections.abc import Sequence

from niuniu.commands.buttons import ASK
from niuniu.game.cards import RANK, Card, points
from niuniu.game.hands import PLAIN_KINDS, DeclaredHow, Hand, Kind
from niuniu.game.modes import MODES
from niuniu.game.options import Offer
from niuniu.game.record import BankChange, Record
from niuniu.game.settings import Rules
from niuniu.game.settlement import sweep
from niuniu.game.table import Phase
from niuniu.game.view import RoundStatus, TableView
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Term, Wait, Who
from niuniu.model.picture import OOPS, FaceUpHand, FlourishPicture, Name, Net
from niuniu.model.screen import Button, Colour, Line, Span, Style, plain
from niuniu.views.capabilities import Capabilities
from niuniu.views.localizer import Localizer, bold, button, joined
from niuniu.views.pictures.names import legible

DOT = " · "


def round_name(loc: Localizer, number: int, match_rounds: int) -> Line:
    if not number:
        return ()
    if match_rounds:
        return loc.line("round-of-match", number=number, rounds=match_rounds)
    return loc.line("round-number", number=number)


def record_name(loc: Localizer, record: Record) -> Line:
    return round_name(loc, record.number, record.match.rounds if record.match else 0)


def heading(loc: Localizer, mode: str, *more: Line) -> Line:
    return joined([loc.line("table-title", mode=MODES[mode].term), *more], DOT)


def countdown(loc: Localizer, status: RoundStatus, now: float, later_by: int = 0) -> Span:
    """Until the phase ends. A clock that has not started will start as this message arrives."""
    at = later_by + (now + status.seconds if status.deadline is None else status.deadline)
    return Span(loc.text("time-in", wait=Wait(at - now)), Style.COUNTDOWN, at)


def move_button(
    label: str, status: RoundStatus, move: str, colour: Colour = Colour.GREY, owner: int = 0
) -> Button:
    """A button that counts only in this round. `move` is a command and its text."""
    command, _, text = move.partition(" ")
    return button(label, command, text, colour, round=status.round, owner=owner)


def offered(
    loc: Localizer, view: TableView, label: str, move: str, colour: Colour = Colour.GREY, **facts: int
) -> list[Button]:
    """The table's button for a move, if that is open to somebody."""
    if Offer(*move.removesuffix(f" {ASK}").split(" ", 1)) not in view.offers:
        return []
    return [move_button(loc.text(label, **facts), view.status, move, colour)]


def remind_button(loc: Localizer, status: RoundStatus, capabilities: Capabilities) -> list[Button]:
    return [move_button(loc.text("button-remind"), status, "me call on")] if capabilities.reminders else []


def kind_term(rules: Rules, kind: Kind) -> Term:
    return MODES[rules.mode].ranking.term(kind)


def kind_name(loc: Localizer, rules: Rules, kind: Kind) -> Span:
    return bold(loc.text(kind_term(rules, kind).key))


def hand_line(loc: Localizer, rules: Rules, hand: Hand) -> Line:
    """Its bull, the other two, and its kind."""
    groups = (_as_counted(loc, rules, hand, group) for group in (hand.three, hand.rest) if group)
    return joined([joined(groups, " + "), kind_name(loc, rules, hand.kind)])


def _as_counted(loc: Localizer, rules: Rules, hand: Hand, cards: tuple[Card, ...]) -> Span:
    """Cards of a hand. One that is added up as another number says so: 3♦→6."""
    swapped = _swapped(rules, hand)
    faces = (loc.card(card) + (f"→{swapped[card]}" if card in swapped else "") for card in cards)
    return Span(" ".join(faces), Style.CARDS)


def _swapped(rules: Rules, hand: Hand) -> dict[Card, int]:
    """The cards that are added up as another number than their own, with that number."""
    if not hand.bull:
        return {}
    added = hand.cards if hand.kind in PLAIN_KINDS else hand.three
    values = zip(hand.cards, MODES[rules.mode].ranking.values(hand), strict=True)
    return {card: value for card, value in values if card in added and value != points(RANK[card])}


def sum_line(loc: Localizer, rules: Rules, hand: Hand) -> Line:
    """How the bull adds up, which is how newcomers learn."""
    if not hand.bull:
        return ()
    values = dict(zip(hand.cards, MODES[rules.mode].ranking.values(hand), strict=True))

    def add(cards: tuple[str, ...]) -> Span:
        counted = [values[card] for card in cards]
        terms = " + ".join(str(value or "🃏") for value in counted)
        return Span(f"{terms} = {sum(counted)}" if all(counted) else terms)

    # Any higher kind is named by what its two cards are, and not by their sum.
    two = add(hand.rest) if hand.kind in PLAIN_KINDS else loc.cards(hand.rest)
    return loc.line("sum-bull", three=add(hand.three), two=two, kind=kind_term(rules, hand.kind))


def net_span(loc: Localizer, chips: int) -> Span:
    return bold(loc.signed(chips))


def names(loc: Localizer, players: tuple[PlayerId, ...] | list[PlayerId]) -> Line:
    return joined(map(loc.name, players), loc.text("list-separator"))


def mentions(loc: Localizer, players: tuple[PlayerId, ...]) -> Line:
    return joined(map(loc.mention, players), loc.text("list-separator"))


def seat_lines(loc: Localizer, seated: tuple[PlayerId, ...], to_line: tuple[PlayerId, ...]) -> list[Line]:
    lines = [loc.line("result-newly-seated", names=mentions(loc, seated))] if seated else []
    return [*lines, loc.line("result-to-line", names=mentions(loc, to_line))] if to_line else lines


def why_waiting(loc: Localizer, view: TableView) -> Line:
    """Nothing where the table plays, or waits only for its first `deal`."""
    if view.status.phase is not Phase.WAITING:
        return ()
    if view.stall:
        return loc.line(f"refusal-{view.stall}")
    if view.paused:
        return loc.line("table-paused")
    if view.short_handed:
        return loc.line("table-too-few-here")
    return loc.line("table-unattended") if view.unattended else ()


def sweep_line(loc: Localizer, record: Record) -> Line:
    swept = sweep(record)
    if not swept or record.banker is None:
        return ()
    return loc.line("result-sweep" if swept > 0 else "result-swept", name=Who(record.banker))


def next_banker_line(loc: Localizer, record: Record) -> Line:
    if record.next_banker is None or record.banker is None:
        return ()
    change = BankChange.STAYS if record.next_banker == record.banker else record.bank_change
    if record.next_banker != record.banker and (change is BankChange.STAYS or not record.hands):
        change = BankChange.QUEUED  # The mode has changed, or the result has already said why.
    hand = record.hand_of(record.next_banker)
    kind = kind_term(record.rules, hand.played.kind if hand else Kind.NO_BULL)
    return loc.line(f"next-banker-{change}", name=Who(record.next_banker), last=Who(record.banker), kind=kind)


# For pictures


def flourish(loc: Localizer, rules: Rules, kind: Kind, how: DeclaredHow) -> FlourishPicture:
    if how.oops:
        return FlourishPicture(OOPS, loc.text("picture-oops"))
    return FlourishPicture(kind, loc.text(kind_term(rules, kind).key))


def face_up(loc: Localizer, rules: Rules, hand: Hand) -> FaceUpHand:
    title, times = loc.text(kind_term(rules, hand.kind).key), rules.pays[hand.kind]
    pays = loc.text("picture-pays", pays=times) if times > 1 else ""
    swapped = _swapped(rules, hand)
    marks = tuple(f"={swapped[card]}" if card in swapped else "" for card in hand.cards) if swapped else ()
    return FaceUpHand(hand.cards, hand.bull, hand.kind, title, pays, joker_names(loc), marks)


def joker_names(loc: Localizer) -> tuple[str, str]:
    return loc.text("picture-small-joker"), loc.text("picture-big-joker")


def picture_name(loc: Localizer, player: PlayerId) -> Name:
    return Name(loc.name(player).text, loc.text("picture-player", number=Span(str(player))))


def beside_picture(loc: Localizer, players: Sequence[PlayerId]) -> Localizer:
    """For the text beside a picture of these players. Where that draws only a number, the text has it too."""
    if loc.pictures == "off":
        return loc
    names = [picture_name(loc, player) for player in players]
    drawn = zip(players, names, legible(names), strict=True)
    return loc.numbering({player for player, name, text in drawn if text == name.fallback})


def picture_net(loc: Localizer, chips: int) -> Net:
    return Net(chips, loc.signed(chips))


def picture_heading(loc: Localizer, record: Record) -> tuple[str, str]:
    """The mode and round, and whether the nets are chips or points."""
    parts = joined([loc.line(record.mode.term.key), record_name(loc, record)], DOT)
    return plain(parts), loc.text("picture-points" if record.match else "picture-chips")


def picture_sweep(loc: Localizer, record: Record) -> str:
    swept = sweep(record)
    return loc.text("picture-sweep" if swept > 0 else "picture-swept") if swept else ""
