"""Pieces that several Screens share."""

from collections.abc import Iterable
from dataclasses import replace

from niuniu.commands.buttons import NEXT_ROUND
from niuniu.game.options import Offer
from niuniu.game.view import TableView
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Wait
from niuniu.model.picture import Picture
from niuniu.model.screen import (
    BRIEF_LIMIT,
    Button,
    Colour,
    Line,
    Reply,
    ReplyKind,
    Rows,
    Screen,
    plain,
)
from niuniu.model.text import shorten, units
from niuniu.views.localizer import Localizer, button

CAPTION_LIMIT = 1_000
"""The shortest caption of any platform, less room for what an adapter adds to commands."""
POSITIONS = "①②③④⑤"


def message_id(what: Refusal | Confirmation) -> str:
    return f"{'refusal' if isinstance(what, Refusal) else 'done'}-{what.name.lower().replace('_', '-')}"


def brief(lines: Iterable[Line]) -> str:
    """As much of them as a toast holds."""
    return shorten("\n".join(map(plain, lines)), BRIEF_LIMIT)


def short_reply(kind: ReplyKind, *lines: Line, buttons: Rows = ()) -> Reply:
    """A short reply, which a toast can stand in for."""
    return Reply(kind, Screen(lines, buttons), brief(lines))


def page(screen: Screen, turns: bool = False) -> Reply:
    return Reply(ReplyKind.INFO, screen, turns_page=turns)


def outcome_reply(loc: Localizer, outcome: Outcome, kind: ReplyKind) -> Reply:
    lines = loc.lines(message_id(outcome.code), **outcome.facts)
    return Reply(kind, Screen(lines), brief(lines), outcome=outcome)


def illustrated(
    loc: Localizer, screen: Screen, picture: Picture | None, alt: str, *, moving: bool = False
) -> Screen:
    if picture is None or loc.pictures == "off" or units(screen.text) > CAPTION_LIMIT:
        return screen
    return replace(screen, picture=picture, alt=alt, animated=moving and loc.pictures == "animated")


def rows(*candidates: list[Button] | tuple[Button, ...]) -> Rows:
    return tuple(tuple(row) for row in candidates if row)


def match_button(loc: Localizer, view: TableView) -> list[Button]:
    """For a waiting table: the match that has just ended, again, or else one of the usual length."""
    status, again = view.status, view.last_match_rounds
    rounds = again or status.rules.match_rounds
    if Offer("match", str(rounds)) not in view.offers:
        return []
    label = loc.text("button-again") if again else loc.text("button-start-match", rounds=rounds)
    return [button(label, "match", rounds, Colour.GREEN if again else Colour.GREY, round=status.round)]


def refill_hint(loc: Localizer, daily_chips: int, daily_wait: float) -> Line:
    if not daily_chips:
        return loc.line("broke-ask")
    return (
        loc.line("broke-wait", wait=Wait(daily_wait))
        if daily_wait
        else loc.line("broke-daily", chips=daily_chips)
    )


def play_button(loc: Localizer) -> Button:
    return button(loc.text("button-play"), "join", colour=Colour.GREEN)


def setup_button(loc: Localizer) -> Button:
    return button(loc.text("button-setup"), "setup")


def next_round_button(loc: Localizer, round_id: str, owner: int = 0) -> Button:
    return button(
        loc.text("button-next-round"), "deal", NEXT_ROUND, Colour.GREEN, round=round_id, owner=owner
    )


def how_button(loc: Localizer) -> Button:
    return button(loc.text("button-how"), "how")


def pager(loc: Localizer, command: str, number: int, more: bool, owner: int = 0) -> list[Button]:
    back = [button(loc.text("button-previous"), command, number - 1, owner=owner)] if number > 1 else []
    return (
        [*back, button(loc.text("button-next"), command, number + 1, Colour.BLUE, owner=owner)]
        if more
        else back
    )
