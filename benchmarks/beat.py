"""The beat of a round: five people play by buttons, through the real adapters and the stand-ins' limits.

Timers and pictures are the defaults, a round trip takes 0.1 s, and players bet in 3 s and declare in 4 s.
The clock is simulated, so the figures do not depend on the machine.
"""

import asyncio
import itertools
from collections import Counter
from typing import NamedTuple

from benchmarks.bench import scratch
from benchmarks.evening import NAMES, calls_made, rate_limited, round_starts, simulated
from tests.players import Bot, DiscordSite, Player, TelegramSite, seat
from tests.players.player import STAGES

ROUNDS = 12
PESTERING = ("help", "balance", "top", "rules", "table", "history", "bet 10", "road")
_LONGEST_SECONDS = 1_500


class Evening(NamedTuple):
    longest_round: float
    """From bet buttons to bet buttons."""
    rate_limited: int
    calls: float
    """Like the rest, for each round. Answers to presses and polls are left out."""
    most_taps: int
    changes_of_chat: float
    most_live_panels: int
    uploaded_kb: float | None
    """Counted on Telegram only."""


class LivePanels:
    """Counts each person's private messages that offer a move, in each place, whenever a result is posted."""

    def __init__(self, site):
        self.most, self._live = 0, {}
        site.watchers[None].append(self._see)

    def _see(self, shown):
        commands = {button.command for button in shown.buttons}
        if shown.only_for and shown.kind != "deleted" and commands & STAGES.keys():
            self._live[shown.id] = (shown.only_for, shown.place)
        else:
            self._live.pop(shown.id, None)
        if not shown.only_for and shown.kind == "new" and "verify" in commands:
            self.most = max(self.most, *Counter(self._live.values()).values(), 0)


async def until_rounds(players, count):
    async with asyncio.timeout(_LONGEST_SECONDS):
        while len(round_starts(players)) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


def uploaded(site):
    return site.fake.uploaded_bytes if site.name == "telegram" else 0


async def pester(bystander):
    for text in itertools.cycle(PESTERING):
        await bystander.says(text)
        await asyncio.sleep(1)


async def play(path, make_site, *, rounds=ROUNDS, first_say="", bystander=False, **habits):
    async with make_site() as site, Bot(path, {}, site):
        place, panels = await site.place(), LivePanels(site)
        players = [Player(site, place, name, **habits) for name in NAMES]
        for player in players if first_say else ():
            await player.says(first_say)
            await asyncio.sleep(5)
        if bystander:
            pest = Player(site, place, "Zed")
            pest.present = False
            site.spawn(pester(pest))
        await seat(players)
        # The first round is timed, but its calls and taps include sitting down.
        await until_rounds(players, 2)
        began, calls, bytes_before = site.now(), calls_made(site), uploaded(site)
        await until_rounds(players, rounds + 1)
        taps = [[tap for tap in player.taps if tap.at >= began] for player in players]
        moves = sum(a.in_dm != b.in_dm for theirs in taps for a, b in itertools.pairwise(theirs))
        return Evening(
            max(b - a for a, b in itertools.pairwise(round_starts(players))),
            rate_limited(site),
            (calls_made(site) - calls) / (rounds - 1),
            max(
                Counter(tap.button.round for tap in theirs).most_common(1)[0][1] for theirs in taps if theirs
            ),
            moves / (rounds - 1) / len(players),
            panels.most,
            (uploaded(site) - bytes_before) / (rounds - 1) / 1000 if site.name == "telegram" else None,
        )


async def play_in_topics(path, topics=8, rounds=2):
    """On a server with no ephemeral messages. Returns the rounds that never showed the picker, and all."""
    async with TelegramSite(ephemerals=False) as site, Bot(path, {}, site):
        group, tables, offered, finished = await site.place(), [], set(), set()

        def see(shown):
            for button in () if shown.only_for else shown.buttons:
                if button.command == "pick":
                    offered.add(button.round)
                elif button.command == "verify":
                    finished.add(button.text)

        site.watchers[None].append(see)
        for number in range(topics):
            place = await site.place(beside=group)
            tables.append([Player(site, place, f"{name}{number}", dms=False) for name in NAMES])
            await seat(tables[-1])
        for players in tables:
            await until_rounds(players, rounds + 1)
        return len(finished - offered), len(finished), rate_limited(site)


def older_telegram():
    return TelegramSite(ephemerals=False)


EVENINGS = {
    "Telegram, playing in DMs": (TelegramSite, {"in_dm": True}),
    "Telegram, in DMs, picking cards": (TelegramSite, {"in_dm": True, "picks": True}),
    "Telegram, in the group, no DMs": (TelegramSite, {"dms": False}),
    "Telegram, in the group, and by DM": (TelegramSite, {}),
    "Telegram, with a bystander": (TelegramSite, {"bystander": True}),
    "Telegram, `me arrange auto`": (TelegramSite, {"first_say": "me arrange auto"}),
    "older Telegram, in DMs": (older_telegram, {"in_dm": True}),
    "older Telegram, no DMs": (older_telegram, {"dms": False}),
    "older Telegram, with a bystander": (older_telegram, {"dms": False, "bystander": True}),
    "older Telegram, in DMs, a bystander": (older_telegram, {"in_dm": True, "bystander": True}),
    "Discord, in the channel": (DiscordSite, {}),
    "Discord, playing in DMs": (DiscordSite, {"in_dm": True}),
}


def main():
    row = "  {:<36}{:>14}{:>6}{:>7}{:>6}{:>17}{:>13}{:>10}".format
    print(row("", "longest round", "429s", "calls", "taps", "changes of chat", "live panels", "uploaded"))
    print(row("target", "16 s", 0, 18, "", 0, 1, "140 KB"))
    with scratch() as folder:
        for number, (name, (site, options)) in enumerate(EVENINGS.items()):
            e = simulated(play(folder / f"{number}.db", site, **options))
            figures = (f"{e.calls:.1f}", e.most_taps, f"{e.changes_of_chat:.1f}", e.most_live_panels)
            sent = "" if e.uploaded_kb is None else f"{e.uploaded_kb:.0f} KB"
            print(row(name, f"{e.longest_round:.1f} s", e.rate_limited, *figures, sent), flush=True)
        unseen, played, refused = simulated(play_in_topics(folder / "topics.db"))
    print(
        f"  Eight topics: {unseen} of {played} rounds never showed how to declare (target 0); {refused} 429s"
    )


if __name__ == "__main__":
    main()
