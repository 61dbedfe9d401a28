"""A person who has the table in a browser too. They play there while they can see it, else in the chat."""

import asyncio
import re
from collections import Counter
from dataclasses import replace

from tests.players.page import Page
from tests.players.player import STAGES, Player, Tap
from tests.players.sites import Button

LINK = re.compile(r"https?://[^\s/]+/t/\w+#[\w-]+")
_STAGE_OF_PHASE = {"bidding": "bid", "betting": "bet", "arranging": "declare"}
_ASK_AGAIN_SECONDS = 30


def links_in(shown):
    return LINK.findall(" ".join([shown.text, *(data for row in shown.rows for _, data in row)]))


class BrowserPlayer(Player):
    """`on_frame` takes each frame that their page is sent."""

    def __init__(self, site, place, name, origin, on_frame=lambda player, frame: None, **habits):
        super().__init__(site, place, name, **habits)
        self.page = Page(site, origin, self._read_frame, self._look_again)
        self.page_taps = 0
        self._on_frame, self._on_page = on_frame, False
        self._links, self._thought_of = asyncio.Queue(), set()
        self.open_turn, self._searching, self._searched = None, {}, Counter()

    async def opens_the_table(self):
        """Asks for a link, by its button if they see one, until one lets them in."""
        while self.present and not self.page.cookie:
            await asyncio.sleep(1)
            if not await self.taps_on("", "web"):
                await self.says("web")
            try:
                await self.page.follow(await asyncio.wait_for(self._links.get(), _ASK_AGAIN_SECONDS))
            except TimeoutError:
                self.site.greet(self.user)

    def seconds_searching(self, turn):
        """For how long they had left the page with this move to make, and the chat did not offer it."""
        now = self.site.now()
        return self._searched[turn] + now - self._searching.get(turn, now)

    def _found(self, turn):
        if turn in self._searching:
            self._searched[turn] += self.site.now() - self._searching.pop(turn)

    def _look_again(self):
        was, self._on_page = self._on_page, self.page.in_sight
        if self._on_page and not was:
            self._look_at_page()
        elif was and not self._on_page:
            if self.open_turn:
                self._searching[self.open_turn] = self.site.now()
                self._taken_up.discard(self.open_turn)
            for shown in list(self._sight.values()):
                self._react(replace(shown, at=self.site.now()))

    # In the chat

    def _see(self, shown):
        for link in links_in(shown):
            self._links.put_nowait(link)
        super()._see(shown)

    def _react(self, shown):
        if not self._on_page:
            super()._react(shown)
            for turn in self._taken_up.intersection(self._searching):
                self._found(turn)

    def _find(self, round_id, command):
        return None if self._on_page else super()._find(round_id, command)

    # On the page

    def _read_frame(self, frame):
        self._on_frame(self, frame)
        if self._on_page and frame["type"] == "table":
            self._look_at_page()

    def _moves(self, *commands):
        return [move for move in self.page.table["moves"] if move["command"] in commands]

    def _turn_moves(self):
        stage, table = _STAGE_OF_PHASE.get(self.page.table["phase"]), self.page.table
        if table["stakes"] and any(table["stakes"].values()):  # One pile is enough for them.
            return []
        return self._moves(
            *(command for command in ("bid", "bet", "back", "auto") if STAGES[command] == stage)
        )

    def _look_at_page(self):
        table, now = self.page.table, self.site.now()
        turn = table["round"], _STAGE_OF_PHASE.get(table["phase"])
        self.open_turn = turn if self._turn_moves() else None
        if turn[1]:
            self._note_offer(turn, now)
            self._found(turn)
            self._taken_up.add(turn)
        if len(table["cards"]) == 5 and turn[1] == "declare":
            self.cards_at.setdefault(turn[0], now)
            self._cards.setdefault(turn[0], table["cards"])
        if self.open_turn and turn not in self.napped:
            thinking = self.declare_seconds if turn[1] == "declare" else self.bet_seconds
            self._think(turn, self.offered[turn] + thinking - now, self._turn_moves)
        if self._moves("join") and table["round"]:
            self._think((table["round"], "join"), 2, lambda: self._moves("join"))
        if self.deals and self._moves("deal") and not turn[1]:
            self._think((table["round"], "deal"), 6 if self.hosts else 20, lambda: self._moves("deal"))

    def _think(self, about, seconds, moves):
        async def then_move():
            await asyncio.sleep(seconds)
            table = self.page.table
            if not (self.present and self._on_page and table["round"] == about[0] and moves()):
                self._thought_of.discard(about)
                return
            buttons = [Button("", about[0], move["command"], move["text"]) for move in moves()]
            button = self._amount(about[0], buttons) if buttons[0].command == "bet" else buttons[-1]
            self.taps.append(Tap(self.site.now(), button, False, self.page.move(*button[1:])))
            self.page_taps += 1

        if about not in self._thought_of:
            self._thought_of.add(about)
            self.site.spawn(then_move())
