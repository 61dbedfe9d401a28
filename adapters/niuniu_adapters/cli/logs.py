"""The log. Repeated lines are thinned, and one formatter takes out tokens and control characters."""

import logging
import re
import sys
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TextIO

from niuniu.model.clock import HOUR
from niuniu_adapters.cli.console import escaped
from niuniu_adapters.redaction import Redactor

_OURS = ("niuniu", "niuniu_adapters")
_REPEATS_WRITTEN = 3
_KINDS_REMEMBERED = 1_000
_IDS_AND_TIMES = re.compile(r"(?<=:)-?\d+|\d{7,}|[\d.]+(?= s\b)")


@dataclass(slots=True)
class _Run:
    """The repeats of one line, until an hour passes without one."""

    count: int = 0
    seen_at: float = 0
    written_at: float = 0


class _ThinningHandler(logging.StreamHandler[TextIO]):
    """Writes a line's first few repeats, then its 10th, 100th and so on, and at least one an hour."""

    def __init__(self) -> None:
        super().__init__()
        self._runs: dict[str, _Run] = {}
        """The one that was seen longest ago comes first."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            kind, now = _kind_of(record), record.created
        except (TypeError, ValueError):  # The arguments do not fit the format.
            self.handleError(record)
            return
        run = self._runs.pop(kind, None)
        run = self._runs[kind] = run if run and now < run.seen_at + HOUR else _Run()
        if len(self._runs) > _KINDS_REMEMBERED:
            del self._runs[next(iter(self._runs))]
        run.count, run.seen_at = run.count + 1, now
        if run.count <= _REPEATS_WRITTEN or record.levelno <= logging.DEBUG:
            run.written_at = now
            super().emit(record)
        elif str(run.count).rstrip("0") == "1" or now >= run.written_at + HOUR:
            run.written_at = now
            counted = f"{record.getMessage()} [{run.count:,} like this so far]"
            super().emit(logging.makeLogRecord(vars(record) | {"msg": counted, "args": ()}))


def _kind_of(record: logging.LogRecord) -> str:
    """Lines count as one if they differ only in their ids and times. An error's code is no such number."""
    error = record.exc_info[1] if record.exc_info else None
    return f"{record.name} {type(error).__name__} {_IDS_AND_TIMES.sub('', record.getMessage())}"


class _Formatter(logging.Formatter):
    def __init__(self, redact: Redactor) -> None:
        super().__init__()
        self._redact = redact

    def format(self, record: logging.LogRecord) -> str:
        when = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        lines = [f"{when} {record.levelname} {record.name}: {self._redact(record.getMessage())}"]
        if record.exc_info:  # Indented, so that no text in an exception can pass for an entry of its own.
            lines += (
                f"    {line}" for line in self._redact(self.formatException(record.exc_info)).split("\n")
            )
        return "\n".join(map(escaped, lines))


def start_logging(level: str, tokens: Iterable[str] = ()) -> None:
    handler = _ThinningHandler()
    handler.setFormatter(_Formatter(Redactor(tokens)))
    # Below WARNING, aiosqlite logs each statement's values and the platforms' libraries log whole messages:
    # live seeds, hidden cards and tokens.
    others = max(logging.getLevelNamesMapping()[level], logging.WARNING)
    handler.addFilter(lambda record: record.levelno >= others or record.name.partition(".")[0] in _OURS)
    logging.basicConfig(level=others, handlers=[handler], force=True)
    for name in _OURS:
        logging.getLogger(name).setLevel(level)

    # Each of these would otherwise write to standard error directly, around the formatter.
    log = logging.getLogger(__name__)
    logging.raiseExceptions = False
    logging.captureWarnings(True)
    sys.excepthook = lambda _, error, __: log.critical("Stopped by an unexpected error", exc_info=error)
    threading.excepthook = lambda it: log.error("A thread failed", exc_info=it.exc_value)
    sys.unraisablehook = lambda it: log.warning("An error was ignored", exc_info=it.exc_value)
