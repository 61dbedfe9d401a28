import asyncio
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.adapters.discord.simulated import simulated
from tests.adapters.discord.wired import wired


@pytest.fixture(autouse=True)
def nowhere(monkeypatch):
    """A call that misses its stand-in goes to a closed loopback port."""
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL("ws://localhost:9"))
    monkeypatch.setattr(Route, "BASE", "http://127.0.0.1:9/api/v10")


@pytest.fixture(autouse=True)
def hasty_library(monkeypatch):
    """discord.py sleeps for whole seconds before it tries a 5xx or a connection again."""
    hasty = SimpleNamespace(**vars(asyncio) | {"sleep": lambda _seconds: asyncio.sleep(0)})
    for module in ("http", "shard", "client"):
        monkeypatch.setattr(f"discord.{module}.asyncio", hasty)


@pytest.fixture
async def sim(tmp_path):
    """simcord sets context variables, which pytest would pass on to later tests. A task keeps them in."""
    ready, over = asyncio.Future(), asyncio.Event()

    async def hold():
        async with simulated(tmp_path / "niuniu.db") as server:
            ready.set_result(server)
            await over.wait()

    holder = asyncio.create_task(hold())
    await asyncio.wait([ready, holder], return_when=asyncio.FIRST_COMPLETED)
    yield ready.result() if ready.done() else holder.result()
    over.set()
    await holder


@pytest.fixture
async def start(tmp_path):
    """Starts the bot against the wire stand-in, with the given rules."""
    async with AsyncExitStack() as stack:

        async def start(**rules):
            return await stack.enter_async_context(wired(tmp_path / "niuniu.db", {"pictures": "off"} | rules))

        yield start


@pytest.fixture
async def bot(start):
    return await start()
