"""Holding a table's offers and holds against what `step` and the rulebook really do."""

from niuniu.economy.wallet import Wallet
from niuniu.game import events
from niuniu.game.options import Offer
from niuniu.game.payout import BETTING_PILES, Pile
from niuniu.game.player_view import hints, offers, public_view, viewer_view
from niuniu.game.step import step
from niuniu.model.outcomes import Refusal, Refused
from tests.simulator import rulebook, stored

ROBOTS = tuple(range(13, 22))
_RICH = Wallet(10**9, {})
_BARE = {
    "join": events.Join,
    "leave": events.Leave,
    "deal": events.Deal,
    "away": events.Away,
    "auto": events.Auto,
    "confirm": events.Confirm,
    "bank": events.TakeBank,
    "unbank": events.LeaveBank,
    "no-bull": lambda player: events.Arrange(player, ()),
    "arrange": lambda player: events.Arrange(player, (0, 1, 2)),
}
_EVERY_MOVE = [
    *map(Offer, (*_BARE, "finish", "pause", "setup", "back", "repeat")),
    *(Offer("bid", str(times)) for times in range(5)),
    *(Offer("seats", str(count)) for count in (2, 5, 10)),
    Offer("bet", "push"),
    Offer("robot", "add"),
    Offer("robot", "remove"),
]


def move_of(offer, table, player, moderator, last_bets):
    match (offer.command, *offer.text.split()):
        case "bet", "push":
            return events.PushBet(player)
        case "bet", *pile, chips:
            return events.Bet(player, ((Pile(*pile) if pile else None, int(chips)),))
        case ("back",):
            backable = public_view(table).options.backs or viewer_view(table, player, _RICH).options.backs
            return events.Back(player, next(iter(backable), 2), 1)
        case ("repeat",) if table.match and player in table.line and player in table.match.last_backings:
            last = table.match.last_backings[player]
            return events.Back(player, last.backs, last.chips)
        case ("pause",):
            return events.Pause(player, by_moderator=moderator)
        case ("setup",):
            return events.Setup(
                player, pace="brisk" if table.pace == "relaxed" else "relaxed", by_moderator=moderator
            )
        case ("repeat",):
            return events.Bet(player, last_bets)
        case "bid", times:
            return events.Bid(player, int(times))
        case "seats", count:
            return events.SetSeats(player, int(count))
        case "robot", action:
            return events.AddRobot(player, ROBOTS) if action == "add" else events.RemoveRobot(player)
        case "match", rounds:
            return events.StartMatch(player, int(rounds), by_moderator=moderator)
        case ("finish",):
            return events.Finish(player, by_moderator=moderator)
    return _BARE[offer.command](player)


def check_offers(table, world, player, moderator):
    """Each offered move is accepted, and each move that is accepted and does something was offered."""
    view = viewer_view(table, player, world.wallet(player))
    last_bets = ((Pile.EAST, 70), (Pile.WEST, 10)) if table.mode.piles else ((None, 70),)
    offered = offers(table, view, world.now, moderator, last_bets)

    def result(offer):
        try:
            made = step(table, move_of(offer, table, player, moderator, last_bets), world)
            return (
                made.outcome.code if made.outcome and isinstance(made.outcome.code, Refusal) else made.table
            )
        except Refused as refused:
            return refused.reason

    for offer in offered:
        after = result(offer)  # Only the coordinator knows what the unseated robots own.
        assert not isinstance(after, Refusal) or after is Refusal.NO_ROBOT_FREE, (offer, after)
    if player in table.away:  # Any move brings them back, and so opens others.
        assert Offer("join") in offered
        return
    bet_deals = (
        table.phase == "waiting" and len(table.play.seated) == table.seat_limit and Offer("deal") in offered
    )
    rematch = Offer("match", str(table.last_match_rounds or table.rules.match_rounds))
    for offer in {*_EVERY_MOVE, rematch} - {*offered}:
        if bet_deals and offer.command in ("bet", "bid", "repeat"):
            continue
        after = result(offer)
        assert isinstance(after, Refusal) or (after and public_view(after) == public_view(table)), offer

    options, low = view.options, table.rules.min_bet
    piles = zip(BETTING_PILES, options.piles or [0] * 4, strict=True)
    ranges = {pile: range(low, most + 1) for pile, most in piles} if table.mode.piles else {"": options.bets}
    for pile, bets in () if bet_deals else ranges.items():
        for chips in {low, bets.start - 1, bets.start, bets.stop - 1, bets.stop}:
            accepted = not isinstance(result(Offer("bet", f"{pile} {chips}")), Refusal)
            assert accepted == (chips in bets), (pile, chips, bets)

    assert len(hints(view)) == (10 if options.declare else 0)
    for hint in hints(view):
        assert hint.kind == rulebook.arranged(view.cards, hint.bull, table.rules.mode).kind


def worst_losses(table):
    """What each could lose if the round ran out now and every hand against them paid the top."""
    top, bets, banker = max(table.rules.pays.values()), stored.bets(table), table.play.banker
    playing = [who for who in stored.participants(table) if not who.out]
    least, others = table.rules.min_bet, len(playing) - 1
    if table.phase == "bidding":
        rivals_bid = [max(who.bid or 1 for who in playing)] * len(playing)
        as_banker = [(who.bid or 0) * others for who in playing]
        return {
            who.player: least * top * max(pair)
            for who, *pair in zip(playing, rivals_bid, as_banker, strict=True)
        }
    if table.rules.mode == "supreme":
        bets = {(who.player, None): who.bet or least for who in playing if who.player != banker}
    times = top * stored.winning_bid(table) * (others if table.rules.mode == "free-for-all" else 1)
    losses = {banker: sum(bets.values()) * times} if banker else {}
    for (player, _), chips in bets.items():
        losses[player] = losses.get(player, 0) + chips * times
    return losses
