"""A player's card, the lines of their ledger, and word of a gift."""

from collections.abc import Sequence
from dataclasses import dataclass

from niuniu.commands.standings import WITH_ROUNDS, WITHOUT_ROUNDS
from niuniu.economy.standing import Board, Place, Standing
from niuniu.economy.wallet import Cause, StatementLine, Wallet
from niuniu.game.hands import Kind
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Code, Term, Wait, Who
from niuniu.model.screen import Button, Colour, Line, Screen, Span
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, bold, button, joined
from niuniu.views.standings import score

STATEMENT_PAGE = 10
_OTHERS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class PlayerCard:
    """What anyone in the community may see of a player."""

    player: PlayerId
    wallet: Wallet
    """With its holds only on their own card."""
    rounds: int
    wins: int
    best: Kind | None
    standing: Standing
    season: int
    place: tuple[Place, int] | None
    """Their place this season, and how many are on the board."""


def card_lines(loc: Localizer, card: PlayerCard) -> list[Line]:
    wallet, standing = card.wallet, card.standing
    lines = [loc.line("card-chips", name=Who(card.player), chips=wallet.balance)]
    if wallet.held:
        lines.append(loc.line("balance-held", held=wallet.held, free=wallet.free))
    if card.place:
        place, size = card.place
        net = score(loc, Board.SEASON, place)
        lines.append(loc.line("card-season", season=card.season, rank=place.rank, count=size, score=net))
    elif standing.season != card.season:
        lines.append(loc.line("card-unplaced", season=card.season))
    if card.rounds:
        best = loc.line("balance-best", kind=Term(f"kind-{card.best}")) if card.best else ()
        lines.append(joined([loc.line("balance-rounds", rounds=card.rounds, wins=card.wins), best], " · "))
    if standing.biggest_win:
        lines.append(loc.line("card-biggest", chips=standing.biggest_win, streak=standing.longest_streak))
    if standing.match_wins:
        lines.append(loc.line("card-matches", count=standing.match_wins))
    return lines


def recent_gift_line(loc: Localizer, gift: StatementLine, now: float) -> Line:
    return loc.line("card-gift", giver=Who(gift.others[0]), chips=gift.chips, ago=Wait(now - gift.at))


def daily_button(loc: Localizer, chips: int, player: PlayerId) -> Button:
    return button(loc.text("button-daily", chips=chips), "daily", "", Colour.GREEN, owner=player)


def private_gift_screen(loc: Localizer, giver: PlayerId, chips: int, group: str, balance: int) -> Screen:
    return Screen((loc.line("gift-private", giver=Who(giver), chips=chips, group=group, balance=balance),))


def public_gift_screen(loc: Localizer, giver: PlayerId, taker: PlayerId, chips: int, notify: bool) -> Screen:
    name = loc.mention(taker) if notify else loc.name(taker)
    return Screen((loc.line("gift-public", giver=Who(giver), name=name, chips=chips),))


@dataclass(frozen=True, slots=True)
class Statement:
    player: PlayerId
    balance: int
    barred_for: float
    """Seconds; infinite for a bar with no end."""
    with_rounds: bool
    number: int
    lines: Sequence[StatementLine]
    """One more than a page, if there is another page."""


def statement_button(
    loc: Localizer, label: str, player: PlayerId, with_rounds: bool, number: int, owner: int
) -> Button:
    text = f"#{player} {WITH_ROUNDS if with_rounds else WITHOUT_ROUNDS} {number}"
    return button(loc.text(label), "history", text, owner=owner)


def _statement_line(loc: Localizer, line: StatementLine, now: float) -> Line:
    direction = "" if line.cause is Cause.ROUND else "-in" if line.chips > 0 else "-out"
    more = Span("…") if len(line.others) > _OTHERS_SHOWN else ()
    names = joined([*map(loc.name, line.others[:_OTHERS_SHOWN]), more], ", ")
    what = loc.line(f"ledger-{line.cause}{direction}", names=names, round=Code(line.round or ""))
    return loc.line("ledger-row", net=bold(loc.signed(line.chips)), what=what, ago=Wait(now - line.at))


def statement_screen(loc: Localizer, statement: Statement, now: float, owner: int) -> Screen:
    player, with_rounds, number = statement.player, statement.with_rounds, statement.number
    lines = [loc.line("ledger-title", name=Who(player), chips=statement.balance, page=number)]
    if statement.barred_for == float("inf"):
        lines.append(loc.line("ledger-barred"))
    elif statement.barred_for > 0:
        lines.append(loc.line("ledger-barred-until", wait=Wait(statement.barred_for)))
    rows = [_statement_line(loc, line, now) for line in statement.lines[:STATEMENT_PAGE]]
    targets = [("button-previous", with_rounds, number - 1)] if number > 1 else []
    if len(statement.lines) > STATEMENT_PAGE:
        targets.append(("button-next", with_rounds, number + 1))
    targets.append(("button-ledger" if with_rounds else "button-everything", not with_rounds, 1))
    buttons = [statement_button(loc, label, player, rounds, to, owner) for label, rounds, to in targets]
    return Screen((*lines, *(rows or [loc.line("page-empty")])), widgets.rows(buttons), Colour.GREY)
