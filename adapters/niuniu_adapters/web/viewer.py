"""Whose socket it is."""

from typing import NamedTuple

from niuniu.app.browsers import Door
from niuniu.coordinator.access import Denial, Denied
from niuniu.model.ids import PlayerId, TableKey
from niuniu.model.request import Action, Group, Person, Request


class Viewer(NamedTuple):
    table: TableKey
    player: PlayerId
    person: Person
    group: Group
    parent: str
    browser: str
    moderator: bool
    in_room: bool
    public: bool
    """The big screen, which has no cards or moves of its own."""

    @classmethod
    def at(cls, door: Door, *, public: bool = False) -> "Viewer":
        if door.viewer is None or door.viewer.key is None:
            raise Denied(Denial.NO_SESSION)
        person, community = Person(door.viewer.key, door.viewer.name), door.community
        where = Group(community.key), community.parents.get(door.table.channel, "")
        return cls(
            door.table, door.viewer.id, person, *where, door.browser, door.moderator, door.is_room, public
        )

    def request(self, id_: str, action: Action, *, pressed: bool = False) -> Request:
        """Ids are the page's own, so they count only within one person."""
        return Request(
            f"web:{self.player}:{self.person.key}:{id_}",
            self.group,
            self.table.channel,
            self.person,
            action,
            self.moderator,
            pressed=pressed,
            parent=self.parent,
            browser=self.browser,
        )
