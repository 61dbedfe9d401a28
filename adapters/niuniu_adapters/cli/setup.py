"""`niuniu setup`: from a pasted token to a `.env` and an invite link. Nothing that was pasted is printed."""

import asyncio
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from getpass import getpass
from itertools import takewhile

from niuniu_adapters.cli import dotenv_writer
from niuniu_adapters.cli.console import Failure, UsageError, note, say
from niuniu_adapters.cli.database_tools import store_failures
from niuniu_adapters.cli.environment import DOTENV, Environment
from niuniu_adapters.cli.files import PLAIN_MARKS, chunks, opened
from niuniu_adapters.cli.logs import start_logging
from niuniu_adapters.cli.platforms import IN_A_BROWSER, PLATFORMS, TOKEN_SOURCES
from niuniu_adapters.cli.program import program
from niuniu_adapters.faults import Fatal, Offline
from niuniu_adapters.redaction import Redactor

_LONGEST_ANSWER = 1_000
_PROMPT = "Paste a token (it stays hidden), or press Enter to finish: "
_TOKEN = re.compile(r"(?P<TELEGRAM_TOKEN>\d+:[\w-]+)|(?P<DISCORD_TOKEN>[\w-]+\.[\w-]+\.[\w-]+)", re.ASCII)
_NOT_A_TOKEN = (
    "✗ That is not a bot's token. Telegram's is digits, a colon and letters. Discord's has three parts with "
    "dots between, unlike its Application ID, Public Key and Client Secret."
)


def setup() -> None:
    environment = Environment()
    say("Make a bot on either platform, or on both, and copy its token:", *TOKEN_SOURCES)
    for variable in _variables_set(environment):
        say(f"{variable} is already set. It stays, unless you paste another.")
    say("", flush=True)
    saved: dict[str | None, bool] = {}
    """Whether each platform's last token was saved. None stands for an answer that was no token."""
    for answer in takewhile(str.strip, _typed() if sys.stdin and sys.stdin.isatty() else _piped()):
        if found := _token_in(answer):
            saved.pop(None, None)
            saved[found[0]] = _check_and_save(environment, *found)
        else:
            saved[None] = False
            note(_NOT_A_TOKEN)
        say("", flush=True)
    environment = Environment()
    for line in environment.notes:
        note(line)
    if _variables_set(environment):
        say(f"Next, start the bot from this folder: {program()} run")
    else:
        say("No token was saved.", IN_A_BROWSER)
    if not all(saved.values()):
        sys.exit(Failure.exit_code)


def _variables_set(environment: Environment) -> list[str]:
    found = []
    for variable in PLATFORMS:
        with suppress(UsageError):  # A new token will replace the faulty line.
            if environment.token(variable):
                found.append(variable)
    return found


def _typed() -> Iterator[str]:
    while True:
        try:
            yield getpass(_PROMPT)
        except EOFError:
            say("")
            return
        except UnicodeDecodeError:
            note("", _NOT_A_TOKEN)


def _piped() -> Iterator[str]:
    rest = ""
    with opened(None) as file:
        for chunk in chunks(file):
            *lines, rest = (rest[:_LONGEST_ANSWER] + chunk).split("\n")
            yield from lines
    yield rest


def _token_in(answer: str) -> tuple[str, str] | None:
    """The variable and its token, out of whatever was copied with it: quotes, `NAME=`, or a sentence."""
    text = unicodedata.normalize("NFKC", answer[:_LONGEST_ANSWER]).translate(PLAIN_MARKS)
    found = max(_TOKEN.finditer(text), key=lambda match: len(match[0]), default=None)
    return (str(found.lastgroup), found[0]) if found else None


def _check_and_save(environment: Environment, variable: str, token: str) -> bool:
    start_logging("ERROR", [token])
    service = PLATFORMS[variable](token, environment)
    say(f"That is a {service.name} token. Checking it…", flush=True)
    try:
        report = asyncio.run(service.inspect())
    except (Fatal, Offline) as fault:
        note(f"✗ Not saved. {Redactor([token])(str(fault))}")
        return False
    with store_failures():
        dotenv_writer.save(variable, token)
    say(f"✓ Signed in as {report.name}. The token is saved in {DOTENV.absolute()}, for its owner alone.")
    say(*(f"  {line}" for line in report.notes))
    if os.environ.get(variable, "").strip() not in ("", token):
        note(f"{variable} is also set in your environment, which wins over {DOTENV}. Unset it there.")
    return True
