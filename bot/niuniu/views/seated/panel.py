"""A seated player's panel: their bet, then their cards and the picker with which they make their bull."""

from niuniu.game.hands import DeclaredHow, Kind
from niuniu.game.options import amounts_of
from niuniu.game.seated.view import HandView, ShownHand
from niuniu.game.settings import Rules
from niuniu.game.table import Phase
from niuniu.game.view import PlayerView
from niuniu.model.outcomes import Cards, Who
from niuniu.model.picture import HandPicture
from niuniu.model.screen import Button, Colour, Line, Rows, Screen, Span
from niuniu.views import showing, widgets
from niuniu.views.localizer import Localizer, joined
from niuniu.views.seated import moves
from niuniu.views.showing import DOT, move_button
from niuniu.views.wallet import daily_button


def body(loc: Localizer, view: PlayerView[HandView], now: float, chip: int) -> Screen:
    status, mine = view.status, view.play
    if status.phase is Phase.WAITING:
        return Screen(
            (loc.line("done-in-line", place=mine.place) if mine.place else loc.line("panel-waiting"),)
        )
    title = joined([showing.round_name(loc, status.number, status.match_rounds), _role(loc, view)], DOT)
    if mine.place and not mine.playing:
        return _from_the_line(loc, view, title, now, chip)
    if not mine.playing:
        soon = "panel-when-ready" if status.relaxed else "panel-soon"
        key = "panel-away" if view.away else soon if status.phase is Phase.PAUSE else "panel-watching"
        return Screen((joined([title, loc.line(key)], DOT),))
    screen = Screen((title, *brief(loc, view), *_prompt(loc, view, now)), _buttons(loc, view), Colour.BLUE)
    if mine.declared is None:
        held = HandPicture(view.cards, showing.joker_names(loc)) if view.cards else None
        return widgets.illustrated(loc, screen, held, loc.text("alt-own-hand"))
    picture = showing.flourish(loc, status.rules, mine.declared.hand.kind, mine.declared.how)
    return widgets.illustrated(loc, screen, picture, picture.title, moving=True)


def _from_the_line(loc: Localizer, view: PlayerView[HandView], title: Line, now: float, chip: int) -> Screen:
    status, mine = view.status, view.play
    lines = [title, loc.line("panel-away") if view.away else loc.line("done-in-line", place=mine.place)]
    if mine.backs:
        lines.append(loc.line("done-backed", name=Who(mine.backs), chips=mine.bet))
    if not view.options.backs:
        return Screen(tuple(lines))
    chip = max(1, min(status.rules.max_bet, chip))
    lines.append(loc.line("panel-back", chips=chip))
    if status.phase is Phase.BETTING:
        lines.append(loc.line("hand-closes", when=showing.countdown(loc, status, now)))
    sizes = [
        move_button(
            loc.number(it), status, f"chip {it}", Colour.BLUE if it == chip else Colour.GREY, view.player
        )
        for it in amounts_of(range(1, status.rules.max_bet + 1))
    ]
    buttons = widgets.rows(sizes, *moves.back_buttons(loc, status, view.options, view.player))
    return Screen(tuple(lines), buttons, Colour.BLUE)


def brief(loc: Localizer, view: PlayerView[HandView]) -> list[Line]:
    """Their cards, and what they make of them so far."""
    if view.play.declared:
        return declared_lines(loc, view.status.rules, view.play.declared)
    if not view.cards:
        return []
    numbered = (
        (Span(mark), loc.cards([card])) for mark, card in zip(widgets.POSITIONS, view.cards, strict=False)
    )
    return [joined(numbered, "  "), *_advice(loc, view)]


def declared_lines(loc: Localizer, rules: Rules, shown: ShownHand) -> list[Line]:
    """The hand, and its sum for whoever did not find it themselves."""
    lines = [showing.hand_line(loc, rules, shown.hand)]
    if shown.how is DeclaredHow.TIMED_OUT:
        lines.append(loc.line("hand-timed-out"))
    elif shown.how is DeclaredHow.WRONG:
        lines.append(loc.line("hand-oops-strict" if rules.strict and not _special(shown) else "hand-oops"))
    if shown.how is not DeclaredHow.RIGHT and (adding_up := showing.sum_line(loc, rules, shown.hand)):
        lines.append(adding_up)
    return lines


def _special(shown: ShownHand) -> bool:
    return not shown.hand.bull and shown.hand.kind is not Kind.NO_BULL


def _role(loc: Localizer, view: PlayerView[HandView]) -> Line:
    """Whom they play against, and for how much."""
    banker, mine = view.status.banker, view.play
    facts: list[Line] = []
    if banker == view.player:
        facts.append(loc.line("panel-you-bank"))
    elif banker is not None:
        facts.append(loc.line("panel-banker", name=Who(banker)))
    if mine.terms.bid > 1:
        facts.append(loc.line("seat-bid", bid=mine.terms.bid))
    if mine.opponents and banker == view.player:
        bets = (loc.line("panel-against-bet", name=Who(player), chips=bet) for player, bet in mine.opponents)
        facts.append(loc.line("panel-against", names=joined(bets, loc.text("list-separator"))))
    elif mine.opponents and banker is None:
        facts.append(loc.line("panel-against", names=showing.names(loc, [who for who, _ in mine.opponents])))
    if mine.bet and not mine.backs:
        facts.append(loc.line("panel-bet", chips=mine.bet))
    return joined(facts, DOT)


def _advice(loc: Localizer, view: PlayerView[HandView]) -> list[Line]:
    mine, rules = view.play, view.status.rules
    picked = Cards(tuple(view.cards[index] for index in mine.picks))
    if view.status.phase is not Phase.ARRANGING:
        return []
    if special := view.options.special:
        return [loc.line("hand-special", kind=showing.kind_term(rules, special))]
    if mine.hint is Kind.NO_BULL:
        return [loc.line("hand-hint-none", cards=picked)]
    if mine.hint:
        return [loc.line("hand-hint-bull", cards=picked, kind=showing.kind_term(rules, mine.hint))]
    if mine.picks:
        return [loc.line("hand-picked", cards=picked, count=3 - len(mine.picks))]
    return [loc.line(view.status.mode.ranking.advice)]


def _prompt(loc: Localizer, view: PlayerView[HandView], now: float) -> list[Line]:
    status, options, mine = view.status, view.options, view.play
    if options.declare:
        grace = status.rules.grace_seconds if mine.picks and not status.in_grace else 0
        return [loc.line("hand-time", when=showing.countdown(loc, status, now, grace))]
    if options.bids:
        return [loc.line("hand-bid", when=showing.countdown(loc, status, now))]
    if options.bets:
        push = [loc.line("panel-push", chips=options.push)] if options.push else []
        return [*moves.bet_prompt(loc, status, mine.terms, now), *push]
    if status.phase is Phase.BIDDING and mine.bid is not None:
        return [loc.line("done-bid", bid=mine.bid) if mine.bid else loc.line("done-passed")]
    return [loc.line("panel-too-poor")] if _too_poor(view) else []


def _too_poor(view: PlayerView[HandView]) -> bool:
    could_bet = view.play.terms.bets and not view.play.bet and view.player != view.status.banker
    return bool(could_bet and not view.options.bets)


def _buttons(loc: Localizer, view: PlayerView[HandView]) -> Rows:
    status, options, mine, owner = view.status, view.options, view.play, view.player
    if not options.declare:
        stakes = moves.bid_buttons(loc, status, options, owner) or moves.bet_buttons(
            loc, status, options, mine.terms.stake, owner
        )
        unbank = [move_button(loc.text("button-unbank"), status, "unbank", owner=owner)]
        return widgets.rows(
            stakes,
            moves.push_button(loc, status, options, owner),
            unbank if mine.can_unbank and not view.cards else [],
            [daily_button(loc, daily, owner)]
            if _too_poor(view) and (daily := status.rules.daily_chips)
            else [],
        )
    if options.special:
        return widgets.rows([moves.confirm_button(loc, status, owner, lit=True)])

    def card(index: int, code: str) -> Button:
        picked = index in mine.picks
        label, colour = (f"✓{loc.card(code)}", Colour.BLUE) if picked else (loc.card(code), Colour.GREY)
        return move_button(label, status, f"pick {index + 1}", colour, owner)

    declaring = [
        moves.confirm_button(loc, status, owner, lit=mine.hint not in (None, Kind.NO_BULL)),
        moves.no_bull_button(loc, status, owner),
        *moves.auto_button(loc, status, owner),
    ]
    return widgets.rows([card(index, code) for index, code in enumerate(view.cards)], declaring)
