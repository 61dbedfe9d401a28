"""What pictures cost: `niuniu run` as a real process, serving groups of five on the fake Telegram.

This version and the first release each play with pictures and without. They play at the same time,
so that whatever else the machine does falls on all alike. CPU time is the bot's own, read from /proc, from
its first round to its last: it leaves out start-up, and includes filling the picture caches.
"""

import asyncio
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from benchmarks.telegram_players import Group
from tests.fakes.telegram import FakeTelegram

CHECKOUT = Path(__file__).parent.parent
COMMAND = sys.executable, "-m", "niuniu_adapters", "run"
RELEASE = "92ce7c2"
ROUNDS_BY_GROUPS = {10: 3, 40: 2}
_MOST_GROUPS_FOR_FOUR = 10
"""With more, a fourth bot would overload two cores, and an overloaded bot leaves pictures out."""
_LONGEST_SECONDS = 180


class Cost(NamedTuple):
    """Of one round."""

    cpu_seconds: float
    calls: float
    warm_kilobytes: float
    pictured: float
    """The share of results that had their picture. A bot that is short of time leaves some out."""


def check_out_release(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE, "bot", "adapters"], cwd=CHECKOUT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return Path(folder)


def write_rules(folder, pictures):
    Path(folder, "rules.toml").write_text(f'pictures = "{pictures}"')


@asynccontextmanager
async def running(source, pictures, telegram):
    with tempfile.TemporaryDirectory() as folder:
        write_rules(folder, pictures)
        environment = {
            "PYTHONPATH": os.pathsep.join([str(source / "bot"), str(source / "adapters")]),
            "TELEGRAM_TOKEN": telegram.token,
            "TELEGRAM_API_URL": telegram.url,
            "NIUNIU_DATABASE": "niuniu.db",
            "NIUNIU_RULES": "rules.toml",
            "NIUNIU_LOG_LEVEL": "ERROR",
        }
        bot = await asyncio.create_subprocess_exec(*COMMAND, cwd=folder, env=environment)
        try:
            yield bot
        finally:
            bot.terminate()
            await bot.wait()


def cpu_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def measure(source, pictures, count, rounds):
    async with FakeTelegram(keeps_history=False) as telegram, running(source, pictures, telegram) as bot:
        groups = [Group(telegram, seed) for seed in range(count)]
        for group in groups:
            group.sit_down(group.people[:-1])
        await telegram.until(lambda: all(group.chat.messages for group in groups), _LONGEST_SECONDS)
        cpu, calls = cpu_seconds(bot), telegram.calls.total()

        def played():
            return sum(len(group.finished) for group in groups)

        async with asyncio.timeout(_LONGEST_SECONDS):
            playing = asyncio.gather(*(group.play(rounds) for group in groups))
            # The bot counts as warm once there has been a round for each group.
            await telegram.until(lambda: played() >= count, _LONGEST_SECONDS)
            cold_rounds, cold_bytes = played(), telegram.uploaded_bytes
            await playing
        return Cost(
            (cpu_seconds(bot) - cpu) / played(),
            (telegram.calls.total() - calls) / played(),
            (telegram.uploaded_bytes - cold_bytes) / (played() - cold_rounds) / 1000,
            sum(bool(result.media) for group in groups for result in group.finished.values()) / played(),
        )


async def compare(release, count, rounds):
    bots = {
        "This version, with pictures": (CHECKOUT, "animated"),
        "This version, without": (CHECKOUT, "off"),
        "The first release, with pictures": (release, "animated"),
    }
    if count <= _MOST_GROUPS_FOR_FOUR:
        bots["The first release, without"] = release, "off"
    costs = await asyncio.gather(*(measure(*bot, count, rounds) for bot in bots.values()))
    print(f"  {count} groups, {rounds} rounds each. A round takes:")
    for label, cost in zip(bots, costs, strict=True):
        print(f"    {label}: {cost.cpu_seconds * 1000:.0f} ms of CPU, {cost.calls:.0f} calls, ", end="")
        print(f"{cost.warm_kilobytes:.0f} KB of uploads once warm; {cost.pictured:.0%} of results drawn")
    pictured, bare, released, *_ = (cost.cpu_seconds for cost in costs)
    print(f"    CPU with pictures, against without: {pictured / bare:.2f} (target 1.3)")
    print(f"    CPU with pictures, against the first release's: {pictured / released:.2f} (target 0.33)")
    print(f"    Uploads once warm: {costs[0].warm_kilobytes:.0f} KB (target 140)", flush=True)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        release = check_out_release(folder)
        for count in map(int, sys.argv[1:] or ROUNDS_BY_GROUPS):
            await compare(release, count, ROUNDS_BY_GROUPS[count])


if __name__ == "__main__":
    asyncio.run(main())
