"""Copying a frozen dataclass."""

from typing import Any, TypeVar

T = TypeVar("T")


def changed(value: T, **changes: Any) -> T:
    """As `dataclasses.replace`, which for a table's many fields would be a sixth of the cost of a bet."""
    copy, fields = object.__new__(type(value)), value.__dict__ | changes
    assert len(fields) == len(value.__dict__), changes.keys()
    object.__setattr__(copy, "__dict__", fields)
    return copy
