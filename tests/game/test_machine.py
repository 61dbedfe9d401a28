"""Random play at two tables that share their wallets, in every mode and under random settings."""

import random
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from niuniu.economy.wallet import Wallet
from niuniu.game import events, player_view
from niuniu.game.hundred.state import Piles
from niuniu.game.modes import MODES
from niuniu.game.payout import BETTING_PILES
from niuniu.game.record import Ending
from niuniu.game.settings import rules_for
from niuniu.game.step import step
from niuniu.game.transition import World
from niuniu.model.ids import HOUSE
from niuniu.model.outcomes import Refused
from niuniu.records.export import document, players_in
from niuniu.records.verify import Verifier
from niuniu.store import codec
from tests.game.offered import ROBOTS, check_offers, worst_losses
from tests.simulator import rulebook, stored
from tests.simulator.scores import Scores
from tests.support import START, repeatable_seeds

PEOPLE = range(1, 13)
layers = st.fixed_dictionaries(
    {},
    optional={
        "min_bet": st.sampled_from([1, 10, 70]),
        "max_bet": st.sampled_from([70, 1000, 10**6]),
        "pays.bull-9": st.integers(1, 30),
        "pays.no-bull": st.integers(1, 4),
        "fee_percent": st.sampled_from([0, 2.55, 100]),
        "jokers": st.booleans(),
        "strict": st.booleans(),
        "banker": st.sampled_from(["succession", "rotate", "no-bull", "keep"]),
        "grace_seconds": st.sampled_from([0, 5]),
        "house_bank": st.sampled_from([0, 500, 10**6]),
        "bank_minimum": st.sampled_from([1, 5000]),
        "bank_rounds": st.integers(1, 3),
        "robots": st.booleans(),
        "seats": st.sampled_from([2, 5, 10]),
        "turn_rounds": st.integers(1, 2),
        "match_bet": st.sampled_from([1, 10]),
        "pace": st.sampled_from(["brisk", "relaxed"]),
        "push": st.sampled_from([0, 2, 5]),
    },
)
tables, people = st.sampled_from([0, 0, 1]), st.sampled_from([*PEOPLE[:4], *PEOPLE])
amounts = st.sampled_from([None, None, 1, 10, 70, 500])


def net_by_the_rulebook(record):
    hands = {}
    for hand in record.hands:
        offered = hand.played.picked if hand.played.how in ("right", "wrong") else None
        hands[hand.player or hand.pile] = rulebook.as_played(hand.played.cards, record.rules, offered)
    hands |= {bet.player: hands[bet.backs] for bet in record.bets if bet.backs}
    bets = [(bet.player, bet.pile, bet.chips) for bet in record.bets]
    return rulebook.settle(record.rules, hands, record.banker, record.bid, bets)


class Tables(RuleBasedStateMachine):
    def __init__(self, mode, seen):
        super().__init__()
        self.mode, self.seen = mode, seen

    @initialize(
        layer=layers,
        other=st.sampled_from(list(MODES)),
        chips=st.lists(st.sampled_from([10_000, 10_000, 10**6, 900, 85, 0]), min_size=21, max_size=21),
        seed=st.integers(0, 10**6),
    )
    def open(self, layer, other, chips, seed):
        self.layer, self.modes, self.now, self.draw = layer, (self.mode, other), START, repeatable_seeds(seed)
        self.wallets = {player: Wallet(balance, {}) for player, balance in enumerate(chips, 1)}
        self.total, self.house, self.tables = sum(chips), 0, [None, None]
        self.scores, self.verifier = Scores(self.seen), Verifier()
        for at in (0, 1):
            self.gather(at)
        self.bid_or_bet(0, PEOPLE[: 3 + seed % 3], None, BETTING_PILES[0], seed)

    def world(self, draw):
        return World(self.now, self.wallets.get, lambda mode: rules_for(mode, self.layer), draw)

    def apply(self, at, event):
        try:
            result = step(self.tables[at], event, self.world(self.draw))
        except Refused:
            return
        in_match = bool(self.tables[at] and self.tables[at].match)
        self.tables[at] = result.table
        assert not (in_match and result.transfers), "a match moved chips"
        moved = Counter()
        for transfer in result.transfers:
            moved.update(transfer.chips)
        self.house += moved.pop(HOUSE, 0)
        for player, wallet in self.wallets.items():
            assert result.wallets.get(player, wallet).balance == wallet.balance + moved[player]
        self.wallets |= result.wallets
        for record in result.records:
            self.seen[record.rules.mode, record.outcome] += 1
            self.seen["matches", "backings"] += sum(bool(bet.backs) for bet in record.bets)
            assert codec.RECORD.load(codec.RECORD.dump(record)) == record
            self.verifier.check(
                document(record, "chat:1", {id_: f"chat:{id_}" for id_ in players_in(record)})
            )
            if record.outcome == "settled" and not record.left:
                assert net_by_the_rulebook(record) == Counter(
                    {**record.net, HOUSE: record.net.get(HOUSE, 0) + record.fee}
                )
            self.scores.round_ended(at, record)
        open_tables = {at: table for at, table in enumerate(self.tables) if table}
        self.scores.follow(open_tables, [(at, tally) for tally in result.tallies])

    @rule(at=tables)
    def gather(self, at):
        self.apply(at, events.Open(1, self.modes[at]))
        for player in (2, 3, 4):
            self.apply(at, events.Join(player))
        self.apply(at, events.Deal(1))

    @rule(
        at=tables,
        player=people,
        move=st.sampled_from(
            [events.Join, events.Leave, events.Leave, events.Remove, events.Away, events.Away]
        ),
    )
    def come_or_go(self, at, player, move):
        self.apply(at, move(player))

    @rule(
        at=tables,
        player=people,
        move=st.sampled_from(
            [events.Deal, events.Look, events.RemoveRobot, events.LeaveBank, events.TakeBank, events.TakeBank]
        ),
    )
    def simple_move(self, at, player, move):
        self.apply(at, move(player))

    @rule(at=tables, seats=st.sampled_from([3, 10, 10, 11]))
    def crowd_in(self, at, seats):
        self.apply(at, events.SetSeats(1, seats))
        for player in PEOPLE:
            self.apply(at, events.Join(player))

    @rule(at=tables, player=people, rounds=st.sampled_from([0, 1, 3, 3, 10, None]))
    def start_match(self, at, player, rounds):
        self.apply(at, events.StartMatch(player, rounds, by_moderator=player % 2 == 0))

    @rule(
        at=tables,
        player=people,
        choice=st.sampled_from(
            [{"pace": "relaxed"}, {"pace": "brisk"}, {"match": 0}, {"match": 3}, {"seats": 3}, None]
        ),
    )
    def set_up_or_pause(self, at, player, choice):
        moderator = player % 2 == 0
        self.apply(
            at,
            events.Setup(player, **choice, by_moderator=moderator)
            if choice
            else events.Pause(player, by_moderator=moderator),
        )

    @rule(at=tables, seat=st.integers(0, 9), chips=st.sampled_from([1, 1, 5, 11]))
    def back(self, at, seat, chips):
        table = self.tables[at]
        for player in table.line if table and table.play.seated else ():
            seated = table.play.seated
            self.apply(at, events.Back(player, seated[(seat + player) % len(seated)], chips))

    @rule(at=tables, chips=amounts)
    def play_some_rounds(self, at, chips):
        """Everyone moves in every phase, and pushes if they may, so that matches and turns come to an end."""
        for _ in range(6):
            if not (table := self.tables[at]):
                return
            self.apply(at, events.Deal(next(iter(table.play.humans), 1)))
            for player in table.play.humans or PEOPLE[:3]:
                pile = BETTING_PILES[player % 4] if table.mode.piles else None
                for move in (
                    events.Bid(player, 1),
                    events.PushBet(player),
                    events.Bet(player, ((pile, chips),)),
                ):
                    self.apply(at, move)
            self.back(at, 0, 1)
            self.time_out(at, 1)

    @rule(at=tables, player=people)
    def add_robot_and_cut(self, at, player):
        self.apply(at, events.AddRobot(player, ROBOTS))
        self.apply(at, events.Cut(player, f"word{player}"))

    @rule(at=tables, player=people, mode=st.sampled_from(list(MODES)))
    def change_mode(self, at, player, mode):
        self.apply(at, events.Open(player, mode))

    @rule(
        at=tables,
        who=st.sets(people, min_size=2),
        chips=amounts,
        pile=st.sampled_from(BETTING_PILES),
        bid=st.integers(0, 4),
    )
    def bid_or_bet(self, at, who, chips, pile, bid):
        for player in sorted(who):
            if table := self.tables[at]:
                self.apply(at, events.Bid(player, (bid * player) % 5))
                self.apply(at, events.Bet(player, ((pile if table.mode.piles else None, chips),)))

    @rule(at=tables, player=people, picks=st.sampled_from([(), (0, 1, 2), (1, 3, 4), None]))
    def declare(self, at, player, picks):
        self.apply(at, events.Auto(player) if picks is None else events.Arrange(player, picks))

    @rule(at=tables, times=st.integers(1, 3))
    def time_out(self, at, times):
        for _ in range(times):
            if (table := self.tables[at]) and table.phase != "waiting":
                self.run_out(at)

    def run_out(self, at):
        self.apply(at, events.Delivered(self.tables[at].round_id, self.tables[at].phase))
        table = self.tables[at]
        self.now = max(self.now, table.deadline)
        self.apply(at, events.TimeUp(table.round_id, table.phase))

    @rule(
        at=tables,
        layer=layers,
        event=st.sampled_from(
            [events.End(Ending.RESET), events.Resume(), events.Refresh(), events.Finish(1, by_moderator=True)]
        ),
    )
    def interfere(self, at, layer, event):
        self.layer = layer
        self.apply(at, event)

    @invariant()
    def chips_are_conserved_and_nobody_owes(self):
        assert sum(wallet.balance for wallet in self.wallets.values()) + self.house == self.total
        assert all(0 <= wallet.held <= wallet.balance for wallet in self.wallets.values())

    @invariant()
    def holds_belong_to_rounds_in_play(self):
        live = {table.round_id for table in self.tables if table and table.in_play and not table.match}
        assert all(set(wallet.holds) <= live for wallet in self.wallets.values())

    @invariant()
    def a_hold_is_never_less_than_the_worst_loss(self):
        for table in self.tables:
            if table and table.in_play and not table.match:
                for player, loss in worst_losses(table).items():
                    assert self.wallets[player].holds.get(table.round_id, 0) >= loss

    @invariant()
    def the_offers_are_the_moves_that_are_accepted(self):
        self.seen["checks", "of offers"] += 1
        turn = self.seen["checks", "of offers"]
        for at in (0, 1):
            self.apply(at, events.Refresh())  # As the coordinator does when settings or wallets change.
            if table := self.tables[at]:
                for player in (1 + turn % 4, 5 + turn % 8):
                    check_offers(table, self.world(repeatable_seeds(-1)), player, moderator=turn % 5 == 0)

    @invariant()
    def the_running_total_is_the_sum_of_the_bets(self):
        for table in filter(None, self.tables):
            if isinstance(table.play, Piles):
                assert table.play.wagered == sum(map(sum, table.play.bets.values()))

    @invariant()
    def a_table_survives_storage_and_hides_its_secrets(self):
        for table in filter(None, self.tables):
            assert codec.TABLE.load(codec.TABLE.dump(table)) == table
            shown = repr(player_view.public_view(table))
            everyone = stored.participants(table)
            hidden = [who for who in everyone if not who.declared or who.player == table.play.banker]
            assert table.round_seed.seed not in shown
            assert not [card for hand in hidden for card in hand.cards if f"'{card}'" in shown]

    def teardown(self):
        """Left alone, every table closes."""
        for at in range(len(getattr(self, "tables", ()))):
            for _ in range(30):
                if self.tables[at]:
                    self.run_out(at)
            assert self.tables[at] is None
        assert not any(wallet.holds for wallet in getattr(self, "wallets", {}).values())


@pytest.mark.parametrize("mode", MODES)
def test_an_evening_with_a_line_a_match_and_a_void_round_keeps_to_the_model(mode):
    """The same rules in a fixed order, so that each part of the model is sure to be used."""
    tables = Tables(mode, seen := Counter())
    tables.open({}, mode, [10**6] * 21, seed=1)
    tables.time_out(0, 3)
    tables.crowd_in(0, 10)
    tables.start_match(0, 2, 3)
    for _ in range(3):
        tables.play_some_rounds(0, None)
    for player in PEOPLE:
        tables.come_or_go(1, player, events.Leave)
    tables.teardown()

    assert seen[mode, "settled"] and seen[mode, "void"]
    assert seen["matches", "rounds settled"] == 3
    assert seen["tallies", "of a match"] and seen["tallies", "of a table"]
    assert bool(seen["matches", "backings"]) == (MODES[mode].payout.has_banker and mode != "hundred")
    assert mode == "hundred" or seen["seats", "commits with a line"]


@pytest.mark.parametrize("mode", MODES)
def test_random_play_keeps_every_chip_and_never_sticks(mode):
    quick = settings(
        max_examples=5,
        stateful_step_count=40,
        derandomize=True,
        phases=[Phase.generate],  # Shrinking a failure takes many minutes.
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Tables(mode, Counter()), settings=quick)


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "hundred"])
def test_someone_in_line_who_keeps_asking_gets_to_play_whatever_the_others_do(mode):
    """Each round moves the line on, or is one of a turn or of a match, so the wait has a bound."""
    turn_rounds, match_rounds, asker = 2, 3, PEOPLE[-1]
    for seed in range(12):
        rng, tables = random.Random(seed), Tables(mode, Counter())
        keen = seed % 4 == 0  # They never miss a move, so only taking turns can make room.
        chips = [rng.choice([10**6] if keen else [10**6, 10**6, 900, 0]) for _ in PEOPLE[:-1]] + [10**6] * 10
        layer = {"turn_rounds": turn_rounds, "seats": 2 + seed % 3, "banker": rng.choice(["keep", "rotate"])}
        tables.open(layer, mode, chips, seed)
        others = PEOPLE[: 5 + seed % 3]
        for player in (*others, asker):
            tables.apply(0, events.Join(player))
        bound = len(tables.tables[0].line) * (turn_rounds + match_rounds + 2)
        lively, rounds = others if keen else rng.sample(others, rng.randint(0, len(others))), set()
        while asker not in (table := tables.tables[0]).play.seated:
            rounds.add(table.round_id)
            assert len(rounds) <= bound and tables.now < START + 3600 * bound, f"seed {seed}"
            for player in lively:
                bet, match = events.Bet(player, ((None, None),)), events.StartMatch(player, match_rounds)
                moves = [bet, bet, match, *(it(player) for it in (events.Deal, events.Away, events.Pause))]
                least = events.Bet(player, ((None, table.rules.min_bet),))
                for move in (events.Bid(player, 1), least, match) if keen else [rng.choice(moves)]:
                    tables.apply(0, move)
            tables.apply(0, events.Deal(asker))
            assert tables.tables[0].phase != "waiting" or asker in tables.tables[0].play.seated, (
                f"seed {seed}"
            )
            tables.time_out(0, 1)
