"""The model's own books. After each commit it reads the database as an outsider, and compares."""

import sqlite3
from collections import Counter, defaultdict

from tests.simulator.rounds import Rounds
from tests.simulator.rulebook import HOUSE
from tests.simulator.stored import winning_bid

MINT = -1


class Books:
    def __init__(self, world, path):
        self._world, self._counts = world, world.counts
        self.db = sqlite3.connect(path, isolation_level=None)
        self.rounds = Rounds(world, self)
        self.people = {}
        self._servers = {}
        self._balances = Counter()
        self._entered = defaultdict(Counter)
        """By community, each player's ledger entries added up."""
        self._seasons = Counter()
        self._waiting = Counter()
        """By community, 1 while a confirmed season waits."""
        self.announced = {}
        """The place and time of each announcement that was ever owed, by its id."""
        self._started = set()
        self._daily_at = {}
        self._read = Counter()

    def rows(self, sql, *arguments):
        return self.db.execute(sql, arguments).fetchall()

    def _new(self, table, columns):
        rows = self.rows(f"SELECT id, {columns} FROM {table} WHERE id > ? ORDER BY id", self._read[table])
        self._read[table] = rows[-1][0] if rows else self._read[table]
        return [row[1:] for row in rows]

    def place(self, key):
        return self._servers[key[0]], key[1]

    def is_set_aside(self, community):
        """Whether it began in a group's new chat, before the bot had heard that the group had moved."""
        return (
            min(id_ for id_, server in self._servers.items() if server is self._servers[community])
            != community
        )

    def follow(self):
        self._counts["checks", "commits followed"] += 1
        for id_, key in self._new("communities", "id, key"):
            self._servers[id_] = self._world.server(key)
        self.people.update(self._new("players", "id, key"))
        entries = self._new("entries", "community, account, cause, round, chips")
        records = self._new("rounds", "community, channel, record")
        tables = self.rows("SELECT community, channel, state FROM tables")
        self.rounds.follow(
            {row[:2]: row[2] for row in tables}, records, self._new("tallies", "community, channel, state")
        )
        deeds = self._new("deeds", "community, moderator, command, detail")
        self._follow_seasons(entries, deeds)
        self._follow_ledger(entries)
        for community, moderator, command, _ in deeds:
            if command not in ("grant", "season"):
                self.stored("deed", moderator, (self._servers[community], None))
        self._follow_announcements()
        self._compare()

    def _follow_announcements(self):
        sql = "SELECT id, community, state ->> 'channel', state ->> '$.announcement.at' AS at FROM errands"
        removals = (
            "SELECT count(*) FROM deeds WHERE community = ? AND command = 'unschedule' AND detail LIKE ?"
        )
        for id_, community, channel, at in self.rows(f"{sql} WHERE at NOTNULL"):
            if id_ not in self.announced:
                # A schedule that takes the place of a removed one is another match.
                what = community, channel, at, self.rows(removals, community, f"#{channel} %")
                assert what not in self.announced.values(), f"the match {what} was announced twice"
                self.announced[id_] = what

    def stored(self, kind, player, place, round_id=None, **effect):
        person = self.people[player]
        if person is None:  # Enrolled and forgotten within one commit.
            self._world.claims.blur([kind], place)
        elif not person.startswith("robot:"):
            self._world.claims.stored(kind, person, place, round_id, **effect)

    def pay(self, community, net):
        for account, chips in net.items():
            self._balances[account or (community, HOUSE)] += chips

    def _follow_seasons(self, entries, deeds):
        """A new season's number, podium, log entry and wallets all change in one commit."""
        begun = [(community, detail) for community, _, command, detail in deeds if command == "season"]
        self._seasons.update(community for community, _ in begun)
        self._counts["checks", "new seasons"] += len(begun)
        podiums = "SELECT count(*) FROM seasons WHERE community = communities.id"
        for community, season, ended in self.rows(f"SELECT id, season, ({podiums}) FROM communities"):
            assert season - 1 == ended == self._seasons[community], "a new season was stored in part"
        for community, waits in self.rows("SELECT id, plans -> 'season' NOTNULL FROM communities"):
            confirmed = sum(id_ == community for id_, _ in begun) + waits - self._waiting[community]
            for _ in range(confirmed):
                server = self._servers[community]
                self._world.claims.stored("deed", server.people[0], (server, None))
            self._counts["checks", "seasons that waited"] += waits > self._waiting[community]
            self._waiting[community] = waits
        resetting = {community for community, detail in begun if "keep" not in detail}
        uneven = {community for community in resetting if not self._is_level(community)}
        for community, account, cause, _, chips in entries:
            if cause == "season":
                assert community in resetting, "wallets were reset with no new season"
                self._balances[(community, MINT) if account == MINT else account] += chips
            self._entered[community][account] += chips
            if community in uneven and self._is_level(community):
                uneven.remove(community)
        assert not uneven, "a new season left some wallets as they were"

    def _is_level(self, community):
        kept = {id_ for (id_,) in self.rows("SELECT id FROM players WHERE key NOTNULL")}
        return len({chips for player, chips in self._entered[community].items() if player in kept}) < 2

    def _follow_ledger(self, entries):
        """Outside rounds, each transfer is two entries: from whom, and to whom."""
        outside = [entry for entry in entries if entry[3] is None and entry[2] != "season"]
        for (community, source, cause, _, _), (_, player, _, _, chips) in zip(
            outside[::2], outside[1::2], strict=True
        ):
            person, place = self.people[player], (self._servers[community], None)
            assert (source == MINT) == (cause != "gift"), f"a {cause} came from {source}"
            if cause == "gift":
                self.stored("gift", source, place, chips=chips, **{"to": person} if person else {})
            elif cause == "grant":
                moderator = place[0].people[0]
                self._world.claims.stored("grant", moderator, place, chips=chips, to=person)
            elif cause == "daily":
                self.stored("daily", player, place)
                last = self._daily_at.get((community, person or player), 0)
                assert self._world.now - last > 19 * 3600, f"{person} had two dailies in a day"
                self._daily_at[community, person or player] = self._world.now
            elif cause == "start":
                assert (community, person or player) not in self._started, f"{person} started twice"
                self._started.add((community, person or player))
            else:
                assert cause == "close" and person in (None, *self._world.asked_to_be_forgotten)
                self._counts["people", "wallets forgotten"] += 1
            self._balances[(community, MINT) if source == MINT else source] -= chips
            self._balances[player] += chips

    def _compare(self):
        stored = dict(self.rows("SELECT id, balance FROM players"))
        for community, mint, house in self.rows("SELECT id, mint, house FROM communities"):
            stored[community, MINT], stored[community, HOUSE] = mint, house
        wrong = {
            id_: (chips, self._balances[id_]) for id_, chips in stored.items() if chips != self._balances[id_]
        }
        assert not wrong, f"balances (stored, expected) differ: {wrong}"
        assert not sum(stored.values()), "chips were made or lost"
        holds, held = {}, Counter()
        for player, round_id, chips in self.rows("SELECT player, round, chips FROM holds"):
            known = self.rounds.live.get(round_id)
            assert known and known.rules, f"a hold outlived round {round_id}"
            assert not known.for_points, f"round {round_id} of a match holds chips"
            holds[player, round_id] = chips
            held[player] += chips
        assert all(stored[player] >= held[player] for player in self.people), "somebody is below zero"
        for table in (table for table in self.rounds.tables.values() if not table.match):
            for player, chips in _worst_losses(table, self.rounds.live[table.round_id].bets).items():
                covered = player == HOUSE or holds.get((player, table.round_id), 0) >= chips
                assert covered, f"round {table.round_id} does not hold the worst loss of {player}"

    def check_ledger(self):
        """The entries, added up from the start, come to the model's balances."""
        sums = self.rows("SELECT community, account, sum(chips) FROM entries GROUP BY 1, 2")
        entered = {
            account if account > 0 else (community, account): chips for community, account, chips in sums
        }
        assert Counter(entered) == self._balances, "the ledger does not add up to the balances"


def _worst_losses(table, bets):
    losses, banker = Counter(), table.play.banker
    for (player, _), chips in bets.items():
        loss = chips * winning_bid(table) * max(table.rules.pays.values())
        if banker is None:
            losses[player] += loss * (1 if table.rules.mode == "winner-takes-all" else len(bets) - 1)
        else:
            losses[player] += loss
            losses[banker] += loss
    return losses
