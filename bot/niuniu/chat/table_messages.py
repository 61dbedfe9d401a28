"""All the messages of one channel's table, and when each phase's clock may start."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import Post, Priority
from niuniu.chat.panel_policies import panel_policy
from niuniu.chat.platform import Sent
from niuniu.chat.player_panels import PlayerPanels
from niuniu.chat.round_post import RoundPost
from niuniu.coordinator.clocks import Clocks
from niuniu.coordinator.state import same_phase
from niuniu.coordinator.unit_of_work import TableChange, UnitOfWork
from niuniu.game import events
from niuniu.game.player_view import player_views, public_view
from niuniu.game.table import Phase, Table
from niuniu.model.ids import PlayerId, RoundId
from niuniu.model.request import Heard
from niuniu.store.rows import Prefs

_BRING_DOWN_SECONDS = 20
"""Where calls are scarce, the least time between two requests to post the table anew."""


class TableMessages:
    def __init__(self, channel: Channel, clocks: Clocks, done: Callable[["TableMessages"], None]) -> None:
        """`done` is called once the table has closed and nothing public is owed."""
        self.channel = channel
        self.panels: dict[PlayerId, PlayerPanels] = {}
        self._posts: dict[RoundId, RoundPost] = {}
        self._result: Sent | None = None
        self._outbox = channel.outbox
        self._clocks = clocks
        self._done = done
        self._awaited: set[Post] = set()
        """What must be out before the phase's clock starts."""

    @property
    def table(self) -> Table | None:
        return self.channel.renderer.table

    @property
    def live_post(self) -> RoundPost | None:
        return self._posts.get(table.round_id) if (table := self.table) else None

    @property
    def is_delivering(self) -> bool:
        return bool(self._awaited)

    def post(self, round_id: RoundId, sent: Sent | None = None) -> RoundPost:
        if round_id not in self._posts:
            post = RoundPost(self.channel, round_id, self._post_done, sent)
            post.follows = next(reversed(self._posts.values()), None)
            self._posts[round_id] = post
            self.channel.newest = sent or self.channel.newest
        return self._posts[round_id]

    def panels_of(self, player: PlayerId, person: str, prefs: Prefs) -> PlayerPanels:
        if player not in self.panels:
            self.panels[player] = PlayerPanels(self.channel, player, person, prefs, panel_policy(self.table))
        return self.panels[player]

    def is_panel(self, message: Sent, person: str) -> bool:
        theirs = (
            panel.sent for panels in self.panels.values() if panels.person == person for panel in panels.both
        )
        return any(sent and (sent.id, sent.ephemeral) == (message.id, message.ephemeral) for sent in theirs)

    def heard(self, replied_to: Sent, person: str) -> Heard:
        table = self.live_post.sent if self.live_post else None
        if self.is_panel(replied_to, person) if replied_to.ephemeral else table and table.id == replied_to.id:
            return Heard.AT_TABLE
        return Heard.UNDER_RESULT if self._result and self._result.id == replied_to.id else Heard.ELSEWHERE

    # After a commit

    def follow(self, uow: UnitOfWork, change: TableChange, movers: set[PlayerId]) -> None:
        """`movers` are those whose requests the commit replies."""
        before, after, resumed = change.before, change.after, change.key in uow.resumed
        if before and after and not (movers or resumed) and _differ_only_in_time(before, after):
            return
        if change.records:
            self.channel.renderer.last_record = change.records[-1]
        if before and (after is None or after.round_id != before.round_id) and before.round_id in self._posts:
            self.finish(self._posts[before.round_id], result=False)
        opens_phase = after is not None and (resumed or not same_phase(after, before))
        if after:
            self._follow_public(before, after, opens_phase, movers)
        self._follow_panels(uow, change, opens_phase, movers)
        if after and opens_phase:
            self._await_delivery(after)
        elif after is None:
            self._awaited = set()
            self.close_if_done()

    def finish(self, post: RoundPost, result: bool) -> None:
        """A result is a new message, to be at the bottom of the chat; the table that it ends is deleted."""
        post.over, post.notify = True, ()
        self._outbox.want(post, Priority.URGENT if result else Priority.REPLY, anew=result)

    def _follow_public(
        self, before: Table | None, after: Table, opens_phase: bool, movers: set[PlayerId]
    ) -> None:
        if after.phase is Phase.PAUSE:
            return
        post = self.post(after.round_id)
        # The modes were offered below the table, which buried it.
        new_mode = before is not None and before.mode is not after.mode
        if opens_phase and after.in_play:
            if before and before.phase is Phase.WAITING:
                post.notify = tuple(player for player in after.play.humans if player not in movers)
            self._outbox.want(post, Priority.PHASE, anew=new_mode or bool(post.notify))
        elif opens_phase or new_mode:  # No round waits for an idle table, so it must delay none elsewhere.
            self._outbox.want(post, Priority.REPLY, anew=new_mode)
        elif before and before != after and public_view(before) != public_view(after):
            self._outbox.want(post, Priority.REDRAW)

    def _follow_panels(
        self, uow: UnitOfWork, change: TableChange, opens_phase: bool, movers: set[PlayerId]
    ) -> None:
        table, resumed = change.after, change.key in uow.resumed
        played = {player for record in change.records for player in record.net}
        if table and opens_phase:
            for player in table.play.humans:
                if person := uow.players[player].key:
                    self.panels_of(player, person, uow.prefs_of(person)).prefs = uow.prefs_of(person)
        policy, view_of = panel_policy(table), player_views(table) if table and self.panels else None
        everyone = opens_phase or table is None
        for player in list(self.panels) if everyone else policy.affected_by(self.panels, movers):
            panels, result = self.panels[player], player in played
            idle = table and change.records and not (result or table.has(player))
            if table and view_of and not idle and (view := view_of(player)):
                panels.apply_rules(table, policy)
                panels.follow(view, result, resumed)
            else:
                self.panels.pop(player).leave(result)

    def _await_delivery(self, table: Table) -> None:
        """Start the phase's clock once its messages are out, or have failed for good."""
        self._awaited = awaited = set()
        if table.phase is Phase.WAITING:
            return
        posts: list[Post] = [*self._posts.values()]
        if table.phase is not Phase.PAUSE:
            posts += panel_policy(table).holding_up_the_clock(self.panels.values())

        def delivered(post: Post | None) -> None:
            awaited.discard(post)
            if self._awaited is awaited and not awaited:
                wait = self._outbox.round_wait(self.channel.address) if table.phase is Phase.PAUSE else 0
                shown = partial(
                    self._clocks.happen, self.channel.key, events.Delivered(table.round_id, table.phase)
                )
                if wait > table.seconds:
                    self.channel.clock.call_at(self.channel.clock.now() + wait - table.seconds, shown)
                else:
                    shown()

        for post in posts:
            pending = post.owed
            if pending and pending.priority <= Priority.PHASE:
                awaited.add(post)
                pending.waiters.append(partial(delivered, post))
        if not awaited:
            delivered(None)

    def restored(self, owed_a_result: set[PlayerId]) -> None:
        """After a restart: settle the panels of those who are no longer at the table."""
        table, self.channel.renderer.from_earlier_run = self.table, True
        for player in list(self.panels):
            if table is None or not table.has(player):
                self.panels.pop(player).leave(result=player in owed_a_result)
            elif player in owed_a_result:
                self.panels[player].show(self.panels[player].current, Priority.URGENT)
        self.close_if_done()

    def _post_done(self, post: RoundPost) -> None:
        self._posts.pop(post.round, None)
        self._result = post.sent
        self.close_if_done()

    def close_if_done(self) -> None:
        if self.table is None and not self._posts:
            self._done(self)

    # On request

    def bring_down(self) -> None:
        """Post the table anew. If that was only just done, an edit at least finds out whether it is gone."""
        if (post := self.live_post) and self.table and self.table.phase is not Phase.PAUSE:
            now = self.channel.clock.now()
            anew = not self._outbox.limits.reserve or now >= post.brought_down_at + _BRING_DOWN_SECONDS
            post.shown, post.brought_down_at = None, now if anew else post.brought_down_at
            self._outbox.want(post, Priority.REPLY if anew else Priority.REDRAW, anew=anew)

    def move(self, chat: str) -> None:
        """The community has a new chat, where its messages must be sent afresh."""
        self.channel.address = self.channel.address._replace(chat=chat)
        self.channel.newest = None
        for panels in self.panels.values():
            self._outbox.readdress(panels.group, chat)
        for post in self._posts.values():
            self._outbox.readdress(post, chat)
            self._outbox.want(post, Priority.PHASE)


def _differ_only_in_time(before: Table, after: Table) -> bool:
    """As when a phase's clock starts, which its messages have already allowed for."""
    return replace(before, deadline=after.deadline, clock_started=after.clock_started) == after
