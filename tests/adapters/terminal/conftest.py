import io
import json
import random
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from niuniu.game import shuffle
from niuniu_adapters.terminal import play


class Shell:
    """Runs `play` on one database, with lines piped in."""

    def __init__(self, path, monkeypatch, capsys):
        self.path, self._monkeypatch, self._capsys = path, monkeypatch, capsys

    async def pipes(self, *lines, mode=None, language=None, rules=None, data=None):
        data = "".join(f"{line}\n" for line in lines).encode() if data is None else data
        self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        await play(self.path, rules or {}, mode, language)
        return self._capsys.readouterr().out

    def sql(self, sql):
        with closing(sqlite3.connect(self.path)) as db:
            return db.execute(sql).fetchall()

    @property
    def balances(self):
        return dict(self.sql("SELECT key, balance FROM players"))

    @property
    def held(self):
        return self.sql("SELECT coalesce(sum(chips), 0) FROM holds")[0][0]

    @property
    def rounds(self):
        records = (json.loads(row[0]) for row in self.sql("SELECT record FROM rounds ORDER BY id"))
        return [(record["rules"]["mode"], record["outcome"]) for record in records]


@pytest.fixture
def shell(tmp_path, monkeypatch, capsys):
    rng = random.Random(1)
    chance = SimpleNamespace(choice=rng.choice, token_hex=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr(shuffle, "secrets", chance)
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "80")
    return Shell(tmp_path / "play.db", monkeypatch, capsys)
