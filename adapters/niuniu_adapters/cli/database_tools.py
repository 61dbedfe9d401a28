"""`niuniu export`, `audit`, `backup`, `restore` and `prune`."""

import json
import signal
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from niuniu.model.clock import DAY
from niuniu.model.ids import WEB, platform_of
from niuniu.store import audit as auditing
from niuniu.store import backup as copying
from niuniu.store.database import has_writer
from niuniu.store.export import documents
from niuniu.store.prune import erase_removed, removed_communities
from niuniu.store.schema import StoreError
from niuniu.store.snapshot import count, snapshot
from niuniu_adapters.cli.console import Failure, UsageError, counted, progress, say

_FINDINGS_SHOWN = 100
_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def store_failures() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise Failure(str(error)) from None


@contextmanager
def _tidy_on_signals() -> Iterator[None]:
    """SIGTERM and a closed terminal unwind as Ctrl-C does, so that a half-written copy is deleted."""
    with ExitStack() as handlers:
        with suppress(ValueError):  # Only the main thread is sent signals.
            for number in _ENDING_SIGNALS:
                if signal.getsignal(number) == signal.SIG_DFL:  # `nohup` asks that SIGHUP be ignored.
                    signal.signal(number, lambda received, _: sys.exit(128 + received))
                    handlers.callback(signal.signal, number, signal.SIG_DFL)
        yield


def _require_stopped_bot(database: Path) -> None:
    if has_writer(database):
        raise Failure(f"The bot is running on {database}. Stop the bot, and then run this command again.")


def _existing(database: Path) -> Path:
    if not database.exists():
        raise UsageError(
            f"There is no database at {database}. The bot makes it when it first runs; "
            "if it is elsewhere, give --database or set NIUNIU_DATABASE."
        )
    return database


def export(database: Path) -> None:
    damaged: list[str] = []
    with (
        store_failures(),
        snapshot(_existing(database)) as db,
        progress(shown=not sys.stdout.isatty()) as report,
    ):
        for document in documents(db, report, damaged.append):
            # In ASCII, which no shell's redirection can spoil.
            print(json.dumps(document))
    if damaged:
        raise Failure(f"Left out {counted(len(damaged), 'damaged record')}: {', '.join(damaged[:10])}.")


def audit(database: Path, as_json: bool) -> None:
    with store_failures(), snapshot(_existing(database)) as db:
        with progress() as report:
            findings = auditing.findings(db, report)
            shown = list(islice(findings, _FINDINGS_SHOWN))
            total = len(shown) + sum(1 for _ in findings)
        if as_json:
            _print_json(db, shown)
        elif shown:
            say(*shown)
        else:
            rows = {
                "entries": "ledger line",
                "players": "wallet",
                "rounds": "finished round",
                "holds": "hold",
            }
            checked = ", ".join(counted(count(db, table), noun) for table, noun in rows.items())
            say(f"The ledger balances, and the holds match the live rounds. Checked {checked}.")
    if total:
        rest = f", of which the first {len(shown)} are shown" if total > len(shown) else ""
        raise Failure(f"The audit found {counted(total, 'problem')}{rest}.")


def _print_json(db: sqlite3.Connection, problems: list[str]) -> None:
    """Streams the wallets, and closes the JSON even if a damaged file stops them part way."""
    print(f'{{"ok": {json.dumps(not problems)}, "problems": {json.dumps(problems)}, "wallets": [', end="")
    try:
        for place, wallet in enumerate(auditing.wallets(db)):
            print(", " if place else "", json.dumps(wallet._asdict(), default=repr), sep="", end="")
    finally:
        print("]}")


def backup(database: Path, target: Path, force: bool) -> None:
    with store_failures(), _tidy_on_signals(), progress() as report:
        copying.back_up(_existing(database), target, report, overwrite=force)
    say(_copied(database, target))


def backup_dated(database: Path, folder: Path, keep: int) -> None:
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, and --keep needs a folder.")
    with store_failures(), _tidy_on_signals(), progress() as report:
        copy, deleted = copying.back_up_dated(_existing(database), folder, keep, report)
    say(_copied(database, copy), *(f"Deleted {old}." for old in deleted))


def _copied(database: Path, copy: Path) -> str:
    return f"Copied {database} to {copy} ({copy.stat().st_size / 1e6:,.1f} MB)."


def restore(database: Path, source: Path, force: bool) -> None:
    if not source.exists():
        raise UsageError(f"There is no file {source}.")
    with store_failures(), _tidy_on_signals(), progress() as report:
        _require_stopped_bot(database)
        kept = copying.restore(database, source, report, force=force)
    say(f"Restored {database} from {source}.")
    if kept:
        say(f"The database that it replaced is now {kept}.")


def prune(database: Path, days: int, erase: bool) -> None:
    now = time.time()
    with store_failures():
        with snapshot(_existing(database)) as db:
            removed = removed_communities(db, now - days * DAY)
        if removed and erase:
            _require_stopped_bot(database)
            removed = erase_removed(database, now - days * DAY, now)
    for community in removed:
        fate = "is a room last used" if platform_of(community.key) == WEB else "removed the bot"
        say(
            f"{community.key} “{community.name}” {fate} on "
            f"{datetime.fromtimestamp(community.removed_at, UTC):%Y-%m-%d}: "
            f"{counted(community.wallets, 'wallet')}, {counted(community.rounds, 'round')}."
        )
    if not removed:
        say(f"No community removed the bot more than {counted(days, 'day')} ago, and no room is as stale.")
    elif erase:
        say("Erased. Backups made earlier still hold all of this.")
    else:
        say("Nothing was erased. To erase these for good, stop the bot and add --yes.")
