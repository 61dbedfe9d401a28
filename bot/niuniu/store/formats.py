"""The name under which each field of a table or record is stored, which no renaming of the field changes.

Each entry is `field`, or `field=stored` where the two differ. An unlisted field fails at import,
and a stored key that is not listed is refused, so that nothing is dropped in silence.
"""

from collections import Counter
from typing import Any

from niuniu.game.attendance import MISSED_ROUNDS
from niuniu.game.hands import Declaration
from niuniu.game.hundred.state import Piles
from niuniu.game.match import Match
from niuniu.game.payout import Push, Wager
from niuniu.game.record import DealtHand, Leaving, MatchRound, Record
from niuniu.game.seated.state import EarlyBet, Participant, Round, Seat, Seats
from niuniu.game.settings import Rules
from niuniu.game.shuffle import RoundSeed
from niuniu.game.table import Table
from niuniu.game.tally import FinalTally, Score, Tally
from niuniu.model.plans import (
    Announcement,
    ComingSeason,
    Errand,
    FinalStandings,
    ModLogEntry,
    Plans,
    Schedule,
    ScheduledMatch,
)
from niuniu.model.weekly import Weekly

GAME_NAMES: dict[type, str] = {
    Rules: "mode min_bet max_bet bet_seconds arrange_seconds grace_seconds bid_seconds pause_seconds "
    "idle_minutes flee_minutes pays fee_percent starting_chips daily_chips give_limit bank_minimum "
    "bank_rounds house_bank banker jokers strict robots pictures language hands seats turn_rounds "
    "match_rounds match_bet push pace results",
    # Tables
    Table: "rules round_seed=draw opener active_at play phase deadline clock_started=ticking in_grace stall "
    "cuts last_round seat_count line tally match last_match_rounds coming_mode coming_match finishing "
    "tally_id match_winners chosen_pace relaxed last_players ready away missed unattended opener_active_at "
    "paused coming_scheduled scheduled before_its_time awaits_season deals_itself spare_robot_chips",
    RoundSeed: "round seed",
    Seats: "seats next_banker=due round free_chips early_bets unbanking robots_leaving",
    Seat: "number player robot arrival rounds",
    EarlyBet: "player chips push backs",
    Round: "banker max_bet=limit participants=hands bid held_per_chip=cover left backings",
    Participant: "seat player robot cards bid bet picks declared=played declared_order=turn opened acted "
    "missed absent out away pushed",
    Piles: "bank_queue=queue rounds_banked=term road filled free_chips banker capacity=limit bets "
    "wagered left regulars expected early_bets done runs_in_full hurried",
    Match: "id rounds rules tally begun pushes last_backings attended at_last_deal moved "
    "fell_silent gave_up_seat barred",
    ScheduledMatch: "mode rounds",
    Tally: "rounds scores modes fees robots",
    Score: "net rounds wins best banked sweeps",
    FinalTally: "id mode tally match_rounds unranked table_closed absences seats pace "
    "match_winners scheduled",
    # Finished rounds
    Record: "round rules outcome ending ended_at seed cuts banker bid bids die hands bets left net fee "
    "balances road stood_up next_round next_commitment match number running_nets bank_filled "
    "next_banker bank_change plays_on turn_over newly_seated to_line gone_away awaits_ready tally_id",
    DealtHand: "played player seat pile",
    Declaration: "cards kind how picked",
    Wager: "player chips pile push backs",
    Push: "round won",
    MatchRound: "id round rounds",
    Leaving: "player phase fine removed",
}
PLAN_NAMES: dict[type, str] = {
    Plans: "zone schedules season champions",
    Schedule: "number channel when match next_at parent announced opened",
    Weekly: "days minute zone",
    ComingSeason: "keep channel moderator at_latest",
    Errand: "community channel id announcement standings entry greeting winners",
    Announcement: "match at zone table_in_play",
    FinalStandings: "season scores chips",
    ModLogEntry: "community at moderator command target detail reason",
}


def tag_release_1_table(stored: dict[str, Any]) -> dict[str, Any]:
    """Release 1 kept both families' fields in one flat object. Now they are under `play`, behind a tag."""
    game = stored.pop("round", {})
    if "in_grace" in game:
        stored["in_grace"] = game.pop("in_grace")
    if stored["rules"]["mode"] == "hundred":
        bank = {key: stored.pop(key) for key in ("queue", "term", "road") if key in stored}
        wagered = sum(map(sum, game.get("bets", {}).values()))
        return {"piles": {**stored, "play": {**bank, **game, "wagered": wagered}}}
    kept = {key: stored.pop(key) for key in ("seats", "due") if key in stored}
    return {"seats": {**stored, "play": {**kept, "round": game}}}


def count_attendance(table: dict[str, Any]) -> None:
    """Until 1.2 each seat counted its own silent rounds, and a match knew only who had played in it."""
    play, match = table["play"], table.get("match")
    seats = play.get("seats", ())
    for seat in seats:
        if missed := seat.pop("missed", 0):
            table.setdefault("missed", {})[seat["player"]] = missed
        if missed >= MISSED_ROUNDS:
            table.setdefault("away", {})[seat["player"]] = False
    if "tally_id" in table or "regulars" in play or (match and "attended" in match):
        return
    scores = (match or table).get("tally", {}).get("scores", {})
    if not seats and (bettors := [*scores, *play.get("bets", ())]):
        play["regulars"] = list(map(int, bettors))
    if match:
        table["unattended"] = match.pop("silent_rounds", table.get("unattended", 0))
        dealt = play["round"]["hands"] if table.get("phase") == "arranging" else ()
        attended = Counter({int(player): score.get("rounds", 0) for player, score in scores.items()})
        attended.update(hand["player"] for hand in dealt if not hand.get("out"))
        here = [*(seat["player"] for seat in seats), *table.get("line", ())] if seats else list(attended)
        match |= {"attended": attended, "at_last_deal": here, "moved": list(attended)} if attended else {}
