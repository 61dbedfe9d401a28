import pytest_asyncio

from tests.browser.chromium import chromium
from tests.browser.party import Party


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def party(tmp_path, browser):
    """Any console error fails the test, and with it any breach of the content security policy."""
    party = Party(tmp_path / "niuniu.db", browser)
    await party.start()
    yield party
    await party.close()
    assert not party.errors
