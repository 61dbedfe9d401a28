"""The log. Every line passes through one formatter, which takes out tokens and control characters."""

import logging
import re
import sys
import threading
from collections.abc import Iterable
from urllib.parse import quote

from niuniu_adapters.cli.console import escaped

_OURS = ("niuniu", "niuniu_adapters")
_SHORTEST_SECRET = 8
"""Anything shorter is no token, and hiding it would blank out ordinary words."""
# A password in an address; and the token in the address of an answer to a Discord interaction.
_IN_ADDRESSES = (r"(?<=://)[^/\s@]+(?=@)", r"aW50ZXJhY3Rpb246[\w-]+")


class Redactor:
    def __init__(self, tokens: Iterable[str]) -> None:
        parts = {part for token in tokens for part in (token, re.split("[:.]", token)[-1])}
        forms = {form for part in parts for form in (part, quote(part, errors="replace"), repr(part)[1:-1])}
        secrets = sorted((form for form in forms if len(form) >= _SHORTEST_SECRET), key=len, reverse=True)
        self._pattern = re.compile("|".join([*map(re.escape, secrets), *_IN_ADDRESSES]))

    def __call__(self, text: str) -> str:
        return self._pattern.sub("[hidden]", text)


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
    handler = logging.StreamHandler()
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
