"""`me`: a person's own choices."""

from dataclasses import dataclass

from niuniu.model.languages import languages
from niuniu.model.outcomes import Term
from niuniu.model.screen import Button, Colour, Screen, Span
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, button


@dataclass(frozen=True, slots=True)
class Choices:
    hands: str
    arrange: str
    call: str


def me_screen(loc: Localizer, chosen: Choices, owner: int, *, dm_known: bool) -> Screen:
    """`dm_known`: whether a DM has reached them, without which a choice that needs one may do nothing."""

    def option(label: str, name: str, value: str, now: str) -> Button:
        label, colour = (f"✓ {label}", Colour.BLUE) if value == now else (label, Colour.GREY)
        return button(label, "me", f"{name} {value}", colour, owner=owner)

    hands = [option(loc.text(f"choice-hands-{v}"), "hands", v, chosen.hands) for v in ("both", "dm", "here")]
    arrange = [
        option(loc.text(f"choice-arrange-{v}"), "arrange", v, chosen.arrange) for v in ("self", "auto")
    ]
    call = [option(loc.text(f"button-call-{v}"), "call", v, chosen.call) for v in ("on", "off")]
    language = [option(known.name, "language", code, loc.language) for code, known in languages().items()]
    lines = (
        loc.line("me-title"),
        loc.line("me-row", label=Term("me-hands"), value=Term(f"choice-hands-{chosen.hands}")),
        loc.line("me-row", label=Term("me-arrange"), value=Term(f"choice-arrange-{chosen.arrange}")),
        loc.line("me-row", label=Term("me-call"), value=Term(f"choice-{chosen.call}")),
        loc.line("me-row", label=Term("setting-language"), value=Span(languages()[loc.language].name)),
    )
    if loc.in_room:  # It has no DM to send hands or calls to.
        title, _, arranging, _, speaking = lines
        return Screen(
            (title, arranging, speaking), widgets.rows(arrange, language[:5], language[5:10]), Colour.GREY
        )
    needs_dms = chosen.hands == "dm" or chosen.call == "on"
    advice = (loc.line("me-dm-closed"),) if needs_dms and not dm_known else ()
    return Screen(
        (*lines, *advice), widgets.rows(hands, arrange, call, language[:5], language[5:10]), Colour.GREY
    )
