"""Checking a round's public record, from seed to payment, by the format that it names."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from niuniu.records.formats import FORMATS
from niuniu.records.mismatch import Mismatch, one_of, shown
from niuniu.records.shapes import BackingKeys, Header, MatchKeys, Round, read

__all__ = ["Mismatch", "Verifier", "verify_record"]

_DEEPEST_KEY = 4


def verify_record(document: object) -> None:
    """Check one record, as parsed from JSON. Raises `Mismatch` at the first thing that differs."""
    Verifier().check(_with_dicts(document))


def _with_dicts(value: object, depth: int = _DEEPEST_KEY) -> object:
    """A program may pass any kind of Mapping, where the strict shapes take only a dict."""
    if depth and isinstance(value, Mapping):
        return {key: _with_dicts(inner, depth - 1) for key, inner in value.items()}
    return [_with_dicts(inner, depth - 1) for inner in value] if depth and isinstance(value, list) else value


class _Win(NamedTuple):
    """A player's win in a match, as its own round has it or as a later push claims it."""

    match: str
    number: int
    player: str
    points: int


class Verifier:
    """Checks the records of one file, and each push against the round that it names, in either order."""

    def __init__(self) -> None:
        self._wins: dict[str, tuple[_Win, ...]] = {}
        """For each round seen, the wins that may be pushed."""
        self._claims: defaultdict[str, list[tuple[str, _Win]]] = defaultdict(list)
        """For each round not yet seen, the rounds whose pushes name it, with their claims."""

    def check(self, document: object) -> None:
        number = read(Header, document).format
        one_of("format", number, FORMATS)
        known, record = FORMATS[number], read(Round, document)
        one_of("mode", record.mode, known.modes)
        rule = record.rules.banker
        one_of("rules.banker", rule, known.banker_rules)
        mode = known.modes[record.mode]
        match_keys = read(MatchKeys, document if known.has_matches else {})
        backings = read(BackingKeys, document if known.has_backing else {}).backings
        mode.check(document, record, match_keys, backings, mode).run()
        self._check_pushes(record, match_keys, backings)

    def _check_pushes(self, record: Round, match_keys: MatchKeys, backings: Mapping[int, str]) -> None:
        match, pushes = match_keys.match, match_keys.pushes
        self._wins[record.round] = wins = tuple(
            _Win(match.id, match.round, bet.player, record.net[bet.player])
            for at, bet in enumerate(record.bets)
            if match
            and record.outcome == "settled"
            and record.net.get(bet.player, 0) > 0
            and at not in pushes
            and at not in backings
        )
        for later, claim in self._claims.pop(record.round, ()):
            if claim not in wins:
                raise Mismatch(
                    f"net: expected {_described(claim)} (pushed in round {shown(later)}), found none"
                )
        for at, push in pushes.items():
            assert match
            claim = _Win(match.id, match.round - 1, record.bets[at].player, push.won)
            if push.round not in self._wins:
                self._claims[push.round].append((record.round, claim))
            elif claim not in self._wins[push.round]:
                raise Mismatch(
                    f"bets[{at}].push: expected {_described(claim)}, found none in {shown(push.round)}"
                )


def _described(win: _Win) -> str:
    win_by = f"a win of {win.points} by {shown(win.player)}"
    return f"{win_by}, neither banking nor pushing, in round {win.number} of the match"
