"""The mode table. A mode is a size, a flow, a ranking, a payout and a pay table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from niuniu.game.hands import Kind
from niuniu.game.payout import BETTING_PILES, AgainstTheBanker, EveryPair, Payout, Pile, WinnerTakesAll
from niuniu.game.rankings.base import Ranking
from niuniu.game.rankings.ngau import Ngau
from niuniu.game.rankings.standard import Standard
from niuniu.model.outcomes import Term

TOP_BID = 4
MOST_SEATS = 10


class FlowName(StrEnum):
    """The course that a round takes. `flows.py` has the code for each, which this file cannot import."""

    SUCCESSION = "succession"
    BIDDING = "bidding"
    SHARED_STAKE = "shared-stake"
    PILES = "piles"


@dataclass(frozen=True)
class Mode:
    name: str
    least: int
    most: int
    flow: FlowName
    ranking: Ranking
    payout: Payout
    raised_pays: Mapping[Kind, int]
    """The kinds that pay more than the bet by default."""
    defaults: Mapping[str, int | bool] = field(default_factory=dict)
    """Its built-in settings, where they differ from the rest."""
    fixed: Mapping[str, bool] = field(default_factory=dict)
    """Settings that nobody can change for it."""
    shares_pays: bool = True
    """Whether pays that are set for every mode apply to it."""
    piles: tuple[Pile, ...] = ()
    """Those that a bet may name. With none, a bet is on one's own hand."""

    def seat_limit(self, wanted: int) -> int:
        """The seats that it gives a table which asks for so many."""
        return max(self.least, min(self.most, wanted))

    @property
    def pays(self) -> dict[Kind, int]:
        """The kinds that it plays, low to high, with their default pay."""
        return {kind: self.raised_pays.get(kind, 1) for kind in self.ranking.kinds}

    @property
    def term(self) -> Term:
        return Term(f"mode-{self.name}")


_BULL_PAYS = {Kind.BULL_7: 2, Kind.BULL_8: 2, Kind.BULL_9: 2, Kind.NIU_NIU: 3}
_SPECIAL_PAYS = {Kind.SILVER: 4, Kind.GOLD: 5, Kind.BOMB: 6, Kind.FIVE_SMALL: 8}
_SUPREME_SPECIAL_PAYS = {
    Kind.SILVER: 4,
    Kind.GOLD: 5,
    Kind.STRAIGHT: 5,
    Kind.FLUSH: 5,
    Kind.FULL_HOUSE: 6,
    Kind.BOMB: 6,
    Kind.FIVE_SMALL: 8,
    Kind.STRAIGHT_FLUSH: 10,
}
_RANKING, _PAYS = Standard(*_SPECIAL_PAYS), _BULL_PAYS | _SPECIAL_PAYS
_BANKED = AgainstTheBanker(takes_ties=True)

MODES = {
    mode.name: mode
    for mode in (
        Mode("classic", 2, MOST_SEATS, FlowName.SUCCESSION, _RANKING, _BANKED, _PAYS),
        Mode("duel", 2, 2, FlowName.SUCCESSION, _RANKING, _BANKED, _PAYS),
        Mode("four", 4, 4, FlowName.SUCCESSION, _RANKING, _BANKED, _PAYS),
        Mode(
            "supreme",
            2,
            MOST_SEATS,
            FlowName.BIDDING,
            Standard(*_SUPREME_SPECIAL_PAYS),
            _BANKED,
            _BULL_PAYS | _SUPREME_SPECIAL_PAYS,
        ),
        Mode("free-for-all", 2, MOST_SEATS, FlowName.SHARED_STAKE, _RANKING, EveryPair(), _PAYS),
        Mode("winner-takes-all", 2, MOST_SEATS, FlowName.SHARED_STAKE, _RANKING, WinnerTakesAll(), _PAYS),
        Mode(
            "ngau",
            2,
            MOST_SEATS,
            FlowName.SUCCESSION,
            Ngau(),
            AgainstTheBanker(takes_ties=False),
            {Kind.NIU_NIU: 2, Kind.PAIR: 3, Kind.TONKU: 5, Kind.GOLD: 7},
            fixed={"jokers": False},
            shares_pays=False,
        ),
        Mode(
            "hundred",
            2,
            180,
            FlowName.PILES,
            Standard(),
            AgainstTheBanker(takes_ties=False),
            {Kind.BULL_7: 2, Kind.BULL_8: 3, Kind.BULL_9: 4, Kind.NIU_NIU: 5},
            defaults={"bet_seconds": 30, "fee_percent": 1},
            fixed={"jokers": True},
            piles=BETTING_PILES,
        ),
    )
}
