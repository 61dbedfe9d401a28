"""What the rules, the tutorial and help say of a seated table. Each flow has its own lines of rules."""

from niuniu.game.hands import Kind
from niuniu.game.settings import Rules
from niuniu.game.table import Phase
from niuniu.model.screen import Line
from niuniu.views.localizer import Localizer
from niuniu.views.showing import kind_term


def succession_rules(loc: Localizer, rules: Rules, in_match: bool) -> list[Line]:
    banker = loc.line(f"rules-banker-{rules.banker}", kind=kind_term(rules, Kind.NIU_NIU))
    return [*_match_bets(loc, rules, in_match), banker, loc.line("rules-leaving"), _arranging(loc, rules)]


def bidding_rules(loc: Localizer, rules: Rules, in_match: bool) -> list[Line]:
    bidding = loc.line("rules-bidding", seconds=rules.bid_seconds, minutes=rules.flee_minutes)
    return [*_match_bets(loc, rules, in_match), bidding, _arranging(loc, rules)]


def shared_stake_rules(loc: Localizer, rules: Rules, in_match: bool) -> list[Line]:
    return [loc.line("rules-stake"), _arranging(loc, rules)]


def _match_bets(loc: Localizer, rules: Rules, in_match: bool) -> list[Line]:
    most = rules.push * rules.max_bet
    push = [loc.line("rules-push", high=rules.max_bet, most=most)] if most else []
    return [*push, loc.line("rules-back", high=rules.max_bet)] if in_match else []


def _arranging(loc: Localizer, rules: Rules) -> Line:
    key = "rules-arrange-strict" if rules.strict else "rules-arrange"
    return loc.line(key, seconds=rules.arrange_seconds, grace=rules.grace_seconds)


def tips(loc: Localizer, rules: Rules) -> list[Line]:
    return [] if rules.strict else [loc.line("lesson-auto")]


def situation(phase: Phase) -> str:
    return phase.value
