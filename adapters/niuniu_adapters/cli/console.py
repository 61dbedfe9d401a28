"""Talking to the host. Results go to standard output; notes, progress and errors go to standard error."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from niuniu.model.outcomes import Refused

_REDRAW_SECONDS = 0.1


class Failure(Exception):
    """Ends a command. Each argument is a line that tells the host the cause."""

    exit_code = 1


class UsageError(Failure):
    """Bad usage or settings."""

    exit_code = 2


def prepare_streams() -> None:
    """UTF-8 whatever the locale, and somewhere to write even if the process was started with none."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def escaped(text: str) -> str:
    """The text as one line, with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def say(*lines: str, flush: bool = False) -> None:
    print(*map(escaped, lines), sep="\n", flush=flush)


def note(*lines: str) -> None:
    print(*map(escaped, lines), sep="\n", file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def worded(refused: Refused) -> str:
    """A refusal in the English that the chat would show."""
    # Imported late: Fluent is slow to load, and only a mistake needs it.
    from niuniu.model.screen import ReplyKind
    from niuniu.views.localizer import Localizer
    from niuniu.views.widgets import outcome_reply

    return outcome_reply(Localizer("en"), refused.outcome, ReplyKind.REFUSED).screen.text


@contextmanager
def progress(*, shown: bool = True) -> Iterator[Callable[[str, int, int], None]]:
    """A progress bar, if stderr is a terminal. Call it with the task, the amount done and the total or 0."""
    if not (shown and sys.stderr.isatty()):
        yield lambda doing, done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task, due = bar.add_task("Starting", total=None), 0.0

        def report(doing: str, done: int, total: int) -> None:
            nonlocal due
            if time.monotonic() >= due:
                due = time.monotonic() + _REDRAW_SECONDS
                bar.update(task, description=doing, completed=done, total=total or None)

        yield report
