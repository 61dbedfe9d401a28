"""The command line. Each command imports its own work, so that the quick ones start quickly."""

import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from niuniu.model.languages import languages
from niuniu_adapters.cli.console import Failure, UsageError, note, prepare_streams, say
from niuniu_adapters.cli.environment import Environment, data_folder
from niuniu_adapters.cli.files import expanded
from niuniu_adapters.cli.options import Database, Json, Mode, host_rules, language_named, mode_named, rules_of
from niuniu_adapters.cli.platforms import HOW_TO_GET_A_TOKEN, IN_A_BROWSER, IN_A_CHAT, tokens

_HOSTING, _PLAYING, _RECORDS = "Hosting", "Playing", "Records and chips"

cli = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,  # They can show local variables, tokens among them.
    context_settings={"help_option_names": ["-h", "--help"]},
)


@cli.callback(invoke_without_command=True)
def niuniu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Niu Niu (斗牛) for Discord, Telegram, the browser and the terminal. Play chips only.

    With no command, it runs the bot if a token is set, and otherwise deals you in.
    """
    if version:
        from importlib import metadata

        say(f"niuniu {metadata.version('niuniu-bot')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    environment = Environment()
    if tokens(environment):
        run()
        return
    for line in environment.notes:
        note(line)
    if sys.stdin and sys.stdin.isatty():
        say(IN_A_BROWSER, IN_A_CHAT, "")
        play()
    else:
        from niuniu_adapters.cli import playing

        playing.demo(host_rules())


@cli.command(rich_help_panel=_HOSTING)
def setup() -> None:
    """Ask for a Discord or Telegram token, check it, save it in .env, and print the invite link."""
    from niuniu_adapters.cli import setup

    setup.setup()


@cli.command(rich_help_panel=_HOSTING)
def run(
    database: Database = None,
    wait_on_fault: Annotated[
        bool,
        typer.Option(
            "--wait-on-fault",
            help="After a refused token or bad settings, wait to be stopped instead of exiting. "
            "For Docker, which would start the bot again for ever.",
        ),
    ] = False,
) -> None:
    """Serve every platform that has a token, until Ctrl-C or SIGTERM."""
    from niuniu_adapters.cli.signals import exit_on_signals

    try:
        environment = Environment()
        if not tokens(environment):
            nothing = "There is no token, so there is nothing to serve."
            raise UsageError(*environment.notes, nothing, *HOW_TO_GET_A_TOKEN)
        exit_on_signals()
        from niuniu_adapters.cli import running

        running.run(environment, database)
    except Failure as failure:
        if not wait_on_fault:
            raise
        exit_on_signals(failure.exit_code)
        note(*failure.args, "Waiting to be stopped. Mend that, and start the bot again.")
        while True:
            time.sleep(3600)


@cli.command(rich_help_panel=_HOSTING)
def status(as_json: Json = False, database: Database = None) -> None:
    """Say whether the bot is running, connected and able to write. Exits 1 if not."""
    from niuniu_adapters.cli import status

    if not status.status(Environment().database(database), as_json):
        raise typer.Exit(Failure.exit_code)


@cli.command(rich_help_panel=_HOSTING)
def doctor(
    chat: Annotated[
        str | None,
        typer.Option(
            "--chat",
            metavar="CHAT",
            help="Also try each kind of message in telegram:GROUP_ID or discord:CHANNEL_ID.",
        ),
    ] = None,
    press: Annotated[
        bool, typer.Option("--press", help="With --chat, wait for you to press a button. Stop the bot first.")
    ] = False,
    database: Database = None,
) -> None:
    """Check the settings, database and tokens, and print the invite links."""
    if press and chat is None:
        raise UsageError("--press needs --chat.")
    from niuniu_adapters.cli import doctor

    doctor.doctor(database, chat, press)


@cli.command(rich_help_panel=_PLAYING)
def web(
    listen: Annotated[
        str | None,
        typer.Option(metavar="HOST:PORT", help="By default NIUNIU_WEB_LISTEN, else 127.0.0.1:8018."),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this Wi-Fi in, by a QR code.")] = False,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="ORIGIN", help="The address that players reach, behind a proxy."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    rooms: Annotated[
        bool, typer.Option("--rooms", help="List the rooms, each with a link for its moderator.")
    ] = False,
    database: Database = None,
) -> None:
    """Play in a browser, with friends or robots. It needs no token."""
    from niuniu_adapters.cli import web

    web.web(
        Environment(), database, listen=listen, lan=lan, url=url, browser=not no_browser, list_rooms=rooms
    )


@cli.command(rich_help_panel=_PLAYING)
def play(
    mode: Mode = None,
    language: Annotated[
        str | None, typer.Option("--language", metavar="CODE", help=f"One of {', '.join(languages())}.")
    ] = None,
    database: Annotated[
        Path | None, typer.Option(metavar="PATH", help="By default play.db in your data folder.")
    ] = None,
) -> None:
    """Play here against robots. It needs no token."""
    rules, mode, language = host_rules(), mode_named(mode), language_named(language)
    from niuniu_adapters.cli import playing

    playing.play(expanded(database or data_folder() / "play.db"), rules, mode, language)


@cli.command(rich_help_panel=_PLAYING)
def hand(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND...",
            help='Such as "4S 6H QD 9C 9D". Of two, the first is the banker\'s. '
            "With -, each line of standard input is a hand, or two with vs between.",
        ),
    ],
    mode: Mode = None,
    as_json: Json = False,
) -> None:
    """Name a hand and its best arrangement, or judge two."""
    from niuniu_adapters.cli.hand import judge

    judge(hands, rules_of(mode), as_json)


@cli.command(rich_help_panel=_PLAYING)
def odds(mode: Mode = None, as_json: Json = False) -> None:
    """Show the exact count and chance of each kind of hand."""
    from niuniu_adapters.cli.odds import show_odds

    show_odds(rules_of(mode), as_json)


@cli.command(rich_help_panel=_RECORDS)
def export(database: Database = None) -> None:
    """Print every finished round's record, as JSON Lines."""
    from niuniu_adapters.cli import database_tools

    database_tools.export(Environment().database(database))


@cli.command(rich_help_panel=_RECORDS)
def verify(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Records as JSON, or - for standard input.")],
) -> None:
    """Check records from seed to payment."""
    from niuniu_adapters.cli import verify

    verify.verify(None if file == "-" else expanded(file))


@cli.command(rich_help_panel=_RECORDS)
def audit(as_json: Json = False, database: Database = None) -> None:
    """Prove that the ledger balances and that holds match live rounds."""
    from niuniu_adapters.cli import database_tools

    database_tools.audit(Environment().database(database), as_json)


@cli.command(rich_help_panel=_RECORDS)
def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Where to put the copy. With --keep, a folder.")
    ],
    keep: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Make a dated copy in a folder, and keep only the newest N."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    database: Database = None,
) -> None:
    """Make a consistent copy of the database, even while the bot runs."""
    from niuniu_adapters.cli import database_tools

    if keep is None:
        database_tools.backup(Environment().database(database), expanded(file), force)
    else:
        database_tools.backup_dated(Environment().database(database), expanded(file), keep)


@cli.command(rich_help_panel=_RECORDS)
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    force: Annotated[bool, typer.Option("--force", help="Restore FILE even if it fails its audit.")] = False,
    database: Database = None,
) -> None:
    """Put a backup in the database's place, and keep what it replaces. Stop the bot first."""
    from niuniu_adapters.cli import database_tools

    database_tools.restore(Environment().database(database), expanded(file), force)


@cli.command(rich_help_panel=_RECORDS)
def prune(
    days: Annotated[
        int, typer.Option(metavar="N", min=0, max=36_500, help="Only those that did so over N days ago.")
    ],
    yes: Annotated[bool, typer.Option("--yes", help="Erase them for good. Stop the bot first.")] = False,
    database: Database = None,
) -> None:
    """List the communities that removed the bot, and with --yes erase them."""
    from niuniu_adapters.cli import database_tools

    database_tools.prune(Environment().database(database), days, yes)


def main(arguments: Sequence[str] | None = None) -> None:
    prepare_streams()
    try:
        try:
            cli(arguments, prog_name="niuniu")
        finally:
            _flush()
    except Failure as failure:
        note(*failure.args)
        sys.exit(failure.exit_code)
    except ModuleNotFoundError as error:
        note(
            f"The Python package {error.name} is missing, as it can be after `git pull`. In the checkout, "
            "`make` installs it and starts the bot, which copies its database before it upgrades it."
        )
        sys.exit(Failure.exit_code)
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # Whoever closed the pipe has all that they wanted.
            note(
                f"Cannot go on: {error.strerror or error}{f' ({error.filename})' if error.filename else ''}."
            )
        sys.exit(Failure.exit_code)


def _flush() -> None:
    """Flushes now, and not at exit, when Python would report a closed pipe or a full disk in its own way."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
