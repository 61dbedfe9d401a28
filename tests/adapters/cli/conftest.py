import os

import pytest

from tests.adapters.cli.shell import niuniu as niuniu


@pytest.fixture
def rules(niuniu, tmp_path):
    """Writes the host's rules file."""

    def write(text, encoding="utf-8"):
        (tmp_path / "rules.toml").write_bytes(text.encode(encoding))
        os.environ["NIUNIU_RULES"] = "rules.toml"

    return write


@pytest.fixture
async def played(room, niuniu):
    """A running bot with one round behind it, in which Raj won 300 and the bank. Mei has bet 50 since."""
    os.environ["NIUNIU_DATABASE"] = str(room.path)
    mei, raj, ana = await room.seat("Mei", "Raj", "Ana", kinds=["no-bull", "niu-niu", "bull-1"])
    await raj.says("bet 100")
    await ana.says("bet 10")
    for person in (mei, raj, ana):
        await person.says("auto")
    await room.wait(6)
    await mei.says("bet 50")
    assert room.held()["Mei"] == 400
    return room
