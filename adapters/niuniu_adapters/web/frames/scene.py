"""A channel as the feed last told of it, and each page's frame of that.

What the pages share is put into JSON once for each language, and a result only once for its whole round.
"""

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
        self._table: Snapshot | None = None
        self._result: Record | None = None
        self._tally: FinalTally | None = None
        self._viewers: dict[PlayerId, Member] = {}
        self._names: dict[PlayerId, Identity] = {}
        self._online: Set[PlayerId] | None = None
        self._worded: dict[str, _Worded] = {}

    def follow(self, update: TableUpdate, viewers: Set[PlayerId]) -> None:
        table, members = update.after, update.members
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
        self._community, self._revision = update.community, update.revision
        self._table, self._result, self._tally = table, result, tally

    def set_online(self, players: Set[PlayerId]) -> None:
        self._online = players
        for worded in self._worded.values():
            worded.table = None

    def localizer(self, language: str) -> Localizer:
        return self._in(language).loc

    def _in(self, language: str) -> _Worded:
        if language not in self._worded:
            platform = platform_of(self._community.key)
            self._worded[language] = _Worded(Localizer(language, names=self._names, platform=platform))
        return self._worded[language]

    def frame_for(self, page: Page) -> bytes | None:
        table, viewer, now = self._table, page.viewer, self._clock.now()
        member = None if viewer.public else self._viewers[viewer.player]
        if member:
            page.language = self._browsers.language(self._community, member.prefs.language)
        worded = self._in(page.language)
        status = table.public.status if table else None
        own = {
            "type": "table",
            "round": table.round if table else None,
            "phase": None if table is None else "result" if table.phase is Phase.PAUSE else table.phase.value,
            "seconds": status.seconds if status else None,
            "language": page.language,
            **(self._own(worded.loc, page, member, now) if member else {"me": None, **NO_PART}),
        }
        result = self._result_json(worded, viewer.player if member else None)
        content = b'%b,"table":%b,"result":%b,"tally":%b' % (
            to_json(own)[1:-1],
            self._table_json(worded),
            result,
            self._tally_json(worded),
        )
        deadline = table.deadline if table and table.phase is not Phase.WAITING else None
        if (fingerprint := hash((content, deadline))) == page.last_content:
            return None
        moment = (table.round, table.phase) if table else None
        page.last_content, page.sent = (
            fingerprint,
            page.sent if page.sent[0] == moment else (moment, self._revision),
        )
        left = to_json(None if deadline is None else round(max(0, deadline - now), 2))
        return b'{"revision":%d,"seconds_left":%b,%b}' % (self._revision, left, content)

    def _own(self, loc: Localizer, page: Page, member: Member, now: float) -> Json:
        table, player, moderator = self._table, page.viewer.player, page.viewer.moderator
        me = {
            "id": player,
            "name": member.identity.name,
            "chips": member.wallet.balance,
            "moderator": moderator,
        }
        if table is None:
            return {"me": me, **NO_PART, "moves": moves_json(_OPENINGS)}
        view = table.view_of(player, member)
        return {"me": me, **own_json(loc, view, table.offers(view, member, now, moderator))}

    def _table_json(self, worded: _Worded) -> bytes:
        if worded.table is None:
            table = self._table
            worded.table = to_json(
                table and table_json(worded.loc, table.public, table.members, self._online)
            )
        return worded.table

    def _result_json(self, worded: _Worded, viewer: PlayerId | None) -> bytes:
        if self._result is None:
            return b"null"
        if worded.result is None:
            result = Result(worded.loc, self._result)
            worded.result = result, to_json(result.public())[:-1]
        result, public = worded.result
        return b'%b,"mine":%b}' % (public, to_json(viewer and result.own(viewer)))

    def _tally_json(self, worded: _Worded) -> bytes:
        if worded.tally is None:
            worded.tally = to_json(self._tally and tally_json(worded.loc, self._tally))
        return worded.tally
