"""Values to and from the JSON of their columns, under the names that `formats` declares.

A field that equals its default is left out, so a default is part of the stored format and never changes;
a new field needs one.
"""

import json
from typing import Any, Generic, TypeVar

from pydantic import ConfigDict, TypeAdapter, with_config

from niuniu.game.hundred.state import Piles
from niuniu.game.record import Record
from niuniu.game.seated.state import Seats
from niuniu.game.table import Table
from niuniu.game.tally import FinalTally
from niuniu.model.plans import Errand, Plans
from niuniu.store.formats import GAME_NAMES, PLAN_NAMES, count_attendance, tag_release_1_table
from niuniu.store.rows import PEOPLE_NAMES, Prefs, Profile, Tombstone

T = TypeVar("T")

STORED_NAMES = GAME_NAMES | PEOPLE_NAMES | PLAN_NAMES


class Unreadable(Exception):
    """Says where the stored value is wrong, and never what it holds: that may be a live seed."""


def _declare(stored_class: type, names: str) -> None:
    stored_as = {entry.partition("=")[0]: entry.rpartition("=")[2] for entry in names.split()}
    config = ConfigDict(alias_generator=stored_as.__getitem__, extra="forbid", hide_input_in_errors=True)
    with_config(config)(stored_class)


for _class, _names in STORED_NAMES.items():
    _declare(_class, _names)


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._name = kind.__name__
        self._adapter = TypeAdapter(kind)

    def dump(self, value: T) -> str:
        return self._adapter.dump_json(value, by_alias=True, exclude_defaults=True).decode()

    def load(self, text: str) -> T:
        try:
            return self._adapter.validate_json(text)
        except ValueError as error:
            raise Unreadable(f"a stored {self._name} is damaged: {error}") from None


class TableCodec:
    """A table is stored as `{tag: table}`, since pydantic may silently load the wrong one of a bare union."""

    def __init__(self) -> None:
        self._tags: dict[type, str] = {Seats: "seats", Piles: "piles"}
        self._codecs: dict[str, Codec[Any]] = {"seats": Codec(Table[Seats]), "piles": Codec(Table[Piles])}

    def dump(self, table: Table) -> str:
        tag = self._tags[type(table.play)]
        return f'{{"{tag}":{self._codecs[tag].dump(table)}}}'

    def load(self, text: str) -> Table:
        try:
            stored = json.loads(text)
            [(tag, inner)] = (tag_release_1_table(stored) if "rules" in stored else stored).items()
            codec = self._codecs[tag]
            count_attendance(inner)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise Unreadable("a stored Table is damaged: it is not a table of a known family") from None
        table: Table = codec.load(json.dumps(inner))
        return table


TABLE = TableCodec()
TALLY = Codec(FinalTally)
RECORD = Codec(Record)
PLANS = Codec(Plans)
ERRAND = Codec(Errand)
PROFILE = Codec(Profile)
PREFS = Codec(Prefs)
TOMBSTONE = Codec(Tombstone)
