"""What comes after a result: the pause, asking for the next round at the relaxed pace, and `pause`."""

from typing import Any

from niuniu.game.directing import may_direct
from niuniu.game.settings import RELAXED
from niuniu.game.table import Phase, Table
from niuniu.game.transition import Transition
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Confirmation, Outcome, Refusal, Refused, outcome


def adopt_pace(t: Transition[Any]) -> None:
    """Between rounds: adopt a change of pace, which also gives a pause its new length."""
    if t.table.relaxed != (relaxed := t.table.pace == RELAXED):
        t.set(relaxed=relaxed)
        if t.table.phase is Phase.PAUSE:
            t.enter(Phase.PAUSE)


def awaits_ready(table: Table) -> bool:
    """Whether the next round waits for people to ask for it."""
    return table.relaxed and table.phase is Phase.PAUSE


def _voters(table: Table) -> set[PlayerId]:
    """Nobody waits for the voice of someone who has gone, or is away."""
    here = {*table.play.regulars, *table.line} - table.away.keys()
    return here.intersection(table.last_players)


def still_needed(table: Table) -> int:
    """How many more must ask before the next round opens."""
    voters = _voters(table)
    return len(voters) // 2 + 1 - len(voters.intersection(table.ready) if voters else table.ready)


def note_ready(t: Transition[Any], player: PlayerId) -> None:
    if awaits_ready(t.table) and player not in t.table.ready:
        t.set(ready=(*t.table.ready, player))


def check_may_ask(table: Table, player: PlayerId) -> None:
    if not table.relaxed:
        raise Refused(Refusal.BETWEEN_ROUNDS)
    if not (player == table.opener or table.has(player) or player in table.play.regulars):
        raise Refused(Refusal.PLAYERS_ONLY)


def ask_for_next_round(t: Transition[Any], player: PlayerId) -> Outcome:
    """`deal` in a pause. The opener speaks for everyone."""
    check_may_ask(t.table, player)
    note_ready(t, player)
    if may_direct(t.table, player, t.world.now):
        t.set(ready=tuple(dict.fromkeys((*t.table.ready, *t.table.last_players))))
    needed = still_needed(t.table)
    return outcome(Confirmation.READY, count=needed) if needed > 0 else outcome(Confirmation.STARTED)


def may_ask(table: Table, player: PlayerId, now: float) -> bool:
    """Whether their `deal` in a pause would bring the next round nearer."""
    return awaits_ready(table) and (player not in table.ready or may_direct(table, player, now))
