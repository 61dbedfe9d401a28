"""Finding again the messages of an earlier run."""

from dataclasses import dataclass
from functools import partial

from niuniu.chat import last_result
from niuniu.chat.player_panels import PlayerPanels
from niuniu.chat.subscriber import Chat
from niuniu.chat.table_messages import TableMessages
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.model.ids import CommunityId, Identity, PlayerId, platform_of
from niuniu.model.request import Sent
from niuniu.store.reader import Reader
from niuniu.store.rows import Community, PanelKey, Posted, Prefs, StoredPanel


@dataclass(frozen=True, slots=True)
class StoredMessages:
    """They are read at start-up, so that no request can overtake them."""

    posts: list[Posted]
    panels: dict[PanelKey, StoredPanel]
    communities: dict[CommunityId, Community]
    people: dict[PlayerId, Identity]
    prefs: dict[str, Prefs]

    @classmethod
    async def read(cls, reader: Reader) -> "StoredMessages":
        posts, panels = await reader.posts(), await reader.panels()
        tables = {*(post.table for post in posts), *(key.table for key in panels)}
        players = {*(post.key.viewer for post in posts if post.key.viewer), *(key.player for key in panels)}
        people = await reader.identities(players)
        prefs = await reader.prefs([person.key for person in people.values() if person.key])
        return cls(posts, panels, await reader.communities({key.community for key in tables}), people, prefs)

    def restore(self, platform: str, chat: Chat) -> None:
        """A finished round is still owed its result, and a closed table its panels' last edit."""
        chats = {id_: c.chat for id_, c in self.communities.items() if platform_of(c.chat) == platform}
        for key, stored in self.panels.items():
            if key.table.community in chats:
                messages = chat.messages_of(key.table, chats[key.table.community])
                if panels := self._panels_of(messages, key.player):
                    (panels.group if key.ephemeral else panels.dm).restore(stored)
                    panels.acts_in_group |= key.ephemeral
                else:  # They are forgotten, so there is nobody to address, though their hand may play on.
                    messages.channel.background.submit(partial(_drop_panel, key))
        owed = set()
        for row in self.posts:
            if row.table.community in chats:
                messages = chat.messages_of(row.table, chats[row.table.community])
                sent = Sent(row.message, row.image, row.dm_channel) if row.message else None
                live = messages.table is not None and messages.table.round == row.key.round
                if row.key == last_result.key_of(row.table):
                    messages.last_result.sent = sent
                elif row.key.viewer:
                    self._restore_hand(messages, row, row.key.viewer, sent, live)
                    owed.add(row.key.viewer)
                elif live:
                    messages.post(row.key.round, sent)
                else:
                    messages.finish(messages.post(row.key.round, sent), result=True)
        for messages in list(chat.tables.values()):
            if messages.channel.key.community in chats:
                messages.restored(owed)

    def _panels_of(self, messages: TableMessages, player: PlayerId) -> PlayerPanels | None:
        person = self.people[player].key
        return messages.panels_of(player, person, self.prefs.get(person or "", Prefs()))

    def _restore_hand(
        self, messages: TableMessages, row: Posted, player: PlayerId, sent: Sent | None, live: bool
    ) -> None:
        """The first release sent a DM for each hand. The newest becomes the panel; the rest are deleted."""

        async def drop_row(uow: UnitOfWork) -> None:
            uow.posts[row.key] = None

        messages.channel.background.submit(drop_row)
        if panels := self._panels_of(messages, player):
            panel = panels.dm
            if sent and (live or panel.sent is None):
                panel.adopt(sent)
            elif sent:
                messages.channel.outbox.delete(panel.to, sent)


async def _drop_panel(key: PanelKey, uow: UnitOfWork) -> None:
    uow.panels[key] = None
