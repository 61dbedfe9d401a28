"""The Screens that teach: the greeting, How to play, help, the rules in force, and privacy."""

from niuniu.commands.catalogue import COMMANDS, Role
from niuniu.game.hands import Kind, bull_for
from niuniu.game.modes import MODES, Bank
from niuniu.game.settings import Rules, spell
from niuniu.game.table import Phase
from niuniu.model.languages import languages
from niuniu.model.notes import Cards, Code, Term
from niuniu.model.picture import HandPicture
from niuniu.model.screen import Button, Colour, Line, Screen, Span
from niuniu.views import parts
from niuniu.views.pen import Pen, button, in_rows, joined

_LESSONS = (
    (("4S", "6H", "QD", "9C", "9D"), Kind.BULL_8),
    (("7S", "8H", "AD", "4C", "JS"), Kind.NO_BULL),
    (("7S", "8H", "5D", "KC", "10C"), Kind.NIU_NIU),
    (("JS", "QH", "KD", "KC", "QS"), Kind.GOLD),
)


def _language_buttons(pen: Pen, command: str, skip: str = "") -> tuple[tuple[Button, ...], ...]:
    others = (language for language in languages().values() if language.code != skip)
    return in_rows((button(language.name, command, language.code) for language in others), 4)[:4]


def greeting_screen(pen: Pen, in_group: bool, seated: bool = False) -> Screen:
    where = "greeting-group" if in_group else "greeting-seated" if seated else "greeting-private"
    lines = (pen.line("greeting"), pen.line(where))
    first = (parts.play_button(pen), parts.how_button(pen)) if in_group else (parts.how_button(pen),)
    return Screen(lines, (first, *_language_buttons(pen, "start", pen.language)), Colour.GOLD)


def language_screen(pen: Pen) -> Screen:
    return Screen((pen.line("language-choose"),), _language_buttons(pen, "language"))


def how_screen(pen: Pen, number: int, in_group: bool) -> Screen:
    number = min(number, len(_LESSONS))
    cards, kind = _LESSONS[number - 1]
    title = pen.line("how-title", page=number, pages=len(_LESSONS))
    play = [parts.play_button(pen)] if in_group else []
    buttons = parts.rows(parts.pager(pen, "how", number, number < len(_LESSONS)), play)
    screen = Screen((title, *pen.lines(f"how-{number}", cards=Cards(cards))), buttons, Colour.GOLD)
    picture = HandPicture(pen.script, cards, bull_for(cards, kind), kind)
    return parts.illustrated(pen, screen, picture, pen.text("alt-hand", cards=Cards(cards)))


def _commands(role: Role) -> Code:
    """Bare names: as commands, some platforms would print the bot's name after each."""
    return Code(
        " ".join(command.name for command in COMMANDS.values() if command.listed and command.role is role)
    )


def help_screen(pen: Pen, mode: str | None, phase: Phase | None, in_group: bool) -> Screen:
    """What to do now, and then every command."""
    if mode is None:
        now = "help-no-table" if in_group else "greeting-private"
    else:
        now = f"help-{phase}" if MODES[mode].seated else "help-hundred"
    lines = (
        *pen.lines(now),
        (),
        pen.line("help-playing", commands=_commands(Role.PLAYING)),
        pen.line("help-anyone", commands=_commands(Role.ANYONE)),
        pen.line("help-moderators", commands=_commands(Role.MODERATOR)),
    )
    play = [parts.play_button(pen)] if in_group and mode is None else []
    return Screen(
        lines,
        parts.rows([*play, parts.how_button(pen), button(pen.text("button-rules"), "rules")]),
        Colour.GOLD,
    )


def pays_line(pen: Pen, rules: Rules) -> Line:
    """Runs of plain kinds that pay alike share an entry."""
    runs: list[list[Kind]] = []
    for kind, pays in rules.pays.items():
        if runs and rules.pays[runs[-1][0]] == pays and kind not in MODES[rules.mode].specials:
            runs[-1].append(kind)
        else:
            runs.append([kind])
    entries = (
        pen.line(
            "rules-pay-run" if len(run) > 1 else "rules-pay",
            first=parts.kind_term(run[0]),
            last=parts.kind_term(run[-1]),
            pays=rules.pays[run[0]],
        )
        for run in runs
    )
    return joined(entries, " · ")


def rules_screen(pen: Pen, rules: Rules) -> Screen:
    mode = MODES[rules.mode]
    lines = [
        pen.line("modes-entry", mode=parts.mode_term(mode.name), about=Term(f"mode-{mode.name}.about")),
        pen.line(
            "rules-bets", low=rules.min_bet, high=rules.max_bet, seconds=rules.bet_seconds, top=rules.top_pay
        ),
        pen.line("rules-pays", pays=pays_line(pen, rules)),
    ]
    if mode.bank is Bank.SUCCESSION:
        lines += [pen.line(f"rules-banker-{rules.banker}"), pen.line("rules-leaving")]
    elif mode.bank is Bank.BID:
        lines.append(pen.line("rules-bidding", seconds=rules.bid_seconds, minutes=rules.flee_minutes))
    elif mode.bank is Bank.QUEUE:
        lines.append(pen.line("rules-bank", chips=rules.bank_minimum, rounds=rules.bank_rounds))
    lines.append(pen.line("rules-ties-banker" if mode.banker_takes_ties else "rules-ties"))
    if mode.seated:
        key = "rules-arrange-strict" if rules.strict else "rules-arrange"
        lines.append(pen.line(key, seconds=rules.arrange_seconds, grace=rules.grace_seconds))
    if rules.jokers:
        lines.append(pen.line("rules-jokers"))
    if rules.fee_percent:
        lines.append(pen.line("rules-fee", percent=Span(spell(rules.fee_percent))))
    return Screen(tuple(lines), ((parts.how_button(pen),),), Colour.GOLD)


def privacy_screen(pen: Pen) -> Screen:
    return Screen(tuple(pen.lines("privacy")), colour=Colour.GREY)


def forget_screen(pen: Pen, owner: int) -> Screen:
    confirm = button(pen.text("button-forget"), "forgetme", "yes", Colour.RED, owner=owner)
    return Screen(tuple(pen.lines("forget-ask")), ((confirm,),), Colour.RED)


def break_screen(pen: Pen, owner: int) -> Screen:
    choices = (
        button(pen.duration(hours * 3600), "break", hours, Colour.RED, owner=owner) for hours in (1, 24, 168)
    )
    return Screen((pen.line("break-ask"),), (tuple(choices),))
