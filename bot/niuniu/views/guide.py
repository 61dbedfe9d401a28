"""The greeting, and the Screens about a person's language, privacy and breaks."""

from niuniu.model.languages import languages
from niuniu.model.screen import Button, Colour, Line, Screen
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, button, in_rows


def _language_buttons(loc: Localizer, command: str, skip: str = "") -> tuple[tuple[Button, ...], ...]:
    others = (language for language in languages().values() if language.code != skip)
    return in_rows((button(language.name, command, language.code) for language in others), 4)[:4]


def greeting_screen(
    loc: Localizer, in_group: bool, seated: bool = False, match_rounds: int = 10, robots: bool = False
) -> Screen:
    where = "greeting-group" if in_group else "greeting-seated" if seated else "greeting-private"
    lines: tuple[Line, ...] = (loc.line("greeting"), loc.line(where))
    match = button(loc.text("button-start-match", rounds=match_rounds), "match")
    robot = [button(loc.text("button-robot-game"), "join", "robot", Colour.BLUE)] if robots else []
    starts = [widgets.play_button(loc), *robot] if in_group else []
    others = [*([widgets.setup_button(loc), match] if in_group else []), widgets.how_button(loc)]
    if starts and robot:
        lines += (loc.line("greeting-robot"),)
    switches = _language_buttons(loc, "start", loc.language)[:3]
    return Screen(lines, widgets.rows(starts, others, *switches), Colour.GOLD)


def language_screen(loc: Localizer) -> Screen:
    return Screen((loc.line("language-choose"),), _language_buttons(loc, "language"))


def privacy_screen(loc: Localizer) -> Screen:
    return Screen(tuple(loc.lines("privacy")), colour=Colour.GREY)


def forget_screen(loc: Localizer, owner: int) -> Screen:
    confirm = button(loc.text("button-forget"), "forgetme", "yes", Colour.RED, owner=owner)
    return Screen(tuple(loc.lines("forget-ask")), ((confirm,),), Colour.RED)


def break_screen(loc: Localizer, owner: int) -> Screen:
    choices = (
        button(loc.duration(hours * 3600), "break", hours, Colour.RED, owner=owner) for hours in (1, 24, 168)
    )
    return Screen((loc.line("break-ask"),), (tuple(choices),))
