"""A person at a table. They find buttons by their data, and know nothing that they were not shown."""

import asyncio
import itertools
import math
import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tests.players.sites import Button
from tests.simulator import rulebook
from tests.simulator.secrecy import cards_in

STAGES = {"bid": "bid", "bet": "bet", "pile": "bet", "back": "bet", "auto": "declare", "confirm": "declare"}
"""The stage of a round that a button of each command offers."""
_MESSAGES_IN_SIGHT = 12
_GLANCE_SECONDS = 1
_ONE_STAKE = ("free-for-all", "winner-takes-all")
_STAKES = ("2", "50")
"""Where all must bet alike, they have agreed on one of these: the first for points, the second for chips."""
_MOST_LOOKS = 30


def _is_result(shown):
    return any(button.command == "verify" for button in shown.buttons)


class Tap(NamedTuple):
    at: float
    button: Button
    in_dm: bool
    answered: Callable[[], bool]


class Player:
    """Bids, bets and declares some seconds after each is first offered, and presses again if unanswered.

    `in_dm`: they wait for their cards in the DM, and bet there when they can. Others stay in the group,
    and tap My hand if no cards come to them there. `picks`: they pick their own three cards.
    `naps`: the chance that they let a stage go by.
    """

    def __init__(
        self,
        site,
        place,
        name,
        *,
        dms=True,
        in_dm=False,
        picks=False,
        naps=0.0,
        bet_seconds=3,
        declare_seconds=4,
        language="en",
    ):
        self.site, self.place, self.name = site, place, name
        self.user = site.user(name, place, dms, language)
        self.in_dm, self.picks, self.naps = in_dm, picks, naps
        self.bet_seconds, self.declare_seconds = bet_seconds, declare_seconds
        self.mode, self.hosts, self.present, self.deals = "classic", False, True, True
        self.offered = {}
        """When they were first offered each (round, stage)."""
        self.cards_at = {}
        """When they were first shown all five of their cards, by round."""
        self.napped = set()
        self.taps = []
        self._sight, self._cards, self._joined, self._taken_up = {}, {}, set(), set()
        self._rng = random.Random(name)
        for subject in (place, self.user):
            site.watchers[subject].append(self._see)

    async def says(self, text):
        await self.site.say(self.user, self.place, text)

    async def taps_on(self, round_id, command, choose=lambda buttons: buttons[0]):
        """Press until it is answered or the button is gone. Returns whether it was answered."""
        while self.present and (found := self._find(round_id, command)):
            shown, buttons = found
            button, at = choose(buttons), self.site.now()
            answered = self.site.press(self.user, shown, button.data)
            self.taps.append(Tap(at, button, shown.place is None, answered))
            for pause in (0.3, 0.7, 2, self.site.patience - 3):
                await asyncio.sleep(pause)
                if answered():
                    return True
        return False

    def _find(self, round_id, command):
        """The buttons for this, preferably in the chat where they are, and there on their own panel."""
        offers = [
            (shown, buttons)
            for shown in reversed(self._sight.values())
            if (buttons := [b for b in shown.buttons if (b.round, b.command) == (round_id, command)])
        ]
        return min(
            offers,
            key=lambda offer: ((offer[0].place is None) != self.in_dm, not offer[0].only_for),
            default=None,
        )

    # Looking

    def _see(self, shown):
        if shown.kind == "deleted":
            self._sight.pop(shown.id, None)
            return
        if shown.id:
            self._sight.pop(shown.id, None)  # An edited message counts as the newest.
            self._sight[shown.id] = shown
            if len(self._sight) > _MESSAGES_IN_SIGHT:
                del self._sight[next(iter(self._sight))]
        self._react(shown)

    def _react(self, shown):
        turns = dict.fromkeys((b.round, STAGES[b.command]) for b in shown.buttons if b.command in STAGES)
        if shown.only_for:
            self._read_cards(shown, [round_id for round_id, stage in turns if stage == "declare"])
        else:
            self._keep_seat(shown)
        for turn in turns:
            if turn[1] == "bet" and self._bet_has_lapsed(turn[0], shown):
                del self.offered[turn]
                self._taken_up.discard(turn)
            if turn not in self._taken_up and not (
                turn[1] == "declare" and self.in_dm and not shown.only_for
            ):
                self._taken_up.add(turn)
                self._note_offer(turn, shown.at)
                if turn in self.napped:
                    continue
                if turn[1] == "declare":
                    self.site.spawn(self._declare(turn[0]))
                elif self._is_in(turn[0]) and not (turn[1] == "bid" and self._is_in_line(turn[0])):
                    self.site.spawn(self._bid(turn[0]) if turn[1] == "bid" else self._bet(turn[0]))

    def _note_offer(self, turn, at):
        if turn not in self.offered:
            self.offered[turn] = at
            if self._rng.random() < self.naps:
                self.napped.add(turn)

    def seconds_searching(self, turn):
        """Someone who stays in the chat has a move before them from the moment that it is offered."""
        return 0

    def _bet_has_lapsed(self, round_id, shown):
        """They bet chips in the pause, and are now asked for points, since a match has begun meanwhile."""
        bets = [tap for tap in self.taps[-3:] if tap.button[1:3] == (round_id, "bet")]
        for_points = (round_id, "bet", "1") in (button[1:] for button in shown.buttons)
        in_chips = bets and len(bets[-1].button.text) > 1 and bets[-1].button.text.isdecimal()
        return for_points and in_chips and bets[-1].at >= self.offered.get((round_id, "bet"), math.inf)

    def _read_cards(self, shown, rounds):
        """A toast names no round, so it is about the one in which they last asked for their hand."""
        if shown.kind == "toast":
            rounds = [tap.button.round for tap in self.taps[-3:] if tap.button.command == "hand"][-1:]
        lines = [*(" ".join(label for label, _ in row) for row in shown.rows), *shown.text.splitlines()]
        hands = [cards for line in lines if len(cards := cards_in(line)) == 5]
        for round_id in rounds if hands else ():
            self.cards_at.setdefault(round_id, shown.at)
            self._cards.setdefault(round_id, hands[0])

    def _table_text(self, round_id):
        """The last result has this round's buttons too, but it is not the table."""
        public = (s for s in self._sight.values() if not s.only_for)
        tables = [s for s in public if round_id in (b.round for b in s.buttons) and not _is_result(s)]
        return tables[-1].text if tables else None

    def _own_buttons(self, round_id):
        """A panel offers only moves that its holder has, and may do so before the table is redrawn."""
        panels = [shown for shown in self._sight.values() if shown.only_for]
        return [button for shown in panels for button in shown.buttons if button.round == round_id]

    def _on_own_panel(self, round_id, *commands):
        return any(button.command in commands for button in self._own_buttons(round_id))

    def _is_in(self, round_id):
        table = self._table_text(round_id)
        named = table is None or self.name in table
        return named or self.mode == "hundred" or self._on_own_panel(round_id, *STAGES)

    def _is_in_line(self, round_id):
        """The line is the one row of a table that names people without a seat's number."""
        rows = [row for row in (self._table_text(round_id) or "").splitlines() if self.name in row]
        listed = bool(rows) and not any(row[0].isdigit() for row in rows)
        return self._on_own_panel(round_id, "back") or (listed and self.mode != "hundred")

    def _banks(self, round_id):
        crowned = [line for line in (self._table_text(round_id) or "").splitlines() if "👑" in line]
        return bool(crowned) and self.name in crowned[-1] and not self._on_own_panel(round_id, "bet")

    # Acting

    def _keep_seat(self, shown):
        for button in shown.buttons:
            starts = button.command == "deal" and not (self.mode == "hundred" and self._offers_done(shown))
            wanted = (starts and self.deals) or (button.command == "join" and self.name not in shown.text)
            if wanted and button.round and (button.round, button.command) not in self._joined:
                self._joined.add((button.round, button.command))
                self.site.spawn(
                    self._soon(2 if button.command == "join" else 6 if self.hosts else 20, button)
                )

    @staticmethod
    def _offers_done(shown):
        """While `hundred` takes bets, `deal` means "I am done", which these people never say."""
        return any(button.command == "bets" for button in shown.buttons)

    async def _soon(self, seconds, button):
        await asyncio.sleep(seconds)
        if button.command == "deal" or not self._is_in(button.round):
            await self.taps_on(button.round, button.command)

    async def _ponder(self, turn):
        await asyncio.sleep(max(_GLANCE_SECONDS, self.offered[turn] + self.bet_seconds - self.site.now()))

    async def _bid(self, round_id):
        await self._ponder((round_id, "bid"))
        await self.taps_on(round_id, "bid", lambda buttons: self._rng.choice(buttons[1:] or buttons))

    def _amount(self, round_id, buttons):
        """Not the least amount, so that their bet can be told from the one that silence makes."""
        may_push = any(button.text == "push" for button in self._own_buttons(round_id))
        wanted = _STAKES if self.mode in _ONE_STAKE else ("push",) * may_push
        buttons = [button for button in buttons if button.text != "push" or may_push]
        return self._rng.choice(
            [button for button in buttons if button.text in wanted][-1:] or buttons[1:3] or buttons
        )

    async def _bet(self, round_id):
        await self._ponder((round_id, "bet"))
        if self._find(round_id, "pile"):
            await self.taps_on(round_id, "pile", self._rng.choice)
        elif self._is_in_line(round_id):
            await self.taps_on(round_id, "back", self._rng.choice)
        elif not self._banks(round_id):
            await self.taps_on(round_id, "bet", partial(self._amount, round_id))

    async def _declare(self, round_id):
        await asyncio.sleep(_GLANCE_SECONDS)
        if not self._is_in(round_id) or self._is_in_line(round_id):
            return
        found = self._find(round_id, "confirm")
        if not (self.in_dm or (found and found[0].only_for and found[0].place)):
            await self.taps_on(round_id, "hand")
        for _ in range(_MOST_LOOKS):
            if round_id in self._cards or not await self.taps_on(round_id, "hand"):
                break
            await asyncio.sleep(_GLANCE_SECONDS)
        if round_id not in self._cards:
            self._taken_up.discard((round_id, "declare"))  # The table was deleted, and may come back.
            return
        picking = self.picks and self._find(round_id, "pick")
        await asyncio.sleep(
            self.offered[round_id, "declare"] + self.declare_seconds / (2 if picking else 1) - self.site.now()
        )
        if not picking:
            await self.taps_on(round_id, "auto" if self._find(round_id, "auto") else "confirm")
            return
        three = self._best_three(self._cards[round_id])
        for index in three:
            if not await self.taps_on(round_id, "pick", lambda buttons, index=index: buttons[index]):
                return
        await self.taps_on(round_id, "confirm" if three else "no-bull")
        # A pick that was pressed twice undid itself. Their picker is then still there.
        await asyncio.sleep(_GLANCE_SECONDS)
        if len([tap for tap in self.taps[-9:] if tap.button[1:3] == (round_id, "pick")]) > len(three):
            await self.taps_on(round_id, "auto")

    def _best_three(self, cards):
        best = rulebook.best_hand(cards, self.mode)
        threes = itertools.combinations(range(5), 3) if best.kind != "no-bull" else ()
        return next((three for three in threes if rulebook.arranged(cards, three, self.mode) == best), ())


async def seat(players, mode="classic"):
    """The first opens a table. The others tap Join when they see it, and someone taps Deal if need be."""
    for player in players:
        player.mode = mode
    players[0].hosts = True
    await players[0].says(f"open {mode}")
