import pytest

from tests.adapters.cli.shell import niuniu as niuniu
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.process.host import Host


@pytest.fixture
async def host(niuniu):
    async with FakeDiscord() as discord, FakeTelegram() as telegram:
        host = Host(discord, telegram)
        yield host
        await host.close()
    for process in host.processes:
        assert "Traceback" not in process.log, process.log
        for token in (discord.token, telegram.token):
            assert token[-20:] not in process.log
