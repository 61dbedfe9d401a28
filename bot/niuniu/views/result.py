"""A finished round, as the whole chat sees it."""

from niuniu.commands.buttons import ASK, RUNNING
from niuniu.game.record import Ending, Record, RoundOutcome
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Code, Wait, Who
from niuniu.model.screen import Colour, Line, Rows, Screen
from niuniu.model.text import units
from niuniu.views import showing, widgets
from niuniu.views.families import family_of
from niuniu.views.localizer import Localizer, button, joined
from niuniu.views.seated import result as seated
from niuniu.views.showing import DOT
from niuniu.views.table import COMMITMENT_DIGITS

_UNNOTICED_SECONDS = 5
_LONGEST_TEXT = 1_500
"""For a result with no picture. It leaves room for markup within the shortest message of any platform."""


def named_in(record: Record) -> set[PlayerId]:
    others = (
        record.banker,
        record.next_banker,
        record.turn_over,
        *record.to_line,
        *record.gone_away,
        *(left.player for left in record.left if left.fine),
    )
    return {*family_of(record.mode).named_in_result(record), *filter(None, others)}


def result_screen(loc: Localizer, record: Record, wait: float = 0) -> Screen:
    """`wait`: seconds until the chat's budget covers another round."""
    family, buttons = family_of(record.mode), _buttons(loc, record)
    if record.outcome is not RoundOutcome.SETTLED:
        title = showing.heading(loc, record.rules.mode, loc.line("phase-called-off"))
        return Screen(
            (title, loc.line(f"ending-{record.ending}"), *_refunds(loc, record), *_footer(loc, record, wait)),
            buttons,
            Colour.GREY,
        )
    beside = showing.beside_picture(loc, family.pictured(record))
    title, footer = _title(loc, record), _footer(beside, record, wait)
    limit = _LONGEST_TEXT if loc.pictures == "off" else widgets.CAPTION_LIMIT
    for body in family.results(beside, record):
        screen = Screen((title, *body, *footer), buttons, Colour.GOLD)
        if units(screen.text) <= limit:
            break
    return widgets.illustrated(loc, screen, family.result_picture(loc, record), loc.text("alt-showdown"))


def has_banker_to_turn(record: Record) -> bool:
    """Whether it was played out at a seated table with a banker, whose hand the chat has not yet seen."""
    played = record.outcome is RoundOutcome.SETTLED and record.ending is Ending.PLAYED
    return played and record.banker is not None and not record.mode.piles and record.rules.pictures != "off"


def turning_screen(loc: Localizer, record: Record) -> Screen:
    """The moment before the result, with every hand face up but the banker's."""
    beside = showing.beside_picture(loc, seated.pictured(record))
    screen = Screen((_title(loc, record), *seated.turning_body(beside, record)), colour=Colour.GOLD)
    return widgets.illustrated(loc, screen, seated.turning_picture(loc, record), loc.text("alt-turning"))


def _title(loc: Localizer, record: Record) -> Line:
    number = showing.record_name(loc, record)
    return showing.heading(loc, record.rules.mode, number, loc.line("phase-showdown"))


def _refunds(loc: Localizer, record: Record) -> list[Line]:
    if record.net:
        return [
            joined(
                (joined([loc.name(who), showing.net_span(loc, net)]) for who, net in record.net.items()), DOT
            )
        ]
    return [loc.line("result-returned")] if record.bets else []


def _footer(loc: Localizer, record: Record, wait: float) -> list[Line]:
    """What happened besides the showdown, and what comes next."""
    settled = record.outcome is RoundOutcome.SETTLED
    lines = [showing.sweep_line(loc, record)]
    lines += [
        loc.line("result-fined", name=Who(left.player), chips=left.fine) for left in record.left if left.fine
    ]
    if settled and record.ending is not Ending.PLAYED:
        lines.append(loc.line("result-played-out", reason=loc.line(f"ending-{record.ending}")))
    if record.stood_up:
        lines.append(loc.line("result-stood-up", names=showing.mentions(loc, record.stood_up)))
    if record.gone_away:
        lines.append(loc.line("result-gone-away", names=showing.mentions(loc, record.gone_away)))
    if record.next_round:
        to_line = (*record.to_line, *filter(None, [record.turn_over]))
        lines += showing.seat_lines(loc, record.newly_seated, to_line)
    lines.append(showing.next_banker_line(loc, record))
    if record.plays_on:
        if record.awaits_ready:
            lines.append(loc.line("result-awaits-ready"))
        elif wait > record.rules.pause_seconds + _UNNOTICED_SECONDS:
            lines.append(loc.line("result-wait", wait=Wait(wait)))
        lines.append(loc.line("result-next", commitment=Code(record.next_commitment[:COMMITMENT_DIGITS])))
    told = [line for line in lines if line]
    return [(), *told] if told else []


def _buttons(loc: Localizer, record: Record) -> Rows:
    reading = [button(loc.text("button-verify"), "verify", record.round)]
    if record.net:
        mine = button(loc.text("button-result"), "result", record.round, Colour.BLUE)
        score = button(
            loc.text("button-score"), "score", f"{RUNNING} {record.tally_id}" if record.tally_id else ""
        )
        reading = [mine, score, *reading]
    if record.next_round is None:
        return widgets.rows([widgets.play_button(loc), *reading])
    if not record.plays_on:
        return widgets.rows(reading)
    playing = [
        button(loc.text(f"button-{move}"), move, ASK if move == "leave" else "", round=record.next_round)
        for move in family_of(record.mode).result_moves
    ]
    going_on = [widgets.next_round_button(loc, record.next_round)] if record.awaits_ready else []
    return widgets.rows(going_on, playing, reading, [widgets.setup_button(loc)])
