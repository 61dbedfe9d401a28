"""Values to and from the JSON of their columns.

A field that equals its default is left out, so a default is part of the stored format and never changes;
a new field needs one. No stored field is a union of two classes, which would need a tag.
"""

from typing import Generic, TypeVar

from pydantic import ConfigDict, TypeAdapter

from niuniu.game.record import Record
from niuniu.game.table import Table
from niuniu.store.rows import Carried, Prefs, Profile

T = TypeVar("T")


class Unreadable(Exception):
    """Says where the stored value is wrong, and never what it holds: that may be a live seed."""


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._name = kind.__name__
        # Wrapped in a tuple, as only then does a standard dataclass take a config.
        self._adapter: TypeAdapter[tuple[T]] = TypeAdapter(
            tuple[kind],  # type: ignore[valid-type, arg-type]
            config=ConfigDict(hide_input_in_errors=True),
        )

    def dump(self, value: T) -> str:
        return self._adapter.dump_json((value,), exclude_defaults=True)[1:-1].decode()

    def load(self, text: str) -> T:
        try:
            return self._adapter.validate_json(f"[{text}]")[0]
        except ValueError as error:
            raise Unreadable(f"a stored {self._name} is damaged: {error}") from None


TABLE = Codec(Table)
RECORD = Codec(Record)
PROFILE = Codec(Profile)
PREFS = Codec(Prefs)
CARRIED = Codec(Carried)
