"""The question before a long break."""

from niuniu.commands.buttons import CONFIRMED
from niuniu.model.clock import HOUR
from niuniu.model.outcomes import Wait
from niuniu.model.screen import Colour, Screen
from niuniu.views.dates import date_span
from niuniu.views.localizer import Localizer, button

CANCELLED = "no"


def long_break_question(loc: Localizer, hours: int, until: float, zone: str, owner: int) -> Screen:
    wait = Wait(hours * HOUR)
    lock = button(
        loc.text("button-long-break", wait=wait), "break", f"{hours} {CONFIRMED}", Colour.RED, owner=owner
    )
    cancel = button(loc.text("button-cancel"), "break", CANCELLED, owner=owner)
    return Screen(
        loc.lines("break-long", wait=wait, until=date_span(loc, until, zone)), ((cancel, lock),), Colour.RED
    )
