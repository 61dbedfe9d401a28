"""What a chat is owed while its platform has yet to sign in. People in the browser can play meanwhile."""

from functools import partial

from niuniu.chat.onlookers import no_longer_owed
from niuniu.coordinator.background import Background
from niuniu.coordinator.feed import TableUpdate
from niuniu.model.ids import TableKey
from niuniu.model.plans import Errand
from niuniu.store.rows import Community


class Missed:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._updates: dict[TableKey, TableUpdate] = {}
        self._errands: list[tuple[Errand, Community]] = []

    def keep_update(self, update: TableUpdate) -> None:
        """A table's updates become one, with its newest result and every tally."""
        if earlier := self._updates.get(update.key):
            for outdated in earlier.records if update.records else ():
                self._background.submit(partial(no_longer_owed, outdated.round))
            records, tallies = update.records or earlier.records, (*earlier.tallies, *update.tallies)
            update = update._replace(before=earlier.before, records=records, tallies=tallies)
        self._updates[update.key] = update._replace(changed=True, movers=(), reposts=())

    def keep_errand(self, errand: Errand, community: Community) -> None:
        self._errands.append((errand, community))

    def take(self) -> tuple[list[TableUpdate], list[tuple[Errand, Community]]]:
        taken = list(self._updates.values()), self._errands
        self._updates, self._errands = {}, []
        return taken
