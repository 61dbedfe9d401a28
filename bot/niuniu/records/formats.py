"""What each record format allows. Records outlive releases, so a published format is never edited."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from niuniu.game.hands import Kind
from niuniu.game.rankings.ngau import Ngau
from niuniu.game.rankings.standard import Standard
from niuniu.records.checks import RecordedMode
from niuniu.records.hundred import Piles
from niuniu.records.seated import ByBid, BySuccession, EveryPair, WinnerTakesAll


@dataclass(frozen=True)
class Format:
    modes: Mapping[str, RecordedMode]
    banker_rules: tuple[str, ...]
    has_matches: bool
    has_backing: bool = False


def _standard(*specials: str) -> Standard:
    return Standard(*map(Kind, specials))


_RANKING = _standard("silver", "gold", "bomb", "five-small")
_PAYS = {
    "bull-7": 2,
    "bull-8": 2,
    "bull-9": 2,
    "niu-niu": 3,
    "silver": 4,
    "gold": 5,
    "bomb": 6,
    "five-small": 8,
}
_SUPREME_RANKING = _standard(
    "silver", "gold", "straight", "flush", "full-house", "bomb", "five-small", "straight-flush"
)
_SUPREME_PAYS = _PAYS | {"straight": 5, "flush": 5, "full-house": 6, "straight-flush": 10}
_HUNDRED_PAYS = {"bull-7": 2, "bull-8": 3, "bull-9": 4, "niu-niu": 5}
_NGAU_PAYS = {"niu-niu": 2, "pair": 3, "tonku": 5, "gold": 7}

_MODES_1 = {
    "classic": RecordedMode(BySuccession, 2, 5, _RANKING, _PAYS),
    "duel": RecordedMode(BySuccession, 2, 2, _RANKING, _PAYS),
    "four": RecordedMode(BySuccession, 4, 4, _RANKING, _PAYS),
    "supreme": RecordedMode(ByBid, 2, 5, _SUPREME_RANKING, _SUPREME_PAYS),
    "free-for-all": RecordedMode(EveryPair, 2, 5, _RANKING, _PAYS),
    "hundred": RecordedMode(Piles, 2, 180, _standard(), _HUNDRED_PAYS, fee_percent=1, jokers=True),
}
_MODES_2 = _MODES_1 | {
    **{name: replace(_MODES_1[name], most=10) for name in ("classic", "supreme", "free-for-all")},
    **{name: replace(_MODES_1[name], last_seat=10) for name in ("duel", "four")},
    "winner-takes-all": RecordedMode(WinnerTakesAll, 2, 10, _RANKING, _PAYS),
    "ngau": RecordedMode(BySuccession, 2, 10, Ngau(), _NGAU_PAYS, jokers=False),
}

FORMATS = {
    1: Format(_MODES_1, ("succession", "rotate", "keep"), has_matches=False),
    2: Format(_MODES_2, ("succession", "rotate", "keep", "no-bull"), has_matches=True),
    3: Format(_MODES_2, ("succession", "rotate", "keep", "no-bull"), has_matches=True, has_backing=True),
}
