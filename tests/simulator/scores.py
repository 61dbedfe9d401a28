"""The model of what spans rounds: seats and the line, each table's tally, and matches with their pushes."""

from collections import Counter
from dataclasses import dataclass, field

from tests.simulator import stored
from tests.simulator.rulebook import HOUSE


@dataclass
class _Score:
    """Of one match, or of one table's rounds for chips."""

    rules: object = None
    settled: int = 0
    nets: Counter = field(default_factory=Counter)
    played: Counter = field(default_factory=Counter)
    wins_to_push: dict = field(default_factory=dict)

    def compare(self, tally, what):
        nets = Counter({player: score.net for player, score in tally.scores.items()})
        assert (tally.rounds, nets) == (self.settled, self.nets), f"{what} is {tally}, not {self}"


class Scores:
    def __init__(self, counts):
        self._counts = counts
        self._tables, self._matches = {}, {}
        self.tallies = []
        """Each that was stored, with its table's key."""

    def round_ended(self, key, record):
        if record.match:
            score = self._matches.setdefault(record.match.id, _Score(record.rules))
            self._check_match_round(score, record)
        else:
            score = self._tables.setdefault(key, _Score())
            assert not any(bet.push or bet.backs for bet in record.bets), "a push or a backing was for chips"
        score.nets.update({player: net for player, net in record.net.items() if player != HOUSE})
        if record.outcome == "settled":
            score.settled += 1
            score.played.update({record.banker, *(bet.player for bet in record.bets)})
            may_push = [
                bet.player for bet in record.bets if record.banker and not (bet.push or bet.pile or bet.backs)
            ]
            score.wins_to_push = {player: record.net[player] for player in may_push if record.net[player] > 0}

    def _check_match_round(self, score, record):
        rules, match = record.rules, record.match
        assert rules == score.rules, f"match {match.id} changed its rules"
        assert match.round == score.settled + 1 <= match.rounds, (
            f"round {match.round} came after {score.settled}"
        )
        assert not record.fee, "a match took a fee"
        assert rules.mode != "hundred" or record.banker == HOUSE, "a person banked a match of hundred"
        for bet in record.bets:
            if bet.push:
                assert bet.player in score.wins_to_push, f"{bet} had no win to push"
                due = min(rules.match_bet + score.wins_to_push[bet.player], rules.push * rules.match_bet)
                assert bet.chips == due, f"{bet} should have been {due}"
                self._counts["matches", "pushes"] += 1
            else:
                assert 1 <= bet.chips <= rules.match_bet, f"{bet} is outside the match's range"
        if record.outcome == "settled":
            self._counts["matches", "rounds settled"] += 1

    def follow(self, tables, tallies):
        """Take in the tables as they now are, and the new tallies as (key, tally)."""
        for key, final in tallies:
            self._tallied(key, final)
        for key in list(self._tables):
            if key not in tables or tables[key].last_round is None:
                assert self._tables.pop(key).settled < 3, "a table closed after three rounds with no tally"
        for match in self._matches.keys() - {table.match.id for table in tables.values() if table.match}:
            assert not self._matches.pop(match).nets, f"match {match} ended with no tally"
        for key, table in tables.items():
            self._tables.get(key, _Score()).compare(table.tally, "a table's tally")
            if match := table.match:
                score = self._matches.get(match.id, _Score())
                score.compare(match.tally, f"match {match.id}")
                assert score.settled < match.rounds, f"match {match.id} outlasted its rounds"
            self._check_seats(table)

    def _tallied(self, key, final):
        score = self._matches.pop(final.id, None) if final.match_rounds else self._tables.pop(key, None)
        score = score or (len(final.match_winners) > 1 and _Score())
        assert score, f"tally {final.id} is of nothing that was played, or was stored twice"
        score.compare(final.tally, f"tally {final.id}")
        if final.match_rounds and final.mode == "hundred":
            sat_out = {player for player in score.nets if 2 * score.played[player] < score.settled}
            assert sat_out <= set(final.unranked), f"tally {final.id} ranks someone who sat most of it out"
        assert not any(place.big_winner for place in final.places if place.player in final.unranked)
        self.tallies.append((key, final))
        self._counts["tallies", "of a match" if final.match_rounds else "of a table"] += 1

    def _check_seats(self, table):
        seated, line = table.play.seated, table.line
        assert len({*seated, *line}) == len(seated) + len(line), "somebody has two places at one table"
        assert len(seated) <= {"duel": 2, "four": 4}.get(table.rules.mode, 10) and len(line) <= 50
        if set(line) - table.away.keys() and seated and not table.in_play:
            assert len(table.play.humans) == table.seat_limit, "somebody waits in line beside a free seat"
        dealt_in = {who.player for who in stored.participants(table) if not who.away}
        assert not dealt_in & table.away.keys() or not seated, "somebody who is away is waited for"
        self._counts["seats", "commits with someone away"] += bool(table.away)
        self._counts["seats", "commits at the relaxed pace"] += table.relaxed
        self._counts["seats", "commits with a line"] += bool(line)
        self._counts["seats", "commits with ten seated"] += len(seated) == 10
