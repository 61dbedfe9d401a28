"""No banker: the first bet names one stake for everyone, in `free-for-all` and `winner-takes-all`."""

from dataclasses import replace

from niuniu.game.seated.state import Participant, Round, Seats, present_seats
from niuniu.game.seated.variant import Departure, FreeChips, Variant, drop, participants_for
from niuniu.game.settings import Rules
from niuniu.game.table import Table
from niuniu.game.transition import Transition


class SharedStake(Variant):
    bet_prompt = "table-name-stake"
    limit_reason = "limit-stake"

    def plan_round(self, table: Table[Seats], free: FreeChips) -> Round:
        self.able_to_play(table, free)
        seats, rules = present_seats(table), table.rules
        per_chip = rules.top_pay * table.mode.payout.bets_at_risk(len(seats))
        game = Round(participants=participants_for(seats), held_per_chip=per_chip)
        return replace(game, max_bet=self.bet_limits(rules, game, free)[1])

    def bet_limits(self, rules: Rules, game: Round, free: FreeChips) -> tuple[int, int]:
        if game.stake:
            return game.stake, game.stake
        second_richest = sorted(free(who.player) for who in game.playing)[-2]
        return rules.min_bet, min(rules.max_bet, second_richest // game.held_per_chip)

    def robots_may_bet(self, game: Round) -> bool:
        """Naming the stake is left to people."""
        return bool(game.stake)

    def walk_out(self, t: Transition[Seats], who: Participant, removed: bool) -> Departure:
        drop(t, who)
        return Departure()
