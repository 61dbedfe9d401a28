"""All the messages of one channel's table, and which of them each update changes."""

from collections.abc import Callable, Set
from functools import partial

from niuniu.chat.channel import Channel
from niuniu.chat.delivery.post import Priority
from niuniu.chat.delivery.replies import QueuedReply
from niuniu.chat.last_result import LastResult
from niuniu.chat.onlookers import OnlookersPost
from niuniu.chat.panel_policies import panel_policy
from niuniu.chat.player_panels import PlayerPanels
from niuniu.chat.receipts import Receipts
from niuniu.chat.round_post import RoundPost
from niuniu.coordinator.clocks import ONLOOKERS
from niuniu.coordinator.feed import TableUpdate
from niuniu.coordinator.snapshot import Snapshot
from niuniu.game.player_view import seat_changes
from niuniu.game.record import Record
from niuniu.game.table import Phase
from niuniu.model.ids import PlayerId, RoundId
from niuniu.model.request import Heard, Sent
from niuniu.store.rows import Prefs
from niuniu.views.result import has_banker_to_turn

_BRING_DOWN_SECONDS = 20
"""Where calls are scarce, the least time between two requests to post the table anew."""


class TableMessages:
    def __init__(self, channel: Channel, done: Callable[["TableMessages"], None]) -> None:
        """`done` is called once the table has closed and nothing public is owed."""
        self.channel = channel
        self.panels: dict[PlayerId, PlayerPanels] = {}
        self._posts: dict[RoundId, RoundPost] = {}
        self.last_result = LastResult(channel)
        self._result: Sent | None = None
        self._onlookers: OnlookersPost | None = None
        self._revision = 0
        self._outbox = channel.outbox
        self._done = done

    @property
    def table(self) -> Snapshot | None:
        return self.channel.renderer.table

    @property
    def live_post(self) -> RoundPost | None:
        return self._posts.get(table.round) if (table := self.table) else None

    def post(self, round_id: RoundId, sent: Sent | None = None) -> RoundPost:
        if round_id not in self._posts:
            post = RoundPost(self.channel, round_id, self._post_done, sent)
            post.follows = next(reversed(self._posts.values()), None)
            self._posts[round_id], self._onlookers = post, None
            self.channel.newest = sent or self.channel.newest
        return self._posts[round_id]

    def panels_of(self, player: PlayerId, person: str | None, prefs: Prefs) -> PlayerPanels | None:
        """None for someone who has no address here: they are forgotten, or of another platform."""
        if player not in self.panels and person and self._outbox.serves(person):
            self.panels[player] = PlayerPanels(self.channel, player, person, prefs, panel_policy(self.table))
        return self.panels.get(player)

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

    def follow(self, update: TableUpdate) -> None:
        self._revision, self.channel.after_result = update.revision, None
        for record in update.records:
            if record.round in self._posts or not self._is_in_browser(update.after):
                self._post_result(record, relaxed=bool(update.before and update.before.public.status.relaxed))
            else:
                self._onlookers = self._onlookers or OnlookersPost(self.channel, record.round)
                self._onlookers.show(record.round)
        for tally in update.tallies:
            self.finish(self.post(tally.id), result=True)
        if update.changed or update.opens_phase:
            self._follow_table(update)
        for player in update.reposts:
            if player is None:
                self.bring_down()
            elif panels := self.panels.get(player):
                panels.send_by_dm(update.members[player].prefs)

    def _post_result(self, record: Record, relaxed: bool) -> None:
        post = self.post(record.round)
        if relaxed and self._outbox.limits.images and has_banker_to_turn(record):
            post.holds_banker_back, self.channel.renderer.turning = True, record.round
            post.after_result.append(partial(self._banker_turned, record.round))
        self.channel.after_result = post.after_result
        self.finish(post, result=True)

    def _banker_turned(self, round_id: RoundId) -> None:
        if self.channel.renderer.turning == round_id:
            self.channel.renderer.turning = None

    def _follow_table(self, update: TableUpdate) -> None:
        before, after, movers = update.before, update.after, {mover.player for mover in update.movers}
        if before and (after is None or after.round != before.round) and before.round in self._posts:
            self.finish(self._posts[before.round], result=False)
        if after and (after.round in self._posts or not self._is_in_browser(after)):
            self._follow_public(before, after, update.opens_phase, movers)
        if before and after and not update.records:  # A result tells of these itself.
            self._tell_of_seats(before, after, movers)
        self._follow_panels(update, movers)
        if after is None:
            self.close_if_done()
        elif update.opens_phase and after.deadline is None:
            self._report_delivery(
                after, after.audience - self.channel.in_browser if after.audience else {ONLOOKERS}
            )

    def _tell_of_seats(self, before: Snapshot, after: Snapshot, movers: set[PlayerId]) -> None:
        if before.seated_people == after.seated_people:
            return
        changes = seat_changes(before.public, after.public)
        if others := {
            player: change
            for player, change in changes.items()
            if player not in {*movers, *self.channel.in_browser}
        }:
            screen, now = self.channel.renderer.told(after, others), self.channel.clock.now()
            self._outbox.say(QueuedReply(self.channel.address, screen, after.round, now))

    def finish(self, post: RoundPost, result: bool) -> None:
        """A result is a new message, to be at the bottom of the chat; the table that it ends is deleted."""
        post.over, post.notify = True, ()
        for panels in self.panels.values() if result else ():
            panels.group.results_below += 1
        self._outbox.want(post, Priority.URGENT if result else Priority.REPLY, anew=result)

    def _follow_public(
        self, before: Snapshot | None, after: Snapshot, opens_phase: bool, movers: set[PlayerId]
    ) -> None:
        if after.phase is Phase.PAUSE:
            return
        post = self.post(after.round)
        # The modes were offered below the table, which buried it.
        new_mode = before is not None and before.rules.mode != after.rules.mode
        if opens_phase and after.in_play:
            if before and before.phase is Phase.WAITING:
                post.notify = tuple(
                    player
                    for player in after.seated_people
                    if player in after.audience - movers - self.channel.in_browser
                )
            self._outbox.want(post, Priority.PHASE, anew=new_mode or bool(post.notify))
        elif opens_phase or new_mode:  # No round waits for an idle table, so it must delay none elsewhere.
            self._outbox.want(post, Priority.REPLY, anew=new_mode)
        elif before and before.public != after.public:
            self._outbox.want(post, Priority.REDRAW)

    def _follow_panels(self, update: TableUpdate, movers: set[PlayerId]) -> None:
        table, played = update.after, {player for record in update.records for player in record.net}
        for player in table.with_panels if table and update.opens_phase else ():
            member = update.members[player]
            if panels := self.panels_of(player, member.identity.key, member.prefs):
                panels.prefs = member.prefs
        policy, view_of = panel_policy(table), table.player_views() if table and self.panels else None
        everyone = update.opens_phase or table is None
        for player in list(self.panels) if everyone else policy.affected_by(self.panels, movers):
            in_browser = player in self.channel.in_browser
            panels, result = self.panels[player], player in played and not in_browser
            idle = table and update.records and not (player in played or table.has(player))
            if table and view_of and not idle and (view := view_of(player)):
                panels.apply_rules(table.rules, policy)
                if not in_browser:
                    panels.follow(view, result, update.resumed)
                elif update.opens_phase:  # Nothing keeps these true while they play in the browser.
                    panels.discard_all_but()
            else:
                self.panels.pop(player).leave(result)

    def _report_delivery(self, table: Snapshot, players: Set[PlayerId]) -> None:
        waits = panel_policy(table).holds_up_the_clock and table.phase is not Phase.PAUSE
        panels = {it: self.panels[it].both if waits and it in self.panels else () for it in players}
        if panels:
            Receipts(self.channel, self._revision, table.public.status, self._posts.values(), panels)

    # The browser

    def _is_in_browser(self, table: Snapshot | None) -> bool:
        """Whether everyone who plays is. A waiting table is posted even so, for others to join."""
        if table is None or table.phase is Phase.WAITING or not self.channel.in_browser:
            return False
        return bool(table.audience) and table.audience <= self.channel.in_browser

    def take_back(self, player: PlayerId) -> None:
        """They have left the browser, so the chat shows them whatever they have still to act on."""
        table = self.table
        if table is None or player not in table.audience:
            return
        if table.in_play and table.round not in self._posts:
            self._outbox.want(self.post(table.round), Priority.PHASE)
        panels, view = self.panels.get(player), table.player_views()(player)
        if panels and view and (view.options or table.deadline is None):
            panels.follow(view, result=False, resumed=bool(view.options))
        self._report_delivery(table, {player})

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
        if (record := post.result_of) and post.sent:
            if record.rules.results == "last":
                self.last_result.replace_with(post.sent)
            else:
                self.last_result.keep()
        self.close_if_done()

    def close_if_done(self) -> None:
        if self.table is None and not self._posts:
            self.last_result.keep()
            self._done(self)

    # On request

    def bring_down(self) -> None:
        """Post the table anew. If that was only just done, an edit at least finds out whether it is gone."""
        if self.table and self.table.phase is not Phase.PAUSE:
            post = self.post(self.table.round)
            now = self.channel.clock.now()
            anew = not self._outbox.limits.scarce or now >= post.brought_down_at + _BRING_DOWN_SECONDS
            post.shown, post.brought_down_at = None, now if anew else post.brought_down_at
            self._outbox.want(post, Priority.REPLY if anew else Priority.REDRAW, anew=anew)

    def move(self, chat: str) -> None:
        """The community has a new chat, where its messages must be sent afresh."""
        self.channel.address = self.channel.address._replace(chat=chat)
        self.channel.newest = None
        self.last_result.keep()
        for panels in self.panels.values():
            self._outbox.readdress(panels.group, chat)
        if self._onlookers:
            self._outbox.readdress(self._onlookers, chat)
        for post in self._posts.values():
            self._outbox.readdress(post, chat)
            self._outbox.want(post, Priority.PHASE)
