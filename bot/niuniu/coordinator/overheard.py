"""Text with no slash in a group: ordinary talk, unless the table makes it plainly a move or a question."""

from niuniu.commands import parser
from niuniu.commands.catalogue import Command, Policy
from niuniu.coordinator.context import Context
from niuniu.model.outcomes import Refusal
from niuniu.model.request import Heard

FAULTY_MOVES = frozenset(
    Refusal[name]
    for kind in (
        "AMBIGUOUS_AMOUNT BET_RANGE BET_CAPPED BET_STAKE CANNOT_COVER SHORT NO_PUSH CANNOT_BACK",
        "PILE_LIMIT PILE_FULL SHARE_LIMIT BANK_FULL BANK_MINIMUM BID_TOO_HIGH",
        "NEED_THREE CARD_TWICE CARD_NOT_HELD WHICH_CARD RANKS_OR_POSITIONS NO_AUTO",
    )
    for name in kind.split()
)
"""Refusals of a move that was possible but wrongly made, which deserve an answer. Any other means talk."""


def counts(ctx: Context, command: Command | None) -> bool:
    request, table = ctx.request, ctx.table
    if command is None or table is None or Policy.NEEDS_SLASH in command.policy:
        return False
    if request.heard is Heard.AT_TABLE:
        return True
    if parser.is_bare_number(request.action):  # Under a result, 666 is applause.
        return False
    on_piles = command.name == "bet" and bool(table.mode.piles)
    return request.heard is Heard.UNDER_RESULT or on_piles or Policy.HEARD_ANYWHERE in command.policy


def deserves_answer(command: Command | None, reason: Refusal) -> bool:
    return reason in FAULTY_MOVES or bool(command and Policy.QUESTION in command.policy)
