"""Leaderboards and seasons."""

from collections.abc import Sequence
from dataclasses import dataclass

from niuniu.commands.standings import POST
from niuniu.economy.standing import Board, Place
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Wait, Who
from niuniu.model.screen import Button, Colour, Line, Screen, Span
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, bold, button, joined

BOARD_PAGE = 10
SEASONS_PAGE = 5
_MOST_ROWS, _MOST_ON_A_PODIUM = 15, 8
"""Of a list that keeps all who tie, as many as are sure to fit in a message."""
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True, slots=True)
class BoardPage:
    board: Board
    season: int
    number: int
    places: Sequence[Place]
    """One more than a page, if there is another page."""


@dataclass(frozen=True, slots=True)
class PastSeason:
    number: int
    ago: float
    podium: Sequence[Place]


def score(loc: Localizer, board: Board, place: Place) -> Span:
    is_net = board in (Board.SEASON, Board.WEEK)
    return Span(loc.signed(place.score) if is_net else loc.number(place.score))


def _rows(loc: Localizer, board: Board, places: Sequence[Place]) -> list[Line]:
    rows = [
        loc.line("top-place", rank=place.rank, name=Who(place.player), score=score(loc, board, place))
        for place in places[:_MOST_ROWS]
    ]
    if len(places) > _MOST_ROWS:
        rows.append(loc.line("tally-omitted", count=len(places) - _MOST_ROWS))
    return rows or [loc.line("top-empty")]


def _listing(loc: Localizer, page: BoardPage) -> list[Line]:
    rows = (
        _rows(loc, page.board, page.places[:BOARD_PAGE])
        if page.places or page.number == 1
        else [loc.line("page-empty")]
    )
    return [loc.line(f"top-{page.board}", season=page.season), *rows]


def board_screen(
    loc: Localizer, page: BoardPage, mine: tuple[Place, int] | None, owner: int, *, postable: bool
) -> Screen:
    """`mine` is the asker's place, and how many are on the board."""

    def to(label: str, board: Board, number: int, colour: Colour = Colour.GREY) -> Button:
        return button(loc.text(label), "top", f"{board} {number}", colour, owner=owner)

    lines = _listing(loc, page)
    if mine and mine[0] in page.places[:BOARD_PAGE]:
        row = 1 + page.places.index(mine[0])
        lines[row] = joined([lines[row], Span("👈")])
    elif mine:
        place, size = mine
        lines += [(), loc.line("top-mine", rank=place.rank, count=size, score=score(loc, page.board, place))]
    elif page.places:
        lines += [(), loc.line("top-unplaced")]
    turns = [to("button-previous", page.board, page.number - 1)] if page.number > 1 else []
    if len(page.places) > BOARD_PAGE:
        turns.append(to("button-next", page.board, page.number + 1, Colour.BLUE))
    if postable and page.places:
        turns.append(
            button(loc.text("button-post"), "top", f"{page.board} {page.number} {POST}", owner=owner)
        )
    others = [to(f"board-{board}", board, 1) for board in Board if board is not page.board]
    return Screen(tuple(lines), widgets.rows(turns, others), Colour.GOLD)


def posted_board_screen(loc: Localizer, page: BoardPage, poster: PlayerId) -> Screen:
    return Screen((*_listing(loc, page), (), loc.line("top-posted", name=Who(poster))), colour=Colour.GOLD)


def _podium(loc: Localizer, podium: Sequence[Place]) -> Line:
    def entry(place: Place) -> Line:
        medal = _MEDALS[place.rank] if place.score > 0 else f"{place.rank}."
        return joined([Span(medal), loc.name(place.player), bold(loc.signed(place.score))])

    entries = [*map(entry, podium[:_MOST_ON_A_PODIUM])]
    if len(podium) > _MOST_ON_A_PODIUM:
        entries.append(loc.line("tally-omitted", count=len(podium) - _MOST_ON_A_PODIUM))
    return joined(entries, " · ") or loc.line("season-unplayed")


def seasons_screen(
    loc: Localizer, season: int, leaders: Sequence[Place], past: Sequence[PastSeason], number: int
) -> Screen:
    """`past` may hold one more than a page."""
    lines = [
        loc.line("season-title", season=season),
        *_rows(loc, Board.SEASON, leaders),
        *([()] if past else []),
    ]
    lines += [
        loc.line("season-past", season=it.number, ago=Wait(it.ago), podium=_podium(loc, it.podium))
        for it in past[:SEASONS_PAGE]
    ]
    pager = widgets.pager(loc, "season", number, len(past) > SEASONS_PAGE)
    return Screen(tuple(lines), widgets.rows([*pager, standings_button(loc)]), Colour.GOLD)


def standings_button(loc: Localizer, owner: int = 0) -> Button:
    return button(loc.text("button-standings"), "top", Board.SEASON, owner=owner)


def new_season_question(loc: Localizer, season: int, chips: int | None, owner: int) -> Screen:
    """`chips` is what every wallet will hold, or None if wallets are left alone."""
    keep = chips is None
    lines = loc.lines("season-ask-keep" if keep else "season-ask", season=season, chips=chips or 0)
    text = f"new{' keep' * keep} confirm {season}"
    confirm = button(loc.text("button-new-season", season=season), "season", text, Colour.RED, owner=owner)
    return Screen(
        lines, ((confirm, button(loc.text("button-cancel"), "season", 1, owner=owner)),), Colour.RED
    )


def final_standings_screen(loc: Localizer, season: int, places: Sequence[Place], chips: int | None) -> Screen:
    rows = _rows(loc, Board.SEASON, places) if places else []
    begins = loc.line(
        "season-begins-keep" if chips is None else "season-begins", season=season + 1, chips=chips or 0
    )
    return Screen((loc.line("season-final", season=season), *rows, (), begins), colour=Colour.GOLD)
