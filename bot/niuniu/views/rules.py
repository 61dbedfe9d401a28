"""The rules in force, and the tutorial. Each mode has a page of both: `rules-<mode>` and `how-<mode>`."""

from niuniu.game.hands import Hand, Kind
from niuniu.game.modes import MODES, Mode
from niuniu.game.settings import Rules
from niuniu.model.outcomes import Cards, Term
from niuniu.model.picture import ExamplePicture
from niuniu.model.screen import Colour, Line, Screen, Span
from niuniu.views import showing, widgets
from niuniu.views.cover import cover_note
from niuniu.views.families import family_of
from niuniu.views.localizer import Localizer, button, joined

LESSONS = {
    "bull": ("2S 8H QD 9C 8D", "bull-7"),
    "no-bull": ("7S 8H AD 4C JS", "no-bull"),
    "swap": ("3S 4H KD 7C AD", "bull-8"),
    "niu-niu": ("7S 8H 5D KC 10C", "niu-niu"),
    "pair": ("KS QH 10D 8C 8D", "pair"),
    "tonku": ("2H 8C KD AS QH", "tonku"),
    "special": ("JS QH KD KC QS", "gold"),
}
"""Each message `lesson-<name>`, with its cards and their kind. A mode teaches those that are true in it."""


def pays_line(loc: Localizer, rules: Rules) -> Line:
    """The pay table. Runs of plain kinds that pay alike share an entry."""
    ranking = MODES[rules.mode].ranking
    runs: list[list[Kind]] = []
    for kind, pays in rules.pays.items():
        if runs and rules.pays[runs[-1][0]] == pays and kind not in ranking.specials:
            runs[-1].append(kind)
        else:
            runs.append([kind])
    entries = (
        loc.line(
            "rules-pay-run" if len(run) > 1 else "rules-pay",
            first=ranking.term(run[0]),
            last=ranking.term(run[-1]),
            pays=rules.pays[run[0]],
        )
        for run in runs
    )
    return joined(entries, " · ")


def _stakes_line(loc: Localizer, rules: Rules, match_rounds: int) -> Line:
    seconds, high = rules.bet_seconds, rules.max_bet
    if match_rounds:
        return loc.line("rules-match", rounds=match_rounds, high=high, seconds=seconds)
    return loc.line("rules-bets", low=rules.min_bet, high=high, seconds=seconds, top=rules.top_pay)


def rules_screen(loc: Localizer, rules: Rules, match_rounds: int = 0) -> Screen:
    mode = MODES[rules.mode]
    lines = [
        loc.line("modes-entry", mode=mode.term, about=Term(f"mode-{mode.name}.about")),
        _stakes_line(loc, rules, match_rounds),
        *filter(None, [() if match_rounds else cover_note(loc, rules)]),
        loc.line("rules-pays", pays=pays_line(loc, rules)),
        loc.line(f"rules-{mode.name}"),
        *family_of(mode).rules(loc, rules, bool(match_rounds)),
    ]
    if rules.jokers:
        lines.append(loc.line("rules-jokers"))
    if rules.fee_percent:
        lines.append(loc.line("rules-fee", percent=Span(loc.number(rules.fee_percent))))
    return Screen(tuple(lines), ((button(loc.text("button-how"), "how", mode.name),),), Colour.GOLD)


def _lessons(mode: Mode) -> list[tuple[str, Hand]]:
    hands = {name: mode.ranking.best(tuple(cards.split())) for name, (cards, _) in LESSONS.items()}
    return [(name, hand) for name, hand in hands.items() if hand.kind == LESSONS[name][1]]


def how_screen(loc: Localizer, rules: Rules, number: int, in_group: bool) -> Screen:
    """The first page tells how a round of the mode goes, and each later one shows a hand."""
    mode = MODES[rules.mode]
    lessons = _lessons(mode)
    pages = 1 + len(lessons)
    number = min(number, pages)
    lines = [loc.line("lesson-title", mode=mode.term, page=number, pages=pages)]
    turns = [button(loc.text("button-previous"), "how", f"{number - 1} {mode.name}")] if number > 1 else []
    if number < pages:
        turns.append(button(loc.text("button-next"), "how", f"{number + 1} {mode.name}", Colour.BLUE))
    buttons = widgets.rows(turns, [widgets.play_button(loc)] if in_group else [])
    if number == 1:
        return Screen((*lines, *loc.lines(f"how-{mode.name}")), buttons, Colour.GOLD)

    name, hand = lessons[number - 2]
    cards = Cards(hand.cards)
    lines += loc.lines(f"lesson-{name}", cards=cards, kind=mode.ranking.term(hand.kind))
    if number == 2:
        lines += family_of(mode).tips(loc, rules)
    if number == pages:
        lines += [(), loc.line("rules-pays", pays=pays_line(loc, rules)), loc.line("lesson-chips")]
        lines.append(loc.line("lesson-seal"))
    picture = ExamplePicture(showing.face_up(loc, rules, hand))
    screen = Screen(tuple(lines), buttons, Colour.GOLD)
    return widgets.illustrated(loc, screen, picture, loc.text("alt-hand", cards=cards))
