"""What is stored, besides tables and records."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import NamedTuple

from niuniu.economy.allowance import Allowance
from niuniu.economy.standing import Standing
from niuniu.economy.wallet import Cause, Wallet
from niuniu.game.hands import Kind
from niuniu.game.payout import Pile
from niuniu.game.record import Record
from niuniu.game.settings import Value
from niuniu.game.table import Table
from niuniu.game.tally import FinalTally
from niuniu.model.ids import ROBOT_KEYS, CommunityId, Identity, PlayerId, PostKey, RoundId, TableKey
from niuniu.model.plans import Errand, ModLogEntry, Plans
from niuniu.store.access import AccessChanges

FOREVER = 1e12
SET_ASIDE = "~"
"""Follows the key of a community that another has displaced, and is followed by its id."""
EVERYWHERE = CommunityId(0)
_UNUSED_ALLOWANCE, _NO_STANDING = Allowance(), Standing()


@dataclass(frozen=True, slots=True)
class Community:
    id: CommunityId
    key: str
    name: str
    language: str
    """The language of whoever first used the bot there."""
    former_key: str | None = None
    settings: dict[str, Value] = field(default_factory=dict)
    disabled: tuple[str, ...] = ()
    """Channels where the game is off, or `*` for all."""
    mint: int = 0
    house: int = 0
    removed_at: float | None = None
    """When the bot was removed from it; None while the bot is a member."""
    season: int = 1
    enabled: tuple[str, ...] = ()
    """Channels where the game is on although it is off in their parent, or in all."""
    parents: dict[str, str] = field(default_factory=dict)
    """The parent of each thread that has a table, so that disabling the parent can close it."""
    plans: Plans = field(default_factory=Plans)

    @property
    def is_new(self) -> bool:
        """Whether nobody has had chips here yet."""
        return not self.mint

    @property
    def chat(self) -> str:
        """The key to which messages go. A community that was set aside keeps its chat, though not its key."""
        return self.key.partition(SET_ASIDE)[0]


COMMUNITY_COLUMNS = tuple(it.name for it in fields(Community))
"""Each field has the column of its own name, so renaming one takes a migration."""
COMMUNITY_JSON = frozenset({"settings", "disabled", "enabled", "parents"})


class DmStatus(StrEnum):
    UNKNOWN = "unknown"
    OPEN = "open"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Prefs:
    """What is kept about a person across communities."""

    language: str = ""
    dm_status: DmStatus = DmStatus.UNKNOWN
    dm_channel: str = ""
    closed_at: float = 0
    invited: bool = False
    told: bool = False
    """Has been told how to get their hands by DM."""
    break_until: float = 0
    hands: str = ""
    """Where their panel is: `both`, `dm` or `here`. Empty follows the community's setting."""
    auto_arrange: bool = False


@dataclass(frozen=True, slots=True)
class Profile:
    allowance: Allowance = _UNUSED_ALLOWANCE
    barred_until: float = 0
    fled_until: float = 0
    rounds: int = 0
    wins: int = 0
    best: Kind | None = None
    chip: int = 0
    last_bets: tuple[tuple[Pile | None, int], ...] = ()
    forgetting: bool = False
    """Asked to be forgotten, and will be once their holds end."""
    seen_at: float = 0
    """When they last acted in the group, which proves that they were a member then."""
    gone: bool = False
    """Known to have left the group, and not seen there since."""
    wants_call: bool = False
    """Asked for a DM when a table opens in this community."""
    called_at: float = 0
    handle: str = ""
    """Their @username, in lower case and without the @."""
    standing: Standing = _NO_STANDING
    gift_notice: tuple[PlayerId, float] | None = None
    """Whose gift they were last told of, and when."""


class Player(NamedTuple):
    id: PlayerId
    community: CommunityId
    key: str | None
    name: str
    wallet: Wallet
    profile: Profile

    @property
    def robot(self) -> bool:
        return self.key in ROBOT_KEYS

    @property
    def listed(self) -> bool:
        """Whether this is a person who has played and is still here. Boards also leave out the barred."""
        profile = self.profile
        played = bool(profile.standing.season or profile.standing.match_wins)
        return played and self.key is not None and not self.robot and not profile.gone

    @property
    def identity(self) -> Identity:
        return Identity(self.key, self.name)


@dataclass(frozen=True, slots=True)
class Tombstone:
    """What outlives `forgetme` under a keyed hash, so that it resets no limit."""

    at: float
    profile: Profile = field(default_factory=Profile)
    """The limits that are carried over in one community."""
    break_until: float = 0
    """Set only on the tombstone for `EVERYWHERE`, since a break holds in every community."""


PEOPLE_NAMES: dict[type, str] = {
    Profile: "allowance barred_until fled_until rounds wins best chip last_bets forgetting "
    "seen_at gone wants_call called_at handle standing gift_notice",
    Standing: "winnings season season_winnings biggest_win streak longest_streak match_wins",
    Allowance: "daily_at gifts",
    Prefs: "language dm_status=inbox dm_channel=inbox_id closed_at invited told break_until "
    "hands auto_arrange",
    Tombstone: "at profile break_until",
}
"""The stored names of these classes' fields, written as in `formats`."""


@dataclass(frozen=True, slots=True)
class Entry:
    community: CommunityId
    account: PlayerId
    cause: Cause
    round: RoundId | None
    chips: int
    at: float


@dataclass(frozen=True, slots=True)
class Season:
    """A season that has ended."""

    community: CommunityId
    number: int
    ended_at: float
    podium: tuple[tuple[PlayerId, int], ...]
    """The first three, with their winnings."""


class Checkpoint(NamedTuple):
    """A player's lifetime winnings before a round. The first of each hour is kept, for `top week`."""

    player: PlayerId
    hour: int
    winnings: int


class PanelKey(NamedTuple):
    table: TableKey
    player: PlayerId
    ephemeral: bool


@dataclass(frozen=True, slots=True)
class StoredPanel:
    """The message that is a player's panel in one place."""

    message: str
    image: str = ""
    dm_channel: str = ""


@dataclass(frozen=True, slots=True)
class Posted:
    """A message that is kept up to date. One whose round is over is still owed its last edit."""

    key: PostKey
    table: TableKey
    message: str = ""
    """The platform's id for the message; empty until it has been sent."""
    image: str = ""
    dm_channel: str = ""


@dataclass(slots=True)
class Changes:
    """Everything that one commit writes. None deletes."""

    communities: list[Community] = field(default_factory=list)
    prefs: dict[str, Prefs | None] = field(default_factory=dict)
    players: list[Player] = field(default_factory=list)
    holds: list[tuple[PlayerId, RoundId, int]] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    tables: dict[TableKey, Table | None] = field(default_factory=dict)
    records: list[tuple[TableKey, Record]] = field(default_factory=list)
    tallies: list[tuple[TableKey, FinalTally]] = field(default_factory=list)
    owed: list[Posted] = field(default_factory=list)
    posts: dict[PostKey, Posted | None] = field(default_factory=dict)
    unposted: list[CommunityId] = field(default_factory=list)
    """Communities whose messages in the group are no longer where we left them."""
    requests: list[tuple[int, float]] = field(default_factory=list)
    mod_log: list[ModLogEntry] = field(default_factory=list)
    errands: dict[str, Errand | None] = field(default_factory=dict)
    tombstones: dict[str, Tombstone | None] = field(default_factory=dict)
    heartbeats: dict[str, float] = field(default_factory=dict)
    seasons: list[Season] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    panels: dict[PanelKey, StoredPanel | None] = field(default_factory=dict)
    status: str | None = None
    """The JSON that `niuniu status` reads."""
    prune_at: float | None = None
    access: AccessChanges = field(default_factory=AccessChanges)
    erasures: list[tuple[str, list[str]]] = field(default_factory=list)
    """The statements that erase rooms in which nobody played."""
