import pytest

from tests.web.house import House


@pytest.fixture
async def house(tmp_path):
    house = House(tmp_path / "niuniu.db")
    await house.start()
    yield house
    await house.close()
