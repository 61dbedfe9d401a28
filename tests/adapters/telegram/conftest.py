import warnings

import pytest

from tests.adapters.telegram.stage import Stage


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(autouse=True)
def quiet_retry_after():
    """The adapter's own filter, which pytest resets."""
    warnings.filterwarnings("ignore", ".*`retry_after`")


@pytest.fixture
async def stage(tmp_path):
    """Fails a test in which the bot earned a 429."""
    stage = Stage(tmp_path / "niuniu.db")
    async with stage.telegram:
        await stage.start()
        yield stage
        await stage.stop()
    assert not stage.telegram.floods
