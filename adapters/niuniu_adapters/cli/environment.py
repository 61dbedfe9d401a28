"""The host's variables, from the environment or else from `.env` in the working directory.

A variable is checked when a command asks for it, so a fault in one stops only the commands that need it.
configparser reads the file, as python-dotenv would find a newline and a tab in "C:\\new\\table.db".
"""

import configparser
import os
import re
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import urlsplit

from niuniu_adapters.cli.console import UsageError
from niuniu_adapters.cli.files import NOT_UTF8, PLAIN_MARKS, expanded, settings_lines
from niuniu_adapters.decoding import UNDECODED

DOTENV = Path(".env")
VARIABLES = (
    "DISCORD_TOKEN",
    "TELEGRAM_TOKEN",
    "NIUNIU_DATABASE",
    "NIUNIU_RULES",
    "NIUNIU_COMMUNITIES",
    "NIUNIU_LOG_LEVEL",
    "NIUNIU_WEB_URL",
    "NIUNIU_WEB_LISTEN",
    "NIUNIU_WEB_ROOMS",
    "TELEGRAM_API_URL",
    "DISCORD_API_URL",
    "DISCORD_GATEWAY_URL",
)
_PROXY_VARIABLES = ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY")
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_NEAR_MISS = 0.85

_SHELL_PREFIX = re.compile(r"^(?:(?:export|set)\s+|\$env:)", re.IGNORECASE)
# A name is short and has no dot, so a token that was pasted on a line of its own is never quoted as one.
_NAME = re.compile(r"[A-Z_](?:[\w-]| [A-Z]){0,31}", re.ASCII)
_OPENING, _CLOSING = "\"'`“”„‘’«＂", "\"'`“”‘’»＂"
_QUOTED = re.compile(rf"[{_OPENING}](.*?)[{_CLOSING}]\s*;?\s*(?:#.*)?")
_COMMENT = re.compile(r"(?:^|\s)#.*")


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("niuniu", appauthor=False)


def read_assignment(line: str) -> tuple[str, str] | None:
    """A line's name, in capitals, and its value. Each line is parsed alone, so a bad one spoils no other."""
    parser = configparser.ConfigParser(interpolation=None, delimiters=tuple("=＝:："))
    try:
        parser.read_string("[env]\n" + _SHELL_PREFIX.sub("", line))
        [(name, value)] = parser.items("env")
    except (configparser.Error, ValueError):
        return None
    return (name.upper(), value) if _NAME.fullmatch(name.upper()) else None


class Environment:
    def __init__(self) -> None:
        self.notes: list[str] = []
        """What was ignored, and why."""
        self._values: dict[str, str] = {}
        self._faults: dict[str, str] = {}
        """For a variable, why a line that was meant to set it does not."""
        if DOTENV.is_file():
            for number, line in enumerate(settings_lines(DOTENV), 1):
                if line and not line.startswith(("#", "＃", ";", "//")):
                    self._read_line(line, f"{DOTENV}, line {number}")
        elif Path(f"{DOTENV}.txt").is_file():
            self.notes.append(f"{DOTENV}.txt is not read. Rename it to {DOTENV}, without the .txt.")
        for name, value in os.environ.items():
            if name in VARIABLES:
                self._set(name, value.strip(), "The environment")
            elif name.upper().startswith(("NIUNIU", "DISCORD", "TELEGRAM")):
                self._unknown(name, "The environment", ours=name.upper().startswith("NIUNIU"))
            elif name.upper() == "HTTPS_PROXY" and value.lower().startswith("socks"):
                self.notes.append(
                    f"{name} is a SOCKS proxy, which cannot be used. Give its HTTP port instead."
                )

    def _read_line(self, line: str, where: str) -> None:
        if not (assignment := read_assignment(line)):
            problem = f"{where} is not of the form NAME=value."
            self.notes.append(problem)
            self._faults |= {name: problem for name in VARIABLES if name in line.upper()}
            return
        name, value = assignment
        if not _QUOTED.fullmatch(value):
            value = _COMMENT.sub("", value).strip()
        if name in VARIABLES or name in _PROXY_VARIABLES:
            self._set(name, value, where)
        elif value:
            self._unknown(name, where, ours=True)

    def _set(self, name: str, value: str, where: str) -> None:
        """An empty value counts as unset."""
        problem = NOT_UTF8 if UNDECODED in value else ""
        if quoted := _QUOTED.fullmatch(value):
            value = quoted[1].strip()
        elif value.startswith(tuple(_OPENING)) or value.endswith(('"', "”")):
            problem = "has a quote that is not closed, or text outside its quotes"
        if problem:
            self._faults[name] = f"{where}: {name} {problem}."
            self._values.pop(name, None)
            if name in _PROXY_VARIABLES:  # No command asks for these, so the fault would go unseen.
                self.notes.append(self._faults[name])
        elif value and name in _PROXY_VARIABLES:  # The HTTP library looks for these itself.
            os.environ.setdefault(name, value)
        elif value:
            self._values[name] = value

    def _unknown(self, name: str, where: str, *, ours: bool) -> None:
        """A near miss is a fault, unless the name may well be another program's."""
        nearest = get_close_matches(name.upper(), VARIABLES, n=1, cutoff=0)[0]
        problem = f"{where}: there is no variable {name}. Did you mean {nearest}?"
        near = get_close_matches(name.upper(), [nearest], cutoff=_NEAR_MISS)
        if near or ours:
            self.notes.append(problem)
        if near and ours:
            self._faults[nearest] = problem

    def value(self, name: str) -> str | None:
        if name in self._faults and name not in self._values:
            raise UsageError(self._faults[name])
        return self._values.get(name)

    def token(self, name: str) -> str | None:
        """The token, without the `Bot ` of an HTTP header, or the `bot` of a Telegram address."""
        value = self.value(name)
        return value and re.sub(r"^bot(?:\s+|(?=\d+:))", "", value.translate(PLAIN_MARKS), flags=re.I).strip()

    def url(self, name: str, *schemes: str) -> str | None:
        value = self.value(name)
        if value is None:
            return None
        try:
            parts = urlsplit(value)
            if parts.scheme in schemes and parts.hostname and parts.port != 0 and value.isprintable():
                return value.rstrip("/")
        except ValueError:
            pass
        raise UsageError(f"{name} must be an address that begins with {':// or '.join(schemes)}://.")

    def database(self, chosen: Path | None) -> Path:
        return expanded(chosen or self.value("NIUNIU_DATABASE") or data_folder() / "niuniu.db")

    def rules_file(self) -> Path | None:
        value = self.value("NIUNIU_RULES")
        return expanded(value) if value else None

    def communities(self) -> frozenset[str]:
        value = self.value("NIUNIU_COMMUNITIES")
        if value is None:
            return frozenset()
        value = re.sub(r"\s*[:：]\s*", ":", value.translate(PLAIN_MARKS).lower().replace("−", "-"))
        entries = re.findall(r"[^\s,;；、\"'\[\]]+", value)
        for place, entry in enumerate(entries or [""], 1):
            if not re.fullmatch(r"(?:discord:|telegram:-|-?)[0-9]+", entry):
                raise UsageError(
                    f"NIUNIU_COMMUNITIES: entry {place} is not the id of a server or a group. "
                    "Write them as discord:123456789012345678, telegram:-1001234567890."
                )
        return frozenset(entries)

    def log_level(self) -> str:
        value = (self.value("NIUNIU_LOG_LEVEL") or "INFO").upper()
        level = "WARNING" if value == "WARN" else value
        if level not in _LEVELS:
            raise UsageError(f"NIUNIU_LOG_LEVEL must be one of: {', '.join(_LEVELS)}.")
        return level
