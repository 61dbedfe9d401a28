"""Nobody times out on a move that they were not shown for its whole time, or that they made in time."""

from collections import Counter

from niuniu.game.table import seconds_of
from tests.simulator import stored

_STAGES = {"bidding": "bid", "betting": "bet", "arranging": "declare"}
_MOVES = {"bid": ("bid",), "bet": ("bet", "pile", "back"), "declare": ("auto", "confirm", "no-bull")}
_EFFECTS = {"bid": "bid", "bet": "bet", "declaration": "declare"}
_BY_THE_CLOCK = ("played", "no-bets", "too-few")
_TRAVEL_SECONDS = 1
"""Allowed for a message to reach a player, and for their press to come back."""
_READING_SECONDS = 3
"""The least time with their cards, for someone who had to ask for them."""
_HANDING_OVER_SECONDS = 3
"""For the chat to offer a move to someone who has left the page."""
_BUDGET_SECONDS = 60
"""The longest wait for a group's budget, which a fault or a second table may have used up."""
_DELIVERY_SECONDS = 20
"""For a phase's messages to go out when budget is no object, even if every upload hangs."""


class Fairness:
    def __init__(self, evening):
        self._evening, self._counts = evening, evening.counts
        self._began = {}
        """When each (round, phase) was first stored."""
        self._stored = Counter()

    def follow(self, before, after, records):
        """Take in one commit: the tables before and after it, and the rounds that it ended, by id."""
        for table in after.values():
            self._began.setdefault((table.round_id, table.phase), self._evening.now)
        for key, old in before.items():
            record = records.get(old.round_id)
            if old.in_play and after.get(key) is not old and (not record or record.ending in _BY_THE_CLOCK):
                for player in self._timed_out(key, old, record or after[key], over=bool(record)):
                    self._judge(player, old)

    def _timed_out(self, key, old, new, over):
        evening, people = self._evening, self._evening.books.people
        if over:
            bets = {bet.player: bet.chips for bet in new.bets}
            bids, hands = new.bids, {hand.player: hand.played for hand in new.hands}
        else:
            bets = {who.player: who.bet for who in stored.participants(new)}
            bids = {who.player: who.bid for who in stored.participants(new)}
            hands = {who.player: who.declared for who in stored.participants(new)}
        awaited = [who.player for who in stored.yet_to_move(old) if not who.away]
        if old.phase == "arranging":
            late = [player for player in awaited if hands[player] and hands[player].how == "timed-out"]
        elif (
            not (over or new.phase != old.phase)
            or not old.clock_started
            or evening.now < old.deadline - _TRAVEL_SECONDS
        ):
            late = []
        elif old.rules.mode == "hundred":
            bettors = {people[player] for player in bets}
            late = [p for p in evening.players_at(evening.books.place(key)) if p.user.key not in bettors]
            # Where the bettors may all be in the browser, the chat owes a round only to those of the last.
            expected = {people[player] for player in old.play.expected}
            return [player for player in late if player.user.key in expected or not evening.mixed]
        elif old.phase == "bidding":
            late = [player for player in awaited if not bids.get(player)]
        else:
            late = [player for player in awaited if bets.get(player, 0) in (0, old.rules.min_bet)]
        return [evening.players[people[player]] for player in late]

    def _judge(self, player, table):
        round_id, stage, now = table.round_id, _STAGES[table.phase], self._evening.now
        turn, seconds = (round_id, stage), seconds_of(table.phase, table.rules, table.relaxed)
        lost = f"{player.name} timed out on the {stage} of round {round_id}"
        self._counts["checks", "time-outs judged"] += 1
        assert turn in player.offered, f"{lost}, and was never shown it"
        shown_at = max(player.offered[turn], self._began[round_id, table.phase])
        had = now - shown_at
        assert had >= seconds - _TRAVEL_SECONDS, f"{lost}, and was shown it for {had:.1f} s of {seconds}"
        if turn in player.napped or not player.present:
            return
        if round_id not in player.cards_at and self._evening.deleted_at >= self._began[round_id, table.phase]:
            return  # The table may have been their only way to ask for the cards.
        searching = player.seconds_searching(turn)
        assert had - searching >= seconds - _TRAVEL_SECONDS - _HANDING_OVER_SECONDS, (
            f"{lost}, having left the page and waited {searching:.1f} s for the chat to offer it"
        )
        if stage == "declare":
            had = now - player.cards_at.get(round_id, now)
            assert had >= _READING_SECONDS, f"{lost}, asked for the cards, and had them for {had:.1f} s"
        taps = [tap for tap in player.taps if tap.button.round == round_id]
        fumbled = sum(tap.button.command == "pick" for tap in taps) > 3  # Then Confirm is rightly refused.
        for tap in taps:
            moved = tap.button.command in _MOVES[stage] and not (fumbled and tap.button.command == "confirm")
            in_time = player.offered[turn] <= tap.at <= shown_at + seconds - _TRAVEL_SECONDS
            assert not (moved and in_time), (
                f"{lost}, and had pressed {tap.at - shown_at:.1f} s after seeing it"
            )

    def check_progress(self, tables, calm_since):
        """`calm_since` is when the last fault ended, of those that may hold a table up."""
        now = self._evening.now
        for key, table in tables.items():
            began, stuck = (
                self._began[table.round_id, table.phase],
                f"round {table.round_id} is stuck in {table.phase}",
            )
            allowed = table.seconds + table.rules.grace_seconds + _BUDGET_SECONDS + _DELIVERY_SECONDS
            assert table.phase == "waiting" or now - max(calm_since, began) < allowed, stuck
            if not table.clock_started and sum(other[0] == key[0] for other in tables) == 1:
                waited = now - max(calm_since + _BUDGET_SECONDS, began)
                assert waited < _DELIVERY_SECONDS, f"{stuck}, whose messages are still not out"

    # The books report each move that is stored, as they do to the crash simulator's `Claims`.

    def stored(self, kind, person, place, round_id=None, **effect):
        if stage := _EFFECTS.get(kind):
            player = self._evening.players[person]
            taps = sum(
                tap.button.round == round_id and tap.button.command in _MOVES[stage] for tap in player.taps
            )
            self._stored[person, round_id, stage] += 1
            asked = self._stored[person, round_id, stage] <= taps
            assert asked, f"a {kind} by {player.name} was stored in round {round_id} with no press behind it"
            self._counts["moves matched to a press", kind] += 1

    def blur(self, kinds, place, person=None):
        """Moves are only counted here, so one whose effect is hidden needs no excuse."""
