"""One step in the making. Nothing that it touches outlives the step unless the step succeeds."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Self

from niuniu.economy.wallet import Cause, Transfer, Wallet
from niuniu.game.record import Ending, Leaving, MatchRound, Record, RoundOutcome
from niuniu.game.settings import Rules
from niuniu.game.settlement import fines, net_and_fee
from niuniu.game.shuffle import RoundSeed, commitment
from niuniu.game.stakes import Points, Stakes, Wallets
from niuniu.game.table import P, Phase, Stall, Table
from niuniu.game.tally import FinalTally
from niuniu.model.ids import HOUSE, PlayerId, RoundId
from niuniu.model.values import changed

BACKSTOP_SECONDS = 60


class World(NamedTuple):
    """All that a step may know besides the table."""

    now: float
    """On the steady clock, by which deadlines are measured."""
    wallet: Callable[[PlayerId], Wallet]
    rules: Callable[[str | None], Rules]
    """Today's settings for a mode, or for the default mode."""
    fresh_seed: Callable[[], RoundSeed]
    skew: float = 0
    """How far the wall clock, by which a record is dated, is ahead of `now`."""
    awaits_season: bool = False
    hidden_bids: Mapping[RoundId, int] = MappingProxyType({})
    """The community's rounds that are taking bids, each with the most that a bid there can hold."""


class Stalled(Exception):
    """A round cannot open. Raised before anything is changed."""

    def __init__(self, stall: Stall) -> None:
        self.stall = stall


def check_not_held_back(table: Table) -> None:
    if stall := table.held_back:
        raise Stalled(stall)


class Transition(Generic[P]):
    def __init__(self, table: Table[P], world: World) -> None:
        self.table = table
        self.world = world
        self.wallets = Wallets(world.wallet, world.hidden_bids)
        self.closed = False
        self.records: list[Record] = []
        self.tallies: list[FinalTally] = []
        self.folded: list[PlayerId] = []
        self._before = table

    @property
    def play(self) -> P:
        return self.table.play

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def stakes(self) -> Stakes:
        return Points() if self.table.match else self.wallets

    @property
    def coming_rules(self) -> Rules:
        """The rules that the next round would open with."""
        return self.table.match.rules if self.table.match else self.world.rules(self.rules.mode)

    def set(self, **changes: Any) -> None:
        self.table = changed(self.table, **changes)

    def set_play(self, **changes: Any) -> None:
        self.table = changed(self.table, play=changed(self.table.play, **changes))

    def enter(self, phase: Phase) -> None:
        """Open a phase. Its clock waits for its messages, but a waiting table just counts down to closing."""
        self.set(phase=phase, stall=None, clock_started=False, deadline=self.world.now + BACKSTOP_SECONDS)
        if phase is not Phase.PAUSE:
            self.set(ready=())
        if phase is Phase.WAITING:
            self.set(clock_started=True, deadline=self.table.active_at + self.table.seconds)

    def open_round(self, phase: Phase) -> None:
        self.set(paused=False, deals_itself=False, unattended=self.table.unattended + 1)
        self.enter(phase)

    def begin_or_wait(self, begin: Callable[[Self], None]) -> None:
        """Open a round that nobody asked for just now, or else wait and show why."""
        try:
            begin(self)
        except Stalled as stalled:
            self.enter(Phase.WAITING)
            self.set(stall=stalled.stall)
            if stalled.stall is Stall.NEW_SEASON:
                self.set(deals_itself=True)

    def free(self, player: PlayerId) -> int:
        return self.stakes.free(player, self.table.round_id)

    def hold(self, player: PlayerId, chips: int) -> None:
        self.stakes.hold(player, self.table.round_id, chips)

    def pay(self, cause: Cause, chips: Mapping[PlayerId, int]) -> None:
        self.stakes.pay(Transfer(cause, chips, self.table.round_id))

    def record(self, ending: Ending, *, settled: bool, left: tuple[Leaving, ...], **details: Any) -> Record:
        """The round as it stands, with nobody's net worked out yet."""
        fled = ending is Ending.BANKER_LEFT or any(leaving.fine for leaving in left)
        match, number = self.table.match, self.table.current_tally.rounds + 1
        return Record(
            round=self.table.round_id,
            rules=self.rules,
            outcome=RoundOutcome.SETTLED if settled else RoundOutcome.FLED if fled else RoundOutcome.VOID,
            ending=ending,
            ended_at=self.world.now + self.world.skew,
            seed=self.table.round_seed.seed,
            cuts=self.table.cut_words,
            banker=self.play.banker,
            left=left,
            match=MatchRound(match.id, number, match.rounds) if match else None,
            number=number if settled else 0,
            tally_id=match.id if match else self.table.tally_id,
            **details,
        )

    def finish(
        self, record: Record, holders: Iterable[PlayerId], then: Phase, robots: Collection[PlayerId] = ()
    ) -> None:
        """End the round's holds, pay, and turn the table to its next round."""
        for player in holders:
            self.hold(player, 0)
        net, fee = net_and_fee(record)
        if net:
            owed = Counter(net)
            owed.subtract(fines(record))  # Fines were paid as the players left.
            if fee:
                owed[HOUSE] += fee
            self.pay(Cause.ROUND, owed)
        record = replace(record, net=net, fee=fee, balances=self.stakes.balances(net))
        if match := self.table.match:
            self.set(match=match.counting(record, robots))
        else:
            self.set(tally=self.table.tally.counting(record, robots), last_match_rounds=0)
        running = self.table.current_tally
        self.records.append(replace(record, running_nets={p: running.net(p) for p in net if p != HOUSE}))
        seed = self.world.fresh_seed()
        self.set(rules=self.coming_rules, round_seed=seed, cuts=(), in_grace=False, last_round=record.round)
        self.set(last_players=tuple(player for player in net if player != HOUSE and player not in robots))
        self.enter(then)

    def amend_record(self, **changes: Any) -> None:
        """Add to the result of the round that this step has finished, if it has finished one."""
        if self.records and self.records[-1].round == self.table.last_round:  # Else another table played it.
            self.records[-1] = replace(self.records[-1], **changes)

    def announce_next_round(self) -> None:
        coming, before, after = self.table.round_seed, self._before, self.table
        self.amend_record(
            plays_on=self.table.phase is Phase.PAUSE,
            next_round=coming.round,
            next_commitment=commitment(coming.seed),
            awaits_ready=after.phase is Phase.PAUSE and after.relaxed,
            newly_seated=tuple(player for player in after.play.humans if player in before.line),
            to_line=tuple(p for p in after.line if p in before.play.seated and after.play.seated),
            gone_away=tuple(
                p for p in before.play.seated if after.away.get(p) is False and p not in before.away
            ),
        )
