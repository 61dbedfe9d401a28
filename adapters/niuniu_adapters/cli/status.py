"""`niuniu status`: whether the bot is running, connected and able to write.

The bot need open no port. Its lock shows that it is alive, and the `Status` that it stores every few seconds
shows the rest. A bot that cannot write cannot store that either, so the sign of it is a `Status` grown old.
"""

import json
import shutil
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from niuniu.model.clock import DAY, HOUR, MINUTE
from niuniu.model.ids import WEB
from niuniu.model.status import STATUS_KEY, STATUS_SECONDS, PlatformStatus, Status
from niuniu.store.database import has_writer
from niuniu.store.schema import StoreError
from niuniu.store.snapshot import count, count_rooms, snapshot
from niuniu_adapters.cli.console import counted, say

_STALE_SECONDS = 2.5 * STATUS_SECONDS
_STUCK_SECONDS = 2 * MINUTE
_LEAST_FREE_BYTES = 20 * 10**6


@dataclass
class Health:
    running: bool = False
    tables: int = 0
    rounds: int = 0
    """Finished rounds in the database."""
    rooms: int = 0
    report: Status | None = None
    """What the running bot last stored about itself."""
    problems: list[str] = field(default_factory=list)


def disk_problem(folder: Path) -> str | None:
    free = shutil.disk_usage(folder).free
    if free >= _LEAST_FREE_BYTES:
        return None
    return f"The disk of {folder} is full, or nearly: it has {free / 1e6:.0f} MB free."


def examine(database: Path) -> Health:
    health = Health()
    try:
        health.running = has_writer(database)
        with snapshot(database) as db:
            health.tables, health.rounds = count(db, "tables"), count(db, "rounds")
            health.rooms = count_rooms(db)
            stored = db.execute("SELECT value FROM meta WHERE key = ?", [STATUS_KEY]).fetchone()
        if health.running:
            health.report = TypeAdapter(Status).validate_json(stored[0]) if stored else None
            health.problems += _problems_in(health.report, time.time())
    except (StoreError, ValidationError) as error:
        known = isinstance(error, StoreError)
        health.problems.append(str(error) if known else "The bot's stored status cannot be read.")
    if not health.running:
        health.problems.insert(0, f"The bot is not running on {database}.")
    if database.exists() and (problem := disk_problem(database.parent)):
        health.problems.append(problem)
    return health


def _problems_in(report: Status | None, now: float) -> list[str]:
    if report is None:
        return ["The bot has stored no status. It is starting, cannot write, or is release 1.0."]
    if now - report.at > _STALE_SECONDS:
        return [
            f"The bot has stored nothing for {_duration(now - report.at)}. It cannot write (the disk is "
            "full, or another program has locked the database), or it has hung. Its log says which."
        ]
    return [
        problem for name, it in report.platforms.items() if (problem := _problem_of(name.title(), it, now))
    ]


def _problem_of(name: str, platform: PlatformStatus, now: float) -> str:
    if not platform.connected:
        return f"{name} has not been connected for {_duration(now - platform.since)}. The log says why."
    if platform.stuck_seconds > _STUCK_SECONDS:
        return (
            f"Messages for {name} have been stuck for {_duration(platform.stuck_seconds)}. The log says why."
        )
    return platform.problem and f"{name}: {platform.problem}"


def status(database: Path, as_json: bool) -> bool:
    """Prints the bot's health, and returns whether all is well."""
    health = examine(database.absolute())
    if as_json:
        print(json.dumps(_as_json(health)))
    else:
        say(*(f"✗ {problem}" for problem in health.problems), *_described(health, time.time()))
    return not health.problems


def _as_json(health: Health) -> dict[str, object]:
    platforms = health.report.platforms if health.report else {}
    return {
        "ok": not health.problems,
        "problems": health.problems,
        "running": health.running,
        "started_at": health.report.started_at if health.report else None,
        "tables": health.tables,
        "rounds": health.rounds,
        "rooms": health.rooms,
        "calls": sum(platform.calls for platform in platforms.values()),
        "rate_limited": sum(platform.rate_limited for platform in platforms.values()),
        "waiting": sum(platform.waiting for platform in platforms.values()),
        "platforms": {name: asdict(platform) for name, platform in platforms.items()},
    }


def _described(health: Health, now: float) -> list[str]:
    lines = [] if health.problems else ["✓ The bot is running, connected and able to write."]
    if report := health.report:
        lines.append(
            f"Started {_duration(now - report.started_at)} ago; {counted(report.rounds, 'round')} since."
        )
        lines += (
            f"{name.title()}: {counted(platform.calls, 'call')}, {platform.rate_limited:,} answered 429, "
            f"{counted(platform.waiting, 'message')} waiting."
            for name, platform in report.platforms.items()
            if name != WEB
        )
    if health.report or health.tables or health.rounds:
        lines.append(
            f"In all: {counted(health.tables, 'open table')}, {counted(health.rounds, 'round')} played."
        )
    if health.rooms:
        lines.append(f"In the browser: {counted(health.rooms, 'room')}.")
    return lines


def _duration(seconds: float) -> str:
    for unit, name in ((DAY, "days"), (HOUR, "h"), (MINUTE, "min")):
        if seconds >= 2 * unit:
            return f"{seconds // unit:.0f} {name}"
    return f"{max(seconds, 0):.0f} s"
