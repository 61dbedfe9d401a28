"""Ties requests to their effects: an accepted move is stored once, and nothing is stored unasked."""

from dataclasses import dataclass, field

from niuniu.coordinator.dispatch import request_hash
from niuniu.coordinator.handlers import WRITERS
from niuniu.model.outcomes import Confirmation, Refusal
from niuniu.model.request import Request
from niuniu.model.screen import ReplyKind

_AT_THE_TABLE = {"bet": "bet", "pile": "bet", "repeat": "bet", "back": "bet", "bid": "bid", "cut": "cut"}
_AT_THE_TABLE |= dict.fromkeys(("arrange", "no-bull", "auto", "confirm"), "declaration")
_KINDS = _AT_THE_TABLE | {"give": "gift", "grant": "grant", "daily": "daily"}
_KINDS |= dict.fromkeys(("reset", "unseat", "bar", "unbar", "set", "disable", "enable"), "deed")
_KINDS |= dict.fromkeys(("season", "schedule"), "deed")
_WITHOUT_EFFECT = (Confirmation.NOTHING_TO_RESET, Confirmation.BACK_WHOM, Confirmation.RETURNED)


@dataclass(eq=False)
class Move:
    request: Request
    place: tuple | None
    """The server and channel that it is about. A command typed in a DM does not say."""
    wants: dict = field(default_factory=dict)
    """What the effect must be, as far as the request spells it out."""
    message_id: str = ""
    tries: int = 0
    in_hand: int = 0
    decided: bool = False
    """It has had an answer other than "try again"."""
    counted: bool = False
    blurred: bool = False
    """Something else in the same commit hid its effect, or had the same one."""

    @property
    def kind(self):
        return _KINDS.get(self.request.action.command)

    def __str__(self):
        request = self.request
        return f"{request.id} ({request.person.name}: {request.action.command} {request.action.text})"


class Claims:
    def __init__(self, counts, is_stored):
        self._counts, self._is_stored = counts, is_stored
        self._in_hand = []

    def _undecided(self, kind, person, place):
        return [
            move
            for move in self._in_hand
            if (move.kind, move.request.person.key, move.decided) == (kind, person, False)
            and (move.place == place or None in (move.place, place))
        ]

    def confusable(self, move):
        """Whether another request in hand could have the same effect, which would leave both in doubt."""
        rivals = self._undecided(move.kind, move.request.person.key, move.place)
        return bool(move.kind and not move.decided and any(rival is not move for rival in rivals))

    def sent(self, move):
        move.tries += 1
        move.in_hand += 1
        if move.in_hand == 1:
            self._in_hand.append(move)

    def unanswered(self):
        """Give up on the requests in hand, and return them."""
        unanswered, self._in_hand = self._in_hand, []
        for move in unanswered:
            move.in_hand = 0
        return unanswered

    def stored(self, kind, person, place, round_id=None, **effect):
        moves = self._undecided(kind, person, place)
        assert moves, f"a {kind} by {person} was stored that no new request asked for: {effect}"
        [move] = moves
        assert not move.counted, f"{move} counted twice"
        wants = move.wants | {"round": move.request.action.round or round_id}
        effect["round"] = round_id
        assert all(effect.get(name, value) == value for name, value in wants.items()), (
            f"{move} was stored as {effect}"
        )
        move.counted = True
        self._counts["moves matched to their effect", kind] += 1

    def blur(self, kinds, place, person=None):
        for move in self._in_hand:
            if (
                move.kind in kinds
                and move.place in (place, None)
                and person in (move.request.person.key, None)
            ):
                move.blurred = True

    def answered(self, move, reply):
        move.in_hand -= 1
        if not move.in_hand:
            self._in_hand.remove(move)
        code, command = reply.outcome and reply.outcome.code, move.request.action.command
        if code is Confirmation.ALREADY:
            assert move.tries > 1, f"{move} was taken for a repeat"
            self._counts["answers", "already seen"] += 1
            return
        if code in (Refusal.FAILED, Refusal.TOO_FAST, Refusal.NOT_A_MEMBER):  # These need no commit.
            assert move.tries > 1 or not move.counted, f"{move} was said to have failed, but counted"
            self._counts["answers", "try again"] += 1
            return
        refused = reply.kind is ReplyKind.REFUSED or code in _WITHOUT_EFFECT
        self._counts["answers", "refused" if refused else "accepted"] += 1
        if command not in WRITERS:
            return
        assert self._is_stored(request_hash(move.request.id)), f"{move} was answered but not stored"
        assert not move.decided, f"{move} was carried out twice"
        move.decided = True
        asked_which_table = command in _AT_THE_TABLE and reply.kind is ReplyKind.INFO and not code
        if refused or asked_which_table:
            assert not move.counted, f"{move} was refused, but counted"
        elif move.kind:
            assert move.counted or move.blurred, f"{move} was accepted, but left no trace"
