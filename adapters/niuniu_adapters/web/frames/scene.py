"""A channel as the feed last told of it, and each page's frame of that.

What the pages share is put into JSON once for each language, and a result only once for its whole round.
"""

import math
from collections.abc import Set
from dataclasses import dataclass

from pydantic_core import to_json

from niuniu.app.browsers import Browsers
from niuniu.coordinator.feed import TableUpdate
from niuniu.coordinator.snapshot import Member, Snapshot
from niuniu.game.options import Offer
from niuniu.game.record import Record
from niuniu.game.table import Phase
from niuniu.game.tally import FinalTally
from niuniu.model.clock import Clock
from niuniu.model.ids import Identity, PlayerId, platform_of
from niuniu.store.rows import Community
from niuniu.views.localizer import Localizer
from niuniu_adapters.web.frames.hands import Json
from niuniu_adapters.web.frames.own import NO_PART, moves_json, own_json
from niuniu_adapters.web.frames.results import Result, tally_json
from niuniu_adapters.web.frames.table import table_json
from niuniu_adapters.web.page import Page

_OPENINGS = (Offer("join"), Offer("setup"))
"""The moves where no table is open."""


def _fields(part: Json) -> bytes:
    """As JSON without its braces, to be joined with the frame's other parts."""
    return to_json(part)[1:-1]


_BIG_SCREEN = _fields({"me": None, **NO_PART})


@dataclass(slots=True)
class _Worded:
    """The shared parts in one language, each made when it is first needed."""

    loc: Localizer
    table: bytes | None = None
    result: tuple[Result, bytes] | None = None
    tally: bytes | None = None


class Scene:
    _community: Community

    def __init__(self, browsers: Browsers, clock: Clock) -> None:
        self._browsers = browsers
        self._clock = clock
        self._revision = 0
        self._edition = 0
        """It rises whenever a frame may say something new, the clock apart."""
        self._table: Snapshot | None = None
        self._result: Record | None = None
        self._tally: FinalTally | None = None
        self._viewers: dict[PlayerId, Member] = {}
        self._names: dict[PlayerId, Identity] = {}
        self._online: Set[PlayerId] | None = None
        self._worded: dict[str, _Worded] = {}

    def follow(self, update: TableUpdate, viewers: Set[PlayerId]) -> None:
        table, members = update.after, update.members
        self._revision = update.revision
        if (
            table
            and self._table
            and not update.changed
            and members is self._table.members
            and update.community == self._community
        ):
            self._table = table  # Only its clock has started, and the frames' other parts stand.
            self._viewers |= {player: members[player] for player in viewers & members.keys()}
            return
        self._edition += 1
        # A table that has closed stays on show, by its last result and tally, until another opens.
        result = table.result if table else update.records[-1] if update.records else self._result
        tally = table.tally if table else update.tallies[0] if update.tallies else self._tally
        names = {player: member.identity for player, member in members.items()}
        if not names.items() <= self._names.items():
            self._names, self._worded = names if table else self._names | names, {}
        for worded in self._worded.values():
            worded.table = None
            worded.result = worded.result if result is self._result else None
            worded.tally = worded.tally if tally is self._tally else None
        self._viewers = {it: known for it in viewers if (known := members.get(it) or self._viewers.get(it))}
        self._community = update.community
        self._table, self._result, self._tally = table, result, tally

    def set_online(self, players: Set[PlayerId]) -> None:
        self._online = players
        self.outdate()

    def outdate(self) -> None:
        self._edition += 1
        for worded in self._worded.values():
            worded.table = None

    def localizer(self, language: str) -> Localizer:
        return self._in(language).loc

    def _in(self, language: str) -> _Worded:
        if language not in self._worded:
            platform = platform_of(self._community.key)
            self._worded[language] = _Worded(Localizer(language, names=self._names, platform=platform))
        return self._worded[language]

    def frame_for(self, page: Page, clock_runs: bool) -> bytes | None:
        table, now = self._table, self._clock.now()
        content = page.content[1] if page.content[0] == self._edition else self._content(page, now)
        deadline = table.deadline if table and clock_runs and table.phase is not Phase.WAITING else None
        unchanged = (content, deadline) == page.content[1:]
        page.content = self._edition, content, deadline
        if unchanged:
            return None
        if page.sent[0] != (moment := (table.round, table.phase) if table else None):
            page.sent = moment, self._revision
        left = b"null" if deadline is None else b"%.2f" % max(0, deadline - now)
        return b'{"revision":%d,"seconds_left":%b,%b}' % (self._revision, left, content)

    def _content(self, page: Page, now: float) -> bytes:
        player = None if page.viewer.public else page.viewer.player
        if member := self._viewers[player] if player else None:
            page.language = self._browsers.language(self._community, member.prefs.language)
        worded = self._in(page.language)
        own = self._own(worded.loc, page, member, now) if member else _BIG_SCREEN
        finished = self._result_json(worded, player), self._tally_json(worded)
        return b'%b,%b,"result":%b,"tally":%b' % (self._heading(worded), own, *finished)

    def _own(self, loc: Localizer, page: Page, member: Member, now: float) -> bytes:
        """Most moves at a table change nothing that is another's own, so a page keeps its last."""
        table, player, moderator = self._table, page.viewer.player, page.viewer.moderator
        view = table.view_of(player, member) if table else None
        offers = table.offers(view, member, now, moderator) if table and view else _OPENINGS
        if self._let_in_at(player, member) > now:
            offers = tuple(offer for offer in offers if offer.command == "leave")
        if page.own[0] != (basis := (loc.language, member, view, offers)):
            me = {
                "id": player,
                "name": member.identity.name,
                "chips": member.wallet.balance,
                "moderator": moderator,
            }
            own = own_json(loc, view, offers) if view else {**NO_PART, "moves": moves_json(offers)}
            page.own = basis, _fields({"me": me, **own})
        return page.own[1]

    def _let_in_at(self, player: PlayerId, member: Member) -> float:
        """When their break ends or, if they would need a seat, their wait after a free fold."""
        table, until = self._table, member.prefs.break_until
        if member.fled_until > until and not (
            table and (table.public.status.mode.piles or table.has(player))
        ):
            until = member.fled_until
        return until and until - self._clock.skew()

    def offers_change_at(self) -> float:
        """When a frame may next offer other moves, although nothing has been committed."""
        times = [self._table.offers_change_at] if self._table else []
        times += (self._let_in_at(player, member) for player, member in self._viewers.items())
        now = self._clock.now()
        return min((time for time in times if time > now), default=math.inf)

    def _heading(self, worded: _Worded) -> bytes:
        if worded.table is None:
            table, loc = self._table, worded.loc
            heading: Json = {"type": "table", "language": loc.language}
            heading |= dict.fromkeys(("round", "phase", "seconds", "table"))
            if table:
                heading |= {
                    "round": table.round,
                    "phase": "result" if table.phase is Phase.PAUSE else table.phase.value,
                    "seconds": table.public.status.seconds,
                    "table": table_json(loc, table.public, table.members, self._online),
                }
            worded.table = _fields(heading)
        return worded.table

    def _result_json(self, worded: _Worded, viewer: PlayerId | None) -> bytes:
        if self._result is None:
            return b"null"
        if worded.result is None:
            result = Result(worded.loc, self._result)
            worded.result = result, _fields(result.public())
        result, public = worded.result
        return b'{%b,"mine":%b}' % (public, to_json(viewer and result.own(viewer)))

    def _tally_json(self, worded: _Worded) -> bytes:
        if worded.tally is None:
            worded.tally = to_json(self._tally and tally_json(worded.loc, self._tally))
        return worded.tally
