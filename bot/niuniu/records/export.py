"""A round's record in its public form, with platform keys in place of internal ids."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from niuniu.game.payout import Wager
from niuniu.game.record import DealtHand, Record
from niuniu.game.shuffle import commitment
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.records.formats import FORMATS

_RULES_OF_PLAY = (
    *("min_bet", "max_bet", "fee_percent", "banker", "jokers", "strict", "robots"),
    *("bet_seconds", "arrange_seconds", "grace_seconds", "bid_seconds", "pause_seconds"),
    *("idle_minutes", "flee_minutes", "bank_minimum", "bank_rounds", "house_bank"),
)
"""The settings that a record states. A new setting is published only once it is listed here."""


def players_in(record: Record) -> set[PlayerId]:
    named = {record.banker, *record.net, *(hand.player for hand in record.hands)}
    named |= {bet.player for bet in record.bets} | {leaving.player for leaving in record.left}
    return {player for player in named if player}


def _format_of(record: Record) -> int:
    """The oldest that allows the round, so that the `verify` of that format's release accepts the record."""
    if any(bet.backs for bet in record.bets):
        return 3
    first = FORMATS[1]
    mode = first.modes.get(record.rules.mode)
    if mode is None or record.match or record.rules.banker not in first.banker_rules:
        return 2
    # A round that was called off has no hands to show its seats, but may have had more bets than they allow.
    seated_bets = sum(bet.pile is None for bet in record.bets)
    return 1 if max([seated_bets, *(hand.seat for hand in record.hands)]) <= mode.most else 2


def document(record: Record, community: str, keys: Mapping[PlayerId, str | None]) -> dict[str, Any]:
    def who(player: PlayerId) -> str:
        return "house" if player == HOUSE else keys.get(player) or f"forgotten:{player}"

    def hand(dealt: DealtHand) -> dict[str, Any]:
        played = dealt.played
        shown = {"cards": list(played.cards), "kind": played.kind.value}
        if dealt.player is None:
            return {"holder": str(dealt.pile), **shown}
        declared = {"how": played.how.value, "three": [played.cards[i] for i in played.picked]}
        return {"holder": who(dealt.player), **shown, "seat": dealt.seat, "declared": declared}

    def bet(wager: Wager) -> dict[str, Any]:
        placed = {"player": who(wager.player), "pile": wager.pile and wager.pile.value, "chips": wager.chips}
        if wager.backs:
            placed["backs"] = who(wager.backs)
        return (
            {**placed, "push": {"round": wager.push.round, "won": wager.push.won}} if wager.push else placed
        )

    rules = {name: getattr(record.rules, name) for name in _RULES_OF_PLAY}
    of_match = {}
    if match := record.match:
        of_match = {"match": {"id": match.id, "round": match.round, "rounds": match.rounds}}
        rules["push"] = record.rules.push
    return {
        "format": _format_of(record),
        "round": record.round,
        "community": community,
        "mode": record.rules.mode,
        **of_match,
        "outcome": record.outcome.value,
        "ending": record.ending.value,
        "ended": datetime.fromtimestamp(record.ended_at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "commitment": commitment(record.seed),
        "seed": record.seed,
        "cuts": list(record.cuts),
        "jokers": record.rules.jokers,
        "die": record.die,
        "banker": None if record.banker is None else who(record.banker),
        "bid": record.bid,
        "bids": {who(player): bid for player, bid in record.bids.items()},
        "hands": [hand(dealt) for dealt in record.hands],
        "bets": [bet(wager) for wager in record.bets],
        "left": [
            {"player": who(gone.player), "phase": str(gone.phase), "fine": gone.fine, "removed": gone.removed}
            for gone in record.left
        ],
        "net": {who(player): chips for player, chips in record.net.items()},
        "fee": record.fee,
        "rules": {**rules, "pays": {str(kind): pays for kind, pays in record.rules.pays.items()}},
    }
