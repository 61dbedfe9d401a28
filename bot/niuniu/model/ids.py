"""Internal ids, and the keys that tie them to a platform.

A *key* is `platform:id`, as in `telegram:42`. Only the store's mapping rows hold keys; tables, records and
the ledger hold the internal ids below.
"""

from typing import NamedTuple, NewType

CommunityId = NewType("CommunityId", int)
PlayerId = NewType("PlayerId", int)
"""One person's wallet in one community."""
RoundId = NewType("RoundId", str)

HOUSE = PlayerId(0)
MINT = PlayerId(-1)

WEB = "web"
"""The platform of rooms and their guests, which have no chat."""
ROBOT_KEYS = tuple(f"robot:{number}" for number in range(1, 10))


class TableKey(NamedTuple):
    community: CommunityId
    channel: str


class PostKey(NamedTuple):
    """One message that we keep up to date: a round's table, or one player's hand in it."""

    round: RoundId
    viewer: PlayerId | None = None


class Identity(NamedTuple):
    """What the mapping holds for a player. The key is None once they are forgotten."""

    key: str | None
    name: str


def platform_of(key: str) -> str:
    return key.partition(":")[0]


def native_id(key: str) -> str:
    """The id that the platform itself uses."""
    return key.partition(":")[2]
