"""Wallets, the leaderboard, bets so far, the road, and proof of a round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from niuniu.economy.wallet import Wallet
from niuniu.game.hands import Kind
from niuniu.game.modes import BETTING_PILES
from niuniu.game.record import Record
from niuniu.game.shuffle import commitment
from niuniu.model.ids import PlayerId
from niuniu.model.notes import Code, Term, Wait, Who
from niuniu.model.picture import Road, RoadPicture
from niuniu.model.screen import Answer, Colour, File, Line, Reply, Screen, Span
from niuniu.views import parts
from niuniu.views.pen import Pen, button, joined

TOP_PAGE = 10
_CUTS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Standing:
    wallet: Wallet
    rank: int
    rounds: int
    wins: int
    best: Kind | None
    daily_chips: int
    daily_wait: float
    broke: bool


def balance_reply(pen: Pen, player: PlayerId, me: Standing) -> Reply:
    lines = [pen.line("balance", name=Who(player), chips=me.wallet.balance, rank=me.rank)]
    if me.wallet.held:
        lines.append(pen.line("balance-held", held=me.wallet.held, free=me.wallet.free))
    if me.rounds:
        best = pen.line("balance-best", kind=parts.kind_term(me.best)) if me.best else ()
        lines.append(joined([pen.line("balance-rounds", rounds=me.rounds, wins=me.wins), best], " · "))
    if me.broke:
        lines.append(way_back(pen, me.daily_chips, me.daily_wait))
    due = me.daily_chips and not me.daily_wait
    daily = (
        [button(pen.text("button-daily", chips=me.daily_chips), "daily", "", Colour.GREEN, owner=player)]
        if due
        else []
    )
    return parts.answer(Answer.INFO, *lines, buttons=parts.rows(daily))


def way_back(pen: Pen, daily_chips: int, daily_wait: float) -> Line:
    if not daily_chips:
        return pen.line("broke-ask")
    return (
        pen.line("broke-wait", wait=Wait(daily_wait))
        if daily_wait
        else pen.line("broke-daily", chips=daily_chips)
    )


def top_screen(
    pen: Pen, rows: Sequence[tuple[PlayerId, int]], number: int, mine: tuple[PlayerId, int, int] | None
) -> Screen:
    """`rows` may hold one more than a page. `mine` is the asker, their rank and their chips."""
    lines = [pen.line("top-title")]
    for rank, (player, chips) in enumerate(rows[:TOP_PAGE], (number - 1) * TOP_PAGE + 1):
        lines.append(pen.line("top-row", rank=rank, name=Who(player), chips=chips))
    if not rows:
        lines.append(pen.line("page-empty"))
    if mine:
        lines += [(), pen.line("balance", name=Who(mine[0]), rank=mine[1], chips=mine[2])]
    buttons = parts.pager(pen, "top", number, len(rows) > TOP_PAGE, mine[0] if mine else 0)
    return Screen(tuple(lines), parts.rows(buttons), Colour.GOLD)


def bets_reply(pen: Pen, totals: tuple[int, ...], free: int) -> Reply:
    if not any(totals):
        return parts.answer(Answer.INFO, pen.line("bets-none"))
    return parts.answer(
        Answer.INFO, *placed_reply(pen.language, totals).screen.lines, pen.line("bets-free", free=free)
    )


@lru_cache(maxsize=1024)
def placed_reply(language: str, totals: tuple[int, ...]) -> Reply:
    """Cached, because a crowd taps the same few chips and piles."""
    pen = Pen(language)
    piles = (
        pen.line("hundred-pile", pile=Term(f"pile-{pile}"), chips=chips)
        for pile, chips in zip(BETTING_PILES, totals, strict=True)
        if chips
    )
    return parts.answer(Answer.DONE, pen.line("bets-mine", piles=joined(piles, " · ")))


def road_reply(pen: Pen, road: Road) -> Reply:
    if not road:
        return parts.answer(Answer.INFO, pen.line("road-empty"))
    lines = [pen.line("road-title")]
    for i, pile in enumerate(BETTING_PILES):
        beads = "".join("●" if beads[i] else "×" for beads in road)
        lines.append(pen.line("road-row", pile=Term(f"pile-{pile}"), beads=Span(beads)))
    screen = Screen(tuple(lines), colour=Colour.GREEN)
    picture = RoadPicture(pen.script, road)
    return Reply(
        Answer.INFO,
        parts.illustrated(pen, screen, picture, pen.text("alt-road")),
        parts.brief(lines),
    )


def verify_reply(pen: Pen, record: Record, document: bytes) -> Reply:
    round_id, sealed, seed = Code(record.round), Code(commitment(record.seed)), Code(record.seed)
    cuts = joined(pen.line("quoted", text=word) for word in record.cuts[-_CUTS_SHOWN:])
    lines = (
        *pen.lines("verify", round=round_id, commitment=sealed, seed=seed),
        pen.line("table-cuts", count=len(record.cuts), words=cuts) if cuts else pen.line("verify-no-cuts"),
        pen.line("verify-how", command=Code(f"niuniu verify {record.round}.json")),
    )
    screen = Screen(lines, colour=Colour.GREY, file=File(f"{record.round}.json", document))
    brief = parts.brief(pen.lines("verify-brief", round=round_id, commitment=sealed, seed=seed))
    return Reply(Answer.INFO, screen, brief)
