"""When pictures are drawn, and how long they are kept."""

import asyncio
import gc
import sys
from types import FunctionType, ModuleType

import pytest

from niuniu.model.picture import FlourishPicture, Name, Net, PodiumPicture, PodiumPlace, RoadChartPicture
from niuniu.model.screen import Screen
from niuniu.views import painter as painter_module
from niuniu.views.painter import Painter

FLOURISH = Screen((), picture=FlourishPicture("bull-8", "Bull 8"), animated=True)


def podium(name):
    return Screen(
        (), picture=PodiumPicture("Tally", "", (PodiumPlace(1, Name(name, "Seat 1"), Net(0, "0")),))
    )


@pytest.fixture
def painter():
    painter = Painter()
    yield painter
    painter.close()


async def test_asking_without_waiting_gets_nothing_at_first_and_the_picture_later(painter):
    assert painter.ready(FLOURISH) is None

    image = await painter.paint(FLOURISH)

    assert image.animated and painter.ready(FLOURISH) is image


async def test_messages_that_want_one_picture_share_one_drawing(painter):
    first, second = await asyncio.gather(painter.paint(podium("Mei")), painter.paint(podium("Mei")))

    assert first is second is await painter.paint(podium("Mei"))


def is_in_memory(name, painter):
    """Searches all that the painter and the drawing code's caches refer to."""
    modules = (module for key, module in sys.modules.items() if key.startswith("niuniu.views.pictures"))
    unvisited = [vars(painter), *(value for module in modules for value in vars(module).values())]
    seen = set()
    while unvisited:
        found = unvisited.pop()
        if isinstance(found, str) and name in found:
            return True
        if id(found) not in seen and not isinstance(
            found, ModuleType | FunctionType | type | asyncio.BaseEventLoop
        ):
            seen.add(id(found))
            unvisited += gc.get_referents(found)
    return False


async def test_a_name_is_let_go_of_and_a_flourish_is_kept(painter):
    hasty = Painter(keep_seconds=0)
    await painter.paint(podium("Quillon"))
    await hasty.paint(podium("Quillon"))
    flourish = await hasty.paint(FLOURISH)

    assert is_in_memory("Quillon", painter)
    painter.close()
    assert not is_in_memory("Quillon", hasty)
    assert hasty.ready(FLOURISH) is flourish
    hasty.close()


async def test_the_road_outlasts_the_pictures_of_people():
    painter, road = (
        Painter(keep_seconds=0),
        Screen((), picture=RoadChartPicture("Road", (), (), "Win", "Lose")),
    )
    image = await painter.paint(road)

    assert image and painter.ready(road) is image
    painter.close()


async def test_a_failed_picture_is_left_out_and_its_names_stay_out_of_the_log(
    painter, monkeypatch, logged_errors
):
    def fail(picture, animated):
        raise ValueError(picture)

    monkeypatch.setattr(painter_module, "draw", fail)
    logged_errors.expected = True

    assert await painter.paint(podium("Mei")) is None
    assert logged_errors.lines == ["A PodiumPicture could not be drawn: ValueError"]
