"""What a platform changes about the table's message."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Capabilities:
    ephemeral: bool = True
    """Whether everyone is sure to see a panel in the group. If not, the table has buttons to pick cards."""
    dm_link: str = ""
    reminders: bool = True
    """Whether people are elsewhere between tables, and so can be called to the next."""
