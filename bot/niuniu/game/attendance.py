"""Who is here. This one notion serves seats, rights and rankings in every mode."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from niuniu.game.table import Table
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId

MISSED_ROUNDS = 2
"""After so many silent rounds running a person is away or, if they are in line, no longer waited for."""
UNATTENDED_ROUNDS = 3
"""After so many rounds in which no person acted, the table waits."""

T = TypeVar("T")


def _without(entries: Mapping[PlayerId, T], players: Iterable[PlayerId]) -> dict[PlayerId, T]:
    dropped = set(players)
    return {player: value for player, value in entries.items() if player not in dropped}


def note_act(t: Transition[Any], player: PlayerId) -> None:
    """Any act brings a person back. From the line, only backing a seat has them waited for again."""
    table = t.table
    if player in table.away or (player in table.missed and player not in table.line):
        start_afresh(t, [player])
    if player == table.opener:
        t.set(opener_active_at=t.world.now)
    if table.unattended:
        t.set(unattended=0)
    if table.match and player in table.match.barred:
        t.set(match=replace(table.match, barred=table.match.barred - {player}))


def start_afresh(t: Transition[Any], players: list[PlayerId]) -> None:
    """Forget these people's absence, as they have come back or gone for good."""
    t.set(away=_without(t.table.away, players), missed=_without(t.table.missed, players))


def say_away(t: Transition[Any], player: PlayerId) -> None:
    t.set(away={**t.table.away, player: True})


def fall_silent(t: Transition[Any], players: Iterable[PlayerId]) -> None:
    silent = dict.fromkeys(players, False)
    t.set(away=silent | t.table.away)
    if match := t.table.match:
        t.set(match=replace(match, fell_silent=match.fell_silent.union(silent)))


def count_pass(t: Transition[Any], players: Iterable[PlayerId]) -> None:
    """These people had a move in this round, and made none."""
    missed = t.table.missed
    t.set(missed=missed | {player: min(MISSED_ROUNDS, missed.get(player, 0) + 1) for player in players})


def count_miss(t: Transition[Any], players: list[PlayerId]) -> None:
    """As `count_pass`, for those whom silence makes away."""
    count_pass(t, players)
    fall_silent(t, (player for player in players if not is_waited_for(t.table, player)))


def is_waited_for(table: Table, player: PlayerId) -> bool:
    return player not in table.away and table.missed.get(player, 0) < MISSED_ROUNDS


def is_unattended(table: Table) -> bool:
    return table.unattended >= UNATTENDED_ROUNDS
