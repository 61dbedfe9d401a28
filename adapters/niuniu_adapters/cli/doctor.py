"""`niuniu doctor`: every check runs, whatever the others find, and none changes the database."""

import asyncio
import os
import stat
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from niuniu.model.ids import WEB
from niuniu.store.audit import damage
from niuniu.store.database import has_writer
from niuniu.store.schema import StoreError
from niuniu.store.snapshot import count, count_rooms, snapshot
from niuniu_adapters.cli import web_check
from niuniu_adapters.cli.console import Failure, UsageError, counted, say
from niuniu_adapters.cli.environment import DOTENV, Environment
from niuniu_adapters.cli.logs import start_logging
from niuniu_adapters.cli.platforms import HOW_TO_GET_A_TOKEN, PLATFORMS
from niuniu_adapters.cli.rehearse import read_chat, rehearse
from niuniu_adapters.cli.rules_file import read_rules, rule_warnings
from niuniu_adapters.cli.status import disk_problem, examine
from niuniu_adapters.cli.web_settings import for_the_bot
from niuniu_adapters.faults import Fatal, Offline
from niuniu_adapters.redaction import Redactor

Check = Callable[[], Iterator[str]]
"""Yields its verdict and then any notes, or raises a `Failure` that says how to mend the fault."""


def doctor(chosen: Path | None, chat_text: str | None, press: bool) -> None:
    chat = None if chat_text is None else read_chat(chat_text)
    environment = Environment()
    tokens: dict[str, str] = {}
    checks: dict[str, Check] = {
        "Settings": partial(_settings, environment),
        "Rules": partial(_rules, environment),
        "Database": partial(_database, environment, chosen),
    }
    for variable in PLATFORMS:
        checks[variable.removesuffix("_TOKEN").title()] = partial(_platform, environment, variable, tokens)
    running = _is_running(environment, chosen)
    checks["Browser table"] = partial(_browser_table, environment, running)
    if running:
        checks["Bot"] = partial(_bot, environment, chosen)
    if chat:
        # Fetching presses beside a running bot would take its updates, and on Telegram could stop it.
        checks["Rehearsal"] = partial(rehearse, environment, chat, press and not running)
    faults: list[Failure] = []
    for name, check in checks.items():
        try:
            verdict, *notes = check()
        except Failure as fault:
            faults.append(fault)
            say(f"✗ {name}: {Redactor(tokens.values())(str(fault))}")
        else:
            say(f"✓ {name}: {verdict}", *(f"    {note}" for note in notes))
    only_rooms = not tokens and (
        environment.value("NIUNIU_WEB_URL") or _serves_only_rooms(environment, chosen)
    )
    if only_rooms:
        say("    With no token there are rooms, by `niuniu web`, but no bot in a chat.")
    elif not tokens:
        faults.append(UsageError())
        say("✗ There is no token.", *HOW_TO_GET_A_TOKEN)
    if faults:
        worst = max(faults, key=lambda fault: fault.exit_code)
        raise type(worst)(f"{counted(len(faults), 'fault')} to mend.")
    command = "web" if only_rooms else "run"
    stopped = f"The set-up is sound, but the bot is not running. `niuniu {command}` starts it."
    say("All is well." if running else stopped)


def _is_running(environment: Environment, chosen: Path | None) -> bool:
    try:
        return has_writer(environment.database(chosen))
    except (UsageError, StoreError):  # The database's own check reports these.
        return False


def _serves_only_rooms(environment: Environment, chosen: Path | None) -> bool:
    report = examine(environment.database(chosen)).report if _is_running(environment, chosen) else None
    return report is not None and [*report.platforms] == [WEB]


def _bot(environment: Environment, chosen: Path | None) -> Iterator[str]:
    if problems := examine(environment.database(chosen)).problems:
        raise Failure(" ".join(problems))
    yield "running, connected and able to write."


def _browser_table(environment: Environment, running: bool) -> Iterator[str]:
    if settings := for_the_bot(environment):
        yield from web_check.check(settings, running)
    else:
        yield "not opened from chats, as NIUNIU_WEB_URL is not set. `niuniu web` needs no setting."
        yield "To try the address at which others reach it, set NIUNIU_WEB_URL to that, and ask again."


def _settings(environment: Environment) -> Iterator[str]:
    served = ", ".join(sorted(environment.communities())) or "every community"
    source = (
        f"the environment and {DOTENV.absolute()}"
        if DOTENV.is_file()
        else f"the environment (no {DOTENV} here)"
    )
    yield f"from {source}; serving {served}; logging at {environment.log_level()}."
    yield from environment.notes
    if os.name == "posix" and DOTENV.is_file() and DOTENV.stat().st_mode & stat.S_IROTH:
        yield f"Every user of this machine can read {DOTENV}. To keep the tokens private: chmod 600 {DOTENV}"


def _rules(environment: Environment) -> Iterator[str]:
    path = environment.rules_file()
    layer = read_rules(path)
    yield f"{counted(len(layer), 'setting')} from {path}." if path else "the built-in ones."
    yield from rule_warnings(path, layer)


def _database(environment: Environment, chosen: Path | None) -> Iterator[str]:
    path = environment.database(chosen).absolute()
    cure = "Mend that, or point NIUNIU_DATABASE elsewhere."
    try:
        folder = next(parent for parent in path.parents if parent.exists()) if path.parents else path
        if not folder.is_dir() or path.is_dir():
            raise Failure(f"{path} cannot be a file: it is a folder, or lies inside a file. {cure}")
        for needed in (folder, path):
            if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
                raise Failure(f"this user may not write to {needed}. {cure}")
        if problem := disk_problem(folder):
            raise Failure(f"{problem} {cure}")
        if not (path.exists() and path.stat().st_size):
            yield f"{path} will be made when the bot first runs."
            return
        with snapshot(path) as db:
            if found := next(damage(db), None):
                raise StoreError(found)
            rows = {"players": "wallet", "rounds": "finished round", "tables": "open table"}
            contents = ", ".join(counted(count(db, table), noun) for table, noun in rows.items())
            rooms = count_rooms(db)
            yield f"{path} is sound: {contents}{', ' + counted(rooms, 'room') if rooms else ''}."
    except StoreError as error:
        raise Failure(f"{error} `niuniu restore FILE` puts a backup in its place.") from None
    except OSError as error:
        raise Failure(f"cannot look at {path}: {error.strerror}. {cure}") from None


def _platform(environment: Environment, variable: str, tokens: dict[str, str]) -> Iterator[str]:
    token = environment.token(variable)
    if not token:
        yield f"not used, as {variable} is not set."
        return
    tokens[variable] = token
    start_logging("ERROR", tokens.values())
    service = PLATFORMS[variable](token, environment)
    try:
        report = asyncio.run(service.inspect())
    except (Fatal, Offline) as fault:
        raise Failure(str(fault)) from None
    yield f"signed in as {report.name}."
    yield from report.notes
