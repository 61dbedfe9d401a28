"""What the rules, the tutorial and help say of a `hundred` table."""

from niuniu.game.settings import Rules
from niuniu.game.table import Phase
from niuniu.model.screen import Line
from niuniu.views.localizer import Localizer


def bank_rules(loc: Localizer, rules: Rules, in_match: bool) -> list[Line]:
    return [] if in_match else [loc.line("rules-bank", chips=rules.bank_minimum, rounds=rules.bank_rounds)]


def tips(loc: Localizer, rules: Rules) -> list[Line]:
    return []


def situation(phase: Phase) -> str:
    return "piles"
