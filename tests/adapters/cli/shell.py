"""The command line in this process, in an empty folder with none of the developer's variables."""

import io
import json
import logging
import os
import sys
import threading
from dataclasses import dataclass

import pytest

from niuniu_adapters.cli.main import main

NOWHERE = "127.0.0.1:9"


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def niuniu(tmp_path, monkeypatch, capsys):
    theirs = ("NIUNIU", "DISCORD", "TELEGRAM", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY")
    environment = {name: value for name, value in os.environ.items() if not name.upper().startswith(theirs)}
    environment |= {
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path / "data"),
        "TELEGRAM_API_URL": f"http://{NOWHERE}",
        "DISCORD_API_URL": f"http://{NOWHERE}/api/v10",
        "DISCORD_GATEWAY_URL": f"ws://{NOWHERE}",
    }
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.chdir(tmp_path)
    # What `start_logging` takes over is put back afterwards.
    root = logging.getLogger()
    monkeypatch.setattr(root, "handlers", list(root.handlers))
    hooks = (
        (sys, "excepthook"),
        (sys, "unraisablehook"),
        (threading, "excepthook"),
        (logging, "raiseExceptions"),
    )
    for owner, name in hooks:
        monkeypatch.setattr(owner, name, getattr(owner, name))
    levels = {
        log: log.level for log in (root, *map(logging.getLogger, ("niuniu", "niuniu_adapters", "discord")))
    }

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        return Result(ending.value.code, *capsys.readouterr())

    yield run
    logging.captureWarnings(False)
    for log, level in levels.items():
        log.setLevel(level)
