"""Posting what a commit left owed to a chat: an announcement, final standings, a log entry or a greeting."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace

from niuniu.chat.delivery.post import PendingEdit, Post, Rendered
from niuniu.chat.platform import Address, Unavailable, Unreachable
from niuniu.coordinator.context import localizer_for
from niuniu.coordinator.core import Coordinator
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.economy.standing import ranked
from niuniu.game.settings import PING_ROLE, has_roles, rules_for, value_of
from niuniu.model.clock import Clock
from niuniu.model.plans import LATEST_SECONDS, Errand
from niuniu.model.screen import Screen
from niuniu.views.browser import with_open_button
from niuniu.views.guide import greeting_screen
from niuniu.views.mod_log import entry_line
from niuniu.views.schedule import announcement_screen
from niuniu.views.standings import final_standings_screen


class ErrandPost(Post):
    def __init__(
        self,
        errand: Errand,
        chat: str,
        coordinator: Coordinator,
        clock: Clock,
        done: Callable[["ErrandPost"], None],
    ) -> None:
        super().__init__(Address(chat, errand.channel))
        self.errand = errand
        self.nonce = errand.id
        self._coordinator = coordinator
        self._clock = clock
        self._done = done

    async def render(self) -> Rendered | None:
        try:
            screen = await self._screen()
        except sqlite3.OperationalError as error:
            raise Unavailable(f"the database could not be read: {error}") from None
        return Rendered(screen) if screen else None

    async def _screen(self) -> Screen | None:
        errand, host, reader = self.errand, self._coordinator.host, self._coordinator.store.reader
        community = (await reader.communities([errand.community]))[errand.community]
        if not host.serves_community(community):
            return None
        layers, skew = (host.rules, community.settings), self._clock.skew()
        loc = localizer_for(community, rules := rules_for(None, *layers))
        if coming := errand.announcement:
            role, now = (
                str(value_of(PING_ROLE, *layers)) if has_roles(loc.platform) else "",
                self._clock.now() + skew,
            )
            return (
                announcement_screen(loc, coming, role, now, skew)
                if now <= coming.at + LATEST_SECONDS
                else None
            )
        if final := errand.standings:
            loc = loc.with_names(await reader.identities([player for player, _ in final.scores]))
            return final_standings_screen(loc, final.season, ranked(final.scores), final.chips)
        if entry := errand.entry:
            names = await reader.identities(list(filter(None, (entry.moderator, entry.target))))
            if entry.target and names[entry.target].key is None:
                entry = replace(entry, reason="")
            return Screen((entry_line(loc.with_names(names), entry, community.plans.zone),))
        greeting = greeting_screen(loc, in_group=True, match_rounds=rules.match_rounds)
        return with_open_button(loc, greeting) if host.web_origin else greeting

    def finished(self) -> None:
        async def strike_off(uow: UnitOfWork) -> None:
            uow.errands[self.errand.id] = None

        if self.up_to_date:
            self._coordinator.background.submit(strike_off)
            self._done(self)

    def unreachable(self, error: Unreachable, pending: PendingEdit) -> None:
        """It is given up. The sender has logged why."""
