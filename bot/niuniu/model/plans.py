"""What a community has arranged for later, and what its chat is still owed."""

from dataclasses import dataclass, field

from niuniu.model.clock import MINUTE
from niuniu.model.ids import CommunityId, PlayerId
from niuniu.model.weekly import Weekly

NOTICE_SECONDS = 10 * MINUTE
"""How long before its time a scheduled match is announced."""
LATEST_SECONDS = 15 * MINUTE
"""How long after its time it may still begin."""


@dataclass(frozen=True, slots=True)
class ScheduledMatch:
    mode: str
    rounds: int


@dataclass(frozen=True, slots=True)
class Schedule:
    number: int
    channel: str
    when: Weekly
    match: ScheduledMatch
    next_at: float
    """By the wall clock. `announced` and `opened` are about this time."""
    parent: str = ""
    """The channel above its own, if that is a thread."""
    announced: bool = False
    opened: bool = False
    """Its table opened with the announcement, since no other was in the way."""

    @property
    def due_at(self) -> float:
        return self.next_at if self.announced else self.next_at - NOTICE_SECONDS


@dataclass(frozen=True, slots=True)
class ComingSeason:
    """A new season that has been confirmed, and waits for the rounds that hold chips."""

    keep: bool
    channel: str
    moderator: PlayerId | None
    at_latest: float


@dataclass(frozen=True, slots=True)
class Plans:
    zone: str = ""
    """The last that a schedule named."""
    schedules: tuple[Schedule, ...] = ()
    season: ComingSeason | None = None
    champions: tuple[tuple[PlayerId, str], ...] = ()
    """Those whom the bot has given a winner's role, each with that role."""

    @property
    def due_at(self) -> float | None:
        """When there is next something to do."""
        times = [schedule.due_at for schedule in self.schedules]
        return min([*times, self.season.at_latest] if self.season else times, default=None)


@dataclass(frozen=True, slots=True)
class Announcement:
    match: ScheduledMatch
    at: float
    zone: str
    table_in_play: bool


@dataclass(frozen=True, slots=True)
class FinalStandings:
    season: int
    scores: tuple[tuple[PlayerId, int], ...]
    chips: int | None
    """What every wallet now holds, or None if they were left alone."""


@dataclass(frozen=True, slots=True)
class ModLogEntry:
    """A line of the moderators' log."""

    community: CommunityId
    at: float
    moderator: PlayerId | None
    """None for an anonymous admin, or for the bot itself."""
    command: str
    target: PlayerId | None = None
    detail: str = ""
    reason: str = ""
    """The moderator's own words, which are erased when the target is forgotten."""


@dataclass(frozen=True, slots=True)
class Errand:
    """Something to post or do on a platform, stored until it is done. Just one of its kinds is set."""

    community: CommunityId
    channel: str
    id: str = field(kw_only=True)
    """Also its message's nonce, so that a platform which has those drops a second try after a crash."""
    announcement: Announcement | None = None
    standings: FinalStandings | None = None
    entry: ModLogEntry | None = None
    greeting: bool = False
    winners: tuple[PlayerId, ...] = ()
    """Those to whom the winner's role passes."""
