"""Values that a batch has loaded or changed, with an undo log so that one request can fail alone."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class UndoLog:
    def __init__(self) -> None:
        self._undo: list[Callable[[], object]] = []

    def clear(self) -> None:
        """Forget how to undo the changes so far, which frees the values that they replaced."""
        self._undo.clear()

    def mark(self) -> int:
        return len(self._undo)

    def record(self, undo: Callable[[], object]) -> None:
        self._undo.append(undo)

    def append(self, items: list[V], item: V) -> None:
        items.append(item)
        self._undo.append(items.pop)

    def roll_back(self, mark: int) -> None:
        while len(self._undo) > mark:
            self._undo.pop()()


class Overlay(Generic[K, V]):
    """Changes laid over a mapping, which is left as it is. None stands for absence."""

    def __init__(self, undo_log: UndoLog, base: Mapping[K, V | None]) -> None:
        self._undo_log = undo_log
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
            self._undo_log.record(partial(self.changed.__setitem__, key, self.changed[key]))
        else:
            self._undo_log.record(partial(self.changed.pop, key))
        self.changed[key] = value

    def differences(self) -> Iterator[tuple[K, V | None, V | None]]:
        """Each key whose value is not what it was, with the old value and the new."""
        for key, new in self.changed.items():
            old = self._base.get(key)
            if old != new:
                yield key, old, new


class LazyOverlay(Overlay[K, V]):
    """An overlay on rows that are fetched as they are needed, each once."""

    def __init__(self, undo_log: UndoLog, fetch: Callable[[list[K]], Awaitable[Mapping[K, V]]]) -> None:
        self._loaded: dict[K, V | None] = {}
        super().__init__(undo_log, self._loaded)
        self._fetch = fetch

    def remember(self, key: K, value: V) -> None:
        """Take in a row that came with another query."""
        self._loaded.setdefault(key, value)

    def known(self) -> Iterator[V]:
        """Every row that was loaded or made, as it is now."""
        return filter(None, (self._loaded | self.changed).values())

    async def load(self, keys: Iterable[K]) -> None:
        missing = [key for key in keys if key not in self._loaded and key not in self.changed]
        if missing:
            found = await self._fetch(list(dict.fromkeys(missing)))
            self._loaded.update((key, found.get(key)) for key in missing)

    async def find(self, key: K) -> V | None:
        if key not in self._loaded:
            await self.load((key,))
        return self.get(key)
