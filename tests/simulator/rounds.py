"""The model of each round: what has been stored of it, what may change, and what it must pay."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from niuniu.store import codec
from tests.simulator import rulebook, stored
from tests.simulator.rulebook import HOUSE
from tests.simulator.scores import Scores

_CHOSEN = ("right", "wrong", "auto")


@dataclass
class _Round:
    """All that has been stored of one round so far. None of it may change, except by the rules."""

    community: int
    place: tuple
    rules: object = None
    """None until it is in play."""
    born: object = None
    """The life of the bot in which play began."""
    for_points: bool = False
    early_bets: dict = field(default_factory=dict)
    bets: dict = field(default_factory=dict)
    backings: dict = field(default_factory=dict)
    line: tuple = ()
    bids: dict = field(default_factory=dict)
    declared: dict = field(default_factory=dict)
    cards: dict = field(default_factory=dict)
    cuts: tuple = ()
    left: int = 0
    arranging: bool = False
    net: Counter = field(default_factory=Counter)

    @property
    def is_empty(self):
        """A round of `hundred` in which nothing is staked gives way to a match, or to `finish`."""
        return self.rules.mode == "hundred" and not self.bets


def _pauses_still(table, text):
    after = text and codec.TABLE.load(text)
    same = ("phase", "match", "away", "line", "round_id")
    kept = after and all(getattr(after, name) == getattr(table, name) for name in same)
    return kept and after.play.seated == table.play.seated and after.people >= table.people


def _added(before, after):
    """By player, the chips that are new on each pile."""
    added = defaultdict(dict)
    for (player, pile), chips in after.items():
        if more := chips - before.get((player, pile), 0):
            added[player][pile] = more if pile else chips
    return added


class Rounds:
    def __init__(self, world, books):
        self._world, self._books, self._counts = world, books, world.counts
        self.tables = {}
        """By community and channel."""
        self.live = {}
        self.finished = []
        self.scores = Scores(world.counts)
        self._texts = {}

    def follow(self, texts, records, tallies):
        """Take in the tables as they are now stored, and the records and tallies that are new."""
        for community, channel, text in records:
            self._finish(codec.RECORD.load(text), (community, channel))
        for place in self._world.places:
            if not any(self._books.place(key) == place and key in texts for key in self.tables):
                self._world.claims.blur(["cut"], place)
        if texts == self._texts and not tallies:
            return
        for key, table in self.tables.items():
            if table.phase == "pause" and not _pauses_still(table, texts.get(key)):
                self._world.claims.blur(["bet"], self._books.place(key))  # An early bet may lapse at once.
        self.tables = {
            key: self.tables[key] if text == self._texts.get(key) else self._play(codec.TABLE.load(text), key)
            for key, text in texts.items()
        }
        self._texts = texts
        for round_id in self.live.keys() - {table.round_id for table in self.tables.values()}:
            gone = self.live.pop(round_id)
            assert gone.rules is None or gone.is_empty, f"round {round_id} vanished in play"
            self._world.claims.blur(["cut"], gone.place)
        self.scores.follow(self.tables, [(row[:2], codec.TALLY.load(row[2])) for row in tallies])

    def _round(self, round_id, key, rules):
        known = self.live.setdefault(round_id, _Round(key[0], self._books.place(key)))
        assert known.rules in (None, rules) or known.is_empty, f"round {round_id} changed its rules"
        return known

    def _play(self, table, key):
        round_id, banker, everyone = table.round_id, table.play.banker, stored.participants(table)
        known = self._round(round_id, key, table.rules)
        assert table.round_seed.seed == self._world.seeds[round_id], f"round {round_id} changed its seed"
        assert table.cut_words[: len(known.cuts)] == known.cuts, f"round {round_id} lost a cut"
        for player, word in table.cuts[len(known.cuts) :]:
            self._books.stored("cut", player, known.place, round_id, word=word)
        known.cuts = table.cut_words
        playing = {who.player for who in everyone if not who.out} if known.rules else ()
        self._back(round_id, known, stored.backings(table), table.line, playing)
        if not table.in_play:
            assert known.rules is None or known.is_empty, f"round {round_id} ended with no record"
            known.rules, known.left, early = None, 0, stored.early_bets(table)
            for player, stakes in _added(known.early_bets, early).items():
                self._books.stored("bet", player, known.place, round_id, stakes=stakes)
                self._counts["checks", "bets in the pause"] += 1
            known.early_bets = early
            return table
        known.for_points = bool(table.match)
        known.rules, known.arranging = table.rules, table.phase == "arranging"
        known.born = known.born or self._world.process
        bids = {who.player: who.bid for who in everyone if who.bid is not None}
        played = {who.player: who.declared for who in everyone if who.declared}
        self._advance(
            round_id, known, table.phase, banker, stored.leavings(table), stored.bets(table), bids, played
        )
        for who in everyone:
            if who.cards:
                assert known.cards.setdefault(who.player, who.cards) == who.cards, "a hand changed"
                if person := self._books.people[who.player]:
                    self._world.secrecy.allow(who.cards[: 5 if known.arranging else 4], person)
            if who.declared and who.player != banker:
                self._world.secrecy.allow(who.cards)
        return table

    def _back(self, round_id, known, backings, line, playing):
        """A backing is final, and lapses only with the backed hand or the backer's place in line."""
        for player, (backs, chips) in known.backings.items():
            stands = player in line and backs in playing
            assert not stands or backings.get(player) == (backs, chips), "a backing was lost"
        for player, (_, chips) in backings.items() - known.backings.items():
            self._books.stored("bet", player, known.place, round_id, stakes={None: chips})
        if line != known.line:
            for player in known.line:
                self._world.claims.blur(["bet"], known.place, self._books.people[player])
        known.backings, known.line = backings, line

    def _advance(self, round_id, known, phase, banker, left, bets, bids, played):
        """Account for each difference from what was stored before."""
        rules, claims = known.rules, self._world.claims
        for leaving in left[known.left :]:
            self._leave(known, leaving, banker, bets, bids)
        known.left = len(left)
        assert all(bets.get(key, 0) >= chips for key, chips in known.bets.items()), "a bet was lost"
        assert bids.items() >= known.bids.items(), "a bid was lost"
        assert all(played.get(player) == hand for player, hand in known.declared.items()), "a hand was lost"
        early = {
            key: n
            for key, n in known.early_bets.items()
            if n == bets.get(key) or (key[1] and n < bets.get(key, 0))
        }
        for player, stakes in _added(known.bets | early, bets).items():
            silence_bets = (rules.mode == "supreme" or known.for_points) and None in stakes
            if silence_bets and phase != "betting" and (banker is None or stakes == {None: rules.min_bet}):
                claims.blur(["bet"], known.place, self._books.people[player])  # Silence bets the same.
            else:
                self._books.stored("bet", player, known.place, round_id, stakes=stakes)
        for player in sorted(bids.keys() - known.bids.keys()):
            if bids[player] or phase == "bidding":
                self._books.stored("bid", player, known.place, round_id, bid=bids[player])
            else:
                claims.blur(["bid"], known.place, self._books.people[player])  # Silence passes.
        for player, hand in played.items():
            if player not in known.declared and hand.how in _CHOSEN:
                if hand.how == "auto" and self._books.people[player] in self._world.asked_for_auto:
                    claims.blur(["declaration"], known.place, self._books.people[player])
                    continue
                three = {hand.cards[i] for i in hand.picked}
                effect = {} if hand.kind in rulebook.SPECIALS else {"three": three}
                self._books.stored("declaration", player, known.place, round_id, **effect)
        known.bets, known.bids, known.declared, known.early_bets = bets, bids, played, {}

    def _leave(self, known, leaving, banker, bets, bids):
        player, mode = leaving.player, known.rules.mode
        self._world.claims.blur(["bet", "bid"], known.place, self._books.people[player])
        for backer in known.line:  # A backing of theirs may have come and gone with this hand.
            self._world.claims.blur(["bet"], known.place, self._books.people[backer])
        self._counts["leaving", "removed" if leaving.removed else f"while {leaving.phase}"] += 1
        if mode in rulebook.WITH_FINES and leaving.phase == "betting" and not leaving.removed:
            if player == banker:
                owed = {other: chips for (other, _), chips in bets.items()}
            else:  # A bet that came in the same commit is seen only as its fine.
                owed = {banker: known.bets.get((player, None), leaving.fine)}
            for other, chips in owed.items():
                self._pay(known, {player: -chips, other: chips})
                self._counts["leaving", "fines"] += bool(chips)
        stays_in = leaving.phase == "arranging" or (mode, leaving.removed) in (
            ("hundred", False),
            ("supreme", True),
        )
        if not (stays_in or player == banker):
            known.bets = {key: chips for key, chips in known.bets.items() if key[0] != player}
            if leaving.phase == "bidding":
                known.bids.pop(player, None)
            assert mode == "hundred" or (player, None) not in bets, "a bet outlived its player"

    def _pay(self, known, net):
        known.net.update(net)
        if not known.for_points:
            self._books.pay(known.community, net)

    def _finish(self, record, key):
        known, rules = self._round(record.round, key, record.rules), record.rules
        known.rules, known.for_points, seed = rules, bool(record.match), self._world.seeds[record.round]
        assert record.seed == seed and record.cuts[: len(known.cuts)] == known.cuts
        if record.cuts != known.cuts:  # A record does not say who cut.
            self._world.claims.blur(["cut"], known.place)
        bets = [(bet.player, bet.pile and str(bet.pile), bet.chips) for bet in record.bets if not bet.backs]
        backings = {bet.player: (bet.backs, bet.chips) for bet in record.bets if bet.backs}
        assert not known.arranging or backings == known.backings, "a backing changed after the cards"
        self._back(record.round, known, backings, (), ())
        played = {hand.player: hand.played for hand in record.hands if hand.player}
        stakes = {bet[:2]: bet[2] for bet in bets}
        self._advance(record.round, known, "over", record.banker, record.left, stakes, record.bids, played)
        hands = self._deal(record, known) if record.hands else {}
        if record.outcome == "settled":
            assert record.bid == max([1, *record.bids.values()]), "the highest bid did not count"
            hands |= {player: hands[backs] for player, (backs, _) in backings.items()}
            bets += [(player, None, chips) for player, (_, chips) in backings.items()]
            self._pay(known, rulebook.settle(rules, hands, record.banker, record.bid, bets))
            self._count_settled(record, known)
        else:
            dealt = known.arranging or (record.hands and record.ending != "too-few")
            assert not dealt, f"round {record.round} was dealt, and then not played out"
        if record.ending == "channel-lost":
            server, channel = known.place
            lost = channel in server.lost_until or self._books.is_set_aside(known.community)
            assert lost, f"round {record.round} was ended for a channel that was never lost"
        told = Counter(record.net)
        told[HOUSE] += record.fee
        assert told == known.net, f"round {record.round} paid {dict(told)}, not {dict(known.net)}"
        self._counts["endings", record.ending.value] += 1
        self._world.secrecy.live_seeds.remove(seed)
        self.scores.round_ended(key, record)
        self.finished.append((known.place, record))
        del self.live[record.round]

    def _count_settled(self, record, known):
        self._counts["rounds settled", record.rules.mode] += 1
        people = [self._books.people.get(player) or "" for player in record.net]
        for trait, shown in {
            "a robot": any(person.startswith("robot:") for person in people),
            "a backer": any(bet.backs for bet in record.bets),
            "a fee": record.fee,
            "more than five hands": len(record.hands) > 5,
            "a special hand": any(hand.played.kind in rulebook.SPECIALS for hand in record.hands),
            "a person banking hundred": record.rules.mode == "hundred" and record.banker,
            "a restart while in play": known.born not in (None, self._world.process),
        }.items():
            self._counts["settled with", trait] += bool(shown)

    def _deal(self, record, known):
        rules, holders = record.rules, [hand.player or str(hand.pile) for hand in record.hands]
        if rules.mode == "hundred":
            assert holders == rulebook.pile_order(record.seed, record.cuts), "the die was not followed"
        elif rules.mode in rulebook.WITH_FINES:
            assert holders[0] == record.banker, "the first card was not the banker's"
        dealt = rulebook.deal(record.seed, record.cuts, rules.jokers, len(holders))
        hands = {}
        for holder, hand, cards in zip(holders, record.hands, dealt, strict=True):
            assert cards == hand.played.cards == known.cards.get(holder, cards), "not the committed deck"
            offered = hand.played.picked if hand.played.how in ("right", "wrong") else None
            hands[holder] = rulebook.as_played(cards, rules, offered)
            assert hands[holder].kind == hand.played.kind, f"{cards} is not {hand.played.kind}"
            self._world.secrecy.allow(cards)
        return hands
