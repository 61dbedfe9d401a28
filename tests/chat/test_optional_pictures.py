"""A picture that is worth a short wait, and is the first thing left out when the bot is behind."""

import threading

import pytest

from niuniu.chat.delivery.outbox import Outbox
from niuniu.chat.delivery.post import Post, Priority, Rendered
from niuniu.chat.platform import Address, SlowDown
from niuniu.model.picture import RoadChartPicture
from niuniu.model.screen import Screen, Span
from niuniu.model.tasks import Tasks
from niuniu.views import painter
from tests.chat.service import SCARCE, Service


class Cards(Post):
    rendered = None

    async def render(self):
        return self.rendered

    def finished(self):
        pass

    def unreachable(self, error, pending):
        raise error


@pytest.fixture
def service(room):
    return Service(room, SCARCE, ephemerals=True)


@pytest.fixture
async def show(room, service):
    """Shows a text and a hand in one panel, which must wait some `seconds`. Says if the picture came."""
    tasks, artist = Tasks(), painter.Painter()
    outbox, post = Outbox(service, None, artist, room.clock, tasks), Cards(Address("chat:1", viewer="chat:5"))
    outbox.resume()

    async def show(text, hand, seconds=0):
        picture = RoadChartPicture(hand, tuple("ESWN"), (), "Won", "Lost")
        post.rendered = Rendered(Screen(((Span(text),),), picture=picture), True, optional_picture=True)
        service.faults = [SlowDown(seconds)] if seconds else []
        outbox.want(post, Priority.URGENT)
        for _ in range(seconds + 1):
            await tasks.idle()
            room.clock.tick(room.clock.now() + 1)
        await tasks.idle()
        message = service.written[-1][2]
        assert message.screen.text == text and message.secret
        return message.image is not None

    await artist.warm_up()
    yield show
    artist.close()


async def test_it_is_left_out_when_calls_are_behind_unless_it_is_there_already(show, service):
    assert await show("Dealt", "first") and len(service.written) == 1
    assert await show("Picked", "first", seconds=3)
    assert not await show("Dealt again", "second", seconds=3)
    assert await show("And again", "third")


async def test_a_painter_that_is_behind_is_spared_it_for_a_while(show, room, monkeypatch):
    begun, free, draw = [], threading.Event(), painter.draw

    def slowly(picture, animated):
        begun.append(picture.heading)
        free.wait()
        return draw(picture, animated)

    monkeypatch.setattr(painter, "draw", slowly)
    try:
        assert not await show("Dealt", "first")
    finally:
        free.set()
    assert not await show("Dealt again", "second")
    room.clock.tick(room.clock.now() + 5)

    assert await show("And again", "third") and begun == ["first", "third"]
