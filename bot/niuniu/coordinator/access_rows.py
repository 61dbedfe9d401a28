"""The rooms, addresses, sessions and tickets that one batch has read or changed."""

from niuniu.coordinator.undo import BatchRows, UndoLog
from niuniu.model.ids import CommunityId
from niuniu.store.access import AccessChanges, AccessReader, Room, Session, TableAddress, Ticket


class AccessRows:
    def __init__(self, undo_log: UndoLog, reader: AccessReader) -> None:
        self.rooms: BatchRows[CommunityId, Room] = BatchRows(undo_log, reader.rooms)
        self.addresses: BatchRows[str, TableAddress] = BatchRows(undo_log, reader.addresses)
        self.sessions: BatchRows[str, Session] = BatchRows(undo_log, reader.sessions)
        self.tickets: BatchRows[str, Ticket] = BatchRows(undo_log, reader.tickets)

    def changes(self) -> AccessChanges:
        return AccessChanges(
            self.rooms.changed, self.addresses.changed, self.sessions.changed, self.tickets.changed
        )
