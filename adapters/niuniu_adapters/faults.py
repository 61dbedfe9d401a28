"""What a platform adapter tells the host. These texts name the cause and the cure, and never a token."""

from dataclasses import dataclass


class Fatal(Exception):
    """Trying again cannot help."""


class Offline(Exception):
    """Worth trying again later."""


@dataclass(frozen=True, slots=True)
class Report:
    name: str
    notes: tuple[str, ...]
