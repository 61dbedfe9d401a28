"""The browsers of a mixed evening: what befalls their pages, and the secrets that links and frames keep."""

import asyncio
import random
import re

from tests.players.browser_player import links_in

_CODE = re.compile(r"\b(?:(10|[2-9AJQK])([SHCD])|([SB]J))\b")
_SUITS = dict(zip("SHCD", "♠♥♣♦", strict=True))
MISHAPS = ("a hidden page", "a dropped socket", "a silent socket", "a page with no network")


def _lines(part):
    """A frame's texts and lists of cards, one to a line, with the cards written as people read them."""
    if isinstance(part, dict):
        return [line for value in part.values() for line in _lines(value)]
    if isinstance(part, list):
        if part and all(isinstance(card, str) and _CODE.fullmatch(card) for card in part):
            return _lines(" ".join(part))
        return [line for value in part for line in _lines(value)]
    if isinstance(part, str):
        return [_CODE.sub(lambda card: f"🃏{card[3]}" if card[3] else card[1] + _SUITS[card[2]], part)]
    return []


class Pages:
    def __init__(self, evening, seed):
        self._evening, self._counts, self.rng = evening, evening.counts, random.Random(f"pages {seed}")
        self._players, self._tickets, self._texts = [], {}, set()
        self._calm_seconds = self.rng.choice((10, 40, 80))
        """At most, between mishaps. A long calm lets everyone be in the browser, so the chat falls quiet."""

    def add(self, player):
        self._players.append(player)
        self._evening.site.spawn(self._befall(player))

    async def _befall(self, player):
        evening, page, rng = self._evening, player.page, self.rng
        await asyncio.sleep(rng.uniform(3, 15))
        await player.opens_the_table()
        while evening.stormy:
            await asyncio.sleep(rng.uniform(1, self._calm_seconds * len(self._players)))
            for _ in range(rng.choice((0, 60, 60))):  # It matters most while they have a move to make.
                if not player.open_turn:
                    await asyncio.sleep(0.5)
            name, seconds = rng.choice(MISHAPS), rng.choice((1, 4, 12, 40))
            evening.trace(f"{player.name} has {name}, for {seconds} s")
            self._counts["pages", name] += 1
            if name in ("a dropped socket", "a page with no network"):
                page.drop()
            if name == "a hidden page":
                page.set_visible(False)
                await asyncio.sleep(seconds)
                page.set_visible(True)
            elif name != "a dropped socket":
                page.set_signal(False)
                await asyncio.sleep(seconds)
                page.set_signal(True)

    def read_message(self, shown):
        for link in links_in(shown):
            assert shown.only_for, f"a personal link reached everybody: {shown.text}"
            owner = self._tickets.setdefault(link.partition("#")[2], shown.only_for)
            assert owner is shown.only_for, f"{owner.name}'s link reached {shown.only_for.name}"

    def read_log(self, line):
        self._texts.add(line)

    def read_frame(self, player, frame):
        lines = dict.fromkeys(_lines(frame))
        self._texts.update(lines)
        self._evening.secrecy.check("\n".join(lines), player.user.key)
        self._counts["checks", "frames"] += 1
        if frame["type"] != "table":
            self._evening.trace(f"{player.name}'s page is told: {frame.get('text')!r}")
            return
        self._evening.trace(f"{player.name}'s page shows {frame['round']}: {frame['phase']}")
        assert frame["me"]["name"] == player.name, f"{player.name}'s link opened {frame['me']}"
        if frame["phase"] == "bidding":
            others = (seat for seat in frame["table"]["seats"] if seat["name"] != player.name)
            assert all(seat["bid"] is None for seat in others), f"a hidden bid reached {player.name}"

    def check_what_is_left(self):
        """Only now is every ticket and cookie known."""
        written = "\n".join(self._texts)
        for secret in (*self._tickets, *filter(None, (player.page.cookie for player in self._players))):
            assert secret not in written, "a ticket or a cookie reached a frame or the log"
        self._counts["pages", "moves"] += sum(player.page_taps for player in self._players)
