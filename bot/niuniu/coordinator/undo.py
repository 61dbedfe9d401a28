"""Values that a batch has loaded or changed, with an undo log so that one request can fail alone."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import Final, Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class UndoLog:
    def __init__(self) -> None:
        self.steps: Final[list[Callable[[], object]]] = []
        """What undoes each change so far. Clearing it frees the values that they replaced."""

    def mark(self) -> int:
        return len(self.steps)

    def append(self, items: list[V], item: V) -> None:
        items.append(item)
        self.steps.append(items.pop)

    def roll_back(self, mark: int) -> None:
        while len(self.steps) > mark:
            self.steps.pop()()


class Overlay(Generic[K, V]):
    """Changes laid over a mapping, which is left as it is. None stands for absence."""

    def __init__(self, undo_log: UndoLog, base: Mapping[K, V | None]) -> None:
        self._undo = undo_log.steps
        self._base = base
        self.changed: dict[K, V | None] = {}

    def get(self, key: K) -> V | None:
        return self.changed[key] if key in self.changed else self._base.get(key)

    def __getitem__(self, key: K) -> V:
        value = self.changed[key] if key in self.changed else self._base.get(key)
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: K, value: V | None) -> None:
        if key in self.changed:
            self._undo.append(partial(self.changed.__setitem__, key, self.changed[key]))
        else:
            self._undo.append(partial(self.changed.pop, key))
        self.changed[key] = value


class BatchRows(dict[K, V]):
    """The rows of one kind that a batch has needed, as they are now. Each is fetched once, and None deletes.

    It is a dict for the speed of its reads. Write only by assignment: `pop` and `update` cannot be undone.
    """

    def __init__(self, undo_log: UndoLog, fetch: Callable[[list[K]], Awaitable[Mapping[K, V]]]) -> None:
        self._undo = undo_log.steps
        self._fetch = fetch
        self.stored: dict[K, V | None] = {}
        """As they were fetched, with None for those that were not there."""
        self.changed: dict[K, V | None] = {}

    def __setitem__(self, key: K, value: V | None) -> None:
        self._undo.append(partial(self._put, key, self.get(key), key in self.changed))
        self._put(key, value, True)

    def _put(self, key: K, value: V | None, changed: bool) -> None:
        if value is None:
            self.pop(key, None)
        else:
            super().__setitem__(key, value)
        if changed:
            self.changed[key] = value
        else:
            del self.changed[key]

    def remember(self, found: Mapping[K, V]) -> None:
        """Take in rows that were fetched, here or with another query."""
        new = {key: row for key, row in found.items() if key not in self.stored and key not in self.changed}
        self.stored.update(new)
        self.update(new)

    async def load(self, keys: Iterable[K]) -> None:
        if missing := {key: None for key in keys if key not in self.stored and key not in self.changed}:
            self.remember(await self._fetch(list(missing)))
            self.stored.update((key, None) for key in missing.keys() - self.stored.keys())

    async def find(self, key: K) -> V | None:
        if key not in self.stored:
            await self.load((key,))
        return self.get(key)

    def differences(self) -> dict[K, V | None]:
        """The changes that leave a row other than it was."""
        return {key: new for key, new in self.changed.items() if new != self.stored.get(key)}
