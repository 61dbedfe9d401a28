import asyncio
import warnings

import pytest

from niuniu.chat.platform import Address
from niuniu_adapters.telegram.platform import TelegramPlatform
from niuniu_adapters.telegram.service import signed_in
from tests.adapters.telegram.stage import Stage
from tests.fakes.telegram import FakeTelegram
from tests.fast_loop import FastLoop


def pytest_asyncio_loop_factories():
    return {"simulated": FastLoop}


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(autouse=True)
def quiet_retry_after():
    """The adapter's own filter, which pytest resets."""
    warnings.filterwarnings("ignore", ".*`retry_after`")


@pytest.fixture(params=[True, False], ids=["ephemerals", "older server"])
def either_server(request):
    """Runs a test against a server with ephemeral messages, and against one without."""
    return request.param


@pytest.fixture
def older_server():
    """Runs a test against a server without ephemeral messages."""


@pytest.fixture
def ephemerals(request):
    if "either_server" in request.fixturenames:
        return request.getfixturevalue("either_server")
    return "older_server" not in request.fixturenames


@pytest.fixture
async def stage(tmp_path, ephemerals):
    """Fails a test in which the bot earned a 429."""
    async with Stage(tmp_path / "niuniu.db", ephemerals=ephemerals) as stage:
        yield stage
    assert not stage.telegram.floods


# The adapter's `Platform` alone


@pytest.fixture
async def telegram(ephemerals):
    now = asyncio.get_running_loop().now
    async with FakeTelegram(now=now, rate_limits=False, ephemerals=ephemerals) as telegram:
        yield telegram


@pytest.fixture
async def api(telegram):
    async with signed_in(telegram.token, telegram.url) as api:
        yield api


@pytest.fixture
async def platform(api):
    return TelegramPlatform(api, asyncio.get_running_loop())


@pytest.fixture
def group(telegram):
    return telegram.group()


@pytest.fixture
def to(group):
    return Address(group.key)
