"""The part of a frame that everyone at a table may see. It is made from the public view alone."""

from collections.abc import Container

from niuniu.coordinator.snapshot import Members
from niuniu.game.hundred.view import PilesView
from niuniu.game.payout import BETTING_PILES
from niuniu.game.seated.view import InLine, SeatsView, SeatView
from niuniu.game.view import TableView
from niuniu.model.ids import HOUSE, PlayerId
from niuniu.model.screen import plain
from niuniu.views.localizer import Localizer
from niuniu.views.table import note
from niuniu_adapters.web.frames.hands import Json, hand_json

_QUEUE_SHOWN = 5


def table_json(loc: Localizer, view: TableView, members: Members, online: Container[PlayerId] | None) -> Json:
    """With `online` None, nobody is marked offline."""
    status, play = view.status, view.play
    seats = play if isinstance(play, SeatsView) else None

    def person(player: PlayerId, points: int) -> Json:
        chips = members[player].wallet.balance if player in members else 0
        return {
            "id": player,
            "name": loc.name(player).text,
            "amount": points if status.match_rounds else chips,
        }

    def seat_json(seat: SeatView) -> Json:
        return {
            **person(seat.player, seat.points),
            "seat": seat.seat,
            "robot": seat.robot,
            "playing": seat.playing,
            "awaited": seat.awaited,
            "away": seat.away,
            "offline": not (online is None or seat.robot or seat.player in online),
            "ready": seat.ready,
            "bid": seat.bid,
            "bet": seat.bet,
            "pushed": seat.pushed,
            "cards": seat.cards,
            "hand": hand_json(loc, status.rules, seat.shown.hand, seat.shown.how) if seat.shown else None,
            "order": seat.shown_order,
        }

    def waiting_json(waiting: InLine) -> Json:
        return {
            **person(waiting.player, waiting.points),
            "away": waiting.away,
            "awaited": waiting.awaited,
            "backs": waiting.backs,
            "bet": waiting.bet,
        }

    return {
        "mode": status.rules.mode,
        "number": status.number,
        "match_rounds": status.match_rounds,
        "pace": "relaxed" if status.relaxed else "brisk",
        "seat_count": seats.seat_count if seats else 0,
        "least": status.mode.least,
        "opener": view.opener,
        "banker": status.banker,
        "bid": seats.terms.bid if seats else 1,
        "commitment": view.commitment,
        "cuts": view.cuts,
        "jokers": status.rules.jokers,
        "in_grace": status.in_grace,
        "note": plain(note(loc, view)),
        "seats": [seat_json(seat) for seat in seats.seats] if seats else [],
        "line": [waiting_json(waiting) for waiting in seats.waiting] if seats else [],
        "piles": _piles(loc, play, status.banker) if isinstance(play, PilesView) else None,
    }


def by_pile(amounts: tuple[int, ...]) -> Json:
    return {pile.value: amount for pile, amount in zip(BETTING_PILES, amounts, strict=True)}


def _piles(loc: Localizer, play: PilesView, banker: PlayerId | None) -> Json:
    def named(player: PlayerId) -> Json:
        return {"id": player, "name": loc.name(player).text}

    coming = play.applicants[0] if play.applicants else HOUSE
    return {
        "totals": by_pile(play.totals),
        "bettors": play.bettors,
        "room": play.room if banker is not None else None,
        "banker": named(coming if banker is None else banker),
        "queue": [named(player) for player in play.applicants[banker is None :][:_QUEUE_SHOWN]],
        "road": play.road,
        "leaders": [{**named(player), "amount": points} for player, points in play.leaders],
    }
