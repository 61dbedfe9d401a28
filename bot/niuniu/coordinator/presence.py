"""Who is following a table in a browser, and so needs nothing from its chat."""

from collections.abc import Set
from operator import methodcaller

from niuniu.coordinator.feed import Feed
from niuniu.model.ids import PlayerId, TableKey

_NOBODY: frozenset[PlayerId] = frozenset()


class Presence:
    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._players: dict[TableKey, set[PlayerId]] = {}

    def in_browser(self, key: TableKey) -> Set[PlayerId]:
        return self._players.get(key, _NOBODY)

    def enter(self, key: TableKey, player: PlayerId) -> None:
        """They have opened a visible page, or moved there."""
        if player not in self.in_browser(key):
            self._players.setdefault(key, set()).add(player)
            self._feed.publish(methodcaller("presence_changed", key, player))

    def leave(self, key: TableKey, player: PlayerId) -> None:
        """Their page is hidden or lost, or they have turned to the chat."""
        if player in self.in_browser(key):
            self._players[key].remove(player)
            if not self._players[key]:
                del self._players[key]
            self._feed.publish(methodcaller("presence_changed", key, player))
