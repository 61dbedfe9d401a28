"""Questions that are answered by a button."""

from collections.abc import Mapping, Sequence

from niuniu.commands.buttons import CONFIRMED, MAX_BYTES, encode
from niuniu.commands.catalogue import REASON
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Who
from niuniu.model.request import Action
from niuniu.model.screen import Colour, Line, Screen
from niuniu.model.text import tidy
from niuniu.views.localizer import Localizer, button, in_rows

MOST_CHOICES = 12


def _asking(question: Line, choices: Sequence[tuple[str, Action]], width: int) -> Screen:
    buttons = (
        button(label, a.command, a.text, Colour.BLUE, round=a.round, owner=a.owner) for label, a in choices
    )
    fitting = [
        choice for choice in buttons if len(choice.data.encode()) <= MAX_BYTES and choice.data.isprintable()
    ]
    return Screen((question,), in_rows(fitting, width)[:5])


def whom_screen(
    loc: Localizer, command: str, readings: Mapping[PlayerId, str], owner: int, reason: str = ""
) -> Screen:
    """Each button shows what it will do: the person, and the amount or time if there is one."""

    def action(player: PlayerId, rest: str) -> Action:
        text = f"#{player} {rest}".strip()
        room = MAX_BYTES - len(encode(command, f"{text} {REASON} .", owner=owner).encode(errors="replace"))
        clipped = reason.encode()[: max(0, room)].decode(errors="ignore")
        return Action(command, f"{text} {REASON} {clipped}" if clipped else text, owner=owner)

    choices = [
        (" · ".join(filter(None, (loc.name(player).text, tidy(rest)))), action(player, rest))
        for player, rest in readings.items()
    ]
    return _asking(loc.line("choose-whom" if readings else "choose-nobody"), choices, 3)


def amount_screen(
    loc: Localizer, command: str, target: PlayerId, amounts: Sequence[int], owner: int
) -> Screen:
    choices = [(loc.signed(chips), Action(command, f"#{target} {chips}", owner=owner)) for chips in amounts]
    return _asking(loc.line("choose-amount", name=Who(target)), choices, 4)


def backing_amount_screen(loc: Localizer, backs: PlayerId, amounts: Sequence[int], owner: int) -> Screen:
    choices = [(loc.number(chips), Action("back", f"#{backs} {chips}", owner=owner)) for chips in amounts]
    return _asking(loc.line("choose-backing", name=Who(backs)), choices, 5)


def confirm_leaving_screen(loc: Localizer, round_id: str, owner: int, cost: Outcome) -> Screen:
    """`cost` is what leaving now would be answered with."""
    fined = cost.code is Confirmation.LEFT_FINED
    question = (
        loc.line("ask-leave-fined", **cost.facts) if fined else loc.line("ask-leave-folded", **cost.facts)
    )
    leave = button(loc.text("button-leave"), "leave", CONFIRMED, Colour.RED, round=round_id, owner=owner)
    return Screen((question,), ((leave,),))


def confirm_chips_screen(loc: Localizer, round_id: str, owner: int, match_rounds: int) -> Screen:
    deal = button(loc.text("button-deal-chips"), "deal", CONFIRMED, Colour.RED, round=round_id, owner=owner)
    again = button(loc.text("button-again"), "match", match_rounds, Colour.GREEN, round=round_id, owner=owner)
    return Screen((loc.line("ask-chips"),), ((deal, again),))


def where_screen(loc: Localizer, places: Sequence[tuple[str, Action]]) -> Screen:
    choices = [(f"{number}. {name}", action) for number, (name, action) in enumerate(places, 1)]
    return _asking(loc.line("choose-where"), choices, 2)
